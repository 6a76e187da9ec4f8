//! What has changed about a body since its last step: edits, calls and the surfaces near it.

use super::{Environment, Motor};
use crate::body::{Activity, Flags, ModeState, Record};
use crate::collision::{Clearance, NearbyQuery, Probe, Region};
use crate::map::Edits;
use crate::number::{Aabb, Position, Vector};

impl Environment<'_> {
    /// Whether a body sleeps, and nothing has come near it. Its turn then has nothing to do but count the step.
    #[inline(always)]
    pub fn can_stay_asleep(&self, body: &Record, clearance: &mut Clearance) -> bool {
        matches!(body.activity, Activity::Asleep(_))
            && !cfg!(debug_assertions)
            && self.edits.is_none_or(|edits| {
                body.exited_ladder.is_none() && clearance.is_unedited(edits, body.at)
            })
            && (self.surfaces.is_empty()
                || (clearance.neighbours.update(body.id, body.at, self.surfaces)
                    && clearance.neighbours.are_none()))
    }
}

impl<'a> Motor<'a> {
    /// Before its move, and before a platform body is sensed.
    #[inline(always)]
    pub(super) fn refresh_caches(&mut self) {
        if self.may_be_disturbed {
            self.look_at_edits();
            if self.has_surfaces {
                self.look_for_surfaces();
            }
        }
    }

    #[inline(always)]
    fn look_for_surfaces(&mut self) {
        let (body, Clearance { key, neighbours, .. }) = (&*self.body, &mut *self.clearance);
        let are_known =
            *key == self.shape.key && neighbours.update(body.id, body.at, self.env.surfaces);
        let is_alone = are_known && neighbours.are_none();
        match body.activity {
            Activity::Steady(_) | Activity::AtSpeed(_) if is_alone => {
                self.env.nearby.pile.set(None);
                neighbours.begin_look(self.env.nearby)
            }
            Activity::Asleep(_) if is_alone && !cfg!(debug_assertions) => {}
            _ => self.look_at_surfaces(are_known),
        }
    }

    #[inline(never)]
    fn look_at_surfaces(&mut self, are_neighbours_known: bool) {
        let (Environment { surfaces, nearby, .. }, activity) = (self.env, self.body.activity);
        self.look_for_overlap_pile();
        let rests = matches!(activity, Activity::Still | Activity::Asleep(_));
        // The scope of a body at rest is always the same, so that what is nearby can be compared.
        let are_known =
            are_neighbours_known && (!rests || self.clearance.neighbours.are_for_rest());
        if are_known || self.find_neighbours(rests) {
            self.clearance.neighbours.begin_look(nearby);
            if !self.clearance.neighbours.are_none() {
                self.meet_neighbours();
            }
        }
        if rests {
            let version = nearby.version(surfaces);
            let is_same = core::mem::replace(&mut self.clearance.version, version) == version;
            if version.is_none() || !(is_same || activity == Activity::Still) {
                self.body.wake();
            } else if !nearby.is_free(self.body.at) {
                self.body.forget_clearance();
            }
        } else if !nearby.is_free(self.body.at) || self.body.mode.has_surface() {
            self.body.wake();
        }
    }

    #[inline(always)]
    pub(super) fn look_for_overlap_pile(&mut self) {
        let may_be_in_one = self.body.is(Flags::EMBEDDED | Flags::DIRTY) && self.has_surfaces;
        self.env.nearby.pile.set(if may_be_in_one { self.find_pile() } else { None });
    }

    #[inline(never)]
    fn find_pile(&self) -> Option<Aabb> {
        Probe { nearby: None, ..self.probe() }
            .is_in_pile(self.body.at)
            .then(|| self.shape.at(self.body.at))
    }

    #[inline(always)]
    fn query(&self) -> NearbyQuery<'a> {
        let Probe { view, surfaces, own, .. } = self.probe();
        NearbyQuery { view, surfaces, own, shape: self.tuning.shape(false), at: self.body.at }
    }

    /// Says whether it did. If not, it has made a whole look without them.
    #[inline(never)]
    fn find_neighbours(&mut self, rests: bool) -> bool {
        self.fit_clearance();
        let (query, here) = (self.query(), Region::at(self.body.at).area());
        let step = self.body.velocity().map(|speed| self.env.rate.travel(speed, speed, &mut 0));
        let within = if rests { here } else { query.places_ahead(step) };
        let are_found = self.clearance.neighbours.find(
            self.body.id,
            within,
            query.scope(within, step),
            query.surfaces,
        );
        if !are_found {
            let is_in_pile = self.env.nearby.pile.get().is_some();
            let scope = if rests || is_in_pile {
                query.scope(here, step)
            } else {
                query.scope_in_crowd(step)
            };
            self.env.nearby.search(&query, &scope);
        }
        are_found
    }

    #[inline(never)]
    fn meet_neighbours(&mut self) {
        self.clearance.neighbours.finish_look(&self.query(), self.env.nearby);
    }

    /// Forgets what edits may have made untrue.
    #[inline(always)]
    pub(super) fn look_at_edits(&mut self) {
        if let Some(edits) = self.env.edits {
            let is_steady =
                matches!(self.body.activity, Activity::Steady(_) | Activity::AtSpeed(_));
            if !(is_steady && self.clearance.is_unedited(edits, self.body.at)) {
                self.find_edits(edits);
            }
        }
    }

    #[inline(never)]
    fn find_edits(&mut self, edits: &Edits) {
        self.fit_clearance();
        // A walker looks for steep ground as far ahead as its speed would take it.
        let sees_far = self.probe().may_be_steep() || matches!(self.body.mode, ModeState::Swing(_));
        self.is_near_edit =
            sees_far || (!self.clearance.is_unedited(edits, self.body.at) && self.watch_for(edits));
        if self.is_near_edit {
            *self.clearance = Clearance { key: self.shape.key, ..Clearance::NONE };
        }
        if self.is_near_edit || self.body.exited_ladder.is_some() {
            self.body.wake();
        }
    }

    /// Finds the area in which an edit concerns the body or its clearance, and says whether one is in it.
    #[inline(never)]
    fn watch_for(&mut self, edits: &Edits) -> bool {
        let (Vector { x, y }, view) = (self.tuning.query_reach_on(self.env.map), self.probe().view);
        let here = Region::at(self.body.at).area();
        self.clearance
            .cover(Region::within(here.grown(view.map.x_axis.pitch, view.map.y_axis.pitch)));
        let area = self.clearance.known.grown(x, y);
        self.clearance.watched = Some(view.with_images(area));
        edits.touch(area, view)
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

    /// Whether a surface may have a say at a place, or may have had one in this step.
    #[inline(always)]
    pub(super) fn is_near_surface(&self, at: Position) -> bool {
        self.has_surfaces && !self.env.nearby.is_free(at)
    }
}
