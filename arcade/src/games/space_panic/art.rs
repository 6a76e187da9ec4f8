//! A moon in section, under a ringed planet.

use platform_walker::controllers::Hole;
use platform_walker::{Body, Cell};

use super::sprites::{ALIEN, CREW, EYE, LANDER, SHOVEL};
use super::{AIR_STEPS, Alien, CraterCrew};
use crate::draw::{Area, Canvas, Font, Ink, Pixel, dither, scatter};
use crate::games::digging::art::{
    area_of, captive_offset, dig, draw_chips, draw_ladder, draw_players, is_dug,
};
use crate::games::digging::{Square, TILE};
use crate::rules::View;

/// The top of the first floor.
const SURFACE: i32 = 5 * TILE;
/// For each level, the inks of its floors, its caves and its planet.
const MOONS: [[Ink; 3]; 3] = [
    [Ink::GREY.shade(1), Ink::BLUE, Ink::ORANGE],
    [Ink::BROWN.shade(1), Ink::RED, Ink::BLUE],
    [Ink::BLUE.shade(1), Ink::VIOLET, Ink::GREEN],
];

/// The colour of an alien with so many eyes.
pub fn ink_of(eyes: u32) -> Ink {
    match eyes {
        ..=1 => Ink::GREEN,
        2 => Ink::ORANGE,
        _ => Ink::RED,
    }
}

pub fn draw(view: &View<'_>, canvas: &mut Canvas, rules: &CraterCrew) {
    let [rock, cave, planet] = MOONS[view.play.level as usize % MOONS.len()];
    draw_sky(view, canvas, planet);
    draw_caves(view, canvas, cave);
    for (col, row, cell) in view.world.map().cells() {
        let hole = dig(view).and_then(|dig| dig.hole(col, row));
        draw_cell(canvas, cell, (col, row), hole, rock);
    }
    for body in view.tagged(super::ALIEN) {
        draw_alien(view, canvas, body, body.data::<Alien>().map_or(1, |alien| alien.eyes));
    }
    draw_players(view, canvas, &CREW, SHOVEL);
    draw_chips(view, canvas, rock);
    draw_air(view, canvas, rules.air());
}

fn draw_sky(view: &View<'_>, canvas: &mut Canvas, planet: Ink) {
    let width = canvas.area().width;
    canvas.gradient(
        Area::new(0, 0, width, SURFACE),
        &[Ink::BLACK, Ink::BLACK, Ink::VIOLET.shade(-2)],
    );
    for star in 0..50 {
        let shine = if (view.beat(12) + star) % 9 == 0 { 3 } else { star % 3 - 1 };
        canvas
            .dot((scatter((star, 3), width), scatter((star, 4), SURFACE)), Ink::GREY.shade(shine));
    }
    draw_planet(canvas, (width - 58, 21), planet);
    for x in 0..width {
        let tall = skyline(x);
        canvas.paint(Area::new(x, SURFACE - tall, 1, tall), |(_, y), _| {
            Ink::GREY.shade(-2 + i32::from(dither((x, y), 16 - 3 * y)))
        });
    }
    let x = 140;
    canvas.stand(LANDER, (x, SURFACE - skyline(x) + 1));
}

/// The height of the hills at a column of pixels: long slopes, with short ones on them.
fn skyline(x: i32) -> i32 {
    let ridge = |span: i32, most: i32| {
        let [left, right] = [0, 1].map(|next| scatter((x / span + next, span), most));
        left + (right - left) * (x % span) / span
    };
    4 + ridge(28, 18) + ridge(7, 4)
}

/// A banded ball that is lit from the left, and a tilted ring that passes behind its upper half.
fn draw_planet(canvas: &mut Canvas, centre: Pixel, ink: Ink) {
    const REACH: i32 = 30;
    canvas.paint(Area::new(centre.0, centre.1, 1, 1).grown(REACH), |(x, y), old| {
        let (x, y) = (x - REACH, y - REACH);
        let (is_ball, level) = (x * x + y * y < 200, 4 * y + x);
        if (400..800).contains(&(x * x + level * level)) && !(is_ball && level < 0) {
            Ink::YELLOW.shade(2).shade(-i32::from(x > 14))
        } else if is_ball {
            let night = dither((x, y), ((x + 6).pow(2) + (y + 4).pow(2) - 150) / 12);
            ink.shade(i32::from(level.rem_euclid(22) < 7) - 2 * i32::from(night))
        } else {
            old
        }
    });
}

