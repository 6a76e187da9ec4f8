//! Levels from Tiled and LDtk, as the JSON of a scene.

use platform_walker::import::{self, Options, Rules, Scope};
use platform_walker::{Error, ErrorKind, decode_text};
use wasm_bindgen::prelude::*;

use crate::crossing::{Outcome, to_json};

#[wasm_bindgen]
extern "C" {
    /// Where a level's files come from.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Files;
    #[wasm_bindgen(method, catch)]
    fn read(this: &Files, path: &str) -> Result<Vec<u8>, JsValue>;
}

fn message_of(thrown: &JsValue) -> String {
    let message = thrown.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or_else(|| thrown.as_string()).unwrap_or_else(|| "it cannot be read".into())
}

/// Gives the map, the text of its spawns, its origin, the notes and the warnings.
#[wasm_bindgen]
pub fn import_level(
    files: &Files,
    path: &str,
    level: Option<String>,
    is_world: bool,
    rules: &str,
    nearby: Vec<String>,
) -> Outcome<String> {
    let read = |path: &str| {
        let bytes = files.read(path).map_err(|why| Error::new(ErrorKind::Io, message_of(&why)))?;
        decode_text(&bytes).map(String::from)
    };
    let mut options = Options::default();
    (options.level, options.nearby_files) = (level, nearby);
    options.scope = if is_world { Scope::World } else { Scope::Level };
    options.rules = Rules::from_json(rules).map_err(|error| error.in_field("rules"))?;
    let own = import::read(path, &read(path)?, &options, read)?;
    to_json((&own.map, own.spawns.to_scene_json(), own.origin, &own.notes, &own.warnings))
}
