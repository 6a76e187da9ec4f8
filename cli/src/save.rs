//! The one place where files are written.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::failure::{Failure, InFile, Outcome};
use crate::files::read_text;
use crate::kind::Kind;

/// Where a snapshot, a replay or a picture is to go. It is checked before the work that makes it starts.
pub struct Destination<'a> {
    /// As it was typed.
    pub name: &'a Path,
    /// With its links followed, so that the file is replaced and a link to it is not.
    real: PathBuf,
}

impl<'a> Destination<'a> {
    /// Only an empty file or one of the same kind is replaced, so a slip cannot cost a scene, a level
    /// or any other work.
    pub fn new(
        name: &'a Path,
        kind: impl Display,
        is_of_kind: impl FnOnce(&Path) -> bool,
    ) -> Outcome<Self> {
        let real = resolve(name).map_err(|error| unwritable(name, &error))?;
        let is_taken = real.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
        if is_taken && !is_of_kind(&real) {
            let fault = format_args!(
                "is not {kind}, so it is not replaced; delete it or give another name"
            );
            return Err(Failure::at(name.display(), fault));
        }
        Ok(Self { name, real })
    }

    /// For a snapshot or a replay, if its flag was given.
    pub fn of_flag(name: Option<&'a Path>, kind: Kind) -> Outcome<Option<Self>> {
        let Some(name) = name else { return Ok(None) };
        let is_of_kind =
            |old: &Path| read_text(old).is_ok_and(|text| Kind::of(name, &text) == kind);
        Self::new(name, kind, is_of_kind).map(Some)
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.real == other.real
    }

    /// Writes the whole of a file, or leaves what was there.
    pub fn write(&self, contents: platform_walker::Result<impl AsRef<[u8]>>) -> Outcome {
        replace(&self.real, contents.in_file(self.name)?.as_ref())
            .map_err(|error| unwritable(self.name, &error))
    }
}

fn unwritable(name: &Path, error: &io::Error) -> Failure {
    Failure::at(name.display(), format_args!("cannot be written: {error}"))
}

fn resolve(name: &Path) -> io::Result<PathBuf> {
    match name.metadata() {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(old) if old.is_file() => name.canonicalize(),
        Ok(_) => Ok(name.into()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        Err(missing) => {
            let path = std::path::absolute(name)?;
            let (folder, file) = path.parent().zip(path.file_name()).ok_or(missing)?;
            Ok(folder.canonicalize()?.join(file))
        }
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device has no old contents to keep, and a rename would put a file in its place.
        return fs::write(path, bytes);
    }
    let folder = path.parent().unwrap_or(path);
    let mut builder = tempfile::Builder::new();
    let mut new = builder.prefix(".walker-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
