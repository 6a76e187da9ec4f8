//! From a layout of drawings to what is imported.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::art::{Art, RoomArt};
use super::budget::Budget;
use super::frame::{Frame, common_tile, is_collision};
use super::layout::{Layout, Room, find_neighbours};
use super::markers::Markers;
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
    let whole =
        own.pieces.iter().fold(own.pieces[0].block.clone(), |all, piece| all.union(&piece.block));
    if scope == Scope::World {
        whole.check(own.grid.tile)?;
    }
    own.paint(options.rules.one_cell, needs_collision)?;
    if !is_series {
        find_neighbours(&mut own.rooms, |amount| bytes.spend(amount))?;
    }

    own.warn_of_overlap();

    let mut markers = Markers::new(own.grid.tile, bytes);
    let (map, origin, spawns, rooms_controller) = match scope {
        Scope::Level => own.level(&mut markers)?,
        Scope::World => own.world(&whole, &properties, &mut markers)?,
        Scope::Rooms => own.apart(options.level.is_some(), &mut markers)?,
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

    fn origin_of(&self, window: &Block) -> Point {
        self.grid.origin + self.grid.corner(window.cols.start, window.rows.start)
    }

    fn level(&mut self, markers: &mut Markers<'_>) -> Result<Assembled> {
        let ((block, map), piece) = (self.cells.swap_remove(0), &self.pieces[0]);
        let is_open =
            |side: &Side| self.rooms[piece.index].neighbours.iter().any(|own| own.0 == *side);
        let solid = Side::ALL
            .into_iter()
            .filter(|side| map.solid_bounds().contains(*side) && !is_open(side))
            .collect();
        let (mut map, origin) = (map.with_solid_bounds(solid), self.origin_of(&block));
        let spawns = piece.furnish(&mut map, origin, markers, &mut self.notes)?;
        Ok((map, origin, spawns, None))
    }

    fn world(
        &mut self,
        whole: &Block,
        properties: &Properties,
        markers: &mut Markers<'_>,
    ) -> Result<Assembled> {
        let (mut map, origin) =
            (stitch(&self.cells, whole, self.grid.tile)?, self.origin_of(whole));
        for piece in &self.pieces {
            markers
                .add(piece.plan, piece.placement(origin))
                .in_field(&self.rooms[piece.index].name)?;
        }
        set_properties(&mut map, properties, Placement::default());
        let spawns = markers.put_on(&mut map, &mut self.notes)?;
        Ok((map, origin, spawns, None))
    }

    /// It begins in the room that was chosen, or else in the first with a start.
    fn apart(&mut self, is_chosen: bool, markers: &mut Markers<'_>) -> Result<Assembled> {
        let (mut kept, tile) = (Vec::new(), self.grid.tile);
        let numbers = BTreeMap::from_iter(self.pieces.iter().map(|own| own.index).zip(0..));
        for piece in &self.pieces {
            let (room, Block { cols, rows }) = (&self.rooms[piece.index], &piece.block);
            let margin = |side: Side, pitch: u32| {
                let has_neighbour = room.neighbours.iter().any(|own| own.0 == side);
                i64::from(has_neighbour) * i64::from(MARGIN_UNITS.div_ceil(pitch).max(MARGIN_CELLS))
            };
            let window = Block {
                cols: cols.start - margin(Side::Left, tile.width)
                    ..cols.end + margin(Side::Right, tile.width),
                rows: rows.start - margin(Side::Top, tile.height)
                    ..rows.end + margin(Side::Bottom, tile.height),
            };
            let copied = self
                .cells
                .iter()
                .map(|own| own.0.within(&window).size())
                .map(|(cols, rows)| cols * rows);
            self.strokes.spend(window.check(tile)? + copied.sum::<u64>())?;
            let (mut map, origin) = (stitch(&self.cells, &window, tile)?, self.origin_of(&window));
            Range::COORDINATE
                .check("x", origin.x)
                .and(Range::COORDINATE.check("y", origin.y))
                .in_field(&room.name)?;
            let spawns =
                piece.furnish(&mut map, origin, markers, &mut self.notes).in_field(&room.name)?;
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

    /// Gives a map of its own its markers and its properties.
    fn furnish(
        &self,
        map: &mut PlatformMap,
        origin: Point,
        markers: &mut Markers<'_>,
        notes: &mut Notes,
    ) -> Result<Spawns> {
        set_properties(map, &self.plan.drawing.properties, self.placement(origin));
        markers.add(self.plan, self.placement(origin))?;
        markers.put_on(map, notes)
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
