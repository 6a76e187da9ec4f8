//! Ready [`Controller`](crate::Controller)s, which scenes can name.

mod common;
mod crumble;
mod dig;
mod patrol;

pub use crumble::{Crumble, Crumbling};
pub use dig::{Captive, Dig, DigEvent, DigEventKind, Hole};
pub use patrol::Patrol;
