//! What `walker render` draws. Unless a test says otherwise, a unit is 2 pixels.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::pixels::{self, Frame, Pixels, Rgb};
use crate::support::{Folder, LADDER_LEVEL, assert_has, room};

const SKY: Rgb = [0x1d, 0x24, 0x33];
const ROCK: Rgb = [0x3d, 0x49, 0x61];
const ROCK_TOP: Rgb = [0x8e, 0xa3, 0xb8];
const FIRST_BODY: Rgb = [0xf5, 0xa6, 0x5b];
const SECOND_BODY: Rgb = [0x5f, 0xd0, 0xc5];
const EYE: Rgb = [0x11, 0x15, 0x1f];

fn rendered(scene: &Value, name: &str, flags: &[&str]) -> Folder {
    let folder = Folder::new().with("s.json", scene.to_string());
    folder.walker(&[&["render", "s.json", "-o", name, "--scale", "2"], flags].concat()).text();
    folder
}

fn still(scene: &Value, flags: &[&str]) -> Pixels {
    pixels::png(&rendered(scene, "o.png", flags), "o.png")
}

fn film(scene: &Value, flags: &[&str]) -> Vec<Frame> {
    pixels::gif(&rendered(scene, "o.gif", flags), "o.gif")
}

/// The room, where `hero` has these fields too.
fn hero_with(fields: Value) -> Value {
    let mut scene = room(json!({}));
    scene["bodies"][0].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    scene
}

/// The middle of the first body, in the row of pixels at its centre as it stands in the room.
fn middle(picture: &Pixels) -> usize {
    let xs: Vec<_> = (0..picture.size.0).filter(|&x| picture.at(x, 48) == FIRST_BODY).collect();
    (xs[0] + xs[xs.len() - 1]).div_ceil(2)
}

#[test]
fn a_png_shows_the_map_the_last_place_and_the_path() {
    let picture = still(&hero_with(json!({"inputs": "R*60"})), &[]);
    assert_eq!(picture.size, (256, 80));
    // The floor starts at 32 units, and its top is an eighth of a cell thick.
    assert_eq!([63, 64, 65, 66].map(|y| picture.at(220, y)), [SKY, ROCK_TOP, ROCK_TOP, ROCK]);
    assert_eq!(middle(&picture), 2 * (20 + 60));
    // The path is at the height of the centre, from x = 20 to the body.
    let path = picture.at(70, 48);
    assert!(path != SKY && (40..148).all(|x| picture.at(x, 48) == path));
    assert_eq!([picture.at(20, 48), picture.at(70, 44), picture.at(180, 48)], [SKY; 3]);
}

#[test]
fn every_kind_of_cell_has_a_look_of_its_own() {
    let kinds = ".#BXI=/\\Hh+-%~^PMF";
    let row: String = kinds.chars().flat_map(|kind| ['.', kind]).chain(['.']).collect();
    let legend = json!({"M": {"solid": true, "material": "mud"}, "F": {"faces": ["left"]}});
    let picture = still(&json!({"map": {"rows": [".", row, "."], "legend": legend}}), &[]);
    let cell = |index: usize| picture.part(32 * index + 16..32 * index + 32, 16..32);
    assert_eq!((0..kinds.len()).map(cell).collect::<BTreeSet<_>>().len(), kinds.len());
}

#[test]
fn a_slope_fills_what_is_under_its_diagonal() {
    let picture = still(&json!({"map": {"rows": ["...", "./.", "..."]}}), &[]);
    for (x, y) in (0..16).flat_map(|x| (0..16).map(move |y| (x, y))) {
        assert_eq!(picture.at(16 + x, 16 + y) != SKY, x + y >= 15, "{x}, {y}");
    }
}

