//! The ready controllers, through the public API.

mod crumble;
#[allow(dead_code, reason = "the reference tests use the rest")]
#[path = "../reference/story.rs"]
mod story;
