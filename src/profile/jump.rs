//! The profile's fields for jumps.

use alloc::vec::Vec;

use super::declare::{choices, fields};
use super::{JumpNudge, JumpRelease, JumpTier};
use crate::number::Fx;
use crate::{is_default, is_one};

fields! {
    /// Jumping.
    pub struct JumpProfile {
        /// Whether there is a jump, and whether letting go cuts it.
        kind: JumpKind = JumpKind::Fixed;
        /// Upward speed at take-off, in units/s.
        speed: Fx [SPEED, Y] = 120.into();
        /// Gravity during a jump, in units/s². `None` is `fall.gravity`.
        gravity: Option<Fx> [ACCELERATION, Y] = None;
        /// How horizontal speed behaves during a jump.
        horizontal: AirHorizontal = AirHorizontal::Keep;
        /// The horizontal speed of a `Fixed` jump, and the speed that steering aims for, in units/s.
        air_speed: Fx [SPEED, X] = 60.into();
        /// Steering for `Control`, in units/s². 0 is none.
        air_accel: Fx [ACCELERATION, X] = 600.into();
        /// What a `Variable` jump's upward speed is multiplied by when the button is let go.
        cut: Fx [FRACTION] = Fx::HALF;
        /// May jump while climbing.
        from_ladder: bool = false;
        /// May jump while hanging.
        from_hang: bool = false;
        /// How long after walking off an edge a jump still works, in seconds.
        coyote: Fx [SECONDS] = Fx::ZERO;
        /// How long a press is remembered when it cannot start a jump, in seconds.
        buffer: Fx [SECONDS] = Fx::ZERO;
        /// A wall met in the air reverses the horizontal speed, instead of stopping it.
        wall_bounce: bool = false;
        /// Steering for `Fixed` and `Keep` while the stick is held, in units/s². 0 is none.
        steer: Fx [ACCELERATION, X] = Fx::ZERO;
        /// How long a jump keeps its take-off speed while the button is held, in seconds.
        #[serde(skip_serializing_if = "is_default")]
        hold: Fx [MOVE_TIME] = Fx::ZERO;
        /// Multiplies a jump's gravity on the way down.
        #[serde(skip_serializing_if = "is_one")]
        fall_scale: Fx [FACTOR] = Fx::ONE;
        /// Multiplies a jump's gravity on the way up, once the button is let go.
        #[serde(skip_serializing_if = "is_one")]
        release_scale: Fx [FACTOR] = Fx::ONE;
        /// Less gravity near the peak, while the button is held.
        #[serde(skip_serializing_if = "is_default")]
        apex: Option<ApexFloat> = None;
        /// How many more jumps there can be in the air, until something holds the body.
        #[serde(skip_serializing_if = "is_default")]
        air_jumps: u8 = 0;
        /// Multiplies an air jump's speed.
        #[serde(skip_serializing_if = "is_one")]
        air_jump_scale: Fx [FACTOR] = Fx::ONE;
        /// What differs after an air jump.
        #[serde(skip_serializing_if = "is_default")]
        after_air_jump: Option<AfterAirJump> = None;
        /// Braking in a jump or a fall, with the stick let go or above its speed, in units/s². 0 is none.
        /// `None` is the steering rate, and none for a `Fixed` or `Keep` jump with the stick let go.
        #[serde(skip_serializing_if = "is_default")]
        air_decel: Option<Fx> [ACCELERATION, X] = None;
        /// Steering in a jump or a fall against the motion, in units/s². `None` is the steering rate.
        #[serde(skip_serializing_if = "is_default")]
        air_turn: Option<Fx> [ACCELERATION, X] = None;
        /// In place of every rate in the air that is not 0: as `walk.ease`, in seconds. 0 is off.
        #[serde(skip_serializing_if = "is_default")]
        air_ease: Fx [MOVE_TIME] = Fx::ZERO;
        /// A head that clips a corner by this much or less is moved past it, in units.
        #[serde(skip_serializing_if = "is_default")]
        corner_nudge: Fx [LENGTH, X] = Fx::ZERO;
        /// The fraction of the ground's own speed, sideways and upward, that a jump takes with it. In a file, `true` is 1.
        #[serde(skip_serializing_if = "is_default")]
        inherit: Fx [FRACTION] = Fx::ZERO;
        /// The fraction of its speed that a wall bounce keeps.
        #[serde(skip_serializing_if = "is_one")]
        wall_bounce_keep: Fx [FRACTION] = Fx::ONE;
        /// Slowing to the stick's speed from above it, in units/s². `None` is `air_decel`.
        #[serde(skip_serializing_if = "is_default")]
        air_overspeed: Option<Fx> [ACCELERATION, X] = None;
        /// Added to its speed the way of the stick at take-off, in units/s.
        #[serde(skip_serializing_if = "is_default")]
        boost: Fx [SPEED, X] = Fx::ZERO;
        /// From the press to leaving the ground, in seconds.
        #[serde(skip_serializing_if = "is_default")]
        delay: Fx [MOVE_TIME] = Fx::ZERO;
        /// It walks on during the delay. Otherwise it stands, and the delay's last step aims the jump.
        #[serde(skip_serializing_if = "is_default")]
        walks_in_delay: bool = false;
        /// The rise of each step, in units, in place of `speed` and gravity. Down is negative, and the last repeats.
        #[serde(skip_serializing_if = "is_default")]
        table: Vec<Fx> [RISE, Y] = Vec::new();
        /// How long a jump keeps its horizontal speed, in seconds. 0 is until it lands.
        #[serde(skip_serializing_if = "is_default")]
        drift_time: Fx [MOVE_TIME] = Fx::ZERO;
        /// Jumps by horizontal speed. The last that it is fast enough for is used, or else the first.
        #[serde(skip_serializing_if = "is_default")]
        tiers: Vec<JumpTier> = Vec::new();
        /// Letting go sets the rise.
        #[serde(skip_serializing_if = "is_default")]
        release: Option<JumpRelease> = None;
        /// The stick moves it sideways now and then, in a jump or a fall, on top of its speed.
        #[serde(skip_serializing_if = "is_default")]
        nudge: Option<JumpNudge> = None;
        /// In place of `fall.recover_height` after a jump, in units.
        #[serde(skip_serializing_if = "is_default")]
        recover_height: Option<Fx> [LENGTH, Y] = None;
    }
}

