//! `walker run`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use crate::failure::Outcome;
use crate::load;
use crate::options::LevelOptions;
use crate::play::{PlayOptions, play};

#[derive(Args)]
pub struct Run {
    /// A scene in JSON, or a level drawn in text
    file: PathBuf,
    #[command(flatten)]
    play: PlayOptions,
    #[command(flatten)]
    level: LevelOptions,
}

impl Run {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        play(&load::scene_or_level(&self.file, &self.level)?, &self.file, &self.play, out)
    }
}
