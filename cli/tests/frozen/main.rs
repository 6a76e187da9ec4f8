//! The command lines that each release promised. The library's `tests/frozen` pins these files.

// A later toolchain's advice is no reason to edit a frozen file.
#[allow(warnings, clippy::all)]
#[rustfmt::skip]
mod release_0_1;
