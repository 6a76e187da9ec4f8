//! Points between others, distances across a wrap, and easing by elapsed time.

use core::time::Duration;

use crate::map::PlatformMap;
use crate::number::{Axis, Decay, Fx, Point, Rate, Rect, shortest_way};
use crate::stage::Body;

/// It never overshoots: a fraction outside 0 to 1 counts as the nearer end.
pub(super) fn between(from: Point, to: Point, fraction: Fx) -> Point {
    let fraction = fraction.clamp(Fx::ZERO, Fx::ONE);
    Point::new(from.x.lerp(to.x, fraction), from.y.lerp(to.y, fraction))
}

/// Whether two boxes overlap or touch.
pub(super) fn meet(a: Rect, b: Rect) -> bool {
    a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom
}

/// The distance after which a map repeats along each axis, or 0 where it does not.
pub(super) fn periods(map: &PlatformMap) -> Point {
    let period = |axis, size| if map.wraps(axis) { size } else { Fx::ZERO };
    Point::new(period(Axis::X, map.width()), period(Axis::Y, map.height()))
}

/// The image of a point that is nearest to a body, across the wraps that the body follows.
pub(super) fn image_near(point: Point, body: Body<'_>, map: &PlatformMap) -> Point {
    let periods = if body.profile().wrap { periods(map) } else { Point::ZERO };
    let along = |own: Fx, near: Fx, period: Fx| {
        let distance = (own - near).clamp(Fx::MIN / 4, Fx::MAX / 4);
        near + Fx::from_bits(shortest_way(distance.to_bits(), period.to_bits()))
    };
    Point::new(along(point.x, body.x(), periods.x), along(point.y, body.feet(), periods.y))
}

/// To the nearest raw unit.
pub(super) fn seconds(elapsed: Duration) -> Fx {
    let twice = Fx::from(2 * u64::from(elapsed.subsec_nanos())) / 1_000_000_000;
    Fx::from(elapsed.as_secs()) + (twice + Fx::EPSILON) / 2
}

/// What is left of a distance after some seconds, if 63% of it goes in each `time`. The curve is the same
/// however the seconds are cut into frames.
pub(super) fn left_after(distance: Point, seconds: Fx, time: Fx) -> Point {
    /// After this many times nothing is left.
    const MOST: Fx = Fx::from_int(32);
    let times = if time > 0 { (seconds / time).clamp(Fx::ZERO, MOST) } else { MOST };
    let decay = Decay::at(times * Rate::DEFAULT.hz(), Rate::DEFAULT);
    let left = |own: Fx| Fx::from_bits(decay.apply(own.to_bits()));
    Point::new(left(distance.x), left(distance.y))
}
