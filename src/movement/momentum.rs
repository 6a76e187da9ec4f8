//! Ground that moves: conveyors, and the speed that a jump takes from the ground and gives back to it.

use super::Mover;
use crate::body::{Air, Footing, ModeState};
use crate::number::{Speed, Vector, approach, scale};

impl Mover<'_> {
    /// A conveyor moves the body and never changes its speed, so nothing builds up.
    #[inline(never)]
    pub(super) fn be_conveyed(&mut self) {
        let grip = match self.body.mode {
            ModeState::Swim => self.water(),
            ModeState::Swing(_) => self.floor_underfoot().map(|floor| self.grip(floor.footing)),
            mode => mode.footing().map(|footing| self.grip(footing)),
        };
        if let Some(speed) = grip.map(|grip| grip.conveyor).filter(|&speed| speed != 0) {
            let from = self.body.at;
            self.shove(&{ self.probe }, self.setting.rate.share(speed, self.setting.step), 0);
            self.check_rope(from);
        }
    }

    /// The speed at which the ground carries the body.
    pub fn ground_speed(&self, footing: Footing) -> Vector {
        let (rate, conveyor) = (self.setting.rate, self.speed(self.grip(footing).conveyor));
        let surface = footing.on.surface().and_then(|id| self.setting.surfaces.get(id));
        let own = surface.filter(|_| self.setting.surfaces_move).map_or(Vector::ZERO, |surface| {
            Vector::new(
                rate.speed_of(surface.dx) + rate.speed(surface.belt()),
                rate.speed_of(surface.dy),
            )
        });
        own + Vector::new(conveyor, 0)
    }

    /// Jumps at `speed`, and at the share of the ground's that the profile inherits.
    ///
    /// The ground has already carried the body in this step. What the new speed will cover again is
    /// taken back, so that it counts once. So is any descent, which would cost the jump height.
    pub(super) fn leap_from_ground(&mut self, footing: Footing, speed: Speed, air: Air) {
        let share = self.profile.jump.inherit;
        if share == 0 {
            return self.spring(air, -speed);
        }
        let (ground, start) = (self.ground_speed(footing), self.body.previous);
        let (dx, dy) = (self.body.at.x - start.x, self.body.at.feet - start.feet);
        if ground.y > 0 {
            self.body.at = self.probe.rise(self.body.at, dy.max(0)).0;
        }
        if ground.x != 0 {
            self.body.at = self.probe.glide(self.body.at, -scale(dx, share)).0;
        }
        self.body.vx = self.setting.rate.limited(self.body.vx + scale(ground.x, share));
        self.spring(air, scale(ground.y.min(0), share) - speed);
        if ground.y < 0 {
            self.lift = scale(-dy.min(0), share);
        }
    }

    /// After a landing the ground carries the body again, so that much of its speed is no longer its own.
    #[inline]
    pub(super) fn give_back_speed(&mut self, footing: Footing) {
        if self.profile.jump.inherit > 0 {
            let given = scale(self.ground_speed(footing).x, self.profile.jump.inherit);
            if given.signum() == self.body.vx.signum() {
                self.body.vx = approach(self.body.vx, 0, given.abs());
            }
        }
    }
}
