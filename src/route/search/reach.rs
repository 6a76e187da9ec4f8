//! The objective for every cell.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::fmt;

use super::pass::Objective;
use super::tree::{Branch, Tree};
use crate::body::Record;
use crate::map::{GridAxis, Traits};
use crate::number::{Aabb, Raw, Rect};
use crate::profile::Shape;
use crate::route::sim::Sim;
use crate::route::{GridCell, NoRoute, Route};

/// The cells that a body can get to, from [`Search::reach`](super::Search::reach).
///
/// It has every cell that the body is in at some step of a route, so also those that it only jumps or falls
/// through on its way to being held. Each is true: the search has been there.
///
/// ```
/// use platform_walker::route::Search;
/// use platform_walker::{BodyDef, PlatformMap, WalkerWorld, presets};
///
/// let mut world = WalkerWorld::new(PlatformMap::from_rows(&["..#.", "#.#.", "#.#."], 8)?);
/// let runner = world.add(BodyDef::at_feet(4, 8).profile(presets::lode_runner()))?;
/// let reach = Search::new(&world, runner).unwrap().reach();
/// // He falls through (1, 1) to (1, 2), and cannot pass the wall.
/// assert!(reach.contains(1, 1) && !reach.holds(1, 1) && reach.holds(1, 2));
/// assert!(reach.route_to(3, 2).is_err());
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone)]
pub struct Reach {
    passed: BTreeSet<GridCell>,
    held: BTreeMap<GridCell, Branch>,
    tree: Tree,
    rest: NoRoute,
    axes: [GridAxis; 2],
    /// How many rows above that of its feet the body's box always covers.
    rows_above: i64,
}

impl Reach {
    /// Whether the body can be in a cell, if only in passing.
    pub fn contains(&self, col: i32, row: i32) -> bool {
        self.passed.contains(&(col, row))
    }

    /// Whether some part of the body, from its feet to its head, can be in a cell that a box covers, as it must to take a
    /// pickup. A box with no size stands for the cell that feet there would be in.
    pub fn touches(&self, rect: Rect) -> bool {
        let (area, [x_axis, y_axis]) = (Aabb::from(rect), &self.axes);
        let area = Aabb {
            top: area.top.min(area.bottom - 1),
            right: area.right.max(area.left + 1),
            ..area
        };
        let (cols, rows) =
            (x_axis.cells(area.left, area.right), y_axis.cells(area.top, area.bottom));
        let first = (cols.start.clamp(i32::MIN.into(), i32::MAX.into()) as i32, i32::MIN);
        let mut within = self.passed.range(first..).take_while(|own| i64::from(own.0) < cols.end);
        within.any(|own| (rows.start..rows.end + self.rows_above).contains(&i64::from(own.1)))
    }

    /// Whether it can be held there.
    pub fn holds(&self, col: i32, row: i32) -> bool {
        self.held.contains_key(&(col, row))
    }

    /// The column and row of each cell that it [`contains`](Self::contains), column by column.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32)> + Clone {
        self.passed.iter().copied()
    }

    /// The route to a cell, with no further search.
    ///
    /// # Errors
    ///
    /// If the body is not held there: [`rest`](Self::rest).
    pub fn route_to(&self, col: i32, row: i32) -> Result<Route, NoRoute> {
        self.held.get(&(col, row)).map(|&end| self.tree.route(end)).ok_or(self.rest)
    }

    /// What is known of the cells where it is not held. With [`NoRoute::OutOfBudget`], this is only a part of
    /// the body's reach.
    pub fn rest(&self) -> NoRoute {
        self.rest
    }
}

impl fmt::Debug for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reach = f.debug_struct("Reach");
        reach.field("cells", &self.passed.len()).field("held", &self.held.len());
        reach.field("rest", &self.rest).finish_non_exhaustive()
    }
}

/// What is left to find is looked for by blocks of this many cells each way, and this many cells about them.
const BLOCK_CELLS: i32 = 4;
const MARGIN_CELLS: i32 = 8;

