//! The modes. Each chooses a velocity, and says when it starts and ends.

mod air;
mod climb;
mod dash;
mod fence;
mod fly;
mod ground;
mod hang;
mod knocked;
mod ledge;
mod swim;
mod swing;
mod wall;

pub(crate) use swing::RopePath;
