//! From the world's units to a picture's pixels, and how large a picture can be.

use std::path::Path;

use platform_walker::{Fx, Point, Rect, Tile};

use super::canvas::{Area, Pixel};
use crate::failure::{Failure, Outcome, note};

const MOST_SIDE: f64 = 16_384.0;
const MOST_PIXELS: f64 = 16_777_216.0;
/// Each cell in sight is an item of the debug list, however few pixels it gets.
const MOST_CELLS: f64 = 1_048_576.0;

/// A cell's height in pixels: that of a small map, the usual one, and those of maps too large for it.
const CELL_HEIGHTS: [f64; 6] = [24.0, 16.0, 8.0, 4.0, 2.0, 1.0];
/// The longest side of a picture of a small map.
const SMALL_SIDE: f64 = 1_100.0;

/// The value of `--scale`.
pub fn scale(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().parse().ok().filter(|scale| (0.001..=64.0).contains(scale));
    number.ok_or("expected a number of pixels to a unit, from 0.001 to 64")
}

#[derive(Clone, Copy, PartialEq)]
pub struct Projection {
    pub width: i64,
    pub height: i64,
    /// Where the picture's top left corner is, in pixels from the map's.
    pub origin: Pixel,
    /// A cell's height in pixels, which the sizes of details go by.
    pub cell: i64,
    scale: f64,
}

impl Projection {
    /// Shows a window at the scale that was asked for, or else at the largest usual one that fits.
    pub fn fit(window: Rect, tile: Tile, asked: Option<f64>, path: &Path) -> Outcome<Self> {
        let (across, down) = (window.width().to_f64(), window.height().to_f64());
        let cell = f64::from(tile.height);
        let size = |scale: f64| [across, down].map(|side| (side * scale).round().max(1.0));
        let fits = |scale, side| {
            let [width, height] = size(scale);
            width.max(height) <= side && width * height <= MOST_PIXELS
        };
        let cells = (across / f64::from(tile.width) * down / cell).ceil();
        if cells > MOST_CELLS {
            let fault = format_args!(
                "the picture would show {cells} cells, and the limit is {MOST_CELLS}; give --follow"
            );
            return Err(Failure::at(path.display(), fault));
        }

        let [large, usual, .., least] = CELL_HEIGHTS.map(|pixels| pixels / cell);
        let mut smaller = CELL_HEIGHTS[1..].iter().map(|pixels| pixels / cell);
        let scale = asked
            .or(fits(large, SMALL_SIDE).then_some(large))
            .or_else(|| smaller.find(|&scale| fits(scale, MOST_SIDE)))
            .unwrap_or(least);
        let [width, height] = size(scale);
        if !fits(scale, MOST_SIDE) {
            let fault = format_args!(
                "the picture would be {width} × {height} pixels, and the limit is {MOST_SIDE} a side \
                 and {MOST_PIXELS} in all; give a smaller --scale, or --follow"
            );
            return Err(Failure::at(path.display(), fault));
        }
        if asked.is_none() && scale < usual {
            note(format_args!("the map is large, so --scale is {scale}; --follow shows a part"));
        }
        let (width, height, cell) = (width as i64, height as i64, (cell * scale).round() as i64);
        let projection = Self { width, height, origin: (0, 0), cell, scale };
        Ok(projection.moved_to(Point::new(window.left, window.top)))
    }

    /// With its top left corner at the pixel nearest to a point, so that cells keep their sizes.
    pub fn moved_to(self, corner: Point) -> Self {
        Self { origin: Self { origin: (0, 0), ..self }.pixel(corner), ..self }
    }

    /// The part of the world that it shows.
    pub fn window(self) -> Rect {
        let units = |pixels: i64| Fx::from_f64(pixels as f64 / self.scale).unwrap_or(Fx::ZERO);
        let (left, top) = self.origin;
        Rect::new(units(left), units(top), units(left + self.width), units(top + self.height))
    }

    pub fn pixel(self, point: Point) -> Pixel {
        let pixels = |units: Fx| (units.to_f64() * self.scale + 0.5).floor() as i64;
        (pixels(point.x) - self.origin.0, pixels(point.y) - self.origin.1)
    }

    /// At least a pixel each way.
    pub fn area(self, rect: Rect) -> Area {
        let (left, top) = self.pixel(Point::new(rect.left, rect.top));
        let (right, bottom) = self.pixel(Point::new(rect.right, rect.bottom));
        Area { left, top, right: right.max(left + 1), bottom: bottom.max(top + 1) }
    }

    /// So many sixteenths of a cell, and at least a pixel.
    pub fn sixteenths(self, count: i64) -> i64 {
        (self.cell * count / 16).max(1)
    }
}
