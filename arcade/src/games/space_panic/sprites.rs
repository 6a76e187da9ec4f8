//! The crew and the aliens.

use crate::draw::Sprite;
use crate::games::digging::art::Figure;

/// A whole sprite, from a helmet and what is below it.
macro_rules! crew {
    ($($row:literal),*) => {
        Sprite::new(&[
            "....wWWw....",
            "...wWWWww...",
            "..wWWbbbbw..",
            "..wWbBWBbb..",
            "..wwbBBbbb..",
            "..Ewwbbbbw..",
            "...Ewwwww...",
            $($row),*
        ])
    };
}

#[rustfmt::skip]
pub const CREW: Figure = Figure {
    stand: crew!(
        ".EE222222...",
        "EwE344332...",
        "EwE3433Y2...",
        "EwE243332...",
        "EEE243332...",
        ".EE2ww332...",
        "...EwwEEE...",
        "...333322...",
        "...33.322...",
        "...33.32....",
        "...ww.EE....",
        "...wwwEEE..."
    ),
    walk: [
        crew!(
            ".EE222222...",
            "EwE344332...",
            "EwE3344Y2...",
            "EwE32444ww..",
            "EEE33223ww..",
            ".EE333332...",
            "...EEEEEE...",
            "...223333...",
            "..222..333..",
            ".E22....33..",
            ".EE.....ww..",
            ".EE.....www."
        ),
        crew!(
            ".EE222222...",
            "EwE344332...",
            "EwE4433Y22..",
            "Ew4423332EE.",
            "Eww233332EE.",
            ".ww333332...",
            "...EEEEEE...",
            "...333322...",
            "..333..222..",
            ".w33....22..",
            ".ww.....EE..",
            ".ww.....EEE."
        ),
    ],
    climb: Sprite::new(&[
        "....wWWw....",
        "...wWWWww...",
        "wwwWWWwwww..",
        "wwwWWwwwww..",
        "43wwwwwwwE..",
        "43EwwwwwEE..",
        "433EEEEEE...",
        ".33222222.ww",
        "..3EwwwwE3ww",
        "..3EwRwwE332",
        "..3EwwwwE32.",
        "...EwwwwE...",
        "...EEEEEE...",
        "...333322...",
        "...33..322..",
        "...33..wwE..",
        "...33..wwE..",
        "...ww.......",
        "...ww.......",
    ]),
    reach: crew!(
        "ww222222.ww.",
        "ww3443322ww.",
        "E443433Y22..",
        "EwE333332...",
        "EEE333332...",
        ".EE333332...",
        "...EEEEEE...",
        "..3333.322..",
        "..33....22..",
        ".ww3....EE..",
        ".ww.....EEE.",
        "............"
    ),
};

#[rustfmt::skip]
pub const SHOVEL: [Sprite; 2] = [
    Sprite::new(&[
        "wO........",
        "wwO.......",
        "...O......",
        "....O.w...",
        ".....wWw..",
        "....wWww..",
        ".....wwwE.",
        "......EEE.",
        "..........",
    ]),
    Sprite::new(&[
        "......wWw.",
        "....OwWwwE",
        "wwOO..wEE.",
        "ww........",
        "..........",
        "..........",
        "..........",
        "..........",
        "..........",
        "..........",
        "..........",
    ]),
];

/// An alien with no eyes, in its two strides.
#[rustfmt::skip]
pub const ALIEN: [Sprite; 2] = [
    Sprite::new(&[
        ".5.........5.",
        "..3.......3..",
        "...3.444.3...",
        "...4455443...",
        "..445443333..",
        ".44443333332.",
        ".44333333332.",
        ".43333333332.",
        ".33333333322.",
        ".333kWkWk322.",
        "..333kkk322..",
        "..3.22222.2..",
        ".3..3...2..2.",
        ".3..3...2..2.",
    ]),
    Sprite::new(&[
        ".............",
        "..5.......5..",
        "..3.......3..",
        "...3444443...",
        "..445544333..",
        ".44443333332.",
        "4443333333322",
        "4433333333322",
        "3333333333222",
        ".333kWkWk322.",
        "..333333322..",
        "..3.22222.2..",
        "..3..3.2..2..",
        "...3.3.2.2...",
    ]),
];

pub const EYE: Sprite = Sprite::new(&["WWW", "WWk", "wWk"]);

#[rustfmt::skip]
pub const LANDER: Sprite = Sprite::new(&[
    "........R.......",
    "........E.......",
    ".....wwwwwE.....",
    "....wwBBbwEE....",
    "....wwBbbwEE....",
    "....wwwwwEEE....",
    "...YYYYYYyyyy...",
    "...YyYYyYyyyy...",
    "..EYYYYYYyyyyE..",
    ".E....eeee....E.",
    ".E...eeeeee...E.",
    "EEE..........EEE",
]);
