//! In water.

use crate::body::{Air, Can, Ignored, Knocked, ModeState};
use crate::collision::farthest;
use crate::event::{EventKind, Release};
use crate::movement::Motor;
use crate::movement::landing::Descent;
use crate::number::{Facing, Position, Raw, Speed, approach, mul_div, root, scale};
use crate::profile::{Grip, or_at_once};

impl<'a> Motor<'a> {
    /// The rules of the water that the centre is in, for a body that can swim.
    #[inline]
    pub(in crate::movement) fn water(&self) -> Option<&'a Grip> {
        self.water_at(self.body.at)
    }

    #[inline]
    pub(in crate::movement) fn water_at(&self, at: Position) -> Option<&'a Grip> {
        let material = self.profile.swim.as_ref().and_then(|_| self.probe().water_at(at))?;
        Some(self.tuning.grip_on(material))
    }

    /// Starts or stops swimming, by where the centre has come to.
    #[inline(never)]
    pub(in crate::movement) fn meet_water(&mut self) {
        if !matches!(self.body.mode, ModeState::Swim(_)) {
            self.dives_in();
        } else if self.own_hold().is_none() {
            self.release_hold(self.cause_of_release());
        }
    }

    /// Starts to swim, if the centre is in water and nothing else has the body. Says whether it did.
    pub(in crate::movement) fn dives_in(&mut self) -> bool {
        let is_free = match self.body.mode {
            ModeState::Air(air) => air.ignored != Ignored::Water,
            // Water ends a knock as a floor does.
            ModeState::Knocked(Knocked { ghost, .. }) => {
                !ghost && self.body.vy > 0 && !self.profile.flight.enabled
            }
            mode => mode.can(Can::DIVE),
        };
        let Some(water) = is_free.then(|| self.water()).flatten() else { return false };
        self.end_mode(Release::End);
        let (speed, (x, y)) = (self.env.rate.per_second(self.body.vy), self.centre());
        self.body.vy = scale(self.body.vy, water.swim.entry_keep);
        self.enter(ModeState::Swim(None));
        self.emit(EventKind::SwimStart { speed, x, y });
        true
    }

    #[inline(never)]
    pub(in crate::movement) fn swim(&mut self) {
        let Some(water) = self.water() else { return };
        self.face_stick();
        let (swim, drag) = (&water.swim, water.swim_drag);
        let (top, accel) = (self.scaled(self.speed(swim.speed)), or_at_once(swim.accel));
        self.body.vx = match self.intent.along_x(top) {
            0 => drag.ease(self.body.vx, 0, self.env.rate),
            target => approach(self.body.vx, target, accel),
        };
        self.body.vy = match self.intent.along_y(self.swimming_speed(water, self.intent.y() < 0)) {
            0 => self.floating_speed(water, self.swimming_speed(water, true)),
            target => approach(self.body.vy, target, accel),
        };
        let dx = self.distance_x();
        self.swim_x(dx);
        let vy = self.body.vy;
        let mut dy = self.distance_y(self.body.vy);
        // Its own strokes take it no higher than the surface, so that it floats there at rest.
        let wet = dy <= 0 && self.body.vy < 0 && self.water().is_some();
        if let Some(depth) = wet.then(|| self.probe().depth(self.body.at, -dy)).flatten() {
            dy = -depth;
            self.stop_against_y();
        }
        let met_floor = self.move_y(dy);
        // A floor that rises faster than it swims has not slowed it.
        let is_lifted = met_floor
            && self.floor_underfoot().is_some_and(|floor| self.floor_speed(floor.footing.on).y < 0);
        if is_lifted && vy < 0 && dy < 0 {
            self.body.vy = vy;
        }
        self.rest_on_floor((is_lifted || (met_floor && vy > 0)).then(|| Descent::steady(vy)));
    }

    /// A swimmer who rests on a floor follows it. It can swim up any slope, but is not lifted out of the
    /// water by one that it would slide back down.
    fn swim_x(&mut self, dx: Raw) {
        let (at, probe) = (self.body.at, self.probe());
        let is_steep = |at| probe.way_down_steep(at).is_some();
        let is_beached = |there| probe.water_at(there).is_none() && is_steep(there);
        let follows = self.body.mode.footing().is_some()
            && self.body.vy >= 0
            && !Facing::of(dx).is_some_and(|way| probe.is_too_steep(at, way));
        let swept =
            |x: Raw| Some(probe.sweep_x(at, x - at.x).0).filter(|&there| !is_beached(there));
        if dx != 0 && probe.may_be_steep() && swept(at.x + dx).is_none() {
            let dx = farthest(at, at.x + dx, swept).map_or(0, |there| there.x - at.x);
            self.move_x(&probe, dx);
            return self.hit_wall();
        }
        match self.body.mode.footing().filter(|_| follows) {
            Some(footing) => self.walk_by(footing, dx),
            None => self.move_x_or_stop(dx),
        }
    }

    /// Its top speed up or down.
    pub(in crate::movement) fn swimming_speed(&self, water: &Grip, is_up: bool) -> Speed {
        let own = if is_up { water.swim.up_speed } else { water.swim.down_speed };
        self.scaled(self.speed(own.unwrap_or(water.swim.speed)))
    }

    /// A surface that is water takes a swimmer along, and up or down if that is near its top. Its belt is a current.
    #[inline(never)]
    pub(in crate::movement) fn go_with_water(&mut self) {
        let Some((surface, before)) =
            self.probe().water_that_had(self.body.previous).filter(|own| self.is_moved_by(own.0))
        else {
            return;
        };
        let is_afloat = self.body.previous.feet - self.shape.height <= before.top;
        if self.body.mode.footing().is_none() && (surface.dx, surface.dy) != (0, 0) {
            self.shove(&self.probe_in_mode(), surface.dx, if is_afloat { surface.dy } else { 0 });
        }
        self.convey(surface.belt());
    }

    fn floating_speed(&self, water: &Grip, top: Speed) -> Speed {
        let weight = scale(self.jump_gravity(), water.swim.gravity_scale);
        let buoyancy = water.swim.buoyancy.map_or(2 * weight, |own| own.to_bits());
        let full = water.swim.buoyancy_depth.to_bits();
        let buoyancy = if full > 0 { self.partial_buoyancy(buoyancy, full) } else { buoyancy };
        let speed = water.swim_drag.apply(self.body.vy) + weight - buoyancy;
        // Faster than it swims, it can only slow down.
        speed
            .clamp((-top).min(water.swim_drag.apply(self.body.vy)), self.speed(water.swim.max_sink))
    }

    /// Buoyancy that grows down to a depth is a spring, whose period is 2π √(depth ÷ buoyancy). One so stiff that it would
    /// shake the body reaches further down.
    fn partial_buoyancy(&self, buoyancy: Speed, full: Raw) -> Speed {
        const FOUR_PI_SQUARED: i64 = 39;
        let (steps, hz) =
            (i64::from(self.env.rate.short_cycle()) + 2, i64::from(self.env.rate.hz()));
        let full = full.max(mul_div(buoyancy, steps * steps, FOUR_PI_SQUARED * hz * hz));
        self.probe()
            .depth(self.body.at, full)
            .map_or(buoyancy, |depth| mul_div(buoyancy, depth, full))
    }

    /// The depth of the centre, if the head is neither under water nor against a roof.
    pub(in crate::movement) fn depth_of_jump_out(&self) -> Option<Raw> {
        let (at, height) = (self.body.at, self.shape.height);
        self.probe().depth(at, height - height / 2).filter(|_| self.probe().rise(at, 1).1.is_none())
    }

    /// The jump passes the surface at one speed, however deep it starts.
    pub(in crate::movement) fn jump_out_of_water(&mut self) {
        let (Some(water), Some(depth)) = (self.water(), self.depth_of_jump_out()) else { return };
        let rate = self.env.rate;
        let at_surface =
            rate.limited(scale(self.speed(self.profile.jump.speed), water.swim.jump_scale));
        let square = i128::from(at_surface).pow(2) + rate.square_gained(self.jump_gravity(), depth);
        self.aim_jump(false);
        self.launch_into_air(Air { hold: 0, ..self.jump_state() }, -root(square));
    }

    /// A jump press under water.
    pub(in crate::movement) fn stroke(&mut self) {
        let top = self.water().map_or(0, |water| self.swimming_speed(water, true));
        self.body.vy = self.body.vy.min(-top);
    }
}
