//! Which keys are whose. `draw::key_help` names them on the screen.

use macroquad::input::KeyCode::{
    self, A, D, Down, F, G, K, L, Left, Right, S, Space, Up, W, X, Y, Z,
};
use macroquad::input::{is_key_down, is_key_pressed};
use platform_walker::Intent;

use crate::Game;

type Any = &'static [KeyCode];

/// One player's part of the keyboard.
#[derive(Clone, Copy, Debug)]
pub struct Keys {
    across: [Any; 2],
    down: [Any; 2],
    actions: [Any; 2],
}

impl Keys {
    /// For a player who has the keyboard alone. A browser names a key by its place on a US keyboard, where
    /// a German one has Y and Z the other way round, so both act.
    pub const SOLO: Self = Self {
        across: [&[Left, A], &[Right, D]],
        down: [&[Up, W], &[Down, S]],
        actions: [&[Space, Z, Y, F, K], &[X, G, L]],
    };
    /// For two who share it.
    pub const PAIR: [Self; 2] = [
        Self { across: [&[A], &[D]], down: [&[W], &[S]], actions: [&[F], &[G]] },
        Self { across: [&[Left], &[Right]], down: [&[Up], &[Down]], actions: [&[K], &[L]] },
    ];

    /// What is held in this frame. A key that went down and up within it counts.
    pub fn intent(&self, game: &Game) -> Intent {
        game.buttons.iter().zip(self.actions).fold(self.stick(), |intent, (&(button, _), keys)| {
            intent.with_button(button, keys.iter().copied().any(is_held))
        })
    }

    /// The same, without the buttons.
    pub fn stick(&self) -> Intent {
        Intent::new(lean(self.across, is_held), lean(self.down, is_held))
    }

    /// The ways on x and y, as −1, 0 or 1, whose keys went down in this frame.
    pub fn taps(&self) -> (i32, i32) {
        (lean(self.across, is_key_pressed), lean(self.down, is_key_pressed))
    }
}

/// Whether a key is down, or went down within this frame.
pub fn is_held(key: KeyCode) -> bool {
    is_key_down(key) || is_key_pressed(key)
}

fn lean(ways: [Any; 2], counts: impl Fn(KeyCode) -> bool) -> i32 {
    let [back, forth] = ways.map(|keys| i32::from(keys.iter().copied().any(&counts)));
    forth - back
}

/// Whether either Enter key has just been pressed.
pub fn is_confirmed() -> bool {
    is_key_pressed(KeyCode::Enter) || is_key_pressed(KeyCode::KpEnter)
}
