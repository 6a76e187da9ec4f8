//! The warning for a material that misses a profile's rule by its case. `lab-player` has a rule for `ice`.

use serde_json::{Value, json};

use crate::support::{Folder, Ran, assert_has, room};

fn cell(material: &str) -> Value {
    json!({"solid": true, "material": material})
}

fn map(material: &str) -> Value {
    json!({"rows": ["...", "...", "...", "...", "xxx"], "legend": {"x": cell(material)}})
}

/// `walker run` and `walker check` on a room with these fields, and a `lab-player` unless they have bodies.
fn both(mut fields: Value) -> [Ran; 2] {
    if fields["bodies"].is_null() {
        fields["bodies"] = json!([{"id": "hero", "profile": "lab-player"}]);
    }
    let folder = Folder::new().with("s.json", room(fields).to_string());
    ["run", "check"].map(|command| folder.walker(&[command, "s.json"]))
}

#[track_caller]
fn assert_warns_once(ran: Ran, found: &str, known: &str) {
    assert_eq!((ran.status, ran.err.lines().count()), (Some(0), 1), "{}", ran.err);
    assert_has(&ran.err, &format!("the material {found:?} has no effect"));
    assert_has(&ran.err, &format!("a rule for {known:?}"));
}

#[test]
fn it_is_found_in_cells_on_surfaces_and_in_what_calls_bring_in() {
    let belt = json!({"kind": "belt", "width": 8, "height": 2, "at": [90, 9], "speed": 0, "material": "Ice"});
    let mut added = belt.clone();
    (added["step"], added["call"]) = (json!(2), json!("addProvider"));
    for fields in [
        json!({"map": map("Ice")}),
        json!({"providers": [belt]}),
        json!({"calls": [added, {"step": 3, "call": "removeProvider", "id": "belt"}]}),
        json!({"calls": [{"step": 2, "call": "setCell", "col": 9, "row": 4, "cell": cell("Ice")}]}),
        json!({"calls": [{"step": 2, "call": "setMap", "map": map("Ice")}]}),
    ] {
        both(fields).into_iter().for_each(|ran| assert_warns_once(ran, "Ice", "ice"));
    }
}

#[test]
fn the_rule_can_be_one_that_a_call_brings_in() {
    let profile = json!({"materials": {"BOUE SÉCHÉE": "mud"}});
    for (call, id) in [("add", "late"), ("setProfile", "hero"), ("replaceProfile", "hero")] {
        let calls = json!([{"step": 2, "call": call, "id": id, "profile": profile}]);
        for ran in both(json!({"map": map("boue séchée"), "calls": calls})) {
            assert_warns_once(ran, "boue séchée", "BOUE SÉCHÉE");
        }
    }
}

#[test]
fn a_material_that_some_profile_knows_or_that_is_like_none_is_not_warned_of() {
    let pair = json!([{"profile": "lab-player"}, {"profile": {"materials": {"Ice": "ice"}}}]);
    let mut unused = map("ice");
    unused["legend"]["y"] = cell("Ice");
    for fields in [
        json!({"map": map("Ice"), "bodies": pair}),
        json!({"map": map("Wood")}),
        json!({"map": unused}),
    ] {
        both(fields).into_iter().for_each(|ran| drop(ran.text()));
    }
}

#[test]
fn a_bare_level_and_a_snapshot_are_warned_of_too() {
    let legend = json!({"x": cell("Ice")}).to_string();
    let folder = Folder::new().with("l.txt", "..\n..\nP.\nxx").with("g.json", legend);
    for line in [
        &["run", "l.txt", "--legend", "g.json", "--save", "s.json"][..],
        &["check", "l.txt", "--legend", "g.json"],
        &["check", "s.json"],
    ] {
        assert_warns_once(folder.walker(line), "Ice", "ice");
    }
}
