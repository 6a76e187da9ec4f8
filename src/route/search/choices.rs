//! The intents that are worth trying.

use alloc::vec::Vec;

use crate::body::{Air, Arc, Flags, ModeState, Record, Senses};
use crate::event::EventKind;
use crate::input::{Button, Intent};
use crate::profile::{DashAim, JumpKind, Profile};
use crate::route::sim::Sim;

pub(super) type Choices = Vec<Intent>;

/// Higher above the map than this, no move is started. It could only lead further up a solid side.
const ROWS_ABOVE: i64 = 3;
const SIDEWAYS: [Intent; 3] = [Intent::NONE, Intent::RIGHT, Intent::LEFT];

/// The nine positions of the stick that a script can write.
fn sticks() -> impl Iterator<Item = Intent> {
    [0, -1, 1].into_iter().flat_map(|y| SIDEWAYS.map(|stick| stick.with_y(y)))
}

/// Every stick, with every set of the buttons that the profile reads.
pub(super) fn all(profile: &Profile, choices: &mut Choices) {
    let buttons = [
        (Button::Jump, profile.jump.kind != JumpKind::None || profile.one_way_drop),
        (Button::Run, profile.walk.run_speed.is_some()),
        (Button::Dash, profile.dash.is_some()),
        (Button::Crouch, profile.crouch.is_some()),
        (Button::Grapple, profile.grapple.is_some()),
    ];
    choices.extend(sticks());
    for (button, _) in buttons.into_iter().filter(|&(_, is_read)| is_read) {
        also_with(button, choices);
    }
}

/// Those that are likely to do something for the body as it is.
pub(super) fn likely(sim: &Sim<'_>, body: &Record, choices: &mut Choices) {
    if body.is_out_of_control() || matches!(body.mode, ModeState::Dash(_)) {
        return choices.push(Intent::NONE);
    }
    let profile = &sim.tuning.profile;
    add_sticks(sim, body, choices);
    match body.mode {
        _ if body.cadence.jump_delay > 0 => return also_with(Button::Jump, choices),
        ModeState::Wall(wall) if profile.wall.as_ref().is_some_and(|own| own.climb.is_some()) => {
            choices.extend([-1, 1].map(|y| Intent::toward(wall.side).with_y(y)));
        }
        ModeState::Ground { .. } => {
            if profile.walk.run_speed.is_some() {
                choices.extend(SIDEWAYS[1..].iter().map(|stick| stick.with(Button::Run)));
            }
            if profile.crouch.is_some() {
                choices.extend(SIDEWAYS[1..].iter().map(|stick| stick.with(Button::Crouch)));
            }
        }
        ModeState::Air(air)
            if body.pad.last.contains(Button::Jump) && shapes_jump(sim, body, air) =>
        {
            also_with(Button::Jump, choices);
        }
        ModeState::Swing(_) => {
            choices.iter_mut().for_each(|stick| *stick = stick.with(Button::Grapple));
            choices.push(Intent::NONE);
        }
        _ => {}
    }
    if body.at.feet >= sim.map.y_axis.line(-ROWS_ABOVE) {
        add_presses(profile, body, choices);
    }
}

fn add_sticks(sim: &Sim<'_>, body: &Record, choices: &mut Choices) {
    let (profile, probe) = (&sim.tuning.profile, sim.probe(body));
    let (mut up, mut down) =
        (body.senses.contains(Senses::LADDER_UP), body.senses.contains(Senses::LADDER_DOWN));
    let mut sideways = &SIDEWAYS[..];
    match body.mode {
        ModeState::Fly | ModeState::Swim(_) | ModeState::Fence => return choices.extend(sticks()),
        ModeState::Climb { .. } | ModeState::Rungs(_) | ModeState::Ledge(_) => {
            (up, down) = (true, true)
        }
        ModeState::Swing(_) => {
            up = profile.grapple.as_ref().is_some_and(|grapple| grapple.reel != 0);
            down = up;
        }
        ModeState::Hang => down = true,
        ModeState::Air(air) => {
            up &= profile.climb.grab_in_air;
            down &= profile.climb.grab_in_air;
            down |= profile.fall.drop_while_down && body.vy > 0;
            if !is_steered(sim, air) {
                sideways = &SIDEWAYS[..1];
            }
        }
        _ => {}
    }
    let has_rungs = sim.surfaces.iter().any(|own| own.ladder());
    (up, down) = (up || has_rungs, down || has_rungs);
    down |= profile.fall.drop_on_down && body.mode.footing().is_some_and(|on| on.one_way);
    up |= profile.climb.has_fences()
        && probe.fence_in(probe.grab_box(body.at, &profile.climb)).is_some();
    choices.extend(sideways);
    choices.extend(up.then_some(Intent::UP).into_iter().chain(down.then_some(Intent::DOWN)));
}

