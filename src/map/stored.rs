//! A map as JSON: rows of glyphs with their legend. Scenes, calls and snapshots all use this form.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Legend, Marker, PlatformMap, Tile};
use crate::error::{Error, ErrorKind, Place, Result};
use crate::is_default;
use crate::json::Json;
use crate::number::{Axis, Point, Side};

/// The files that a scene names.
pub(crate) type Files<'a> = &'a mut dyn Folder;

pub(crate) trait Folder {
    fn text(&mut self, path: &str) -> Result<String>;

    /// The map in a level editor's file, or `None` if the text is not of one.
    fn import(&mut self, _path: &str, _text: &str, _: Choices<'_>) -> Result<Option<PlatformMap>> {
        Ok(None)
    }
}

impl<F: FnMut(&str) -> Result<String>> Folder for F {
    fn text(&mut self, path: &str) -> Result<String> {
        self(path)
    }
}

/// The fields of a map that say how to read an editor's file.
#[derive(Clone, Copy)]
pub(crate) struct Choices<'a> {
    pub level: Option<&'a str>,
    pub rules: &'a Json,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Written {
    tile: Tile,
    #[serde(skip_serializing_if = "is_default")]
    rows: Option<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    file: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    level: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    rules: Json,
    #[serde(skip_serializing_if = "is_default")]
    legend: Json,
    wrap_x: bool,
    wrap_y: bool,
    bounds: Bounds,
    #[serde(skip_serializing_if = "is_default")]
    markers: Json,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Bounds {
    left: Bound,
    right: Bound,
    top: Bound,
    bottom: Bound,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Bound {
    Solid,
    Open,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { left: Bound::Solid, right: Bound::Solid, top: Bound::Open, bottom: Bound::Solid }
    }
}

impl Written {
    /// The map that `rows` or `file` draws.
    fn cells(&self, legend: &Legend, files: Files<'_>) -> Result<PlatformMap> {
        let tile = self.tile.check()?;
        let map = match (&self.rows, &self.file) {
            (Some(rows), None) => PlatformMap::from_rows_with(rows, tile, legend).in_field("rows"),
            (None, Some(path)) => {
                let in_file = |error: Error| error.in_file(path).in_field("file");
                let text = files.text(path).map_err(in_file)?;
                let choices = Choices { level: self.level.as_deref(), rules: &self.rules };
                if let Some(map) = files.import(path, &text, choices)? {
                    return Ok(map);
                }
                PlatformMap::from_text(&text, tile, legend).map_err(in_file)
            }
            (None, None) => Err(Error::bad_value("neither", "\"rows\" or \"file\"")),
            (Some(_), Some(_)) => Err(Error::bad_value("both", "\"rows\" or \"file\"")),
        }?;
        let stray = match (&self.level, &self.rules) {
            (None, Json::Null) => return Ok(map),
            (Some(_), _) => "level",
            _ => "rules",
        };
        Err(Error::bad_value("it on a map of glyphs", "it only with a Tiled or LDtk \"file\""))
            .in_field(stray)
    }
}

impl PlatformMap {
    /// Reads a map, and gives the legend that it was drawn in too.
    pub(crate) fn from_tree(json: &Json, files: Files<'_>) -> Result<(Self, Legend)> {
        let written: Written = json.read()?;
        let legend = match &written.legend {
            Json::Null => Ok(Legend::default()),
            Json::Text(path) => files
                .text(path)
                .and_then(|text| Legend::from_json(&text))
                .map_err(|error| error.in_file(path)),
            glyphs => Legend::from_tree(glyphs),
        };
        let legend = legend.in_field("legend")?;
        let mut map = written.cells(&legend, files)?;
        if json.get("tile").is_some() && written.tile != map.tile() {
            let expected = format_args!("the file's own {}, or no \"tile\"", map.tile());
            return Err(Error::bad_value(written.tile, expected)).in_field("tile");
        }
        let Bounds { left, right, top, bottom } = written.bounds;
        let solid = Side::ALL
            .into_iter()
            .zip([left, right, top, bottom])
            .filter(|&(_, bound)| bound == Bound::Solid);
        map.solid_bounds = solid.map(|(side, _)| side).collect();
        map.wrap = [written.wrap_x, written.wrap_y];
        map.read_markers(&written.markers).in_field("markers")?;
        Ok((map, legend))
    }

    /// Markers are a list of `{"name", "at"}`, or an object of names, each with a point or a list of them.
    fn read_markers(&mut self, json: &Json) -> Result<()> {
        match json {
            Json::Null => Ok(()),
            Json::List(_) => {
                let mut markers = json.read::<Vec<Marker>>()?.into_iter().enumerate();
                markers.try_for_each(|(index, marker)| self.push_marker(marker).in_item(index))
            }
            _ => json.entries()?.iter().try_for_each(|(name, value)| {
                let points = match value {
                    Json::List(items) if matches!(items.first(), None | Some(Json::List(_))) => {
                        value.read()
                    }
                    _ => value.read::<Point>().map(|point| Vec::from([point])),
                };
                points
                    .and_then(|points| {
                        points.into_iter().try_for_each(|at| self.add_marker(name, at))
                    })
                    .in_field(name)
            }),
        }
    }

    /// Draws the map in the default legend, with new glyphs in the order that other cells first appear.
    fn written(&self) -> Written {
        let known = Legend::default();
        let mut spare = ('a'..='z')
            .chain('A'..='Z')
            .chain('\u{20000}'..)
            .filter(|glyph| known.cell(&glyph.to_string()).is_none());
        let mut added: Vec<(String, Json)> = Vec::new();
        let rows = Some(self.rows_in(|cell| {
            known.glyph(cell).map(String::from).unwrap_or_else(|| {
                let glyph = spare.next().unwrap_or_default().to_string();
                added.push((glyph.clone(), Json::of_own(cell)));
                glyph
            })
        }));
        let [left, right, top, bottom] = Side::ALL
            .map(|side| if self.solid_bounds.contains(side) { Bound::Solid } else { Bound::Open });
        Written {
            tile: self.tile(),
            rows,
            file: None,
            level: None,
            rules: Json::Null,
            legend: if added.is_empty() { Json::Null } else { Json::Object(added) },
            wrap_x: self.wraps(Axis::X),
            wrap_y: self.wraps(Axis::Y),
            bounds: Bounds { left, right, top, bottom },
            markers: if self.markers.is_empty() {
                Json::Null
            } else {
                Json::of_own(self.markers())
            },
        }
    }
}

/// Stands in for [`Files`] where there are none to read.
pub(crate) fn no_files(_: &str) -> Result<String> {
    Err(Error::new(ErrorKind::Io, "no other file can be read from here"))
}

impl Serialize for PlatformMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.written().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PlatformMap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let map = Self::from_tree(&Json::deserialize(deserializer)?, &mut no_files);
        map.map(|(map, _)| map).map_err(serde::de::Error::custom)
    }
}
