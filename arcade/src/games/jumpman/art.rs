//! Scaffolding over a town at dusk.

use platform_walker::view::Pose;
use platform_walker::{Body, Cell, Facing, Surface};

use super::sprites::{self, BARREL_END, BARREL_SIDE, CLIMB, LEAP, PASS, STAND, STRIDE};
use super::{BARREL, BELL, CHUTE, COG, LIFT, SPARK, is_wound};
use crate::draw::{Area, Canvas, Ink, Pixel, Sprite, dither, pixel, scatter};
use crate::rules::{Phase, View};

/// How deep a girder is drawn.
const GIRDER: i32 = 6;

pub fn draw(view: &View<'_>, canvas: &mut Canvas) {
    draw_backdrop(view, canvas);
    draw_cables(view, canvas);
    let map = view.world.map();
    for layer in [draw_ladder, draw_floor] {
        for (col, row, cell) in map.cells() {
            layer(view, canvas, cell, (col, row));
        }
    }
    for surface in view.world.surfaces() {
        draw_machine(view, canvas, surface);
    }
    draw_goals(view, canvas);
    for barrel in view.tagged(BARREL) {
        canvas.stand(barrel_sprite(barrel).outlined(Ink::BLACK), view.feet(barrel));
    }
    draw_chutes(view, canvas);
    for spark in view.tagged(SPARK) {
        view.body(canvas, spark, view.frame(sprites::SPARK, 6));
    }
    for (slot, body) in view.players() {
        let sprite = climber_sprite(view, body).tinted(Ink::of_player(slot));
        view.body(canvas, body, sprite.outlined(Ink::BLACK));
    }
}

fn draw_backdrop(view: &View<'_>, canvas: &mut Canvas) {
    let Area { width, height, .. } = canvas.area();
    let (night, glow) =
        if view.play.level == 0 { (Ink::BLUE, Ink::VIOLET) } else { (Ink::VIOLET, Ink::RED) };
    canvas.gradient(canvas.area(), &[Ink::BLACK, night.shade(-2), night.shade(-2), glow.shade(-1)]);
    for star in 0..40 {
        let twinkle = i32::from((view.beat(20) + star) % 7 == 0);
        let at = (scatter((star, 0), width), scatter((star, 1), height / 2));
        canvas.dot(at, night.shade(star % 2 - 1 + 2 * twinkle));
    }
    canvas.paint(Area::new(width - 72, 6, 19, 19), |(x, y), old| {
        let is_within = |(cx, cy): Pixel, square| (x - cx).pow(2) + (y - cy).pow(2) <= square;
        if is_within((9, 9), 90) && !is_within((4, 6), 72) { Ink::YELLOW.shade(2) } else { old }
    });

    for house in 0..width / 16 {
        let tall = 24 + scatter((house, 2), 48);
        canvas.paint(Area::new(house * 16, height - tall, 16, tall), |(x, y), old| {
            let is_window = x % 5 > 2 && y % 7 > 3 && y > 7;
            if y < (2 * x - 15).abs() / 3 * (house % 2) {
                old
            } else if is_window && scatter((house * 4 + x / 5, y / 7), 5) == 0 {
                Ink::ORANGE.shade(-2)
            } else {
                Ink::GREY.shade(-2)
            }
        });
    }
}

fn draw_chutes(view: &View<'_>, canvas: &mut Canvas) {
    for (x, y) in view.world.map().marked(CHUTE).into_iter().map(pixel) {
        let is_under_a_girder = view.world.map().cell_at(x, y - 12).is_some_and(|it| it.platform);
        let ceiling = if is_under_a_girder { y - 10 } else { 0 };
        for chain in [x - 3, x + 10] {
            canvas.line((chain, ceiling), (chain, y - 10), Ink::GREY.shade(-1));
        }
        canvas.stand(sprites::CHUTE.outlined(Ink::BLACK), (x + 4, y - 3));
    }
}

fn draw_cables(view: &View<'_>, canvas: &mut Canvas) {
    let [top, bottom] = view.world.map().marked(LIFT)[..] else { return };
    let ((left, top), (right, bottom)) = (pixel(top), pixel(bottom));
    for x in [left + 4, right - 5] {
        canvas.paint(Area::new(x, top, 1, bottom - top), |(_, y), _| {
            Ink::GREY.shade(-i32::from((y + view.beat(3)) % 4 > 0))
        });
    }
    for y in [top - 3, bottom] {
        canvas.bevel(Area::new(left - 4, y, right - left + 8, 5), Ink::GREY);
    }
}

/// The row of pixels where a cell's floor is, so far across it.
fn floor_depth(cell: &Cell, x: i32) -> i32 {
    let height = cell.floor.map_or(8.into(), |[left, right]| left * (8 - x) + right * x);
    8 - height.round().to_int() as i32
}

