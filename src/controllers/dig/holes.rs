//! A hole's life, from the press of a button until it refills.

use alloc::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Dig, DigEventKind, Hole};
use crate::body::Mode;
use crate::controllers::common::{
    check_order, check_wait, each_active, in_the_way, inside, is_over, progress, put_back,
};
use crate::error::{ErrorContext, Result};
use crate::id::BodyId;
use crate::map::{Cell, PlatformMap};
use crate::number::{Facing, Fx};
use crate::stage::Body;
use crate::world::Context;

const DIGGING: &str = "digging";
const HOLE: &str = "hole";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pit {
    pub col: i32,
    pub row: i32,
    pub digger: BodyId,
    pub open: bool,
    /// When its wait began, and for how many steps, if it ends.
    since: u64,
    steps: Option<u32>,
    /// What to put back.
    pub cell: Cell,
}

impl Pit {
    pub fn place(&self) -> (i32, i32) {
        (self.col, self.row)
    }

    /// Whether it is to open or to refill.
    pub fn will_change(&self) -> bool {
        self.steps.is_some()
    }

    fn is_on(&self, map: &PlatformMap) -> bool {
        let mark = if self.open { HOLE } else { DIGGING };
        inside(map, self.col, self.row).is_some_and(|cell| cell.tag == mark)
    }
}

impl Dig {
    /// The hole in a cell, from the start of its digging until it refills.
    pub fn hole(&self, col: i32, row: i32) -> Option<Hole> {
        self.pit((col, row)).map(|pit| self.report_hole(pit))
    }

    /// Every hole, in the order of their columns and then rows.
    pub fn holes(&self) -> impl Iterator<Item = Hole> + Clone {
        self.holes.iter().map(|pit| self.report_hole(pit))
    }

    /// Makes an open hole refill when this controller next thinks. Says whether there is one in that cell.
    pub fn fill(&mut self, col: i32, row: i32) -> bool {
        let index = self.find((col, row)).ok().filter(|&index| self.holes[index].open);
        index.map(|index| Arc::make_mut(&mut self.holes)[index].steps = Some(0)).is_some()
    }

    /// A map as it would be with no holes, for chasers that are to fall into them: see
    /// [`Navigator::intent_on`](crate::route::Navigator::intent_on). It copies the cells if there are holes.
    #[must_use]
    pub fn undug(&self, map: &PlatformMap) -> PlatformMap {
        let mut undug = map.clone();
        for pit in self.holes.iter().filter(|pit| pit.is_on(map)) {
            let _ = undug.set_cell(pit.col, pit.row, &pit.cell);
        }
        undug
    }

    fn report_hole(&self, &Pit { col, row, digger, open, since, steps, .. }: &Pit) -> Hole {
        let progress = steps.map_or(Fx::ZERO, |steps| progress(since, steps, self.clock));
        Hole { col, row, digger, open, progress }
    }

    fn find(&self, place: (i32, i32)) -> core::result::Result<usize, usize> {
        self.holes.binary_search_by_key(&place, Pit::place)
    }

    pub(super) fn pit(&self, place: (i32, i32)) -> Option<&Pit> {
        self.find(place).ok().map(|index| &self.holes[index])
    }

    pub(super) fn forget_edited(&mut self, map: &PlatformMap) {
        if !self.holes.iter().all(|pit| pit.is_on(map)) {
            Arc::make_mut(&mut self.holes).retain(|pit| pit.is_on(map));
        }
    }

    pub(super) fn start_holes(&mut self, world: &mut Context<'_>) {
        each_active(world, &self.diggers.clone(), |world, id| {
            self.start_hole(world, id);
        });
    }

    fn start_hole(&mut self, world: &mut Context<'_>, digger: BodyId) -> Option<()> {
        let body = world.body(digger)?;
        let side = match (body.input().held(self.left), body.input().held(self.right)) {
            (true, true) => body.facing(),
            (true, false) => Facing::Left,
            (false, true) => Facing::Right,
            (false, false) => return None,
        };
        let (col, row) = target(body, side, world.map())?;
        let (index, mut cell) = (self.find((col, row)).err()?, world.map().cell(col, row)?.clone());
        if cell.tag == DIGGING {
            // Another controller has begun on it, or the map was saved in play. The mark must not come back.
            cell.tag.clear();
        }
        world.set_cell(col, row, &Cell { tag: DIGGING.into(), ..cell.clone() }).ok()?;

        let (since, steps) = (self.clock, Some(world.rate.steps(self.delay)));
        let pit = Pit { col, row, digger, open: false, since, steps, cell };
        Arc::make_mut(&mut self.holes).insert(index, pit);
        self.emit_event(DigEventKind::Started, (col, row), digger, digger);
        world.set_facing(digger, side).and_then(|()| world.stun(digger, self.delay)).ok()
    }

