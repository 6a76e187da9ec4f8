//! A property test of a game's own controller, which has a fault for proptest to find.
//!
//! The player has a boost that wears off. Whatever the player does, its speed should be back to normal
//! in the end. proptest finds a long run in which it is not, and shrinks that to a few steps.

use std::cell::OnceCell;

use platform_walker::testing::strategies;
use platform_walker::{
    BodyDef, Button, Context, Controller, Fx, Intent, PlatformMap, WalkerWorld, presets,
};
use proptest::prop_assert;
use proptest::test_runner::{Config, RngAlgorithm, TestCaseResult, TestError, TestRng, TestRunner};
use serde::{Deserialize, Serialize};

const BOOST_STEPS: u64 = 30;

/// The player cannot jump, and its jump button doubles its speed for half a second.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Boost {
    normal: Fx,
    ends: u64,
}

impl Controller for Boost {
    const KIND: &'static str = "example.boost";

    fn think(&mut self, world: &mut Context<'_>) {
        let Some(player) = world.bound(0).and_then(|id| world.body(id)) else { return };
        let (id, scale) = (player.id(), player.speed_scale());
        if world.input(0).pressed(Button::Jump) {
            // The fault: during a boost, this takes the boosted speed for the normal one.
            *self = Self { normal: scale, ends: world.steps() + BOOST_STEPS };
            world.set_speed_scale(id, 2).expect("it was just found");
        } else if world.steps() == self.ends {
            world.set_speed_scale(id, self.normal).expect("it was just found");
        }
    }
}

/// The property. In a game's own tests, this is the body of a `proptest!` test.
fn the_boost_wears_off(inputs: &[Intent]) -> TestCaseResult {
    let mut world = WalkerWorld::new(PlatformMap::from_rows(&["........", "########"], 8)?);
    let player = world.add(BodyDef::at_feet(28, 8).profile(presets::lode_runner()))?;
    world.bind(0, player)?;
    world.add_controller("boost", Boost::default())?;

    let wait = [Intent::NONE; BOOST_STEPS as usize];
    for &intent in inputs.iter().chain(&wait) {
        world.set_input(0, intent);
        world.step();
    }
    let scale = world.body(player).expect("it is never removed").speed_scale();
    prop_assert!(scale == 1, "the player keeps {scale} times its speed");
    Ok(())
}

struct Fault {
    reason: String,
    /// How long the first run that failed was.
    first_steps: usize,
    shrunk: Vec<Intent>,
}

fn find_fault() -> Option<Fault> {
    // A fixed seed and no file of past failures, so that every run prints the same.
    let config = Config { failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let first_steps = OnceCell::new();
    let outcome = runner.run(&strategies::inputs(600), |inputs| {
        the_boost_wears_off(&inputs).inspect_err(|_| {
            first_steps.get_or_init(|| inputs.len());
        })
    });
    let Err(TestError::Fail(reason, shrunk)) = outcome else { return None };
    Some(Fault { reason: reason.to_string(), first_steps: first_steps.into_inner()?, shrunk })
}

fn main() {
    let Some(Fault { reason, first_steps, shrunk }) = find_fault() else {
        return println!("the boost always wears off");
    };
    println!("{reason}");
    println!("found in a run of {first_steps} steps, and shrunk to {}:", shrunk.len());
    for (step, intent) in (1..).zip(shrunk) {
        let boost = if intent.holds(Button::Jump) { ", boost" } else { "" };
        println!("  step {step}: x {}, y {}{boost}", intent.x(), intent.y());
    }
}

#[test]
fn the_fault_is_found_and_shrunk_to_a_few_steps() {
    let Fault { first_steps, shrunk, .. } = find_fault().expect("the fault is found");
    // The least that can show it is three steps: press, let go, press.
    assert_eq!(shrunk.len(), 3, "{shrunk:?}");
    assert!(first_steps > shrunk.len());
    assert!(the_boost_wears_off(&shrunk).is_err());
    assert!(the_boost_wears_off(&[Intent::JUMP]).is_ok());
}
