//! Polygons and lines, and the ways that editors move them.

use alloc::vec::Vec;

use super::budget::OVERHEAD;
use crate::map::{Cell, Tile};
use crate::number::{Fx, Point, Rect};

const ELLIPSE_SIDES: i32 = 24;

#[derive(Clone)]
pub(super) struct Outline {
    pub points: Vec<Point>,
    /// A polygon, and not a line.
    pub is_closed: bool,
}

/// How a tile is turned: the axes are swapped first, and then it is mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flips {
    /// x and y are swapped.
    pub diagonal: bool,
    /// Left and right are swapped.
    pub x: bool,
    /// Top and bottom are swapped.
    pub y: bool,
}

impl Outline {
    /// A box with no width or no height is a line.
    pub fn of_box(rect: Rect) -> Self {
        if rect.width() == 0 || rect.height() == 0 {
            let ends = [Point::new(rect.left, rect.top), Point::new(rect.right, rect.bottom)];
            return Self { points: ends.into(), is_closed: false };
        }
        Self::of_floor(rect, [Fx::ONE; 2])
    }

    /// The part of a box under a floor with these heights, as fractions, at its left and right.
    pub fn of_floor(rect: Rect, heights: [Fx; 2]) -> Self {
        let Rect { left, right, bottom, .. } = rect;
        let [from, to] = heights.map(|height| bottom - rect.height() * height);
        let corners = [(left, from), (right, to), (right, bottom), (left, bottom)];
        Self { points: corners.map(Point::from).into(), is_closed: true }
    }

    /// The solid part of a cell that has a floor or a ceiling, drawn in a box.
    pub fn of_cell(rect: Rect, cell: &Cell) -> Option<Self> {
        let hanging = |depths| Self::of_floor(rect, depths).upside_down(rect.top + rect.bottom);
        cell.floor
            .map(|heights| Self::of_floor(rect, heights))
            .or_else(|| cell.ceiling.map(hanging))
    }

    /// Mirrored, so that each y and its image add up to `sum`.
    pub fn upside_down(&self, sum: Fx) -> Self {
        self.moved(|at| Point::new(at.x, sum - at.y))
    }

    /// A box whose corners are quarters of an ellipse with these radii.
    pub fn rounded(size: Point, radii: Point) -> Self {
        // Half a side round, so that the top, the bottom and the ends are flat.
        let angles = (0..ELLIPSE_SIDES).map(|side| Fx::PI * (2 * side + 1) / ELLIPSE_SIDES);
        let along = |share: Fx, radius: Fx, whole: Fx| {
            radius * (share + 1) + if share > 0 { whole - radius * 2 } else { Fx::ZERO }
        };
        let on_rim = |angle: Fx| {
            Point::new(along(angle.cos(), radii.x, size.x), along(angle.sin(), radii.y, size.y))
        };
        Self { points: angles.map(on_rim).collect(), is_closed: true }
    }

    pub fn moved(&self, to: impl Fn(Point) -> Point) -> Self {
        Self { points: self.points.iter().copied().map(to).collect(), ..*self }
    }

    /// How many edges it has. Edge n runs from point n to the next.
    pub fn edges(&self) -> usize {
        self.points.len().saturating_sub(usize::from(!self.is_closed))
    }

    pub fn edge(&self, index: usize) -> (Point, Point) {
        (self.points[index], self.points[(index + 1) % self.points.len()])
    }

    /// The smallest box round some outlines, if they have any points.
    pub fn bounds(outlines: &[Self]) -> Option<Rect> {
        let points = outlines.iter().flat_map(|outline| &outline.points);
        points.map(|at| Rect::new(at.x, at.y, at.x, at.y)).reduce(Rect::union)
    }

    /// About how many bytes a copy takes.
    pub fn weight(outlines: &[Self]) -> u64 {
        outlines.iter().map(|outline| OVERHEAD * (1 + outline.points.len() as u64)).sum()
    }
}

impl Flips {
    /// The size of a picture once it is turned.
    pub(super) fn size(self, size: Point) -> Point {
        if self.diagonal { Point::new(size.y, size.x) } else { size }
    }

    /// Where a point of a picture goes when the picture is turned and then drawn in `rect`.
    pub(super) fn place(self, at: Point, picture: Point, rect: Rect) -> Point {
        let (at, picture) = (self.size(at), self.size(picture));
        let x = if self.x { picture.x - at.x } else { at.x };
        let y = if self.y { picture.y - at.y } else { at.y };
        Point::new(
            rect.left + x * rect.width() / picture.x,
            rect.top + y * rect.height() / picture.y,
        )
    }
}

/// The box of a cell whose top left is at zero.
pub(super) fn box_of(tile: Tile) -> Rect {
    Rect::sized(0, 0, tile.width, tile.height)
}

pub(super) fn size_of(rect: Rect) -> Point {
    Point::new(rect.width(), rect.height())
}

/// Turns points clockwise about zero. Quarter turns are exact.
pub(super) fn rotation(degrees: Fx) -> impl Fn(Point) -> Point {
    let degrees = Fx::from_bits(degrees.to_bits().rem_euclid(Fx::from(360).to_bits()));
    let quarters = (degrees / 90).to_int();
    let rest = (degrees - 90 * quarters) * Fx::PI / 180;
    let (sin, cos) = (0..quarters).fold((rest.sin(), rest.cos()), |(sin, cos), _| (cos, -sin));
    move |at| Point::new(at.x * cos - at.y * sin, at.x * sin + at.y * cos)
}

/// The largest box of a picture's shape in the middle of another.
pub(super) fn fitted(picture: Point, rect: Rect) -> Rect {
    let (width, height) = (rect.width(), rect.height());
    let size = Point::new(
        width.min(height * picture.x / picture.y),
        height.min(width * picture.y / picture.x),
    );
    Rect::sized(rect.left + (width - size.x) / 2, rect.top + (height - size.y) / 2, size.x, size.y)
}
