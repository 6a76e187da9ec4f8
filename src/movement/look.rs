//! What has changed about a body since its last step: edits, calls and the surfaces near it.

use super::Motor;
use crate::body::{Activity, Flags, ModeState};
use crate::collision::{Clearance, Probe, Spots, Watch};
use crate::map::Edits;
use crate::number::{Aabb, Speed, Spot, Vector};

impl Motor<'_> {
    /// Before its move, and before a platform body is sensed.
    #[inline(always)]
    pub(super) fn look_about(&mut self) {
        self.look_at_edits();
        if self.has_surfaces {
            self.look_for_surfaces();
        }
    }

    #[inline(never)]
    fn look_for_surfaces(&mut self) {
        let (at, map, open) = (self.body.at, self.setting.map, self.opening());
        if let Activity::Still | Activity::Asleep(_) = self.body.activity {
            match self.is_alone(open) {
                false => self.body.activity = Activity::Busy,
                true if self.body.activity != Activity::Still && !cfg!(debug_assertions) => return,
                true => {}
            }
        }
        // It may stand up on its way.
        if !self.setting.nearby.take_as_empty(
            open,
            at,
            self.tuning.shape(false),
            map.y_axis.pitch >> 1,
        ) {
            self.search_for_surfaces();
        }
        if self.is_near_surface(at) || self.body.mode.has_surface() {
            self.body.wake();
        }
    }

    /// Looks as far as the body is likely to go in a step, with something to spare for the speed that it gains.
    #[inline(never)]
    fn search_for_surfaces(&mut self) {
        self.fit_clearance();
        let (probe, at) = (Probe { shape: self.tuning.shape(false), ..self.probe() }, self.body.at);
        let distance = |speed: Speed| self.setting.rate.travel(speed.abs(), speed.abs(), &mut 0);
        let speed = self.body.velocity().map(distance)
            + Vector::new(probe.x_axis().pitch >> 2, probe.y_axis().pitch >> 3);
        let goes_far =
            self.clearance.opening.was_roomy(probe.shape.at(at), probe.y_axis().pitch / 2);
        self.clearance.opening = probe.look_about(at, speed, goes_far, &self.setting.nearby);
        self.clearance.owner = self.body.id;
    }

    /// Forgets what edits may have made untrue.
    #[inline(always)]
    pub(super) fn look_at_edits(&mut self) {
        if let Some(edits) = self.setting.edits {
            self.find_edits(edits);
        }
    }

    #[inline(never)]
    fn find_edits(&mut self, edits: &Edits) {
        self.fit_clearance();
        if !self.clearance.watch.places.hold(self.body.at) {
            let places = self.clearance.keep_about(self.body.at);
            self.clearance.watch = Watch { places, area: self.surroundings(places) };
        }
        // A walker looks for steep ground as far ahead as its speed would take it.
        self.is_near_edit = edits.touch(self.clearance.watch.area, self.probe().view)
            || self.probe().may_be_steep()
            || matches!(self.body.mode, ModeState::Swing(_));
        if self.is_near_edit {
            *self.clearance = Clearance::NONE;
        }
        if self.is_near_edit || self.body.left_ladder.is_some() {
            self.body.wake();
        }
    }

    /// Finds what has been done to a body that is busy.
    #[inline(always)]
    pub(super) fn look_at_calls(&mut self) {
        if self.is_near_edit || self.body.is(Flags::DIRTY | Flags::EMBEDDED) {
            self.body.wake();
            self.embedded = self.body.is(Flags::EMBEDDED);
            self.look_for_old_overlap();
        }
    }

    /// All that a step can look at, if it stays within some places.
    #[inline(always)]
    pub(super) fn surroundings(&self, Spots { left, top, right, bottom }: Spots) -> Aabb {
        let Vector { x, y } = self.tuning.sight_on(self.setting.map);
        Aabb { left, top, right, bottom }.grown(x, y)
    }

    /// For each sort of surface, an area that is known to have none but its own.
    #[inline(always)]
    pub(super) fn opening(&self) -> [Aabb; 2] {
        let is_own = (self.clearance.owner, self.clearance.key) == (self.body.id, self.shape.key);
        if is_own {
            self.clearance.opening.areas(self.setting.surfaces)
        } else {
            Default::default()
        }
    }

    /// Whether a surface may have a say at a place, or may have had one in this step.
    #[inline(always)]
    pub(super) fn is_near_surface(&self, at: Spot) -> bool {
        self.has_surfaces && !self.setting.nearby.is_free(at)
    }
}
