//! Tools for testing a game: a sync test, and random inputs, calls, maps and profiles.

mod calls;
mod draw;
mod kinds;
mod moves;
mod profiles;
#[cfg(feature = "proptest")]
mod shrink;
#[cfg(feature = "proptest")]
pub mod strategies;
mod sync;

pub use draw::Draw;
pub use sync::{SyncCause, SyncFailure, SyncTest};
