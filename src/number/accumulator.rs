//! Exact motion for users' own movers.

use serde::{Deserialize, Serialize};

use super::Fx;

/// Turns a speed into one distance a step, and loses nothing.
///
/// `speed * dt` rounds in every step, which at 40 units a second loses 35 units an hour. An
/// accumulator carries what is left over into the next step. Keep one for each axis in a provider.
///
/// ```
/// use platform_walker::{Accumulator, Fx};
///
/// let mut motion = Accumulator::default();
/// let covered: Fx = (0..3).map(|_| motion.advance(40, 60)).sum();
/// assert_eq!(covered, 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Accumulator {
    remainder: i32,
}

impl Accumulator {
    /// The distance of one step at `speed` units a second and `hz` steps a second.
    pub fn advance(&mut self, speed: impl Into<Fx>, hz: u32) -> Fx {
        let hz = i64::from(hz.clamp(1, i32::MAX as u32));
        let total = speed.into().to_bits().saturating_add(self.remainder.into());
        self.remainder = (total % hz) as i32;
        Fx::from_bits(total / hz)
    }
}
