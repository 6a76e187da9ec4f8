//! Which of a scene's surfaces a search can meet, and what it cannot follow.

use std::collections::BTreeSet;

use platform_walker::controllers::{Crumble, Dig};
use platform_walker::{BodyId, Call, Controller, Scene, Surface, WalkerWorld};

use crate::rehearse;
use crate::text::quoted;

/// The most names in one warning.
const NAMES: usize = 8;

pub struct Scenery {
    /// The scene's start, without the providers that it goes on to remove.
    pub searched: WalkerWorld,
    /// How the scene differs from what is searched, a line each.
    pub warnings: Vec<String>,
}

impl Scenery {
    pub fn of(scene: &Scene, searcher: BodyId) -> Self {
        let (start, mut searched) = (scene.world(), scene.world());
        for (_, call) in scene.calls() {
            if let Call::RemoveProvider { id, .. } = call {
                let _ = searched.remove_provider(id);
            }
        }
        let met = BTreeSet::from_iter(searched.foreseen_surfaces());

        let (mut left_out, mut editors) = (BTreeSet::new(), BTreeSet::new());
        let mut note = |world: &WalkerWorld| {
            let ids = world.surfaces().map(Surface::id);
            let others = ids.filter(|id| !met.contains(id) && id.body() != Some(searcher));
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
            ("the search does not use surfaces that it cannot foresee", left_out),
            ("the search takes the map as it starts, without the changes made by", editors),
        ];
        let warnings = warnings.into_iter().filter(|(_, names)| !names.is_empty());
        Self { warnings: warnings.map(|(what, names)| line(what, names)).collect(), searched }
    }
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
