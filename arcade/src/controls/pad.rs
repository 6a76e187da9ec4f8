//! The on-screen pad: where its parts are, and what the fingers on them mean.
//!
//! ```text
//! ┌─────────────┐   ┌───────┬──────────┬─────────┐
//! │    room     │   │ tools │          │  tools  │
//! ├─────────────┤   │       │   room   │         │
//! │    tools    │   │ stick │          │ actions │
//! │stick actions│   └───────┴──────────┴─────────┘
//! └─────────────┘
//! ```

use macroquad::math::{Rect, Vec2, vec2};
use platform_walker::{Button, Intent};

use super::Pointers;

/// The side of the stick's square and of the actions', where there is room for it.
const SQUARE: f32 = 176.0;
/// The height of a tool, which is the least that a finger hits well.
const TOOL: f32 = 44.0;
const TOOLS_IN_A_ROW: usize = 5;
/// Within this share of its side from the middle, the stick does not lean.
const DEAD_ZONE: f32 = 0.08;
/// It leans along an axis that has this share of the other, so a diagonal is 30° wide and a straight way 60°.
const DIAGONAL: f32 = 0.577;

/// A button of the pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control<T> {
    /// What it stands for.
    pub value: T,
    /// What is written on it.
    pub label: &'static str,
    /// Where it is.
    pub rect: Rect,
}

/// A stick, a button for each action, and tools such as pause, each of which stands for a `T`.
#[derive(Clone, Debug)]
pub struct Pad<T> {
    /// What is left of the window for the picture.
    pub room: Rect,
    /// The stick's square.
    pub stick: Rect,
    /// The player's buttons.
    pub actions: Vec<Control<Button>>,
    /// The other buttons.
    pub tools: Vec<Control<T>>,
}

impl<T: Copy> Pad<T> {
    /// Lays one out: under the picture in an upright window, and on both sides of it in a wide one.
    pub fn new(
        window: Vec2,
        actions: &[(Button, &'static str)],
        tools: &[(T, &'static str)],
    ) -> Self {
        let (room, side, tools) =
            if window.y > window.x { upright(window, tools) } else { wide(window, tools) };
        let stick = Rect::new(0.0, window.y - side, side, side);
        let square = Rect { x: window.x - side, ..stick };
        let columns = if actions.len() > 4 { 3 } else { actions.len().min(2) };
        // The first action is lowest, where the thumb rests.
        let mut actions = grid(actions, square, columns);
        actions.iter_mut().for_each(|it| it.rect.y = square.y + square.bottom() - it.rect.bottom());
        Self { room, stick, actions, tools }
    }

    /// What the fingers hold. One that lands on the stick steers wherever it slides to, and any other
    /// holds the action that it is over.
    pub fn intent(&self, pointers: &Pointers) -> Intent {
        let (steering, others): (Vec<_>, Vec<_>) =
            pointers.held().partition(|&(landed, _)| self.stick.contains(landed));
        let stick = steering.first().map_or(Intent::NONE, |&(_, at)| self.lean(at));
        self.actions.iter().fold(stick, |intent, action| {
            intent.with_button(action.value, others.iter().any(|&(_, at)| action.rect.contains(at)))
        })
    }

    /// The tools that were pressed in this frame.
    pub fn pressed(&self, pointers: &Pointers) -> impl Iterator<Item = T> {
        pointers.presses().filter_map(|at| self.tool_at(at))
    }

    /// The tools on which a finger landed that is still down.
    pub fn held(&self, pointers: &Pointers) -> impl Iterator<Item = T> {
        pointers.held().filter_map(|(landed, _)| self.tool_at(landed))
    }

    fn tool_at(&self, point: Vec2) -> Option<T> {
        self.tools.iter().find(|tool| tool.rect.contains(point)).map(|tool| tool.value)
    }

    fn lean(&self, finger: Vec2) -> Intent {
        let way = (finger - self.stick.center()) / self.stick.w;
        let along = |own: f32, other: f32| {
            let leans = own.abs() > DEAD_ZONE.max(other.abs() * DIAGONAL);
            i32::from(leans) * own.signum() as i32
        };
        Intent::new(along(way.x, way.y), along(way.y, way.x))
    }
}

/// The room, the side of the squares, and the tools.
type Parts<T> = (Rect, f32, Vec<Control<T>>);

fn upright<T: Copy>(window: Vec2, tools: &[(T, &'static str)]) -> Parts<T> {
    let side = SQUARE.min(window.x / 2.0).min(window.y / 4.0).floor();
    let height = TOOL * tools.len().div_ceil(TOOLS_IN_A_ROW) as f32;
    let top = (window.y - side - height).max(0.0).floor();
    let band = Rect::new(0.0, top, window.x, height);
    (Rect::new(0.0, 0.0, window.x, top), side, grid(tools, band, tools.len().min(TOOLS_IN_A_ROW)))
}

fn wide<T: Copy>(window: Vec2, tools: &[(T, &'static str)]) -> Parts<T> {
    let (left, right) = tools.split_at(tools.len().div_ceil(2));
    let columns = left.len().clamp(1, 2);
    let height = TOOL * left.len().div_ceil(columns) as f32;
    let side = SQUARE.min(window.x / 4.0).min(window.y - height).max(0.0).floor();
    let band = Rect::new(0.0, 0.0, side, height);
    let mut tools = grid(left, band, columns);
    tools.extend(grid(right, band.offset(vec2(window.x - side, 0.0)), columns));
    (Rect::new(side, 0.0, window.x - side * 2.0, window.y), side, tools)
}

/// Shares a box out in rows, from its top left.
fn grid<T: Copy>(items: &[(T, &'static str)], rect: Rect, columns: usize) -> Vec<Control<T>> {
    let columns = columns.max(1);
    let cell = rect.size() / vec2(columns as f32, items.len().div_ceil(columns) as f32);
    let controls = items.iter().enumerate().map(|(place, &(value, label))| {
        let corner = rect.point() + cell * vec2((place % columns) as f32, (place / columns) as f32);
        Control { value, label, rect: Rect::new(corner.x, corner.y, cell.x, cell.y) }
    });
    controls.collect()
}
