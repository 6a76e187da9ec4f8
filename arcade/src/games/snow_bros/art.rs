//! A mountain under the northern lights.

use platform_walker::Body;

use super::sprites::PENGUIN;
use super::{BALL, CAST, PACKED_SECONDS, ROLLING, SNOWED, coats};
use crate::draw::{Area, Canvas, Ink, Pixel, dither, scatter};
use crate::games::arena::SHOT;
use crate::games::arena::art::{Block, zigzag};
use crate::rules::View;

/// Each level's sky and lights.
const HUES: [(Ink, Ink); 3] =
    [(Ink::BLUE, Ink::GREEN), (Ink::VIOLET, Ink::BLUE), (Ink::TEAL, Ink::VIOLET)];
const SHADOW: Ink = Ink::BLUE.shade(1);

pub fn draw(view: &View<'_>, canvas: &mut Canvas) {
    let (sky, lights) = HUES[view.play.level as usize % HUES.len()];
    canvas.gradient(canvas.area(), &[Ink::BLACK, sky.shade(-2), sky.shade(-1)]);
    draw_lights(view, canvas, lights);
    draw_land(canvas);
    draw_snowfall(view, canvas);
    Block::all(view).for_each(|block| draw_floor(canvas, block));
    CAST.draw_omens(view, canvas);
    CAST.draw(view, canvas);
    for foe in view.tagged(SNOWED) {
        let (x, feet) = view.feet(foe);
        CAST.sprite_of(view, foe).into_iter().for_each(|it| view.body(canvas, foe, it));
        draw_snow(canvas, (x, feet - 7), 8, feet - 1 - 4 * coats(foe));
    }
    view.tagged(BALL).chain(view.tagged(ROLLING)).for_each(|ball| draw_ball(view, canvas, ball));
    for shot in view.tagged(SHOT) {
        let ((x, feet), back) = (view.feet(shot), -shot.facing().sign());
        canvas.line((x + 5 * back, feet - 5), (x + 9 * back, feet - 5), SHADOW);
        draw_snow(canvas, (x, feet - 4), 3, 0);
    }
    PENGUIN.draw(view, canvas);
}

fn draw_lights(view: &View<'_>, canvas: &mut Canvas, hue: Ink) {
    let drift = view.beat(10);
    for x in 0..canvas.area().width {
        let hem = 40 + zigzag(x + drift, 70) / 3 + zigzag(x - drift, 19) / 3;
        let tall = 26 + scatter((x / 2, 0), 12);
        canvas.paint(Area::new(x, hem - tall, 1, tall), |(_, y), old| match 26 * y / tall {
            glow if dither((x, hem + y), glow - 16) => hue.shade(-1),
            glow if dither((x, hem + y), glow) => hue.shade(-2),
            _ => old,
        });
    }
}

/// Peaks, and firs in front of them.
fn draw_land(canvas: &mut Canvas) {
    let Area { width, height, .. } = canvas.area();
    for x in 0..width {
        let ridge = height * 2 / 5 + zigzag(x - 10, 52) + zigzag(x, 9) / 2 + x / 12;
        let is_lit = (x - 10).rem_euclid(104) < 52;
        let snowline = height * 3 / 5 + zigzag(x, 5) - ridge;
        canvas.paint(Area::new(x, ridge, 1, height), |(_, y), _| match y < snowline {
            true => Ink::GREY.shade(i32::from(is_lit && dither((x, y), 8)) - 1),
            false => Ink::GREY.shade(-2),
        });
    }
    for fir in 0..=width / 15 {
        let (x, tall) = (fir * 15 + scatter((fir, 1), 7), 34 + scatter((fir, 2), 26));
        for down in 0..tall {
            let half = down / 6 + down % 8 / 2;
            let bough = Area::new(x - half, height - tall + down, 2 * half + 1, 1);
            canvas.fill(bough, Ink::GREEN.shade(-2));
            canvas.dot((bough.x, bough.y), Ink::TEAL.shade(-1));
        }
    }
}

fn draw_snowfall(view: &View<'_>, canvas: &mut Canvas) {
    let Area { width, height, .. } = canvas.area();
    for flake in 0..48 {
        let fallen = scatter((flake, 3), height) + view.beat(3 + flake as u32 % 3);
        let x = scatter((flake, 4), width) + zigzag(fallen / 4, 5);
        canvas.dot((x, fallen % height), Ink::GREY.shade(1 - flake % 2));
    }
}

/// Rock or logs, under snow.
fn draw_floor(canvas: &mut Canvas, block: Block) {
    let Block { area, is_solid, is_top, .. } = block;
    canvas.paint(area, |(x, y), old| {
        let snow = if is_top { 2 + scatter(((area.x + x) / 3, area.y), 2) } else { -1 };
        match y {
            0 | 6 if block.ends_at(x) && !is_solid => old,
            _ if y < snow => Ink::WHITE,
            _ if y == snow => SHADOW,
            _ if is_solid => Ink::GREY.shade(block.masonry((x, y)) - 1),
            7 if scatter((area.x + x, area.y), 7) == 0 => SHADOW,
            7 => old,
            _ if y == 6 || (area.x + x) % 24 == 0 => Ink::BROWN.shade(-2),
            _ => Ink::BROWN.shade(-i32::from(y == 5)),
        }
    });
}

/// A ball, which shivers as it is about to thaw. The foe's eyes go round as it rolls.
fn draw_ball(view: &View<'_>, canvas: &mut Canvas, ball: Body<'_>) {
    const ROUND: [Pixel; 8] =
        [(0, -4), (3, -3), (4, 0), (3, 3), (0, 4), (-3, 3), (-4, 0), (-3, -3)];
    let is_thawing = ball.has_tag(BALL) && ball.stun() < PACKED_SECONDS + 2;
    let (x, feet) = view.feet(ball);
    let (x, y) = (x + i32::from(is_thawing) * (view.beat(3) % 2), feet - 8);
    draw_snow(canvas, (x, y), 8, 0);
    let (across, down) =
        if ball.has_tag(ROLLING) { ROUND[(x / 6).rem_euclid(8) as usize] } else { (0, 0) };
    let ink = CAST.breed_of(ball).map_or(Ink::RED, |breed| breed.ink);
    canvas.fill(Area::new(x + across - 3, y + down - 2, 6, 3), ink);
    for eye in [-2, 1] {
        canvas.fill(Area::new(x + across + eye, y + down - 2, 1, 2), Ink::BLACK);
    }
}

/// The part of a round lump of snow that is below a line.
fn draw_snow(canvas: &mut Canvas, (x, y): Pixel, radius: i32, line: i32) {
    let area = Area::new(x, y, 0, 0).grown(radius);
    canvas.paint(area, |(x, y), old| {
        let square = |from: i32| (2 * x + 1 - from).pow(2) + (2 * y + 1 - from).pow(2);
        match 4 * radius.pow(2) {
            rim if square(2 * radius) > rim || area.y + y < line + x / 2 % 2 => old,
            rim if square(2 * radius - 6) < rim * 3 / 4 => Ink::WHITE,
            rim if square(2 * radius - 3) < rim => Ink::BLUE.shade(2),
            _ => SHADOW,
        }
    });
}
