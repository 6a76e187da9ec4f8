//! The ready controllers and movers, through the public API.

mod crumble;
mod dig;
mod kinds;
mod movers;
mod patrol;
#[allow(dead_code, reason = "the reference tests use the rest")]
#[path = "../reference/story.rs"]
mod story;
mod support;
mod traps;
