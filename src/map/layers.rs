//! Collision layers.

use core::ops::{BitOr, Not};

use serde::{Deserialize, Deserializer, Serialize};

use crate::json::Json;

/// A set of the 32 collision layers. A body meets the cells, surfaces and platform bodies that are on
/// a layer of its profile's `mask`.
///
/// In JSON it is a number with one bit for each layer, or a list of layers counted from 1: `6` and
/// `[2, 3]` are the same.
///
/// ```
/// use platform_walker::{Layers, presets};
///
/// const REMOTE: Layers = Layers::from_bits(0b10);
/// let mut player = presets::lab_player();
/// (player.solid, player.layers, player.mask) = (true, REMOTE, !REMOTE);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Layers(u32);

impl Layers {
    /// No layer.
    pub const NONE: Self = Self(0);
    /// The first layer, which everything is on by default.
    pub const FIRST: Self = Self(1);
    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);

    /// The set with these bits. The lowest is the first layer.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The bits of the set.
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// Whether the two sets have a layer in common.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn is_all(&self) -> bool {
        *self == Self::ALL
    }
}

impl Default for Layers {
    fn default() -> Self {
        Self::FIRST
    }
}

impl BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Layers {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<'de> Deserialize<'de> for Layers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return u32::deserialize(deserializer).map(Self);
        }
        let json = Json::deserialize(deserializer)?;
        let bit = |layer: &Json| 1_u32.checked_shl(layer.read::<u32>().ok()?.checked_sub(1)?);
        let bits = match &json {
            Json::List(layers) => layers.iter().try_fold(0, |bits, layer| Some(bits | bit(layer)?)),
            number => number.read().ok(),
        };
        let expected = "a number of 32 bits, or a list of layers from 1 to 32";
        bits.map(Self).ok_or_else(|| serde::de::Error::custom(json.unexpected(expected)))
    }
}
