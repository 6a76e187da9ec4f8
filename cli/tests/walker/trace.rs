//! `--trace`, `--every` and `--steps`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Folder, Ran, assert_has, events, place, room, run_scene, trace};

/// Jumpman jumps in step 3, and is in the air for 41 steps.
fn one_jump() -> Value {
    room(json!({"bodies": [{"x": 20, "feet": 32, "profile": "jumpman", "inputs": ".*2 J .*42"}]}))
}

fn steps(lines: &[Value]) -> Vec<u64> {
    lines.iter().map(|line| line["step"].as_u64().unwrap()).collect()
}

#[test]
fn a_trace_has_a_line_for_the_start_and_for_each_step() {
    let lines = trace(&one_jump());
    assert_eq!(steps(&lines), Vec::from_iter(0..=45));
    for n in 0..=41 {
        let height = f64::from(n * (41 - n)) / 32.0;
        assert_eq!(place(&lines[2 + n as usize]), (20.0, 32.0 - height));
    }
    assert_eq!(lines[3]["events"][0]["kind"], "jumped");
    assert_eq!(lines[43]["events"][0]["kind"], "landed");
}

#[test]
fn every_keeps_the_first_each_nth_and_the_last_with_no_event_lost() {
    let all = trace(&one_jump());
    let some = run_scene(&one_jump(), &["--trace", "--every", "20"]).lines();
    assert_eq!(steps(&some), [0, 20, 40, 45]);
    assert_eq!(events(&some), events(&all));
    assert_eq!(some[1]["events"], all[3]["events"]);
    assert_eq!(some[2], all[40]);
}

#[test]
fn a_last_line_that_is_also_an_nth_comes_once() {
    assert_eq!(
        steps(&run_scene(&one_jump(), &["--trace", "--every", "15"]).lines()),
        [0, 15, 30, 45]
    );
}

#[test]
fn an_event_keeps_the_name_of_a_body_removed_long_before_its_line() {
    let calls = json!([
        {"step": 1, "call": "emit", "code": 1, "id": "hero"},
        {"step": 1, "call": "remove", "id": "hero"}
    ]);
    let scene = room(json!({"steps": 50, "calls": calls}));
    assert_eq!(run_scene(&scene, &["--trace", "--every", "50"]).end()["events"][0]["id"], "hero");
}

#[test]
fn steps_ends_a_run_early_or_late() {
    for last in [0, 7, 60] {
        assert_eq!(
            run_scene(&one_jump(), &["--trace", "--steps", &last.to_string()]).end()["step"],
            last
        );
    }
}

#[test]
fn the_report_and_the_trace_end_on_the_same_checksum() {
    let end = run_scene(&one_jump(), &["--trace"]).end();
    let expected = format!("checksum {}\n", end["checksum"].as_str().unwrap());
    assert_has(&run_scene(&one_jump(), &[]).text(), &expected);
}

#[test]
fn every_needs_a_trace_and_a_number_from_one() {
    run_scene(&one_jump(), &["--every", "2"]).refused(&["--trace"]);
    run_scene(&one_jump(), &["--trace", "--every", "0"]).refused(&["--every", "'0'"]);
}

#[test]
fn a_reader_that_closes_the_pipe_ends_the_run_quietly() {
    let folder = Folder::new();
    let mut command = folder.command(&["demo", "--trace", "--steps", "100000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_has(&first, r#"{"step":0,"#);
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).text(), "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_not_taken_for_a_closed_pipe() {
    let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    let output = Folder::new().command(&["demo"]).stdout(full).output().unwrap();
    Ran::from(output).refused(&["standard output"]);
}
