//! What `walker route` and `walker reach` share: the body, and the search for it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;
use platform_walker::route::{NoRoute, Search};
use platform_walker::{Body, BodyId, Error, Marker, PlatformMap, Registry, Scene, WalkerWorld};

use crate::failure::{Failure, Outcome, warn};
use crate::load;
use crate::options::LevelOptions;
use crate::progress::Progress;
use crate::scenery::Scenery;

#[derive(Args)]
pub struct SearchOptions {
    /// A scene in JSON, or a level drawn in text, Tiled or LDtk
    pub file: PathBuf,
    /// The body's id; not needed if there is only one, or one is named player
    #[arg(long, value_name = "ID")]
    body: Option<String>,
    /// The most work to do; a unit is about one step of the body
    #[arg(long, value_name = "WORK", default_value_t = Search::DEFAULT_BUDGET)]
    budget: u64,
    /// Answer no only with a proof. Only a small level and a simple profile have one within the budget
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    level: LevelOptions,
}

/// A scene before its first step, and the body to search for.
pub struct Subject {
    pub scene: Scene,
    pub world: WalkerWorld,
    pub id: BodyId,
    pub name: String,
    /// The same world, with only the providers that the search meets.
    pub searched: WalkerWorld,
}

impl SearchOptions {
    /// It warns of all that the search will leave out, whatever the answer turns out to be.
    pub fn subject(&self, registry: &Registry) -> Outcome<Subject> {
        let scene = load::scene_or_level(&self.file, &self.level.flags(), registry)?;
        let world = scene.world();
        let body = self.body_in(&world)?;
        let (id, name) = (body.id(), body.name());
        let Scenery { searched, warnings } = Scenery::of(&scene, id);
        warnings.iter().for_each(|warning| warn(&self.file, warning));
        Ok(Subject { scene, world, id, name, searched })
    }

    fn body_in<'a>(&self, world: &'a WalkerWorld) -> Outcome<Body<'a>> {
        let Some(first) = world.bodies().next() else {
            return Err(Failure::at(self.file.display(), "has no body before its first step"));
        };
        let fault = match self.body.as_deref().or(world.find("player").map(|_| "player")) {
            None if world.body_count() == 1 => return Ok(first),
            None => {
                format!("missing, and the scene has several bodies, such as {:?}", first.name())
            }
            Some(name) => match world.find(name).and_then(|id| world.body(id)) {
                Some(body) => return Ok(body),
                None => Error::unknown("body", name, world.bodies().map(Body::name)).to_string(),
            },
        };
        Err(Failure::at("--body", fault))
    }

    pub fn search<'a>(&self, subject: &'a Subject) -> Search<'a> {
        let mut progress = Progress::new("work", self.budget);
        let search = Search::new(&subject.searched, subject.id).expect("the body is in that world");
        let search = search.budget(self.budget).watched_by(move |work| progress.show(work));
        if self.exact { search.exact() } else { search }
    }

    /// The reason, with how far it can be trusted.
    pub fn explain(&self, reason: NoRoute) -> String {
        match reason {
            NoRoute::NotFound if self.exact => {
                format!("{reason}, and there is no proof among things that move")
            }
            NoRoute::NotFound => format!("{reason}, which is no proof; --exact looks for one"),
            NoRoute::OutOfBudget => format!("{reason} at {}; give a larger --budget", self.budget),
            _ => reason.to_string(),
        }
    }
}

/// How a command ends that has not found what it was asked for.
pub fn failure(reason: NoRoute) -> Failure {
    if reason == NoRoute::OutOfBudget { Failure::OutOfBudget } else { Failure::No }
}

/// The first marker of the name or class that a flag gives.
pub fn find_marker<'a>(map: &'a PlatformMap, flag: &str, name: &str) -> Outcome<&'a Marker> {
    let known = || BTreeSet::from_iter(map.markers().iter().map(|own| own.name.as_str()));
    let found = map.markers().iter().find(|own| own.is_a(name));
    found.ok_or_else(|| Failure::at(flag, Error::unknown("marker", name, known())))
}
