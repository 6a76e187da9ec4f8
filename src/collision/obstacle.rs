//! What a box runs into.

use super::{Probe, Region};
use crate::map::{Code, Traits};
use crate::number::{Aabb, Facing, Position, Raw, Side, UNIT};
use crate::surface::Thickness;

impl Probe<'_> {
    /// Whether a short move from one spot to another takes the box into something, and if so the
    /// lowest that the feet could be at `to` to clear it.
    ///
    /// What the box is already inside at `from` does not count, so an embedded body can move out.
    #[inline(always)]
    pub(super) fn obstacle(&self, from: Position, to: Position) -> Option<Raw> {
        let is_open = from.feet == to.feet && self.is_open(from, to.x - from.x);
        if is_open { None } else { self.find_obstacle(from, to) }
    }

    /// Whether a short move on x is sure to meet nothing, so that there is no need to look closer: no slope
    /// or surface is about, and the column that it enters, if any, has no obstacle.
    #[inline(always)]
    pub(super) fn is_open(&self, at: Position, dx: Raw) -> bool {
        let (axis, to) = (self.x_axis(), at.with_x(at.x + dx));
        let front = if dx > 0 { at.x + self.shape.half - 1 } else { at.x - self.shape.half };
        let col = axis.cell(front + dx);
        let is_new = (front - axis.line(col)).cast_unsigned() >= axis.pitch.cast_unsigned();
        let rows = || self.y_axis().cells(at.feet - self.shape.height, at.feet);
        !(self.embedded
            || self.may_slope(at, to)
            || self.may_have(Thickness::Thick, self.shape.at(at).union(self.shape.at(to)))
            || (is_new
                && (dx.abs() > axis.pitch
                    || self.view.any_in(&(col..col + 1), &rows(), Traits::OBSTACLE))))
    }

    /// Whether the box is flush against a whole solid that is too high to step onto. Nothing can get it past one,
    /// so there is no need to look closer.
    #[inline(always)]
    pub(super) fn is_walled(&self, at: Position, way: Facing) -> bool {
        self.sheer_wall(at, way).is_some()
    }

    /// The same, giving places where that is so.
    #[inline(always)]
    pub fn sheer_wall(&self, at: Position, way: Facing) -> Option<Region> {
        let front = at.x + way.times(self.shape.half);
        let line = self.x_axis().cell(front);
        let is_flush = self.x_axis().line(line) == front;
        let row = is_flush.then(|| self.sheer_row(at, line - i64::from(way == Facing::Left)))??;
        let (top, bottom) = match self.map_has(Traits::SLOPED) {
            true => (at.feet, at.feet),
            false => (
                self.y_axis().line(row) + self.shape.step_up + 1,
                self.y_axis().line(row + 1) + self.shape.height - 1,
            ),
        };
        Some(Region { left: at.x, top, right: at.x, bottom })
    }

    #[inline(never)]
    fn sheer_row(&self, at: Position, col: i64) -> Option<i64> {
        let shape = self.shape;
        if self.embedded || self.ladder().is_some() || shape.step_up >= shape.height {
            return None;
        }
        let mut rows = self.y_axis().cells(at.feet - shape.height, at.feet - shape.step_up);
        rows.find(|&row| self.view.traits(col, row).is_block()).filter(|_| !self.may_slope(at, at))
    }

    #[inline(never)]
    fn find_obstacle(&self, from: Position, to: Position) -> Option<Raw> {
        let (old, new) = (self.shape.at(from), self.shape.at(to));
        let mut cols = self.x_axis().cells(new.left, new.right);
        if from.feet == to.feet && !self.may_slope(from, to) {
            // Only the columns that are entered can hold anything new.
            let behind = self.x_axis().cells(old.left, old.right);
            cols = if to.x > from.x { behind.end..cols.end } else { cols.start..behind.start };
        }
        let mut clear = Raw::MAX;
        for col in cols {
            for row in self.y_axis().cells(new.top, new.bottom) {
                let code = self.obstacle_code(col, row);
                if code.traits.intersects(Traits::OBSTACLE) {
                    clear =
                        clear.min(self.cell_obstacle(col, row, code, from, to).unwrap_or(Raw::MAX));
                }
            }
        }
        self.each_surface_of(Thickness::Thick, new, |surface, bounds| {
            let blocks = entry_side(old, bounds).is_some_and(|side| {
                (if side == Side::Top { surface.is_solid() } else { surface.blocks(side) })
                    && (surface.is_solid_body() || !self.is_joint(bounds.intersection(new), side))
            });
            if blocks {
                clear = clear.min(bounds.top);
            }
        });
        (clear != Raw::MAX).then_some(clear)
    }

    fn cell_obstacle(
        &self,
        col: i64,
        row: i64,
        code: Code,
        from: Position,
        to: Position,
    ) -> Option<Raw> {
        let [old, new] = [from, to].map(|at| self.shape.at(at));
        let cell = self.view.cell_box(col, row);
        let [before, cell] = [old, new]
            .map(|area| Aabb { bottom: self.view.underside(col, row, code, area), ..cell });
        if new.top >= cell.bottom {
            return None;
        }
        let side = entry_side(old, before);
        if !code.traits.contains(Traits::SOLID) {
            let blocks =
                side.is_some_and(|side| side != Side::Top && self.view.has_side(col, row, side));
            return blocks.then_some(cell.top);
        }
        let height = self.floor_height(col, row, code, to.x);
        let is_passed = match side {
            Some(side) => {
                let met = Aabb { top: height, ..cell }.intersection(new);
                to.feet > height && self.is_joint(met, side)
            }
            None => from.feet > self.floor_height(col, row, code, from.x),
        };
        (to.feet > height && !is_passed).then_some(height)
    }

    /// A cell as an obstacle. To a climber, the ladder and all that is beside it are empty.
    #[inline]
    pub(super) fn obstacle_code(&self, col: i64, row: i64) -> Code {
        let code = self.view.code(col, row);
        match self.ladder() {
            Some(ladder) if ladder != col || code.traits.contains(Traits::LADDER) => Code::EMPTY,
            _ => code,
        }
    }

    /// Whether the box is flush against something that it cannot walk over.
    #[inline(always)]
    pub fn wall_ahead(&self, at: Position, side: Facing, grounded: bool) -> bool {
        match self.map_has(Traits::SLOPED) {
            true => self.is_blocked(at, side, grounded),
            false => !self.is_open(at, side.times(1)) && self.is_blocked(at, side, grounded),
        }
    }

    #[inline(never)]
    fn is_blocked(&self, at: Position, side: Facing, grounded: bool) -> bool {
        let to = at.with_x(at.x + side.times(1));
        // A slope and a step onto it can lift the box this much, as no slope rises by more than a row in a unit.
        let lift = 2 * self.shape.step_up + self.y_axis().pitch / UNIT + 2;
        let area = self.shape.at(to).union(self.shape.at(to.with_feet(to.feet - lift)));
        let is_clear = || {
            !self.may_have(Thickness::Thick, area)
                && !self.traits_in(area).intersects(Traits::OBSTACLE)
        };
        if !self.embedded && self.map_has(Traits::SHAPED) && is_clear() {
            return grounded && self.is_too_steep(at, side);
        }
        let probe = self.for_move(at, side.times(1));
        match grounded {
            _ if probe.is_open(at, side.times(1)) => false,
            true => probe.walk_substep(at, to.x).is_none(),
            false => probe.air_substep(at, to.x).is_none(),
        }
    }

    /// At least the traits of the cells that a box overlaps.
    #[inline(always)]
    pub(super) fn traits_in(&self, area: Aabb) -> Traits {
        let cols = self.x_axis().cells(area.left, area.right);
        self.view.traits_in(&cols, &self.y_axis().cells(area.top, area.bottom))
    }
}

/// The side of `target` that a box at `outside` would come in by, or `None` if they overlap.
#[inline]
fn entry_side(outside: Aabb, target: Aabb) -> Option<Side> {
    if outside.right <= target.left {
        Some(Side::Left)
    } else if outside.left >= target.right {
        Some(Side::Right)
    } else if outside.bottom <= target.top {
        Some(Side::Top)
    } else {
        (outside.top >= target.bottom).then_some(Side::Bottom)
    }
}
