//! What a floor does to the bodies that rest on it or meet it.

use super::scenery::{TOLERANCE, around, grown, is_in_the_way, moved};
use super::{Case, Verdict, require};
use crate::body::Mode;
use crate::event::EventKind;
use crate::id::Terrain;
use crate::number::{Fx, Point, Rect, Side};
use crate::surface::Surface;

pub(super) fn check_floors(case: &Case<'_>, is_left_alone: bool) -> Verdict {
    let is_plain =
        !(case.scenery.profile.flight.enabled || case.before.embedded || case.after.embedded);
    if !is_plain || !is_left_alone {
        return Ok(());
    }
    lands(case)?;
    bounces(case)?;
    let mut floors = case.surfaces().filter(|own| own.id().body().is_none() && !own.teleported());
    floors.try_for_each(|surface| carries(case, surface))
}

fn can_rest(mode: Mode) -> bool {
    matches!(mode, Mode::Ground | Mode::Dash | Mode::Swim | Mode::Swing | Mode::Custom)
}

/// Whether feet are on a top, with the centre well over it.
fn is_on(own: Rect, floor: Rect) -> bool {
    own.bottom == floor.top
        && (floor.left + TOLERANCE..floor.right - TOLERANCE).contains(&own.centre().x)
}

/// A body that comes down from clear air onto a whole solid has landed.
fn lands(case: &Case<'_>) -> Verdict {
    let (before, after) = (case.before, case.after);
    if !case.body.sensors().hit_floor
        || !can_rest(after.mode)
        || before.rect.bottom >= after.rect.bottom
    {
        return Ok(());
    }
    let under =
        Rect { top: after.rect.bottom, bottom: after.rect.bottom + TOLERANCE, ..after.rect };
    let is_on_solid =
        case.scenery.cells(under).any(|(cell, own)| cell.solid && is_on(after.rect, own));
    let steps = case.scenery.profile.step_down + TOLERANCE;
    let was_clear = Rect { bottom: before.rect.bottom + steps, ..before.rect };
    let has_fallen = is_on_solid
        && before.mode != Mode::Climb
        && after.orders.drift == Point::default()
        && !case.scenery.has_cell(was_clear, is_in_the_way)
        && !case.scenery.has_surface(around(was_clear, after.rect), |_| true)
        && !case.scenery.is_near_slope(around(before.rect, after.rect));
    let is_told = ["landed", "hit", "swim-start", "swing-start", "fence-end"]
        .iter()
        .any(|name| case.raised(name));
    require(!has_fallen || is_told, "met a floor with no `landed`")
}

/// It bounces by its speed relative to the floor's.
fn bounces(case: &Case<'_>) -> Verdict {
    let fall = &case.scenery.profile.fall;
    let mut landings = case.events().filter_map(|kind| match kind {
        EventKind::Landed { on, speed, .. } => Some((on, speed)),
        _ => None,
    });
    let (Some((on, speed)), None) = (landings.next(), landings.next()) else { return Ok(()) };
    let sinking =
        on.surface().and_then(|id| case.stage.surface(id)).map_or(Fx::ZERO, |own| own.motion().y);
    let closing = speed - sinking * case.stage.hz();
    // Its speed can change within the step, and the event has none for a body that is going up.
    let jump = &case.scenery.profile.jump;
    let gravities = [jump.gravity, jump.after_air_jump.as_ref().and_then(|after| after.gravity)];
    let of_materials = case.scenery.profile.materials.values().map(|rule| rule.gravity);
    let of_tiers = jump.tiers.iter().flat_map(|tier| [tier.gravity, tier.fall_gravity]);
    let all = gravities.into_iter().chain(of_materials).flatten().chain(of_tiers);
    let heaviest = all.fold(fall.gravity, Fx::max)
        * jump.fall_scale.max(jump.release_scale).max(Fx::ONE)
        * case.after.orders.gravity_scale;
    let doubt = TOLERANCE + if sinking == 0 { Fx::ZERO } else { case.per_step(heaviest) };
    // Of two platform bodies, the floor may have moved last.
    let is_in_turn = on.surface().is_none_or(|id| id.body().is_none())
        || case.stage.surface(case.body.id().into()).is_none();
    let is_reliable =
        sinking == 0 || (speed > 0 && case.events().count() <= 2 && case.before.mode == Mode::Air);
    match (
        case.scenery.rule_of(on).bounce.unwrap_or(fall.bounce) > 0 && is_reliable && is_in_turn,
        case.raised("bounced"),
    ) {
        (true, false) => require(closing <= fall.bounce_min + doubt * 2, "did not bounce"),
        (true, true) => require(
            closing >= fall.bounce_min - doubt * 2,
            "bounced off a floor that it barely met",
        ),
        (false, _) => Ok(()),
    }
}

/// A body at rest on a surface, with nothing else about, goes where the surface and its belt do.
fn carries(case: &Case<'_>, surface: &Surface) -> Verdict {
    let (before, after, motion) = (case.before, case.after, surface.motion());
    // Of two floors under it, one carries it.
    let was_on = is_on(before.rect, moved(surface.rect(), Point::default() - motion))
        && before.support.is_none_or(|on| on == Terrain::Surface(surface.id()));
    let is_idle = |seen: super::Observation| can_rest(seen.mode) && seen.speed == Point::default();
    if !(was_on && is_idle(before) && is_idle(after) && before.orders.intent == Default::default())
    {
        return Ok(());
    }
    let (profile, carried) =
        (case.scenery.profile, motion + Point::new(case.per_step(surface.belt()), 0));
    let there = moved(before.rect, carried);
    let path =
        grown(around(around(before.rect, there), moved(before.rect, motion)), case.scenery.tile());
    // A buoyant swimmer rises off it, and a taut rope holds a body back.
    let is_slack = case.body.rope().is_none_or(|rope| {
        let way = rope.points[0] - there.centre();
        rope.points.len() == 2
            && way.x.hypot(way.y) + carried.x.abs() + carried.y.abs() + 1 < rope.length
    });
    let sinks = after.mode != Mode::Swim || case.body.sensors().hit_floor;
    let is_alone = surface.faces().contains(Side::Top)
        && !(surface.one_way() && profile.pass_platforms)
        && is_on(there, surface.rect())
        && after.orders.drift == Point::default()
        && case.events().next().is_none()
        && (!profile.solid || case.stage.query(path, None).len() == 1)
        && profile.materials.values().all(|rule| rule.conveyor == 0)
        && !case.scenery.has_cell(path, is_in_the_way)
        && !case.scenery.has_surface(path, |other| other.id() != surface.id());
    if !(is_alone && is_slack && sinks) {
        return Ok(());
    }
    require(
        (after.x() - there.centre().x).abs() < TOLERANCE && after.rect.bottom == there.bottom,
        "was not carried",
    )?;
    require(case.stage.riders(surface.id()).contains(&case.body.id()), "is no rider of its floor")
}
