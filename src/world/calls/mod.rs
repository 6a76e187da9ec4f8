//! The changing calls, which a world and a hook's context both have.
//!
//! They are real methods of both, and not reached through `DerefMut`, so that an argument can read the
//! world, and so that a hook cannot replace the stage. Each tells its owner what was done, as a [`Call`].

mod bodies;
mod level;
mod motion;
mod parts;

use super::{Call, Context, WalkerWorld};
use crate::error::Result;

/// What the owner of the calls does about each. The defaults do nothing.
trait Noting {
    #[inline]
    fn is_noting(&self) -> bool {
        false
    }

    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Call) {}

    #[inline]
    fn noted(&mut self, call: impl FnOnce() -> Call) -> Result<()> {
        self.note(call);
        Ok(())
    }

    /// Something was lent out, and may be changed in a way that no call describes.
    fn note_borrow(&mut self) {}

    fn after_parts_change(&mut self) {}
}

/// What a hook does follows from the world, so none of it is noted.
impl Noting for Context<'_> {}

impl Noting for WalkerWorld {
    #[inline]
    fn is_noting(&self) -> bool {
        self.recorder.is_some()
    }

    #[inline(never)]
    fn note(&mut self, call: impl FnOnce() -> Call) {
        if let Some(recorder) = &mut self.recorder {
            recorder.called(call());
        }
    }

    fn note_borrow(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.fall_behind();
        }
    }

    fn after_parts_change(&mut self) {
        self.state.end_phase();
    }
}
