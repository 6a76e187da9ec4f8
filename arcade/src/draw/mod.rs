//! Pixels, drawn in software: a [`Canvas`], its inks, sprites and text. It knows nothing of a match.

mod banner;
mod canvas;
mod ink;
mod key_help;
mod sprite;
mod text;

pub use banner::banner;
pub use canvas::{Area, Canvas, Pixel, dither, pixel, scatter};
pub use ink::Ink;
pub use key_help::key_help;
pub(crate) use key_help::key_panel;
pub use sprite::Sprite;
pub use text::Font;

/// The width of a screen, in pixels.
pub const WIDTH: i32 = 256;
/// Its height.
pub const HEIGHT: i32 = 240;
/// The height of the strip of scores at its top.
pub(crate) const STRIP: i32 = 16;
