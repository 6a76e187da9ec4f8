//! The commonest questions of a step, answered from the body's [`Clearance`] where it can be, and from the
//! stage where it cannot.

use super::Motor;
use crate::body::{Activity, Footing, ModeState, Near};
use crate::collision::{AirSpace, Clearance, Foothold, Ramp, Region, Span, WalkOutcome};
use crate::id::Terrain;
use crate::map::Traits;
use crate::number::{Facing, Position, Raw};
use crate::profile::Edge;

impl Motor<'_> {
    /// Drops a clearance that was found for another shape.
    #[inline(always)]
    pub(super) fn fit_clearance(&mut self) {
        if self.clearance.key != self.shape.key {
            self.reset_clearance();
        }
    }

    #[cold]
    fn reset_clearance(&mut self) {
        *self.clearance = Clearance { key: self.shape.key, ..Clearance::NONE };
    }

    /// Whether one of these may be near the body.
    #[inline(always)]
    pub(super) fn is_near(&self, any: Near) -> bool {
        self.body.near.intersects(any)
    }

    /// The same of a kind of cell.
    #[inline(always)]
    pub(super) fn is_near_cell(&self, any: Near) -> bool {
        self.is_near(any) && self.env.map.traits.intersects(Traits::from_bits_retain(any.bits()))
    }

    /// Moves a body that is off the ground along x, if nothing is in its way. Says whether it did. A move up or
    /// down must follow, to find what is near.
    #[inline(always)]
    pub(super) fn move_x_in_air_space(&mut self, dx: Raw) -> bool {
        let (to, region) =
            (self.body.at.with_x(self.body.at.x + dx), &self.clearance.air_space.region);
        let has_room = self.has_room(to, region.left <= to.x && to.x <= region.right);
        if has_room {
            self.move_along(to.x);
        }
        has_room
    }

    /// The same for a move that none need follow, in any mode but a walk.
    #[inline(always)]
    pub(super) fn air_sweep_in_air_space(&mut self, dx: Raw) -> bool {
        let has_room =
            !matches!(self.body.mode, ModeState::Ground { .. }) && self.move_x_in_air_space(dx);
        if has_room {
            self.move_y_in_air_space(self.body.at.feet);
        }
        has_room
    }

    /// Whether the box is flush against a [sheer wall](crate::collision::Probe::sheer_wall).
    #[inline(always)]
    pub(super) fn is_walled(&mut self, way: Facing) -> bool {
        let is_known = !self.is_near(Near::UNKNOWN)
            && self.clearance.walls[usize::from(way == Facing::Right)].hold(self.body.at);
        debug_assert!(!is_known || self.probe().sheer_wall(self.body.at, way).is_some());
        is_known || self.find_wall(way)
    }

    #[inline(never)]
    fn find_wall(&mut self, way: Facing) -> bool {
        let Some(wall) = self.probe().sheer_wall(self.body.at, way) else { return false };
        self.fit_clearance();
        self.clearance.walls[usize::from(way == Facing::Right)] = wall;
        self.clearance.cover(wall);
        true
    }

    /// Whether the box would meet nothing on its way up or down, but a floor at the very end.
    #[inline(always)]
    pub(super) fn has_room_to(&mut self, feet: Raw) -> bool {
        let region = &self.clearance.air_space.region;
        self.has_room(self.body.at.with_feet(feet), region.top <= feet && feet <= region.bottom)
    }

    /// Moves it there.
    #[inline(always)]
    pub(super) fn move_y_in_air_space(&mut self, feet: Raw) {
        let (to, AirSpace { region, mut near }) =
            (self.body.at.with_feet(feet), self.clearance.air_space);
        if to.x == region.left || to.x == region.right {
            near |= Near::WALL;
        }
        if feet == region.bottom {
            // It may rest there.
            near |= Near::CORNER | Near::WALL | Near::EDGE | Near::VARIES;
        }
        self.move_near(to, near);
    }

    /// `is_in_line` says whether the air space reaches that far, if it is the one that the body is in.
    #[inline(always)]
    fn has_room(&mut self, to: Position, is_in_line: bool) -> bool {
        let is_known = is_in_line && !self.is_near(Near::UNKNOWN);
        let has_room = !self.is_near_surface(to) && (is_known || self.find_air_space(to));
        debug_assert!(!has_room || self.is_free_way(to), "{:?} has no room to {to:?}", self.body);
        has_room
    }

    #[inline(never)]
    fn find_air_space(&mut self, to: Position) -> bool {
        self.fit_clearance();
        let (from, region) = (self.body.at, &self.clearance.air_space.region);
        if self.is_near_surface(from) {
            return false;
        }
        if !(region.hold(from) && region.hold(to)) {
            let space = self.probe().air_space_about(from, to, self.body.velocity(), self.profile);
            let Some(space) = space else { return false };
            self.clearance.air_space = space;
            self.clearance.cover(space.region);
            self.allow_for_hazards();
        }
        true
    }

    fn is_free_way(&self, to: Position) -> bool {
        let (from, probe) = (self.body.at, self.probe_in_mode());
        probe.sweep_y(probe.sweep_x(from, to.x - from.x).0, to.feet - from.feet) == to
    }

    /// Walks by `dx` along the lane, if all of that is in one. Says whether it did.
    #[inline(always)]
    pub(super) fn move_in_lane(&mut self, dx: Raw) -> bool {
        let (from, to) = (self.body.at, self.body.at.with_x(self.body.at.x + dx));
        let walked = cfg!(debug_assertions)
            .then(|| self.probe().walk(from, dx, self.profile.edge == Edge::Stop));
        if self.is_near_surface(to) {
            return false;
        } else if !self.is_near(Near::UNKNOWN) && self.clearance.foothold.holds(to.x) {
            self.move_along(to.x);
        } else if !(self.move_to_next_cell(to.x) || self.move_to_foothold(to)) {
            return false;
        }
        debug_assert!(
            matches!(walked, Some((at, WalkOutcome::Arrived(Some(floor)))) if (at, Some(floor.footing)) == (self.body.at, self.body.mode.footing())),
            "{walked:?}, but {:?} has a lane from {from:?}",
            self.body
        );
        true
    }

    /// Where the lane is plain and the next cell is like the last, so is the foothold.
    #[inline(always)]
    fn move_to_next_cell(&mut self, x: Raw) -> bool {
        let (way, view) = (self.body.facing, self.probe().view);
        let span = self.clearance.foothold.moved(way.times(view.map.x_axis.pitch));
        if self.is_near(Near::UNKNOWN) || !span.holds(x) || !self.clearance.plain.contains(span) {
            return false;
        }
        let ModeState::Ground { footing, .. } = self.body.mode else { return false };
        let Terrain::Cell { col, row } = footing.on else { return false };
        let next = col + way as i32;
        let is_alike = view.code(next.into(), row.into()) == self.clearance.underfoot;
        if is_alike {
            self.clearance.foothold = span;
            self.move_along(x);
            self.set_footing(Some(Footing { on: Terrain::Cell { col: next, row }, ..footing }));
        }
        is_alike
    }

    #[inline(never)]
    fn move_to_foothold(&mut self, to: Position) -> bool {
        self.fit_clearance();
        if self.is_near_surface(self.body.at) {
            return false;
        }
        if self.body.near & (Near::UNKNOWN | Near::SLOPE) == Near::SLOPE {
            let Ramp { span, line } = self.clearance.ramp;
            let to = to.with_feet(line.highest_near(to.x, self.shape.foot));
            if span.holds(to.x) && !self.is_near_surface(to) {
                self.move_near(to, self.body.near);
                return true;
            }
        }
        let in_lane = self.foothold_in_lane(to.x).map(|foothold| (to, foothold));
        let Some((to, foothold)) = in_lane.or_else(|| self.foothold_on_ramp(to.x)) else {
            return false;
        };
        self.clearance.foothold =
            if foothold.near.contains(Near::SLOPE) { Span::NONE } else { foothold.span };
        (self.clearance.plain, self.clearance.underfoot) = foothold.plain;
        self.move_near(to, foothold.near);
        self.set_footing(Some(foothold.footing));
        self.allow_for_hazards();
        true
    }

    #[inline(always)]
    fn foothold_in_lane(&mut self, x: Raw) -> Option<Foothold> {
        let (from, lane) = (self.body.at, &self.clearance.lane);
        if !(lane.holds(from) && lane.seen.holds(x)) {
            let way = if x < from.x { Facing::Left } else { Facing::Right };
            let lane = self.probe().lane_about(from, way, self.profile)?;
            self.clearance.add_lane(lane, from);
        }
        let lane = &self.clearance.lane;
        lane.span.holds(x).then(|| self.probe().foothold_in(lane, x, self.profile))?
    }

    #[inline(never)]
    fn foothold_on_ramp(&mut self, x: Raw) -> Option<(Position, Foothold)> {
        let has_slopes = self.env.map.traits.contains(Traits::SLOPED);
        let (line, foothold) =
            has_slopes.then(|| self.probe().ramp_at(self.body.at, x, self.profile))??;
        let to = Position { x, feet: line.highest_near(x, self.shape.foot) };
        let Span(left, right) = foothold.span;
        self.clearance.ramp = Ramp { span: foothold.span, line };
        self.clearance.cover(Region { left, top: line.highest(), right, bottom: line.lowest() });
        (!self.is_near_surface(to)).then_some((to, foothold))
    }

    /// A move from one part of a clearance into another can pass a hazard that is near to neither end.
    #[inline(always)]
    fn allow_for_hazards(&mut self) {
        if self.env.map.traits.contains(Traits::HAZARD) {
            self.body.activity = Activity::Busy;
        }
    }
}