#[test]
fn a_body_looks_the_way_that_it_faces_and_acts_its_pose() {
    // The box is 12 × 16, on its feet at (20, 32).
    let figure = |scene: Value| still(&scene, &[]).part(28..52, 32..64);
    let [right, left] = [1, -1].map(|facing| figure(hero_with(json!({"facing": facing}))));
    let eyes =
        |figure: &[Rgb]| -> Vec<_> { (0..24).filter(|&x| figure[6 * 24 + x] == EYE).collect() };
    // At 5 and 8 twelfths of the way from its back.
    assert_eq!((eyes(&right), eyes(&left)), (vec![10, 11, 16, 17], vec![6, 7, 12, 13]));

    let stun = json!({"step": 1, "call": "stun", "id": "hero", "seconds": 1, "flip": true});
    let flipped = figure(room(json!({"calls": [stun]})));
    let has_trunk = |figure: &[Rgb]| [1, 30].map(|y| figure[y * 24 + 12] == FIRST_BODY);
    assert_eq!([has_trunk(&right), has_trunk(&flipped)], [[true, false], [false, true]]);
}

#[test]
fn a_body_keeps_its_colour_when_an_earlier_one_is_removed() {
    let scene = room(json!({
        "bodies": [{"id": "a", "x": 20, "feet": 32}, {"id": "b", "x": 60, "feet": 32}],
        "calls": [{"step": 5, "call": "remove", "id": "a"}]
    }));
    let colours = |steps| [40, 120].map(|x| still(&scene, &["--steps", steps]).at(x, 44));
    assert_eq!(colours("4"), [FIRST_BODY, SECOND_BODY]);
    let [first, second] = colours("5");
    assert_eq!((first == FIRST_BODY, second), (false, SECOND_BODY));
}

#[test]
fn a_path_does_not_cross_a_teleport() {
    let call = json!({"step": 2, "call": "teleport", "id": "hero", "x": 100, "feet": 32});
    let picture = still(&room(json!({"calls": [call]})), &[]);
    assert_eq!((middle(&picture), picture.at(120, 48)), (200, SKY));
}

#[test]
fn ropes_and_lifts_are_drawn_where_they_are() {
    let scene = room(json!({
        "bodies": [{"id": "a", "x": 20, "feet": 30, "profile": "acrobat"}],
        "providers": [{"kind": "path", "width": 16, "height": 8, "points": [[60, 8], [120, 8]], "speed": 60}],
        "calls": [{"step": 1, "call": "attachRope", "id": "a", "x": 20, "y": 1}]
    }));
    let is_drawn = |steps, x, y| still(&scene, &["--steps", steps]).at(x, y) != SKY;
    assert_eq!([is_drawn("0", 40, 8), is_drawn("1", 40, 8)], [false, true]);
    assert_eq!([is_drawn("1", 120, 24), is_drawn("40", 120, 24)], [true, false]);
    assert_eq!([is_drawn("1", 200, 24), is_drawn("40", 200, 24)], [false, true]);
}

#[test]
fn a_character_that_the_font_lacks_is_a_question_mark() {
    let named = |id: &str| still(&hero_with(json!({"id": id})), &[]);
    assert!(named("a日🙂") == named("a??") && named("é") != named("?"));
    // A long name with line breaks stays on one line, above the body's top at 32 pixels.
    let long = named(&"\n\u{1b}x".repeat(500));
    assert!(long.part(4..250, 0..18).iter().all(|&colour| colour == SKY));
    assert!(long.part(4..250, 20..30).contains(&FIRST_BODY));
}

#[test]
fn debug_adds_a_velocity_of_a_tenth_of_a_second() {
    let (scene, green) = (hero_with(json!({"inputs": "R*30"})), [0x7f, 0xe0, 0xa0]);
    let (plain, debug) = (still(&scene, &[]), still(&scene, &["--debug"]));
    // From the centre at x = 50, for 6 units.
    assert!((100..=112).all(|x| debug.at(x, 48) == green && plain.at(x, 48) != green));
    assert_eq!(debug.at(116, 48), SKY);
}

#[test]
fn there_is_sky_for_a_body_above_the_map() {
    // Its top is at -12, in row -2, and its name has one more row.
    assert_eq!(still(&hero_with(json!({"feet": 4})), &[]).size, (256, 80 + 3 * 16));
}

