//! The search for a win.

use platform_walker::Intent;
use walker_arcade::solver::{Unsolved, solve};
use walker_arcade::{Game, Setup};

use crate::support::assert_wins;
use crate::toy::Toy;

#[test]
fn a_solved_script_wins_when_it_is_played() {
    assert_wins::<Toy>(&solve(&Game::of::<Toy>(), Setup::SOLO, 16).unwrap().to_string());
}

#[test]
fn a_level_that_the_moves_cannot_clear_is_named() {
    let mut game = Game::of::<Toy>();
    game.moves = &[Intent::LEFT, Intent::RIGHT];
    // The spikes begin at 40, so the box fits up to 34; and the player goes from 12 by 6 at a time.
    let unsolved = solve(&game, Setup::SOLO, 48).unwrap_err();
    assert!(matches!(unsolved, Unsolved::Stuck { level: 1, progress: 30, .. }), "{unsolved}");
}
