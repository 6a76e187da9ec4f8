//! The account of an import, for people.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use crate::error::excerpt;

/// The most lines of one sort, such as those about one layer.
pub(super) const MOST_LINES: usize = 24;
/// The most names in a list.
const MOST_NAMES: usize = 12;

#[derive(Default)]
pub(super) struct Notes {
    pub taken: Vec<String>,
    pub warnings: Vec<String>,
}

impl Notes {
    pub fn note(&mut self, line: impl Display) {
        self.taken.push(line.to_string());
    }

    pub fn warn(&mut self, line: impl Display) {
        self.warnings.push(line.to_string());
    }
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
