//! What the fighting games share, told in Gill and Frill.

use std::collections::BTreeSet;

use platform_walker::{Facing, Mode, Script};
use walker_arcade::Setup;
use walker_arcade::games::arena::{
    ANGER, CALM_STEPS, FIRST_ENTRY, FOE, FOE_POINTS, LOOSE, PRIZE, PRIZE_POINTS, PRIZE_SECONDS,
    SHOT,
};
use walker_arcade::games::bubble_bobble::{GillAndFrill, TRAPPED};
use walker_arcade::games::mario_bros::HardHats;
use walker_arcade::games::snow_bros::ColdSnap;
use walker_arcade::rules::{LIVES, Phase, Referee, Rules};

use crate::bubble_bobble::{story, story_for};
use crate::support::Match;

/// A match in which the only foe has just been popped.
fn popped() -> Match {
    let mut game = story(&["#..............#", "#..P......a....#"]);
    game.hold_until("1", 300, |game| game.count(TRAPPED) == 1);
    game.hold_until("R", 60, |game| game.count(FOE) == 0);
    game
}

#[test]
fn foes_enter_in_turn_at_their_markers_and_face_each_way() {
    let mut game = story(&["#..a....a..#...#", "#..........#.P.#"]);
    // The first step of play is at 0 on the clock.
    assert_eq!(game.wait_for(1, FOE), FIRST_ENTRY + 1);
    assert_eq!((game.first(FOE).x().round(), game.first(FOE).facing()), (28.into(), Facing::Right));
    game.wait_for(2, FOE);
    let second = game.body(game.world.tagged(FOE)[1]);
    assert_eq!((second.x().round(), second.facing()), (68.into(), Facing::Left));
}

#[test]
fn a_foe_that_comes_in_on_a_player_leaves_time_to_get_away() {
    let mut game = story(&["#.aP.#"]);
    // The walls are so close that the foe touches the player when its warning ends.
    game.run("R*10");
    game.wait_for(1, FOE);
    assert_eq!(game.hold_until(".", 90, |game| game.lives() < LIVES), 60 * 2 / 3);
}

/// Two random players with endless lives play every level for a minute, or until it is cleared.
fn assert_survives_random_play<R: Rules>() {
    for level in 0..R::LEVELS {
        let mut game = Match::new::<R>(Setup { players: 2, seed: 3, level }).ready();
        let bots = [0, 1].map(|slot| Script::random(u64::from(level) * 2 + slot));
        for step in 1..=3600 {
            let play = &mut Referee::<R>::of_mut(&mut game.world).unwrap().play;
            play.players.iter_mut().for_each(|player| player.lives = LIVES);
            (0..).zip(&bots).for_each(|(slot, bot)| game.world.set_input(slot, bot.intent(step)));
            game.world.step();
            let lost =
                game.world.bodies().find(|it| !it.ghost() && (it.embedded() || it.outside()));
            assert!(lost.is_none(), "{}, level {level}, step {step}: {lost:?}", R::ID);
            if game.play().phase != Phase::Playing {
                break;
            }
        }
        assert_eq!(game.play().fault, None);
    }
}

#[test]
fn nothing_ends_up_in_a_wall_or_off_the_map() {
    assert_survives_random_play::<HardHats>();
    assert_survives_random_play::<GillAndFrill>();
    assert_survives_random_play::<ColdSnap>();
}

#[test]
fn a_level_is_cleared_a_while_after_its_last_foe() {
    let mut game = popped();
    assert_eq!(game.hold_until(".", 300, |game| game.play().phase == Phase::Cleared), CALM_STEPS);
    assert_eq!(game.count("beaten"), 0);
}

#[test]
fn a_beaten_foe_leaves_a_prize() {
    let mut game = popped();
    game.hold_until(".", 90, |game| {
        game.count(PRIZE) == 0 || game.first(PRIZE).mode() == Mode::Ground
    });
    game.hold_until("R", 90, |game| game.count(PRIZE) == 0);
    assert_eq!(game.score(0), FOE_POINTS + PRIZE_POINTS);
}

#[test]
fn a_prize_does_not_wait_for_ever_and_the_last_foe_is_angry() {
    let mut game = story(&["#..............#....#", "#..P......a....#..a.#"]);
    game.hold_until("1", 300, |game| game.count(TRAPPED) == 1);
    game.wait_for(2, FOE);
    assert_eq!(game.first(LOOSE).speed_scale(), 1);
    game.hold_until("R", 60, |game| game.count(PRIZE) == 1);
    assert_eq!(game.first(LOOSE).speed_scale(), ANGER);
    let steps = game.hold_until("L", 600, |game| game.count(PRIZE) == 0);
    assert_eq!((steps, game.score(0)), (PRIZE_SECONDS as u32 * 60, FOE_POINTS));
}

#[test]
fn a_chaser_jumps_up_to_a_player() {
    let empty = "#..............#";
    let mut game =
        story(&["#..P...........#", "#======........#", empty, empty, empty, "#...........b..#"]);
    let shelf = game.player(0).feet();
    game.hold_until(".", 400, |game| game.lives() < LIVES);
    assert!(game.first(FOE).feet() < shelf + 14);
}

#[test]
fn chasers_do_not_merge() {
    // The second comes in, 70 steps later, just where the first has got to.
    let mut game = story(&["#.b....b.................P.#"]);
    game.wait_for(2, FOE);
    let [first, second] = game.world.tagged(FOE)[..] else { unreachable!() };
    assert!(game.world.overlaps(first, second, 6));
    game.run(".*60");
    assert!(!game.world.overlaps(first, second, 1));
}

#[test]
fn a_flyer_rebounds_from_every_side() {
    let mut game = story(&["#........#...#", "#....c...#...#", "#........#.P.#"]);
    game.wait_for(1, FOE);
    let mut ways = BTreeSet::new();
    game.run(".");
    for _ in 0..60 {
        game.run(".*10");
        ways.insert((game.first(FOE).intent().x() > 0, game.first(FOE).intent().y() > 0));
    }
    assert_eq!(ways.len(), 4);
}

#[test]
fn each_player_fires_the_way_that_it_turns() {
    let duo = Setup { players: 2, ..Setup::SOLO };
    let mut game = story_for(duo, &["#...P...P......#.a.#"]);
    game.run_both("L1", "1");
    let ways: Vec<_> = game.world.tagged(SHOT).iter().map(|&id| game.body(id).vx() > 0).collect();
    assert_eq!(ways, [false, true]);
}
