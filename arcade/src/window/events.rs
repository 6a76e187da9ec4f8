//! The window's events, as [`Pointers`].

use std::cell::RefCell;

use macroquad::input::simulate_mouse_with_touch;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::window::screen_dpi_scale;

use crate::controls::Pointers;

thread_local! {
    /// One for all loops, since macroquad queues events for a subscriber for ever.
    static SUBSCRIBER: usize = {
        simulate_mouse_with_touch(false);
        register_input_subscriber()
    };
    static POINTERS: RefCell<Pointers> = RefCell::default();
}

/// What the mouse, the fingers and the focus did in this frame.
pub fn pointers() -> Pointers {
    POINTERS.with_borrow(Pointers::clone)
}

/// Takes the events that have come since the last call.
pub(super) fn gather() {
    POINTERS.with_borrow_mut(|pointers| {
        pointers.begin_frame(screen_dpi_scale());
        repeat_all_miniquad_input(pointers, SUBSCRIBER.with(|&id| id));
    });
}
