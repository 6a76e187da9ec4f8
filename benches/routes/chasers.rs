//! 100 chasers that ask a navigator in every step, against the same world played from their recorded intents.

use std::time::Duration;

use platform_walker::route::Navigator;
use platform_walker::{BodyDef, BodyId, Cell, Intent, PlatformMap, Rng, WalkerWorld, presets};

use crate::timing::{Outcome, Pace, Work};

const CHASERS: usize = 100;
const SECONDS: u64 = 20;
const BUDGET: Duration = Duration::from_secs(3);
/// A hole is dug every second, and filled again after this many.
const HOLES: usize = 3;
const PRESETS: [&str; 4] = ["lode-runner", "space-panic", "jumpman", "lab-player"];

const ROWS: [&str; 16] = [
    "............................",
    "............................",
    "BBBHBBBBBBB....BBBBBBHBBBBBH",
    "...H.......----......H.....H",
    "...H.................H.....H",
    "BBBBBBBHBBBBBBBBHBBBBBBB..BH",
    ".......H........H..........H",
    ".......H-------.H..........H",
    "HBBBBBBH......BBBBBBBHBBBBBB",
    "H......H.............H......",
    "H......H.............H......",
    "HBBB..BBBBBBHBBBBBBBBBBBBHBB",
    "H...........H............H..",
    "H...........H............H..",
    "H...........H............H..",
    "############################",
];

/// What comes from outside the chasers in one step.
#[derive(Clone, Default)]
struct Cue {
    edits: Vec<((i32, i32), Cell)>,
    /// Chasers that have caught the prey start again elsewhere, so that they do not all end in one heap.
    restarts: Vec<(BodyId, (i32, i32))>,
    /// The prey's, and then each chaser's.
    intents: Vec<Intent>,
}

#[derive(Clone)]
struct Game {
    world: WalkerWorld,
    /// The prey, and then the chasers.
    ids: Vec<BodyId>,
    navigator: Navigator,
}

impl Game {
    fn prey_cell(&self) -> Outcome<(i32, i32)> {
        let prey = self.world.body(self.ids[0]).ok_or("no prey")?.sensors();
        Ok((prey.col, prey.row))
    }

    fn prepare(&mut self, cue: &Cue) -> Outcome {
        for ((col, row), cell) in &cue.edits {
            self.world.set_cell(*col, *row, cell)?;
        }
        for &(id, (col, row)) in &cue.restarts {
            let at = self.world.map().cell_feet(col, row);
            self.world.teleport(id, at.x, at.y)?;
        }
        Ok(self.world.set_intent(self.ids[0], cue.intents[0])?)
    }

    fn step(&mut self, cue: &Cue, asks: bool) -> Outcome {
        self.prepare(cue)?;
        let (col, row) = self.prey_cell()?;
        for (index, &id) in self.ids.iter().enumerate().skip(1) {
            let intent = match asks {
                true => self.navigator.intent(&self.world, id, col, row).ok_or("no chaser")?,
                false => cue.intents[index],
            };
            self.world.set_intent(id, intent)?;
        }
        self.world.step();
        self.world.drain();
        Ok(())
    }

    /// Plays a copy of the game.
    fn play(&self, cues: &[Cue], asks: bool) -> Outcome<WalkerWorld> {
        let mut game = self.clone();
        cues.iter().try_for_each(|cue| game.step(cue, asks))?;
        Ok(game.world)
    }
}

/// A game whose navigator has seen its first map, and all its cues.
fn record(preset: &str) -> Outcome<(Game, Vec<Cue>)> {
    let (map, mut rng) = (PlatformMap::from_rows(&ROWS, 8)?, Rng::new(1));
    let bricks: Vec<_> =
        map.cells().filter(|own| own.2.diggable).map(|own| (own.0, own.1)).collect();
    let mut any_brick = || bricks[rng.below(bricks.len() as u32) as usize];
    let above = |(col, row): (i32, i32)| (col.clamp(1, 26), row - 1);
    let mut start =
        Game { world: WalkerWorld::new(map), ids: Vec::new(), navigator: Navigator::default() };
    for name in ["lode-runner"].into_iter().chain([preset; CHASERS]) {
        let (col, row) = above(any_brick());
        let def = BodyDef::at(start.world.map().cell_feet(col, row)).profile(presets::named(name)?);
        start.ids.push(start.world.add(def)?);
    }
    let _ = start.navigator.intent(&start.world, start.ids[1], 0, 0);

    let (mut game, mut cues, mut holes) = (start.clone(), Vec::new(), Vec::new());
    let (mut guide, mut refuge) = (Navigator::default(), above(any_brick()));
    for step in 0..SECONDS * 60 {
        let (mut cue, prey) = (Cue::default(), game.ids[0]);
        if step % 60 == 0 {
            holes.push(any_brick());
            cue.edits.extend(holes.last().map(|&hole| (hole, Cell::EMPTY)));
        } else if step % 60 == 30 && holes.len() > HOLES {
            cue.edits.push((holes.remove(0), Cell::BRICK));
        }
        let is_done = |id| {
            game.world.overlaps(id, prey, 0)
                || game.world.body(id).is_some_and(|own| own.embedded())
        };
        let done = game.ids[1..].iter().filter(|&&id| is_done(id));
        cue.restarts.extend(done.map(|&id| (id, above(any_brick()))));
        while guide.steps(&game.world, prey, refuge.0, refuge.1) == Some(0) {
            refuge = above(any_brick());
        }
        cue.intents.extend(guide.intent(&game.world, prey, refuge.0, refuge.1));
        game.step(&cue, true)?;
        cue.intents = game.world.bodies().map(|body| body.intent()).collect();
        cues.push(cue);
    }
    Ok((start, cues))
}

pub fn report() -> Outcome {
    println!(
        "{CHASERS} chasers for {SECONDS} s on 28x16 cells, with a dig and a refill every second"
    );
    for preset in PRESETS {
        let (game, cues) = record(preset)?;
        if game.play(&cues, true)?.checksum() != game.play(&cues, false)?.checksum() {
            return Err("the chasers did not do what was recorded".into());
        }
        let play = |asks| game.play(&cues, asks).map(drop);
        let works: &mut [&mut dyn Work] = &mut [&mut || play(false), &mut || play(true)];
        let times = Pace::within(BUDGET, works)?.medians(works)?;
        let mut chart = || -> Outcome {
            Navigator::default().intent(&game.world, game.ids[1], 0, 0).ok_or("no chaser")?;
            Ok(())
        };
        let first = Pace { rounds: 5, calls: 1 }.medians(&mut [&mut chart])?[0] / 1e6;
        let body_steps = (cues.len() * CHASERS) as f64;
        let (plain, asking) = (times[0] / body_steps, times[1] / body_steps);
        let restarts: usize = cues.iter().map(|cue| cue.restarts.len()).sum();
        let pushing =
            cues.iter().flat_map(|cue| &cue.intents[1..]).filter(|&&own| own != Intent::NONE);
        println!(
            "{preset:12} {plain:6.1} ns a plain step, {asking:7.1} with the asking: {:5.1}x \
             (first answer {first:.1} ms, {restarts} restarts, input in {:.0}% of steps)",
            asking / plain,
            100.0 * pushing.count() as f64 / body_steps,
        );
    }
    Ok(())
}
