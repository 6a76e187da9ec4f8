//! `walker schema`.

use std::io::Write;

use clap::{Args, ValueEnum};
use platform_walker::schemas;

use crate::failure::Outcome;

#[derive(Args)]
pub struct Schema {
    /// The sort of file
    #[arg(ignore_case = true)]
    kind: Kind,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Scene,
    Profile,
    Legend,
    Rules,
}

impl Schema {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let schema = match self.kind {
            Kind::Scene => schemas::scene(),
            Kind::Profile => schemas::profile(),
            Kind::Legend => schemas::legend(),
            Kind::Rules => schemas::rules(),
        };
        Ok(writeln!(out, "{schema}")?)
    }
}
