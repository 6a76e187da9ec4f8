//! The air space about a body in the air.

use core::ops::Range;

use super::LARGEST;
use crate::body::Near;
use crate::collision::{Probe, Region};
use crate::map::{GridAxis, Traits};
use crate::number::{Facing, Position, Raw, Vector};
use crate::profile::Profile;

/// How many cells it looks ahead.
const AHEAD: i64 = 4;

/// Where a box overlaps nothing that could stop it, and there is no floor above `spots.bottom` to land on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AirSpace {
    pub region: Region,
    pub near: Near,
}

impl Probe<'_> {
    /// The air space about a move, with more of it on the way that `heading` leads.
    pub fn air_space_about(
        &self,
        from: Position,
        to: Position,
        heading: Vector,
        profile: &Profile,
    ) -> Option<AirSpace> {
        let (shape, x_axis, y_axis) = (self.shape, self.x_axis(), self.y_axis());
        let area = shape.at(from).union(shape.at(to));
        let (mut cols, mut rows) =
            (x_axis.cells(area.left, area.right), y_axis.cells(area.top, area.bottom));
        let passed = from.feet.min(to.feet)..area.bottom;
        let mut feet = Raw::MIN..Raw::MAX;
        let is_large = (cols.end - cols.start).max(rows.end - rows.start) > LARGEST;
        if is_large || !self.narrow_to_floors(&cols, &rows, &passed, &mut feet) {
            return None;
        }
        let admits =
            |row: i64, feet: &mut _| self.narrow_to_floors(&cols, &(row..row + 1), &passed, feet);
        // An air space that reaches out of the map has more to look for in each step.
        let within_map = |own: &Range<i64>, before: i64, after: i64, axis: &GridAxis| {
            let is_inside = own.start >= 0 && own.end <= axis.count;
            let (first, last) = (own.start - before, own.end + after);
            if is_inside { (first.max(0), last.min(axis.count)) } else { (first, last) }
        };
        let (first, last) = within_map(&rows, if heading.y < 0 { AHEAD } else { 0 }, AHEAD, y_axis);
        while rows.end < last && y_axis.line(rows.end) < feet.end && admits(rows.end, &mut feet) {
            rows.end += 1;
        }
        while rows.start > first
            && y_axis.line(rows.start) + shape.height > feet.start
            && admits(rows.start - 1, &mut feet)
        {
            rows.start -= 1;
        }
        let feet = feet.start.max(y_axis.line(rows.start) + shape.height)
            ..feet.end.min(y_axis.line(rows.end));
        let admits =
            |col: i64| self.narrow_to_floors(&(col..col + 1), &rows, &feet, &mut feet.clone());
        let ahead = |way: Facing| {
            if way.times(heading.x) > 0 { AHEAD } else { i64::from(way == self.facing) }
        };
        let (first, last) = within_map(&cols, ahead(Facing::Left), ahead(Facing::Right), x_axis);
        while cols.end < last && admits(cols.end) {
            cols.end += 1;
        }
        while cols.start > first && admits(cols.start - 1) {
            cols.start -= 1;
        }
        let (left, right) =
            (x_axis.line(cols.start) + shape.half, x_axis.line(cols.end) - shape.half);
        let region = Region { left, top: feet.start, right, bottom: feet.end };
        Some(AirSpace { region, near: self.near(region, Near::all(), profile) })
    }

    /// Narrows `feet` to between the one-way floors of a block of cells. Gives `false` if the block has an
    /// obstacle, a slope, or a floor at a height that is `needed`.
    #[inline(always)]
    fn narrow_to_floors(
        &self,
        cols: &Range<i64>,
        rows: &Range<i64>,
        needed: &Range<Raw>,
        feet: &mut Range<Raw>,
    ) -> bool {
        let traits = self.view.traits_in(cols, rows);
        !traits.intersects(Traits::OBSTACLE | Traits::SLOPED)
            && (!traits.intersects(Traits::FLOOR)
                || self.narrow_to_each_floor(cols, rows, needed, feet))
    }

    #[inline(never)]
    fn narrow_to_each_floor(
        &self,
        cols: &Range<i64>,
        rows: &Range<i64>,
        needed: &Range<Raw>,
        feet: &mut Range<Raw>,
    ) -> bool {
        for (row, col) in rows.clone().flat_map(|row| cols.clone().map(move |col| (row, col))) {
            let code = self.view.code(col, row);
            if code.traits.intersects(Traits::FLOOR)
                && self.view.is_floor(col, row, code.traits, true)
            {
                match self.view.top_line(col, row, code).left_y {
                    y if y < needed.start => feet.start = feet.start.max(y + 1),
                    y if y >= needed.end => feet.end = feet.end.min(y),
                    _ => return false,
                }
            }
        }
        true
    }
}
