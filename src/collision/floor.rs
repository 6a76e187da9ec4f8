//! The floors under a foot span.

use super::{MinByKey, Passing, Probe};
use crate::body::{Footing, SupportKind};
use crate::id::{SurfaceId, Terrain};
use crate::map::{FloorLine, Traits};
use crate::number::{Aabb, Facing, Position, Raw, Side, mul_div};
use crate::surface::Surface;

/// A place for feet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Floor {
    pub y: Raw,
    pub footing: Footing,
}

/// Whose top a [`FloorLine`] is.
#[derive(Clone, Copy, Debug)]
pub(super) enum FloorOwner {
    Cell { col: i64, row: i64, traits: Traits },
    Surface { id: SurfaceId, one_way: bool, solid: bool, dy: Raw },
}

impl FloorOwner {
    #[inline]
    pub fn of(surface: &Surface) -> Self {
        let (id, dy) = (surface.id, surface.dy);
        Self::Surface { id, one_way: surface.one_way(), solid: surface.is_solid(), dy }
    }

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
            0 => (self.facing.tie_break(x), self.facing.tie_break(x) + 1),
            foot => (x - foot, x + foot),
        }
    }

    /// The highest floor under the foot span at `x` whose y is from `top` to `bottom`.
    #[inline(always)]
    pub fn floor_between(&self, x: Raw, top: Raw, bottom: Raw) -> Option<Floor> {
        self.floor_since(x, top, bottom, Raw::MIN)
    }

    /// The same, but for thin surfaces that were above `feet_before` until they moved in this step.
    #[inline(always)]
    pub(super) fn floor_since(
        &self,
        x: Raw,
        top: Raw,
        bottom: Raw,
        feet_before: Raw,
    ) -> Option<Floor> {
        let ((left, right), row) = (self.foot_span(x), self.row_of(top) + 1);
        let window = Aabb { left, top, right, bottom: bottom + 1 };
        if !self.may_have_surface(window) && self.is_level_in(window) {
            if self.y_axis().line(row) > bottom {
                return None;
            }
            if let Some(floor) = self.level_floor(self.col_of(x), row) {
                return Some(floor);
            }
        }
        self.find_floor(x, top, bottom, feet_before)
    }

    /// Whether every floor in a window is on a row line, so that none is nearer than the first line's cell under the centre.
    #[inline(always)]
    fn is_level_in(&self, window: Aabb) -> bool {
        !self.map_has(Traits::SHAPED)
            || (window.bottom - 1 - window.top <= self.y_axis().pitch
                && !self.traits_in(Aabb { top: window.top - 1, ..window }).contains(Traits::SHAPED))
    }

    /// A cell's top, if it is a floor on the row line.
    #[inline(always)]
    fn level_floor(&self, col: i64, row: i64) -> Option<Floor> {
        let (traits, y) = (self.view.traits(col, row), self.y_axis().line(row));
        let is_floor = self.passing == Passing::Nothing
            && !self.embedded
            && !traits.contains(Traits::SHAPED)
            && self.view.is_floor(col, row, traits, self.shape.stands_on_one_ways);
        is_floor.then(|| Floor { y, footing: self.footing(FloorOwner::Cell { col, row, traits }) })
    }

    #[inline(never)]
    fn find_floor(&self, x: Raw, top: Raw, bottom: Raw, feet_before: Raw) -> Option<Floor> {
        let mut best = MinByKey::new();
        self.each_floor(self.foot_span(x), top, bottom, #[inline(always)] |line, owner, bottom| {
            let y = line.highest_near(x, self.shape.foot);
            let came_from_above =
                matches!(owner, FloorOwner::Surface { solid: false, dy, .. } if y - dy < feet_before);
            if (top..=*bottom).contains(&y) && !came_from_above {
                *bottom = y;
                best.offer((y, self.nearness(x, line.left, line.right, owner.surface())), owner);
            }
        });
        best.0.map(|((y, _), owner)| Floor { y, footing: self.footing(owner) })
    }

    /// The floor that the feet are exactly on, or have sunk into.
    #[inline]
    pub fn floor_at(&self, at: Position) -> Option<Floor> {
        self.floor_between(at.x, at.feet, at.feet).or_else(|| self.floor_sunk_into(at))
    }

    /// Whether a walker would find ground just past the point `reach` ahead of its centre.
    ///
    /// Between the feet and that point, a slope can take the ground further up or down than a step.
    #[inline(always)]
    pub fn ground_ahead(&self, at: Position, side: Facing, reach: Raw) -> bool {
        let (point, row) = (side.tie_break(at.x + side.times(reach)), self.y_axis().cell(at.feet));
        self.level_floor(self.x_axis().cell(point), row).is_some_and(|floor| floor.y == at.feet)
            || self.find_ground(at, point)
    }

    #[inline(never)]
    fn find_ground(&self, at: Position, point: Raw) -> bool {
        let (left, right) = self.foot_span(at.x);
        let (stretch, pitch) = ((left.min(point), right.max(point + 1)), self.y_axis().pitch);
        let steepest = match self.map_has(Traits::SLOPED) {
            true => mul_div(stretch.1 - stretch.0, pitch, self.x_axis().pitch) + 1,
            false => 0,
        };
        let (top, bottom) = (at.feet - self.shape.step_up, at.feet + self.shape.step_down);
        // Whether a floor rises by `gap` or more over the stretch. Heights on a slope are rounded.
        let bridges = |line: FloorLine, gap: Raw| {
            i128::from(steepest) * i128::from(line.lowest() - line.highest())
                >= i128::from(gap - Raw::from(!line.is_flat())) * i128::from(pitch)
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
        mut visit: impl FnMut(FloorLine, FloorOwner, &mut Raw),
    ) {
        // Only a shaped cell has its floor below the row's top line.
        let mut row = self.row_of(top) + i64::from(!self.map_has(Traits::SHAPED));
        while self.y_axis().line(row) <= bottom && self.ladder().is_none() {
            for col in self.x_axis().cells(span.0, span.1) {
                let code = self.view.code(col, row);
                if code.traits.intersects(Traits::FLOOR) {
                    let line = self.view.top_line(col, row, code);
                    let one_ways = !self.passes_cell(line, col);
                    if self.view.is_floor(col, row, code.traits, one_ways)
                        && !self.is_top_joint(line, span)
                    {
                        visit(
                            line,
                            FloorOwner::Cell { col, row, traits: code.traits },
                            &mut bottom,
                        );
                    }
                }
            }
            row += 1;
        }
        let window = Aabb { left: span.0, top, right: span.1, bottom: bottom + 1 };
        self.each_surface(window, |surface, bounds| {
            let line = FloorLine::flat(bounds.left, bounds.right, bounds.top);
            if self.is_floor(surface, bounds)
                && (surface.is_solid_body() || !self.is_top_joint(line, span))
            {
                visit(line, FloorOwner::of(surface), &mut bottom);
            }
        });
    }

    /// Whether a surface's top holds the body's feet.
    #[inline]
    pub fn is_floor(&self, surface: &Surface, bounds: Aabb) -> bool {
        let is_passed = || match self.passing {
            Passing::Nothing | Passing::BesideLadder(_) => !self.shape.stands_on_one_ways,
            Passing::OneWays => true,
            Passing::Dropped { level, surface: own, .. } => {
                !self.shape.stands_on_one_ways || level == bounds.top || own == Some(surface.id)
            }
        };
        surface.blocks(Side::Top) && !(surface.one_way() && is_passed())
    }

    /// Whether the body passes a cell's top, if it is one-way. A drop passes the floors that reach its
    /// height. From a slope it also passes the slope's next cell, which a body that moves downhill would
    /// otherwise land on.
    #[inline]
    fn passes_cell(&self, line: FloorLine, col: i64) -> bool {
        match self.passing {
            _ if !self.shape.stands_on_one_ways => true,
            Passing::Nothing | Passing::BesideLadder(_) => false,
            Passing::OneWays => true,
            Passing::Dropped { level, slope, .. } => {
                let beside = slope.is_some_and(|own| self.view.home(col, 0).0 != i64::from(own));
                line.highest()
                    <= level + if beside && !line.is_flat() { self.y_axis().pitch } else { 0 }
            }
        }
    }

    pub fn is_slope(&self, col: i64, row: i64) -> bool {
        !self.view.top_line(col, row, self.view.code(col, row)).is_flat()
    }

    #[inline(always)]
    pub(super) fn footing(&self, owner: FloorOwner) -> Footing {
        let (col, row, traits) = match owner {
            FloorOwner::Cell { col, row, traits } => (col, row, traits),
            FloorOwner::Surface { id, one_way, .. } => {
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
