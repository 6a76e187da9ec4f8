//! Routes, reach and navigators. Unless a test says otherwise, cells are 8 units and a second is 60 steps.

mod answers;
mod moves;
mod navigator;
pub mod promises;
mod properties;
pub mod replay;
mod support;
mod surfaces;
