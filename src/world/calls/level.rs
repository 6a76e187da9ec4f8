//! The calls that a game's rules make on the world as a whole.

use super::Recording;
use crate::error::Result;
use crate::id::BodyId;
use crate::map::{Cell, PlatformMap};
use crate::number::Rng;
use crate::world::Call;

for_world_and_context! {
    /// Raises an event of the game's own, which rolls back like any other. It arrives as
    /// [`EventKind::Custom`](crate::EventKind::Custom), with a body or with `None`.
    ///
    /// # Errors
    ///
    /// If the body does not exist.
    pub fn emit(
        &mut self,
        code: u32,
        body: impl Into<Option<BodyId>>,
        a: i64,
        b: i64,
    ) -> Result<()> {
        let body = body.into();
        self.state.stage.emit(code, body, a, b)?;
        self.recorded(|| Call::emit(code, body.map(Into::into), a, b))
    }

    /// Replaces a cell of the map. Bodies meet it the next time that they move.
    ///
    /// # Errors
    ///
    /// As for [`PlatformMap::set_cell`].
    pub fn set_cell(&mut self, col: i32, row: i32, cell: &Cell) -> Result<()> {
        self.state.stage.set_cell(col, row, cell)?;
        self.recorded(|| Call::set_cell(col, row, cell.clone()))
    }

    /// Replaces the whole map, for the next level. Bodies stay where they are, and steps and
    /// ids go on.
    ///
    /// # Errors
    ///
    /// If a body is past the [`limits`](crate::limits) with the new map's tile.
    pub fn set_map(&mut self, map: PlatformMap) -> Result<()> {
        self.state.stage.set_map(map.clone())?;
        self.recorded(|| Call::set_map(map))
    }

    /// The world's own generator, which rolls back with it.
    pub fn rng(&mut self) -> &mut Rng {
        self.record_borrow();
        &mut self.state.stage.rng
    }
}
