//! A burst at one speed, with no gravity.

use crate::body::{Can, Dash, Ledge, Mode, ModeState, Wall};
use crate::event::{EventKind, Release};
use crate::input::Button;
use crate::movement::{Motor, Refusal};
use crate::number::{Facing, Fx, Vector, scale};
use crate::profile::{DashAim, DashOn, DashProfile};

impl<'a> Motor<'a> {
    pub(in crate::movement) fn read_dash_button(&mut self) {
        if let Some(dash) = self.profile.dash.as_ref().filter(|_| self.pressed(Button::Dash)) {
            self.body.moves.dash_buffer = self.env.rate.steps_u16(dash.buffer) + 1;
        }
    }

    pub(in crate::movement) fn try_dash(&mut self) -> bool {
        self.may_dash().map(|rules| self.start_dash(rules)).is_ok()
    }

    pub(in crate::movement) fn may_dash(&self) -> Result<&'a DashProfile, Refusal> {
        let rules = self.profile.dash.as_ref().ok_or("the profile has no dash")?;
        let is_grounded = matches!(
            self.body.mode,
            ModeState::Ground { .. } | ModeState::Dash(Dash { footing: Some(_), .. })
        );
        let flies = self.profile.flight.enabled && self.body.mode.mode() != Mode::Custom;
        match (self.body.mode, rules.on) {
            (mode, _) if !(mode.can(Can::DASH) || self.may_dash_out(rules)) => {
                Err(mode.as_refusal())
            }
            _ if self.dash_speed(rules) == 0 || rules.time == 0 => Err("it would go nowhere"),
            (_, DashOn::Air) if is_grounded => Err("dash.on is air"),
            (_, DashOn::Ground) if !(is_grounded || flies) => Err("dash.on is ground"),
            (ModeState::Climb { .. }, _) if !self.can_leave_ladder() => {
                Err("its box is in a wall beside the ladder")
            }
            _ if rules.charges > 0 && self.body.moves.dashes >= rules.charges => {
                Err("it has used its dash.charges")
            }
            // What passes by itself comes last, since it is a reason to wait.
            _ if self.body.moves.dash_cooldown > 0 => Err("dash.cooldown is not over"),
            _ => Ok(rules),
        }
    }

    /// Whether the profile allows one from a mode that otherwise has none.
    fn may_dash_out(&self, rules: &DashProfile) -> bool {
        match self.body.mode {
            ModeState::Dash(_) => rules.dash_cancels,
            ModeState::Ledge(_) => self.profile.ledge.as_ref().is_some_and(|own| own.dash),
            _ => false,
        }
    }

    fn dash_speed(&self, rules: &DashProfile) -> Fx {
        let in_water = self.water().filter(|_| matches!(self.body.mode, ModeState::Swim(_)));
        rules.speed * in_water.map_or(Fx::ONE, |water| water.swim.dash_scale)
    }

    fn start_dash(&mut self, rules: &DashProfile) {
        let rate = self.env.rate;
        self.face_stick();
        self.turn_heading();
        let way = self.dash_way(rules);
        let speed = way.with_length(rate.limited(self.speed(self.dash_speed(rules))));
        let footing = self.body.mode.footing().filter(|_| way.y == 0);
        self.end_mode(Release::Jump);
        self.face(Facing::of(way.x).unwrap_or(self.body.facing));
        (self.body.vx, self.body.vy) = (speed.x, speed.y);
        (self.body.remainder_x, self.body.remainder_y) = (0, 0);
        (self.body.moves.dash_buffer, self.body.moves.dash_cooldown) = (0, 0);
        self.body.moves.dashes = self.body.moves.dashes.saturating_add(1);
        let steps_left = rate.steps_u16(rules.time);
        self.enter(ModeState::Dash(Dash { steps_left, footing, coyote: 0, edge: None }));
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
            ModeState::Ground { .. } | ModeState::Dash(Dash { footing: Some(_), .. }) if y > 0 => {
                Vector::new(self.body.facing.times(1), 0)
            }
            ModeState::Wall(Wall { side, .. }) | ModeState::Ledge(Ledge { side, .. })
                if side.times(x) > 0 =>
            {
                Vector::new(if y == 0 { -x } else { 0 }, y)
            }
            _ => Vector::new(x, y),
        }
    }

    /// A dash ends as the step after its last begins, so the body is in it for the whole of its time.
    pub(in crate::movement) fn end_spent_dash(&mut self) {
        if let ModeState::Dash(Dash { steps_left: 0, .. }) = self.body.mode {
            self.slow_from_dash();
            self.release_hold(Release::End);
        }
    }

    /// Leaves a dashing body the share of its speed that it keeps.
    pub(in crate::movement) fn slow_from_dash(&mut self) {
        if let (ModeState::Dash(_), Some(rules)) = (self.body.mode, &self.profile.dash) {
            self.body.set_velocity(self.body.velocity().map(|speed| scale(speed, rules.keep)));
        }
    }

    #[inline(never)]
    pub(in crate::movement) fn dash(&mut self, dash: Dash) {
        let (steps_left, coyote) =
            (dash.steps_left.saturating_sub(1), dash.coyote.saturating_sub(1));
        self.update(ModeState::Dash(Dash { steps_left, coyote, ..dash }));
        self.coast();
        let ModeState::Dash(dash) = self.body.mode else { return };
        let is_stopped = (self.body.vx, self.body.vy) == (0, 0);
        let is_in_air = dash.footing.is_none();
        self.update(ModeState::Dash(Dash {
            steps_left: if is_stopped { 0 } else { steps_left },
            coyote: if is_in_air { dash.coyote } else { 0 },
            edge: dash.edge.filter(|_| is_in_air),
            ..dash
        }));
    }
}
