//! The checksum as a value.

use core::fmt;

use serde::{Deserialize, Serialize};

use crate::json::Hex;

/// A 64-bit digest of everything in a world that can affect a later step. It prints, and is stored,
/// as 16 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Checksum(Hex);

impl From<u64> for Checksum {
    fn from(bits: u64) -> Self {
        Self(Hex(bits))
    }
}

impl From<Checksum> for u64 {
    fn from(checksum: Checksum) -> Self {
        checksum.0.0
    }
}

impl From<Checksum> for u128 {
    fn from(checksum: Checksum) -> Self {
        u64::from(checksum).into()
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
