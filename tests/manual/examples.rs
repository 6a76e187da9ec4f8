//! Blocks of Rust and of JSON.

use std::path::Path;

use platform_walker::files::Kind;
use platform_walker::import::Rules;
use platform_walker::{Legend, Profile, Registry, Result, Scene};

use crate::manual::page::Page;

/// The arcade's tests hold this page to an example, which needs a window.
const TUTORIAL: &str = "first-game.md";

#[test]
fn every_page_with_rust_is_a_doctest() {
    let library =
        [include_str!("../../src/lib.rs"), include_str!("../../integrations/bevy/src/lib.rs")]
            .concat();
    for page in Page::all().iter().filter(|page| !page.blocks("rust").is_empty()) {
        let included = library.contains(&format!("/{}\")]", page.name()));
        assert!(included || page.name() == TUTORIAL, "src/lib.rs lacks {}", page.name());
    }
}

fn load(json: &str) -> Result<()> {
    let registry = Registry::default();
    if json.starts_with(r#"{"step":"#) {
        // One call, which is tried on a scene with one body.
        let scene = format!(r#"{{"map": {{"rows": ["P"]}}, "bodies": [{{}}], "calls": [{json}]}}"#);
        return Scene::from_json(&scene, &registry).map(drop);
    }
    match Kind::of(Path::new("example.json"), json) {
        Kind::Profile => Profile::from_json(json).map(drop),
        Kind::Legend => Legend::from_json(json).map(drop),
        Kind::Rules => Rules::from_json(json).map(drop),
        _ => Scene::from_json(json, &registry).map(drop),
    }
}

#[test]
fn every_json_example_loads() {
    let mut loaded = 0;
    for page in Page::all() {
        for json in page.blocks("json") {
            assert_eq!(load(&json), Ok(()), "{}: {json}", page.name());
            loaded += 1;
        }
    }
    assert_ne!(loaded, 0);
}
