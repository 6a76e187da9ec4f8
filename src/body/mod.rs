//! A body's state: one flat record that is copied to save it.

mod abilities;
mod def;
mod encode;
mod hints;
mod knock;
mod mode;
mod moves;
mod ropes;

pub(crate) use abilities::Can;
pub use def::BodyDef;
pub(crate) use encode::encode_all;
pub(crate) use hints::{Activity, Near};
pub use knock::Knock;
pub(crate) use mode::{Air, Arc, Edge, Footing, Ignored, Knocked, ModeState};
pub use mode::{Mode, SupportKind};
pub(crate) use moves::{Dash, Hook, Ledge, LeftLadder, Moves, Swing, Wall};
pub(crate) use ropes::{Bend, Bends, Ropes};

use crate::id::BodyId;
use crate::input::{Buttons, Intent, Pad};
use crate::number::{Facing, Fx, Raw, Speed, Spot, UNIT, Vector};
use crate::profile::{Profile, Shape, Steering, Tuning};

/// The fields are laid out as the checksum takes them, so that it reads them in long runs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub(crate) struct Record {
    pub id: BodyId,
    pub mode_steps: u32,
    pub at: Spot,
    /// Where the last step started, moved along by any wrap since.
    pub previous: Spot,
    pub vx: Speed,
    pub vy: Speed,
    /// Distance that is less than a raw unit, on its way to being one.
    pub remainder_x: i32,
    pub remainder_y: i32,
    /// The smallest y of the feet since anything last held the body.
    pub apex: Raw,
    pub pad: Pad,

    pub flags: Flags,
    pub senses: Senses,
    /// Columns from the centre's to the nearest ladder that can be grabbed.
    pub ladder_offset: i8,
    pub facing: Facing,
    /// The buttons of the step before the pad's last.
    pub before_last: Buttons,
    /// Places in the stage's tables. What they point to is state; the numbers are not.
    pub profile: u32,
    pub label: u32,
    pub mode: ModeState,

    /// How many times the body has wrapped or been teleported.
    pub snaps: u32,
    /// The bits of an [`Fx`].
    pub speed_scale: i32,
    pub stun_steps: u32,
    /// Steps for which a jump press still counts, this one included.
    pub jump_buffer: u32,
    /// Units per second, across and down.
    pub drift: [Fx; 2],
    pub moves: Moves,
    pub left_ladder: Option<LeftLadder>,
    /// Its motion would only take it round a short cycle, so it makes none.
    pub stalled: bool,

    /// What its last step found, to save work in the next. Neither is state.
    pub near: Near,
    pub activity: Activity,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Flags: u16 {
        const DISABLED = 1;
        const FROZEN = 1 << 1;
        const FLIPPED = 1 << 2;
        const OUTSIDE = 1 << 3;
        const EMBEDDED = 1 << 4;
        const IN_HAZARD = 1 << 5;
        const WRAPPED = 1 << 6;
        const SNAPPED = 1 << 7;
        /// Added or teleported since bodies last moved.
        const PLACED = 1 << 8;
        /// Placed after this step's providers ran, so their motion is already behind it.
        const PLACED_LATE = 1 << 9;
        /// Something but its own motion has changed the body: what holds it, and what it overlaps,
        /// must be looked at again.
        const DIRTY = 1 << 10;
        /// Moved in a jump by a call, since bodies last moved.
        const TELEPORTED = 1 << 11;
        const CROUCHED = 1 << 12;
        /// The run button was held when it was last on the ground.
        const RUNNING = 1 << 13;
        /// It has had its cling to a wall.
        const CLUNG = 1 << 14;
        /// Removed. The record waits to be swept out of the list.
        const GONE = 1 << 15;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Senses: u8 {
        const WALL_AHEAD = 1;
        const EDGE_AHEAD = 1 << 1;
        const LADDER_UP = 1 << 2;
        const LADDER_DOWN = 1 << 3;
        const BAR_HERE = 1 << 4;
        const HIT_WALL = 1 << 5;
        const HIT_CEILING = 1 << 6;
        const HIT_FLOOR = 1 << 7;
    }
}

impl Flags {
    /// The body takes no part in the world.
    pub const ABSENT: Self = Self::DISABLED.union(Self::GONE);
    /// Nothing moves it in a step.
    pub const HALTED: Self = Self::ABSENT.union(Self::FROZEN);
}

impl Senses {
    /// What the motion reports, as against what is read from the surroundings afterwards.
    pub const HITS: Self = Self::HIT_WALL.union(Self::HIT_CEILING).union(Self::HIT_FLOOR);
}

impl Record {
    /// A body at rest in the air.
    pub fn new(id: BodyId, profile: u32, label: u32, at: Spot, facing: Facing) -> Self {
        Self {
            id,
            profile,
            label,
            at,
            previous: at,
            vx: 0,
            vy: 0,
            remainder_x: 0,
            remainder_y: 0,
            apex: at.feet,
            facing,
            mode: ModeState::Air(Air::falling(at.feet)),
            mode_steps: 0,
            flags: Flags::empty(),
            pad: Pad::default(),
            senses: Senses::empty(),
            ladder_offset: 0,
            before_last: Buttons::default(),
            stun_steps: 0,
            jump_buffer: 0,
            speed_scale: UNIT as i32,
            snaps: 0,
            drift: [Fx::ZERO; 2],
            moves: Moves::default(),
            left_ladder: None,
            stalled: false,
            near: Near::all(),
            activity: Activity::Busy,
        }
    }

    #[inline]
    pub fn is(&self, any: Flags) -> bool {
        self.flags.intersects(any)
    }

    #[inline]
    pub fn is_ghost(&self) -> bool {
        matches!(self.mode, ModeState::Knocked(Knocked { ghost: true, .. }))
    }

    #[inline(always)]
    pub fn is_blown(&self) -> bool {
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

    /// Gives back the jumps, dashes and cling that it has used.
    #[inline]
    pub fn refill(&mut self) {
        (self.moves.air_jumps, self.moves.wall_jumps, self.moves.dashes) = (0, 0, 0);
        self.flags.remove(Flags::CLUNG);
    }

    #[inline]
    pub fn stop_x(&mut self) {
        (self.vx, self.remainder_x) = (0, 0);
    }

    #[inline]
    pub fn stop_y(&mut self) {
        (self.vy, self.remainder_y) = (0, 0);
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
