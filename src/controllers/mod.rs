//! Ready [`Controller`](crate::Controller)s, which scenes can name.

mod crumble;

pub use crumble::{Crumble, Crumbling};
