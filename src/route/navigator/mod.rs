//! The next step toward a cell, for enemies.
//!
//! A [`Chart`] has the places where a profile's body can be held, and where each of a few
//! [tactic]s leads from each. A [`FlowField`] has the best tactic from every place to one goal. Both
//! are cached, and each is a function of its key. The [`Pilot`] then tries that tactic from
//! the body's real state before it trusts it. A way is promised only once a [rehearsal] has followed the pilot to its end.

mod atlas;
mod attempt;
mod chart;
mod flow_field;
mod grid;
mod pilot;
mod rehearsal;
mod tactic;
mod waypoint;

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::GridCell;
use crate::body::Record;
use crate::digest::digest_of;
use crate::error::Result;
use crate::id::BodyId;
use crate::input::Intent;
use crate::map::PlatformMap;
use crate::profile::{Profile, Tuning};
use crate::world::{AsStage, Source};
use atlas::{Atlas, Errand, on_map};
use rehearsal::Rehearsal;

/// Says what a body should hold in this step to get to a cell. Any number of bodies can share one.
///
/// An answer is a function of the world and the goal alone. A navigator holds only a cache, which follows the
/// map and the surfaces by itself; it is stored and checksummed as nothing, and cloning it copies one pointer. So it
/// is safe as a field of a [`Controller`](crate::Controller), which a scene can leave out.
///
/// It plans among the providers' surfaces that are at rest, as they stand. It leaves out a built-in mover that is
/// going to move, blink or crumble, and platform bodies.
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
    atlas: Atlas,
}

impl Navigator {
    /// The intent to give a body for the coming step, or `None` if there is no such body.
    ///
    /// A goal in the air stands for the first place below it where the body could be held. If it cannot get
    /// there, it goes as near as it can. Then it stops.
    #[must_use = "it sets no intent"]
    pub fn intent(
        &mut self,
        world: &impl AsStage,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<Intent> {
        self.intent_in(world.as_source(), None, id, (col, row))
    }

    /// The same, for a body that believes in another map than the stage's, such as one
    /// [with no holes](crate::controllers::Dig::undug). It is `None` too if that map's size or tile differs.
    #[must_use = "it sets no intent"]
    pub fn intent_on(
        &mut self,
        world: &impl AsStage,
        map: &PlatformMap,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<Intent> {
        self.intent_in(world.as_source(), Some(map), id, (col, row))
    }

    /// About how many steps the body is from the goal, or `None` if no way there is known. Each jump counts
    /// for a sixth of a second more than it takes. No way is known to a goal on or over a surface that moves.
    ///
    /// A number is a promise: a copy of the body has followed [`intent`](Self::intent) all the way there, unharmed,
    /// on the map as it stands and among the providers' surfaces that are at rest. That costs as much as the
    /// journey does, once; asking again along the way is cheap.
    pub fn steps(&mut self, world: &impl AsStage, id: BodyId, col: i32, row: i32) -> Option<u32> {
        self.promise(world.as_source(), None, id, (col, row))
    }

    /// The same on another map, as for [`intent_on`](Self::intent_on).
    pub fn steps_on(
        &mut self,
        world: &impl AsStage,
        map: &PlatformMap,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<u32> {
        self.promise(world.as_source(), Some(map), id, (col, row))
    }

    /// The number that [`steps`](Self::steps) would give, read from the chart with no journey tried, and so with
    /// no promise. It is for ranking many goals or states.
    pub fn estimate(
        &mut self,
        world: &impl AsStage,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<u32> {
        self.estimate_in(world.as_source(), None, id, (col, row))
    }

    /// The same on another map, as for [`intent_on`](Self::intent_on).
    pub fn estimate_on(
        &mut self,
        world: &impl AsStage,
        map: &PlatformMap,
        id: BodyId,
        col: i32,
        row: i32,
    ) -> Option<u32> {
        self.estimate_in(world.as_source(), Some(map), id, (col, row))
    }

    /// Charts the map for a profile now, as while a level loads, so that the first answer in play is quick. On a
    /// large map, that is the part about a cell.
    ///
    /// # Errors
    ///
    /// If a body could not have that profile on this stage.
    pub fn prepare(
        &mut self,
        world: &impl AsStage,
        profile: &Profile,
        col: i32,
        row: i32,
    ) -> Result<()> {
        let source = world.as_source();
        let (map, rate) = (&source.stage.map, source.stage.rate);
        profile.check()?;
        profile.check_fits(map.tile())?;
        let (tuning, goal) = (&Tuning::new(profile.clone(), rate), on_map(map, (col, row)));
        self.atlas.prepare(&Errand { source, map, tuning, profile: digest_of(profile), goal });
        Ok(())
    }

    fn intent_in(
        &mut self,
        source: Source<'_>,
        map: Option<&PlatformMap>,
        id: BodyId,
        goal: GridCell,
    ) -> Option<Intent> {
        let (errand, body) = errand(source, map, id, goal)?;
        Some(self.atlas.intent(&errand, body))
    }

    fn estimate_in(
        &mut self,
        source: Source<'_>,
        map: Option<&PlatformMap>,
        id: BodyId,
        goal: GridCell,
    ) -> Option<u32> {
        let (errand, body) = errand(source, map, id, goal)?;
        self.atlas.pilot(&errand, body, None).estimate()
    }

    /// The chart's estimate, if a rehearsal bears it out.
    fn promise(
        &mut self,
        source: Source<'_>,
        map: Option<&PlatformMap>,
        id: BodyId,
        goal: GridCell,
    ) -> Option<u32> {
        let (errand, body) = errand(source, map, id, goal)?;
        let mut pilot = self.atlas.pilot(&errand, body, None);
        let (estimate, key) = (pilot.estimate()?, pilot.chart.key);
        let known = self.atlas.outcomes(&key)?.clone();
        let Rehearsal { arrives, learnt } =
            Rehearsal::run(&mut self.atlas, &errand, body, estimate, &known);
        // While they are shared, adding to them would copy them.
        drop(known);
        if !learnt.is_empty()
            && let Some(outcomes) = self.atlas.outcomes_mut(&key)
        {
            outcomes.add(learnt);
        }
        arrives.then_some(estimate)
    }
}

/// A body's errand on the stage's map, or on another with its grid. Profiles have been checked against that grid.
#[inline]
fn errand<'a>(
    source: Source<'a>,
    map: Option<&'a PlatformMap>,
    id: BodyId,
    goal: GridCell,
) -> Option<(Errand<'a>, &'a Record)> {
    let (stage, grid) = (source.stage, |map: &PlatformMap| (map.cols(), map.rows(), map.tile()));
    let map = map.map_or(Some(&stage.map), |own| (grid(own) == grid(&stage.map)).then_some(own))?;
    let body = stage.bodies.get(id)?;
    let (tuning, profile) = (stage.profiles.get(body.profile), stage.profiles.digest(body.profile));
    Some((Errand { source, map, tuning, profile, goal: on_map(map, goal) }, body))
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
