//! The crowd scene: walkers that turn at walls and jump now and then, on floors with gaps.

use platform_walker::{
    BodyDef, BodyId, Button, Cell, Event, Facing, Intent, Mode, PlatformMap, Result, Rng,
    WalkerWorld,
};

pub const COLS: i32 = 256;
pub const ROWS: i32 = 64;
pub const TILE: i32 = 8;

/// A solid border, and a floor on every fourth row with six gaps and three walls.
pub fn map(rng: &mut Rng) -> Result<PlatformMap> {
    let mut map = PlatformMap::new(COLS as u32, ROWS as u32, TILE as u32)?;
    for (col, row) in (0..COLS).flat_map(|col| (0..ROWS).map(move |row| (col, row))) {
        let border = col == 0 || col == COLS - 1 || row == 0 || row == ROWS - 1;
        if border || (row % 4 == 0 && row <= 56) {
            map.set_cell(col, row, &Cell::SOLID)?;
        }
    }
    for floor in (4..=56).step_by(4) {
        for _ in 0..6 {
            let first = rng.between(2, COLS - 8);
            (first..first + rng.between(3, 5))
                .try_for_each(|col| map.set_cell(col, floor, &Cell::EMPTY))?;
        }
        for _ in 0..3 {
            let col = rng.between(4, COLS - 5);
            (floor - 3..floor).try_for_each(|row| map.set_cell(col, row, &Cell::SOLID))?;
        }
    }
    Ok(map)
}

/// One body's mind, which lives outside the world as a game's input would.
#[derive(Clone, Debug)]
struct Walker {
    id: BodyId,
    way: Facing,
    jump_every: u32,
    jump_in: u32,
}

#[derive(Clone, Debug)]
pub struct Crowd {
    pub world: WalkerWorld,
    walkers: Vec<Walker>,
    events: Vec<Event>,
}

impl Crowd {
    /// The default profile is the scene's: 12 × 16, walking at 60, jumping at 120 under 480 capped at 240.
    pub fn new(bodies: u32) -> Result<Self> {
        let mut rng = Rng::new(1);
        let mut world = WalkerWorld::new(map(&mut rng)?);
        let mut walkers = Vec::new();
        while world.body_count() < bodies {
            let (x, feet) = (rng.between(16, COLS * TILE - 16), rng.between(1, 14) * 4 * TILE);
            if world.map().fits(platform_walker::Rect::new(x - 6, feet - 16, x + 6, feet)) {
                let way = if rng.chance(1, 2) { Facing::Left } else { Facing::Right };
                let jump_every = 40 + rng.below(120);
                let id = world.add(BodyDef::at_feet(x, feet).facing(way))?;
                walkers.push(Walker { id, way, jump_every, jump_in: rng.below(jump_every) });
            }
        }
        Ok(Self { world, walkers, events: Vec::new() })
    }

    /// Reads sensors, sets intents, steps and drains, all through the public API.
    pub fn step(&mut self) -> Result<&[Event]> {
        for walker in &mut self.walkers {
            if self.world.body(walker.id).is_some_and(|body| body.sensors().hit_wall) {
                walker.way = -walker.way;
            }
            walker.jump_in = walker.jump_in.checked_sub(1).unwrap_or(walker.jump_every - 1);
            self.world.set_intent(
                walker.id,
                Intent::toward(walker.way).with_button(Button::Jump, walker.jump_in == 0),
            )?;
        }
        self.world.step();
        self.events.clear();
        self.world.drain_into(&mut self.events);
        Ok(&self.events)
    }

    pub fn on_the_ground(&self) -> usize {
        self.world.bodies().filter(|body| body.mode() == Mode::Ground).count()
    }
}