/// A cell that is passed in the air counts only once the flight has ended safely.
#[derive(Default)]
pub(super) struct Exploration {
    passed: BTreeSet<GridCell>,
    held: BTreeMap<GridCell, Branch>,
    /// Lists that share their tails: each entry has a cell, and the place of the one before it.
    flights: Vec<(GridCell, Option<usize>)>,
    /// For each block, how many of the cells about it are known to have nothing left to find.
    settled: BTreeMap<GridCell, i32>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct PathState {
    last_visit: Option<(GridCell, bool)>,
    /// The last of the cells that wait for the flight's end.
    waiting: Option<usize>,
}

impl Exploration {
    pub fn into_reach(self, sim: &Sim<'_>, tree: Tree, rest: NoRoute) -> Reach {
        let (axes, lowest) = (
            [sim.map.x_axis, sim.map.y_axis],
            sim.tuning.shape(sim.tuning.profile.crouch.is_some()),
        );
        let rows_above = sim.map.y_axis.cell(lowest.height - 1);
        Reach { passed: self.passed, held: self.held, tree, rest, axes, rows_above }
    }

    /// Whether a cell is open and has not been passed, or looks like a place to be held and has not been one.
    fn is_missing(&self, sim: &Sim<'_>, (col, row): GridCell) -> bool {
        let (view, profile, standing) = (sim.view(), &sim.tuning.profile, sim.tuning.shape(false));
        let (col, row) = view.home(col.into(), row.into());
        let cell = (col as i32, row as i32);
        let beside = |reach: Raw| {
            let cols = sim.map.x_axis.cell(reach - 1) + 1;
            col - cols..col + cols + 1
        };
        let rows = |shape: &Shape| row - sim.map.y_axis.cell(shape.height - 1)..row + 1;
        let has_floor = view.any_in(&beside(standing.foot), &(row + 1..row + 2), Traits::FLOOR);
        let is_filled = |row| view.traits(col, row).is_block();
        if !sim.is_on_map(cell)
            || rows(sim.tuning.shape(has_floor && profile.crouch.is_some())).any(is_filled)
        {
            return false;
        }
        let holds = Traits::SHAPED | Traits::LADDER | Traits::BAR | Traits::FENCE | Traits::WATER;
        let holds_walls = profile.wall.is_some() || profile.ledge.is_some();
        let may_hold = has_floor
            || profile.flight.enabled
            || view.traits(col, row).intersects(holds)
            || (holds_walls
                && view.any_in(&beside(standing.half), &rows(standing), Traits::OBSTACLE));
        !self.passed.contains(&cell) || (may_hold && !self.held.contains_key(&cell))
    }
}

impl Objective for Exploration {
    type PathState = PathState;
    const IS_EXHAUSTIVE: bool = true;

    fn estimate(&self, _: &Record) -> u64 {
        0
    }

    #[inline]
    fn visit(&mut self, cell: GridCell, held: bool, branch: Branch, trail: &mut PathState) -> bool {
        if trail.last_visit.replace((cell, held)) == Some((cell, held)) {
            return false;
        }
        if held {
            self.held.entry(cell).or_insert_with(|| {
                self.passed.insert(cell);
                branch
            });
            while let Some(place) = trail.waiting {
                let (cell, before) = &mut self.flights[place];
                self.passed.insert(*cell);
                // The other flights that share this tail need not go over it again.
                trail.waiting = before.take();
            }
        } else if !self.passed.contains(&cell) {
            self.flights.push((cell, trail.waiting));
            trail.waiting = Some(self.flights.len() - 1);
        }
        false
    }

    fn awaits_landing(&self, trail: &mut PathState) -> bool {
        while let Some((cell, before)) = trail.waiting.map(|place| self.flights[place]) {
            if !self.passed.contains(&cell) {
                return true;
            }
            trail.waiting = before;
        }
        false
    }

    fn has_use_for(&mut self, sim: &Sim<'_>, (col, row): GridCell) -> bool {
        let (block, side) = (
            (col.div_euclid(BLOCK_CELLS), row.div_euclid(BLOCK_CELLS)),
            BLOCK_CELLS + 2 * MARGIN_CELLS,
        );
        let cell = |index: i32| {
            (
                block.0 * BLOCK_CELLS - MARGIN_CELLS + index % side,
                block.1 * BLOCK_CELLS - MARGIN_CELLS + index / side,
            )
        };
        let known = self.settled.get(&block).copied().unwrap_or(0);
        let missing = (known..side * side).find(|&index| self.is_missing(sim, cell(index)));
        self.settled.insert(block, missing.unwrap_or(side * side));
        missing.is_some()
    }
}
