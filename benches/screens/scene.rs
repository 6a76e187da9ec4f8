//! The crowd scene: walkers that turn at walls and jump now and then, on floors with gaps.

use platform_walker::{
    BodyDef, BodyId, Button, Cell, Event, Facing, Intent, Mode, PlatformMap, Profile, Rect, Result,
    Rng, WalkerWorld,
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

/// A side-scroller's level, as wide as the crowd's map: ground with pipes, dips, stairs and rows of blocks over it.
pub fn side_scroller(rng: &mut Rng) -> Result<PlatformMap> {
    const HEIGHT: i32 = 16;
    let mut map = PlatformMap::new(COLS as u32, HEIGHT as u32, TILE as u32)?;
    let mut heights = vec![HEIGHT];
    while heights.len() < COLS as usize {
        heights.extend(std::iter::repeat_n(3, rng.between(5, 14) as usize));
        match rng.below(3) {
            0 => heights.extend([rng.between(5, 7); 2]),
            1 => heights.extend(std::iter::repeat_n(2, rng.between(5, 8) as usize)),
            _ => heights.extend([4, 5, 6, 7]),
        }
    }
    heights[COLS as usize - 1] = HEIGHT;
    for (col, height) in (0..COLS).zip(heights) {
        let blocks = (height == 3 && col % 16 < 4).then_some(HEIGHT - 7);
        for row in (HEIGHT - height..HEIGHT).chain(blocks).chain([0]) {
            map.set_cell(col, row, &Cell::SOLID)?;
        }
    }
    Ok(map)
}

/// An x and the y of a floor's line, where a walker is clear of the walls.
pub fn free_place(map: &PlatformMap, rng: &mut Rng) -> (i32, i32) {
    loop {
        let (x, feet) = (
            rng.between(16, map.cols() * TILE - 16),
            rng.between(1, map.rows() / 4 - 2) * 4 * TILE,
        );
        if map.fits(Rect::new(x - 6, feet - 16, x + 6, feet)) {
            return (x, feet);
        }
    }
}

/// One body's mind, which lives outside the world as a game's input would.
#[derive(Clone, Debug)]
pub struct Walker {
    pub id: BodyId,
    way: Facing,
    jump_every: u32,
    jump_in: u32,
}

impl Walker {
    /// The way to walk in this step, and whether to jump.
    pub fn think(&mut self, hit_wall: bool) -> (Facing, bool) {
        if hit_wall {
            self.way = -self.way;
        }
        self.jump_in = self.jump_in.checked_sub(1).unwrap_or(self.jump_every - 1);
        (self.way, self.jump_in == 0)
    }
}

#[derive(Clone, Debug)]
pub struct Crowd {
    pub world: WalkerWorld,
    pub walkers: Vec<Walker>,
    events: Vec<Event>,
}

impl Crowd {
    /// The default profile is the scene's: 12 × 16, walking at 60, jumping at 120 under 480 capped at 240.
    pub fn new(bodies: u32) -> Result<Self> {
        let mut rng = Rng::new(1);
        Self::on(map(&mut rng)?, (0..bodies).map(|_| Profile::default()), &mut rng)
    }

    /// The same on a [`side_scroller`].
    pub fn on_level(bodies: u32) -> Result<Self> {
        let mut rng = Rng::new(1);
        Self::on(side_scroller(&mut rng)?, (0..bodies).map(|_| Profile::default()), &mut rng)
    }

    /// A walker for each profile, on the floors of one [`map`] or of several side by side.
    pub fn on(
        map: PlatformMap,
        profiles: impl Iterator<Item = Profile>,
        rng: &mut Rng,
    ) -> Result<Self> {
        let mut world = WalkerWorld::new(map);
        let mut walkers = Vec::new();
        for profile in profiles {
            let (x, feet) = free_place(world.map(), rng);
            let way = if rng.chance(1, 2) { Facing::Left } else { Facing::Right };
            let jump_every = 40 + rng.below(120);
            let id = world.add(BodyDef::at_feet(x, feet).facing(way).profile(profile))?;
            walkers.push(Walker { id, way, jump_every, jump_in: rng.below(jump_every) });
        }
        Ok(Self { world, walkers, events: Vec::new() })
    }

    /// Reads sensors, sets intents, steps and drains, all through the public API.
    pub fn step(&mut self) -> Result<&[Event]> {
        for walker in &mut self.walkers {
            let hit_wall = self.world.body(walker.id).is_some_and(|body| body.sensors().hit_wall);
            let (way, jump) = walker.think(hit_wall);
            self.world
                .set_intent(walker.id, Intent::toward(way).with_button(Button::Jump, jump))?;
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
