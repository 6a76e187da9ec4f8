//! What people write: a scene with the project and the rules that it names, a profile, and the figures that those lean on.

use platform_walker::{Profile, Scene};

use super::kinds::registry;
use super::{SAME_MOTION, first_lost, parse, text};

#[test]
fn the_scene_makes_the_world_and_the_calls_that_it_made() {
    let scene =
        Scene::from_json_with(&text("scene.json"), &registry(), |name| Ok(text(name))).unwrap();
    let mut world = scene.world();
    world.start_recording();
    while world.steps() < scene.steps() {
        scene.step(&mut world).unwrap();
    }
    let (new, old) =
        (parse(&world.replay().unwrap().to_json().unwrap()), parse(&text("replay-of-scene.json")));
    for field in ["map", "profiles", "providers", "controllers"] {
        assert_eq!(first_lost(&new["start"][field], &old["start"][field]), None, "{field}");
    }
    assert_eq!(first_lost(&new["calls"], &old["calls"]), None);
    if SAME_MOTION {
        assert_eq!(first_lost(&new, &old), None);
    }
}

#[test]
fn the_profile_opens_whole() {
    let mut fields = parse(&text("profile.json"));
    assert_eq!(fields.as_object_mut().unwrap().remove("version"), Some(2.into()));
    let profile = Profile::from_json(&text("profile.json")).unwrap();
    assert_eq!(first_lost(&parse(&profile.to_json()), &fields), None);
}

/// Each case is a profile as people write it, for a tile, and the same with its figures written out.
#[test]
fn the_new_presets_and_defaults_stand_for_the_same_figures() {
    let cases: Vec<(serde_json::Value, u32, serde_json::Value)> =
        serde_json::from_str(&text("figures.json")).unwrap();
    assert!(cases.len() > 20);
    for (short, tile, full) in cases {
        let read = Profile::from_json_for(&short.to_string(), tile).unwrap();
        assert_eq!(read, Profile::from_json(&full.to_string()).unwrap(), "{short}");
    }
}
