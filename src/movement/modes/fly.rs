//! Free flight, which is also how a body moves when seen from above.

use crate::movement::Motor;
use crate::number::{Vector, approach};
use crate::profile::{FlightFacing, or_at_once};

impl Motor<'_> {
    #[inline(never)]
    pub(in crate::movement) fn fly(&mut self) {
        self.face_stick();
        self.turn_heading();
        Vector { x: self.body.vx, y: self.body.vy } = self.flying_speed();
        let dx = self.distance_x();
        self.move_x_or_stop(dx);
        let dy = self.distance_y(self.body.vy);
        self.move_y(dy);
    }

    fn flying_speed(&self) -> Vector {
        let flight = &self.profile.flight;
        let (top, speed) = (self.scaled(self.speed(flight.speed)), self.body.velocity());
        let target = Vector::new(self.intent.along_x(top), self.intent.along_y(top));
        let rate = |driven: bool| or_at_once(if driven { flight.accel } else { flight.decel });
        if flight.normalize {
            // In a straight line to the target, since a turn axis by axis would pass top speed.
            return speed
                + (target.limited_to(top) - speed).limited_to(rate(target != Vector::ZERO));
        }
        let along = |speed, target| approach(speed, target, rate(target != 0));
        Vector::new(along(speed.x, target.x), along(speed.y, target.y))
    }

    /// Turns a flyer that can look up and down the way of the stick.
    pub(in crate::movement) fn turn_heading(&mut self) {
        let way = match self.profile.flight.facing {
            _ if !self.profile.flight.enabled => None,
            FlightFacing::Sides => None,
            FlightFacing::Four => self.intent.nearest_of_four(),
            FlightFacing::Eight => self.intent.nearest_of_eight(),
        };
        self.body.moves.heading = way.unwrap_or(self.body.moves.heading);
    }
}
