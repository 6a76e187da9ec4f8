//! The files that a level names, and those that they name.

use alloc::string::String;
use alloc::vec::Vec;

use super::budget::Budget;
use crate::error::{Error, ErrorKind, Result};

/// Twice the longest chain that an editor writes: a map, a template, its tileset and a shape's template.
const DEEPEST: usize = 8;

pub(super) struct Files<'a> {
    read: &'a mut dyn FnMut(&str) -> Result<String>,
    /// The level's own file, then each that the one before it named.
    open: Vec<String>,
    pub budget: Budget,
}

impl<'a> Files<'a> {
    pub fn new(path: &str, read: &'a mut dyn FnMut(&str) -> Result<String>) -> Self {
        Self { read, open: Vec::from([joined("", path)]), budget: Budget::of_bytes() }
    }

    /// The path of a file that the current one names.
    pub fn path_of(&self, name: &str) -> String {
        beside(self.open.last().map_or("", String::as_str), name)
    }

    /// The same, from the folder of the file that is imported.
    pub fn relative(&self, name: &str) -> String {
        let ([first, _, ..], false) = (&self.open[..], name.is_empty() || is_absolute(name)) else {
            return name.into();
        };
        let (path, Some((folder, _))) = (self.path_of(name), first.rsplit_once('/')) else {
            return self.path_of(name);
        };
        let shared = folder.split('/').zip(path.split('/')).take_while(|(a, b)| a == b).count();
        let ups = folder.split('/').skip(shared).map(|_| "..");
        Vec::from_iter(ups.chain(path.split('/').skip(shared))).join("/")
    }

    /// Gives `read` the text of the file at `path`, which is the current one meanwhile.
    pub fn with<T>(
        &mut self,
        path: &str,
        read: impl FnOnce(&str, &mut Self) -> Result<T>,
    ) -> Result<T> {
        let outcome = self.text(path).and_then(|text| {
            self.open.push(path.into());
            let outcome = read(&text, self);
            self.open.pop();
            outcome
        });
        outcome.map_err(|error| error.in_file(path))
    }

    fn text(&mut self, path: &str) -> Result<String> {
        if self.open.iter().any(|open| open == path) {
            return Err(Error::new(ErrorKind::Invalid, "the file refers to itself"));
        }
        if self.open.len() == DEEPEST {
            return Err(Error::too_large("files that each name the next", DEEPEST));
        }
        let text = (self.read)(path)?;
        self.budget.spend((path.len() + text.len()) as u64)?;
        Ok(text)
    }
}

/// Every room, or the first fault. It goes on past a file that cannot be read, so that a caller who has to wait for files
/// learns in one pass what each room needs next.
pub(super) fn each_room<T>(rooms: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let (mut all, mut unread) = (Vec::new(), None);
    for room in rooms {
        match room {
            Ok(room) => all.push(room),
            Err(error) if error.kind() == ErrorKind::Io => unread = unread.or(Some(error)),
            Err(error) => return Err(unread.unwrap_or(error)),
        }
    }
    unread.map_or(Ok(all), Err)
}

/// The path of a file that the one at `path` names.
pub(super) fn beside(path: &str, name: &str) -> String {
    joined(&path[..path.rfind(['/', '\\']).map_or(0, |slash| slash + 1)], name)
}

/// A path from a folder, which is empty or ends in `/`. As in the editors, `..` undoes the name
/// before it.
fn joined(folder: &str, name: &str) -> String {
    let whole = [if is_absolute(name) { "" } else { folder }, name].concat();
    let mut parts: Vec<&str> = Vec::new();
    for part in whole.split(['/', '\\']) {
        match (part, parts.last()) {
            (".", _) => {}
            ("..", Some(&last)) if !last.is_empty() && last != ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

fn is_absolute(name: &str) -> bool {
    name.starts_with(['/', '\\']) || name.get(1..2) == Some(":")
}
