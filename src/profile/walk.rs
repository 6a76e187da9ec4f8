//! The profile's fields for the ground.

use alloc::vec::Vec;

use super::declare::{choices, fields};
use super::{Profile, WalkGear, WalkInertia};
use crate::is_default;
use crate::number::Fx;

fields! {
    /// Walking on the ground.
    pub struct WalkProfile {
        /// Top speed, in units/s.
        speed: Fx [SPEED, X] = 60.into();
        /// Acceleration toward the stick's speed, in units/s². 0 is full speed at once.
        accel: Fx [ACCELERATION, X] = Fx::ZERO;
        /// Braking when the stick is let go, in units/s². 0 stops dead.
        decel: Fx [ACCELERATION, X] = Fx::ZERO;
        /// Braking while the stick points against the motion, in units/s². `None` is `decel`.
        turn: Option<Fx> [ACCELERATION, X] = None;
        /// Top speed while the run button is held, in units/s. The button counts on the ground only.
        #[serde(skip_serializing_if = "is_default")]
        run_speed: Option<Fx> [SPEED, X] = None;
        /// In place of the three rates: the time in which 63% of the way to the stick's speed is made up,
        /// in seconds. 0 is off.
        #[serde(skip_serializing_if = "is_default")]
        ease: Fx [MOVE_TIME] = Fx::ZERO;
        /// The fraction of its top speed at which it pushes a `pushable` body. 0 cannot push.
        #[serde(skip_serializing_if = "is_half")]
        push_scale: Fx [FRACTION] = Fx::HALF;
        /// Acceleration while it runs, in units/s². `None` is `accel`.
        #[serde(skip_serializing_if = "is_default")]
        run_accel: Option<Fx> [ACCELERATION, X] = None;
        /// Slowing to the stick's speed from above it, in units/s². `None` is `decel`.
        #[serde(skip_serializing_if = "is_default")]
        overspeed: Option<Fx> [ACCELERATION, X] = None;
        /// A turn comes to rest before it sets off. Otherwise it goes through zero at the rate `turn`.
        #[serde(skip_serializing_if = "Clone::clone")]
        turn_stops: bool = true;
        /// How long it stands after it turns round, in seconds. It also costs a turn one nudge in the air.
        #[serde(skip_serializing_if = "is_default")]
        turn_delay: Fx [MOVE_TIME] = Fx::ZERO;
        /// Fixed paces that it goes up through, in place of the rates. They scale as `speed` does.
        #[serde(skip_serializing_if = "is_default")]
        gears: Vec<WalkGear> = Vec::new();
        /// In place of `decel`, `turn` and all steering in the air.
        #[serde(skip_serializing_if = "is_default")]
        inertia: Option<WalkInertia> = None;
    }
}

impl Profile {
    /// Whether letting go of the stick stops a walker or a flyer at once.
    #[inline]
    pub(crate) fn stops_instantly(&self) -> bool {
        let Self { walk, flight, .. } = self;
        let coasts = walk.inertia.is_some()
            || walk.gears.iter().any(|own| own.coast > 0 || !own.stop.is_empty());
        if flight.enabled {
            flight.decel == 0
        } else {
            walk.decel == 0 && walk.ease == 0 && !coasts
        }
    }
}

choices! {
    /// What a walker does at an edge.
    pub enum Edge {
        /// Walks on, and falls.
        WalkOff,
        /// Stops with the front of its foot at the edge.
        Stop,
    }
}

fields! {
    /// How slopes change walking.
    pub struct SlopeProfile {
        /// The steepest that can be walked up, in degrees. A body slides down a steeper one, and cannot
        /// jump from it.
        max_angle: Fx [ANGLE] = 90.into();
        /// The share of top speed that is lost going up at 60°. At other angles it is in proportion.
        uphill: Fx [FACTOR] = Fx::ZERO;
        /// The share that is gained going down, likewise.
        downhill: Fx [FACTOR] = Fx::ZERO;
        /// Holds a walker to the ground at any speed. Without it, a fast one flies off a ramp.
        snap: bool = true;
        /// Top speed is measured along the slope, and not on the level.
        #[serde(skip_serializing_if = "is_default")]
        along: bool = false;
    }
}

fn is_half(fraction: &Fx) -> bool {
    *fraction == Fx::HALF
}
