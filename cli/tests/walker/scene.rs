//! Every field of a scene file.

use serde_json::{Value, json};

use crate::support::{Folder, events, hero, place, room, run_scene, trace};

fn end(scene: &Value) -> Value {
    run_scene(scene, &["--trace", "--every", "1000"]).end()
}

fn with_body(body: Value) -> Value {
    room(json!({"bodies": [body]}))
}

/// The room's first surface, when `steps` are over.
fn lift(fields: Value, steps: u32) -> Value {
    let mut lift = json!({"kind": "path", "width": 16, "height": 2, "points": [[48, 8], [78, 8], [78, -32]], "speed": 60});
    lift.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    end(&room(json!({"steps": steps, "providers": [lift]})))["surfaces"][0].take()
}

#[test]
fn a_map_is_all_that_a_scene_needs() {
    let lines = trace(&json!({"$schema": "any", "map": {"rows": ["."]}, "controllers": []}));
    assert_eq!((lines.len(), &lines[0]["bodies"]), (1, &json!([])));
}

#[test]
fn at_half_the_rate_a_step_goes_twice_as_far() {
    let scene = room(json!({"hz": 30, "bodies": [{"x": 20, "feet": 32, "inputs": "R*10"}]}));
    assert_eq!(place(&end(&scene)), (40.0, 32.0));
}

#[test]
fn the_seed_is_part_of_the_world_as_a_number_or_in_hex() {
    let checksum = |fields: Value| end(&room(fields))["checksum"].take();
    assert_eq!(checksum(json!({"seed": 255})), checksum(json!({"seed": "00000000000000ff"})));
    assert_ne!(checksum(json!({"seed": 255})), checksum(json!({})));
    assert_eq!(checksum(json!({"seed": 0})), checksum(json!({})));
}

#[test]
fn max_steps_limits_a_tick_and_not_a_run() {
    assert_eq!(end(&room(json!({"maxSteps": 2, "steps": 9})))["step"], 9);
    run_scene(&room(json!({"maxSteps": 0})), &[]).refused(&["maxSteps: found 0"]);
}

#[test]
fn a_scene_lasts_as_long_as_it_says_or_else_as_its_longest_script_or_last_call() {
    let bodies =
        json!([{"x": 20, "feet": 32, "inputs": "R*5"}, {"x": 20, "feet": 32, "inputs": ".*8"}]);
    let calls = json!([{"step": 11, "call": "emit", "code": 1}]);
    assert_eq!(end(&room(json!({"bodies": bodies})))["step"], 8);
    assert_eq!(end(&room(json!({"bodies": bodies, "calls": calls})))["step"], 11);
    let longer = end(&room(json!({"bodies": bodies, "steps": 20})));
    assert_eq!((&longer["step"], place(&longer)), (&json!(20), (25.0, 32.0)));
}

