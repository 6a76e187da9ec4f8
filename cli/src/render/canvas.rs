//! A grid of inks. What is drawn beyond its edges is cut off, and takes no time.

use super::palette::{CLEAR, Ink};

/// Across and down from the top left.
pub type Pixel = (i64, i64);

/// A box of pixels. Its right and bottom are just outside it.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Area {
    pub fn sized((left, top): Pixel, width: i64, height: i64) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> i64 {
        self.right - self.left
    }

    pub fn height(self) -> i64 {
        self.bottom - self.top
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left.max(other.left) < self.right.min(other.right)
            && self.top.max(other.top) < self.bottom.min(other.bottom)
    }
}

#[derive(Clone)]
pub struct Canvas {
    pub width: i64,
    pub height: i64,
    /// Row by row from the top.
    pub inks: Vec<Ink>,
}

impl Canvas {
    pub fn new(width: i64, height: i64, ink: Ink) -> Self {
        Self { width, height, inks: vec![ink; (width * height) as usize] }
    }

    pub fn whole(&self) -> Area {
        Area::sized((0, 0), self.width, self.height)
    }

    pub fn get(&self, (x, y): Pixel) -> Option<Ink> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| self.inks[(y * self.width + x) as usize])
    }

    /// Gives each pixel the ink that `ink_at` chooses by its place in the area, unless that is clear.
    pub fn pattern(&mut self, area: Area, ink_at: impl Fn(i64, i64) -> Ink) {
        for y in area.top.max(0)..area.bottom.min(self.height) {
            for x in area.left.max(0)..area.right.min(self.width) {
                let ink = ink_at(x - area.left, y - area.top);
                if ink != CLEAR {
                    self.inks[(y * self.width + x) as usize] = ink;
                }
            }
        }
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        self.pattern(area, |_, _| ink);
    }

    /// The outermost pixels of an area.
    pub fn outline(&mut self, area: Area, ink: Ink) {
        let (right, bottom) = (area.width() - 1, area.height() - 1);
        self.pattern(area, |x, y| only(x == 0 || y == 0 || x == right || y == bottom, ink));
    }

    /// Lays another canvas of the same size over this one.
    pub fn cover(&mut self, layer: &Self) {
        self.pattern(self.whole(), |x, y| layer.get((x, y)).unwrap_or(CLEAR));
    }

    /// A line drawn with a square pen, which is centred on it.
    pub fn line(&mut self, from: Pixel, to: Pixel, pen: i64, ink: Ink) {
        self.dashes(from, to, pen, |_| ink);
    }

    /// The same, with an ink for each column that it crosses, or each row if it is steep.
    pub fn dashes(&mut self, from: Pixel, to: Pixel, pen: i64, ink_at: impl Fn(i64) -> Ink) {
        let is_steep = (to.1 - from.1).abs() > (to.0 - from.0).abs();
        let turn = |(x, y): Pixel| if is_steep { (y, x) } else { (x, y) };
        let (start, end) = (turn(from).min(turn(to)), turn(from).max(turn(to)));
        let slope = (end.1 - start.1) as f64 / (end.0 - start.0).max(1) as f64;
        for along in start.0.max(-pen)..=end.0.min(turn((self.width, self.height)).0 + pen) {
            let (x, y) = turn((along, start.1 + ((along - start.0) as f64 * slope).round() as i64));
            self.fill(Area::sized((x - pen / 2, y - pen / 2), pen, pen), ink_at(along));
        }
    }
}

/// An ink where something holds, and none elsewhere.
pub fn only(holds: bool, ink: Ink) -> Ink {
    if holds { ink } else { CLEAR }
}
