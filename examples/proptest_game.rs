//! A property test of a game's own controller, which has a fault for proptest to find.
//!
//! The player digs holes that close again. Whatever the player does, the floor should be whole in the
//! end. proptest finds a long run after which it is not, and shrinks that to a few steps.

use std::cell::OnceCell;

use platform_walker::testing::strategies;
use platform_walker::{
    BodyDef, Button, Cell, Context, Controller, Error, Intent, PlatformMap, WalkerWorld, presets,
};
use proptest::prop_assert;
use proptest::test_runner::{Config, RngAlgorithm, TestCaseResult, TestError, TestRng, TestRunner};
use serde::{Deserialize, Serialize};

const LEVEL: [&str; 2] = ["............", "BBBBBBBBBBBB"];
const FLOOR_ROW: i32 = 1;
const OPEN_STEPS: u64 = 90;

/// The jump button digs out the floor ahead of the player.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Digging {
    holes: Vec<Hole>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Hole {
    col: i32,
    was: Cell,
    closes: u64,
}

impl Controller for Digging {
    const KIND: &'static str = "example.digging";

    fn think(&mut self, world: &mut Context<'_>) {
        let now = world.steps();
        for hole in self.holes.extract_if(.., |hole| hole.closes == now) {
            world.set_cell(hole.col, FLOOR_ROW, &hole.was).expect("it was dug there");
        }
        let Some(player) = world.bound(0).and_then(|id| world.body(id)) else { return };
        let col = world.map().col_at(player.x()) + player.facing().sign();
        let Some(was) = world.map().cell(col, FLOOR_ROW).cloned() else { return };
        // The fault: nothing checks `was.solid`, so a hole can be dug again and "close" as a hole.
        if world.input(0).pressed(Button::Jump) {
            world.set_cell(col, FLOOR_ROW, &Cell::EMPTY).expect("it was just read");
            self.holes.push(Hole { col, was, closes: now + OPEN_STEPS });
        }
    }
}

/// The world after these inputs, and a wait that is long enough for every hole to close.
fn play(inputs: &[Intent]) -> Result<WalkerWorld, Error> {
    let mut world = WalkerWorld::new(PlatformMap::from_rows(&LEVEL, 8)?);
    let player = world.add(BodyDef::at_feet(44, 8).profile(presets::lode_runner()))?;
    world.bind(0, player)?;
    world.add_controller("digging", Digging::default())?;
    for &intent in inputs.iter().chain(&[Intent::NONE; OPEN_STEPS as usize]) {
        world.set_input(0, intent);
        world.step();
    }
    Ok(world)
}

/// The property. In a game's own tests, this is the body of a `proptest!` test.
fn every_hole_closes(inputs: &[Intent]) -> TestCaseResult {
    let world = play(inputs)?;
    for (col, row, cell) in world.map().cells() {
        prop_assert!(row != FLOOR_ROW || cell.solid, "the hole in column {col} never closes");
    }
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
        every_hole_closes(&inputs).inspect_err(|_| {
            first_steps.get_or_init(|| inputs.len());
        })
    });
    let Err(TestError::Fail(reason, shrunk)) = outcome else { return None };
    Some(Fault { reason: reason.to_string(), first_steps: first_steps.into_inner()?, shrunk })
}

fn main() {
    let Some(Fault { reason, first_steps, shrunk }) = find_fault() else {
        return println!("every hole closes");
    };
    println!("{reason}");
    println!("found in a run of {first_steps} steps, and shrunk to {}:", shrunk.len());
    for (step, intent) in (1..).zip(shrunk) {
        let dig = if intent.held(Button::Jump) { ", dig" } else { "" };
        println!("  step {step}: x {}, y {}{dig}", intent.x(), intent.y());
    }
}

#[test]
fn the_fault_is_found_and_shrunk_to_a_few_steps() {
    let Fault { first_steps, shrunk, .. } = find_fault().expect("the fault is found");
    // The least that can show it is three steps: press, let go, press.
    assert_eq!(shrunk.len(), 3, "{shrunk:?}");
    assert!(first_steps > shrunk.len());
    assert!(every_hole_closes(&shrunk).is_err());
    assert!(every_hole_closes(&[Intent::JUMP]).is_ok());
}
