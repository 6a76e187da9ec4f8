//! The lab's on-screen pad.

use platform_walker::Button;

use super::keys::Action;
use crate::controls::Pad;
use crate::lab::Command;
use crate::window::window_size;

const BUTTONS: [(Button, &str); 5] = [
    (Button::Run, "run"),
    (Button::Jump, "jump"),
    (Button::Dash, "dash"),
    (Button::Crouch, "crouch"),
    (Button::Grapple, "grapple"),
];

const TOOLS: [(Action, &str); 10] = [
    (Action::Do(Command::Pause), "pause"),
    (Action::Do(Command::Slow), "slow"),
    (Action::Rewind, "rewind"),
    (Action::Do(Command::Record), "record"),
    (Action::Do(Command::PlayBack), "play back"),
    (Action::Do(Command::SwitchProfile(1)), "profile"),
    (Action::Do(Command::NextMarker), "marker"),
    (Action::Panel, "panel"),
    (Action::Do(Command::Restart), "restart"),
    (Action::Leave, "menu"),
];

pub fn pad() -> Pad<Action> {
    Pad::new(window_size(), &BUTTONS, &TOOLS)
}
