//! `walker profile`.

use platform_walker::presets;
use serde_json::{Value, json};

use crate::support::{Folder, Ran, walker};

fn of_file(profile: &Value, flags: &[&str]) -> Ran {
    Folder::new()
        .with("p.json", profile.to_string())
        .walker(&[&["profile", "p.json"], flags].concat())
}

fn measured(profile: &Value) -> Value {
    of_file(profile, &["--measure"]).json()
}

#[test]
fn every_preset_prints_as_a_file_that_reads_back_the_same() {
    for name in presets::NAMES {
        let printed = walker(&["profile", name]).json();
        assert_eq!(of_file(&printed, &[]).json(), printed, "{name}");
    }
}

#[test]
fn what_a_profile_leaves_unsaid_is_filled_in() {
    let printed = of_file(&json!({"width": 10, "walk": {"decel": 300}}), &[]).json();
    assert_eq!((&printed["foot"], &printed["walk"]["turn"]), (&json!(5), &json!(300)));
}

#[test]
fn a_tile_scales_the_preset_but_not_the_files_own_fields() {
    let scaled = walker(&["profile", "jumpman", "--tile", "16x4"]).json();
    assert_eq!((&scaled["width"], &scaled["height"]), (&json!(24), &json!(8)));
    let own = of_file(&json!({"extends": "jumpman", "width": 7}), &["--tile", "16"]).json();
    assert_eq!((&own["width"], &own["height"]), (&json!(7), &json!(32)));
}

#[test]
fn an_unknown_preset_and_a_missing_file_are_told_apart() {
    walker(&["profile", "jumpmna"]).refused(&["unknown preset \"jumpmna\"", "is \"jumpman\""]);
    walker(&["profile", "jumpman.json"]).refused(&["jumpman.json: cannot be read"]);
}

/// His height after n steps is n(41 − n)/32, and he covers half a unit a step. A step moves across
/// before it moves down, so the 42nd still finds a floor: 21 units, and a foot of 4 at each side, less
/// the sliver that holds him.
#[test]
fn jumpman_measures_as_his_arc_says() {
    let figures = walker(&["profile", "jumpman", "--measure"]).json();
    assert_eq!(figures["jumpHeight"], 20.0 * 21.0 / 32.0);
    assert_eq!((&figures["hz"], &figures["airSteps"]), (&json!(60), &json!(41)));
    assert!((figures["airtime"].as_f64().unwrap() - 41.0 / 60.0).abs() < 1e-4);
    assert_eq!(figures["widestGap"], 21 + 2 * 4 - 1);
    assert_eq!(figures["stoppingDistance"], 0);

    let doubled = walker(&["profile", "jumpman", "--measure", "--tile", "16"]).json();
    assert_eq!(doubled["jumpHeight"], 2.0 * 20.0 * 21.0 / 32.0);
}

#[test]
fn a_skid_is_the_sum_of_its_slowing_steps() {
    // From 4 units a step, losing 1 in each.
    let skidder = json!({"walk": {"speed": 240, "accel": 600, "decel": 3600}});
    assert_eq!(measured(&skidder)["stoppingDistance"], 3 + 2 + 1);
}

#[test]
fn coyote_time_widens_the_gap_and_stopping_at_edges_narrows_it() {
    let gap = |profile: Value| measured(&profile)["widestGap"].as_i64().unwrap();
    assert!(gap(json!({"jump": {"coyote": 0.1}})) > gap(json!({})));
    // It takes off with all 12 units of its foot on the floor, and not with a sliver.
    assert_eq!(gap(json!({"edge": "stop"})), gap(json!({})) - 12);
}

#[test]
fn a_body_with_no_jump_walks_across_gaps_narrower_than_its_box() {
    let figures = walker(&["profile", "lode-runner", "--measure"]).json();
    assert_eq!((&figures["jumpHeight"], &figures["widestGap"]), (&Value::Null, &json!(8 - 1)));
}

#[test]
fn a_jump_that_never_comes_down_has_no_figures() {
    let figures = measured(&json!({"fall": {"gravity": 0}}));
    assert_eq!((&figures["airtime"], &figures["widestGap"]), (&Value::Null, &Value::Null));
}

#[test]
fn a_runner_is_measured_at_a_run() {
    let gait = |walk: Value| measured(&json!({"walk": walk, "jump": {"coyote": 0.1}}));
    let runner = gait(json!({"speed": 60, "runSpeed": 240, "decel": 3600}));
    assert_eq!(runner["topSpeed"], 240);
    assert_eq!(runner, gait(json!({"speed": 240, "decel": 3600})));
}

#[test]
fn air_jumps_walls_and_ledges_do_not_widen_the_gap() {
    let helped = json!({"jump": {"airJumps": 1, "airJumpScale": 2}, "wall": {}, "ledge": {}});
    assert_eq!(measured(&helped), measured(&json!({})));
}

#[test]
fn a_flyer_has_a_speed_a_skid_and_a_dash_but_no_jump_or_gap() {
    let flight = json!({"enabled": true, "speed": 240, "accel": 600, "decel": 3600});
    let expected = json!({
        "hz": 60, "jumpHeight": null, "timeToApex": null, "airtime": null, "airSteps": null,
        "topSpeed": 240, "widestGap": null, "stoppingDistance": 3 + 2 + 1, "dashDistance": 9 * 4
    });
    assert_eq!(measured(&json!({"flight": flight, "dash": {}})), expected);
}

#[test]
fn a_dash_that_needs_the_air_is_measured_from_a_jump() {
    assert_eq!(measured(&json!({"dash": {"on": "air"}}))["dashDistance"], 9 * 4);
    assert_eq!(measured(&json!({}))["dashDistance"], Value::Null);
}
