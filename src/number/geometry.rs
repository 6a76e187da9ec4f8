//! Points, boxes, sides and directions.

use core::fmt;
use core::ops::{BitOr, Neg, RangeInclusive};

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Fx, Raw};

/// A point, or the difference of two. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(Fx, Fx)", into = "(Fx, Fx)")]
pub struct Point {
    /// Units to the right.
    pub x: Fx,
    /// Units down.
    pub y: Fx,
}

impl Point {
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

/// A box. Two boxes that only touch do not overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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

    /// From the left edge to the right.
    pub fn width(self) -> Fx {
        self.right - self.left
    }

    /// From the top edge to the bottom.
    pub fn height(self) -> Fx {
        self.bottom - self.top
    }
}

/// The way a body looks. In JSON it is −1 or 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Facing {
    /// Toward smaller x.
    Left = -1,
    /// Toward larger x.
    #[default]
    Right = 1,
}

impl Facing {
    /// −1 for left, 1 for right.
    #[inline]
    pub const fn sign(self) -> i32 {
        self as i32
    }

    /// The way that a number points, unless it is zero.
    #[inline]
    pub(crate) fn of(signed: i64) -> Option<Self> {
        match signed {
            ..0 => Some(Self::Left),
            0 => None,
            1.. => Some(Self::Right),
        }
    }

    /// `length`, pointed this way.
    #[inline]
    pub(crate) fn times(self, length: i64) -> i64 {
        self as i64 * length
    }

    /// The raw unit that starts at `x` and lies this way from it. This is how a point exactly on
    /// a line is given to one side.
    #[inline]
    pub(crate) fn sliver(self, x: Raw) -> Raw {
        x + (self as i64 >> 1)
    }

    /// The side of a box that is met by going this way.
    #[inline]
    pub(crate) fn side_met(self) -> Side {
        match self {
            Self::Left => Side::Right,
            Self::Right => Side::Left,
        }
    }
}

impl Neg for Facing {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl Serialize for Facing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i32(self.sign())
    }
}

impl<'de> Deserialize<'de> for Facing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i32(SignVisitor)
    }
}

struct SignVisitor;

impl Visitor<'_> for SignVisitor {
    type Value = Facing;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("-1 or 1")
    }

    fn visit_i64<E: de::Error>(self, sign: i64) -> Result<Facing, E> {
        let facing = Facing::of(sign).filter(|_| sign.unsigned_abs() == 1);
        facing.ok_or_else(|| E::invalid_value(Unexpected::Signed(sign), &self))
    }

    fn visit_u64<E: de::Error>(self, sign: u64) -> Result<Facing, E> {
        self.visit_i64(sign.try_into().unwrap_or(i64::MAX))
    }
}

/// Across or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    /// Across.
    X,
    /// Down.
    Y,
}

/// A side of a box, a cell or the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The side with the smaller x.
    Left,
    /// The side with the larger x.
    Right,
    /// The side with the smaller y.
    Top,
    /// The side with the larger y.
    Bottom,
}

/// A set of [`Side`]s, such as `Sides::LEFT | Sides::TOP`. In JSON it is a list of their names.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    /// No side.
    pub const NONE: Self = Self(0);
    /// Only the left side.
    pub const LEFT: Self = Self::only(Side::Left);
    /// Only the right side.
    pub const RIGHT: Self = Self::only(Side::Right);
    /// Only the top.
    pub const TOP: Self = Self::only(Side::Top);
    /// Only the bottom.
    pub const BOTTOM: Self = Self::only(Side::Bottom);
    /// All four.
    pub const ALL: Self = Self(0b1111);

    const fn only(side: Side) -> Self {
        Self(1 << side as u8)
    }

    /// Whether `side` is in the set.
    #[inline]
    pub const fn contains(self, side: Side) -> bool {
        self.0 & Self::only(side).0 != 0
    }

    /// Whether the set has no side.
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// The sides in the set: left, right, top, bottom.
    pub fn iter(self) -> impl Iterator<Item = Side> {
        let all = [Side::Left, Side::Right, Side::Top, Side::Bottom];
        all.into_iter().filter(move |&side| self.contains(side))
    }

    pub(crate) fn bits(self) -> u8 {
        self.0
    }
}

