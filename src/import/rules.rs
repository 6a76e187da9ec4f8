//! What an author says in place of the guesses.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};

use serde::Deserialize;

use super::drawing::{Label, Stamp};
use super::names::plain;
use super::notes::{MOST_LINES, Notes};
use super::spawn::Spawn;
use crate::error::{Error, ErrorContext, Result, excerpt};
use crate::json::Json;
use crate::map::{Cell, Legend};

/// The words that a rule can give, each with the default legend's glyph for it.
const GLYPHS: [(&str, &str); 10] = [
    ("solid", "#"),
    ("one-way", "="),
    ("platform", "="),
    ("ladder", "H"),
    ("bar", "-"),
    ("fence", "%"),
    ("water", "~"),
    ("hazard", "^"),
    ("ice", "I"),
    ("ignore", "."),
];
const MARKER: &str = "marker";
/// The most names and tags of one tile that rules are looked up by.
const MOST_NAMES: usize = 64;

/// What to take layers, tiles and objects as, in place of the guesses.
///
/// ```
/// use platform_walker::import::{Options, Rules};
///
/// let mut options = Options::default();
/// options.rules = Rules::from_json(r#"{
///     "layers": {"Tile Layer 1": "solid", "Old walls": "ignore"},
///     "tiles": {"caves/14": "/", "mud": {"solid": true, "material": "mud"}},
///     "objects": {"Knight": {"marker": "start"}}
/// }"#)?;
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// For each [`Subject`], by plain name: the name as it was written, and its meaning.
    sections: [BTreeMap<String, (String, Meaning)>; 3],
    /// A tile with no shapes is one cell, whatever its size and its offset.
    pub(super) one_cell: bool,
}

/// What a rule can be about.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Layer,
    Tile,
    Object,
}

/// What a thing is taken as. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Meaning {
    pub cell: Cell,
    /// Empty for the thing's own name.
    pub marker: Option<String>,
    pub spawn: Option<Spawn>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Written {
    one_cell: bool,
    layers: Option<Json>,
    tiles: Option<Json>,
    objects: Option<Json>,
}

impl Rules {
    /// Reads an object with any of `layers`, `tiles` and `objects`. Each of those gives names a
    /// meaning: a word such as `"solid"`, a glyph of the default [`Legend`], an entry of a legend, or a
    /// `provider` or a `body` as a scene has it.
    ///
    /// # Errors
    ///
    /// If a meaning is unknown, or two names differ only in case, spaces, `-` and `_`.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_tree(&Json::parse(text)?)
    }

    pub(crate) fn from_tree(json: &Json) -> Result<Self> {
        let Written { layers, tiles, objects, one_cell } = json.without_preamble()?.read()?;
        let sections = [
            section(layers).in_field("layers")?,
            section(tiles).in_field("tiles")?,
            section(objects).in_field("objects")?,
        ];
        Ok(Self { sections, one_cell })
    }
}

fn section(json: Option<Json>) -> Result<BTreeMap<String, (String, Meaning)>> {
    let mut rules = BTreeMap::new();
    for (name, value) in json.as_ref().map_or(Ok(&[][..]), Json::entries)? {
        let meaning = Meaning::from_tree(value).in_field(name)?;
        if let Some((twin, _)) = rules.insert(plain(name), (name.clone(), meaning)) {
            return Err(Error::name_taken("rule", &excerpt(&twin))).in_field(name);
        }
    }
    Ok(rules)
}

impl Meaning {
    pub fn own_marker() -> Self {
        Self { marker: Some(String::new()), ..Self::default() }
    }

    pub fn of_spawn(spawn: Spawn) -> Self {
        Self { spawn: Some(spawn), ..Self::own_marker() }
    }

    pub fn of_cell(cell: Cell) -> Self {
        Self { cell, ..Self::default() }
    }

    fn from_tree(json: &Json) -> Result<Self> {
        if let Some(spawn) = Spawn::from_tree(json)? {
            return Ok(Self::of_spawn(spawn));
        }
        let (legend, glyph) = match json {
            Json::Text(word) if plain(word) == MARKER => return Ok(Self::own_marker()),
            Json::Text(word) => {
                let known = GLYPHS.iter().find(|(own, _)| plain(own) == plain(word));
                (Legend::default(), known.map_or(word.as_str(), |&(_, glyph)| glyph))
            }
            Json::Object(_) => {
                let legend = Legend::from_tree(&Json::Object([("?".into(), json.clone())].into()));
                (legend.map_err(|error| error.out_of_field("?", "?"))?, "?")
            }
            _ => return Err(json.unexpected(r#"a word such as "solid", a glyph, or a cell"#)),
        };
        let words = GLYPHS.iter().map(|&(word, _)| word).chain([MARKER, Spawn::AREA, "body"]);
        let found = legend.meanings().find(|&(own, _)| own == glyph);
        let (_, meaning) = found.ok_or_else(|| Error::unknown("meaning", glyph, words))?;
        Ok(Self { cell: meaning.cell.clone(), marker: meaning.marker.clone(), spawn: None })
    }
}

/// Finds the rules for the things of one level, and so learns which rules fit nothing.
pub(super) struct RuleMatcher<'a> {
    rules: &'a Rules,
    /// For each [`Subject`], every name that was asked for, by its plain form.
    asked: [BTreeMap<String, String>; 3],
}

impl<'a> RuleMatcher<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, asked: Default::default() }
    }

    /// The rule for a thing's name, or else for a class of it.
    pub fn of_label(&mut self, subject: Subject, label: &Label) -> Option<&'a Meaning> {
        self.first(subject, label.names().map(String::from))
    }

    /// A number wins over a name, and either with its set wins over the same without.
    pub fn of_stamp(&mut self, stamp: &Stamp) -> Option<&'a Meaning> {
        let number = core::iter::once(stamp.number.to_string());
        let names = number.chain(
            stamp.label.names().chain(stamp.of_set.names()).take(MOST_NAMES).map(String::from),
        );
        self.first(Subject::Tile, names.flat_map(|name| [format!("{}/{name}", stamp.set), name]))
    }

    fn first(
        &mut self,
        subject: Subject,
        names: impl Iterator<Item = String>,
    ) -> Option<&'a Meaning> {
        let section =
            Some(&self.rules.sections[subject as usize]).filter(|rules| !rules.is_empty())?;
        names.fold(None, |found, name| {
            let key = plain(&name);
            let found = found.or(section.get(&key).map(|(_, meaning)| meaning));
            self.asked[subject as usize].insert(key, name);
            found
        })
    }

    /// A rule that fits nothing is no error, since one file of rules can serve many levels.
    pub fn warn_of_unused(&self, notes: &mut Notes) {
        let sections = self.rules.sections.iter().zip(&self.asked);
        for ((rules, asked), what) in sections.zip(["layer", "tile", "object"]) {
            let unused = rules.iter().filter(|(key, _)| !asked.contains_key(*key));
            for (_, (name, _)) in unused.take(MOST_LINES) {
                let unknown = Error::unknown(what, name, asked.values().map(|name| excerpt(name)));
                notes.warn(format_args!("a rule is not used: {unknown}"));
            }
        }
    }
}
