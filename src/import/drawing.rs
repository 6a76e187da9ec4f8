//! A level as it was drawn, in no editor's terms and with no meanings yet. Lengths are in pixels.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::art::{Colour, Frames, Look};
use super::budget::OVERHEAD;
use super::names::is_sort;
use super::notes::count;
use super::outline::{Flips, Outline};
use super::value::{self, Properties};
use crate::error::{Error, Result};
use crate::map::Tile;
use crate::number::{Fx, Point, Rect};

#[derive(Default)]
pub(super) struct Drawing {
    /// The grid to use if no layer of tiles counts.
    pub tile: Tile,
    /// An infinite map has none.
    pub size: Option<Point>,
    /// Where its zero is in the editor's world.
    pub at: Point,
    /// The lowest first.
    pub layers: Vec<Layer>,
    pub stamps: Vec<Stamp>,
    pub properties: Properties,
    pub background: Option<Colour>,
    /// Where the middle of the view is when every layer is in its place.
    pub parallax_origin: Point,
    /// The greatest of its objects' IDs.
    pub last_id: u32,
}

/// All that an author can say of a thing.
#[derive(Clone, Default)]
pub(super) struct Label {
    pub name: String,
    /// Its class, tags or group.
    pub classes: Vec<String>,
    pub properties: Properties,
}

pub(super) struct Layer {
    pub label: Label,
    /// From its group.
    pub offset: Point,
    pub look: Look,
    /// The editor has drawn it by rules, as the art of another layer, which it is often named for.
    pub is_automatic: bool,
    pub content: Content,
}

pub(super) enum Content {
    Tiles { pitch: Tile, patches: Vec<Patch> },
    Objects(Vec<Object>),
    Group(Vec<Layer>),
    Image(Option<Figure>),
}

/// A rectangle of a layer's tiles.
#[derive(Clone)]
pub(super) struct Patch {
    pub col: i64,
    pub row: i64,
    pub cols: u32,
    pub rows: u32,
    /// In reading order: 0 for none, or else 1 more than a place in [`Drawing::stamps`].
    pub stamps: Vec<u32>,
    /// How far from their cells its tiles are drawn, and their opacity.
    pub shift: Point,
    pub opacity: Fx,
}

/// A picture, and how it is drawn.
#[derive(Clone, Default)]
pub(super) struct Figure {
    /// Empty if the file names no image for it.
    pub frames: Frames,
    pub flips: Flips,
    /// From the top left of its cell or its layer, before any rotation about its centre.
    pub rect: Rect,
}

/// What can be put in a layer's cell: a tile turned one way, or an IntGrid value.
#[derive(Default)]
pub(super) struct Stamp {
    /// The name of its tileset or IntGrid layer, in which it has `number`.
    pub set: String,
    pub number: u32,
    pub is_value: bool,
    /// The editor has put it there by a rule, over a value.
    pub is_automatic: bool,
    pub label: Label,
    /// What its tileset says of all its tiles.
    pub of_set: Label,
    pub figure: Figure,
    /// Its collision shapes, already flipped, from the cell's top left.
    pub outlines: Vec<Outline>,
    /// What is said of any further shapes, which are of another sort: water over a solid.
    pub zones: Vec<Label>,
}

#[derive(Default)]
pub(super) struct Object {
    pub label: Label,
    /// What other objects' properties know it by.
    pub key: Option<String>,
    pub bounds: Rect,
    /// What it covers. A point or a text covers nothing.
    pub outlines: Vec<Outline>,
    /// It was drawn point by point, so a game may want the points.
    pub is_path: bool,
    /// The point that a property would give for where it is.
    pub place: Point,
    /// The tileset and the number of the tile that it is drawn as.
    pub tile: Option<(String, u32, Figure)>,
    pub degrees: Fx,
    pub opacity: Fx,
}

impl Drawing {
    /// What a patch's number, other than 0, stands for.
    pub fn stamp(&self, id: u32) -> &Stamp {
        &self.stamps[id as usize - 1]
    }
}

