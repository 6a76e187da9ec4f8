//! The profile's fields for the grapple and its rope.

use serde::{Deserialize, Serialize};

use crate::number::Fx;

/// Swinging on a rope that the grapple button fires along the stick, for as long as it is held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct GrappleProfile {
    /// The longest rope, from the body's centre, in units.
    pub range: Fx,
    /// Acceleration sideways by the stick, in units/s².
    pub pump: Fx,
    /// How fast a swing dies away: e^−`damping` of the speed is left after a second.
    pub damping: Fx,
    /// Multiplies the speed on letting go, after a swing of at least a quarter of a second.
    pub launch: Fx,
    /// The speed at which up shortens the rope and down lengthens it, in units/s.
    pub reel: Fx,
    /// The rope bends round the corners of solids. Otherwise it passes through them.
    pub wraps: bool,
}

impl Default for GrappleProfile {
    fn default() -> Self {
        Self {
            range: 64.into(),
            pump: 180.into(),
            damping: Fx::hundredths(25),
            launch: Fx::ONE,
            reel: 40.into(),
            wraps: false,
        }
    }
}
