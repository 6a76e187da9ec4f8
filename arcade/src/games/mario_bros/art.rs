//! A mine by lantern light.

use platform_walker::Body;

use super::sprites::{CRYSTALS, LANTERN, MOLE};
use super::{BUMP, BUMP_REACH, BUMP_STEPS, CAST, TUNNEL};
use crate::draw::{Area, Canvas, Ink, Pixel, dither, pixel, scatter};
use crate::games::arena::DOOR;
use crate::games::arena::art::{Block, zigzag};
use crate::rules::View;

/// Each level's rock, ledges and crystals.
const HUES: [(Ink, Ink, Ink); 3] = [
    (Ink::BROWN, Ink::ORANGE, Ink::BLUE),
    (Ink::VIOLET, Ink::BROWN.shade(1), Ink::GREY),
    (Ink::BLUE, Ink::GREY.shade(1), Ink::BLUE),
];

pub fn draw(view: &View<'_>, canvas: &mut Canvas) {
    let (rock, ledge, crystal) = HUES[view.play.level as usize % HUES.len()];
    draw_rock(canvas, rock);
    draw_timbers(view, canvas);
    for block in Block::all(view).filter(|block| block.is_top) {
        let Area { x, y, .. } = block.area;
        if scatter((x, y), 13) == 0 {
            canvas.stand(CRYSTALS.tinted(crystal.shade(-1)), (x + 4, y));
        }
    }
    draw_holes(view, canvas);
    let bumps: Vec<_> = view.tagged(BUMP).collect();
    Block::all(view).for_each(|block| draw_ledge(canvas, block, ledge, &bumps));
    CAST.draw(view, canvas);
    MOLE.draw(view, canvas);
}

/// Wavy strata, which fade into the dark.
fn draw_rock(canvas: &mut Canvas, rock: Ink) {
    canvas.paint(canvas.area(), |(x, y), _| {
        let depth = y + zigzag(x + y / 28 * 23, 40) / 5 + zigzag(x, 7) / 3;
        let is_lit = dither((x, y), 14 - depth % 28 / 2);
        if is_lit { rock.shade(-2) } else { Ink::BLACK }
    });
}

fn draw_timbers(view: &View<'_>, canvas: &mut Canvas) {
    let Area { width, height, .. } = canvas.area();
    let wood = Ink::BROWN.shade(-1);
    for (number, x) in (0..).zip((30..width).step_by(64)) {
        canvas.paint(Area::new(x, 0, 5, height), |(x, y), _| {
            wood.shade(-i32::from(x > 1 || scatter((x + number, y / 5), 4) == 0))
        });
        let (y, radius) =
            (30 + number % 2 * 96 + number / 2 * 48, 22 + (view.beat(9) + number) % 2);
        canvas.paint(Area::new(x + 9, y, 1, 1).grown(radius), |(x, y), old| {
            let glow = 12 - 12 * ((x - radius).pow(2) + (y - radius).pow(2)) / radius.pow(2);
            if old == Ink::BLACK && glow > 0 || dither((x, y), glow - 4) {
                Ink::ORANGE.shade(-2)
            } else {
                old
            }
        });
        canvas.line((x + 2, y - 6), (x + 10, y - 6), wood);
        canvas.stand(LANTERN, (x + 9, y + 2));
    }
    canvas.bevel(Area::new(-1, 0, width + 2, 5), wood);
}

/// The doors and the tunnels. Eyes shine in a door that a bug is about to come out of.
fn draw_holes(view: &View<'_>, canvas: &mut Canvas) {
    let (map, width) = (view.world.map(), canvas.area().width);
    for (x, y) in map.marked(DOOR).into_iter().chain(map.marked(TUNNEL)).map(pixel) {
        [-width, 0, width].into_iter().for_each(|lap| draw_arch(canvas, (x + lap, y)));
    }
    for entry in CAST.coming(view).filter(|_| view.beat(6) % 4 > 0) {
        let (x, y) = pixel(entry.at);
        for eye in [x - 4, x + 2] {
            canvas.fill(Area::new(eye, y - 9, 2, 3), entry.breed.ink.shade(1));
        }
    }
}

fn draw_arch(canvas: &mut Canvas, (x, floor): Pixel) {
    canvas.paint(Area::new(x - 13, floor - 23, 27, 23), |(x, y), old| {
        let stone = scatter((x / 4, y / 4), 2);
        match (x - 13).pow(2) + (y - 13).min(0).pow(2) {
            ..=90 => Ink::BLACK,
            91..=110 => Ink::GREY.shade(-1),
            111..=180 => Ink::GREY.shade(-stone),
            _ => old,
        }
    });
}

fn draw_ledge(canvas: &mut Canvas, block: Block, hue: Ink, bumps: &[Body<'_>]) {
    let Block { area, is_ice, is_top, .. } = block;
    for x in 0..area.width {
        let lifts = bumps.iter().map(|&bump| lift(bump, (area.x + x, area.y), canvas.area().width));
        let slice = Area::new(area.x + x, area.y - lifts.max().unwrap_or(0), 1, area.height);
        let icicle =
            if is_ice { zigzag(slice.x, 2) * scatter((slice.x / 4, area.y), 3) } else { 0 };
        canvas.paint(Area { height: area.height + icicle, ..slice }, |(_, y), _| match y {
            0 if is_ice => Ink::WHITE,
            _ if is_ice => {
                Ink::BLUE.shade(if (slice.x + y) % 11 < 2 || y == 1 { 2 } else { i32::from(y < 6) })
            }
            0 if is_top => hue.shade(1),
            _ if block.ends_at(x) => hue.shade(-2),
            _ => hue.shade(block.masonry((x, y)) - 1),
        });
    }
}

/// How far a bump raises the pixel at the top of a ledge.
fn lift(bump: Body<'_>, (x, top): Pixel, width: i32) -> i32 {
    let ((middle, level), half) = (pixel(bump.position()), BUMP_STEPS as i32 / 2);
    let (aside, reach) = (width / 2 - zigzag(x - middle, width / 2), BUMP_REACH + 4);
    let height = half - zigzag(bump.mode_steps() as i32 + 1, half);
    if level == top { (height * (reach.pow(2) - aside.pow(2)) / reach.pow(2)).max(0) } else { 0 }
}
