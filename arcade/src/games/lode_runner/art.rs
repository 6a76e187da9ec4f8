//! A tomb by torchlight.

use platform_walker::controllers::Hole;
use platform_walker::{Cell, Fx, Point};

use super::sprites::{CARVINGS, EXPLORER, FLAME, MUMMY, PICK, SARCOPHAGUS, SCARAB};
use super::{DOOR, GOLD, GUARD, HIDDEN, TOMB, Waking, open_door};
use crate::draw::{Area, Canvas, Ink, Pixel, dither, pixel, scatter};
use crate::games::digging::art::{
    area_of, captive_offset, dig, draw_chips, draw_ladder, draw_players, is_dug,
};
use crate::games::digging::{Square, TILE};
use crate::rules::View;

/// For each level, the inks of its bricks and of its back wall.
const STONES: [(Ink, Ink); 3] =
    [(Ink::BROWN.shade(1), Ink::VIOLET), (Ink::RED, Ink::BLUE), (Ink::GREEN, Ink::BROWN)];
/// A hole is seen to close in this last part of its time.
const CLOSING: Fx = Fx::ratio(1, 6);

pub fn draw(view: &View<'_>, canvas: &mut Canvas, waking: &[Waking]) {
    let (brick, wall) = STONES[view.play.level as usize % STONES.len()];
    draw_wall(view, canvas, wall);
    for tomb in view.world.map().marked(TOMB) {
        draw_tomb(view, canvas, tomb, waking.iter().any(|guard| guard.tomb == tomb));
    }
    for door in view.world.map().marked(DOOR) {
        draw_door(view, canvas, pixel(door));
    }
    for (col, row, cell) in view.world.map().cells() {
        let hole = dig(view).and_then(|dig| dig.hole(col, row));
        draw_cell(canvas, cell, (col, row), hole, brick);
    }
    for gold in view.tagged(GOLD) {
        let (x, y) = view.feet(gold);
        canvas.stand(SCARAB.tinted(Ink::YELLOW).outlined(Ink::ORANGE.shade(-2)), (x, y - 1));
        if (view.beat(8) + x + y) % 11 == 0 {
            canvas.line((x - 4, y - 8), (x, y - 8), Ink::WHITE);
            canvas.line((x - 2, y - 10), (x - 2, y - 6), Ink::WHITE);
        }
    }
    for guard in view.tagged(GUARD) {
        let ((x, y), (dx, dy)) = (view.feet(guard), captive_offset(view, guard, 0));
        let sprite = MUMMY.of(view, guard).facing(guard.facing());
        canvas.stand(sprite.outlined(Ink::BLACK), (x + dx, y + dy));
    }
    draw_players(view, canvas, &EXPLORER, PICK);
    draw_chips(view, canvas, brick);
}

/// Great blocks, some carved, and torches above the floors.
fn draw_wall(view: &View<'_>, canvas: &mut Canvas, wall: Ink) {
    canvas.paint(canvas.area(), |(x, y), _| {
        let is_joint = y % 24 == 23 || (x + y / 24 * 18) % 36 == 35;
        wall.shade(if is_joint { -3 } else { -2 })
    });
    let map = view.world.map();
    let is_bare = |col, row| map.cell(col, row) == Some(&Cell::EMPTY);
    for (col, row, _) in map.cells().filter(|&(col, row, _)| is_bare(col, row)) {
        let Area { x, y, .. } = area_of((col, row));
        if (col + 3 * row) % 7 == 3 && row % 4 == 2 {
            draw_torch(view, canvas, (x + TILE / 2, y + 9));
        } else if row % 2 == 0 && scatter((col, row), 4) == 0 {
            let carving = CARVINGS[scatter((row, col), CARVINGS.len() as i32) as usize];
            canvas.sprite(carving.tinted(Ink::BLACK), (x + 3, y + 5));
        }
    }
}

