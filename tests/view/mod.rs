//! The `view` module, through the public API.

mod advice;
mod camera;
mod debug;
mod effects;
mod explain;
mod forecast;
mod interpolate;
mod pose;
mod smoother;

use crate::reference::story::{Story, profile};
use platform_walker::{Axis, PlatformMap};

/// A plain body at x on the floor of a map that is 256 wide and 64 high, and wraps across.
fn ring(x: i32, fields: &str) -> Story {
    let map = PlatformMap::new(32, 8, 8).unwrap().with_wrap(Axis::X);
    Story::new(map, (x, 64), profile(&format!("wrap=true {fields}")))
}

/// A wall that fills x 16 to 24 from y 8 down to the map's bottom at 64, with room on top.
const TOWER: &str = "...|..#|..#|..#|..#|..#|..#|..#";
/// Water from y 16 down to the map's bottom at 40.
const POOL: &str = "....|....|~~~~|~~~~|~~~~";
/// A roof that ends at y 8, 32 above the map's bottom.
const CAVE: &str = "########|........|........|........|........";
