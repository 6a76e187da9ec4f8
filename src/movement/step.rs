//! The order of a step.

use alloc::vec::Vec;

use super::Motor;
use crate::body::{Activity, Flags, ModeState, Moves, Near, Record, Senses};
use crate::collision::Clearance;
use crate::event::{Event, EventKind};
use crate::id::SurfaceId;
use crate::input::Button;

impl Motor<'_> {
    /// A whole step of an [idle](Self::idle) motor's body: moves it, and then senses it, with the events of that
    /// in `sensed` if there is such a list. The world, predictions and routes all step a body by this. No
    /// motion depends on a sensor, so who has no use for them can leave out `SENSORS`.
    #[inline(always)]
    pub fn advance<const SENSORS: bool>(&mut self, sensed: Option<&mut Vec<Event>>) {
        self.body.begin_step();
        self.refresh_caches();
        self.make_move();
        self.finish_step::<SENSORS>(sensed);
    }

    /// A body's turn in the world, after the platform bodies have moved. Gives the surface that it then rides.
    #[inline(always)]
    pub fn take_turn(&mut self, sensed: &mut Vec<Event>) -> Option<SurfaceId> {
        if !(self.tuning.is_platform || self.body.is(Flags::HALTED)) {
            self.advance::<true>(Some(sensed));
            // It has let go of any that is gone.
            return if self.has_surfaces { self.rides() } else { None };
        }
        self.pass_turn(sensed)
    }

    /// The same for a body that does not move, or has already.
    #[inline(always)]
    pub fn pass_turn(&mut self, sensed: &mut Vec<Event>) -> Option<SurfaceId> {
        if !self.body.is(Flags::GONE) || self.env.edits.is_some() {
            self.wait(sensed);
        }
        self.rides()
    }

    #[inline(always)]
    fn wait(&mut self, sensed: &mut Vec<Event>) {
        if !self.tuning.is_platform {
            self.body.begin_step();
        }
        if self.body.is(Flags::ABSENT) {
            // It would miss an edit.
            *self.clearance = Clearance::NONE;
            return self.body.wake();
        }
        self.refresh_caches();
        self.look_at_calls();
        self.finish_step::<true>(Some(sensed));
    }

    /// Only moves it. Platform bodies do, and are sensed once they all have.
    pub fn step(&mut self) {
        self.refresh_caches();
        self.make_move_apart();
    }

    /// The same, unless a solid body stands on it. Says whether it moved.
    #[inline(always)]
    pub fn step_unless_ridden(&mut self) -> bool {
        self.refresh_caches();
        let is_busy = matches!(self.body.activity, Activity::Busy | Activity::Still);
        let is_ridden = is_busy && self.is_near_surface(self.body.at) && self.has_solid_rider();
        if !is_ridden {
            self.make_move_apart();
        }
        !is_ridden
    }

    /// Whether it sleeps, and nothing has come to wake it.
    pub fn stays_asleep(&mut self) -> bool {
        self.refresh_caches();
        matches!(self.body.activity, Activity::Asleep(_))
    }

    #[inline(never)]
    fn make_move_apart(&mut self) {
        self.make_move();
    }

    #[inline(always)]
    fn finish_step<const SENSORS: bool>(&mut self, sensed: Option<&mut Vec<Event>>) {
        match self.body.activity {
            Activity::Steady(_) | Activity::AtSpeed(_) if self.body.at != self.body.previous => {
                match self.body.near {
                    near if !near.contains(Near::UNSENSED) => {}
                    Near::UNSENSED => self.sense_nothing(),
                    near if near.intersects(Near::BOUND | Near::HAZARD) => {
                        self.sense::<SENSORS>(sensed)
                    }
                    _ if SENSORS => self.read_sensors(),
                    _ => {}
                }
            }
            Activity::Asleep(_) => {}
            _ => self.sense::<SENSORS>(sensed),
        }
        debug_assert!(
            !SENSORS || self.senses_nothing_new(),
            "{:?} has missed something",
            self.body
        );
    }

    /// As much of a body's motion as its [activity](super::activity) calls for.
    #[inline(always)]
    fn make_move(&mut self) {
        match self.body.activity {
            Activity::AtSpeed(unless) if !self.is_near(unless) => {
                self.begin_steady_move();
                self.walk_on(false);
                self.end_steady_move();
            }
            Activity::Steady(unless) if !self.is_near(unless) => {
                self.begin_steady_move();
                match self.body.mode {
                    ModeState::Air(_) => self.move_in_air::<false>(),
                    _ => self.walk(),
                }
                self.end_steady_move();
            }
            Activity::Asleep(hits) => self.step_asleep(hits),
            _ => self.move_in_full(),
        }
    }

    #[inline(always)]
    fn begin_steady_move(&mut self) {
        debug_assert!(self.is_idle_in(Self::before_move), "{:?} is not steady", self.body);
        self.intent = self.body.pad.intent;
    }

    #[inline(always)]
    fn end_steady_move(&mut self) {
        if self.is_near(Near::BOUND | Near::WATER) || self.may_be_in_cycle {
            self.end_move();
        } else {
            self.body.count_step();
        }
    }

    #[inline(never)]
    fn move_in_full(&mut self) {
        self.fit_clearance();
        self.look_at_calls();
        match self.body.activity {
            Activity::Still => self.try_to_sleep(),
            _ => self.move_or_stall(),
        }
    }

    #[inline(always)]
    pub(super) fn move_or_stall(&mut self) {
        self.body.activity = Activity::Busy;
        if self.body.stalled && self.stays_stalled() {
            self.read_input();
            return self.run_timers();
        }
        self.before_move();
        self.move_in_mode();
        self.end_move();
    }

    #[inline(never)]
    fn end_move(&mut self) {
        self.after_move();
        if self.may_be_in_cycle {
            self.look_for_cycle();
        }
    }

    /// The phases of a body's motion, in order.
    pub(super) fn run_phases(&mut self) {
        self.before_move();
        self.move_in_mode();
        self.after_move();
    }

    #[inline(always)]
    fn before_move(&mut self) {
        self.read_input();
        self.ride_surfaces();
        self.check_hold();
        self.change_stance();
        self.change_mode();
    }

    #[inline(always)]
    fn after_move(&mut self) {
        self.drift();
        if self.is_near(Near::BOUND) {
            self.wrap();
        }
        self.check_water();
        self.run_timers();
        // It can have slid from a surface into a cell, and be far from that surface by now.
        if self.embedded && !self.body.is(Flags::EMBEDDED) {
            self.body.flags.insert(Flags::DIRTY);
        }
        self.assert_sound();
    }

    #[inline(always)]
    fn change_mode(&mut self) {
        if self.has_cue(self.intent) {
            self.try_transitions();
        }
    }

    #[inline(always)]
    pub(super) fn read_input(&mut self) {
        if self.body.is_out_of_control() {
            if let ModeState::Ground { footing, recovering } = self.body.mode {
                self.update(ModeState::Ground {
                    footing,
                    recovering: recovering.saturating_sub(1),
                });
            }
            (self.body.jump_buffer, self.body.moves.dash_buffer, self.body.cadence.jump_delay) =
                (0, 0, 0);
            return;
        }
        self.intent = self.body.pad.intent;
        if self.body.exited_ladder.is_some() {
            self.forget_exited_ladder();
        }
        if self.pressed(Button::Jump) {
            self.body.jump_buffer = self.tuning.buffer_steps + 1;
        }
    }

    /// What comes before the transitions, and shuts none of them out.
    #[inline(always)]
    pub(super) fn change_stance(&mut self) {
        if self.tuning.has_moves {
            self.read_dash_button();
            self.end_spent_dash();
            self.run_or_walk();
            self.crouch_or_stand();
        }
    }

    #[inline(always)]
    pub(super) fn check_water(&mut self) {
        if self.profile.swim.is_some()
            && (self.is_near(Near::WATER) || matches!(self.body.mode, ModeState::Swim(_)))
        {
            self.meet_water();
        }
    }

    #[inline]
    fn run_timers(&mut self) {
        self.body.tick_silent_timers();
        self.body.jump_buffer = self.body.jump_buffer.saturating_sub(1);
        if self.body.stun_steps > 0 {
            self.body.stun_steps -= 1;
            if self.body.stun_steps == 0 {
                self.body.flags.remove(Flags::FLIPPED);
                self.emit(EventKind::StunEnd);
            }
        }
    }
}

