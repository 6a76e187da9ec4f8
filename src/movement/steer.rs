//! What the stick does to a body in the air.

use super::Mover;
use crate::body::{Air, Flags};
use crate::number::{Speed, approach};
use crate::profile::Steering;

impl<'a> Mover<'a> {
    /// Lets the stick change the speed across, and says whether it is doing so.
    #[inline(always)]
    pub(super) fn steer(&mut self, air: Air) -> bool {
        let steering =
            if air.arc.is_jump() { self.jump_steering() } else { &self.tuning.fall_steering };
        if steering.is_off {
            return false;
        }
        self.steer_by(steering, air)
    }

    fn steer_by(&mut self, steering: &Steering, air: Air) -> bool {
        let top = self.air_top(steering);
        let top = if air.arc.is_jump() { top } else { self.scaled(top) };
        let (speed, target) = (self.body.vx, self.intent.along_x(top));
        let rate = match self.intent.side() {
            None => steering.decel,
            Some(side) if side.times(speed) < 0 => steering.turn,
            Some(_) if speed.abs() > target.abs() => steering.slow,
            Some(_) => steering.accel,
        };
        if air.lock > 0 || rate | steering.accel == 0 {
            return air.lock > 0;
        }
        self.face_stick();
        self.body.vx = match self.tuning.air_ease {
            Some(decay) if rate != 0 => decay.ease(speed, target, self.setting.rate),
            _ => approach(speed, target, rate),
        };
        self.intent.side().is_some()
    }

    #[inline]
    pub(super) fn jump_steering(&self) -> &'a Steering {
        match self.body.moves.air_jumps {
            0 => &self.tuning.jump_steering,
            _ => &self.tuning.air_jump_steering,
        }
    }

    /// The speed that the stick aims for.
    #[inline]
    pub(super) fn air_top(&self, steering: &Steering) -> Speed {
        if self.body.is(Flags::RUNNING) { steering.run_top } else { steering.top }
    }
}
