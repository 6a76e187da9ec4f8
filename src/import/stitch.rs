//! The cells of several rooms, on one map.

use alloc::format;
use alloc::vec;
use core::ops::Range;

use crate::error::Result;
use crate::map::{Cell, Code, MapBuilder, PlatformMap, Tile};

/// A block of cells, on a grid that all the rooms share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Block {
    pub cols: Range<i64>,
    pub rows: Range<i64>,
}

impl Block {
    pub fn size(&self) -> (u64, u64) {
        ((self.cols.end - self.cols.start) as u64, (self.rows.end - self.rows.start) as u64)
    }

    /// Refuses one that no map can hold, and gives its number of cells.
    pub fn check(&self, tile: Tile) -> Result<u64> {
        let (cols, rows) = self.size();
        let checked = MapBuilder::check(cols, rows, tile);
        checked
            .map(|()| cols * rows)
            .map_err(|error| error.with_note(&format!("the level spans {cols}x{rows} cells")))
    }

    pub fn union(&self, other: &Self) -> Self {
        let both = |a: &Range<i64>, b: &Range<i64>| a.start.min(b.start)..a.end.max(b.end);
        Self { cols: both(&self.cols, &other.cols), rows: both(&self.rows, &other.rows) }
    }

    /// Its cells that are in `other` too.
    pub fn within(&self, other: &Self) -> Self {
        let shared = |a: &Range<i64>, b: &Range<i64>| {
            a.start.max(b.start)..a.end.min(b.end).max(a.start.max(b.start))
        };
        Self { cols: shared(&self.cols, &other.cols), rows: shared(&self.rows, &other.rows) }
    }

    fn cells(&self) -> impl Iterator<Item = (i64, i64)> + use<> {
        let (cols, rows) =
            (self.cols.clone(), if self.cols.is_empty() { 0..0 } else { self.rows.clone() });
        rows.flat_map(move |row| cols.clone().map(move |col| (col, row)))
    }
}

/// The map of a window onto some rooms. Where a room is open to nothing at a side or below, a solid stands for its bound.
pub(super) fn stitch(
    rooms: &[(Block, PlatformMap)],
    window: &Block,
    tile: Tile,
) -> Result<PlatformMap> {
    let (cols, rows) = window.size();
    let mut builder = MapBuilder::new(cols, rows, tile)?;
    let mut is_in_room = vec![false; (cols * rows) as usize];
    let place = |(col, row): (i64, i64)| {
        ((col - window.cols.start) as usize, (row - window.rows.start) as usize)
    };
    for room in rooms {
        // Neighbours are mostly alike, and a code is dear to look up.
        let mut last = (&Cell::EMPTY, Code::EMPTY);
        for at in room.0.within(window).cells() {
            let (col, row) = place(at);
            is_in_room[row * cols as usize + col] = true;
            if let Some(cell) = cell_of(room, at).filter(|&own| !core::ptr::eq(own, last.0)) {
                last = (cell, builder.code_of(cell)?);
            }
            if last.1 != Code::EMPTY {
                *builder.at(col, row) = last.1;
            }
        }
    }
    let solid = builder.code_of(&Cell::SOLID)?;
    for room @ (Block { cols: own_cols, rows: own_rows }, _) in rooms {
        let beside = |col: i64| Block { cols: col..col + 1, rows: own_rows.clone() };
        let below = Block { cols: own_cols.clone(), rows: own_rows.end..own_rows.end + 1 };
        for (strip, (dx, dy)) in [
            (beside(own_cols.start - 1), (1, 0)),
            (beside(own_cols.end), (-1, 0)),
            (below, (0, -1)),
        ] {
            for at in strip.within(window).cells() {
                let ((col, row), inner) = (place(at), cell_of(room, (at.0 + dx, at.1 + dy)));
                let is_closed =
                    inner.is_some_and(|own| own.solid && own.floor.or(own.ceiling).is_none());
                if !is_closed && !is_in_room[row * cols as usize + col] {
                    *builder.at(col, row) = solid;
                }
            }
        }
    }
    Ok(builder.finish())
}

fn cell_of((block, map): &(Block, PlatformMap), (col, row): (i64, i64)) -> Option<&Cell> {
    map.cell((col - block.cols.start) as i32, (row - block.rows.start) as i32)
}
