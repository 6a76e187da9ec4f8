//! Bodies that holes hold. A captive is frozen, and is shifted out: up to the top of the hole, and then sideways to
//! the middle of the next column.

use alloc::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Captive, Dig, DigEventKind, Pit};
use crate::body::Mode;
use crate::controllers::common::{check_wait, each_active, is_over, progress};
use crate::error::{ErrorContext, Result, ensure};
use crate::id::BodyId;
use crate::number::{Axis, Facing, Fx, Point, Position, Raw, shortest_way};
use crate::stage::{Body, Stage};
use crate::world::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Held {
    body: BodyId,
    col: i32,
    row: i32,
    /// When its wait began, and for how many steps, if it ends.
    since: u64,
    steps: Option<u32>,
    /// Where it was left. If it is found elsewhere, a call has moved it.
    at: Point,
    /// The side that it is leaving by, once it is at the top.
    toward: Option<Facing>,
}

/// What a step of climbing came to.
enum Climb {
    GoesOn,
    Out,
    Blocked,
}

impl Dig {
    /// A body, if a hole holds it.
    pub fn captive(&self, body: BodyId) -> Option<Captive> {
        self.captives().find(|captive| captive.body == body)
    }

    /// Every captive, in the order trapped.
    pub fn captives(&self) -> impl Iterator<Item = Captive> + Clone {
        self.captives.iter().map(|held| {
            let Held { body, col, row, since, steps, .. } = *held;
            let progress = steps.map_or(Fx::ZERO, |steps| progress(since, steps, self.clock));
            Captive { body, col, row, climbing: held.is_climbing(self.clock), progress }
        })
    }

    /// Lets go of each captive whose hole is gone, or that a call has had its way with.
    pub(super) fn drop_disturbed(&mut self, world: &mut Context<'_>) {
        let mut captives = core::mem::take(&mut self.captives);
        captives.retain(|held| {
            let is_as_left = |body: Body<'_>| {
                body.position() == held.at
                    && body.frozen()
                    && body.enabled()
                    && body.mode() != Mode::Knocked
            };
            let stays = self.pit((held.col, held.row)).is_some_and(|pit| pit.open)
                && world.body(held.body).is_some_and(is_as_left);
            if !stays {
                let _ = world.freeze(held.body, false);
            }
            stays
        });
        self.captives = captives;
    }

    pub(super) fn trap_fallers(&mut self, world: &mut Context<'_>) {
        each_active(world, &self.traps.clone(), |world, id| {
            self.trap(world, id);
        });
    }

    /// Traps a body whose feet have come down to a hole's bottom line in this step, or have passed it. A
    /// hole is nothing to a body that would not have met its cell.
    fn trap(&mut self, world: &mut Context<'_>, id: BodyId) -> Option<()> {
        let body = world.body(id).filter(|body| body.mode() != Mode::Knocked)?;
        let fallen = Some((body.feet() - body.previous().y).to_bits()).filter(|&dy| dy > 0)?;
        let col = body.sensors().col;
        let from_col = &self.holes[self.holes.partition_point(|pit| pit.col < col)..];
        let open = from_col
            .iter()
            .take_while(|pit| pit.col == col)
            .filter(|pit| pit.open && pit.cell.layers.meets(body.profile().mask));
        let passed = open.map(|pit| (depth_below(world, body, pit.row + 1), pit.row, pit.digger));
        let (depth, row, digger) =
            passed.filter(|(depth, ..)| (0..fallen).contains(depth)).max()?;

        world.shift(id, 0, Fx::from_bits(-depth)).and_then(|()| world.freeze(id, true)).ok()?;
        let (at, steps) = (world.body(id)?.position(), self.hold.map(|own| world.rate.steps(own)));
        self.captives.extend([Held {
            body: id,
            col,
            row,
            since: self.clock,
            steps,
            at,
            toward: None,
        }]);
        self.emit_event(DigEventKind::Trapped, (col, row), digger, id);
        Some(())
    }

    pub(super) fn climb_out(&mut self, world: &mut Context<'_>) {
        let mut captives = core::mem::take(&mut self.captives);
        captives.retain(|held| {
            if !held.is_climbing(self.clock) {
                return true;
            }
            match (held.climb(world, self.clock), self.pit((held.col, held.row))) {
                (Some(Climb::GoesOn), _) => return true,
                (Some(Climb::Out), Some(pit)) => {
                    self.emit_event(DigEventKind::Escaped, pit.place(), pit.digger, held.body);
                }
                _ => {}
            }
            let _ = world.freeze(held.body, false);
            false
        });
        self.captives = captives;
    }

    /// Lets them all go, from the top of each hole that is to refill.
    pub(super) fn free_captives(&mut self, world: &mut Context<'_>) {
        for held in core::mem::take(&mut self.captives) {
            if self.pit((held.col, held.row)).is_some_and(Pit::will_change)
                && let Some(body) = world.body(held.body)
            {
                let depth = depth_below(world, body, held.row);
                let _ = world.shift(held.body, 0, Fx::from_bits(-depth));
            }
            let _ = world.freeze(held.body, false);
        }
    }

    pub(super) fn check_captives(&self) -> Result<()> {
        let mut seen = BTreeSet::new();
        self.captives.iter().enumerate().try_for_each(|(index, held)| {
            ensure(seen.insert(held.body), "body", "is listed twice")
                .and_then(|()| check_wait(held.since, held.steps.unwrap_or(0), self.clock))
                .in_item(index)
        })
    }
}

