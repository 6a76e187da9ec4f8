//! One look at what is about a body, before its step. Most questions of the step stay within that area, and
//! then need not search for surfaces or allow for slopes. It is a cache: no answer depends on it.

use super::Probe;
use crate::map::Traits;
use crate::number::{Aabb, Raw, Spot};
use crate::surface::Surface;

/// With more cells or surfaces than these in an area, the look saves nothing.
const MOST_CELLS: i64 = 48;
const MOST_SURFACES: usize = 12;

#[derive(Debug, Default)]
pub(crate) struct Nearby<'a> {
    /// No cell in this is shaped.
    level: Aabb,
    /// The list has each image of a surface that the body meets in this.
    listed: Aabb,
    /// It is filled from the start.
    surfaces: [Option<(&'a Surface, Aabb)>; MOST_SURFACES],
    count: usize,
}

impl<'a> Probe<'a> {
    /// Whether a look about could save any work.
    #[inline]
    pub fn has_scenery(&self) -> bool {
        self.map_has(Traits::SHAPED) || !self.surfaces.is_empty()
    }

    /// Looks about a box that may move by as much as `dx` and `dy`.
    pub fn look_about(&self, at: Spot, dx: Raw, dy: Raw, nearby: &mut Nearby<'a>) {
        let (x_axis, y_axis) = (self.x_axis(), self.y_axis());
        let area = self.reach(at, at).grown(dx, dy);
        // Steps of a whole row could join a slope from further off.
        if self.map_has(Traits::SHAPED) && self.shape.step_up < y_axis.pitch {
            let (cols, rows) =
                (x_axis.cells(area.left, area.right), y_axis.cells(area.top, area.bottom));
            let is_small = (cols.end - cols.start) * (rows.end - rows.start) <= MOST_CELLS;
            if is_small && !self.view.any_in(&cols, &rows, Traits::SHAPED) {
                let first = self.view.cell_box(cols.start, rows.start);
                nearby.level = first.union(self.view.cell_box(cols.end - 1, rows.end - 1));
            }
        }
        if !self.surfaces.is_empty() {
            let (dx, dy) = self.surfaces.fastest();
            let (area, mut is_whole) =
                (area.grown(dx + 1, dy + y_axis.pitch + self.shape.step_down), true);
            self.surfaces.each_in(area, self.view, &mut |surface, bounds| {
                let is_known =
                    |&(own, image): &(&Surface, Aabb)| own.id == surface.id && image == bounds;
                if surface.id != self.own
                    && !nearby.surfaces[..nearby.count].iter().flatten().any(is_known)
                {
                    is_whole &= nearby.count < MOST_SURFACES;
                    if is_whole {
                        nearby.surfaces[nearby.count] = Some((surface, bounds));
                        nearby.count += 1;
                    }
                }
            });
            nearby.listed = if is_whole { area } else { Aabb::default() };
        }
    }

    /// Where a cell must be to have a say in a move from one spot to another.
    #[inline(always)]
    fn reach(&self, from: Spot, to: Spot) -> Aabb {
        let (shape, area) = (self.shape, self.shape.at(from).union(self.shape.at(to)));
        Aabb { top: area.top - shape.step_up, bottom: area.bottom + shape.step_down, ..area }
            .grown(1, 1)
    }

    /// Whether a shaped cell may have a say in a move.
    #[inline(always)]
    pub(super) fn may_slope(&self, from: Spot, to: Spot) -> bool {
        self.map_has(Traits::SHAPED)
            && !self.nearby.is_some_and(|own| own.level.contains(self.reach(from, to)))
    }

    /// Whether a surface may be in a window.
    #[inline(always)]
    pub fn may_have_surface(&self, window: Aabb) -> bool {
        !self.surfaces.is_empty() && self.listed(window).is_none_or(|list| !list.is_empty())
    }

    /// Whether a surface may be at a box, or may have been in this step.
    #[inline(always)]
    pub fn is_near_surface(&self, at: Spot) -> bool {
        let (dx, dy) =
            if self.surfaces.is_empty() { return false } else { self.surfaces.fastest() };
        self.may_have_surface(self.reach(at, at).grown(dx, dy))
    }

    /// At least the surfaces in a window, if the look has covered it.
    #[inline(always)]
    pub(super) fn listed(&self, window: Aabb) -> Option<&'a [Option<(&'a Surface, Aabb)>]> {
        self.nearby
            .filter(|own| own.listed.contains(window) && !own.listed.is_empty())
            .map(|own| &own.surfaces[..own.count])
    }
}
