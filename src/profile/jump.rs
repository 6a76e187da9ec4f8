//! The profile's fields for jumps.

use serde::{Deserialize, Serialize};

use crate::number::Fx;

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
        }
    }
}

/// How a jump is shaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
