//! Why a command stops early, and its exit status, which means what `walker`'s does.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

pub type Outcome = Result<(), Failure>;

pub enum Failure {
    /// The command was sound, and did not come off: a match broke off, or no win was found.
    No(String),
    /// A file or a value is wrong, or the machine has no window or port to give.
    BadInput(String),
}

impl Failure {
    /// Writes the message to standard error, and gives the exit status.
    pub fn report(&self) -> ExitCode {
        let (message, status) = match self {
            Self::No(message) => (message, 1),
            Self::BadInput(message) => (message, 2),
        };
        // A name from a file must not steer the terminal.
        let message = message.replace(char::is_control, "\u{fffd}");
        // If standard error is closed, the status is all that is left to tell.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(status)
    }
}

impl<E: Into<Box<dyn Error>>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::BadInput(error.into().to_string())
    }
}
