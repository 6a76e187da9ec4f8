//! How a match ends, and what a desync leaves behind.

use std::fmt;
use std::path::{Path, PathBuf};

use platform_walker::files::{Destination, Kind};
use platform_walker::{Result, Snapshot};

use super::Mismatch;

/// Why a peer has stopped playing. It prints as a sentence for the player.
#[derive(Debug)]
pub enum Ending {
    /// The game was won or lost, in a step on which both peers agree.
    Finished,
    /// The host never answered.
    Unanswered,
    /// The host has another guest.
    Busy,
    /// The host has other terms.
    Refused(Mismatch),
    /// This player left.
    Quit,
    /// The other player said that they were leaving.
    Left,
    /// The other player fell silent.
    Lost,
    /// The same inputs gave different worlds.
    Desync(Box<Desync>),
}

/// This side's world after the first step at which the two differ.
#[derive(Debug)]
pub struct Desync {
    pub(super) snapshot: Snapshot,
    pub(super) token: u32,
    pub(super) slot: u8,
}

impl Ending {
    /// Whether something went wrong. Winning, losing and leaving are not failures.
    pub fn is_failure(&self) -> bool {
        !matches!(self, Self::Finished | Self::Quit | Self::Left)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finished => write!(f, "The match is over."),
            Self::Unanswered => write!(f, "No host answers."),
            Self::Busy => write!(f, "The host already has a second player."),
            Self::Refused(mismatch) => write!(f, "Cannot play with this host: {mismatch}."),
            Self::Quit => write!(f, "You left the match."),
            Self::Left => write!(f, "The other player left."),
            Self::Lost => write!(f, "Lost touch with the other player."),
            Self::Desync(desync) => {
                write!(f, "The two worlds differ after step {}.", desync.step())
            }
        }
    }
}

impl Desync {
    /// The step, which is the same on both sides.
    pub fn step(&self) -> u64 {
        self.snapshot.steps()
    }

    /// Writes the snapshot into a folder, under a name that is this match's own, and gives its path.
    ///
    /// # Errors
    ///
    /// If it cannot be written whole. Then nothing is changed.
    pub fn save(&self, folder: &Path) -> Result<PathBuf> {
        let path = folder.join(self.file_name(self.slot));
        Destination::of_kind(&path, Kind::Snapshot)?.write(self.snapshot.to_json()?)?;
        Ok(path)
    }

    /// The command that compares the two sides' files, once they are in one folder.
    pub fn command(&self) -> String {
        format!("walker diff {} {}", self.file_name(0), self.file_name(1))
    }

    fn file_name(&self, slot: u8) -> String {
        format!("desync-{:08x}-player{}.json", self.token, slot + 1)
    }
}
