//! A `.world`: maps with their places.

use alloc::string::String;
use alloc::vec::Vec;

use regex_lite::RegexBuilder;
use serde::Deserialize;

use super::library::Library;
use super::read_map;
use crate::error::{Error, ErrorContext, Result};
use crate::import::Options;
use crate::import::drawing::{Drawing, extent};
use crate::import::files::{Files, each_room};
use crate::import::layout::{Layout, Room, check_count};
use crate::import::names::plain;
use crate::import::notes::{Notes, quoted};
use crate::import::value::{self, Placement};
use crate::json::Json;
use crate::number::{Fx, Point, Range, Rect};

/// The most bytes of a pattern once it is compiled.
const PATTERN_BYTES: usize = 1 << 16;

#[derive(Default, Deserialize)]
#[serde(default)]
struct World {
    maps: Vec<Entry>,
    patterns: Vec<Pattern>,
    properties: Json,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    file_name: String,
    x: Fx,
    y: Fx,
    width: Fx,
    height: Fx,
}

/// Its two groups are numbers, which give a map its place.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<Fx>,
    multiplier_y: Option<Fx>,
    #[serde(default)]
    offset_x: Fx,
    #[serde(default)]
    offset_y: Fx,
}

pub(super) fn read(
    text: &str,
    options: &Options,
    library: &mut Library,
    files: &mut Files<'_>,
    notes: &mut Notes,
) -> Result<Layout> {
    let World { mut maps, patterns, properties } = Json::parse(text)?.read()?;
    for (index, pattern) in patterns.iter().enumerate() {
        files.budget.spend(PATTERN_BYTES as u64)?;
        maps.extend(pattern.matches(&options.nearby_files).in_item(index).in_field("patterns")?);
        check_count(maps.len())?;
    }
    check_count(maps.len())?;
    if maps.is_empty() {
        let error = Error::bad_value("a world with no maps", "at least one");
        return Err(if patterns.is_empty() {
            error
        } else {
            error.with_note("no file beside it matches its patterns")
        });
    }
    let chosen = options.level.as_deref().map_or(Ok(0), |wanted| choose(&maps, wanted))?;
    let mut layout =
        Layout { properties: library.types.properties(&properties, files)?, ..Layout::default() };
    let rooms =
        maps.into_iter().enumerate().map(|(index, Entry { file_name, x, y, width, height })| {
            Range::COORDINATE
                .check("x", x)
                .and(Range::COORDINATE.check("y", y))
                .in_item(index)
                .in_field("maps")?;
            let drawing = files.with(&files.path_of(&file_name), |text, files| {
                read_map(text, library, files, notes)
            })?;
            let (at, size) =
                (Point::new(x, y), drawing.size.map(|size| Rect::sized(0, 0, size.x, size.y)));
            let rect = size
                .or_else(|| extent(&drawing.layers))
                .unwrap_or(Rect::sized(0, 0, width, height));
            let properties = value::placed(&drawing.properties, Placement::default());
            let room =
                Room { name: file_name, rect: rect.moved(at), properties, ..Room::default() };
            Ok((room, (index, Drawing { at, ..drawing })))
        });
    (layout.rooms, layout.drawings) = each_room(rooms)?.into_iter().unzip();
    layout.drawings[..=chosen].rotate_right(1);
    Ok(layout)
}

/// By its path, or by the bare name of its file.
fn choose(maps: &[Entry], wanted: &str) -> Result<usize> {
    let stem = |own: &Entry| {
        let name = own.file_name.rsplit('/').next().unwrap_or_default();
        plain(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
    };
    let found = maps
        .iter()
        .position(|own| own.file_name == wanted)
        .or_else(|| maps.iter().position(|own| stem(own) == plain(wanted)));
    found.ok_or_else(|| Error::unknown("level", wanted, maps.iter().map(|own| &own.file_name)))
}

impl Pattern {
    fn matches(&self, names: &[String]) -> Result<Vec<Entry>> {
        let regex = RegexBuilder::new(&self.regexp).size_limit(PATTERN_BYTES).build();
        let regex = regex.map_err(|fault| {
            Error::bad_value(quoted(&self.regexp), format_args!("a regular expression: {fault}"))
        })?;
        let entry = |name: &String| {
            let groups = regex.captures(name)?;
            let number =
                |group: usize| groups.get(group)?.as_str().parse::<i32>().ok().map(Fx::from);
            let x = number(1)? * self.multiplier_x.unwrap_or(Fx::ONE) + self.offset_x;
            let y = number(2)? * self.multiplier_y.unwrap_or(Fx::ONE) + self.offset_y;
            Some(Entry { file_name: name.clone(), x, y, ..Entry::default() })
        };
        Ok(names.iter().filter(|name| !name.contains('/')).filter_map(entry).collect())
    }
}
