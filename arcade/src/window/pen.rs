//! Text in one fixed-width font, and the plain shapes that the lab and the pad are drawn with.

use std::cell::RefCell;
use std::collections::BTreeSet;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::shapes::{draw_line, draw_rectangle, draw_triangle};
use macroquad::text::{Font, TextParams, draw_text_ex, load_ttf_font_from_bytes, measure_text};

/// The size of the font in a window of [`USUAL_WINDOW`], and the least and the most in any other.
const SIZES: [f32; 3] = [13.0, 11.0, 26.0];
pub const USUAL_WINDOW: Vec2 = vec2(1200.0, 720.0);

#[derive(Debug)]
pub struct Pen {
    font: Option<Font>,
    size: u16,
    advance: f32,
    /// The glyphs that the font's texture has at this size. One that is added in the middle of a frame can
    /// make macroquad replace the texture under text that is waiting to be drawn.
    ready: BTreeSet<char>,
    /// Others that have been asked for. They show from the next frame.
    wanted: RefCell<BTreeSet<char>>,
}

impl Pen {
    pub fn new() -> Self {
        let font = load_ttf_font_from_bytes(epaint_default_fonts::HACK_REGULAR).ok();
        let wanted = RefCell::new((' '..='~').collect());
        Self { font, size: 0, advance: 0.0, ready: BTreeSet::new(), wanted }
    }

    /// Takes the size that suits a window. Call it before anything of a frame is drawn.
    pub fn fit(&mut self, window: Vec2) {
        let [usual, least, most] = SIZES;
        let size = (usual * (window / USUAL_WINDOW).min_element()).clamp(least, most) as u16;
        self.resize(size);
    }

    /// The same, for a size in the window's units.
    pub fn resize(&mut self, size: u16) {
        let wanted = self.wanted.get_mut();
        if std::mem::replace(&mut self.size, size) != size {
            wanted.append(&mut self.ready);
        }
        // Measuring a glyph puts it in the texture.
        measure_text(String::from_iter(wanted.iter()), self.font.as_ref(), size, 1.0);
        self.ready.append(wanted);
        self.advance = measure_text("m", self.font.as_ref(), self.size, 1.0).width;
    }

    /// How many times its usual size it is.
    pub fn scale(&self) -> f32 {
        f32::from(self.size) / SIZES[0]
    }

    /// The width of a character.
    pub fn advance(&self) -> f32 {
        self.advance
    }

    /// The height of a line.
    pub fn line(&self) -> f32 {
        (f32::from(self.size) * 1.38).round()
    }

    pub fn width(&self, text: &str) -> f32 {
        text.chars().count() as f32 * self.advance
    }

    /// Writes a line from its top left corner, and gives its top right one.
    pub fn write(&self, text: &str, at: Vec2, color: Color) -> Vec2 {
        let style = TextParams {
            font: self.font.as_ref(),
            font_size: self.size,
            color,
            ..Default::default()
        };
        let baseline = (at.y + f32::from(self.size)).round();
        // Each glyph starts on a whole pixel, which keeps it sharp.
        for (place, glyph) in text.chars().enumerate().filter(|(_, glyph)| *glyph > ' ') {
            if !self.ready.contains(&glyph) {
                self.wanted.borrow_mut().insert(glyph);
                continue;
            }
            let x = (at.x + place as f32 * self.advance).round();
            draw_text_ex(glyph.encode_utf8(&mut [0; 4]), x, baseline, style.clone());
        }
        at + vec2(self.width(text), 0.0)
    }

    /// The same on a plate, which reaches half a character past each end.
    pub fn chip(&self, text: &str, at: Vec2, ink: Color, plate: Color) -> Vec2 {
        let width = self.width(text) + self.advance;
        rounded(Rect::new(at.x.round(), at.y.round(), width.round(), self.line()), 3.0, plate);
        self.write(text, at + vec2(self.advance / 2.0, 0.0), ink);
        at + vec2(width, 0.0)
    }

    /// A text as lines that fit a width, cut short with an ellipsis if it has more than `most`.
    pub fn wrap(&self, text: &str, width: f32, most: usize) -> Vec<String> {
        let columns = ((width / self.advance) as usize).max(2);
        let start: String = text.chars().take((columns + 1) * (most + 1)).collect();
        let mut lines: Vec<String> =
            textwrap::wrap(&start, columns).into_iter().map(Into::into).collect();
        if lines.len() > most {
            lines.truncate(most);
            if let Some(last) = lines.last_mut() {
                *last = last.chars().take(columns - 1).chain(['…']).collect();
            }
        }
        lines
    }
}

pub fn fill(rect: Rect, colour: Color) {
    draw_rectangle(rect.x, rect.y, rect.w, rect.h, colour);
}

pub fn line(from: Vec2, to: Vec2, thickness: f32, colour: Color) {
    draw_line(from.x, from.y, to.x, to.y, thickness, colour);
}

/// Fills a convex polygon.
pub fn polygon(corners: &[Vec2], colour: Color) {
    corners.windows(2).skip(1).for_each(|side| draw_triangle(corners[0], side[0], side[1], colour));
}

/// Fills a box whose corners are cut off.
pub fn rounded(rect: Rect, cut: f32, colour: Color) {
    let cut = cut.min(rect.w / 2.0).min(rect.h / 2.0);
    let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
    let turns = [
        (left, top, 1.0, 1.0),
        (right, top, -1.0, 1.0),
        (right, bottom, -1.0, -1.0),
        (left, bottom, 1.0, -1.0),
    ];
    let corners = turns.map(|(x, y, across, down): (f32, f32, f32, f32)| {
        let mut arc = [vec2(0.0, 1.0), vec2(0.3, 0.3), vec2(1.0, 0.0)];
        if across != down {
            arc.reverse();
        }
        arc.map(|share| vec2(x, y) + share * vec2(across, down) * cut)
    });
    polygon(corners.as_flattened(), colour);
}

/// The part of a box between these shares of its width and of its height, on whole pixels.
pub fn part(rect: Rect, [left, right]: [f32; 2], [top, bottom]: [f32; 2]) -> Rect {
    let [start, end] =
        [vec2(left, top), vec2(right, bottom)].map(|share| within(rect, share).round());
    let size = (end - start).max(Vec2::ONE);
    Rect::new(start.x, start.y, size.x, size.y)
}

/// The point at these shares of a box.
pub fn within(rect: Rect, share: impl Into<Vec2>) -> Vec2 {
    rect.point() + rect.size() * share.into()
}
