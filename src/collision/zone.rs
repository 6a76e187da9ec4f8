//! Water, which goes by a body's centre; fences, which go by its grab box; and surfaces that are ladders.

use super::{MinByKey, Probe};
use crate::id::SurfaceId;
use crate::map::Traits;
use crate::number::{Aabb, Axis, Position, Raw, Vector};
use crate::profile::ClimbProfile;
use crate::surface::{Surface, Thickness};

impl<'a> Probe<'a> {
    #[inline]
    pub fn centre(&self, at: Position) -> Vector {
        Vector::new(at.x, at.feet - self.shape.height / 2)
    }

    /// The material of the water that the centre is in: a surface's, or else a cell's. A centre on its top is in it.
    #[inline]
    pub fn water_at(&self, at: Position) -> Option<&'a str> {
        self.water_over(self.centre(at)).map(|(material, _)| material)
    }

    /// The same at a point, with the y of its top.
    #[inline(always)]
    fn water_over(&self, point: Vector) -> Option<(&'a str, Raw)> {
        if self.surfaces.may_be_zones()
            && let Some((own, bounds)) = self.water_surface(point, false)
        {
            return Some((own.material(), bounds.top));
        }
        let row = self.map_has(Traits::WATER).then(|| self.y_axis().cell(point.y))?;
        let code = self.view.code(self.col_of(point.x), row);
        code.traits
            .contains(Traits::WATER)
            .then(|| (&*self.view.map.kind(code).material, self.y_axis().line(row)))
    }

    /// The surface of water that the centre was in before that moved, with its box then.
    pub fn water_that_had(&self, at: Position) -> Option<(&'a Surface, Aabb)> {
        self.water_surface(self.centre(at), true)
    }

    #[inline(never)]
    fn water_surface(&self, point: Vector, before: bool) -> Option<(&'a Surface, Aabb)> {
        let x = self.facing.tie_break(point.x);
        let (spot, mut first) =
            (Aabb { left: x, top: point.y, right: x + 1, bottom: point.y + 1 }, MinByKey::new());
        let (dx, dy) = if before { self.surfaces.fastest() } else { (0, 0) };
        self.each_surface_of(Thickness::Thick, spot.grown(dx, dy), |surface, bounds| {
            let bounds = if before { bounds.moved(-surface.dx, -surface.dy) } else { bounds };
            if surface.water() && bounds.overlaps(spot) {
                first.offer((surface.id, bounds.top), (surface, bounds));
            }
        });
        first.value()
    }

    /// How far below the water's surface a centre in it is, unless that is more than `most`.
    pub fn depth(&self, at: Position, most: Raw) -> Option<Raw> {
        let centre = self.centre(at);
        let mut top = self
            .water_over(centre)
            .map_or(self.y_axis().line(self.y_axis().cell(centre.y)), |own| own.1);
        while centre.y - top <= most {
            let Some((_, higher)) = self.water_over(Vector::new(centre.x, top - 1)) else {
                return Some(centre.y - top);
            };
            top = higher;
        }
        None
    }

    /// The nearest surface that is a ladder and passes a test, among those that are level with the feet and within `reach`
    /// of the centre, or about it.
    pub fn rungs_at(
        &self,
        at: Position,
        reach: Raw,
        test: impl Fn(&Surface, Aabb) -> bool,
    ) -> Option<(SurfaceId, Aabb)> {
        let mut nearest = MinByKey::new();
        let window =
            Aabb { left: at.x, top: at.feet, right: at.x, bottom: at.feet }.grown(reach + 1, 1);
        self.each_surface_of(Thickness::Thick, window, |surface, bounds| {
            let aside = (bounds.left + bounds.right - 2 * at.x).abs();
            if surface.ladder()
                && aside <= (2 * reach).max(bounds.right - bounds.left)
                && test(surface, bounds)
            {
                nearest.offer((aside, surface.id, bounds.top), (surface.id, bounds));
            }
        });
        nearest.value()
    }

    pub fn grab_box(&self, at: Position, climb: &ClimbProfile) -> Aabb {
        let (own, grab) = (self.shape.at(at), climb.grab.clone().unwrap_or_default());
        let more_x = grab.width.map_or(0, |width| width.to_bits() / 2 - self.shape.half);
        let more_y = grab.height.map_or(0, |height| (height.to_bits() - self.shape.height) / 2);
        own.grown(more_x, more_y)
    }

    /// The smallest box round the fence cells that a box overlaps.
    pub fn fence_in(&self, area: Aabb) -> Option<Aabb> {
        if !self.map_has(Traits::FENCE) {
            return None;
        }
        let cols = self.x_axis().cells(area.left, area.right);
        let rows = self.y_axis().cells(area.top, area.bottom);
        rows.flat_map(|row| cols.clone().map(move |col| (col, row)))
            .filter(|&(col, row)| self.view.has(col, row, Traits::FENCE))
            .map(|(col, row)| self.view.cell_box(col, row))
            .reduce(Aabb::union)
    }

    /// Whether a grab box overlaps a fence, or rests on the top of one.
    pub fn holds_fence(&self, grab: Aabb) -> bool {
        self.fence_in(reaching_down(grab)).is_some()
    }

    /// How much of a `distance` along an axis a grab box can go before it is just clear of the fence, so
    /// that no speed crosses a gap. Going up, it then rests on the top.
    pub fn along_fence(&self, grab: Aabb, axis: Axis, distance: Raw) -> Raw {
        let grab = if axis == Axis::Y && distance < 0 { grab } else { reaching_down(grab) };
        let moved = |by: Raw| if axis == Axis::X { grab.moved(by, 0) } else { grab.moved(0, by) };
        let mut gone: Raw = 0;
        while gone.abs() < distance.abs()
            && let Some(fence) = self.fence_in(moved(gone))
        {
            gone = match (axis, distance < 0) {
                (Axis::X, true) => fence.left - grab.right,
                (Axis::X, false) => fence.right - grab.left,
                (Axis::Y, true) => fence.top - grab.bottom,
                (Axis::Y, false) => fence.bottom - grab.top,
            };
        }
        gone.clamp(distance.min(0), distance.max(0))
    }
}

/// A box that also overlaps what it rests on.
fn reaching_down(grab: Aabb) -> Aabb {
    Aabb { bottom: grab.bottom + 1, ..grab }
}
