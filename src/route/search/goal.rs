//! The objective for one cell.

use core::ops::RangeInclusive;

use super::pass::Objective;
use super::tree::Branch;
use crate::body::{Flags, Record};
use crate::map::Traits;
use crate::number::{Aabb, Axis, Fx, Raw, shortest_way};
use crate::profile::{JumpKind, Profile};
use crate::route::GridCell;
use crate::route::sim::Sim;

/// An estimate is made this much too long. The search then runs ahead where the way is open, and does not
/// first try all that is nearly as good.
const HEURISTIC_WEIGHT: Fx = Fx::ratio(5, 4);

pub(super) struct Goal {
    cell: GridCell,
    /// Both x and y.
    gauges: [AxisHeuristic; 2],
}

/// Turns a distance from the goal along one axis into steps.
struct AxisHeuristic {
    goal: Raw,
    period: Raw,
    per_step: Raw,
}

impl Goal {
    pub fn new(sim: &Sim<'_>, cell: GridCell) -> Self {
        let profile = &sim.tuning.profile;
        let gauge = |axis, goal, speed: Fx| AxisHeuristic {
            goal,
            period: sim.view().period(axis),
            per_step: ((speed / HEURISTIC_WEIGHT).to_bits() / Raw::from(sim.rate.hz())).max(1),
        };
        let at = sim.map.cell_feet(cell.0, cell.1);
        let gauges = [
            gauge(Axis::X, at.x.to_bits(), top_speed_x(profile)),
            gauge(Axis::Y, at.y.to_bits(), top_speed_down(profile)),
        ];
        Self { cell, gauges }
    }

    /// Gives `false` only if no body with this one's profile could be held in the cell.
    pub fn could_hold(&self, sim: &Sim<'_>, body: &Record) -> bool {
        if !sim.is_on_map(self.cell) {
            return false;
        }
        let (profile, view, probe) = (&sim.tuning.profile, sim.view(), sim.probe(body));
        // A body's own motion never takes it into a solid, but one that starts there can be held anywhere.
        if body.is(Flags::EMBEDDED) || body.is_ghost() || probe.inside(body.at).is_some() {
            return true;
        }
        let (col, row) = (i64::from(self.cell.0), i64::from(self.cell.1));
        // A solid side of the map holds nobody but by a wall move, and the bottom is as wide as the map.
        let has = |col, row, traits: Traits| {
            let is_beside = !(0..sim.map.x_axis.count).contains(&view.home(col, row).0);
            view.has(col, row, traits) && !(is_beside && traits == Traits::FLOOR)
        };
        let any_within = |cols: i64, mut rows: RangeInclusive<i64>, traits| {
            rows.any(|row| (col - cols..=col + cols).any(|col| has(col, row, traits)))
        };
        let when = |has: bool, traits| if has { traits } else { Traits::empty() };
        let holds = when(profile.climb.enabled, Traits::LADDER)
            | when(profile.climb.has_fences(), Traits::FENCE)
            | when(profile.hang.enabled, Traits::BAR)
            | when(profile.swim.is_some(), Traits::WATER)
            | when(profile.wall.is_some() || profile.ledge.is_some(), Traits::OBSTACLE);
        let (cols, rows) = sim.surroundings();
        let (cols, rows) = (i64::from(cols).min(sim.map.x_axis.count), i64::from(rows));
        let rows = rows.min(sim.map.y_axis.count + 1);
        let around = Aabb::from(sim.map.cell_rect(self.cell.0, self.cell.1))
            .grown(cols * sim.map.x_axis.pitch, rows * sim.map.y_axis.pitch);
        let mut is_near_surface =
            sim.timetable.as_ref().is_some_and(|own| own.has_track_in(around, view));
        probe.each_surface(around, |_, _| is_near_surface = true);
        if any_within(cols, row - rows..=row + rows, holds) || is_near_surface {
            return true;
        }
        let under_box = probe.shape.half / sim.map.x_axis.pitch + 1;
        !view.traits(col, row).is_block()
            && (profile.flight.enabled || any_within(under_box, row..=row + 1, Traits::FLOOR))
    }
}

impl Objective for Goal {
    type PathState = ();
    const IS_EXHAUSTIVE: bool = false;

    fn estimate(&self, body: &Record) -> u64 {
        let steps = |gauge: &AxisHeuristic, at: Raw| {
            (shortest_way(gauge.goal - at, gauge.period) / gauge.per_step).unsigned_abs()
        };
        steps(&self.gauges[0], body.at.x).max(steps(&self.gauges[1], body.at.feet))
    }

    #[inline]
    fn visit(&mut self, cell: GridCell, held: bool, _: Branch, (): &mut ()) -> bool {
        held && cell == self.cell
    }

    fn awaits_landing(&self, (): &mut ()) -> bool {
        false
    }

    fn has_use_for(&mut self, _: &Sim<'_>, _: GridCell) -> bool {
        true
    }
}

/// The speed that a body can keep up.
pub(super) fn top_speed_x(profile: &Profile) -> Fx {
    let Profile { walk, jump, flight, .. } = profile;
    let in_air = if jump.kind == JumpKind::None { Fx::ZERO } else { jump.air_speed };
    let on_foot = walk.speed.max(walk.run_speed.unwrap_or_default()).max(in_air);
    (if flight.enabled { flight.speed } else { on_foot }).max(Fx::ONE)
}

fn top_speed_down(profile: &Profile) -> Fx {
    let Profile { jump, fall, climb, flight, .. } = profile;
    let speed = match jump.kind {
        _ if flight.enabled => flight.speed,
        JumpKind::None => fall.max_speed.max(climb.speed),
        // A jump's mean speed.
        _ => (jump.speed / 2).max(climb.speed),
    };
    speed.max(Fx::ONE)
}
