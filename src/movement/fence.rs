//! On a fence, free in both axes.

use super::Mover;
use crate::body::{ModeState, Parted};
use crate::event::{EventKind, Release};
use crate::number::{Aabb, Axis};

impl Mover<'_> {
    pub(super) fn try_grab_fence(&mut self) -> bool {
        let is_free = match self.body.mode {
            ModeState::Air(air) => air.parted != Parted::Fence || self.body.vy >= 0,
            ModeState::Ground { .. } | ModeState::Hang | ModeState::Wall(_) | ModeState::Swim => {
                true
            }
            _ => false,
        };
        let may = is_free && self.intent.is_up() && self.profile.climb.has_fences();
        if !may || self.probe.fence_in(self.grab_box()).is_none() {
            return false;
        }
        self.let_go(Release::Climb);
        self.body.stop_x();
        self.body.stop_y();
        self.enter(ModeState::Fence);
        self.emit(EventKind::FenceStart);
        true
    }

    pub(super) fn grab_box(&self) -> Aabb {
        self.probe.grab_box(self.body.at, &self.profile.climb)
    }

    #[inline(never)]
    pub(super) fn climb_fence(&mut self) {
        self.face_stick();
        let top = self.scaled(self.speed(self.profile.climb.fence_speed));
        (self.body.vx, self.body.vy) = (self.intent.along_x(top), self.intent.along_y(top));
        let dx = self.distance_x();
        self.glide_or_stop(self.probe.along_fence(self.grab_box(), Axis::X, dx));

        let wanted = self.distance_y(self.body.vy);
        let dy = self.probe.along_fence(self.grab_box(), Axis::Y, wanted);
        if dy > wanted {
            self.body.stop_y();
        }
        self.travel_y(dy);
        self.body.apex = self.body.at.feet;
        self.check_fence();
        let steps_off =
            self.body.mode == ModeState::Fence && !self.intent.is_up() && self.body.vy >= 0;
        if steps_off && self.floor_underfoot().is_some() {
            self.come_off(Release::End);
        }
    }

    pub(super) fn check_fence(&mut self) {
        if !self.probe.holds_fence(self.grab_box()) {
            self.body.vy = self.body.vy.max(0);
            self.come_off(self.cause_of_release());
        }
    }
}
