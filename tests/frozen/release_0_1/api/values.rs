//! The public API of release 0.1: values.

use platform_walker::{Checksum, Error, ErrorKind, List, ListIter, Result, limits};
use serde::Deserialize;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;

mod of_checksum {
    use super::*;
    implements!(u64: From<Checksum>);
    implements!(u128: From<Checksum>);
    implements!(Checksum:
        Clone + Copy + Debug + DeserializeOwned + Display + Eq + From<u64> + Hash + PartialEq + Send + Serialize + Sync + std::fmt::LowerHex +
        std::str::FromStr<Err = Error>
    );
}

mod of_error {
    use super::*;
    fn new(kind: ErrorKind, message: impl Display) -> Error {
        Error::new(kind, message)
    }
    fn kind(it: &Error) -> ErrorKind {
        Error::kind(it)
    }
    fn place(it: &Error) -> &str {
        Error::place(it)
    }
    fn message(it: &Error) -> &str {
        Error::message(it)
    }
    fn in_field(it: Error, field: &str) -> Error {
        Error::in_field(it, field)
    }
    implements!(Error: Clone + Debug + Display + Eq + PartialEq + Send + Sync + serde::de::Error + serde::ser::Error + std::error::Error);
}

mod of_error_kind {
    use super::*;
    fn its_variants(it: ErrorKind) {
        match it {
            ErrorKind::NoSuchBody
            | ErrorKind::UnknownName
            | ErrorKind::NameTaken
            | ErrorKind::BadValue
            | ErrorKind::TooLarge
            | ErrorKind::Syntax
            | ErrorKind::BadState
            | ErrorKind::Edited
            | ErrorKind::NewerVersion
            | ErrorKind::Invalid
            | ErrorKind::Io => {}
            _ => {}
        }
    }
    implements!(ErrorKind: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
}

mod of_list {
    use super::*;
    implements!([T] [T] [T: Send] List<T>: Send);
    implements!([T] [T] [T: Sync] List<T>: Sync);
    implements!([T: Clone] [T] [] List<T>: Clone);
    implements!([T: PartialEq] [T] [] List<T>: PartialEq);
    implements!([T: Eq] [T] [] List<T>: Eq);
    implements!([T: Hash] [T] [] List<T>: Hash);
    implements!([T] [T] [] List<T>: Default);
    implements!([T] [T] [] List<T>: std::ops::Deref<Target = [T]>);
    implements!([T] [T] [] List<T>: AsRef<[T]>);
    implements!([T: PartialEq, const N: usize] [T, N] [] List<T>: PartialEq<[T; N]>);
    implements!([T] [T] [] Vec<T>: From<List<T>>);
    implements!([T: Debug] [T] [] List<T>: Debug);
    implements!([T: Serialize] [T] [] List<T>: Serialize);
    implements!([T: Deserialize<'static>] [T] [] List<T>: Deserialize<'static>);
    implements!([T] [T] [] List<T>: Extend<T>);
    implements!([T] [T] [] List<T>: FromIterator<T>);
    implements!([T] [T] [] List<T>: IntoIterator<Item = T, IntoIter = ListIter<T>>);
    implements!([T: 'static] [T] [] &'static List<T>: IntoIterator<Item = &'static T, IntoIter = std::slice::Iter<'static, T>>);
}

mod of_list_iter {
    use super::*;
    implements!([T] [T] [T: Send] ListIter<T>: Send);
    implements!([T] [T] [T: Sync] ListIter<T>: Sync);
    implements!([T: Clone] [T] [] ListIter<T>: Clone);
    implements!([T: Debug] [T] [] ListIter<T>: Debug);
    implements!([T] [T] [] ListIter<T>: Iterator<Item = T>);
    implements!([T] [T] [] ListIter<T>: DoubleEndedIterator);
    implements!([T] [T] [] ListIter<T>: ExactSizeIterator);
    implements!([T] [T] [] ListIter<T>: std::iter::FusedIterator);
}

fn result<T, E>(
    it: (Result<T>, Result<T, E>),
) -> (std::result::Result<T, Error>, std::result::Result<T, E>) {
    it
}
fn decode_text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    platform_walker::decode_text(bytes)
}
const _: i32 = {
    assert!(limits::ACCELERATION >= 1_000_000_000);
    limits::ACCELERATION
};
const _: u32 = {
    assert!(limits::BODIES >= 1_000_000);
    limits::BODIES
};
const _: u32 = {
    assert!(limits::BODY_CELLS >= 64);
    limits::BODY_CELLS
};
const _: u32 = {
    assert!(limits::CARS >= 256);
    limits::CARS
};
const _: u32 = {
    assert!(limits::CELLS >= 16_777_216);
    limits::CELLS
};
const _: u32 = {
    assert!(limits::CELL_KINDS >= 65_536);
    limits::CELL_KINDS
};
const _: i32 = {
    assert!(limits::COORDINATE >= 16_777_216);
    limits::COORDINATE
};
const _: i32 = {
    assert!(limits::FACTOR >= 1_000);
    limits::FACTOR
};
const _: u64 = {
    assert!(limits::FILE_BYTES >= 268_435_456);
    limits::FILE_BYTES
};
const _: u32 = {
    assert!(limits::HZ >= 1_000);
    limits::HZ
};
const _: i32 = {
    assert!(limits::MOVE_SECONDS >= 60);
    limits::MOVE_SECONDS
};
const _: u32 = {
    assert!(limits::OLD_EVENTS >= 65_536);
    limits::OLD_EVENTS
};
const _: u32 = {
    assert!(limits::ROPE_BENDS >= 12);
    limits::ROPE_BENDS
};
const _: u32 = {
    assert!(limits::ROPE_CELLS >= 256);
    limits::ROPE_CELLS
};
const _: u64 = {
    assert!(limits::SCRIPT_STEPS >= 100_000_000);
    limits::SCRIPT_STEPS
};
const _: i32 = {
    assert!(limits::SECONDS >= 1_000_000);
    limits::SECONDS
};
const _: i32 = {
    assert!(limits::SPEED >= 1_000_000);
    limits::SPEED
};
const _: u32 = {
    assert!(limits::SURFACES >= 1_000_000);
    limits::SURFACES
};
const _: u32 = {
    assert!(limits::TILE >= 4_096);
    limits::TILE
};
