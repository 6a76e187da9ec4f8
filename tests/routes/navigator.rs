//! Bodies that ask a navigator in every step.

use platform_walker::movers::{Belt, Path};
use platform_walker::route::Navigator;
use platform_walker::testing::SyncTest;
use platform_walker::{
    BodyDef, BodyId, Cell, Context, Controller, Fx, Intent, PlatformMap, Registry, WalkerWorld,
    presets,
};
use serde::{Deserialize, Serialize};

use crate::reference::story;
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
fn on_a_huge_map_it_comes_from_any_distance() {
    let mut world = WalkerWorld::new(PlatformMap::new(4096, 272, 8).unwrap());
    let quick = profile("lode-runner", r#""walk": {"speed": 480}"#);
    let id = world.add(BodyDef::at_feet(4, 8 * 272).profile(quick)).unwrap();
    // It goes a cell in each step.
    assert_stops(&mut Level { world, id, goal: (800, 271) }, &mut Navigator::default(), (800, 271));
}

#[test]
fn on_a_large_map_it_takes_a_way_that_leads_far_from_the_goal() {
    // The goal is just above it, and the only ladder is 280 cells away.
    let (upper, floor) =
        (format!("G{}", ".".repeat(299)), format!("{}H{}", "#".repeat(280), "#".repeat(19)));
    let lower = format!("P{}H", ".".repeat(279));
    let mut rows = vec!["."; 256];
    rows.extend([&upper, &floor, &lower].map(String::as_str));
    let mut level = Level::new(&rows, profile("lode-runner", r#""walk": {"speed": 480}"#));
    let mut navigator = Navigator::default();
    assert!(navigator.steps(&level.world, level.id, 0, 256).is_some());
    assert_stops(&mut level, &mut navigator, (0, 256));
}

#[test]
fn it_goes_round_a_still_wall_and_through_once_that_is_gone() {
    let mut level = Level::new(&[".......", "#H###H#", "PH...HG"], presets::lode_runner());
    level.world.add_provider("wall", Path::new(8, 8, [(28, 16)], 0)).unwrap();
    let (mut navigator, mut open) = (Navigator::default(), level.clone());
    assert!(navigator.steps(&level.world, level.id, 6, 2).unwrap() > 55);
    assert_stops(&mut level, &mut navigator, (6, 2));
    open.world.remove_provider("wall").unwrap();
    assert_eq!(navigator.steps(&open.world, open.id, 6, 2), Some(55));
}

#[test]
fn it_crosses_a_still_bridge_and_ends_on_one_but_counts_on_none_that_will_move() {
    for name in ["lode-runner", "jumpman", "lab-player"] {
        let rows =
            ["P.....................G", "##...................##", "##^^^^^^^^^^^^^^^^^^^##"];
        let bridged = |speed: i32| {
            let mut level = Level::new(&rows, presets::named(name).unwrap());
            level.world.teleport(level.id, 8, 8).unwrap();
            let bridge = Path::new(152, 2, [(92, 8), (92, 90)], speed).one_way();
            level.world.add_provider("bridge", bridge).unwrap();
            level
        };
        let (mut level, moving, mut navigator) = (bridged(0), bridged(9), Navigator::default());
        assert_eq!(navigator.steps(&moving.world, moving.id, 21, 0), None, "{name}");
        for col in [21, 10] {
            level.goal = (col, 0);
            assert!(navigator.steps(&level.world, level.id, col, 0).is_some(), "{name}");
            assert_stops(&mut level, &mut navigator, (col, 0));
        }
    }
}

/// A body that is just as wide as the shaft in column 3, and goes 1 a step from an x that ends in a half. It jumps 18.
fn out_of_step(rows: &[&str]) -> Level {
    let mut level = Level::new(rows, story::profile("width=8 jump.speed=180"));
    level.world.teleport(level.id, Fx::from(12) + Fx::HALF, 24).unwrap();
    level
}

#[test]
fn it_takes_a_longer_way_rather_than_a_shaft_that_its_strides_may_pass_over() {
    let mut level = out_of_step(&["...G......", "###=###H##", ".P.....H.."]);
    assert!(Navigator::default().steps(&level.world, level.id, 3, 0).is_some());
    follow(&mut level);
}

#[test]
fn with_no_other_way_it_takes_such_a_shaft_if_it_can_and_otherwise_stops() {
    let mut level = out_of_step(&["...G......", "###=######", ".P........"]);
    let mut navigator = Navigator::default();
    assert!(navigator.estimate(&level.world, level.id, 3, 0).is_some());
    assert_eq!(navigator.steps(&level.world, level.id, 3, 0), None);
    assert_stops(&mut level, &mut navigator, (3, 2));
    level.world.teleport(level.id, 12, 24).unwrap();
    follow(&mut level);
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
