//! Drifts, belts and currents, which move a body and leave its speed alone.

use super::Motor;
use super::support::Hold;
use crate::body::ModeState;
use crate::collision::{Stance, Vertical};
use crate::number::{Axis, Facing, Fx, Raw};
use crate::profile::BrokenLadders;

impl Motor<'_> {
    #[inline(always)]
    pub(super) fn drift(&mut self) {
        if self.body.has_drift() {
            self.apply_drift();
        }
    }

    #[inline(never)]
    fn apply_drift(&mut self) {
        self.is_timed = true;
        let [dx, dy] = self.body.drift.map(|speed| self.env.rate.share(speed, self.env.step));
        let (from, allowed) = (self.body.at, self.drift_that_keeps_hold(dx, dy));
        self.may_be_in_cycle |= allowed.0 != dx;
        self.shove(&self.probe_in_mode(), allowed.0, allowed.1);
        self.check_rope(from);
        self.check_hold();
    }

    /// A belt or a conveyor moves the body and never changes its speed, so nothing builds up.
    pub(super) fn convey(&mut self, speed: Fx) {
        if speed != 0 {
            self.is_timed = true;
            let (from, dx) = (self.body.at, self.env.rate.share(speed, self.env.step));
            let allowed = self.up_to_turn(dx);
            self.shove(&self.probe_in_mode(), allowed, 0);
            let is_turned_back =
                self.body.at.x - from.x != dx && self.intent.side() == Facing::of(-dx);
            self.may_be_in_cycle |= allowed != dx || is_turned_back;
            self.check_rope(from);
        }
    }

    /// The part of a drift that does not take a body off what it would come back to.
    fn drift_that_keeps_hold(&self, dx: Raw, dy: Raw) -> (Raw, Raw) {
        let dy = if dy < 0 { self.rise_that_keeps_hold(dy) } else { dy };
        match self.body.mode {
            ModeState::Ledge(_) => (0, 0),
            ModeState::Wall(_) => (0, dy),
            ModeState::Air(_) => (self.up_to_turn(self.dx_short_of_last_floor(dx, dy)), dy),
            _ => (self.up_to_turn(dx), dy),
        }
    }

    fn rise_that_keeps_hold(&self, dy: Raw) -> Raw {
        let (at, mode) = (self.body.at, self.body.mode);
        let is_on_corner =
            || self.body.vy == 0 && matches!(self.probe().stance(at), Stance::Slipping { .. });
        let holds_on = self.way_to_climb().is_some() && !self.is_blown_upward();
        match (mode, self.own_hold()) {
            (ModeState::Air(_) | ModeState::Knocked(_), _)
                if is_on_corner() && !self.is_blown_upward() =>
            {
                0
            }
            _ if (mode.footing().is_some() || mode == ModeState::Hang)
                && !self.is_blown_upward() =>
            {
                0
            }
            (_, Some(Hold::Ladder(col))) if holds_on => {
                let top = self.probe().along_ladder(
                    col,
                    at.feet,
                    at.feet + dy,
                    Vertical::Up,
                    BrokenLadders::Pass,
                );
                top.feet - at.feet
            }
            (_, Some(Hold::Fence)) if holds_on => {
                self.probe().along_fence(self.grab_box(), Axis::Y, dy)
            }
            (_, Some(Hold::Rungs(ladder))) if holds_on => dy.max(ladder.top - at.feet),
            (_, Some(Hold::Water)) => self.probe().depth(at, -dy).map_or(dy, |depth| -depth),
            _ => dy,
        }
    }

    /// Whether the drift rises faster than the body can fall or sink.
    #[inline]
    pub(super) fn is_blown_upward(&self) -> bool {
        if self.body.drift[1] >= 0 {
            return false;
        }
        let fastest = match self.water().filter(|_| matches!(self.body.mode, ModeState::Swim(_))) {
            Some(water) => {
                let diving = self.intent.along_y(self.swimming_speed(water, false));
                diving.max(self.speed(water.swim.max_sink))
            }
            None => self.tuning.max_fall,
        };
        -self.speed(self.body.drift[1]) > fastest
    }
}
