//! The charts and fields that a navigator keeps, and which of them a body goes by.

use alloc::borrow::Cow;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::chart::{Chart, Key};
use super::flow_field::FlowField;
use super::grid::CellBox;
use super::pilot::Pilot;
use super::rehearsal::Outcomes;
use crate::body::Record;
use crate::input::Intent;
use crate::map::PlatformMap;
use crate::profile::Tuning;
use crate::route::GridCell;
use crate::route::sim::Sim;
use crate::route::timetable::is_mover;
use crate::stage::Pawn;
use crate::surface::Surface;
use crate::world::Source;

/// So many charts are always kept, and up to [`MOST_CHARTS`] while they have few cells in all. The oldest goes first.
const CHARTS: usize = 16;
const MOST_CHARTS: usize = 128;
const FEW_CELLS: u64 = 1 << 22;
/// How many fields are kept for each, and how many dead ends for each of those.
const FIELDS: usize = 32;
const DEAD_ENDS: usize = 256;
/// The side of a [block](CellBox::about), in cells, for a near chart and for a wide one. A flyer has a stop in every cell.
const NEAR: i32 = 64;
const WIDE: i32 = 256;
const WIDE_IN_FLIGHT: i32 = 128;

/// All that an answer depends on, but for the body's state.
#[derive(Clone, Copy)]
pub(super) struct Errand<'a> {
    pub source: Source<'a>,
    pub map: &'a PlatformMap,
    pub tuning: &'a Tuning,
    /// The digest of that profile.
    pub profile: u64,
    pub goal: GridCell,
}

impl<'a> Errand<'a> {
    #[inline]
    pub fn sim(&self) -> Sim<'a> {
        Sim::with_tuning(self.source.stage, self.tuning).on(self.map)
    }

    /// The providers' surfaces that their last step left where they were.
    #[inline]
    pub fn resting(&self) -> impl Iterator<Item = &'a Surface> + Clone + use<'a> {
        let placed = self.source.stage.surfaces().take_while(|own| own.id.body().is_none());
        placed.filter(|own| (own.dx, own.dy) == (0, 0) && !own.teleported())
    }

    /// Those of them that are there, and are not known to move, blink or crumble.
    #[inline]
    fn charted(&self) -> impl Iterator<Item = &'a Surface> + use<'a> {
        let source = self.source;
        let stays = move |own: &Surface| !is_mover(source, own) || source.is_still(own);
        self.resting().filter(move |own| own.active() && stays(own))
    }

    /// The near and the wide area about the goal.
    #[inline]
    fn areas(&self) -> [CellBox; 2] {
        let wide = if self.tuning.profile.flight.enabled { WIDE_IN_FLIGHT } else { WIDE };
        [NEAR, wide].map(|block| CellBox::about(self.map, self.goal, block))
    }
}

/// The nearest cell of the map, or of the row above it.
#[inline]
pub(super) fn on_map(map: &PlatformMap, (col, row): GridCell) -> GridCell {
    (col.clamp(0, map.cols() - 1), row.clamp(-1, map.rows() - 1))
}

#[derive(Clone, Default)]
pub(super) struct Atlas {
    /// The newest is last.
    shelves: Arc<Vec<Shelf>>,
}

#[derive(Clone)]
struct Shelf {
    chart: Arc<Chart>,
    /// The newest is last.
    fields: Vec<KeptField>,
    outcomes: Arc<Outcomes>,
}

#[derive(Clone)]
struct KeptField {
    goal: GridCell,
    field: Arc<FlowField>,
    /// As [`Pilot::dead_ends`]. They save time, and change no answer.
    dead_ends: Vec<u64>,
}

/// The places of a shelf, and of a field on it.
type Place = (usize, usize);

impl Atlas {
    pub fn prepare(&mut self, errand: &Errand<'_>) {
        for area in errand.areas() {
            self.place_of(errand, area, errand.goal);
        }
    }