impl BitOr for Sides {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides.into_iter().map(Self::only).fold(Self::NONE, Self::bitor)
    }
}

impl fmt::Debug for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for Sides {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<crate::List<Side>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sides {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(alloc::vec::Vec::<Side>::deserialize(deserializer)?.into_iter().collect())
    }
}

/// Where a body is: its centre across, and its feet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct Spot {
    pub x: Raw,
    pub feet: Raw,
}

impl Spot {
    #[inline]
    pub fn with_x(self, x: Raw) -> Self {
        Self { x, ..self }
    }

    #[inline]
    pub fn with_feet(self, feet: Raw) -> Self {
        Self { feet, ..self }
    }
}

impl From<Spot> for Point {
    fn from(spot: Spot) -> Self {
        Self::new(Fx::from_bits(spot.x), Fx::from_bits(spot.feet))
    }
}

/// A [`Rect`] in raw units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aabb {
    pub left: Raw,
    pub top: Raw,
    pub right: Raw,
    pub bottom: Raw,
}

impl Aabb {
    /// It contains no box.
    pub const NOWHERE: Self =
        Self { left: 1 << 60, top: 1 << 60, right: -(1 << 60), bottom: -(1 << 60) };
    /// It contains every box.
    pub const EVERYWHERE: Self =
        Self { left: -(1 << 60), top: -(1 << 60), right: 1 << 60, bottom: 1 << 60 };

    #[inline]
    pub fn overlaps_x(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right
    }

    #[inline]
    pub fn overlaps_y(self, other: Self) -> bool {
        self.top < other.bottom && other.top < self.bottom
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.overlaps_x(other) && self.overlaps_y(other)
    }

    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self.left <= other.left
            && self.top <= other.top
            && other.right <= self.right
            && other.bottom <= self.bottom
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    #[inline]
    pub fn moved(self, dx: Raw, dy: Raw) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy }
    }

    /// Larger by `dx` at the left and the right, and by `dy` at the top and the bottom.
    #[inline]
    pub fn grown(self, dx: Raw, dy: Raw) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - dx, top: top - dy, right: right + dx, bottom: bottom + dy }
    }

    /// What both hold.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest box that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

impl From<Rect> for Aabb {
    /// Edges far beyond anything in a world are pulled in, so that sums cannot overflow.
    fn from(rect: Rect) -> Self {
        let raw = |edge: Fx| edge.to_bits().clamp(-(1 << 42), 1 << 42);
        let Rect { left, top, right, bottom } = rect;
        Self { left: raw(left), top: raw(top), right: raw(right), bottom: raw(bottom) }
    }
}

impl From<Aabb> for Rect {
    fn from(Aabb { left, top, right, bottom }: Aabb) -> Self {
        let [left, top, right, bottom] = [left, top, right, bottom].map(Fx::from_bits);
        Self { left, top, right, bottom }
    }
}

/// On an axis that repeats every `period`, the whole numbers of periods that `item` can be moved by
/// to overlap `window`. A period of zero is an axis that does not repeat.
#[inline]
pub(crate) fn images(item: (Raw, Raw), window: (Raw, Raw), period: Raw) -> RangeInclusive<i64> {
    if period == 0 {
        return i64::from(item.0 >= window.1 || window.0 >= item.1)..=0;
    }
    (window.0 - item.1).div_euclid(period) + 1..=(window.1 - 1 - item.0).div_euclid(period)
}

/// The shortest move that does the same as `distance` on an axis that repeats every `period`.
#[inline]
pub(crate) fn shortest_way(distance: Raw, period: Raw) -> Raw {
    if period == 0 || 2 * distance.abs() <= period {
        return distance;
    }
    let within = distance % period;
    if 2 * within.abs() > period { within - within.signum() * period } else { within }
}
