//! Bodies that leave a floor.

use super::scenery::{TOLERANCE, around, grown, is_in_the_way, moved};
use super::{Case, Verdict, require};
use crate::body::Mode;
use crate::event::{EventKind, JumpStyle, SupportLoss};
use crate::id::Terrain;
use crate::input::{Button, Intent};
use crate::map::Cell;
use crate::number::{Axis, Fx, Point, Rect};
use crate::profile::JumpKind;
use crate::surface::Surface;

/// A floor that a body has left, and has done nothing to get back to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Departure {
    floor: Terrain,
    step: u64,
    /// The sign of the way that it went over the edge, or 0 if it dropped through.
    side: i32,
    /// It has not been below the floor, and has not steered back.
    is_leaving: bool,
    /// It has not been asked for its coyote jump.
    may_jump: bool,
}

pub(super) fn leaves_floor(
    case: &Case<'_>,
    departure: &mut Option<Departure>,
    is_left_alone: bool,
) -> Verdict {
    departure.take_if(|own| surface_of(case, own.floor).is_some_and(Surface::teleported));
    let mut is_back = false;
    for kind in case.events() {
        match kind {
            EventKind::SupportLost { cause: SupportLoss::Edge, .. } | EventKind::Dropped { .. } => {
                let dropped = matches!(kind, EventKind::Dropped { .. });
                // It can have come onto another floor earlier in the step.
                let is_named = |own: &Departure| !matches!(kind, EventKind::SupportLost { surface, .. } if surface != own.floor.surface());
                *departure =
                    is_left_alone.then(|| depart(case, dropped)).flatten().filter(is_named);
            }
            EventKind::Landed { on, .. } => {
                is_back |= departure.take().is_some_and(|own| is_brought_back(case, own, on));
            }
            EventKind::DashEnd { .. } | EventKind::Hazard { .. } => {}
            _ => *departure = None,
        }
    }
    if let Some(own) = departure {
        let top = case.scenery.rect_of(own.floor).map(|floor| floor.top);
        own.is_leaving &= has_room_to_fall(case, *own);
        own.is_leaving &=
            top.is_some_and(|top| case.after.rect.bottom <= top) && !steers_back(case, *own);
    }
    require(!is_back, "is back on the floor that it left, without having been below it")
}

fn surface_of<'a>(case: &Case<'a>, floor: Terrain) -> Option<&'a Surface> {
    case.stage.surface(floor.surface()?)
}

fn depart(case: &Case<'_>, dropped: bool) -> Option<Departure> {
    let (floor, scenery) = (case.before.support?, case.scenery);
    let rect = scenery.rect_of(floor)?;
    let (x, middle) = (case.before.x(), rect.centre().x);
    // A surface can push it by way of another body.
    let fastest = case
        .surfaces()
        .map(|own| own.motion().x.abs().max(own.motion().y.abs()))
        .max()
        .unwrap_or_default();
    let is_plain = matches!(case.before.mode, Mode::Ground | Mode::Dash)
        && !case.before.embedded
        && !case.body.wrapped()
        && !scenery.is_near_slope(case.before.rect)
        && !scenery.has_surface(
            grown(case.after.rect, scenery.tile() + Point::new(fastest, fastest)),
            |own| Terrain::Surface(own.id()) != floor,
        );
    // A long step can cross other cells on its way to the edge.
    let belt =
        surface_of(case, floor).map_or(Fx::ZERO, Surface::belt) + scenery.rule_of(floor).conveyor;
    let is_near = (case.after.x() - x).abs().max(case.per_step(belt.abs())) < scenery.tile().x / 2
        && (x - middle).abs() > rect.width() / 4;
    // It can also be lifted off a floor, or be held up while that goes down.
    let may_be_held_up = surface_of(case, floor).map(Surface::motion).is_some_and(|by| {
        let path = around(case.before.rect, moved(case.before.rect, by));
        by.y > 0 && scenery.has_cell(path, is_in_the_way)
    });
    let is_above = may_be_held_up || (case.after.rect.bottom < rect.top && is_over(case, rect));
    (is_plain && !is_above && (dropped || is_near)).then_some(Departure {
        floor,
        step: case.stage.steps(),
        side: if dropped {
            0
        } else if x < middle {
            -1
        } else {
            1
        },
        is_leaving: case.after.orders.drift.y >= 0,
        may_jump: !dropped,
    })
}

/// Whether its stick or its own speed points back at the floor, or it has turned round on the very edge.
fn steers_back(case: &Case<'_>, own: Departure) -> bool {
    let ways = [case.before.orders.intent.x(), case.before.speed.x, case.after.speed.x];
    ways.iter().any(|&way| way * own.side < 0)
        || (case.scenery.profile.jump.wall_bounce && own.side != 0)
}

