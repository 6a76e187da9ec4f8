//! The rules of motion, judged from outside. Nothing here shares code with movement or collision: it reads
//! a world as a game does, and has its own geometry.

mod edges;
mod floors;
mod overlap;
mod scenery;
mod solids;
mod steady;
#[cfg(test)]
mod tests;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use scenery::Scenery;

use crate::body::Mode;
use crate::event::{Event, EventKind};
use crate::id::{BodyId, SurfaceId, Terrain};
use crate::input::Intent;
use crate::list::List;
use crate::number::{Facing, Fx, Point, Rect};
use crate::stage::{Body, Stage};
use crate::surface::Surface;
use crate::world::WalkerWorld;

/// Steps a world, and holds every body to the [rules of motion](MotionRule) after each step. Use it to try
/// your own levels and profiles.
///
/// Make any calls between its steps. It judges only what it can be sure of: where a controller may have moved a
/// body or changed the map in mid-step, that is just [`NotInSolid`](MotionRule::NotInSolid).
///
/// ```
/// use platform_walker::testing::{Draw, MotionCheck};
/// use platform_walker::{BodyDef, PlatformMap, WalkerWorld, presets};
///
/// let map = PlatformMap::from_rows(&["..H.....", "..H../##", "..H./###", "########"], 8)?;
/// let mut world = WalkerWorld::new(map);
/// let hero = world.add(BodyDef::at_feet(8, 24).profile(presets::lab_player()))?;
/// let (mut check, mut draw) = (MotionCheck::new(), Draw::from_seed(1));
/// for _ in 0..10 {
///     world.set_intent(hero, draw.intent())?;
///     for _ in 0..100 {
///         check.step(&mut world).unwrap();
///     }
/// }
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct MotionCheck {
    /// In the order of their ids.
    watches: Vec<BodyHistory>,
    /// As the last step left them.
    world: Option<Summary>,
}

/// A rule that a [`MotionCheck`] holds bodies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MotionRule {
    /// A body is in no solid, unless it is reported as embedded.
    NotInSolid,
    /// A shallow overlap from an add, a teleport or a change of size is resolved, with no `embedded`.
    ShallowOverlap,
    /// An embedded body never goes deeper, and never stands on or bumps a joint between two solids.
    Embedded,
    /// A body that has left a floor is below it before a lift, a belt or a drift brings that floor back.
    LeavesFloor,
    /// Coyote time follows every way of leaving an edge, and gives the jump that the edge would have.
    Coyote,
    /// A floor carries, is landed on and bounces in every mode that rests on it or meets it.
    FloorInEveryMode,
    /// Solid bodies never overlap or change order.
    SolidsKeepApart,
    /// A push crushes only against something that cannot move.
    CrushNeedsObstacle,
    /// Steady input in a still world makes no cycle of under 10 steps that the profile did not ask for.
    Settles,
    /// A standing body with room beside it moves when told to.
    MovesWhenTold,
}

/// A body that broke a rule of motion.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MotionFault {
    /// The rule.
    pub rule: MotionRule,
    /// The step that broke it.
    pub step: u64,
    /// The body.
    pub body: BodyId,
    /// What was seen, for people.
    pub detail: String,
}

impl fmt::Display for MotionFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "step {} breaks the rule {:?}: {}", self.step, self.rule, self.detail)
    }
}

impl core::error::Error for MotionFault {}

/// What a rule says of a body: nothing, or what is wrong.
type Verdict = Result<(), &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn passes_through(body: Body<'_>) -> bool {
    body.ghost() || body.mode() == Mode::Attached
}

/// Enough of a world to tell whether a call has changed its scenery.
#[derive(Clone, Debug, PartialEq)]
struct Summary {
    step: u64,
    map: [u64; 3],
    surfaces: Vec<(SurfaceId, Rect, bool, Fx)>,
}

impl Summary {
    fn of(stage: &Stage) -> Self {
        let surfaces =
            stage.surfaces().map(|own| (own.id(), own.rect(), own.active(), own.belt())).collect();
        Self { step: stage.steps(), map: stage.map().fingerprint(), surfaces }
    }
}

/// A body at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Observation {
    rect: Rect,
    speed: Point,
    facing: Facing,
    mode: Mode,
    support: Option<Terrain>,
    embedded: bool,
    snaps: u32,
    /// Whether it is enabled and no ghost, and whether it is free to move.
    is_there: bool,
    is_moving: bool,
    orders: Commands,
}

