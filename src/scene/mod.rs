//! A world and a script for it, in one file.

mod body;
mod calls;
mod files;
mod read;

use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{Error, ErrorContext, Result};
use crate::import::Art;
use crate::input::Script;
use crate::json::Json;
use crate::map::{Legend, PlatformMap};
use crate::profile::Profile;
use crate::spawns::Spawns;
use crate::world::{Call, Registry, Target, WalkerWorld};

/// How long a scene runs that has only bots to say.
const BOT_STEPS: u64 = 600;

/// A world with a script: inputs for its bodies, and calls to make before given steps.
///
/// ```
/// use platform_walker::{Registry, Scene};
///
/// let text = r#"{
///     "map": {"rows": ["P.......", "BBBBBBBB"]},
///     "bodies": [{"id": "hero", "profile": "lode-runner", "inputs": "R*30"}]
/// }"#;
/// let scene = Scene::from_json(text, &Registry::default())?;
/// let mut world = scene.world();
/// while world.steps() < scene.steps() {
///     scene.step(&mut world)?;
/// }
/// assert_eq!(world.bodies().next().unwrap().x(), 28);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    start: WalkerWorld,
    legend: Legend,
    registry: Registry,
    steps: Option<u64>,
    inputs: Vec<(Target, Script)>,
    /// In the order of their steps.
    calls: Vec<TimedCall>,
    warnings: Vec<String>,
    art: Art,
}

#[derive(Clone, Debug)]
struct TimedCall {
    step: u64,
    /// Its place in the file's list.
    index: usize,
    call: Call,
}

impl Scene {
    /// Reads a scene that names no other file.
    ///
    /// # Errors
    ///
    /// The first fault in it, with its place.
    pub fn from_json(text: &str, registry: &Registry) -> Result<Self> {
        Self::from_json_with(text, registry, |_| Err(Error::no_files()))
    }

    /// Reads a scene. `read_file` gives the text of a level or a legend that it names.
    ///
    /// ```
    /// use platform_walker::{Error, ErrorKind, Registry, Scene};
    ///
    /// let text = r#"{"map": {"file": "cave.txt"}}"#;
    /// let scene = Scene::from_json_with(text, &Registry::default(), |path| match path {
    ///     "cave.txt" => Ok("P..\n===".into()),
    ///     _ => Err(Error::new(ErrorKind::Io, "no such file")),
    /// })?;
    /// assert_eq!(scene.world().map().cols(), 3);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first fault in it or in those files, with its place.
    pub fn from_json_with(
        text: &str,
        registry: &Registry,
        mut read_file: impl FnMut(&str) -> Result<String>,
    ) -> Result<Self> {
        Self::from_json_among(text, registry, &mut read_file, &|_| Vec::new())
    }

    /// The same, where `list` gives the files that are near an editor's.
    pub(crate) fn from_json_among(
        text: &str,
        registry: &Registry,
        read: &mut dyn FnMut(&str) -> Result<String>,
        list: &dyn Fn(&str) -> Vec<String>,
    ) -> Result<Self> {
        read::scene(&Json::parse(text)?, registry, read, list)
    }

    /// A scene with one body, named `player`, at the map's `start` marker or else on the first floor
    /// where it fits.
    ///
    /// # Errors
    ///
    /// If the profile is not valid, or there is nowhere to start.
    pub fn for_level(
        map: PlatformMap,
        legend: Legend,
        profile: Profile,
        inputs: Script,
    ) -> Result<Self> {
        Self::for_furnished_level(map, legend, Default::default(), profile, inputs)
    }

    /// The same, with what comes with a level from an editor.
    pub(crate) fn for_furnished_level(
        map: PlatformMap,
        legend: Legend,
        (spawns, art): (Spawns, Art),
        profile: Profile,
        inputs: Script,
    ) -> Result<Self> {
        let mut start = WalkerWorld::new(map);
        spawns.add_providers(&mut start.context())?;
        let id = start.add(body::at_start(start.map(), profile)?.named("player"))?;
        spawns.add_bodies(&mut start.context())?;
        let inputs = Vec::from([(id.into(), inputs)]);
        Ok(Self {
            start,
            legend,
            registry: Registry::default(),
            steps: None,
            inputs,
            calls: Vec::new(),
            warnings: Vec::new(),
            art,
        })
    }

    /// A new world as it is before the first step.
    pub fn world(&self) -> WalkerWorld {
        self.start.clone()
    }

    /// The kinds that it was read with, which its calls may add.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// The legend that its map is drawn in.
    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    /// The [warnings](crate::import::Imported::warnings) about the editors' files that it names: a line each,
    /// with the file's name.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The art of the map that it starts with. Only a level from an editor has any.
    pub fn art(&self) -> &Art {
        &self.art
    }

    /// Its last step: the file's `steps`, or else the end of its longest script or its last call. A
    /// scene with only bots runs for 600.
    pub fn steps(&self) -> u64 {
        let written = self.inputs.iter().filter_map(|(_, script)| script.steps()).max();
        let scripted = written.unwrap_or(if self.inputs.is_empty() { 0 } else { BOT_STEPS });
        self.steps.unwrap_or(scripted.max(self.calls.last().map_or(0, |timed| timed.step)))
    }

    /// Its calls in the order that they are made, each with the step that it comes just before.
    pub fn calls(&self) -> impl Iterator<Item = (u64, &Call)> + Clone {
        self.calls.iter().map(|timed| (timed.step, &timed.call))
    }

    /// Runs a world's next step by the script: its inputs, its calls, then the step. The script goes by
    /// the world's step count, so the world can come from a snapshot.
    ///
    /// # Errors
    ///
    /// If a call is refused. The step's earlier calls have then been made, and the step is not run.
    pub fn step(&self, world: &mut WalkerWorld) -> Result<()> {
        self.prepare(world).map(|()| world.step())
    }

    /// Does all that [`step`](Self::step) does but the step itself, for a game that sets inputs of its own
    /// after the script's.
    ///
    /// # Errors
    ///
    /// If a call is refused.
    pub fn prepare(&self, world: &mut WalkerWorld) -> Result<()> {
        let step = world.steps().saturating_add(1);
        let first = self.calls.partition_point(|timed| timed.step < step);
        self.set_intents(world, step);
        for timed in self.calls[first..].iter().take_while(|timed| timed.step == step) {
            world.apply(&timed.call, &self.registry).in_item(timed.index).in_field("calls")?;
            if let Call::Add(_) = timed.call {
                self.set_intents(world, step);
            }
        }
        Ok(())
    }

    fn set_intents(&self, world: &mut WalkerWorld, step: u64) {
        for (target, script) in &self.inputs {
            let id = target.find(world);
            let intent = script.intent(step);
            if let Some(id) =
                id.filter(|&id| world.body(id).is_some_and(|body| body.intent() != intent))
            {
                let _ = world.set_intent(id, intent);
            }
        }
    }
}
