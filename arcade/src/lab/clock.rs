//! Real time, turned into steps.

use std::time::Duration;

use platform_walker::Fx;

const NANOS: u64 = 1_000_000_000;
/// A longer frame counts as this, so that a stall is not made up in a rush.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const SLOWING: u32 = 4;

/// A world's own `tick` only goes forward. This counts steps that go either way, in a world or a replay.
#[derive(Debug, Default)]
pub struct Clock {
    /// No time passes.
    pub is_paused: bool,
    /// Time passes at a quarter of its speed.
    pub is_slow: bool,
    /// Time that is not yet a whole step, in billionths of one.
    leftover: u64,
}

impl Clock {
    /// How many steps are due after a frame.
    pub(super) fn steps(&mut self, elapsed: Duration, hz: u32) -> u64 {
        let elapsed = elapsed.min(LONGEST_FRAME) / if self.is_slow { SLOWING } else { 1 };
        let total = self.leftover + u64::from(elapsed.subsec_nanos()) * u64::from(hz);
        self.leftover = total % NANOS;
        total / NANOS
    }

    /// The leftover, as a fraction of a step.
    pub(super) fn fraction(&self) -> Fx {
        Fx::ratio(self.leftover as i32, NANOS as i32)
    }
}
