//! Tools for games that roll back: replays, a ring of snapshots and a ledger of events.
//!
//! | To | Use |
//! |---|---|
//! | Go back a few steps when an input arrives late | [`SnapshotRing`] |
//! | Play each sound once, however often its step is run | [`EventLedger`] |
//! | Check or watch a [recorded](crate::WalkerWorld::start_recording) run | [`Replay`], [`Player`] |
//! | Record for hours, or through a crash | `ReplayWriter` |

mod file;
mod ledger;
mod player;
mod replay;
mod ring;
mod steps;
#[cfg(feature = "std")]
mod stream;
mod timeline;

pub use ledger::{EventLedger, Verdict};
pub use player::{Divergence, Player};
pub use replay::{Replay, ReplayInspection, SIMULATION_VERSION};
pub use ring::SnapshotRing;
#[cfg(feature = "std")]
pub use stream::{ReplayWriter, Verification};
