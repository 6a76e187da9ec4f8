//! From the world's units to the window's, and back.

use macroquad::math::{Rect, Vec2, vec2};
use platform_walker::view::{self, Camera};
use platform_walker::{Fx, Point};

use crate::lab::Lab;
use crate::window::frame_time;

/// The pixels to a cell's height at each notch of the zoom, in a window of the usual size.
const NOTCHES: [f32; 7] = [8.0, 12.0, 16.0, 24.0, 32.0, 48.0, 64.0];
const USUAL_NOTCH: usize = 3;

pub struct Viewport {
    camera: Camera,
    notch: usize,
    /// Where in the window the world is shown.
    pub room: Rect,
    /// Pixels to a unit.
    scale: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { camera: Camera::default(), notch: USUAL_NOTCH, room: Rect::default(), scale: 1.0 }
    }
}

impl Viewport {
    pub fn zoom(&mut self, notches: i32) {
        self.notch = self.notch.saturating_add_signed(notches as isize).min(NOTCHES.len() - 1);
        self.camera.cut();
    }

    /// Follows the player for a frame. `size` is how many times its usual size the screen is.
    pub fn follow(&mut self, lab: &Lab, room: Rect, size: f32) {
        let tile = lab.world().map().tile();
        // The shorter side bounds how many cells are drawn.
        let side = tile.width.min(tile.height);
        (self.room, self.scale) = (room, (NOTCHES[self.notch] * size).round() / side as f32);
        let (options, cell) = (&mut self.camera.options, Fx::from(side));
        options.size = fixed(room.size() / self.scale);
        (options.dead_zone, options.look_ahead) = (Point::new(cell * 2, cell * 4), cell * 2);
        options.look_down = cell;
        if let Some(body) = lab.player() {
            let feet = view::interpolate(body, lab.fraction());
            self.camera.follow(lab.world(), body.id(), feet, frame_time());
        }
    }

    /// The part of the world that is shown.
    pub fn window(&self) -> platform_walker::Rect {
        self.camera.window()
    }

    pub fn length(&self, units: impl Into<Fx>) -> f32 {
        units.into().to_f32() * self.scale
    }

    /// The world's origin is put on a whole pixel, so that all cells shift together as it scrolls.
    pub fn at(&self, point: impl Into<Point>) -> Vec2 {
        let (point, window, scale) = (point.into(), self.window(), f64::from(self.scale));
        let along =
            |own: Fx, edge: Fx| (own.to_f64() * scale - (edge.to_f64() * scale).round()) as f32;
        self.room.point() + vec2(along(point.x, window.left), along(point.y, window.top))
    }

    /// On whole pixels, so that neighbours leave no seam.
    pub fn rect(&self, rect: platform_walker::Rect) -> Rect {
        let start = self.at((rect.left, rect.top)).round();
        let size = self.at((rect.right, rect.bottom)).round() - start;
        Rect::new(start.x, start.y, size.x, size.y)
    }

    /// The point of the world that is shown at a pixel, if any is.
    pub fn point_at(&self, pixel: Vec2) -> Option<Point> {
        let (window, offset) = (self.window(), fixed((pixel - self.room.point()) / self.scale));
        self.room.contains(pixel).then(|| Point::new(window.left + offset.x, window.top + offset.y))
    }
}

fn fixed(vector: Vec2) -> Point {
    let [x, y] = vector.to_array().map(|own| Fx::from_f64(own.into()).unwrap_or_default());
    Point { x, y }
}
