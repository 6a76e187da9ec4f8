//! The lab's keys and clicks, and the list of them that the screen shows.

use macroquad::input::KeyCode::{self, *};
use macroquad::input::{MouseButton, is_key_pressed, is_mouse_button_pressed, mouse_wheel};
use platform_walker::{Button, Intent, Point};

use crate::lab::Command;
use crate::window::{Keys, is_held};

/// What a press does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Do(Command),
    Overlay,
    Panel,
    Zoom(i32),
    /// It lasts while it is held.
    Rewind,
    Leave,
}

const BUTTONS: [(Button, &[KeyCode]); 5] = [
    (Button::Jump, &[Space, Z, Y]),
    (Button::Run, &[LeftShift, RightShift]),
    (Button::Dash, &[X]),
    (Button::Crouch, &[C]),
    (Button::Grapple, &[V]),
];

const PRESSES: [(KeyCode, Action); 15] = [
    (Q, Action::Do(Command::SwitchProfile(-1))),
    (E, Action::Do(Command::SwitchProfile(1))),
    (P, Action::Do(Command::Pause)),
    (Comma, Action::Do(Command::StepBack)),
    (Period, Action::Do(Command::Step)),
    (T, Action::Do(Command::Slow)),
    (N, Action::Do(Command::NextMarker)),
    (Backspace, Action::Do(Command::Restart)),
    (Key1, Action::Do(Command::Record)),
    (Key2, Action::Do(Command::PlayBack)),
    (O, Action::Overlay),
    (I, Action::Panel),
    (Escape, Action::Leave),
    (Minus, Action::Zoom(-1)),
    (Equal, Action::Zoom(1)),
];

/// Each key, with what it does.
pub const HELP: [(&str, &str); 21] = [
    ("Arrows", "move"),
    ("Space", "jump"),
    ("Shift", "run"),
    ("X", "dash"),
    ("C", "crouch"),
    ("V", "grapple"),
    ("Q E", "profile"),
    ("N", "next marker"),
    ("Click", "send a bot"),
    ("Right click", "go there"),
    ("P", "pause"),
    (", .", "step"),
    ("R", "rewind"),
    ("T", "slow"),
    ("1", "record"),
    ("2", "play back"),
    ("O", "overlay"),
    ("I", "panel"),
    ("- =", "zoom"),
    ("Backspace", "restart"),
    ("Esc", "leave"),
];

/// What is held in this frame.
pub fn intent() -> Intent {
    BUTTONS.iter().fold(Keys::SOLO.stick(), |intent, &(button, keys)| {
        intent.with_button(button, keys.iter().copied().any(is_held))
    })
}

pub fn rewinds() -> bool {
    is_held(R)
}

/// What was pressed in this frame, but for the left button. `pointer` is where the mouse is, if it is over
/// the world.
pub fn actions(pointer: Option<Point>) -> impl Iterator<Item = Action> {
    let pressed =
        PRESSES.into_iter().filter(|&(key, _)| is_key_pressed(key)).map(|(_, action)| action);
    let put = pointer.filter(|_| is_mouse_button_pressed(MouseButton::Right)).map(Command::Put);
    let wheel = Some(mouse_wheel().1).filter(|&turn| turn != 0.0);
    pressed.chain(put.map(Action::Do)).chain(wheel.map(|turn| Action::Zoom(turn.signum() as i32)))
}
