//! Profiles, as the package gives them: with the number that `foot` stands for.

use std::collections::VecDeque;

use js_sys::JsString;
use platform_walker::{Profile, ProfilePatch, Tile};
use wasm_bindgen::prelude::*;

use crate::crossing::{Outcome, from_json};

/// More profiles than most games have in use at once.
const KEPT: usize = 32;

/// The JSON of the profiles that were last asked for. It is long, and many bodies share it.
#[derive(Default)]
pub struct ProfileTexts(VecDeque<(Profile, JsString)>);

impl ProfileTexts {
    pub fn text_of(&mut self, profile: &Profile) -> JsString {
        if let Some((_, text)) = self.0.iter().find(|own| own.0 == *profile) {
            return text.clone();
        }
        let text = JsString::from(written(profile.clone()));
        self.0.truncate(KEPT - 1);
        self.0.push_front((profile.clone(), text.clone()));
        text
    }
}

fn written(mut profile: Profile) -> String {
    profile.foot = profile.clone().resolved().foot;
    profile.to_json()
}

/// A profile as a scene has it, with a preset scaled to the tile, and a patch over it.
#[wasm_bindgen]
pub fn profile(base: &str, tile: &str, patch: &str) -> Outcome<String> {
    let tile: Tile = from_json(tile).map_err(|error| error.in_field("tile"))?;
    Ok(written(Profile::from_json_for(base, tile)?.patched(&ProfilePatch::from_json(patch)?)?))
}
