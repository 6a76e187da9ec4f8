//! Players with every move, among slopes, ladders, water and lifts, against the plain crowd.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::iter::repeat_n;

use platform_walker::movers::Path;
use platform_walker::{Mode, PlatformMap, Profile, Rng, Sides, SupportKind, WalkerWorld, presets};

use crate::players::{ON_A_LADDER, Players, Situation};
use crate::scene::{COLS, Crowd, ROWS, TILE};
use crate::timing::{Outcome, Work};
use crate::{Case, Row, percent};

const PRESET: &str = "acrobat";
const BODIES: u32 = 1000;
const WARM_STEPS: u32 = 120;

pub const WALKERS: Row = Row {
    name: "acrobat",
    about: "a step of 1,000 bodies that walk, turn and jump as the crowd's do",
    cases: [("crowd", crowd), ("walkers", walkers)],
};

pub const PLAYERS: Row = Row {
    name: "players",
    about: "a step of 1,000 bodies that use the whole stick and every button",
    cases: [("crowd", crowd), ("players", players)],
};

/// Repeated to the size of the crowd's map, with a lift in each.
const BAY: [&str; 16] = [
    r"..H.............................",
    r"..H.............................",
    r"..H.............................",
    r"..H....------...............#...",
    r"..H.........................#...",
    r"##+####......##H==..........#...",
    r"..H............H............#...",
    r"..H............H............#...",
    r"..H............H................",
    r"..H............H................",
    r"..H..../#\.....H................",
    r"..H.../###\....H................",
    r"##+##############\~~~~~~~~/#####",
    r"##H###############\~~~~~~/######",
    r"##H################~~~~~~#######",
    r"##H#############################",
];

const SITUATIONS: [Situation; 4] = [
    ("on a slope", |map, body| {
        let underfoot = map.cell_at(body.x(), body.feet());
        body.mode() == Mode::Ground && underfoot.is_some_and(|cell| cell.floor.is_some())
    }),
    ON_A_LADDER,
    ("in water", |map, body| map.cell_at(body.x(), body.y()).is_some_and(|cell| cell.water)),
    ("on a lift", |_, body| body.support().is_some_and(|on| on.kind == SupportKind::Surface)),
];

fn crowd() -> Outcome<Box<dyn Case>> {
    let mut crowd = Crowd::new(BODIES)?;
    (0..WARM_STEPS).try_for_each(|_| crowd.run())?;
    Ok(Box::new(crowd))
}

fn walkers() -> Outcome<Box<dyn Case>> {
    let mut crowd = Crowd::on(map()?, profiles()?, &mut Rng::new(1))?;
    add_lifts(&mut crowd.world)?;
    (0..WARM_STEPS).try_for_each(|_| crowd.run())?;
    Ok(Box::new(crowd))
}

fn players() -> Outcome<Box<dyn Case>> {
    let mut players = Players::new(map()?, profiles()?)?;
    add_lifts(&mut players.world)?;
    (0..WARM_STEPS).try_for_each(|_| players.step())?;
    Ok(Box::new(Acrobats(players)))
}

fn map() -> Outcome<PlatformMap> {
    let lines = BAY.iter().cycle().take(ROWS as usize);
    let lines: Vec<_> = lines.map(|line| line.repeat(COLS as usize / line.len())).collect();
    Ok(PlatformMap::from_rows(&lines, TILE as u32)?.with_solid_bounds(Sides::ALL))
}

fn profiles() -> Outcome<impl Iterator<Item = Profile>> {
    Ok(repeat_n(presets::named(PRESET)?.scaled_to(TILE as u32), BODIES as usize))
}

fn add_lifts(world: &mut WalkerWorld) -> Outcome {
    let (cols, rows) = ((0..COLS).step_by(BAY[0].len()), (0..ROWS).step_by(BAY.len()));
    let corners = rows.flat_map(|row| cols.clone().map(move |col| (col, row)));
    for (number, corner) in corners.enumerate() {
        world.add_provider(&format!("lift-{number}"), lift(number, corner))?;
    }
    Ok(())
}

/// By turns, a one-way lift that rises out of the pool and a solid ferry that crosses it.
fn lift(number: usize, (left, top): (i32, i32)) -> Path {
    let path = |cells: [(i32, i32); 2]| {
        let points = cells.map(|(col, row)| ((left + col) * TILE, (top + row) * TILE));
        Path::new(3 * TILE, TILE / 2, points, 30)
    };
    match number % 2 {
        0 => path([(21, 14), (21, 5)]).one_way(),
        _ => path([(19, 11), (25, 11)]),
    }
}

impl Work for Crowd {
    fn run(&mut self) -> Outcome {
        black_box(self.step()?);
        Ok(())
    }
}

impl Case for Crowd {
    fn survey(&mut self) -> Outcome<String> {
        let mut modes = BTreeMap::new();
        self.world.bodies().for_each(|body| *modes.entry(body.mode()).or_insert(0) += 1);
        let share = |(mode, count)| format!("{mode:?} {}", percent(count, self.walkers.len()));
        Ok(modes.into_iter().map(share).collect::<Vec<_>>().join(", "))
    }
}

struct Acrobats(Players);

impl Work for Acrobats {
    fn run(&mut self) -> Outcome {
        self.0.step()
    }
}

impl Case for Acrobats {
    fn survey(&mut self) -> Outcome<String> {
        let (shares, lifts) = (self.0.survey(&SITUATIONS)?, self.0.world.surfaces().count());
        let size = self.0.world.bodies().next().ok_or("there is no body")?.rect();
        Ok(format!("{PRESET} of {} × {}, {lifts} lifts: {shares}", size.width(), size.height()))
    }
}
