//! The lab's colours.

use macroquad::color::Color;

macro_rules! colours {
    ($($NAME:ident $rgb:literal)*) => {
        $(pub const $NAME: Color = Color::from_hex($rgb);)*
    };
}

// Nothing but the player is `PLAYER`, which is how the check of the browser's page finds it.
colours! {
    SKY 0x18213a  GRID 0x1e2946  GRID_BOLD 0x253256  VOID 0x0d111d
    PANEL 0x111626  WELL 0x0b0f1a  RULE 0x283149  KEY 0x2a3452
    TEXT 0xe4e9f5  DIM 0x8592b3  ACCENT 0x6cc4ff  GOOD 0x6fe3a1  WARM 0xffd479  BAD 0xff6f7d
    ROCK 0x36446a  BRICK 0x96584b  CRATE 0xb08a4e  WOOD 0xd4a76a  STEEL 0xa9b8d6  WATER 0x2f86d6
    FENCE 0x4f8f84  LIFT 0x7189c4  VIOLET 0xb79cff
    PLAYER 0xff9442  BOT 0x4fe0d0  OTHER 0xef8fc6
}

/// The colour of a solid of a material. One that the lab does not know has a colour by its name.
pub fn material(name: &str) -> Color {
    Color::from_hex(match name {
        "" => return ROCK,
        "ice" => 0x86c9ea,
        "mud" => 0x6a4a36,
        "sand" => 0xcdb273,
        "sticky" => 0x8c56ad,
        "boost" => 0x3fae72,
        "trampoline" => 0xd65f98,
        "conveyor-left" | "conveyor-right" => 0x59657f,
        _ => [0x5f8f6b, 0x8f7a5f, 0x7a6b9f, 0x5f8a9a]
            [name.bytes().map(usize::from).sum::<usize>() % 4],
    })
}

/// A colour moved so far toward white, or toward black if the share is below 0.
pub fn lit(colour: Color, share: f32) -> Color {
    let toward = if share > 0.0 { 1.0 } else { 0.0 };
    let moved = |own: f32| own + (toward - own) * share.abs();
    Color::new(moved(colour.r), moved(colour.g), moved(colour.b), colour.a)
}
