//! Random maps, profiles and states. Every run is seeded; `WALKER_ROUTE_CASES` runs more of them.

use std::collections::BTreeSet;

use platform_walker::movers::Belt;
use platform_walker::route::{Navigator, NoRoute, Search};
use platform_walker::testing::Draw;
use platform_walker::{BodyId, Call, Script, WalkerWorld, WorldOptions, presets};

use crate::routes::promises::promises_kept;
use crate::routes::replay::{Square, held_in, is_harm, replay};

const BUDGET: u64 = 40_000;

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("WALKER_ROUTE_CASES").map_or(200, |cases| cases.parse().unwrap())
}

/// Holds random intents for random spells. `each` is called after every step.
fn wander(
    draw: &mut Draw,
    world: &mut WalkerWorld,
    id: BodyId,
    mut each: impl FnMut(&mut WalkerWorld),
) {
    for _ in 0..draw.below(6) {
        world.set_intent(id, draw.intent()).unwrap();
        for _ in 0..draw.below(20) {
            world.step();
            each(world);
        }
    }
}

/// One body in any state, on a map that may have just been edited.
fn any_world(draw: &mut Draw) -> (WalkerWorld, BodyId) {
    let mut options = WorldOptions::default();
    options.hz = draw.pick([60, 60, 60, 30, 7, 144]);
    let mut world = WalkerWorld::with_options(draw.map(), &options).unwrap();
    let id = world.add(draw.body(world.map())).unwrap();
    wander(draw, &mut world, id, |_| {});
    if draw.one_in(3) {
        edit(draw, &mut world);
    }
    (world, id)
}

fn any_cell(draw: &mut Draw, world: &WalkerWorld) -> Square {
    let [col, row] = [world.map().cols(), world.map().rows()].map(|count| draw.below(count as u32));
    (col as i32, row as i32)
}

fn edit(draw: &mut Draw, world: &mut WalkerWorld) {
    let (col, row) = any_cell(draw, world);
    world.set_cell(col, row, &draw.cell()).unwrap();
}

/// The same, with belts of every sort that came before or after the body last moved.
fn any_world_with_belts(draw: &mut Draw) -> (WalkerWorld, BodyId) {
    let (mut world, id) = any_world(draw);
    for name in ["a", "b", "c"] {
        let (col, row) = any_cell(draw, &world);
        let [width, height] = [40, 12].map(|most| 1 + draw.below(most));
        let belt =
            Belt::new(width, height, world.map().cell_feet(col, row), draw.pick([0, 25, -70]));
        let belt = if draw.one_in(3) { belt.one_way() } else { belt };
        world.add_provider(name, if draw.one_in(6) { belt.hazard() } else { belt }).unwrap();
        if draw.one_in(3) {
            wander(draw, &mut world, id, |_| {});
        }
    }
    (world, id)
}

/// The same, with movers of every kind that are part of the way round.
fn any_world_with_movers(draw: &mut Draw) -> (WalkerWorld, BodyId) {
    let (mut world, id) = any_world(draw);
    for _ in 0..120 {
        let call = draw.call(&world);
        if matches!(call, Call::AddProvider(_))
            && world.apply(&call, &Draw::registry()).is_ok()
            && draw.one_in(3)
        {
            wander(draw, &mut world, id, |_| {});
        }
    }
    (world, id)
}

#[test]
fn every_route_that_is_returned_replays_to_its_goal() {
    assert_routes_replay(any_world, among_still);
}

#[test]
fn so_does_every_route_among_still_surfaces() {
    assert_routes_replay(any_world_with_belts, among_still);
}

#[test]
fn and_every_route_that_rides_movers() {
    assert_routes_replay(any_world_with_movers, |search, _| search);
}

fn among_still<'a>(search: Search<'a>, world: &WalkerWorld) -> Search<'a> {
    search.among(world.still_surfaces())
}

fn assert_routes_replay(
    any_world: fn(&mut Draw) -> (WalkerWorld, BodyId),
    among: for<'a> fn(Search<'a>, &WalkerWorld) -> Search<'a>,
) {
    let (mut routes, mut events) = (0, BTreeSet::new());
    for seed in seeds() {
        println!("seed {seed}");
        let draw = &mut Draw::from_seed(seed);
        let (world, id) = any_world(draw);
        let search = |budget| among(Search::new(&world, id).unwrap(), &world).budget(budget);
        let reach = search(BUDGET).reach();
        for (col, row) in reach.cells().filter(|&(col, row)| reach.holds(col, row)) {
            let direct = search(if draw.one_in(8) { BUDGET } else { 0 }).route_to(col, row);
            assert_ne!(direct, Err(NoRoute::Impossible), "to {col},{row}");
            for route in direct.into_iter().chain([reach.route_to(col, row).unwrap()]) {
                events.extend(
                    replay(&world, id, &route, (col, row)).iter().map(|own| own.kind.name()),
                );
                routes += 1;
            }
        }
    }
    println!("{routes} routes, with {events:?}");
    assert!(routes > 10 * seeds().end);
    for name in ["jumped", "ladder-enter", "hang-start", "wrapped", "dash-start", "swing-start"] {
        assert!(events.contains(name), "no route has {name}");
    }
}