impl Record {
    /// Whether its next step ignores the input.
    #[inline]
    pub(crate) fn is_out_of_control(&self) -> bool {
        self.stun_steps > 0
            || match self.mode {
                ModeState::Ground { recovering, .. } => recovering > 0,
                ModeState::Ledge(ledge) => ledge.rolling > 0,
                mode => matches!(mode, ModeState::Knocked(_) | ModeState::Shot { .. }),
            }
    }

    /// Whether [`tick_silent_timers`](Self::tick_silent_timers) has any to count down.
    #[inline(always)]
    pub(super) fn has_silent_timers(&self) -> bool {
        self.moves.invulnerable > 0 || self.moves.dash_cooldown | self.moves.dash_buffer > 0
    }

    #[inline(always)]
    pub(crate) fn count_step(&mut self) {
        self.mode_steps = self.mode_steps.saturating_add(1);
    }

    /// The timers that raise no event.
    #[inline(always)]
    fn tick_silent_timers(&mut self) {
        self.count_step();
        if self.has_silent_timers() {
            let Moves { dash_cooldown, dash_buffer, invulnerable, .. } = &mut self.moves;
            *dash_cooldown = dash_cooldown.saturating_sub(1);
            *dash_buffer = dash_buffer.saturating_sub(1);
            *invulnerable = invulnerable.saturating_sub(1);
        }
    }

    /// Forgets what lasts one step. This happens to every body, moving or not.
    #[inline]
    pub(crate) fn begin_step(&mut self) {
        self.before_last = self.pad.advance();
        self.previous = self.at;
        self.senses.remove(Senses::HITS);
        const BRIEF: Flags = Flags::WRAPPED.union(Flags::SNAPPED).union(Flags::TELEPORTED);
        if self.is(BRIEF) {
            // A teleport between steps shows in the step that follows it.
            let lasting = if self.is(Flags::TELEPORTED) { Flags::SNAPPED } else { Flags::empty() };
            self.flags = (self.flags - BRIEF) | lasting;
        }
    }
}
