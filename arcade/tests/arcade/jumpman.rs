//! Bell Tower.

use std::collections::BTreeSet;

use platform_walker::{Body, EventKind, Facing, Fx, Mode};
use walker_arcade::Setup;
use walker_arcade::games::jumpman::{
    BARREL, BARREL_POINTS, BARREL_STEPS, BELL_POINTS, BellTower, COG_POINTS, SPARK, SPARK_STEPS,
    tower,
};
use walker_arcade::rules::{LIVES, Phase};

use crate::support::{Match, assert_stays_in_sync, assert_wins};

fn story(rows: &[&str]) -> Match {
    Match::on::<BellTower>(tower(rows).unwrap(), Setup::SOLO)
}

fn oldest<'a>(game: &'a Match, tag: &str) -> Option<Body<'a>> {
    game.world.bodies().find(|body| body.has_tag(tag))
}

fn lives_and_score(game: &Match) -> (u32, u32) {
    (game.play().players[0].lives, game.play().players[0].score)
}

/// A barrel comes along the floor from the right.
const ALLEY: [&str; 5] =
    ["............C..", "...............", "...............", "^..P...........", "###############"];

#[test]
fn jumpman_is_won() {
    assert_wins::<BellTower>(include_str!("wins/jumpman.txt"));
}

#[test]
fn jumpman_loses_a_life() {
    let mut game = story(&ALLEY);
    game.hold_until(".", 300, |game| lives_and_score(game) == (LIVES - 1, 0));
    // Boxes of 12 and 10, each 2 less at every side, touch at 7 apart; and a barrel goes under 1 a step.
    let gap = oldest(&game, BARREL).unwrap().x() - game.player(0).x();
    assert!(gap > 6 && gap < 7, "{gap}");
}

#[test]
fn jumpman_stays_in_sync() {
    assert_stays_in_sync::<BellTower>(600);
}

#[test]
fn jumping_a_barrel_scores_once() {
    let mut game = story(&ALLEY);
    // At 50 a second it is under the player in 20 steps, which is the top of the jump.
    game.hold_until(".", 300, |game| oldest(game, BARREL).unwrap().x() < game.player(0).x() + 17);
    game.run("J .*45");
    assert_eq!(lives_and_score(&game), (LIVES, BARREL_POINTS));
}

#[test]
fn a_girder_slopes_by_a_cell_over_its_whole_run() {
    let mut game = story(&[".P......", "........", r"+/////+/", "........"]);
    game.run(".*30");
    let feet = game.player(0).feet();
    // The girder rises 8 in 64, and 48 steps of walking are 32.
    game.run("R*48");
    assert_eq!((feet - game.player(0).feet()).round(), 4);
}

#[test]
fn a_barrel_rolls_downhill() {
    for (girder, way) in [(r".\\\\\\\\.", Facing::Right), (r".////////.", Facing::Left)] {
        let mut game = story(&["....C.....", "..........", girder, "..........", "P........."]);
        game.run(".*45");
        let barrel = oldest(&game, BARREL).unwrap();
        assert_eq!((barrel.mode(), barrel.vx()), (Mode::Ground, Fx::from(50 * way.sign())));
    }
}

#[test]
fn some_barrels_take_a_broken_ladder_and_some_pass_it() {
    let mut game = story(&[
        ".C.......#..",
        ".........#..",
        r"\\\\\+\\.#..",
        ".....h...#..",
        ".....H...#..",
        "^^^^^H^^^#P.",
    ]);
    let barrels = 24;
    game.run(&format!(".*{}", BARREL_STEPS * barrels));
    let climbs = game.events.iter().filter(|it| matches!(it.kind, EventKind::LadderEnter { .. }));
    let climbers = climbs.map(|event| event.body).collect::<BTreeSet<_>>().len() as u32;
    // One in four is expected.
    assert!((1..barrels / 2).contains(&climbers), "{climbers}");
    assert!(game.world.tagged(BARREL).len() <= 1, "the furnace has had the rest");
}

#[test]
fn a_broken_ladder_stops_a_climber() {
    let feet_after_climbing = |rung: &str| {
        let mut game = story(&["....", "....", "=+==", rung, ".H..", ".H..", "PH.."]);
        game.run("R*9 U*150");
        game.player(0).feet()
    };
    assert_eq!(feet_after_climbing(".H.."), 16);
    assert!(feet_after_climbing(".h..") >= 32);
}

#[test]
fn the_bell_rings_only_when_the_cogs_are_gathered() {
    let mut game = story(&["........", ".o.P.A.."]);
    game.run("R*30");
    assert_eq!((game.play().phase, lives_and_score(&game)), (Phase::Playing, (LIVES, 0)));
    game.run("L*48");
    game.hold_until("R", 41, |game| game.play().phase == Phase::Cleared);
    // That took between one second and two.
    assert_eq!(lives_and_score(&game), (LIVES, COG_POINTS + BELL_POINTS - 10));
}

#[test]
fn the_lift_carries_a_player_up_and_drops_one_who_stays_on() {
    let mut rows = ["......"; 12];
    (rows[1], rows[11]) = (".l....", "..P.l.");
    let mut game = story(&rows);
    let is_riding =
        |game: &Match| game.player(0).support().is_some_and(|it| it.on.surface().is_some());
    game.hold_until(".", 120, is_riding);
    let feet = game.player(0).feet();
    game.run(".*60");
    assert_eq!(feet - game.player(0).feet(), 20);
    game.hold_until(".", 300, |game| game.play().players[0].lives == LIVES - 1);
}

#[test]
fn a_belt_carries_a_player_there_and_back() {
    let mut game = story(&["................", "b.P............b", "................"]);
    game.run(".*10");
    let carried_in_a_second = |game: &mut Match| {
        let x = game.player(0).x();
        game.run(".*60");
        (game.player(0).x() - x).round()
    };
    assert_eq!(carried_in_a_second(&mut game), 18);
    game.run(".*180");
    assert_eq!(carried_in_a_second(&mut game), -18);
}

#[test]
fn a_burnt_barrel_gives_a_spark_that_climbs_after_the_player_and_goes_out() {
    let mut game = story(&[
        "...#......",
        "...#.P....",
        "C..#====+=",
        "...#....H.",
        "...#....H.",
        "^^^#.s..H.",
    ]);
    let lit = game.hold_until(".", 60, |game| oldest(game, SPARK).is_some());
    let spark = oldest(&game, SPARK).unwrap().id();
    game.hold_until(".", 400, |game| game.play().players[0].lives == LIVES - 1);
    assert_eq!(game.world.body(spark).unwrap().feet(), 16);

    // The player has lives enough to outlast it only out of its reach.
    let mut game = story(&["...#...#.", "C..#...#.", "^^^#.s.#P"]);
    game.hold_until(".", lit, |game| oldest(game, SPARK).is_some());
    let spark = oldest(&game, SPARK).unwrap().id();
    assert_eq!(game.hold_until(".", 999, |game| !game.world.has(spark)), SPARK_STEPS + 1);
}
