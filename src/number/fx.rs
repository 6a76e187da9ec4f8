//! The fixed-point number and its arithmetic.

use core::cmp::Ordering;
use core::iter::Sum;
use core::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

use fixed::types::I48F16;

use super::{Raw, UNIT};

/// A fixed-point number with 16 bits of fraction: the type of every length, speed and time.
///
/// It never wraps and never panics. Results saturate at [`MIN`](Self::MIN) and [`MAX`](Self::MAX),
/// and products and quotients round toward zero, the same in debug and release builds. Dividing by zero
/// saturates toward the numerator's sign, and 0 ÷ 0 is 0. A remainder has the numerator's sign, and is 0 for
/// a divisor of zero.
///
/// Through serde it is the shortest plain number that reads back, or its bits in a binary format.
///
/// ```
/// use platform_walker::Fx;
///
/// let speed = Fx::from(40) * Fx::ratio(3, 4) + 1;
/// assert_eq!(speed, 31);
/// assert_eq!((speed / 2).to_string(), "15.5");
/// assert_eq!(-Fx::EPSILON / 2, 0);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fx(pub(super) I48F16);

impl Fx {
    /// 0.
    pub const ZERO: Self = Self::from_bits(0);
    /// ½.
    pub const HALF: Self = Self::from_bits(UNIT / 2);
    /// 1.
    pub const ONE: Self = Self::from_bits(UNIT);
    /// The smallest number above zero, 1/65,536: one raw unit.
    pub const EPSILON: Self = Self::from_bits(1);
    /// The largest number, just under 2⁴⁷.
    pub const MAX: Self = Self::from_bits(i64::MAX);
    /// The smallest number, exactly `-MAX`.
    pub const MIN: Self = Self::from_bits(-i64::MAX);

    /// The number that is `bits` 65,536ths.
    #[inline]
    pub const fn from_bits(bits: i64) -> Self {
        Self(I48F16::from_bits(if bits == i64::MIN { -i64::MAX } else { bits }))
    }

    /// The number in 65,536ths.
    #[inline]
    pub const fn to_bits(self) -> i64 {
        self.0.to_bits()
    }

    /// A whole number, for constants. Elsewhere `Fx::from` and `into` do the same.
    #[inline]
    pub const fn from_int(whole: i32) -> Self {
        Self::from_bits(whole as i64 * UNIT)
    }

    /// `numerator ÷ denominator`, rounded toward zero.
    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        Self::from_int(numerator).quotient(Self::from_int(denominator))
    }

    /// The nearest number to a float, or `None` if it is not finite or out of range. This is for
    /// authored data: a float that a game computes can differ from one machine to the next.
    pub fn from_f64(value: f64) -> Option<Self> {
        I48F16::checked_from_num(value).map(|exact| Self::from_bits(exact.to_bits()))
    }

    /// The same from an `f32`, such as a gamepad's axis on its way into an [`Intent`](crate::Intent).
    pub fn from_f32(value: f32) -> Option<Self> {
        Self::from_f64(value.into())
    }

    /// The nearest `f32`, for drawing.
    #[inline]
    #[expect(clippy::float_arithmetic, reason = "an exact division, and no step uses it")]
    pub fn to_f32(self) -> f32 {
        self.to_bits() as f32 / UNIT as f32
    }

    /// The nearest `f64`, for drawing.
    #[inline]
    #[expect(clippy::float_arithmetic, reason = "an exact division, and no step uses it")]
    pub fn to_f64(self) -> f64 {
        self.to_bits() as f64 / UNIT as f64
    }

    /// The whole part, rounded toward zero.
    pub const fn to_int(self) -> i64 {
        self.to_bits() / UNIT
    }

    /// A coordinate from outside in raw units, pulled in to where sums cannot overflow.
    #[inline]
    pub(crate) fn raw(self) -> Raw {
        self.to_bits().clamp(-(1 << 42), 1 << 42)
    }

    /// The nearest to so many hundredths, as a file would read them.
    pub(crate) const fn hundredths(count: i32) -> Self {
        Self::from_bits((Self::ratio(count, 50).to_bits() + 1) / 2)
    }

    const fn saturate(bits: i128) -> Self {
        if bits > i64::MAX as i128 {
            Self::MAX
        } else if bits < -i64::MAX as i128 {
            Self::MIN
        } else {
            Self::from_bits(bits as i64)
        }
    }

    #[inline]
    const fn total(self, other: Self) -> Self {
        Self::from_bits(self.to_bits().saturating_add(other.to_bits()))
    }

    #[inline]
    const fn difference(self, other: Self) -> Self {
        Self::from_bits(self.to_bits().saturating_sub(other.to_bits()))
    }

    #[inline]
    const fn product(self, other: Self) -> Self {
        Self::saturate(self.to_bits() as i128 * other.to_bits() as i128 / UNIT as i128)
    }

    const fn quotient(self, other: Self) -> Self {
        match other.to_bits() {
            0 => Self::from_bits(self.to_bits().signum() * i64::MAX),
            bits => Self::saturate(self.to_bits() as i128 * UNIT as i128 / bits as i128),
        }
    }

    fn remainder(self, other: Self) -> Self {
        self.to_bits().checked_rem(other.to_bits()).map_or(Self::ZERO, Self::from_bits)
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Fx {
            #[inline]
            fn from(whole: $integer) -> Self {
                Self::saturate(i128::from(whole) * i128::from(UNIT))
            }
        }
    )*};
}

from_integers!(i8, u8, i16, u16, i32, u32, i64, u64);

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $method:ident) => {
        impl<T: Into<Fx>> $Op<T> for Fx {
            type Output = Fx;

            #[inline]
            fn $op(self, other: T) -> Fx {
                self.$method(other.into())
            }
        }

        impl $Op<Fx> for i32 {
            type Output = Fx;

            #[inline]
            fn $op(self, other: Fx) -> Fx {
                Fx::from_int(self).$method(other)
            }
        }

        impl<T: Into<Fx>> $Assign<T> for Fx {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = self.$method(other.into());
            }
        }
    };
}

operator!(Add add, AddAssign add_assign, total);
operator!(Sub sub, SubAssign sub_assign, difference);
operator!(Mul mul, MulAssign mul_assign, product);
operator!(Div div, DivAssign div_assign, quotient);
operator!(Rem rem, RemAssign rem_assign, remainder);

impl Neg for Fx {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::from_bits(-self.to_bits())
    }
}

impl Sum for Fx {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, Self::total)
    }
}

impl PartialEq<i32> for Fx {
    #[inline]
    fn eq(&self, whole: &i32) -> bool {
        *self == Self::from_int(*whole)
    }
}

impl PartialOrd<i32> for Fx {
    #[inline]
    fn partial_cmp(&self, whole: &i32) -> Option<Ordering> {
        Some(self.cmp(&Self::from_int(*whole)))
    }
}

#[cfg(test)]
mod tests {
    use super::Fx;

    #[test]
    fn a_float_is_the_nearest_at_every_size() {
        for bits in (0..63)
            .flat_map(|shift| [1_i64 << shift, i64::MAX >> shift, 0x4000_0040_0000_0200 >> shift])
        {
            for own in [bits, bits - 1, -bits].map(Fx::from_bits) {
                assert_eq!((own.to_f32(), own.to_f64()), (own.0.to_num(), own.0.to_num()));
            }
        }
    }
}
