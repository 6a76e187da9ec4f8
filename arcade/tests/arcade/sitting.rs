//! A match in real time, and the menu.

use std::time::Duration;

use platform_walker::{Intent, Mode};
use walker_arcade::menu::{Entry, Menu};
use walker_arcade::sitting::Sitting;
use walker_arcade::{Setup, games};

use crate::support::Match;
use crate::toy::Toy;

/// Three steps.
const FRAME: Duration = Duration::from_millis(50);

fn sitting() -> Sitting {
    let game = Match::new::<Toy>(Setup::PAIR).ready();
    Sitting::new(&game.game, game.world)
}

#[test]
fn a_tap_between_two_steps_is_not_lost() {
    let mut sitting = sitting();
    sitting.advance(&[Intent::NONE, Intent::JUMP], Duration::from_millis(1));
    sitting.advance(&[Intent::NONE; 2], FRAME);
    let world = sitting.world();
    let modes = [0, 1].map(|slot| world.body(world.bound(slot).unwrap()).unwrap().mode());
    assert_eq!(modes, [Mode::Ground, Mode::Air]);
}

#[test]
fn a_pause_stops_time_and_a_restart_takes_it_back() {
    let mut sitting = sitting();
    let (start, steps) = (sitting.world().checksum(), sitting.world().steps());
    sitting.toggle_pause();
    sitting.advance(&[Intent::RIGHT], FRAME);
    assert_eq!(sitting.world().checksum(), start);
    sitting.toggle_pause();
    sitting.advance(&[Intent::RIGHT], FRAME);
    assert_eq!(sitting.world().steps(), steps + 3);
    sitting.restart();
    assert_eq!(sitting.world().checksum(), start);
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
