//! The loops that join the window to the menu, the games and the lab.

use macroquad::input::{KeyCode, is_key_pressed};
use platform_walker::WalkerWorld;

use crate::lab::{self, Lab};
use crate::local_match::LocalMatch;
use crate::menu::{Entry, Menu};
use crate::window::{Keys, Screen, frame_time, is_confirmed};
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
        screen.show(&menu.draw()).await;
        let (across, down) = Keys::SOLO.taps();
        menu.steer(across, down);
        menu.advance(frame_time());
        if is_confirmed() || is_key_pressed(KeyCode::Space) {
            return menu.chosen();
        }
        // A page has nowhere to leave to.
        if is_key_pressed(KeyCode::Escape) && cfg!(not(target_family = "wasm")) {
            return None;
        }
    }
}

/// Runs a match until it is left. Escape pauses first, so that one slip does not end it.
async fn play(screen: &mut Screen, mut local_match: LocalMatch) {
    loop {
        screen.show(&local_match.draw()).await;
        let escapes = is_key_pressed(KeyCode::Escape);
        if escapes && (local_match.is_paused() || local_match.is_over()) {
            return;
        } else if is_confirmed() && local_match.is_over() {
            local_match.restart();
        } else if escapes || is_confirmed() || is_key_pressed(KeyCode::P) {
            local_match.toggle_pause();
        }
        let keys = if local_match.players() == 1 { &[Keys::SOLO][..] } else { &Keys::PAIR };
        let intents = keys.iter().map(|keys| keys.intent(local_match.game())).collect::<Vec<_>>();
        local_match.advance(&intents, frame_time());
    }
}