#[test]
fn the_files_that_a_scene_names_are_found_from_the_scene() {
    let map = json!({"file": "../levels/one.txt", "legend": "glyphs.json", "tile": [10, 11]});
    let folder = Folder::new()
        .with("scenes/one.json", json!({"map": map, "bodies": [{}]}).to_string())
        .with("scenes/glyphs.json", r#"{"w": {"solid": true}}"#)
        .with("levels/one.txt", "...\n.P.\nwww");
    assert_eq!(place(&folder.walker(&["run", "scenes/one.json", "--trace"]).end()), (15.0, 22.0));
}

#[test]
fn a_bound_stops_a_body_unless_it_is_open_or_wraps() {
    let walk_left = |mut map: Value| {
        map["rows"] = json!(["....", "....", "####"]);
        let body = json!({"x": 10, "feet": 16, "profile": {"wrap": true}, "inputs": "L*12"});
        place(&end(&json!({"map": map, "bodies": [body]}))).0
    };
    assert_eq!(walk_left(json!({})), 6.0);
    assert_eq!(walk_left(json!({"bounds": {"left": "open"}})), -2.0);
    assert_eq!(walk_left(json!({"wrapX": true})), 32.0 - 2.0);
}

#[test]
fn a_faller_comes_in_at_the_top_of_a_map_that_wraps_down() {
    let body = json!({"x": 4, "feet": 8, "profile": {"extends": "lode-runner", "wrap": true}});
    let map = json!({"rows": [".", ".", "."], "wrapY": true});
    let lines = trace(&json!({"steps": 30, "map": map, "bodies": [body]}));
    assert_eq!(place(&lines[30]), place(&lines[0]));
    assert_eq!(events(&lines)[0]["axis"], "y");
}

#[test]
fn a_body_is_placed_by_a_marker_its_feet_or_its_centre() {
    let map = json!({
        "rows": ["....", "..K.", "####"],
        "legend": {"K": {"marker": "key"}},
        "markers": {"door": [9.5, 16]}
    });
    for (body, x) in [
        (json!({"at": "key"}), 20.0),
        (json!({"at": "door"}), 9.5),
        (json!({"x": 7, "feet": 16}), 7.0),
        (json!({"x": 7, "y": 8}), 7.0),
    ] {
        assert_eq!(place(&end(&json!({"map": map, "bodies": [body]}))), (x, 16.0));
    }
}

#[test]
fn a_body_has_the_name_facing_and_tags_that_it_is_given() {
    let start = end(&with_body(json!({"name": "bat", "facing": -1, "tags": ["foe"]})));
    let body = hero(&start);
    assert_eq!(json!([body["id"], body["facing"], body["tags"]]), json!(["bat-1", -1, ["foe"]]));
    assert_eq!(hero(&end(&with_body(json!({}))))["id"], "body-1");
}

#[test]
fn a_disabled_body_stays_where_it_is() {
    let body = json!({"x": 20, "feet": 16, "enabled": false, "inputs": "R*10"});
    assert_eq!(place(&end(&with_body(body))), (20.0, 16.0));
}

#[test]
fn a_named_preset_is_scaled_to_the_map_and_a_field_of_its_own_is_not() {
    let body = json!({"profile": {"extends": "lode-runner", "height": 5}, "inputs": "R*10"});
    let last = end(&json!({"map": {"tile": 16, "rows": ["P..", "###"]}, "bodies": [body]}));
    assert_eq!((place(&last), &hero(&last)["profile"]["height"]), ((8.0 + 16.0, 16.0), &json!(5)));
}

#[test]
fn each_letter_of_a_script_holds_its_button() {
    let lines = trace(&with_body(json!({"inputs": "LU RDJ SXCG 18 ."})));
    let intents: Value = lines[1..].iter().map(|line| hero(line)["intent"].clone()).collect();
    let expected = json!([
        {"x": -1, "y": -1, "jump": false},
        {"x": 1, "y": 1, "jump": true},
        {"x": 0, "y": 0, "jump": false, "buttons": 2 + 4 + 8 + 16},
        {"x": 0, "y": 0, "jump": false, "buttons": (1 << 8) + (1 << 15)},
        {"x": 0, "y": 0, "jump": false}
    ]);
    assert_eq!(intents, expected);
}

/// The path goes 30 right and 40 up, and the way straight home is 50. At a unit a step, step 100 is 30
/// past its last point.
#[test]
fn a_path_goes_there_and_back_unless_it_stops_or_cycles() {
    let top_centre = |fields: Value| {
        let surface = lift(fields, 100);
        (surface["left"].as_i64().unwrap() + 8, surface["top"].as_i64().unwrap())
    };
    assert_eq!(top_centre(json!({})), (78, -32 + 30));
    assert_eq!(top_centre(json!({"loop": "once"})), (78, -32));
    assert_eq!(top_centre(json!({"loop": "cycle"})), (78 - 18, -32 + 24));
    assert_eq!(top_centre(json!({"speed": 0, "travelled": 10})), (58, 8));
}

#[test]
fn a_path_gives_its_surface_what_it_is_told() {
    let told = json!({"id": "belt", "oneWay": true, "material": "ice", "belt": 12, "hazard": true});
    let surface = lift(told.clone(), 1);
    for (field, value) in told.as_object().unwrap() {
        assert_eq!(&surface[field], value, "{field}");
    }
    let plain = lift(json!({}), 0);
    assert_eq!(json!([plain["id"], plain["oneWay"], plain["bottom"]]), json!(["path", false, 10]));
}

#[test]
fn a_body_that_starts_on_a_lift_rides_it() {
    let lift = json!({"kind": "path", "width": 16, "height": 2, "points": [[20, 24], [20, 0]], "speed": 30});
    let scene = room(json!({"steps": 20, "providers": [lift], "bodies": [{"x": 20, "feet": 24}]}));
    assert_eq!(place(&end(&scene)), (20.0, 24.0 - 10.0));
}
