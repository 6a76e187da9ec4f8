//! The profile's fields for the ground.

use serde::{Deserialize, Serialize};

use crate::number::Fx;

/// Walking on the ground.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct WalkProfile {
    /// Top speed, in units/s.
    pub speed: Fx,
    /// Acceleration toward the stick's speed, in units/s². 0 is full speed at once.
    pub accel: Fx,
    /// Braking when the stick is let go, in units/s². 0 stops dead.
    pub decel: Fx,
    /// Braking while the stick points against the motion, in units/s². `None` is `decel`.
    pub turn: Option<Fx>,
}

impl Default for WalkProfile {
    fn default() -> Self {
        Self { speed: 60.into(), accel: Fx::ZERO, decel: Fx::ZERO, turn: None }
    }
}

/// What a walker does at an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Edge {
    /// Walks on, and falls.
    WalkOff,
    /// Stops with the front of its foot at the edge.
    Stop,
}

/// How one material changes walking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct MaterialRule {
    /// Multiplies braking. A profile that stops dead still does.
    pub traction: Fx,
    /// Multiplies acceleration. `None` is `traction`.
    pub accel: Option<Fx>,
    /// Multiplies top speed.
    pub speed: Fx,
}

impl Default for MaterialRule {
    fn default() -> Self {
        Self { traction: Fx::ONE, accel: None, speed: Fx::ONE }
    }
}
