//! The ways in which a body tries to get from one place to another.
//!
//! A tactic has no memory: its intent follows from the body's state. So whoever starts on one finds the rest
//! of it among the tactics of every later step, and needs to keep no plan.

use alloc::vec::Vec;

use crate::body::{ModeState, Record};
use crate::input::{Button, Buttons, Intent};
use crate::number::Fx;
use crate::profile::{JumpKind, Profile, Tuning};
use crate::route::sim::{Sim, is_held, is_still};
use crate::stage::Pawn;

/// How many times a second the input changes in the air.
const INPUTS_PER_SECOND: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tactic {
    /// What it holds while something holds the body.
    pub held: Intent,
    pub takeoff: Takeoff,
    pub flight: Flight,
}

/// When it presses the jump button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Takeoff {
    Never,
    Now,
    /// In the last safe step of a run.
    AtBrink,
}

/// What it does in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Flight {
    /// The sign of the stick's x.
    way: i32,
    style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Full,
    /// Lets go of the button early.
    Hop,
    /// Brakes after so many steps in the air.
    Until(u32),
    /// Steers only near the peak, to get round an overhang.
    Late,
    /// Holds up, for a ladder or a fence.
    Grab,
    /// Jumps again, or else dashes, whenever it begins to fall.
    Boost,
}

/// All that a profile tries.
#[derive(Clone, Debug)]
pub(super) struct Repertoire {
    pub tactics: Vec<Tactic>,
    /// One tactic for each flight.
    pub in_air: Vec<Tactic>,
    /// Whether any input matters in the air.
    pub has_air_control: bool,
    /// Whether a jump can gain by a run before it.
    pub has_run_ups: bool,
    beat: u32,
    /// The most steps before a jump at the brink.
    pub run_up: u32,
    /// The most steps for which it stands before it sets off.
    pub patience: u32,
}

impl Repertoire {
    pub fn new(sim: &Sim<'_>) -> Self {
        let (profile, hz) = (&sim.tuning.profile, sim.rate.hz());
        let has_air_control = has_air_control(sim.tuning);
        let tactics = tactics(sim, has_air_control);
        let mut in_air: Vec<Tactic> = Vec::new();
        for &Tactic { flight, .. } in &tactics {
            if in_air.iter().all(|own| has_air_control && own.flight != flight) {
                in_air.push(Tactic { held: stick(flight.way, 0), takeoff: Takeoff::Never, flight });
            }
        }
        let top = profile.walk.run_speed.unwrap_or(profile.walk.speed).max(Fx::ONE);
        let to_speed = if profile.walk.accel > 0 { top / profile.walk.accel } else { Fx::ZERO };
        let seconds =
            to_speed + 3 * profile.walk.ease + Fx::from_bits(2 * sim.map.x_axis.pitch) / top;
        let run_up = sim.rate.steps(seconds.min(Fx::from(2)));
        let has_run_ups = tactics.iter().any(|own| own.takeoff == Takeoff::AtBrink);
        Self {
            tactics,
            in_air,
            has_air_control,
            has_run_ups,
            beat: (hz / INPUTS_PER_SECOND).max(2),
            run_up,
            patience: patience(sim),
        }
    }

    /// Whether a body that nothing holds may change its input in its next step.
    pub fn is_on_beat(&self, body: &Record) -> bool {
        body.mode_steps % self.beat == 1
    }

    /// A tactic's intent for a pawn's next step.
    #[inline]
    pub fn intent(&self, sim: &mut Sim<'_>, tactic: &Tactic, pawn: &Pawn) -> Intent {
        let body = &pawn.record;
        match body.mode {
            ModeState::Ledge(_) if tactic.flight.way == 0 => Intent::DOWN,
            ModeState::Ledge(_) => Intent::UP,
            _ if is_airborne(body) && !self.has_air_control => Intent::NONE,
            _ if is_airborne(body) && !self.is_on_beat(body) => last_own_intent(body),
            _ if is_airborne(body) => self.steer(sim, tactic.flight, body),
            _ => {
                let jumps = match tactic.takeoff {
                    Takeoff::Never => false,
                    Takeoff::Now => true,
                    Takeoff::AtBrink => is_at_brink(sim, pawn, tactic.held),
                };
                let presses = jumps && !body.pad.last.contains(Button::Jump);
                tactic.held.with_button(Button::Jump, presses || body.cadence.jump_delay > 0)
            }
        }
    }

    fn steer(&self, sim: &Sim<'_>, Flight { way, style }: Flight, body: &Record) -> Intent {
        let jump = &sim.tuning.profile.jump;
        let x = match style {
            Style::Until(steps) if body.mode_steps > steps => {
                if body.vx.signum() == i64::from(way) { -way } else { 0 }
            }
            Style::Late if body.vy < -sim.rate.speed(jump.speed) / 2 => 0,
            _ => way,
        };
        let intent = stick(x, -i32::from(style == Style::Grab));
        if body.pad.last.contains(Button::Jump) {
            let lets_go = body.vy >= 0 || (style == Style::Hop && body.mode_steps > self.beat);
            return intent.with_button(Button::Jump, !lets_go);
        }
        let can_jump =
            body.moves.air_jumps < jump.air_jumps || matches!(body.mode, ModeState::Wall(_));
        match style {
            Style::Boost if body.vy >= 0 && can_jump => intent.with(Button::Jump),
            Style::Boost if body.vy >= 0 && sim.tuning.profile.dash.is_some() => {
                intent.with_button(Button::Dash, !body.pad.last.contains(Button::Dash))
            }
            _ => intent,
        }
    }

