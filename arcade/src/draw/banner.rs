//! A message across a screen.

use super::{Area, Canvas, Font, Ink};

/// Draws a dark band across the middle of a screen, with a title and any lines beneath it.
pub fn banner(screen: &mut Canvas, title: &str, lines: &str, ink: Ink) {
    let Area { width, height, .. } = screen.area();
    let depth = 25 + 9 * lines.lines().count() as i32;
    let band = Area::new(0, (height - depth) / 2, width, depth);
    screen.shade(band, -3);
    for y in [band.y, band.y + depth] {
        screen.line((0, y), (width, y), ink.shade(-1));
    }
    screen.centred(title, (width / 2, band.y + 5), Font::Large, ink);
    screen.centred(lines, (width / 2, band.y + 22), Font::Small, Ink::WHITE.shade(-1));
}
