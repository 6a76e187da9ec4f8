//! Searches among surfaces.

use platform_walker::movers::{Belt, Blinker, Crumbler, Elevator, Path, Swing};
use platform_walker::route::{NoRoute, Route, Search};
use platform_walker::{Layers, WalkerWorld, presets};

use crate::routes::replay::replay;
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
        assert!(level.search().riding(&level.world).route_to(col, row).is_err());
        add(&mut level.world).unwrap();
        let route = level.search().riding(&level.world).route_to(col, row);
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
        match level.search().riding(&level.world).route_to(col, row) {
            Ok(route) => drop(replay(&level.world, level.id, &route, level.goal)),
            Err(why) => assert_ne!(why, NoRoute::Impossible),
        }
    }
}

#[test]
fn a_crumbler_that_gives_way_too_soon_is_no_bridge() {
    let mut level = Level::new(&["P.......G", "##.....##", "##^^^^^##"], presets::lode_runner());
    level.world.add_provider("m", Crumbler::new(40, 4, (36, 8), 0)).unwrap();
    assert_eq!(level.search().riding(&level.world).route_to(8, 0), Err(NoRoute::NotFound));
}
