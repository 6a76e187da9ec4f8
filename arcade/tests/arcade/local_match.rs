//! A match in real time, and the menu.

use std::time::Duration;

use platform_walker::{Intent, Mode};
use walker_arcade::draw::{Area, Canvas, Font, HEIGHT, Ink, Pixel, WIDTH};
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

/// The middle of where a screen has a text, in any one ink.
fn find(screen: &Canvas, text: &str, font: Font) -> Option<Pixel> {
    let mut sample = Canvas::new(font.width(text), font.size().1);
    sample.text(text, (0, 0), font, Ink::WHITE);
    let pixels =
        |Area { width, height, .. }| (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
    let is_set = |at| sample.get(at) == Some(Ink::WHITE);
    let first = pixels(sample.area()).find(|&at| is_set(at))?;
    let (left, top) = pixels(Area::new(0, 0, WIDTH, HEIGHT)).find(|&(left, top)| {
        let ink = |(x, y): Pixel| screen.get((left + x, top + y));
        pixels(sample.area()).all(|at| is_set(at) == (ink(at) == ink(first)))
    })?;
    Some((left + font.width(text) / 2, top + font.size().1 / 2))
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

#[test]
fn losing_the_focus_twice_leaves_a_match_paused() {
    let mut local_match = local_match();
    let steps = local_match.world().steps();
    local_match.pause();
    local_match.pause();
    local_match.advance(&[Intent::RIGHT], FRAME);
    assert_eq!(local_match.world().steps(), steps);
}

#[test]
fn a_press_on_a_title_chooses_it_and_a_second_starts_it() {
    let mut menu = Menu::new(1);
    for game in games::ALL.iter().rev() {
        let title = find(&menu.draw(true), game.title, Font::Plain).unwrap();
        assert!(!menu.press(title));
        assert!(matches!(menu.chosen(), Some(Entry::Game(chosen)) if chosen.id == game.id));
        assert!(menu.press(title));
    }
    let lab = find(&menu.draw(false), "The Lab", Font::Plain).unwrap();
    menu.hover(lab);
    assert!(matches!(menu.chosen(), Some(Entry::Lab)));
    assert!(menu.press(lab), "a mouse has hovered, and so needs one click");
}

#[test]
fn a_press_changes_the_players_and_one_on_the_sky_does_nothing() {
    let mut menu = Menu::new(1);
    assert!(!menu.press(find(&menu.draw(true), "1 PLAYER", Font::Plain).unwrap()));
    assert_eq!(menu.players(), 2);
    let before = menu.draw(true);
    assert!(!menu.press((1, 1)));
    assert!(menu.draw(true) == before);
}

#[test]
fn every_game_names_space_and_all_of_its_actions_unless_it_has_a_pad() {
    for game in games::ALL {
        let local_match = LocalMatch::new(game, game.start(Setup::SOLO).unwrap());
        for word in game.buttons.iter().map(|button| button.1).chain(["SPACE"]) {
            assert!(find(&local_match.draw(), word, Font::Small).is_some(), "{}: {word}", game.id);
        }
        assert_eq!(find(&local_match.draw_without_keys(), "SPACE", Font::Small), None);
    }
}
