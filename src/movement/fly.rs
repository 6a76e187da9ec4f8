//! Free flight.

use super::Mover;
use crate::body::Senses;

impl Mover<'_> {
    #[inline(never)]
    pub(super) fn fly(&mut self) {
        self.face_stick();
        let top = self.scaled(self.speed(self.profile.flight.speed));
        (self.body.vx, self.body.vy) = (self.intent.along_x(top), self.intent.along_y(top));
        let dx = self.distance_x();
        self.glide_or_stop(dx);

        let at = self.body.at;
        let goal = at.feet + self.lift + self.distance_y(self.body.vy);
        if goal < at.feet {
            let (risen, ceiling) = self.probe.rise(at, at.feet - goal);
            self.body.at = risen;
            if ceiling.is_some() {
                self.body.stop_y();
                self.feel(Senses::HIT_CEILING);
            }
        } else if goal > at.feet {
            let below = self.probe.below(at, goal);
            self.body.at.feet = below.map_or(goal, |below| below.y());
            if below.is_some() {
                self.body.stop_y();
                self.feel(Senses::HIT_FLOOR);
            }
        }
        self.body.apex = self.body.at.feet;
    }
}
