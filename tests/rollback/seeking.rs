//! Playing a replay in any order, and one that no longer plays as it did.

use platform_walker::rollback::Replay;
use platform_walker::{Checksum, Event, Script, WalkerWorld};
use serde_json::json;

use crate::rollback::support::{assert_says, registry, room, run, verified};

/// A bot recorded from step 5 to step 305, with each step's checksum and events.
fn recorded() -> (WalkerWorld, Vec<(Checksum, Vec<Event>)>) {
    let ((mut world, hero), bot) = (room(), Script::random(4));
    run(&mut world, 5);
    world.start_recording();
    let mut steps = vec![(world.checksum(), Vec::new())];
    for step in 6..=305 {
        world.set_intent(hero, bot.intent(step)).unwrap();
        world.step();
        steps.push((world.checksum(), world.drain().to_vec()));
    }
    (world, steps)
}

#[test]
fn seeking_gives_a_steps_world_and_events_from_either_side_and_stops_at_the_ends() {
    let ((world, steps), registry) = (recorded(), registry());
    let mut player = world.replay().unwrap().into_player(registry);
    assert_eq!(player.replay().last_step(), 305);
    assert!(steps.iter().any(|(_, events)| !events.is_empty()));
    for step in [200, 69, u64::MAX, 0, 133, 133].into_iter().chain((5..=305).rev()) {
        player.seek(step).unwrap();
        let found = (player.world().checksum(), player.events().to_vec());
        assert_eq!(found, steps[step.clamp(5, 305) as usize - 5], "step {step}");
    }
}

#[test]
fn a_replay_of_an_older_simulation_plays_and_says_where_and_why_it_departs() {
    let ((world, steps), registry) = (recorded(), registry());
    let mut json = verified(&world);
    json["simulation"] = json!(0);
    let read = |json: &serde_json::Value| Replay::from_json(&json.to_string(), &registry).unwrap();
    assert_eq!(read(&json).verify(&registry), Ok(world.checksum()));

    json["checksums"][94] = json!("0123456789abcdef");
    let replay = read(&json);
    let mut player = replay.play(&registry);
    let divergence = player.seek(305).unwrap_err();
    assert_eq!((divergence.step, divergence.found), (100, steps[95].0));
    assert_says(&divergence, "simulation version 0");
    assert_says(replay.verify(&registry).unwrap_err(), "it ends as it was recorded all the same");
    assert_eq!(player.world().checksum(), world.checksum());

    *json["checksums"].as_array_mut().unwrap().last_mut().unwrap() = json!("0123456789abcdef");
    let divergence = read(&json).verify(&registry).unwrap_err();
    assert_eq!((divergence.step, divergence.ends_as_recorded), (100, false));
}

/// Steps 1 to 100, then 201 to 300 of a host, then 51 to 80 of it; and the checksum after each number played.
fn resynced() -> (WalkerWorld, Vec<Checksum>) {
    let (mut world, _) = room();
    world.start_recording();
    let mut checksums = vec![world.checksum()];
    for (from, steps) in [(0, 100), (200, 100), (50, 30)] {
        let (mut host, hero) = room();
        host.shift(hero, from, 0).unwrap();
        run(&mut host, from as u64);
        world.restore(&host.snapshot());
        for _ in 0..steps {
            world.step();
            checksums.push(world.checksum());
        }
    }
    (world, checksums)
}

#[test]
fn every_step_played_can_be_sought_across_restores_to_other_steps() {
    let (world, checksums) = resynced();
    let replay = Replay::from_json(&verified(&world).to_string(), &registry()).unwrap();
    let mut player = replay.into_player(registry());
    for played in (0..=230).rev().chain([201, 100, 101, 200]) {
        player.seek_played(played).unwrap();
        assert_eq!(
            (player.played(), player.world().checksum()),
            (played, checksums[played as usize])
        );
    }
}

#[test]
fn seeking_a_step_goes_to_its_last_run_or_stops_before_the_restore_that_skipped_it() {
    let mut player = resynced().0.replay().unwrap().into_player(registry());
    for (step, found, played) in [
        (50, 50, 50),
        (51, 51, 200 + 1),
        (81, 81, 81),
        (200, 100, 100),
        (201, 201, 100 + 1),
        (0, 0, 0),
        (u64::MAX, 80, 230),
    ] {
        player.seek(step).unwrap();
        assert_eq!((player.world().steps(), player.played()), (found, played), "step {step}");
    }
}

#[test]
fn after_a_restore_a_divergence_and_a_bad_call_have_the_worlds_own_step() {
    let mut json = verified(&resynced().0);
    json["checksums"][100] = json!("0123456789abcdef");
    let replay = Replay::from_json(&json.to_string(), &registry()).unwrap();
    assert_eq!(replay.verify(&registry()).unwrap_err().step, 201);

    json["calls"][1]["step"] = json!(200);
    let error = Replay::from_json(&json.to_string(), &registry()).unwrap_err();
    assert_says(error, "calls[1].step: found 200, expected a step from 201 to 330");
}
