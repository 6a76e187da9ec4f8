//! `walker sync-test`.

use crate::support::{BUSY, Folder, LADDER_LEVEL, assert_has, walker};

#[test]
fn a_sound_scene_passes_with_the_checksum_of_its_run_and_records_nothing() {
    let folder = Folder::new().with("scene.json", BUSY);
    let out = folder.walker(&["sync-test", "scene.json", "--record", "failed.json"]).text();
    assert_eq!(out, format!("scene.json: 80 steps in sync, checksum {}\n", folder.checksum_at(80)));
    assert!(!folder.path("failed.json").exists());
}

#[test]
fn every_demo_is_in_sync() {
    for name in ["tour", "presets", "girders", "dig", "wrap"] {
        let folder = Folder::new().with("d.json", walker(&["demo", name, "--scene"]).text());
        assert_has(&folder.walker(&["sync-test", "d.json"]).text(), "steps in sync");
    }
}

#[test]
fn a_text_level_is_tested_with_a_bot() {
    let line = ["sync-test", "l.txt", "--inputs", "random:3", "--steps", "50"];
    assert_has(&Folder::new().with("l.txt", LADDER_LEVEL).walker(&line).text(), "50 steps in sync");
}

#[test]
fn the_scene_is_not_replaced_by_a_recording() {
    let line = ["sync-test", "s.json", "--record", "s.json"];
    Folder::new().with("s.json", BUSY).walker(&line).refused(&["s.json: is not a replay"]);
}
