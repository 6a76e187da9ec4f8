//! A plan's cells, laid on a map.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::budget::Budget;
use super::drawing::{Object, Stamp, in_layer};
use super::frame::{Frame, index};
use super::notes::{self, MOST_LINES, Notes, count, quoted};
use super::outline::{Flips, Outline, box_of, size_of};
use super::overlap::overlap;
use super::plan::{LayerPlan, Plan, Tiles};
use super::shapes::{self, Floor, SAMPLES, Stroke};
use crate::error::Result;
use crate::map::{Cell, Code, MapBuilder, PlatformMap, Tile};
use crate::number::{Fx, Point, Rect};

/// The most pairs of cells whose overlap is remembered.
const KNOWN_OVERLAPS: usize = 1 << 16;

/// `one_cell` is that of the [`Rules`](super::Rules).
pub(super) fn paint(
    plan: &Plan<'_>,
    frame: Frame,
    one_cell: bool,
    strokes: &mut Budget,
    notes: &mut Notes,
) -> Result<PlatformMap> {
    let builder = MapBuilder::new(frame.cols as u64, frame.rows as u64, frame.tile)?;
    let mut painter = Painter {
        frame,
        one_cell,
        is_automatic: false,
        builder,
        overlaps: BTreeMap::new(),
        opened: None,
    };
    for is_automatic in [false, true] {
        painter.is_automatic = is_automatic;
        for sheet in &plan.sheets {
            let painted = match sheet.tiles() {
                Some(tiles) => painter.tiles(plan, sheet, tiles, strokes, notes),
                None if is_automatic => Ok(()),
                None => painter.objects(sheet, strokes, notes),
            };
            painted.map_err(in_layer(sheet.name))?;
        }
    }
    if let Some((col, row)) = painter.opened {
        notes.warn(format_args!(
            "a ladder over a solid is taken as a ladder through a one-way floor, first at column {col}, row {row}"
        ));
    }
    Ok(painter.builder.finish())
}

struct Painter {
    frame: Frame,
    one_cell: bool,
    /// It has come to the tiles that the editor has placed. Their floors take the place of the solids that they are drawn for.
    is_automatic: bool,
    builder: MapBuilder,
    /// What each pair of codes makes together, the lower layer's first.
    overlaps: BTreeMap<(u16, u16), Code>,
    /// The first cell at which a ladder was drawn through a solid.
    opened: Option<(i64, i64)>,
}

/// How a stamp is drawn.
enum Brush {
    Cell(Code),
    /// It is not one cell in size. The outlines are from its top left.
    Shapes(Vec<Outline>, Cell),
}

impl Painter {
    fn tiles(
        &mut self,
        plan: &Plan<'_>,
        sheet: &LayerPlan<'_>,
        tiles: &Tiles<'_>,
        budget: &mut Budget,
        notes: &mut Notes,
    ) -> Result<()> {
        let (frame, layer) = (self.frame, notes::layer(sheet.name));
        let (mut brushes, mut unlike) = (BTreeMap::new(), BTreeMap::new());
        for (&id, (taken, uses)) in &tiles.stamps {
            let (meaning, stamp) = (&taken.meaning, plan.drawing.stamp(id));
            if meaning.cell != Cell::EMPTY && stamp.is_automatic == self.is_automatic {
                let (brush, is_like) = self.brush(stamp, &meaning.cell, tiles.pitch, budget)?;
                brushes.insert(id, brush);
                if !is_like && unlike.len() < MOST_LINES {
                    unlike.insert(id, *uses);
                }
            }
        }
        if brushes.is_empty() {
            return Ok(());
        }
        let ((left, top), (cols_each, rows_each)) =
            (frame.nearest(sheet.offset), frame.cells_in(tiles.pitch));
        if frame.corner(left, top) != frame.on_map(sheet.offset) {
            notes.warn(format_args!(
                "{layer} is off the map's grid, and is moved to the nearest cells"
            ));
        }
        for (col, row, id) in tiles.patches.iter().flat_map(|patch| patch.filled()) {
            let (col, row) = (left + col * cols_each, top + row * rows_each);
            match brushes.get(&id) {
                Some(&Brush::Cell(code)) => {
                    self.lay(col, row, code)?;
                    if let Some(uses) = unlike.remove(&id) {
                        let what =
                            unlike_warning(plan.drawing.stamp(id), self.builder.kind(code), uses);
                        notes.warn(format_args!("{layer}, column {col}, row {row}: {what}"));
                    }
                }
                Some(Brush::Shapes(outlines, cell)) => {
                    self.shapes(outlines, frame.corner(col, row), cell, budget)?;
                }
                None => {}
            }
        }
        Ok(())
    }

