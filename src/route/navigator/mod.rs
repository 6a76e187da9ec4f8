//! The next step toward a cell, for enemies.
//!
//! A [`Chart`] has the places where a profile's body can be held, and where each of a few
//! [tactic]s leads from each. A [`FlowField`] has the best tactic from every place to one goal. Both
//! are cached, and each is a function of its key. The [`Pilot`] then tries that tactic from
//! the body's real state before it trusts it. A way is promised only once a [rehearsal] has followed the pilot to its end.

mod attempt;
mod chart;
mod flow_field;
mod grid;
mod pilot;
mod rehearsal;
mod tactic;
mod waypoint;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::GridCell;
use super::sim::Sim;
use crate::digest::digest_of;
use crate::error::Result;
use crate::id::BodyId;
use crate::input::Intent;
use crate::map::PlatformMap;
use crate::profile::{Profile, Tuning};
use crate::stage::Stage;
use chart::{Chart, Key};
use flow_field::FlowField;
use pilot::Pilot;
use rehearsal::{Outcomes, Rehearsal};

/// How many charts are kept, and how many fields for each. The oldest goes first.
const CHARTS: usize = 16;
const FIELDS: usize = 32;

/// Says what a body should hold in this step to get to a cell. Any number of bodies can share one.
///
/// An answer is a function of the stage and the goal alone. A navigator holds only a cache, which follows the
/// map's edits by itself; it is stored and checksummed as nothing, and cloning it copies one pointer. So it
/// is safe as a field of a [`Controller`](crate::Controller), which a scene can leave out.
///
/// A later release may choose other ways. So the peers and the replays of a game that steers by a navigator need
/// the same release of this crate.
///
/// ```
/// use platform_walker::route::Navigator;
/// use platform_walker::{BodyDef, PlatformMap, WalkerWorld, presets};
///
/// let map = PlatformMap::from_rows(&["......", "##H###", "..H...", "######"], 8)?;
/// let mut world = WalkerWorld::new(map);
/// let guard = world.add(BodyDef::at_feet(44, 24).profile(presets::lode_runner()))?;
/// let mut navigator = Navigator::default();
/// for _ in 0..90 {
///     let intent = navigator.intent(&world, guard, 5, 0).unwrap();
///     world.set_intent(guard, intent)?;
///     world.step();
/// }
/// assert_eq!(navigator.steps(&world, guard, 5, 0), Some(0));
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Navigator {
    /// The newest is last.
    shelves: Arc<Vec<CachedChart>>,
}

#[derive(Clone)]
struct CachedChart {
    chart: Arc<Chart>,
    /// The newest is last.
    fields: Vec<(GridCell, Arc<FlowField>)>,
    outcomes: Arc<Outcomes>,
}

impl Navigator {
    /// The intent to give a body for the coming step, or `None` if there is no such body.
    ///
    /// A goal in the air stands for the first place below it where the body could be held. If it cannot get
    /// there, it goes as near as it can. Then it stops.
    #[must_use = "it sets no intent"]
    pub fn intent(&mut self, stage: &Stage, id: BodyId, col: i32, row: i32) -> Option<Intent> {
        self.ask(stage, &stage.map, id, (col, row), |pilot| pilot.intent())
    }

