//! Bodies that ask a navigator in every step.

use platform_walker::movers::Belt;
use platform_walker::route::Navigator;
use platform_walker::testing::SyncTest;
use platform_walker::{
    BodyDef, BodyId, Cell, Context, Controller, Intent, PlatformMap, Registry, WalkerWorld, presets,
};
use serde::{Deserialize, Serialize};

use crate::routes::replay::{Square, held_in, is_harm};
use crate::routes::support::{Level, map, profile};

/// Steers the body for some seconds, or until it comes to harm. Says whether it did not.
pub fn steer(level: &mut Level, navigator: &mut Navigator, seconds: u32) -> bool {
    let Level { world, id, goal } = level;
    (0..seconds * world.hz()).all(|_| {
        world.set_intent(*id, navigator.intent(world, *id, goal.0, goal.1).unwrap()).unwrap();
        world.step();
        !world.drain().iter().any(is_harm)
    })
}

/// The body must come to rest at `end` unharmed.
#[track_caller]
fn assert_stops(level: &mut Level, navigator: &mut Navigator, end: Square) {
    let is_unharmed = steer(level, navigator, 15);
    let body = level.world.body(level.id).unwrap();
    assert!(is_unharmed && held_in(&level.world, level.id) == Some(end), "{body:?}");
    assert_eq!((body.intent(), body.position()), (Intent::NONE, body.previous()));
}

#[track_caller]
pub fn follow(level: &mut Level) {
    let goal = level.goal;
    assert_stops(level, &mut Navigator::default(), goal);
}

#[test]
fn it_counts_the_steps_to_the_goal() {
    let level = Level::new(&["P...G#."], presets::lode_runner());
    let mut navigator = Navigator::default();
    // The next cell is 5 steps from a cell's middle, and each further one is 10.
    let steps = [0, 1, 4, 6].map(|col| navigator.steps(&level.world, level.id, col, 0));
    assert_eq!(steps, [Some(0), Some(5), Some(35), None]);
}

#[test]
fn one_that_is_prepared_gives_the_same_answers_and_refuses_a_bad_profile() {
    let level = Level::new(&["P...G#."], presets::lode_runner());
    let (mut navigator, mut bad) = (Navigator::default(), presets::lode_runner());
    navigator.prepare(&level.world, &presets::lode_runner(), 1, 0).unwrap();
    assert_eq!(navigator.steps(&level.world, level.id, 4, 0), Some(35));
    bad.width = 0.into();
    let error = navigator.prepare(&level.world, &bad, 1, 0).unwrap_err().to_string();
    assert!(error.contains("width"), "{error}");
}

#[test]
fn it_knows_no_way_to_a_goal_on_or_over_a_belt() {
    let mut level =
        Level::new(&[".......", "....G..", ".......", "P......"], presets::lode_runner());
    level.world.add_provider("belt", Belt::new(8, 2, (36, 16), 0)).unwrap();
    let rider = level.world.add(BodyDef::at_feet(36, 16).profile(presets::lode_runner())).unwrap();
    level.world.step();
    let mut navigator = Navigator::default();
    // Under the belt, the goal stands for the floor, which is 5 steps and then 3 cells of 10 away.
    let steps = [0, 1, 2, 3].map(|row| navigator.steps(&level.world, level.id, 4, row));
    assert_eq!(steps, [None, None, Some(35), Some(35)]);
    assert_eq!(navigator.steps(&level.world, rider, 4, 1), Some(0));
}

#[test]
fn a_file_can_leave_a_navigator_out() {
    #[derive(Deserialize)]
    struct Holder {
        navigator: Navigator,
    }
    for text in ["{}", r#"{"navigator": null}"#] {
        let Holder { navigator } = serde_json::from_str(text).unwrap();
        assert_eq!(serde_json::to_string(&navigator).unwrap(), "null");
    }
}

#[test]
fn its_count_for_a_long_walk_is_within_a_quarter_of_what_that_takes() {
    for profile in [presets::lode_runner(), presets::jumpman(), presets::lab_player()] {
        let mut level = Level::new(&["....................", "P.................G."], profile);
        let (mut navigator, mut taken) = (Navigator::default(), 0_u32);
        let counted = navigator.steps(&level.world, level.id, 18, 1).unwrap();
        level.world.set_intent(level.id, Intent::RIGHT).unwrap();
        while level.world.body(level.id).unwrap().sensors().col < 18 && taken < 1000 {
            level.world.step();
            taken += 1;
        }
        assert!(counted.abs_diff(taken) < taken / 4, "counted {counted}, took {taken}");
    }
}

#[test]
fn it_walks_where_it_need_not_jump() {
    let mut level = Level::new(&["P..............G"], presets::lab_player());
    let mut navigator = Navigator::default();
    while held_in(&level.world, level.id) != Some(level.goal) {
        assert_eq!(navigator.intent(&level.world, level.id, 15, 0), Some(Intent::RIGHT));
        level.world.set_intent(level.id, Intent::RIGHT).unwrap();
        level.world.step();
    }
}

#[test]
fn it_hops_along_pillars_of_one_cell() {
    let rows = ["..............G", "P......#......#", "#..#...#...#..#", "#^^#^^^#^^^#^^#"];
    for name in ["lab-player", "tight", "floaty", "acrobat"] {
        follow(&mut Level::new(&rows, presets::named(name).unwrap()));
    }
}

