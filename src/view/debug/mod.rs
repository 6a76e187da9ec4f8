//! A picture of a stage as plain shapes.

mod bodies;
mod item;
mod terrain;

use alloc::vec::Vec;

pub use item::{Item, Role, Shape};

use super::Forecast;
use super::math::{meet, periods};
use crate::list::List;
use crate::number::{Fx, Point, Rect, Side};
use crate::stage::Stage;

/// The boxes, lines and labels that show a window on a stage, back to front, for any renderer to draw.
///
/// Each has a [`Role`] and no colour. They are not cut at the window's edge. Along a wrap, the map and all
/// that is on it repeat once on each side, so a body on the join is listed twice.
///
/// ```
/// use platform_walker::view::{DebugList, Role, Shape};
/// use platform_walker::{BodyDef, PlatformMap, Rect, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::from_rows(&["....", "....", "##=#"], 8)?);
/// let hero = world.add(BodyDef::at_feet(8, 16))?;
/// let mut list = DebugList::of(&world, Rect::new(0, 0, 32, 24));
/// list.add_details(&world, hero);
///
/// let mut solids = 0;
/// for item in list.items() {
///     match &item.shape {
///         Shape::Box { .. } if item.role == Role::Solid => solids += 1,
///         Shape::Label { at, text, .. } => println!("{text} at {at:?}"),
///         _ => {}
///     }
/// }
/// assert_eq!(solids, 3);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DebugList {
    window: Rect,
    fraction: Fx,
    periods: Point,
    items: Vec<Item>,
}

impl DebugList {
    /// The cells, the map's sides, the markers, the surfaces, and the bodies with their ropes and names.
    pub fn of(stage: &Stage, window: Rect) -> Self {
        Self::interpolated(stage, window, Fx::ONE)
    }

    /// The same, with what moves a fraction of the way through the last step.
    pub fn interpolated(stage: &Stage, window: Rect, fraction: Fx) -> Self {
        let mut list = Self { window, fraction, periods: periods(stage.map()), items: Vec::new() };
        list.add_map(stage.map());
        // A platform body is drawn as a body.
        let placed = stage.surfaces().filter(|surface| surface.id().body().is_none());
        placed.for_each(|surface| list.add_surface(surface));
        stage.bodies().for_each(|body| list.add_body(body));
        list
    }

    /// The part of the world that it shows.
    pub fn window(&self) -> Rect {
        self.window
    }

    /// What to draw, in order.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Adds a [`Role::Path`] line for each step of a forecast in which the body moves.
    pub fn add_forecast(&mut self, forecast: &Forecast) {
        let strokes = forecast.strokes().enumerate();
        // The step that two strokes share is repeated across the join in any case.
        let steps = strokes.flat_map(|(index, points)| points.windows(2).skip(index.min(1)));
        for step in steps.filter(|step| step[0] != step[1]) {
            self.add(Item::new(Role::Path, Shape::line(step[0], step[1])).of(forecast.body));
        }
    }

    /// Adds a box of a tool's own, if it is in the window.
    pub fn add_box(&mut self, role: Role, rect: Rect) {
        self.add(Item::new(role, Shape::Box { rect }));
    }

    /// The same for a line.
    pub fn add_line(&mut self, role: Role, from: impl Into<Point>, to: impl Into<Point>) {
        self.add(Item::new(role, Shape::line(from, to)));
    }

    /// The same for a label, above a point.
    pub fn add_label(&mut self, role: Role, at: impl Into<Point>, text: &str) {
        self.add(Item::new(role, Shape::Label { at: at.into(), text: text.into(), below: false }));
    }

    fn add(&mut self, item: Item) {
        self.add_at(&self.shifts(item.shape.bounds()), &item);
    }

    fn add_at(&mut self, shifts: &[Point], item: &Item) {
        self.items.extend(shifts.iter().map(|&shift| {
            let mut image = item.clone();
            image.shape.shift(shift);
            image
        }));
    }

    /// The moves that bring a box into the window: none at all, or a turn of a wrap.
    fn shifts(&self, bounds: Rect) -> List<Point> {
        let turns = |period: Fx| {
            [0, -1, 1].into_iter().take(if period == 0 { 1 } else { 3 }).map(move |n| period * n)
        };
        let all =
            turns(self.periods.y).flat_map(|y| turns(self.periods.x).map(move |x| Point { x, y }));
        all.filter(|&shift| meet(bounds.moved(shift), self.window)).collect()
    }
}

/// The line along one side of a box, left to right or top to bottom.
fn edge(rect: Rect, side: Side) -> Shape {
    let Rect { left, top, right, bottom } = rect;
    match side {
        Side::Left => Shape::line((left, top), (left, bottom)),
        Side::Right => Shape::line((right, top), (right, bottom)),
        Side::Top => Shape::line((left, top), (right, top)),
        Side::Bottom => Shape::line((left, bottom), (right, bottom)),
    }
}
