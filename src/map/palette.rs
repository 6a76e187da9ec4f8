//! The different cells of a map, each stored once.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::cell::{Cell, Traits};
use crate::digest::digest_of;
use crate::error::{Error, Result};
use crate::limits;

/// This many are quicker to compare than a digest is to make.
const FEW_KINDS: usize = 16;

/// What the grid holds for a cell: its traits, and its place in the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Code {
    pub traits: Traits,
    index: u16,
}

impl Code {
    /// [`Cell::EMPTY`], in every palette.
    pub const EMPTY: Self = Self { traits: Traits::empty(), index: 0 };
    /// [`Cell::SOLID`], in every palette.
    pub const SOLID: Self = Self { traits: Traits::SOLID, index: 1 };

    pub fn index(self) -> u16 {
        self.index
    }
}

#[derive(Clone, Debug)]
pub(super) struct Palette {
    cells: Vec<(Cell, u64)>,
    by_digest: BTreeMap<u64, Code>,
}

impl Palette {
    pub fn new() -> Self {
        let mut palette = Self { cells: Vec::new(), by_digest: BTreeMap::new() };
        let _ = [Cell::EMPTY, Cell::SOLID].map(|cell| palette.add(&cell));
        palette
    }

    pub fn find(&self, cell: &Cell) -> Option<Code> {
        if self.cells.len() <= FEW_KINDS {
            let index = self.cells.iter().position(|(own, _)| own == cell)?;
            return Some(Code { traits: cell.traits(), index: index as u16 });
        }
        self.by_digest.get(&digest_of(cell)).copied().filter(|&code| self.cell(code) == cell)
    }

    /// The cell's code, which is made if it has none.
    pub fn add(&mut self, cell: &Cell) -> Result<Code> {
        if let Some(code) = self.find(cell) {
            return Ok(code);
        }
        cell.check()?;
        let index = u16::try_from(self.cells.len())
            .map_err(|_| Error::too_large("kinds of cell in a map", limits::CELL_KINDS))?;
        let (code, digest) = (Code { traits: cell.traits(), index }, digest_of(cell));
        self.cells.push((cell.clone(), digest));
        self.by_digest.insert(digest, code);
        Ok(code)
    }

    /// Whether each kind's digest and traits are those of its cell.
    pub fn is_true(&self) -> bool {
        self.cells.iter().all(|(cell, digest)| {
            self.find(cell)
                .is_some_and(|code| code.traits == cell.traits() && self.digest(code) == *digest)
        })
    }

    pub fn is_full(&self) -> bool {
        self.cells.len() as u32 == limits::CELL_KINDS
    }

    #[inline]
    pub fn cell(&self, code: Code) -> &Cell {
        &self.cells[usize::from(code.index)].0
    }

    pub fn digest(&self, code: Code) -> u64 {
        self.cells[usize::from(code.index)].1
    }
}
