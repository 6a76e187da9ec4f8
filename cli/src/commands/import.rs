//! `walker import`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use platform_walker::files::LevelFlags;
use platform_walker::{Legend, PlatformMap, Scene, Script, presets};
use serde_json::{Value, json};

use crate::failure::{InFile, Outcome, note, warn};
use crate::load;
use crate::options::ImportOptions;
use crate::text::printable;

/// A map's fields in the order that people read them. Any others follow.
const FIRST_FIELDS: [&str; 3] = ["tile", "rows", "legend"];

#[derive(Args)]
pub struct Import {
    /// A Tiled map, as TMX or JSON, or an LDtk project
    file: PathBuf,
    #[command(flatten)]
    options: ImportOptions,
}

impl Import {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let path = &self.file;
        let text = load::text(path)?;
        let imported = load::with(|loader| loader.import(path, &text, &self.options.flags()))?;
        imported.notes.iter().for_each(note);
        imported.warnings.iter().for_each(|warning| warn(path, warning));

        let map = imported.map;
        let profile =
            presets::named(LevelFlags::DEFAULT_PROFILE).in_file(path)?.scaled_to(map.tile());
        let bodies =
            match Scene::for_level(map.clone(), Legend::default(), profile, Script::random(0)) {
                Ok(_) => json!([{"id": "player", "profile": LevelFlags::DEFAULT_PROFILE}]),
                Err(error) => {
                    warn(path, format_args!("the scene has no body: {error}"));
                    json!([])
                }
            };
        Ok(write_scene(&map, &bodies, out)?)
    }
}

/// A line for each row, glyph and marker, so that the scene is easy to edit and to compare.
fn write_scene(map: &PlatformMap, bodies: &Value, out: &mut dyn Write) -> io::Result<()> {
    let Value::Object(mut fields) = serde_json::to_value(map)? else {
        return Err(io::Error::other("a map is not stored as an object"));
    };
    fields.entry("legend").or_insert(json!({}));
    let mut fields: Vec<(String, Value)> = fields.into_iter().collect();
    fields.sort_by_key(|(name, _)| {
        FIRST_FIELDS.iter().position(|first| first == name).unwrap_or(FIRST_FIELDS.len())
    });
    let fields = fields.iter().map(|(name, value)| {
        let text = match (name.as_str(), value) {
            ("rows" | "markers", Value::Array(items)) => {
                spread("[", items.iter().map(line), "]", 4)
            }
            ("legend", Value::Object(glyphs)) if !glyphs.is_empty() => {
                let entries =
                    glyphs.iter().map(|(glyph, cell)| format!("{}: {}", json!(glyph), line(cell)));
                spread("{", entries, "}", 4)
            }
            _ => line(value),
        };
        format!("\"{name}\": {text}")
    });
    writeln!(out, "{{\n  \"map\": {},\n  \"bodies\": {bodies}\n}}", spread("{", fields, "}", 2))
}

fn line(value: &Value) -> String {
    printable(&value.to_string()).into()
}

/// Items on lines of their own, between brackets that are indented by `indent`.
fn spread(open: &str, items: impl Iterator<Item = String>, close: &str, indent: usize) -> String {
    let margin = " ".repeat(indent);
    let lines: Vec<String> = items.map(|item| format!("{margin}  {item}")).collect();
    format!("{open}\n{}\n{margin}{close}", lines.join(",\n"))
}