fields! {
    /// Less gravity on both sides of a jump's peak.
    pub struct ApexFloat {
        /// It acts below this vertical speed, in units/s.
        threshold: Fx [SPEED, Y] = 20.into();
        /// Multiplies gravity.
        scale: Fx [FACTOR] = Fx::HALF;
    }
}

fields! {
    /// What differs after an air jump. Each field that is set replaces the [`JumpProfile`]'s.
    pub struct AfterAirJump {
        /// In place of `jump.air_speed`, in units/s.
        air_speed: Option<Fx> [SPEED, X] = None;
        /// In place of `jump.air_accel`, in units/s². It steers a `Fixed` or `Keep` jump too.
        air_accel: Option<Fx> [ACCELERATION, X] = None;
        /// In place of `jump.air_decel`, in units/s².
        air_decel: Option<Fx> [ACCELERATION, X] = None;
        /// In place of `jump.air_turn`, in units/s².
        air_turn: Option<Fx> [ACCELERATION, X] = None;
        /// In place of `jump.gravity`, in units/s².
        gravity: Option<Fx> [GRAVITY, Y] = None;
    }
}

choices! {
    /// How a jump is shaped.
    pub enum JumpKind {
        /// No jump.
        None,
        /// The height is decided at take-off.
        Fixed,
        /// Letting go while rising cuts it short.
        Variable,
    }
}

choices! {
    /// How horizontal speed behaves during a jump.
    pub enum AirHorizontal {
        /// Set at take-off, from the stick and `air_speed`.
        Fixed,
        /// The speed on the ground carries on.
        Keep,
        /// It carries on, and the stick steers it with `air_accel`.
        Control,
    }
}
