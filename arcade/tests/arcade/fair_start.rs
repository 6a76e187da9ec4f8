//! A player who has only just seen a level has time to read it.

use walker_arcade::rules::{LIVES, READY_STEPS};
use walker_arcade::{Game, Setup, games};

/// How long a player who presses nothing is left alive, from the first step of play.
const FAIR_SECONDS: u32 = 5;
/// Enemies choose by the seed, so several are tried.
const SEEDS: u64 = 8;

/// The step of play in which an idle player first loses a life, if that is unfairly soon.
fn early_death(game: &Game, setup: Setup) -> Option<u32> {
    let mut world = game.start(setup).unwrap();
    (0..READY_STEPS).for_each(|_| world.step());
    (1..=FAIR_SECONDS * world.hz()).find(|_| {
        world.step();
        game.play(&world).unwrap().players.iter().any(|player| player.lives < LIVES)
    })
}

#[test]
fn idle_players_outlive_the_first_seconds_of_every_level_of_every_game() {
    let mut unfair = Vec::new();
    for game in games::ALL {
        for (level, players) in (0..game.levels).flat_map(|level| [(level, 1), (level, 2)]) {
            let deaths = (0..SEEDS).filter_map(|seed| {
                early_death(game, Setup { players, seed, level }).map(|step| (step, seed))
            });
            unfair.extend(deaths.min().map(|(step, seed)| {
                format!(
                    "{} --level {} --players {players} --seed {seed}: step {step}",
                    game.id,
                    level + 1
                )
            }));
        }
    }
    assert!(unfair.is_empty(), "an idle player dies too soon in:\n{}", unfair.join("\n"));
}
