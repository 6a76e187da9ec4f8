//! A box that is inside solids: what it overlaps, where it may go, and the shortest way out.
//!
//! A face of a solid is a *joint* where another solid lies against it. An embedded box passes joints, so it
//! slides along what it is in; but it passes no face of a solid body. A face that is open, and inside the box, stops it from going deeper:
//!
//! ```text
//!     ####
//!     ##+=|--+      It can rise, fall or go right.
//!     ##|#|  |      The open face stops it from going left.
//!     ##+=|--+
//!     ####
//! ```

use smallvec::SmallVec;

use super::floor::FloorOwner;
use super::{Floor, MinByKey, Probe};
use crate::id::{SurfaceId, Terrain};
use crate::limits;
use crate::map::{FloorLine, Traits};
use crate::number::{Aabb, Facing, Position, Raw, Side, UNIT};
use crate::surface::Thickness;

/// How many other solid bodies a body overlaps in a pile.
const PILE: usize = 8;

/// A solid that a box overlaps.
#[derive(Clone, Copy, Debug)]
struct Solid {
    /// A cell's top is its floor height.
    bounds: Aabb,
    owner: FloorOwner,
    /// The side at which a slope is higher.
    uphill: Option<Side>,
}

/// What a move toward one side would meet among the solids that a box overlaps.
#[derive(Clone, Copy, Debug, Default)]
struct OverlapsAhead {
    /// One with an open face inside the box, which the move would go into.
    face: Option<FloorOwner>,
    /// One that reaches the side of the box which leads.
    at_front: Option<FloorOwner>,
    /// How far the box must go to be clear of them all, or [`Raw::MAX`] if they run on into others.
    exit: Raw,
}

