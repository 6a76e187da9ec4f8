//! Levels and profiles as assets, which go into the world when they load and whenever they are saved.

mod level;
mod profile;

use bevy::prelude::*;
use platform_walker::Registry;

pub use level::{LevelAsset, LevelSettings, LevelStarted, WalkerLevel};
pub use profile::{ProfileAsset, WalkerProfile};

use crate::WalkerSystems;

/// Loads [`LevelAsset`]s and [`ProfileAsset`]s. Add it after Bevy's `AssetPlugin`; its `file_watcher` feature reloads them.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct WalkerAssetsPlugin {
    /// It must know any of the game's own kinds that a scene names.
    pub registry: Registry,
}

impl WalkerAssetsPlugin {
    /// One for scenes that name the game's own kinds.
    pub fn with_registry(registry: Registry) -> Self {
        Self { registry }
    }
}

impl Plugin for WalkerAssetsPlugin {
    fn build(&self, app: &mut App) {
        app.init_asset::<LevelAsset>()
            .init_asset::<ProfileAsset>()
            .register_asset_loader(level::Loader(self.registry.clone()))
            .register_asset_loader(profile::Loader)
            .add_message::<LevelStarted>()
            .add_systems(
                PreUpdate,
                (level::start, profile::apply).chain().in_set(WalkerSystems::Assets),
            );
    }
}
