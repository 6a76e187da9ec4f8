//! The panel that names the keys.

use platform_walker::Button;

use super::{Area, Canvas, Font, HEIGHT, Ink, Pixel, WIDTH};

/// A player's keys: those that move, and the two that act.
type Names = (&'static str, [&'static str; 2]);

const SOLO: [Names; 1] = [("ARROWS", ["Z", "X"])];
const PAIR: [Names; 2] = [("WASD", ["F", "G"]), ("ARROWS", ["K", "L"])];
const LINE: i32 = 11;
/// The room for a key with its use.
const COLUMN: i32 = 68;

/// Draws each player's keys along the bottom of a screen, with a prompt beneath them.
pub fn key_help(screen: &mut Canvas, buttons: &[(Button, &str)], players: u8, prompt: &str) {
    let everyone = [&[][..], &SOLO, &PAIR][usize::from(players.min(2))];
    let depth = LINE * (everyone.len() as i32 + 1) + 3;
    let panel = Area::new(0, HEIGHT - depth, WIDTH, depth);
    screen.fill(panel, Ink::BLACK);
    screen.line((0, panel.y), (WIDTH, panel.y), Ink::GREY.shade(-1));

    let left = (WIDTH - COLUMN * (buttons.len() as i32 + 1)) / 2;
    for (slot, (stick, actions)) in (0..).zip(everyone) {
        let (top, ink) = (panel.y + 3 + LINE * i32::from(slot), Ink::of_player(slot));
        key(screen, stick, "move", (left, top), ink);
        for (column, (name, (_, purpose))) in (1..).zip(actions.iter().zip(buttons)) {
            key(screen, name, purpose, (left + COLUMN * column, top), ink);
        }
    }
    screen.centred(prompt, (WIDTH / 2, HEIGHT - LINE + 1), Font::Small, Ink::GREY.shade(1));
}

fn key(screen: &mut Canvas, name: &str, purpose: &str, (left, top): Pixel, ink: Ink) {
    let cap = Area::new(left, top, Font::Small.width(name) + 4, LINE - 1);
    screen.bevel(cap, ink.shade(-1));
    screen.text(name, (left + 2, top + 1), Font::Small, Ink::WHITE);
    screen.text(purpose, (left + cap.width + 3, top + 1), Font::Small, ink.shade(1));
}
