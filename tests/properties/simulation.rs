//! A seeded simulation: random worlds, calls, edits and rollbacks, held to the rules of motion after every step.
//!
//! `WALKER_BODY_STEPS` makes it longer, `WALKER_FIRST_SEED` gives it other worlds, and `WALKER_SEED` runs one
//! world again with every check after every step.

use std::panic::{AssertUnwindSafe, catch_unwind};

use platform_walker::rollback::SnapshotRing;
use platform_walker::testing::{Draw, MotionCheck};
use platform_walker::{Call, Checksum, WalkerWorld};

use crate::properties::coverage::Coverage;
use crate::properties::run::{apply, setting, spell_calls};
use crate::properties::solids::assert_step_respects_solids;

const STEPS: u64 = 400;
const FARTHEST_ROLLBACK: u32 = 8;
/// The worlds of these are about moves alone.
const PLAIN_SEEDS: std::ops::Range<u64> = 100_000..1_000_000;

/// Runs one world, and gives its number of body-steps, re-run ones aside.
fn simulate(seed: u64, coverage: &mut Coverage) -> u64 {
    let mut draw = Draw::from_seed(seed);
    if PLAIN_SEEDS.contains(&seed) {
        draw = draw.plain();
    }
    let (mut world, mut ring) = (draw.world(), SnapshotRing::new(FARTHEST_ROLLBACK));
    for _ in 0..draw.below(16) {
        let body = draw.body(world.map());
        apply(&mut world, &Call::Add(Box::new(body)));
    }
    // These checks cost far more than the steps, so most worlds have them only every few steps.
    let check_every = if setting("WALKER_SEED").is_some() { 1 } else { 1 + seed % 24 };
    // In some worlds the input is held long enough for bodies to settle.
    let spell = draw.pick([6, 6, 20, 90]);
    let (mut history, mut body_steps, mut check) = (Vec::new(), 0, MotionCheck::new());
    for _ in 0..STEPS {
        ring.save(&world);
        let calls = if draw.one_in(spell) { spell_calls(&mut draw, &world) } else { Vec::new() };
        calls.iter().for_each(|call| apply(&mut world, call));
        let before = world.steps().is_multiple_of(check_every).then(|| world.snapshot());
        let events = check.step(&mut world).unwrap_or_else(|fault| panic!("{fault}"));
        if let Some(before) = before {
            world.validate().unwrap_or_else(|error| panic!("step {}: {error}", world.steps()));
            assert_step_respects_solids(&before, &world, &events);
        }
        // This is no rule of `MotionCheck`, since an edited snapshot can break it.
        for body in world.bodies() {
            assert!(body.apex() <= body.feet(), "{body:?} is above its apex");
        }
        coverage.count(&world, &events);
        body_steps += u64::from(world.body_count());
        history.push((calls, world.checksum()));
        if draw.one_in(20) {
            let back_to =
                world.steps().saturating_sub(u64::from(1 + draw.below(FARTHEST_ROLLBACK)));
            ring.restore(&mut world, back_to).unwrap();
            run_again(&mut world, &history[back_to as usize..]);
        }
    }
    body_steps
}

fn run_again(world: &mut WalkerWorld, steps: &[(Vec<Call>, Checksum)]) {
    for (calls, checksum) in steps {
        calls.iter().for_each(|call| drop(world.apply(call, &Draw::registry())));
        world.step();
        world.drain();
        assert_eq!(
            world.checksum(),
            *checksum,
            "step {} went another way after a rollback",
            world.steps()
        );
    }
}

#[test]
fn a_long_seeded_simulation_stays_valid_and_reaches_everything() {
    let mut coverage = Coverage::default();
    if let Some(seed) = setting("WALKER_SEED") {
        simulate(seed, &mut coverage);
        return;
    }
    let first = setting("WALKER_FIRST_SEED").unwrap_or(0);
    let (goal, mut done, mut seed) = (setting("WALKER_BODY_STEPS").unwrap_or(4_000_000), 0, first);
    while done < goal {
        let outcome = catch_unwind(AssertUnwindSafe(|| simulate(seed, &mut coverage)));
        done += outcome.unwrap_or_else(|_| panic!("run it again with WALKER_SEED={seed}"));
        seed += 1;
    }
    println!("{done} body-steps in {} worlds: {coverage:?}", seed - first);
    coverage.assert_complete(true);
}

/// Each of these worlds has a meeting of features that takes millions of body-steps to come by.
const RARE_MEETINGS: &[(&str, &[u64])] = &[
    (
        "short cycles",
        &[100_544, 110_183, 113_141, 118_297, 120_272, 122_570, 201_590, 203_793, 300_162],
    ),
    (
        "short cycles on a rope, in water and in a recovery",
        &[5_001_134, 7_011_626, 10_004_164, 17_006_005],
    ),
    ("shakes on corners", &[500_962, 515_625, 6_001_517, 7_001_010, 7_017_872, 16_003_421]),
    ("a nudge against the pull to the centre", &[9_008_670]),
    (
        "belts that end at a lift, at ice, at a bar or at a wall",
        &[800_466, 807_747, 11_017_752, 13_015_107, 16_002_751, 20_000_129],
    ),
    ("platform bodies that move late", &[100_399, 101_563, 111_245, 311_356]),
    ("steps of over half a wrap", &[107_097, 310_126, 12_016_983, 13_003_873]),
    ("crouches while wedged", &[408_181, 410_835]),
    ("a climber who only turns", &[720_239]),
    ("a ladder or a drop that leads nowhere", &[6_001_603, 13_008_182, 14_017_093]),
    ("a slide past a one-way floor, and a slope over a gap", &[7_022_314, 11_001_961]),
    (
        "a pushed body that climbs onto its pusher, or walks against it",
        &[6_017_097, 9_000_131, 10_003_501],
    ),
    ("a joint in a bound, under a body that a solid one has come down on", &[17_020_302]),
    ("a rise out of a solid, and then along a sloping ceiling", &[21_041_040]),
    ("a step off a ladder's top, under a body that is lower than a step", &[22_002_608]),
    ("a pusher that falls off a lift", &[23_003_945]),
    ("a climber whom a solid body lifts", &[23_505_492]),
    ("a game's own move against a belt that ends at a drop", &[24_502_953]),
    ("a slide that ends, or turns, and is sent back", &[25_504_005, 26_001_589, 26_002_816]),
    ("a way out that opens before the step", &[5_012_937]),
    (
        "what only seems to break a rule",
        &[
            403_794, 500_346, 522_068, 522_319, 602_714, 619_257, 707_289, 707_746, 720_555,
            833_460, 5_002_922, 6_002_154, 6_005_629, 6_014_671, 6_015_872, 6_017_978, 7_006_073,
            7_009_992, 7_010_313, 7_022_818, 8_015_005, 9_011_877, 10_004_732, 13_005_089,
            16_015_027, 16_015_211, 20_008_140, 21_036_045, 25_004_153,
        ],
    ),
];

#[test]
fn rare_meetings_keep_to_the_rules() {
    for (meeting, seeds) in RARE_MEETINGS {
        for &seed in *seeds {
            println!("WALKER_SEED={seed}: {meeting}");
            simulate(seed, &mut Coverage::default());
        }
    }
}
