//! The profile's fields for walls and ledges.

use alloc::string::String;

use serde::{Deserialize, Serialize};

use crate::number::Fx;

/// Sliding down a wall, which a falling body does while it leans into one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct WallProfile {
    /// The fastest that it slides, in units/s.
    pub slide_speed: Fx,
    /// How long it first holds still, in seconds. It can again after a landing or a wall jump.
    pub cling: Fx,
    /// Jumping off a wall. `None` is no such jump.
    pub jump: Option<WallJump>,
}

impl Default for WallProfile {
    fn default() -> Self {
        Self { slide_speed: 30.into(), cling: Fx::ZERO, jump: Some(WallJump::default()) }
    }
}

/// A jump away from a wall that the body touches in the air.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct WallJump {
    /// Speed away from the wall, in units/s.
    pub vx: Fx,
    /// Upward speed, in units/s.
    pub vy: Fx,
    /// How long the stick cannot steer afterwards, in seconds.
    pub lock: Fx,
    /// How many there can be between landings. 0 is no limit.
    pub limit: u8,
    /// Only while sliding, or leaning into the wall.
    pub needs_hold: bool,
}

impl Default for WallJump {
    fn default() -> Self {
        Self {
            vx: 90.into(),
            vy: 140.into(),
            lock: Fx::hundredths(12),
            limit: 0,
            needs_hold: false,
        }
    }
}

/// Hanging from the top corner of a solid, which a falling body grabs while it leans toward one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct LedgeProfile {
    /// How far from the side of the box the corner can be, in units.
    pub reach: Fx,
    /// How long rolling on top takes, in seconds.
    pub climb_time: Fx,
    /// Only cells with this tag, and surfaces of this kind, can be grabbed. Empty is any.
    pub tag: String,
}

impl Default for LedgeProfile {
    fn default() -> Self {
        Self { reach: 2.into(), climb_time: Fx::hundredths(30), tag: String::new() }
    }
}
