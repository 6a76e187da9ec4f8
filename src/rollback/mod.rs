//! Tools for games that roll back: replays, a ring of snapshots and a ledger of events.

mod ledger;
mod player;
mod replay;
mod ring;

pub use ledger::{EventLedger, Verdict};
pub use player::{Divergence, Player};
pub use replay::{Replay, SIMULATION_VERSION};
pub use ring::SnapshotRing;
