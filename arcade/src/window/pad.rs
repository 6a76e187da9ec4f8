//! Drawing the on-screen pad.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::shapes::{draw_poly, draw_triangle};

use super::pen::{Pen, fill, rounded};
use super::window_size;
use crate::controls::{Control, Pad, Pointers};

// Nothing else has these colours, which is how the check of the browser's page finds the pad.
const STICK: Color = Color::from_hex(0x232a47);
const ACTION: Color = Color::from_hex(0x3d3a78);
const TOOL: Color = Color::from_hex(0x1c2238);
const GROUND: Color = Color::from_hex(0x0c0e1b);
const HELD: Color = Color::from_hex(0x7482d6);
const LABEL: Color = Color::from_hex(0xdfe3f2);
/// What is left undrawn around a button. It is still part of the button.
const GAP: f32 = 3.0;

/// Draws a pad over all of the window but its room, lit where it is held.
pub fn draw_pad<T: Copy + PartialEq>(pad: &Pad<T>, pointers: &Pointers, pen: &Pen) {
    let (window, room, intent) = (window_size(), pad.room, pad.intent(pointers));
    fill(Rect::new(0.0, 0.0, room.x, window.y), GROUND);
    fill(Rect::new(room.right(), 0.0, window.x - room.right(), window.y), GROUND);
    fill(Rect::new(0.0, room.bottom(), window.x, window.y - room.bottom()), GROUND);

    let (middle, radius) = (pad.stick.center(), pad.stick.w * 0.45);
    draw_poly(middle.x, middle.y, 48, radius, 0.0, STICK);
    let lean = vec2(intent.x().to_f32(), intent.y().to_f32());
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let (base, half) = (middle + way * radius * 0.5, way.perp() * radius * 0.22);
        let colour = if way.dot(lean) > 0.0 { HELD } else { LABEL };
        draw_triangle(middle + way * radius * 0.82, base + half, base - half, colour);
    }
    for action in &pad.actions {
        draw_button(action, if intent.held(action.value) { HELD } else { ACTION }, pen);
    }
    for tool in &pad.tools {
        let is_held = pad.held(pointers).any(|held| held == tool.value);
        draw_button(tool, if is_held { HELD } else { TOOL }, pen);
    }
}

fn draw_button<T>(&Control { label, rect, .. }: &Control<T>, colour: Color, pen: &Pen) {
    let face = Rect::new(rect.x + GAP, rect.y + GAP, rect.w - GAP * 2.0, rect.h - GAP * 2.0);
    rounded(face, 8.0, colour);
    // Two words go on two lines before they reach the edges. One word may reach them.
    let width = if label.contains(' ') { face.w - pen.advance() } else { rect.w };
    let lines = pen.wrap(label, width, 2);
    let top = rect.center().y - pen.line() * lines.len() as f32 / 2.0;
    for (row, line) in lines.iter().enumerate() {
        let left = rect.center().x - pen.width(line) / 2.0;
        pen.write(line, vec2(left, top + pen.line() * row as f32), LABEL);
    }
}
