//! Every field, sensor, event and call of `docs/reference.md`, through the public API.

mod bodies;
mod calls;
mod events;
mod holds;
mod hooks;
mod input;
mod maps;
mod motion;
mod numbers;
mod page;
mod presets;
mod story;
mod surfaces;
mod world;
