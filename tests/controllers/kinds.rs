//! All the kinds together, as a scene names them.

use allocation_counter::measure;
use platform_walker::controllers::Dig;
use platform_walker::{Button, Intent, Registry, Result, Scene, WalkerWorld};
use serde_json::{Value, json};

const EVERY_KIND: &str = include_str!("../../fuzz/inputs/scene/every-kind");

fn load(scene: &Value) -> Result<WalkerWorld> {
    Ok(Scene::from_json(&scene.to_string(), &Registry::default())?.world())
}

/// The scene, with one field of one kind replaced.
fn changed(kind: &str, field: &str, value: Value) -> Value {
    let mut scene: Value = serde_json::from_str(EVERY_KIND).unwrap();
    let list = if ["dig", "patrol"].contains(&kind) { "controllers" } else { "providers" };
    let mut parts = scene[list].as_array_mut().unwrap().iter_mut();
    parts.find(|part| part["kind"] == kind).unwrap()[field] = value;
    scene
}

fn hole(field: &str, value: Value) -> Value {
    let mut hole = json!({"col": 1, "row": 1, "digger": 1, "open": true, "since": 0, "cell": {}});
    hole[field] = value;
    hole
}

fn captive(field: &str, value: Value) -> Value {
    let mut captive = json!({"body": 1, "col": 1, "row": 1, "since": 0, "steps": 0, "at": [0, 0]});
    captive[field] = value;
    captive
}

#[test]
fn a_bad_field_is_refused_by_its_place() {
    let (pit, held) = (hole("col", json!(1)), captive("col", json!(1)));
    let cases = [
        ("elevator", "cars", json!(0), ""),
        ("elevator", "cars", json!(257), ""),
        ("elevator", "speed", json!(-1), ""),
        ("elevator", "stride", json!(-1), ""),
        ("elevator", "points", json!([]), ""),
        ("elevator", "points", json!([[0, 0], [0, 20_000_000]]), "[1][1]: found 20000000"),
        ("belt", "timetable", json!([1, 0]), "[1]"),
        ("belt", "speed", json!(2_000_000), ""),
        ("belt", "phase", json!(-1), ""),
        ("belt", "width", json!(0), ""),
        ("belt", "at", json!([20_000_000, 0]), "[0]: found 20000000"),
        ("swing", "angle", json!(-91), ""),
        ("swing", "period", json!(0), ""),
        ("swing", "length", json!(-1), ""),
        ("swing", "pivot", json!([0, 16_777_216]), "[1]: found 16777216"),
        ("swing", "pivot", json!([-16_777_216, 0]), "[0]: found -16777216"),
        ("crumbler", "delay", json!(-1), ""),
        ("crumbler", "respawn", json!(2_000_000), ""),
        ("crumbler", "wait", json!({"steps": 1, "left": 2}), ".left"),
        ("blinker", "on", json!(0), ""),
        ("blinker", "off", json!(0), ""),
        ("blinker", "of", json!(1), ""),
        ("patrol", "tag", json!(""), ""),
        ("dig", "diggers", json!(""), ""),
        ("dig", "traps", json!(""), ""),
        ("dig", "left", json!("game9"), ""),
        ("dig", "delay", json!(-1), ""),
        ("dig", "refill", json!(-1), ""),
        ("dig", "hold", json!(-1), ""),
        ("dig", "holes", json!([pit, pit]), "[1].col"),
        ("dig", "holes", json!([hole("since", json!(1))]), "[0].since"),
        ("dig", "holes", json!([hole("cell", json!({"floor": [0, 1]}))]), "[0].cell.floor"),
        ("dig", "captives", json!([held, held]), "[1].body"),
        ("dig", "captives", json!([captive("steps", json!(u32::MAX))]), "[0].steps"),
    ];
    for (kind, field, value, within) in cases {
        let message = load(&changed(kind, field, value)).unwrap_err().to_string();
        assert!(message.contains(&format!("{field}{within}")), "{kind}: {message}");
    }
}

#[test]
fn a_kind_in_the_wrong_list_is_told_what_it_is() {
    let cases = [
        ("belt", "crumble", r#""crumble", which is a controller, expected a kind of provider"#),
        ("dig", "crumbler", r#""crumbler", which is a provider, expected a kind of controller"#),
    ];
    for (kind, stray, expected) in cases {
        let message = load(&changed(kind, "kind", json!(stray))).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn the_farthest_state_that_loads_can_step() {
    let cases = [
        ("elevator", "travelled", json!(140_000_000_000_000_u64)),
        ("elevator", "motion", json!(i32::MIN)),
        ("elevator", "speed", json!(1_000_000)),
        ("elevator", "points", json!([[8, 8]])),
        ("belt", "clock", json!(u64::MAX)),
        ("swing", "clock", json!(u64::MAX)),
        ("swing", "period", json!(1_000_000)),
        ("swing", "period", json!(0.0001)),
        ("swing", "length", json!(16_000_000)),
        ("blinker", "phase", json!(1_000_000)),
        ("crumbler", "wait", json!({"steps": u32::MAX, "left": u32::MAX})),
        ("dig", "clock", json!(u64::MAX)),
        ("dig", "holes", json!([hole("row", json!(i32::MAX))])),
        ("dig", "captives", json!([captive("col", json!(i32::MIN))])),
    ];
    for (kind, field, value) in cases {
        let mut world = load(&changed(kind, field, value)).unwrap();
        world.set_intent(world.find("hero").unwrap(), Intent::NONE.with(Button::Game2)).unwrap();
        (0..60).for_each(|_| world.step());
        // Three cars, and one surface of each other mover.
        assert_eq!(world.surfaces().count(), 7, "{kind} {field}");
        world.validate().unwrap();
    }
}

#[test]
fn a_step_with_no_edit_allocates_nothing_nor_does_its_snapshot() {
    let mut scene = changed("dig", "refill", Value::Null);
    // More than a list holds with no heap.
    let sentry = json!({"x": 100, "feet": 56, "tags": ["patrol"]});
    scene["bodies"].as_array_mut().unwrap().extend(vec![sentry; 20]);
    let mut world = load(&scene).unwrap();
    world.set_intent(world.find("hero").unwrap(), Intent::NONE.with(Button::Game2)).unwrap();
    let (mut saved, mut events, mut at_holes) = (world.snapshot(), Vec::with_capacity(256), 0);
    let mut run = |at_holes: &mut usize| {
        for _ in 0..600 {
            world.step();
            events.clear();
            world.drain_into(&mut events);
            world.snapshot_into(&mut saved);
            world.restore(&saved);
            *at_holes += world.controller::<Dig>("dig").unwrap().events().len();
        }
    };
    run(&mut 0);
    assert_eq!(measure(|| run(&mut at_holes)).count_total, 0);
    assert!(at_holes >= 2, "the guard falls in and climbs out meanwhile");
}
