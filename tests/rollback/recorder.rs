//! A recording is of the run as it finally went.

use platform_walker::testing::Draw;
use platform_walker::{BodyId, Intent, WalkerWorld};
use serde_json::Value;

use crate::support::{Score, registry, room, run, verified};

fn recording() -> (WalkerWorld, BodyId) {
    let (mut world, hero) = room();
    world.add_controller("score", Score::default()).unwrap();
    world.start_recording();
    (world, hero)
}

/// Each change in a recording that plays, as its step and its call's name.
#[track_caller]
fn changes(world: &WalkerWorld) -> Vec<String> {
    let name =
        |call: &Value| format!("{} {}", call["step"], call["call"].as_str().unwrap_or("snapshot"));
    verified(world)["calls"].as_array().unwrap().iter().map(name).collect()
}

#[test]
fn what_was_rolled_back_is_not_in_it() {
    let (mut world, hero) = recording();
    run(&mut world, 3);
    world.set_intent(hero, Intent::RIGHT).unwrap();
    let saved = world.snapshot();
    world.remove(hero).unwrap();
    run(&mut world, 5);
    let predicted = world.replay().unwrap();
    world.restore(&saved);
    world.step();
    world.stun(hero, 1).unwrap();
    world.step();
    assert_eq!(changes(&world), ["4 setIntent", "5 stun"]);
    assert_eq!(predicted.first_difference(&world.replay().unwrap()), Some(4));
    assert_eq!(predicted.first_difference(&predicted), None);
}

#[test]
fn a_borrowed_controller_is_recorded_as_a_snapshot_unless_that_is_rolled_back() {
    let (mut world, _) = recording();
    run(&mut world, 2);
    let saved = world.snapshot();
    world.controller_mut::<Score>("score").unwrap().points += 100;
    run(&mut world, 2);
    assert_eq!(changes(&world), ["3 snapshot"]);
    world.restore(&saved);
    run(&mut world, 2);
    assert_eq!(changes(&world), [""; 0]);
}

#[test]
fn another_worlds_snapshot_is_a_change_at_its_own_step_or_a_new_start() {
    let ((mut world, _), (mut other, _)) = (recording(), room());
    run(&mut world, 9);
    run(&mut other, 4);
    world.restore(&other.snapshot());
    world.step();
    assert_eq!(changes(&world), ["5 snapshot"]);

    run(&mut other, 46);
    world.restore(&other.snapshot());
    world.step();
    assert_eq!(verified(&world)["start"]["step"], 50);
}

#[test]
fn random_calls_borrows_and_restores_in_any_order_leave_a_replay_that_plays() {
    for seed in 0..30 {
        let mut draw = Draw::from_seed(seed);
        let mut world = draw.world();
        world.start_recording();
        let mut saved = vec![world.snapshot()];
        for _ in 0..80 {
            match draw.below(12) {
                0 => world.restore(&saved[draw.below(saved.len() as u32) as usize]),
                1 | 2 => saved.push(world.snapshot()),
                3 => drop(world.rng().next_u64()),
                4..8 => drop(world.apply(&draw.call(&world), &registry())),
                _ => world.step(),
            }
        }
        world.step();
        println!("seed {seed}");
        verified(&world);
    }
}
