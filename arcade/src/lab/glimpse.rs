//! The lab's picture in the menu.

use std::time::Duration;

use crate::draw::{Area, Canvas, Ink};

const CELL: i32 = 8;
const JUMP_HEIGHT: i32 = 56;

/// Draws a figure that jumps a gap along its predicted path, on ruled paper.
pub fn draw_glimpse(screen: &mut Canvas, area: Area, shown_for: Duration) {
    screen.paint(area, |(x, y), _| {
        let is_ruled = (x - area.x) % CELL == 0 || (y - area.y) % CELL == 0;
        if is_ruled { Ink::BLUE.shade(-2) } else { Ink::BLACK }
    });
    let (floor, bank) = (area.y + area.height - 4 * CELL, 4 * CELL);
    for left in [area.x, area.x + area.width - bank] {
        screen.bevel(Area::new(left, floor, bank, 4 * CELL), Ink::BLUE.shade(-1));
    }
    let span = area.width - bank;
    let feet = |gone: i32| {
        (area.x + bank / 2 + gone, floor - 4 * JUMP_HEIGHT * gone * (span - gone) / (span * span))
    };
    (0..=span).step_by(3).for_each(|gone| screen.dot(feet(gone), Ink::YELLOW));
    // It rests at each end.
    let gone = (shown_for.as_millis() / 12 % (2 * span) as u128) as i32 - span / 2;
    let (x, y) = feet(gone.clamp(0, span));
    screen.bevel(Area::new(x - 4, y - 14, 8, 14), Ink::ORANGE);
    screen.fill(Area::new(x - 1, y - 11, 5, 3), Ink::BLACK);
}
