//! What a box runs into, and what it is inside.

use super::{Least, Probe};
use crate::map::{Code, Traits};
use crate::number::{Aabb, Facing, Raw, Side, Spot};
use crate::surface::Terrain;

impl Probe<'_> {
    /// Whether a short move from one spot to another takes the box into something, and if so the
    /// lowest that the feet could be at `to` to clear it.
    ///
    /// What the box is already inside at `from` does not count, so an embedded body can move out.
    #[inline]
    pub(super) fn obstacle(&self, from: Spot, to: Spot) -> Option<Raw> {
        let (old, new) = (self.shape.at(from), self.shape.at(to));
        let mut cols = self.across().cells(new.left, new.right);
        if from.feet == to.feet && !self.map_has(Traits::SHAPED) {
            // Only the columns that are entered can hold anything new.
            let behind = self.across().cells(old.left, old.right);
            cols = if to.x > from.x { behind.end..cols.end } else { cols.start..behind.start };
        }
        let mut clear = Raw::MAX;
        for col in cols {
            for row in self.down().cells(new.top, new.bottom) {
                let code = self.obstacle_code(col, row);
                if code.traits.intersects(Traits::OBSTACLE) {
                    clear =
                        clear.min(self.cell_obstacle(col, row, code, from, to).unwrap_or(Raw::MAX));
                }
            }
        }
        self.each_surface(new, |surface, bounds| {
            let blocks = match entry_side(old, bounds) {
                Some(Side::Top) => surface.is_solid(),
                side => side.is_some_and(|side| surface.blocks(side)),
            };
            if blocks {
                clear = clear.min(bounds.top);
            }
        });
        (clear != Raw::MAX).then_some(clear)
    }

    fn cell_obstacle(&self, col: i64, row: i64, code: Code, from: Spot, to: Spot) -> Option<Raw> {
        let cell = self.view.cell_box(col, row);
        let side = entry_side(self.shape.at(from), cell);
        if !code.traits.contains(Traits::SOLID) {
            let blocks =
                side.is_some_and(|side| side != Side::Top && self.view.has_side(col, row, side));
            return blocks.then_some(cell.top);
        }
        let rest = self.rest(col, row, code, to.x);
        let was_inside = side.is_none() && from.feet > self.rest(col, row, code, from.x);
        (to.feet > rest && !was_inside).then_some(rest)
    }

    /// A cell as an obstacle. To a climber, the ladder and all that is beside it are empty.
    #[inline]
    pub(super) fn obstacle_code(&self, col: i64, row: i64) -> Code {
        let code = self.view.code(col, row);
        match self.ladder {
            Some(ladder) if ladder != col || code.traits.contains(Traits::LADDER) => Code::EMPTY,
            _ => code,
        }
    }

    /// The solid that the box overlaps, if any: the one nearest to its centre and its feet.
    pub fn inside(&self, at: Spot) -> Option<Terrain> {
        let area = self.shape.at(at);
        let mut best = Least::new();
        for row in self.down().cells(area.top, area.bottom).rev() {
            for col in self.across().cells(area.left, area.right) {
                let code = self.obstacle_code(col, row);
                if code.traits.contains(Traits::SOLID) && at.feet > self.rest(col, row, code, at.x)
                {
                    let cell = self.view.cell_box(col, row);
                    best.offer(
                        self.nearness(at.x, cell.left, cell.right, None),
                        self.terrain(col, row),
                    );
                }
            }
        }
        self.each_surface(area, |surface, bounds| {
            if surface.is_solid() {
                let nearness = self.nearness(at.x, bounds.left, bounds.right, Some(surface.id));
                best.offer(nearness, Terrain::Surface(surface.id));
            }
        });
        best.value()
    }

    /// Whether the box is flush against something that it cannot walk over.
    pub fn wall_ahead(&self, at: Spot, side: Facing, grounded: bool) -> bool {
        let x = at.x + side.times(1);
        if grounded { self.stride(at, x).is_none() } else { self.float(at, x).is_none() }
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
