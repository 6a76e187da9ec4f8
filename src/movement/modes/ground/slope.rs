//! What a profile's `slope` does to a walker: its speed, the slide down a steep one, and flying off a ramp.

use crate::body::{Footing, ModeState};
use crate::collision::{Floor, WalkOutcome, farthest};
use crate::event::SupportLoss;
use crate::movement::Motor;
use crate::number::{Facing, Fx, Position, Raw, Speed, UNIT, Vector, approach, mul_div};

impl Motor<'_> {
    /// A top speed on the level, on the ground that the stick points along.
    #[inline(always)]
    pub(in crate::movement) fn top_on_slope(&self, at: Position, top: Speed) -> Speed {
        let slope = &self.profile.slope;
        let Some(way) =
            self.intent.side().filter(|_| slope.uphill != 0 || slope.downhill != 0 || slope.along)
        else {
            return top;
        };
        let (incline, run) = (self.probe().incline(at, way), self.probe().x_axis().pitch);
        let top =
            if slope.along { mul_div(top, run, Vector::new(run, incline).length()) } else { top };
        let angle = self.probe().angle(incline);
        let lost = angle * if angle > 0 { slope.uphill } else { slope.downhill };
        self.env.rate.limited(mul_div(top, (60 - lost).max(Fx::ZERO).to_bits(), 60 * UNIT))
    }

    /// The horizontal speed of a body that slides down ground which is too steep for it.
    pub(in crate::movement) fn speed_down_steep(&self) -> Option<Speed> {
        let (way, incline) = self.probe().way_down_steep(self.body.at)?;
        let (drop, run) = (-incline, self.probe().x_axis().pitch);
        // Gravity along the slope, as seen on x: g × sin × cos.
        let pull = mul_div(self.fall_gravity(), drop * run, drop * drop + run * run);
        let most = self.tuning.max_fall.min(mul_div(self.tuning.max_fall, run, drop.max(run)));
        Some(way.times(approach(way.times(self.body.vx).max(0), most, pull.max(1))))
    }

    /// As much of a walk as does not end on ground that the body would slide back down: past the bottom of a
    /// steep valley, or a step down onto a steep slope that faces it.
    #[inline(always)]
    pub(super) fn short_of_steep(&self, dx: Raw) -> Raw {
        let at = self.body.at;
        let stays = |x: Raw| {
            let (there, walked) = self.probe().walk(at, x - at.x, false);
            let back = self
                .probe()
                .way_down_steep(there)
                .filter(|_| !matches!(walked, WalkOutcome::Fell(_)));
            back.is_none_or(|(way, _)| way.times(dx) > 0).then_some(x - at.x)
        };
        if dx == 0 || !self.probe().may_be_steep() {
            return dx;
        }
        stays(at.x + dx).or_else(|| farthest(at, at.x + dx, stays)).unwrap_or(0)
    }

    /// A body that slides down a solid takes no step up onto a one-way floor.
    #[inline(always)]
    pub(super) fn slides_under(&self, footing: Footing, floor: Floor) -> bool {
        floor.footing.one_way
            && !footing.one_way
            && floor.y < self.body.at.feet
            && self.probe().way_down_steep(self.body.at).is_some()
    }

    /// The incline that a walker is following: ahead of it, or behind it if it is just at a crest.
    pub(in crate::movement) fn ramp(&self) -> Option<(Facing, Raw)> {
        let way = Facing::of(self.body.vx).filter(|_| !self.profile.slope.snap)?;
        let at = self.body.at;
        Some((way, self.probe().incline(at, way).max(-self.probe().incline(at, -way))))
    }

    /// After a walk from `from` along a ramp: flies on where the ground has fallen away under that line.
    ///
    /// ```text
    ///            . ' ' .
    ///        . '________' .
    ///     __/##############
    /// ```
    pub(in crate::movement) fn fly_off_ramp(&mut self, from: Position, (way, ramp): (Facing, Raw)) {
        let (at, rate, run) = (self.body.at, self.env.rate, self.probe().x_axis().pitch);
        let vx = i128::from(way.times(self.body.vx).max(0));
        let downward_on = |incline: Raw| {
            let upward = vx * i128::from(incline) / i128::from(run);
            -upward.clamp((-rate.top_speed()).into(), rate.top_speed().into()) as Speed
        };
        let before = downward_on(ramp);
        let mut after = rate.limited(before + self.fall_gravity());
        if let ModeState::Ground { footing, .. } = self.body.mode {
            let in_flight = from.feet + rate.travel(before, after, &mut 0);
            let now = self.probe().incline(at, way).min(-self.probe().incline(at, -way));
            // It goes by speeds, so it does not matter where in the step the crest came.
            if now >= ramp || self.body.vx == 0 || before + after >= 2 * downward_on(now) {
                return;
            }
            // Ground that held it up through this step has left gravity nothing to add.
            after = if in_flight > at.feet { before } else { after };
            self.move_to(self.probe().sweep_y(at, (in_flight - at.feet).min(0)));
            // The floor is still there, so this is no time to catch a ladder or a bar.
            self.leave_floor(footing, SupportLoss::Edge);
        } else if ramp == 0 {
            return;
        }
        if let ModeState::Air(_) = self.body.mode {
            self.body.vy = after;
        }
    }
}
