//! A search that is spread over frames.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use core::{fmt, mem};

use super::goal::Goal;
use super::pass::{WorkMeter, WorkTally};
use super::passes::Passes;
use crate::body::Record;
use crate::route::sim::Sim;
use crate::route::timetable::Timetable;
use crate::route::{NoRoute, Route};
use crate::stage::Stage;
use crate::surface::Surfaces;

/// A search for a route that does only so much work at a time. It borrows nothing and can go to another
/// thread. Dropping it ends it.
///
/// ```
/// use platform_walker::route::Search;
/// use platform_walker::{BodyDef, PlatformMap, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(64, 4, 8)?);
/// let hero = world.add(BodyDef::at_feet(12, 32))?;
/// let mut search = Search::new(&world, hero).unwrap().route_in_slices(60, 3);
/// let route = loop {
///     match search.advance(100) {
///         Some(answer) => break answer?,
///         None => world.step(),
///     }
/// };
/// assert!(world.steps() > 0 && route.steps() > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "it does nothing until it is advanced"]
pub struct SlicedSearch {
    stage: Stage,
    surfaces: Surfaces,
    avoided: Option<Box<Surfaces>>,
    timetable: Option<Box<Timetable>>,
    body: Record,
    tally: WorkTally,
    progress: Progress,
}

#[allow(clippy::large_enum_variant, reason = "there is one of it, beside a whole stage")]
enum Progress {
    Locomotion(Passes<Goal>),
    Over(Result<Route, NoRoute>),
}

impl SlicedSearch {
    pub(super) fn new(
        sim: Sim<'_>,
        body: Record,
        tally: WorkTally,
        passes: Result<Passes<Goal>, NoRoute>,
    ) -> Self {
        let source = sim.stage();
        let mut stage = Stage::new(source.map.clone(), source.rate, source.rng.clone());
        stage.copy_from(source);
        let progress = passes.map_or_else(|why| Progress::Over(Err(why)), Progress::Locomotion);
        let Sim { surfaces, avoided, timetable, .. } = sim;
        Self { stage, surfaces: surfaces.into_owned(), avoided, timetable, body, tally, progress }
    }

    /// Does about this much more [work](super::Search::budget), and gives the answer once there is one: that
    /// of [`route_to`](super::Search::route_to), for the body as it was when the search began.
    ///
    /// It always gets further. It pauses only when it has tried every input from a state, which can be
    /// some thousands of steps more.
    pub fn advance(&mut self, work: u64) -> Option<Result<Route, NoRoute>> {
        let passes = match &mut self.progress {
            Progress::Locomotion(passes) => passes,
            Progress::Over(answer) => return Some(answer.clone()),
        };
        let pause_at = self.tally.spent.saturating_add(work);
        let (mut sim, mut meter) = (Sim::new(&self.stage, &self.body), WorkMeter::new(self.tally));
        sim.surfaces = Cow::Owned(mem::take(&mut self.surfaces));
        (sim.avoided, sim.timetable) = (self.avoided.take(), self.timetable.take());
        let end = passes.run(&mut sim, &mut meter, pause_at);
        (self.tally, self.surfaces) = (meter.tally, sim.surfaces.into_owned());
        (self.avoided, self.timetable) = (sim.avoided, sim.timetable);
        let answer = end.transpose()?.map(|end| passes.tree.route(end));
        self.progress = Progress::Over(answer.clone());
        Some(answer)
    }

    /// The work that it has done so far.
    pub fn work(&self) -> u64 {
        self.tally.spent
    }
}

impl fmt::Debug for SlicedSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut search = f.debug_struct("SlicedSearch");
        search.field("body", &self.body.id).field("work", &self.work()).finish_non_exhaustive()
    }
}
