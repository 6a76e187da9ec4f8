//! The map with the paths taken. A cell is two columns wide, which makes it about square.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use platform_walker::{Axis, Cell, Fx, Legend, PlatformMap, Point, Rect, Side, WalkerWorld};
use unicode_width::UnicodeWidthStr;

use super::bodies::Cast;
use super::marks::{Mark, Marks};
use super::trails::{HalfCell, Trails, provided_surfaces};
use super::window::Window;
use crate::text::printable;

/// A wider map is drawn in strips, one under another, so that its lines do not wrap.
const STRIP_COLS: i32 = 48;
/// Every so many columns have their number above them.
const RULER: i32 = 5;

pub fn write(
    world: &WalkerWorld,
    legend: &Legend,
    trails: &Trails,
    cast: &Cast,
    marks: &Marks,
    out: &mut dyn Write,
) -> io::Result<()> {
    let map = world.map();
    let window = Window::new(map, trails);
    let overlay = overlay(world, trails, cast, &window);
    Picture { map, legend, marks, overlay }.write(&window, out)?;
    if let Some(step) = trails.restarted {
        writeln!(out, "Paths before step {step}, when the map changed size, are left out.")?;
    }
    Ok(())
}

/// What covers the map, from the bottom up: tracks, surfaces, paths, then bodies.
fn overlay(
    world: &WalkerWorld,
    trails: &Trails,
    cast: &Cast,
    window: &Window,
) -> HashMap<HalfCell, Mark> {
    let map = world.map();
    let mut overlay = surfaces(map, provided_surfaces(world), window);
    let corner = HalfCell { half: map.cols() * 2, row: map.rows() };
    for spot in spots(window, HalfCell { half: 0, row: 0 }, corner) {
        match trails.mark(spot) {
            Some(Mark::Track) if overlay.contains_key(&spot) => {}
            mark => overlay.extend(mark.map(|mark| (spot, mark))),
        }
    }
    let (areas, others): (Vec<_>, Vec<_>) = world.bodies().partition(|body| body.profile().area);
    overlay.extend(areas.into_iter().map(|area| (HalfCell::of(map, area), Mark::Area)));
    overlay.extend(
        others.into_iter().map(|body| (HalfCell::of(map, body), Mark::Body(cast.place(body.id())))),
    );
    overlay
}

/// An overlay of the surfaces with these boxes.
pub fn surfaces(
    map: &PlatformMap,
    boxes: impl Iterator<Item = Rect>,
    window: &Window,
) -> HashMap<HalfCell, Mark> {
    let covered = boxes.flat_map(|rect| {
        let inside = Point::new(rect.right - Fx::EPSILON, rect.bottom - Fx::EPSILON);
        spots(window, HalfCell::at(map, Point::new(rect.left, rect.top)), HalfCell::at(map, inside))
    });
    covered.map(|spot| (spot, Mark::Surface)).collect()
}

/// Those from one corner to another that are in the window.
fn spots(window: &Window, from: HalfCell, to: HalfCell) -> impl Iterator<Item = HalfCell> {
    let halves = from.half.max(window.cols.start * 2)..(to.half + 1).min(window.cols.end * 2);
    let rows = from.row.max(window.rows.start)..(to.row + 1).min(window.rows.end);
    rows.flat_map(move |row| halves.clone().map(move |half| HalfCell { half, row }))
}

pub struct Picture<'a> {
    pub map: &'a PlatformMap,
    pub legend: &'a Legend,
    pub marks: &'a Marks,
    pub overlay: HashMap<HalfCell, Mark>,
}

