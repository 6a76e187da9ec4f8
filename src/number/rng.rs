//! The seeded generator.

use serde::{Deserialize, Serialize};

use super::Fx;
use crate::json::Hex;

/// A seeded random generator (SplitMix64) whose sequence is the same on every machine and in every
/// release.
///
/// A world has one, and a controller can own another: it is a plain value, so it rolls back.
///
/// ```
/// use platform_walker::Rng;
///
/// let mut dice = Rng::new(7);
/// let mut copy = dice.clone();
/// assert_eq!(dice.between(1, 6), copy.between(1, 6));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng {
    state: Hex,
}

impl Rng {
    /// The generator for a seed.
    pub const fn new(seed: u64) -> Self {
        Self { state: Hex(seed) }
    }

    /// The next 64 bits.
    pub fn next_u64(&mut self) -> u64 {
        self.state.0 = self.state.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mix(self.state.0)
    }

    /// A number from 0 up to but not including `count`; 0 if `count` is 0.
    pub fn below(&mut self, count: u32) -> u32 {
        self.below_wide(count.into()) as u32
    }

    /// A number from `a` to `b`, both included, in either order.
    pub fn between(&mut self, a: i32, b: i32) -> i32 {
        a.min(b).wrapping_add_unsigned(self.below_wide(u64::from(a.abs_diff(b)) + 1) as u32)
    }

    /// A number from 0 up to but not including 1.
    pub fn fraction(&mut self) -> Fx {
        Fx::from_bits((self.next_u64() >> 48) as i64)
    }

    /// True `times` times in `out_of`, on average.
    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    /// One of the items, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below_wide(items.len() as u64) as usize)
    }

    fn below_wide(&mut self, count: u64) -> u64 {
        ((u128::from(self.next_u64()) * u128::from(count)) >> 64) as u64
    }

    pub(crate) fn state(&self) -> u64 {
        self.state.0
    }
}

/// SplitMix64's output function: a bijection in which every input bit affects every output bit.
#[inline]
pub(crate) fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}
