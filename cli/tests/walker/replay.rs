//! `walker replay`.

use platform_walker::{Registry, Scene};
use serde_json::json;

use crate::support::{BUSY, Folder, assert_has};

/// With `wrong.json` too, whose checksum for step 12 is not the run's.
fn with_wrong_replay() -> Folder {
    let edit = [("/checksums/11", json!("0123456789abcdef"))];
    Folder::with_stored_run().with_edit("replay.json", "wrong.json", &edit)
}

#[test]
fn a_recording_plays_to_the_checksum_of_its_run() {
    let folder = Folder::with_stored_run();
    folder.run_scene(&["--from", "save.json", "--record", "rest.json"]).text();
    for (name, steps, last) in [("replay.json", 30, 30), ("rest.json", 50, 80)] {
        let expected =
            format!("{name}: {steps} steps as recorded, checksum {}\n", folder.checksum_at(last));
        assert_eq!(folder.walker(&["replay", name]).text(), expected);
    }
}

#[test]
fn a_divergence_gives_its_step_and_both_checksums() {
    let folder = with_wrong_replay();
    let out = folder.walker(&["replay", "wrong.json"]).no();
    for part in ["wrong.json: diverges at step 12", "0123456789abcdef", &folder.checksum_at(12)] {
        assert_has(&out, part);
    }
}

#[test]
fn an_edited_call_diverges_at_its_step() {
    let folder = Folder::with_stored_run();
    let edited = folder.read("replay.json").replace("\"vy\":-90", "\"vy\":-91");
    assert_has(&folder.with("e.json", edited).walker(&["replay", "e.json"]).no(), "at step 10:");
}

#[test]
fn files_are_reported_in_the_order_given_however_long_each_takes() {
    let folder = with_wrong_replay();
    folder.run_scene(&["--steps", "5000", "--record", "long.json"]).text();
    let names = ["long.json", "wrong.json", "replay.json", "long.json", "replay.json"];
    let out = folder.walker(&[&["replay"], &names[..]].concat()).no();
    assert_eq!(out.lines().map(|line| line.split(':').next().unwrap()).collect::<Vec<_>>(), names);
}

#[test]
fn bad_input_outranks_a_divergence_and_stops_no_other_file() {
    let folder = with_wrong_replay();
    for [a, b] in [["gone.json", "wrong.json"], ["wrong.json", "gone.json"]] {
        let ran = folder.walker(&["replay", a, b, "replay.json"]);
        assert_eq!((ran.status, ran.out.lines().count()), (Some(2), 2));
        assert_has(&ran.err, "gone.json: cannot be read");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_divergence() {
    with_wrong_replay().walker_unread(&["replay", "replay.json", "wrong.json"]).no();
}

#[test]
fn a_replay_that_ends_before_the_step_it_starts_at_is_played_checked_and_drawn() {
    // Steps 21 to 30, and then 1 to 5.
    let scene = Scene::from_json(BUSY, &Registry::default()).unwrap();
    let mut world = scene.world();
    (0..20).for_each(|_| scene.step(&mut world).unwrap());
    world.start_recording();
    (0..10).for_each(|_| scene.step(&mut world).unwrap());
    world.restore(&scene.world().snapshot());
    (0..5).for_each(|_| scene.step(&mut world).unwrap());

    let folder = Folder::new().with("r.json", world.replay().unwrap().to_json().unwrap());
    let expected = format!("15 steps as recorded, checksum {}", world.checksum());
    assert_has(&folder.walker(&["replay", "r.json"]).text(), &expected);
    assert_has(&folder.walker(&["check", "r.json"]).text(), "15 steps from step 20");
    let render = |flags: &[&str]| folder.walker(&[&["render", "r.json", "-o"], flags].concat());
    assert_has(&render(&["r.gif"]).text(), "15 steps");
    assert_has(&render(&["r.png", "--steps", "2"]).text(), "12 steps");
    render(&["r.png", "--steps", "9"]).refused(&["found 9", "20 to 5 by way of a restore"]);
}
