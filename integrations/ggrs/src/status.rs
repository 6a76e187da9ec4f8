//! What a session tells its game.

use std::fmt;
use std::path::{Path, PathBuf};

use platform_walker::files::{Destination, Kind};
use platform_walker::{Difference, Error, Result, Snapshot};

use crate::Mismatch;

/// Where a match stands.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Status<'a> {
    /// A guest has yet to get the host's world.
    Connecting,
    /// The match has too few players to start.
    Waiting,
    /// The match is on. A guest that has no [slots](crate::Session::local_slots) just now watches it.
    Playing,
    /// A guest has not heard its host for half a second.
    Interrupted,
    /// The world will not change again.
    Ended(&'a Ending),
}

/// Why a session has stopped. It prints as a sentence for the player.
#[derive(Debug)]
#[non_exhaustive]
pub enum Ending {
    /// The match [is over](crate::Options::is_over), in a step that is confirmed.
    Finished,
    /// This side left.
    Quit,
    /// The host said that it was leaving.
    HostLeft,
    /// The host never answered.
    ConnectTimedOut,
    /// The host fell silent.
    ConnectionLost,
    /// The host has no room.
    Full,
    /// The host has other terms.
    Refused(Mismatch),
    /// The world has gone wrong again and again, however often it was put right.
    Desynced,
    /// The host's world could not be sent or read.
    NoWorld(Error),
}

impl Ending {
    /// Whether something went wrong. Finishing and leaving are not failures.
    pub fn is_failure(&self) -> bool {
        !matches!(self, Self::Finished | Self::Quit | Self::HostLeft)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finished => write!(f, "The match is over."),
            Self::Quit => write!(f, "You left the match."),
            Self::HostLeft => write!(f, "The host left."),
            Self::ConnectTimedOut => write!(f, "No host answers."),
            Self::ConnectionLost => write!(f, "Lost touch with the host."),
            Self::Full => write!(f, "The host has no room."),
            Self::Refused(mismatch) => write!(f, "Cannot play with this host: {mismatch}."),
            Self::Desynced => write!(f, "This world keeps differing from the host's."),
            Self::NoWorld(error) => {
                write!(f, "Cannot get the host's world: {}.", error.to_string().escape_debug())
            }
        }
    }
}

/// Something that the game may want to show or keep. The match goes on.
#[derive(Debug)]
#[non_exhaustive]
pub enum Notice<A> {
    /// A host has turned away a caller with other terms.
    TurnedAway(A, Mismatch),
    /// A guest's world has differed from the host's, and has been put right.
    Desync(Box<Desync>),
    /// The host's word of the same: the guest's address, and the step.
    GuestDesync(A, u64),
    /// The recording could not be written, and has ended.
    RecordingFailed(Error),
}

/// Both sides' worlds after the first step at which they differ.
#[derive(Debug)]
#[non_exhaustive]
pub struct Desync {
    /// The guest's world.
    pub guest: Snapshot,
    /// The host's.
    pub host: Snapshot,
    pub(crate) token: u64,
}

impl Desync {
    /// The step.
    pub fn step(&self) -> u64 {
        self.guest.steps()
    }

    /// Each field that differs, with the guest's value first.
    pub fn differences(&self) -> Vec<Difference> {
        self.guest.diff(&self.host)
    }

    /// Writes both snapshots into a folder as JSON, under names that are this desync's own, for `walker diff`.
    ///
    /// # Errors
    ///
    /// If one cannot be written whole.
    pub fn save(&self, folder: &Path) -> Result<[PathBuf; 2]> {
        let name = |side| {
            folder.join(format!("desync-{:08x}-{}-{side}.json", self.token as u32, self.step()))
        };
        let paths = ["guest", "host"].map(name);
        for (path, snapshot) in paths.iter().zip([&self.guest, &self.host]) {
            Destination::of_kind(path, Kind::Snapshot)?.write(snapshot.to_json()?)?;
        }
        Ok(paths)
    }
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "This world differed from the host's after step {}", self.step())?;
        match self.differences().first() {
            Some(first) => write!(f, ", in {}.", first.to_string().replace(char::is_control, " ")),
            None => write!(f, "."),
        }
    }
}
