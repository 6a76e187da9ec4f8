//! The profile's fields for falling and flying.

use serde::{Deserialize, Serialize};

use crate::is_default;
use crate::number::Fx;

/// Falling.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct FallProfile {
    /// In units/s².
    pub gravity: Fx,
    /// The speed beyond which gravity adds nothing, in units/s.
    pub max_speed: Fx,
    /// How a body falls when it is not in a jump.
    pub mode: FallMode,
    /// The fraction of its speed that a walker keeps past an edge. 0 drops straight down.
    pub walk_off_carry: Fx,
    /// Steering toward walking speed when not in a jump, in units/s². 0 is none.
    pub air_accel: Fx,
    /// The longest safe fall, in units. A longer one is reported as fatal. `None` is never.
    pub death: Option<Fx>,
    /// The fraction of its landing speed at which a body bounces. 0 is no bounce.
    pub bounce: Fx,
    /// A landing must be faster than this to bounce, in units/s.
    pub bounce_min: Fx,
    /// The speed at which a body that is not in a jump glides to the centre of its column, in
    /// units/s. 0 is off.
    pub centre: Fx,
    /// Where a fall's height is measured from.
    pub from: FallFrom,
    /// How long input is ignored after a landing, in seconds.
    pub recover: Fx,
    /// Down held in the air passes one-way floors.
    #[serde(skip_serializing_if = "is_default")]
    pub drop_while_down: bool,
}

impl Default for FallProfile {
    fn default() -> Self {
        Self {
            gravity: 480.into(),
            max_speed: 240.into(),
            mode: FallMode::Accelerate,
            walk_off_carry: Fx::ONE,
            air_accel: Fx::ZERO,
            death: None,
            bounce: Fx::ZERO,
            bounce_min: 30.into(),
            centre: Fx::ZERO,
            from: FallFrom::Apex,
            recover: Fx::ZERO,
            drop_while_down: false,
        }
    }
}

/// How a body falls when it is not in a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FallMode {
    /// Under gravity.
    Accelerate,
    /// At `max_speed` from the start.
    Constant,
}

/// Where a fall's height is measured from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FallFrom {
    /// The highest point reached.
    Apex,
    /// In a jump, the height that it started from.
    Takeoff,
}

/// Free flight, with no gravity.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct FlightProfile {
    /// Flies instead of walking.
    pub enabled: bool,
    /// The speed on each axis, in units/s.
    pub speed: Fx,
    /// One-way floors stop it from above.
    pub platforms: bool,
    /// Acceleration toward the stick's speed, in units/s². 0 is full speed at once.
    #[serde(skip_serializing_if = "is_default")]
    pub accel: Fx,
    /// Braking when the stick is let go, in units/s². 0 stops dead.
    #[serde(skip_serializing_if = "is_default")]
    pub decel: Fx,
    /// Diagonals are no faster.
    #[serde(skip_serializing_if = "is_default")]
    pub normalize: bool,
    /// Which ways it can look.
    #[serde(skip_serializing_if = "is_default")]
    pub facing: FlightFacing,
}

impl Default for FlightProfile {
    fn default() -> Self {
        Self {
            enabled: false,
            speed: 60.into(),
            platforms: false,
            accel: Fx::ZERO,
            decel: Fx::ZERO,
            normalize: false,
            facing: FlightFacing::Sides,
        }
    }
}

/// Which ways a flyer's [`heading`](crate::Body::heading) can point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FlightFacing {
    /// Left and right.
    #[default]
    Sides,
    /// Also up and down.
    Four,
    /// Also the diagonals.
    Eight,
}
