//! Water, which goes by a body's centre, and fences, which go by its grab box.

use super::Probe;
use crate::map::{Cell, Traits};
use crate::number::{Aabb, Raw, Spot, Vector};
use crate::profile::ClimbProfile;

impl<'a> Probe<'a> {
    #[inline]
    pub fn centre(&self, at: Spot) -> Vector {
        Vector::new(at.x, at.feet - self.shape.height / 2)
    }

    /// The cell that the centre is in, if it is water. A centre on the surface is in it.
    #[inline]
    pub fn water_at(&self, at: Spot) -> Option<&'a Cell> {
        if !self.map_has(Traits::WATER) {
            return None;
        }
        let code = self.view.code(self.col_of(at.x), self.down().cell(self.centre(at).y));
        code.traits.contains(Traits::WATER).then(|| self.view.map.kind(code))
    }

    /// How far below the water's surface a centre in it is, unless that is more than `most`.
    pub fn depth(&self, at: Spot, most: Raw) -> Option<Raw> {
        let (col, y) = (self.col_of(at.x), self.centre(at).y);
        let mut rows = (self.down().cell(y - most - 1) + 1..=self.down().cell(y)).rev();
        let top = rows.find(|&row| !self.view.has(col, row - 1, Traits::WATER))?;
        Some(y - self.down().line(top))
    }

    pub fn grab_box(&self, at: Spot, climb: &ClimbProfile) -> Aabb {
        let (own, grab) = (self.shape.at(at), climb.grab.clone().unwrap_or_default());
        let more_x = grab.width.map_or(0, |width| width.to_bits() / 2 - self.shape.half);
        let more_y = grab.height.map_or(0, |height| (height.to_bits() - self.shape.height) / 2);
        own.grown(more_x, more_y)
    }

    /// The top of the highest fence cell that a box overlaps.
    pub fn fence_in(&self, area: Aabb) -> Option<Raw> {
        if !self.map_has(Traits::FENCE) {
            return None;
        }
        let cols = self.across().cells(area.left, area.right);
        let mut rows = self.down().cells(area.top, area.bottom);
        let row =
            rows.find(|&row| cols.clone().any(|col| self.view.has(col, row, Traits::FENCE)))?;
        Some(self.down().line(row))
    }

    /// Whether a grab box overlaps a fence, or rests on the top of one.
    pub fn holds_fence(&self, grab: Aabb) -> bool {
        self.fence_in(Aabb { bottom: grab.bottom + 1, ..grab }).is_some()
    }

    /// How much of `distance` a grab box can rise before its bottom is at the top of the fence.
    pub fn rise_on_fence(&self, grab: Aabb, distance: Raw) -> Raw {
        let mut risen = 0;
        while risen < distance
            && let Some(top) = self.fence_in(grab.moved(0, -risen))
        {
            risen = grab.bottom - top;
        }
        risen.min(distance)
    }
}
