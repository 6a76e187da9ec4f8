//! A body as a small robot that fills its box, with limbs by its pose.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::shapes::draw_circle;
use platform_walker::Body;
use platform_walker::view::Pose;

use super::theme::{self, lit};
use crate::window::pen::{fill, line, part, rounded, within};

/// Where the two hands and the two feet are, as shares of the box of a body that faces right.
type Limbs = [(f32, f32); 4];

pub fn draw(body: Body<'_>, rect: Rect, colour: Color) {
    let (pose, way) = (Pose::of(body), body.facing().sign() as f32);
    let at = |(x, y): (f32, f32)| within(rect, (0.5 + (x - 0.5) * way, y));
    let [far_hand, near_hand, far_foot, near_foot] = limbs(pose, swing(body)).map(at);
    let thickness = rect.size().min_element() / 5.0;
    let limb = |from: Vec2, to: Vec2, shade: f32| {
        // A foot's round end rests on the floor, and not in it.
        let to = vec2(to.x, to.y.min(rect.bottom() - thickness / 2.0));
        line(from, to, thickness, lit(colour, shade));
        draw_circle(to.x, to.y, thickness * 0.6, lit(colour, shade));
    };

    if matches!(pose, Pose::Dash | Pose::Slide) {
        let back = vec2(body.vx().to_f32(), body.vy().to_f32()).normalize_or_zero() * -rect.w / 2.0;
        for echo in [1.0, 2.0, 3.0] {
            rounded(rect.offset(back * echo), thickness * 1.5, colour.with_alpha(0.25 / echo));
        }
    }
    limb(at((0.65, 0.48)), far_hand, -0.45);
    limb(at((0.65, 0.7)), far_foot, -0.45);
    limb(at((0.35, 0.7)), near_foot, -0.25);
    rounded(part(rect, [0.14, 0.86], [0.4, 0.76]), thickness, lit(colour, -0.12));
    draw_head(body, part(rect, [0.0, 1.0], [0.0, 0.44]), colour);
    limb(at((0.4, 0.5)), near_hand, 0.3);
}

fn draw_head(body: Body<'_>, head: Rect, colour: Color) {
    let cut = head.size().min_element() / 3.0;
    rounded(head, cut, colour);
    let (across, down) = body.heading();
    let gaze = vec2(across as f32 * head.w * 0.12, down as f32 * head.h * 0.12).round();
    let visor = part(head, [0.16, 0.84], [0.28, 0.72]).offset(gaze);
    rounded(visor, cut / 2.0, theme::VOID);
    for across in [[0.22, 0.4], [0.62, 0.8]] {
        fill(part(visor, across, [0.25, 0.75]), theme::TEXT);
    }
}

/// From −1 to 1, by how far the body has gone, so that its feet keep time with the ground.
fn swing(body: Body<'_>) -> f32 {
    let stride = body.profile().width.to_f64() * 4.0;
    let turns = (body.x() + body.feet()).to_f64() / stride;
    (turns.fract() as f32 * TAU).sin()
}

fn limbs(pose: Pose, swing: f32) -> Limbs {
    let stride = |reach: f32| {
        let (by, lift) = (swing * reach, 0.08 * (1.0 - swing.abs()));
        [(0.5 + by, 0.64), (0.45 - by, 0.66), (0.55 - by, 1.0 - lift), (0.45 + by, 1.0)]
    };
    let by = swing * 0.1;
    match pose {
        Pose::Walk | Pose::Crawl => stride(0.4),
        Pose::Run => stride(0.6),
        Pose::Skid | Pose::Slip | Pose::Slide => [(0.0, 0.5), (-0.1, 0.6), (1.0, 1.0), (0.7, 1.0)],
        Pose::Push => [(0.95, 0.5), (0.95, 0.58), (0.6, 1.0), (0.05, 1.0)],
        Pose::Jump => [(1.15, 0.25), (0.0, 0.62), (0.9, 0.85), (0.2, 1.0)],
        Pose::Fall | Pose::Knocked => [(1.2, 0.35), (-0.2, 0.35), (0.85, 1.0), (0.15, 0.92)],
        Pose::Dash => [(0.0, 0.5), (-0.2, 0.58), (0.3, 0.95), (-0.05, 0.88)],
        Pose::Ladder | Pose::LadderIdle | Pose::Fence | Pose::FenceIdle => {
            [(1.05, 0.35 + by), (-0.05, 0.35 - by), (0.7, 0.92 - by), (0.3, 0.92 + by)]
        }
        Pose::Bar | Pose::BarIdle => {
            [(1.05 + by, 0.4), (-0.05 - by, 0.4), (0.65 - by, 1.0), (0.35 + by, 1.0)]
        }
        Pose::WallCling | Pose::WallSlide => [(1.0, 0.35), (0.95, 0.55), (0.95, 0.85), (0.8, 1.0)],
        Pose::Ledge | Pose::RollUp => [(1.1, 0.02), (1.0, 0.05), (0.9, 0.9), (0.5, 1.0)],
        Pose::Swim | Pose::Fly => {
            [(1.2, 0.5 + by), (1.1, 0.55 - by), (0.3, 0.95 - by), (0.05, 0.9 + by)]
        }
        _ => [(0.9, 0.68), (0.2, 0.7), (0.68, 1.0), (0.32, 1.0)],
    }
}
