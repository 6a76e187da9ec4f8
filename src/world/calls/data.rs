//! The calls that give a body a game's own data or moves.

use super::Recording;
use crate::error::Result;
use crate::id::BodyId;
use crate::stage::BodyData;
use crate::world::{Call, DataState, Registry, State};

for_world_and_context! {
    /// Gives a body [data](BodyData) or a [move](crate::Move), in place of any that it has of the type.
    ///
    /// # Errors
    ///
    /// If the body does not exist; if the type's `KIND` has no dot, is too long for a move, or is that of another type in
    /// the world; or if the value holds a float.
    #[doc(alias = "add_move", alias = "insert")]
    pub fn set_data<T: BodyData>(&mut self, id: BodyId, value: T) -> Result<()> {
        let call = Recording::recorder(self).map(|_| Call::set_data(id, &value)).transpose()?;
        self.state.stage.set_data(id, value)?;
        call.map_or(Ok(()), |call| self.recorded(|| call))
    }

    /// A body's data of a type, to change.
    pub fn data_mut<T: BodyData>(&mut self, id: BodyId) -> Option<&mut T> {
        self.note(|recorder, _| recorder.lend_data(id, T::KIND));
        self.state.stage.data_mut(id)
    }

    pub(super) fn set_stored_data(&mut self, data: &DataState, registry: &Registry) -> Result<()> {
        self.state.set_stored_data(data, registry)?;
        self.recorded(|| Call::SetData(data.clone()))
    }
}

impl State {
    pub(crate) fn set_stored_data(&mut self, data: &DataState, registry: &Registry) -> Result<()> {
        let id = data.id.resolve(&self.stage)?;
        self.stage.bodies.require(id)?;
        self.stage.merge_data(registry.read_data(id, &data.kind, &data.state)?)
    }
}