    /// An edit that the map refuses, for having too many kinds of cell, is tried again in the next step.
    pub(super) fn open_and_refill(&mut self, world: &mut Context<'_>) {
        let mut index = 0;
        while let Some(&Pit { col, row, digger, open, since, steps, ref cell }) =
            self.holes.get(index)
        {
            let is_due = steps.is_some_and(|steps| is_over(since, steps, self.clock));
            let hole = || Cell { tag: HOLE.into(), ..Cell::EMPTY };
            if is_due && open && world.set_cell(col, row, cell).is_ok() {
                Arc::make_mut(&mut self.holes).remove(index);
                self.emit_event(DigEventKind::Refilled, (col, row), digger, digger);
                self.bury(world, (col, row), digger);
                continue;
            }
            if is_due && !open && world.set_cell(col, row, &hole()).is_ok() {
                let pit = &mut Arc::make_mut(&mut self.holes)[index];
                (pit.open, pit.since) = (true, self.clock);
                pit.steps = self.refill.map(|seconds| world.rate.steps(seconds));
                self.emit_event(DigEventKind::Opened, (col, row), digger, digger);
            }
            index += 1;
        }
    }

    /// Puts back each cell that is being dug, or is to refill.
    pub(super) fn undo_holes(&self, world: &mut Context<'_>) {
        for pit in self.holes.iter().filter(|pit| pit.will_change()) {
            if pit.open {
                put_back(world, pit.place(), &pit.cell);
            } else {
                let _ = world.set_cell(pit.col, pit.row, &pit.cell);
            }
        }
    }

    fn bury(&mut self, world: &mut Context<'_>, (col, row): (i32, i32), digger: BodyId) {
        let Some(layers) = world.map().cell(col, row).map(|cell| cell.layers) else { return };
        let caught = in_the_way(world, world.map().cell_rect(col, row), layers, false);
        for body in caught.filter(|body| body.sensors().col == col) {
            self.emit_event(DigEventKind::Buried, (col, row), digger, body.id());
        }
        self.drop_disturbed(world);
    }

    pub(super) fn check_hole(&self, index: usize) -> Result<()> {
        let pit = &self.holes[index];
        check_order(self.holes[..index].last().map(Pit::place), pit.place())?;
        check_wait(pit.since, pit.steps.unwrap_or(0), self.clock)?;
        pit.cell.check().in_field("cell")
    }
}

/// The cell that a body would dig to one side, if it can. It is under the row line that is nearest to the feet.
///
/// ```text
///   @ .     the cell beside the body must be bare
///   # B
/// ```
fn target(body: Body<'_>, side: Facing, map: &PlatformMap) -> Option<(i32, i32)> {
    let is_held = matches!(body.mode(), Mode::Ground | Mode::Climb | Mode::Hang);
    if !is_held || body.stun() > 0 || body.timers().recover > 0 {
        return None;
    }
    let row = map.y_axis.cell(body.feet().to_bits() + map.y_axis.pitch / 2);
    let view = body.probe().view;
    let [(col, row), above] =
        [row, row - 1].map(|row| view.home((body.sensors().col + side.sign()).into(), row));
    let cell = |(col, row): (i64, i64)| {
        inside(map, col as i32, row as i32).filter(|cell| cell.layers.meets(body.profile().mask))
    };
    let is_cover = |cell: &Cell| {
        let blocks = cell.solid || cell.platform || cell.through || !cell.faces.is_empty();
        blocks || cell.ladder || cell.broken || cell.bar
    };
    let can_dig = cell((col, row))?.diggable && !cell(above).is_some_and(is_cover);
    can_dig.then_some((col as i32, row as i32))
}
