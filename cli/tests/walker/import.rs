//! `walker import`, and editors' files in the other commands.

use serde_json::json;

use crate::support::{Folder, assert_has, place};

/// Cells of 16: a floor, a post that no cell is like, and a start at (8, 16).
const CAVE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="../art/rock.tsx"/>
 <layer name="Ground"><data encoding="csv">
0,0,0,2,
1,1,1,3
</data></layer>
 <layer name="Moss"><data encoding="csv">0,0,1,0,0,0,0,0</data></layer>
 <objectgroup name="Things">
  <object name="Player" x="8" y="16"><properties><property name="says">héllo
there</property></properties><point/></object>
 </objectgroup>
</map>
"#;

const ROCK: &str = r#"<tileset name="rock" tilewidth="16" tileheight="16">
 <tile id="1"><objectgroup><object><polygon points="6,0 10,0 10,16 6,16"/></object></objectgroup></tile>
 <tile id="2" class="breakable"/>
</tileset>"#;

const GAME: &str = r#"{"jsonVersion": "1.5.3", "levels": [
    {"identifier": "First", "externalRelPath": "gone.ldtkl"},
    {"identifier": "Second", "pxWid": 16, "pxHei": 8, "layerInstances": [
        {"__identifier": "Grid", "__type": "IntGrid", "__cWid": 2, "__cHei": 1, "__gridSize": 8, "intGridCsv": [0, 1]}
    ]}
]}"#;

const RULES: &str = "{\n\"layers\": {\"Moss\": \"ladder\"}\n}";

fn folder() -> Folder {
    Folder::new().with("maps/cave.tmx", CAVE).with("art/rock.tsx", ROCK).with("rules.json", RULES)
}

#[test]
fn import_prints_a_scene_and_says_what_it_took_as_what() {
    let ran = folder().walker(&["import", "maps/cave.tmx"]);
    assert_eq!(ran.status, Some(0));
    let scene: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(
        (&scene["map"]["tile"], &scene["map"]["rows"]),
        (&json!(16), &json!(["...#", "###a"]))
    );
    assert_eq!(scene["map"]["legend"], json!({"a": {"solid": true, "breakable": true}}));
    assert_eq!(scene["map"]["markers"][0]["properties"], json!({"says": "héllo\nthere"}));
    for line in [
        "note: layer \"Ground\": 4 tiles taken as solid\n",
        "note: layer \"Ground\": 1 tile \"breakable\" taken as solid, breakable\n",
        "note: layer \"Moss\": 1 tile left out\n",
        "note: layer \"Things\": 1 object \"Player\" taken as a marker\n",
        "warning: maps/cave.tmx: layer \"Ground\", column 3, row 0: tile \"rock/1\"",
    ] {
        assert_has(&ran.err, line);
    }
}

#[test]
fn the_file_its_imported_scene_and_a_scene_that_names_it_run_alike() {
    let folder = folder();
    let imported = folder.walker(&["import", "maps/cave.tmx", "--rules", "rules.json"]).out;
    let map = json!({"file": "../maps/cave.tmx", "rules": "../rules.json"});
    let naming = json!({"map": map, "bodies": [{"id": "player", "profile": "lab-player"}]});
    let folder =
        folder.with("imported.json", imported).with("scenes/naming.json", naming.to_string());
    let trace =
        |args: &[&str]| folder.walker(&[&["run", "--trace", "--steps", "5"], args].concat());

    let direct = trace(&["maps/cave.tmx", "--rules", "rules.json"]);
    assert!(direct.err.starts_with("warning:") && !direct.err.contains("note:"), "{}", direct.err);
    assert_eq!(trace(&["imported.json"]).text(), direct.out);
    let named = trace(&["scenes/naming.json"]);
    assert_eq!(named.out, direct.out);
    let through_scene = r#"scenes/naming.json: in "../maps/cave.tmx""#;
    assert_eq!(named.err, direct.err.replace("maps/cave.tmx", through_scene));
}

#[test]
fn a_preset_is_scaled_to_the_files_tile() {
    // `lode-runner` takes 10 steps a cell, whatever its size.
    let flags = ["run", "maps/cave.tmx", "--trace", "--profile", "lode-runner", "--inputs", "R*10"];
    let ran = folder().walker(&flags);
    assert_eq!(
        place(&serde_json::from_str(ran.out.lines().last().unwrap()).unwrap()),
        (24.0, 16.0)
    );
}

