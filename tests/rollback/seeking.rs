//! Playing a replay in any order, and one that no longer plays as it did.

use platform_walker::rollback::Replay;
use platform_walker::{Checksum, Event, Script, WalkerWorld};
use serde_json::json;

use crate::support::{assert_says, registry, room, run, verified};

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
    assert_eq!(player.world().checksum(), world.checksum());
}
