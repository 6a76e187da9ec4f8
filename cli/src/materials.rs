//! Warnings of a material that misses a profile's rule only by its case, and so is plain ground.

use std::collections::BTreeSet;
use std::path::Path;

use platform_walker::{Call, PlatformMap, Profile, Scene, Stage, Target};

use crate::failure::warn;
use crate::rehearse;

#[derive(Default)]
pub struct Materials {
    /// Those of cells and surfaces.
    used: BTreeSet<String>,
    /// Those that a profile has a rule for.
    known: BTreeSet<String>,
}

impl Materials {
    pub fn of_level(map: &PlatformMap, profile: &Profile) -> Self {
        let mut materials = Self::default();
        materials.add_map(map);
        materials.add_profile(profile);
        materials
    }

    pub fn of_stage(stage: &Stage) -> Self {
        let mut materials = Self::default();
        materials.add_map(stage.map());
        materials.add_surfaces(stage);
        stage.bodies().for_each(|body| materials.add_profile(body.profile()));
        materials
    }

    /// Those that it starts with, and those that its calls bring in.
    pub fn of_scene(scene: &Scene) -> Self {
        let mut materials = Self::of_stage(&scene.world());
        rehearse::calls(scene, u64::MAX, |world, call| materials.add_call(world, call));
        materials
    }

    /// `stage` is as the call has left it.
    fn add_call(&mut self, stage: &Stage, call: &Call) {
        match call {
            Call::SetCell { cell, .. } => add(&mut self.used, &cell.material),
            Call::SetMap { map, .. } => self.add_map(map),
            Call::AddProvider(_) => self.add_surfaces(stage),
            Call::Add(_) => {
                stage.bodies().last().into_iter().for_each(|new| self.add_profile(new.profile()))
            }
            Call::SetProfile { id, .. } | Call::PatchProfile { id, .. } => {
                let id = match id {
                    Target::Id(id) => Some(*id),
                    Target::Name(name) => stage.find(name),
                    _ => None,
                };
                if let Some(body) = id.and_then(|id| stage.body(id)) {
                    self.add_profile(body.profile());
                }
            }
            _ => {}
        }
    }

    fn add_map(&mut self, map: &PlatformMap) {
        map.cells().for_each(|(_, _, cell)| add(&mut self.used, &cell.material));
    }

    fn add_surfaces(&mut self, stage: &Stage) {
        stage.surfaces().for_each(|surface| add(&mut self.used, surface.material()));
    }

    fn add_profile(&mut self, profile: &Profile) {
        profile.materials.keys().for_each(|name| add(&mut self.known, name));
    }

    pub fn warn(&self, path: &Path) {
        let known: Vec<_> = self.known.iter().map(|name| (name.to_lowercase(), name)).collect();
        for name in self.used.difference(&self.known) {
            let lower = name.to_lowercase();
            if let Some((_, like)) = known.iter().find(|(own, _)| *own == lower) {
                let fault = format_args!(
                    "the material {name:?} has no effect, since no profile has a rule for it; one has \
                     a rule for {like:?}, and case matters"
                );
                warn(path, fault);
            }
        }
    }
}

fn add(names: &mut BTreeSet<String>, name: &str) {
    if !name.is_empty() && !names.contains(name) {
        names.insert(name.into());
    }
}
