//! What game rules would otherwise reach for floats to get.

use super::Fx;

/// The sine's series is summed with this many bits of fraction, so that only the last rounding shows.
const SERIES_BITS: u32 = 56;
/// π with [`SERIES_BITS`] bits of fraction.
const SERIES_PI: i128 = 0x0324_3F6A_8885_A309;

impl Fx {
    /// π, to the nearest raw unit.
    pub const PI: Self = Self::from_bits(205_887);

    /// The size without the sign.
    #[must_use]
    pub const fn abs(self) -> Self {
        Self::from_bits(self.to_bits().abs())
    }

    /// −1, 0 or 1.
    #[must_use]
    pub const fn signum(self) -> Self {
        Self::from_int(self.to_bits().signum() as i32)
    }

    /// The whole number at or below this one.
    #[must_use]
    pub fn floor(self) -> Self {
        Self::from_bits(self.0.saturating_floor().to_bits())
    }

    /// The whole number at or above this one.
    #[must_use]
    pub fn ceil(self) -> Self {
        Self(self.0.saturating_ceil())
    }

    /// The nearest whole number; halves go away from zero.
    #[must_use]
    pub fn round(self) -> Self {
        Self::from_bits(self.0.saturating_round().to_bits())
    }

    /// This number, moved toward `target` by at most `step`.
    #[must_use]
    pub fn move_toward(self, target: impl Into<Self>, step: impl Into<Self>) -> Self {
        let step = step.into().abs();
        target.into().clamp(self - step, self + step)
    }

    /// The number a fraction `t` of the way from this one to `other`.
    #[must_use]
    pub fn lerp(self, other: impl Into<Self>, t: impl Into<Self>) -> Self {
        self + (other.into() - self) * t
    }

    /// The square root, rounded down. A negative number gives 0.
    #[must_use]
    pub fn sqrt(self) -> Self {
        Self(self.max(Self::ZERO).0.sqrt())
    }

    /// The length of the vector (`self`, `other`), rounded down.
    #[must_use]
    pub fn hypot(self, other: impl Into<Self>) -> Self {
        Self(self.0.saturating_hypot(other.into().0))
    }

    /// The sine of an angle in radians, to the nearest raw unit.
    #[must_use]
    pub fn sin(self) -> Self {
        sine(self.widen())
    }

    /// The cosine of an angle in radians, to the nearest raw unit.
    #[must_use]
    pub fn cos(self) -> Self {
        sine(self.abs().widen() + SERIES_PI / 2)
    }

    fn widen(self) -> i128 {
        i128::from(self.to_bits()) << (SERIES_BITS - 16)
    }
}

fn sine(angle: i128) -> Fx {
    let in_turn = angle.abs() % (2 * SERIES_PI);
    let sign = if in_turn < SERIES_PI { angle.signum() } else { -angle.signum() };
    let in_half = in_turn % SERIES_PI;
    let x = in_half.min(SERIES_PI - in_half);

    let square = (x * x) >> SERIES_BITS;
    let (mut term, mut sum) = (x, x);
    for n in 1..=8 {
        term = -((term * square) >> SERIES_BITS) / (2 * n * (2 * n + 1));
        sum += term;
    }
    let rounded = (sum + (1 << (SERIES_BITS - 17))) >> (SERIES_BITS - 16);
    Fx::from_bits((sign * rounded) as i64)
}
