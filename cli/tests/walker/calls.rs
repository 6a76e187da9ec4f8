//! Every call that a scene can make. `hero` stands at (20, 32) in the room.

use serde_json::{Value, json};

use crate::support::{events, hero, place, room, run_scene, trace};

/// Ten steps in the room. A call is made before step 1 unless it says otherwise.
fn after(mut calls: Value) -> Vec<Value> {
    for call in calls.as_array_mut().unwrap() {
        call.as_object_mut().unwrap().entry("step").or_insert(1.into());
    }
    trace(&room(json!({"steps": 10, "calls": calls})))
}

fn walk_right() -> Value {
    json!({"call": "setIntent", "id": "hero", "intent": {"x": 1}})
}

#[test]
fn calls_run_just_before_their_steps_in_whatever_order_they_are_listed() {
    let to = |step: u32, x: u32| json!({"step": step, "call": "teleport", "id": "hero", "x": x, "feet": 32});
    let lines = after(json!([to(3, 70), to(2, 50), to(3, 90)]));
    assert_eq!([1, 2, 3].map(|step| place(&lines[step]).0), [20.0, 50.0, 90.0]);
}

#[test]
fn an_added_body_follows_its_script_by_the_scenes_steps() {
    let lines = after(json!([
        {"step": 4, "call": "add", "id": "late", "x": 60, "feet": 32, "inputs": "R*6"},
        {"step": 4, "call": "remove", "id": "hero"}
    ]));
    assert_eq!((&hero(&lines[3])["id"], &hero(&lines[4])["id"]), (&json!("hero"), &json!("late")));
    assert_eq!(place(&lines[10]), (63.0, 32.0));
}

#[test]
fn an_intent_is_held_until_it_is_set_again() {
    assert_eq!(place(&after(json!([walk_right()]))[10]).0, 30.0);
}

#[test]
fn a_slot_drives_a_body_while_it_is_bound() {
    let lines = after(json!([
        {"call": "bind", "slot": 2, "id": "hero"},
        {"call": "setInput", "slot": 2, "intent": {"x": -1}},
        {"step": 5, "call": "bind", "slot": 2, "id": null}
    ]));
    assert_eq!(place(&lines[10]).0, 20.0 - 4.0);
}

#[test]
fn set_profile_patches_and_replace_profile_starts_afresh() {
    let change = |call: &str, profile: Value| {
        let narrow = json!({"call": "setProfile", "id": "hero", "profile": {"width": 4}});
        let lines = after(json!([narrow, {"call": call, "id": "hero", "profile": profile}]));
        let profile = &hero(&lines[1])["profile"];
        json!([profile["width"], profile["height"]])
    };
    assert_eq!(change("setProfile", json!({"height": 9})), json!([4, 9]));
    assert_eq!(change("replaceProfile", json!({"height": 9})), json!([12, 9]));
    assert_eq!(change("setProfile", json!("lode-runner")), json!([8, 8]));
}

#[test]
fn a_speed_scale_multiplies_the_walk() {
    let lines = after(json!([walk_right(), {"call": "setSpeedScale", "id": "hero", "k": 1.5}]));
    assert_eq!(place(&lines[10]).0, 20.0 + 15.0);
}

#[test]
fn a_body_is_turned_and_tagged() {
    let lines = after(json!([
        {"call": "setFacing", "id": "hero", "facing": -1},
        {"call": "setTags", "id": "hero", "tags": ["angry"]}
    ]));
    let body = hero(&lines[1]);
    assert_eq!(json!([body["facing"], body["tags"]]), json!([-1, ["angry"]]));
}

#[test]
fn a_walker_loses_the_three_steps_for_which_he_is_disabled_or_frozen() {
    for (stop, go) in [
        (json!({"call": "enable", "id": "hero", "on": false}), true),
        (json!({"call": "freeze", "id": "hero", "on": true}), false),
        (json!({"call": "freezeAll", "on": true}), false),
    ] {
        let mut resume = stop.clone();
        (resume["step"], resume["on"]) = (4.into(), go.into());
        assert_eq!(place(&after(json!([walk_right(), stop, resume]))[10]).0, 20.0 + 7.0);
    }
}

#[test]
fn a_stun_of_a_tenth_of_a_second_costs_six_steps() {
    for flip in [false, true] {
        let stun = json!({"call": "stun", "id": "hero", "seconds": 0.1, "flip": flip});
        let lines = after(json!([walk_right(), stun]));
        assert_eq!(hero(&lines[1])["flipped"], flip);
        assert_eq!(place(&lines[10]).0, 20.0 + 4.0);
        assert_eq!(events(&lines)[0]["kind"], "stun-end");
    }
}

