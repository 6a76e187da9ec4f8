//! The profile's fields for the grapple and its rope.

use super::declare::fields;
use crate::number::Fx;

fields! {
    /// Swinging on a rope that the grapple button fires along the stick, for as long as it is held.
    pub struct GrappleProfile {
        /// The longest rope, from the body's centre, in units.
        range: Fx [LENGTH, Y] = 64.into();
        /// Acceleration sideways by the stick, in units/s².
        pump: Fx [ACCELERATION, X] = 180.into();
        /// How fast a swing dies away: e^−`damping` of the speed is left after a second.
        damping: Fx [FACTOR] = Fx::hundredths(25);
        /// Multiplies the speed on letting go, after a swing of at least a quarter of a second.
        launch: Fx [FACTOR] = Fx::ONE;
        /// The speed at which up shortens the rope and down lengthens it, in units/s.
        reel: Fx [SPEED, Y] = 40.into();
        /// The rope bends round the corners of solids. Otherwise it passes through them.
        wraps: bool = false;
    }
}
