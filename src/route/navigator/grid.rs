//! The part of a map that is charted, and the numbers of its stops.

use alloc::vec::Vec;

use super::waypoint::{Waypoint, WaypointKind};
use crate::map::{MapView, PlatformMap};
use crate::number::Axis;
use crate::route::GridCell;

const NO_STOP: u32 = u32::MAX;

/// A box of cells, with its last column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellBox {
    pub first: GridCell,
    pub last: GridCell,
}

impl CellBox {
    /// The part of a map to chart about a cell, by blocks of so many cells each way. A map of no more than 16 blocks is
    /// charted whole. Along a side of more than four of a larger one, only three are: the cell's, and one on each side.
    #[inline]
    pub fn about(map: &PlatformMap, (col, row): GridCell, block: i32) -> Self {
        let is_small = i64::from(map.cols()) * i64::from(map.rows()) <= i64::from(4 * block).pow(2);
        let span = |at: i32, first: i32, count: i32| match is_small || count <= 4 * block {
            true => (first, count - 1),
            false => {
                (((at / block - 1) * block).max(first), ((at / block + 2) * block).min(count) - 1)
            }
        };
        let (cols, rows) = (span(col, 0, map.cols()), span(row, -1, map.rows()));
        Self { first: (cols.0, rows.0), last: (cols.1, rows.1) }
    }

    /// How many cells it has.
    pub fn count(self) -> u64 {
        let Self { first, last } = self;
        u64::from(last.0.abs_diff(first.0) + 1) * u64::from(last.1.abs_diff(first.1) + 1)
    }

    #[inline]
    pub fn contains(&self, (col, row): GridCell) -> bool {
        (self.first.0..=self.last.0).contains(&col) && (self.first.1..=self.last.1).contains(&row)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            first: (self.first.0.min(other.first.0), self.first.1.min(other.first.1)),
            last: (self.last.0.max(other.last.0), self.last.1.max(other.last.1)),
        }
    }

    pub fn cells(self) -> impl Iterator<Item = GridCell> {
        let Self { first, last } = self;
        (first.1..=last.1).flat_map(move |row| (first.0..=last.0).map(move |col| (col, row)))
    }

    /// The cells of the map that can affect a body in this area. Across a wrap, that is all of an axis.
    pub fn surroundings(self, view: MapView<'_>, (cols, rows): (i32, i32)) -> Self {
        let span = |axis, first: i32, last: i32, count: i32| match view.period(axis) {
            1.. if first < 0 || last >= count => (0, count - 1),
            _ => (first.max(0), last.min(count - 1)),
        };
        let col_span = span(Axis::X, self.first.0 - cols, self.last.0 + cols, view.map.cols());
        let row_span = span(Axis::Y, self.first.1 - rows, self.last.1 + rows, view.map.rows());
        Self { first: (col_span.0, row_span.0), last: (col_span.1, row_span.1) }
    }
}

/// For each cell of an area and each kind of waypoint, the number of its stop.
pub(super) struct StopGrid {
    pub area: CellBox,
    numbers: Vec<u32>,
}

impl StopGrid {
    pub fn new(area: CellBox) -> Self {
        Self { area, numbers: Vec::new() }
    }

    /// Gives the next waypoint its stop, if it has one. They come by cell, and then by kind.
    pub fn push(&mut self, number: Option<u32>) {
        self.numbers.push(number.unwrap_or(NO_STOP));
    }

    #[inline]
    pub fn number(&self, Waypoint { cell, hold }: Waypoint) -> Option<u32> {
        let CellBox { first, last } = Some(self.area).filter(|area| area.contains(cell))?;
        let index = (cell.1 - first.1) * (last.0 - first.0 + 1) + cell.0 - first.0;
        let number = self.numbers[index as usize * WaypointKind::ALL.len() + hold as usize];
        (number != NO_STOP).then_some(number)
    }
}