#[test]
fn a_gif_plays_in_real_time_at_any_step_rate_and_holds_only_what_changes() {
    for hz in [10, 60, 240] {
        let mut scene = hero_with(json!({"inputs": format!("R*{hz}")}));
        scene["hz"] = hz.into();
        let frames = film(&scene, &[]);
        let delays: Vec<_> = frames.iter().map(|frame| frame.delay).collect();
        assert_eq!(delays, [&[4; 25][..], &[100]].concat());
        for (index, frame) in frames.iter().enumerate() {
            // 60 units/s is 4.8 pixels a frame.
            assert_eq!(middle(&frame.shown), 40 + (48 * index + 5) / 10, "{hz} Hz, frame {index}");
            // The tail of half a second, a step of it, and the body with its name.
            assert_eq!(frame.written.0 < 128 && frame.written.1 < 50, index > 0);
        }
        // Nothing is left behind where it started.
        let empty = still(&room(json!({"bodies": []})), &[]);
        assert!(frames[25].shown.part(0..60, 0..80) == empty.part(0..60, 0..80));
    }
}

#[test]
fn frames_in_which_nothing_changes_are_one_until_a_cell_is_dug() {
    let dig = json!({"step": 60, "call": "setCell", "col": 9, "row": 4, "cell": "."});
    let frames = film(&room(json!({"steps": 120, "calls": [dig]})), &[]);
    let seen: Vec<_> = frames.iter().map(|frame| (frame.delay, frame.shown.at(152, 72))).collect();
    assert_eq!(seen, [(100, ROCK), (200, SKY)]);
}

#[test]
fn follow_keeps_a_body_in_a_window_of_32_columns() {
    let mut scene = hero_with(json!({"inputs": "R*700"}));
    scene["map"]["rows"][4] = "#".repeat(200).into();
    let frames = film(&scene, &["--follow", "hero"]);
    assert_eq!((frames[0].shown.size, middle(&frames[0].shown)), ((512, 80), 40));
    // Half way across, within the look-ahead of 20 units.
    let ends = [frames.last().unwrap().shown.clone(), still(&scene, &["--follow", "hero"])];
    assert!(ends.iter().all(|picture| middle(picture).abs_diff(256) <= 40));
}

#[test]
fn a_replay_looks_as_its_scene_does() {
    let folder = Folder::with_stored_run();
    for end in ["png", "gif"] {
        let [scene, replay] = ["scene", "replay"].map(|name| {
            let out = format!("{name}.{end}");
            folder.walker(&["render", &format!("{name}.json"), "--steps", "25", "-o", &out]).text();
            std::fs::read(folder.path(&out)).unwrap()
        });
        assert!(scene == replay, "{end}");
    }
}

#[test]
fn a_level_takes_the_flags_of_run() {
    let folder = Folder::new().with("l.txt", LADDER_LEVEL);
    let flags = ["--profile", "lode-runner", "--tile", "12", "--inputs", "R*20"];
    let out = folder.walker(&[&["render", "l.txt", "-o", "L.PNG"], &flags[..]].concat()).text();
    // A small map has 24 pixels to a cell. The runner is in the middle of column 2, row 3.
    assert_has(&out, "L.PNG: 144 × 120 pixels, 20 steps");
    assert_eq!(pixels::png(&folder, "L.PNG").at(60, 84), FIRST_BODY);
}

#[test]
fn an_area_and_a_hitbox_are_outlined() {
    let mut scene = hero_with(json!({"profile": {"hitboxes": {"fist": {"x": 10, "y": -4}}}}));
    let plain = still(&room(json!({})), &[]);
    let with_fist = still(&scene, &[]);
    let area = json!({"x": 48, "feet": 16, "profile": {"area": true, "width": 8, "height": 8}});
    scene["bodies"].as_array_mut().unwrap().push(area);
    let with_area = still(&scene, &[]);
    assert!(with_fist != plain);
    // Its top left corner is at 44, 8.
    assert_eq!(with_fist.at(88, 16), SKY);
    assert_ne!(with_area.at(88, 16), SKY);
}
