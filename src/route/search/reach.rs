//! The quest for every cell.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::fmt;

use super::pass::Quest;
use super::tree::{Branch, Tree};
use crate::body::Record;
use crate::route::{NoRoute, Route, Square};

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
    passed: BTreeSet<Square>,
    held: BTreeMap<Square, Branch>,
    tree: Tree,
    rest: NoRoute,
}

impl Reach {
    /// Whether the body can be in a cell, if only in passing.
    pub fn contains(&self, col: i32, row: i32) -> bool {
        self.passed.contains(&(col, row))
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

/// A cell that is passed in the air counts only once the flight has ended safely.
#[derive(Default)]
pub(super) struct Survey {
    passed: BTreeSet<Square>,
    held: BTreeMap<Square, Branch>,
    /// Lists that share their tails: each entry has a cell, and the place of the one before it.
    flights: Vec<(Square, Option<usize>)>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Trail {
    last_visit: Option<(Square, bool)>,
    /// The last of the cells that wait for the flight's end.
    waiting: Option<usize>,
}

impl Survey {
    pub fn into_reach(self, tree: Tree, rest: NoRoute) -> Reach {
        Reach { passed: self.passed, held: self.held, tree, rest }
    }
}

impl Quest for Survey {
    type Trail = Trail;

    fn estimate(&self, _: &Record) -> u64 {
        0
    }

    #[inline]
    fn visit(&mut self, cell: Square, held: bool, branch: Branch, trail: &mut Trail) -> bool {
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

    fn awaits_landing(&self, trail: &mut Trail) -> bool {
        while let Some((cell, before)) = trail.waiting.map(|place| self.flights[place]) {
            if !self.passed.contains(&cell) {
                return true;
            }
            trail.waiting = before;
        }
        false
    }
}
