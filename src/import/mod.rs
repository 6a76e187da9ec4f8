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

// A reader gives a `layout` of `drawing`s. `plan` and `weigh` give each thing in them a meaning, by `rules` and `names`.
// `paint` lays those out on a `frame`, by `shapes`, and `assemble` adds the `markers` and the `art`.
mod art;
mod assemble;
mod budget;
mod course;
pub(crate) mod doubts;
mod drawing;
mod files;
mod format;
mod frame;
mod layout;
#[cfg(feature = "ldtk")]
mod ldtk;
mod markers;
mod names;
mod notes;
mod outline;
mod overlap;
mod paint;
mod plan;
mod rules;
mod shapes;
mod spawn;
mod stitch;
mod tally;
#[cfg(feature = "tiled")]
mod tiled;
mod value;
mod weigh;

use alloc::string::String;
use alloc::vec::Vec;

pub use art::{Art, Colour, Picture, Sprite};
pub use format::Format;
pub use layout::Room;
pub use outline::Flips;
pub use rules::Rules;

use crate::controllers::Rooms;
use crate::error::{Error, ErrorKind, Result, excerpt};
use crate::json::Json;
use crate::map::PlatformMap;
use crate::number::Point;
pub use crate::spawns::Spawns;
use crate::world::WalkerWorld;
use files::Files;
use layout::Layout;
use notes::Notes;

/// How to read an editor's file. Start from the default and assign fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Which room: an LDtk level's name, `World/Level` or `iid`, or a map of a Tiled world. The default is the first, or all of
    /// a Tiled world.
    pub level: Option<String>,
    /// Whether to take the other rooms of its world too, and how.
    pub scope: Scope,
    /// The names of other files, from the folder of this one. Among them are found a `.tiled-project`, which has a map's
    /// classes and enums, and the maps that a world's `patterns` match. The `files` feature's `Loader` lists them itself.
    pub nearby_files: Vec<String>,
    /// What to take in place of the guesses.
    pub rules: Rules,
}

/// How much of an editor's world to import. The rooms are those at the depth of the one that is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// One room, which is open at each side that has a neighbour.
    #[default]
    Level,
    /// One map of all the rooms.
    World,
    /// A map for each, with the [`Rooms`] that lead from one to the next.
    Rooms,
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
    /// The movers and the bodies that its objects have become.
    pub spawns: Spawns,
    /// What the editor shows.
    pub art: Art,
    /// Every room of its world, whether or not that was imported.
    pub rooms: Vec<Room>,
    /// For [`Scope::Rooms`], the controller that has the other rooms.
    pub rooms_controller: Option<Rooms>,
}

impl Imported {
    /// A world on its map, with its spawns and any `rooms_controller`, at the default rate.
    ///
    /// # Errors
    ///
    /// If it has more bodies than the [`limits`](crate::limits) allow.
    pub fn world(&self) -> Result<WalkerWorld> {
        let mut world = WalkerWorld::new(self.map.clone());
        self.spawns.add_to(&mut world.context())?;
        self.rooms_controller
            .iter()
            .try_for_each(|rooms| world.add_controller(Rooms::ID, rooms.clone()))?;
        Ok(world)
    }
}

/// Reads a Tiled map or world, or an LDtk project, from the `text` of the file at `path`.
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
    let is_whole = format == Format::TiledWorld && options.level.is_none();
    let scope =
        if is_whole && options.scope == Scope::Level { Scope::World } else { options.scope };
    let mut layout = lay_out(format, text, options, scope, &mut files, &mut notes)?;
    layout.drawings.truncate(if scope == Scope::Level { 1 } else { usize::MAX });
    let imported = assemble::assemble(layout, options, scope, &mut files.budget, notes)?;
    Ok(Imported { art: imported.art.found_from(path), ..imported })
}

#[cfg_attr(not(all(feature = "ldtk", feature = "tiled")), allow(unused_variables))]
fn lay_out(
    format: Format,
    text: &str,
    options: &Options,
    scope: Scope,
    files: &mut Files<'_>,
    notes: &mut Notes,
) -> Result<Layout> {
    let is_off = |feature| {
        let message = format_args!("to read {format}, turn on the {feature:?} feature");
        Err(Error::new(ErrorKind::BadValue, message))
    };
    match (format, options.level.as_deref()) {
        #[cfg(feature = "ldtk")]
        (Format::Ldtk, level) => ldtk::read(text, level, scope, files, notes),
        (Format::Tmx | Format::TiledJson, Some(level)) => {
            let found = format_args!("the level name {:?}", excerpt(level));
            Err(Error::bad_value(found, "none, since a Tiled map is one level"))
        }
        #[cfg(feature = "tiled")]
        (Format::Tmx | Format::TiledJson | Format::TiledWorld, _) => {
            tiled::read(format, text, options, files, notes)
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
