//! Standing and walking.

use super::Mover;
use super::hold::Hold;
use crate::body::{Flags, Footing, ModeState};
use crate::collision::Walked;
use crate::event::SupportLoss;
use crate::number::{Raw, Speed, scale};
use crate::profile::{Edge, Grip};
use crate::surface::Terrain;

impl<'a> Mover<'a> {
    #[inline(never)]
    pub(super) fn walk(&mut self, footing: Footing) {
        let (turned, grip) = (self.body.moves.slide == 0 && self.face_stick(), self.grip(footing));
        let unsteered = self.sliding_speed(grip);
        self.body.vx = self.speed_down_steep().or(unsteered).unwrap_or_else(|| {
            let top = grip.top(self.body.is(Flags::RUNNING), self.body.is(Flags::CROUCHED));
            self.walking_speed(grip, self.top_on_slope(top))
        });
        let (from, ramp) = (self.body.at, self.ramp());
        self.advance(footing, turned);
        if let Some(ramp) = ramp {
            self.fly_off_ramp(from, ramp);
        }
    }

    pub(super) fn run_or_walk(&mut self) {
        if let ModeState::Ground { .. } = self.body.mode {
            self.body.flags.set(Flags::RUNNING, self.profile.runs(self.intent));
        }
    }

    /// Moves along the ground at the body's speed.
    #[inline(always)]
    fn advance(&mut self, footing: Footing, turned: bool) {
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
    pub(super) fn grip(&self, footing: Footing) -> &'a Grip {
        match footing.on {
            Terrain::Cell { col, row } => {
                self.tuning.grip_on_cell(self.probe.view, col.into(), row.into())
            }
            Terrain::Surface(_) if !self.tuning.has_materials() => &self.tuning.grip,
            Terrain::Surface(id) => self
                .tuning
                .grip_on(self.setting.surfaces.get(id).map_or("", |surface| surface.material())),
        }
    }

    #[inline]
    pub(super) fn walking_speed(&self, grip: &Grip, top: Speed) -> Speed {
        grip.next_speed(self.body.vx, self.intent.along_x(self.scaled(top)), &self.setting.rate)
    }

    /// The feet have just left the floor, with `rest` of this step's distance to go.
    #[inline(never)]
    fn walk_off(&mut self, footing: Footing, rest: Raw) {
        let rest = match self.handhold(self.profile.climb.catch_when_falling) {
            Hold::Nothing => scale(rest, self.profile.fall.walk_off_carry),
            _ => self.within_column(rest),
        };
        self.glide_or_stop(rest);
        match self.floor_underfoot() {
            Some(floor) => self.change_footing(floor),
            None => self.lose_floor(footing, SupportLoss::Edge),
        }
    }

    /// As much of `dx` as does not carry the centre out of its column.
    pub(super) fn within_column(&self, dx: Raw) -> Raw {
        let (x, across) = (self.body.at.x, self.probe.across());
        let col = self.probe.col_of(x);
        dx.clamp((across.line(col) + 1 - x).min(0), (across.line(col + 1) - 1 - x).max(0))
    }
}
