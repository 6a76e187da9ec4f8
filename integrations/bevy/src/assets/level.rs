//! A level as an asset.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use platform_walker::import::Format;
use platform_walker::{Error, ErrorKind, Registry, Scene, decode_text};
use serde::{Deserialize, Serialize};

use crate::{Walker, WalkerEntities};

/// A text level, a Tiled map or world, an LDtk project, or a scene. It has the world at its start, and any art.
#[derive(Asset, TypePath, Clone, Debug, Deref)]
pub struct LevelAsset(pub Scene);

/// How to read a level that is not a scene, for `load_with_settings` or a `.meta` file. Paths are from the level's folder.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct LevelSettings {
    /// For a text level: the width and height of its cells. The default is 8 by 8.
    pub tile: Option<(u32, u32)>,
    /// For a text level: the path of a legend.
    pub legend: Option<String>,
    /// For an editor's project: the name of a room. The default is the first.
    pub level: Option<String>,
    /// For an editor's project: whether to take every room, as one map.
    pub world: bool,
    /// For an editor's file: the path of its import rules.
    pub rules: Option<String>,
}

/// The level to play. Its world becomes the [`Walker`] when it has loaded, when it is saved, and when this changes.
#[derive(Resource, Clone, Debug)]
pub struct WalkerLevel(pub Handle<LevelAsset>);

/// The [`Walker`] is a level's new world, which has yet to step: the time to add the players and the rules.
///
/// Read it in `PreUpdate`, after [`WalkerSystems::Assets`](crate::WalkerSystems::Assets).
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LevelStarted;

#[derive(TypePath)]
pub(super) struct Loader(pub Registry);

impl AssetLoader for Loader {
    type Asset = LevelAsset;
    type Settings = LevelSettings;
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        settings: &LevelSettings,
        context: &mut LoadContext<'_>,
    ) -> Result<LevelAsset> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let name =
            context.path().path().file_name().unwrap_or_default().to_string_lossy().into_owned();
        let text = decode_text(&bytes)?.into_owned();
        let is_scene = name.to_lowercase().ends_with(".json") && Format::of(&name, &text).is_none();
        let scene = if is_scene { text.clone() } else { settings.scene_of(&name)? };
        let mut files = BTreeMap::from([(name, Ok(text))]);
        // The library cannot wait for a file, so it reads the level again once it has those that it turns out to need.
        loop {
            let mut missing = BTreeSet::new();
            let outcome = Scene::from_json_with(&scene, &self.0, |path| {
                files.get(path).cloned().unwrap_or_else(|| {
                    missing.insert(path.to_owned());
                    Err(Error::new(ErrorKind::Io, "it has yet to be read"))
                })
            });
            if missing.is_empty() {
                let scene = outcome?;
                scene.warnings().iter().for_each(|warning| warn!("{warning}"));
                return Ok(LevelAsset(scene));
            }
            for path in missing {
                let asset = context.path().resolve_embed(&AssetPath::from_path(Path::new(&path)));
                let bytes = context.read_asset_bytes(asset).await;
                let bytes = bytes.map_err(|error| Error::new(ErrorKind::Io, error));
                files.insert(path, bytes.and_then(|own| decode_text(&own).map(String::from)));
            }
        }
    }

    fn extensions(&self) -> &[&str] {
        &["ldtk", "tmj", "tmx", "world"]
    }
}

impl LevelSettings {
    /// The text of a scene that has only the level in a file.
    fn scene_of(&self, file: &str) -> serde_json::Result<String> {
        let mut map: serde_json::Map<_, _> = serde_json::from_value(serde_json::to_value(self)?)?;
        map.retain(|_, value| !value.is_null());
        map.insert("file".into(), file.into());
        Ok(serde_json::json!({"map": map}).to_string())
    }
}

pub(super) fn start(
    level: Option<Res<WalkerLevel>>,
    levels: Res<Assets<LevelAsset>>,
    mut events: MessageReader<AssetEvent<LevelAsset>>,
    mut entities: ResMut<WalkerEntities>,
    mut started: MessageWriter<LevelStarted>,
    mut commands: Commands,
    mut is_waiting: Local<bool>,
) {
    let events: Vec<_> = events.read().collect();
    let Some(level) = level else { return };
    *is_waiting |= level.is_changed() || events.iter().any(|own| own.is_modified(&level.0));
    if let Some(asset) = levels.get(&level.0).filter(|_| *is_waiting) {
        *is_waiting = false;
        entities.despawn_all(&mut commands);
        commands.insert_resource(Walker(asset.world()));
        started.write(LevelStarted);
    }
}
