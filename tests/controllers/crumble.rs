//! Crumbling cells. The delay is 30 steps, and a cell that comes back does so after 60.

use allocation_counter::measure;
use platform_walker::controllers::Crumble;
use platform_walker::{Axis, Cell, Fx, Legend, PlatformMap, Registry, Scene, Snapshot};
use serde_json::{Value, json};

use crate::reference::story::{Story, profile};

/// A floor at 16 that crumbles from x 8 to 24, 24 above the map's bottom.
const BRIDGE: &str = "....|....|#cc#|....|....";

fn map(rows: &str) -> PlatformMap {
    let glyphs = json!({
        "c": {"solid": true, "tag": "crumble", "material": "clay"},
        "p": {"platform": true, "tag": "crumble"},
        "l": {"solid": true, "tag": "crumble", "floor": [0.5, 0.5]},
        "r": {"solid": true, "tag": "crumble", "floor": [0, 1]},
        "m": {"solid": true, "tag": "crumble", "layers": [2]},
        "o": {"solid": true, "tag": "other"}
    });
    let rows: Vec<_> = rows.split('|').collect();
    PlatformMap::from_rows_with(&rows, 8, &Legend::from_json(&glyphs.to_string()).unwrap()).unwrap()
}

fn on(map: PlatformMap, at: (i32, i32), fields: &str, crumble: Crumble) -> Story {
    let mut story = Story::new(map, at, profile(fields));
    story.world.add_controller("crumble", crumble).unwrap();
    story
}

fn returning(rows: &str) -> Story {
    on(map(rows), (12, 16), "", Crumble::default().respawn(1))
}

fn crumble(story: &Story) -> &Crumble {
    story.world.controller("crumble").unwrap()
}

/// Whether the cell at (1, 2) is gone, and its progress.
fn state(story: &Story) -> Option<(bool, f64)> {
    crumble(story).cell(1, 2).map(|cell| (cell.gone, cell.progress.to_f64()))
}

fn cell(story: &Story) -> &Cell {
    story.world.map().cell(1, 2).unwrap()
}

#[test]
fn a_cell_breaks_a_delay_after_it_is_stood_on_and_the_body_falls() {
    let mut story = on(map(BRIDGE), (12, 16), "", Crumble::default());
    assert_eq!(state(&story), None);
    assert_eq!(state(story.play(".")), Some((false, 0.0)));
    assert_eq!(state(story.play(".*15")), Some((false, 0.5)));
    assert_eq!((cell(story.play(".*14")).solid, &*cell(&story).tag), (true, "crumble-cracked"));
    assert_eq!((state(story.play(".")), cell(&story)), (None, &Cell::EMPTY));
    assert_eq!(story.play(".").told(), ["support-lost Removed map"]);
}

#[test]
fn it_goes_on_breaking_when_the_body_has_left_and_comes_back_as_it_was() {
    let mut story = returning(BRIDGE);
    assert_eq!(state(story.play("L*31")), Some((true, 0.0)));
    assert_eq!(state(story.play(".*45")), Some((true, 0.75)));
    assert_eq!(cell(story.play(".*14")).tag, "crumble-gone");
    assert_eq!((state(story.play(".")), story.world.map()), (None, &map(BRIDGE)));
}

#[test]
fn it_waits_for_a_body_to_leave_its_place() {
    let mut story = returning("....|....|#c##|####");
    assert_eq!(state(story.play(".*200")), Some((true, 1.0)));
    assert!(story.told().iter().all(|event| !event.starts_with("embedded")));
    story.call(|world, id| world.teleport(id, 28, 16));
    assert_eq!(cell(story.play(".")).tag, "crumble");
}

#[test]
fn it_does_not_wait_for_a_body_that_would_not_meet_the_cell() {
    let cases = [
        ("....|....|#m##|####", "mask=1", "crumble"),
        ("....|....|#p##|####", "passPlatforms=true", "crumble"),
        ("....|....|#c##|####", "passPlatforms=true", "crumble-gone"),
    ];
    for (rows, fields, tag) in cases {
        let mut story = returning(rows);
        assert_eq!(cell(story.play(".*60")).tag, "crumble-gone");
        story.call(|world, id| world.set_profile(id, &profile(fields)));
        assert_eq!(cell(story.play(".*60")).tag, tag, "{rows} {fields}");
    }
}

#[test]
fn every_cell_that_holds_the_body_cracks_and_no_other() {
    let cracked = |map, at, fields| {
        let mut story = on(map, at, fields, Crumble::default());
        crumble(story.play(".*3")).cells().map(|cell| cell.col).collect::<Vec<_>>()
    };
    let cases: [(_, _, _, &[i32]); 10] = [
        (".|.|#cc#", (16, 16), "", &[1, 2]),
        (".|.|#cc#", (6, 16), "", &[1]),
        (".|.|#cc#", (5, 16), "", &[]),
        (".|.|#cc#", (6, 16), "foot=1", &[]),
        (".|.|#cc#", (12, 12), "", &[]),
        (".|.|#pl#", (15, 16), "", &[1]),
        (".|.|#p.#", (7, 16), "passPlatforms=true", &[]),
        (".|.|#m.#", (7, 16), "mask=1", &[]),
        (".|.|.r##", (12, 20), "foot=0", &[1]),
        (".|.|#oo#", (12, 16), "", &[]),
    ];
    for (rows, at, fields, expected) in cases {
        assert_eq!(cracked(map(rows), at, fields), expected, "{rows} {at:?} {fields}");
    }
    assert_eq!(cracked(map(".|.|c##c").with_wrap(Axis::X), (1, 16), "wrap=true"), [0, 3]);
    assert_eq!(cracked(map("c|.|.").with_wrap(Axis::Y), (4, 24), ""), [0; 0]);
}

