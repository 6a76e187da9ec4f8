//! Text in pixel fonts. They have ASCII, and draw `?` for any other character.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{MonoFont, ascii};
use embedded_graphics::prelude::{OriginDimensions, Point};

use super::{Area, Canvas, Ink, Pixel};

/// A size of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// 4 × 6 pixels a letter.
    Tiny,
    /// 5 × 8.
    Small,
    /// 6 × 10.
    Plain,
    /// 9 × 15, bold, and lighter toward the top.
    Large,
}

impl Font {
    /// The width and height of a letter.
    pub fn size(self) -> (i32, i32) {
        let size = self.face().character_size;
        (size.width as i32, size.height as i32)
    }

    /// The width of a line.
    pub fn width(self, line: &str) -> i32 {
        self.size().0 * line.chars().count() as i32
    }

    fn face(self) -> &'static MonoFont<'static> {
        match self {
            Self::Tiny => &ascii::FONT_4X6,
            Self::Small => &ascii::FONT_5X8,
            Self::Plain => &ascii::FONT_6X10,
            Self::Large => &ascii::FONT_9X15_BOLD,
        }
    }
}

impl Canvas {
    /// Writes a line with its top left corner at a pixel, over a black shadow.
    pub fn text(&mut self, line: &str, (left, top): Pixel, font: Font, ink: Ink) {
        let lit = |y: i32| i32::from(font == Font::Large && y < 7);
        for (letter, x) in line.chars().zip((left..).step_by(font.size().0 as usize)) {
            self.letter(letter, (x + 1, top + 1), font, |_| Ink::BLACK);
            self.letter(letter, (x, top), font, |y| ink.shade(lit(y)));
        }
    }

    /// Writes lines, each centred on a column, from a row down.
    pub fn centred(&mut self, lines: &str, (x, top): Pixel, font: Font, ink: Ink) {
        for (line, y) in lines.lines().zip((top..).step_by(font.size().1 as usize + 1)) {
            self.text(line, (x - font.width(line) / 2, y), font, ink);
        }
    }

    fn letter(&mut self, letter: char, at: Pixel, font: Font, ink_of_row: impl Fn(i32) -> Ink) {
        let (face, (width, height)) = (font.face(), font.size());
        let per_row = face.image.size().width as i32 / width;
        // The fonts' own zero is a diamond.
        let index = face.glyph_mapping.index(if letter == '0' { 'O' } else { letter }) as i32;
        let corner = Point::new(index % per_row * width, index / per_row * height);
        self.paint(Area::new(at.0, at.1, width, height), |(x, y), old| {
            let is_set = face.image.pixel(corner + Point::new(x, y)).is_some_and(|it| it.is_on());
            if is_set { ink_of_row(y) } else { old }
        });
    }
}
