//! The account of an import, for people.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::rules::Meaning;
use crate::error::excerpt;
use crate::json::Json;
use crate::map::Cell;

/// The most lines of one sort, such as those about one layer.
pub(super) const MOST_LINES: usize = 24;
/// The most names in a list.
const MOST_NAMES: usize = 12;

#[derive(Default)]
pub(super) struct Notes {
    pub taken: Vec<String>,
    pub warnings: Vec<String>,
}

/// How many of each thing in a layer were taken as what.
#[derive(Default)]
pub(super) struct Tally(BTreeMap<Entry, u64>);

/// The words of a line, but for its number.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    noun: &'static str,
    which: String,
    cell: Option<String>,
    marker: Option<String>,
}

impl Notes {
    pub fn note(&mut self, line: impl Display) {
        self.taken.push(line.to_string());
    }

    pub fn warn(&mut self, line: impl Display) {
        self.warnings.push(line.to_string());
    }

    pub fn layer(&mut self, name: &str, Tally(tally): Tally) {
        let layer = layer(name);
        if tally.is_empty() {
            self.note(format_args!("{layer}: empty"));
        }
        for (entry, &number) in tally.iter().take(MOST_LINES) {
            self.note(format_args!("{layer}: {}", entry.line(number)));
        }
        if let more @ 1.. = tally.len().saturating_sub(MOST_LINES) {
            self.note(format_args!("{layer}: {} not listed", count(more as u64, "more sort")));
        }
    }
}

impl Tally {
    /// `which` follows the noun, and is empty or starts with a space.
    pub fn add(&mut self, number: u64, noun: &'static str, which: String, meaning: &Meaning) {
        let cell = (meaning.cell != Cell::EMPTY).then(|| describe(&meaning.cell));
        let marker = meaning.marker.as_deref().map(|name| match name {
            "" => String::new(),
            name => format!(" named {}", quoted(name)),
        });
        *self.0.entry(Entry { noun, which, cell, marker }).or_default() += number;
    }
}

impl Entry {
    fn line(&self, number: u64) -> String {
        let markers = if number == 1 { "a marker" } else { "markers" };
        let fate = match (&self.cell, &self.marker) {
            (None, None) => "left out".into(),
            (Some(cell), None) => format!("taken as {cell}"),
            (None, Some(named)) => format!("taken as {markers}{named}"),
            (Some(cell), Some(named)) => format!("taken as {cell}, and as {markers}{named}"),
        };
        format!("{}{} {fate}", count(number, self.noun), self.which)
    }
}

/// The fields that are set: `solid, material "ice"`.
fn describe(cell: &Cell) -> String {
    let tree = Json::of_own(cell);
    let fields = tree.entries().unwrap_or_default().iter().map(|(name, value)| match value {
        Json::Bool(_) if name == "platform" => "one-way".into(),
        Json::Bool(_) => name.clone(),
        _ => format!("{name} {}", excerpt(&value.to_line())),
    });
    fields.collect::<Vec<_>>().join(", ")
}

pub(super) fn layer(name: &str) -> String {
    format!("layer {}", quoted(name))
}

pub(super) fn quoted(name: &str) -> String {
    format!("{:?}", excerpt(name))
}

/// `1 tile`, `2 tiles`.
pub(super) fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The first few names in quotes, and how many more there are.
pub(super) fn listed<S: AsRef<str>>(mut names: impl Iterator<Item = S>) -> String {
    let shown: Vec<_> = names.by_ref().take(MOST_NAMES).map(|name| quoted(name.as_ref())).collect();
    match names.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
