//! Holds the quick ways to step to the general one. It is here because no public call can choose between them.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

use super::Draw;
use crate::body::{Flags, Record};
use crate::collision::Clearing;
use crate::movement::{Cruiser, Mover, Setting};
use crate::stage::Stage;
use crate::world::Registry;

/// Steps copies of a body in each way, and says whether it cruised.
fn compare(stage: &Stage, mut body: Record, clearing: &mut Clearing) -> bool {
    let setting = Setting::new(&stage.map, &stage.surfaces, stage.rate, stage.steps, stage.edited);
    let tuning = stage.profiles.get(body.profile);
    body.begin_step();
    let in_full = |surveyed: bool| {
        let (mut body, mut events, mut ropes) = (body, Vec::new(), stage.ropes.clone());
        let mover = Mover::new(&mut body, tuning, &setting, &mut events, &mut ropes);
        let step = |mut mover: Mover<'_>| (mover.step(), mover.sense()).1;
        if surveyed {
            mover.surveyed(step)
        } else {
            step(mover)
        }
        (format!("{body:?} {ropes:?}"), events)
    };
    let expected = in_full(false);
    if in_full(true) != expected { std::println!("{:?} {:?} {:?} {:?} {:?}", stage.map, stage.rate, stage.surfaces, tuning.shape(false), tuning.profile.climb); for row in 0..stage.map.rows() { for col in 0..4 { std::print!("{:?} | ", stage.map.cell(col,row).map(|c| (c.traits(), c.floor))); } std::println!(); } }
    assert_eq!(in_full(true), expected, "with a survey, from {body:?}");

    let (mut quick, cruiser) = (body, Cruiser::new(tuning, &setting));
    let cruised = cruiser.is_some_and(|own| {
        own.step(&mut quick, clearing) || own.step_elsewhere(&mut quick, clearing)
    });
    if cruised {
        assert_eq!(
            (format!("{quick:?} {:?}", stage.ropes), Vec::new()),
            expected,
            "cruising, from {body:?}"
        );
    } else {
        assert_eq!(format!("{quick:?}"), format!("{body:?}"));
    }
    cruised
}

#[test]
fn cruising_and_surveys_change_nothing_that_the_general_step_does() {
    let worlds = std::env::var("WALKER_WORLDS").map_or(600, |count| count.parse().unwrap());
    let mut seen = [0; 2];
    for seed in 0..worlds {
        let mut draw = Draw::from_seed(seed);
        let (mut world, mut clearings) = (draw.world(), BTreeMap::new());
        for _ in 0..150 {
            if draw.one_in(12) {
                let _ = world.apply(&draw.call(&world), &Registry::default());
            }
            for id in world.ids().into_iter().filter(|_| draw.one_in(12)).collect::<Vec<_>>() {
                world.set_intent(id, draw.intent()).unwrap();
            }
            let mut stage = world.snapshot().state.stage;
            stage.surfaces.prepare(&stage.map);
            for &body in stage
                .bodies
                .iter()
                .filter(|body| !body.is(Flags::ABSENT | Flags::FROZEN) && !stage.all_frozen)
            {
                // Bodies share clearings, which must hold for any of them.
                let key = (stage.map.fingerprint(), body.id.0 % 4);
                seen[usize::from(compare(
                    &stage,
                    body,
                    clearings.entry(key).or_insert(Clearing::NONE),
                ))] += 1;
            }
            world.step();
        }
    }
    assert!(seen.iter().all(|&count| count > 2 * worlds), "too few of each: {seen:?}");
}
