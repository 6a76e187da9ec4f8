//! Where the files that a command makes go.

use std::path::Path;

use platform_walker::Result;
use platform_walker::files::{Destination, Kind};

use crate::failure::{Failure, InFile, Outcome};

/// The place for a snapshot or a replay, if its flag was given.
pub fn of_flag(name: Option<&Path>, kind: Kind) -> Outcome<Option<Destination>> {
    name.map(|name| Destination::of_kind(name, kind)).transpose().map_err(Failure::of_file)
}

/// Writes the whole of a file, if its contents could be made.
pub fn write(place: &Destination, contents: Result<impl AsRef<[u8]>>) -> Outcome {
    place.write(contents.in_file(place.name())?).map_err(Failure::of_file)
}
