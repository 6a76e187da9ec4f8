//! Going over the edge of a floor: coyote time, and getting below the floor before anything can bring it back.

use super::Motor;
use crate::body::{Air, Arc, Dash, Edge, Footing, Ignored, ModeState};
use crate::collision::{Stance, farthest};
use crate::event::{EventKind, LadderEntry, SupportLoss};
use crate::id::{SurfaceId, Terrain};
use crate::number::{Aabb, Axis, Facing, Raw, Speed, scale, shortest_way};
use crate::surface::Surface;

impl<'a> Motor<'a> {
    /// A walker with no floor catches a ladder or a bar where it is, or else falls. The other modes that
    /// rest on floors go on without one.
    pub(super) fn lose_floor(&mut self, footing: Footing, cause: SupportLoss) {
        let (at, is_walking) = (self.body.at, matches!(self.body.mode, ModeState::Ground { .. }));
        match self.handhold(at, self.profile.climb.catch_when_falling).filter(|_| is_walking) {
            None => self.leave_floor(footing, cause),
            hold => self.take_hold(at, hold, LadderEntry::Side),
        }
    }

    /// Leaves a floor without a jump.
    pub(super) fn leave_floor(&mut self, footing: Footing, cause: SupportLoss) {
        self.emit(EventKind::SupportLost { cause, surface: footing.on.surface() });
        let is_edge = cause == SupportLoss::Edge;
        let coyote = if is_edge { self.tuning.coyote_steps } else { 0 };
        match self.body.mode {
            ModeState::Ground { .. } => {
                let vx = self.body.vx;
                let (fall, is_jumping) = (&self.profile.fall, self.body.cadence.jump_delay > 0);
                self.body.vx = if is_jumping { vx } else { scale(vx, fall.walk_off_carry) };
                let edge = self.edge_of(footing.on, if vx == self.body.vx { 0 } else { vx });
                if fall.inherit > 0 && is_edge {
                    self.body.vx = self.env.rate.limited(
                        self.body.vx + scale(self.ground_speed(footing.on).x, fall.inherit),
                    );
                }
                if self.body.vx != vx {
                    self.leave_gear();
                }
                let ignored = edge.filter(|_| is_edge).map_or(Ignored::Nothing, Ignored::Edge);
                let gravity = self.grip(footing.on).gravity;
                self.take_off(Air { coyote, gravity, ignored, ..Air::falling(self.body.at.feet) });
            }
            ModeState::Dash(dash) => {
                let edge = self.edge_of(footing.on, 0).filter(|_| is_edge);
                self.update(ModeState::Dash(Dash { footing: None, coyote, edge, ..dash }));
            }
            _ => self.set_footing(None),
        }
    }

    fn edge_of(&self, on: Terrain, vx: Speed) -> Option<Edge> {
        let (grip, has_coyote) = (self.grip(on), self.tuning.coyote_steps > 0);
        let shapes_jump = vx != 0 || grip.jump != 1 || grip.conveyor != 0 || grip.gravity != 0;
        (on.surface().is_some() || (has_coyote && shapes_jump)).then_some(Edge { on, vx })
    }

    /// The fall after a dash has the coyote time that is left of it.
    pub(super) fn after_dash(&self, Dash { coyote, edge, .. }: Dash, air: Air) -> Air {
        let gravity = edge.filter(|_| coyote > 0).map_or(0, |edge| self.grip(edge.on).gravity);
        Air { coyote, gravity, ignored: edge.map_or(Ignored::Nothing, Ignored::Edge), ..air }
    }

    /// Loses a floor that something else has moved the body off. If that carried it backward over an edge,
    /// it is below the floor at once: nothing carries it in the air, so it would get back on and be carried
    /// off again.
    pub(super) fn lose_carrying_floor(&mut self, footing: Footing, cause: SupportLoss) {
        let (carried, vx) = (self.carried_speed_x(), self.body.vx);
        let leans_back = Facing::of(-carried)
            .is_some_and(|back| back.times(vx) > 0 || self.intent.side() == Some(back));
        self.lose_floor(footing, cause);
        if leans_back && vx.abs() <= carried.abs() && matches!(self.body.mode, ModeState::Air(_)) {
            self.move_to(self.probe().sink(self.body.at, 1));
        }
    }

