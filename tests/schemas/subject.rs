//! A sort of file, with its two judges: its schema and its reader.

use boon::{Compiler, SchemaIndex, Schemas};
use platform_walker::import::Rules;
use platform_walker::{
    Context, Controller, Legend, Placer, Profile, Registry, Result, Scene, SurfaceProvider, schemas,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub struct Subject {
    pub schema: Value,
    /// A file with all that the probes refer to.
    pub base: Value,
    compiled: (Schemas, SchemaIndex),
    read: fn(&str) -> Result<String>,
}

impl Subject {
    pub fn profile() -> Self {
        Self::new(&schemas::profile(), json!({}), |text| Ok(Profile::from_json(text)?.to_json()))
    }

    pub fn legend() -> Self {
        Self::new(&schemas::legend(), json!({}), |text| {
            Ok(format!("{:?}", Legend::from_json(text)?))
        })
    }

    pub fn rules() -> Self {
        Self::new(&schemas::rules(), json!({}), |text| Ok(format!("{:?}", Rules::from_json(text)?)))
    }

    pub fn scene() -> Self {
        let base = json!({
            "map": {"rows": ["P...", "####"]},
            "bodies": [{"id": "hero"}],
            "providers": [{"kind": "mygame.score", "id": "hero"}],
            "controllers": [{"kind": "mygame.score", "id": "hero"}]
        });
        Self::new(&schemas::scene(), base, play)
    }

    /// Compiling checks the schema against its draft, and that it needs no other file.
    fn new(text: &str, base: Value, read: fn(&str) -> Result<String>) -> Self {
        let schema: Value = serde_json::from_str(text).unwrap();
        let (mut compiler, mut all) = (Compiler::new(), Schemas::new());
        compiler.add_resource("urn:subject", schema.clone()).unwrap();
        let index = compiler.compile("urn:subject", &mut all).unwrap();
        Self { schema, base, compiled: (all, index), read }
    }

    /// The schema's verdict.
    pub fn validate(&self, file: &Value) -> Result<(), String> {
        let (all, index) = &self.compiled;
        all.validate(file, *index).map_err(|error| error.to_string())
    }

    /// The reader's, with a text that shows all that it read.
    pub fn read(&self, file: &Value) -> Result<String> {
        (self.read)(&file.to_string())
    }
}

/// A game's own kind, which takes any fields.
#[derive(Clone, Serialize, Deserialize)]
struct Anything {}

impl Controller for Anything {
    const KIND: &'static str = "mygame.score";
}

impl SurfaceProvider for Anything {
    const KIND: &'static str = "mygame.score";

    fn place(&mut self, _: &mut Context<'_>, _: &mut Placer<'_>) {}
}

/// The world just before the scene's first step.
fn play(text: &str) -> Result<String> {
    let registry = Registry::default().with_controller::<Anything>().with_provider::<Anything>();
    let beside = |path: &str| Ok(if path == "level.txt" { "P...\n####" } else { "{}" }.into());
    let scene = Scene::from_json_with(text, &registry, beside)?;
    let mut world = scene.world();
    scene.prepare(&mut world)?;
    Ok(format!("{} {}", scene.steps(), world.snapshot().to_json()?))
}
