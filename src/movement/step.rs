//! The order of a step.

use alloc::vec::Vec;

use super::Motor;
use crate::body::{Flags, ModeState, Moves, Record, Senses};
use crate::collision::Nearby;
use crate::event::{Event, EventKind};
use crate::input::Button;
use crate::number::Speed;

impl<'a> Motor<'a> {
    /// Moves the body if it `moves`, and then senses it, with the events of that in `sensed` if there is such
    /// a list. The world, predictions and routes all step a body by this.
    #[inline(always)]
    pub fn advance(self, moves: bool, sensed: Option<&'a mut Vec<Event>>) {
        let (mut nearby, mut motor): (_, Motor<'_>) = (None, self);
        motor.look_about(&mut nearby);
        if moves {
            motor.move_or_stall();
        }
        if let Some(sensed) = sensed {
            motor.events = sensed;
        }
        motor.sense();
    }

    /// Only moves it. Platform bodies do, and are sensed once they all have.
    pub fn step(self) {
        let (mut nearby, mut motor): (_, Motor<'_>) = (None, self);
        motor.look_about(&mut nearby);
        motor.move_or_stall();
    }

    /// Looks as far as the body is likely to go in a step, with something to spare for the speed that it gains.
    #[inline(always)]
    fn look_about(&mut self, nearby: &'a mut Option<Nearby<'a>>) {
        if self.probe.has_scenery() {
            let distance =
                |speed: Speed| self.setting.rate.travel(speed.abs(), speed.abs(), &mut 0);
            let dx = distance(self.body.vx) + self.probe.x_axis().pitch / 4;
            let dy = distance(self.body.vy) + self.probe.y_axis().pitch / 8;
            let nearby = nearby.insert(Nearby::default());
            self.probe.look_about(self.body.at, dx, dy, nearby);
            self.probe.nearby = Some(nearby);
        }
    }

    #[inline(always)]
    fn move_or_stall(&mut self) {
        if self.body.stalled && self.stays_stalled() {
            self.read_input();
            return self.run_timers();
        }
        self.run_phases();
        if self.may_be_in_cycle {
            self.look_for_cycle();
        }
    }

    /// The phases of a body's motion, in order.
    #[inline(always)]
    pub(super) fn run_phases(&mut self) {
        self.read_input();
        self.ride_surfaces();
        self.check_hold();
        self.change_stance();
        self.change_mode();
        self.move_in_mode();
        self.drift();
        self.wrap();
        self.check_water();
        self.run_timers();
        // It can have slid from a surface into a cell, and be far from that surface by now.
        if self.probe.embedded && !self.body.is(Flags::EMBEDDED) {
            self.body.flags.insert(Flags::DIRTY);
        }
        self.assert_sound();
    }

    /// The changes of mode that the input asks for. The first that applies wins.
    #[inline(always)]
    fn change_mode(&mut self) {
        if self.body.jump_buffer > 0 || self.intent.y() != 0 || self.tuning.has_moves {
            self.try_transitions();
        }
    }

    #[inline(never)]
    fn try_transitions(&mut self) {
        let _changed = self.try_leave_ledge()
            || self.try_dash()
            || self.try_drop_through()
            || self.try_jump()
            || self.try_let_go_of_rope()
            || self.try_grapple()
            || self.try_grab_ladder()
            || self.try_grab_fence()
            || self.try_drop_from_bar()
            || self.try_let_go_of_wall();
    }

    #[inline(always)]
    fn move_in_mode(&mut self) {
        match self.body.mode {
            ModeState::Ground { footing, .. } => self.walk(footing),
            ModeState::Air(air) => self.move_in_air(air),
            ModeState::Climb { col } => self.climb(col),
            ModeState::Hang => self.hang(),
            ModeState::Fly => self.fly(),
            ModeState::Knocked(knocked) => self.tumble(knocked),
            ModeState::Fence => self.climb_fence(),
            ModeState::Wall(wall) => self.slide_down_wall(wall),
            ModeState::Ledge(ledge) => self.hang_from_ledge(ledge),
            ModeState::Dash(dash) => self.dash(dash),
            ModeState::Swim(_) => self.swim(),
            ModeState::Swing(_) => self.swing(),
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
            (self.body.jump_buffer, self.body.moves.dash_buffer) = (0, 0);
            return;
        }
        self.intent = self.body.pad.intent;
        if self.body.left_ladder.is_some() {
            self.forget_left_ladder();
        }
        if self.pressed(Button::Jump) {
            self.body.jump_buffer = self.tuning.buffer_steps + 1;
        }
    }

    /// What comes before the transitions, and shuts none of them out.
    #[inline(always)]
    fn change_stance(&mut self) {
        if self.tuning.has_moves {
            self.read_dash_button();
            self.end_spent_dash();
            self.run_or_walk();
            self.crouch_or_stand();
        }
    }

    #[inline(always)]
    pub(super) fn check_water(&mut self) {
        if self.profile.swim.is_some() {
            self.meet_water();
        }
    }

    #[inline]
    fn run_timers(&mut self) {
        self.body.run_plain_timers();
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
                mode => matches!(mode, ModeState::Knocked(_)),
            }
    }

    /// Whether [`run_plain_timers`](Self::run_plain_timers) has any to count down.
    #[inline(always)]
    fn has_plain_timers(&self) -> bool {
        self.moves.invulnerable > 0 || self.moves.dash_cooldown | self.moves.dash_buffer > 0
    }

    /// The timers that raise no event.
    #[inline(always)]
    fn run_plain_timers(&mut self) {
        self.mode_steps = self.mode_steps.saturating_add(1);
        if self.has_plain_timers() {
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
