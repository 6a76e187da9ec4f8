//! `walker profile`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use platform_walker::Tile;

use crate::failure::{InFile, Outcome};
use crate::load;
use crate::measure::measure;
use crate::text::printable_lines;

#[derive(Args)]
pub struct Profile {
    /// A preset's name or a profile's file
    #[arg(value_name = "NAME|FILE", long_help = source_help())]
    source: PathBuf,
    /// A cell's size in units, such as 8 or 10x11; a preset is scaled to it [default: 8]
    #[arg(long, value_name = "SIZE")]
    tile: Option<Tile>,
    /// Print its jump, top speed, widest gap, stopping distance and dash, found by simulation
    #[arg(long)]
    measure: bool,
}

fn source_help() -> String {
    format!("A profile's file, or a preset: {}", platform_walker::presets::NAMES.join(", "))
}

impl Profile {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let tile = self.tile.unwrap_or_default();
        let profile = load::with(|loader| loader.profile(&self.source, tile))?;
        let json = if self.measure {
            let measures = measure(&profile, tile).in_file(&self.source)?;
            serde_json::to_string_pretty(&measures).map_err(io::Error::from)?
        } else {
            profile.resolved().to_json()
        };
        Ok(out.write_all(printable_lines(&json).as_bytes())?)
    }
}
