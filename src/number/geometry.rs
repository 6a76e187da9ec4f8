//! Points and boxes.

use core::fmt;
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{Aabb, Fx};

/// A point, or the difference of two. In JSON it is `[x, y]`. Points sort by x and then by y.
///
/// ```
/// use platform_walker::Point;
///
/// let (from, to) = (Point::new(4, 8), Point::new(9, 0));
/// assert_eq!((from + (to - from) / 2).to_string(), "(6.5, 4)");
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(Fx, Fx)", into = "(Fx, Fx)")]
#[expect(clippy::exhaustive_structs, reason = "a plane has two axes")]
pub struct Point {
    /// Units to the right.
    pub x: Fx,
    /// Units down.
    pub y: Fx,
}

impl Point {
    /// The map's top left corner, or no difference.
    pub const ZERO: Self = Self { x: Fx::ZERO, y: Fx::ZERO };

    /// The point (`x`, `y`).
    pub fn new(x: impl Into<Fx>, y: impl Into<Fx>) -> Self {
        Self { x: x.into(), y: y.into() }
    }
}

impl<X: Into<Fx>, Y: Into<Fx>> From<(X, Y)> for Point {
    fn from((x, y): (X, Y)) -> Self {
        Self::new(x, y)
    }
}

impl From<Point> for (Fx, Fx) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl<T: Into<Fx>> Mul<T> for Point {
    type Output = Self;

    fn mul(self, factor: T) -> Self {
        let factor = factor.into();
        Self::new(self.x * factor, self.y * factor)
    }
}

impl<T: Into<Fx>> Div<T> for Point {
    type Output = Self;

    fn div(self, divisor: T) -> Self {
        let divisor = divisor.into();
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl fmt::Display for Point {
    /// `(x, y)`. A precision applies to each.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { x, y } = self;
        match f.precision() {
            Some(places) => write!(f, "({x:.places$}, {y:.places$})"),
            None => write!(f, "({x}, {y})"),
        }
    }
}

/// A box, in units. Two boxes that only touch do not overlap.
///
/// ```
/// use platform_walker::Rect;
///
/// let coin = Rect::standing_at((12, 16), 4, 4);
/// assert_eq!(coin, Rect::new(10, 12, 14, 16));
/// assert!(coin.overlaps(Rect::sized(0, 0, 11, 16)));
/// assert!(!coin.overlaps(Rect::sized(0, 0, 10, 16)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(clippy::exhaustive_structs, reason = "a box has four edges")]
pub struct Rect {
    /// The x of the left edge.
    pub left: Fx,
    /// The y of the top edge.
    pub top: Fx,
    /// The x of the right edge.
    pub right: Fx,
    /// The y of the bottom edge.
    pub bottom: Fx,
}

impl Rect {
    /// The box with these edges.
    pub fn new(
        left: impl Into<Fx>,
        top: impl Into<Fx>,
        right: impl Into<Fx>,
        bottom: impl Into<Fx>,
    ) -> Self {
        Self { left: left.into(), top: top.into(), right: right.into(), bottom: bottom.into() }
    }

    /// The box with this top left corner and size.
    pub fn sized(
        left: impl Into<Fx>,
        top: impl Into<Fx>,
        width: impl Into<Fx>,
        height: impl Into<Fx>,
    ) -> Self {
        let (left, top) = (left.into(), top.into());
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The box of this size with the middle of its bottom edge at a point, as a body stands at a marker.
    pub fn standing_at(
        feet: impl Into<Point>,
        width: impl Into<Fx>,
        height: impl Into<Fx>,
    ) -> Self {
        let (Point { x, y }, half) = (feet.into(), width.into() / 2);
        Self::new(x - half, y - height, x + half, y)
    }

    /// The smallest box round both.
    pub(crate) fn union(self, other: Self) -> Self {
        Aabb::from(self).union(other.into()).into()
    }

    /// From the left edge to the right.
    pub fn width(self) -> Fx {
        self.right - self.left
    }

    /// From the top edge to the bottom.
    pub fn height(self) -> Fx {
        self.bottom - self.top
    }

    /// The point halfway between its edges.
    pub fn centre(self) -> Point {
        Point::new(self.left + self.right, self.top + self.bottom) / 2
    }

    /// The same box, somewhere else.
    #[must_use]
    pub fn moved(self, by: impl Into<Point>) -> Self {
        let Point { x, y } = by.into();
        Self::new(self.left + x, self.top + y, self.right + x, self.bottom + y)
    }

    /// Whether a point is in it. Its left and top edges are, and its right and bottom edges are not.
    pub fn contains(self, point: impl Into<Point>) -> bool {
        let Point { x, y } = point.into();
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    /// Whether the two have any area in common. Unlike [`query`](crate::Stage::query), it knows nothing of
    /// a map's wrap.
    pub fn overlaps(self, other: Self) -> bool {
        self.left.max(other.left) < self.right.min(other.right)
            && self.top.max(other.top) < self.bottom.min(other.bottom)
    }
}
