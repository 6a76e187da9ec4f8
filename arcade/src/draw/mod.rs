//! A match as pixels, drawn in software. It reads a world and is never part of one.
//!
//! A game draws its field on a [`Canvas`], through a [`View`]. A [`Presenter`] adds the effects, the
//! scores and the banners, to make a whole screen.

mod canvas;
mod effects;
mod hud;
mod ink;
mod key_help;
mod presenter;
mod sprite;
mod text;
mod view;

pub use canvas::{Area, Canvas, Pixel, dither, pixel, scatter};
pub(crate) use hud::STRIP;
pub use hud::banner;
pub use ink::Ink;
pub use key_help::key_help;
pub(crate) use key_help::key_panel;
pub use presenter::{HEIGHT, Presenter, WIDTH, seconds};
pub use sprite::Sprite;
pub use text::Font;
pub use view::View;
