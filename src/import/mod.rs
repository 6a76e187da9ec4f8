//! Levels from the Tiled and LDtk editors. The features `tiled` and `ldtk` turn the readers on.
//!
//! [`read`] guesses from the names in a file what is solid, what is a ladder and so on, and says
//! what it took as what. [`Rules`] override the guesses, which a later release may better.
//!
//! ```
//! use platform_walker::import::{self, Options};
//! use platform_walker::{Cell, Error, ErrorKind};
//!
//! # #[cfg(feature = "tiled")] {
//! let text = r#"<map width="2" height="2" tilewidth="8" tileheight="8">
//!     <layer name="Walls"><data encoding="csv">0,0, 1,1</data></layer>
//!     <objectgroup><object name="Spawn" x="8" y="0" width="8" height="8"/></objectgroup>
//! </map>"#;
//! let imported = import::read("cave.tmx", text, &Options::default(), |path| {
//!     std::fs::read_to_string(path).map_err(|error| Error::new(ErrorKind::Io, error))
//! })?;
//! assert_eq!(imported.map.cell(0, 1), Some(&Cell::SOLID));
//! assert_eq!(imported.map.marker("start"), Some((12, 8).into()));
//! assert_eq!(imported.notes[0], r#"layer "Walls": 2 tiles taken as solid"#);
//! # }
//! # Ok::<(), Error>(())
//! ```

// Each reader needs only a part of what they share.
#![cfg_attr(not(all(feature = "tiled", feature = "ldtk")), allow(dead_code))]

// A reader fills a `drawing`. `plan` gives each thing in it a meaning, by `rules` and `names`.
// `paint` then lays those out on a `frame`, by `shapes`.
mod budget;
mod drawing;
mod files;
mod format;
mod frame;
#[cfg(feature = "ldtk")]
mod ldtk;
mod markers;
mod names;
mod notes;
mod outline;
mod paint;
mod plan;
mod rules;
mod shapes;
mod tally;
#[cfg(feature = "tiled")]
mod tiled;

use alloc::string::String;
use alloc::vec::Vec;

pub use format::Format;
pub use rules::Rules;

use crate::error::{Error, ErrorKind, Result, excerpt};
use crate::json::Json;
use crate::map::PlatformMap;
use crate::number::Point;
use drawing::Drawing;
use files::Files;
use notes::Notes;
use plan::Plan;

/// How to read an editor's file. Start from the default and assign fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Which level of an LDtk project: its name, `World/Level` or its `iid`. The default is the first.
    pub level: Option<String>,
    /// What to take in place of the guesses.
    pub rules: Rules,
}

/// A level from an editor, with an account of how it was read. The wording of that can change.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The cells and the markers. A unit is one of the editor's pixels.
    pub map: PlatformMap,
    /// Where the map's top left corner is in the editor, in pixels. Add it to a position to draw over the art.
    pub origin: Point,
    /// What was taken as what, and what was left out: a line each.
    pub notes: Vec<String>,
    /// Where the map may not be what its author meant: a line each.
    pub warnings: Vec<String>,
}

/// Reads a Tiled map or an LDtk level from the `text` of the file at `path`.
///
/// `read_file` gives the text of a tileset, template or level that the file names. It gets that name
/// joined to the folder of `path`, with `/` between the parts. A file can name any path, so a program
/// that reads strangers' levels should check it there.
///
/// # Errors
///
/// If a file has a fault or is past the [`limits`](crate::limits), the map is not a grid of
/// rectangles, nothing in it is taken as collision, or the format's feature is off.
pub fn read(
    path: &str,
    text: &str,
    options: &Options,
    mut read_file: impl FnMut(&str) -> Result<String>,
) -> Result<Imported> {
    let (mut files, mut notes) = (Files::new(path, &mut read_file), Notes::default());
    let format = Format::of(path, text).ok_or_else(|| unknown_format(path, text))?;
    let drawing = draw(format, text, options.level.as_deref(), &mut files, &mut notes)?;
    let plan = Plan::new(&drawing, &options.rules, &mut notes);
    let (map, origin) = paint::paint(&plan, &mut files.budget, &mut notes)?;
    Ok(Imported { map, origin, notes: notes.taken, warnings: notes.warnings })
}

#[cfg_attr(not(feature = "ldtk"), allow(unused_variables))]
fn draw(
    format: Format,
    text: &str,
    level: Option<&str>,
    files: &mut Files<'_>,
    notes: &mut Notes,
) -> Result<Drawing> {
    let is_off = |feature| {
        let message = format_args!("to read {format}, turn on the {feature:?} feature");
        Err(Error::new(ErrorKind::BadValue, message))
    };
    match (format, level) {
        #[cfg(feature = "ldtk")]
        (Format::Ldtk, _) => ldtk::read(text, level, files, notes),
        #[cfg(feature = "tiled")]
        (Format::Tmx | Format::TiledJson, None) => tiled::read(text, files),
        (Format::Tmx | Format::TiledJson, Some(level)) => {
            let found = format_args!("the level name {:?}", excerpt(level));
            Err(Error::bad_value(found, "none, since a Tiled map is one level"))
        }
        #[allow(unreachable_patterns)]
        _ => is_off(if format == Format::Ldtk { "ldtk" } else { "tiled" }),
    }
}

/// Broken JSON may have been meant as either, so its own fault is the one to tell.
fn unknown_format(path: &str, text: &str) -> Error {
    let is_json = path.ends_with(".json") || format::opening(text).starts_with('{');
    let broken = is_json.then(|| Json::parse(text).err());
    broken.flatten().unwrap_or_else(|| {
        Error::bad_value("another sort of file", "a Tiled map (TMX or JSON) or an LDtk project")
    })
}
