//! The profile's fields for jumps.

use serde::{Deserialize, Serialize};

use crate::number::Fx;
use crate::{is_default, is_one};

/// Jumping.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct JumpProfile {
    /// Whether there is a jump, and whether letting go cuts it.
    pub kind: JumpKind,
    /// Upward speed at take-off, in units/s.
    pub speed: Fx,
    /// Gravity during a jump, in units/s². `None` is `fall.gravity`.
    pub gravity: Option<Fx>,
    /// How horizontal speed behaves during a jump.
    pub horizontal: AirHorizontal,
    /// The horizontal speed of a `Fixed` jump, and the speed that steering aims for, in units/s.
    pub air_speed: Fx,
    /// Steering for `Control`, in units/s². 0 is none.
    pub air_accel: Fx,
    /// What a `Variable` jump's upward speed is multiplied by when the button is let go.
    pub cut: Fx,
    /// May jump while climbing.
    pub from_ladder: bool,
    /// May jump while hanging.
    pub from_hang: bool,
    /// How long after walking off an edge a jump still works, in seconds.
    pub coyote: Fx,
    /// How long a press is remembered when it cannot start a jump, in seconds.
    pub buffer: Fx,
    /// A wall met in the air reverses the horizontal speed, instead of stopping it.
    pub wall_bounce: bool,
    /// Steering for `Fixed` and `Keep` while the stick is held, in units/s². 0 is none.
    pub steer: Fx,
    /// How long a jump keeps its take-off speed while the button is held, in seconds.
    #[serde(skip_serializing_if = "is_default")]
    pub hold: Fx,
    /// Multiplies a jump's gravity on the way down.
    #[serde(skip_serializing_if = "is_one")]
    pub fall_scale: Fx,
    /// Multiplies a jump's gravity on the way up, once the button is let go.
    #[serde(skip_serializing_if = "is_one")]
    pub release_scale: Fx,
    /// Less gravity near the peak, while the button is held.
    #[serde(skip_serializing_if = "is_default")]
    pub apex: Option<ApexFloat>,
    /// How many more jumps there can be in the air, until something holds the body.
    #[serde(skip_serializing_if = "is_default")]
    pub air_jumps: u8,
    /// Multiplies an air jump's speed.
    #[serde(skip_serializing_if = "is_one")]
    pub air_jump_scale: Fx,
    /// What differs after an air jump.
    #[serde(skip_serializing_if = "is_default")]
    pub after_air_jump: Option<AfterAirJump>,
    /// Braking in a jump or a fall, with the stick let go or above its speed, in units/s². 0 is none.
    /// `None` is the steering rate, and none for a `Fixed` or `Keep` jump with the stick let go.
    #[serde(skip_serializing_if = "is_default")]
    pub air_decel: Option<Fx>,
    /// Steering in a jump or a fall against the motion, in units/s². `None` is the steering rate.
    #[serde(skip_serializing_if = "is_default")]
    pub air_turn: Option<Fx>,
    /// In place of every rate in the air that is not 0: as `walk.ease`, in seconds. 0 is off.
    #[serde(skip_serializing_if = "is_default")]
    pub air_ease: Fx,
    /// A head that clips a corner by this much or less is moved past it, in units.
    #[serde(skip_serializing_if = "is_default")]
    pub corner_nudge: Fx,
    /// The fraction of the ground's own speed, sideways and upward, that a jump takes with it.
    #[serde(skip_serializing_if = "is_default")]
    pub inherit: Fx,
}

impl Default for JumpProfile {
    fn default() -> Self {
        Self {
            kind: JumpKind::Fixed,
            speed: 120.into(),
            gravity: None,
            horizontal: AirHorizontal::Keep,
            air_speed: 60.into(),
            air_accel: 600.into(),
            cut: Fx::HALF,
            from_ladder: false,
            from_hang: false,
            coyote: Fx::ZERO,
            buffer: Fx::ZERO,
            wall_bounce: false,
            steer: Fx::ZERO,
            hold: Fx::ZERO,
            fall_scale: Fx::ONE,
            release_scale: Fx::ONE,
            apex: None,
            air_jumps: 0,
            air_jump_scale: Fx::ONE,
            after_air_jump: None,
            air_decel: None,
            air_turn: None,
            air_ease: Fx::ZERO,
            corner_nudge: Fx::ZERO,
            inherit: Fx::ZERO,
        }
    }
}

/// Less gravity on both sides of a jump's peak.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct ApexFloat {
    /// It acts below this vertical speed, in units/s.
    pub threshold: Fx,
    /// Multiplies gravity.
    pub scale: Fx,
}

impl Default for ApexFloat {
    fn default() -> Self {
        Self { threshold: 20.into(), scale: Fx::HALF }
    }
}

/// What differs after an air jump. Each field that is set replaces the [`JumpProfile`]'s.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct AfterAirJump {
    /// In units/s.
    pub air_speed: Option<Fx>,
    /// In units/s². It steers a `Fixed` or `Keep` jump too.
    pub air_accel: Option<Fx>,
    /// In units/s².
    pub air_decel: Option<Fx>,
    /// In units/s².
    pub air_turn: Option<Fx>,
    /// In units/s².
    pub gravity: Option<Fx>,
}

/// How a jump is shaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum JumpKind {
    /// No jump.
    None,
    /// The height is decided at take-off.
    Fixed,
    /// Letting go while rising cuts it short.
    Variable,
}

/// How horizontal speed behaves during a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AirHorizontal {
    /// Set at take-off, from the stick and `air_speed`.
    Fixed,
    /// The speed on the ground carries on.
    Keep,
    /// It carries on, and the stick steers it with `air_accel`.
    Control,
}
