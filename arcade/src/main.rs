//! The `walker-arcade` program.

#![forbid(unsafe_code)]

#[cfg(not(target_family = "wasm"))]
mod commands;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    use std::process::ExitCode;

    use clap::Parser;

    match commands::Arguments::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// A page has no arguments.
#[cfg(target_family = "wasm")]
fn main() -> Result<(), walker_arcade::window::NoWindow> {
    use walker_arcade::{Setup, window};

    window::open(window::arcade(None, Setup::SOLO))
}
