//! The public API of release 0.1: files.

use platform_walker::{Legend, Profile, Registry, Result, Scene, Script, Tile, files, import};
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;

use super::is;

mod of_destination {
    use super::*;
    fn of_kind(name: impl AsRef<std::path::Path>, kind: files::Kind) -> Result<files::Destination> {
        files::Destination::of_kind(name, kind)
    }
    fn with_signature(
        name: impl AsRef<std::path::Path>,
        kind: impl Display,
        signature: &[u8],
    ) -> Result<files::Destination> {
        files::Destination::with_signature(name, kind, signature)
    }
    fn name(it: &files::Destination) -> &std::path::Path {
        files::Destination::name(it)
    }
    fn is_same(it: &files::Destination, other: &files::Destination) -> bool {
        files::Destination::is_same(it, other)
    }
    fn write(it: &files::Destination, contents: impl AsRef<[u8]>) -> Result<()> {
        files::Destination::write(it, contents)
    }
    implements!(files::Destination: Clone + Debug + Send + Sync);
}

mod of_kind {
    use super::*;
    fn its_variants(it: files::Kind) {
        match it {
            files::Kind::Scene
            | files::Kind::Profile
            | files::Kind::Legend
            | files::Kind::Level
            | files::Kind::Rules
            | files::Kind::Snapshot
            | files::Kind::Replay => {}
            files::Kind::Editor { format, .. } => {
                is::<import::Format>(&[format]);
            }
            _ => {}
        }
    }
    fn of(path: impl AsRef<std::path::Path>, text: &str) -> files::Kind {
        files::Kind::of(path, text)
    }
    implements!(files::Kind: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync);
}

mod of_level_flags {
    use super::*;
    fn its_fields(it: files::LevelFlags) {
        is::<Option<std::path::PathBuf>>(&[it.profile]);
        is::<Option<Script>>(&[it.inputs]);
        is::<Option<std::path::PathBuf>>(&[it.legend]);
        is::<Option<Tile>>(&[it.tile]);
        is::<Option<String>>(&[it.level]);
        is::<Option<std::path::PathBuf>>(&[it.rules]);
    }
    const _: &str = files::LevelFlags::DEFAULT_PROFILE;
    fn check(
        it: &files::LevelFlags,
        path: impl AsRef<std::path::Path>,
        kind: files::Kind,
    ) -> Result<()> {
        files::LevelFlags::check(it, path, kind)
    }
    implements!(files::LevelFlags: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}

mod of_loader {
    use super::*;
    fn new<'a>(registry: &'a Registry) -> files::Loader<'a> {
        files::Loader::new(registry)
    }
    fn checked_by<'a>(
        it: files::Loader<'a>,
        check: impl FnMut(&std::path::Path) -> Result<()> + 'a,
    ) -> files::Loader<'a> {
        files::Loader::checked_by(it, check)
    }
    fn warnings<'s, 'a>(it: &'s files::Loader<'a>) -> &'s [String] {
        files::Loader::warnings(it)
    }
    fn text<'a>(it: &mut files::Loader<'a>, path: impl AsRef<std::path::Path>) -> Result<String> {
        files::Loader::text(it, path)
    }
    fn scene<'a>(
        it: &mut files::Loader<'a>,
        path: impl AsRef<std::path::Path>,
        text: &str,
        flags: &files::LevelFlags,
    ) -> Result<Scene> {
        files::Loader::scene(it, path, text, flags)
    }
    fn import<'a>(
        it: &mut files::Loader<'a>,
        path: impl AsRef<std::path::Path>,
        text: &str,
        flags: &files::LevelFlags,
    ) -> Result<import::Imported> {
        files::Loader::import(it, path, text, flags)
    }
    fn legend<'a>(it: &mut files::Loader<'a>, path: Option<&std::path::Path>) -> Result<Legend> {
        files::Loader::legend(it, path)
    }
    fn profile<'a>(
        it: &mut files::Loader<'a>,
        source: impl AsRef<std::path::Path>,
        tile: impl Into<Tile>,
    ) -> Result<Profile> {
        files::Loader::profile(it, source, tile)
    }
    implements!(files::Loader<'static>: Debug);
}

fn read_text(path: impl AsRef<std::path::Path>) -> Result<String> {
    files::read_text(path)
}
