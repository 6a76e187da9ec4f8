//! A body's state: one flat record that is copied to save it.

mod abilities;
mod air;
mod cadence;
mod check;
mod declare;
mod def;
mod encode;
mod flags;
mod footing;
mod hints;
mod knock;
mod label;
mod mode;
mod motion;
mod moves;
mod record;
mod ropes;

pub(crate) use abilities::Can;
pub(crate) use air::{Air, Arc, Edge, Ignored};
pub(crate) use cadence::{Cadence, GearPhase};
pub(crate) use check::{check_position, is_within};
pub use def::BodyDef;
pub(crate) use encode::encode_all;
pub(crate) use flags::{Flags, Senses};
pub(crate) use footing::Footing;
pub use footing::SupportKind;
pub(crate) use hints::{Activity, Near};
pub use knock::Knock;
pub(crate) use label::{Label, Naming};
pub use mode::Mode;
pub(crate) use mode::ModeState;
pub use motion::MotionState;
pub use moves::MoveOrder;
pub(crate) use moves::{
    Attached, Custom, Dash, ExitedLadder, Hook, Knocked, Ledge, Moves, Swing, Wall,
};
pub(crate) use record::{KeptByStage, Record, StoredBody};
pub(crate) use ropes::{Bend, Bends, Ropes};

use crate::id::BodyId;
use crate::input::Intent;
use crate::limits;
use crate::number::{Facing, Position, Speed, UNIT, Vector, mul_div};
use crate::profile::{NamedBox, Profile, Shape, Steering, Tuning};

impl Record {
    /// A body at rest in the air.
    pub fn new(id: BodyId, profile: u32, at: Position, facing: Facing) -> Self {
        let mode = ModeState::Air(Air::falling(at.feet));
        Self { id, profile, at, previous: at, apex: at.feet, facing, mode, ..Self::blank() }
    }

    #[inline]
    pub fn is(&self, any: Flags) -> bool {
        self.flags.intersects(any)
    }

    /// Whether it meets nothing.
    #[inline]
    pub fn is_ghost(&self) -> bool {
        self.mode.is_ghost()
    }

    /// Whether nothing meets it, even if it is a platform body.
    #[inline]
    pub fn is_passable(&self) -> bool {
        self.is_ghost() && (!self.is_attached() || self.attached_to_body().is_some())
    }

    /// Whether touches and casts take notice of it.
    #[inline]
    pub fn is_tangible(&self) -> bool {
        !self.is(Flags::ABSENT)
            && !matches!(self.mode, ModeState::Knocked(Knocked { ghost: true, .. }))
    }

    /// The body that it is attached to.
    #[inline]
    pub fn attached_to_body(&self) -> Option<BodyId> {
        if let ModeState::Attached(own) = self.mode { own.body() } else { None }
    }

    #[inline]
    pub fn is_attached(&self) -> bool {
        matches!(self.mode, ModeState::Attached(_))
    }

    /// Its hitboxes and hurtboxes that are on.
    #[inline]
    pub fn live_boxes<'a>(
        &self,
        tuning: &'a Tuning,
    ) -> impl Iterator<Item = &'a NamedBox> + use<'a> {
        let switched = self.switched_boxes;
        let is_on =
            move |(number, own): &(usize, &NamedBox)| own.shape.on != (switched >> number & 1 == 1);
        tuning.boxes.iter().enumerate().filter(is_on).map(|(_, own)| own)
    }

    /// An acceleration of the profile's, under the body's gravity scale.
    #[inline(always)]
    pub fn weight(&self, gravity: Speed) -> Speed {
        match i64::from(self.gravity_scale) {
            UNIT => gravity,
            factor => mul_div(gravity, factor, UNIT).min(Speed::from(limits::ACCELERATION) * UNIT),
        }
    }

    #[inline(always)]
    pub fn has_drift(&self) -> bool {
        self.drift[0].to_bits() | self.drift[1].to_bits() != 0
    }

    /// Says whether that was a change.
    #[inline(always)]
    pub fn set_intent(&mut self, intent: Intent) -> bool {
        let changes = self.pad.intent.to_bits() != intent.to_bits();
        if changes {
            (self.pad.intent, self.activity) = (intent, Activity::Busy);
        }
        changes
    }

    /// For when its clearance may be another's, or that of another time.
    #[inline]
    pub fn forget_clearance(&mut self) {
        self.near = Near::all();
    }

    /// Forgets what its last step found, since it or its surroundings may have changed.
    #[inline]
    pub fn wake(&mut self) {
        (self.near, self.activity) = (Near::all(), Activity::Busy);
    }

    pub fn is_invulnerable(&self, profile: &Profile) -> bool {
        let dashes_so = || profile.dash.as_ref().is_some_and(|dash| dash.invulnerable);
        self.moves.invulnerable > 0 || (matches!(self.mode, ModeState::Dash(_)) && dashes_so())
    }

    #[inline]
    pub fn shape<'a>(&self, tuning: &'a Tuning) -> &'a Shape {
        tuning.shape(self.is(Flags::CROUCHED))
    }

    /// How the stick steers it in the air.
    #[inline]
    pub fn steering<'a>(&self, arc: Arc, tuning: &'a Tuning) -> &'a Steering {
        match self.moves.air_jumps {
            _ if !arc.is_jump() => &tuning.fall_steering,
            0 => &tuning.jump_steering,
            _ => &tuning.air_jump_steering,
        }
    }

    /// The signs of the way that it looks.
    pub fn heading(&self) -> [i8; 2] {
        match self.moves.heading {
            [0, 0] => [self.facing as i8, 0],
            heading => heading,
        }
    }

    #[inline]
    pub fn velocity(&self) -> Vector {
        Vector::new(self.vx, self.vy)
    }

    #[inline]
    pub fn set_velocity(&mut self, velocity: Vector) {
        (self.vx, self.vy) = (velocity.x, velocity.y);
    }

    /// Gives back the jumps, dashes, cling and stamina that it has used.
    #[inline]
    pub fn refill(&mut self) {
        (self.moves.air_jumps, self.moves.wall_jumps, self.moves.dashes) = (0, 0, 0);
        self.flags.remove(Flags::CLUNG);
        self.stamina_used = 0;
    }

    #[inline]
    pub fn stop_x(&mut self) {
        (self.vx, self.remainder_x, self.cadence.part_x) = (0, 0, 0);
    }

    #[inline]
    pub fn stop_y(&mut self) {
        (self.vy, self.remainder_y, self.cadence.part_y) = (0, 0, 0);
    }

    /// Notes a jump in position that a renderer must not smooth over.
    pub fn snap(&mut self) {
        self.flags.insert(Flags::SNAPPED);
        self.snaps = self.snaps.wrapping_add(1);
    }

    /// The same for a call, whose snap still shows after the step that follows it.
    pub fn snap_by_call(&mut self) {
        self.snap();
        self.flags.insert(Flags::TELEPORTED);
    }
}