/// What it has been told.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Commands {
    intent: Intent,
    drift: Point,
    speed_scale: Fx,
    gravity_scale: Fx,
    stunned: bool,
    /// The address of its profile.
    profile: usize,
}

impl Observation {
    fn of(body: Body<'_>, stage: &Stage) -> Self {
        Self {
            rect: body.rect(),
            speed: Point::new(body.vx(), body.vy()),
            facing: body.facing(),
            mode: body.mode(),
            support: body.support().map(|support| support.on),
            embedded: body.embedded(),
            snaps: body.snaps(),
            is_there: body.enabled() && !passes_through(body),
            is_moving: body.enabled() && !body.frozen() && !stage.all_frozen(),
            orders: Commands {
                intent: body.intent(),
                drift: body.drift(),
                speed_scale: body.speed_scale(),
                gravity_scale: body.gravity_scale(),
                stunned: body.stun() > 0,
                profile: core::ptr::from_ref(body.profile()).addr(),
            },
        }
    }

    fn x(&self) -> Fx {
        self.rect.centre().x
    }
}

/// What is known of a body from earlier steps.
#[derive(Clone, Debug)]
struct BodyHistory {
    id: BodyId,
    seen: Observation,
    /// Whether a call has moved it or changed its state since the last step, and whether it has new orders.
    was_handled: bool,
    has_new_orders: bool,
    had_way_out: bool,
    departure: Option<edges::Departure>,
    steady: steady::Steady,
}

/// One body's step.
struct Case<'a> {
    stage: &'a Stage,
    body: Body<'a>,
    scenery: Scenery<'a>,
    before: Observation,
    after: Observation,
    events: &'a [Event],
    /// No surface but its own has moved, come or gone in the step, and the map is as it was.
    is_still: bool,
}

impl Case<'_> {
    fn events(&self) -> impl Iterator<Item = EventKind> + Clone {
        self.events
            .iter()
            .filter(|event| event.body == Some(self.body.id()))
            .map(|event| event.kind)
    }

    fn raised(&self, name: &str) -> bool {
        self.events().any(|kind| kind.name() == name)
    }

    /// The other surfaces that it can meet.
    fn surfaces(&self) -> impl Iterator<Item = &Surface> {
        self.stage.surfaces().filter(|surface| self.scenery.meets(surface))
    }

    /// A step's distance at a speed.
    fn per_step(&self, speed: Fx) -> Fx {
        speed / self.stage.hz()
    }
}

impl MotionCheck {
    /// A check that has seen nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs one step, and [drains](WalkerWorld::drain) the world's events.
    ///
    /// # Errors
    ///
    /// If a body breaks a rule in it. The step has still run.
    pub fn step(&mut self, world: &mut WalkerWorld) -> Result<List<Event>, MotionFault> {
        self.step_by(world, WalkerWorld::step)
    }

    fn step_by(
        &mut self,
        world: &mut WalkerWorld,
        step: impl FnOnce(&mut WalkerWorld),
    ) -> Result<List<Event>, MotionFault> {
        let before = Summary::of(world);
        if self.world.as_ref().is_some_and(|last| last.step != before.step) {
            self.watches.clear();
        }
        let was_edited = self.world.as_ref().is_some_and(|last| *last != before);
        self.look_before(world);
        step(world);
        let (events, after) = (world.drain(), Summary::of(world));
        let verdict = self.judge(world, &events, [&before, &after], was_edited);
        self.watches.retain_mut(|watch| {
            world.body(watch.id).map(|body| watch.seen = Observation::of(body, world)).is_some()
        });
        self.world = Some(after);
        verdict.map(|()| events)
    }

