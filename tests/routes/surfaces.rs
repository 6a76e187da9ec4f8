//! Searches among surfaces.

use platform_walker::movers::{Belt, Blinker, Crumbler, Elevator, Path, Swing};
use platform_walker::route::{NoRoute, Route, Search};
use platform_walker::{BodyDef, BodyId, Context, Controller, Layers, Stage, WalkerWorld, presets};
use serde::{Deserialize, Serialize};

use crate::reference::story::{Slab, Sort};
use crate::routes::replay::{held_in, replay};
use crate::routes::support::{Level, profile};

fn among_still(level: &Level) -> Search<'_> {
    level.search().among(level.world.still_surfaces())
}

/// The route among the still surfaces, which is the same in slices and replays.
#[track_caller]
fn route(level: &Level) -> Result<Route, NoRoute> {
    let (col, row) = level.goal;
    let answer = among_still(level).route_to(col, row);
    let mut sliced = among_still(level).route_in_slices(col, row);
    assert_eq!(
        std::iter::repeat_with(|| sliced.advance(20)).flatten().next(),
        Some(answer.clone())
    );
    answer.inspect(|route| drop(replay(&level.world, level.id, route, level.goal)))
}

#[test]
fn a_still_surface_is_in_the_way_of_those_who_meet_it() {
    let wall = Path::new(8, 8, [(20, 0)], 0);
    for (provider, passes) in [
        (wall.clone(), false),
        (wall.clone().one_way().hazard(), false),
        (wall.clone().one_way(), true),
        (wall.layers(Layers::from_bits(2)), true),
    ] {
        let mut level = Level::new(&["P...G", "#####"], profile("lode-runner", r#""mask": 1"#));
        level.world.add_provider("gate", provider.clone()).unwrap();
        assert_eq!(route(&level).is_ok(), passes, "{provider:?}");
    }
}

#[test]
fn a_still_surface_is_a_floor_to_start_and_to_end_on_and_a_moving_one_is_not() {
    let rows = ["P......G", "........", "........", "........"];
    for (speed, holds) in [(0, true), (1, false)] {
        let mut level = Level::new(&rows, presets::lode_runner());
        level.world.add_provider("bridge", Path::new(64, 2, [(32, 8), (32, 0)], speed)).unwrap();
        assert_eq!(route(&level).is_ok(), holds);
    }
}

#[test]
fn a_belt_that_is_faster_than_the_body_cannot_be_walked_against() {
    // The runner does 48 units/s.
    for (speed, passes) in [(-40, true), (-60, false)] {
        let mut level = Level::new(&["P.....G", "##...##"], presets::lode_runner());
        level.world.add_provider("belt", Belt::new(24, 8, (28, 8), speed)).unwrap();
        assert_eq!(route(&level).is_ok(), passes, "{speed}");
    }
}

#[test]
fn a_gap_is_crossed_on_each_kind_of_mover_and_not_without_it() {
    let movers: [fn(&mut WalkerWorld) -> platform_walker::Result<()>; 5] = [
        |world| world.add_provider("m", Path::new(16, 4, [(48, 16), (24, 16)], 10)),
        |world| world.add_provider("m", Elevator::new(40, 4, [(36, 40), (36, 0)], 8).one_way()),
        |world| world.add_provider("m", Swing::new(24, 4, (36, -183), 200, 6).angle(4).one_way()),
        |world| world.add_provider("m", Blinker::new(40, 4, (36, 16), 2, 3).phase(2)),
        |world| world.add_provider("m", Crumbler::new(40, 4, (36, 16), 2)),
    ];
    for (index, add) in movers.into_iter().enumerate() {
        let mut level = Level::new(
            &[".........", "P........", "##......G", "##.....##", "##.....##", "##^^^^^##"],
            presets::lode_runner(),
        );
        let (col, row) = level.goal;
        assert!(level.search().route_to(col, row).is_err());
        add(&mut level.world).unwrap();
        let route = level.search().route_to(col, row);
        replay(
            &level.world,
            level.id,
            &route.unwrap_or_else(|why| panic!("mover {index}: {why}")),
            level.goal,
        );
    }
}

#[test]
fn a_mover_that_first_changes_after_minutes_is_not_taken_for_still() {
    let movers: [fn(&mut WalkerWorld) -> platform_walker::Result<()>; 2] = [
        |world| world.add_provider("m", Blinker::new(24, 4, (28, 8), 2, 100).phase(2)),
        |world| world.add_provider("m", Belt::new(24, 8, (28, 8), -100).timetable([100, 100])),
    ];
    for add in movers {
        let mut level = Level::new(&["P.....G", "##...##", "##^^^##"], presets::lode_runner());
        add(&mut level.world).unwrap();
        let (col, row) = level.goal;
        match level.search().route_to(col, row) {
            Ok(route) => drop(replay(&level.world, level.id, &route, level.goal)),
            Err(why) => assert_ne!(why, NoRoute::Impossible),
        }
    }
}

#[test]
fn a_crumbler_that_gives_way_too_soon_is_no_bridge() {
    let mut level = Level::new(&["P.......G", "##.....##", "##^^^^^##"], presets::lode_runner());
    level.world.add_provider("m", Crumbler::new(40, 4, (36, 8), 0)).unwrap();
    assert_eq!(level.search().route_to(8, 0), Err(NoRoute::NotFound));
}

#[test]
fn with_no_more_said_it_meets_a_wall_and_a_bridge() {
    let mut level = Level::new(&["P...G", "#####"], presets::lode_runner());
    level.world.add_provider("wall", Path::new(8, 8, [(20, 0)], 0)).unwrap();
    assert!(level.route().is_err());

    let mut level = Level::new(&["P...G", "#....", "#^^^^"], presets::lode_runner());
    level.world.add_provider("bridge", Path::new(32, 2, [(24, 8)], 0)).unwrap();
    replay(&level.world, level.id, &level.route().unwrap(), level.goal);
}

#[test]
fn a_lift_that_takes_minutes_to_come_leaves_no_proof() {
    let mut rows = ["..."; 40];
    (rows[0], rows[39]) = ("G..", "P..");
    let mut level = Level::new(&rows, presets::lode_runner());
    level.world.add_provider("lift", Path::new(24, 2, [(12, 320), (12, 8)], 1)).unwrap();
    assert_ne!(level.route(), Err(NoRoute::Impossible));
}

#[test]
fn it_keeps_clear_of_what_it_cannot_foresee_and_then_proves_nothing() {
    let slab =
        |x: i32, y: i32| Slab { corner: (x, y).into(), motion: (0, 0).into(), sort: Sort::Solid };
    let level = |rows: &[&str], slab: Slab| {
        let mut level = Level::new(rows, presets::lode_runner());
        level.world.add_provider("slab", slab).unwrap();
        level
    };
    let wall = level(&["P.......G"], slab(16, 2));
    assert_eq!(wall.route(), Err(NoRoute::Unforeseen));
    assert_eq!(wall.search().reach().rest(), NoRoute::Unforeseen);
    let mut sliced = wall.search().route_in_slices(8, 0);
    assert_eq!((0..9999).find_map(|_| sliced.advance(20)), Some(Err(NoRoute::Unforeseen)));
    let bridge = level(&["PG.", "#..", "#^^"], slab(8, 8));
    assert_eq!(bridge.route(), Err(NoRoute::Unforeseen));
    let aside = level(&["P.G......"], slab(40, 2));
    replay(&aside.world, aside.id, &aside.route().unwrap(), aside.goal);

    let mut level = Level::new(&["P...G"], presets::lode_runner());
    let solid = profile("lode-runner", r#""platform": true, "solid": true"#);
    level.world.add(BodyDef::at_feet(20, 8).profile(solid)).unwrap();
    assert_eq!(level.route(), Err(NoRoute::Unforeseen));
}

fn with_ferry() -> Level {
    let rows = [".........", "P........", "##......G", "##.....##", "##.....##", "##^^^^^##"];
    let mut level = Level::new(&rows, presets::lode_runner());
    level.world.add_provider("m", Path::new(16, 4, [(48, 16), (24, 16)], 10)).unwrap();
    level
}

#[test]
fn it_rides_in_a_world_however_that_is_held_and_refuses_to_on_a_bare_stage() {
    let level = with_ferry();
    let to_goal = |search: Option<Search<'_>>| search.unwrap().route_to(level.goal.0, level.goal.1);
    let (route, locked) = (level.route().unwrap(), std::sync::Mutex::new(level.world.clone()));
    assert_eq!(to_goal(Search::new(&level.world.snapshot(), level.id)), Ok(route.clone()));
    assert_eq!(to_goal(Search::new(&locked.lock().unwrap(), level.id)), Ok(route));
    let stage: &Stage = &level.world;
    assert_eq!(to_goal(Search::new(stage, level.id)), Err(NoRoute::Unforeseen));
}

#[test]
fn a_route_that_a_hook_finds_replays_from_the_next_move() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Bot(BodyId, bool, Option<(Route, u64)>);

    impl Bot {
        fn plan(&mut self, world: &mut Context<'_>, in_think: bool) {
            if world.steps() == 7 && self.1 == in_think {
                self.2 = Some((Search::new(world, self.0).unwrap().route_to(8, 2).unwrap(), 0));
            }
        }
    }

    impl Controller for Bot {
        const KIND: &'static str = "test.bot";

        fn think(&mut self, world: &mut Context<'_>) {
            self.plan(world, true);
            if let Some((route, done)) = &mut self.2 {
                *done += 1;
                world.set_intent(self.0, route.intent(*done).unwrap()).unwrap();
            }
        }

        fn sense(&mut self, world: &mut Context<'_>) {
            self.plan(world, false);
        }
    }

    for in_think in [true, false] {
        let Level { mut world, id, goal } = with_ferry();
        world.add_controller("bot", Bot(id, in_think, None)).unwrap();
        let is_done = |bot: &Bot| bot.2.as_ref().is_some_and(|own| own.0.steps() == own.1);
        while !is_done(world.controller("bot").unwrap()) {
            assert_ne!(held_in(&world, id), Some(goal));
            world.step();
        }
        assert_eq!(held_in(&world, id), Some(goal));
    }
}
