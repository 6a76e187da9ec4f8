//! Scenes, profiles, legends and stored files, from what the command line names.

use std::path::Path;

use platform_walker::import::{self, Imported, Options, Rules};
use platform_walker::{Legend, PlatformMap, Profile, Registry, Scene, Tile, presets};
use serde::de::IgnoredAny;

use crate::failure::{Failure, InFile, Outcome, warn};
use crate::files::{read_named, read_text};
use crate::kind::Kind;
use crate::options::{self, ImportOptions, LevelOptions};

pub const DEFAULT_PROFILE: &str = "lab-player";

/// The scene in a file, or the one that the flags make of a bare level.
pub fn scene_or_level(path: &Path, flags: &LevelOptions) -> Outcome<Scene> {
    scene_or_level_in(path, &read_text(path).in_file(path)?, flags)
}

/// The same, for a file that has been read.
pub fn scene_or_level_in(path: &Path, text: &str, flags: &LevelOptions) -> Outcome<Scene> {
    let kind = Kind::of(path, text);
    let fault = match (kind, flags.first_stray(kind)) {
        (Kind::Scene, None) => return scene(path, text),
        (Kind::Level | Kind::Editor(_), None) => return level(path, text, kind, flags),
        (Kind::Scene, Some((flag, what))) => {
            format!("{flag} is for {what}, and this is a scene; set it in the file")
        }
        (Kind::Level | Kind::Editor(_), Some((flag, what))) => {
            format!("{flag} is for {what}, and this is {kind}")
        }
        _ => format!("found {kind}, expected a scene (which has a \"map\") or a level"),
    };
    Err(Failure::at(path.display(), fault))
}

/// The scene in a file's text. The files that it names are found from its own folder.
pub fn scene(path: &Path, text: &str) -> Outcome<Scene> {
    Scene::from_json_with(text, &Registry::default(), |name| read_named(path, name)).in_file(path)
}

fn level(path: &Path, text: &str, kind: Kind, flags: &LevelOptions) -> Outcome<Scene> {
    let inputs = options::script(flags.inputs.as_deref().unwrap_or_default())
        .map_err(|fault| Failure::at("--inputs", fault))?;
    let legend = legend(flags.legend.as_deref())?;
    let map = match kind {
        Kind::Editor(_) => imported_map(path, text, &flags.import)?,
        _ => PlatformMap::from_text(text, flags.tile.unwrap_or_default(), &legend).in_file(path)?,
    };
    let profile =
        profile(flags.profile.as_deref().unwrap_or(DEFAULT_PROFILE.as_ref()), map.tile())?;
    Scene::for_level(map, legend, profile, inputs).in_file(path)
}

/// The level in a Tiled or LDtk file's text. The files that it names are found from its own folder.
pub fn import(path: &Path, text: &str, flags: &ImportOptions) -> Outcome<Imported> {
    let mut options = Options::default();
    options.level.clone_from(&flags.level);
    if let Some(path) = &flags.rules {
        options.rules = read_text(path).and_then(|text| Rules::from_json(&text)).in_file(path)?;
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    import::read(&name, text, &options, |name| read_named(path, name)).in_file(path)
}

/// The same for a command that tells the warnings, and leaves the notes to `walker import`.
pub fn imported_map(path: &Path, text: &str, flags: &ImportOptions) -> Outcome<PlatformMap> {
    let Imported { map, warnings, .. } = import(path, text, flags)?;
    warnings.iter().for_each(|warning| warn(path, warning));
    Ok(map)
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
