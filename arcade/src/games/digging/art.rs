//! Ladders, holes and figures, as both digging games draw them.

use platform_walker::controllers::{Dig, Hole};
use platform_walker::{Body, Facing, Mode};

use super::{DIG, Square, TILE};
use crate::draw::{Area, Canvas, Ink, Sprite, scatter};
use crate::rules::View;

/// The pictures of a character.
pub struct Figure {
    /// At rest, and between strides.
    pub stand: Sprite,
    /// The two strides.
    pub walk: [Sprite; 2],
    /// Seen from behind. It is mirrored for the other hand.
    pub climb: Sprite,
    /// With its arms up: falling, hanging or trapped.
    pub reach: Sprite,
}

impl Figure {
    /// The picture that suits a body. Strides go by its place, so its feet never slide.
    pub fn of(&self, view: &View<'_>, body: Body<'_>) -> Sprite {
        let (x, feet) = view.feet(body);
        let alternate = |sprite: Sprite, along: i32| {
            sprite.facing(if along / 5 % 2 == 0 { Facing::Left } else { Facing::Right })
        };
        match body.mode() {
            _ if body.frozen() => alternate(self.reach, view.beat(2)),
            Mode::Climb if body.vx() == 0 => alternate(self.climb, feet),
            Mode::Hang => alternate(self.reach, x),
            Mode::Air | Mode::Knocked => self.reach,
            _ if body.vx() == 0 => self.stand,
            _ => {
                [self.walk[0], self.stand, self.walk[1], self.stand][(x / 4).rem_euclid(4) as usize]
            }
        }
    }
}

/// The pixels of a cell.
pub fn area_of((col, row): Square) -> Area {
    Area::new(col * TILE, row * TILE, TILE, TILE)
}

/// The holes, once the level has begun.
pub fn dig<'a>(view: &View<'a>) -> Option<&'a Dig> {
    view.world.controller(DIG)
}

/// A cell of ladder, with its shadow.
pub fn draw_ladder(canvas: &mut Canvas, square: Square, ink: Ink) {
    canvas.paint(area_of(square), |(x, y), old| match (x, y % 4) {
        (1 | 9, _) | (2..9, 1) => ink.shade(1),
        (2 | 10, _) | (3..9, 2) => ink.shade(-1),
        (3 | 11, _) => old.shade(-1),
        _ => old,
    });
}

/// Whether a pixel of a cell has been dug away: the hole deepens as a bowl, with a ragged floor.
pub fn is_dug(hole: Hole, (x, y): (i32, i32)) -> bool {
    let depth = (hole.progress * (TILE + 4)).to_int() as i32;
    hole.open || y + (2 * x - TILE + 1).abs() / 3 + scatter((x, hole.col), 2) < depth
}

/// The chips that fly from each cell that is being dug.
pub fn draw_chips(view: &View<'_>, canvas: &mut Canvas, ink: Ink) {
    for hole in dig(view).into_iter().flat_map(Dig::holes).filter(|hole| !hole.open) {
        let (cell, time) = (area_of((hole.col, hole.row)), (hole.progress * 26).to_int() as i32);
        for chip in 0..7 {
            let age = (time + chip * 2) % 13;
            let x = cell.x + TILE / 2 + (scatter((chip, hole.col), 9) - 4) * age / 5;
            let y = cell.y + 2 - age * (13 - age) * (2 + chip % 3) / 12;
            canvas.fill(Area::new(x, y, 1 + chip % 2, 1 + chip % 2), ink.shade(chip % 3));
        }
    }
}

/// Where to draw a captive: lifted by so many pixels while it waits, and shaking when it is about to climb.
pub fn captive_offset(view: &View<'_>, body: Body<'_>, lift: i32) -> (i32, i32) {
    match dig(view).and_then(|dig| dig.captive(body.id())) {
        Some(captive) => {
            let shakes = !captive.climbing && captive.progress * 4 > 3;
            let depth = view.feet(body).1 - captive.row * TILE;
            (i32::from(shakes) * view.frame([-1, 1], 3), -lift * depth / TILE)
        }
        None => (0, 0),
    }
}

/// Each player, who holds a tool while stunned by its work. The tool's frames face right, from the body's middle.
pub fn draw_players(view: &View<'_>, canvas: &mut Canvas, figure: &Figure, tool: [Sprite; 2]) {
    for (slot, body) in view.players() {
        let is_working = body.stun() > 0 && !body.ghost();
        let sprite = if is_working { figure.walk[0] } else { figure.of(view, body) };
        view.body(canvas, body, sprite.tinted(Ink::of_player(slot)).outlined(Ink::BLACK));
        if is_working {
            let (x, feet) = view.feet(body);
            let tool = tool[(body.stun() * 10).to_int() as usize % 2].facing(body.facing());
            canvas.stand(tool, (x + 8 * body.facing().sign(), feet + 2));
        }
    }
}