impl Held {
    /// Its first move is in the step after the last of its wait.
    fn is_climbing(&self, clock: u64) -> bool {
        self.steps.is_some_and(|steps| is_over(self.since, steps.saturating_add(1), clock))
    }

    /// One step of the way out, at the body's own speeds. Under a ceiling it goes on trying.
    fn climb(&mut self, world: &mut Context<'_>, clock: u64) -> Option<Climb> {
        let body = world.body(self.body)?;
        let stride = |speed: Fx| world.rate.share(speed * body.speed_scale(), clock - self.since);
        let depth = depth_below(world, body, self.row);
        if depth > 0 {
            let dy = stride(body.profile().climb.speed).min(depth);
            return self.shift(world, 0, -dy).map(|_| Climb::GoesOn);
        }
        let (col, x_axis) = (self.col, world.map().x_axis);
        let period = body.probe().view.period(Axis::X);
        let offset = shortest_way(body.x().to_bits() - x_axis.middle(col.into()), period);
        let gap = |side: Facing| x_axis.pitch - side.times(offset);
        let side = *self.toward.get_or_insert_with(|| way_out(body, gap));
        let (gap, dx) = (gap(side), stride(body.profile().walk.speed).min(gap(side)));

        world.set_facing(self.body, side).ok()?;
        Some(match self.shift(world, side.times(dx), 0)? {
            false if dx > 0 => Climb::Blocked,
            _ if dx == gap => Climb::Out,
            _ => Climb::GoesOn,
        })
    }

    /// Says whether the body moved.
    fn shift(&mut self, world: &mut Context<'_>, dx: Raw, dy: Raw) -> Option<bool> {
        world.shift(self.body, Fx::from_bits(dx), Fx::from_bits(dy)).ok()?;
        let at = world.body(self.body)?.position();
        Some(core::mem::replace(&mut self.at, at) != at)
    }
}

/// How far a body's feet are below the top of a row.
fn depth_below(stage: &Stage, body: Body<'_>, row: i32) -> Raw {
    let depth = body.feet().to_bits() - stage.map().y_axis.line(row.into());
    shortest_way(depth, body.probe().view.period(Axis::Y))
}

/// The side that a body's stick is on, or else that it faces; or the other, if something that blocks it is in the
/// way. `gap` gives the distance to go.
fn way_out(body: Body<'_>, gap: impl Fn(Facing) -> Raw) -> Facing {
    let wanted = body.intent().side_or(body.facing());
    let from = Position { x: body.x().to_bits(), feet: body.feet().to_bits() };
    let (_, is_blocked) = body.probe().sweep_x(from, wanted.times(gap(wanted)));
    if is_blocked { -wanted } else { wanted }
}
