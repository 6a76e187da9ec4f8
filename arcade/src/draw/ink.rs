//! The palette: eleven hues of five shades, between black and white.

/// Each hue from its darkest shade to its lightest.
const RAMPS: [[u32; 5]; 11] = [
    [0x1a1c2e, 0x353a55, 0x666e8c, 0x9fa8c0, 0xd3d9e6],
    [0x3a1022, 0x8c1f33, 0xdc3b41, 0xf77a6b, 0xffbfae],
    [0x42200f, 0xa04a17, 0xf08228, 0xffb05a, 0xffdca3],
    [0x453510, 0xb08618, 0xf7cf35, 0xffea78, 0xfff8c4],
    [0x0e2e22, 0x1f6e3c, 0x43b54e, 0x92df6c, 0xd3f7b0],
    [0x0b2a38, 0x146673, 0x25b3ad, 0x6fe3d2, 0xc4faee],
    [0x101a45, 0x21409a, 0x3a7ce8, 0x7ab8ff, 0xc5e4ff],
    [0x21133f, 0x4b2a8a, 0x8653d6, 0xb78df5, 0xe1ccff],
    [0x3d1238, 0x92296f, 0xe856a4, 0xff95c5, 0xffd2e4],
    [0x2a1a19, 0x573426, 0x8f5a36, 0xc08c56, 0xe6c28f],
    [0x5c3430, 0xc4826a, 0xf5b992, 0xffd7b5, 0xffefdc],
];
const DARKEST: u32 = 0x090a14;
const LIGHTEST: u32 = 0xffffff;
/// The places that a hue takes in the palette: black, its shades, and white.
const RAMP: u8 = 7;
const MIDDLE: u8 = 3;

/// A colour of the palette. Each named hue is the middle one of its five shades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(u8);

macro_rules! hues {
    ($($place:literal $NAME:ident $letter:literal,)*) => {
        impl Ink {
            $(
                #[doc = concat!("`", $letter, "` in a sprite. The small letter is a shade darker.")]
                pub const $NAME: Self = Self($place * RAMP + MIDDLE);
            )*

            const fn of_capital(letter: char) -> Option<Self> {
                match letter {
                    $($letter => Some(Self::$NAME),)*
                    _ => None,
                }
            }
        }
    };
}

hues! {
    0 GREY 'E',
    1 RED 'R',
    2 ORANGE 'O',
    3 YELLOW 'Y',
    4 GREEN 'G',
    5 TEAL 'T',
    6 BLUE 'B',
    7 VIOLET 'V',
    8 PINK 'P',
    9 BROWN 'N',
    10 SKIN 'S',
}

impl Ink {
    /// `k` in a sprite.
    pub const BLACK: Self = Self::GREY.shade(-3);
    /// `W` in a sprite, where `w` is the lightest grey.
    pub const WHITE: Self = Self::GREY.shade(3);
    /// How many inks there are.
    pub const COUNT: u8 = RAMPS.len() as u8 * RAMP;

    /// The colour of a slot's player, in every game.
    pub const fn of_player(slot: u8) -> Self {
        if slot == 0 { Self::TEAL } else { Self::PINK }
    }

    /// The same hue, so many shades lighter, or darker if negative. It ends at white and at black.
    #[must_use]
    pub const fn shade(self, by: i32) -> Self {
        let (own, last) = (self.0 % RAMP, RAMP as i32 - 1);
        let wanted = by.saturating_add(own as i32);
        let shade = if wanted < 0 {
            0
        } else if wanted > last {
            last
        } else {
            wanted
        };
        Self(self.0 - own + shade as u8)
    }

    /// Its place in the palette.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The ink at a place in the palette.
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index)) } else { None }
    }

    /// Its red, green and blue.
    pub const fn rgb(self) -> [u8; 3] {
        let colour = match self.0 % RAMP {
            0 => DARKEST,
            shade @ 1..=5 => RAMPS[(self.0 / RAMP) as usize][shade as usize - 1],
            _ => LIGHTEST,
        };
        let [_, red, green, blue] = colour.to_be_bytes();
        [red, green, blue]
    }

    /// What a letter of a sprite stands for.
    pub(super) const fn of_letter(letter: u8, tint: Self) -> Option<Self> {
        match letter {
            b'k' => Some(Self::BLACK),
            b'W' => Some(Self::WHITE),
            b'w' => Some(Self::WHITE.shade(-1)),
            b'1'..=b'5' => Some(tint.shade(letter as i32 - b'3' as i32)),
            _ => match Self::of_capital(letter.to_ascii_uppercase() as char) {
                Some(hue) if letter.is_ascii_lowercase() => Some(hue.shade(-1)),
                hue => hue,
            },
        }
    }
}
