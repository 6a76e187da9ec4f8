//! A burst at one speed, with no gravity.

use super::{Mover, Refusal};
use crate::body::{Dash, Footing, ModeState, Senses};
use crate::collision::Walked;
use crate::event::{EventKind, Release, SupportLoss};
use crate::input::Button;
use crate::number::{Facing, Fx, Vector, scale};
use crate::profile::{DashAim, DashOn, DashProfile};

impl<'a> Mover<'a> {
    pub(super) fn read_dash_button(&mut self) {
        if let Some(dash) = self.profile.dash.as_ref().filter(|_| self.pressed(Button::Dash)) {
            self.body.moves.dash_buffer = self.setting.rate.few_steps(dash.buffer) + 1;
        }
    }

    pub(super) fn try_dash(&mut self) -> bool {
        self.body.moves.dash_buffer > 0
            && self.may_dash().map(|rules| self.start_dash(rules)).is_ok()
    }

    pub(super) fn may_dash(&self) -> Result<&'a DashProfile, Refusal> {
        let rules = self.profile.dash.as_ref().ok_or("the profile has no dash")?;
        match (self.body.mode, rules.on) {
            (ModeState::Dash(_), _) => Err("it is dashing"),
            (ModeState::Ledge(_), _) => Err("it hangs from a ledge"),
            (ModeState::Swing(_), _) => Err("it is on a rope"),
            (ModeState::Knocked(_), _) => Err("it is knocked"),
            _ if self.body.moves.dash_cooldown > 0 => Err("dash.cooldown is not over"),
            _ if rules.charges > 0 && self.body.moves.dashes >= rules.charges => {
                Err("it has used its dash.charges")
            }
            _ if self.dash_speed(rules) == 0 || rules.time == 0 => Err("it would go nowhere"),
            (ModeState::Climb { .. }, _) if !self.can_leave_ladder() => {
                Err("its box is in a wall beside the ladder")
            }
            (ModeState::Ground { .. }, DashOn::Air) => Err("dash.on is air"),
            (ModeState::Ground { .. } | ModeState::Fly, _) => Ok(rules),
            (_, DashOn::Ground) => Err("dash.on is ground"),
            _ => Ok(rules),
        }
    }

    fn dash_speed(&self, rules: &DashProfile) -> Fx {
        let in_water = self.water().filter(|_| self.body.mode == ModeState::Swim);
        rules.speed * in_water.map_or(Fx::ONE, |water| water.swim.dash_scale)
    }

    fn start_dash(&mut self, rules: &DashProfile) {
        let rate = self.setting.rate;
        self.face_stick();
        self.turn_heading();
        let way = self.dash_way(rules);
        let speed = way.with_length(rate.limited(self.speed(self.dash_speed(rules))));
        let footing = self.body.mode.footing().filter(|_| way.y == 0);
        self.let_go(Release::Jump);
        self.face(Facing::of(way.x).unwrap_or(self.body.facing));
        (self.body.vx, self.body.vy) = (speed.x, speed.y);
        (self.body.remainder_x, self.body.remainder_y) = (0, 0);
        self.body.apex = self.body.at.feet;
        self.body.moves.dash_buffer = 0;
        self.body.moves.dashes = self.body.moves.dashes.saturating_add(1);
        self.enter(ModeState::Dash(Dash { steps_left: rate.few_steps(rules.time), footing }));
        self.emit(EventKind::DashStart {
            vx: rate.per_second(speed.x),
            vy: rate.per_second(speed.y),
        });
    }

    /// The signs of the way that a dash would go. It never goes into the floor or the wall that it is on.
    fn dash_way(&self, rules: &DashProfile) -> Vector {
        let aimed = self.intent.nearest_of_eight().filter(|_| rules.aim == DashAim::Eight);
        let [x, y] = aimed.unwrap_or(self.body.heading()).map(i64::from);
        match self.body.mode {
            ModeState::Ground { .. } if y > 0 => Vector::new(self.body.facing.times(1), 0),
            ModeState::Wall(wall) if wall.side.times(x) > 0 => {
                Vector::new(if y == 0 { -x } else { 0 }, y)
            }
            _ => Vector::new(x, y),
        }
    }

    /// A dash ends as the step after its last begins, so the body is in it for the whole of its time.
    pub(super) fn end_spent_dash(&mut self) {
        let (ModeState::Dash(Dash { steps_left: 0, .. }), Some(rules)) =
            (self.body.mode, &self.profile.dash)
        else {
            return;
        };
        (self.body.vx, self.body.vy) =
            (scale(self.body.vx, rules.keep), scale(self.body.vy, rules.keep));
        self.come_off(Release::End);
    }

    #[inline(never)]
    pub(super) fn dash(&mut self, dash: Dash) {
        let dx = self.distance_x();
        let footing = match dash.footing {
            Some(footing) => self.dash_on_ground(footing, dx),
            None => self.dash_in_air(dx),
        };
        let is_stopped = (self.body.vx, self.body.vy) == (0, 0);
        let steps_left = if is_stopped { 0 } else { dash.steps_left.saturating_sub(1) };
        self.body.mode = ModeState::Dash(Dash { steps_left, footing });
        self.body.apex = self.body.at.feet;
    }

    fn dash_on_ground(&mut self, footing: Footing, dx: i64) -> Option<Footing> {
        let (at, walked) = self.probe.walk(self.body.at, dx, false);
        self.body.at = at;
        match walked {
            Walked::Fell(rest) => self.glide_or_stop(rest),
            Walked::Wall(_) => self.hit_wall(),
            Walked::Arrived(_) | Walked::Refused(_) => {}
        }
        self.footing_or_loss(footing, SupportLoss::Edge)
    }

    fn dash_in_air(&mut self, dx: i64) -> Option<Footing> {
        let downward = self.body.vy;
        self.glide_or_stop(dx);
        let dy = self.distance_y(downward);
        let met_floor = self.travel_y(dy);
        let floor = self
            .floor_underfoot()
            .filter(|_| (met_floor || downward >= 0) && !self.profile.flight.enabled)?;
        self.body.stop_y();
        self.body.refill();
        self.feel(Senses::HIT_FLOOR);
        self.report_landing(floor, floor.y, downward.max(0));
        Some(floor.footing)
    }

    pub(super) fn check_dash(&mut self, dash: Dash) {
        let footing =
            dash.footing.and_then(|own| self.footing_or_loss(own, self.cause_of_loss(own)));
        self.body.mode = ModeState::Dash(Dash { footing, ..dash });
    }

    fn footing_or_loss(&mut self, lost: Footing, cause: SupportLoss) -> Option<Footing> {
        let floor = self.floor_underfoot();
        if floor.is_none() {
            self.emit(EventKind::SupportLost { cause, surface: lost.on.surface() });
        }
        floor.map(|floor| floor.footing)
    }
}
