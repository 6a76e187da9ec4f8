//! The look of cells and surfaces.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::shapes::{draw_rectangle_lines, draw_triangle};
use platform_walker::view::{Item, Role, Shape};
use platform_walker::{Cell, Fx, Layers, Stage};

use super::theme::{self, lit};
use super::viewport::Viewport;
use crate::draw::scatter;
use crate::window::pen::{fill, line, part, polygon, rounded, within};

const ALL: [f32; 2] = [0.0, 1.0];

/// Draws what belongs to no body, but for labels.
pub struct Terrain<'a> {
    pub stage: &'a Stage,
    pub viewport: &'a Viewport,
}

impl Terrain<'_> {
    /// The sky inside the map, ruled in cells.
    pub fn draw_backdrop(&self) {
        let (map, viewport, window) = (self.stage.map(), self.viewport, self.viewport.window());
        fill(viewport.room, theme::VOID);
        let whole = viewport.rect(platform_walker::Rect::new(0, 0, map.width(), map.height()));
        let Some(sky) = whole.intersect(viewport.room) else { return };
        fill(sky, theme::SKY);
        let ink = |index: i32| if index % 4 == 0 { theme::GRID_BOLD } else { theme::GRID };
        for col in map.col_at(window.left).max(0)..=map.col_at(window.right).min(map.cols()) {
            fill(Rect { x: viewport.rect(map.cell_rect(col, 0)).x, w: 1.0, ..sky }, ink(col));
        }
        for row in map.row_at(window.top).max(0)..=map.row_at(window.bottom).min(map.rows()) {
            fill(Rect { y: viewport.rect(map.cell_rect(0, row)).y, h: 1.0, ..sky }, ink(row));
        }
    }

    pub fn draw(&self, item: &Item) {
        let rect = self.viewport.rect(item.shape.bounds());
        let cell = self.viewport.length(self.stage.map().tile().height);
        match (item.role, &item.shape) {
            (Role::Solid | Role::Brick | Role::Hazard, Shape::Slope { corners, .. }) => {
                let corners = corners.map(|corner| self.viewport.at(corner).round());
                let colour = self.ground(item);
                polygon(&corners, colour);
                let lip = vec2(0.0, cell / 16.0);
                line(corners[0] + lip, corners[1] + lip, cell / 9.0, lit(colour, 0.4));
            }
            (Role::Solid | Role::Brick, _) => self.draw_solid(item, rect),
            (Role::FalseBrick, _) => bricks(rect, theme::BRICK.with_alpha(0.35)),
            (Role::Water, _) => self.draw_water(item, rect),
            (Role::Fence, _) => mesh(rect),
            (Role::Ladder, _) => ladder(rect, theme::STEEL, &[0.2, 0.7]),
            (Role::BrokenLadder, _) => ladder(rect, lit(theme::STEEL, -0.45), &[]),
            (Role::Hazard, _) => spikes(rect, cell),
            (Role::Surface, _) => {
                rounded(rect, cell / 8.0, theme::LIFT);
                fill(part(rect, [0.05, 0.95], [0.0, 0.2]), lit(theme::LIFT, 0.4));
            }
            (Role::Inactive, _) => outline(rect, theme::DIM),
            (Role::Area | Role::Hitbox | Role::Hurtbox, _) => outline(rect, theme::WARM),
            (Role::Marker, Shape::Box { .. }) => {
                let corners = [(0.5, -0.2), (1.1, 0.4), (0.5, 1.0), (-0.1, 0.4)];
                polygon(&corners.map(|share| within(rect, share)), theme::WARM.with_alpha(0.8));
            }
            (role, &Shape::Line { from, to, .. }) => {
                edge(role, self.viewport.at(from).round(), self.viewport.at(to).round(), cell);
            }
            _ => {}
        }
    }

    /// The cell so many columns and rows from the one that an item is in.
    fn beside(&self, item: &Item, cols: i32, rows: i32) -> Option<&Cell> {
        let (map, bounds) = (self.stage.map(), item.shape.bounds());
        map.cell(map.col_at(bounds.left) + cols, map.row_at(bounds.bottom - Fx::EPSILON) + rows)
    }

    fn ground(&self, item: &Item) -> Color {
        let Some(cell) = self.beside(item, 0, 0) else { return theme::ROCK };
        match item.role {
            Role::Hazard => theme::BAD,
            Role::Brick if cell.diggable => theme::BRICK,
            Role::Brick => theme::CRATE,
            _ if cell.tag.ends_with("-cracked") => lit(theme::WOOD, -0.55),
            _ if !cell.tag.is_empty() => lit(theme::WOOD, -0.3),
            _ if cell.layers != Layers::FIRST => lit(theme::VIOLET, -0.45),
            _ => theme::material(item.detail()),
        }
    }

    /// A side that is open to the air is lit from above and the left.
    fn draw_solid(&self, item: &Item, rect: Rect) {
        let (colour, cell) = (self.ground(item), self.beside(item, 0, 0));
        match cell {
            Some(cell) if cell.diggable => bricks(rect, colour),
            Some(cell) if cell.breakable || !cell.tag.is_empty() => {
                fill(rect, lit(colour, -0.35));
                fill(part(rect, [0.08, 0.92], [0.08, 0.92]), colour);
                line(within(rect, (0.2, 0.8)), within(rect, (0.8, 0.3)), 1.5, lit(colour, -0.35));
            }
            _ => {
                fill(rect, colour);
                self.draw_grain(item, rect, lit(colour, -0.13));
            }
        }
        let is_open = |cols, rows| self.beside(item, cols, rows).is_some_and(|other| !other.solid);
        let sides = [
            (is_open(0, 1), ALL, [0.92, 1.0], -0.3),
            (is_open(1, 0), [0.94, 1.0], ALL, -0.2),
            (is_open(-1, 0), [0.0, 0.06], ALL, 0.12),
            (is_open(0, -1), ALL, [0.0, 0.13], 0.4),
        ];
        for (_, across, down, light) in sides.into_iter().filter(|side| side.0) {
            fill(part(rect, across, down), lit(colour, light));
        }
        let way = match item.detail() {
            "conveyor-left" => -1.0,
            "conveyor-right" => 1.0,
            _ => return,
        };
        let middle = 0.5 + way * (self.stage.time().to_f32().fract() - 0.5) * 0.5;
        let corners = [(-0.15, 0.35), (0.15, 0.55), (-0.15, 0.75)];
        polygon(&corners.map(|(x, y)| within(rect, (middle + way * x, y))), theme::WARM);
    }

    /// A fleck whose place goes by the cell's, so that plain ground is seen to scroll.
    fn draw_grain(&self, item: &Item, rect: Rect, colour: Color) {
        let (map, bounds) = (self.stage.map(), item.shape.bounds());
        let (col, row) = (map.col_at(bounds.left), map.row_at(bounds.top));
        let [left, top] =
            [(col, row), (row, col + 1)].map(|seed| 0.2 + scatter(seed, 6) as f32 / 10.0);
        fill(part(rect, [left, left + 0.2], [top, top + 0.12]), colour);
    }

    fn draw_water(&self, item: &Item, rect: Rect) {
        fill(rect, theme::WATER.with_alpha(0.45));
        if !self.beside(item, 0, -1).is_some_and(|above| above.water || above.solid) {
            fill(part(rect, ALL, [0.0, 0.1]), lit(theme::WATER, 0.5));
        }
    }
}

