//! Hard Hats.

use platform_walker::{Fx, Mode};
use walker_arcade::Setup;
use walker_arcade::games::arena::{ANGER, FOE, FOE_POINTS};
use walker_arcade::games::mario_bros::{FLIP_POINTS, FLIP_SECONDS, HardHats, mine};
use walker_arcade::rules::LIVES;

use crate::support::{Match, assert_stays_in_sync, assert_wins};

/// A ledge over a floor, as far apart as in the levels, each with a row of what is on it.
fn gallery(players: u8, [above, ledge, below, floor]: [&str; 4]) -> Match {
    let rows = ["", "", "", above, ledge, "", "", "", "", below, floor];
    Match::on::<HardHats>(mine(&rows).unwrap(), Setup { players, ..Setup::SOLO })
}

const ROCK: &str = "################";

fn under(bugs: &str) -> Match {
    let mut game = gallery(1, [bugs, ROCK, "......P.........", ROCK]);
    game.wait_for(1, FOE);
    game
}

/// Waits for the bug to come by, jumps, and lets both land.
fn bump(game: &mut Match) {
    game.hold_until(".", 400, |game| (game.first(FOE).x() - game.player(0).x()).abs() < 4);
    game.run("J .*50");
}

#[test]
fn mario_bros_is_won() {
    assert_wins::<HardHats>(include_str!("wins/mario-bros.txt"));
}

#[test]
fn mario_bros_loses_a_life() {
    let mut game = gallery(1, ["", "", "..a...P.........", ROCK]);
    game.hold_until(".", 200, |game| game.lives() == LIVES - 1);
    // Boxes of 12 and 14, each 3 less at every side, touch at 7 apart; and a louse goes under 1 a step.
    let gap = game.player(0).x() - game.first(FOE).x();
    assert!(gap > 6 && gap < 7, "{gap}");
}

#[test]
fn mario_bros_stays_in_sync() {
    assert_stays_in_sync::<HardHats>(600);
}

#[test]
fn a_bump_flips_a_bug_which_gets_up_angry() {
    let mut game = under("..a.............");
    game.hold_until(".", 100, |game| game.first(FOE).x() > game.player(0).x() - 4);
    game.hold_until("J", 20, |game| game.first(FOE).flipped());
    let steps = game.hold_until(".", 600, |game| !game.first(FOE).flipped());
    assert_eq!((steps, game.score(0)), (FLIP_SECONDS as u32 * 60, FLIP_POINTS));
    assert_eq!(game.first(FOE).speed_scale(), ANGER);
}

#[test]
fn a_bump_misses_a_bug_out_of_reach() {
    let mut game = under("........a.......");
    game.run(".*10 J .*50");
    assert_eq!(game.score(0), 0);
}

#[test]
fn a_second_bump_sets_a_bug_on_its_feet() {
    let mut game = under("..a.............");
    bump(&mut game);
    assert!(game.first(FOE).flipped());
    game.run("J .*50");
    assert!(!game.first(FOE).flipped());
}

#[test]
fn an_ironback_takes_two_bumps() {
    let mut game = under("..b.............");
    bump(&mut game);
    assert_eq!((game.first(FOE).flipped(), game.first(FOE).speed_scale()), (false, ANGER));
    game.run(".*60");
    bump(&mut game);
    assert!(game.first(FOE).flipped());
}

#[test]
fn a_cricket_in_the_air_feels_no_bump() {
    let mut game = under("......c.........");
    game.hold_until(".", 60, |game| game.first(FOE).mode() == Mode::Air);
    game.run("J .*20");
    assert!(!game.first(FOE).flipped());
    let mut game = under("......c.........");
    game.run("J .*20");
    assert!(game.first(FOE).flipped());
}

#[test]
fn a_partner_kicks_a_flipped_bug_and_has_the_points() {
    let mut game = gallery(2, ["..a.........P...", ROCK, "......P.........", ROCK]);
    game.wait_for(1, FOE);
    game.hold_until(".", 100, |game| game.first(FOE).x() > game.player(1).x() - 4);
    game.run_both("", "J .*50");
    game.hold_until("L", 90, |game| game.count(FOE) == 0);
    assert_eq!((game.lives(), game.score(0), game.score(1)), (LIVES, FOE_POINTS, FLIP_POINTS));
}

#[test]
fn a_bump_is_felt_across_the_side_wrap() {
    let mut game = gallery(1, ["...............a", ROCK, "P...............", ROCK]);
    // The bug comes in at 124 of 128, over a bump at 4, and is thrown away from it.
    game.run(".*24 J .*50");
    assert!(game.first(FOE).flipped() && game.first(FOE).x() > 112 && game.first(FOE).x() < 124);
    game.run("L*20");
    assert!(game.player(0).x() > 112);
}

#[test]
fn a_mole_skids_farther_on_ice() {
    let skid = |floor| {
        let mut game = gallery(1, ["a", ROCK, "..P", floor]);
        game.run("R*60");
        let x = game.player(0).x();
        game.run(".*40");
        (game.player(0).x() - x + Fx::ratio(1, 2)).round()
    };
    // From 60, it is 60² ÷ (2 × 450) on rock, and that ÷ 0.286 on ice. A step goes at its new speed,
    // which takes half a unit off each.
    assert_eq!([ROCK, "IIIIIIIIIIIIIIII"].map(skid), [4, 14].map(Fx::from));
}

#[test]
fn a_standing_jump_gets_onto_a_ledge() {
    let mut game = gallery(1, ["..........a", ".....########", "...P", ROCK]);
    game.run("RJ R*45");
    assert_eq!((game.player(0).mode(), game.player(0).feet()), (Mode::Ground, 32.into()));
}

#[test]
fn a_bug_comes_out_of_a_door_and_a_tunnel_takes_it_back() {
    let mut game = gallery(1, ["a.D.........P", "####.......###", "..........T", ROCK]);
    game.wait_for(1, FOE);
    assert_eq!(game.first(FOE).x().round(), 20);
    game.hold_until(".", 200, |game| game.first(FOE).feet() == 80);
    game.hold_until(".", 200, |game| game.first(FOE).position() == (20, 32).into());
}
