//! What the controllers share.

use crate::error::{Error, ErrorContext, Result, ensure};
use crate::id::BodyId;
use crate::limits;
use crate::map::{Cell, Layers, PlatformMap};
use crate::number::{Fx, Rect};
use crate::stage::{Body, Stage};
use crate::world::Context;

/// A cell, without following a wrap.
pub(super) fn inside(map: &PlatformMap, col: i32, row: i32) -> Option<&Cell> {
    let is_inside = (0..map.cols()).contains(&col) && (0..map.rows()).contains(&row);
    map.cell(col, row).filter(|_| is_inside)
}

/// The bodies in a box that would meet something there on these layers: a solid, or else a one-way floor.
pub(crate) fn in_the_way(
    stage: &Stage,
    rect: Rect,
    layers: Layers,
    is_one_way: bool,
) -> impl Iterator<Item = Body<'_>> {
    let bodies = stage.query(rect, None).into_iter().filter_map(|id| stage.body(id));
    bodies.filter(move |body| {
        let passes = body.ghost() || (is_one_way && body.profile().pass_platforms);
        !passes && body.profile().mask.meets(layers)
    })
}

/// Whether a body is where a cell would come back, and would meet it.
pub(super) fn is_kept_out(stage: &Stage, (col, row): (i32, i32), cell: &Cell) -> bool {
    let is_one_way = cell.platform && !cell.solid && cell.faces.is_empty();
    in_the_way(stage, stage.map().cell_rect(col, row), cell.layers, is_one_way).next().is_some()
}

/// For a controller that leaves: brings a cell back now or, if that would bury a body, leaves a plain empty one.
pub(super) fn put_back(world: &mut Context<'_>, (col, row): (i32, i32), cell: &Cell) {
    let is_kept_out = is_kept_out(world, (col, row), cell);
    let _ = world.set_cell(col, row, &if is_kept_out { Cell::EMPTY } else { cell.clone() });
}

/// Acts on each body that has a tag and is neither disabled nor frozen, oldest first. Unlike a list of them, it
/// never needs the heap. `act` must not add or remove bodies.
pub(super) fn each_active(
    world: &mut Context<'_>,
    tag: &str,
    mut act: impl FnMut(&mut Context<'_>, BodyId),
) {
    for position in 0..world.bodies.records.len() {
        let id = world.bodies.records[position].id;
        if world.body(id).is_some_and(|body| body.has_tag(tag) && body.enabled() && !body.frozen())
        {
            act(world, id);
        }
    }
}

/// How much has passed, from 0 to 1, of a wait of so many steps that began at `since`.
pub(super) fn progress(since: u64, steps: u32, clock: u64) -> Fx {
    1 - Fx::from(u64::from(steps).saturating_sub(clock.saturating_sub(since))) / steps
}

pub(super) fn is_over(since: u64, steps: u32, clock: u64) -> bool {
    clock.saturating_sub(since) >= u64::from(steps)
}

pub(super) fn check_wait(since: u64, steps: u32, clock: u64) -> Result<()> {
    ensure(since <= clock, "since", "is later than `clock`")?;
    ensure(
        steps <= limits::SECONDS as u32 * limits::HZ,
        "steps",
        "is more than the longest timer allowed",
    )
}

/// A list of cells must have each once, in order. `before` is the one before this in its list.
pub(super) fn check_order(before: Option<(i32, i32)>, own: (i32, i32)) -> Result<()> {
    ensure(
        before < Some(own),
        "col",
        "cells must be sorted by column and then by row, with no repeats",
    )
}

/// `whose` says what the tag picks out.
pub(super) fn check_tag(field: &str, tag: &str, whose: &str) -> Result<()> {
    if tag.is_empty() {
        return Err(Error::bad_value("\"\"", format_args!("the tag of {whose}"))).in_field(field);
    }
    Ok(())
}
