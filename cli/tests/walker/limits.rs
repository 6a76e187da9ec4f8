//! Past a limit there is a clear error, and at it there is none.

use std::fs::File;

use serde_json::json;

use crate::support::{Folder, LADDER_LEVEL, assert_has, room, run, run_scene};

#[test]
fn a_file_past_256_mib_is_refused_wherever_it_is_named() {
    let folder = Folder::new()
        .with("level.txt", LADDER_LEVEL)
        .with("scene.json", json!({"map": {"file": "huge"}}).to_string());
    File::create(folder.path("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    for args in [
        &["run", "huge"][..],
        &["run", "scene.json"],
        &["run", "level.txt", "--legend", "huge"],
        &["profile", "huge"],
        &["check", "huge"],
    ] {
        folder.walker(args).refused(&["huge", "limit of 256 MiB"]);
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_is_read_like_a_file_but_not_without_end() {
    use std::io::{self, Read};
    use std::process::Stdio;

    use crate::support::Ran;

    let check_piped = |source: &mut dyn Read| {
        let folder = Folder::new();
        let mut command = folder.command(&["check", "/dev/stdin"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // An endless source ends when the program closes the pipe.
        let _ = io::copy(source, &mut child.stdin.take().unwrap());
        Ran::from(child.wait_with_output().unwrap())
    };
    assert_has(&check_piped(&mut LADDER_LEVEL.as_bytes()).text(), "a text level of 6x5");
    check_piped(&mut io::repeat(b'.')).refused(&["limit of 256 MiB"]);
}

#[test]
fn a_level_of_too_many_cells_is_refused_though_its_file_is_small() {
    let level = format!("{}\n{}", "#".repeat(4097), "#\n".repeat(4095));
    run("level.txt", level, &[]).refused(&["level.txt", "16777216"]);
}

#[test]
fn a_scene_is_refused_one_past_each_limit_and_not_at_it() {
    for (place, limit, fields) in [
        ("hz", 1000, (|n| json!({"hz": n})) as fn(u32) -> _),
        ("steps", 100_000_000, |n| json!({"steps": n})),
        ("map.tile", 4096, |n| json!({"map": {"rows": ["."], "tile": n}})),
        ("bodies[0].x", 1 << 24, |n| json!({"bodies": [{"x": n, "feet": 0}]})),
        ("bodies[0].inputs", 100_000_000, |n| json!({"bodies": [{"inputs": format!("R*{n}")}]})),
        ("walk.speed", 1_000_000, |n| json!({"bodies": [{"profile": {"walk": {"speed": n}}}]})),
        (
            "profile.width",
            64 * 8,
            |n| json!({"bodies": [{"x": 0, "feet": 0, "profile": {"width": n}}]}),
        ),
    ] {
        assert_has(&run_scene(&room(fields(limit)), &["--steps", "1"]).text(), "checksum");
        run_scene(&room(fields(limit + 1)), &[]).refused(&[place, &limit.to_string()]);
    }
}

#[test]
fn the_flags_have_the_same_limit_on_steps() {
    for flag in [["--steps", "100000001"], ["--inputs", "R*100000001"]] {
        run("level.txt", LADDER_LEVEL, &flag).refused(&[flag[0], "100000000"]);
    }
}

#[test]
fn json_nested_without_end_is_refused() {
    let deep = format!("{{\"map\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000));
    run("deep.json", deep, &[]).refused(&["deep.json: line 1", "limit"]);
}
