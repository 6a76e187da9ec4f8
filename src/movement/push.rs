//! A walker's part in pushing a body along.

use super::Motor;
use crate::body::{Flags, ModeState, Record, Senses};
use crate::id::BodyId;
use crate::number::{Facing, Speed, scale};

impl Record {
    /// The way that its stick leads it along the ground.
    #[inline]
    pub(crate) fn walks(&self) -> Option<Facing> {
        let is_walking = matches!(self.mode, ModeState::Ground { .. }) && !self.is_out_of_control();
        self.pad.intent.side().filter(|_| is_walking)
    }

    /// The side on which it walks into something.
    #[inline]
    pub(crate) fn leans(&self) -> Option<Facing> {
        self.senses
            .contains(Senses::WALL_AHEAD)
            .then(|| self.walks().filter(|&way| way == self.facing))?
    }
}

impl Motor<'_> {
    /// The body that it [leans](Record::leans) on, and the speed at which it would push that.
    pub fn pushed_body(&mut self) -> Option<(BodyId, Speed)> {
        let (way, footing, at) = (self.body.leans()?, self.body.mode.footing()?, self.body.at);
        let other = self.probe().surface_beside(at, way)?.body()?;
        self.intent = self.body.pad.intent;
        let top = self
            .grip(footing.on)
            .top(self.profile.runs(self.intent), self.body.is(Flags::CROUCHED));
        let speed = self.intent.along_x(self.scaled(self.top_on_slope(at, top)));
        Some((other, scale(speed, self.profile.walk.push_scale))).filter(|&(_, speed)| speed != 0)
    }

    /// Gives it the speed of what it pushes, so that its own turn ends against that.
    pub fn keep_up(&mut self, speed: Speed) {
        (self.body.vx, self.body.remainder_x) =
            (speed, self.env.rate.largest_remainder() * speed.signum() as i32);
    }
}
