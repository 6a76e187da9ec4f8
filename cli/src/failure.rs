//! Why a command stops early, what it then says, and its exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::text::{printable, printable_lines};

const NO: u8 = 1;
const BAD_INPUT: u8 = 2;
const OUT_OF_BUDGET: u8 = 3;

/// The warning for a snapshot that is read although its seal does not match.
pub const EDITED: &str = "the file has been edited or damaged since it was saved";

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The answer, which has been printed, is no: two things differ, or a test fails.
    No,
    /// A search has ended with no answer, and has said so.
    OutOfBudget,
    /// The command line could not be parsed.
    Usage(clap::Error),
    /// A file or a value is wrong. The text names it.
    BadInput(String),
    /// Bad input that has been reported already.
    Reported,
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    /// A fault in a file, or in the value of a flag.
    pub fn at(source: impl Display, fault: impl Display) -> Self {
        Self::BadInput(format!("{source}: {fault}"))
    }

    /// An error that names its file already.
    pub fn of_file(error: platform_walker::Error) -> Self {
        Self::BadInput(error.to_string())
    }

    /// Writes the message to standard error, and gives the exit status.
    pub fn report(&self) -> ExitCode {
        let message = match self {
            Self::No => return ExitCode::from(NO),
            Self::OutOfBudget => return ExitCode::from(OUT_OF_BUDGET),
            Self::Usage(error) => printable_lines(&error.to_string()),
            Self::BadInput(message) => format!("error: {}\n", printable(message)),
            Self::Reported => String::new(),
            // The reader has all that it wants, as in `walker run --trace | head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => format!("error: standard output: {error}\n"),
        };
        // If standard error is closed too, the status is all that is left to tell.
        let _ = io::stderr().write_all(message.as_bytes());
        ExitCode::from(BAD_INPUT)
    }
}

/// Tells of something in a file that does not stop the command.
pub fn warn(path: &Path, what: impl Display) {
    warn_of(format_args!("{}: {what}", path.display()));
}

/// The same, in words that name the file already.
pub fn warn_of(what: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {}", printable(&what.to_string()));
}

/// Tells how a file was read.
pub fn note(what: impl Display) {
    let _ = writeln!(io::stderr(), "note: {}", printable(&what.to_string()));
}

/// Only writes to standard output pass `io` errors up bare: reads name their file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Names the file that a library error is about.
pub trait InFile<T> {
    fn in_file(self, path: &Path) -> Outcome<T>;
}

impl<T> InFile<T> for platform_walker::Result<T> {
    fn in_file(self, path: &Path) -> Outcome<T> {
        self.map_err(|error| Failure::at(path.display(), error))
    }
}