impl Probe<'_> {
    /// The solid that the box overlaps, if any: the one nearest to its centre and its feet.
    pub fn inside(&self, at: Position) -> Option<Terrain> {
        let area = self.shape.at(at);
        let may_be =
            self.may_have(Thickness::Thick, area) || self.traits_in(area).contains(Traits::SOLID);
        may_be.then(|| self.find_solid(at))?
    }

    /// Whether there is one.
    pub fn overlaps_solid(&self, at: Position) -> bool {
        self.any_surface_of(Thickness::Thick, self.shape.at(at), |surface, _| surface.is_solid())
            || self.inside(at).is_some()
    }

    #[inline(never)]
    fn find_solid(&self, at: Position) -> Option<Terrain> {
        let mut best = MinByKey::new();
        self.each_solid(at, |Solid { bounds, owner, .. }| {
            best.offer(self.nearness(at.x, bounds.left, bounds.right, owner.surface()), owner);
        });
        best.value().map(|owner| self.footing(owner).on)
    }

    /// Visits the cells from the feet up, and then the surfaces.
    #[inline]
    fn each_solid(&self, at: Position, mut visit: impl FnMut(Solid)) {
        let area = self.shape.at(at);
        for row in self.y_axis().cells(area.top, area.bottom).rev() {
            for col in self.x_axis().cells(area.left, area.right) {
                let code = self.obstacle_code(col, row);
                if !code.traits.contains(Traits::SOLID) {
                    continue;
                }
                let top = self.floor_height(col, row, code, at.x);
                let bottom = self.view.underside(col, row, code, area);
                if at.feet > top && area.top < bottom {
                    let line = self.view.top_line(col, row, code);
                    visit(Solid {
                        bounds: Aabb { top, bottom, ..self.view.cell_box(col, row) },
                        owner: FloorOwner::Cell { col, row, traits: code.traits },
                        uphill: Facing::of(line.right_y - line.left_y).map(Facing::side_met),
                    });
                }
            }
        }
        self.each_surface_of(Thickness::Thick, area, |surface, bounds| {
            if surface.is_solid() {
                visit(Solid { bounds, owner: FloorOwner::of(surface), uphill: None });
            }
        });
    }

    /// Whether an embedded box passes this side of a box, since a solid lies against all of it.
    #[inline]
    pub(super) fn is_joint(&self, bounds: Aabb, side: Side) -> bool {
        self.embedded && self.is_filled(bounds.beyond(side, 1))
    }

    /// The same for the part of a floor that is within a span.
    #[inline]
    pub(super) fn is_top_joint(&self, line: FloorLine, (left, right): (Raw, Raw)) -> bool {
        let (left, right, y) = (left.max(line.left), right.min(line.right), line.left_y);
        self.embedded
            && line.is_flat()
            && self.is_joint(Aabb { left, top: y, right, bottom: y }, Side::Top)
    }

    #[cold]
    fn is_filled(&self, strip: Aabb) -> bool {
        let fills = |col, row| {
            let code = self.obstacle_code(col, row);
            let line = self.view.top_line(col, row, code);
            // The low end of a slope has no thickness, but still covers what is under it.
            let top =
                line.y_at(strip.left).max(line.y_at(strip.right)) - Raw::from(!line.is_flat());
            let reaches_down = |line: FloorLine| {
                let bottom =
                    line.y_at(strip.left).min(line.y_at(strip.right)) + Raw::from(!line.is_flat());
                bottom >= strip.bottom.min(self.y_axis().line(row + 1))
            };
            code.traits.contains(Traits::SOLID)
                && top <= strip.top.max(self.y_axis().line(row))
                && self.view.ceiling_line(col, row, code).is_none_or(reaches_down)
        };
        let cols = self.x_axis().cells(strip.left, strip.right);
        let mut rows = self.y_axis().cells(strip.top, strip.bottom);
        let filled = rows.all(|row| cols.clone().all(|col| fills(col, row)))
            || self.any_surface_of(Thickness::Thick, strip, |own, bounds| {
                own.is_solid() && bounds.contains(strip)
            });
        filled && !strip.is_empty()
    }

    /// The solid that keeps an embedded box from moving toward a side, where that would take it deeper or
    /// through.
    #[inline]
    pub(super) fn barrier(&self, at: Position, toward: Side) -> Option<FloorOwner> {
        if self.embedded { self.find_barrier(at, toward) } else { None }
    }

    #[cold]
    fn find_barrier(&self, at: Position, toward: Side) -> Option<FloorOwner> {
        let [ahead, behind] = [toward, toward.opposite()].map(|side| self.ahead(at, side));
        // Where up and down are as near it stays up, unless it is in a body, which must fall too.
        let holds_up = |owner: FloorOwner| {
            toward == Side::Bottom && owner.surface().is_none_or(|id| id.body().is_none())
        };
        let is_longer = |owner: &FloorOwner| {
            ahead.exit == Raw::MAX || ahead.exit + Raw::from(holds_up(*owner)) > behind.exit
        };
        match (ahead.face, behind.face) {
            (None, Some(_)) => None,
            (Some(face), None) => Some(face),
            // Something thin runs through the box, or it is caught between two things.
            (Some(face), Some(_)) => ahead
                .at_front
                .or_else(|| Some(face).filter(|face| behind.at_front.is_none() && is_longer(face))),
            (None, None) => {
                let is_buried = Side::ALL.iter().all(|&side| self.ahead(at, side).face.is_none());
                ahead.at_front.filter(|owner| is_buried && is_longer(owner))
            }
        }
    }

    /// Whether the box overlaps so many solid bodies that it does not meet those.
    pub fn is_in_pile(&self, at: Position) -> bool {
        let mut met = SmallVec::<[SurfaceId; PILE]>::new();
        self.surfaces.may_have_solid_body()
            && self.any_surface_of(Thickness::Thick, self.shape.at(at), |surface, _| {
                if surface.is_solid_body() && !met.contains(&surface.id) {
                    met.push(surface.id);
                }
                met.len() == PILE
            })
    }

    fn ahead(&self, at: Position, toward: Side) -> OverlapsAhead {
        let (area, back) = (self.shape.at(at), toward.opposite());
        let (mut face, mut at_front, mut exit) = (MinByKey::new(), MinByKey::new(), 0);
        // Among many solids, a look for a joint is as dear as this whole one, so none is made in vain.
        let mut last = [(Aabb::NONE, false); 2];
        let mut is_joint = |part: Aabb, side: Side| {
            let last = &mut last[usize::from(side == toward)];
            if last.0 != part {
                *last = (part, self.is_joint(part, side));
            }
            last.1
        };
        self.each_solid(at, |Solid { bounds, owner, uphill }| {
            let (part, nearness) = (
                bounds.intersection(area),
                self.nearness(at.x, bounds.left, bounds.right, owner.surface()),
            );
            let mut is_open = || {
                bounds.extent(back) < area.extent(back)
                    && ((back == Side::Top && uphill.is_some()) || !is_joint(part, back))
            };
            if face.would_take(&nearness)
                && ((uphill == Some(toward) && bounds.top > area.top) || is_open())
            {
                face.offer(nearness, owner);
            }
            let ahead = bounds.extent(toward) - area.extent(toward);
            if ahead >= 0 {
                at_front.offer(nearness, owner);
            }
            let (dx, dy) = toward.times(ahead.max(0));
            let runs_on = exit == Raw::MAX || (ahead >= 0 && is_joint(part.moved(dx, dy), toward));
            exit = exit.max(if runs_on { Raw::MAX } else { -bounds.gap_to(toward, area) });
        });
        OverlapsAhead { face: face.value(), at_front: at_front.value(), exit }
    }

    /// What holds up an embedded box that can go no lower. One that a surface has come down on still
    /// stands on its floor, and is not carried off inside the surface.
    #[inline]
    pub(super) fn floor_sunk_into(&self, at: Position) -> Option<Floor> {
        let owner = self.barrier(at, Side::Bottom)?;
        let under_surface = owner
            .surface()
            .and_then(|_| Self { embedded: false, ..*self }.floor_between(at.x, at.feet, at.feet));
        let is_open = |floor: &Floor| match floor.footing.on {
            Terrain::Cell { col, row } => {
                !self.view.traits(col.into(), i64::from(row) - 1).is_block()
            }
            Terrain::Surface(_) => true,
        };
        under_surface.filter(is_open).or(Some(Floor { y: at.feet, footing: self.footing(owner) }))
    }

    /// The nearest place that fits, for a box that overlaps by less than half its size and half a cell. Of
    /// two that are as near, it is the higher.
    pub fn way_out(&self, at: Position) -> Option<Position> {
        let (area, probe) = (self.shape.at(at), Self { embedded: true, ..*self });
        let most_x = self.shape.half.min(self.x_axis().pitch / 2);
        let most_y = self.shape.height.min(self.y_axis().pitch) / 2;
        let mut shifts: SmallVec<[Raw; 8]> = SmallVec::new();
        self.each_solid(at, |Solid { bounds, .. }| {
            for dx in [0, bounds.left - area.right, bounds.right - area.left] {
                if dx.abs() < most_x && !shifts.contains(&dx) {
                    shifts.push(dx);
                }
            }
        });
        let mut best = MinByKey::new();
        for (dx, toward) in shifts.into_iter().flat_map(|dx| [(dx, Side::Top), (dx, Side::Bottom)])
        {
            let Some(there) = self.first_fit(at.with_x(at.x + dx), toward, most_y) else {
                continue;
            };
            let dy = there.feet - at.feet;
            // It passes no one-way floor or side on the way.
            let is_open = match dy {
                ..0 => true,
                0 => !probe.sweep_x(at, dx).1,
                1.. => probe.floor_between(there.x, at.feet, there.feet - 1).is_none(),
            };
            if is_open
                && there.x.abs().max(there.feet.abs()) <= Raw::from(limits::COORDINATE) * UNIT
            {
                let square = i128::from(dx).pow(2) + i128::from(dy).pow(2);
                best.offer((square, dy, self.facing.times(dx)), there);
            }
        }
        best.value()
    }

    /// The first place that fits, less than `most` above or below.
    fn first_fit(&self, at: Position, toward: Side, most: Raw) -> Option<Position> {
        let mut there = at;
        while (there.feet - at.feet).abs() < most {
            let (area, mut depth) = (self.shape.at(there), 0);
            self.each_solid(there, |solid| depth = depth.max(-solid.bounds.gap_to(toward, area)));
            if depth == 0 {
                return Some(there);
            }
            there.feet += toward.times(depth).1;
        }
        None
    }
}
