//! Searching the states that a body's inputs lead to.
//!
//! Every node holds the real state that its inputs lead to, so whatever is found replays. To end soon, a
//! pass drops each state that is like one that it has had, by its quantisation. A search is a run of
//! passes, from a coarse quantisation to one that loses nothing.

mod choices;
mod goal;
mod pass;
mod passes;
mod quantisation;
mod reach;
mod sliced;
mod tree;

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::fmt;

pub(super) use quantisation::exact_key;
pub use reach::Reach;
pub use sliced::SlicedSearch;

use super::sim::Sim;
use super::timetable::Timetable;
use super::{NoRoute, Route};
use crate::id::{BodyId, SurfaceId};
use crate::stage::{Pawn, Stage};
use crate::surface::Surface;
use crate::world::WalkerWorld;
use goal::Goal;
use pass::{WorkMeter, WorkTally};
use passes::Passes;
use reach::Exploration;

/// A search for where one body can go, on the map as it stands. It meets surfaces only if it is told to be
/// [`riding`](Self::riding) them or to go [`among`](Self::among) them.
///
/// It is deterministic, and bounded by a [budget](Self::budget) of work. The body is searched from the
/// state that it is in, with its speed, timers and held buttons, and as if it were not frozen or disabled.
///
/// It stays on its thread, as its watcher may have to. For another thread, make it there or
/// [slice](Self::route_in_slices) it.
///
/// ```
/// use platform_walker::route::{NoRoute, Search};
/// use platform_walker::{BodyDef, PlatformMap, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(64, 4, 8)?);
/// let hero = world.add(BodyDef::at_feet(12, 32))?;
/// let search = || Search::new(&world, hero).unwrap();
/// assert!(search().route_to(60, 3).is_ok());
/// assert_eq!(search().budget(100).route_to(60, 3), Err(NoRoute::OutOfBudget));
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[must_use = "it does nothing until it is asked for a route or a reach"]
pub struct Search<'a> {
    sim: Sim<'a>,
    start: Pawn,
    meter: WorkMeter<'a>,
    exact: bool,
}

impl<'a> Search<'a> {
    /// The budget of a search that is given none. A later release may raise it.
    pub const DEFAULT_BUDGET: u64 = 100_000_000;

    /// A search for a body, unless there is no such body.
    pub fn new(stage: &'a Stage, id: BodyId) -> Option<Self> {
        let record = stage.bodies.get(id)?;
        let mut sim = Sim::new(stage, record);
        let start = sim.pawn_of(record);
        Some(Self {
            sim,
            start,
            meter: WorkMeter::new(WorkTally::new(Self::DEFAULT_BUDGET)),
            exact: false,
        })
    }

    /// The same, meeting these surfaces as floors, obstacles and hazards. Each is taken to stay as it is now,
    /// with its belt at its present speed. So give it the world's
    /// [`still_surfaces`](crate::WalkerWorld::still_surfaces), or a route may not replay.
    ///
    /// ```
    /// use platform_walker::movers::Path;
    /// use platform_walker::route::Search;
    /// use platform_walker::{BodyDef, PlatformMap, WalkerWorld, presets};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::new(8, 2, 8)?);
    /// world.add_provider("wall", Path::new(8, 16, [(36, 0)], 0))?;
    /// let runner = world.add(BodyDef::at_feet(4, 16).profile(presets::lode_runner()))?;
    /// let reach = Search::new(&world, runner).unwrap().among(world.still_surfaces()).reach();
    /// assert!(reach.holds(3, 1) && !reach.holds(5, 1));
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    pub fn among(mut self, surfaces: impl IntoIterator<Item = SurfaceId>) -> Self {
        let (stage, ids) = (self.sim.stage(), BTreeSet::from_iter(surfaces));
        let chosen = ids.into_iter().filter_map(|id| stage.surface(id));
        let at_rest = chosen.map(|own| Surface::new(own.id, own.def.clone().teleported(false)));
        self.sim.timetable = None;
        self.sim.meet(at_rest.collect());
        // A body that has just been placed may stand on one of them.
        if let Some(record) = stage.bodies.get(self.start.record.id) {
            self.start = self.sim.pawn_of(record);
        }
        self
    }

