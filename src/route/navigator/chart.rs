//! The places of a map for one profile, and where each tactic leads from each.
//!
//! A trial remembers the cells that it can have depended on. After an edit only the trials near it are run
//! again, which gives the same chart as running them all.

use alloc::vec::Vec;

use super::attempt::{Arrival, Attempt, TacticSet};
use super::grid::{CellBox, StopGrid};
use super::tactic::Repertoire;
use super::waypoint::{Waypoint, WaypointKind};
use crate::body::Mode;
use crate::map::{MapFilter, MapView, PlatformMap};
use crate::number::{Axis, Position, Rate, Raw, Sides, shortest_way};
use crate::route::GridCell;
use crate::route::sim::Sim;
use crate::stage::Pawn;

/// A map of no more cells than a square with this side is charted whole. Along a longer side of a larger one, only
/// three blocks are: the goal's, and one on each side.
const MOST_CHARTED_WHOLE: i32 = 256;
const BLOCK_CELLS: i32 = 64;
/// After an edit of more cells than this, every trial is run again.
const FEW_EDITS: usize = 64;

/// All that a chart depends on, but for the map's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    profile: u64,
    pub area: CellBox,
    size: GridCell,
    pitches: (Raw, Raw),
    rate: Rate,
    bounds: Sides,
    wraps: [bool; 2],
}

impl Key {
    #[inline]
    pub fn new(sim: &Sim<'_>, profile: u64, goal: GridCell) -> Self {
        let map = sim.map;
        let is_small =
            i64::from(map.cols()) * i64::from(map.rows()) <= i64::from(MOST_CHARTED_WHOLE).pow(2);
        let span = |at: i32, first: i32, count: i32| match count {
            _ if is_small => (first, count - 1),
            ..=MOST_CHARTED_WHOLE => (first, count - 1),
            _ => (
                ((at / BLOCK_CELLS - 1) * BLOCK_CELLS).max(first),
                ((at / BLOCK_CELLS + 2) * BLOCK_CELLS).min(count) - 1,
            ),
        };
        let (cols, rows) = (span(goal.0, 0, map.cols()), span(goal.1, -1, map.rows()));
        Self {
            profile,
            area: CellBox { first: (cols.0, rows.0), last: (cols.1, rows.1) },
            size: (map.cols(), map.rows()),
            pitches: (map.x_axis.pitch, map.y_axis.pitch),
            rate: sim.rate,
            bounds: map.solid_bounds(),
            wraps: [Axis::X, Axis::Y].map(|axis| map.wraps(axis)),
        }
    }
}

/// A place that has an anchor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub place: Waypoint,
    pub anchor: Position,
    pub mode: Mode,
}

/// One tactic, run from one anchor.
#[derive(Clone, Copy, Debug)]
struct Trial {
    arrival: Option<Arrival>,
    depends_on: CellBox,
}

/// A trial that arrives, as its end sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Link {
    pub from: u32,
    pub cost: u32,
    /// Its steps for a body that goes on at its end. A trial starts from rest, and ends on entering a cell.
    pub in_passing: u32,
    pub tactic: u8,
    pub flies: bool,
}

pub(super) struct Chart {
    pub key: Key,
    pub repertoire: Repertoire,
    pub stops: Vec<Stop>,
    map: PlatformMap,
    pub grid: StopGrid,
    /// For each stop, one for each tactic.
    trials: Vec<Trial>,
    /// In the order of the stops that they lead to, with the place of each stop's first.
    links: Vec<Link>,
    first_links: Vec<u32>,
}

/// An earlier chart with the same key, and the cells that have changed since.
struct EarlierChart<'a> {
    chart: &'a Chart,
    edits: Vec<GridCell>,
}

impl EarlierChart<'_> {
    fn is_intact(&self, area: CellBox) -> bool {
        !self.edits.iter().any(|&cell| area.contains(cell))
    }
}

impl Chart {
    pub fn new(sim: &mut Sim<'_>, key: Key, earlier: Option<&Self>) -> Self {
        let earlier = earlier
            .and_then(|chart| chart.edits_to(sim).map(|edits| EarlierChart { chart, edits }));
        let mut chart = Self {
            key,
            repertoire: Repertoire::new(sim),
            stops: Vec::new(),
            map: sim.map.clone(),
            grid: StopGrid::new(key.area),
            trials: Vec::new(),
            links: Vec::new(),
            first_links: Vec::new(),
        };
        chart.find_stops(sim, earlier.as_ref());
        chart.run_trials(sim, earlier.as_ref());
        chart.link();
        chart
    }

    /// Whether it is up to date, for a map that has its key.
    #[inline]
    pub fn was_built_for(&self, map: &PlatformMap) -> bool {
        self.map.fingerprint() == map.fingerprint()
    }

    pub fn links_to(&self, stop: u32) -> &[Link] {
        let [from, to] = [stop, stop + 1].map(|stop| self.first_links[stop as usize] as usize);
        &self.links[from..to]
    }

