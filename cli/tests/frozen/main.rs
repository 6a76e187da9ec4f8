//! The command lines that each release promised. The library's `tests/frozen` pins these files.

mod release_0_1;
mod release_0_2;
