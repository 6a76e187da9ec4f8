//! Tilesets, and the global IDs by which a map names their tiles.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;

use super::library::Library;
use super::{object, properties};
use crate::error::{Place, Result};
use crate::import::drawing::{Label, Stamp};
use crate::import::files::Files;
use crate::import::outline::{Flips, Outline, box_of, size_of};
use crate::json::Json;
use crate::map::Tile;
use crate::number::{Fx, Point, Rect};

const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_DOWN: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
/// Below the three flips, and a bit for hexagonal maps that any map can have left over.
const NUMBER: u32 = (1 << 28) - 1;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    source: Option<String>,
    name: String,
    tilewidth: u32,
    tileheight: u32,
    tileoffset: object::Position,
    objectalignment: String,
    tilerendersize: String,
    /// A list. Before Tiled 1.2 it was an object by ID, with the properties in another.
    tiles: Json,
    tileproperties: BTreeMap<u32, Json>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct WrittenTile {
    id: u32,
    /// Tiled 1.9 calls it `class`, and the versions before and after call it `type`.
    r#type: String,
    class: String,
    properties: Json,
    /// The part of its own picture that it shows, if not all.
    width: Option<u32>,
    height: Option<u32>,
    imagewidth: Option<u32>,
    imageheight: Option<u32>,
    objectgroup: Shapes,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Shapes {
    objects: Vec<object::Written>,
}

#[derive(Default)]
pub(super) struct Tileset {
    name: String,
    /// The size of a tile's picture, unless it has its own.
    size: Point,
    /// How far from its place a tile is drawn.
    offset: Point,
    /// Where a tile object's position is in its box, as fractions.
    anchor: Point,
    /// On a layer, its pictures are stretched to the map's cells.
    fills_cell: bool,
    tiles: BTreeMap<u32, Described>,
}

/// What a tileset says of one tile.
#[derive(Default)]
struct Described {
    label: Label,
    size: Option<Point>,
    outlines: Vec<Outline>,
}

/// The tilesets of a map or a template, by their first global IDs.
pub(super) struct Tilesets(BTreeMap<u32, Rc<Tileset>>);

/// A tile, turned some way.
#[derive(Clone)]
pub(super) struct TileUse {
    set: Rc<Tileset>,
    number: u32,
    flips: Flips,
}

impl Tileset {
    /// A tileset that is written out, or one that names its file.
    pub fn read(json: &Json, library: &mut Library, files: &mut Files<'_>) -> Result<Rc<Self>> {
        let written: Written = json.read()?;
        if let Some(source) = &written.source {
            return library.tileset(source, files);
        }
        let listed = match &written.tiles {
            Json::Null => Ok(Vec::new()),
            Json::Object(_) => written.tiles.read().map(|by_id: BTreeMap<u32, WrittenTile>| {
                by_id.into_iter().map(|(id, tile)| WrittenTile { id, ..tile }).collect()
            }),
            list => list.read(),
        };
        let mut tiles = BTreeMap::new();
        for (index, tile) in listed.in_field("tiles")?.into_iter().enumerate() {
            tiles.insert(
                tile.id,
                Described::read(tile, library, files).in_item(index).in_field("tiles")?,
            );
        }
        for (id, json) in &written.tileproperties {
            tiles.entry(*id).or_default().label.inherit(&properties(json)?);
        }
        Ok(Rc::new(Self {
            size: Point::new(written.tilewidth, written.tileheight),
            offset: written.tileoffset.into(),
            anchor: anchor(&written.objectalignment),
            fills_cell: written.tilerendersize == "grid",
            name: written.name,
            tiles,
        }))
    }
}

fn anchor(alignment: &str) -> Point {
    let fraction = |start, end| match (alignment.contains(start), alignment.contains(end)) {
        (true, _) => Fx::ZERO,
        (_, true) => Fx::ONE,
        _ => Fx::HALF,
    };
    match alignment {
        "" | "unspecified" => Point::new(0, 1),
        _ => Point::new(fraction("left", "right"), fraction("top", "bottom")),
    }
}

impl Described {
    /// What is said of a collision shape is said of its tile.
    fn read(tile: WrittenTile, library: &mut Library, files: &mut Files<'_>) -> Result<Self> {
        let mut label =
            Label::new(if tile.r#type.is_empty() { &tile.class } else { &tile.r#type }, []);
        label.properties = properties(&tile.properties)?;
        let mut outlines = Vec::new();
        let shapes = object::read_all(&tile.objectgroup.objects, &Tilesets::none(), library, files);
        for mut shape in shapes.in_field("objectgroup")? {
            shape.label.properties.remove(object::ID);
            label.inherit(&shape.label.properties);
            label.classes.extend(shape.label.classes);
            outlines.extend(shape.outlines);
        }
        let size = tile.width.or(tile.imagewidth).zip(tile.height.or(tile.imageheight));
        Ok(Self { label, size: size.map(Point::from), outlines })
    }
}

impl Tilesets {
    /// Numbers below every tileset's belong to one with no name, which says nothing of them.
    fn none() -> Self {
        Self([(1, Rc::new(Tileset { anchor: anchor(""), ..Tileset::default() }))].into())
    }

    pub fn read(list: &[Json], library: &mut Library, files: &mut Files<'_>) -> Result<Self> {
        #[derive(Deserialize)]
        struct Start {
            firstgid: u32,
        }
        let mut all = Self::none();
        for (index, json) in list.iter().enumerate() {
            let Start { firstgid } = json.read().in_item(index)?;
            all.0.insert(firstgid, Tileset::read(json, library, files).in_item(index)?);
        }
        Ok(all)
    }

    /// The tile that a global ID stands for, unless it is the ID for none.
    pub fn find(&self, gid: u32) -> Option<TileUse> {
        let number = Some(gid & NUMBER).filter(|&number| number != 0)?;
        let (first, set) = self.0.range(..=number).next_back()?;
        let [across, down, diagonal] =
            [FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY].map(|bit| gid & bit != 0);
        Some(TileUse {
            set: set.clone(),
            number: number - first,
            flips: Flips { diagonal, across, down },
        })
    }
}

impl TileUse {
    fn described(&self) -> Option<&Described> {
        self.set.tiles.get(&self.number)
    }

    /// Its class is the label's name.
    pub fn label(&self) -> Option<&Label> {
        self.described().map(|tile| &tile.label)
    }

    /// The size of its picture, unless the tileset does not say.
    fn picture(&self) -> Option<Point> {
        let own = self.described().and_then(|tile| tile.size);
        own.into_iter().chain([self.set.size]).find(|size| size.x > 0 && size.y > 0)
    }

    /// Its collision shapes when it is drawn in `rect`.
    pub fn outlines(&self, rect: Rect) -> Vec<Outline> {
        let picture = self.picture().unwrap_or(size_of(rect));
        let outlines = self.described().into_iter().flat_map(|tile| &tile.outlines);
        outlines.map(|outline| outline.moved(|at| self.flips.place(at, picture, rect))).collect()
    }

    /// Its box as an object at zero, which may have a size of its own.
    pub fn object_box(&self, size: Point) -> Rect {
        let picture = self.picture().unwrap_or(size);
        let size = if size.x == 0 || size.y == 0 { picture } else { size };
        let Tileset { anchor, offset, .. } = *self.set;
        let left = offset.x * size.x / picture.x - anchor.x * size.x;
        Rect::sized(left, offset.y * size.y / picture.y - anchor.y * size.y, size.x, size.y)
    }

    /// The tile on a layer. A picture of another size than the cell shares its bottom left corner.
    pub fn stamp(&self, cell: Tile) -> Stamp {
        let (cell, offset) = (box_of(cell), self.set.offset);
        let picture = self.picture().filter(|_| !self.set.fills_cell);
        let size = picture.map_or(size_of(cell), |picture| self.flips.size(picture));
        Stamp {
            set: self.set.name.clone(),
            number: self.number,
            is_value: false,
            label: self.label().cloned().unwrap_or_default(),
            flips: self.flips,
            outlines: self.outlines(Rect::sized(
                offset.x,
                offset.y + cell.bottom - size.y,
                size.x,
                size.y,
            )),
        }
    }
}
