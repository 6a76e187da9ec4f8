//! The window, the keyboard, and the loops that join them to the menu and the games.

mod keys;
#[cfg(not(target_family = "wasm"))]
mod online;
mod open;
mod screen;

use macroquad::input::{KeyCode, is_key_pressed};
use platform_walker::WalkerWorld;

pub use keys::{Keys, is_held};
#[cfg(not(target_family = "wasm"))]
pub use online::online;
pub use open::{NoWindow, open};
pub use screen::{Screen, frame_time, next_frame};

use crate::lab::{self, Lab};
use crate::menu::{Entry, Menu};
use crate::sitting::Sitting;
use crate::{Game, Setup};

/// Plays any first match, and then offers the menu until it is left.
pub async fn arcade(first: Option<(&'static Game, WalkerWorld)>, setup: Setup) {
    let (mut screen, mut menu) = (Screen::default(), Menu::new(setup.players));
    if let Some((game, world)) = first {
        play(&mut screen, Sitting::new(game, world)).await;
    }
    while let Some(entry) = choose(&mut screen, &mut menu).await {
        match entry {
            Entry::Game(game) => {
                let setup = Setup { players: menu.players(), level: 0, ..setup };
                if let Ok(world) = game.start(setup) {
                    play(&mut screen, Sitting::new(game, world)).await;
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
async fn play(screen: &mut Screen, mut sitting: Sitting) {
    loop {
        screen.show(&sitting.draw()).await;
        let escapes = is_key_pressed(KeyCode::Escape);
        if escapes && (sitting.is_paused() || sitting.is_over()) {
            return;
        } else if is_confirmed() && sitting.is_over() {
            sitting.restart();
        } else if escapes || is_confirmed() || is_key_pressed(KeyCode::P) {
            sitting.toggle_pause();
        }
        let keys = if sitting.players() == 1 { &[Keys::SOLO][..] } else { &Keys::PAIR };
        let intents = keys.iter().map(|keys| keys.intent(sitting.game())).collect::<Vec<_>>();
        sitting.advance(&intents, frame_time());
    }
}

fn is_confirmed() -> bool {
    is_key_pressed(KeyCode::Enter) || is_key_pressed(KeyCode::KpEnter)
}
