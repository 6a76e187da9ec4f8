//! Quick answers for the commonest moves: among whole cells, with no surface about.
//!
//! Each gives exactly what the general code would, or declines. A property test holds them to that.

use super::{Floor, Probe};
use crate::body::{Footing, SupportKind};
use crate::map::Traits;
use crate::number::{Facing, Raw, Spot};
use crate::surface::Terrain;

impl Probe<'_> {
    /// Whether a move across of less than a cell is sure to meet nothing.
    #[inline(always)]
    pub(super) fn is_clear_across(&self, at: Spot, dx: Raw, way: Facing) -> bool {
        let front = (-way).sliver(at.x + way.times(self.shape.half));
        let col = self.across().cell(front + dx);
        let already_there =
            (front - self.across().line(col)).cast_unsigned() < self.across().pitch.cast_unsigned();
        self.is_plain(at, at.with_x(at.x + dx))
            && (already_there
                || (dx.abs() <= self.across().pitch
                    && !self.view.any_in(
                        &(col..col + 1),
                        &self.down().cells(at.feet - self.shape.height, at.feet),
                        Traits::OBSTACLE,
                    )))
    }

    /// Whether a move down or up by `dy` is sure to meet nothing, since the edge that leads, which goes over the
    /// stretch from `top` to `bottom`, reaches no row line.
    #[inline(always)]
    pub(super) fn is_within_row(&self, at: Spot, dy: Raw, (top, bottom): (Raw, Raw)) -> bool {
        self.down().line(self.down().cell(bottom)) < top
            && self.is_plain(at, at.with_feet(at.feet + dy))
    }

    /// Whether a short move along slopes is sure to meet nothing, since the box comes into no new cell. The cells
    /// that it is in are floors to a foot as wide as the box, and have lifted it clear.
    #[inline(always)]
    pub(super) fn stays_in_cells(&self, from: Spot, to: Spot) -> bool {
        let (shape, across, down) = (self.shape, self.across(), self.down());
        let (old, new) = (shape.at(from), shape.at(to));
        let (first, last) = match to.x > from.x {
            true => (old.right - 1, new.right - 1),
            false => (new.left, old.left),
        };
        shape.foot == shape.half
            && self.ladder.is_none()
            && across.line(across.cell(last)) <= first
            && down.line(down.cell(old.top)) <= new.top
            && self.survey.surfaces.calm().contains(self.within_reach(from, to))
    }

    /// The cell under a point, if it is a whole solid or platform with its top exactly at `feet`.
    #[inline(always)]
    pub fn plain_floor(&self, x: Raw, feet: Raw) -> Option<Floor> {
        let (col, row) = (self.across().cell(x), self.down().cell(feet));
        if self.down().line(row) != feet || !self.view.is_inside(col, row) {
            return None;
        }
        let (kind, one_way) = match self.view.traits(col, row) {
            traits if traits & (Traits::SOLID | Traits::SHAPED) == Traits::SOLID => {
                (SupportKind::Solid, false)
            }
            Traits::PLATFORM if self.one_ways => (SupportKind::Platform, true),
            _ => return None,
        };
        let on = Terrain::Cell { col: col as i32, row: row as i32 };
        Some(Floor { y: feet, footing: Footing { on, kind, one_way } })
    }

    /// The cell over a centre, if it is a whole solid with its underside exactly at `head`.
    #[inline(always)]
    pub fn plain_ceiling(&self, x: Raw, head: Raw) -> Option<Terrain> {
        let (col, row) = (self.col_of(x), self.row_of(head));
        let is_there =
            self.down().line(row + 1) == head && self.view.traits(col, row) == Traits::SOLID;
        is_there.then(|| self.terrain(col, row))
    }

    /// Whether a box is flush against a whole solid that is too high to be a step.
    #[inline(always)]
    pub fn is_at_plain_wall(&self, at: Spot, way: Facing) -> bool {
        let edge = at.x + way.times(self.shape.half);
        let (col, down) = (self.across().cell(way.sliver(edge)), self.down());
        if self.across().line(col + i64::from(way == Facing::Left)) != edge
            || self.ladder.is_some()
            || !self.is_plain(at, at.with_x(at.x + way.times(1)))
        {
            return false;
        }
        for row in down.cells(at.feet - self.shape.height, at.feet - self.shape.step_up) {
            if self.view.has(col, row, Traits::SOLID) {
                return true;
            }
        }
        false
    }

    /// The floor under the centre, for a fall that reaches one row line and finds it there.
    #[inline(always)]
    pub(super) fn plain_landing(&self, at: Spot, bottom: Raw) -> Option<Floor> {
        let line = self.down().line(self.down().cell(bottom));
        let is_simple = line - self.down().pitch < at.feet
            && self.ladder.is_none()
            && self.dropping_from.is_none();
        (is_simple && self.is_plain(at, at.with_feet(bottom)))
            .then(|| self.plain_floor(self.facing.sliver(at.x), line))?
    }

    /// A short walk that ends with the centre over a plain floor.
    #[inline(always)]
    pub(super) fn plain_walk(&self, at: Spot, dx: Raw, way: Facing) -> Option<Floor> {
        // A move longer than the foot could have left the ground on the way.
        let held_throughout =
            || dx.abs() <= self.shape.foot || self.plain_floor(way.sliver(at.x), at.feet).is_some();
        let floor = self.plain_floor(self.facing.sliver(at.x + dx), at.feet)?;
        let is_short = dx.abs() < self.across().pitch && self.shape.step_up < self.down().pitch;
        (is_short && self.is_clear_across(at, dx, way) && held_throughout()).then_some(floor)
    }
}
