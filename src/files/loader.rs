//! Scenes, levels, legends and profiles, with the files that they name.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::read::text_of;
use super::{InFile, InputFile, Kind, LevelFlags, file_error};
use crate::error::{Error, ErrorKind, Result};
use crate::import::{self, Imported, Options, Rules, Scope};
use crate::map::{Legend, PlatformMap, Tile};
use crate::profile::{Profile, presets};
use crate::scene::Scene;
use crate::world::Registry;

type Check<'a> = dyn FnMut(&Path) -> Result<()> + 'a;

/// Reads files, and the files that those name, which are found from their own folder.
///
/// A method that takes a `text` is for a file that has been read already, so that a pipe is read once.
/// Each gives the first fault that it finds, with the file and the place.
///
/// ```
/// use platform_walker::files::{LevelFlags, Loader};
/// use platform_walker::Registry;
///
/// # let folder = tempfile::tempdir()?;
/// # let (level, scene) = (folder.path().join("cave.txt"), folder.path().join("cave.json"));
/// std::fs::write(&level, "P...\n####")?;
/// std::fs::write(&scene, r#"{"map": {"file": "cave.txt"}}"#)?;
/// let (registry, mut opened) = (Registry::default(), Vec::new());
/// let mut loader = Loader::new(&registry).checked_by(|path| {
///     opened.push(path.to_owned());
///     Ok(())
/// });
/// let text = loader.text(&scene)?;
/// assert_eq!(loader.scene(&scene, &text, &LevelFlags::default())?.world().map().cols(), 4);
/// drop(loader);
/// assert_eq!(opened, [scene, level]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Loader<'a> {
    registry: &'a Registry,
    check: Box<Check<'a>>,
    warnings: Vec<String>,
}

#[allow(clippy::missing_errors_doc, reason = "the type says it once")]
impl<'a> Loader<'a> {
    /// A loader of scenes whose providers and controllers the registry knows.
    pub fn new(registry: &'a Registry) -> Self {
        Self { registry, check: Box::new(|_| Ok(())), warnings: Vec::new() }
    }

    /// The same, calling `check` just before it opens each file: to learn which files to watch, or to keep
    /// a stranger's scene inside a folder. A file for which it gives an error is not opened.
    #[must_use]
    pub fn checked_by(self, check: impl FnMut(&Path) -> Result<()> + 'a) -> Self {
        Self { check: Box::new(check), ..self }
    }

    /// Where the levels that [`scene`](Self::scene) has imported may not be what their authors meant: a
    /// line each, which starts with the file's name.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The text of a file, as [`read_text`](super::read_text) gives it.
    pub fn text(&mut self, path: impl AsRef<Path>) -> Result<String> {
        let path = path.as_ref();
        (self.check)(path).and_then(|()| text_of(path)).of(path)
    }

    /// A file that may be a snapshot or a replay, in either form.
    pub fn open(&mut self, path: impl AsRef<Path>) -> Result<InputFile> {
        (self.check)(path.as_ref()).of(path.as_ref())?;
        InputFile::open(path)
    }

    /// The scene in a file, or the one that the flags make of a level in text or from an editor.
    pub fn scene(
        &mut self,
        path: impl AsRef<Path>,
        text: &str,
        flags: &LevelFlags,
    ) -> Result<Scene> {
        let path = path.as_ref();
        let kind = Kind::of(path, text);
        if !matches!(kind, Kind::Scene | Kind::Level | Kind::Editor { .. }) {
            let found =
                format_args!("found {kind}, expected a scene (which has a \"map\") or a level");
            return Err(file_error(ErrorKind::BadValue, path, found));
        }
        flags.check(path, kind)?;
        if kind == Kind::Scene {
            let registry = self.registry;
            let list = |name: &str| nearby_files(&beside(path, name));
            let scene = Scene::from_json_among(
                text,
                registry,
                &mut |name| self.text_beside(path, name),
                &list,
            );
            return scene.inspect(|scene| self.warn(path, scene.warnings())).of(path);
        }
        let legend = self.legend(flags.legend.as_deref())?;
        let (map, with_it) = if kind == Kind::Level {
            (
                PlatformMap::from_text(text, flags.tile.unwrap_or_default(), &legend).of(path)?,
                Default::default(),
            )
        } else {
            let Imported { map, warnings, spawns, art, .. } = self.import(path, text, flags)?;
            self.warn(path, &warnings);
            (map, (spawns, art))
        };
        let source = flags.profile.as_deref().unwrap_or(LevelFlags::DEFAULT_PROFILE.as_ref());
        let profile = self.profile(source, map.tile())?;
        let inputs = flags.inputs.clone().map_or_else(|| "".parse(), Ok)?;
        Scene::for_furnished_level(map, legend, with_it, profile, inputs).of(path)
    }