/// The cells where random inputs leave the body held, before it comes to harm or leaves the map.
fn held_by_chance(world: &WalkerWorld, id: BodyId) -> BTreeSet<Square> {
    let (mut cells, cols, rows) = (BTreeSet::new(), world.map().cols(), world.map().rows());
    for bot in (0..8).map(Script::random) {
        let mut world = world.clone();
        world.drain();
        for step in 1..300 {
            world.set_intent(id, bot.intent(step)).unwrap();
            world.step();
            if world.drain().iter().any(is_harm) || world.body(id).unwrap().outside() {
                break;
            }
            cells.extend(
                held_in(&world, id)
                    .filter(|&(col, row)| (0..cols).contains(&col) && (0..rows).contains(&row)),
            );
        }
    }
    cells
}

#[test]
fn no_bot_gets_to_a_cell_that_is_proved_impossible() {
    let mut cells_within_proofs = 0;
    for seed in seeds() {
        let (world, id) = any_world(&mut Draw::from_seed(seed));
        let search = |budget| Search::new(&world, id).unwrap().budget(budget);
        let reach = search(BUDGET).exact().reach();
        for (col, row) in held_by_chance(&world, id) {
            for answer in [search(0).route_to(col, row), reach.route_to(col, row)] {
                assert_ne!(answer, Err(NoRoute::Impossible), "seed {seed}, to {col},{row}");
            }
            cells_within_proofs += u64::from(reach.rest() == NoRoute::Impossible);
        }
    }
    println!("{cells_within_proofs} cells in reaches that are proved whole");
    assert!(cells_within_proofs > seeds().end / 20);
}

#[test]
fn a_navigator_answers_as_a_new_one_would_whatever_it_has_been_asked() {
    let mut moves = 0;
    for seed in seeds().step_by(10) {
        let draw = &mut Draw::from_seed(seed);
        let any_world = if seed % 20 == 0 { any_world } else { any_world_with_belts };
        let (mut world, id) = any_world(draw);
        let (mut used, start) = (Navigator::default(), world.snapshot());
        for _ in 0..6 {
            match draw.below(6) {
                0 => world.restore(&start),
                1 if world.remove_provider(draw.pick(["a", "b", "c"])).is_ok() => {}
                _ => edit(draw, &mut world),
            }
            let (mut new, (col, row)) = (Navigator::default(), any_cell(draw, &world));
            // The steps from every floor show the whole chart.
            let mut copy = world.clone();
            for (from_col, from_row, _) in world.map().cells() {
                let at = world.map().cell_feet(from_col, from_row);
                copy.teleport(id, at.x, at.y).unwrap();
                if held_in(&copy, id).is_some() {
                    assert_eq!(
                        used.steps(&copy, id, col, row),
                        new.steps(&copy, id, col, row),
                        "{seed}"
                    );
                }
            }
            wander(draw, &mut world, id, |world| {
                let intent = used.intent(world, id, col, row);
                assert_eq!(intent, new.intent(world, id, col, row), "seed {seed}");
                if world.steps().is_multiple_of(8) {
                    let unrehearsed = new.clone().steps(world, id, col, row);
                    assert_eq!(used.steps(world, id, col, row), unrehearsed, "seed {seed}");
                }
                moves += u64::from(intent.is_some_and(|intent| intent.to_bits() != 0));
            });
        }
    }
    assert!(moves > seeds().end / 2);
}

#[test]
fn a_navigator_arrives_wherever_it_says_that_it_can() {
    for name in presets::NAMES {
        let mut kept = 0;
        for seed in seeds().step_by(8) {
            let draw = &mut Draw::from_seed(seed);
            let map = draw.map();
            let profile = presets::named(name).unwrap().scaled_to(map.tile());
            kept += promises_kept(draw, &map, &profile, &format!("{name}, seed {seed}"));
        }
        assert!(kept >= 20, "{name}: {kept}");
    }
}

#[test]
fn a_search_in_slices_of_any_size_answers_as_a_whole_one_does() {
    let (mut pauses, mut routes) = (0, 0);
    for seed in seeds() {
        let draw = &mut Draw::from_seed(seed);
        let (world, id) = any_world(draw);
        let (col, row) = any_cell(draw, &world);
        let search = || Search::new(&world, id).unwrap().budget(BUDGET);
        let (whole, mut sliced) = (search().route_to(col, row), search().route_in_slices(col, row));
        let work = draw.pick([0, 1, 100, 5000]);
        let answer = (0..BUDGET).find_map(|_| {
            let answer = sliced.advance(work);
            pauses += u64::from(answer.is_none());
            answer
        });
        assert_eq!(answer.as_ref(), Some(&whole), "seed {seed}");
        assert_eq!(sliced.advance(work), answer, "seed {seed}");
        routes += u64::from(whole.is_ok());
    }
    assert!(pauses > seeds().end && routes > 0, "{pauses} pauses, {routes} routes");
}