    /// Whether tactics that differ only in their flight can ask for different intents in a body's next step.
    #[inline]
    pub fn flight_has_say(&self, body: &Record) -> bool {
        matches!(body.mode, ModeState::Ledge(_))
            || (is_airborne(body) && self.has_air_control && self.is_on_beat(body))
    }
}

/// Whether it steers as in the air. A body on a wall does, since it is only slowed.
#[inline]
pub(super) fn is_airborne(body: &Record) -> bool {
    !is_held(body) || matches!(body.mode, ModeState::Wall(_))
}

/// The last intent, without what a game has added to it.
pub(super) fn last_own_intent(body: &Record) -> Intent {
    let last = body.pad.intent;
    let buttons = [Button::Jump, Button::Dash].into_iter().filter(|&button| last.held(button));
    buttons.fold(last.with_buttons(Buttons::default()), Intent::with)
}

pub(super) fn stick(x: i32, y: i32) -> Intent {
    Intent::new(x, y)
}

fn is_at_brink(sim: &mut Sim<'_>, pawn: &Pawn, intent: Intent) -> bool {
    let mut next = pawn.clone();
    let is_safe = sim.step_unsensed(&mut next, intent);
    let (now, next) = (&pawn.record, &next.record);
    let is_setting_off = || (now.facing, now.cadence) != (next.facing, next.cadence);
    !is_safe
        || is_airborne(next)
        || (is_still(next) && !(sim.tuning.has_cadence && is_setting_off()))
}

/// A turn, a first gear that goes nowhere, and the wait for a beat.
fn patience(sim: &Sim<'_>) -> u32 {
    let Tuning { profile, tables, .. } = sim.tuning;
    let first_gear = profile.walk.gears.iter().zip(&tables.gears).next();
    sim.rate.steps(profile.walk.turn_delay)
        + first_gear.map_or(0, |(gear, [stride, _])| {
            let to_beat = if profile.free_beat { stride.steps.len() as u32 } else { 0 };
            to_beat + if stride.speed == 0 { sim.rate.steps(gear.time) } else { 0 }
        })
}

fn has_air_control(tuning: &Tuning) -> bool {
    let Profile { walk, jump, climb, .. } = &tuning.profile;
    let steers_jumps = !tuning.jump_steering.is_off || jump.kind == JumpKind::Variable;
    !tuning.fall_steering.is_off
        || (jump.kind != JumpKind::None && steers_jumps)
        || (climb.enabled && climb.grab_in_air)
        || jump.nudge.is_some()
        || walk.inertia.is_some()
        || tuning.has_moves
}

/// The plainest come first, and so win ties.
fn tactics(sim: &Sim<'_>, has_air_control: bool) -> Vec<Tactic> {
    const SIDES: &[i32] = &[1, -1];
    const ALL_WAYS: &[i32] = &[0, 1, -1];
    let profile = &sim.tuning.profile;
    let Profile { jump, climb, .. } = profile;
    let (jumps, steers) = (jump.kind != JumpKind::None && !profile.flight.enabled, has_air_control);
    let floats = profile.flight.enabled || profile.swim.is_some() || climb.has_fences();
    let grabs = (climb.enabled && climb.grab_in_air) || climb.has_fences();
    let boosts = jump.air_jumps > 0 || profile.dash.is_some() || profile.wall.is_some();
    let gravity = Fx::from_bits(sim.tuning.jump_gravity).max(Fx::ONE);
    let rise = sim.rate.steps((jump.speed / gravity).min(Fx::from(4)));
    let (none, up, down) = (Intent::NONE, Intent::UP, Intent::DOWN);
    let run = none.with_button(Button::Run, profile.walk.run_speed.is_some());

    use {Style::*, Takeoff::*};
    let table = [
        (true, SIDES, none, Never, Full),
        (true, &[0], up, Never, Full),
        (true, &[0], down, Never, Full),
        (floats, SIDES, up, Never, Full),
        (floats, SIDES, down, Never, Full),
        (profile.crouch.is_some(), SIDES, none.with(Button::Crouch), Never, Full),
        (profile.one_way_drop, &[0], down, Now, Full),
        (steers, SIDES, none, Never, Until(0)),
        (steers, SIDES, none, Never, Until(rise / 2 + 1)),
        (grabs, SIDES, none, Never, Grab),
        (boosts && !profile.flight.enabled, SIDES, run, Never, Boost),
        (jumps, ALL_WAYS, none, Now, Full),
        (jumps, SIDES, run, AtBrink, Full),
        (jumps && steers, SIDES, none, Now, Until(rise / 2)),
        (jumps && steers, SIDES, none, Now, Until(rise)),
        (jumps && steers, SIDES, none, Now, Until(rise * 3 / 2)),
        (jumps && steers, SIDES, none, Now, Late),
        (jumps && (jump.kind == JumpKind::Variable || jump.hold > 0), SIDES, none, Now, Hop),
        (jumps && grabs, ALL_WAYS, none, Now, Grab),
        (jumps && boosts, ALL_WAYS, none, Now, Boost),
        (jumps && boosts, SIDES, run, AtBrink, Boost),
    ];
    let rows = table.into_iter().filter(|&(suits, ..)| suits);
    rows.flat_map(|(_, ways, held, takeoff, style)| {
        ways.iter().map(move |&way| Tactic {
            held: held.with_x(if style == Late { 0 } else { way }),
            takeoff,
            flight: Flight { way, style },
        })
    })
    .collect()
}
