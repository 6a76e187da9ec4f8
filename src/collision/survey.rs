//! One look at what is about a body, before its step. Most questions of the step stay within that, and then
//! need not be asked of the whole map and of every surface. A survey only ever saves work.

use super::Probe;
use crate::map::Traits;
use crate::number::{Aabb, Raw, Spot};
use crate::surface::Nearby;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Survey {
    /// No cell in this is shaped.
    level: Aabb,
    /// No surface is in this either.
    plain: Aabb,
    /// Neither is anywhere.
    all_plain: bool,
    pub(super) surfaces: Nearby,
}

impl Survey {
    /// For a body that has not looked.
    pub const NONE: Self = Self {
        level: Aabb::NOWHERE,
        plain: Aabb::NOWHERE,
        all_plain: false,
        surfaces: Nearby::UNKNOWN,
    };
    /// For a map with no shaped cell, and no surfaces.
    pub const PLAIN: Self = Self {
        level: Aabb::EVERYWHERE,
        plain: Aabb::EVERYWHERE,
        all_plain: true,
        surfaces: Nearby::NONE,
    };
}

/// A window of more cells than this is not worth looking through.
const MOST_CELLS: i64 = 48;

impl<'a> Probe<'a> {
    /// Looks about a box that may move by as much as `dx` and `dy`.
    #[inline]
    pub fn survey(&self, at: Spot, dx: Raw, dy: Raw) -> Survey {
        let (across, down) = (self.across(), self.down());
        let area = self.within_reach(at, at).grown(dx, dy);
        let (cols, rows) = (across.cells(area.left, area.right), down.cells(area.top, area.bottom));
        let cells = Aabb {
            left: across.line(cols.start),
            top: down.line(rows.start),
            right: across.line(cols.end),
            bottom: down.line(rows.end),
        };
        // Steps of a whole row could join a slope from further off.
        let may_look = (cols.end - cols.start) * (rows.end - rows.start) <= MOST_CELLS
            && self.shape.step_up < down.pitch;
        let level = match self.map_has(Traits::SHAPED) {
            false => Aabb::EVERYWHERE,
            true if may_look && !self.view.any_in(&cols, &rows, Traits::SHAPED) => cells,
            true => Aabb::NOWHERE,
        };
        let surfaces = self.surfaces.near(
            self.surfaces.with_pushers(area.grown(0, down.pitch)),
            self.view,
            self.own,
        );
        Survey { level, plain: level.intersection(surfaces.calm()), all_plain: false, surfaces }
    }

    /// Where a cell or a surface must be to have a say in a move from one spot to another.
    #[inline(always)]
    pub(super) fn within_reach(&self, from: Spot, to: Spot) -> Aabb {
        let (shape, area) = (self.shape, self.shape.at(from).union(self.shape.at(to)));
        Aabb { top: area.top - shape.step_up, bottom: area.bottom + shape.step_down, ..area }
            .grown(1, 1)
    }

    /// Whether there are only whole cells to meet in a move.
    #[inline(always)]
    pub(super) fn is_plain(&self, from: Spot, to: Spot) -> bool {
        self.survey.all_plain || self.survey.plain.contains(self.within_reach(from, to))
    }

    /// Whether a shaped cell may have a say in a move.
    #[inline(always)]
    pub(super) fn may_slope(&self, from: Spot, to: Spot) -> bool {
        self.map_has(Traits::SHAPED) && !self.survey.level.contains(self.within_reach(from, to))
    }

    /// The same probe for a move, which looks for no slope if there is none about.
    #[inline(always)]
    pub(super) fn for_move(&self, from: Spot, to: Spot) -> Self {
        let mut probe = *self;
        probe.traits.set(Traits::SHAPED, self.may_slope(from, to));
        probe
    }

    /// Whether no surface is at a box, or could have been in this step.
    #[inline]
    pub fn is_calm(&self, at: Spot) -> bool {
        self.surfaces.is_empty()
            || self
                .survey
                .surfaces
                .calm()
                .contains(self.surfaces.with_pushers(self.within_reach(at, at)))
    }
}
