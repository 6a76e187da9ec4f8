//! The input history: a lane for each input, with the newest step on the right.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use platform_walker::{Button, Intent};

use super::theme;
use crate::lab::Lab;
use crate::window::pen::{Pen, fill};

type Lane = (&'static str, Color, fn(Intent) -> i32);

/// Each lane's value is 0 if nothing is held. An axis fills the upper half for −1 and the lower for 1.
const LANES: [Lane; 7] = [
    ("← →", theme::ACCENT, |held| held.x().signum().to_int() as i32),
    ("↑ ↓", theme::ACCENT, |held| held.y().signum().to_int() as i32),
    ("jump", theme::GOOD, |held| button(held, Button::Jump)),
    ("run", theme::STEEL, |held| button(held, Button::Run)),
    ("dash", theme::OTHER, |held| button(held, Button::Dash)),
    ("crouch", theme::VIOLET, |held| button(held, Button::Crouch)),
    ("grapple", theme::WOOD, |held| button(held, Button::Grapple)),
];
const WHOLE_LANE: i32 = 2;

fn button(held: Intent, button: Button) -> i32 {
    WHOLE_LANE * i32::from(held.held(button))
}

fn lane_height(pen: &Pen) -> f32 {
    (pen.line() * 0.8).round()
}

pub fn height(pen: &Pen) -> f32 {
    lane_height(pen) * (LANES.len() + 1) as f32
}

pub fn draw(lab: &Lab, pen: &Pen, room: Rect) {
    fill(room, theme::PANEL);
    fill(Rect { h: 1.0, ..room }, theme::RULE);
    let (pitch, step) = (lane_height(pen), (3.0 * pen.scale()).round());
    let (left, right) = ((room.x + pen.advance() * 10.0).round(), room.right() - pitch);
    let places = (1..).map(|age| right - age as f32 * step).take_while(|&x| x >= left);
    let steps = places.zip(lab.history().latest());
    let lanes = LANES.iter().zip((0..).map(|lane| room.y + (pitch * (lane as f32 + 0.6)).round()));

    for (&(name, colour, value), top) in lanes {
        let lane = Rect::new(left, top, (right - left).max(0.0), pitch - 2.0);
        fill(lane, theme::WELL);
        for (x, past) in steps.clone() {
            let (whole, half) = (Rect { x, w: step, ..lane }, lane.h / 2.0);
            match value(past.intent) {
                0 if past.step % u64::from(lab.world().hz()) == 0 => {
                    fill(Rect { w: 1.0, ..whole }, theme::RULE)
                }
                0 => {}
                WHOLE_LANE => fill(whole, colour),
                way => fill(Rect { y: top + half * f32::from(way > 0), h: half, ..whole }, colour),
            }
        }
        pen.write(name, vec2(room.x + pen.advance() * 1.5, top - 3.0), theme::DIM);
    }
    for (x, _) in steps.filter(|(_, past)| !past.events.is_empty()) {
        fill(Rect::new(x, room.y + 3.0, step, 4.0), theme::WARM);
    }
}
