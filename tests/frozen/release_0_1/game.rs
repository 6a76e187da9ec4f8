//! A small game. Two coins open a door and run a bridge out over a pit, beyond which is the exit.

use platform_walker::rollback::{EventLedger, Replay, SnapshotRing, Verdict};
use platform_walker::{
    Accumulator, BodyDef, BodyId, Cell, Context, Controller, EventKind, Fx, Intent, Legend, Placer,
    PlatformMap, Rect, Registry, Result, Snapshot, SurfaceDef, SurfaceProvider, WalkerWorld,
};
use serde::{Deserialize, Serialize};

const LEVEL: [&str; 5] = [
    "..................D.....",
    "..................D.....",
    ".P..$..$..........D..E..",
    "##########....##########",
    "##########....##########",
];
const COIN: u32 = 1;
const WON: u32 = 2;
/// The hero walks a unit a step, and the exit is 160 units from the start.
const STEPS: u64 = 200;

#[derive(Clone, Serialize, Deserialize)]
struct Rules {
    hero: BodyId,
    coins_left: u32,
    won_in: Option<u64>,
}

impl Controller for Rules {
    const KIND: &'static str = "coins.rules";

    fn sense(&mut self, world: &mut Context<'_>) {
        self.judge(world).expect("the hero and the cells exist");
    }
}

impl Rules {
    fn judge(&mut self, world: &mut Context<'_>) -> Result<()> {
        let Some(hero) = world.body(self.hero) else { return Ok(()) };
        let (at, sensors) = (hero.position(), hero.sensors());
        if world.map().cell(sensors.col, sensors.row).is_some_and(|cell| cell.tag == "coin") {
            self.coins_left -= 1;
            world.set_cell(sensors.col, sensors.row, &Cell::EMPTY)?;
            world.emit(COIN, self.hero, self.coins_left.into(), 0)?;
            if self.coins_left == 0 {
                (0..3).try_for_each(|row| world.set_cell(18, row, &Cell::EMPTY))?;
            }
        }
        if self.won_in.is_none() && world.map().marker("exit") == Some(at) {
            self.won_in = Some(world.steps());
            world.emit(WON, self.hero, 0, 0)?;
        }
        Ok(())
    }
}

/// Slides out of the near bank once no coin is left.
#[derive(Clone, Serialize, Deserialize)]
struct Bridge {
    left: Fx,
    motion: Accumulator,
}

impl SurfaceProvider for Bridge {
    const KIND: &'static str = "coins.bridge";

    fn place(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>) {
        if world.controller::<Rules>("rules").is_some_and(|rules| rules.coins_left == 0) {
            self.left = (self.left + self.motion.advance(120, world.hz())).min(80.into());
        }
        surfaces
            .place(0, SurfaceDef::one_way(Rect::sized(self.left, 24, 32, 2)))
            .expect("it is a box");
    }
}

fn registry() -> Registry {
    Registry::default().with_controller::<Rules>().with_provider::<Bridge>()
}

fn new_game(coins_left: u32) -> Result<WalkerWorld> {
    let legend = Legend::default()
        .with('$', Cell::EMPTY.with_tag("coin"))
        .with('D', Cell::SOLID.with_tag("door"))
        .with_marker('E', "exit");
    let map = PlatformMap::from_rows_with(&LEVEL, 8, &legend)?;
    let start = map.marker("start").expect("the level has a P");
    let mut world = WalkerWorld::new(map);
    let hero = world.add(BodyDef::at(start).named("hero"))?;
    world.bind(0, hero)?;
    world.add_controller("rules", Rules { hero, coins_left, won_in: None })?;
    world.add_provider("bridge", Bridge { left: 48.into(), motion: Accumulator::default() })?;
    Ok(world)
}

/// The player stands still for ten steps, and then walks right.
fn input(step: u64) -> Intent {
    if step <= 10 { Intent::NONE } else { Intent::RIGHT }
}

fn play_to(world: &mut WalkerWorld, last: u64) {
    while world.steps() < last {
        world.set_input(0, input(world.steps() + 1));
        world.step();
    }
}

fn won_in(world: &WalkerWorld) -> Option<u64> {
    world.controller::<Rules>("rules")?.won_in
}

#[test]
fn the_coins_open_the_way_to_the_exit() -> Result<()> {
    let mut world = new_game(2)?;
    play_to(&mut world, STEPS);
    assert_eq!(won_in(&world), Some(10 + 160));
    assert_eq!(world.map().cell(18, 2), Some(&Cell::EMPTY));

    let mut short_of_a_coin = new_game(3)?;
    play_to(&mut short_of_a_coin, STEPS);
    assert_eq!(won_in(&short_of_a_coin), None);
    assert_eq!(short_of_a_coin.bodies().next().map(|hero| hero.feet()), Some(40.into()));
    Ok(())
}

#[test]
fn late_inputs_are_rolled_back_and_each_event_counts_once() -> Result<()> {
    const LAG: u64 = 6;
    let (mut world, mut ring, mut ledger) =
        (new_game(2)?, SnapshotRing::new(8), EventLedger::default());
    let mut codes = Vec::new();
    ring.save(&world);
    for now in 1..=STEPS {
        // Inputs are known up to this step, and the last of them is the guess for the rest.
        let known = now.saturating_sub(LAG);
        ring.restore(&mut world, known.saturating_sub(1))?;
        while world.steps() < now {
            world.set_input(0, input(known.min(world.steps() + 1)));
            world.step();
            ring.save(&world);
            ledger.take_from(&mut world);
        }
        for (verdict, event) in ledger.report(known.saturating_sub(1)) {
            if let (Verdict::Confirmed, EventKind::Custom { code, .. }) = (verdict, event.kind) {
                codes.push(code);
            }
        }
    }
    let mut local = new_game(2)?;
    play_to(&mut local, STEPS);
    assert_eq!(world.checksum(), local.checksum());
    assert_eq!(codes, [COIN, COIN, WON]);
    Ok(())
}

#[test]
fn a_saved_game_and_a_replay_come_to_the_same_end() -> Result<()> {
    let mut world = new_game(2)?;
    world.start_recording();
    play_to(&mut world, 60);
    let save = world.snapshot().to_json()?;
    play_to(&mut world, STEPS);
    let film = world.stop_recording().expect("it was recording").to_json()?;

    let mut loaded = WalkerWorld::from(Snapshot::from_json(&save, &registry())?);
    play_to(&mut loaded, STEPS);
    assert_eq!((won_in(&loaded), loaded.checksum()), (Some(170), world.checksum()));
    assert_eq!(Replay::from_json(&film, &registry())?.verify(&registry()), Ok(world.checksum()));
    Ok(())
}
