//! For tools that open whatever file they are given, as the `walker` program does. The feature `files` turns
//! this on.
//!
//! A game needs none of it to save and load: `fs::write(path, snapshot.to_json()?)` and
//! [`Snapshot::from_json`](crate::Snapshot::from_json) do that. Here [`Kind`] tells files apart, [`InputFile`] reads any, a [`Loader`]
//! follows the names in them, and a [`Destination`] writes one whole or not at all. Every error about a file
//! starts with its name.
//!
//! ```
//! use platform_walker::files::{Destination, Kind, LevelFlags, Loader};
//! use platform_walker::Registry;
//!
//! # let folder = tempfile::tempdir()?;
//! # let (level, saved) = (folder.path().join("cave.txt"), folder.path().join("saved.json"));
//! std::fs::write(&level, "P...\n####")?;
//! let registry = Registry::default();
//! let mut loader = Loader::new(&registry);
//! let text = loader.text(&level)?;
//! assert_eq!(Kind::of(&level, &text), Kind::Level);
//! let world = loader.scene(&level, &text, &LevelFlags::default())?.world();
//!
//! Destination::of_kind(&saved, Kind::Snapshot)?.write(world.snapshot().to_json()?)?;
//! assert!(Destination::of_kind(&level, Kind::Snapshot).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod flags;
mod kind;
mod loader;
mod read;
mod write;

use std::fmt::Display;
use std::path::Path;

pub use flags::LevelFlags;
pub use kind::Kind;
pub use loader::Loader;
pub use read::{InputFile, read_text};
pub use write::Destination;

use crate::error::{Error, ErrorKind, Result};

fn file_error(kind: ErrorKind, path: &Path, what: impl Display) -> Error {
    Error::new(kind, format_args!("{}: {what}", path.display()))
}

/// Names the file that an error is about.
trait InFile {
    fn of(self, path: &Path) -> Self;
}

impl<T> InFile for Result<T> {
    fn of(self, path: &Path) -> Self {
        self.map_err(|error| file_error(error.kind(), path, error))
    }
}
