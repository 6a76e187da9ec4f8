//! The public API of release 0.1: input.

use platform_walker::{
    Button, Buttons, Error, Facing, Fx, Input, Intent, IntentLatch, Script, route,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::hash::Hash;

mod of_button {
    use super::*;
    fn its_variants(it: Button) {
        match it {
            Button::Jump
            | Button::Run
            | Button::Dash
            | Button::Crouch
            | Button::Grapple
            | Button::Game1
            | Button::Game2
            | Button::Game3
            | Button::Game4
            | Button::Game5
            | Button::Game6
            | Button::Game7
            | Button::Game8 => {}
            _ => {}
        }
    }
    implements!(Button: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_buttons {
    use super::*;
    const fn from_bits(bits: u16) -> Buttons {
        Buttons::from_bits(bits)
    }
    const fn to_bits(it: Buttons) -> u16 {
        Buttons::to_bits(it)
    }
    const fn contains(it: Buttons, button: Button) -> bool {
        Buttons::contains(it, button)
    }
    implements!(Buttons: Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_input {
    use super::*;
    fn intent(it: Input) -> Intent {
        Input::intent(it)
    }
    fn held(it: Input, button: Button) -> bool {
        Input::held(it, button)
    }
    fn pressed(it: Input, button: Button) -> bool {
        Input::pressed(it, button)
    }
    fn released(it: Input, button: Button) -> bool {
        Input::released(it, button)
    }
    implements!(Input: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync);
}

mod of_intent {
    use super::*;
    const _: Intent = Intent::NONE;
    const _: Intent = Intent::LEFT;
    const _: Intent = Intent::RIGHT;
    const _: Intent = Intent::UP;
    const _: Intent = Intent::DOWN;
    const _: Intent = Intent::JUMP;
    fn new(x: impl Into<Fx>, y: impl Into<Fx>) -> Intent {
        Intent::new(x, y)
    }
    const fn toward(side: Facing) -> Intent {
        Intent::toward(side)
    }
    fn from_bits(bits: u32) -> Intent {
        Intent::from_bits(bits)
    }
    const fn to_bits(it: Intent) -> u32 {
        Intent::to_bits(it)
    }
    const fn with(it: Intent, button: Button) -> Intent {
        Intent::with(it, button)
    }
    const fn with_button(it: Intent, button: Button, held: bool) -> Intent {
        Intent::with_button(it, button, held)
    }
    const fn with_buttons(it: Intent, buttons: Buttons) -> Intent {
        Intent::with_buttons(it, buttons)
    }
    fn with_x(it: Intent, x: impl Into<Fx>) -> Intent {
        Intent::with_x(it, x)
    }
    fn with_y(it: Intent, y: impl Into<Fx>) -> Intent {
        Intent::with_y(it, y)
    }
    fn x(it: Intent) -> Fx {
        Intent::x(it)
    }
    fn y(it: Intent) -> Fx {
        Intent::y(it)
    }
    const fn buttons(it: Intent) -> Buttons {
        Intent::buttons(it)
    }
    const fn held(it: Intent, button: Button) -> bool {
        Intent::held(it, button)
    }
    implements!(route::Route: FromIterator<Intent>);
    implements!(Intent: Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod of_intent_latch {
    use super::*;
    fn set(it: &mut IntentLatch, intent: Intent) {
        IntentLatch::set(it, intent)
    }
    fn take(it: &mut IntentLatch) -> Intent {
        IntentLatch::take(it)
    }
    implements!(IntentLatch: Clone + Debug + Default + Eq + PartialEq + Send + Sync);
}

mod of_script {
    use super::*;
    fn random(seed: u64) -> Script {
        Script::random(seed)
    }
    fn steps(it: &Script) -> Option<u64> {
        Script::steps(it)
    }
    fn intent(it: &Script, step: u64) -> Intent {
        Script::intent(it, step)
    }
    implements!(Script: Clone + Debug + Eq + PartialEq + Send + Sync + std::str::FromStr<Err = Error>);
}
