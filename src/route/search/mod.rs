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

use super::sim::{Sim, at_rest};
use super::timetable::{Timetable, is_foreseen};
use super::{NoRoute, Route};
use crate::id::{BodyId, SurfaceId};
use crate::stage::{Pawn, Phase};
use crate::surface::Surface;
use crate::world::{AsStage, Source};
use goal::Goal;
use pass::{WorkMeter, WorkTally};
use passes::Passes;
use reach::Exploration;

/// A search for where one body can go, on the map as it stands.
///
/// It meets the built-in [movers](crate::movers) as they will be in each step: it waits for them and rides them, and no
/// route is crushed. Such a route replays from the body's very next step. It also meets the
/// [still](crate::SurfaceProvider::is_still) surfaces of a game's own. It keeps clear of
/// [any other surface](NoRoute::Unforeseen), where that is now.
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
    /// Where its surfaces come from, until they have been chosen.
    source: Option<Source<'a>>,
}

impl<'a> Search<'a> {
    /// The budget of a search that is given none. A later release may raise it.
    pub const DEFAULT_BUDGET: u64 = 100_000_000;

    /// A search for a body, unless there is no such body.
    ///
    /// ```
    /// use platform_walker::movers::Path;
    /// use platform_walker::route::Search;
    /// use platform_walker::{BodyDef, PlatformMap, WalkerWorld, presets};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::from_rows(&["....", "...#", "...#", "#..#"], 8)?);
    /// let runner = world.add(BodyDef::at_feet(4, 24).profile(presets::lode_runner()))?;
    /// assert!(Search::new(&world, runner).unwrap().route_to(3, 0).is_err());
    /// world.add_provider("lift", Path::new(16, 2, [(16, 4), (16, 30)], 10).one_way())?;
    /// assert!(Search::new(&world, runner).unwrap().route_to(3, 0).is_ok());
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    pub fn new(world: &'a impl AsStage, id: BodyId) -> Option<Self> {
        let source = world.as_source();
        let record = source.stage.bodies.get(id)?;
        let mut sim = Sim::new(source.stage, record);
        let start = sim.pawn_of(record);
        Some(Self {
            sim,
            start,
            meter: WorkMeter::new(WorkTally::new(Self::DEFAULT_BUDGET)),
            exact: false,
            source: Some(source),
        })
    }

    /// The same, as if there were only these surfaces, and each stayed as it is now, with its belt at its present speed.
    /// That is quicker than riding, and the route holds from whatever step it starts, if no other surface comes in its way.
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
        self.meet(ids.into_iter().filter_map(|id| stage.surface(id)));
        Self { source: None, ..self }
    }

    /// Has the body start among some surfaces, which are in id order.
    fn meet<'s>(&mut self, surfaces: impl Iterator<Item = &'s Surface>) {
        let stage = self.sim.stage();
        self.sim.meet(surfaces.map(at_rest).collect());
        // A body that has just been placed may stand on one of them.
        if let Some(record) = stage.bodies.get(self.start.record.id) {
            self.start = self.sim.pawn_of(record);
        }
    }

    /// Takes the world's surfaces, unless others have been chosen.
    fn get_ready(&mut self) {
        if let Some(source) = self.source.take() {
            let (stage, own, view) = (source.stage, self.start.record.id, self.sim.view());
            let others = stage.surfaces().filter(|other| other.id.body() != Some(own));
            let (foreseen, unforeseen): (Vec<_>, Vec<_>) =
                others.partition(|other| is_foreseen(source, other));
            self.meet(foreseen.into_iter());
            let unforeseen = unforeseen.into_iter().filter(|other| view.meets(other.layers()));
            self.sim.avoid(unforeseen.map(at_rest).collect());
            if let Some(timetable) = Timetable::new(source) {
                self.start.cracked = timetable.cracked_in(stage);
                self.sim.meet(Vec::new());
                self.sim.timetable = Some(Box::new(timetable));
            }
        }
        // The body has had the step that is under way.
        let has_moved = self.sim.stage().phase == Phase::Sense;
        self.start.step = self.start.step.saturating_add(has_moved.into());
    }

    /// The same, with another limit on its work. A step of the body costs 1, and each state that is kept
    /// costs 8. A budget can turn an answer into [`NoRoute::OutOfBudget`], and never changes it otherwise.
    pub fn budget(mut self, work: u64) -> Self {
        self.meter.tally.budget = work;
        self
    }

    /// The same, never content with [`NoRoute::NotFound`] where nothing moves: it goes on to try every input in every state.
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
    pub fn route_in_slices(mut self, col: i32, row: i32) -> SlicedSearch {
        let passes = self.toward(col, row);
        SlicedSearch::new(self.sim, self.start.record, self.meter.tally, passes)
    }

    /// Every cell that the body can get to.
    pub fn reach(mut self) -> Reach {
        self.get_ready();
        let mut passes = Passes::new(Exploration::default(), self.start, self.exact);
        // An exploration is never fulfilled.
        let rest = passes.finish(&mut self.sim, &mut self.meter).err().unwrap_or(NoRoute::NotFound);
        passes.objective.into_reach(&self.sim, passes.tree, rest)
    }

    fn toward(&mut self, col: i32, row: i32) -> Result<Passes<Goal>, NoRoute> {
        self.get_ready();
        let goal = Goal::new(&self.sim, (col, row));
        if !goal.could_hold(&self.sim, &self.start.record) {
            return Err(self.sim.weaken(NoRoute::Impossible));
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
