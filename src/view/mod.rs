//! What a renderer and a tuning tool need. It reads a [`Stage`](crate::Stage), and is never part of one,
//! so nothing here is saved, rolled back or in a checksum.
//!
//! | To | Use |
//! |---|---|
//! | Draw between steps | [`interpolate()`], [`interpolate_surface`], [`Tween`] |
//! | Choose an animation | [`Pose`], [`Squash`] |
//! | Draw a rope | [`sag()`] |
//! | Follow a body | [`Camera`] |
//! | Hide a rollback's correction | [`Smoother`] |
//! | Draw everything with no art | [`DebugList`] |
//! | Tune a profile | [`Forecast`], [`explain()`], [`History`] |

mod camera;
mod debug;
mod explain;
mod forecast;
mod history;
mod interpolate;
mod math;
mod pose;
mod sag;
mod shake;
mod smoother;
mod squash;
mod trial;

pub use camera::{Camera, CameraOptions};
pub use debug::{DebugList, Item, Role, Shape};
pub use explain::explain;
pub use forecast::Forecast;
pub use history::{History, PastStep};
pub use interpolate::{Tween, interpolate, interpolate_surface};
pub use pose::Pose;
pub use sag::sag;
pub use smoother::Smoother;
pub use squash::Squash;
