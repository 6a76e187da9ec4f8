//! The level: a grid of cells with its edges and markers.

mod builder;
mod cell;
mod edits;
mod grid;
mod layers;
mod legend;
mod marker;
mod palette;
mod query;
mod stored;
mod text;
mod tile;
mod view;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, ops};

pub(crate) use builder::MapBuilder;
pub use cell::Cell;
pub(crate) use cell::Traits;
pub(crate) use edits::Edits;
use grid::Grid;
pub use layers::Layers;
pub use legend::Legend;
pub use marker::{Marker, Property};
pub(crate) use palette::Code;
use palette::Palette;
pub use query::RayHit;
pub(crate) use stored::WrittenMap;
pub(crate) use tile::GridAxis;
pub use tile::Tile;
pub(crate) use view::{FloorLine, MapFilter, MapView};

use crate::digest::{Encoder, digest_of, pair};
use crate::error::{Error, ErrorContext, Result, ensure};
use crate::limits;
use crate::list::List;
use crate::number::{Axis, Fx, Point, Sides, mix};

/// A level: a grid of [`Cell`]s, with the rules for its edges and its named points.
///
/// Column 0 and row 0 are at the top left, which is the point (0, 0). Cloning is cheap: clones share
/// their cells until one is edited. Through serde it is a scene's `map`, with its `rows` written out.
///
/// ```
/// use platform_walker::{Axis, Cell, PlatformMap};
///
/// let map = PlatformMap::from_rows(&["P..H", "####"], 8)?.with_wrap(Axis::X);
/// assert_eq!(map.cell(3, 0), Some(&Cell::LADDER));
/// assert_eq!(map.marker("start"), Some((4, 8).into()));
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone)]
pub struct PlatformMap {
    /// The columns.
    pub(crate) x_axis: GridAxis,
    /// The rows.
    pub(crate) y_axis: GridAxis,
    /// At least every trait that a cell has. Only ever used to skip work.
    pub(crate) traits: Traits,
    grid: Grid,
    palette: Arc<Palette>,
    solid_bounds: Sides,
    wrap: [bool; 2],
    annotations: Arc<Annotations>,
    /// The sum of every cell's share, kept up to date by each edit.
    cells_digest: u64,
    /// Each marker's digest takes in that of those before it.
    markers_digest: u64,
    /// It is 0 with none.
    properties_digest: u64,
}

#[derive(Clone, Default, PartialEq, Eq)]
struct Annotations {
    markers: Vec<Marker>,
    properties: BTreeMap<String, Property>,
}

impl Annotations {
    fn properties_digest(&self) -> u64 {
        if self.properties.is_empty() { 0 } else { digest_of(&self.properties) }
    }
}

impl PlatformMap {
    /// An empty map, open at the top and solid at its other sides.
    ///
    /// # Errors
    ///
    /// If it has no cells, or is past the [`limits`].
    pub fn new(cols: u32, rows: u32, tile: impl Into<Tile>) -> Result<Self> {
        let tile = tile.into();
        let codes = vec![Code::EMPTY; check_size(cols.into(), rows.into(), tile)?];
        Ok(Self::from_codes(cols, tile, codes, Palette::new()))
    }

    /// `codes` has the whole rows of a size that [`check_size`] passed.
    fn from_codes(cols: u32, tile: Tile, codes: Vec<Code>, palette: Palette) -> Self {
        let shares =
            codes.iter().enumerate().map(|(index, &code)| digest_share(&palette, index, code));
        Self {
            x_axis: GridAxis::new(tile.width, cols),
            y_axis: GridAxis::new(tile.height, codes.len() as u32 / cols),
            traits: codes.iter().fold(Traits::SOLID, |all, code| all | code.traits),
            cells_digest: shares.fold(0, u64::wrapping_add),
            grid: Grid::new(codes),
            palette: Arc::new(palette),
            solid_bounds: Sides::LEFT | Sides::RIGHT | Sides::BOTTOM,
            wrap: [false; 2],
            annotations: Arc::default(),
            markers_digest: 0,
            properties_digest: 0,
        }
    }

    /// The same map, with exactly these sides solid and the others open.
    #[must_use]
    pub fn with_solid_bounds(self, solid_bounds: Sides) -> Self {
        Self { solid_bounds, ..self }
    }

    /// The same map, with its opposite sides joined along an axis for bodies whose profile wraps.
    #[must_use]
    pub fn with_wrap(mut self, axis: Axis) -> Self {
        self.wrap[axis as usize] = true;
        self
    }

    /// Adds a named point.
    ///
    /// # Errors
    ///
    /// If the point is past the [`limits`].
    pub fn add_marker(&mut self, name: &str, at: impl Into<Point>) -> Result<()> {
        self.push_marker(Marker::new(name, at.into()))
    }

    pub(crate) fn push_marker(&mut self, marker: Marker) -> Result<()> {
        marker.check()?;
        self.markers_digest = digest_of(&(self.markers_digest, &marker));
        Arc::make_mut(&mut self.annotations).markers.push(marker);
        Ok(())
    }

