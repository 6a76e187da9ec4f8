//! Standing and walking.

use super::Mover;
use super::hold::Hold;
use crate::body::{Flags, Footing};
use crate::collision::{Stance, Walked};
use crate::event::SupportLoss;
use crate::number::{Raw, Speed, approach, scale};
use crate::profile::{Edge, Grip};
use crate::surface::Terrain;

impl<'a> Mover<'a> {
    #[inline(always)]
    pub(super) fn walk(&mut self, footing: Footing) {
        let turned = self.face_stick();
        self.body.vx = self.walking_speed(self.grip(footing));
        let dx = self.distance_x();
        let (at, walked) = self.probe.walk(self.body.at, dx, self.profile.edge == Edge::Stop);
        self.body.at = at;
        self.body.apex = at.feet;
        let underfoot = match walked {
            Walked::Fell(rest) => return self.walk_off(footing, rest),
            Walked::Arrived(floor) => floor,
            Walked::Wall(floor) => {
                self.hit_wall();
                floor
            }
            Walked::Refused(floor) => {
                self.body.stop_x();
                floor
            }
        };
        match underfoot {
            Some(floor) => self.change_footing(floor),
            // Turning round on a column line changes the cell under the centre.
            None if turned => {
                self.body.flags.insert(Flags::DISTURBED);
                self.check_hold();
            }
            None => {}
        }
    }

    #[inline(always)]
    fn grip(&self, footing: Footing) -> &'a Grip {
        if !self.tuning.has_materials() {
            return &self.tuning.grip;
        }
        self.tuning.grip_on(match footing.on {
            Terrain::Cell { col, row } => {
                &self.setting.map.kind(self.probe.view.code(col.into(), row.into())).material
            }
            Terrain::Surface(id) => {
                self.setting.surfaces.get(id).map_or("", |surface| surface.material())
            }
        })
    }

    #[inline]
    fn walking_speed(&self, grip: &Grip) -> Speed {
        let (speed, target) = (self.body.vx, self.intent.along_x(self.scaled(grip.top)));
        if speed == target {
            speed
        } else if speed.signum() * target.signum() < 0 {
            // A skid runs to a stop first; a body that stops dead sets off in the same step.
            if grip.stops_dead_to_turn() {
                approach(0, target, grip.accel)
            } else {
                approach(speed, 0, grip.turn)
            }
        } else {
            approach(
                speed,
                target,
                if target.abs() > speed.abs() { grip.accel } else { grip.decel },
            )
        }
    }

    /// The feet have just left the floor, with `rest` of this step's distance to go.
    #[inline(never)]
    fn walk_off(&mut self, footing: Footing, rest: Raw) {
        let rest = match self.handhold(self.profile.climb.catch_when_falling) {
            Hold::Nothing => scale(rest, self.profile.fall.walk_off_carry),
            _ => self.within_column(rest),
        };
        self.glide_or_stop(rest);
        match self.probe.stance(self.body.at) {
            Stance::Held(floor) => self.change_footing(floor),
            Stance::Slipping { .. } | Stance::Unheld => self.lose_floor(footing, SupportLoss::Edge),
        }
    }

    /// As much of `dx` as does not carry the centre out of its column.
    fn within_column(&self, dx: Raw) -> Raw {
        let (x, across) = (self.body.at.x, self.probe.across());
        let col = self.probe.col_of(x);
        dx.clamp((across.line(col) + 1 - x).min(0), (across.line(col + 1) - 1 - x).max(0))
    }
}
