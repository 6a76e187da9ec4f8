//! Where a picture goes in a window.

use macroquad::math::{Rect, Vec2};

use crate::draw::Pixel;

/// A whole scale is sharpest, and is taken if it has at least this share of the size that would fit.
const WHOLE_ENOUGH: f32 = 0.9;

/// A picture in the middle of a room, about as large as it fits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placing {
    /// Where it is. Its corner is on a pixel of the display.
    pub rect: Rect,
    /// The display's pixels to one of its own.
    pub scale: f32,
    size: Vec2,
}

impl Placing {
    /// For a picture of so many pixels, on a display with `density` pixels to a unit of the window.
    pub fn new(size: Vec2, room: Rect, density: f32) -> Self {
        let most = (room.size() * density / size).min_element();
        let scale = if most.floor() >= most * WHOLE_ENOUGH { most.floor() } else { most };
        let corner = (room.center() * density - size * scale / 2.0).round() / density;
        let shown = size * scale / density;
        Self { rect: Rect::new(corner.x, corner.y, shown.x, shown.y), scale, size }
    }

    /// The picture's pixel at a point of the window, if it has one there.
    pub fn pixel_at(&self, point: Vec2) -> Option<Pixel> {
        let pixel = ((point - self.rect.point()) / self.rect.size() * self.size).floor();
        let is_inside = pixel.cmpge(Vec2::ZERO).all() && pixel.cmplt(self.size).all();
        is_inside.then_some((pixel.x as i32, pixel.y as i32))
    }
}
