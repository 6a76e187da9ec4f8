//! Between the world's space and Bevy's. They have one origin and one unit, and y is down in the world and up in Bevy.

use bevy::math::{Rect, Vec2};
use platform_walker::{Fx, Point};

/// A point of the world, in Bevy's space.
pub fn to_bevy(point: Point) -> Vec2 {
    Vec2::new(point.x.to_f32(), (-point.y).to_f32())
}

/// A box of the world, in Bevy's space.
pub fn rect_to_bevy(rect: platform_walker::Rect) -> Rect {
    let [from, to] =
        [(rect.left, rect.top), (rect.right, rect.bottom)].map(|own| to_bevy(own.into()));
    Rect::from_corners(from, to)
}

/// A point in Bevy's space, such as the cursor's, in the world's. It is `None` for one that no [`Fx`] can hold.
pub fn from_bevy(point: Vec2) -> Option<Point> {
    Some(Point::new(Fx::from_f32(point.x)?, Fx::from_f32(-point.y)?))
}
