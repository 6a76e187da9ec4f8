//! Which of a scene's surfaces a search can meet, and what it cannot follow.

use std::collections::BTreeSet;

use platform_walker::controllers::{Crumble, Dig};
use platform_walker::movers::Belt;
use platform_walker::{BodyId, Call, Controller, Scene, Surface, SurfaceId, WalkerWorld};

use crate::rehearse;
use crate::text::quoted;

/// The most names in one warning.
const NAMES: usize = 8;

pub struct Scenery {
    /// The surfaces that stay where they are from the scene's start to its end.
    pub still: BTreeSet<SurfaceId>,
    /// How the scene differs from what is searched, a line each.
    pub warnings: Vec<String>,
}

impl Scenery {
    pub fn of(scene: &Scene, searcher: BodyId) -> Self {
        let start = scene.world();
        let end = rehearse::calls(scene, u64::MAX, |_, _| {});
        let still: BTreeSet<_> =
            start.still_surfaces().into_iter().filter(|&id| end.surface(id).is_some()).collect();

        let (mut left_out, mut editors) = (BTreeSet::new(), BTreeSet::new());
        let mut note = |world: &WalkerWorld| {
            let ids = world.surfaces().map(Surface::id);
            let others = ids.filter(|id| !still.contains(id) && id.body() != Some(searcher));
            left_out.extend(others.filter_map(|id| world.surface_name(id)));
            let edits =
                world.controllers().filter(|own| [Crumble::KIND, Dig::KIND].contains(&own.kind));
            editors.extend(edits.map(|own| own.id.to_owned()));
        };
        note(&start);
        rehearse::calls(scene, u64::MAX, |world, _| note(world));
        editors.extend(scene.calls().filter_map(|(_, call)| match call {
            Call::SetCell { .. } => Some("setCell".into()),
            Call::SetMap { .. } => Some("setMap".into()),
            _ => None,
        }));

        let warnings = [
            ("the search leaves out surfaces that can move, come or go", left_out),
            (
                "the search runs belts that reverse only the way they start",
                reversing(&start, &still),
            ),
            ("the search takes the map as it starts, without the changes made by", editors),
        ];
        let warnings = warnings.into_iter().filter(|(_, names)| !names.is_empty());
        Self { warnings: warnings.map(|(what, names)| line(what, names)).collect(), still }
    }
}

fn reversing(world: &WalkerWorld, surfaces: &BTreeSet<SurfaceId>) -> BTreeSet<String> {
    let running =
        surfaces.iter().filter(|&&id| world.surface(id).is_some_and(|own| own.belt() != 0));
    let reverses = |name: &String| {
        world.provider::<Belt>(name).is_some_and(|own| own.reverses_in(world).is_some())
    };
    running.filter_map(|&id| world.surface_name(id)).filter(reverses).collect()
}

fn line(what: &str, names: BTreeSet<String>) -> String {
    let names = Vec::from_iter(names);
    match names.split_at_checked(NAMES) {
        Some((first, rest @ [_, ..])) => {
            format!("{what}: {} and {} more", quoted(first), rest.len())
        }
        _ => format!("{what}: {}", quoted(&names)),
    }
}
