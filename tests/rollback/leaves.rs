//! Every value in a stored snapshot, changed one at a time.

use platform_walker::movers::Path;
use platform_walker::{
    BodyDef, Button, Cell, Intent, Knock, PlatformMap, Profile, Scene, Snapshot, WalkerWorld,
};
use serde_json::{Value, json};

use crate::rollback::support::{Score, registry, run, stored};

/// What cannot affect a later step, and so must not count.
const NOT_STATE: [&str; 7] =
    ["/version", "/checksum", "/maxSteps", "/leftover", "/events", "/droppedEvents", "/departed"];

/// Other values for the fields that hold one of a few words.
const WORDS: [&str; 26] = [
    "mean",
    "none",
    "fixed",
    "keep",
    "constant",
    "accelerate",
    "apex",
    "takeoff",
    "ends",
    "anywhere",
    "pass",
    "stop",
    "open",
    "solid",
    "once",
    "fall",
    "level",
    "platform",
    "left",
    "frozen",
    "hit-wall",
    "facing",
    "air",
    "four",
    "point",
    "swim",
];

/// The JSON pointer of each value that has none inside it.
pub fn leaves(json: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect()
        }
        _ => Vec::new(),
    };
    if children.is_empty() {
        return vec![String::new()];
    }
    let under = |(key, child)| leaves(child).into_iter().map(move |rest| format!("/{key}{rest}"));
    children.into_iter().flat_map(under).collect()
}

/// Copies of `json` with another value at a pointer. Not all of them are valid.
pub fn changed(json: &Value, pointer: &str) -> Vec<Value> {
    let old = json.pointer(pointer).unwrap();
    let others: Vec<Value> = match old {
        Value::Bool(on) => vec![json!(!on)],
        Value::Number(number) => {
            let number = number.as_f64().unwrap();
            // A stick's axes are coarser than other numbers, which count to their last bit.
            let least = if pointer.contains("/intent/") { 1.0 / 64.0 } else { 1.0 / 65536.0 };
            let near = [number + least, number + 1.0, number - 1.0, -number];
            let tidy =
                |near: f64| if near.fract() == 0.0 { json!(near as i64) } else { json!(near) };
            near.into_iter().map(tidy).collect()
        }
        Value::String(text) => {
            let respelt =
                ["0", "H"].map(|first| format!("{first}{}", text.get(1..).unwrap_or_default()));
            WORDS.map(String::from).into_iter().chain(respelt).map(Value::from).collect()
        }
        Value::Array(_) => WORDS.map(|word| json!([word])).into(),
        Value::Object(_) => vec![json!({"ice": {}})],
        Value::Null => vec![json!(1)],
    };
    let others = others.into_iter().filter(|other| other != old);
    others.map(|other| with_value(json, pointer, other)).collect()
}

fn with_value(json: &Value, pointer: &str, value: Value) -> Value {
    let mut copy = json.clone();
    *copy.pointer_mut(pointer).unwrap() = value;
    copy
}

