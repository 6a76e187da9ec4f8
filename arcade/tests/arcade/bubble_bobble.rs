//! Gill and Frill.

use platform_walker::{Axis, EventKind, Mode, SupportKind};
use walker_arcade::Setup;
use walker_arcade::games::arena::{ANGER, FOE, FOE_POINTS, LOOSE};
use walker_arcade::games::bubble_bobble::{
    BUBBLE, CURRENT, GillAndFrill, TRAP_SECONDS, TRAPPED, reef,
};
use walker_arcade::rules::LIVES;

use crate::support::{Match, assert_stays_in_sync, assert_wins};

pub fn story(rows: &[&str]) -> Match {
    story_for(Setup::SOLO, rows)
}

/// The rows stand on a floor, under three more with the walls of the first. Bubbles keep to the floor's level.
pub fn story_for(setup: Setup, rows: &[&str]) -> Match {
    let walls = rows[0].replace(|glyph| glyph != '#', ".");
    let floor = "#".repeat(walls.len());
    let mut map = reef(&[&[walls.as_str(); 3], rows, &[&floor]].concat()).unwrap();
    map.add_marker("eddy", (72, map.height() - 8)).unwrap();
    Match::on::<GillAndFrill>(map, setup)
}

fn shaft(rows: &[&str]) -> Match {
    Match::on::<GillAndFrill>(reef(rows).unwrap(), Setup::SOLO)
}

const ALLEY: [&str; 1] = ["#..P......a....#"];

#[test]
fn bubble_bobble_is_won() {
    assert_wins::<GillAndFrill>(include_str!("wins/bubble-bobble.txt"));
}

#[test]
fn bubble_bobble_loses_a_life() {
    let mut game = story(&ALLEY);
    game.hold_until(".", 400, |game| game.lives() == LIVES - 1);
    // Boxes of 16 and 14, each 3 less at every side, touch at 9 apart; and a hermit goes under 1 a step.
    let gap = game.first(FOE).x() - game.player(0).x();
    assert!(gap > 8 && gap < 9, "{gap}");
    game.run(".*80");
    assert!(game.player(0).outside(), "the dead do not wrap");
}

#[test]
fn bubble_bobble_stays_in_sync() {
    assert_stays_in_sync::<GillAndFrill>(400);
}

#[test]
fn a_trapped_foe_is_popped_by_a_touch() {
    let mut game = story(&ALLEY);
    game.hold_until("1", 300, |game| game.count(TRAPPED) == 1);
    assert_eq!((game.count(LOOSE), game.score(0)), (0, 0));
    game.hold_until("R", 60, |game| game.count(FOE) == 0);
    assert_eq!((game.lives(), game.score(0)), (LIVES, FOE_POINTS));
}

#[test]
fn a_foe_left_in_its_bubble_breaks_out_angry() {
    let mut game = story(&ALLEY);
    game.hold_until("1", 300, |game| game.count(TRAPPED) == 1);
    assert_eq!(game.wait_for(1, LOOSE), TRAP_SECONDS as u32 * 60);
    assert_eq!(game.first(FOE).speed_scale(), ANGER);
    game.hold_until(".", 300, |game| game.lives() < LIVES);
}

#[test]
fn bubbles_that_touch_pop_together_for_double() {
    let mut game = story(&["#..P......a.a..#"]);
    game.hold_until("1", 400, |game| game.count(TRAPPED) == 2);
    game.run(".*450");
    game.hold_until("R", 60, |game| game.count(FOE) < 2);
    assert_eq!((game.count(FOE), game.score(0)), (0, FOE_POINTS + 2 * FOE_POINTS));
}

#[test]
fn an_empty_bubble_is_ridden_up_until_down_bursts_it() {
    let mut rows = ["#....#...#"; 24];
    (rows[0], rows[22], rows[23]) = ("##########", "#..P.#.a.#", "##########");
    let mut game = shaft(&rows);
    game.run("R*10 1");
    game.hold_until("J", 90, |game| {
        game.player(0).support().is_some_and(|floor| floor.kind == SupportKind::Surface)
    });
    let feet = game.player(0).feet();
    game.run(".*120");
    assert_eq!((feet - game.player(0).feet()).round(), 2 * CURRENT);
    game.run("D .");
    assert_eq!((game.count(BUBBLE), game.player(0).mode()), (0, Mode::Air));
}

#[test]
fn a_fall_through_the_bottom_comes_in_at_the_top() {
    let mut rows = ["#......#...#"; 14];
    (rows[0], rows[5]) = ("####...#####", "#...===#...#");
    (rows[12], rows[13]) = ("#.P....#.a.#", "####...#####");
    let mut game = shaft(&rows);
    game.hold_until("R", 120, |game| game.player(0).feet() == 5 * 8);
    let wraps =
        game.events.iter().filter(|it| matches!(it.kind, EventKind::Wrapped { axis: Axis::Y, .. }));
    assert_eq!((wraps.count(), game.lives()), (1, LIVES));
}
