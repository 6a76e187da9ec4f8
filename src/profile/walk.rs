//! The profile's fields for the ground.

use serde::{Deserialize, Serialize};

use crate::is_default;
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
    /// Top speed while the run button is held, in units/s. The button counts on the ground only.
    #[serde(skip_serializing_if = "is_default")]
    pub run_speed: Option<Fx>,
    /// In place of the three rates: the time in which 63% of the way to the stick's speed is made up,
    /// in seconds. 0 is off.
    #[serde(skip_serializing_if = "is_default")]
    pub ease: Fx,
}

impl Default for WalkProfile {
    fn default() -> Self {
        Self {
            speed: 60.into(),
            accel: Fx::ZERO,
            decel: Fx::ZERO,
            turn: None,
            run_speed: None,
            ease: Fx::ZERO,
        }
    }
}

/// What a walker does at an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Edge {
    /// Walks on, and falls.
    WalkOff,
    /// Stops with the front of its foot at the edge.
    Stop,
}

/// How slopes change walking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct SlopeProfile {
    /// The steepest that can be walked up, in degrees. A body slides down a steeper one, and cannot
    /// jump from it.
    pub max_angle: Fx,
    /// The share of top speed that is lost going up at 60°. At other angles it is in proportion.
    pub uphill: Fx,
    /// The share that is gained going down, likewise.
    pub downhill: Fx,
    /// Holds a walker to the ground at any speed. Without it, a fast one flies off a ramp.
    pub snap: bool,
}

impl Default for SlopeProfile {
    fn default() -> Self {
        Self { max_angle: 90.into(), uphill: Fx::ZERO, downhill: Fx::ZERO, snap: true }
    }
}
