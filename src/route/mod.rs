//! Routes that are found by running the real step, so that they replay exactly.
//!
//! A [`Search`] gives the [`Route`] to one cell, or the [`Reach`] of a body. A [`Navigator`] gives only
//! the next step's intent, and is cheap enough for enemies to ask in every step.
//!
//! ```
//! use platform_walker::route::{NoRoute, Search};
//! use platform_walker::{BodyDef, PlatformMap, WalkerWorld, presets};
//!
//! let map = PlatformMap::from_rows(&["........", "........", "........", "###^^###"], 8)?;
//! let mut world = WalkerWorld::new(map);
//! let hero = world.add(BodyDef::at_feet(4, 24).profile(presets::lab_player()))?;
//! assert_eq!(Search::new(&world, hero).unwrap().route_to(4, 0), Err(NoRoute::Impossible));
//!
//! let route = Search::new(&world, hero).unwrap().route_to(7, 2).unwrap();
//! for intent in route.intents() {
//!     world.set_intent(hero, intent)?;
//!     world.step();
//! }
//! let sensors = world.body(hero).unwrap().sensors();
//! assert_eq!((sensors.col, sensors.row), (7, 2));
//! # Ok::<(), platform_walker::Error>(())
//! ```
//!
//! A body is *in* the cell that its sensors give, and is *held* there unless it is in the air, dashing,
//! knocked or on a rope. No route touches a hazard, ends a fall fatally or leaves the map by a side or
//! the bottom.
//!
//! Both go by the map as it stands, and leave out whatever controllers and calls will do. A search rides the built-in
//! movers. A navigator plans among the surfaces that are at rest.

mod answer;
mod navigator;
mod search;
mod sim;
mod timetable;

pub use answer::{NoRoute, Route};
pub use navigator::Navigator;
pub use search::{Reach, Search, SlicedSearch};

/// A column and a row.
type GridCell = (i32, i32);
