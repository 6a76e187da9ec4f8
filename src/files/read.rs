//! The one place where files are read.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{InFile, Kind, file_error};
use crate::error::{Error, ErrorKind, Result};
use crate::json::decode_text;
use crate::limits::FILE_BYTES;
use crate::rollback::{Replay, ReplayInspection, Verification};
use crate::stored::Inspection;
use crate::world::{Registry, Snapshot};

/// So many bytes tell a snapshot or a replay as we write them.
const START_BYTES: u64 = 64;

/// The text of a file, a pipe or a device, in any encoding that [`decode_text`] reads.
///
/// # Errors
///
/// If it cannot be read, is no text, or has more than [`FILE_BYTES`].
pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    InputFile::open(path)?.text()
}

/// The same, with errors that do not name the file.
pub(super) fn text_of(path: &Path) -> Result<String> {
    InputFile::start(path)?.decode()
}

/// A file of any [`Kind`] in any form, of which only as much has been read as is needed. A pipe is read once, and a
/// replay can be of any length. Each method's errors are those of the reader that it names, with the file's name.
///
/// ```
/// use platform_walker::files::{InputFile, Kind};
/// use platform_walker::{Form, PlatformMap, Registry, WalkerWorld};
///
/// # let folder = tempfile::tempdir()?;
/// # let name = folder.path().join("saved.walker");
/// let world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// std::fs::write(&name, world.snapshot().to_bytes(Form::Compact)?)?;
/// let mut file = InputFile::open(&name)?;
/// assert_eq!(file.kind()?, Kind::Snapshot);
/// assert_eq!(file.snapshot(&Registry::default())?.checksum(), world.checksum());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct InputFile {
    path: PathBuf,
    /// What has been read so far.
    bytes: Vec<u8>,
    rest: File,
}

#[allow(clippy::missing_errors_doc, reason = "the type says it once")]
impl InputFile {
    /// Opens a file, a pipe or a device.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::start(path.as_ref()).of(path.as_ref())
    }

    fn start(path: &Path) -> Result<Self> {
        let (mut rest, mut bytes) = (File::open(path).map_err(Error::unreadable)?, Vec::new());
        Read::take(&mut rest, START_BYTES).read_to_end(&mut bytes).map_err(Error::unreadable)?;
        Ok(Self { path: path.into(), bytes, rest })
    }

    fn read_rest(&mut self) -> Result<&[u8]> {
        let size = self.rest.metadata().map_err(Error::unreadable)?.len();
        if size <= FILE_BYTES {
            // A pipe or a device claims to have no size, so the read needs its own bound.
            let most = (FILE_BYTES + 1).saturating_sub(self.bytes.len() as u64);
            Read::take(&mut self.rest, most)
                .read_to_end(&mut self.bytes)
                .map_err(Error::unreadable)?;
        }
        if size.max(self.bytes.len() as u64) > FILE_BYTES {
            let message = format!("more than the limit of {} MiB in a file", FILE_BYTES >> 20);
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        Ok(&self.bytes)
    }

    fn decode(&mut self) -> Result<String> {
        if let Some(kind) = Kind::of_compact(&self.bytes) {
            return Err(Error::bad_value(format_args!("{kind} in the compact form"), "text"));
        }
        decode_text(self.read_rest()?).map(String::from)
    }

    /// As [`Kind::of`].
    pub fn kind(&mut self) -> Result<Kind> {
        match Kind::of_start(&self.bytes) {
            Some(kind) => Ok(kind),
            None => self.decode().map(|text| Kind::of(&self.path, &text)).of(&self.path),
        }
    }

    /// Whether it is surely of a kind.
    pub(super) fn is(&mut self, kind: Kind) -> bool {
        let found = Kind::of_start(&self.bytes).map(|own| own == kind);
        found.unwrap_or_else(|| self.decode().is_ok_and(|text| kind.is_kind_of(&text)))
    }

    /// Text that is no JSON at all is left to its reader to describe.
    fn expect(&mut self, expected: Kind) -> Result<()> {
        let is_json = |text: String| serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok();
        let found = self.kind()?;
        if found != expected
            && (Kind::of_start(&self.bytes).is_some() || self.decode().is_ok_and(is_json))
        {
            let message = format_args!("found {found}, expected {expected}");
            return Err(file_error(ErrorKind::BadValue, &self.path, message));
        }
        Ok(())
    }

    /// As [`read_text`].
    pub fn text(mut self) -> Result<String> {
        self.decode().of(&self.path)
    }

    /// As [`Snapshot::from_bytes`].
    pub fn snapshot(mut self, registry: &Registry) -> Result<Snapshot> {
        self.expect(Kind::Snapshot)?;
        self.read_rest().and_then(|bytes| Snapshot::from_bytes(bytes, registry)).of(&self.path)
    }

    /// As [`Snapshot::inspect_bytes`].
    pub fn inspect_snapshot(&mut self, registry: &Registry) -> Result<Inspection> {
        self.expect(Kind::Snapshot)?;
        self.read_rest().and_then(|bytes| Snapshot::inspect_bytes(bytes, registry)).of(&self.path)
    }

    /// As [`Replay::from_reader`].
    pub fn replay(mut self, registry: &Registry) -> Result<Replay> {
        self.expect(Kind::Replay)?;
        Replay::from_reader(self.bytes.as_slice().chain(self.rest), registry).of(&self.path)
    }

    /// As [`Replay::inspect_bytes`].
    pub fn inspect_replay(self, registry: &Registry) -> Result<ReplayInspection> {
        Ok(self.replay(&registry.clone().keeping_unknown())?.inspected(registry))
    }

    /// As [`Replay::verify_reader`].
    pub fn verify_replay(
        mut self,
        registry: &Registry,
        progress: impl FnMut(u64),
    ) -> Result<Verification> {
        self.expect(Kind::Replay)?;
        Replay::verify_reader(self.bytes.as_slice().chain(self.rest), registry, progress)
            .of(&self.path)
    }
}
