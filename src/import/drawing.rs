//! A level as it was drawn, in no editor's terms and with no meanings yet. Lengths are in pixels.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::budget::OVERHEAD;
use super::notes::count;
use super::outline::{Flips, Outline};
use crate::error::{Error, Result};
use crate::map::{Property, Tile};
use crate::number::{Point, Rect};

pub(super) type Properties = BTreeMap<String, Property>;

pub(super) struct Drawing {
    /// The grid to use if no layer of tiles counts.
    pub tile: Tile,
    /// An infinite map has none.
    pub size: Option<Point>,
    /// The lowest first.
    pub layers: Vec<Layer>,
    pub stamps: Vec<Stamp>,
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
    /// It is of a sort that holds no collision whatever its name, unless a rule says so.
    pub is_scenery: bool,
    pub content: Content,
}

pub(super) enum Content {
    Tiles { pitch: Tile, patches: Vec<Patch> },
    Objects(Vec<Object>),
    Group(Vec<Layer>),
    Image,
}

/// A rectangle of a layer's tiles.
pub(super) struct Patch {
    pub col: i64,
    pub row: i64,
    pub cols: u32,
    pub rows: u32,
    /// In reading order: 0 for none, or else 1 more than a place in [`Drawing::stamps`].
    pub stamps: Vec<u32>,
}

/// What can be put in a layer's cell: a tile turned one way, or an IntGrid value.
#[derive(Default)]
pub(super) struct Stamp {
    /// The name of its tileset or IntGrid layer, in which it has `number`.
    pub set: String,
    pub number: u32,
    pub is_value: bool,
    pub label: Label,
    pub flips: Flips,
    /// Its collision shapes, already flipped, from the cell's top left.
    pub outlines: Vec<Outline>,
}

pub(super) struct Object {
    pub label: Label,
    pub bounds: Rect,
    /// What it covers. A point or a text covers nothing.
    pub outlines: Vec<Outline>,
    /// It was drawn point by point, so a game may want the points.
    pub is_path: bool,
}

impl Drawing {
    /// What a patch's number, other than 0, stands for.
    pub fn stamp(&self, id: u32) -> &Stamp {
        &self.stamps[id as usize - 1]
    }
}

impl Label {
    pub fn new(name: &str, classes: impl IntoIterator<Item = String>) -> Self {
        let classes = classes.into_iter().filter(|class| !class.is_empty()).collect();
        Self { name: name.into(), classes, properties: Properties::new() }
    }

    /// Its name and then its classes, without an empty one.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = core::iter::once(&self.name).chain(&self.classes);
        names.map(String::as_str).filter(|name| !name.is_empty())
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
        OVERHEAD + names + weight_of_group(&self.properties)
    }
}

/// Places an error in a layer by its name, which an author knows better than its number.
pub(super) fn in_layer(name: &str) -> impl FnOnce(Error) -> Error {
    move |error| error.in_field(if name.is_empty() { "(unnamed)" } else { name }).in_field("layers")
}

fn weight_of_group(properties: &Properties) -> u64 {
    properties.iter().map(|(name, value)| name.len() as u64 + weight_of(value)).sum()
}

fn weight_of(property: &Property) -> u64 {
    OVERHEAD
        + match property {
            Property::Text(text) => text.len() as u64,
            Property::List(items) => items.iter().map(weight_of).sum(),
            Property::Group(members) => weight_of_group(members),
            _ => 0,
        }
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
        Ok(Self { col: at.0, row: at.1, cols, rows, stamps })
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
        8 * OVERHEAD + self.set.len() as u64 + self.label.weight() + Outline::weight(&self.outlines)
    }
}
