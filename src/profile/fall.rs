//! The profile's fields for falling and flying.

use super::declare::{choices, fields};
use crate::is_default;
use crate::number::Fx;

fields! {
    /// Falling.
    pub struct FallProfile {
        /// In units/s².
        gravity: Fx [ACCELERATION, Y] = 480.into();
        /// The speed beyond which gravity adds nothing, in units/s.
        max_speed: Fx [SPEED, Y] = 240.into();
        /// How a body falls when it is not in a jump.
        mode: FallMode = FallMode::Accelerate;
        /// The fraction of its speed that a walker keeps past an edge. 0 drops straight down.
        walk_off_carry: Fx [FRACTION] = Fx::ONE;
        /// Steering toward walking speed when not in a jump, in units/s². 0 is none.
        air_accel: Fx [ACCELERATION, X] = Fx::ZERO;
        /// The longest safe fall, in units. A longer one is reported as fatal. `None` is never.
        death: Option<Fx> [LENGTH, Y] = None;
        /// The fraction of its landing speed at which a body bounces. 0 is no bounce.
        bounce: Fx [FACTOR] = Fx::ZERO;
        /// A landing must be faster than this to bounce, in units/s.
        bounce_min: Fx [SPEED, Y] = 30.into();
        /// The speed at which a body that is not in a jump glides to the centre of its column, in
        /// units/s. 0 is off.
        centre: Fx [SPEED, X] = Fx::ZERO;
        /// Where a fall's height is measured from.
        from: FallFrom = FallFrom::Apex;
        /// How long input is ignored after a landing, in seconds.
        recover: Fx [SECONDS] = Fx::ZERO;
        /// Down held in the air passes one-way floors.
        #[serde(skip_serializing_if = "is_default")]
        drop_while_down: bool = false;
    }
}

choices! {
    /// How a body falls when it is not in a jump.
    pub enum FallMode {
        /// Under gravity.
        Accelerate,
        /// At `max_speed` from the start.
        Constant,
    }
}

choices! {
    /// Where a fall's height is measured from.
    pub enum FallFrom {
        /// The highest point reached.
        Apex,
        /// In a jump, the height that it started from.
        Takeoff,
    }
}

fields! {
    /// Free flight, with no gravity.
    pub struct FlightProfile {
        /// Flies instead of walking.
        enabled: bool = false;
        /// The speed on each axis, in units/s.
        speed: Fx [SPEED, X] = 60.into();
        /// One-way floors stop it from above.
        platforms: bool = false;
        /// Acceleration toward the stick's speed, in units/s². 0 is full speed at once.
        #[serde(skip_serializing_if = "is_default")]
        accel: Fx [ACCELERATION, X] = Fx::ZERO;
        /// Braking when the stick is let go, in units/s². 0 stops dead.
        #[serde(skip_serializing_if = "is_default")]
        decel: Fx [ACCELERATION, X] = Fx::ZERO;
        /// Diagonals are no faster.
        #[serde(skip_serializing_if = "is_default")]
        normalize: bool = false;
        /// Which ways it can look.
        #[serde(skip_serializing_if = "is_default")]
        facing: FlightFacing = FlightFacing::Sides;
    }
}

choices! {
    /// Which ways a flyer's [`heading`](crate::Body::heading) can point.
    pub enum FlightFacing {
        /// Left and right.
        Sides,
        /// Also up and down.
        Four,
        /// Also the diagonals.
        Eight,
    }
}

#[allow(clippy::derivable_impls, reason = "`choices!` takes no attribute on a variant")]
impl Default for FlightFacing {
    fn default() -> Self {
        Self::Sides
    }
}