impl Picture<'_> {
    pub fn write(&self, window: &Window, out: &mut dyn Write) -> io::Result<()> {
        let (map, Window { cols, rows, cuts_paths }) = (self.map, window);
        for start in cols.clone().step_by(STRIP_COLS as usize) {
            self.write_strip(start..cols.end.min(start + STRIP_COLS), rows.clone(), out)?;
        }
        if *cols != (0..map.cols()) || *rows != (0..map.rows()) {
            let (left, right, top, bottom) = (cols.start, cols.end - 1, rows.start, rows.end - 1);
            write!(out, "Columns {left} to {right} and rows {top} to {bottom}")?;
            let paths = if *cuts_paths { ", with some of the paths" } else { "" };
            writeln!(out, " of {}x{} cells; the rest is left out{paths}.", map.cols(), map.rows())?;
        }
        Ok(())
    }

    fn write_strip(
        &self,
        cols: Range<i32>,
        rows: Range<i32>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let digits = (rows.end - 1).to_string().len();
        let gutter = " ".repeat(digits + 1);
        let mut ruler = String::new();
        for col in cols.clone().filter(|col| col % RULER == 0) {
            let indent = (col - cols.start) as usize * 2;
            ruler = format!("{ruler:indent$}{col}");
        }
        // A side is dashed where a body can go on: past the strip, an open bound or a wrap.
        let line = |side: Side, axis: Axis, at_bound: bool| {
            let closed =
                at_bound && self.map.solid_bounds().contains(side) && !self.map.wraps(axis);
            match (axis, closed) {
                (Axis::X, true) => "│".into(),
                (Axis::X, false) => "┆".into(),
                (_, true) => "──".repeat(cols.len()),
                (_, false) => "┄┄".repeat(cols.len()),
            }
        };
        let left = line(Side::Left, Axis::X, cols.start == 0);
        let right = line(Side::Right, Axis::X, cols.end == self.map.cols());
        writeln!(out, "{}", format!("{gutter} {ruler}").trim_end())?;
        writeln!(out, "{gutter}┌{}┐", line(Side::Top, Axis::Y, rows.start == 0))?;
        for row in rows.clone() {
            let cells: String = cols.clone().map(|col| self.cell(col, row)).collect();
            writeln!(out, "{row:digits$} {left}{cells}{right}")?;
        }
        writeln!(out, "{gutter}└{}┘", line(Side::Bottom, Axis::Y, rows.end == self.map.rows()))
    }

    /// Two columns. A path over a ladder, a bar or a slope takes one of them and leaves the other.
    fn cell(&self, col: i32, row: i32) -> String {
        let cell = self.map.cell(col, row).filter(|&cell| *cell != Cell::EMPTY);
        let glyph = cell.map_or(" ", |cell| glyph(self.legend, cell));
        let halves =
            [0, 1].map(|side| self.overlay.get(&HalfCell { half: col * 2 + side, row }).copied());
        let narrow = if glyph.width() == 1 { glyph } else { " " };
        let halves = match halves {
            [None, None] if glyph.width() == 2 => return glyph.into(),
            [Some(Mark::Path(_)), Some(right)] if cell.is_some() => [None, Some(right)],
            [Some(left), Some(Mark::Path(_))] if cell.is_some() => [Some(left), None],
            halves => halves,
        };
        halves.map(|mark| mark.map_or(narrow.into(), |mark| self.marks.draw(mark))).concat()
    }
}

/// The legend's glyph for a cell, if it has one that shows; else the default glyph most like it.
fn glyph<'a>(legend: &'a Legend, cell: &Cell) -> &'a str {
    let shows = |glyph: &&str| {
        (1..=2).contains(&glyph.width()) && !glyph.trim().is_empty() && printable(glyph) == *glyph
    };
    legend.glyph(cell).filter(shows).unwrap_or(match cell {
        Cell { ladder: true, .. } | Cell { broken: true, .. } => "H",
        Cell { hazard: true, .. } => "^",
        Cell { through: true, .. } => "X",
        Cell { floor: Some([left, right]), .. } if left < right => "/",
        Cell { floor: Some([left, right]), .. } if left > right => "\\",
        Cell { ceiling: Some([left, right]), .. } if left > right => "/",
        Cell { ceiling: Some([left, right]), .. } if left < right => "\\",
        Cell { solid: true, .. } => "#",
        Cell { platform: true, .. } => "=",
        Cell { bar: true, .. } => "-",
        Cell { fence: true, .. } => "%",
        Cell { water: true, .. } => "~",
        _ => "_",
    })
}
