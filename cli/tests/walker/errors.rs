//! A fault is reported with its file, its place, and the nearest name or what was expected.

use serde_json::{Value, json};

use crate::support::{Folder, LADDER_LEVEL, room, run, run_scene, walker};

fn body(fields: Value) -> Value {
    json!({"bodies": [fields]})
}

fn call(mut fields: Value) -> Value {
    fields["step"] = 1.into();
    json!({"calls": [fields]})
}

#[test]
fn an_unknown_name_is_offered_the_nearest() {
    for (fields, place, nearest) in [
        (json!({"bodys": []}), "unknown field \"bodys\"", "bodies"),
        (json!({"map": {"rows": ["."], "wrapx": true}}), "map: ", "wrapX"),
        (json!({"map": {"rows": ["."], "bounds": {"top": "opne"}}}), "map.bounds.top: ", "open"),
        (json!({"map": {"rows": ["p"]}}), "map.rows, line 1, column 1: ", "P"),
        (json!({"map": {"rows": ["P"]}, "bodies": [{"at": "strat"}]}), "bodies[0].at: ", "start"),
        (body(json!({"input": "R"})), "bodies[0]: ", "inputs"),
        (body(json!({"profile": "mario"})), "bodies[0].profile: ", "mario-bros"),
        (body(json!({"profile": {"jump": {"coyot": 1}}})), "bodies[0].profile.jump: ", "coyote"),
        (json!({"providers": [{"kind": "pth"}]}), "providers[0].kind: ", "path"),
        (call(json!({"call": "knok"})), "calls[0].call: ", "knock"),
        (call(json!({"call": "remove", "id": "her"})), "calls[0].id: ", "hero"),
    ] {
        let nearest = format!("the nearest known is {nearest:?}");
        run_scene(&room(fields), &[]).refused(&[&format!("scene.json: {place}"), &nearest]);
    }
}

#[test]
fn a_bad_value_is_quoted_with_what_was_expected() {
    for (fields, expected) in [
        (json!({"hz": "fast"}), "hz: found \"fast\", expected"),
        (json!({"map": {}}), "map: found neither, expected \"rows\" or \"file\""),
        (body(json!({"x": 4})), "bodies[0]: found a place that is incomplete"),
        (body(json!({"inputs": "R*x"})), "bodies[0].inputs: found \"R*x\" as word 1, expected"),
        (body(json!({"profile": {"jump": {"cut": 2}}})), "jump.cut: found 2, expected 0 to 1"),
        (json!({"bodies": [{"id": "a"}, {"id": "a"}]}), "bodies[1].id: there is already a body"),
        (json!({"calls": [{"step": 0, "call": "emit", "code": 1}]}), "calls[0].step: found 0"),
        (call(json!({"call": "knock", "id": "hero", "vx": 1})), "calls[0]: the field \"vy\""),
        (
            call(json!({"call": "setCell", "col": 16, "row": 0, "cell": "#"})),
            "col: found 16, expected 0 to 15",
        ),
    ] {
        run_scene(&room(fields), &[]).refused(&["scene.json: ", expected]);
    }
}

#[test]
fn a_fault_in_a_file_that_a_scene_names_gives_both_files() {
    let scene = json!({"map": {"file": "level.txt"}}).to_string();
    let folder = Folder::new().with("scene.json", scene);
    folder.walker(&["run", "scene.json"]).refused(&[
        "scene.json: map.file",
        "level.txt",
        "cannot be read",
    ]);
    let folder = folder.with("level.txt", "\n..\n.Q");
    folder.walker(&["run", "scene.json"]).refused(&[
        "scene.json: ",
        "level.txt",
        "line 3, column 2",
    ]);
}

#[test]
fn a_fault_in_a_file_that_a_flag_names_gives_that_file() {
    let folder = Folder::new().with("level.txt", LADDER_LEVEL).with("bad.json", "{\n\"a\": 1,\n}");
    for flag in ["--legend", "--profile"] {
        folder.walker(&["run", "level.txt", flag, "bad.json"]).refused(&["bad.json: line 3"]);
    }
}

#[test]
fn what_is_no_level_at_all_is_refused() {
    walker(&["run", "gone.txt"]).refused(&["gone.txt: cannot be read"]);
    walker(&["run", "."]).refused(&[".: cannot be read"]);
    run("empty.txt", "", &[]).refused(&["empty.txt: ", "no cells"]);
    run("image.png", b"\x89PNG\r\n", &[]).refused(&["image.png: ", "not UTF-8"]);
    run("rock.txt", "##\n##", &[]).refused(&["rock.txt: ", "no floor where the body fits"]);
}
