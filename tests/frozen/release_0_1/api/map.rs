//! The public API of release 0.1: map.

use platform_walker::{
    Axis, Cell, Error, Filter, Fx, Layers, Legend, List, Marker, PlatformMap, Point, Property,
    RayHit, Rect, Result, Side, Sides, Tile,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;

use super::is;

mod of_cell {
    use super::*;
    fn its_fields(it: Cell) {
        is::<bool>(&[it.solid]);
        is::<bool>(&[it.platform]);
        is::<Sides>(&[it.faces]);
        is::<bool>(&[it.through]);
        is::<Option<[Fx; 2]>>(&[it.floor]);
        is::<bool>(&[it.ladder]);
        is::<bool>(&[it.broken]);
        is::<bool>(&[it.bar]);
        is::<bool>(&[it.fence]);
        is::<bool>(&[it.water]);
        is::<bool>(&[it.hazard]);
        is::<bool>(&[it.diggable]);
        is::<bool>(&[it.breakable]);
        is::<String>(&[it.tag]);
        is::<String>(&[it.material]);
        is::<Layers>(&[it.layers]);
    }
    const _: Cell = Cell::EMPTY;
    const _: Cell = Cell::SOLID;
    const _: Cell = Cell::BRICK;
    const _: Cell = Cell::PLATFORM;
    const _: Cell = Cell::FALSE_BRICK;
    const _: Cell = Cell::SLOPE_UP;
    const _: Cell = Cell::SLOPE_DOWN;
    const _: Cell = Cell::LADDER;
    const _: Cell = Cell::BROKEN_LADDER;
    const _: Cell = Cell::LADDER_PLATFORM;
    const _: Cell = Cell::BAR;
    const _: Cell = Cell::FENCE;
    const _: Cell = Cell::WATER;
    const _: Cell = Cell::HAZARD;
    fn with_tag(it: Cell, tag: impl Into<String>) -> Cell {
        Cell::with_tag(it, tag)
    }
    fn with_material(it: Cell, material: impl Into<String>) -> Cell {
        Cell::with_material(it, material)
    }
    implements!(Cell: Clone + Debug + Default + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_layers {
    use super::*;
    const _: Layers = Layers::NONE;
    const _: Layers = Layers::FIRST;
    const _: Layers = Layers::ALL;
    const fn from_bits(bits: u32) -> Layers {
        Layers::from_bits(bits)
    }
    const fn to_bits(it: Layers) -> u32 {
        Layers::to_bits(it)
    }
    const fn meets(it: Layers, other: Layers) -> bool {
        Layers::meets(it, other)
    }
    implements!(Filter<'static>: From<Layers>);
    implements!(Layers:
        Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync + std::ops::BitOr<Output = Layers> +
        std::ops::Not<Output = Layers>
    );
}

mod of_legend {
    use super::*;
    fn with(it: Legend, glyph: char, cell: Cell) -> Legend {
        Legend::with(it, glyph, cell)
    }
    fn with_marker(it: Legend, glyph: char, name: &str) -> Legend {
        Legend::with_marker(it, glyph, name)
    }
    fn from_json(text: &str) -> Result<Legend> {
        Legend::from_json(text)
    }
    fn cell<'s>(it: &'s Legend, glyph: &str) -> Option<&'s Cell> {
        Legend::cell(it, glyph)
    }
    fn glyph<'s>(it: &'s Legend, cell: &Cell) -> Option<&'s str> {
        Legend::glyph(it, cell)
    }
    implements!(Legend: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}

mod of_marker {
    use super::*;
    fn its_fields(it: Marker) {
        is::<String>(&[it.name]);
        is::<Point>(&[it.at]);
        is::<Point>(&[it.size]);
        is::<std::collections::BTreeMap<String, Property>>(&[it.properties]);
    }
    implements!(Marker: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_platform_map {
    use super::*;
    fn cell(it: &PlatformMap, col: i32, row: i32) -> Option<&Cell> {
        PlatformMap::cell(it, col, row)
    }
    fn cell_at(it: &PlatformMap, x: impl Into<Fx>, y: impl Into<Fx>) -> Option<&Cell> {
        PlatformMap::cell_at(it, x, y)
    }
    fn col_at(it: &PlatformMap, x: impl Into<Fx>) -> i32 {
        PlatformMap::col_at(it, x)
    }
    fn row_at(it: &PlatformMap, y: impl Into<Fx>) -> i32 {
        PlatformMap::row_at(it, y)
    }
    fn cell_rect(it: &PlatformMap, col: i32, row: i32) -> Rect {
        PlatformMap::cell_rect(it, col, row)
    }
    fn cell_feet(it: &PlatformMap, col: i32, row: i32) -> Point {
        PlatformMap::cell_feet(it, col, row)
    }
    fn floor_below(it: &PlatformMap, x: impl Into<Fx>, y: impl Into<Fx>) -> Option<Fx> {
        PlatformMap::floor_below(it, x, y)
    }
    fn offset(it: &PlatformMap, from: impl Into<Point>, to: impl Into<Point>) -> Point {
        PlatformMap::offset(it, from, to)
    }
    fn fits(it: &PlatformMap, rect: Rect) -> bool {
        PlatformMap::fits(it, rect)
    }
    fn ray_cast(it: &PlatformMap, from: impl Into<Point>, to: impl Into<Point>) -> Option<RayHit> {
        PlatformMap::ray_cast(it, from, to)
    }
    fn from_rows(rows: &[impl AsRef<str>], tile: impl Into<Tile>) -> Result<PlatformMap> {
        PlatformMap::from_rows(rows, tile)
    }
    fn from_rows_with(
        rows: &[impl AsRef<str>],
        tile: impl Into<Tile>,
        legend: &Legend,
    ) -> Result<PlatformMap> {
        PlatformMap::from_rows_with(rows, tile, legend)
    }
    fn from_text(text: &str, tile: impl Into<Tile>, legend: &Legend) -> Result<PlatformMap> {
        PlatformMap::from_text(text, tile, legend)
    }
    fn to_rows(it: &PlatformMap, legend: &Legend) -> Vec<String> {
        PlatformMap::to_rows(it, legend)
    }
    fn new(cols: u32, rows: u32, tile: impl Into<Tile>) -> Result<PlatformMap> {
        PlatformMap::new(cols, rows, tile)
    }
    fn with_solid_bounds(it: PlatformMap, solid_bounds: Sides) -> PlatformMap {
        PlatformMap::with_solid_bounds(it, solid_bounds)
    }
    fn with_wrap(it: PlatformMap, axis: Axis) -> PlatformMap {
        PlatformMap::with_wrap(it, axis)
    }
    fn add_marker(it: &mut PlatformMap, name: &str, at: impl Into<Point>) -> Result<()> {
        PlatformMap::add_marker(it, name, at)
    }
    fn set_cell(it: &mut PlatformMap, col: i32, row: i32, cell: &Cell) -> Result<()> {
        PlatformMap::set_cell(it, col, row, cell)
    }
    fn cols(it: &PlatformMap) -> i32 {
        PlatformMap::cols(it)
    }
    fn rows(it: &PlatformMap) -> i32 {
        PlatformMap::rows(it)
    }
    fn tile(it: &PlatformMap) -> Tile {
        PlatformMap::tile(it)
    }
    fn width(it: &PlatformMap) -> Fx {
        PlatformMap::width(it)
    }
    fn height(it: &PlatformMap) -> Fx {
        PlatformMap::height(it)
    }
    fn solid_bounds(it: &PlatformMap) -> Sides {
        PlatformMap::solid_bounds(it)
    }
    fn wraps(it: &PlatformMap, axis: Axis) -> bool {
        PlatformMap::wraps(it, axis)
    }
    fn markers(it: &PlatformMap) -> &[Marker] {
        PlatformMap::markers(it)
    }
    fn marker(it: &PlatformMap, name: &str) -> Option<Point> {
        PlatformMap::marker(it, name)
    }
    fn marked(it: &PlatformMap, name: &str) -> List<Point> {
        PlatformMap::marked(it, name)
    }
    fn cells(it: &PlatformMap) -> impl Iterator<Item = (i32, i32, &Cell)> + Clone {
        PlatformMap::cells(it)
    }
    implements!(PlatformMap: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_property {
    use super::*;
    fn its_variants(it: Property) {
        match it {
            Property::Null => {}
            Property::Bool(v0) => {
                is::<bool>(&[v0]);
            }
            Property::Number(v0) => {
                is::<Fx>(&[v0]);
            }
            Property::Text(v0) => {
                is::<String>(&[v0]);
            }
            Property::List(v0) => {
                is::<Vec<Property>>(&[v0]);
            }
            Property::Group(v0) => {
                is::<std::collections::BTreeMap<String, Property>>(&[v0]);
            }
            _ => {}
        }
    }
    implements!(Property: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod of_ray_hit {
    use super::*;
    fn its_fields(it: RayHit) {
        is::<Point>(&[it.at]);
        is::<i32>(&[it.col]);
        is::<i32>(&[it.row]);
        is::<Side>(&[it.side]);
    }
    implements!(RayHit: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
}

mod of_tile {
    use super::*;
    fn its_fields(it: Tile) {
        is::<u32>(&[it.width]);
        is::<u32>(&[it.height]);
    }
    fn its_literal(it: Tile) -> Tile {
        Tile { width: it.width, height: it.height }
    }
    implements!(Tile:
        Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + From<(u32, u32)> + From<u32> + Hash + PartialEq + Send + Serialize +
        Sync + std::str::FromStr<Err = Error>
    );
}