#[test]
fn check_knows_editors_files_and_rules() {
    let folder = folder().with("game.json", GAME).with("grid.json", r#"{"tiles": {"1": "solid"}}"#);
    let out = folder.walker(&["check", "maps/cave.tmx", "rules.json"]).out;
    assert_eq!(
        out,
        "maps/cave.tmx: a Tiled map of 4x2 cells, with 2 markers\nrules.json: a file of import rules\n"
    );
    let second = ["check", "game.json", "--level", "second"];
    let none = folder.with("none.json", r#"{"tiles": {"1": "water"}}"#);
    none.walker(&[&second[..], &["--rules", "none.json"]].concat()).refused(&[
        "game.json",
        "collision",
        "--rules",
    ]);
    let folder = none;
    let out = folder.walker(&[&second[..], &["--rules", "grid.json"]].concat()).text();
    assert_eq!(out, "game.json: an LDtk level of 2x1 cells, with 0 markers\n");
    folder.walker(&["check", "game.json"]).refused(&["game.json", "gone.ldtkl", "cannot be read"]);
}

#[test]
fn a_flag_for_another_kind_of_file_is_refused() {
    let folder =
        folder().with("level.txt", "P\n#").with("bad.json", r#"{"layers": {"Moss": "lader"}}"#);
    folder
        .walker(&["run", "maps/cave.tmx", "--tile", "8"])
        .refused(&["--tile is for a text level", "a Tiled map"]);
    folder
        .walker(&["run", "level.txt", "--level", "A"])
        .refused(&["--level is for a level from Tiled or LDtk"]);
    folder.walker(&["import", "level.txt"]).refused(&["level.txt", "expected a Tiled map"]);
    folder
        .walker(&["import", "maps/cave.tmx", "--rules", "bad.json"])
        .refused(&["bad.json: layers.Moss", "\"ladder\""]);
}

#[test]
fn a_level_with_no_room_for_a_body_is_imported_without_one() {
    let full = r#"<map width="1" height="1" tilewidth="8" tileheight="8"><layer name="Walls"><data encoding="csv">1</data></layer></map>"#;
    let folder = Folder::new().with("full.tmx", full);
    let ran = folder.walker(&["import", "full.tmx"]);
    assert_has(&ran.err, "the scene has no player");
    assert_has(
        &folder.with("scene.json", ran.out).walker(&["check", "scene.json"]).text(),
        "0 bodies",
    );
}

#[test]
fn files_as_people_save_them_import_the_same() {
    let import = |save: fn(&str) -> Vec<u8>| {
        let folder =
            Folder::new().with("maps/cave.tmx", save(CAVE)).with("art/rock.tsx", save(ROCK));
        let ran = folder.with("rules.json", save(RULES)).walker(&[
            "import",
            "maps/cave.tmx",
            "--rules",
            "rules.json",
        ]);
        (ran.status, ran.out, ran.err)
    };
    let clean = import(|text| text.into());
    assert_has(&clean.1, "..H#");
    assert_eq!(import(|text| format!("\u{feff}{text}").into()), clean);
    assert_eq!(import(|text| text.replace('\n', "\r\n").into()), clean);
    assert_eq!(import(|text| format!("\n\n{}", text.trim_end()).into()), clean);
    assert_eq!(
        import(|text| format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()),
        clean
    );
    let big_endian =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(import(big_endian), clean);
}

#[test]
fn a_file_that_another_names_must_be_a_regular_file() {
    let folder = Folder::new().with("maps/cave.tmx", CAVE).with("art/rock.tsx/inside", "");
    folder.walker(&["import", "maps/cave.tmx"]).refused(&["../art/rock.tsx", "not a regular file"]);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_refused_and_not_waited_on() {
    let folder = Folder::new()
        .with("cave.tmx", CAVE.replace("../art/rock.tsx", "pipe"))
        .with("scene.json", r#"{"map": {"file": "pipe"}}"#);
    assert!(
        std::process::Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success()
    );
    for file in ["cave.tmx", "scene.json"] {
        folder.walker(&["run", file]).refused(&["\"pipe\"", "not a regular file"]);
    }
}

#[test]
fn a_name_in_a_file_cannot_steer_the_terminal() {
    let ran = folder()
        .with("maps/cave.tmx", CAVE.replace("Player", "a&#x9b;2J\u{202e}"))
        .walker(&["import", "maps/cave.tmx"]);
    assert_has(&ran.out, r"a\u009b2J\u202e");
    assert!(!(ran.out + &ran.err).contains(['\u{9b}', '\u{202e}']));
}

#[test]
fn a_start_under_an_unknown_name_has_a_warning_with_the_rule_that_mends_it() {
    let map = r#"<map width="3" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" name="set" tilecount="1"/>
        <layer name="Solid"><data encoding="csv">0,0,0,1,1,1</data></layer>
        <objectgroup name="Cast"><object name="Junior" x="20" y="8"/><object name="Coin" x="4" y="8"/></objectgroup></map>"#;
    let rules = r#"{"objects": {"Junior": {"marker": "start"}}}"#;
    let folder = Folder::new().with("a.tmx", map).with("rules.json", rules);
    assert_has(
        &folder.walker(&["run", "a.tmx"]).err,
        &format!(r#"one of "Junior", give a rule such as {rules}"#),
    );
    assert_eq!(folder.walker(&["run", "a.tmx", "--rules", "rules.json"]).err, "");
}