    /// Lays these over its properties.
    pub(crate) fn add_properties(&mut self, properties: BTreeMap<String, Property>) {
        Arc::make_mut(&mut self.annotations).properties.extend(properties);
        self.properties_digest = self.annotations.properties_digest();
    }

    /// Replaces a cell. A map that is in a world is edited through the world.
    ///
    /// # Errors
    ///
    /// If the cell is outside the map, has a `floor` that it cannot have, or is one
    /// [kind](limits::CELL_KINDS) too many.
    pub fn set_cell(&mut self, col: i32, row: i32, cell: &Cell) -> Result<()> {
        let inside = |name: &str, at: i32, axis: GridAxis| {
            let refuse = || Error::bad_value(at, format_args!("0 to {}", axis.count - 1));
            (0..axis.count).contains(&i64::from(at)).then_some(()).ok_or_else(refuse).in_field(name)
        };
        inside("col", col, self.x_axis)?;
        inside("row", row, self.y_axis)?;
        let code = match self.palette.find(cell) {
            Some(code) => code,
            None => self.add_kind(cell).in_field("cell")?,
        };
        let index = self.index(col.into(), row.into());
        self.cells_digest = (self.cells_digest)
            .wrapping_sub(digest_share(&self.palette, index, self.grid.get(index)))
            .wrapping_add(digest_share(&self.palette, index, code));
        self.traits |= code.traits;
        self.grid.set(index, code);
        Ok(())
    }

    /// A full palette first forgets the kinds that no cell has now, so that whether an edit is
    /// refused never depends on the map's history.
    fn add_kind(&mut self, cell: &Cell) -> Result<Code> {
        if self.palette.is_full() {
            let mut palette = Palette::new();
            let codes =
                self.cells().map(|(_, _, cell)| palette.add(cell)).collect::<Result<_>>()?;
            (self.grid, self.palette) = (Grid::new(codes), Arc::new(palette));
        }
        Arc::make_mut(&mut self.palette).add(cell)
    }

    /// How many columns there are.
    pub fn cols(&self) -> i32 {
        self.x_axis.count as i32
    }

    /// How many rows there are.
    pub fn rows(&self) -> i32 {
        self.y_axis.count as i32
    }

    /// The size of a cell.
    pub fn tile(&self) -> Tile {
        let units = |axis: GridAxis| Fx::from_bits(axis.pitch).to_int() as u32;
        (units(self.x_axis), units(self.y_axis)).into()
    }

    /// The map's width in units.
    pub fn width(&self) -> Fx {
        Fx::from_bits(self.x_axis.extent())
    }

    /// The map's height in units.
    pub fn height(&self) -> Fx {
        Fx::from_bits(self.y_axis.extent())
    }

    /// The sides that are solid. The others are open.
    pub fn solid_bounds(&self) -> Sides {
        self.solid_bounds
    }

    /// Whether the map's opposite sides are joined along an axis.
    #[inline]
    pub fn wraps(&self, axis: Axis) -> bool {
        self.wrap[axis as usize]
    }

    /// Every marker, in reading order and then in the order added.
    pub fn markers(&self) -> &[Marker] {
        &self.annotations.markers
    }

    /// What its file or its editor says of the whole map. Movement ignores them.
    pub fn properties(&self) -> &BTreeMap<String, Property> {
        &self.annotations.properties
    }

    /// One of those, which is `Null` if it has none of that name.
    pub fn property(&self, name: &str) -> &Property {
        self.properties().get(name).unwrap_or(&Property::Null)
    }

    /// The marker of the object or the entity that a property refers to.
    pub fn referred(&self, reference: &Property) -> Option<&Marker> {
        let (key, value) = match reference {
            Property::Number(_) => ("id", reference),
            Property::Text(_) => ("iid", reference),
            _ => {
                ("iid", Some(reference.member("entityIid")).filter(|own| own.as_text().is_some())?)
            }
        };
        self.markers().iter().find(|marker| marker.property(key) == value)
    }

    /// The first marker with this name.
    ///
    /// [`marked`](Self::marked) gives all that have the name.
    #[doc(alias = "marked")]
    pub fn marker(&self, name: &str) -> Option<Point> {
        self.markers().iter().find(|marker| marker.name == name).map(|marker| marker.at)
    }

    /// The points of all the markers with this name, in the order of [`markers`](Self::markers). The list does
    /// not borrow, so a loop over it can add bodies.
    ///
    /// [`marker`](Self::marker) gives only the first.
    #[doc(alias = "marker")]
    pub fn marked(&self, name: &str) -> List<Point> {
        self.markers().iter().filter(|marker| marker.name == name).map(|marker| marker.at).collect()
    }

