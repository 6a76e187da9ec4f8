//! Meeting a floor or a ceiling from the air.

use super::Mover;
use crate::body::{Air, Arc, ModeState, Senses};
use crate::collision::{Below, Floor, Probe, Stance};
use crate::event::{EventKind, Release};
use crate::number::{Fx, Raw, Speed, scale};
use crate::profile::FallFrom;
use crate::surface::Terrain;

impl Mover<'_> {
    pub(super) fn bump(&mut self, on: Terrain, speed: Speed) {
        self.body.stop_y();
        self.feel(Senses::HIT_CEILING);
        let (x, y) = self.centre();
        self.emit(EventKind::Bumped { on, speed: self.setting.rate.per_second(speed), x, y });
    }

    /// The box has come down on something at `speed`. A corner that cannot hold it only stops it.
    pub(super) fn touch_down(&mut self, probe: &Probe<'_>, below: Below, speed: Speed) {
        match below {
            Below::Floor(floor) => self.land(floor, speed),
            Below::Corner(_) => match probe.stance(self.body.at) {
                Stance::Held(floor) => self.land(floor, speed),
                Stance::Slipping { .. } | Stance::Unheld => self.body.stop_y(),
            },
        }
        // A one-way floor that it was dropping past holds it again once it stands.
        let was_dropping = probe.one_ways != self.probe.one_ways || probe.dropping_from.is_some();
        if was_dropping && let Some(floor) = self.floor_underfoot() {
            self.change_footing(floor);
        }
    }

    pub(super) fn land(&mut self, floor: Floor, speed: Speed) {
        let rules = &self.profile.fall;
        let (arc, from) = match self.body.mode {
            ModeState::Air(air) if air.arc.is_jump() => (
                Arc::Jump,
                if rules.from == FallFrom::Takeoff { air.takeoff } else { self.body.apex },
            ),
            _ => (Arc::Bounce, self.body.apex),
        };
        // Water that is too shallow to be seen on the way down still breaks the fall.
        if self.profile.swim.is_some() && self.dives_in() {
            return;
        }
        self.let_go(Release::End);
        self.feel(Senses::HIT_FLOOR);
        self.report_landing(floor, from, speed);
        self.body.stop_y();
        self.body.apex = floor.y;
        let grip = self.grip(floor.footing);
        if self.profile.flight.enabled {
            self.enter(ModeState::Fly);
        } else if grip.bounce > 0 && speed > self.speed(rules.bounce_min) {
            self.body.refill();
            self.take_off(Air { arc, gravity: grip.gravity, ..Air::falling(floor.y) });
            self.body.vy = -self.setting.rate.limited(scale(speed, grip.bounce));
            self.emit(EventKind::Bounced { on: floor.footing.on });
        } else {
            self.give_back_speed(floor.footing);
            self.enter(ModeState::Ground {
                footing: floor.footing,
                recovering: self.tuning.recover_steps,
            });
        }
    }

    /// `from` is the y that the fall is measured from.
    pub(super) fn report_landing(&mut self, floor: Floor, from: Raw, speed: Speed) {
        let (on, fall) = (floor.footing.on, Fx::from_bits((floor.y - from).max(0)));
        let fatal = self.profile.fall.death.is_some_and(|longest| fall > longest);
        let (speed, (x, y)) = (self.setting.rate.per_second(speed), self.centre());
        self.emit(EventKind::Landed { fall, fatal, on, speed, x, y });
    }
}
