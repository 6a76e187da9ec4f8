//! The plugins, in apps with no window and a clock of their own.

mod assets;
mod entities;
mod gizmos;
mod rollback;
mod stepping;
mod support;