fn draw_ladder(view: &View<'_>, canvas: &mut Canvas, cell: &Cell, (col, row): (i32, i32)) {
    let goes_on = |row| view.world.map().cell(col, row).is_some_and(|it| it.ladder);
    if !cell.ladder {
        return;
    }
    let floor = floor_depth(cell, 4);
    let top = if cell.platform && !goes_on(row - 1) { floor } else { 0 };
    let bottom = if cell.platform && !goes_on(row + 1) { floor } else { 8 };
    canvas.paint(Area::new(col * 8, row * 8, 8, 8), |(x, y), old| match (x, y % 4) {
        _ if !(top..bottom).contains(&y) => old,
        (0 | 7, _) if cell.broken && (y + x + row) % 8 < 5 => Ink::BROWN,
        _ if cell.broken => old,
        (0, _) | (1..7, 1) => Ink::GREY.shade(1),
        (7, _) => Ink::GREY,
        (_, 2) => Ink::GREY.shade(-1),
        _ => old,
    });
}

fn draw_floor(view: &View<'_>, canvas: &mut Canvas, cell: &Cell, (col, row): (i32, i32)) {
    let area = Area::new(col * 8, row * 8, 8, 8);
    if cell.solid {
        canvas.bevel(area, Ink::GREY.shade(-1));
    } else if cell.hazard {
        draw_fire(view, canvas, area);
    } else if cell.platform {
        let paint = if view.play.level == 0 { Ink::GREEN } else { Ink::BLUE };
        for x in 0..8 {
            let slice = Area::new(area.x + x, area.y + floor_depth(cell, x), 1, GIRDER);
            canvas.paint(slice, |(_, y), _| match (x, y) {
                (_, 0) => paint.shade(1),
                (_, 1) | (0, 2..5) => paint,
                (4, 3) => paint.shade(2),
                (_, 5) => paint.shade(-2),
                _ => paint.shade(-1),
            });
        }
    }
}

fn draw_fire(view: &View<'_>, canvas: &mut Canvas, cell: Area) {
    canvas.paint(Area { y: cell.y - 6, height: 14, ..cell }, |(x, y), old| {
        let heat = y - scatter(((cell.x + x) / 2, view.beat(6)), 7);
        match heat + i32::from(dither((x, y), 8)) {
            _ if y > 9 && (y == 10 || x % 4 == 0) => Ink::GREY.shade(-1),
            ..=0 => old,
            1..=2 => Ink::RED,
            3..=5 => Ink::ORANGE,
            _ => Ink::YELLOW,
        }
    });
}

/// A belt, or a car of the lift.
fn draw_machine(view: &View<'_>, canvas: &mut Canvas, surface: &Surface) {
    let area = view.surface(surface);
    if surface.belt() == 0 {
        return canvas.paint(area, |(x, y), _| match y {
            0 => Ink::YELLOW.shade(1),
            _ if (x + y) % 6 < 3 => Ink::YELLOW,
            _ => Ink::GREY.shade(-1),
        });
    }
    let is_running = view.play.phase == Phase::Playing;
    let travel = (surface.belt() * view.world.time()).to_int() as i32 * i32::from(is_running);
    canvas.paint(area, |(x, y), _| {
        let tread = if y < 2 { x - travel } else { x + travel }.rem_euclid(8) < 4;
        let is_band = y < 2 || y == area.height - 1;
        if is_band { Ink::ORANGE.shade(-i32::from(tread)) } else { Ink::GREY.shade(-1) }
    });
    for x in (area.x + 3..area.x + area.width).step_by(9) {
        canvas.disc((x, area.y + 3), 1, Ink::GREY.shade(1));
    }
}

fn draw_goals(view: &View<'_>, canvas: &mut Canvas) {
    for cog in view.tagged(COG) {
        let ((x, y), bob) = (view.feet(cog), view.frame([0, 1, 2, 1], 10));
        let sprite = view.frame(sprites::COG, 12).tinted(Ink::YELLOW);
        canvas.stand(sprite.outlined(Ink::BLACK), (x, y - bob));
    }
    for bell in view.tagged(BELL) {
        let (x, y) = view.feet(bell);
        for beam in [(-12, -21, 2, 21), (10, -21, 2, 21), (-14, -23, 28, 3)] {
            canvas.bevel(Area::new(x + beam.0, y + beam.1, beam.2, beam.3), Ink::BROWN);
        }
        let (metal, swing) = if is_wound(view.world) {
            (Ink::YELLOW, view.frame([-1, 0, 1, 0], 6))
        } else {
            (Ink::GREY, 0)
        };
        canvas.stand(sprites::BELL.tinted(metal), (x + swing, y - 7));
    }
}

fn barrel_sprite(barrel: Body<'_>) -> Sprite {
    let eighth = (barrel.x().to_int() / 4).rem_euclid(8) as usize;
    let sprite = match (barrel.ladder_col(), BARREL_END[eighth % 4]) {
        (Some(_), _) => BARREL_SIDE,
        (None, end) if eighth < 4 => end,
        (None, end) => end.facing(Facing::Left).turned(true),
    };
    sprite.tinted(Ink::BROWN)
}

fn climber_sprite(view: &View<'_>, body: Body<'_>) -> Sprite {
    match Pose::of(body) {
        Pose::Walk if !view.world.all_frozen() => view.frame([STRIDE, PASS, STAND, PASS], 5),
        Pose::Jump | Pose::Fall | Pose::Knocked => LEAP,
        Pose::Ladder | Pose::LadderIdle if body.feet().to_int() / 4 % 2 == 0 => CLIMB,
        Pose::Ladder | Pose::LadderIdle => CLIMB.facing(Facing::Left),
        _ => STAND,
    }
}
