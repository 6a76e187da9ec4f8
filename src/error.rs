//! The one error type.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

/// The result of a call that can be refused. A refused call changes nothing.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// Why a call or a file was refused: a [kind](ErrorKind) for programs, and a place and a message
/// for people. A later release may reword those two.
///
/// ```
/// use platform_walker::{ErrorKind, Profile};
///
/// let error = Profile::from_json(r#"{"walk": {"speed": -1}}"#).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::BadValue);
/// assert_eq!(error.to_string(), "walk.speed: found -1, expected 0 to 1000000");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// It is boxed so that a result is small, and so is the code that passes one on.
#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    place: String,
    message: String,
    unknown: Option<Unknown>,
}

/// Given as a name, this asks for all that are known, up to so many.
const LIST_ALL: &str = "?";
const MOST_OFFERED: usize = 100;

/// A name that nothing has, and those that the message offers in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Unknown {
    what: &'static str,
    name: String,
    offered: Vec<String>,
}

/// The sorts of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The body was removed, or never existed.
    NoSuchBody,
    /// A name that nothing has: a field, glyph, preset, marker, kind, controller or provider.
    UnknownName,
    /// A name that must be unique is in use.
    NameTaken,
    /// A value of the wrong type, or outside its range.
    BadValue,
    /// More of something than the [`limits`](crate::limits) allow.
    TooLarge,
    /// Text that is not JSON, or bytes that are not text.
    Syntax,
    /// A controller's or provider's state cannot be checksummed or stored.
    BadState,
    /// A stored file has changed since it was written.
    Edited,
    /// A stored file is of a version that only a newer release reads.
    NewerVersion,
    /// A world, or a file of one, breaks an invariant.
    Invalid,
    /// A file could not be read or written.
    Io,
}

impl Error {
    /// An error with no place yet, such as a controller's [`check`](crate::Controller::check) gives.
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self::saying(kind, &message)
    }

    #[cold]
    #[inline(never)]
    fn saying(kind: ErrorKind, message: &dyn fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            place: String::new(),
            message: message.to_string(),
            unknown: None,
        }))
    }

    fn at(mut self, place: String) -> Self {
        self.0.place = place;
        self
    }

    /// What sort of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where the fault is, such as `bodies[0].profile.walk.speed` or `line 3, column 7`. Empty when
    /// there is only one place it could be.
    pub fn place(&self) -> &str {
        &self.0.place
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub(crate) fn bad_value(found: impl fmt::Display, expected: impl fmt::Display) -> Self {
        Self::new(ErrorKind::BadValue, format_args!("found {found}, expected {expected}"))
    }

    pub(crate) fn too_large(what: &str, limit: impl fmt::Display) -> Self {
        Self::new(ErrorKind::TooLarge, format_args!("more than the limit of {limit} {what}"))
    }

    pub(crate) fn unreadable(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Io, format_args!("cannot be read: {cause}"))
    }

    pub(crate) fn no_files() -> Self {
        Self::new(ErrorKind::Io, "no other file can be read from here")
    }

    pub(crate) fn name_taken(what: &str, name: &str) -> Self {
        Self::new(ErrorKind::NameTaken, format_args!("there is already a {what} named {name:?}"))
    }

    /// The error for a `name` that is not among `known`. It offers the nearest that is, or all of them for `?`.
    ///
    /// ```
    /// let error = platform_walker::Error::unknown("door", "nrth", ["north", "south"]);
    /// assert_eq!(error.to_string(), r#"unknown door "nrth"; the nearest known is "north""#);
    /// ```
    pub fn unknown<S: AsRef<str>>(
        what: &'static str,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        Self::unknown_among(what, name, &mut known.into_iter().map(|other| other.as_ref().into()))
    }

    #[cold]
    #[inline(never)]
    fn unknown_among(
        what: &'static str,
        name: &str,
        known: &mut dyn Iterator<Item = String>,
    ) -> Self {
        let (name, shown) = (excerpt(name), |other: String| excerpt(&other));
        let offered: Vec<String> = if name == LIST_ALL {
            known.take(MOST_OFFERED).map(shown).collect()
        } else {
            Vec::from_iter(known.min_by_key(|other| name_distance(&name, other)).map(shown))
        };
        let hint = match offered.as_slice() {
            [] => "there are none".into(),
            all if name == LIST_ALL => format!("there are {all:?}"),
            [nearest, ..] => format!("the nearest known is {nearest:?}"),
        };
        let mut error =
            Self::new(ErrorKind::UnknownName, format_args!("unknown {what} {name:?}; {hint}"));
        error.0.unknown = Some(Unknown { what, name, offered });
        error
    }

    /// For a reader that takes `field` out of an object before it reads the rest: a misspelling of
    /// that field is then offered it as the nearest.
    pub(crate) fn also_knowing(self, field: &str) -> Self {
        self.also_knowing_in("", field)
    }

    /// The same, for the object at a place.
    pub(crate) fn also_knowing_in(self, place: &str, field: &str) -> Self {
        match &self.0.unknown {
            Some(unknown) if self.0.place == place => {
                let known = unknown.offered.iter().map(String::as_str).chain([field]);
                Self::unknown(unknown.what, &unknown.name, known).at(place.into())
            }
            _ => self,
        }
    }

    /// The same error, inside a field: its [`place`](Self::place) gains that name at the front.
    #[must_use]
    #[cold]
    #[inline(never)]
    pub fn in_field(self, field: &str) -> Self {
        self.inside(&excerpt(field).escape_debug().to_string())
    }

    /// Puts the error inside an item of a list.
    #[cold]
    #[inline(never)]
    pub(crate) fn in_item(self, index: usize) -> Self {
        self.inside(&format!("[{index}]"))
    }

    /// Takes the error out of a field that the file does not have. One that was not in it goes into
    /// `otherwise`.
    pub(crate) fn out_of_field(self, field: &str, otherwise: &str) -> Self {
        match self.0.place.strip_prefix(field).filter(|_| !self.0.place.is_empty()) {
            Some(rest) => {
                let place = rest.trim_start_matches('.').into();
                self.at(place)
            }
            None => self.in_field(otherwise),
        }
    }

    /// Adds what else is known of the cause.
    pub(crate) fn with_note(mut self, note: &str) -> Self {
        (self.0.message, self.0.unknown) = (format!("{}; {note}", self.0.message), None);
        self
    }

    /// Puts the error inside a file that another one names.
    pub(crate) fn in_file(self, path: &str) -> Self {
        Self::new(self.0.kind, format_args!("in {path:?}: {self}"))
    }

    /// Gives the error a place in a text, counted from 1.
    pub(crate) fn at_line(self, line: usize, column: usize) -> Self {
        self.at(format!("line {line}, column {column}"))
    }

    fn inside(self, outer: &str) -> Self {
        let joint = match self.0.place.as_str() {
            "" => "",
            inner if inner.starts_with('[') => "",
            inner if inner.starts_with("line ") => ", ",
            _ => ".",
        };
        let place = format!("{outer}{joint}{}", self.0.place);
        self.at(place)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.0.place.is_empty() {
            write!(f, "{}: ", self.0.place)?;
        }
        f.write_str(&self.0.message)
    }
}