    /// The same, among the world's built-in [movers](crate::movers) as they will be in each step, and its other
    /// [`still_surfaces`](WalkerWorld::still_surfaces). It waits for them and rides them, and no route is crushed. A route
    /// replays from this very step. While anything moves, a search that finds no route is no proof.
    ///
    /// ```
    /// use platform_walker::movers::Path;
    /// use platform_walker::route::Search;
    /// use platform_walker::{BodyDef, PlatformMap, WalkerWorld, presets};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::from_rows(&["....", "...#", "...#", "#..#"], 8)?);
    /// world.add_provider("lift", Path::new(16, 2, [(16, 4), (16, 30)], 10).one_way())?;
    /// let runner = world.add(BodyDef::at_feet(4, 24).profile(presets::lode_runner()))?;
    /// let search = || Search::new(&world, runner).unwrap();
    /// assert!(search().route_to(3, 0).is_err() && search().riding(&world).route_to(3, 0).is_ok());
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    pub fn riding(self, world: &WalkerWorld) -> Self {
        let timetable = Timetable::new(world);
        let mut own = self.among(timetable.at_start().map(Surface::id));
        if timetable.has_changes() {
            own.start.cracked = timetable.cracked_in(world);
            own.sim.meet(Vec::new());
            own.sim.timetable = Some(Box::new(timetable));
        }
        own
    }

    /// The same, with another limit on its work. A step of the body costs 1, and each state that is kept
    /// costs 8. A budget can turn an answer into [`NoRoute::OutOfBudget`], and never changes it otherwise.
    pub fn budget(mut self, work: u64) -> Self {
        self.meter.tally.budget = work;
        self
    }

    /// The same, never content with [`NoRoute::NotFound`]: it goes on to try every input in every state.
    /// Only a small map or a simple profile has so few states that this ends within a budget.
    pub fn exact(self) -> Self {
        Self { exact: true, ..self }
    }

    /// The same, calling `watcher` now and then with the work done so far.
    pub fn watched_by(mut self, watcher: impl FnMut(u64) + 'a) -> Self {
        self.meter.watcher = Some(Box::new(watcher));
        self
    }

    /// A route after which the body is held in a cell. It is short, but need not be the shortest. Row −1
    /// is where a body stands on the map's top row.
    ///
    /// # Errors
    ///
    /// Why there is none.
    pub fn route_to(mut self, col: i32, row: i32) -> Result<Route, NoRoute> {
        let mut passes = self.toward(col, row)?;
        passes.finish(&mut self.sim, &mut self.meter).map(|end| passes.tree.route(end))
    }

    /// The same search, to be run a slice in each frame. It works on a copy of the stage, so the world can
    /// go on meanwhile. It calls no watcher.
    pub fn route_in_slices(self, col: i32, row: i32) -> SlicedSearch {
        let passes = self.toward(col, row);
        SlicedSearch::new(self.sim, self.start.record, self.meter.tally, passes)
    }

    /// Every cell that the body can get to.
    pub fn reach(mut self) -> Reach {
        let mut passes = Passes::new(Exploration::default(), self.start, self.exact);
        // An exploration is never fulfilled.
        let rest = passes.finish(&mut self.sim, &mut self.meter).err().unwrap_or(NoRoute::NotFound);
        passes.objective.into_reach(&self.sim, passes.tree, rest)
    }

    fn toward(&self, col: i32, row: i32) -> Result<Passes<Goal>, NoRoute> {
        let goal = Goal::new(&self.sim, (col, row));
        if !goal.could_hold(&self.sim, &self.start.record) {
            return Err(NoRoute::Impossible);
        }
        Ok(Passes::new(goal, self.start.clone(), self.exact))
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut search = f.debug_struct("Search");
        search.field("body", &self.start.record.id).field("budget", &self.meter.tally.budget);
        search.field("exact", &self.exact).finish_non_exhaustive()
    }
}
