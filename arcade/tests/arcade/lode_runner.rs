//! Scarab Vault. Cells are 12 units. A player crosses one in 10 steps, and a guard of the first level in 20.

use platform_walker::route::Navigator;
use platform_walker::{Body, Cell, Fx, WalkerWorld};
use walker_arcade::Setup;
use walker_arcade::games::lode_runner::{
    BURY_POINTS, DOOR_POINTS, GOLD, GOLD_POINTS, GUARD, HOLD_SECONDS, ScarabVault, TRAP_POINTS,
    WAKE_STEPS, vault,
};
use walker_arcade::rules::{LIVES, Phase, Rules};

use crate::support::{Match, assert_stays_in_sync, assert_wins};

/// A corridor with a brick floor at 24. A start in column 2 digs column 3 with button 2.
fn corridor(row: &str) -> Match {
    let rows = [".", row, &"B".repeat(row.len())];
    Match::on::<ScarabVault>(vault(&rows).unwrap(), Setup::SOLO)
}

fn guards(game: &Match) -> Vec<Body<'_>> {
    game.world.bodies().filter(|body| body.has_tag(GUARD)).collect()
}

fn score(game: &Match) -> u32 {
    game.play().players[0].score
}

fn has_died(game: &Match) -> bool {
    game.play().players[0].lives == LIVES - 1
}

#[test]
fn lode_runner_is_won() {
    assert_wins::<ScarabVault>(include_str!("wins/lode-runner.txt"));
}

#[test]
fn lode_runner_loses_a_life() {
    let mut game = Match::new::<ScarabVault>(Setup::SOLO).ready();
    game.hold_until(".", 900, has_died);
}

#[test]
fn lode_runner_stays_in_sync() {
    assert_stays_in_sync::<ScarabVault>(500);
}

#[test]
fn the_way_out_appears_with_the_last_gold() {
    let map = vault(&[".D...", "##E..", "$.EP$", "#####"]).unwrap();
    let mut game = Match::on::<ScarabVault>(map, Setup::SOLO);
    let has_ladder = |game: &Match| game.world.map().cell(2, 2).unwrap().ladder;
    game.run("R*10");
    assert_eq!((score(&game), has_ladder(&game)), (GOLD_POINTS, false));
    game.run("L*40");
    assert_eq!((score(&game), has_ladder(&game)), (2 * GOLD_POINTS, true));
    game.run("R*20 U*20 L*10");
    assert_eq!((score(&game), game.play().phase), (2 * GOLD_POINTS + DOOR_POINTS, Phase::Cleared));
}

#[test]
fn the_door_is_shut_while_there_is_gold() {
    let mut game = corridor("$PD");
    game.run("R*20");
    assert_eq!(game.play().phase, Phase::Playing);
}

#[test]
fn a_guard_falls_in_a_hole_and_is_walked_over() {
    let mut game = corridor("..P.....G$");
    game.run("2");
    game.hold_until(".", 120, |game| score(game) == TRAP_POINTS);
    assert_eq!(guards(&game)[0].position(), (42, 36).into());
    game.hold_until("R", 70, |game| {
        assert_eq!(game.player(0).feet(), 24);
        score(game) == TRAP_POINTS + GOLD_POINTS
    });
}

#[test]
fn a_guard_climbs_out_and_is_dangerous_again() {
    let mut game = corridor("..P.....G$");
    game.run("2");
    game.hold_until(".", 120, |game| guards(game)[0].frozen());
    // Its wait, and then a cell up.
    let steps = game.hold_until(".", 300, |game| guards(game)[0].feet() == 24);
    assert_eq!(steps, HOLD_SECONDS as u32 * 60 + 20);
    game.hold_until(".", 20, has_died);
}

#[test]
fn a_guard_that_falls_in_late_is_buried_and_comes_back_from_its_tomb() {
    let mut game = corridor("..P.............G$");
    game.run("2");
    // The rules hear of it a step after the hole has closed.
    assert_eq!(game.hold_until(".", 400, |game| guards(game).is_empty()), 26 + 360 + 1);
    assert_eq!(score(&game), TRAP_POINTS + BURY_POINTS);
    assert_eq!(game.hold_until(".", 200, |game| guards(game).len() == 1), WAKE_STEPS - 1);
    assert_eq!(guards(&game)[0].sensors().col, 16);
}

#[test]
fn a_player_is_buried_too() {
    let mut game = corridor("..P..$");
    game.run("2 .*25 R*20");
    assert_eq!(game.hold_until(".", 400, has_died), 26 + 360 + 1 - 45);
}

#[test]
fn guards_that_go_one_way_keep_apart() {
    let map = vault(&["G..G..", "BHBBBB", ".H....", ".H....", ".H...P", "######"]).unwrap();
    let mut game = Match::on::<ScarabVault>(map, Setup::SOLO);
    game.world.teleport(guards(&game)[1].id(), 6, 12).unwrap();
    game.run(".*150");
    let [first, second] = guards(&game)[..] else { panic!() };
    assert_eq!(first.feet(), second.feet());
    assert!(first.x() - second.x() > Fx::from(8), "{first:?} {second:?}");
}

#[test]
fn no_level_has_a_place_that_cannot_be_left() {
    for level in 0..ScarabVault::LEVELS {
        let (map, mut navigator) = (ScarabVault::map(level).unwrap(), Navigator::default());
        let (mut world, start) = (WalkerWorld::new(map.clone()), map.marker("start").unwrap());
        for (col, row, _) in map.cells().filter(|&(.., cell)| *cell == Cell::EMPTY) {
            if map.cell(col, row + 1).is_some_and(|floor| floor.solid) {
                let id = world.add(ScarabVault::player(map.cell_feet(col, row))).unwrap();
                let way = navigator.steps(&world, id, map.col_at(start.x), map.row_at(start.y - 1));
                assert!(way.is_some(), "level {level}, cell {col},{row}");
            }
        }
    }
}

#[test]
fn guards_catch_a_player_who_waits_by_any_gold_that_they_can_reach() {
    let mut catches = 0;
    for level in 0..ScarabVault::LEVELS {
        let map = ScarabVault::map(level).unwrap();
        for at in map.marked(GOLD) {
            let mut game = Match::new::<ScarabVault>(Setup { level, ..Setup::SOLO }).ready();
            game.world.teleport(game.player(0).id(), at.x, at.y).unwrap();
            let (guard, goal) = (guards(&game)[0].id(), game.player(0).sensors());
            if Navigator::default().steps(&game.world, guard, goal.col, goal.row).is_some() {
                game.hold_until(".", 1200, has_died);
                catches += 1;
            }
        }
    }
    assert!(catches >= 5 * ScarabVault::LEVELS, "{catches}");
}
