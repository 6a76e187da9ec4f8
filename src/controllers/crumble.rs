//! Cells that give way under a body.

use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::common::{
    check_order, check_tag, check_wait, inside, is_kept_out, is_over, progress, put_back,
};
use crate::body::SupportKind;
use crate::error::{ErrorContext, Result};
use crate::is_default;
use crate::list::List;
use crate::map::{Cell, PlatformMap};
use crate::number::{Fx, Range};
use crate::stage::Body;
use crate::world::{Context, Controller};

const CRACKED: &str = "-cracked";
const GONE: &str = "-gone";

/// Breaks each cell with a tag some time after a body first stands on it, and can bring it back. Its kind is
/// `crumble`.
///
/// The map shows the stages: a cell tagged `crumble` becomes `crumble-cracked`, and then an empty cell, which
/// is tagged `crumble-gone` if it is to come back. A cell that no longer has that tag is forgotten, so an edit
/// or a new map is never undone. Nothing comes back while a body that would meet it is in its place, and all of
/// it waits during [`freeze_all`](crate::WalkerWorld::freeze_all). When it is removed, cracked cells are whole again, and
/// those that were to come back do so at once, but where a body is in the way.
///
/// ```
/// use platform_walker::controllers::Crumble;
/// use platform_walker::{BodyDef, Cell, Fx, PlatformMap, WalkerWorld};
///
/// let mut rotten = Cell::SOLID;
/// rotten.tag = "crumble".into();
/// let mut map = PlatformMap::new(3, 8, 16)?;
/// map.set_cell(1, 2, &rotten)?;
///
/// let mut world = WalkerWorld::new(map);
/// world.add(BodyDef::at_feet(24, 32))?;
/// world.add_controller("floors", Crumble::new(1).respawn(3))?;
/// (0..31).for_each(|_| world.step());
/// let floors = world.controller::<Crumble>("floors").unwrap();
/// assert_eq!(floors.cell(1, 2).unwrap().progress, Fx::HALF);
/// # Ok::<(), platform_walker::Error>(())
/// ```
///
/// This breaks cells. [`Crumbler`](crate::movers::Crumbler) is a surface that breaks.
#[doc(alias = "Crumbler")]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Crumble {
    tag: SmolStr,
    delay: Fx,
    respawn: Option<Fx>,
    /// The steps that it has run. Cells hold times on this clock, so a quiet step leaves their list shared
    /// with snapshots.
    clock: u64,
    /// In the order of their columns, and then rows.
    cells: Arc<Vec<Tracked>>,
}

/// A cell that a [`Crumble`] is breaking, or will bring back.
///
/// It only reports on one cell: the controller is [`Crumble`].
#[doc(alias = "crumble progress")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crumbling {
    /// Its column.
    pub col: i32,
    /// Its row.
    pub row: i32,
    /// Whether it has broken.
    pub gone: bool,
    /// How much has passed, from 0 to 1, of the wait until it breaks or, once it is gone, until it comes back.
    pub progress: Fx,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tracked {
    col: i32,
    row: i32,
    /// When its wait began, and for how many steps.
    since: u64,
    steps: u32,
    /// What to put back, once it has broken.
    #[serde(default, skip_serializing_if = "is_default")]
    gone: Option<Cell>,
}

impl Default for Crumble {
    /// Breaks cells tagged `crumble` after half a second, for good.
    fn default() -> Self {
        Self::new(Fx::HALF)
    }
}

impl Crumble {
    /// Breaks cells tagged `crumble` after `delay` seconds, for good.
    pub fn new(delay: impl Into<Fx>) -> Self {
        let tag = SmolStr::new_static("crumble");
        Self { tag, delay: delay.into(), respawn: None, clock: 0, cells: Arc::default() }
    }

    /// The same, for cells with another tag.
    #[must_use]
    pub fn tag(self, tag: &str) -> Self {
        Self { tag: tag.into(), ..self }
    }

    /// The same, bringing each cell back this many seconds after it breaks.
    #[must_use]
    pub fn respawn(self, seconds: impl Into<Fx>) -> Self {
        Self { respawn: Some(seconds.into()), ..self }
    }

    /// How far gone a cell was after the last step. `None` if it is whole, or gone for good.
    pub fn cell(&self, col: i32, row: i32) -> Option<Crumbling> {
        self.find((col, row)).ok().map(|index| self.report(&self.cells[index]))
    }

    /// The same for every such cell.
    pub fn cells(&self) -> impl Iterator<Item = Crumbling> + Clone {
        self.cells.iter().map(|cell| self.report(cell))
    }

    fn report(&self, &Tracked { col, row, since, steps, ref gone }: &Tracked) -> Crumbling {
        Crumbling { col, row, gone: gone.is_some(), progress: progress(since, steps, self.clock) }
    }

    fn find(&self, place: (i32, i32)) -> core::result::Result<usize, usize> {
        self.cells.binary_search_by_key(&place, |cell| (cell.col, cell.row))
    }

    fn is_marked(&self, cell: &Cell, mark: &str) -> bool {
        cell.tag.strip_prefix(self.tag.as_str()) == Some(mark)
    }

    fn marked(&self, mut cell: Cell, mark: &str) -> Cell {
        cell.tag = format!("{}{mark}", self.tag);
        cell
    }

