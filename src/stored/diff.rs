//! Where two snapshots differ.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::json::{Json, object};
use crate::map::PlatformMap;
use crate::number::Axis;
use crate::trace::Tracer;
use crate::world::{Role, Snapshot, WalkerWorld};

/// One thing that two snapshots disagree on, from [`Snapshot::diff`].
///
/// ```
/// use platform_walker::{BodyDef, Facing, PlatformMap, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let hero = world.add(BodyDef::at_feet(20, 64))?;
/// let before = world.snapshot();
/// world.set_facing(hero, Facing::Left)?;
///
/// let differences = before.diff(&world.snapshot());
/// let turn = differences.iter().find(|found| found.path == "bodies.body-1.facing").unwrap();
/// assert_eq!(turn.to_string(), "bodies.body-1.facing: 1 vs -1");
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Difference {
    /// What it is, by the names of a trace: `bodies.hero.x`, `cells.3,4`, `controllers.hud.score`. What
    /// a trace does not show of a body is under its `state`, whose paths can change between releases.
    pub path: String,
    /// Its value in the first snapshot as JSON, or `None` if it is not there.
    pub a: Option<String>,
    /// Its value in the second.
    pub b: Option<String>,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b] = [&self.a, &self.b]
            .map(|value| value.as_deref().map_or("absent".into(), crate::error::excerpt));
        write!(f, "{}: {a} vs {b}", self.path)
    }
}

impl Snapshot {
    /// Every body, cell, surface, profile and controller field in which two snapshots differ. Like the
    /// checksum, it leaves out undrained events and the tick leftover.
    #[must_use]
    pub fn diff(&self, other: &Self) -> Vec<Difference> {
        let mut found = Vec::new();
        let [a, b] = [self, other].map(|snapshot| outline(&snapshot.clone().into()));
        compare("", Some(&a), Some(&b), &mut found);
        compare_cells(self.map(), other.map(), &mut found);
        found
    }
}

/// All of a world's state but its cells, with everything that has a name under that name.
fn outline(world: &WalkerWorld) -> Json {
    let named = |items: &mut dyn Iterator<Item = (String, Json)>| Json::Object(items.collect());
    let mut bodies = world.bodies().zip(world.bodies.iter()).map(|(body, record)| {
        let mut state = Json::of_own(&world.store_body(record, 0));
        let mut shown = Json::of_own(&Tracer::from(world).body(body));
        shown.set("profile", Json::of_own(body.profile()));
        for (key, _) in shown.entries().unwrap_or_default().iter().filter(|(key, _)| key != "mode")
        {
            state.take(key);
        }
        (body.name(), shown.and(object! {"state": state}))
    });
    let mut surfaces = world.surfaces().map(|surface| {
        let name = world.surface_name(surface.id()).unwrap_or_default();
        let name = if surface.id().body().is_some() { format!("body {name}") } else { name };
        (
            name,
            Tracer::from(world).surface_tree(surface).and(
                object! {"anchor": crate::Point::from(surface.anchor), "owner": surface.id().owner},
            ),
        )
    });
    let mut slots =
        world.slots.iter().enumerate().filter(|(_, slot)| !slot.is_idle()).map(|(number, slot)| {
            let body = slot.body.and_then(|id| world.name_of(id));
            (
                number.to_string(),
                object! {"intent": slot.pad.intent, "lastButtons": slot.pad.last, "body": body},
            )
        });
    let all_parts = &world.state().parts;
    let parts = |role| {
        named(&mut all_parts.of(role).iter().map(|entry| {
            let state = entry
                .part
                .as_ref()
                .map(|part| part.to_tree().unwrap_or_else(|error| Json::Text(error.to_string())));
            (entry.id.to_string(), state.unwrap_or_default())
        }))
    };
    let order = |role| {
        all_parts
            .of(role)
            .iter()
            .map(|entry| (&entry.id, entry.serial, entry.part.as_ref().map(|part| part.kind())))
            .collect::<Vec<_>>()
    };
    let map = world.map();
    object! {
        "step": world.steps(), "hz": world.hz(), "rng": world.rng, "allFrozen": world.all_frozen(),
        "controllers": parts(Role::Controller), "providers": parts(Role::Provider),
        "bodies": named(&mut bodies), "surfaces": named(&mut surfaces), "slots": named(&mut slots),
        "pendingEvents": world.events, "riders": world.riders, "touches": world.touches,
        "lastBodySerial": world.bodies.serial, "lastProviderSerial": all_parts.serial,
        "controllerOrder": order(Role::Controller), "providerOrder": order(Role::Provider),
        "map": object! {
            "cols": map.cols(), "rows": map.rows(), "tile": map.tile(), "solidBounds": map.solid_bounds(),
            "wrapX": map.wraps(Axis::X), "wrapY": map.wraps(Axis::Y), "markers": map.markers(), "properties": map.properties(), "edited": world.edits.are_any()
        }
    }
}

fn compare(path: &str, a: Option<&Json>, b: Option<&Json>, found: &mut Vec<Difference>) {
    match (a, b) {
        _ if a == b => {}
        (Some(Json::Object(a)), Some(Json::Object(b))) => {
            let [in_a, in_b] = [a, b].map(|entries| {
                entries.iter().map(|(key, value)| (key, value)).collect::<BTreeMap<_, _>>()
            });
            let mut seen = BTreeSet::new();
            for (key, _) in a.iter().chain(b).filter(|(key, _)| seen.insert(key)) {
                let joint = if path.is_empty() { "" } else { "." };
                compare(
                    &format!("{path}{joint}{}", key.escape_debug()),
                    in_a.get(key).copied(),
                    in_b.get(key).copied(),
                    found,
                );
            }
        }
        (Some(Json::List(a)), Some(Json::List(b))) => {
            (0..a.len().max(b.len())).for_each(|index| {
                compare(&format!("{path}[{index}]"), a.get(index), b.get(index), found)
            });
        }
        _ => found.push(Difference {
            path: path.into(),
            a: a.map(Json::to_line),
            b: b.map(Json::to_line),
        }),
    }
}

/// Maps of different sizes are compared where they overlap.
fn compare_cells(a: &PlatformMap, b: &PlatformMap, found: &mut Vec<Difference>) {
    for (col, row, own) in a.cells().filter(|&(col, row, _)| col < b.cols() && row < b.rows()) {
        if let Some(other) = b.cell(col, row).filter(|&other| other != own) {
            let [a, b] = [own, other].map(|cell| Some(Json::of_own(cell).to_line()));
            found.push(Difference { path: format!("cells.{col},{row}"), a, b });
        }
    }
}
