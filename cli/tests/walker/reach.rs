//! `walker reach`.

use serde_json::{Value, json};

use crate::support::{Folder, Ran, assert_has, picture};

/// A runner's level with gold at `G`.
fn level(rows: &[&str]) -> Folder {
    let map = json!({"rows": rows, "legend": {"G": {"marker": "gold"}}});
    let scene = json!({"map": map, "bodies": [{"id": "hero", "profile": "lode-runner"}]});
    Folder::new().with("s.json", scene.to_string())
}

const ONE_OF_TWO: [&str; 4] = ["....#G", "H#G.##", "H.P.#.", "######"];

#[test]
fn it_draws_the_reach_and_lists_the_markers_that_are_outside_it() {
    let out = level(&ONE_OF_TWO).walker(&["reach", "s.json", "--body", "hero"]).no();
    assert_eq!(picture(&out), [" * * ·  ## ?", "H*## ·  ####", "H* * @ *##  ", "############"]);
    assert_has(&out, "* 7 cells where it can stand or hold on\n· 2 cells that it only passes");
    assert_has(
        &out,
        "Reaches 2 of 3 markers.\n  not reached: gold at 5,0\nFor the other cells, no",
    );
}

#[test]
fn it_succeeds_when_every_marker_is_reached() {
    let out = level(&["..G", "H##", "HP.", "###"]).walker(&["reach", "s.json"]).text();
    assert!(out.ends_with("Reaches 2 of 2 markers.\n"), "{out}");
}

#[test]
fn out_of_budget_is_status_3_while_a_marker_is_undecided() {
    let ran = level(&ONE_OF_TWO).walker(&["reach", "s.json", "--budget", "50"]);
    assert_eq!(ran.status, Some(3));
    assert_has(&ran.out, "the search ran out of budget at 50");
    let out =
        level(&["P.......", "########"]).walker(&["reach", "s.json", "--budget", "50"]).text();
    assert_has(&out, "Reaches 1 of 1 marker.\nFor the other cells, the search ran out of budget");
}

#[test]
fn the_verdict_outlasts_a_closed_pipe() {
    assert_eq!(level(&ONE_OF_TWO).walker_unread(&["reach", "s.json"]).status, Some(1));
}

/// `walker reach` for a runner with a corridor to the gold, and these fields in the scene.
fn corridor(mut scene: Value) -> Ran {
    scene["map"] = json!({"rows": ["P...G", "#####"], "legend": {"G": {"marker": "gold"}}});
    scene["bodies"] = json!([{"id": "hero", "profile": "lode-runner"}]);
    Folder::new().with("s.json", scene.to_string()).walker(&["reach", "s.json"])
}

/// A provider named `gate` that starts in the corridor's middle cell, and fills it.
fn gate(kind: &str, mut fields: Value) -> Value {
    (fields["kind"], fields["id"]) = (json!(kind), json!("gate"));
    (fields["width"], fields["height"]) = (json!(8), json!(8));
    fields
}

#[track_caller]
fn assert_passes_but_warns(scene: Value, warning: &str) {
    let ran = corridor(scene);
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    assert_has(&ran.err, warning);
}

#[test]
fn a_provider_that_never_moves_is_a_wall_and_is_drawn() {
    let (here, there) = ([20, 0], [20, -40]);
    for wall in [
        gate("belt", json!({"at": here, "speed": 30})),
        gate("path", json!({"points": [here], "speed": 30})),
        gate("path", json!({"points": [here, here], "speed": 30})),
        gate("path", json!({"points": [here, there]})),
        gate(
            "path",
            json!({"points": [there, here], "speed": 30, "loop": "once", "travelled": 40}),
        ),
        gate("elevator", json!({"points": [here, there], "speed": 0})),
        gate("elevator", json!({"points": [here], "speed": 30})),
        gate("swing", json!({"pivot": there, "length": 40, "period": 2, "angle": 0})),
        gate("swing", json!({"pivot": here, "length": 0, "period": 2})),
    ] {
        let out = corridor(json!({"providers": [wall]})).no();
        assert_eq!(picture(&out)[0], " @ *══   ?", "{wall}");
    }
}