    /// The same, for a body that believes in another map than the stage's, such as one
    /// [with no holes](crate::controllers::Dig::undug). It is `None` too if that map's size or tile differs.
    #[must_use = "it sets no intent"]
    pub fn intent_on(
        &mut self,
        stage: &Stage,
        map: &PlatformMap,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<Intent> {
        self.ask(stage, with_grid_of(stage, map)?, id, (col, row), |pilot| pilot.intent())
    }

    /// About how many steps the body is from the goal, or `None` if no way there is known. Each jump counts
    /// for a sixth of a second more than it takes. No way is known to a goal on or over a provider's surface.
    ///
    /// A number is a promise: a copy of the body has followed [`intent`](Self::intent) all the way there, unharmed,
    /// on the map as it stands and among the providers' surfaces that are at rest. That costs as much as the
    /// journey does, once; asking again along the way is cheap.
    pub fn steps(&mut self, stage: &Stage, id: BodyId, col: i32, row: i32) -> Option<u32> {
        self.promise(stage, &stage.map, id, (col, row))
    }

    /// The same on another map, as for [`intent_on`](Self::intent_on).
    pub fn steps_on(
        &mut self,
        stage: &Stage,
        map: &PlatformMap,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<u32> {
        self.promise(stage, with_grid_of(stage, map)?, id, (col, row))
    }

    /// The number that [`steps`](Self::steps) would give, read from the chart with no journey tried, and so with
    /// no promise. It is for ranking many goals or states.
    pub fn estimate(&mut self, stage: &Stage, id: BodyId, col: i32, row: i32) -> Option<u32> {
        self.ask(stage, &stage.map, id, (col, row), |pilot| pilot.estimate())?
    }

    /// The same on another map, as for [`intent_on`](Self::intent_on).
    pub fn estimate_on(
        &mut self,
        stage: &Stage,
        map: &PlatformMap,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<u32> {
        self.ask(stage, with_grid_of(stage, map)?, id, (col, row), |pilot| pilot.estimate())?
    }

    /// Charts the map for a profile now, as while a level loads, so that the first answer in play is quick. On a
    /// large map, that is the part about a cell.
    ///
    /// # Errors
    ///
    /// If a body could not have that profile on this stage.
    pub fn prepare(&mut self, stage: &Stage, profile: &Profile, col: i32, row: i32) -> Result<()> {
        profile.check()?;
        profile.check_fits(stage.map.tile())?;
        let tuning = Tuning::new(profile.clone(), stage.rate);
        self.cache_for(&mut Sim::with_tuning(stage, &tuning), digest_of(profile), (col, row));
        Ok(())
    }

    /// The goal on the map, and the places of an up-to-date chart about it and of its field.
    #[inline]
    fn cache_for(
        &mut self,
        sim: &mut Sim<'_>,
        profile: u64,
        (col, row): GridCell,
    ) -> (GridCell, (usize, usize)) {
        let goal = (col.clamp(0, sim.map.cols() - 1), row.clamp(-1, sim.map.rows() - 1));
        let key = Key::new(sim, profile, goal);
        (goal, self.find(sim, &key, goal).unwrap_or_else(|| self.make(sim, key, goal)))
    }

    #[inline]
    fn ask<T>(
        &mut self,
        stage: &Stage,
        map: &PlatformMap,
        id: BodyId,
        goal: GridCell,
        question: impl FnOnce(&mut Pilot<'_>) -> T,
    ) -> Option<T> {
        self.ask_shelf(stage, map, id, goal, |pilot, _| question(pilot)).map(|(answer, _)| answer)
    }

    /// The same, with what is known of earlier rehearsals. It also gives the place of the chart.
    #[inline]
    fn ask_shelf<T>(
        &mut self,
        stage: &Stage,
        map: &PlatformMap,
        id: BodyId,
        goal: GridCell,
        question: impl FnOnce(&mut Pilot<'_>, &Outcomes) -> T,
    ) -> Option<(T, usize)> {
        let body = stage.bodies.get(id)?;
        let mut sim = Sim::new(stage, body).on(map);
        let (goal, (shelf, field)) =
            self.cache_for(&mut sim, stage.profiles.digest(body.profile), goal);
        let CachedChart { chart, fields, outcomes } = &self.shelves[shelf];
        let pilot = &mut Pilot { body, copy: None, sim, chart, field: &fields[field].1, goal };
        Some((question(pilot, outcomes), shelf))
    }

    /// The chart's estimate, if a rehearsal bears it out.
    fn promise(
        &mut self,
        stage: &Stage,
        map: &PlatformMap,
        id: BodyId,
        goal: GridCell,
    ) -> Option<u32> {
        let (answer, shelf) = self.ask_shelf(stage, map, id, goal, |pilot, known| {
            let estimate = pilot.estimate()?;
            Some((estimate, Rehearsal::run(pilot, estimate, known)))
        })?;
        let (estimate, Rehearsal { arrives, learnt }) = answer?;
        if !learnt.is_empty() {
            Arc::make_mut(&mut Arc::make_mut(&mut self.shelves)[shelf].outcomes).add(learnt);
        }
        arrives.then_some(estimate)
    }

    /// The places of a chart that is up to date, and of its field for a goal.
    #[inline]
    fn find(&self, sim: &Sim<'_>, key: &Key, goal: GridCell) -> Option<(usize, usize)> {
        let place = self.shelves.iter().rposition(|shelf| shelf.chart.key == *key)?;
        let shelf =
            Some(&self.shelves[place]).filter(|shelf| shelf.chart.was_built_for(sim.map))?;
        Some((place, shelf.fields.iter().rposition(|&(own, _)| own == goal)?))
    }

    #[cold]
    fn make(&mut self, sim: &mut Sim<'_>, key: Key, goal: GridCell) -> (usize, usize) {
        let shelves = Arc::make_mut(&mut self.shelves);
        let old =
            shelves.iter().position(|shelf| shelf.chart.key == key).map(|at| shelves.remove(at));
        let mut shelf = match old {
            Some(shelf) if shelf.chart.was_built_for(sim.map) => shelf,
            old => {
                let chart = Chart::new(sim, key, old.as_ref().map(|shelf| &*shelf.chart));
                CachedChart { chart: Arc::new(chart), fields: Vec::new(), outcomes: Arc::default() }
            }
        };
        let field = Arc::new(FlowField::new(sim, &shelf.chart, goal));
        let field = add(&mut shelf.fields, (goal, field), FIELDS);
        (add(shelves, shelf, CHARTS), field)
    }
}

/// The map, if its grid is the stage's. Profiles have been checked against that grid, and surfaces sorted by it.
fn with_grid_of<'a>(stage: &Stage, map: &'a PlatformMap) -> Option<&'a PlatformMap> {
    let grid = |map: &PlatformMap| (map.cols(), map.rows(), map.tile());
    (grid(map) == grid(&stage.map)).then_some(map)
}

/// Adds an item at the end of a list of at most so many, and gives its place.
fn add<T>(list: &mut Vec<T>, item: T, most: usize) -> usize {
    if list.len() == most {
        list.remove(0);
    }
    list.push(item);
    list.len() - 1
}

/// All navigators give the same answers, and so are equal.
impl PartialEq for Navigator {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Navigator {}

impl fmt::Debug for Navigator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Navigator").finish_non_exhaustive()
    }
}

impl Serialize for Navigator {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit()
    }
}

impl<'de> Deserialize<'de> for Navigator {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Serde gives a field that is missing only to a reader of options.
        match deserializer.is_human_readable() {
            true => Option::<()>::deserialize(deserializer).map(|_| Self::default()),
            false => <()>::deserialize(deserializer).map(|()| Self::default()),
        }
    }
}