/// A floor can come under a body that something keeps from getting out of its way: a wall, or a corner
/// that it has come down on.
fn has_room_to_fall(case: &Case<'_>, own: Departure) -> bool {
    let beside = grown(around(case.before.rect, case.after.rect), Point::new(TOLERANCE, 0));
    let is_pushed =
        case.scenery.has_surface(beside, |other| Terrain::Surface(other.id()) != own.floor);
    let may_be_hemmed_in = [Axis::X, Axis::Y].iter().any(|&axis| case.stage.map().wraps(axis))
        || case
            .scenery
            .has_cell(Rect { bottom: beside.bottom + TOLERANCE, ..beside }, is_in_the_way);
    // Its box can reach over a gap that its foot span has come to, and rest on the far side.
    let (x, bottom) = (case.before.x(), case.before.rect.bottom);
    let (left, right) = if own.side < 0 {
        (beside.left, x - case.scenery.foot())
    } else {
        (x + case.scenery.foot(), beside.right)
    };
    let is_far_side = |(cell, rect): (&Cell, Rect)| {
        cell.solid && (rect.centre().x - x) * own.side > rect.width() / 2
    };
    let spans_gap =
        case.scenery.cells(Rect::new(left, bottom, right, bottom + TOLERANCE)).any(is_far_side);
    !(is_pushed
        || spans_gap
        || case.body.wrapped()
        || (own.floor.surface().is_some() && may_be_hemmed_in))
}

fn is_brought_back(case: &Case<'_>, own: Departure, on: Terrain) -> bool {
    // On a corner it can be held because it has no room to fall.
    own.is_leaving
        && on == own.floor
        && !steers_back(case, own)
        && has_room_to_fall(case, own)
        && case.scenery.rect_of(on).is_some_and(|floor| is_over(case, floor))
}

fn is_over(case: &Case<'_>, floor: Rect) -> bool {
    let (x, foot) = (case.after.x(), case.scenery.foot());
    x + foot > floor.left && x - foot < floor.right
}

/// Presses jump on a copy of the body, in its first step in the air.
pub(super) fn coyote(case: &Case<'_>, departure: &mut Option<Departure>) -> Verdict {
    let (profile, hz) = (case.scenery.profile, case.stage.hz());
    let is_ready = case.after.mode == Mode::Air || case.body.timers().dash == 0;
    let Some(own) = departure.as_mut().filter(|own| own.may_jump && is_ready) else {
        return Ok(());
    };
    own.may_jump = false;
    let intent = case.after.orders.intent;
    let is_due = profile.jump.kind != JumpKind::None
        && matches!(case.after.mode, Mode::Air | Mode::Dash)
        && Fx::from(case.stage.steps() - own.step + 2) <= profile.jump.coyote * hz
        && !(case.after.orders.stunned || intent.held(Button::Jump));
    let Some(mut copy) = case.stage.predict(case.body.id()).filter(|_| is_due) else {
        return Ok(());
    };
    let vy = copy.step(Intent::JUMP).vy();
    // It may have walked off in the delay before a jump, which it then makes.
    if copy.events().is_empty() && profile.jump.walks_in_delay {
        // That delay may be another profile's.
        let most = profile.jump.delay.max(Fx::ratio(1, 4)) * hz;
        let ends = (0..=most.to_int()).any(|_| {
            copy.step(Intent::JUMP);
            !copy.events().is_empty()
        });
        return require(ends, "has no coyote time");
    }
    let mut kinds =
        copy.events().iter().map(|event| event.kind).filter(|kind| kind.name() != "dash-end");
    let rule = case.scenery.rule_of(own.floor);
    match (kinds.next(), kinds.next()) {
        (Some(EventKind::Jumped { style: JumpStyle::Plain, .. }), None) => {
            let is_near = |speed: Fx, gravity: Fx| {
                let scale = profile.jump.fall_scale.max(Fx::ONE) * case.after.orders.gravity_scale;
                (-TOLERANCE..=case.per_step(gravity * scale) + TOLERANCE)
                    .contains(&(vy + speed * rule.jump))
            };
            let gravity = rule.gravity.or(profile.jump.gravity).unwrap_or(profile.fall.gravity);
            let is_usual = match &profile.jump.tiers[..] {
                // A table is the same from any floor.
                _ if !profile.jump.table.is_empty() => true,
                [] => is_near(profile.jump.speed, gravity),
                tiers => tiers.iter().any(|tier| {
                    is_near(tier.speed, rule.gravity.unwrap_or(tier.gravity.max(tier.fall_gravity)))
                }),
            };
            let is_stopped = copy.body().sensors().hit_ceiling || vy == 0;
            require(is_stopped || is_usual, "has another jump than its edge had")
        }
        (None, _) => Err("has no coyote time"),
        _ => Ok(()),
    }
}
