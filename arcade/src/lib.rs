//! Six games, made with the public API of platform-walker. Only [`window`] and the lab's screen need a
//! window.
//!
//! A match is one [`WalkerWorld`](platform_walker::WalkerWorld) and nothing else. The players' intents
//! go in through input slots 0 and 1, and every rule is in a controller, so snapshots, replays, the
//! sync test and rollback work on any game as it is.
//!
//! | Module | Holds |
//! |---|---|
//! | [`draw`] | A canvas, inks, sprites and text |
//! | [`rules`] | What a game states, and the lives, scores and levels that all games share |
//! | [`games`] | The games, and the list of them |
//! | [`present`] | A match as a whole screen |
//! | [`film`], [`solver`] | A match from scripts, as a PNG or a GIF; and a script that wins |
//! | [`local_match`], [`menu`], [`window`], [`app`] | A match in real time, the menu, the window and keys, and the loops that join them |
//! | [`controls`] | The mouse, the fingers, the on-screen pad, and where the picture goes |
//! | [`lab`] | Any scene or level, with tools for tuning a profile |
//! | [`online`] | A match between two machines |

#![forbid(unsafe_code)]

pub mod app;
pub mod controls;
pub mod draw;
#[cfg(not(target_family = "wasm"))]
pub mod film;
mod game;
pub mod games;
pub mod lab;
pub mod local_match;
pub mod menu;
#[cfg(not(target_family = "wasm"))]
pub mod online;
pub mod present;
pub mod rules;
pub mod solver;
pub mod window;

pub use game::{Game, Setup};