/// Whether left and right do anything in the air.
fn is_steered(sim: &Sim<'_>, air: Air) -> bool {
    let tuning = sim.tuning;
    let steers = match air.arc.is_jump() {
        true => !(tuning.jump_steering.is_off && tuning.air_jump_steering.is_off),
        false => !tuning.fall_steering.is_off,
    };
    let Profile { walk, jump, wall, ledge, .. } = &tuning.profile;
    steers || wall.is_some() || ledge.is_some() || jump.nudge.is_some() || walk.inertia.is_some()
}

/// Whether it still matters that the jump button is held.
fn shapes_jump(sim: &Sim<'_>, body: &Record, air: Air) -> bool {
    let floats = sim.tuning.profile.jump.apex.as_ref();
    let is_cut = air.arc == Arc::HeldJump || air.hold > 0 || air.heavy_on_release;
    (is_cut && body.vy < 0)
        || (air.arc.is_jump() && floats.is_some_and(|own| body.vy < sim.rate.speed(own.threshold)))
}

fn add_presses(profile: &Profile, body: &Record, choices: &mut Choices) {
    let is_up = |button| !body.pad.last.contains(button);
    let may_jump = match body.mode {
        _ if profile.jump.kind == JumpKind::None => false,
        ModeState::Air(air) => {
            air.coyote > 0
                || body.moves.air_jumps < profile.jump.air_jumps
                || profile.wall.is_some()
        }
        ModeState::Ledge(_) => profile.ledge.as_ref().is_some_and(|own| own.jump),
        mode => mode != ModeState::Fly,
    };
    if may_jump && is_up(Button::Jump) {
        let gait = |stick: Intent| stick.with_button(Button::Run, body.is(Flags::RUNNING));
        choices.extend(SIDEWAYS.map(|stick| gait(stick).with(Button::Jump)));
    }
    if profile.one_way_drop
        && is_up(Button::Jump)
        && body.mode.footing().is_some_and(|on| on.one_way)
    {
        choices.push(Intent::DOWN.with(Button::Jump));
    }
    if let Some(dash) = &profile.dash
        && is_up(Button::Dash)
        && body.moves.dash_cooldown == 0
        && (dash.charges == 0 || body.moves.dashes < dash.charges)
    {
        let ways = if dash.aim == DashAim::Eight || profile.flight.enabled { 8 } else { 2 };
        choices.extend(sticks().skip(1).take(ways).map(|stick| stick.with(Button::Dash)));
    }
    if profile.grapple.is_some() && is_up(Button::Grapple) {
        choices.extend(SIDEWAYS.map(|stick| stick.with_y(-1).with(Button::Grapple)));
    }
}

/// Adds each of the choices again, with a button held.
fn also_with(button: Button, choices: &mut Choices) {
    let count = choices.len();
    choices.extend_from_within(..);
    choices[count..].iter_mut().for_each(|intent| *intent = intent.with(button));
}

/// Whether an intent presses a button that starts a move.
pub(super) fn presses(body: &Record, intent: Intent) -> bool {
    [Button::Jump, Button::Dash, Button::Grapple]
        .into_iter()
        .any(|button| intent.held(button) && !body.pad.last.contains(button))
}

/// Whether the last step started such a move.
pub(super) fn took_effect(sim: &Sim<'_>, body: &Record) -> bool {
    use EventKind::{DashStart, Dropped, Jumped, SwingStart};
    let mut kinds = sim.events.iter().map(|event| event.kind);
    body.cadence.jump_delay > 0
        || kinds.any(|kind| {
            matches!(kind, Jumped { .. } | Dropped { .. } | DashStart { .. } | SwingStart { .. })
        })
}