#[test]
fn a_goal_in_the_air_stands_for_the_place_below_it() {
    let mut level = Level::new(&["....G.", "H###..", "H..P.."], presets::lode_runner());
    assert_stops(&mut level, &mut Navigator::default(), (4, 2));
}

#[test]
fn a_goal_over_a_slope_stands_for_the_slope_and_not_for_its_top_corner() {
    let mut level = Level::new(&["...G..", "......", r"..\...", r"..#\.P"], presets::lode_runner());
    let mut navigator = Navigator::default();
    assert!(navigator.steps(&level.world, level.id, 3, 0).is_some());
    assert_stops(&mut level, &mut navigator, (3, 3));
}

#[test]
fn one_that_skids_out_of_the_goal_walks_back_and_stays() {
    let mut rows = ["....."; 8];
    rows[7] = "GP...";
    let mut level = Level::new(&rows, presets::named("floaty").unwrap());
    level.world.set_intent(level.id, Intent::RIGHT).unwrap();
    (0..6).for_each(|_| level.world.step());
    assert_eq!(Navigator::default().intent(&level.world, level.id, 0, 7), Some(Intent::LEFT));
    follow(&mut level);
}

#[test]
fn it_goes_as_near_as_it_can_and_goes_on_after_an_edit() {
    let mut level = Level::new(&["P..B.G"], presets::lode_runner());
    let mut navigator = Navigator::default();
    assert_stops(&mut level, &mut navigator, (2, 0));
    level.world.set_cell(3, 0, &Cell::EMPTY).unwrap();
    assert_stops(&mut level, &mut navigator, (5, 0));
    level.goal = (i32::MIN, i32::MAX);
    assert_stops(&mut level, &mut navigator, (0, 0));
}

#[test]
fn it_follows_a_new_map_and_a_new_profile() {
    let mut level = Level::new(&["......", "P.#..G"], presets::lode_runner());
    let mut navigator = Navigator::default();
    assert_stops(&mut level, &mut navigator, (1, 1));
    level.world.set_profile(level.id, &presets::lab_player()).unwrap();
    assert_stops(&mut level, &mut navigator, (5, 1));
    level.world.set_map(map(&[".........", "...#...#."])).unwrap();
    level.goal = (8, 1);
    assert_stops(&mut level, &mut navigator, (8, 1));
}

#[test]
fn it_walks_off_a_platform_body_toward_the_goal() {
    for (goal, rows) in [(0, ["..P..", "G#.#."]), (4, ["..P..", ".#.#G"])] {
        let mut level = Level::new(&rows, presets::lode_runner());
        let trapped = profile("lode-runner", r#""platform": true"#);
        level.world.add(BodyDef::at_feet(20, 16).profile(trapped)).unwrap();
        assert_stops(&mut level, &mut Navigator::default(), (goal, 1));
    }
}

#[test]
fn on_a_huge_map_it_knows_the_part_round_the_goal() {
    let mut world = WalkerWorld::new(PlatformMap::new(4096, 1024, 8).unwrap());
    let runner = |col: i32| BodyDef::at_feet(8 * col + 4, 8 * 1024).profile(presets::lode_runner());
    let [near, far] = [2000 - 64, 2000 - 128].map(runner).map(|def| world.add(def).unwrap());
    let mut navigator = Navigator::default();
    let intents = [near, far].map(|id| navigator.intent(&world, id, 2000, 1023).unwrap());
    assert_eq!(intents, [Intent::RIGHT, Intent::NONE]);
}

/// Sends every guard after the first body, and digs or fills a brick twice a second.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Hunt {
    navigator: Navigator,
}

impl Controller for Hunt {
    const KIND: &'static str = "test.hunt";

    fn think(&mut self, world: &mut Context<'_>) {
        if world.steps().is_multiple_of(30) {
            let (col, is_dug) = (world.rng().between(2, 8), world.rng().chance(1, 2));
            world.set_cell(col, 1, &if is_dug { Cell::EMPTY } else { Cell::BRICK }).unwrap();
        }
        let ids: Vec<BodyId> = world.ids().into_iter().collect();
        let prey = world.body(ids[0]).unwrap().sensors();
        for &id in &ids[1..] {
            let intent = self.navigator.intent(world, id, prey.col, prey.row).unwrap();
            world.set_intent(id, intent).unwrap();
        }
    }
}

#[test]
fn a_controller_that_holds_one_passes_the_sync_test() {
    let mut world =
        WalkerWorld::new(map(&["..........", "HBBBBBBBBH", "H........H", "H...##...H"]));
    let prey = world.add(BodyDef::at_feet(44, 8).profile(presets::lode_runner())).unwrap();
    let guards = [presets::lode_runner(), presets::lab_player()]
        .map(|profile| world.add(BodyDef::at_feet(20, 32).profile(profile)).unwrap());
    world.add_controller("hunt", Hunt::default()).unwrap();

    let registry = Registry::default().with_controller::<Hunt>();
    let (mut test, bot) = (SyncTest::new(world, &registry), platform_walker::Script::random(3));
    let mut has_met = [false; 2];
    for step in 1..=400 {
        test.world_mut().set_intent(prey, bot.intent(step)).unwrap();
        test.step().unwrap_or_else(|failure| panic!("{failure}"));
        for (has_met, guard) in has_met.iter_mut().zip(guards) {
            *has_met |= test.world().overlaps(guard, prey, 0);
        }
    }
    assert_eq!(has_met, [true; 2]);
}
