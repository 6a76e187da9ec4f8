//! The flags that turn a bare level into a scene, and the forms of their values.

use std::path::PathBuf;

use clap::Args;
use platform_walker::{Script, Tile, limits};
use serde_json::Value;

#[derive(Args)]
#[command(next_help_heading = "For a text level")]
pub struct LevelOptions {
    /// A preset's name or a profile's file [default: lab-player]
    #[arg(long, value_name = "NAME|FILE")]
    pub profile: Option<PathBuf>,
    /// One word a step, such as "R*30 RJ .*41"; or a bot, as random:SEED
    #[arg(long, value_name = "SCRIPT")]
    pub inputs: Option<String>,
    /// A JSON file of glyphs to add to the default legend
    #[arg(long, value_name = "FILE")]
    pub legend: Option<PathBuf>,
    /// A cell's size in units, such as 8 or 10x11; a preset is scaled to it [default: 8]
    #[arg(long, value_name = "SIZE", value_parser = tile)]
    pub tile: Option<Tile>,
}

impl LevelOptions {
    /// The first of these flags that was given.
    pub fn first_given(&self) -> Option<&'static str> {
        let Self { profile, inputs, legend, tile } = self;
        let flags = [
            ("--profile", profile.is_some()),
            ("--inputs", inputs.is_some()),
            ("--legend", legend.is_some()),
            ("--tile", tile.is_some()),
        ];
        flags.into_iter().find(|&(_, given)| given).map(|(flag, _)| flag)
    }
}

/// `8`, `10x11` or `10,11`.
pub fn tile(text: &str) -> Result<Tile, String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=limits::TILE).contains(side));
    let (width, height) = text.split_once(['x', 'X', ',']).unwrap_or((text, text));
    side(width).zip(side(height)).map(Tile::from).ok_or_else(|| {
        format!("expected a size such as 8, 10x11 or 10,11, with sides of 1 to {}", limits::TILE)
    })
}

/// A written script, or a bot as `random:7` or as a scene spells it, `{"random": 7}`.
pub fn script(text: &str) -> Result<Script, String> {
    let text = text.trim();
    let seed = match text.to_ascii_lowercase().strip_prefix("random") {
        Some(rest) => rest.strip_prefix(':').and_then(|seed| seed.trim().parse().ok()),
        None if text.starts_with('{') => seed_in_json(text),
        None => return text.parse::<Script>().map_err(|error| error.to_string()),
    };
    seed.map(Script::random).ok_or_else(|| {
        let expected = r#"random:SEED or {"random": SEED}, with a whole number from 0"#;
        format!("found {text:?}, expected {expected}")
    })
}

fn seed_in_json(text: &str) -> Option<u64> {
    let json: Value = serde_json::from_str(text).ok()?;
    match json.as_object().filter(|fields| fields.len() == 1)?.get("random")? {
        Value::String(hex) if hex.len() == 16 => u64::from_str_radix(hex, 16).ok(),
        number => number.as_u64(),
    }
}
