//! The places of a map for one profile, and where each tactic leads from each.
//!
//! A trial remembers the cells that it can have depended on. After an edit only the trials near it are run
//! again, which gives the same chart as running them all.

use alloc::vec::Vec;

use super::attempt::{Arrival, Attempt, TacticSet};
use super::grid::{CellBox, StopGrid};
use super::tactic::{Repertoire, Tactic, Takeoff};
use super::waypoint::{Waypoint, WaypointKind};
use crate::body::{Mode, Record};
use crate::id::SurfaceId;
use crate::map::{MapFilter, MapView, PlatformMap};
use crate::number::{Axis, Position, Rate, Raw, Sides, shortest_way};
use crate::route::GridCell;
use crate::route::sim::Sim;
use crate::stage::Pawn;
use crate::surface::{Surface, Surfaces};

/// After an edit of more cells than this, every trial is run again.
const FEW_EDITS: usize = 64;
/// A way by a chancy link counts as so many steps longer, so that any other is taken first.
const CHANCY_STEPS: u32 = 1 << 16;

/// All that a chart depends on, but for the map's cells and the surfaces.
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
    pub fn new(map: &PlatformMap, rate: Rate, profile: u64, area: CellBox) -> Self {
        Self {
            profile,
            area,
            size: (map.cols(), map.rows()),
            pitches: (map.x_axis.pitch, map.y_axis.pitch),
            rate,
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
    /// It ends elsewhere for a body whose strides fall otherwise, as in a shaft that is just its width.
    is_chancy: bool,
    depends_on: CellBox,
}

impl Trial {
    /// Whether it leaves a floor with no run, for another row. Such a move may need just the right x.
    fn may_be_chancy(&self, from: &Stop, tactic: &Tactic) -> bool {
        let is_on_the_spot = tactic.takeoff == Takeoff::Now || tactic.held.x() == 0;
        let leaves_row = self.arrival.is_some_and(|own| own.place.cell.1 != from.place.cell.1);
        from.mode == Mode::Ground && is_on_the_spot && leaves_row
    }

    /// Takes in the same tactic's trial from a little to one side. A fall may well end a column further on.
    fn compare(&mut self, other: Self) {
        let is_alike = self.arrival.zip(other.arrival).is_some_and(|(own, other)| {
            own.place == other.place || (own.flew && own.place.cell.1 == other.place.cell.1)
        });
        self.is_chancy |= !is_alike;
        self.depends_on = self.depends_on.union(other.depends_on);
    }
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
    is_chancy: bool,
}

impl Link {
    /// What it adds to the distance of a way.
    pub fn weight(self) -> u32 {
        self.cost + if self.is_chancy { CHANCY_STEPS } else { 0 }
    }
}

pub(super) struct Chart {
    pub key: Key,
    pub repertoire: Repertoire,
    pub stops: Vec<Stop>,
    map: PlatformMap,
    /// Those that it takes to stay as they are.
    pub surfaces: Surfaces,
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
            surfaces: sim.prepared(sim.surfaces.iter().cloned().collect()),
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
    pub fn was_built_for<'a>(
        &'a self,
        map: &PlatformMap,
        surfaces: impl Iterator<Item = &'a Surface>,
    ) -> bool {
        let identity = |own: &'a Surface| (own.id, &own.def);
        self.map.fingerprint() == map.fingerprint()
            && self.surfaces.iter().map(identity).eq(surfaces.map(identity))
    }

    pub fn has(&self, surface: SurfaceId) -> bool {
        self.surfaces.get(surface).is_some()
    }

    pub fn links_to(&self, stop: u32) -> &[Link] {
        let [from, to] = [stop, stop + 1].map(|stop| self.first_links[stop as usize] as usize);
        &self.links[from..to]
    }

    /// The cells that it depends on and that differ in another map, with those of the surfaces that differ, if they are few.
    fn edits_to(&self, sim: &Sim<'_>) -> Option<Vec<GridCell>> {
        let own = self.key.area.surroundings(sim.view(), sim.surroundings());
        let area = self.trials.iter().fold(own, |area, trial| area.union(trial.depends_on));
        let edits =
            area.cells().filter(|&(col, row)| self.map.cell(col, row) != sim.map.cell(col, row));
        let both = [(&self.surfaces, &*sim.surfaces), (&*sim.surfaces, &self.surfaces)];
        let changed = both.into_iter().flat_map(|(these, those)| {
            these.iter().filter(|own| those.get(own.id).is_none_or(|other| other.def != own.def))
        });
        let edits = edits.chain(changed.flat_map(|own| cells_of(sim.view(), own)));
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
            Trial { arrival, is_chancy: false, depends_on: visited.surroundings(view, margin) }
        };
        let third = sim.tuning.profile.walk.speed.to_bits() / Raw::from(3 * sim.rate.hz());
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

                // Some are tried again, from a third of a stride to each side.
                let own = &mut trials[first..];
                let doubtful = TacticSet::of(
                    due.iter().filter(|&index| own[index].may_be_chancy(stop, &tactics[index])),
                );
                for offset in
                    [third, -third].into_iter().filter(|_| doubtful != TacticSet::default())
                {
                    let Record { at, facing, .. } = pawn.record;
                    let Some(beside) = stop.place.resting_at(sim, at.x + offset, facing) else {
                        continue;
                    };
                    let report = |choice: TacticSet, arrival, visited| {
                        choice.iter().for_each(|index| own[index].compare(trial(arrival, visited)));
                    };
                    Attempt {
                        sim,
                        repertoire: &self.repertoire,
                        grid: &self.grid,
                        tactics,
                        report,
                    }
                    .run(doubtful, &beside);
                }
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
                let is_chancy = trial.is_chancy;
                Some((to as usize, Link { from, cost, in_passing, tactic, flies: flew, is_chancy }))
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

/// The cells of the map that a surface touches, or is nearest to.
fn cells_of<'a>(view: MapView<'a>, surface: &Surface) -> impl Iterator<Item = GridCell> + use<'a> {
    let (map, bounds) = (view.map, surface.bounds);
    let cell = |x, y| (map.x_axis.cell(x) as i32, map.y_axis.cell(y) as i32);
    let area =
        CellBox { first: cell(bounds.left, bounds.top), last: cell(bounds.right, bounds.bottom) };
    area.cells().map(move |(col, row)| {
        let (col, row) = view.home(col.into(), row.into());
        ((col as i32).clamp(0, map.cols() - 1), (row as i32).clamp(0, map.rows() - 1))
    })
}
