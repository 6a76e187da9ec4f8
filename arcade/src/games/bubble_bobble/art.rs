//! A reef, lit from above.

use platform_walker::Facing;

use super::sprites::{AXOLOTL, MINNOW};
use super::{BUBBLE, CAST, TRAPPED};
use crate::draw::{Area, Canvas, Ink, Pixel, dither, scatter};
use crate::games::arena::SHOT;
use crate::games::arena::art::{Block, flickers, zigzag};
use crate::rules::View;

/// Each level's water, walls and coral.
const HUES: [(Ink, Ink, Ink); 3] = [
    (Ink::BLUE, Ink::BROWN, Ink::RED),
    (Ink::TEAL, Ink::VIOLET, Ink::YELLOW),
    (Ink::VIOLET, Ink::GREY, Ink::ORANGE),
];
const RADIUS: i32 = 8;

pub fn draw(view: &View<'_>, canvas: &mut Canvas) {
    let (water, wall, coral) = HUES[view.play.level as usize % HUES.len()];
    draw_water(view, canvas, water);
    for block in Block::all(view) {
        if block.is_solid {
            draw_wall(canvas, block, wall)
        } else {
            draw_coral(canvas, block, coral)
        }
    }
    CAST.draw_omens(view, canvas);
    CAST.draw(view, canvas);
    for shot in view.tagged(SHOT) {
        let radius = RADIUS.min(3 + shot.mode_steps().min(20) as i32 / 3);
        draw_bubble(canvas, view.feet(shot), radius, Ink::BLUE);
    }
    for bubble in view.tagged(BUBBLE) {
        let captive = CAST.sprite_of(view, bubble);
        captive.into_iter().for_each(|sprite| view.body(canvas, bubble, sprite));
        let film = match bubble.has_tag(TRAPPED) {
            _ if flickers(view, bubble) => Ink::RED,
            true => Ink::YELLOW,
            false => Ink::BLUE,
        };
        draw_bubble(canvas, view.feet(bubble), RADIUS + i32::from(captive.is_some()), film);
    }
    AXOLOTL.draw(view, canvas);
}

fn draw_water(view: &View<'_>, canvas: &mut Canvas, water: Ink) {
    let Area { width, height, .. } = canvas.area();
    let (sway, deep) = (zigzag(view.beat(12), 10), water.shade(-2));
    canvas.paint(canvas.area(), |(x, y), _| {
        let ray = if (x + y / 3 + sway) % 56 < 18 { 5 } else { 0 };
        match 6 + ray - 22 * y / height {
            light if dither((x, y), light) => water.shade(-1),
            light if dither((x, y), -light - 8) => Ink::BLACK,
            _ => deep,
        }
    });
    for fish in 0..7 {
        let swum = (scatter((fish, 0), width) + view.beat(5 + fish as u32)) % width;
        let (x, way) =
            if fish % 2 == 0 { (swum, Facing::Right) } else { (width - swum, Facing::Left) };
        canvas.stand(MINNOW.tinted(water).facing(way), (x, height / 3 + fish * height / 12));
    }
    for stalk in 0..width / 14 {
        let root = stalk * 14 + scatter((stalk, 1), 8);
        for up in 0..20 + scatter((stalk, 2), 50) {
            let x = root + zigzag(up - view.beat(8) + stalk * 5, 12) * up.min(30) / 90;
            let leaf = Area::new(x - up / 4 % 2, height - up, 2 + up / 2 % 2, 1);
            canvas.fill(leaf, Ink::GREEN.shade(if stalk % 3 == 0 { -1 } else { -2 }));
        }
    }
}

fn draw_wall(canvas: &mut Canvas, block: Block, hue: Ink) {
    let Block { area, is_top, .. } = block;
    canvas.paint(area, |(x, y), _| match scatter((area.x + x, area.y + y), 24) {
        grain if is_top && y < 2 + grain % 2 => Ink::BROWN.shade(2),
        0 => hue.shade(1),
        _ if block.ends_at(x) => hue.shade(-2),
        _ => hue.shade(block.masonry((x, y)) - 1),
    });
}

/// A shelf with a knobbly underside, thin enough to look as if it can be jumped through.
fn draw_coral(canvas: &mut Canvas, block: Block, hue: Ink) {
    canvas.paint(block.area, |(x, y), old| {
        let knob = scatter(((block.area.x + x) / 4, block.area.y), 3);
        let depth = 3 + i32::from(x % 4 > 0) * (1 + knob) - 2 * i32::from(block.ends_at(x));
        match y {
            _ if y > depth || y == 0 && block.ends_at(x) => old,
            0 => hue.shade(1),
            _ if y == depth => hue.shade(-2),
            2 if x % 4 == 2 => hue.shade(2),
            1 | 2 => hue,
            _ => hue.shade(-1),
        }
    });
}

/// A ring with a glint, about the middle of a bubble whose feet are at a pixel.
fn draw_bubble(canvas: &mut Canvas, (x, feet): Pixel, radius: i32, film: Ink) {
    canvas.paint(Area::new(x, feet - 7, 0, 0).grown(radius), |(x, y), old| {
        // In half pixels, as the middle is a corner.
        let (across, down) = (2 * (x - radius) + 1, 2 * (y - radius) + 1);
        match (across.pow(2) + down.pow(2)).isqrt() - 2 * radius {
            0.. => old,
            -2.. => film.shade(if across + down < 0 { 2 } else { 1 }),
            -7..=-6 if across < -2 && down < -2 => Ink::WHITE,
            -5.. if across + down > radius && dither((x, y), 8) => film,
            _ => old,
        }
    });
}
