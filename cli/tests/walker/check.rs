//! `walker check`.

use serde_json::json;

use crate::support::{Folder, LADDER_LEVEL, assert_has, room};

#[test]
fn it_says_what_each_file_is() {
    let folder = Folder::new()
        .with("a.json", room(json!({"steps": 9})).to_string())
        .with("b.json", r#"{"extends": "lode-runner"}"#)
        .with("c.json", r#""jumpman""#)
        .with("d.json", r#"{"G": {"marker": "gold"}}"#)
        .with("e.txt", LADDER_LEVEL);
    let text = folder.walker(&["check", "a.json", "b.json", "c.json", "d.json", "e.txt"]).text();
    let expected = [
        "a.json: a scene of 16x5 cells, with 1 body and 9 steps",
        "b.json: a profile for a body of 8x8 units",
        "c.json: a profile for a body of 12x16 units",
        "d.json: a legend",
        "e.txt: a text level of 6x5 cells, with 1 marker",
    ];
    assert_eq!(text.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn it_goes_on_after_a_bad_file() {
    let folder = Folder::new().with("bad.txt", "..\n#Q").with("good.txt", LADDER_LEVEL);
    let ran = folder.walker(&["check", "bad.txt", "gone.txt", "good.txt"]);
    assert_eq!(ran.status, Some(2));
    assert_has(&ran.err, "bad.txt: line 2, column 2: unknown glyph \"Q\"");
    assert_has(&ran.err, "gone.txt: cannot be read");
    assert_has(&ran.out, "good.txt: a text level");
}

#[test]
fn a_closed_pipe_does_not_hide_a_bad_file() {
    let folder = Folder::new().with("good.txt", LADDER_LEVEL).with("bad.txt", "Q");
    folder.walker_unread(&["check", "good.txt", "bad.txt"]).refused(&["bad.txt"]);
}

#[test]
fn a_level_is_checked_against_the_legend_given() {
    let folder =
        Folder::new().with("l.txt", "GG\n##").with("g.json", r#"{"G": {"marker": "gold"}}"#);
    assert_has(&folder.walker(&["check", "l.txt", "--legend", "g.json"]).text(), "2 markers");
    folder.walker(&["check", "l.txt"]).refused(&["unknown glyph \"G\""]);
}

#[test]
fn a_file_with_a_slip_is_judged_as_what_it_was_meant_to_be() {
    for (text, expected) in [
        (r#"{"mpa": {}}"#, r#"unknown field "mpa"; the nearest known is "map""#),
        (r#"{"hz": 60}"#, r#""map" is missing"#),
        (r#"{"wdith": 3}"#, r#"unknown field "wdith"; the nearest known is "width""#),
        (r#"{"walk": {"sped": 3}}"#, r#"walk: unknown field "sped"; the nearest known is "speed""#),
        (r#"{"G": {"soild": true}}"#, r#"G: unknown field "soild"; the nearest known is "solid""#),
        (r#"{"GG": {"solid": true}}"#, "expected one glyph"),
        ("{\n  \"map\": ,\n}", "line 2, column 10: not valid JSON"),
        ("[1]", "expected an object"),
        ("", "line 1, column 1"),
    ] {
        Folder::new()
            .with("f.json", text)
            .walker(&["check", "f.json"])
            .refused(&["f.json: ", expected]);
    }
}