/// Rock in the dark, with crystals that glint.
fn draw_caves(view: &View<'_>, canvas: &mut Canvas, cave: Ink) {
    let Area { width, height, .. } = canvas.area();
    canvas.paint(Area::new(0, SURFACE, width, height), |(x, y), _| {
        let below_roof = (y - TILE).rem_euclid(3 * TILE);
        let drip = scatter((x / 6, y / (3 * TILE)), 12) - (x % 6 * 2 - 5).abs();
        let is_shadow = below_roof < drip || dither((x, y), 10 - below_roof);
        cave.shade(-2 - i32::from(is_shadow))
    });
    for crystal in 0..14 {
        let (x, floor) = (scatter((crystal, 5), width), SURFACE + 3 * TILE * (1 + crystal % 4));
        let ink = cave.shade(-1 + i32::from((view.beat(25) + crystal) % 5 == 0));
        for (lean, tall) in [(-3, 4), (0, 7), (3, 5)] {
            canvas.line((x + lean / 2, floor), (x + lean, floor - tall), ink);
        }
    }
}

fn draw_cell(canvas: &mut Canvas, cell: &Cell, square: Square, hole: Option<Hole>, rock: Ink) {
    let area = area_of(square);
    if cell.diggable || hole.is_some() {
        canvas.paint(area, |(x, y), old| {
            let at = (area.x + x, area.y + y);
            let is_pebble = |dy| scatter((at.0 / 3, (at.1 - dy) / 2), 11) == 0;
            match y {
                _ if hole.is_some_and(|hole| is_dug(hole, (x, y))) => old,
                0 => rock.shade(1),
                11 if scatter((at.0 / 2, at.1), 3) == 0 => old,
                10.. => rock.shade(-2),
                3.. if is_pebble(0) => rock,
                3.. if is_pebble(1) => rock.shade(-2),
                _ => rock.shade(-i32::from(dither(at, 4 * y - 4))),
            }
        });
    } else if cell.solid {
        canvas.bevel(area, Ink::GREY.shade(-1));
        canvas.paint(Area { y: area.y + 1, height: 3, ..area }, |(x, y), _| {
            if (x + y) % 6 < 3 { Ink::YELLOW.shade(-1) } else { Ink::GREY.shade(-2) }
        });
    } else if cell.ladder {
        draw_ladder(canvas, square, Ink::YELLOW.shade(-1));
    }
}

fn draw_alien(view: &View<'_>, canvas: &mut Canvas, body: Body<'_>, eyes: u32) {
    let ((x, y), (dx, dy)) = (view.feet(body), captive_offset(view, body, 5));
    let (x, y, is_over) = (x + dx, y + dy, body.flipped());
    let sprite = view.frame(ALIEN, if body.frozen() { 4 } else { 9 }).tinted(ink_of(eyes));
    canvas.stand(sprite.turned(is_over).outlined(Ink::BLACK), (x, y));
    for eye in 0..eyes as i32 {
        let at = (x + 4 * eye - 2 * (eyes as i32 - 1), y - if is_over { 5 } else { 6 });
        canvas.stand(EYE.facing(body.facing()).outlined(ink_of(eyes).shade(-2)), at);
    }
}

/// It flashes for its last sixth.
fn draw_air(view: &View<'_>, canvas: &mut Canvas, air: u32) {
    let gauge = Area::new(22, 6, 60, 5);
    let ink = if air * 6 > AIR_STEPS { Ink::BLUE } else { view.frame([Ink::RED, Ink::YELLOW], 10) };
    canvas.text("AIR", (7, 6), Font::Tiny, Ink::WHITE);
    canvas.fill(gauge.grown(1), Ink::GREY.shade(-1));
    canvas.bevel(Area { width: (air * 60).div_ceil(AIR_STEPS) as i32, ..gauge }, ink);
}