    /// Every cell with its column and row, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32, &Cell)> + Clone {
        let places = (0..self.rows()).flat_map(|row| (0..self.cols()).map(move |col| (col, row)));
        places.map(|(col, row)| (col, row, self.kind(self.code(col.into(), row.into()))))
    }

    #[inline]
    fn index(&self, col: i64, row: i64) -> usize {
        (row * self.x_axis.count + col) as usize
    }

    /// The code of a cell that is inside the map.
    #[inline]
    fn code(&self, col: i64, row: i64) -> Code {
        self.grid.get(self.index(col, row))
    }

    /// The cells from the first of a block to the end of the map, if the block is in the map and they lie flat.
    #[inline(always)]
    fn codes_from(&self, cols: &ops::Range<i64>, rows: &ops::Range<i64>) -> Option<&[Code]> {
        let is_inside = cols.start | rows.start >= 0
            && cols.end <= self.x_axis.count
            && rows.end <= self.y_axis.count;
        self.grid.flat().filter(|_| is_inside)?.get(self.index(cols.start, rows.start)..)
    }

    /// Two maps with the same one have the same cells in the same places.
    pub(crate) fn fingerprint(&self) -> [u64; 3] {
        let Self { x_axis, y_axis, .. } = self;
        [
            self.cells_digest,
            pair(x_axis.count as u32, y_axis.count as u32),
            pair(x_axis.pitch as u32, y_axis.pitch as u32),
        ]
    }

    /// Whether a body meets the same in both.
    pub(crate) fn has_same_terrain(&self, other: &Self) -> bool {
        let terrain = |map: &Self| (map.fingerprint(), map.solid_bounds, map.wrap);
        terrain(self) == terrain(other)
    }

    #[inline]
    pub(crate) fn kind(&self, code: Code) -> &Cell {
        self.palette.cell(code)
    }

    pub(crate) fn validate(&self) -> Result<()> {
        let codes = || {
            (0..(self.x_axis.count * self.y_axis.count) as usize)
                .map(|index| (index, self.grid.get(index)))
        };
        let cells = codes()
            .map(|(index, code)| digest_share(&self.palette, index, code))
            .fold(0, u64::wrapping_add);
        let markers =
            self.markers().iter().fold(0_u64, |digest, marker| digest_of(&(digest, marker)));
        ensure(
            (cells, markers) == (self.cells_digest, self.markers_digest)
                && self.palette.is_true()
                && self.properties_digest == self.annotations.properties_digest(),
            "digest",
            "does not match the map's cells and markers",
        )?;
        ensure(
            codes().all(|(_, code)| self.traits.contains(code.traits)),
            "traits",
            "the map's summary lacks a property that one of its cells has",
        )
    }

    pub(crate) fn encode(&self, out: &mut Encoder) {
        let Self {
            x_axis,
            y_axis,
            solid_bounds,
            wrap: [wrap_x, wrap_y],
            cells_digest,
            markers_digest,
            properties_digest,
            // Covered by the digests.
            traits: _,
            grid: _,
            palette: _,
            annotations: _,
        } = self;
        out.words([
            pair(x_axis.count as u32, y_axis.count as u32),
            pair(x_axis.pitch as u32, y_axis.pitch as u32),
            pair(solid_bounds.bits().into(), u32::from(*wrap_x) | u32::from(*wrap_y) << 1),
            *cells_digest,
            markers_digest.wrapping_add(*properties_digest),
        ]);
    }
}

/// One cell's share of the map's digest.
fn digest_share(palette: &Palette, index: usize, code: Code) -> u64 {
    if code == Code::EMPTY { 0 } else { mix(palette.digest(code) ^ mix(index as u64 + 1)) }
}

/// The number of cells in a map of this size, if it can be made.
fn check_size(cols: u64, rows: u64, tile: Tile) -> Result<usize> {
    tile.check()?;
    let cells = cols.saturating_mul(rows);
    if cells == 0 {
        return Err(Error::bad_value("a map with no cells", "at least one row and one column"));
    }
    if cells > u64::from(limits::CELLS) {
        return Err(Error::too_large("cells in a map", limits::CELLS));
    }
    let longest = (cols * u64::from(tile.width)).max(rows * u64::from(tile.height));
    if longest > limits::COORDINATE as u64 {
        return Err(Error::too_large("units along a map", limits::COORDINATE));
    }
    Ok(cells as usize)
}

impl PartialEq for PlatformMap {
    fn eq(&self, other: &Self) -> bool {
        let outline = |map: &Self| (map.cols(), map.tile(), map.solid_bounds, map.wrap);
        outline(self) == outline(other)
            && self.annotations == other.annotations
            && self.cells().eq(other.cells())
    }
}

impl Eq for PlatformMap {}

impl fmt::Debug for PlatformMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = f.debug_struct("PlatformMap");
        map.field("cols", &self.cols()).field("rows", &self.rows()).field("tile", &self.tile());
        map.field("solid_bounds", &self.solid_bounds).field("wrap", &self.wrap);
        map.finish_non_exhaustive()
    }
}
