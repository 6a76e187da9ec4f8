//! The loops that join the window to the menu, the games and the lab.

use macroquad::input::{KeyCode, is_key_pressed};
use platform_walker::{Intent, WalkerWorld};

use crate::controls::Pad;
use crate::lab::{self, Lab};
use crate::local_match::LocalMatch;
use crate::menu::{Entry, Menu};
use crate::window::{Keys, Screen, frame_time, is_confirmed, pointers, window_size};
use crate::{Game, Setup};

/// Plays any first match, and then offers the menu until it is left.
pub async fn arcade(first: Option<(&'static Game, WalkerWorld)>, setup: Setup) {
    let (mut screen, mut menu) = (Screen::default(), Menu::new(setup.players));
    if let Some((game, world)) = first {
        play(&mut screen, LocalMatch::new(game, world)).await;
    }
    while let Some(entry) = choose(&mut screen, &mut menu).await {
        match entry {
            Entry::Game(game) => {
                let setup = Setup { players: menu.players(), level: 0, ..setup };
                if let Ok(world) = game.start(setup) {
                    play(&mut screen, LocalMatch::new(game, world)).await;
                }
            }
            Entry::Lab => {
                if let Ok(playground) = Lab::open(lab::Options::here()) {
                    lab::screen::run(playground).await;
                }
            }
        }
    }
}

/// Runs the menu until something is chosen, or it is left.
async fn choose(screen: &mut Screen, menu: &mut Menu) -> Option<Entry> {
    loop {
        // The frame ends first, so that the key which led here is not read again.
        screen.show(&menu.draw(pointers().is_touch())).await;
        let (across, down) = Keys::SOLO.taps();
        menu.steer(across, down);
        let pointers = pointers();
        if let Some(at) = pointers.hover().and_then(|at| screen.pixel_at(at)) {
            menu.hover(at);
        }
        let is_started =
            pointers.presses().filter_map(|at| screen.pixel_at(at)).any(|at| menu.press(at));
        menu.advance(frame_time());
        if is_started || is_confirmed() || is_key_pressed(KeyCode::Space) {
            return menu.chosen();
        }
        // A page has nowhere to leave to.
        if is_key_pressed(KeyCode::Escape) && cfg!(not(target_family = "wasm")) {
            return None;
        }
    }
}

/// What can be done to a match, besides playing it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    /// Pauses, goes on, or plays again.
    Confirm,
    /// Pauses, and then leaves, so that one slip does not end the match.
    Escape,
}

/// Runs a match until it is left.
async fn play(screen: &mut Screen, mut local_match: LocalMatch) {
    loop {
        let pad = pointers().is_touch().then(|| pad_for(&local_match));
        match &pad {
            Some(pad) => screen.show_with_pad(&local_match.draw_without_keys(), pad).await,
            None => screen.show(&local_match.draw()).await,
        }
        let pointers = pointers();
        let is_tapped = |tool| pad.iter().any(|pad| pad.pressed(&pointers).any(|it| it == tool));
        let escapes = is_key_pressed(KeyCode::Escape) || is_tapped(Tool::Escape);
        let confirms = is_confirmed() || is_tapped(Tool::Confirm);
        if escapes && (local_match.is_paused() || local_match.is_over()) {
            return;
        } else if confirms && local_match.is_over() {
            local_match.restart();
        } else if escapes || confirms || is_key_pressed(KeyCode::P) {
            local_match.toggle_pause();
        }
        if pointers.lost_focus() {
            local_match.pause();
        }
        let keys = if local_match.players() == 1 { &[Keys::SOLO][..] } else { &Keys::PAIR };
        let mut intents: Vec<_> = keys.iter().map(|keys| keys.intent(local_match.game())).collect();
        if let Some(held) = pad.map(|pad| pad.intent(&pointers)).filter(|&it| it != Intent::NONE) {
            intents[0] = held;
        }
        local_match.advance(&intents, frame_time());
    }
}

/// The first player's pad.
fn pad_for(local_match: &LocalMatch) -> Pad<Tool> {
    let confirm = match (local_match.is_over(), local_match.is_paused()) {
        (true, _) => "play again",
        (_, true) => "go on",
        _ => "pause",
    };
    let tools = [(Tool::Confirm, confirm), (Tool::Escape, "menu")];
    Pad::new(window_size(), local_match.game().buttons, &tools)
}
