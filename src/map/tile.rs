//! The size of a cell, and which cell a coordinate is in.

use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::{Error, ErrorContext, ErrorKind, Result};
use crate::json::Json;
use crate::limits;
use crate::number::{HAS_WIDE_PRODUCTS, Raw, UNIT};

/// The size of a cell in whole units: `8`, or `(10, 11)` for width and height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::exhaustive_structs, reason = "a plane has two axes")]
pub struct Tile {
    /// Units to the right.
    pub width: u32,
    /// Units down.
    pub height: u32,
}

impl Tile {
    pub(crate) fn check(self) -> Result<Self> {
        if [self.width, self.height].iter().all(|side| (1..=limits::TILE).contains(side)) {
            return Ok(self);
        }
        Err(Error::bad_value(self, format_args!("sides of 1 to {}", limits::TILE))).in_field("tile")
    }
}

impl Default for Tile {
    /// 8 × 8, which the presets are authored for.
    fn default() -> Self {
        8.into()
    }
}

impl From<u32> for Tile {
    fn from(side: u32) -> Self {
        (side, side).into()
    }
}

impl From<(u32, u32)> for Tile {
    fn from((width, height): (u32, u32)) -> Self {
        Self { width, height }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Tile {
    type Err = Error;

    /// Reads `8`, `10x11` or `10,11`.
    fn from_str(text: &str) -> Result<Self> {
        let most = limits::TILE;
        let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=most).contains(side));
        let (width, height) = text.split_once(['x', 'X', ',']).unwrap_or((text, text));
        side(width).zip(side(height)).map(Self::from).ok_or_else(|| {
            let message = format_args!(
                "expected a size such as 8, 10x11 or 10,11, with sides of 1 to {most}"
            );
            Error::new(ErrorKind::BadValue, message)
        })
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() && self.width == self.height {
            self.width.serialize(serializer)
        } else {
            (self.width, self.height).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return <(u32, u32)>::deserialize(deserializer).map(Self::from);
        }
        let json = Json::deserialize(deserializer)?;
        let tile = json.read::<u32>().map(Self::from).or(json.read::<(u32, u32)>().map(Self::from));
        let expected = "a whole number of units, or [width, height]";
        tile.map_err(|_| serde::de::Error::custom(json.unexpected(expected)))
    }
}

/// Coordinates are moved by this many cells to make them positive before they are divided.
const BIAS: i64 = 1 << 28;

/// The lines between the map's columns, or between its rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GridAxis {
    /// The distance from one line to the next.
    pub pitch: Raw,
    /// How many cells the map has this way.
    pub count: i64,
    bias: i64,
    /// 2⁶³ ÷ the pitch in units, rounded up. Multiplying by it divides exactly, and much faster.
    reciprocal: u64,
}

impl GridAxis {
    pub(super) fn new(units: u32, count: u32) -> Self {
        Self {
            pitch: i64::from(units) * UNIT,
            count: count.into(),
            bias: BIAS * i64::from(units),
            reciprocal: (1_u64 << 63).div_ceil(units.into()),
        }
    }

    /// The cell that holds a coordinate. A line belongs to the cell after it.
    #[inline]
    pub fn cell(&self, at: Raw) -> i64 {
        let units = ((at >> 16) + self.bias) as u64;
        if !HAS_WIDE_PRODUCTS {
            return (units / (self.pitch >> 16).unsigned_abs().max(1)) as i64 - BIAS;
        }
        ((u128::from(2 * units) * u128::from(self.reciprocal)) >> 64) as i64 - BIAS
    }

    /// The cells that the stretch from `start` up to `end` overlaps.
    #[inline]
    pub fn cells(&self, start: Raw, end: Raw) -> Range<i64> {
        self.cell(start)..self.cell(end - 1) + 1
    }

    /// The line at which a cell starts.
    #[inline]
    pub fn line(&self, cell: i64) -> Raw {
        cell * self.pitch
    }

    #[inline]
    pub fn middle(&self, cell: i64) -> Raw {
        self.line(cell) + (self.pitch >> 1)
    }

    /// The map's whole length this way.
    #[inline]
    pub fn extent(&self) -> Raw {
        self.line(self.count)
    }
}
