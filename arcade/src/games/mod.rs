//! The games. Each is a folder with its rules, its levels and its art.

pub mod jumpman;

use crate::Game;

/// Every game, in the order of the menu.
pub const ALL: &[Game] = &[Game::of::<jumpman::BellTower>()];

/// The game with an id.
pub fn find(id: &str) -> Option<&'static Game> {
    ALL.iter().find(|game| game.id == id)
}
