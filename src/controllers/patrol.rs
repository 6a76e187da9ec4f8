//! Bodies that walk to and fro.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::common::{check_tag, each_active};
use crate::body::{Flags, Mode};
use crate::collision::{Clearance, Nearby};
use crate::error::Result;
use crate::input::{Button, Intent};
use crate::movement::Environment;
use crate::number::{Facing, Fx};
use crate::stage::{Body, Pawn};
use crate::surface::Surface;
use crate::world::{Context, Controller};

/// A skid is followed for so many seconds at the most.
const LONGEST_SKID: u32 = 10;

/// Walks each body with a tag the way that it faces, and turns it at walls and, if asked, at edges. Its kind is
/// `patrol`.
///
/// A body's facing is all of its state, so [`set_facing`](crate::WalkerWorld::set_facing) turns one. Only the x
/// of its intent is set: another controller can make it jump. One that loses the tag keeps its last intent. One
/// that skids turns early enough to stop before an edge.
///
/// ```
/// use platform_walker::controllers::Patrol;
/// use platform_walker::{BodyDef, Facing, PlatformMap, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::from_rows(&["", "", "#####...", "."], 8)?);
/// let sentry = world.add(BodyDef::at_feet(20, 16).tag("sentry"))?;
/// world.add_controller("rounds", Patrol::new("sentry").edges())?;
/// (0..20).for_each(|_| world.step());
/// assert_eq!(world.body(sentry).unwrap().facing(), Facing::Left);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Patrol {
    tag: SmolStr,
    edges: bool,
}

impl Default for Patrol {
    /// Walks the bodies tagged `patrol`, which turn at walls only.
    fn default() -> Self {
        Self::new("patrol")
    }
}

impl Patrol {
    /// Walks the bodies with a tag, which turn at walls only.
    pub fn new(tag: &str) -> Self {
        Self { tag: tag.into(), edges: false }
    }

    /// The same, turning where a floor ends too.
    #[must_use]
    pub fn edges(self) -> Self {
        Self { edges: true, ..self }
    }
}

impl Controller for Patrol {
    const KIND: &'static str = "patrol";

    fn think(&mut self, world: &mut Context<'_>) {
        each_active(world, &self.tag, |world, id| {
            let Some(body) = world.body(id) else { return };
            let turns = body.sensors().wall_ahead || (self.edges && turns_at_edge(body));
            let way = if turns { -body.facing() } else { body.facing() };
            let _ = world.set_intent(id, body.intent().with_x(way.sign()));
        });
    }

    fn check(&self) -> Result<()> {
        check_tag("tag", &self.tag, "the bodies that patrol")
    }
}

/// Whether a body has come to the end of its floor, or as near to it as it can stop from.
fn turns_at_edge(body: Body<'_>) -> bool {
    let (way, profile) = (body.facing(), body.profile());
    let is_quick = body.vx().abs() * 2 > profile.width * body.stage().hz();
    let can_overrun = is_quick || !profile.stops_instantly() || profile.walk.turn.is_some();
    if !can_overrun || body.mode() != Mode::Ground {
        return body.sensors().edge_ahead;
    }
    // One that has turned already, and still slides the old way, must go on braking.
    body.vx() * way.sign() >= 0 && (body.sensors().edge_ahead || overruns(body, way))
}

/// Whether a copy that goes on for one more step, and then turns, drops off its floor before it heads back.
fn overruns(body: Body<'_>, way: Facing) -> bool {
    let stage = body.stage();
    let Some(record) = stage.bodies.get(body.id()) else { return false };
    let (mut pawn, tuning) = (Pawn::of(stage, record), stage.profiles.get(record.profile));
    let (nearby, mut clearance, mut events) = (Nearby::default(), Clearance::NONE, Vec::new());
    let (runs, mut has_gone) = (body.intent().held(Button::Run), 0);
    pawn.record.flags.insert(Flags::DIRTY);
    for step in 0..LONGEST_SKID * stage.hz() {
        // A lift has moved in this step, and has yet to carry it. After that the lift stands still, and a drift stands
        // for its belt.
        let floor = pawn.record.mode.surface().and_then(|id| stage.surface(id));
        let lift = floor.filter(|own| step == 0 && own.id.body().is_none());
        let belt = floor.filter(|_| lift.is_none()).map_or(Fx::ZERO, Surface::belt);
        pawn.record.drift[0] = record.drift[0] + belt;
        pawn.record.wake();
        let env = Environment {
            surfaces_move: lift.is_some(),
            ..pawn.env(stage, &stage.surfaces, &nearby)
        };
        let stick = Intent::toward(if step == 0 { way } else { -way });
        pawn.advance::<false>(
            stick.with_button(Button::Run, runs),
            tuning,
            &env,
            &mut events,
            &mut clearance,
        );

        let now = &pawn.record;
        let stride = way.times(now.at.x - now.previous.x - lift.map_or(0, |own| own.dx));
        has_gone += stride;
        if now.mode.mode() != Mode::Ground {
            // A ramp or a spring that throws it up is no edge, and one behind it is no reason to turn.
            return now.vy >= 0 && has_gone > 0;
        }
        if stride < 0 && way.times(now.vx) < 0 {
            break;
        }
    }
    false
}
