//! Small pictures, written as rows of letters.

use platform_walker::Facing;

use super::{Area, Canvas, Ink, Pixel};

/// A small picture that faces right, with a letter for each pixel.
///
/// | Letter | Ink |
/// |---|---|
/// | `.` | None |
/// | `k`, `w`, `W` | Black, off-white, white |
/// | `R O Y G T B V P` | Red, orange, yellow, green, teal, blue, violet, pink |
/// | `E N S` | Grey, brown, skin |
/// | Those in lower case | A shade darker |
/// | `1` to `5` | The shades of its [tint](Self::tinted), from dark to light |
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    rows: &'static [&'static str],
    tint: Ink,
    outline: Option<Ink>,
    mirrored: bool,
    upside_down: bool,
}

impl Sprite {
    /// A sprite, tinted grey.
    ///
    /// # Panics
    ///
    /// If it has no rows, rows of different lengths, or a letter that is no ink. As a constant, it then
    /// does not compile.
    pub const fn new(rows: &'static [&'static str]) -> Self {
        let width = rows[0].len();
        let mut index = 0;
        while index < rows.len() * width {
            let row = rows[index / width].as_bytes();
            assert!(row.len() == width, "a sprite's rows must be of one length");
            let letter = row[index % width];
            let is_known = letter == b'.' || Ink::of_letter(letter, Ink::GREY).is_some();
            assert!(is_known, "a sprite has a letter that is no ink");
            index += 1;
        }
        Self { rows, tint: Ink::GREY, outline: None, mirrored: false, upside_down: false }
    }

    /// The same, with its digits in the shades of an ink.
    #[must_use]
    pub const fn tinted(self, tint: Ink) -> Self {
        Self { tint, ..self }
    }

    /// The same, with a line round it, which sets it off from a busy backdrop.
    #[must_use]
    pub const fn outlined(self, ink: Ink) -> Self {
        Self { outline: Some(ink), ..self }
    }

    /// The same, mirrored if it is to face left. Doing so twice turns it back.
    #[must_use]
    pub const fn facing(self, facing: Facing) -> Self {
        Self { mirrored: self.mirrored ^ matches!(facing, Facing::Left), ..self }
    }

    /// The same, turned over if `over` holds.
    #[must_use]
    pub const fn turned(self, over: bool) -> Self {
        Self { upside_down: self.upside_down ^ over, ..self }
    }

    /// Its width and height, without any outline.
    pub const fn size(self) -> (i32, i32) {
        (self.rows[0].len() as i32, self.rows.len() as i32)
    }

    fn ink(self, (x, y): Pixel) -> Option<Ink> {
        let (width, height) = self.size();
        let x = if self.mirrored { width - 1 - x } else { x };
        let y = if self.upside_down { height - 1 - y } else { y };
        let row = self.rows.get(usize::try_from(y).ok()?)?;
        Ink::of_letter(*row.as_bytes().get(usize::try_from(x).ok()?)?, self.tint)
    }

    fn outline_ink(self, (x, y): Pixel) -> Option<Ink> {
        let beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        self.outline.filter(|_| beside.into_iter().any(|at| self.ink(at).is_some()))
    }
}

impl Canvas {
    /// Draws a sprite with its top left corner at a pixel.
    pub fn sprite(&mut self, sprite: Sprite, (left, top): Pixel) {
        let (width, height) = sprite.size();
        self.paint(Area::new(left, top, width, height).grown(1), |(x, y), old| {
            let at = (x - 1, y - 1);
            sprite.ink(at).or_else(|| sprite.outline_ink(at)).unwrap_or(old)
        });
    }

    /// Draws a sprite with the middle of its bottom edge at a pixel, as a body or a marker is placed.
    pub fn stand(&mut self, sprite: Sprite, (x, feet): Pixel) {
        let (width, height) = sprite.size();
        self.sprite(sprite, (x - width / 2, feet - height));
    }
}
