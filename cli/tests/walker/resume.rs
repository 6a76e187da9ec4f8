//! Which snapshots `walker run --from` takes for those of its scene.

use platform_walker::{BodyDef, Registry, Scene};
use serde_json::{Value, json};

use crate::support::{Folder, Ran, room};

fn body(id: &str) -> Value {
    json!({"id": id, "x": 20, "feet": 32, "inputs": "R*20"})
}

/// Saves one room after a step, and goes on from there with another. Each is given by its fields.
fn resume(saved: &Value, step: u64, resumed: &Value) -> Ran {
    let [saved, resumed] = [saved, resumed].map(|fields| room(fields.clone()).to_string());
    let folder = Folder::new().with("other.json", saved).with("scene.json", resumed);
    folder.walker(&["run", "other.json", "--steps", &step.to_string(), "--save", "s.json"]).text();
    folder.run_scene(&["--from", "s.json", "--steps", "20"])
}

#[test]
fn another_rate_is_refused() {
    resume(&json!({"hz": 30}), 5, &json!({}))
        .refused(&["s.json: is not a snapshot of scene.json", "30 Hz, and the scene at 60"]);
}

#[test]
fn other_bodies_or_the_same_in_another_order_are_refused() {
    let pair = json!({"bodies": [body("hero"), body("guard")]});
    resume(&json!({}), 5, &pair).refused(&["no body \"guard\", which the scene has at step 5"]);
    resume(&json!({"bodies": [body("guard"), body("hero")]}), 5, &pair)
        .refused(&["its \"hero\" is body number 2, and the scene's is 1"]);
}

#[test]
fn bodies_are_those_that_the_scenes_calls_have_left_by_the_snapshots_step() {
    let adds = json!({"calls": [{"step": 5, "call": "add", "id": "late", "x": 40, "feet": 32}]});
    resume(&json!({}), 4, &adds).text();
    resume(&json!({}), 5, &adds).refused(&["no body \"late\""]);
    let has_it_already = json!({"bodies": [body("hero"), body("late")]});
    resume(&has_it_already, 4, &adds).refused(&["\"late\", which the scene lacks at step 4"]);

    let removes = json!({"calls": [{"step": 5, "call": "remove", "id": "hero"}]});
    resume(&json!({}), 4, &removes).text();
    resume(&json!({}), 5, &removes).refused(&["has a body \"hero\""]);
}

#[test]
fn a_map_of_another_size_is_refused() {
    let small = json!({"map": {"rows": ["....", "....", "....", "....", "####"]}});
    resume(&small, 5, &json!({})).refused(&["4x5 cells of 8x8, and the scene's is 16x5"]);
}

#[test]
fn a_scene_that_replaces_its_bodies_and_its_map_goes_on_from_every_step() {
    let scene = json!({"calls": [
        {"step": 1, "call": "add", "x": 40, "feet": 32},
        {"step": 2, "call": "remove", "id": "hero"},
        {"step": 3, "call": "add", "id": "hero", "x": 20, "feet": 32},
        {"step": 4, "call": "setMap", "map": {"rows": ["....", "....", "####"], "tile": 16}},
        {"step": 5, "call": "remove", "id": "body-2"}
    ]});
    (0..=6).for_each(|step| drop(resume(&scene, step, &scene).text()));
}

#[test]
fn bodies_that_a_game_has_spawned_are_no_reason_to_refuse() {
    let calls = json!([
        {"step": 2, "call": "add", "x": 40, "feet": 32},
        {"step": 2, "call": "add", "id": "late", "x": 60, "feet": 32}
    ]);
    let text = room(json!({"calls": calls, "steps": 9})).to_string();
    let scene = Scene::from_json(&text, &Registry::default()).unwrap();
    let mut world = scene.world();
    world.add(BodyDef::at_feet(80, 32).named("spawned")).unwrap();
    (0..5).for_each(|_| scene.step(&mut world).unwrap());
    let saved = world.snapshot().to_json().unwrap();
    let folder = Folder::new().with("scene.json", text).with("s.json", saved);
    folder.run_scene(&["--from", "s.json"]).text();
}
