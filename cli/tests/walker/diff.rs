//! `walker diff`.

use serde_json::{Value, json};

use crate::support::{Folder, assert_has, room};

/// The room after one step as `a.json`, and the same with these calls as `b.json`.
fn two_saves(calls: Value) -> Folder {
    let scenes = [("a.json", json!([])), ("b.json", calls)];
    scenes.into_iter().fold(Folder::new(), |folder, (name, calls)| {
        let folder = folder.with("scene.json", room(json!({"calls": calls})).to_string());
        folder.run_scene(&["--steps", "1", "--save", name]).text();
        folder
    })
}

const DIFF: [&str; 3] = ["diff", "a.json", "b.json"];

#[test]
fn two_saves_of_one_run_do_not_differ() {
    assert_eq!(two_saves(json!([])).walker(&DIFF).text(), "no differences\n");
}

#[test]
fn each_difference_has_its_name_and_both_values() {
    let folder = two_saves(json!([
        {"step": 1, "call": "setSpeedScale", "id": "hero", "k": 1.5},
        {"step": 1, "call": "setCell", "col": 9, "row": 2, "cell": "H"}
    ]));
    let expected = "bodies.hero.speedScale: 1 vs 1.5\ncells.9,2: {} vs {\"ladder\":true}\n";
    assert_eq!(folder.walker(&DIFF).no(), expected);
    folder.walker_unread(&DIFF).no();
}

#[test]
fn an_edited_file_is_compared_with_a_warning() {
    let folder =
        two_saves(json!([])).with_edit("a.json", "b.json", &[("/bodies/0/facing", json!(-1))]);
    let ran = folder.walker(&DIFF);
    assert_eq!(ran.status, Some(1));
    assert_has(&ran.out, "bodies.hero.facing: 1 vs -1\n");
    assert_eq!(
        ran.err,
        "warning: b.json: the file has been edited or damaged since it was saved\n"
    );
}

#[test]
fn a_games_own_controllers_are_compared_as_plain_json() {
    let hud = |score| {
        let part = json!({"kind": "game.hud", "id": "hud", "state": {"score": [0, score]}});
        [("/controllers", json!([part])), ("/seal", Value::Null)]
    };
    let folder = two_saves(json!([])).with_edit("a.json", "b.json", &hud(5)).with_edit(
        "a.json",
        "a.json",
        &hud(4),
    );
    assert_eq!(folder.walker(&DIFF).no(), "controllers.hud.score[1]: 4 vs 5\n");
}
