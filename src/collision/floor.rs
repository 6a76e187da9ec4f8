//! The floors under a foot span.

use super::{Least, Probe};
use crate::body::{Footing, SupportKind};
use crate::map::{FloorLine, Traits};
use crate::number::{Aabb, Facing, Raw, Side, Spot, mul_div};
use crate::surface::{SurfaceId, Terrain};

/// A place for feet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Floor {
    pub y: Raw,
    pub footing: Footing,
}

/// Whose top a [`FloorLine`] is.
#[derive(Clone, Copy, Debug)]
pub(super) enum Owner {
    Cell { col: i64, row: i64, traits: Traits },
    Surface { id: SurfaceId, one_way: bool },
}

impl Owner {
    #[inline]
    pub fn surface(self) -> Option<SurfaceId> {
        match self {
            Self::Cell { .. } => None,
            Self::Surface { id, .. } => Some(id),
        }
    }
}

impl Probe<'_> {
    /// The stretch that floors must overlap. With no foot, it is the raw unit ahead of the centre.
    #[inline]
    pub fn foot_span(&self, x: Raw) -> (Raw, Raw) {
        match self.shape.foot {
            0 => (self.facing.sliver(x), self.facing.sliver(x) + 1),
            foot => (x - foot, x + foot),
        }
    }

    /// The highest floor under the foot span at `x` whose y is from `top` to `bottom`.
    #[inline]
    pub fn floor_between(&self, x: Raw, top: Raw, bottom: Raw) -> Option<Floor> {
        let mut best = Least::new();
        self.each_floor(self.foot_span(x), top, bottom, |line, owner, bottom| {
            let y = line.highest_near(x, self.shape.foot);
            if (top..=*bottom).contains(&y) {
                *bottom = y;
                best.offer((y, self.nearness(x, line.left, line.right, owner.surface())), owner);
            }
        });
        best.0.map(|((y, _), owner)| Floor { y, footing: self.footing(owner) })
    }

    /// The floor that the feet are exactly on.
    #[inline]
    pub fn floor_at(&self, at: Spot) -> Option<Floor> {
        self.floor_between(at.x, at.feet, at.feet)
    }

    /// Whether a walker would find ground just past the point `reach` ahead of its centre.
    ///
    /// Between the feet and that point, a slope can take the ground further up or down than a step.
    pub fn ground_ahead(&self, at: Spot, side: Facing, reach: Raw) -> bool {
        let point = side.sliver(at.x + side.times(reach));
        let (left, right) = self.foot_span(at.x);
        let (stretch, pitch) = ((left.min(point), right.max(point + 1)), self.down().pitch);
        let steepest = match self.map_has(Traits::SHAPED) {
            true => mul_div(stretch.1 - stretch.0, pitch, self.across().pitch) + 1,
            false => 0,
        };
        let (top, bottom) = (at.feet - self.shape.step_up, at.feet + self.shape.step_down);
        // Whether a floor rises by `gap` or more over the stretch.
        let bridges = |line: FloorLine, gap: Raw| {
            i128::from(steepest) * i128::from(line.lowest() - line.highest())
                >= i128::from(gap) * i128::from(pitch)
        };
        let (mut gap, mut found) = (steepest + 1, false);
        self.each_floor((point, point + 1), top - steepest, bottom + steepest, |line, _, _| {
            let y = line.y_at(point);
            gap = gap.min((top - y).max(y - bottom));
            found |= bridges(line, gap);
        });
        if !found && gap <= steepest {
            self.each_floor(stretch, top - steepest, bottom + steepest, |line, _, _| {
                found |= bridges(line, gap);
            });
        }
        found
    }

    /// Visits at least the floors over `span` that reach between `top` and `bottom`, the map's from
    /// the top down. The visitor can raise `bottom` to end the search sooner.
    #[inline]
    pub(super) fn each_floor(
        &self,
        span: (Raw, Raw),
        top: Raw,
        mut bottom: Raw,
        mut visit: impl FnMut(FloorLine, Owner, &mut Raw),
    ) {
        // Only a shaped cell has its floor below the row's top line.
        let mut row = self.row_of(top) + i64::from(!self.map_has(Traits::SHAPED));
        while self.down().line(row) <= bottom && self.ladder.is_none() {
            for col in self.across().cells(span.0, span.1) {
                let code = self.view.code(col, row);
                if code.traits.intersects(Traits::FLOOR) {
                    let line = self.view.top_line(col, row, code);
                    let one_ways = self.one_ways && !self.is_dropping_through(line, col);
                    if self.view.is_floor(col, row, code.traits, one_ways) {
                        visit(line, Owner::Cell { col, row, traits: code.traits }, &mut bottom);
                    }
                }
            }
            row += 1;
        }
        let window = Aabb { left: span.0, top, right: span.1, bottom: bottom + 1 };
        self.each_surface(window, |surface, bounds| {
            let one_way = surface.one_way();
            let passed = !self.one_ways || self.dropping_from == Some(bounds.top);
            let was_above_feet =
                self.feet_before.is_some_and(|feet| bounds.top - surface.dy < feet);
            if surface.blocks(Side::Top)
                && !(one_way && passed)
                && (surface.is_solid() || !was_above_feet)
            {
                let line = FloorLine::flat(bounds.left, bounds.right, bounds.top);
                visit(line, Owner::Surface { id: surface.id, one_way }, &mut bottom);
            }
        });
    }

    /// A drop passes the floors that reach its height. From a slope it also passes the slope's next
    /// cell, which a body that moves downhill would otherwise land on.
    #[inline]
    fn is_dropping_through(&self, line: FloorLine, col: i64) -> bool {
        self.dropping_from.is_some_and(|level| {
            let beside =
                self.dropped_slope.is_some_and(|own| self.view.home(col, 0).0 != i64::from(own));
            line.highest() <= level + if beside && !line.is_flat() { self.down().pitch } else { 0 }
        })
    }

    pub fn is_slope(&self, col: i64, row: i64) -> bool {
        !self.view.top_line(col, row, self.view.code(col, row)).is_flat()
    }

    #[inline]
    pub(super) fn footing(&self, owner: Owner) -> Footing {
        let (col, row, traits) = match owner {
            Owner::Cell { col, row, traits } => (col, row, traits),
            Owner::Surface { id, one_way } => {
                return Footing { on: Terrain::Surface(id), kind: SupportKind::Surface, one_way };
            }
        };
        let (col, row) = self.view.home(col, row);
        let kind = match traits {
            _ if !self.view.is_inside(col, row) => SupportKind::Bound,
            _ if traits.intersects(Traits::SOLID | Traits::FACE_TOP) => SupportKind::Solid,
            _ if traits.contains(Traits::PLATFORM) => SupportKind::Platform,
            _ => SupportKind::LadderTop,
        };
        let one_way = matches!(kind, SupportKind::Platform | SupportKind::LadderTop);
        Footing { on: Terrain::Cell { col: col as i32, row: row as i32 }, kind, one_way }
    }
}
