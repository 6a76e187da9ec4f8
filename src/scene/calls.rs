//! A scene's calls: `{"step", "call", ...}` with the call's arguments beside them.
//!
//! Where a [`Call`] holds a whole value, a scene can use what the rest of the file does: a glyph, a
//! preset, a marker, another file.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::files::NamedFiles;
use super::{Scene, TimedCall, body};
use crate::error::{Error, ErrorContext, Result};
use crate::input::Script;
use crate::json::Json;
use crate::limits;
use crate::map::{Legend, PlatformMap};
use crate::profile::Profile;
use crate::world::{Call, PartState, Target};

/// The level that a call will find, which a `setMap` before it may have changed.
struct Level {
    map: PlatformMap,
    /// With none it is the default one, which few calls need.
    legend: Option<Legend>,
}

pub(super) fn read(scene: &mut Scene, written: &[Json], files: &mut NamedFiles<'_>) -> Result<()> {
    let timed = written.iter().enumerate().map(|(index, json)| {
        let mut fields = json.clone();
        let step = match fields.take_required("step").in_item(index)? {
            0 => Err(Error::bad_value(0, "a step of 1 or more")),
            step => check_step(step),
        };
        Ok((step.in_field("step").in_item(index)?, index, fields))
    });
    let mut timed = timed.collect::<Result<Vec<_>>>()?;
    timed.sort_by_key(|&(step, ..)| step);

    let mut level = Level { map: scene.start.map().clone(), legend: Some(scene.legend.clone()) };
    for (step, index, fields) in timed {
        let call = call(fields, &mut level, &mut scene.inputs, &mut |map| files.map(map))
            .in_item(index)?;
        scene.calls.push(TimedCall { step, index, call });
    }
    Ok(())
}

impl Call {
    /// Reads a call as a scene has it, but with no `step`: `{"call": "setCell", "col": 3, "row": 1, "cell": "#"}`. Its markers
    /// are those of `map`, its presets are scaled to that map's tile, and its glyphs are the default legend's.
    ///
    /// ```
    /// use platform_walker::{Call, PlatformMap, Registry, WalkerWorld};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::from_rows(&["...", ".P.", "###"], 16)?);
    /// let call = Call::from_json(r#"{"call": "add", "at": "start", "profile": "jumpman"}"#, world.map())?;
    /// world.context().apply(&call, &Registry::default())?;
    /// let hero = world.bodies().next().unwrap();
    /// assert_eq!((hero.x(), hero.profile().walk.speed), (24.into(), 80.into()));
    /// assert!(Call::from_json(r#"{"call": "add", "id": "bot", "inputs": "R"}"#, world.map()).is_err());
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first fault in it, with its place. It can name no file, and has no script of `inputs`.
    pub fn from_json(text: &str, map: &PlatformMap) -> Result<Self> {
        let (mut level, mut inputs) = (Level { map: map.clone(), legend: None }, Vec::new());
        let read_map = &mut |map: &Json| Ok((PlatformMap::from_tree(map)?, Legend::default()));
        let call = call(Json::parse(text)?, &mut level, &mut inputs, read_map)?;
        if !inputs.is_empty() {
            return Err(Error::bad_value("a script", "none, outside a scene")).in_field("inputs");
        }
        Ok(call)
    }
}

fn call(
    mut fields: Json,
    level: &mut Level,
    inputs: &mut Vec<(Target, Script)>,
    read_map: &mut dyn FnMut(&Json) -> Result<(PlatformMap, Legend)>,
) -> Result<Call> {
    let mut name: String = fields.take_required("call")?;
    match name.as_str() {
        "add" => {
            let (def, script) = body::read(&fields, &level.map)?;
            if let Some(script) = script {
                let id = def.id.clone().ok_or_else(|| {
                    Error::bad_value("inputs for a body with no id", "an \"id\" too")
                })?;
                inputs.retain(|(target, _)| *target != Target::Name(id.clone()));
                inputs.push((Target::Name(id), script));
            }
            return Ok(Call::Add(Box::new(def)));
        }
        "addProvider" => return part(&fields).map(Call::AddProvider),
        "addController" => return part(&fields).map(Call::AddController),
        "setMap" => {
            if let Some(map) = fields.get("map") {
                let (map, legend) = read_map(map).in_field("map")?;
                *level = Level { map, legend: Some(legend) };
                fields.set("map", Json::of_own(&level.map));
            }
        }
        "setCell" => {
            if let Some(Json::Text(glyph)) = fields.get("cell") {
                let legend = level.legend.get_or_insert_default();
                let cell =
                    legend.cell(glyph).ok_or_else(|| legend.unknown(glyph)).in_field("cell")?;
                fields.set("cell", Json::of_own(cell));
            }
        }
        "setProfile" | "replaceProfile" => {
            // A preset, or an object that extends one, is a whole profile and no patch.
            let is_whole = |json: &&Json| {
                name == "replaceProfile" || json.entries().is_err() || json.get("extends").is_some()
            };
            if let Some(json) = fields.get("profile").filter(is_whole) {
                let profile = Profile::from_tree(json, level.map.tile()).in_field("profile")?;
                fields.set("profile", Json::of_own(&profile));
                name = "replaceProfile".into();
            }
        }
        _ => {}
    }
    fields.set("call", Json::Text(name));
    Call::from_flat(fields)
}

pub(super) fn check_step(step: u64) -> Result<u64> {
    if step <= limits::SCRIPT_STEPS {
        Ok(step)
    } else {
        Err(Error::too_large("steps in a script", limits::SCRIPT_STEPS))
    }
}

/// A provider or a controller: its `kind`, its `id` if that is not the kind, and its own fields beside
/// them or under `state`.
pub(super) fn part(json: &Json) -> Result<PartState> {
    let mut fields = json.clone();
    let kind: String = fields.take_required("kind")?;
    let id = fields.take("id").map_or(Ok(kind.clone()), |id| id.read()).in_field("id")?;
    let state = match fields.entries()? {
        [(key, state)] if key == "state" => state.clone(),
        _ => fields,
    };
    Ok(PartState { kind, id, state })
}
