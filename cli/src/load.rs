//! Scenes, profiles, legends and stored files, from what the command line names.

use std::path::Path;

use platform_walker::files::{self, InputFile, LevelFlags, Loader};
use platform_walker::{Registry, Result, Scene};

use crate::failure::{Failure, Outcome, warn, warn_of};
use crate::materials::Materials;

/// What a loader reads. Its warnings are told whether or not that fails.
pub fn with<T>(read: impl FnOnce(&mut Loader<'_>) -> Result<T>) -> Outcome<T> {
    with_kinds(&Registry::default(), read)
}

fn with_kinds<T>(
    registry: &Registry,
    read: impl FnOnce(&mut Loader<'_>) -> Result<T>,
) -> Outcome<T> {
    let mut loader = Loader::new(registry);
    let outcome = read(&mut loader);
    loader.warnings().iter().for_each(warn_of);
    outcome.map_err(Failure::of_file)
}

pub fn text(path: &Path) -> Outcome<String> {
    files::read_text(path).map_err(Failure::of_file)
}

/// The scene in a file, or the one that the flags make of a bare level.
pub fn scene_or_level(path: &Path, flags: &LevelFlags, registry: &Registry) -> Outcome<Scene> {
    scene_in(path, &text(path)?, flags, registry)
}

/// The same, for a file that has been read.
pub fn scene_in(
    path: &Path,
    text: &str,
    flags: &LevelFlags,
    registry: &Registry,
) -> Outcome<Scene> {
    with_kinds(registry, |loader| loader.scene(path, text, flags))
        .inspect(|scene| Materials::of_scene(scene).warn(path))
}

pub fn open(path: &Path) -> Outcome<InputFile> {
    InputFile::open(path).map_err(Failure::of_file)
}

pub fn warn_if_cut_short(path: &Path, is_cut_short: bool) {
    if is_cut_short {
        warn(path, "the file is cut short, so its last steps are missing");
    }
}
