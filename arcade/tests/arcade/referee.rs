//! The phases, lives and levels that all games share.

use platform_walker::PlatformMap;
use walker_arcade::rules::{
    CLEARED_STEPS, LIVES, Phase, READY_STEPS, RESPAWN_STEPS, Referee, Rules, SAFE_SECONDS,
};
use walker_arcade::{Game, Setup};

use crate::support::{Match, assert_stays_in_sync, assert_wins};
use crate::toy::{FLAG_POINTS, Toy};

fn lives(game: &Match) -> Vec<u32> {
    game.play().players.iter().map(|player| player.lives).collect()
}

#[test]
fn nothing_moves_until_the_level_has_been_on_show() {
    let mut game = Match::new::<Toy>(Setup::PAIR);
    game.run_both(&format!("R*{READY_STEPS}"), "L*9");
    assert_eq!((game.play().phase, game.rules::<Toy>().thoughts), (Phase::Ready, 0));
    assert_eq!([0, 1].map(|slot| game.player(slot).x()), [36, 52]);

    game.run_both("R", "L");
    assert_eq!((game.play().phase, game.play().clock), (Phase::Playing, 0));
    assert_eq!([0, 1].map(|slot| game.player(slot).x()), [37, 51]);
}

#[test]
fn a_dead_player_comes_back_at_the_start_and_is_safe_for_a_while() {
    let mut game = Match::on::<Toy>(Toy::map(0).unwrap(), Setup::PAIR);
    game.run("L*15");
    assert_eq!(lives(&game), [LIVES - 1, LIVES]);
    assert_eq!(game.hold_until("L", 999, |game| game.play().alive().count() == 2), RESPAWN_STEPS);
    assert_eq!(game.player(0).x(), 36);

    // The key is still held, so the new body walks into the spikes and out again.
    game.run("L*15 R*15");
    assert_eq!((lives(&game), game.player(0).x()), (vec![LIVES - 1, LIVES], 36.into()));
    game.run(&format!(".*{} L*15", SAFE_SECONDS * 60));
    assert_eq!(lives(&game), [LIVES - 2, LIVES]);
}

#[test]
fn a_match_is_lost_when_the_last_player_is_out() {
    let die_thrice = format!("L*15 .*{} ", RESPAWN_STEPS + SAFE_SECONDS as u32 * 60).repeat(3);
    let mut game = Match::new::<Toy>(Setup::PAIR).ready();
    game.run(&die_thrice);
    assert_eq!((lives(&game), game.play().phase), (vec![0, LIVES], Phase::Playing));
    game.run_both("", &format!("L*16 {}", die_thrice.replace("L*15", "L*31")));
    assert_eq!((lives(&game), game.play().phase), (vec![0, 0], Phase::Lost));
}

#[test]
fn the_next_level_starts_afresh_and_keeps_the_score() {
    let mut game = Match::new::<Toy>(Setup::SOLO).ready();
    game.run(&format!("R*28 .*{CLEARED_STEPS}"));
    assert_eq!((game.play().phase, game.play().level), (Phase::Cleared, 0));
    assert_eq!(
        game.player(0).previous(),
        game.player(0).position(),
        "or it would be drawn shaking"
    );
    game.run(".");
    assert_eq!((game.play().phase, game.play().level), (Phase::Ready, 1));
    assert_eq!((game.player(0).x(), game.rules::<Toy>().thoughts), (12.into(), 0));
    assert_eq!((game.world.body_count(), game.world.surfaces().count()), (2, 1));
    assert_eq!(game.play().players[0].score, FLAG_POINTS);
    assert_eq!(game.hold_until(".", 999, |game| game.play().phase == Phase::Playing), READY_STEPS);
}

#[test]
fn clearing_the_last_level_wins() {
    let (ready, cleared) = (format!(".*{READY_STEPS}"), format!(".*{CLEARED_STEPS}"));
    assert_wins::<Toy>(&format!("{ready} R*28 {cleared} {ready} R*17 RJ R*42 {cleared} ."));
}

#[test]
fn the_referee_stays_in_sync() {
    assert_stays_in_sync::<Toy>(400);
}

#[test]
fn a_setup_that_the_game_does_not_have_is_refused() {
    let refusal = |setup| Game::of::<Toy>().start(setup).unwrap_err().to_string();
    assert_eq!(refusal(Setup { players: 3, ..Setup::SOLO }), "toy is for 1 or 2 players, not 3");
    assert_eq!(refusal(Setup { level: 2, ..Setup::SOLO }), "toy has levels 1 to 2, not 3");
}

#[test]
fn an_error_in_a_hook_is_kept() {
    let map = PlatformMap::new(4, 4, 8).unwrap();
    let mut world = Referee::<Toy>::start_on(map, Setup::SOLO).unwrap();
    world.step();
    let fault = Referee::<Toy>::of(&world).unwrap().play.fault.as_deref();
    assert_eq!(fault, Some("step 1: the map has no start marker"));
}
