//! What two peers must have in common before they start.

use std::fmt;

use platform_walker::rollback::SIMULATION_VERSION;
use platform_walker::{Checksum, WalkerWorld};
use serde::{Deserialize, Serialize};

use crate::{Game, Setup};

/// The most characters of the other side's text that are shown.
const SHOWN: usize = 32;

/// What a peer is about to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The version of this program.
    pub program: String,
    /// The version of the library's movement rules.
    pub simulation: u32,
    /// The game's id.
    pub game: String,
    /// The first level, from 0.
    pub level: u32,
    /// The seed of the world's generator.
    pub seed: u64,
    /// The checksum of the world before its first step.
    pub start: Checksum,
}

/// The first way in which the other side's terms are not ours. It prints as a clause of plain ASCII,
/// whatever the other side sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    what: &'static str,
    theirs: String,
    ours: String,
}

impl Terms {
    /// This program's terms for a game that starts from this world.
    pub fn new(game: &Game, setup: Setup, world: &WalkerWorld) -> Self {
        Self {
            program: env!("CARGO_PKG_VERSION").into(),
            simulation: SIMULATION_VERSION,
            game: game.id.into(),
            level: setup.level,
            seed: setup.seed,
            start: world.checksum(),
        }
    }

    pub(super) fn mismatch(&self, theirs: &Self) -> Option<Mismatch> {
        let mut pairs = self.listed().into_iter().zip(theirs.listed());
        let ((what, ours), (_, theirs)) = pairs.find(|(ours, theirs)| ours != theirs)?;
        Some(Mismatch { what, theirs, ours })
    }

    /// Causes come before their effects: another version or game also has another first checksum.
    fn listed(&self) -> [(&'static str, String); 6] {
        let Self { program, simulation, game, level, seed, start } = self;
        [
            ("program version", program.clone()),
            ("simulation version", simulation.to_string()),
            ("game", game.clone()),
            ("level", (u64::from(*level) + 1).to_string()),
            ("seed", seed.to_string()),
            ("first checksum", start.to_string()),
        ]
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { what, theirs, ours } = self;
        let shown: String = theirs.chars().take(SHOWN).flat_map(char::escape_default).collect();
        let more = if theirs.chars().count() > SHOWN { "..." } else { "" };
        write!(f, "their {what} is \"{shown}{more}\" and ours is \"{ours}\"")
    }
}