    /// The level in a file from Tiled or LDtk, by the flags' `level`, `world` and `rules`.
    pub fn import(
        &mut self,
        path: impl AsRef<Path>,
        text: &str,
        flags: &LevelFlags,
    ) -> Result<Imported> {
        let path = path.as_ref();
        let rules = match &flags.rules {
            Some(path) => Rules::from_json(&self.text(path)?).of(path)?,
            None => Rules::default(),
        };
        let scope = if flags.world { Scope::World } else { Scope::Level };
        let options =
            Options { level: flags.level.clone(), scope, nearby_files: nearby_files(path), rules };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut imported =
            import::read(&name, text, &options, |name| self.text_beside(path, name)).of(path)?;
        imported.warnings.extend(import::doubts::of_start(&imported.map));
        Ok(imported)
    }

    /// The legend in a file, or else the default one.
    pub fn legend(&mut self, path: Option<&Path>) -> Result<Legend> {
        let Some(path) = path else { return Ok(Legend::default()) };
        Legend::from_json(&self.text(path)?).of(path)
    }

    /// A preset scaled to a tile, or the profile in a file. A preset wins over a file of the same name.
    pub fn profile(&mut self, source: impl AsRef<Path>, tile: impl Into<Tile>) -> Result<Profile> {
        let (source, tile) = (source.as_ref(), tile.into());
        let name = source.to_string_lossy();
        match presets::named(&name) {
            Ok(preset) => Ok(preset.scaled_to(tile)),
            Err(_) if name.contains(['.', '/', '\\']) || source.is_file() => {
                Profile::from_json_for(&self.text(source)?, tile).of(source)
            }
            Err(unknown) => Err(unknown),
        }
    }

    /// The path of a file that the one at `by` names, such as an image of its art. It must be a regular file: whoever wrote
    /// that name could otherwise make the program wait on a pipe for good.
    #[doc(hidden)]
    pub fn named_by(&mut self, by: impl AsRef<Path>, name: &str) -> Result<PathBuf> {
        let path = beside(by.as_ref(), name);
        (self.check)(&path)?;
        if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
            return Err(Error::new(ErrorKind::Io, "cannot be read: it is not a regular file"));
        }
        Ok(path)
    }

    fn text_beside(&mut self, by: &Path, name: &str) -> Result<String> {
        text_of(&self.named_by(by, name)?)
    }

    fn warn(&mut self, path: &Path, warnings: &[String]) {
        self.warnings.extend(warnings.iter().map(|line| format!("{}: {line}", path.display())));
    }
}

fn beside(by: &Path, name: &str) -> PathBuf {
    by.parent().unwrap_or(by).join(name)
}

/// The names in a file's folder, and then the Tiled projects in the few above it.
fn nearby_files(path: &Path) -> Vec<String> {
    const FOLDERS_ABOVE: usize = 3;
    let in_folder = |height: usize| {
        let up = "../".repeat(height);
        let entries = fs::read_dir(beside(path, &format!("{up}."))).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut names = Vec::from_iter(
            names
                .filter(|name| height == 0 || name.ends_with(".tiled-project"))
                .map(|name| format!("{up}{name}")),
        );
        names.sort_unstable();
        names
    };
    (0..=FOLDERS_ABOVE).flat_map(in_folder).collect()
}

impl fmt::Debug for Loader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loader").field("warnings", &self.warnings).finish_non_exhaustive()
    }
}
