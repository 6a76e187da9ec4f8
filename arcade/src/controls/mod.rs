//! What a window holds besides the keys: the picture's place, the pointer, the fingers and the on-screen
//! pad. None of it needs a window. Lengths are in the window's units, with y down.

mod pad;
mod placing;
mod pointers;

pub use pad::{Control, Pad};
pub use placing::Placing;
pub use pointers::Pointers;
