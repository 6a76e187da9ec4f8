//! Buttons, and sets of them.

use serde::{Deserialize, Serialize};

/// One of an [`Intent`](super::Intent)'s buttons. The world gives no meaning to `Game1` to `Game8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Button {
    Jump = 0,
    Run = 1,
    Dash = 2,
    Crouch = 3,
    Grapple = 4,
    Game1 = 8,
    Game2 = 9,
    Game3 = 10,
    Game4 = 11,
    Game5 = 12,
    Game6 = 13,
    Game7 = 14,
    Game8 = 15,
}

impl Button {
    /// Each button with its letter in a [`Script`](super::Script).
    pub(crate) const LETTERS: [(Self, char); 13] = [
        (Self::Jump, 'J'),
        (Self::Run, 'S'),
        (Self::Dash, 'X'),
        (Self::Crouch, 'C'),
        (Self::Grapple, 'G'),
        (Self::Game1, '1'),
        (Self::Game2, '2'),
        (Self::Game3, '3'),
        (Self::Game4, '4'),
        (Self::Game5, '5'),
        (Self::Game6, '6'),
        (Self::Game7, '7'),
        (Self::Game8, '8'),
    ];
}

/// A set of [`Button`]s, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Buttons(pub(super) u16);

impl Buttons {
    /// The set with these bits. Bits 5 to 7 are kept for buttons to come.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The bits of the set.
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// Whether `button` is in the set.
    #[inline]
    pub const fn contains(self, button: Button) -> bool {
        self.0 & (1 << button as u16) != 0
    }
}
