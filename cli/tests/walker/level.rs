//! `walker run` on a bare level.

use std::path::Path;

use serde_json::json;

use crate::support::{Folder, LADDER_LEVEL, hero, picture, place, room, run, run_scene, walker};

#[test]
fn a_runner_goes_along_the_floor_and_up_the_ladder() {
    let flags = ["--profile", "lode-runner", "--inputs", "R*30 U*30"];
    let report = run("level.txt", LADDER_LEVEL, &flags).text();
    let expected = ["       @    ", "      H*####", "      H*    ", " *****H*    ", "############"];
    assert_eq!(picture(&report), expected);
}

#[test]
fn with_no_flags_the_lab_player_stands_at_the_start_for_no_steps() {
    let end = run("level.txt", LADDER_LEVEL, &["--trace"]).end();
    assert_eq!((&end["step"], place(&end)), (&json!(0), (4.0, 32.0)));
    assert_eq!(hero(&end)["id"], "player");
    assert_eq!(hero(&end)["profile"], walker(&["profile", "lab-player"]).json());
}

#[test]
fn with_no_start_the_body_is_put_on_the_first_floor() {
    assert_eq!(place(&run("level", "...\n.##\n", &["--trace"]).end()), (12.0, 8.0));
}

#[test]
fn a_preset_is_scaled_to_the_tile_so_it_covers_the_same_cells() {
    for (tile, width, height) in [("16", 16.0, 16.0), ("10x11", 10.0, 11.0), ("10,11", 10.0, 11.0)]
    {
        let flags =
            ["--profile", "lode-runner", "--inputs", "R*30 U*30", "--tile", tile, "--trace"];
        assert_eq!(place(&run("level.txt", LADDER_LEVEL, &flags).end()), (3.5 * width, height));
    }
}

#[test]
fn a_profile_and_a_legend_come_from_files() {
    let folder = Folder::new()
        .with("level.txt", ".S....\nwwwwww\n")
        .with("legend.json", r#"{"w": {"solid": true}, "S": {"marker": "start"}}"#)
        .with("quick", r#"{"walk": {"speed": 120}}"#);
    let flags = ["--legend", "legend.json", "--profile", "quick", "--inputs", "R*10", "--trace"];
    let end = folder.walker(&[&["run", "level.txt"], &flags[..]].concat()).end();
    assert_eq!(place(&end), (12.0 + 2.0 * 10.0, 8.0));
}

#[test]
fn every_spelling_of_a_bot_is_the_scenes_bot() {
    let bot = |inputs: &str| {
        run("level.txt", LADDER_LEVEL, &["--inputs", inputs, "--trace", "--every", "600"]).end()
    };
    let scene = json!({
        "map": {"rows": LADDER_LEVEL.lines().collect::<Vec<_>>()},
        "bodies": [{"id": "player", "profile": "lab-player", "inputs": {"random": 7}}]
    });
    let expected = run_scene(&scene, &["--trace", "--every", "600"]).end();
    assert_eq!(expected["step"], 600);
    for inputs in ["random:7", r#"{"random":7}"#, r#"{"random": "0000000000000007"}"#] {
        assert_eq!(bot(inputs), expected, "{inputs}");
    }
    assert_ne!(bot("random:8")["checksum"], expected["checksum"]);
}

#[test]
fn a_bad_value_of_a_flag_is_named_with_what_was_expected() {
    for (flag, value, expected) in [
        ("--inputs", "R*3 Q", "\"Q\" as word 2"),
        ("--inputs", "random", "random:SEED"),
        ("--inputs", "random:-1", "random:SEED"),
        ("--inputs", "{random:7}", "random:SEED"),
        ("--tile", "0", "sides of 1 to 4096"),
        ("--tile", "8x", "10x11"),
        ("--steps", "-1", "'-1'"),
    ] {
        run("level.txt", LADDER_LEVEL, &[flag, value]).refused(&[flag, expected]);
    }
}

#[test]
fn a_level_flag_given_with_a_scene_is_refused() {
    for flag in [["--profile", "jumpman"], ["--inputs", "R"], ["--legend", "a"], ["--tile", "8"]] {
        run_scene(&room(json!({})), &flag).refused(&["scene.json", flag[0], "is a scene"]);
    }
}

#[test]
fn a_scene_is_known_by_its_content_and_a_level_may_begin_with_a_brace() {
    let scene = room(json!({})).to_string();
    assert_eq!(hero(&run("scene.txt", scene, &["--trace"]).end())["id"], "hero");

    let folder = Folder::new().with("level", "{P}\n###").with("l.json", r#"{"{": {}, "}": {}}"#);
    let end = folder.walker(&["run", "level", "--legend", "l.json", "--trace"]).end();
    assert_eq!(place(&end), (12.0, 8.0));
}

#[test]
fn a_profile_or_a_legend_cannot_be_run() {
    run("a.json", r#"{"extends": "jumpman"}"#, &[]).refused(&["a.json: found a profile"]);
    run("a.json", r#"{"w": {"solid": true}}"#, &[]).refused(&["a.json: found a legend"]);
}

/// He starts in column 17 of row 20. Eleven cells to his left, a ladder rises three cells.
#[test]
#[ignore = "needs the folder of real levels that WALKER_LEVELS names"]
fn the_first_lode_runner_level_draws_the_path_along_the_floor_and_up_the_ladder() {
    let levels = std::env::var("WALKER_LEVELS").expect("WALKER_LEVELS names a folder");
    let folder = Path::new(&levels).join("vglc/lode-runner").canonicalize().unwrap();
    let [level, legend] = ["level-001.txt", "legend.json"].map(|name| folder.join(name));
    let files = ["run", level.to_str().unwrap(), "--legend", legend.to_str().unwrap()];
    let flags = ["--profile", "lode-runner", "--inputs", "L*110 U*60"];
    let report = walker(&[files, flags].concat()).text();

    let mut drawn = Vec::new();
    for (row, line) in picture(&report).into_iter().enumerate() {
        drawn.extend(line.match_indices(['*', '@']).map(|(half, _)| (half / 2, row)));
    }
    drawn.dedup();
    let ladder = (17..20).map(|row| (6, row));
    assert_eq!(drawn, ladder.chain((6..=17).map(|col| (col, 20))).collect::<Vec<_>>());
}
