//! Ready [`SurfaceProvider`](crate::SurfaceProvider)s, which scenes can name.

mod path;

pub use path::{Path, PathLoop};
