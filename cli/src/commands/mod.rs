//! The commands, one to a file.

mod check;
mod demo;
mod profile;
mod run;

use std::io::Write;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// Run a built-in scene
    Demo(demo::Demo),
    /// Run a scene or a text level, and draw the paths taken
    Run(run::Run),
    /// Print a profile with every field filled in, or measure what it can do
    Profile(profile::Profile),
    /// Say what each file is, or what is wrong with it and where
    Check(check::Check),
}

impl Command {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        match self {
            Self::Demo(command) => command.run(out),
            Self::Run(command) => command.run(out),
            Self::Profile(command) => command.run(out),
            Self::Check(command) => command.run(out),
        }
    }
}
