//! The best way from every stop of a chart to one goal.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::chart::{Chart, Link};
use super::waypoint::{Waypoint, WaypointKind};
use crate::map::Traits;
use crate::number::{Axis, shortest_way};
use crate::route::GridCell;
use crate::route::sim::Sim;

/// How good it is to be somewhere. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// Cells from the goal to the nearest stop that can be reached.
    pub short_by: u32,
    /// The weights of the links to that stop.
    pub steps: u32,
}

impl Distance {
    const UNKNOWN: Self = Self { short_by: u32::MAX, steps: u32::MAX };

    pub fn after(self, steps: u32) -> Self {
        Self { steps: self.steps.saturating_add(steps), ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct FlowEntry {
    pub distance: Distance,
    /// The link to take, unless this is the end of the way.
    pub link: Option<Link>,
    /// About how many steps that way takes.
    pub time: u32,
}

pub(super) struct FlowField {
    /// The goal, or the first cell with a stop below a goal in the air.
    pub end: GridCell,
    /// One for each stop.
    pub signs: Vec<FlowEntry>,
}

impl FlowField {
    /// Dijkstra's search, backward from the stops nearest to the goal, then from the nearest of those that
    /// lead to none of them, and so on.
    pub fn new(sim: &Sim<'_>, chart: &Chart, goal: GridCell) -> Self {
        let goal = first_stop_below(sim, chart, goal).unwrap_or(goal);
        let stops = (0..).zip(&chart.stops);
        let mut ends: Vec<(u32, u32)> = stops
            .map(|(number, stop)| (cells_between(sim, stop.place.cell, goal), number))
            .collect();
        let unknown = FlowEntry { distance: Distance::UNKNOWN, link: None, time: 0 };
        let mut field = Self { end: goal, signs: vec![unknown; ends.len()] };
        // Most stops lead to the goal itself, and those need no sorting.
        field.spread(chart, ends.iter().filter(|&&(short_by, _)| short_by == 0));
        ends.retain(|&(_, number)| field.signs[number as usize].distance == Distance::UNKNOWN);
        ends.sort_unstable();
        for equally_near in ends.chunk_by(|a, b| a.0 == b.0) {
            field.spread(chart, equally_near.iter());
        }
        field
    }

    /// `ends` has stops with how short they are of the goal, which is the same for all.
    fn spread<'a>(&mut self, chart: &Chart, ends: impl Iterator<Item = &'a (u32, u32)>) {
        let mut queue = BinaryHeap::new();
        for &(short_by, number) in ends {
            let sign = &mut self.signs[number as usize];
            if sign.distance == Distance::UNKNOWN {
                sign.distance = Distance { short_by, steps: 0 };
                queue.push(Reverse((0, number)));
            }
        }
        while let Some(Reverse((steps, number))) = queue.pop() {
            let FlowEntry { distance: own, link: onward, time } = self.signs[number as usize];
            if own.steps < steps {
                continue;
            }
            for &link in chart.links_to(number) {
                let (sign, distance) =
                    (&mut self.signs[link.from as usize], own.after(link.weight()));
                if distance < sign.distance {
                    let taken = if onward.is_some() { link.in_passing } else { link.cost };
                    *sign =
                        FlowEntry { distance, link: Some(link), time: time.saturating_add(taken) };
                    queue.push(Reverse((distance.steps, link.from)));
                }
            }
        }
    }
}

/// The first cell with a stop from the goal down, unless a solid comes before it. The top corner of a slope is in
/// the cell above, but no stride is sure to end on that one point, so the slope stands for it.
fn first_stop_below(sim: &Sim<'_>, chart: &Chart, (col, row): GridCell) -> Option<GridCell> {
    let stops = |cell| {
        WaypointKind::ALL
            .into_iter()
            .filter_map(move |hold| chart.grid.number(Waypoint { cell, hold }))
    };
    let has_stop = |(col, row): GridCell| {
        let is_over_slope = sim.view().has(col.into(), (row + 1).into(), Traits::SHAPED)
            && stops((col, row + 1)).next().is_some();
        let sides = [col, col + 1].map(|col| sim.map.x_axis.line(col.into()));
        let is_corner =
            |stop: u32| is_over_slope && sides.contains(&chart.stops[stop as usize].anchor.x);
        !stops((col, row)).all(is_corner)
    };
    let is_solid = |(col, row): GridCell| sim.view().has(col.into(), row.into(), Traits::SOLID);
    let mut cells = (row..).map(|row| (col, row)).take_while(|&cell| chart.key.area.contains(cell));
    cells.find(|&cell| has_stop(cell) || is_solid(cell)).filter(|&cell| has_stop(cell))
}

fn cells_between(sim: &Sim<'_>, from: GridCell, to: GridCell) -> u32 {
    let along = |axis, cells: i32, count: i32| {
        let period = if sim.view().period(axis) == 0 { 0 } else { count.into() };
        shortest_way(cells.into(), period).unsigned_abs() as u32
    };
    along(Axis::X, to.0 - from.0, sim.map.cols()) + along(Axis::Y, to.1 - from.1, sim.map.rows())
}
