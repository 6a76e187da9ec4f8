//! The one place where files are read.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use platform_walker::limits::FILE_BYTES;
use platform_walker::{Error, ErrorKind, Result, decode_text};

/// The text of a file that the one at `by` names. It must be a regular file: whoever wrote that name
/// could otherwise make the program wait on a pipe for good.
pub fn read_named(by: &Path, name: &str) -> Result<String> {
    let path = by.parent().unwrap_or(by).join(name);
    if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
        return Err(Error::new(ErrorKind::Io, "cannot be read: it is not a regular file"));
    }
    read_text(&path)
}

/// Whether a file can be read, and starts with these bytes.
pub fn starts_with(path: &Path, start: &[u8]) -> bool {
    let mut found = vec![0; start.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut found)).is_ok() && found == start
}

/// The text of a file, a pipe or a device.
pub fn read_text(path: &Path) -> Result<String> {
    let unreadable =
        |error: io::Error| Error::new(ErrorKind::Io, format_args!("cannot be read: {error}"));
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    let mut bytes = Vec::new();
    if size <= FILE_BYTES {
        // A pipe or a device claims to have no size, so the read needs its own bound.
        file.take(FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if size.max(bytes.len() as u64) > FILE_BYTES {
        let message = format!("more than the limit of {} MiB in a file", FILE_BYTES >> 20);
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    decode_text(&bytes).map(String::from)
}
