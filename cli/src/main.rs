//! The `walker` program.

fn main() {}
