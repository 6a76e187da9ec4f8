//! The public API of release 0.1: numbers.

use platform_walker::{Accumulator, Axis, Error, Facing, Fx, Point, Rect, Rng, Side, Sides};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;

use super::is;

mod of_accumulator {
    use super::*;
    fn advance(it: &mut Accumulator, speed: impl Into<Fx>, hz: u32) -> Fx {
        Accumulator::advance(it, speed, hz)
    }
    implements!(Accumulator: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_axis {
    use super::*;
    fn its_variants(it: Axis) {
        match it {
            Axis::X | Axis::Y => {}
        }
    }
    implements!(Axis: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_facing {
    use super::*;
    fn its_variants(it: Facing) {
        match it {
            Facing::Left | Facing::Right => {}
        }
    }
    const fn sign(it: Facing) -> i32 {
        Facing::sign(it)
    }
    implements!(Facing:
        Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync + std::ops::Neg<Output = Facing>
    );
}

mod of_fx {
    use super::*;
    const _: Fx = Fx::ZERO;
    const _: Fx = Fx::HALF;
    const _: Fx = Fx::ONE;
    const _: Fx = Fx::EPSILON;
    const _: Fx = Fx::MAX;
    const _: Fx = Fx::MIN;
    const fn from_bits(bits: i64) -> Fx {
        Fx::from_bits(bits)
    }
    const fn to_bits(it: Fx) -> i64 {
        Fx::to_bits(it)
    }
    const fn from_int(whole: i32) -> Fx {
        Fx::from_int(whole)
    }
    const fn ratio(numerator: i32, denominator: i32) -> Fx {
        Fx::ratio(numerator, denominator)
    }
    fn from_f64(value: f64) -> Option<Fx> {
        Fx::from_f64(value)
    }
    fn from_f32(value: f32) -> Option<Fx> {
        Fx::from_f32(value)
    }
    fn to_f32(it: Fx) -> f32 {
        Fx::to_f32(it)
    }
    fn to_f64(it: Fx) -> f64 {
        Fx::to_f64(it)
    }
    const fn to_int(it: Fx) -> i64 {
        Fx::to_int(it)
    }
    const _: Fx = Fx::PI;
    const fn abs(it: Fx) -> Fx {
        Fx::abs(it)
    }
    const fn signum(it: Fx) -> Fx {
        Fx::signum(it)
    }
    fn floor(it: Fx) -> Fx {
        Fx::floor(it)
    }
    fn ceil(it: Fx) -> Fx {
        Fx::ceil(it)
    }
    fn round(it: Fx) -> Fx {
        Fx::round(it)
    }
    fn move_toward(it: Fx, target: impl Into<Fx>, step: impl Into<Fx>) -> Fx {
        Fx::move_toward(it, target, step)
    }
    fn lerp(it: Fx, other: impl Into<Fx>, t: impl Into<Fx>) -> Fx {
        Fx::lerp(it, other, t)
    }
    fn sqrt(it: Fx) -> Fx {
        Fx::sqrt(it)
    }
    fn hypot(it: Fx, other: impl Into<Fx>) -> Fx {
        Fx::hypot(it, other)
    }
    fn sin(it: Fx) -> Fx {
        Fx::sin(it)
    }
    fn cos(it: Fx) -> Fx {
        Fx::cos(it)
    }
    implements!([T: Into<Fx>] [T] [] Fx: std::ops::Add<T, Output = Fx>);
    implements!(i32: std::ops::Add<Fx, Output = Fx>);
    implements!([T: Into<Fx>] [T] [] Fx: std::ops::AddAssign<T>);
    implements!([T: Into<Fx>] [T] [] Fx: std::ops::Sub<T, Output = Fx>);
    implements!(i32: std::ops::Sub<Fx, Output = Fx>);
    implements!([T: Into<Fx>] [T] [] Fx: std::ops::SubAssign<T>);
    implements!([T: Into<Fx>] [T] [] Fx: std::ops::Mul<T, Output = Fx>);
    implements!(i32: std::ops::Mul<Fx, Output = Fx>);
    implements!([T: Into<Fx>] [T] [] Fx: std::ops::MulAssign<T>);
    implements!([T: Into<Fx>] [T] [] Fx: std::ops::Div<T, Output = Fx>);
    implements!(i32: std::ops::Div<Fx, Output = Fx>);
    implements!([T: Into<Fx>] [T] [] Fx: std::ops::DivAssign<T>);
    implements!([T: Into<Fx>] [T] [] Fx: std::ops::Rem<T, Output = Fx>);
    implements!(i32: std::ops::Rem<Fx, Output = Fx>);
    implements!([T: Into<Fx>] [T] [] Fx: std::ops::RemAssign<T>);
    implements!(Fx:
        Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + From<i16> + From<i32> + From<i64> + From<i8> + From<u16> +
        From<u32> + From<u64> + From<u8> + Hash + Ord + PartialEq + PartialEq<i32> + PartialOrd + PartialOrd<i32> + Send + Serialize + Sync +
        std::iter::Sum + std::ops::Neg<Output = Fx> + std::str::FromStr<Err = Error>
    );
}

mod of_point {
    use super::*;
    fn its_fields(it: Point) {
        is::<Fx>(&[it.x]);
        is::<Fx>(&[it.y]);
    }
    fn its_literal(it: Point) -> Point {
        Point { x: it.x, y: it.y }
    }
    const _: Point = Point::ZERO;
    fn new(x: impl Into<Fx>, y: impl Into<Fx>) -> Point {
        Point::new(x, y)
    }
    implements!([X: Into<Fx>, Y: Into<Fx>] [X, Y] [] Point: From<(X, Y)>);
    implements!((Fx, Fx): From<Point>);
    implements!([T: Into<Fx>] [T] [] Point: std::ops::Mul<T, Output = Point>);
    implements!([T: Into<Fx>] [T] [] Point: std::ops::Div<T, Output = Point>);
    implements!(Point:
        Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync +
        std::ops::Add<Output = Point> + std::ops::AddAssign + std::ops::Neg<Output = Point> + std::ops::Sub<Output = Point> +
        std::ops::SubAssign
    );
}

mod of_rect {
    use super::*;
    fn its_fields(it: Rect) {
        is::<Fx>(&[it.left]);
        is::<Fx>(&[it.top]);
        is::<Fx>(&[it.right]);
        is::<Fx>(&[it.bottom]);
    }
    fn its_literal(it: Rect) -> Rect {
        Rect { left: it.left, top: it.top, right: it.right, bottom: it.bottom }
    }
    fn new(
        left: impl Into<Fx>,
        top: impl Into<Fx>,
        right: impl Into<Fx>,
        bottom: impl Into<Fx>,
    ) -> Rect {
        Rect::new(left, top, right, bottom)
    }
    fn sized(
        left: impl Into<Fx>,
        top: impl Into<Fx>,
        width: impl Into<Fx>,
        height: impl Into<Fx>,
    ) -> Rect {
        Rect::sized(left, top, width, height)
    }
    fn standing_at(feet: impl Into<Point>, width: impl Into<Fx>, height: impl Into<Fx>) -> Rect {
        Rect::standing_at(feet, width, height)
    }
    fn width(it: Rect) -> Fx {
        Rect::width(it)
    }
    fn height(it: Rect) -> Fx {
        Rect::height(it)
    }
    fn centre(it: Rect) -> Point {
        Rect::centre(it)
    }
    fn moved(it: Rect, by: impl Into<Point>) -> Rect {
        Rect::moved(it, by)
    }
    fn contains(it: Rect, point: impl Into<Point>) -> bool {
        Rect::contains(it, point)
    }
    fn overlaps(it: Rect, other: Rect) -> bool {
        Rect::overlaps(it, other)
    }
    implements!(Rect: Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_rng {
    use super::*;
    const fn new(seed: u64) -> Rng {
        Rng::new(seed)
    }
    fn next_u64(it: &mut Rng) -> u64 {
        Rng::next_u64(it)
    }
    fn below(it: &mut Rng, count: u32) -> u32 {
        Rng::below(it, count)
    }
    fn between(it: &mut Rng, a: i32, b: i32) -> i32 {
        Rng::between(it, a, b)
    }
    fn fraction(it: &mut Rng) -> Fx {
        Rng::fraction(it)
    }
    fn chance(it: &mut Rng, times: u32, out_of: u32) -> bool {
        Rng::chance(it, times, out_of)
    }
    fn pick<'a, T>(it: &mut Rng, items: &'a [T]) -> Option<&'a T> {
        Rng::pick::<T>(it, items)
    }
    implements!(Rng: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_side {
    use super::*;
    fn its_variants(it: Side) {
        match it {
            Side::Left | Side::Right | Side::Top | Side::Bottom => {}
        }
    }
    implements!(Sides: From<Side>);
    implements!(Sides: FromIterator<Side>);
    implements!(Side: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_sides {
    use super::*;
    const _: Sides = Sides::NONE;
    const _: Sides = Sides::LEFT;
    const _: Sides = Sides::RIGHT;
    const _: Sides = Sides::TOP;
    const _: Sides = Sides::BOTTOM;
    const _: Sides = Sides::ALL;
    const fn contains(it: Sides, side: Side) -> bool {
        Sides::contains(it, side)
    }
    const fn is_empty(it: Sides) -> bool {
        Sides::is_empty(it)
    }
    fn iter(it: Sides) -> impl Iterator<Item = Side> + Clone {
        Sides::iter(it)
    }
    implements!(Sides:
        Clone + Copy + Debug + Default + DeserializeOwned + Eq + From<Side> + FromIterator<Side> + Hash + PartialEq + Send + Serialize + Sync +
        std::ops::BitOr<Output = Sides> + std::ops::Not<Output = Sides>
    );
}
