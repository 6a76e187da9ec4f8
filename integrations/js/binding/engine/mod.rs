//! Worlds.
//!
//! What a game does for each body in each step crosses as numbers, in `bodies`, `arrays` and `tape`. All else crosses as
//! JSON, in the forms that scenes and traces have.

mod arrays;
mod bodies;
mod hooks;
mod profiles;
mod queries;
mod replays;
mod session;
mod tape;
mod world;
