//! The picture's place, the fingers and the on-screen pad.

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::TouchPhase::{self, Cancelled, Ended, Moved, Started};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use platform_walker::{Button, Intent};
use walker_arcade::controls::{Pad, Placing, Pointers};

const SCREEN: Vec2 = vec2(256.0, 240.0);
const PHONE: Vec2 = vec2(390.0, 844.0);
const DENSITY: f32 = 3.0;

/// A phone's pad, with fingers for it.
struct Hand {
    pad: Pad<char>,
    pointers: Pointers,
}

impl Hand {
    fn new() -> Self {
        let actions = [(Button::Jump, "jump"), (Button::Dash, "dash")];
        let pad = Pad::new(PHONE, &actions, &[('p', "pause"), ('m', "menu")]);
        let mut hand = Self { pad, pointers: Pointers::default() };
        hand.pointers.begin_frame(DENSITY);
        hand
    }

    fn touch(&mut self, phase: TouchPhase, finger: u64, at: Vec2) {
        self.pointers.touch_event(phase, finger, at.x * DENSITY, at.y * DENSITY);
    }

    /// Ends a frame, and gives what was held in it.
    fn frame(&mut self) -> Intent {
        let held = self.pad.intent(&self.pointers);
        self.pointers.begin_frame(DENSITY);
        held
    }

    fn stick(&self, x: f32, y: f32) -> Vec2 {
        self.pad.stick.center() + vec2(x, y)
    }

    fn action(&self, place: usize) -> Vec2 {
        self.pad.actions[place].rect.center()
    }
}

fn placed(window: Vec2, density: f32) -> Placing {
    Placing::new(SCREEN, Rect::new(0.0, 0.0, window.x, window.y), density)
}

#[test]
fn the_picture_nearly_fills_any_window_and_is_never_cut_off() {
    for (height, density) in (100..1200).flat_map(|height| [(height, 1.0), (height, DENSITY)]) {
        let share = placed(vec2(2000.0, height as f32), density).rect.h / height as f32;
        assert!((0.899..1.001).contains(&share), "{share} of {height} at {density}");
    }
}

#[test]
fn a_whole_scale_is_taken_where_it_costs_little() {
    assert_eq!(placed(SCREEN * 2.1, 1.0).scale, 2.0);
    assert_eq!(placed(SCREEN * 1.75, 1.0).scale, 1.75);
    assert_eq!(placed(SCREEN * 1.75, DENSITY).scale, 5.0);
}

#[test]
fn a_point_of_the_window_is_a_pixel_of_the_picture_or_of_the_margin() {
    let placing = placed(SCREEN * 2.0 + vec2(100.0, 0.0), DENSITY);
    let pixels = [49.0, 51.0, 561.0, 563.0].map(|x| placing.pixel_at(vec2(x, 21.0)));
    assert_eq!(pixels, [None, Some((0, 10)), Some((255, 10)), None]);
}

#[test]
fn three_fingers_act_at_once_and_lift_one_by_one() {
    let mut hand = Hand::new();
    let places = [hand.stick(50.0, 0.0), hand.action(0), hand.action(1)];
    (0..).zip(places).for_each(|(finger, at)| hand.touch(Started, finger, at));
    assert_eq!(hand.frame(), Intent::RIGHT.with(Button::Jump).with(Button::Dash));
    hand.touch(Ended, 1, places[1]);
    assert_eq!(hand.frame(), Intent::RIGHT.with(Button::Dash));
    hand.touch(Cancelled, 0, places[0]);
    assert_eq!(hand.frame(), Intent::NONE.with(Button::Dash));
}

#[test]
fn a_thumb_steers_eight_ways_and_presses_nothing_when_it_slides_off_the_stick() {
    let mut hand = Hand::new();
    hand.touch(Started, 0, hand.stick(3.0, -3.0));
    assert_eq!(hand.frame(), Intent::NONE);
    for (x, y) in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))) {
        hand.touch(Moved, 0, hand.stick(x as f32 * 50.0 + 5.0, y as f32 * 50.0));
        assert_eq!(hand.frame(), Intent::new(x, y));
    }
    hand.touch(Moved, 0, hand.action(0));
    assert_eq!(hand.frame(), Intent::RIGHT);
}

#[test]
fn a_tap_between_two_frames_counts_once() {
    let mut hand = Hand::new();
    for at in [hand.action(0), hand.pad.tools[1].rect.center()] {
        hand.touch(Started, 0, at);
        hand.touch(Ended, 0, at);
    }
    assert_eq!(hand.pad.pressed(&hand.pointers).collect::<String>(), "m");
    assert_eq!([hand.frame(), hand.frame()], [Intent::JUMP, Intent::NONE]);
    assert_eq!(hand.pad.pressed(&hand.pointers).count(), 0);
}

#[test]
fn losing_the_focus_is_told_once_and_lifts_every_finger() {
    let mut hand = Hand::new();
    hand.touch(Started, 0, hand.action(0));
    hand.frame();
    hand.pointers.window_minimized_event();
    assert!(hand.pointers.lost_focus());
    assert_eq!(hand.frame(), Intent::NONE);
    assert!(!hand.pointers.lost_focus());
}

#[test]
fn a_touch_asks_for_the_pad_and_a_key_puts_it_away() {
    let mut hand = Hand::new();
    assert!(!hand.pointers.is_touch());
    hand.touch(Started, 0, Vec2::ZERO);
    hand.frame();
    assert!(hand.pointers.is_touch());
    hand.pointers.key_down_event(KeyCode::Left, KeyMods::default(), false);
    assert!(!hand.pointers.is_touch());
}

#[test]
fn on_any_phone_the_fullest_pad_has_room_for_fingers_and_covers_nothing() {
    let upright = [vec2(320.0, 568.0), PHONE, vec2(820.0, 1180.0)];
    for window in upright.into_iter().flat_map(|size| [size, vec2(size.y, size.x)]) {
        let pad = Pad::new(window, &[(Button::Jump, ""); 5], &[((), ""); 10]);
        let mut parts = vec![pad.room, pad.stick];
        parts.extend(pad.actions.iter().map(|action| action.rect));
        parts.extend(pad.tools.iter().map(|tool| tool.rect));
        for (place, part) in parts.iter().enumerate() {
            assert!(part.size().min_element() >= 44.0, "{part:?} in {window}");
            let corners = [part.point(), window - part.point() - part.size()];
            assert!(corners.iter().all(|it| it.min_element() > -0.01), "{part:?} in {window}");
            let mut shared = parts[..place].iter().filter_map(|other| other.intersect(*part));
            assert!(shared.all(|it| it.size().min_element() < 0.01), "{part:?} in {window}");
        }
    }
}
