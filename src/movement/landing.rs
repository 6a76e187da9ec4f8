//! Meeting a floor or a ceiling from the air.

use super::Mover;
use crate::body::{Air, Arc, ModeState, Senses};
use crate::collision::{Below, Floor, Probe, Stance};
use crate::event::EventKind;
use crate::number::{Fx, Speed, scale};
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
    }

    fn land(&mut self, floor: Floor, speed: Speed) {
        let rules = &self.profile.fall;
        let (arc, from) = match self.body.mode {
            ModeState::Air(air) if air.arc.is_jump() => (
                Arc::Jump,
                if rules.from == FallFrom::Takeoff { air.takeoff } else { self.body.apex },
            ),
            _ => (Arc::Bounce, self.body.apex),
        };
        let (on, fall) = (floor.footing.on, Fx::from_bits((floor.y - from).max(0)));
        let fatal = rules.death.is_some_and(|longest| fall > longest);
        let (x, y) = self.centre();
        self.feel(Senses::HIT_FLOOR);
        self.emit(EventKind::Landed {
            fall,
            fatal,
            on,
            speed: self.setting.rate.per_second(speed),
            x,
            y,
        });

        self.body.stop_y();
        self.body.apex = floor.y;
        if self.profile.flight.enabled {
            self.enter(ModeState::Fly);
        } else if rules.bounce > 0 && speed > self.speed(rules.bounce_min) {
            self.take_off(Air { arc, ..Air::falling(floor.y) });
            self.body.vy = -scale(speed, rules.bounce).min(self.setting.rate.top_speed());
            self.emit(EventKind::Bounced { on });
        } else {
            self.enter(ModeState::Ground {
                footing: floor.footing,
                recovering: self.tuning.recover_steps,
            });
        }
    }
}
