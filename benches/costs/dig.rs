//! An edit to a map that a snapshot shares, on a huge map against a small one.

use std::hint::black_box;

use platform_walker::{BodyDef, Cell, PlatformMap, Rng, Snapshot, WalkerWorld};

use crate::timing::{Outcome, Work};
use crate::{Case, Row};

/// The map is cut into this many blocks each way, with one brick in each.
const BLOCKS: i32 = 32;

pub const ROW: Row = Row {
    name: "dig",
    about: "a dig, a snapshot and a checksum, with one body",
    cases: [("64", || Mine::with_side(64)), ("4096", || Mine::with_side(4096))],
};

/// Digs its bricks out one by one, then puts them back, and so on.
struct Mine {
    world: WalkerWorld,
    saved: Snapshot,
    bricks: Vec<(i32, i32)>,
    edits: usize,
}

impl Mine {
    fn with_side(side: i32) -> Outcome<Box<dyn Case>> {
        let (mut rng, block) = (Rng::new(1), side / BLOCKS);
        let mut within = |number: i32| number * block + rng.between(0, block - 1);
        let mut bricks: Vec<_> =
            (0..BLOCKS * BLOCKS).map(|at| (within(at % BLOCKS), within(at / BLOCKS))).collect();
        bricks.sort_by_cached_key(|_| rng.next_u64());

        let mut map = PlatformMap::new(side as u32, side as u32, 8)?;
        bricks.iter().try_for_each(|&(col, row)| map.set_cell(col, row, &Cell::BRICK))?;
        let mut world = WalkerWorld::new(map);
        world.add(BodyDef::at_feet(8, 0))?;
        let mut mine = Self { saved: world.snapshot(), world, bricks, edits: 0 };
        (0..mine.bricks.len()).try_for_each(|_| mine.run())?;
        Ok(Box::new(mine))
    }
}

impl Work for Mine {
    fn run(&mut self) -> Outcome {
        let (pass, next) = (self.edits / self.bricks.len(), self.edits % self.bricks.len());
        let (col, row) = self.bricks[next];
        self.world.set_cell(col, row, &if pass % 2 == 0 { Cell::EMPTY } else { Cell::BRICK })?;
        self.world.snapshot_into(&mut self.saved);
        black_box(self.world.checksum());
        self.edits += 1;
        Ok(())
    }
}

impl Case for Mine {
    fn survey(&mut self) -> Outcome<String> {
        let before = self.saved.checksum();
        self.run()?;
        if self.saved.checksum() == before {
            return Err("a dig left the snapshot as it was".into());
        }
        Ok(format!("{} places all over the map, in random order", self.bricks.len()))
    }
}
