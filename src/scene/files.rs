//! The files that a scene names: levels, legends and import rules.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{ErrorContext, Result};
use crate::import::{self, Art, Format, Options, Rules, Scope};
use crate::json::Json;
use crate::map::{Legend, PlatformMap, WrittenMap};
use crate::spawns::Spawns;

pub(super) struct NamedFiles<'a> {
    /// Gives the text of one.
    pub read: &'a mut dyn FnMut(&str) -> Result<String>,
    /// Gives the [`Options::nearby_files`] of one.
    pub list: &'a dyn Fn(&str) -> Vec<String>,
    pub warnings: Vec<String>,
    /// What came with the last level from an editor.
    pub imported: Option<(Spawns, Art)>,
}

impl NamedFiles<'_> {
    /// Reads a map, and gives the legend that it was drawn in too.
    pub fn map(&mut self, json: &Json) -> Result<(PlatformMap, Legend)> {
        let written: WrittenMap = json.read()?;
        let legend = match &written.legend {
            Json::Text(path) => self.parse(path, Legend::from_json).in_field("legend")?,
            _ => written.legend()?,
        };
        written.tile.check()?;
        let cells = match written.file.as_ref().filter(|_| written.rows.is_none()) {
            Some(path) => match self.parse(path, |text| Ok(String::from(text))).in_field("file")? {
                text if Format::of(path, &text).is_some() => self.import(path, &text, &written),
                text => written.draw(&legend, Some(&text)),
            },
            None => written.draw(&legend, None),
        };
        Ok((written.finish(json, cells?)?, legend))
    }

    fn parse<T>(&mut self, path: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        (self.read)(path).and_then(|text| parse(&text)).map_err(|error| error.in_file(path))
    }

    /// The map in a level editor's file.
    fn import(&mut self, path: &str, text: &str, written: &WrittenMap) -> Result<PlatformMap> {
        let rules = match &written.rules {
            Json::Null => Ok(Rules::default()),
            Json::Text(path) => self.parse(path, Rules::from_json),
            rules => Rules::from_tree(rules),
        };
        let (level, scope) =
            (written.level.clone(), if written.world { Scope::World } else { Scope::Level });
        let options = Options {
            level,
            scope,
            nearby_files: (self.list)(path),
            rules: rules.in_field("rules")?,
        };
        let imported = import::read(path, text, &options, &mut *self.read);
        let imported = imported.map_err(|error| error.in_file(path)).in_field("file")?;
        self.warnings.extend(imported.warnings.iter().map(|line| format!("in {path:?}: {line}")));
        self.imported = Some((imported.spawns, imported.art));
        Ok(imported.map)
    }
}
