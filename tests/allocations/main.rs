//! A warm step, save, restore or checksum does not touch the heap.

#[allow(dead_code, reason = "the benchmark uses the rest")]
#[path = "../../benches/crowd/scene.rs"]
mod scene;

use allocation_counter::measure;
use platform_walker::movers::Path;
use platform_walker::{BodyDef, Profile, Script, presets};
use scene::Crowd;

/// Runs `work` until its buffers have grown, and counts the allocations of as much again.
fn allocations_when_warm(mut work: impl FnMut()) -> u64 {
    (0..600).for_each(|_| work());
    measure(|| (0..600).for_each(|_| work())).count_total
}

#[test]
fn the_counter_sees_an_allocation() {
    let crowd = Crowd::new(4).unwrap();
    assert!(allocations_when_warm(|| drop(crowd.world.snapshot())) >= 600);
}

#[test]
fn a_warm_step_of_the_crowd_allocates_nothing() {
    let mut crowd = Crowd::new(200).unwrap();
    let mut events = 0;
    assert_eq!(allocations_when_warm(|| events += crowd.step().unwrap().len()), 0);
    assert!(events > 1000);
}

#[test]
fn a_warm_rollback_with_lifts_riders_and_profile_swaps_allocates_nothing() {
    let mut crowd = Crowd::new(20).unwrap();
    let mut carrier = Profile::default();
    carrier.platform = true;
    crowd.world.add_provider("lift", Path::new(32, 2, [(40, 500), (90, 490)], 30)).unwrap();
    crowd.world.add(BodyDef::at_feet(40, 500).profile(carrier)).unwrap();
    let rider = crowd.world.add(BodyDef::at_feet(40, 484)).unwrap();
    let (profiles, bot) = ([presets::lab_player(), presets::mario_bros()], Script::random(1));
    let mut saved = crowd.world.snapshot();
    let frame = || {
        crowd.world.snapshot_into(&mut saved);
        crowd.step().unwrap();
        crowd.world.restore(&saved);
        assert_eq!(crowd.world.checksum(), saved.checksum());
        let step = crowd.world.steps();
        crowd.world.set_profile(rider, &profiles[step as usize % 2]).unwrap();
        crowd.world.set_intent(rider, bot.intent(step)).unwrap();
        crowd.step().unwrap();
    };
    assert_eq!(allocations_when_warm(frame), 0);
}