fn edge(role: Role, from: Vec2, to: Vec2, cell: f32) {
    match role {
        Role::OneWay => {
            let (face, depth) = (vec2(0.0, cell / 7.0).round(), vec2(0.0, cell / 4.0).round());
            polygon(&[from, to, to + depth, from + depth], lit(theme::WOOD, -0.4));
            polygon(&[from, to, to + face, from + face], theme::WOOD);
        }
        Role::Bar => line(from, to, (cell / 9.0).max(1.0), theme::STEEL),
        Role::Face => line(from, to, (cell / 7.0).max(1.0), theme::VIOLET),
        Role::Join => line(from, to, 2.0, theme::VIOLET.with_alpha(0.4)),
        _ => line(from, to, 2.0, lit(theme::ROCK, 0.3)),
    }
}

pub fn outline(rect: Rect, colour: Color) {
    draw_rectangle_lines(rect.x, rect.y, rect.w, rect.h, 2.0, colour);
}

fn bricks(rect: Rect, colour: Color) {
    fill(rect, lit(colour, -0.4));
    let (upper, lower) = ([0.0, 0.44], [0.5, 0.94]);
    for (across, down) in [([0.0, 0.94], upper), ([0.0, 0.44], lower), ([0.5, 1.0], lower)] {
        fill(part(rect, across, down), colour);
    }
}

fn mesh(rect: Rect) {
    let corners = [(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5), (0.5, 0.0)];
    let diagonals = [[(0.0, 0.0), (1.0, 1.0)], [(1.0, 0.0), (0.0, 1.0)]];
    for ends in corners.windows(2).chain(diagonals.iter().map(|ends| &ends[..])) {
        line(within(rect, ends[0]), within(rect, ends[1]), 1.0, theme::FENCE);
    }
}

fn ladder(rect: Rect, colour: Color, rungs: &[f32]) {
    for &top in rungs {
        fill(part(rect, [0.15, 0.85], [top, top + 0.1]), lit(colour, -0.25));
    }
    for across in [[0.1, 0.2], [0.8, 0.9]] {
        fill(part(rect, across, ALL), colour);
    }
}

fn spikes(rect: Rect, cell: f32) {
    let count = (rect.w / cell * 2.0).round().clamp(1.0, 256.0);
    for place in (0..count as u32).map(|place| place as f32) {
        let at = |across: f32, down: f32| within(rect, ((place + across) / count, down));
        draw_triangle(at(0.0, 1.0), at(0.5, 0.15), at(0.5, 1.0), theme::BAD);
        draw_triangle(at(0.5, 1.0), at(0.5, 0.15), at(1.0, 1.0), lit(theme::BAD, -0.3));
    }
}
