//! What a renderer and a tuning tool need. It reads a [`Stage`](crate::Stage), and is never part of one.

mod explain;

pub use explain::explain;
