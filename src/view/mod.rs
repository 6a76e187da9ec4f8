//! What a renderer and a tuning tool need. It reads a [`Stage`](crate::Stage), and is never part of one,
//! so nothing here is saved, rolled back or in a checksum.
//!
//! | To | Use |
//! |---|---|
//! | Draw between steps | [`interpolate()`], [`interpolate_surface`], [`Tween`] |
//! | Choose an animation | [`Pose`] |
//! | Follow a body | [`Camera`] |
//! | Hide a rollback's correction | [`Smoother`] |
//! | Draw everything with no art | [`DebugList`] |
//! | Tune a profile | [`Forecast`], [`explain()`] |

mod camera;
mod debug;
mod explain;
mod forecast;
mod interpolate;
mod math;
mod pose;
mod shake;
mod smoother;

pub use camera::{Camera, CameraOptions};
pub use debug::{DebugList, Item, Role, Shape};
pub use explain::explain;
pub use forecast::Forecast;
pub use interpolate::{Tween, interpolate, interpolate_surface};
pub use pose::Pose;
pub use smoother::Smoother;
