//! In water.

use super::Mover;
use crate::body::{Air, Knocked, ModeState, Parted};
use crate::event::{EventKind, Release};
use crate::number::{Raw, Speed, approach, root, scale};
use crate::profile::{Grip, or_at_once};

impl<'a> Mover<'a> {
    /// The rules of the water that the centre is in, for a body that can swim.
    #[inline]
    pub(super) fn water(&self) -> Option<&'a Grip> {
        let cell = self.profile.swim.as_ref().and_then(|_| self.probe.water_at(self.body.at))?;
        Some(self.tuning.grip_on(&cell.material))
    }

    /// Starts or stops swimming, by where the centre has come to.
    #[inline(never)]
    pub(super) fn meet_water(&mut self) {
        if self.body.mode != ModeState::Swim {
            self.dives_in();
        } else if self.water().is_none() {
            self.come_off(self.cause_of_release());
        }
    }

    /// Starts to swim, if the centre is in water and nothing else has the body. Says whether it did.
    pub(super) fn dives_in(&mut self) -> bool {
        let is_free = match self.body.mode {
            ModeState::Ground { .. } | ModeState::Wall(_) => true,
            ModeState::Air(air) => air.parted != Parted::Water,
            // Water ends a knock as a floor does.
            ModeState::Knocked(Knocked { ghost, .. }) => {
                !ghost && self.body.vy > 0 && !self.profile.flight.enabled
            }
            _ => false,
        };
        let Some(water) = self.water().filter(|_| is_free) else { return false };
        self.let_go(Release::End);
        let (speed, (x, y)) = (self.setting.rate.per_second(self.body.vy), self.centre());
        self.body.vy = scale(self.body.vy, water.swim.entry_keep);
        self.body.apex = self.body.at.feet;
        self.enter(ModeState::Swim);
        self.emit(EventKind::SwimStart { speed, x, y });
        true
    }

    #[inline(never)]
    pub(super) fn swim(&mut self) {
        let Some(water) = self.water() else { return };
        self.face_stick();
        let (swim, drag) = (&water.swim, water.swim_drag);
        let (top, accel) = (self.scaled(self.speed(swim.speed)), or_at_once(swim.accel));
        self.body.vx = match self.intent.along_x(top) {
            0 => drag.ease(self.body.vx, 0, self.setting.rate),
            target => approach(self.body.vx, target, accel),
        };
        self.body.vy = match self.intent.along_y(top) {
            0 => self.floating_speed(water, top),
            target => approach(self.body.vy, target, accel),
        };
        let dx = self.distance_x();
        self.glide_or_stop(dx);
        let mut dy = self.distance_y(self.body.vy);
        // Its own strokes take it no higher than the surface, so that it floats there at rest.
        let wet = dy <= 0 && self.body.vy < 0 && self.probe.water_at(self.body.at).is_some();
        if let Some(depth) = wet.then(|| self.probe.depth(self.body.at, -dy)).flatten() {
            dy = -depth;
            self.body.stop_y();
        }
        self.travel_y(dy);
        self.body.apex = self.body.at.feet;
    }

    fn floating_speed(&self, water: &Grip, top: Speed) -> Speed {
        let weight = scale(self.tuning.jump_gravity, water.swim.gravity_scale);
        let buoyancy = water.swim.buoyancy.map_or(2 * weight, |own| own.to_bits());
        let speed = water.swim_drag.apply(self.body.vy) + weight - buoyancy;
        // Faster than it swims, it can only slow down.
        speed
            .clamp((-top).min(water.swim_drag.apply(self.body.vy)), self.speed(water.swim.max_sink))
    }

    /// The depth of the centre, if the head is neither under water nor against a roof.
    pub(super) fn depth_of_jump_out(&self) -> Option<Raw> {
        let (at, height) = (self.body.at, self.probe.shape.height);
        self.probe.depth(at, height - height / 2).filter(|_| self.probe.rise(at, 1).1.is_none())
    }

    /// The jump passes the surface at one speed, however deep it starts.
    pub(super) fn jump_out_of_water(&mut self) {
        let (Some(water), Some(depth)) = (self.water(), self.depth_of_jump_out()) else { return };
        let rate = self.setting.rate;
        let at_surface =
            rate.limited(scale(self.speed(self.profile.jump.speed), water.swim.jump_scale));
        let square =
            i128::from(at_surface).pow(2) + rate.square_gained(self.tuning.jump_gravity, depth);
        self.aim_jump(false);
        self.spring(Air { hold: 0, ..self.leap() }, -root(square));
    }

    /// A jump press under water.
    pub(super) fn stroke(&mut self) {
        let top = self.water().map_or(0, |water| self.scaled(self.speed(water.swim.speed)));
        self.body.vy = self.body.vy.min(-top);
    }
}