    /// Also says whether what it draws is like the stamp's shape.
    fn brush(
        &mut self,
        stamp: &Stamp,
        cell: &Cell,
        pitch: Tile,
        budget: &mut Budget,
    ) -> Result<(Brush, bool)> {
        let (mut cell, rect) = (cell.clone(), box_of(pitch));
        let (own, flips) = (stamp.figure.rect, stamp.figure.flips);
        let is_own_size = !(self.one_cell || own == Rect::default() || is_about(own, rect));
        let (drawn, is_one_cell) = (if is_own_size { own } else { rect }, pitch == self.frame.tile);
        let outlines = match Outline::of_cell(drawn, &cell) {
            // A mirror image is exact, with no fitting.
            Some(_) if is_one_cell && !is_own_size && !flips.y && !flips.diagonal => {
                let shapes = [&mut cell.floor, &mut cell.ceiling].into_iter().flatten();
                shapes.filter(|_| flips.x).for_each(|ends| ends.reverse());
                Vec::new()
            }
            Some(outline) => Vec::from([flipped(&outline, flips, drawn)]),
            None if !is_one_cell || (is_own_size && stamp.outlines.is_empty()) => {
                Vec::from([Outline::of_box(drawn)])
            }
            None => {
                let points: usize = stamp.outlines.iter().map(|own| own.points.len()).sum();
                budget.spend(points as u64 * SAMPLES as u64)?;
                stamp.outlines.clone()
            }
        };
        let Some(bounds) = Outline::bounds(&outlines) else {
            return Ok((Brush::Cell(self.builder.code_of(&cell)?), true));
        };
        if !is_one_cell || !is_within(bounds, rect) {
            return Ok((Brush::Shapes(outlines, cell), true));
        }
        let has_shape = (cell.solid || cell.platform) && !cell.through;
        let is_like = !has_shape || shapes::fit(&mut cell, &outlines, pitch);
        Ok((Brush::Cell(self.builder.code_of(&cell)?), is_like))
    }

    fn objects(
        &mut self,
        sheet: &LayerPlan<'_>,
        budget: &mut Budget,
        notes: &mut Notes,
    ) -> Result<()> {
        let (offset, mut lost) = (self.frame.on_map(sheet.offset), 0);
        let (mut posts, mut first_post) = (0, None);
        for (Object { bounds, outlines, .. }, taken) in sheet.objects() {
            let cell = &taken.meaning.cell;
            if *cell != Cell::EMPTY {
                let slope = Outline::of_cell(*bounds, cell).map(|own| [own]);
                let outlines = slope.as_ref().map_or(&outlines[..], |slope| slope);
                let is_drawn = self.shapes(outlines, offset, cell, budget)?;
                lost += u64::from(!is_drawn);
                let post = post_in(outlines, self.frame.tile).filter(|_| is_drawn && cell.solid);
                if let Some(post) = post {
                    posts += 1;
                    first_post.get_or_insert(post.centre() + offset);
                }
            }
        }
        if let Some(Point { x, y }) = first_post {
            let (layer, shapes) = (notes::layer(sheet.name), count(posts, "shape"));
            let (col, row) = (index(x, self.frame.tile.width), index(y, self.frame.tile.height));
            notes.warn(format_args!(
                "{layer}, column {col}, row {row}: {shapes} narrower than half a cell, taken as a whole cell wide"
            ));
        }
        if lost > 0 {
            let (layer, shapes) = (notes::layer(sheet.name), count(lost, "shape"));
            notes.warn(format_args!("{layer}: {shapes} left out, with no cell on the map"));
        }
        Ok(())
    }

