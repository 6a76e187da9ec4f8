//! A profile as an asset.

use std::collections::HashMap;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use platform_walker::{ErrorKind, Profile, Tile, decode_text};

use crate::{Walker, WalkerBody};

/// A profile's file.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct ProfileAsset(String);

impl ProfileAsset {
    /// The profile, with any preset that it extends scaled to a map's tile.
    ///
    /// # Errors
    ///
    /// If that makes it invalid.
    pub fn for_tile(&self, tile: impl Into<Tile>) -> platform_walker::Result<Profile> {
        Profile::from_json_for(&self.0, tile)
    }
}

/// On a [`WalkerBody`]'s entity: gives the body a profile when that has loaded, and whenever it is saved.
///
/// That is at no fixed step. For a match or a replay, wait for the asset and add the body [with it](ProfileAsset::for_tile).
#[derive(Component, Clone, Debug)]
pub struct WalkerProfile(pub Handle<ProfileAsset>);

#[derive(TypePath)]
pub(super) struct Loader;

impl AssetLoader for Loader {
    type Asset = ProfileAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        _: &mut LoadContext<'_>,
    ) -> Result<ProfileAsset> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let asset = ProfileAsset(decode_text(&bytes)?.into());
        // Its own figures may suit only a tile other than the default, so those are checked when it is used.
        match asset.for_tile(Tile::default()) {
            Err(error) if error.kind() != ErrorKind::BadValue => Err(error.into()),
            _ => Ok(asset),
        }
    }

    fn extensions(&self) -> &[&str] {
        &["profile.json"]
    }
}

/// A profile that the world refuses is logged, and the body keeps the one that it has.
pub(super) fn apply(
    mut walker: If<ResMut<Walker>>,
    profiles: Res<Assets<ProfileAsset>>,
    mut events: MessageReader<AssetEvent<ProfileAsset>>,
    bodies: Query<(&WalkerBody, Ref<WalkerProfile>)>,
) {
    let events: Vec<_> = events.read().collect();
    let mut read = HashMap::new();
    for (body, wanted) in &bodies {
        let handle = &wanted.0;
        let is_due = wanted.is_changed()
            || events.iter().any(|own| own.is_added(handle) || own.is_modified(handle));
        let Some(asset) = profiles.get(handle).filter(|_| is_due && walker.has(**body)) else {
            continue;
        };
        let profile =
            read.entry(handle.id()).or_insert_with(|| asset.for_tile(walker.map().tile()));
        if let Err(error) =
            profile.as_ref().map_err(Clone::clone).and_then(|own| walker.set_profile(**body, own))
        {
            error!("{}: {error}", handle.path().map(ToString::to_string).unwrap_or_default());
        }
    }
}
