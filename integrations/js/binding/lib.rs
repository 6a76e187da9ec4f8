//! The WebAssembly side of the npm package. Only the TypeScript in `../src` calls it.

#![forbid(unsafe_code)]

#[cfg_attr(not(feature = "engine"), expect(dead_code))]
mod crossing;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "importer")]
mod importer;
