//! From a layout of drawings to what is imported.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::art::{Art, RoomArt};
use super::budget::Budget;
use super::frame::{Frame, common_tile, is_collision};
use super::layout::{Layout, Room, find_neighbours};
use super::markers::{Furniture, Markers};
use super::names::plain;
use super::notes::{Notes, quoted};
use super::plan::Plan;
use super::rules::RuleMatcher;
use super::stitch::{Block, stitch};
use super::value::{self, Placement, Properties, Value};
use super::{Imported, Options, Scope, doubts, paint, weigh};
use crate::controllers::{KeptRoom, Rooms};
use crate::error::{ErrorContext, Result};
use crate::map::{PlatformMap, Property, Tile};
use crate::number::{Axis, Point, Range, Rect, Side};
use crate::spawns::Spawns;

/// A room that is kept apart has so much of its neighbours on its map, in cells and in units, whichever is more.
const MARGIN_CELLS: u32 = 8;
const MARGIN_UNITS: u32 = 128;

/// A room that is being imported.
struct Piece<'a> {
    /// Its place in the list of rooms.
    index: usize,
    plan: &'a Plan<'a>,
    frame: Frame,
    block: Block,
    /// Where its drawing's zero is in the editor's world.
    at: Point,
    ids_before: u64,
}

/// The cells that one map will have, with what stands on it.
struct Window {
    block: Block,
    /// Where its zero is in the editor's world.
    origin: Point,
    furniture: Furniture,
}

struct Assembly<'a> {
    /// The grid that all rooms share, in the editor's world.
    grid: Frame,
    pieces: Vec<Piece<'a>>,
    cells: Vec<(Block, PlatformMap)>,
    rooms: Vec<Room>,
    strokes: Budget,
    notes: Notes,
}

pub(super) fn assemble(
    layout: Layout,
    options: &Options,
    scope: Scope,
    bytes: &mut Budget,
    mut notes: Notes,
) -> Result<Imported> {
    let Layout { rooms, drawings, is_series, properties } = layout;
    let mut rules = RuleMatcher::new(&options.rules);
    let mut plans =
        Vec::from_iter(drawings.iter().map(|(_, drawing)| Plan::new(drawing, &mut rules)));
    plans.iter_mut().for_each(weigh::weigh);
    rules.warn_of_unused(&mut notes);
    // One room of several may be all air.
    let needs_collision = rooms.len() == 1 || !plans[0].has_only_empty_collision();
    if needs_collision && !plans.iter().any(Plan::has_collision) {
        return Err(doubts::no_collision(&plans[0], &notes));
    }
    let mut own = Assembly::new(
        drawings.iter().map(|own| own.0).zip(&plans),
        common_tile(&plans),
        rooms,
        notes,
    )?;
    if let Some(other) = plans
        .chunks(1)
        .filter(|own| own[0].has_collision())
        .map(common_tile)
        .find(|&tile| tile != own.grid.tile)
    {
        own.notes.warn(format_args!(
            "the rooms' tiles differ, so one of {other} is cut into cells of {}, to which a preset is scaled",
            own.grid.tile
        ));
    }
    if !is_series {
        find_neighbours(&mut own.rooms, |amount| bytes.spend(amount))?;
    }
    // Whatever is past a limit is refused before any cell is painted.
    let mut windows = own.windows(scope, &mut Markers::new(own.grid.tile, bytes))?;
    own.paint(options.rules.one_cell, needs_collision)?;
    own.warn_of_overlap();
    let (map, origin, spawns, rooms_controller) = match scope {
        Scope::Level => own.level(windows.swap_remove(0))?,
        Scope::World => own.world(windows.swap_remove(0), &properties)?,
        Scope::Rooms => own.apart(windows, options.level.is_some())?,
    };
    let Assembly { pieces, rooms, mut notes, .. } = own;
    if origin != Point::ZERO {
        notes.note(format_args!("the map's origin is at {origin} in the editor"));
    }
    let art = Art::new(
        pieces.iter().map(|own| RoomArt::new(own.plan, own.at, rooms[own.index].rect)).collect(),
        origin,
    );
    Ok(Imported {
        map,
        origin,
        notes: notes.taken,
        warnings: notes.warnings,
        spawns,
        art,
        rooms,
        rooms_controller,
    })
}

/// A map with its origin and its spawns, and what leads to any other rooms.
type Assembled = (PlatformMap, Point, Spawns, Option<Rooms>);