    /// The cells that it depends on and that differ in another map, if they are few.
    fn edits_to(&self, sim: &Sim<'_>) -> Option<Vec<GridCell>> {
        let own = self.key.area.surroundings(sim.view(), sim.surroundings());
        let area = self.trials.iter().fold(own, |area, trial| area.union(trial.depends_on));
        let edits =
            area.cells().filter(|&(col, row)| self.map.cell(col, row) != sim.map.cell(col, row));
        Some(edits.take(FEW_EDITS + 1).collect::<Vec<_>>()).filter(|edits| edits.len() <= FEW_EDITS)
    }

    fn find_stops(&mut self, sim: &mut Sim<'_>, earlier: Option<&EarlierChart<'_>>) {
        let margin = sim.surroundings();
        for cell in self.key.area.cells() {
            let near = CellBox { first: cell, last: cell }.surroundings(sim.view(), margin);
            let intact =
                earlier.filter(|earlier| earlier.is_intact(near)).map(|earlier| earlier.chart);
            for place in WaypointKind::ALL.map(|hold| Waypoint { cell, hold }) {
                let stop = match intact {
                    Some(chart) => {
                        chart.grid.number(place).map(|number| chart.stops[number as usize])
                    }
                    None => place.anchor(sim).map(|Pawn { record, .. }| Stop {
                        place,
                        anchor: record.at,
                        mode: record.mode.mode(),
                    }),
                };
                self.grid.push(stop.map(|_| self.stops.len() as u32));
                self.stops.extend(stop);
            }
        }
    }

    fn run_trials(&mut self, sim: &mut Sim<'_>, earlier: Option<&EarlierChart<'_>>) {
        let (tactics, view, margin) = (&self.repertoire.tactics, sim.view(), sim.surroundings());
        let cell = |at: Position| {
            (view.map.x_axis.cell(at.x) as i32, view.map.y_axis.cell(at.feet) as i32)
        };
        let trial = |arrival, visited: [Position; 2]| {
            let visited = CellBox { first: cell(visited[0]), last: cell(visited[1]) };
            Trial { arrival, depends_on: visited.surroundings(view, margin) }
        };
        let mut trials = Vec::with_capacity(self.stops.len() * tactics.len());
        for stop in &self.stops {
            let kept = |index: usize| {
                let earlier = earlier?;
                let trial = earlier.chart.trials
                    [earlier.chart.grid.number(stop.place)? as usize * tactics.len() + index];
                earlier.is_intact(trial.depends_on).then_some(trial)
            };
            let (first, failed) = (trials.len(), trial(None, [stop.anchor; 2]));
            let due = TacticSet::of((0..tactics.len()).filter(|&index| {
                let kept = kept(index);
                trials.push(kept.unwrap_or(failed));
                kept.is_none()
            }));
            if due != TacticSet::default()
                && let Some(pawn) = stop.place.anchor(sim)
            {
                let report = |choice: TacticSet, arrival, visited| {
                    let trial = trial(arrival, visited);
                    choice.iter().for_each(|index| trials[first + index] = trial);
                };
                Attempt { sim, repertoire: &self.repertoire, grid: &self.grid, tactics, report }
                    .run(due, &pawn);
            }
        }
        self.trials = trials;
    }

    /// The distance between two stops' anchors, along the axis on which it is longer.
    fn gap(&self, from: u32, to: u32) -> Raw {
        let [from, to] = [from, to].map(|stop| self.stops[stop as usize].anchor);
        let view = MapView::new(&self.map, MapFilter::CLEAR);
        let along = |axis, gap| shortest_way(gap, view.period(axis)).abs();
        along(Axis::X, to.x - from.x).max(along(Axis::Y, to.feet - from.feet))
    }

    /// Sorts the trials that arrive by their ends.
    fn link(&mut self) {
        let count = self.repertoire.tactics.len();
        let links: Vec<(usize, Link)> = (self.trials.iter().enumerate())
            .filter_map(|(index, trial)| {
                let Arrival { place, cost, flew, pace } = trial.arrival?;
                let (from, tactic) = ((index / count) as u32, (index % count) as u8);
                let to = self.grid.number(place)?;
                let steady = (self.gap(from, to) + pace / 2).checked_div(pace);
                let in_passing = match steady {
                    // However slow its last step was, the trial went about half of the way.
                    Some(steps) if !flew => steps.min(2 * Raw::from(cost)) as u32,
                    _ => cost,
                };
                Some((to as usize, Link { from, cost, in_passing, tactic, flies: flew }))
            })
            .collect();
        self.first_links = alloc::vec![0; self.stops.len() + 1];
        links.iter().for_each(|&(to, _)| self.first_links[to] += 1);
        for stop in 1..self.first_links.len() {
            self.first_links[stop] += self.first_links[stop - 1];
        }
        self.links = alloc::vec![Link::default(); links.len()];
        for &(to, link) in links.iter().rev() {
            self.first_links[to] -= 1;
            self.links[self.first_links[to] as usize] = link;
        }
    }
}
