//! The panel that names the keys.

use std::ops::Range;

use platform_walker::Button;

use super::{Area, Canvas, Font, Ink, Pixel, STRIP, WIDTH};

/// A player's keys: those that move, and the two that act.
type Names = (&'static str, [&'static str; 2]);

/// Space is named and not Z, which is in another place on German and French keyboards.
const SOLO: [Names; 1] = [("ARROWS", ["SPACE", "X"])];
const PAIR: [Names; 2] = [("WASD", ["F", "G"]), ("ARROWS", ["K", "L"])];
const LINE: i32 = 11;
/// The room for a key with its use.
const COLUMN: i32 = 78;

/// Names the keys of the slots that are played at this keyboard. They go under a match's scores, since
/// players start at the bottom.
pub fn key_help(screen: &mut Canvas, buttons: &[(Button, &str)], slots: Range<u8>, prompt: &str) {
    screen.paste(&key_panel(buttons, slots, prompt), (0, STRIP - 1));
}

/// A band with each player's keys, and a prompt beneath them.
pub(crate) fn key_panel(buttons: &[(Button, &str)], slots: Range<u8>, prompt: &str) -> Canvas {
    let everyone = [&[][..], &SOLO, &PAIR][slots.len().min(2)];
    let foot = 3 + LINE * everyone.len() as i32;
    let mut panel = Canvas::new(WIDTH, foot + LINE + 1);
    for y in [0, foot + LINE] {
        panel.line((0, y), (WIDTH, y), Ink::GREY.shade(-1));
    }

    let left = (WIDTH - COLUMN * (buttons.len() as i32 + 1)) / 2;
    for (line, (slot, (stick, actions))) in (0..).zip(slots.zip(everyone)) {
        let (top, ink) = (3 + LINE * line, Ink::of_player(slot));
        key(&mut panel, stick, "move", (left, top), ink);
        for (column, (name, (_, purpose))) in (1..).zip(actions.iter().zip(buttons)) {
            key(&mut panel, name, purpose, (left + COLUMN * column, top), ink);
        }
    }
    panel.centred(prompt, (WIDTH / 2, foot + 1), Font::Small, Ink::GREY.shade(1));
    panel
}

fn key(panel: &mut Canvas, name: &str, purpose: &str, (left, top): Pixel, ink: Ink) {
    let cap = Area::new(left, top, Font::Small.width(name) + 4, LINE - 1);
    panel.bevel(cap, ink.shade(-1));
    panel.text(name, (left + 2, top + 1), Font::Small, Ink::WHITE);
    panel.text(purpose, (left + cap.width + 3, top + 1), Font::Small, ink.shade(1));
}