/// This is what `unwrap` and a `main` that fails print, so it reads as a sentence.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.0.kind)
    }
}

impl core::error::Error for Error {}

/// Adds the place to the error of a result.
pub(crate) trait ErrorContext {
    fn in_field(self, field: &str) -> Self;
    fn in_item(self, index: usize) -> Self;
}

impl<T> ErrorContext for Result<T> {
    #[inline]
    fn in_field(self, field: &str) -> Self {
        self.map_err(|error| error.in_field(field))
    }

    #[inline]
    fn in_item(self, index: usize) -> Self {
        self.map_err(|error| error.in_item(index))
    }
}

/// An invariant. `problem` says what is wrong with the thing at `field` if it does not hold.
pub(crate) fn ensure(holds: bool, field: &str, problem: impl fmt::Display) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(ErrorKind::Invalid, problem).in_field(field)) }
}

/// The start of a text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A name's first word is nearer to it than to any other: `mario` is `mario-bros`, and no slip for `retro`.
fn name_distance(given: &str, known: &str) -> (bool, usize) {
    let is_first_word =
        known.split('-').next().is_some_and(|word| word.eq_ignore_ascii_case(given));
    (!is_first_word, edit_distance(given, known))
}

/// Levenshtein distance, ignoring ASCII case.
pub(crate) fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=a.chars().count()).collect();
    for (j, from_b) in b.chars().enumerate() {
        let mut diagonal = core::mem::replace(&mut row[0], j + 1);
        for (i, from_a) in a.chars().enumerate() {
            let replace = diagonal + usize::from(!from_a.eq_ignore_ascii_case(&from_b));
            diagonal = row[i + 1];
            row[i + 1] = replace.min(diagonal + 1).min(row[i] + 1);
        }
    }
    row[row.len() - 1]
}
