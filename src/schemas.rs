//! JSON Schemas (draft 2020-12) of the files that people write, with which an editor completes and checks them.
//!
//! Each is one text that refers to no other. Save it, and name it in a file's `$schema`, which the readers
//! ignore.
//!
//! ```
//! use platform_walker::{Profile, schemas};
//!
//! assert!(schemas::profile().contains("How long after walking off an edge a jump still works"));
//! Profile::from_json(r#"{"$schema": "profile.schema.json", "jump": {"coyote": 0.1}}"#)?;
//! # Ok::<(), platform_walker::Error>(())
//! ```

use alloc::string::String;

use crate::json::{Json, object};

/// A file of `schemas/`: its name, and its text.
type Source = (&'static str, &'static str);

macro_rules! source {
    ($name:literal) => {
        ($name, include_str!(concat!("../schemas/", $name)))
    };
}

const COMMON: Source = source!("common.schema.json");
const LEGEND: Source = source!("legend.schema.json");
const PROFILE: Source = source!("profile.schema.json");
const RULES: Source = source!("rules.schema.json");
const KINDS: Source = source!("kinds.schema.json");
const CALLS: Source = source!("calls.schema.json");
const SCENE: Source = source!("scene.schema.json");

/// The schema of a [`Scene`](crate::Scene). A game's own kinds may have any fields.
pub fn scene() -> String {
    bundle(&[SCENE, CALLS, KINDS, PROFILE, RULES, LEGEND, COMMON])
}

/// The schema of a [`Profile`](crate::Profile).
pub fn profile() -> String {
    bundle(&[PROFILE, COMMON])
}

/// The schema of a [`Legend`](crate::Legend).
pub fn legend() -> String {
    bundle(&[LEGEND, COMMON])
}

/// The schema of a file of import [`Rules`](crate::import::Rules).
pub fn rules() -> String {
    bundle(&[RULES, LEGEND, COMMON])
}

/// The first file, with the definitions of all. No two have one of the same name, so a reference only has to
/// lose its file's name.
fn bundle(sources: &[Source]) -> String {
    let trees = sources.iter().map(|&(_, text)| {
        let local = sources.iter().fold(String::from(text), |text, (name, _)| {
            text.replace(&alloc::format!("\"{name}#"), "\"#")
        });
        Json::parse(&local).expect("every embedded schema is read by a test")
    });
    let whole = trees.reduce(|whole, other| whole.and(object! {"$defs": other.get("$defs")}));
    whole.unwrap_or_default().to_pretty()
}
