//! Holds the quick ways to step to the general one. It is here because no public call can choose between them.
//!
//! `WALKER_WORLDS` makes it longer, and `WALKER_SEED` runs one world again.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Draw;
use crate::body::{Flags, Record};
use crate::collision::Clearing;
use crate::map::{Cell, PlatformMap};
use crate::movement::{Cruiser, Effects, Mover, Setting};
use crate::stage::Stage;
use crate::world::{Registry, WalkerWorld};

#[derive(Clone, Copy, Debug)]
enum Way {
    Coasting,
    Cruising,
    InFull,
    /// Cruising, with an event.
    TakingOff,
    Bumping,
    Landing,
}

/// Steps copies of a body in each way that it can be, and gives the quickest.
fn compare(stage: &Stage, mut body: Record, clearing: &mut Clearing) -> Way {
    let setting = Setting::new(&stage.map, &stage.surfaces, stage.rate, stage.steps, stage.edited);
    let tuning = stage.profiles.get(body.profile);
    let mut quick = body;
    body.begin_step();
    let in_full = |mut body: Record, surveyed: bool| {
        let (mut events, mut ropes) = (Vec::new(), stage.ropes.clone());
        let (mut mover, mut notes) =
            (Mover::new(&mut body, tuning, &setting, &mut events, &mut ropes), None);
        if surveyed {
            mover.look_about(&mut notes);
        }
        mover.step();
        mover.sense();
        (body, ropes, events)
    };
    let expected = in_full(body, false);
    assert_eq!(in_full(body, true), expected, "with a survey, from {body:?}");
    // A body that nothing has disturbed does not look at what holds it, so looking must change nothing.
    let disturbed = Record { flags: body.flags | Flags::DISTURBED, ..body };
    assert_eq!(in_full(disturbed, false), expected, "with a second look, from {body:?}");

    let cruiser = Cruiser::new(tuning, &setting);
    let (mut events, mut ropes) = (Vec::new(), stage.ropes.clone());
    let mut out = Effects { events: &mut events, ropes: &mut ropes };
    let way = if cruiser.is_some_and(|own| own.coast(&mut quick, clearing)) {
        Way::Coasting
    } else if cruiser.is_some_and(|own| own.step(&mut quick, clearing, &mut out)) {
        Way::Cruising
    } else {
        Way::InFull
    };
    (quick.coasting, body.coasting) = (0, 0);
    let found = (quick, ropes, events);
    match way {
        Way::InFull if cruiser.is_none() => {}
        Way::InFull => assert_eq!(found, (body, stage.ropes.clone(), Vec::new())),
        _ => assert_eq!(found, expected, "{way:?}, from {body:?}"),
    }
    match (way, expected.2.last().map(|event| event.kind.name())) {
        (Way::Cruising, Some("jumped")) => Way::TakingOff,
        (Way::Cruising, Some("bumped")) => Way::Bumping,
        (Way::Cruising, Some("landed")) => Way::Landing,
        _ => way,
    }
}

/// Long floors with room between them, and a few stray cells. Most random maps are too crowded to cruise on.
fn open_world(draw: &mut Draw) -> WalkerWorld {
    let mut map = PlatformMap::new(20, 16, draw.pick([(8, 8), (8, 8), (10, 11)])).unwrap();
    for row in (0..16).step_by(draw.pick([3, 4, 5])) {
        let floor = draw.pick([Cell::SOLID, Cell::SOLID, Cell::PLATFORM]);
        (0..20).for_each(|col| map.set_cell(col, row, &floor).unwrap());
    }
    for _ in 0..draw.below(24) {
        map.set_cell(draw.below(20) as i32, draw.below(16) as i32, &draw.cell()).unwrap();
    }
    let mut world = WalkerWorld::new(map);
    if draw.one_in(4) {
        let _ = world.apply(&draw.add_mover("lift", world.map()), &Registry::default());
    }
    for _ in 0..4 {
        let _ = world.add(draw.body(world.map()));
    }
    world
}

/// Runs one world, and counts the ways in which its bodies went.
fn run(seed: u64, seen: &mut [u64; 6]) {
    let mut draw = Draw::from_seed(seed);
    let mut world = if seed.is_multiple_of(2) { draw.world() } else { open_world(&mut draw) };
    let mut clearings = BTreeMap::new();
    for _ in 0..150 {
        if draw.one_in(12) {
            let _ = world.apply(&draw.call(&world), &Registry::default());
        }
        for id in world.ids().into_iter().filter(|_| draw.one_in(12)).collect::<Vec<_>>() {
            world.set_intent(id, draw.intent()).unwrap();
        }
        let mut stage = world.snapshot().state.stage;
        stage.surfaces.prepare(&stage.map);
        let moves = |body: &&Record| !body.is(Flags::ABSENT | Flags::FROZEN) && !stage.all_frozen;
        for &body in stage.bodies.iter().filter(moves) {
            // Bodies share clearings, which must hold for any of them.
            let key = (stage.map.fingerprint(), body.id.0 % 4);
            let clearing = clearings.entry(key).or_insert(Clearing::NONE);
            seen[compare(&stage, body, clearing) as usize] += 1;
        }
        world.step();
    }
}

#[test]
fn cruising_and_surveys_change_nothing_that_the_general_step_does() {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let mut seen = [0; 6];
    if let Some(seed) = setting("WALKER_SEED") {
        return run(seed, &mut seen);
    }
    let worlds = setting("WALKER_WORLDS").unwrap_or(4000);
    let failed: Vec<_> = (0..worlds)
        .filter(|&seed| catch_unwind(AssertUnwindSafe(|| run(seed, &mut seen))).is_err())
        .take(20)
        .collect();
    assert!(failed.is_empty(), "run each again with WALKER_SEED: {failed:?}");
    let (ways, events) = seen.split_at(Way::TakingOff as usize);
    assert!(ways.iter().all(|&count| count > 2 * worlds), "too few of each: {seen:?}");
    assert!(events.iter().all(|&count| count > worlds / 40), "too few cruised events: {seen:?}");
}
