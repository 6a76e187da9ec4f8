//! The step rate, and exact motion at that rate.

use super::{Fx, Raw, UNIT, root};
use crate::error::{Error, Result};
use crate::limits;

/// A speed in raw units per second, times the step rate.
///
/// At this scale an acceleration in raw units per second squared is exactly one step's change of
/// speed, so speeds never round.
pub(crate) type Speed = i64;

/// Steps per second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rate {
    hz: i64,
    /// What the sum of two [`Speed`]s is divided by to give a step's distance: 2 × hz².
    divisor: i64,
    /// Multiplying by this and shifting by that divides by it exactly, and much faster.
    reciprocal: i64,
    shift: u32,
}

impl Rate {
    pub const DEFAULT: Self = Self::of(60);

    const fn of(hz: i64) -> Self {
        let divisor = 2 * hz * hz;
        let shift = (divisor - 1).ilog2() + 1;
        Self { hz, divisor, reciprocal: ((1 << (62 + shift)) / divisor as i128 + 1) as i64, shift }
    }

    pub fn new(hz: u32) -> Result<Self> {
        if !(1..=limits::HZ).contains(&hz) {
            return Err(Error::bad_value(hz, format_args!("1 to {}", limits::HZ)));
        }
        Ok(Self::of(hz.into()))
    }

    #[inline]
    pub fn hz(&self) -> u32 {
        self.hz as u32
    }

    #[inline]
    pub fn speed(&self, per_second: Fx) -> Speed {
        per_second.to_bits() * self.hz
    }

    #[inline]
    pub fn top_speed(&self) -> Speed {
        self.speed(limits::SPEED.into())
    }

    /// A speed, held to the limit.
    #[inline]
    pub fn limited(&self, speed: Speed) -> Speed {
        speed.clamp(-self.top_speed(), self.top_speed())
    }

    #[inline]
    pub fn per_second(&self, speed: Speed) -> Fx {
        Fx::from_bits(speed / self.hz)
    }

    /// Seconds as whole steps: the nearest, but never zero for a time that is not zero.
    pub fn steps(&self, seconds: Fx) -> u32 {
        let nearest = (seconds.to_bits() * self.hz + UNIT / 2) / UNIT;
        nearest.max(i64::from(seconds > 0)) as u32
    }

    /// The same, for a time of at most [`limits::MOVE_SECONDS`].
    pub fn steps_u16(&self, seconds: Fx) -> u16 {
        self.steps(seconds) as u16
    }

    pub fn seconds(&self, steps: u64) -> Fx {
        Fx::from(steps) / self.hz
    }

    /// The distance of a step whose speed goes evenly from `from` to `to`. What does not make a
    /// whole raw unit waits in `remainder` for the next step, so none is ever lost.
    #[inline]
    pub fn travel(&self, from: Speed, to: Speed, remainder: &mut i32) -> Raw {
        let total = from + to + i64::from(*remainder);
        let distance = if super::HAS_WIDE_PRODUCTS {
            let high = ((i128::from(4 * total) * i128::from(self.reciprocal)) >> 64) as i64;
            (high >> self.shift) + Raw::from(total < 0)
        } else {
            total / self.divisor
        };
        *remainder = (total - distance * self.divisor) as i32;
        distance
    }

    /// The remainder with which [`travel`](Self::travel) rounds up.
    pub fn largest_remainder(&self) -> i32 {
        self.divisor as i32 - 1
    }

    /// The distance of step number `step` at a steady speed. The distances of any `hz` steps in a
    /// row add up to the speed exactly, with no remainder to keep.
    pub fn share(&self, per_second: Fx, step: u64) -> Raw {
        let before = (step.wrapping_sub(1) % self.hz as u64) as i64;
        per_second.to_bits() * (before + 1) / self.hz - per_second.to_bits() * before / self.hz
    }

    /// The speed after `distance` of a step that goes from `from` to `to`: v² = u² + 2as.
    pub fn speed_after(&self, from: Speed, to: Speed, distance: Raw) -> Speed {
        let square = i128::from(from).pow(2) + self.square_gained(to - from, distance);
        root(square).min(from.abs().max(to.abs()))
    }

    /// What a speed's square gains over `distance`, under an acceleration: 2as.
    pub fn square_gained(&self, acceleration: Speed, distance: Raw) -> i128 {
        i128::from(acceleration) * i128::from(distance) * i128::from(self.divisor)
    }

    /// The steady speed that covers `distance` in each step.
    pub fn speed_of(&self, distance: Raw) -> Speed {
        distance * self.hz * self.hz
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn travel_divides_exactly_at_every_rate() {
        for rate in (1..=limits::HZ).map(|hz| Rate::new(hz).unwrap()) {
            let most = 2 * rate.top_speed() / rate.divisor;
            for whole in [0, 1, 2, 7, UNIT, most / 3, most] {
                let near = [-1, 0, 1].map(|more| whole * rate.divisor + more);
                for total in near.into_iter().flat_map(|total| [total, -total]) {
                    let mut remainder = 0;
                    assert_eq!(rate.travel(total, 0, &mut remainder), total / rate.divisor);
                    assert_eq!(i64::from(remainder), total % rate.divisor);
                }
            }
        }
    }
}
