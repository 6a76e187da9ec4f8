//! Standing and walking.

mod slope;

use crate::body::{Air, Flags, Footing, GearPhase, ModeState, Near, Senses};
use crate::collision::{Passing, WalkOutcome};
use crate::event::SupportLoss;
use crate::id::Terrain;
use crate::movement::Motor;
use crate::number::{Raw, Speed, scale};
use crate::profile::{Edge, Grip};

impl<'a> Motor<'a> {
    #[inline(always)]
    pub(in crate::movement) fn walk(&mut self) {
        let ModeState::Ground { footing, .. } = self.body.mode else { return };
        let is_bare = !self.is_near(Near::MATERIAL);
        let grip = if is_bare { &self.tuning.bare_grip } else { self.grip(footing.on) };
        let top = self.top_on(grip);
        if self.body.moves.slide > 0 || self.is_near_cell(Near::SLOPE) || self.tuning.walks_apart {
            return self.walk_or_slide(grip, top);
        }
        let (turned, vx) = (self.face_stick(), self.walking_speed(grip, top));
        if core::mem::replace(&mut self.body.vx, vx) == vx && is_bare {
            self.note_full_speed();
        }
        self.walk_on(turned);
    }

    #[inline(always)]
    pub(in crate::movement) fn top_on(&self, grip: &Grip) -> Speed {
        grip.top(self.body.is(Flags::RUNNING), self.body.is(Flags::CROUCHED))
    }

    /// A walk in which a slide, a slope or a cadence may have a say in the speed.
    #[inline(never)]
    fn walk_or_slide(&mut self, grip: &Grip, top: Speed) {
        let has_cadence = self.tuning.has_cadence;
        if has_cadence && self.is_poised() {
            // It may have turned.
            return self.walk_distance(0, true);
        }
        let turned = self.body.moves.slide == 0 && self.face_stick();
        let unsteered = self.sliding_speed(grip);
        let down_steep = self.speed_down_steep();
        self.body.vx = match down_steep.or(unsteered) {
            Some(speed) => {
                self.leave_gear();
                speed
            }
            None if has_cadence => {
                self.speed_in_cadence(grip, self.top_on_slope(self.body.at, top), turned)
            }
            None => self.walking_speed(grip, self.top_on_slope(self.body.at, top)),
        };
        let (from, ramp) = (self.body.at, self.ramp());
        let dx = if has_cadence { self.distance_x_in_cadence() } else { self.distance_x() };
        self.walk_distance(dx, turned);
        if let Some(ramp) = ramp.filter(|_| !self.body.senses.contains(Senses::HIT_WALL)) {
            self.fly_off_ramp(from, ramp);
        }
        // Where a slide ends, the stick or another slope may send it back.
        self.may_be_in_cycle |= down_steep.is_some_and(|speed| {
            self.body.mode.footing().is_some()
                && self.speed_down_steep().is_none_or(|next| next.signum() != speed.signum())
        });
        // Ground that is too steep to jump from gives no jump past its edge either, and is not steered back onto.
        if let (Some(_), ModeState::Air(air)) = (down_steep, self.body.mode) {
            self.update(ModeState::Air(Air { coyote: 0, ..air }));
            self.move_to(self.probe().sink(self.body.at, 1));
        }
        let has_left = matches!(self.body.mode, ModeState::Air(_)) && self.body.vy == 0;
        if has_left && self.profile.fall.at_once && self.body.cadence.jump_delay == 0 {
            self.fall_at_once();
        }
    }

    pub(in crate::movement) fn run_or_walk(&mut self) {
        if let ModeState::Ground { .. } = self.body.mode {
            self.body.flags.set(Flags::RUNNING, self.profile.runs(self.intent));
        }
    }

    /// Moves along the ground at the body's speed.
    #[inline(always)]
    pub(in crate::movement) fn walk_on(&mut self, turned: bool) {
        let dx = self.distance_x();
        self.walk_distance(dx, turned);
    }

    #[inline(always)]
    fn walk_distance(&mut self, dx: Raw, turned: bool) {
        if turned {
            self.body.near = Near::all();
        }
        let is_done = if dx == 0 { !turned } else { self.move_in_lane(dx) };
        if !is_done {
            self.walk_over_terrain(dx, turned);
        }
    }

    #[inline(never)]
    fn walk_over_terrain(&mut self, wanted: Raw, turned: bool) {
        let Some(footing) = self.body.mode.footing() else { return };
        let dx = self.short_of_steep(wanted);
        let walk = |passing| {
            self.probe().passing(passing).walk(self.body.at, dx, self.profile.edge == Edge::Stop)
        };
        let (at, walked) = match walk(Passing::Nothing) {
            (_, WalkOutcome::Arrived(Some(floor))) if self.slides_under(footing, floor) => {
                walk(Passing::OneWays)
            }
            walked => walked,
        };
        self.move_to(at);
        let underfoot = match walked {
            WalkOutcome::Fell(rest) => return self.walk_off(footing, rest),
            WalkOutcome::Arrived(floor)
            | WalkOutcome::Wall(floor)
            | WalkOutcome::Refused(floor) => floor,
        };
        // The speed that a stop leaves depends on the belt that it is on by then.
        self.set_footing(underfoot.map(|floor| floor.footing));
        match walked {
            WalkOutcome::Arrived(_) if dx == wanted => {}
            WalkOutcome::Refused(_) => self.stop_against_x(),
            _ => self.hit_wall(),
        }
        // Turning round on a column line changes the cell under the centre.
        if turned && underfoot.is_none() {
            self.check_floor();
        }
    }

    #[inline(always)]
    pub(in crate::movement) fn grip(&self, on: Terrain) -> &'a Grip {
        match on {
            Terrain::Cell { col, row } => {
                self.tuning.grip_on_cell(self.probe().view, col.into(), row.into())
            }
            Terrain::Surface(_) if !self.tuning.has_materials() => &self.tuning.bare_grip,
            Terrain::Surface(id) => self
                .tuning
                .grip_on(self.env.surfaces.get(id).map_or("", |surface| surface.material())),
        }
    }

    #[inline(always)]
    pub(in crate::movement) fn walking_speed(&self, grip: &Grip, top: Speed) -> Speed {
        grip.next_speed(
            self.body.vx,
            self.intent.along_x(self.scaled(top)),
            self.body.is(Flags::RUNNING),
            &self.env.rate,
        )
    }

    /// The feet have just left the floor, with `rest` of this step's distance to go.
    #[inline(never)]
    fn walk_off(&mut self, footing: Footing, rest: Raw) {
        let rest = match self.handhold(self.body.at, self.profile.climb.catch_when_falling) {
            // A stride is taken whole.
            None if self.body.cadence.phase != GearPhase::Idle => rest,
            None => scale(rest, self.profile.fall.walk_off_carry),
            _ => self.within_column(rest),
        };
        self.move_x_or_stop(rest);
        match self.floor_underfoot() {
            Some(floor) => self.set_footing(Some(floor.footing)),
            None => self.lose_floor(footing, SupportLoss::Edge),
        }
    }

    /// As much of `dx` as does not carry the centre out of its column.
    pub(in crate::movement) fn within_column(&self, dx: Raw) -> Raw {
        let (x, x_axis) = (self.body.at.x, self.probe().x_axis());
        let col = self.probe().col_of(x);
        dx.clamp((x_axis.line(col) + 1 - x).min(0), (x_axis.line(col + 1) - 1 - x).max(0))
    }
}
