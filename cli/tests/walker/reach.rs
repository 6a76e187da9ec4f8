//! `walker reach`.

use serde_json::json;

use crate::support::{Folder, assert_has, picture};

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
