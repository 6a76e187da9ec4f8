//! The public API of release 0.1: scenes.

use platform_walker::{
    Difference, Event, Inspection, Legend, PlatformMap, Profile, Registry, Result, Scene, Script,
    Snapshot, Trace, WalkerWorld, schemas,
};
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;

use super::is;

mod of_difference {
    use super::*;
    fn its_fields(it: Difference) {
        is::<String>(&[it.path]);
        is::<Option<String>>(&[it.a]);
        is::<Option<String>>(&[it.b]);
    }
    implements!(Difference: Clone + Debug + Display + Eq + Hash + PartialEq + Send + Sync);
}

mod of_inspection {
    use super::*;
    fn its_fields(it: Inspection) {
        is::<Snapshot>(&[it.snapshot]);
        is::<Vec<String>>(&[it.unknown_kinds]);
        is::<bool>(&[it.edited]);
    }
    implements!(Inspection: Clone + Debug + Send + Sync);
}

mod of_scene {
    use super::*;
    fn from_json(text: &str, registry: &Registry) -> Result<Scene> {
        Scene::from_json(text, registry)
    }
    fn from_json_with(
        text: &str,
        registry: &Registry,
        read_file: impl FnMut(&str) -> Result<String>,
    ) -> Result<Scene> {
        Scene::from_json_with(text, registry, read_file)
    }
    fn for_level(
        map: PlatformMap,
        legend: Legend,
        profile: Profile,
        inputs: Script,
    ) -> Result<Scene> {
        Scene::for_level(map, legend, profile, inputs)
    }
    fn world(it: &Scene) -> WalkerWorld {
        Scene::world(it)
    }
    fn legend(it: &Scene) -> &Legend {
        Scene::legend(it)
    }
    fn warnings(it: &Scene) -> &[String] {
        Scene::warnings(it)
    }
    fn steps(it: &Scene) -> u64 {
        Scene::steps(it)
    }
    fn step(it: &Scene, world: &mut WalkerWorld) -> Result<()> {
        Scene::step(it, world)
    }
    fn prepare(it: &Scene, world: &mut WalkerWorld) -> Result<()> {
        Scene::prepare(it, world)
    }
    implements!(Scene: Clone + Debug + Send + Sync);
}

mod of_trace {
    use super::*;
    fn new() -> Trace {
        Trace::new()
    }
    fn note(it: &mut Trace, world: &WalkerWorld, events: &[Event]) {
        Trace::note(it, world, events)
    }
    fn line(it: &mut Trace, world: &WalkerWorld) -> String {
        Trace::line(it, world)
    }
    implements!(Trace: Clone + Debug + Default + Send + Sync);
}

fn legend() -> String {
    schemas::legend()
}
fn profile() -> String {
    schemas::profile()
}
fn rules() -> String {
    schemas::rules()
}
fn scene() -> String {
    schemas::scene()
}
