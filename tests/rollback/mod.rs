//! Rollback as a game uses it: the sync test, checksums, the ledger, the ring, replays and stored files.
//!
//! Cells are 8 units and a second is 60 steps. The default profile walks one unit a step.

mod borrows;
mod checksum;
mod files;
mod forms;
mod leaves;
mod ledger;
mod motion;
mod recorder;
mod registry;
mod ring;
mod seeking;
mod sizes;
mod state;
mod stream;
mod support;
mod sync;
