//! Scenes, profiles, legends and stored files, from what the command line names.

use std::path::Path;

use platform_walker::{Legend, PlatformMap, Profile, Registry, Scene, Tile, presets};
use serde::de::IgnoredAny;

use crate::failure::{Failure, InFile, Outcome};
use crate::files::read_text;
use crate::kind::Kind;
use crate::options::{self, LevelOptions};

const DEFAULT_PROFILE: &str = "lab-player";

/// The scene in a file, or the one that the flags make of a bare level.
pub fn scene_or_level(path: &Path, flags: &LevelOptions) -> Outcome<Scene> {
    let text = read_text(path).in_file(path)?;
    match (Kind::of(path, &text), flags.first_given()) {
        (Kind::Level, _) => level(path, &text, flags),
        (Kind::Scene, None) => scene(path, &text),
        (Kind::Scene, Some(flag)) => Err(Failure::at(
            path.display(),
            format_args!("{flag} is for a text level, and this is a scene; set it in the file"),
        )),
        (other, _) => Err(Failure::at(
            path.display(),
            format_args!("found {other}, expected a scene (which has a \"map\") or a text level"),
        )),
    }
}

/// The scene in a file's text. The files that it names are found from its own folder.
pub fn scene(path: &Path, text: &str) -> Outcome<Scene> {
    let folder = path.parent().unwrap_or(path);
    Scene::from_json_with(text, &Registry::default(), |name| read_text(&folder.join(name)))
        .in_file(path)
}

fn level(path: &Path, text: &str, flags: &LevelOptions) -> Outcome<Scene> {
    let tile = flags.tile.unwrap_or_default();
    let inputs = options::script(flags.inputs.as_deref().unwrap_or_default())
        .map_err(|fault| Failure::at("--inputs", fault))?;
    let profile = profile(flags.profile.as_deref().unwrap_or(DEFAULT_PROFILE.as_ref()), tile)?;
    let legend = legend(flags.legend.as_deref())?;
    let map = PlatformMap::from_text(text, tile, &legend).in_file(path)?;
    Scene::for_level(map, legend, profile, inputs).in_file(path)
}

/// The text of a snapshot or a replay. Text that is no JSON at all is left to its reader to describe.
pub fn stored(path: &Path, expected: Kind) -> Outcome<String> {
    let text = read_text(path).in_file(path)?;
    let found = Kind::of(path, &text);
    if found != expected && serde_json::from_str::<IgnoredAny>(&text).is_ok() {
        return Err(Failure::at(
            path.display(),
            format_args!("found {found}, expected {expected}"),
        ));
    }
    Ok(text)
}

/// The legend in a file, or else the default one.
pub fn legend(path: Option<&Path>) -> Outcome<Legend> {
    let Some(path) = path else { return Ok(Legend::default()) };
    read_text(path).and_then(|text| Legend::from_json(&text)).in_file(path)
}

/// A preset scaled to a tile, or the profile in a file. A preset wins over a file of the same name.
pub fn profile(source: &Path, tile: Tile) -> Outcome<Profile> {
    let name = source.to_string_lossy();
    match presets::named(&name) {
        Ok(preset) => Ok(preset.scaled_to(tile)),
        Err(_) if name.contains(['.', '/', '\\']) || source.is_file() => {
            read_text(source).and_then(|text| Profile::from_json_for(&text, tile)).in_file(source)
        }
        Err(unknown) => Err(Failure::BadInput(unknown.to_string())),
    }
}
