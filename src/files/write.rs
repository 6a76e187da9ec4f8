//! The one place where files are written.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{InputFile, Kind, file_error};
use crate::error::{Error, ErrorKind, Result};
use crate::stored::Form;

/// Where a file is to go. Make it before the work that makes the file, so that a bad name is found first.
///
/// Only an empty file or one of the same kind is replaced, so a slip cannot cost a scene, a level or any
/// other work.
///
/// ```
/// use platform_walker::files::{Destination, Kind};
/// use platform_walker::presets;
///
/// # let folder = tempfile::tempdir()?;
/// # let name = folder.path().join("hero.json");
/// Destination::of_kind(&name, Kind::Profile)?.write(presets::jumpman().to_json())?;
/// assert!(Destination::of_kind(&name, Kind::Snapshot).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Destination {
    name: PathBuf,
    /// With its links followed, so that the file is replaced and a link to it is not.
    real: PathBuf,
}

impl Destination {
    /// For one of our own files. A snapshot or a replay is known by its `format`, and a scene by its fields. Any
    /// other must read with no fault, a level by the default legend. An editor's file is never replaced.
    ///
    /// # Errors
    ///
    /// If its folder is missing, or the name is that of a folder, a read-only file or a file of another kind.
    pub fn of_kind(name: impl AsRef<Path>, kind: Kind) -> Result<Self> {
        Self::new(name.as_ref(), kind, |old| InputFile::open(old).is_ok_and(|mut old| old.is(kind)))
    }

    /// For a kind of file that starts with a signature. `kind` is for a message, as in "a PNG".
    ///
    /// # Errors
    ///
    /// As for [`of_kind`](Self::of_kind).
    pub fn with_signature(
        name: impl AsRef<Path>,
        kind: impl Display,
        signature: &[u8],
    ) -> Result<Self> {
        Self::new(name.as_ref(), kind, |old| {
            let mut found = vec![0; signature.len()];
            File::open(old).and_then(|mut file| file.read_exact(&mut found)).is_ok()
                && found == signature
        })
    }

    fn new(
        name: &Path,
        kind: impl Display,
        is_of_kind: impl FnOnce(&Path) -> bool,
    ) -> Result<Self> {
        let real = resolve(name).map_err(|error| unwritable(name, &error))?;
        let is_taken = real.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
        if is_taken && !is_of_kind(&real) {
            let message = format_args!(
                "is not {kind}, so it is not replaced; delete it or give another name"
            );
            return Err(file_error(ErrorKind::NameTaken, name, message));
        }
        Ok(Self { name: name.into(), real })
    }

    /// Its name, as that was given.
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// The form that its name asks for: compact if that ends in `.walker`.
    pub fn form(&self) -> Form {
        let is_compact =
            self.name.extension().is_some_and(|end| end.eq_ignore_ascii_case("walker"));
        if is_compact { Form::Compact } else { Form::Json }
    }

    /// Whether two names lead to one file.
    pub fn is_same(&self, other: &Self) -> bool {
        self.real == other.real
    }

    /// Writes the whole of the file beside its place, syncs it and renames it.
    ///
    /// # Errors
    ///
    /// If that fails. What was there is then as it was.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        self.write_with(|file| {
            file.write_all(contents.as_ref()).map_err(|error| unwritable(&self.name, &error))
        })?
    }

    /// The same, for contents that are made as they are written.
    ///
    /// # Errors
    ///
    /// As for [`write`](Self::write). If `fill` fails, that is the inner error, and nothing is replaced either.
    #[doc(hidden)]
    pub fn write_with<E>(
        &self,
        fill: impl FnOnce(&mut File) -> Result<(), E>,
    ) -> Result<Result<(), E>> {
        replace(&self.real, fill).map_err(|error| unwritable(&self.name, &error))
    }
}

fn unwritable(name: &Path, error: &io::Error) -> Error {
    file_error(ErrorKind::Io, name, format_args!("cannot be written: {error}"))
}

fn resolve(name: &Path) -> io::Result<PathBuf> {
    match name.metadata() {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(old) if old.is_file() => name.canonicalize(),
        Ok(_) => Ok(name.into()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        Err(missing) if name.to_string_lossy().ends_with(std::path::is_separator) => Err(missing),
        Err(missing) => {
            let path = std::path::absolute(name)?;
            let (folder, file) = path.parent().zip(path.file_name()).ok_or(missing)?;
            match path.read_link() {
                // Links that go round in a ring have given another error above.
                Ok(target) => resolve(&folder.join(target)),
                Err(_) => Ok(folder.canonicalize()?.join(file)),
            }
        }
    }
}

fn replace<E>(
    path: &Path,
    fill: impl FnOnce(&mut File) -> Result<(), E>,
) -> io::Result<Result<(), E>> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device has no old contents to keep, and a rename would put a file in its place.
        return Ok(fill(&mut File::create(path)?));
    }
    let folder = path.parent().unwrap_or(path);
    let mut builder = tempfile::Builder::new();
    let mut new = builder.prefix(".walker-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    let outcome = fill(new.as_file_mut());
    if outcome.is_ok() {
        new.as_file().sync_all()?;
        new.persist(path)?;
    }
    Ok(outcome)
}
