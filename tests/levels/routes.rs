//! Routes and navigators on real levels.

use std::collections::BTreeSet;

use platform_walker::route::{Navigator, NoRoute, Search};
use platform_walker::testing::Draw;
use platform_walker::{BodyDef, BodyId, PlatformMap, WalkerWorld, presets};

use crate::levels::corpus::{GAMES, LODE_RUNNER, MARIO};
use crate::levels::mario;
use crate::levels::runner::{Model, random_levels};
use crate::routes::promises::promises_kept;
use crate::routes::replay::{Square, held_in, is_harm, replay};

/// Lets a navigator steer for some steps at most, and says whether the body got to the goal unharmed.
fn arrives(
    world: &WalkerWorld,
    id: BodyId,
    navigator: &mut Navigator,
    goal: Square,
    steps: u64,
) -> bool {
    let mut world = world.clone();
    while held_in(&world, id) != Some(goal) {
        world.set_intent(id, navigator.intent(&world, id, goal.0, goal.1).unwrap()).unwrap();
        world.step();
        if world.steps() > steps || world.drain().iter().any(is_harm) {
            return false;
        }
    }
    true
}

/// Holds a runner's reach to the model's. Every cell that holds him has a route from the reach that replays,
/// and one in `every` is also searched for and navigated to. Gives how many cells and routes there were.
fn compare(name: &str, map: PlatformMap, model: &Model, start: Square, every: usize) -> [usize; 2] {
    let runner = BodyDef::at(map.cell_feet(start.0, start.1)).profile(presets::lode_runner());
    let mut world = WalkerWorld::new(map);
    let id = world.add(runner).unwrap();
    let search = || Search::new(&world, id).unwrap();
    let (reach, expected) = (search().reach(), model.reach(start));
    assert_eq!(reach.cells().collect::<BTreeSet<_>>(), expected, "{name}");
    assert_ne!(reach.rest(), NoRoute::OutOfBudget, "{name}");

    let (mut routes, mut navigator) = (0, Navigator::default());
    for (index, &(col, row)) in expected.iter().enumerate() {
        assert_eq!(reach.holds(col, row), model.holds((col, row)), "{name}: {col},{row}");
        let Ok(route) = reach.route_to(col, row) else { continue };
        replay(&world, id, &route, (col, row));
        routes += 1;
        if index % every == 0 {
            replay(&world, id, &search().route_to(col, row).unwrap(), (col, row));
            routes += 1;
            let steps = 2 * route.steps() + 20;
            assert!(arrives(&world, id, &mut navigator, (col, row), steps), "{name}: {col},{row}");
        }
    }
    [expected.len(), routes]
}

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn the_runner_reaches_what_the_whole_cell_rules_do_on_real_levels() {
    let (mut cells, mut routes) = (0, 0);
    for level in LODE_RUNNER.levels() {
        let model = Model::of_corpus(&level.text);
        let marked = level
            .map
            .marker("start")
            .map(|at| (level.map.col_at(at.x), level.map.row_at(at.y) - 1));
        let start = marked.or_else(|| model.starts().last()).unwrap();
        let own = compare(&level.name, level.map, &model, start, 10);
        (cells, routes) = (cells + own[0], routes + own[1]);
    }
    println!("{cells} cells reached, {routes} routes replayed");
    assert!(routes > 100 * 100);
}

#[test]
fn the_runner_reaches_what_the_whole_cell_rules_do_on_random_maps() {
    let mut routes = 0;
    for (name, map, model) in random_levels("......##XHH--", 8.into()).take(15) {
        let start = model.starts().next().unwrap();
        routes += compare(&name, map, &model, start, 1)[1];
    }
    assert!(routes > 15 * 10);
}

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn a_jumper_gets_from_start_to_end_of_every_mario_level() {
    for level in MARIO.levels() {
        let (world, id, end) = mario::course(level.map);
        let route = Search::new(&world, id).unwrap().route_to(end.0, end.1);
        let route = route.unwrap_or_else(|reason| panic!("{}: {reason}", level.name));
        replay(&world, id, &route, end);
        let navigated = arrives(&world, id, &mut Navigator::default(), end, 3 * route.steps());
        assert!(navigated, "{}", level.name);
    }
}

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn small_mario_has_a_route_through_the_first_level() {
    let level = MARIO.levels_on(16.into()).swap_remove(0);
    assert!(level.name.contains("1-1"));
    let (mut world, id, end) = mario::course(level.map);
    world.set_profile(id, &presets::super_mario_bros_nes()).unwrap();
    let route = Search::new(&world, id).unwrap().route_to(end.0, end.1).unwrap();
    replay(&world, id, &route, end);
    println!("{} steps", route.steps());
}

#[test]
#[ignore = "needs the levels that WALKER_LEVELS names"]
fn a_navigator_keeps_its_promises_on_real_levels() {
    let mut kept = 0;
    for (game, every) in GAMES.iter().zip([20, 15, 3]) {
        for (seed, level) in (0..).zip(game.levels()).step_by(every) {
            for name in presets::NAMES {
                let (draw, profile) = (&mut Draw::from_seed(seed), presets::named(name).unwrap());
                kept +=
                    promises_kept(draw, &level.map, &profile, &format!("{name}, {}", level.name));
            }
        }
    }
    println!("{kept} promises kept");
    assert!(kept > 10 * presets::NAMES.len());
}
