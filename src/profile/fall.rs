//! The profile's fields for falling and flying.

use alloc::vec::Vec;

use super::declare::{choices, fields};
use super::{FallIntegration, FastFall, FloorNotice};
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
        /// Down alone drops through a one-way floor.
        #[serde(skip_serializing_if = "is_default")]
        drop_on_down: bool = false;
        /// The speed that steering aims for, in units/s. `None` is `walk.speed`.
        #[serde(skip_serializing_if = "is_default")]
        air_speed: Option<Fx> [SPEED, X] = None;
        /// The fraction of the ground's own speed sideways that it keeps past an edge.
        #[serde(skip_serializing_if = "is_default")]
        inherit: Fx [FRACTION] = Fx::ZERO;
        /// Only a fall of at least this needs `recover`, in units.
        #[serde(skip_serializing_if = "is_default")]
        recover_height: Fx [LENGTH, Y] = Fx::ZERO;
        /// A faster fall while down is held.
        #[serde(skip_serializing_if = "is_default")]
        fast: Option<FastFall> = None;
        /// Which speed moves it up or down, in a jump too.
        #[serde(skip_serializing_if = "FallIntegration::is_mean")]
        integration: FallIntegration = FallIntegration::Mean;
        /// A fall can gain this much beyond `max_speed`, in units/s, and is then set back to that.
        #[serde(skip_serializing_if = "is_default")]
        overshoot: Fx [SPEED, Y] = Fx::ZERO;
        /// It falls in the step in which it walks off an edge.
        #[serde(skip_serializing_if = "is_default")]
        at_once: bool = false;
        /// In the air it moves up or down first, and not sideways in the step in which it lands.
        #[serde(skip_serializing_if = "is_default")]
        y_first: bool = false;
        /// The drop of each step of a fall, in units, in place of gravity. The last repeats.
        #[serde(skip_serializing_if = "is_default")]
        table: Vec<Fx> [STRIDE, Y] = Vec::new();
        /// In place of `table`: drops that repeat.
        #[serde(skip_serializing_if = "is_default")]
        stride: Vec<Fx> [STRIDE, Y] = Vec::new();
        /// It notices floors late, and falls on past a corner that its box is on.
        #[serde(skip_serializing_if = "is_default")]
        notice: Option<FloorNotice> = None;
        /// A landing moves it on to a multiple of this within its column, in units. 0 is off.
        #[serde(skip_serializing_if = "is_default")]
        landing_grid: Fx [STRIDE, X] = Fx::ZERO;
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