impl<'a> Assembly<'a> {
    /// Gives each room its cells on the first one's grid.
    fn new(
        plans: impl Iterator<Item = (usize, &'a Plan<'a>)>,
        tile: Tile,
        mut rooms: Vec<Room>,
        mut notes: Notes,
    ) -> Result<Self> {
        let (mut pieces, mut grid, mut ids_before) = (Vec::new(), None, 0);
        let mut rooms_cells = Budget::of_rooms();
        for (index, plan) in plans {
            let (frame, room) = (Frame::new(plan, tile), &mut rooms[index]);
            let drawn_at = plan.drawing.at + frame.origin;
            let grid = *grid.get_or_insert(Frame { origin: drawn_at, ..frame });
            let (col, row) = grid.nearest(drawn_at);
            let (block, corner) = (
                Block { cols: col..col + frame.cols, rows: row..row + frame.rows },
                grid.origin + grid.corner(col, row),
            );
            rooms_cells.spend(block.check(tile)?)?;
            if corner != drawn_at {
                notes.warn(format_args!(
                    "room {} is off the first room's grid, and is moved to the nearest cells",
                    quoted(&room.name)
                ));
            }
            let size = grid.corner(frame.cols, frame.rows);
            room.rect = Rect::sized(corner.x, corner.y, size.x, size.y);
            pieces.push(Piece { index, plan, frame, block, at: corner - frame.origin, ids_before });
            ids_before += u64::from(plan.drawing.last_id);
        }
        Ok(Self {
            grid: grid.expect("a layout has a drawing"),
            pieces,
            cells: Vec::new(),
            rooms,
            strokes: Budget::of_strokes(),
            notes,
        })
    }

    fn paint(&mut self, one_cell: bool, needs_collision: bool) -> Result<()> {
        for Piece { index, plan, frame, block, .. } in &self.pieces {
            let (name, mut notes, is_alone) =
                (&self.rooms[*index].name, Notes::default(), self.pieces.len() == 1);
            plan.write_notes(&mut notes);
            let map = paint::paint(plan, *frame, one_cell, &mut self.strokes, &mut notes);
            let map = if is_alone { map } else { map.in_field(name) }?;
            if is_alone && needs_collision && !map.cells().any(|(.., cell)| is_collision(cell)) {
                return Err(doubts::no_collision(plan, &notes));
            }
            doubts::warn(plan, *frame, &map, &mut notes);
            self.notes.add((!is_alone).then_some(name), notes);
            self.cells.push((block.clone(), map));
        }
        Ok(())
    }

    fn warn_of_overlap(&mut self) {
        let rooms = Vec::from_iter(self.pieces.iter().map(|own| &self.rooms[own.index]));
        let mut pairs = rooms
            .iter()
            .enumerate()
            .flat_map(|(at, own)| rooms[..at].iter().map(move |other| [other, own]));
        if let Some(pair) = pairs.find(|[a, b]| a.rect.overlaps(b.rect)) {
            let [first, second] = pair.map(|own| quoted(&own.name));
            self.notes.warn(format_args!(
                "the rooms {first} and {second} overlap, and the cells of both are kept"
            ));
        }
    }

    /// One for each map that is to be made.
    fn windows(&mut self, scope: Scope, markers: &mut Markers<'_>) -> Result<Vec<Window>> {
        let first = self.pieces[0].block.clone();
        let blocks = match scope {
            Scope::Level => Vec::from([first]),
            Scope::World => {
                Vec::from([self.pieces.iter().fold(first, |all, own| all.union(&own.block))])
            }
            Scope::Rooms => self.pieces.iter().map(|own| self.with_margins(own)).collect(),
        };
        let rooms_in_each = if scope == Scope::World { self.pieces.len() } else { 1 };
        let mut windows = Vec::new();
        for (block, pieces) in blocks.into_iter().zip(self.pieces.chunks(rooms_in_each)) {
            let cells = block.check(self.grid.tile)?;
            let origin = self.grid.origin + self.grid.corner(block.cols.start, block.rows.start);
            if scope == Scope::Rooms {
                let copied = self.pieces.iter().map(|own| own.block.within(&block).size());
                self.strokes.spend(cells + copied.map(|(cols, rows)| cols * rows).sum::<u64>())?;
                Range::COORDINATE
                    .check("x", origin.x)
                    .and(Range::COORDINATE.check("y", origin.y))
                    .in_field(&self.rooms[pieces[0].index].name)?;
            }
            for piece in pieces {
                let added = markers.add(piece.plan, piece.placement(origin));
                match scope {
                    Scope::Level => added?,
                    _ => added.in_field(&self.rooms[piece.index].name)?,
                }
            }
            windows.push(Window { block, origin, furniture: markers.take() });
        }
        Ok(windows)
    }

