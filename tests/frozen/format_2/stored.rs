//! Snapshots and replays, each in both forms.

use platform_walker::rollback::Replay;
use platform_walker::{Script, Snapshot, Trace, WalkerWorld};
use serde_json::Value;

use super::kinds::registry;
use super::{SAME_MOTION, bytes, first_lost, parse, text};

/// Each file of a sort in each form, with its JSON and what the index says of it.
fn each(sort: &str) -> Vec<(String, Value, Value)> {
    let index = parse(&text("index.json"));
    let both = index[sort].as_object().unwrap().iter().flat_map(|(name, facts)| {
        let stored = parse(&text(&format!("{name}.json")));
        ["json", "walker"].map(|form| (format!("{name}.{form}"), stored.clone(), facts.clone()))
    });
    Some(Vec::from_iter(both)).filter(|all| !all.is_empty()).unwrap()
}

fn world(name: &str) -> WalkerWorld {
    Snapshot::from_bytes(&bytes(name), &registry()).unwrap().into()
}

#[test]
fn each_snapshot_opens_whole_and_has_its_checksum() {
    for (name, stored, _) in each("snapshots") {
        let world = world(&name);
        world.validate().unwrap();
        assert_eq!(stored["checksum"], world.checksum().to_string(), "{name}");
        let saved = parse(&world.snapshot().to_json().unwrap());
        assert_eq!(first_lost(&saved, &stored), None, "{name}");
    }
}

#[test]
fn the_snapshots_show_the_same_in_a_trace() {
    let traced = each("snapshots").into_iter().filter(|(.., facts)| !facts["trace"].is_null());
    let compared = traced.map(|(name, _, facts)| {
        let (mut world, mut trace) = (world(&name), Trace::new());
        let events = world.drain();
        trace.note(&world, &events);
        assert_eq!(first_lost(&parse(&trace.line(&world)), &facts["trace"]), None, "{name}");
    });
    assert!(compared.count() > 0);
}

#[test]
fn each_snapshot_goes_on_as_it_did() {
    for (name, _, facts) in each("snapshots") {
        let mut world = world(&name);
        for step in 1..=60 {
            // Each body goes on with what it held, and then plays at random.
            for id in world.ids().into_iter().filter(|_| step > 20) {
                world.set_intent(id, Script::random(id.serial().into()).intent(step)).unwrap();
            }
            world.step();
            world.validate().unwrap();
        }
        if SAME_MOTION {
            assert_eq!(facts["after60"], world.checksum().to_string(), "{name}");
        }
    }
}

#[test]
fn each_replay_opens_whole_and_verifies_or_says_why_it_departs() {
    for (name, stored, facts) in each("replays") {
        let replay = Replay::from_bytes(&bytes(&name), &registry()).unwrap();
        assert_eq!(first_lost(&parse(&replay.to_json().unwrap()), &stored), None, "{name}");
        match replay.verify(&registry()) {
            Ok(end) => assert_eq!(facts["end"], end.to_string(), "{name}"),
            Err(divergence) if SAME_MOTION => panic!("{name} {divergence}"),
            Err(divergence) => assert_eq!(divergence.other_simulation, Some(2), "{name}"),
        }
    }
}

/// A writer made them a second at a time, and was stopped in the third.
#[test]
fn a_replay_that_was_cut_short_opens_up_to_its_last_whole_second() {
    for name in ["cut-short.json", "cut-short.walker"] {
        let replay = Replay::from_bytes(&bytes(name), &registry()).unwrap();
        assert_eq!((replay.is_cut_short(), replay.last_step()), (true, 120), "{name}");
        assert!(!SAME_MOTION || replay.verify(&registry()).is_ok(), "{name}");
    }
}