#[test]
fn a_knock_throws_a_body_until_its_time_is_up() {
    let knock =
        json!({"call": "knock", "id": "hero", "vx": 120, "vy": -60, "gravity": 0, "seconds": 0.1});
    let lines = after(json!([knock]));
    assert_eq!(place(&lines[5]), (20.0 + 10.0, 32.0 - 5.0));
    assert_eq!(
        json!([hero(&lines[5])["mode"], hero(&lines[7])["mode"]]),
        json!(["knocked", "air"])
    );
}

#[test]
fn a_ghost_is_knocked_through_the_floor() {
    let knock =
        json!({"call": "knock", "id": "hero", "vx": 0, "vy": 60, "gravity": 0, "ghost": true});
    assert_eq!(place(&after(json!([knock]))[10]), (20.0, 32.0 + 10.0));
}

#[test]
fn a_launch_at_jumpmans_speed_follows_his_arc() {
    let lines = after(json!([
        {"call": "setProfile", "id": "hero", "profile": "jumpman"},
        {"call": "launch", "id": "hero", "vx": 60, "vy": -76.875}
    ]));
    assert_eq!(place(&lines[10]), (20.0 + 10.0, 32.0 - 10.0 * 31.0 / 32.0));
}

#[test]
fn a_shift_stops_at_a_wall_and_a_drift_goes_on() {
    let shifted = after(json!([{"call": "shift", "id": "hero", "dx": -100, "dy": 5}]));
    assert_eq!(place(&shifted[1]), (6.0, 32.0));
    let drifted = after(json!([{"call": "setDrift", "id": "hero", "vx": 30, "vy": 0}]));
    assert_eq!(place(&drifted[10]), (20.0 + 5.0, 32.0));
}

#[test]
fn a_body_grabs_a_ladder_that_was_just_put_there() {
    let lines = after(json!([
        {"call": "setCell", "col": 3, "row": 2, "cell": "H"},
        {"call": "teleport", "id": "hero", "x": 26, "feet": 20},
        {"call": "grabLadder", "id": "hero", "col": 3}
    ]));
    let body = hero(&lines[10]);
    assert_eq!(json!([body["mode"], body["ladderCol"], body["feet"]]), json!(["climb", 3, 20]));
}

#[test]
fn a_cell_is_set_by_its_fields_too() {
    let wall = json!({"call": "setCell", "col": 4, "row": 3, "cell": {"solid": true}});
    assert_eq!(place(&after(json!([walk_right(), wall]))[10]).0, 32.0 - 6.0);
}

#[test]
fn a_games_own_event_comes_out_in_its_step() {
    let lines =
        after(json!([{"step": 2, "call": "emit", "code": 7, "id": "hero", "a": -1, "b": 9}]));
    let expected = json!({"kind": "custom", "step": 2, "id": "hero", "code": 7, "a": -1, "b": 9});
    assert_eq!(lines[2]["events"], json!([expected]));
}

#[test]
fn in_a_new_map_with_a_lower_floor_the_body_falls_a_cell() {
    let rows = ["....", "....", "....", "....", "....", "####"];
    let lines = after(json!([
        {"call": "setProfile", "id": "hero", "profile": {"fall": {"mode": "constant", "maxSpeed": 120}}},
        {"call": "setMap", "map": {"rows": rows}}
    ]));
    assert_eq!(place(&lines[10]), (20.0, 40.0));
}

#[test]
fn a_provider_comes_and_goes_with_its_surface() {
    let lines = after(json!([
        {"step": 2, "call": "addProvider", "kind": "path", "id": "lift", "width": 8, "height": 2, "points": [[80, 8]]},
        {"step": 4, "call": "removeProvider", "id": "lift"}
    ]));
    let surfaces = [1, 2, 3, 4].map(|step| lines[step]["surfaces"].as_array().unwrap().len());
    assert_eq!(surfaces, [0, 1, 1, 0]);
}

#[test]
fn a_games_own_controllers_are_unknown_to_the_program() {
    let add = json!({"step": 1, "call": "addController", "kind": "mygame.score"});
    run_scene(&room(json!({"calls": [add]})), &[]).refused(&["calls[0].kind", "\"mygame.score\""]);
    let remove = json!({"step": 1, "call": "removeController", "id": "hud"});
    run_scene(&room(json!({"calls": [remove]})), &[]).refused(&["calls[0]", "controller \"hud\""]);
    let listed = json!({"controllers": [{"kind": "mygame.score"}]});
    run_scene(&room(listed), &[]).refused(&["controllers[0].kind", "\"mygame.score\""]);
}
