//! Six games, made with the public API of platform-walker. Nothing here needs a window.
//!
//! A match is one [`WalkerWorld`](platform_walker::WalkerWorld) and nothing else. The players' intents
//! go in through input slots 0 and 1, and every rule is in a controller, so snapshots, replays, the
//! sync test and rollback work on any game as it is.
//!
//! | Module | Holds |
//! |---|---|
//! | [`rules`] | What a game states, and the lives, scores and levels that all games share |
//! | [`games`] | The games, and the list of them |
//! | [`draw`] | A match as pixels |

#![forbid(unsafe_code)]

pub mod draw;
mod game;
pub mod games;
pub mod rules;

pub use game::{Game, Setup};