#[test]
fn another_tag_and_no_delay_break_at_once() {
    let mut story = on(map(".|.|#oc#"), (16, 16), "", Crumble::new(0).tag("other"));
    assert_eq!(story.play(".").world.map(), &map(".|.|#.c#"));
}

#[test]
fn a_disabled_body_cracks_nothing_and_a_hit_stop_holds_the_count() {
    let mut story = returning(BRIDGE);
    assert_eq!(state(story.call(|world, id| world.enable(id, false)).play(".*5")), None);
    story.call(|world, id| world.enable(id, true)).play(".*16").world.freeze_all(true);
    assert_eq!(state(story.play(".*100")), Some((false, 0.5)));
}

#[test]
fn an_edit_or_a_new_map_is_never_undone() {
    let mut edited = map(BRIDGE);
    edited.set_cell(1, 2, &Cell::LADDER).unwrap();
    let others =
        [map(BRIDGE), map("....|....|#..#"), map(".").with_wrap(Axis::X).with_wrap(Axis::Y)];
    // While the cell is cracked, and while it is gone.
    for script in ["L*10", "L*40"] {
        let mut story = returning(BRIDGE);
        story.play(script).call(|world, _| world.set_cell(1, 2, &Cell::LADDER));
        assert_eq!((state(story.play(".*120")), story.world.map()), (None, &edited));
        for next in &others {
            let mut story = returning(BRIDGE);
            story.play(script).call(|world, _| world.set_map(next.clone()));
            assert_eq!((state(story.play(".*120")), story.world.map()), (None, next));
        }
    }
}

#[test]
fn a_map_that_was_saved_with_a_crack_still_crumbles() {
    let cracked = returning(BRIDGE).play(".").world.map().clone();
    let mut story = on(cracked, (12, 16), "", Crumble::default().respawn(1));
    assert_eq!(state(story.play(".*31")), Some((true, 0.0)));
    assert_eq!(story.play(".*60").world.map(), &map(BRIDGE));
}

#[test]
fn it_goes_on_the_same_from_a_file_written_at_any_step() {
    let (mut story, mut reloaded) = (returning(BRIDGE), returning(BRIDGE));
    for _ in 0..120 {
        let text = reloaded.play("R").world.snapshot().to_json().unwrap();
        reloaded.world.restore(&Snapshot::from_json(&text, &Registry::default()).unwrap());
        assert_eq!(reloaded.world.checksum(), story.play("R").world.checksum());
    }
}

#[test]
fn a_quiet_step_and_its_snapshot_allocate_nothing() {
    // One cell waits for its occupant, and another is cracked.
    let mut story = on(map("....|....|#c#c|####"), (12, 16), "", Crumble::new(2).respawn(0));
    story.play(".*150").add((28, 16), "");
    let mut saved = story.play(".*5").hush().world.snapshot();
    let allocations = measure(|| {
        for _ in 0..100 {
            story.world.step();
            story.world.snapshot_into(&mut saved);
            story.world.restore(&saved);
        }
    });
    assert_eq!(allocations.count_total, 0);
    assert_eq!(crumble(&story).cells().map(|cell| cell.gone).collect::<Vec<_>>(), [true, false]);
}

fn scene(mut fields: Value) -> platform_walker::Result<Scene> {
    fields["kind"] = "crumble".into();
    let map = json!({"rows": ["P.", "c.", ".."], "tile": 16, "legend": {"c": {"solid": true, "tag": "crumble"}}});
    let text = json!({"map": map, "bodies": [{}], "controllers": [fields]}).to_string();
    Scene::from_json(&text, &Registry::default())
}

#[test]
fn a_scene_names_it_with_no_fields_or_with_some() {
    for (fields, steps) in [(json!({}), 31), (json!({"delay": 0.1, "respawn": 2}), 7)] {
        let mut world = scene(fields).unwrap().world();
        let broke = (1..100).find(|_| {
            world.step();
            !world.map().cell(0, 1).unwrap().solid
        });
        assert_eq!(broke, Some(steps));
    }
}

#[test]
fn state_that_it_could_not_have_is_refused_by_its_place() {
    let cell = json!({"col": 1, "row": 1, "since": 0, "steps": 5});
    let with = |field: &str, value: Value| {
        let mut cell = cell.clone();
        cell[field] = value;
        json!({"cells": [cell]})
    };
    let cases = [
        (json!({"tag": ""}), "tag"),
        (json!({"delay": -1}), "delay"),
        (json!({"respawn": 2_000_000}), "respawn"),
        (json!({"dealy": 1}), "dealy"),
        (json!({"cells": [cell, cell]}), "cells[1].col"),
        (with("since", 1.into()), "cells[0].since"),
        (with("steps", u32::MAX.into()), "cells[0].steps"),
        (with("gone", json!({"floor": [0, 1]})), "cells[0].gone.floor"),
    ];
    for (fields, place) in cases {
        let message = scene(fields).unwrap_err().to_string();
        assert!(message.contains("controllers[0]") && message.contains(place), "{message}");
    }
    assert!(returning(BRIDGE).world.add_controller("bad", Crumble::new(Fx::MAX)).is_err());
}

#[test]
fn removing_the_controller_mends_what_is_cracked_or_was_to_come_back() {
    // After 10 steps it is cracked, after 36 the body is falling through its place, and after 60 it is below.
    for (steps, is_back) in [(10, true), (36, false), (60, true)] {
        let mut story = returning(BRIDGE);
        story.play(&format!(".*{steps}")).call(|world, _| world.remove_controller("crumble"));
        let expected = if is_back { map(BRIDGE).cell(1, 2).unwrap().clone() } else { Cell::EMPTY };
        assert_eq!(cell(&story), &expected, "{steps}");
    }
}