    /// The pilot for a body. `copy` is the pawn whose record that is, in a rehearsal.
    #[inline]
    pub fn pilot<'a>(
        &'a mut self,
        errand: &Errand<'a>,
        body: &'a Record,
        copy: Option<&'a Pawn>,
    ) -> Pilot<'a> {
        let place = self.place_for(errand, body, copy);
        self.pilot_at(place, errand, body, copy)
    }

    /// The intent of the pilot for a body of the stage.
    #[inline]
    pub fn intent(&mut self, errand: &Errand<'_>, body: &Record) -> Intent {
        let place @ (shelf, field) = self.place_for(errand, body, None);
        let mut pilot = self.pilot_at(place, errand, body, None);
        let (intent, dead_end) = (pilot.intent(), pilot.new_dead_end);
        if let Some(key) = dead_end {
            let known = &mut Arc::make_mut(&mut self.shelves)[shelf].fields[field].dead_ends;
            known.truncate(DEAD_ENDS - 1);
            known.insert(0, key);
        }
        intent
    }

    #[inline]
    fn place_for(&mut self, errand: &Errand<'_>, body: &Record, copy: Option<&Pawn>) -> Place {
        match errand.areas() {
            [near, wide] if near == wide => self.place_of(errand, near, errand.goal),
            areas => self.choose(errand, areas, body, copy),
        }
    }

    /// On a large map: the near chart if it has a way for the body, and else the wide one. A body beyond even that goes
    /// by the chart about itself, as near to the goal as that leads.
    #[inline(never)]
    fn choose(
        &mut self,
        errand: &Errand<'_>,
        [near, wide]: [CellBox; 2],
        body: &Record,
        copy: Option<&Pawn>,
    ) -> Place {
        let (cell, goal) = (on_map(errand.map, errand.sim().square_of(body)), errand.goal);
        if near.contains(cell) {
            let place = self.place_of(errand, near, goal);
            if self.pilot_at(place, errand, body, copy).way().is_some() {
                return place;
            }
        }
        if wide.contains(cell) {
            return self.place_of(errand, wide, goal);
        }
        let area = CellBox::about(errand.map, cell, NEAR);
        // All the goals that lie one way share a field. It leads to just outside the area, and so promises nothing.
        let beyond = (
            goal.0.clamp(area.first.0 - 1, area.last.0 + 1),
            goal.1.clamp(area.first.1 - 1, area.last.1 + 1),
        );
        self.place_of(errand, area, beyond)
    }

    #[inline]
    fn pilot_at<'a>(
        &'a self,
        (shelf, field): Place,
        errand: &Errand<'a>,
        body: &'a Record,
        copy: Option<&'a Pawn>,
    ) -> Pilot<'a> {
        let (Shelf { chart, fields, .. }, mut sim) = (&self.shelves[shelf], errand.sim());
        sim.surfaces = Cow::Borrowed(&chart.surfaces);
        let KeptField { field, dead_ends, .. } = &fields[field];
        Pilot { body, copy, sim, chart, field, goal: errand.goal, dead_ends, new_dead_end: None }
    }

    /// What rehearsals that began on a chart have found.
    pub fn outcomes(&self, key: &Key) -> Option<&Arc<Outcomes>> {
        self.shelves.iter().rfind(|shelf| shelf.chart.key == *key).map(|shelf| &shelf.outcomes)
    }

    pub fn outcomes_mut(&mut self, key: &Key) -> Option<&mut Outcomes> {
        let shelf =
            Arc::make_mut(&mut self.shelves).iter_mut().rfind(|own| own.chart.key == *key)?;
        Some(Arc::make_mut(&mut shelf.outcomes))
    }

    /// The place of an up-to-date chart of an area, and of its field for a goal.
    #[inline]
    fn place_of(&mut self, errand: &Errand<'_>, area: CellBox, goal: GridCell) -> Place {
        let key = Key::new(errand.map, errand.source.stage.rate, errand.profile, area);
        self.find(errand, &key, goal).unwrap_or_else(|| self.make(errand, key, goal))
    }

    #[inline]
    fn find(&self, errand: &Errand<'_>, key: &Key, goal: GridCell) -> Option<Place> {
        let place = self.shelves.iter().rposition(|shelf| shelf.chart.key == *key)?;
        let shelf = Some(&self.shelves[place])
            .filter(|shelf| shelf.chart.was_built_for(errand.map, errand.charted()))?;
        Some((place, shelf.fields.iter().rposition(|own| own.goal == goal)?))
    }

    #[cold]
    fn make(&mut self, errand: &Errand<'_>, key: Key, goal: GridCell) -> Place {
        let (shelves, mut sim) = (Arc::make_mut(&mut self.shelves), errand.sim());
        let old =
            shelves.iter().position(|shelf| shelf.chart.key == key).map(|at| shelves.remove(at));
        let mut shelf = match old {
            Some(shelf) if shelf.chart.was_built_for(errand.map, errand.charted()) => shelf,
            old => {
                sim.meet(errand.charted().cloned().collect());
                let chart = Chart::new(&mut sim, key, old.as_ref().map(|shelf| &*shelf.chart));
                Shelf { chart: Arc::new(chart), fields: Vec::new(), outcomes: Arc::default() }
            }
        };
        if shelf.fields.len() == FIELDS {
            shelf.fields.remove(0);
        }
        let field = Arc::new(FlowField::new(&sim, &shelf.chart, goal));
        shelf.fields.push(KeptField { goal, field, dead_ends: Vec::new() });
        let field = shelf.fields.len() - 1;
        shelves.push(shelf);
        let cells = |all: &[Shelf]| all.iter().map(|own| own.chart.key.area.count()).sum::<u64>();
        while shelves.len() > MOST_CHARTS || (shelves.len() > CHARTS && cells(shelves) > FEW_CELLS)
        {
            shelves.remove(0);
        }
        (shelves.len() - 1, field)
    }
}
