//! A match in real time, and the menu.

use std::time::Duration;

use platform_walker::{Intent, Mode};
use walker_arcade::local_match::LocalMatch;
use walker_arcade::menu::{Entry, Menu};
use walker_arcade::{Setup, games};

use crate::support::Match;
use crate::toy::Toy;

/// Three steps.
const FRAME: Duration = Duration::from_millis(50);

fn local_match() -> LocalMatch {
    let game = Match::new::<Toy>(Setup::PAIR).ready();
    LocalMatch::new(&game.game, game.world)
}

#[test]
fn a_tap_between_two_steps_is_not_lost() {
    let mut local_match = local_match();
    local_match.advance(&[Intent::NONE, Intent::JUMP], Duration::from_millis(1));
    local_match.advance(&[Intent::NONE; 2], FRAME);
    let world = local_match.world();
    let modes = [0, 1].map(|slot| world.body(world.bound(slot).unwrap()).unwrap().mode());
    assert_eq!(modes, [Mode::Ground, Mode::Air]);
}

#[test]
fn a_pause_stops_time_and_a_restart_takes_it_back() {
    let mut local_match = local_match();
    let (start, steps) = (local_match.world().checksum(), local_match.world().steps());
    local_match.toggle_pause();
    local_match.advance(&[Intent::RIGHT], FRAME);
    assert_eq!(local_match.world().checksum(), start);
    local_match.toggle_pause();
    local_match.advance(&[Intent::RIGHT], FRAME);
    assert_eq!(local_match.world().steps(), steps + 3);
    local_match.restart();
    assert_eq!(local_match.world().checksum(), start);
}

#[test]
fn the_menu_offers_each_game_for_one_or_two_and_goes_round() {
    let mut menu = Menu::new(1);
    for game in games::ALL {
        assert!(matches!(menu.chosen(), Some(Entry::Game(chosen)) if chosen.id == game.id));
        menu.steer(0, 1);
    }
    let mut menu = Menu::new(1);
    menu.steer(0, -1);
    menu.steer(1, 1);
    assert!(matches!(menu.chosen(), Some(Entry::Game(chosen)) if chosen.id == games::ALL[0].id));
    assert_eq!(menu.players(), 2);
}
