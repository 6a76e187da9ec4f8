//! Scenes, profiles, legends and stored files, from what the command line names.

use std::path::Path;

use platform_walker::files::{self, Kind, LevelFlags, Loader};
use platform_walker::{Registry, Result, Scene};
use serde::de::IgnoredAny;

use crate::failure::{Failure, Outcome, warn_of};
use crate::materials::Materials;

/// What a loader reads. Its warnings are told whether or not that fails.
pub fn with<T>(read: impl FnOnce(&mut Loader<'_>) -> Result<T>) -> Outcome<T> {
    let registry = Registry::default();
    let mut loader = Loader::new(&registry);
    let outcome = read(&mut loader);
    loader.warnings().iter().for_each(warn_of);
    outcome.map_err(Failure::of_file)
}

pub fn text(path: &Path) -> Outcome<String> {
    files::read_text(path).map_err(Failure::of_file)
}

/// The scene in a file, or the one that the flags make of a bare level.
pub fn scene_or_level(path: &Path, flags: &LevelFlags) -> Outcome<Scene> {
    scene_in(path, &text(path)?, flags)
}

/// The same, for a file that has been read.
pub fn scene_in(path: &Path, text: &str, flags: &LevelFlags) -> Outcome<Scene> {
    with(|loader| loader.scene(path, text, flags))
        .inspect(|scene| Materials::of_scene(scene).warn(path))
}

/// The text of a snapshot or a replay. Text that is no JSON at all is left to its reader to describe.
pub fn stored(path: &Path, expected: Kind) -> Outcome<String> {
    let text = text(path)?;
    let found = Kind::of(path, &text);
    if found != expected && serde_json::from_str::<IgnoredAny>(&text).is_ok() {
        return Err(Failure::at(
            path.display(),
            format_args!("found {found}, expected {expected}"),
        ));
    }
    Ok(text)
}