    /// The cells of a room that is kept apart, and some of its neighbours'.
    fn with_margins(&self, piece: &Piece<'_>) -> Block {
        let (Block { cols, rows }, Tile { width, height }) = (&piece.block, self.grid.tile);
        let margin = |side: Side, pitch: u32| {
            let has_neighbour = self.rooms[piece.index].neighbours.iter().any(|own| own.0 == side);
            i64::from(has_neighbour) * i64::from(MARGIN_UNITS.div_ceil(pitch).max(MARGIN_CELLS))
        };
        Block {
            cols: cols.start - margin(Side::Left, width)..cols.end + margin(Side::Right, width),
            rows: rows.start - margin(Side::Top, height)..rows.end + margin(Side::Bottom, height),
        }
    }

    fn level(&mut self, Window { origin, furniture, .. }: Window) -> Result<Assembled> {
        let ((_, map), piece) = (self.cells.swap_remove(0), &self.pieces[0]);
        let is_open =
            |side: &Side| self.rooms[piece.index].neighbours.iter().any(|own| own.0 == *side);
        let solid = Side::ALL
            .into_iter()
            .filter(|side| map.solid_bounds().contains(*side) && !is_open(side))
            .collect();
        let mut map = map.with_solid_bounds(solid);
        piece.give_properties(&mut map, origin);
        let spawns = furniture.put_on(&mut map, &mut self.notes)?;
        Ok((map, origin, spawns, None))
    }

    fn world(&mut self, window: Window, properties: &Properties) -> Result<Assembled> {
        let mut map = stitch(&self.cells, &window.block, self.grid.tile)?;
        set_properties(&mut map, properties, Placement::default());
        let spawns = window.furniture.put_on(&mut map, &mut self.notes)?;
        Ok((map, window.origin, spawns, None))
    }

    /// It begins in the room that was chosen, or else in the first with a start.
    fn apart(&mut self, windows: Vec<Window>, is_chosen: bool) -> Result<Assembled> {
        let mut kept = Vec::new();
        let numbers = BTreeMap::from_iter(self.pieces.iter().map(|own| own.index).zip(0..));
        for (piece, Window { block, origin, furniture }) in self.pieces.iter().zip(windows) {
            let room = &self.rooms[piece.index];
            let mut map = stitch(&self.cells, &block, self.grid.tile)?;
            piece.give_properties(&mut map, origin);
            let spawns = furniture.put_on(&mut map, &mut self.notes).in_field(&room.name)?;
            let neighbours =
                room.neighbours.iter().filter_map(|own| numbers.get(&own.1).copied()).collect();
            kept.push(KeptRoom {
                name: room.name.clone(),
                rect: room.rect,
                origin,
                neighbours,
                map,
                spawns,
            });
        }
        let first =
            kept.iter().position(|own| is_chosen || own.map.marker("start").is_some()).unwrap_or(0);
        let KeptRoom { map, origin, spawns, .. } = kept[first].clone();
        Ok((map, origin, spawns, Some(Rooms::new(kept, first as u32))))
    }
}

impl Piece<'_> {
    fn placement(&self, origin: Point) -> Placement {
        Placement { offset: self.at - origin, ids_before: self.ids_before }
    }

    fn give_properties(&self, map: &mut PlatformMap, origin: Point) {
        set_properties(map, &self.plan.drawing.properties, self.placement(origin));
    }
}

fn set_properties(map: &mut PlatformMap, properties: &Properties, placement: Placement) {
    map.add_properties(value::placed(properties, placement));
    for (axis, key) in [(Axis::X, "wrapx"), (Axis::Y, "wrapy")] {
        let is_on = |own: &Value| {
            matches!(own, Value::Plain(Property::Bool(true))) || own.as_text() == Some("true")
        };
        if properties.iter().any(|(name, value)| plain(name) == key && is_on(value)) {
            *map = map.clone().with_wrap(axis);
        }
    }
}
