//! [`platform_walker`] in Bevy.
//!
//! The world is the resource [`Walker`]. The plugin steps it, keeps an entity for each of its bodies, and sends its events as
//! messages. Everything flows that way: to add, move or remove a body, call the world.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_platform_walker::platform_walker::{BodyDef, PlatformMap, WalkerWorld};
//! use bevy_platform_walker::{Walker, WalkerBody, WalkerPlugin};
//!
//! let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
//! world.add(BodyDef::at_feet(20, 64))?;
//!
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, WalkerPlugin)).insert_resource(Walker(world));
//! app.update();
//!
//! let mut bodies = app.world_mut().query_filtered::<&Transform, With<WalkerBody>>();
//! assert_eq!(bodies.single(app.world())?.translation, Vec3::new(20.0, -56.0, 0.0));
//! # Ok::<(), BevyError>(())
//! ```

#![forbid(unsafe_code)]
#![warn(unnameable_types, clippy::exhaustive_enums, clippy::missing_errors_doc)]

mod assets;
mod entities;
#[cfg(feature = "ggrs")]
mod ggrs;
#[cfg(feature = "gizmos")]
mod gizmos;
mod space;
mod step;

pub use assets::{
    LevelAsset, LevelSettings, LevelStarted, ProfileAsset, WalkerAssetsPlugin, WalkerLevel,
    WalkerProfile,
};
#[cfg(feature = "ggrs")]
pub use bevy_ggrs;
pub use entities::{WalkerBody, WalkerEntities, WalkerSurface};
#[cfg(feature = "ggrs")]
pub use ggrs::{WalkerGgrsConfig, WalkerGgrsPlugin};
#[cfg(feature = "gizmos")]
pub use gizmos::{WalkerGizmos, WalkerGizmosPlugin};
pub use platform_walker;
pub use space::{from_bevy, rect_to_bevy, to_bevy};
pub use step::{
    CancelledEvent, ConfirmedEvent, Walker, WalkerEvent, WalkerInputs, WalkerPlugin, WalkerSystems,
};

/// The examples in the manual run as tests.
#[cfg(all(doctest, feature = "ggrs", feature = "gizmos"))]
#[doc = include_str!("../../../docs/bevy.md")]
struct Manual;