    /// Says whether any of it is on the map.
    fn shapes(
        &mut self,
        outlines: &[Outline],
        offset: Point,
        cell: &Cell,
        budget: &mut Budget,
    ) -> Result<bool> {
        let (frame, mut cell, mut is_drawn) = (self.frame, cell.clone(), false);
        (cell.floor, cell.ceiling) = (None, None);
        let whole = self.builder.code_of(&cell)?;
        let mut draw = |Stroke { col, rows, floor, ceiling }: Stroke, budget: &mut Budget| {
            let mut shaped = |floor: Floor, ceiling: Floor| match floor
                .or(ceiling)
                .filter(|_| !cell.through)
            {
                Some(_) => self.builder.code_of(&Cell { floor, ceiling, ..cell.clone() }).map(Some),
                None => Ok(None),
            };
            let (top, bottom) = (shaped(floor, None)?, shaped(None, ceiling)?);
            let inside = rows.start.max(0)..rows.end.min(frame.rows);
            budget.spend((inside.end - inside.start).max(1) as u64)?;
            for row in inside.filter(|_| (0..frame.cols).contains(&col)) {
                let end =
                    top.filter(|_| row == rows.start).or(bottom.filter(|_| row + 1 == rows.end));
                self.lay(col, row, end.unwrap_or(whole))?;
                is_drawn = true;
            }
            Ok(())
        };
        for outline in outlines {
            shapes::cover(&outline.moved(|at| at + offset), &cell, frame, budget, &mut draw)?;
        }
        Ok(is_drawn)
    }

    /// Puts a cell over what is at a place on the map.
    fn lay(&mut self, col: i64, row: i64, over: Code) -> Result<()> {
        if !((0..self.frame.cols).contains(&col) && (0..self.frame.rows).contains(&row)) {
            return Ok(());
        }
        let mut under = *self.builder.at(col as usize, row as usize);
        let (new, old) = (self.builder.kind(over), self.builder.kind(under));
        if self.is_automatic && (new.platform || new.floor.is_some()) && *old == Cell::SOLID {
            under = Code::EMPTY;
        }
        let pair = (under.index(), over.index());
        let both = match self.overlaps.get(&pair) {
            _ if under == Code::EMPTY || under == over => over,
            Some(&known) => known,
            None => {
                let (cell, is_opened) = overlap(self.builder.kind(under), self.builder.kind(over));
                self.opened = self.opened.or(is_opened.then_some((col, row)));
                let code = self.builder.code_of(&cell)?;
                if self.overlaps.len() == KNOWN_OVERLAPS {
                    self.overlaps.clear();
                }
                *self.overlaps.entry(pair).or_insert(code)
            }
        };
        *self.builder.at(col as usize, row as usize) = both;
        Ok(())
    }
}

fn flipped(outline: &Outline, flips: Flips, rect: Rect) -> Outline {
    outline.moved(|at| flips.place(at - Point::new(rect.left, rect.top), size_of(rect), rect))
}

/// A shape that was drawn for one cell can stray from it by a quarter.
fn is_within(shape: Rect, cell: Rect) -> bool {
    let (dx, dy) = (cell.width() / 4, cell.height() / 4);
    shape.left >= cell.left - dx
        && shape.right <= cell.right + dx
        && shape.top >= cell.top - dy
        && shape.bottom <= cell.bottom + dy
}

fn is_about(picture: Rect, cell: Rect) -> bool {
    is_within(picture, cell) && is_within(cell, picture)
}

/// The box of closed shapes that together are narrower than half a cell.
fn post_in(outlines: &[Outline], tile: Tile) -> Option<Rect> {
    let is_closed = outlines.iter().all(|own| own.is_closed);
    Outline::bounds(outlines)
        .filter(|bounds| is_closed && bounds.width() * 2 < Fx::from(tile.width))
}

fn unlike_warning(stamp: &Stamp, cell: &Cell, uses: u64) -> String {
    let flipped = if stamp.figure.flips == Flips::default() { "" } else { ", as it is flipped," };
    let taken = match cell.floor {
        Some([left, right]) => format!("the floor [{left}, {right}]"),
        None if cell.solid => "a full solid".into(),
        None => "a full one-way floor".into(),
    };
    let more = if uses > 1 {
        format!(", here and in {}", count(uses - 1, "more cell"))
    } else {
        String::new()
    };
    let tile = quoted(&format!("{}/{}", stamp.set, stamp.number));
    format!("tile {tile}{flipped} has a shape that no cell has, and is taken as {taken}{more}")
}
