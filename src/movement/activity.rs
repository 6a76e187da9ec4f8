//! Which parts of a body's next step can be left out.
//!
//! A body is *steady* while it only walks or flies through the air under one input: the phases before and after
//! its move have nothing to do. It *sleeps* after a step that changed nothing, which would change nothing again.
//! Either lasts until its input, the body or its surroundings change. A debug build leaves nothing out, and
//! asserts that it could have.

use super::Motor;
use crate::body::{Activity, Can, Flags, ModeState, Near, Record, Senses};

impl Motor<'_> {
    /// After it has been sensed.
    #[inline(always)]
    pub(super) fn note_activity(&mut self) {
        if self.body.at == self.body.previous {
            self.body.activity = if self.may_sleep() { Activity::Still } else { Activity::Busy };
        } else if self.body.activity == Activity::Busy {
            self.body.activity = self.steady_unless_near().map_or(Activity::Busy, Activity::Steady);
        }
    }

    /// A steady walker's speed has not changed on a floor of no material, and so will not.
    #[inline(always)]
    pub(super) fn note_full_speed(&mut self) {
        if let Activity::Steady(unless) = self.body.activity {
            self.body.activity = Activity::AtSpeed(unless | Near::MATERIAL | Near::SLOPE);
        }
    }

    /// What would have to be near to give the phases about its move something to do, unless they may have anyway.
    #[inline(always)]
    fn steady_unless_near(&self) -> Option<Near> {
        const USUAL: Flags = Flags::RUNNING.union(Flags::CLUNG);
        let (body, tuning, intent) = (&*self.body, self.tuning, self.body.pad.intent);
        let mut near = match body.mode {
            ModeState::Air(_) if body.mode.edge().is_none() => Near::empty(),
            ModeState::Ground { recovering: 0, .. } if !tuning.has_moves => Near::CORNER,
            ModeState::Ground { recovering: 0, .. }
                if self.profile.runs(intent) == body.is(Flags::RUNNING)
                    && !self.profile.crouches(intent)
                    && tuning.bare_grip.conveyor == 0 =>
            {
                if tuning.has_conveyors {
                    Near::CORNER | Near::MATERIAL
                } else {
                    Near::CORNER
                }
            }
            _ => return None,
        };
        if intent.y() != 0 {
            near |= Near::LADDER;
        }
        let is_steady = USUAL.contains(body.flags)
            && !tuning.has_cadence
            && body.stun_steps == 0
            && !body.has_silent_timers()
            && body.exited_ladder.is_none()
            && !body.stalled
            && !body.has_drift()
            && !self.has_cue(intent);
        is_steady.then_some(near)
    }

    #[inline(always)]
    fn may_sleep(&self) -> bool {
        self.body.mode.can(Can::STAY) && !self.body.is(Flags::EMBEDDED | Flags::SNAPPED)
    }

    /// The motion of a body that sleeps.
    #[inline(always)]
    pub(super) fn step_asleep(&mut self, hits: Senses) {
        if cfg!(debug_assertions) {
            assert_eq!(self.hits_of_idle_step(), Some(hits), "{:?} overslept", self.body);
            self.body.activity = Activity::Asleep(hits);
        } else {
            self.body.senses |= hits;
            self.body.count_step();
        }
    }

    /// The motion of a body that its last step left where it was.
    #[inline(never)]
    pub(super) fn try_to_sleep(&mut self) {
        let hits =
            self.hits_of_idle_step().filter(|_| !self.has_surfaces || self.needs_only_nearby());
        self.body.activity = hits.map_or(Activity::Busy, Activity::Asleep);
    }

    /// Whether no surface has had a say in its step, or in what it senses, but those of its
    /// [nearby list](crate::collision::NearbyVersion).
    fn needs_only_nearby(&mut self) -> bool {
        !self.body.is(Flags::IN_HAZARD)
            && self.senses_nothing_new()
            && self.env.nearby.has_answered_all()
    }

    /// Moves the body. If that changes nothing, and would not in any other step, gives what it ran into.
    fn hits_of_idle_step(&mut self) -> Option<Senses> {
        let (before, events) = (*self.body, self.events.len());
        self.move_or_stall();
        let Record { mode_steps, senses, near, activity, .. } = *self.body;
        let is_idle = before.at == self.body.at
            && before.pad.last == before.before_last
            && !(self.is_timed || before.stalled)
            && self.events.len() == events
            && *self.body == Record { mode_steps, senses, near, activity, ..before };
        is_idle.then_some(senses & Senses::HITS)
    }

    /// Whether a phase leaves the body as it is, and raises no event.
    pub(super) fn is_idle_in(&mut self, phase: impl FnOnce(&mut Self)) -> bool {
        let (before, events) = (*self.body, self.events.len());
        phase(self);
        (self.body.near, self.body.activity) = (before.near, before.activity);
        *self.body == before && self.events.len() == events
    }
}
