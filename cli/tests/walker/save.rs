//! `walker run --save`, `--from` and `--record`, and how files are written.

use serde_json::json;

use crate::support::{BUSY, Folder, LADDER_LEVEL, assert_has};

#[test]
fn going_on_from_a_save_gives_the_rest_of_the_straight_run() {
    let folder = Folder::new().with("scene.json", BUSY);
    let straight = folder.run_scene(&["--trace"]).lines();
    for step in [0, 9, 10, 30, 31, 59, 60, 80] {
        folder.run_scene(&["--steps", &step.to_string(), "--save", "s.json"]).text();
        let rest = folder.run_scene(&["--from", "s.json", "--trace"]).lines();
        assert_eq!(rest[0]["checksum"], straight[step]["checksum"]);
        assert_eq!(rest[1..], straight[step + 1..], "from step {step}");
    }
}

#[test]
fn a_save_can_replace_the_snapshot_that_its_run_started_from() {
    let folder = Folder::with_stored_run();
    let report = folder.run_scene(&["--from", "save.json", "--save", "save.json"]).text();
    assert_has(&report, &folder.checksum_at(80));
    folder.run_scene(&["--save", "straight.json"]).text();
    assert_eq!(folder.read("save.json"), folder.read("straight.json"));
}

#[test]
fn a_text_level_goes_on_from_a_save_too() {
    let folder = Folder::new().with("l.txt", LADDER_LEVEL);
    let level = ["run", "l.txt", "--profile", "lode-runner", "--inputs", "R*30 U*30", "--trace"];
    let end = |flags: &[&str]| folder.walker(&[&level, flags].concat()).end();
    end(&["--steps", "40", "--save", "half"]);
    assert_eq!(end(&["--from", "half"]), end(&[]));
}

#[test]
fn a_snapshot_from_after_the_last_step_is_refused() {
    let ran = Folder::with_stored_run().run_scene(&["--from", "save.json", "--steps", "29"]);
    ran.refused(&["save.json: is at step 30", "ends at step 29"]);
}

#[test]
fn only_a_file_of_the_same_kind_is_replaced() {
    let folder =
        Folder::with_stored_run().with("l.txt", LADDER_LEVEL).with("notes", [0xff, 0, 0xc0]);
    let cases = [
        ("--save", "scene.json"),
        ("--record", "./scene.json"),
        ("--save", "l.txt"),
        ("--save", "notes"),
        ("--save", "replay.json"),
        ("--record", "save.json"),
    ];
    for (flag, name) in cases {
        let before = std::fs::read(folder.path(name)).unwrap();
        folder.run_scene(&[flag, name]).refused(&[name, "not replaced"]);
        assert_eq!(std::fs::read(folder.path(name)).unwrap(), before);
    }
}

#[test]
fn a_file_that_only_looks_like_ours_is_not_replaced() {
    let texts = [
        r#"{"format": "my-notes", "text": "a week of work"}"#,
        r#"{"format": 3}"#,
        r#"{"format": "my-save", "world": {"format": "platform-walker-snapshot"}}"#,
        r#"{"reads": ["platform-walker-snapshot"],}"#,
        r#"{"reads": ["platform-walker-replay"],}"#,
    ];
    for text in texts {
        let folder = Folder::new().with("scene.json", BUSY).with("mine.json", text);
        for flag in ["--save", "--record"] {
            folder.run_scene(&[flag, "mine.json"]).refused(&["mine.json", "not replaced"]);
            assert_eq!(folder.read("mine.json"), text);
        }
    }
}

#[test]
fn an_empty_file_and_a_cut_snapshot_are_replaced() {
    let folder = Folder::with_stored_run();
    let cut = folder.read("save.json")[..200].to_owned();
    let folder = folder.with("cut", cut).with("empty", "");
    for name in ["cut", "empty"] {
        folder.run_scene(&["--steps", "30", "--save", name]).text();
        assert_eq!(folder.read(name), folder.read("save.json"));
    }
}

