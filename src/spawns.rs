//! The movers and the bodies that come with a level.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::body::BodyDef;
use crate::error::{ErrorContext, Result};
use crate::json::{Json, object};
use crate::movers::Mover;
use crate::profile::Profile;
use crate::world::Context;

/// The movers and the bodies that an editor's objects have become. Each has an id of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spawns {
    pub(crate) providers: Vec<(String, Mover)>,
    pub(crate) bodies: Vec<BodyDef>,
}

impl Spawns {
    /// Adds them, but for any whose id the world has already.
    ///
    /// # Errors
    ///
    /// If the world has no room for a body, or its tile is too small for one. Those before it have been added.
    pub fn add_to(&self, world: &mut Context<'_>) -> Result<()> {
        self.add_providers(world).and_then(|()| self.add_bodies(world))
    }

    pub(crate) fn add_providers(&self, world: &mut Context<'_>) -> Result<()> {
        let taken: BTreeSet<String> = world.providers().map(|own| own.id.into()).collect();
        let mut new = self.providers.iter().filter(|(id, _)| !taken.contains(id));
        new.try_for_each(|(id, mover)| mover.add_to(world, id).in_field(id))
    }

    pub(crate) fn add_bodies(&self, world: &mut Context<'_>) -> Result<()> {
        for def in &self.bodies {
            let id = def.id.as_deref().unwrap_or_default();
            if world.find(id).is_none() {
                world.add(def.clone()).in_field(id)?;
            }
        }
        Ok(())
    }

    /// Removes those that are still there.
    pub(super) fn remove_from(&self, world: &mut Context<'_>) {
        for (id, _) in &self.providers {
            let _ = world.remove_provider(id);
        }
        for name in self.bodies.iter().filter_map(|def| def.id.as_deref()) {
            let _ = world.find(name).map(|id| world.remove(id));
        }
    }

    /// An object with their `providers` and `bodies`, as a scene has those.
    #[doc(hidden)]
    pub fn to_scene_json(&self) -> String {
        let providers = self.providers.iter().map(|(id, mover)| mover.to_tree(id));
        let plain = Json::of_own(&Profile::default());
        let bodies = self.bodies.iter().map(|def| {
            let BodyDef { id, at, profile, facing, tags, enabled, .. } = def;
            let profile = Json::of_own(profile).without(&plain);
            object! {"id": id, "x": at.x, "feet": at.y, "facing": facing, "tags": tags, "enabled": enabled, "profile": profile}
        });
        let lists = [("providers", providers.collect()), ("bodies", bodies.collect())];
        Json::Object(lists.map(|(name, items)| (name.into(), Json::List(items))).into()).to_line()
    }
}
