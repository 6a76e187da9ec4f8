//! The `walker` program: runs, traces and checks scenes, levels, profiles, snapshots and replays.

#![forbid(unsafe_code)]

mod commands;
mod failure;
mod load;
mod materials;
mod measure;
mod options;
mod output;
mod play;
mod progress;
mod rehearse;
mod render;
mod report;
mod resume;
mod save;
mod scenery;
mod search;
mod text;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use commands::Command;
use failure::Failure;

const AFTER_HELP: &str = "\
Start with `walker demo`.

Exit status: 0 yes; 1 no (it differs, diverges or has no route); 2 bad input; 3 a search ran out of budget.";

/// Runs, traces and checks platformer scenes, levels, profiles, snapshots and replays.
#[derive(Parser)]
#[command(name = "walker", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(Arguments { command }) => {
            let mut out = BufWriter::new(io::stdout().lock());
            let outcome = command.run(&mut out);
            // What was printed before a failure comes out before the failure's message.
            let flushed = out.flush().map_err(Failure::Output);
            outcome.and(flushed)
        }
        Err(error) if error.use_stderr() => Err(Failure::Usage(error)),
        Err(help) => help.print().map_err(Failure::Output),
    };
    outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
