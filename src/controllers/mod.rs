//! Ready [`Controller`](crate::Controller)s, which scenes can name.
//!
//! Most act on the bodies or the cells that have a tag. Each keeps all of its state in the world. A figure
//! that is out of range is refused by [`add_controller`](crate::WalkerWorld::add_controller).

mod common;
mod crumble;
mod dig;
mod patrol;
mod rooms;

pub(crate) use common::in_the_way;
pub use crumble::{Crumble, Crumbling};
pub use dig::{Captive, Dig, DigEvent, DigEventKind, Hole};
pub use patrol::Patrol;
pub(crate) use rooms::KeptRoom;
pub use rooms::Rooms;