#[test]
fn a_file_that_could_not_be_written_is_refused_before_the_run() {
    let folder = Folder::new().with("scene.json", BUSY).with("in/l.txt", LADDER_LEVEL);
    folder.run_scene(&["--save", "gone/s.json"]).refused(&["gone/s.json: cannot be written"]);
    folder.run_scene(&["--save", "gone/"]).refused(&["gone/: cannot be written"]);
    folder.run_scene(&["--record", "in"]).refused(&["in: cannot be written"]);
    folder
        .run_scene(&["--save", "s", "--record", "in/../s"])
        .refused(&["both --save and --record"]);
    folder.run_scene(&["--record", "r", "--steps", "100000000"]).refused(&["at most 10000000"]);
}

#[test]
fn a_closed_pipe_does_not_stop_a_save() {
    let folder = Folder::new().with("scene.json", BUSY);
    folder.walker_unread(&["run", "scene.json", "--trace", "--save", "s.json"]).text();
    assert_eq!(folder.json("s.json")["step"], json!(80));
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use crate::support::{Folder, Ran, assert_has};

    /// Saves over `save.json` with files limited to one block, which is less than a snapshot.
    fn save_with_little_room(folder: &Folder, first: &str) -> Ran {
        let script = format!("{first}; ulimit -f 1; exec \"$0\" run scene.json --save save.json");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_walker")]).current_dir(folder.path("."));
        shell.output().unwrap().into()
    }

    /// The sizes of the temporary files in a folder.
    fn leftovers(folder: &Folder) -> Vec<u64> {
        let entries = fs::read_dir(folder.path(".")).unwrap().map(Result::unwrap);
        let own =
            entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(".walker-"));
        own.map(|entry| entry.metadata().unwrap().len()).collect()
    }

    #[test]
    fn a_save_that_is_killed_half_way_leaves_the_old_file_whole() {
        let folder = Folder::with_stored_run();
        let old = folder.read("save.json");
        let ran = save_with_little_room(&folder, "ulimit -c 0");
        assert_eq!(ran.status, None, "a signal ends it: {}", ran.err);
        assert!(matches!(leftovers(&folder)[..], [512 | 1024]), "it died while writing");
        assert_eq!(folder.read("save.json"), old);
    }

    #[test]
    fn a_save_that_runs_out_of_room_says_so_and_leaves_only_the_old_file() {
        let folder = Folder::with_stored_run();
        let old = folder.read("save.json");
        let ran = save_with_little_room(&folder, "trap '' XFSZ");
        assert_eq!(ran.status, Some(2));
        assert_has(&ran.err, "save.json: cannot be written");
        assert_eq!((folder.read("save.json"), leftovers(&folder)), (old, vec![]));
    }

    #[test]
    fn a_save_goes_through_a_link_and_keeps_the_permissions() {
        let folder = Folder::with_stored_run();
        let (real, link) = (folder.path("save.json"), folder.path("link"));
        fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        folder.run_scene(&["--save", "link"]).text();
        assert!(link.is_symlink());
        assert_eq!(folder.json("save.json")["step"], 80);
        assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);

        fs::set_permissions(&real, Permissions::from_mode(0o440)).unwrap();
        folder.run_scene(&["--save", "link"]).refused(&["read-only"]);
    }

    #[test]
    fn a_link_to_a_file_that_is_not_there_yet_is_kept() {
        let folder = Folder::with_stored_run();
        symlink("first.json", folder.path("latest")).unwrap();
        folder.run_scene(&["--steps", "30", "--save", "latest"]).text();
        assert!(folder.path("latest").is_symlink());
        assert_eq!(folder.read("first.json"), folder.read("save.json"));

        symlink("ring", folder.path("ring")).unwrap();
        folder.run_scene(&["--save", "ring"]).refused(&["ring: cannot be written"]);
    }

    #[test]
    fn a_named_pipe_is_written_to_and_not_replaced() {
        let folder = Folder::with_stored_run();
        let pipe = folder.path("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let reader = std::thread::spawn(|| fs::read_to_string(pipe).unwrap());
        folder.run_scene(&["--steps", "30", "--save", "pipe"]).text();
        assert!(!folder.path("pipe").is_file());
        assert_eq!(reader.join().unwrap(), folder.read("save.json"));
    }
}