/// The box round the patches of some layers.
pub(super) fn extent(layers: &[Layer]) -> Option<Rect> {
    let of_layer = |layer: &Layer| match &layer.content {
        Content::Tiles { pitch, patches } => {
            let corner = |col: i64, row: i64| {
                Point::new(Fx::from(col) * pitch.width, Fx::from(row) * pitch.height)
            };
            let each = patches.iter().map(|own| {
                let (at, size) =
                    (corner(own.col, own.row), corner(own.cols.into(), own.rows.into()));
                Rect::sized(at.x, at.y, size.x, size.y)
            });
            each.reduce(Rect::union)
        }
        Content::Group(layers) => extent(layers),
        _ => None,
    };
    layers.iter().filter_map(|layer| Some(of_layer(layer)?.moved(layer.offset))).reduce(Rect::union)
}

impl Label {
    pub fn new(name: &str, classes: impl IntoIterator<Item = String>) -> Self {
        let classes = classes.into_iter().filter(|class| !class.is_empty()).collect();
        Self { name: name.into(), classes, properties: Properties::new() }
    }

    /// Its name, its classes and then the value of any property such as `type`, without an empty one.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = core::iter::once(&self.name).chain(&self.classes).map(String::as_str);
        let sorts = self.properties.iter().filter(|(name, _)| is_sort(name));
        names.chain(sorts.filter_map(|(_, value)| value.as_text())).filter(|name| !name.is_empty())
    }

    /// Takes the properties that it has none of its own for.
    pub fn inherit(&mut self, properties: &Properties) {
        for (name, value) in properties {
            self.properties.entry(name.clone()).or_insert_with(|| value.clone());
        }
    }

    /// About how many bytes a copy takes.
    pub fn weight(&self) -> u64 {
        let names: u64 = self.names().map(|name| OVERHEAD + name.len() as u64).sum();
        OVERHEAD + names + value::weight(&self.properties)
    }
}

/// Places an error in a layer by its name, which an author knows better than its number.
pub(super) fn in_layer(name: &str) -> impl FnOnce(Error) -> Error {
    move |error| error.in_field(if name.is_empty() { "(unnamed)" } else { name }).in_field("layers")
}

impl Patch {
    /// # Errors
    ///
    /// If there is not exactly one number for each cell.
    pub fn new(at: (i64, i64), (cols, rows): (u32, u32), stamps: Vec<u32>) -> Result<Self> {
        let cells = u64::from(cols) * u64::from(rows);
        if stamps.len() as u64 != cells {
            let expected = format_args!("{cells} for a size of {cols}x{rows}");
            return Err(Error::bad_value(count(stamps.len() as u64, "cell"), expected));
        }
        Ok(Self { col: at.0, row: at.1, cols, rows, stamps, shift: Point::ZERO, opacity: Fx::ONE })
    }

    /// The column, row and stamp of each cell that has one.
    pub fn filled(&self) -> impl Iterator<Item = (i64, i64, u32)> {
        let rows = (self.row..).zip(self.stamps.chunks(self.cols.max(1) as usize));
        let cells =
            rows.flat_map(|(row, ids)| (self.col..).zip(ids).map(move |(col, &id)| (col, row, id)));
        cells.filter(|&(.., id)| id != 0)
    }
}

/// Turns a file's own numbers for tiles into places in a list of stamps.
#[derive(Default)]
pub(super) struct Numbering(BTreeMap<u32, u32>);

impl Numbering {
    /// A patch's number for the tile. `make` is asked only the first time.
    pub fn id(
        &mut self,
        number: u32,
        stamps: &mut Vec<Stamp>,
        make: impl FnOnce() -> Result<Stamp>,
    ) -> Result<u32> {
        if let Some(&id) = self.0.get(&number) {
            return Ok(id);
        }
        stamps.push(make()?);
        self.0.insert(number, stamps.len() as u32);
        Ok(stamps.len() as u32)
    }
}

impl Stamp {
    /// About how many bytes it takes, with its share of the lists that it is in.
    pub fn weight(&self) -> u64 {
        let labels: u64 =
            [&self.label, &self.of_set].into_iter().chain(&self.zones).map(Label::weight).sum();
        let frames = 2 * OVERHEAD * self.figure.frames.len() as u64;
        8 * OVERHEAD + self.set.len() as u64 + labels + frames + Outline::weight(&self.outlines)
    }
}
