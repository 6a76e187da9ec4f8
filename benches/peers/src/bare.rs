//! The floor: the least that moves the crowd exactly. It has no sensors, events, ladders or slopes,
//! its sizes are constants, and no step may be longer than a cell.

use platform_walker::PlatformMap;

use crate::engine::{Collider, HEIGHT, Touch, UNIT, WIDTH, solids};
use crate::scene::{COLS, TILE};

const CELL: u32 = (TILE * UNIT) as u32;
const WIDE: u32 = (WIDTH * UNIT) as u32;
const TALL: u32 = (HEIGHT * UNIT) as u32;

pub struct Bare {
    solids: Vec<bool>,
}

pub struct Corner {
    left: u32,
    top: u32,
}

impl Bare {
    fn solid(&self, col: u32, row: u32) -> bool {
        self.solids[(row * COLS as u32 + col) as usize]
    }
}

impl Collider for Bare {
    type Body = Corner;

    fn new(map: &PlatformMap) -> Self {
        Self { solids: solids(map) }
    }

    fn add(&mut self, x: f32, feet: f32) -> Corner {
        let parts = |units: f32| (units as i32 * UNIT) as u32;
        Corner { left: parts(x) - WIDE / 2, top: parts(feet) - TALL }
    }

    fn travel(&mut self, Corner { left, top }: &mut Corner, dx: i32, dy: i32) -> Touch {
        let mut touch = Touch::default();
        *left = left.wrapping_add_signed(dx);
        let col = if dx > 0 { *left + WIDE - 1 } else { *left } / CELL;
        if cells(*top, TALL).any(|row| self.solid(col, row)) {
            *left = if dx > 0 { col * CELL - WIDE } else { (col + 1) * CELL };
            touch.wall = true;
        }
        *top = top.wrapping_add_signed(dy);
        let row = if dy < 0 { *top } else { *top + TALL } / CELL;
        if cells(*left, WIDE).any(|col| self.solid(col, row)) {
            *top = if dy < 0 { (row + 1) * CELL } else { row * CELL - TALL };
            (touch.ceiling, touch.floor) = (dy < 0, dy >= 0);
        }
        touch
    }

    fn place(&self, body: &Corner) -> (f32, f32) {
        let units = |parts: u32| parts as f32 / UNIT as f32;
        (units(body.left + WIDE / 2), units(body.top + TALL))
    }
}

/// The columns or rows that a span lies in.
fn cells(start: u32, length: u32) -> std::ops::Range<u32> {
    start / CELL..(start + length).div_ceil(CELL)
}
