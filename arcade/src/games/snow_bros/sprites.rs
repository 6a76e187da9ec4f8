//! The mountain's penguins, fire sprites and things.

use crate::draw::Sprite;
use crate::games::arena::art::Hero;

/// A penguin, from its head and the rest of its rows.
#[rustfmt::skip]
macro_rules! penguin {
    ($($row:literal,)*) => { Sprite::new(&[
        "....WW..........",
        "....W44443......",
        "....4444333.....",
        "...222222222....",
        "...bbbbWWkWb....",
        "...bbbWWWkWOOO..",
        "...bbbWWWWWoo...",
        $($row,)*
    ]) };
}

#[rustfmt::skip]
pub const PENGUIN: Hero = Hero {
    stand: penguin![
        "...344444433....",
        "..b33bWWWWWw....",
        "..b32bWWWWWWw...",
        ".bb32bWWWWWWw...",
        ".bbbbbWWWWWWw...",
        "..bbbbWWWWWww...",
        "..bbbbbWWWww....",
        ".bbbbbbbwww.....",
        "....OOO.OOO.....",
    ],
    strides: [penguin![
        ".33344444433....",
        "332bbbWWWWWw....",
        "..bbbbWWWWWWbb..",
        ".bbbbbWWWWWWwb..",
        "bb.bbbWWWWWWw...",
        "..bbbbWWWWWww...",
        "..bbbbbWWWww.O..",
        ".bbObbbbwwwOO...",
        "...OOO..........",
    ], penguin![
        "3.3344444433....",
        ".32bbbWWWWWw....",
        "..bbbbbWWWWWw...",
        "..bbbbbbWWWWw...",
        "..bbbbbbbWWWw...",
        "..bbbbWWWWWww...",
        ".ObbbbbWWWww....",
        ".OObbbbbwww.....",
        "........OOOO....",
    ]],
    leap: penguin![
        "b..344444433..b.",
        "bb33bbWWWWWwbbb.",
        ".32bbbWWWWWWbb..",
        ".32bbbWWWWWWw...",
        "..bbbbWWWWWWw...",
        "..bbbbWWWWWww...",
        ".bbbbbbWWWww....",
        "...OObbbwwOO....",
        "...O.......OO...",
    ],
};

#[rustfmt::skip]
pub const EMBER: [Sprite; 2] = [Sprite::new(&[
    ".....2........",
    ".....22...2...",
    "..2..232..2...",
    "..22.2332.22..",
    "..2323333232..",
    ".233334433332.",
    ".233444444332.",
    "23344kk44kk432",
    "23344Wk44Wk432",
    "23344444444432",
    ".23344kkkk432.",
    "..2233444332..",
    "...nn....nn...",
    "...nnn...nnn..",
]), Sprite::new(&[
    "........2.....",
    "...2...22.....",
    "...2..232..2..",
    "..22.2332.22..",
    "..2323333232..",
    ".233334433332.",
    ".233444444332.",
    "23344kk44kk432",
    "23344Wk44Wk432",
    "23344444444432",
    ".233444kk4432.",
    "..2233444332..",
    ".....nnnn.....",
    ".....nnnnn....",
])];

#[rustfmt::skip]
pub const STOVE: [Sprite; 2] = [Sprite::new(&[
    "..Ow..........",
    "..eE..........",
    "..eE..........",
    ".44444444443..",
    "..233333332...",
    ".43333333332..",
    ".43YYk33YYk2..",
    "4333YY333YY32.",
    "4333333333332.",
    "433kOkOkOkO32.",
    "333kYkYkYkY22.",
    ".22222222222..",
    "..EE.....EE...",
    ".EEE.....EEE..",
]), Sprite::new(&[
    ".wO...........",
    "..eE..........",
    "..eE..........",
    ".44444444443..",
    "..233333332...",
    ".43333333332..",
    ".43YYk33YYk2..",
    "4333YY333YY32.",
    "4333333333332.",
    "433kYkYkYkY32.",
    "333kRkRkRkR22.",
    ".22222222222..",
    "....EE.EE.....",
    "....EEEEEE....",
])];

#[rustfmt::skip]
pub const MOTH: [Sprite; 2] = [Sprite::new(&[
    ".44..w....w..44.",
    "4554..w..w..4554",
    "45R43.NNNN.34R54",
    "44RR3NWkWkN3RR44",
    ".4433NWkWkN3344.",
    "..333NNNNNN333..",
    "..2333OOOO3332..",
    ".23O32oooo23O32.",
    ".2332.OOOO.2332.",
    "..22...oo...22..",
    ".......YY.......",
    "................",
]), Sprite::new(&[
    ".....w....w.....",
    "......w..w......",
    "......NNNN......",
    ".....NWkWkN.....",
    "..443NWkWkN344..",
    ".4543NNNNNN3454.",
    "45R433OOOO334R54",
    "44RR32oooo23RR44",
    ".4332.OOOO.2334.",
    "..22...oo...22..",
    ".......YY.......",
    ".......R........",
])];

#[rustfmt::skip]
pub const FISH: [Sprite; 2] = [Sprite::new(&[
    "....GGG...",
    "G..GGGGGG.",
    "GGGGGGGkGG",
    "GGwwwwwwwG",
    "G..wwwww..",
]), Sprite::new(&[
    "G...GGG...",
    "GG.GGGGGG.",
    ".GGGGGGkGG",
    "..wwwwwwwG",
    "...wwwww..",
])];