#[test]
fn one_that_moves_or_blinks_is_waited_for() {
    let (here, there) = ([20, 0], [20, -40]);
    for mover in [
        gate("path", json!({"points": [here, there], "speed": 30})),
        // It covers its 40 units in the first step.
        gate("path", json!({"points": [here, there], "speed": 2400, "loop": "once"})),
        gate("elevator", json!({"points": [here, there], "speed": 30})),
        gate("swing", json!({"pivot": there, "length": 40, "period": 2})),
        gate("blinker", json!({"at": here, "on": 1, "off": 1})),
    ] {
        let ran = corridor(json!({"providers": [mover]}));
        assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{mover}");
    }
}

#[test]
fn one_that_a_call_adds_or_removes_is_named_as_is_a_platform_body() {
    let mut wall = gate("path", json!({"points": [[20, 0]]}));
    let removal = json!({"step": 9, "call": "removeProvider", "id": "gate"});
    assert_passes_but_warns(json!({"providers": [wall], "calls": [removal]}), "foresee: \"gate\"");
    (wall["step"], wall["call"]) = (json!(9), json!("addProvider"));
    assert_passes_but_warns(json!({"calls": [wall]}), "foresee: \"gate\"");
    let raft = json!({"step": 9, "call": "add", "id": "raft", "profile": {"platform": true}});
    assert_passes_but_warns(json!({"calls": [raft]}), "foresee: \"raft\"");
}

#[test]
fn a_belt_that_reverses_or_a_crumbler_that_is_never_stood_on_is_a_wall() {
    let belt = gate("belt", json!({"at": [20, 0], "speed": 30, "timetable": [1]}));
    for wall in [belt, gate("crumbler", json!({"at": [20, 0]}))] {
        let ran = corridor(json!({"providers": [wall]}));
        assert_eq!((ran.status, ran.err.as_str()), (Some(1), ""), "{wall}");
    }
}

#[test]
fn what_changes_the_map_is_named() {
    let wall = json!({"step": 9, "call": "setCell", "col": 2, "row": 0, "cell": "#"});
    let scene = json!({"controllers": [{"kind": "crumble"}], "calls": [wall]});
    assert_passes_but_warns(scene, "changes made by: \"crumble\", \"setCell\"");
}

/// A walker who cannot jump, with a lamp at the height of its head and a star above that.
fn gallery(args: &[&str]) -> Ran {
    let markers = json!([
        {"name": "star", "at": [28, 8], "size": [8, 8]},
        {"name": "red", "at": [28, 16], "size": [8, 8], "properties": {"class": "lamp"}},
        {"name": "door", "at": [36, 24]},
    ]);
    let scene = json!({
        "map": {"rows": [".....", ".....", "P....", "#####"], "markers": markers},
        "bodies": [{"profile": {"width": 8, "height": 16, "jump": {"kind": "none"}}}],
    });
    Folder::new()
        .with("s.json", scene.to_string())
        .walker(&[&args[..1], &["s.json"], &args[1..]].concat())
}

#[test]
fn a_marker_that_the_head_passes_through_is_reached() {
    assert_has(&gallery(&["reach"]).no(), "Reaches 3 of 4 markers.\n  not reached: star at 3,0\n");
}

#[test]
fn markers_are_chosen_by_name_or_by_class() {
    assert_has(
        &gallery(&["reach", "--marker", "lamp", "--marker", "door"]).text(),
        "Reaches 2 of 2 markers.",
    );
    gallery(&["reach", "--marker", "dor"]).refused(&["--marker", "\"dor\"", "\"door\""]);
    assert_eq!(
        gallery(&["route", "--to", "door"]).text(),
        gallery(&["route", "--to", "4,2"]).text()
    );
}
