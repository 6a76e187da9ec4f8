//! Numbers, time and plain geometry.
//!
//! x grows to the right and y grows down. Boxes are half-open, so touching is not overlapping.
//! Every division rounds toward zero, so left and right mirror exactly.

mod aabb;
mod accumulator;
mod decay;
mod fx;
mod fx_math;
mod fx_text;
mod geometry;
mod impact;
mod range;
mod rate;
mod rng;
mod side;
mod vector;

pub(crate) use aabb::{Aabb, Position, images, shortest_way};
pub use accumulator::Accumulator;
pub(crate) use decay::Decay;
pub use fx::Fx;
pub(crate) use fx_text::as_fx;
pub use geometry::{Point, Rect};
pub(crate) use impact::Approach;
pub(crate) use range::Range;
pub(crate) use rate::{Rate, Speed};
pub use rng::Rng;
pub(crate) use rng::mix;
pub use side::{Axis, Facing, Side, Sides};
pub(crate) use vector::{Vector, degrees, root};

/// A length or a coordinate in 65,536ths of a unit: the bits of an [`Fx`].
///
/// The simulation works on these directly. The [`limits`](crate::limits) keep them under 2⁴², so
/// sums need no saturation.
pub(crate) type Raw = i64;

/// One unit.
pub(crate) const UNIT: Raw = 1 << 16;

/// `a × b ÷ c`, rounded toward zero, with no overflow in between.
#[inline]
pub(crate) fn mul_div(a: i64, b: i64, c: i64) -> i64 {
    match a.checked_mul(b) {
        Some(product) => product / c,
        None => (i128::from(a) * i128::from(b) / i128::from(c)) as i64,
    }
}

/// `value × factor`, rounded toward zero.
#[inline]
pub(crate) fn scale(value: i64, factor: Fx) -> i64 {
    mul_div(value, factor.to_bits(), UNIT)
}

/// `from`, moved toward `to` by at most `most`.
#[inline]
pub(crate) fn approach(from: i64, to: i64, most: i64) -> i64 {
    from + (to - from).min(most).max(-most)
}

/// WebAssembly has no 128-bit product, so there a division is quicker than multiplying by a reciprocal.
pub(crate) const HAS_WIDE_PRODUCTS: bool = !cfg!(target_family = "wasm");