    fn forget_edited(&mut self, map: &PlatformMap) {
        let is_edited = |own: &Tracked| {
            let mark = if own.gone.is_some() { GONE } else { CRACKED };
            !inside(map, own.col, own.row).is_some_and(|cell| self.is_marked(cell, mark))
        };
        if self.cells.iter().any(is_edited) {
            self.cells =
                Arc::new(self.cells.iter().filter(|own| !is_edited(own)).cloned().collect());
        }
    }

    /// A cracked cell that it is not counting for, as in a map that was saved in play, counts as whole.
    fn crack_trodden(&mut self, world: &mut Context<'_>) {
        let is_whole = |place, cell: &Cell| {
            self.is_marked(cell, "") || (self.is_marked(cell, CRACKED) && self.find(place).is_err())
        };
        let floor_touched = world.bodies().flat_map(|body| underfoot(body, world.map(), is_whole));
        for (col, row) in floor_touched.collect::<List<_>>() {
            let (Err(index), Some(cell)) = (self.find((col, row)), world.map().cell(col, row))
            else {
                continue;
            };
            if world.set_cell(col, row, &self.marked(cell.clone(), CRACKED)).is_ok() {
                let (since, steps) = (self.clock, world.rate.steps(self.delay));
                Arc::make_mut(&mut self.cells)
                    .insert(index, Tracked { col, row, since, steps, gone: None });
            }
        }
    }

    /// Breaks or brings back a cell whose wait is over. An edit that the map refuses, for having too many
    /// kinds of cell, is tried again in the next step.
    fn end_wait(&mut self, index: usize, world: &mut Context<'_>) {
        let Tracked { col, row, ref gone, .. } = self.cells[index];
        let (cell, next) = match (gone, self.respawn, world.map().cell(col, row)) {
            (Some(whole), ..) if is_kept_out(world, (col, row), whole) => return,
            (Some(whole), ..) => (whole.clone(), None),
            (None, Some(seconds), Some(cracked)) => {
                let (steps, gone) =
                    (world.rate.steps(seconds), Some(self.marked(cracked.clone(), "")));
                (
                    self.marked(Cell::EMPTY, GONE),
                    Some(Tracked { col, row, since: self.clock, steps, gone }),
                )
            }
            (None, ..) => (Cell::EMPTY, None),
        };
        if world.set_cell(col, row, &cell).is_ok() {
            Arc::make_mut(&mut self.cells).splice(index..=index, next);
        }
    }

    fn check_cell(&self, index: usize, cell: &Tracked) -> Result<()> {
        check_order(
            self.cells[..index].last().map(|last| (last.col, last.row)),
            (cell.col, cell.row),
        )?;
        check_wait(cell.since, cell.steps, self.clock)?;
        cell.gone.as_ref().map_or(Ok(()), Cell::check).in_field("gone")
    }
}

impl Controller for Crumble {
    const KIND: &'static str = "crumble";

    fn sense(&mut self, world: &mut Context<'_>) {
        self.forget_edited(world.map());
        if world.all_frozen() {
            return;
        }
        self.clock = self.clock.saturating_add(1);
        self.crack_trodden(world);
        for index in (0..self.cells.len()).rev() {
            let Tracked { since, steps, .. } = self.cells[index];
            if is_over(since, steps, self.clock) {
                self.end_wait(index, world);
            }
        }
    }

    fn leave(&mut self, world: &mut Context<'_>) {
        self.forget_edited(world.map());
        for &Tracked { col, row, ref gone, .. } in self.cells.iter() {
            if let Some(whole) = gone {
                put_back(world, (col, row), whole);
            } else if let Some(cracked) = world.map().cell(col, row) {
                let _ = world.set_cell(col, row, &self.marked(cracked.clone(), ""));
            }
        }
    }

    fn check(&self) -> Result<()> {
        check_tag("tag", &self.tag, "the cells that crumble")?;
        Range::SECONDS.check("delay", self.delay)?;
        Range::SECONDS.check_some("respawn", self.respawn)?;
        let mut cells = self.cells.iter().enumerate();
        cells
            .try_for_each(|(index, cell)| self.check_cell(index, cell).in_item(index))
            .in_field("cells")
    }
}

/// Those of the cells that hold a body up which pass a test: its support, and the rest of that row that is
/// level with its feet within its foot span.
fn underfoot<'a>(
    body: Body<'a>,
    map: &'a PlatformMap,
    wanted: impl Fn((i32, i32), &Cell) -> bool,
) -> impl Iterator<Item = (i32, i32)> {
    let support =
        body.floor_touched().filter(|own| body.enabled() && own.kind != SupportKind::Bound);
    let (profile, x, feet) = (body.profile(), body.x(), body.feet());
    let places = support.and_then(|own| own.on.cell()).into_iter().flat_map(move |support| {
        let foot = profile.foot_half_span();
        let cols = map.col_at(x - foot)..=map.col_at(x + foot - Fx::EPSILON);
        [(None, support)].into_iter().chain(cols.map(move |col| {
            (Some(col), (if profile.wrap { col.rem_euclid(map.cols()) } else { col }, support.1))
        }))
    });
    let holds = move |col: i32, cell: &Cell| {
        let rect = map.cell_rect(col, 0);
        cell.layers.meets(profile.mask)
            && (cell.solid || !profile.pass_platforms)
            && map.floor_below(x.clamp(rect.left, rect.right - Fx::EPSILON), feet) == Some(feet)
    };
    places.filter_map(move |(beside, place)| {
        let cell = inside(map, place.0, place.1).filter(|cell| wanted(place, cell))?;
        beside.is_none_or(|col| holds(col, cell)).then_some(place)
    })
}
