//! The window and its input.

mod events;
mod keys;
#[cfg(not(target_family = "wasm"))]
mod online;
mod open;
mod pad;
pub(crate) mod pen;
mod screen;
mod sharp;

pub use events::pointers;
pub use keys::{Keys, is_confirmed, is_held};
#[cfg(not(target_family = "wasm"))]
pub use online::online;
pub use open::{NoWindow, open};
pub(crate) use pad::draw_pad;
pub use screen::{Screen, Upload, frame_time, next_frame, window_size};
