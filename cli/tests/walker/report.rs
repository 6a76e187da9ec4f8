//! What `walker run` prints for people.

use serde_json::{Value, json};

use crate::support::{Folder, Ran, assert_has, hero, picture, room, run, run_scene};

#[test]
fn it_tells_where_each_body_went_and_what_happened() {
    let scene = room(json!({"bodies": [
        {"id": "jo", "x": 20, "feet": 32, "profile": "jumpman", "inputs": "RJ .*40"},
        {"id": "al", "x": 100, "feet": 32, "inputs": "L*8"}
    ]}));
    let report = run_scene(&scene, &[]).text();
    // 41 steps in the air at half a unit a step.
    assert_has(&report, "* jo  from (20, 32) to (40.5, 32): col 5, row 3, ground");
    assert_has(&report, "o al  from (100, 32) to (92, 32): col 11, row 3, ground");
    assert_has(&report, " 1  jo  jumped");
    assert_has(&report, "41  jo  landed  fall 0, speed 76.88, col 5, row 4");
    assert_eq!(picture(&report)[3][23..26], *"@oo");
}

#[test]
fn a_lift_is_drawn_where_it_ends_with_its_track() {
    let lift = json!({"kind": "path", "width": 16, "height": 2, "points": [[8, 0], [8, 16]], "speed": 60, "loop": "once"});
    let scene = json!({"steps": 20, "map": {"rows": ["..", "..", ".."]}, "providers": [lift]});
    let report = run_scene(&scene, &[]).text();
    assert_eq!(picture(&report), ["  · ", "  · ", "════"]);
    assert_has(&report, "No bodies.\n\nNo events.");
}

#[test]
fn a_path_is_not_drawn_in_a_glyph_that_the_legend_uses() {
    let map = json!({"rows": ["P..", "***"], "legend": {"*": {"solid": true}}});
    let scene = json!({"map": map, "bodies": [{"profile": "lode-runner", "inputs": "R*20"}]});
    assert_eq!(picture(&run_scene(&scene, &[]).text()), [" oooo@", "******"]);
}

#[test]
fn a_wide_glyph_fills_its_cell_and_a_cell_with_no_glyph_looks_like_what_it_is() {
    let legend = json!({"🧱": {"solid": true, "tag": "a"}, "k": {"ladder": true, "tag": "b", "marker": "key"}});
    let scene = json!({"map": {"rows": ["🧱k."], "legend": legend}});
    assert_eq!(picture(&run_scene(&scene, &[]).text()), ["🧱HH  "]);
}

#[test]
fn a_wide_map_is_drawn_whole_in_strips() {
    let report = run("level", format!("P\n{}", "#".repeat(100)), &[]).text();
    let floors: Vec<usize> =
        picture(&report).iter().skip(1).step_by(2).map(|row| row.len() / 2).collect();
    assert_eq!(floors, [48, 48, 4]);
    assert!(!report.contains("left out"));
}

#[test]
fn of_a_huge_map_it_draws_twelve_cells_round_the_paths_and_says_so() {
    let level = format!("{}{}P\n{}", ".\n".repeat(499), ".".repeat(700), "#".repeat(1000));
    let report = run("level", level, &["--profile", "lode-runner", "--inputs", "R*50"]).text();
    assert_has(
        &report,
        "Columns 688 to 717 and rows 487 to 500 of 1000x501 cells; the rest is left out.",
    );
    assert_eq!(picture(&report)[12].trim(), "**********@");
}

#[test]
fn of_a_path_too_long_to_draw_it_keeps_the_start_and_says_so() {
    let level = format!("P\n{}", "#".repeat(1000));
    let report = run("level", level, &["--profile", "lode-runner", "--inputs", "R*3000"]).text();
    assert_has(&report, "Columns 0 to 239 and rows 0 to 1");
    assert_has(&report, "left out, with some of the paths");
    assert_has(&report, "col 300, row 0");
}

#[test]
fn a_crowd_and_a_flood_of_events_are_cut_short_and_counted() {
    let bodies = vec![json!({"x": 20, "feet": 32, "inputs": "J"}); 200];
    let report = run_scene(&room(json!({"bodies": bodies})), &[]).text();
    assert_has(&report, "192 more bodies left out");
    assert_has(&report, "150 later events left out (150 jumped)");
    assert_eq!(report.matches("body-").count(), 8 + 50);
}

#[test]
fn a_map_of_another_size_starts_the_paths_again() {
    let calls = json!([
        {"step": 5, "call": "setMap", "map": {"rows": ["..", "##"]}},
        {"step": 5, "call": "remove", "id": "hero"}
    ]);
    let report = run_scene(&room(json!({"calls": calls})), &[]).text();
    assert_eq!(picture(&report), ["    ", "####"]);
    assert_has(&report, "Paths before step 5");
    assert_has(&report, "hero  from (20, 32) until it was removed");
}

#[test]
fn a_body_that_falls_out_of_the_map_is_said_to_be_outside() {
    let map = json!({"rows": ["P."], "bounds": {"bottom": "open"}});
    let scene = json!({"steps": 100, "map": map, "bodies": [{"profile": "lode-runner"}]});
    assert_has(&run_scene(&scene, &[]).text(), "col 0, row 10, air, outside the map");
}

#[test]
fn colour_is_for_terminals_and_for_those_who_ask() {
    let folder = Folder::new();
    assert!(!folder.walker(&["demo"]).text().contains('\u{1b}'));
    let forced = folder.command(&["demo"]).env("CLICOLOR_FORCE", "1").output().unwrap();
    assert_has(&Ran::from(forced).text(), "\u{1b}[33m*");
}

#[test]
fn control_characters_in_names_and_glyphs_never_reach_the_terminal() {
    let name = "a\u{1b}[2J\r\u{7f}\u{9b}\u{202e}z";
    let scene = json!({
        "map": {"rows": ["...", "\u{1b}\u{1b}\u{1b}"], "legend": {"\u{1b}": {"solid": true, "tag": "t"}}},
        "providers": [{"kind": "path", "id": name, "width": 24, "height": 1, "points": [[12, 7]]}],
        "bodies": [{"id": name, "x": 12, "feet": 6, "inputs": ".*20"}]
    });
    let profile = json!({"materials": {name: {}}});
    let folder =
        Folder::new().with("s.json", scene.to_string()).with("p.json", profile.to_string());
    for (args, status) in [
        (&["run", "s.json"][..], 0),
        (&["run", "s.json", "--trace"], 0),
        (&["profile", "p.json"], 0),
        (&["check", name], 2),
        (&["demo", name], 2),
        (&["run", "s.json", "--tile", name], 2),
    ] {
        let ran = folder.walker(args);
        assert_eq!(ran.status, Some(status), "{args:?}");
        let raw = |c: char| c != '\n' && c.is_control() || c == '\u{202e}';
        assert!(!(ran.out + &ran.err).contains(raw), "{args:?}");
    }
    let traced: Value = folder.walker(&["run", "s.json", "--trace"]).end();
    assert_eq!(hero(&traced)["id"], name);
}
