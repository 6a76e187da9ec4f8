//! What people write: scenes, with the levels, the legend and the import rules that they name, and a profile.

use platform_walker::Profile;
use serde_json::Value;

use super::{SAME_MOTION, assert_includes, json, parse, saved, scene, text};

/// Compares the first world of a scene with the one that release 0.1 made of it.
fn assert_starts_as(new: &Value, old: &Value) {
    for field in ["hz", "maxSteps", "map", "profiles", "providers", "controllers"] {
        assert_includes(&new[field], &old[field], field);
    }
    for (index, body) in old["bodies"].as_array().unwrap().iter().enumerate() {
        for field in ["serial", "name", "tags", "profile", "x", "feet", "facing"] {
            assert_includes(
                &new["bodies"][index][field],
                &body[field],
                &format!("bodies[{index}].{field}"),
            );
        }
    }
    assert_eq!(new["rng"], old["rng"]);
    if SAME_MOTION {
        assert_includes(new, old, "start");
    }
}

/// The replay was recorded from the scene, and goes on for some steps after it.
#[test]
fn the_scene_makes_the_world_and_the_calls_that_it_made() {
    let (scene, old) = (scene("scene.json"), json("replay.json"));
    assert_eq!(scene.steps(), json("scene.json")["steps"]);
    let mut world = scene.world();
    world.start_recording();
    while world.steps() < scene.steps() {
        scene.step(&mut world).unwrap();
    }
    let new = parse(&world.replay().unwrap().to_json().unwrap());
    assert_starts_as(&new["start"], &old["start"]);

    let calls = old["calls"].as_array().unwrap().iter();
    let scripted = calls.filter(|call| call["step"].as_u64().unwrap() <= scene.steps());
    assert_includes(&new["calls"], &scripted.cloned().collect(), "calls");
    if SAME_MOTION {
        let checksums = &old["checksums"].as_array().unwrap()[..scene.steps() as usize];
        assert_includes(&new["checksums"], &checksums.into(), "checksums");
    }
}

#[test]
fn a_scene_that_leaves_all_out_has_the_same_defaults() {
    let scene = scene("plain.scene.json");
    assert_eq!(scene.steps(), 600);
    assert_starts_as(&saved(&scene.world()), &json("plain.snapshot.json"));
}

/// No field of this profile has its default.
#[test]
fn the_profile_opens_whole() {
    let mut fields = json("profile.json");
    fields.as_object_mut().unwrap().retain(|key, _| key != "$schema" && key != "version");
    let profile = Profile::from_json(&text("profile.json")).unwrap();
    assert_includes(&parse(&profile.to_json()), &fields, "profile");
}
