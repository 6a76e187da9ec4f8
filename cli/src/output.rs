//! Standard output, for work that goes on when nobody is reading.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use crate::text::printable;

/// Drops what is written once the pipe has closed, for a command whose exit status or files are its result.
pub struct Optional<'a> {
    out: &'a mut dyn Write,
    closed: bool,
}

impl<'a> Optional<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, closed: false }
    }

    /// Prints a line about a file at once, so that it keeps its place among messages.
    pub fn about(&mut self, path: &Path, what: impl Display) -> io::Result<()> {
        writeln!(self, "{}", printable(&format!("{}: {what}", path.display())))?;
        self.flush()
    }

    fn attempt(&mut self, act: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        if self.closed {
            return Ok(());
        }
        act(self.out).or_else(|error| {
            self.closed = error.kind() == io::ErrorKind::BrokenPipe;
            if self.closed { Ok(()) } else { Err(error) }
        })
    }
}

impl Write for Optional<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|out| out.flush())
    }
}
