//! One body's step.
//!
//! [`Mover::step`] is the list of phases, and [`Mover::change_mode`] the list of transitions. Each
//! mode has a file, in which it chooses a velocity; only [`travel`] changes a position by one.

mod air;
mod arc;
mod calls;
mod climb;
mod crouch;
mod dash;
mod explain;
mod fence;
mod fly;
mod grapple;
mod ground;
mod hang;
mod hold;
mod jump;
mod knocked;
mod landing;
mod ledge;
mod momentum;
mod ride;
mod rope;
mod sense;
mod sidestep;
mod slope;
mod swim;
mod swing;
mod travel;
mod wall;
mod wrap;

use alloc::vec::Vec;

pub(crate) use rope::RopePath;

use crate::body::{Flags, ModeState, Moves, Record, Ropes, Senses};
use crate::collision::Probe;
use crate::event::{Event, EventKind};
use crate::input::{Button, Intent};
use crate::map::PlatformMap;
use crate::number::{Facing, Fx, Rate, Raw, Speed, UNIT, mul_div};
use crate::profile::{Profile, Tuning};
use crate::surface::Surfaces;

/// Why a move cannot start, in words for people.
pub(crate) type Refusal = &'static str;

/// What every body moves through in a step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting<'a> {
    pub map: &'a PlatformMap,
    pub surfaces: &'a Surfaces,
    pub rate: Rate,
    /// The step that events belong to.
    pub step: u64,
    /// Whether the map has changed since bodies were last sensed.
    pub edited: bool,
    /// Off for a prediction, in which surfaces stand still.
    pub surfaces_move: bool,
}

impl<'a> Setting<'a> {
    pub fn new(
        map: &'a PlatformMap,
        surfaces: &'a Surfaces,
        rate: Rate,
        step: u64,
        edited: bool,
    ) -> Self {
        Self { map, surfaces, rate, step, edited, surfaces_move: true }
    }
}

/// A body, with all that it needs to move.
pub(crate) struct Mover<'a> {
    body: &'a mut Record,
    tuning: &'a Tuning,
    profile: &'a Profile,
    probe: Probe<'a>,
    setting: &'a Setting<'a>,
    events: &'a mut Vec<Event>,
    ropes: &'a mut Ropes,
    /// The intent that counts in this step: none while the body is out of control.
    intent: Intent,
    /// How far slopes and surfaces have lifted a body in the air in this step.
    lift: Raw,
}

impl<'a> Mover<'a> {
    #[inline]
    pub fn new(
        body: &'a mut Record,
        tuning: &'a Tuning,
        setting: &'a Setting<'a>,
        events: &'a mut Vec<Event>,
        ropes: &'a mut Ropes,
    ) -> Self {
        let probe = Probe::new(setting.map, setting.surfaces, tuning, body);
        let profile = &tuning.profile;
        Self { body, tuning, profile, probe, setting, events, ropes, intent: Intent::NONE, lift: 0 }
    }



    /// From here on, events go to another list.
    #[inline]
    pub fn report_to(&mut self, events: &'a mut Vec<Event>) {
        self.events = events;
    }

    /// The phases of a step, in order.
    #[inline(never)]
    pub fn step(&mut self) {
        self.choose_mode();
        self.move_in_mode();
        self.drift();
        self.wrap();
        self.check_water();
        self.run_timers();
    }

    /// The phases that come before the body's own motion.
    #[inline(always)]
    fn choose_mode(&mut self) {
        self.read_input();
        self.ride_surfaces();
        self.check_hold();
        self.change_stance();
        self.change_mode();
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
            ModeState::Swim => self.swim(),
            ModeState::Swing(_) => self.swing(),
        }
    }

    #[inline]
    fn read_input(&mut self) {
        if self.body.is_out_of_control() {
            if let ModeState::Ground { recovering, .. } = &mut self.body.mode {
                *recovering = recovering.saturating_sub(1);
            }
            (self.body.jump_buffer, self.body.moves.dash_buffer) = (0, 0);
            return;
        }
        self.intent = self.body.pad.intent;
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
    fn check_water(&mut self) {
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

    #[inline]
    fn pressed(&self, button: Button) -> bool {
        self.intent.held(button) && !self.body.before_last.contains(button)
    }

    #[inline]
    fn face(&mut self, facing: Facing) {
        (self.body.facing, self.probe.facing) = (facing, facing);
    }

    /// Turns the body the way that the stick leans, and says whether that was a change.
    #[inline]
    fn face_stick(&mut self) -> bool {
        let facing = self.intent.side_or(self.body.facing);
        let turned = facing != self.body.facing;
        self.face(facing);
        turned
    }

    /// A speed of the profile's, under the body's speed scale.
    #[inline]
    fn scaled(&self, speed: Speed) -> Speed {
        match i64::from(self.body.speed_scale) {
            UNIT => speed,
            factor => mul_div(speed, factor, UNIT).min(self.setting.rate.top_speed()),
        }
    }

    #[inline]
    fn speed(&self, per_second: Fx) -> Speed {
        self.setting.rate.speed(per_second)
    }

    /// The centre of the box, as events give it.
    fn centre(&self) -> (Fx, Fx) {
        let at = self.body.at;
        (Fx::from_bits(at.x), Fx::from_bits(at.feet - self.probe.shape.height / 2))
    }

    #[inline]
    fn feel(&mut self, hit: Senses) {
        self.body.senses.insert(hit);
    }

    fn emit(&mut self, kind: EventKind) {
        self.events.push(Event { step: self.setting.step, body: Some(self.body.id), kind });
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

    /// The timers that raise no event, and that do not keep a body from cruising.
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
