//! The scene file.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;

use super::calls::{check_step, part};
use super::files::NamedFiles;
use super::{Scene, body, calls};
use crate::error::{ErrorContext, ErrorKind, Result};
use crate::json::{Hex, Json};
use crate::world::{Call, Registry, WalkerWorld, WorldOptions};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Written {
    hz: Option<u32>,
    seed: Option<Hex>,
    max_steps: Option<u32>,
    steps: Option<u64>,
    map: Json,
    #[serde(default)]
    bodies: Vec<Json>,
    #[serde(default)]
    providers: Vec<Json>,
    #[serde(default)]
    controllers: Vec<Json>,
    #[serde(default)]
    calls: Vec<Json>,
}

pub(super) fn scene(
    json: &Json,
    registry: &Registry,
    read: &mut dyn FnMut(&str) -> Result<String>,
    list: &dyn Fn(&str) -> Vec<String>,
) -> Result<Scene> {
    registry.check()?;
    let files = &mut NamedFiles { read, list, warnings: Vec::new(), imported: None };
    let written: Written = json.without_preamble()?.read()?;
    let steps = written.steps.map(check_step).transpose().in_field("steps")?;
    let (map, legend) = files.map(&written.map).in_field("map")?;
    let (spawns, art) = files.imported.take().unwrap_or_default();
    let usual = WorldOptions::default();
    let options = WorldOptions {
        hz: written.hz.unwrap_or(usual.hz),
        max_steps: written.max_steps.unwrap_or(usual.max_steps),
        seed: written.seed.map_or(usual.seed, |seed| seed.0),
    };
    let start = WalkerWorld::with_options(map, &options)?;
    let mut scene = Scene {
        start,
        legend,
        registry: registry.clone(),
        steps,
        inputs: Vec::new(),
        calls: Vec::new(),
        warnings: Vec::new(),
        art,
    };

    // Providers come first, so that bodies can start on their surfaces.
    each(&written.providers, "providers", |json| {
        scene.start.apply(&Call::AddProvider(part(json)?), registry)
    })?;
    spawns.add_providers(&mut scene.start.context()).in_field("map")?;
    each(&written.bodies, "bodies", |json| {
        let (def, script) = body::read(json, scene.start.map())?;
        let id = scene.start.add(def)?;
        scene.inputs.extend(script.map(|script| (id.into(), script)));
        Ok(())
    })?;
    spawns.add_bodies(&mut scene.start.context()).in_field("map")?;
    scene.start.settle();
    each(&written.controllers, "controllers", |json| {
        scene.start.apply(&Call::AddController(part(json)?), registry)
    })?;
    calls::read(&mut scene, &written.calls, files).in_field("calls")?;
    try_calls(&scene, !written.controllers.is_empty()).in_field("calls")?;
    scene.warnings.append(&mut files.warnings);
    Ok(scene)
}

fn each(items: &[Json], field: &str, mut read: impl FnMut(&Json) -> Result<()>) -> Result<()> {
    items.iter().enumerate().try_for_each(|(index, item)| read(item).in_item(index)).in_field(field)
}

/// Makes every call on a copy of the world, with no steps between, so that a bad one is found on loading.
fn try_calls(scene: &Scene, has_controllers: bool) -> Result<()> {
    let mut trial = scene.world();
    let hooks_may_add = has_controllers
        || scene.calls.iter().any(|timed| matches!(timed.call, Call::AddController(_)));
    scene.calls.iter().try_for_each(|timed| match trial.apply(&timed.call, &scene.registry) {
        Err(error)
            if hooks_may_add
                && matches!(error.kind(), ErrorKind::NoSuchBody | ErrorKind::NameTaken) =>
        {
            Ok(())
        }
        outcome => outcome.in_item(timed.index),
    })
}