/// Bodies in each arcade mode, a lift with a rider, a slot, a controller, and events of both sorts.
fn rich_world() -> WalkerWorld {
    let rows = ["............", "....H..---..", "....H.......", "P...H.......", "IIII####BBBB"];
    let mut world = WalkerWorld::new(PlatformMap::from_rows(&rows, 8).unwrap());
    world.add_provider("lift", Path::new(16, 2, [(80, 28), (80, 8)], 25).one_way()).unwrap();
    world.add_controller("score", Score::default()).unwrap();
    let mut add = |name: &str, x, feet, profile| {
        let profile = Profile::from_json(profile).unwrap();
        world.add(BodyDef::at_feet(x, feet).named(name).tag("t").profile(profile)).unwrap()
    };
    let [jumper, climber, thrown, gone] =
        [("jumper", 12), ("climber", 36), ("thrown", 50), ("gone", 20)]
            .map(|(name, x)| add(name, x, 32, "{}"));
    add("stander", 20, 32, "{}");
    add("rider", 80, 28, "{}");
    add("hanger", 60, 16, r#""lode-runner""#);
    add("flyer", 20, 16, r#"{"flight": {"enabled": true}, "platform": true}"#);
    world.bind(0, jumper).unwrap();
    world.set_input(0, Intent::JUMP);
    world.set_intent(climber, Intent::UP).unwrap();
    world.knock(thrown, Knock::new(7, -90)).unwrap();
    world.remove(gone).unwrap();
    run(&mut world, 3);
    world.emit(1, jumper, 2, 3).unwrap();
    // Until the next step, an edit frees bodies from having to be where their modes say.
    world.set_cell(11, 0, &Cell::WATER).unwrap();
    world
}

/// Bodies in the middle of every modern move, just after an edit, as above.
fn world_of_moves() -> WalkerWorld {
    let text = include_str!("../../fuzz/inputs/scene/every-move");
    let scene = Scene::from_json(text, &registry()).unwrap();
    let mut world = scene.world();
    (0..scene.steps()).for_each(|_| scene.step(&mut world).unwrap());
    world.set_cell(0, 0, &Cell::WATER).unwrap();
    world
}

/// Bodies that rest on floors under water and on a rope, that have gone over an edge on foot and in a dash, and
/// that have just left a ladder.
fn world_of_floors() -> WalkerWorld {
    let rows = ["~~..........", "~~.......H..", "~~.......H..", "############"];
    let mut world = WalkerWorld::new(PlatformMap::from_rows(&rows, 8).unwrap());
    world.add_provider("shelf", Path::new(16, 2, [(40, 8)], 0)).unwrap();
    let text = r#"{"extends": "lab-player", "swim": {}, "dash": {}, "grapple": {}, "fall": {"walkOffCarry": 0.5}}"#;
    let profile = Profile::from_json(text).unwrap();
    let [swimmer, roped, walker, dasher, climber] = [(8, 24), (24, 24), (50, 8), (44, 8), (76, 24)]
        .map(|(x, feet)| world.add(BodyDef::at_feet(x, feet).profile(profile.clone())).unwrap());
    assert!(world.attach_rope(roped, 24, 0).unwrap() && world.grab_ladder(climber, 9).unwrap());
    let dash = Intent::RIGHT.with(Button::Dash);
    for (id, intent) in
        [(swimmer, Intent::DOWN), (walker, Intent::RIGHT), (dasher, dash), (climber, Intent::DOWN)]
    {
        world.set_intent(id, intent).unwrap();
    }
    run(&mut world, 4);
    world.set_cell(11, 0, &Cell::WATER).unwrap();
    world
}

fn unsealed(world: &WalkerWorld) -> Value {
    let mut json = stored(world);
    json.as_object_mut().unwrap().remove("seal");
    json
}

/// The leaves of the state that the modern moves add to a body, but for those that are not in use.
fn leaves_of_moves(json: &Value) -> Vec<String> {
    let mut all = leaves(json);
    all.retain(|pointer| {
        let field = pointer.strip_prefix("/bodies/").and_then(|rest| rest.split('/').nth(1));
        matches!(field, Some("mode" | "moves" | "bends" | "flags" | "footing" | "exitedLadder"))
            && json.pointer(pointer).is_some_and(|value| *value != 0 && !value.is_null())
    });
    all
}

#[test]
fn the_world_of_moves_has_all_of_their_state() {
    let values = |world: WalkerWorld| {
        let json = unsealed(&world);
        let with_its_value =
            |pointer: &String| format!("{pointer}={}", json.pointer(pointer).unwrap());
        leaves_of_moves(&json).iter().map(with_its_value).collect::<Vec<_>>()
    };
    let used = [values(world_of_moves()), values(world_of_floors())].concat();
    let wanted = r#"="fence" ="swim" wall/cling ledge/rolling ledge/surface dash/footing swing/length
        bends/ air/hold air/lock air/gravity heavyOnRelease airJumps wallJumps dashes heading dashCooldown
        dashBuffer slide invulnerable ="crouched" ="running" ="clung"
        0/footing 1/footing parted/edge/vx dash/coyote dash/edge exitedLadder"#;
    let missing =
        wanted.split_whitespace().filter(|part| !used.iter().any(|own| own.contains(part)));
    assert_eq!(missing.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_value_counts_in_the_checksum_and_the_diff_unless_it_is_listed() {
    assert_values_count(&rich_world(), leaves);
}

#[test]
fn each_value_of_a_move_counts() {
    assert_values_count(&world_of_moves(), leaves_of_moves);
    assert_values_count(&world_of_floors(), leaves_of_moves);
}

#[test]
fn absurd_state_of_a_move_is_refused_or_steps_to_a_valid_world() {
    try_absurd_state(&world_of_moves());
    try_absurd_state(&world_of_floors());
}

fn try_absurd_state(world: &WalkerWorld) {
    let ends = [0, -1, 255, 65_535, 1 << 24, -(1 << 24), 1 << 27, -(1 << 27), i32::MAX, i32::MIN];
    let (json, mut loaded) = (unsealed(world), 0);
    let is_number = |pointer: &String| json.pointer(pointer).unwrap().is_number();
    for pointer in leaves_of_moves(&json).into_iter().filter(is_number) {
        for end in ends {
            let text = with_value(&json, &pointer, json!(end)).to_string();
            let Ok(snapshot) = Snapshot::from_json(&text, &registry()) else { continue };
            let mut world = WalkerWorld::from(snapshot);
            for _ in 0..20 {
                world.step();
                world.validate().unwrap_or_else(|error| panic!("{pointer} = {end}: {error}"));
            }
            loaded += 1;
        }
    }
    assert!(loaded > 100, "only {loaded} edits loaded");
}

#[track_caller]
fn assert_values_count(world: &WalkerWorld, chosen: fn(&Value) -> Vec<String>) {
    let (original, json, registry) = (world.snapshot(), unsealed(world), registry());
    let (mut faults, mut tried, all) = (Vec::new(), 0, chosen(&json));
    for pointer in &all {
        let counts = !NOT_STATE.iter().any(|start| pointer.starts_with(start));
        let mut edits = changed(&json, pointer).into_iter();
        let loaded = edits.find_map(|edit| Snapshot::from_json(&edit.to_string(), &registry).ok());
        let Some(edited) = loaded else { continue };
        tried += 1;
        let seen = (edited.checksum() != original.checksum(), !original.diff(&edited).is_empty());
        if seen != (counts, counts) {
            faults.push(format!("{pointer}: in the checksum and the diff: {seen:?}"));
        }
    }
    assert_eq!(faults, [""; 0]);
    // The rest are ids and the like, which an invariant ties to another value.
    assert!(tried * 10 >= all.len() * 9, "only {tried} of {} could be changed", all.len());
}
