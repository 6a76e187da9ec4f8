//! The canvas as games draw on it, in 32-bit pixels and the arcade's inks. What is beyond its edges is cut off.

use platform_walker::{Point, Rect, Rng};

use super::Ink;

/// An x and a y, from the top left.
pub type Pixel = (i32, i32);

/// The pixel that a point of the world is drawn at.
pub fn pixel(at: Point) -> Pixel {
    (at.x.round().to_int() as i32, at.y.round().to_int() as i32)
}

/// Whether a pixel is among so many sixteenths of all pixels, spread evenly: for blends and glows.
pub fn dither((x, y): Pixel, sixteenths: i32) -> bool {
    const ORDER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    ORDER[(y & 3) as usize][(x & 3) as usize] < sixteenths
}

/// A number below `count` that looks random, and is always the same for a pair: for stars and stones.
pub fn scatter((x, y): Pixel, count: i32) -> i32 {
    Rng::new((x as u64) << 32 ^ y as u64).between(0, count - 1)
}

/// A box of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its first column.
    pub x: i32,
    /// Its first row.
    pub y: i32,
    /// How many columns it has.
    pub width: i32,
    /// How many rows it has.
    pub height: i32,
}

impl Area {
    /// The box with this top left corner and size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Whether a pixel is in it.
    pub const fn contains(self, (x, y): Pixel) -> bool {
        self.x <= x && x < self.x + self.width && self.y <= y && y < self.y + self.height
    }

    /// The same, larger by a margin at every side.
    #[must_use]
    pub const fn grown(self, by: i32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        let (x, y) = pixel(Point::new(rect.left, rect.top));
        let (width, height) = pixel(Point::new(rect.width(), rect.height()));
        Self { x, y, width, height }
    }
}

/// A picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas(pub(crate) walker_canvas::Canvas<Ink>);

impl Canvas {
    /// A black one.
    pub fn new(width: i32, height: i32) -> Self {
        Self(walker_canvas::Canvas::new(width.into(), height.into(), Ink::BLACK))
    }

    /// All of it.
    pub fn area(&self) -> Area {
        Area::new(0, 0, self.0.whole().width() as i32, self.0.whole().height() as i32)
    }

    /// Its pixels, row by row from the top.
    pub fn inks(&self) -> &[Ink] {
        self.0.inks()
    }

    /// The ink of a pixel, if it is on the canvas.
    pub fn get(&self, at: Pixel) -> Option<Ink> {
        self.0.get(widened(at))
    }

    /// Sets one pixel.
    pub fn dot(&mut self, (x, y): Pixel, ink: Ink) {
        self.fill(Area::new(x, y, 1, 1), ink);
    }

    /// Gives each pixel of an area the ink chosen from its place in the area and its present ink.
    pub fn paint(&mut self, area: Area, mut choose: impl FnMut(Pixel, Ink) -> Ink) {
        let area = walker_canvas::Area::sized(
            widened((area.x, area.y)),
            area.width.into(),
            area.height.into(),
        );
        self.0.paint(area, |(x, y), old| choose((x as i32, y as i32), old));
    }

    /// Fills an area.
    pub fn fill(&mut self, area: Area, ink: Ink) {
        self.paint(area, |_, _| ink);
    }

    /// Makes what is in an area lighter, or darker if `by` is negative.
    pub fn shade(&mut self, area: Area, by: i32) {
        self.paint(area, |_, ink| ink.shade(by));
    }

    /// Fills an area as a block that is lit from the top left.
    pub fn bevel(&mut self, area: Area, ink: Ink) {
        self.paint(area, |(x, y), _| {
            let (lit, shaded) = (x == 0 || y == 0, x == area.width - 1 || y == area.height - 1);
            ink.shade(i32::from(lit) - i32::from(shaded))
        });
    }

    /// Fills an area with inks that blend from the top to the bottom.
    pub fn gradient(&mut self, area: Area, inks: &[Ink]) {
        let blends = inks.len() as i32 - 1;
        self.paint(area, |(x, y), old| {
            let depth = y * blends * 16 / area.height;
            let band = depth / 16 + i32::from(dither((x, y), depth % 16));
            inks.get(band as usize).copied().unwrap_or(old)
        });
    }

    /// Fills a circle.
    pub fn disc(&mut self, (x, y): Pixel, radius: i32, ink: Ink) {
        self.paint(Area::new(x, y, 1, 1).grown(radius), |(x, y), old| {
            let square = (x - radius).pow(2) + (y - radius).pow(2);
            if square <= radius * (radius + 1) { ink } else { old }
        });
    }

    /// Draws a line, with both its ends.
    pub fn line(&mut self, from: Pixel, to: Pixel, ink: Ink) {
        self.0.stroke(widened(from), widened(to), 1, |_, _| ink);
    }

    /// Copies another canvas, with its top left corner at a pixel.
    pub fn paste(&mut self, other: &Self, (x, y): Pixel) {
        self.paint(Area { x, y, ..other.area() }, |at, old| other.get(at).unwrap_or(old));
    }
}

fn widened((x, y): Pixel) -> walker_canvas::Pixel {
    (x.into(), y.into())
}