fn draw_torch(view: &View<'_>, canvas: &mut Canvas, (x, y): Pixel) {
    let reach = 19 + scatter((x, view.beat(7)), 2);
    canvas.paint(Area::new(x, y - 5, 1, 1).grown(reach), |(dx, dy), old| {
        let nearness = reach * reach - (dx - reach).pow(2) - (dy - reach).pow(2);
        let glow = nearness.max(0).pow(2) * 12 / reach.pow(4);
        old.shade(i32::from(dither((x + dx - reach, y + dy - reach), glow)))
    });
    canvas.stand(FLAME[(view.beat(7) + x) as usize % FLAME.len()], (x, y));
}

/// It shakes and glows while a guard is about to come out.
fn draw_tomb(view: &View<'_>, canvas: &mut Canvas, tomb: Point, is_waking: bool) {
    let (x, y) = pixel(tomb);
    let (ink, shake) = if is_waking {
        (Ink::ORANGE, view.frame([-1, 0, 1, 0], 3))
    } else {
        (Ink::BLUE.shade(-1), 0)
    };
    canvas.stand(SARCOPHAGUS.tinted(ink).outlined(Ink::BLACK), (x + shake, y));
}

fn draw_door(view: &View<'_>, canvas: &mut Canvas, (x, y): Pixel) {
    canvas.bevel(Area::new(x - 9, y - 18, 18, 18), Ink::GREY);
    canvas.bevel(Area::new(x - 11, y - 21, 22, 4), Ink::GREY.shade(1));
    let opening = Area::new(x - 6, y - 16, 12, 16);
    if open_door(view.world).is_some() {
        let sky = Ink::BLUE.shade(view.frame([1, 2], 15));
        canvas.gradient(opening, &[sky, Ink::YELLOW.shade(2), Ink::YELLOW]);
    } else {
        canvas.fill(opening, Ink::GREY.shade(-1));
        canvas.stand(SCARAB.tinted(Ink::GREY), (x, y - 4));
    }
}

fn draw_cell(canvas: &mut Canvas, cell: &Cell, square: Square, hole: Option<Hole>, brick: Ink) {
    let area = area_of(square);
    if cell.diggable || cell.through || hole.is_some() {
        canvas.paint(area, |at, old| match hole {
            Some(hole) if is_gone(hole, at) => old,
            // A false brick has lost its mortar.
            _ => brick_ink(brick, (area.x + at.0, area.y + at.1), cell.through).unwrap_or(old),
        });
    } else if cell.solid {
        canvas.bevel(area, Ink::GREY);
        canvas.bevel(area.grown(-3), Ink::GREY.shade(-1));
    } else if cell.ladder {
        draw_ladder(canvas, square, if cell.tag == HIDDEN { Ink::YELLOW } else { Ink::BROWN });
    } else if cell.bar {
        canvas.paint(Area { height: 2, ..area }, |(x, y), _| {
            Ink::BROWN.shade(2 - y - i32::from((x + y) % 3 == 0))
        });
    }
}

/// A hole closes from its sides.
fn is_gone(hole: Hole, (x, y): Pixel) -> bool {
    let grown = ((hole.progress - 1 + CLOSING) / CLOSING * 7).to_int() as i32;
    is_dug(hole, (x, y)) && !(hole.open && x.min(TILE - 1 - x) + y / 4 % 2 < grown)
}

fn brick_ink(brick: Ink, (x, y): Pixel, is_false: bool) -> Option<Ink> {
    let (along, course) = (x + y / 4 % 2 * 4, y / 4);
    Some(match (along % 8, y % 4) {
        (7, _) | (_, 3) if is_false => return None,
        (7, _) | (_, 3) => brick.shade(-2),
        _ if y % TILE == 0 => brick.shade(1),
        _ if scatter((along / 8, course), 4) == 0 => brick.shade(-1),
        (_, 2) if dither((x, y), 6) => brick.shade(-1),
        _ => brick,
    })
}
