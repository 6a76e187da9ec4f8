//! Programs written against release 0.1, which must build and work with every later one.

#[allow(dead_code, reason = "it only has to compile")]
mod api;
mod game;
