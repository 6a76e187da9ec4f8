//! A snapshot with a body in every state, its trace, and a replay of every call.

use platform_walker::rollback::Replay;
use platform_walker::{Script, Snapshot, Trace, WalkerWorld};
use serde_json::json;

use super::kinds::registry;
use super::{SAME_MOTION, assert_includes, json, parse, saved, text};

fn world() -> WalkerWorld {
    Snapshot::from_json(&text("snapshot.json"), &registry()).unwrap().into()
}

fn replay() -> Replay {
    Replay::from_json(&text("replay.json"), &registry()).unwrap()
}

#[test]
fn the_snapshot_opens_whole_and_has_its_checksum() {
    let (world, stored) = (world(), json("snapshot.json"));
    world.validate().unwrap();
    assert_eq!(stored["checksum"], world.checksum().to_string());
    assert_includes(&saved(&world), &stored, "snapshot");
}

#[test]
fn what_is_saved_again_opens_as_the_same_world() {
    let again = Snapshot::from_json(&saved(&world()).to_string(), &registry()).unwrap();
    assert_eq!(again.checksum(), world().checksum());
    assert!(again.diff(&world().snapshot()).is_empty());
}

#[test]
fn the_snapshot_shows_the_same_bodies_surfaces_and_events_in_a_trace() {
    let (mut world, mut trace) = (world(), Trace::new());
    let events = world.drain();
    trace.note(&world, &events);
    assert_includes(&parse(&trace.line(&world)), &json("trace.json"), "trace");
}

#[test]
fn the_snapshot_goes_on_as_it_did() {
    let mut world = world();
    for id in world.tagged("thaw") {
        world.freeze(id, false).unwrap();
    }
    for (step, checksum) in (1..).zip(json("onward.json").as_array().unwrap()) {
        // Each goes on with what it held, and then plays at random.
        for id in world.tagged("thaw").into_iter().filter(|_| step > 20) {
            world.set_intent(id, Script::random(id.serial().into()).intent(step)).unwrap();
        }
        world.step();
        world.validate().unwrap();
        if SAME_MOTION {
            assert_eq!(*checksum, world.checksum().to_string(), "{step} steps after the snapshot");
        }
    }
}

#[test]
fn the_replay_opens_whole() {
    let (replay, stored) = (replay(), json("replay.json"));
    assert_eq!(stored["start"]["checksum"], replay.start().checksum().to_string());
    assert_includes(&parse(&replay.to_json().unwrap()), &stored, "replay");
}

#[test]
fn the_replay_plays_as_recorded_or_says_where_and_why_it_departs() {
    let (replay, registry, stored) = (replay(), registry(), json("replay.json"));
    let mut player = replay.play(&registry);
    for (step, recorded) in (1..).zip(stored["checksums"].as_array().unwrap()) {
        match player.step() {
            Ok(played) => assert!(played && *recorded == player.world().checksum().to_string()),
            Err(divergence) if SAME_MOTION => panic!("the replay {divergence}"),
            Err(divergence) => {
                assert_eq!((divergence.step, divergence.other_simulation), (step, Some(1)));
                assert_eq!(*recorded, json!(divergence.recorded.to_string()));
            }
        }
    }
    assert_eq!(player.step(), Ok(false));
}
