//! Solid bodies among themselves.

use alloc::vec::Vec;

use super::scenery::{Scenery, around, grown, is_in_the_way, moved, shared};
use super::{BodyHistory, MotionRule, Verdict, passes_through, require};
use crate::event::{Embedding, Event, EventKind};
use crate::id::Terrain;
use crate::number::{Axis, Fx, Point, Rect};
use crate::stage::{Body, Stage};
use crate::surface::Surface;

/// A solid body, with its box before the step.
#[derive(Clone, Copy)]
struct Solid<'a> {
    body: Body<'a>,
    before: Rect,
    /// It was there before the step, no call had handled it, and it has not wrapped.
    is_plain: bool,
}

pub(super) fn broken_rule<'a>(
    stage: &'a Stage,
    watches: &[BodyHistory],
    events: &[Event],
) -> Option<(MotionRule, Body<'a>, &'static str)> {
    let solids = watches.iter().filter_map(|watch| {
        let body = stage.body(watch.id).filter(|body| body.profile().solid && body.enabled())?;
        let is_plain = watch.seen.is_there
            && !passes_through(body)
            && body.previous() == Point::new(watch.seen.x(), watch.seen.rect.bottom)
            && !watch.was_handled
            // It may overlap another across the wrap.
            && !(watch.seen.embedded && [Axis::X, Axis::Y].iter().any(|&axis| Scenery::of(stage, body).wraps(axis)));
        Some(Solid { body, before: watch.seen.rect, is_plain })
    });
    let solids: Vec<_> = solids.collect();
    solids.iter().enumerate().find_map(|(index, &own)| {
        let apart = solids[..index].iter().try_for_each(|&other| keep_apart(stage, own, other));
        let pushed = || {
            crush_is_due(stage, own, &solids, events)
                .map_err(|what| (MotionRule::CrushNeedsObstacle, what))
        };
        let verdict =
            apart.map_err(|what| (MotionRule::SolidsKeepApart, what)).and_then(|()| pushed());
        verdict.err().map(|(rule, what)| (rule, own.body, what))
    })
}

fn meet(a: Body<'_>, b: Body<'_>) -> bool {
    let (a, b) = (a.profile(), b.profile());
    a.mask.meets(b.layers) && b.mask.meets(a.layers) && a.wrap == b.wrap
}

fn keep_apart(stage: &Stage, a: Solid<'_>, b: Solid<'_>) -> Verdict {
    if !(a.is_plain && b.is_plain && meet(a.body, b.body)) || a.before.overlaps(b.before) {
        return Ok(());
    }
    let (now_a, now_b) = (a.body.rect(), b.body.rect());
    require(!now_a.overlaps(now_b), "overlaps another solid body")?;
    // Two that stay in line, by more than either moves out of it, cannot have gone round each other.
    let (was, is) = (b.before.centre() - a.before.centre(), now_b.centre() - now_a.centre());
    let strayed = |own: Solid<'_>| {
        let now = own.body.rect();
        // A crouch moves its top and not its feet, and a rope can lift it over and let it down.
        let rise = (now.top - own.before.top).abs().max((now.bottom - own.before.bottom).abs());
        let (dx, lift) = (
            now.centre().x - own.before.centre().x,
            own.body.rope().map_or(Fx::ZERO, |rope| rope.length),
        );
        // A step up and a step down can cancel, which hides one of them.
        let step = own.body.profile().step_up.max(own.body.profile().step_down);
        // So can a slope and a fall, by a row for each column that it crosses.
        let scenery = Scenery::of(stage, own.body);
        let climb = match scenery.is_near_slope(around(own.before, now)) {
            true => dx.abs() * scenery.tile().y / scenery.tile().x,
            false => Fx::ZERO,
        };
        Point::new(dx.abs() + own.body.profile().jump.corner_nudge, rise + step + lift + climb)
    };
    let in_line = shared(a.before, b.before) - strayed(a) - strayed(b);
    let has_swapped = (in_line.y > 0 && was.x * is.x < 0) || (in_line.x > 0 && was.y * is.y < 0);
    require(!has_swapped, "has changed places with another solid body")
}

/// A body that a provider's surface has crushed must have had something in its way that cannot move.
fn crush_is_due(stage: &Stage, own: Solid<'_>, solids: &[Solid<'_>], events: &[Event]) -> Verdict {
    let crusher = events.iter().find_map(|event| match event.kind {
        EventKind::Embedded { on: Terrain::Surface(id), cause: Embedding::Surface }
            if event.body == Some(own.body.id()) && id.body().is_none() =>
        {
            stage.surface(id)
        }
        _ => None,
    });
    let Some(crusher) = crusher.filter(|own| (own.motion().x == 0) != (own.motion().y == 0)) else {
        return Ok(());
    };
    if moved(crusher.rect(), Point::default() - crusher.motion()).overlaps(own.before) {
        return Ok(());
    }
    let swept = |own: &Solid<'_>| around(own.before, moved(own.before, crusher.motion()));
    let (mut chain, mut next) = (Vec::from([own]), 0);
    while let Some(&link) = chain.get(next) {
        if !can_be_pushed(stage, link, swept(&link), crusher) {
            return Ok(());
        }
        for other in solids.iter().filter(|other| other.before.overlaps(swept(&link))) {
            if !meet(link.body, other.body)
                || (other.body.id() != link.body.id() && other.before.overlaps(link.before))
            {
                return Ok(());
            }
            if chain.iter().all(|known| known.body.id() != other.body.id()) {
                chain.push(*other);
            }
        }
        next += 1;
    }
    Err("was crushed against bodies that had room to move")
}

fn can_be_pushed(stage: &Stage, own: Solid<'_>, swept: Rect, crusher: &Surface) -> bool {
    let (scenery, body) = (Scenery::of(stage, own.body), own.body);
    // Only a push down meets the floor that it stands on.
    let room =
        grown(swept, Point::new(0, if crusher.motion().y > 0 { Fx::EPSILON } else { Fx::ZERO }));
    let crosses_wrap = |area: Rect| {
        let map = Rect::new(0, 0, stage.map().width(), stage.map().height());
        body.profile().wrap && around(map, area) != map
    };
    let is_obstacle = |other: &Surface| {
        let body = other.id().body().and_then(|id| stage.body(id));
        let gives_way =
            body.is_some_and(|body| body.profile().solid) && !crosses_wrap(other.rect());
        other.id() != crusher.id() && !gives_way
    };
    let is_kept =
        body.frozen() || stage.all_frozen() || body.rope().is_some() || body.ladder_col().is_some();
    own.is_plain
        && !is_kept
        && !crosses_wrap(swept)
        && !crosses_wrap(crusher.rect())
        && !scenery.has_cell(room, is_in_the_way)
        && !scenery.is_near_slope(swept)
        && !scenery.has_surface(grown(swept, scenery.tile()), is_obstacle)
}