    /// Notes what calls have done since the last step.
    fn look_before(&mut self, stage: &Stage) {
        self.watches.retain(|watch| stage.has(watch.id));
        for (index, body) in stage.bodies().enumerate() {
            let seen = Observation::of(body, stage);
            let is_new = self.watches.get(index).is_none_or(|watch| watch.id != body.id());
            if is_new {
                self.watches.insert(index, BodyHistory::new(body.id(), seen));
            }
            let watch = &mut self.watches[index];
            let last = core::mem::replace(&mut watch.seen, seen);
            let size = |seen: Observation| (seen.rect.width(), seen.rect.height());
            let was_placed =
                is_new || last.snaps != seen.snaps && body.previous() == body.position();
            let was_resized = size(last) != size(seen);
            watch.was_handled = is_new
                || Observation { orders: seen.orders, ..last } != seen
                || last.orders.profile != seen.orders.profile;
            watch.has_new_orders = last.orders != seen.orders;
            // Only another body's motion state makes it embedded between steps, and that is copied as it is.
            watch.had_way_out = (was_placed || was_resized)
                && (is_new || last.embedded || !seen.embedded)
                && !stage.edits.are_any()
                && overlap::has_way_out(stage, body);
        }
    }

    fn judge(
        &mut self,
        world: &WalkerWorld,
        events: &[Event],
        [before, after]: [&Summary; 2],
        was_edited: bool,
    ) -> Result<(), MotionFault> {
        let fault = |rule, body: Body<'_>, what: &str| MotionFault {
            rule,
            step: world.steps(),
            body: body.id(),
            detail: alloc::format!("{body:?} {what}"),
        };
        // A controller that senses can change anything after bodies have been sensed.
        let has_hooks = world.controllers().next().is_some();
        for watch in &mut self.watches {
            let Some(body) = world.body(watch.id) else { continue };
            let is_other = |own: &&(SurfaceId, Rect, bool, Fx)| own.0.body() != Some(watch.id);
            let case = Case {
                stage: world,
                body,
                scenery: Scenery::of(world, body),
                before: watch.seen,
                after: Observation::of(body, world),
                events,
                is_still: before.map == after.map
                    && before
                        .surfaces
                        .iter()
                        .filter(is_other)
                        .eq(after.surfaces.iter().filter(is_other))
                    && world.surfaces().all(|own| {
                        own.motion() == Point::default() || own.id().body() == Some(watch.id)
                    }),
            };
            if before.map == after.map && !(has_hooks && case.after.snaps != case.before.snaps) {
                overlap::clear(&case).map_err(|what| fault(MotionRule::NotInSolid, body, what))?;
            }
            if !has_hooks {
                watch.judge(&case, was_edited).map_err(|(rule, what)| fault(rule, body, what))?;
            }
        }
        let broken =
            if has_hooks { None } else { solids::broken_rule(world, &self.watches, events) };
        broken.map_or(Ok(()), |(rule, body, what)| Err(fault(rule, body, what)))
    }
}

impl BodyHistory {
    fn new(id: BodyId, seen: Observation) -> Self {
        Self {
            id,
            seen,
            was_handled: true,
            has_new_orders: true,
            had_way_out: false,
            departure: None,
            steady: steady::Steady::default(),
        }
    }

    fn judge(
        &mut self,
        case: &Case<'_>,
        was_edited: bool,
    ) -> Result<(), (MotionRule, &'static str)> {
        let is_free = |seen: Observation| seen.is_there && seen.is_moving;
        let may_push = |other: Body<'_>| other.id() != self.id && other.intent().x() != 0;
        let may_be_pushed = case.scenery.profile.pushable && case.stage.bodies().any(may_push);
        let is_left_alone =
            is_free(case.before) && !(self.was_handled || was_edited || may_be_pushed);
        if !is_left_alone {
            self.departure = None;
        }
        if !is_left_alone || self.has_new_orders || !case.is_still {
            self.steady = steady::Steady::default();
        }
        if !is_free(case.before) || !is_free(case.after) {
            return Ok(());
        }
        let verdicts = [
            (MotionRule::ShallowOverlap, overlap::shallow(case, self.had_way_out)),
            (MotionRule::Embedded, overlap::embedded(case, is_left_alone)),
            (
                MotionRule::LeavesFloor,
                edges::leaves_floor(case, &mut self.departure, is_left_alone),
            ),
            (MotionRule::Coyote, edges::coyote(case, &mut self.departure)),
            (MotionRule::FloorInEveryMode, floors::check_floors(case, is_left_alone)),
            (MotionRule::Settles, self.steady.settles(case)),
            (MotionRule::MovesWhenTold, self.steady.moves_when_told(case)),
        ];
        verdicts.into_iter().try_for_each(|(rule, verdict)| verdict.map_err(|what| (rule, what)))
    }
}