    /// A surface, and its box on the body's side of any wrap, while the feet are not below its top.
    pub(super) fn surface_not_below(&self, id: SurfaceId) -> Option<(&'a Surface, Aabb)> {
        let (surface, at) = (self.env.surfaces.get(id)?, self.body.at);
        let bounds = surface.bounds;
        let nearest = |way: Raw, axis| shortest_way(way, self.probe().view.period(axis)) - way;
        let bounds = bounds.moved(
            nearest((bounds.left + bounds.right - 2 * at.x) / 2, Axis::X),
            nearest(bounds.top - at.feet, Axis::Y),
        );
        let is_there = surface.active() && !surface.teleported();
        (is_there && at.feet <= bounds.top - surface.dy.min(0)).then_some((surface, bounds))
    }

    /// The surface whose edge the body has gone over and is not yet below, and the way away from it.
    fn edge_left(&self) -> Option<(&'a Surface, Aabb, Facing)> {
        let (surface, bounds) = self.surface_not_below(self.body.mode.edge()?.on.surface()?)?;
        let middle = bounds.left + bounds.right - 2 * surface.dx;
        Some((surface, bounds, Facing::of(2 * self.body.at.x - middle)?))
    }

    /// A surface takes along a body that has gone over its front, until the body is below its top.
    pub(super) fn keep_ahead_of_edge(&mut self) {
        let Some((surface, bounds, away)) = self.edge_left() else { return };
        let (at, shape) = (self.body.at, self.shape);
        let front = if away == Facing::Right { bounds.right } else { bounds.left };
        // How far the centre is past the edge.
        let (now, gained) = (away.times(at.x - front), away.times(surface.dx));
        let clear = if surface.is_solid() { shape.half } else { shape.foot.max(1) };
        if now + gained >= shape.foot && now < clear && self.is_moved_by(surface) {
            // One that is slipping off a corner goes down with it.
            let is_on_corner = now + gained < clear && at.feet == bounds.top - surface.dy;
            let (dx, dy) =
                (gained.clamp(0, clear - now), if is_on_corner { surface.dy.max(0) } else { 0 });
            self.shove(&self.probe().pushed_by(surface.id), away.times(dx), dy);
        }
    }

    /// As much of `dx` as does not bring a body that has just left a floor or a bar back onto it. This is for
    /// moves that are not the body's own, which may go on by `dy`.
    pub(super) fn dx_short_of_last_floor(&self, dx: Raw, dy: Raw) -> Raw {
        let (ModeState::Air(air), at) = (self.body.mode, self.body.at) else { return dx };
        if let Some((_, _, away)) = self.edge_left() {
            return if away.times(dx) < 0 { 0 } else { dx };
        }
        // An updraught can keep it above the floor for a while.
        let is_above = at.feet + dy.min(0) <= air.takeoff;
        let is_gone = at.feet < air.takeoff && self.is_blown_upward();
        if dx == 0 || air.arc != Arc::Fall || !is_above || is_gone {
            return dx;
        }
        let at = self.probe().sweep_y(at, air.takeoff - at.feet);
        // It may be back over a floor already, and only be passing a gap.
        let was_back = || {
            self.body.mode_steps > 0
                && self.probe().floor_at(at.with_x(self.body.previous.x)).is_some()
        };
        if at.feet != air.takeoff || was_back() {
            return dx;
        }
        let is_held = |at| self.handhold(at, self.profile.climb.catch_when_falling).is_some();
        let stays_off = |x: Raw| {
            let there = self.probe().sweep_x(at, x - at.x).0;
            let returns = match (self.probe().stance(at), self.probe().stance(there)) {
                (Stance::Held(_), _) => false,
                (Stance::Slipping { clear }, _) => (clear - at.x).signum() != dx.signum(),
                (_, Stance::Held(_) | Stance::Slipping { .. }) => true,
                (_, Stance::Unheld) => is_held(there) && !is_held(at),
            };
            (!returns).then_some(x - at.x)
        };
        stays_off(at.x + dx).or_else(|| farthest(at, at.x + dx, stays_off)).unwrap_or(0)
    }
}
