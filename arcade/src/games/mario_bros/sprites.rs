//! The mine's moles, bugs and things.

use crate::draw::Sprite;
use crate::games::arena::art::Hero;

/// A mole, from its head and the rest of its rows.
#[rustfmt::skip]
macro_rules! mole {
    ($($row:literal,)*) => { Sprite::new(&[
        ".....4444.....",
        "....455443....",
        "...44444333YW.",
        "...44333333YY.",
        "..2222222222..",
        "...nNNNNNNN...",
        "...nNNNWkNN...",
        "...nNNNWkNSSPP",
        "...nNNNNNSSSPP",
        "....nNNNSSW...",
        $($row,)*
    ]) };
}

#[rustfmt::skip]
pub const MOLE: Hero = Hero {
    stand: mole![
        "....3nNN3N....",
        "...N34443NN...",
        "..NN34Y43nNN..",
        "..Nn33333nNN..",
        "..SS333333SS..",
        "...2333332....",
        "...2332333....",
        "...22...22....",
        "...nn...nn....",
        "...SSS..SSS...",
    ],
    strides: [mole![
        "....3nNN3N....",
        "..NN34443NNN..",
        ".NNn34Y43nNSS.",
        ".SS333333..SS.",
        ".SS3333333....",
        "...2333333....",
        "..2332.2333...",
        ".n22.....22S..",
        ".Sn......nSS..",
        ".SS......SS...",
    ], mole![
        "....3nNN3N....",
        "....3NN43N....",
        "...33nNN33....",
        "...333nNSS....",
        "...33333SS....",
        "...2333332....",
        "...3332222....",
        "..n33...222...",
        ".SSn.....nn...",
        ".S.......SSS..",
    ]],
    leap: mole![
        ".SS.3nNN3N.SS.",
        ".SNN34443NNNS.",
        "..NN34Y43nNN..",
        "...3333333....",
        "...3333333....",
        "...23333333...",
        "..2332..233n..",
        ".Sn2.....nSS..",
        ".SS......SS...",
        ".S............",
    ],
};

#[rustfmt::skip]
pub const LOUSE: [Sprite; 2] = [Sprite::new(&[
    ".....44444......",
    "...445524443...w",
    "..44244424433.w.",
    ".434243324332w..",
    ".332333233OOOO..",
    "3332333233OWkOO.",
    "3223322322OWkOO.",
    "2222222222oOOO..",
    ".SSSSSSSSSSoo...",
    "..o..o..o..o....",
    ".o..o..o..o.....",
]), Sprite::new(&[
    ".....44444....w.",
    "...445524443..w.",
    "..44244424433w..",
    ".434243324332w..",
    ".332333233OOOO..",
    "3332333233OWkOO.",
    "3223322322OWkOO.",
    "2222222222oOOO..",
    ".SSSSSSSSSSoo...",
    "..o..o..o..o....",
    "...o..o..o..o...",
])];

#[rustfmt::skip]
pub const IRONBACK: [Sprite; 2] = [Sprite::new(&[
    "..............w.",
    "....44444....ww.",
    "..445554433..wE.",
    ".44554443333.wE.",
    ".4444w333w332wE.",
    "43333333333EEEE.",
    "333w333w332EYkE.",
    "33333333222EYkEE",
    "22222222222eEEe.",
    ".eEEEEEEEEee....",
    "..E...E...E.....",
    ".EE..EE..EE.....",
]), Sprite::new(&[
    "...............w",
    "....44444.....ww",
    "..445554433..wE.",
    ".44554443333.wE.",
    ".4444w333w332wE.",
    "43333333333EEEE.",
    "333w333w332EYkE.",
    "33333333222EYkEE",
    "22222222222eEEe.",
    ".eEEEEEEEEee....",
    "...E...E...E....",
    "...EE..EE..EE...",
])];

#[rustfmt::skip]
pub const CRICKET: [Sprite; 2] = [Sprite::new(&[
    ".........w...w..",
    "..........w.w...",
    "...nN......ww...",
    "..nNNN....4443..",
    "..nN.NN..44WWk3.",
    ".nN444NN443WWk3.",
    ".N44333NN333333.",
    "4N333333N33222..",
    "3N2323232222....",
    ".N.2222..N.N....",
    "NNN......N..N...",
]), Sprite::new(&[
    ".......ww...w...",
    ".........w.w....",
    "..ww......ww....",
    ".wWWww....4443..",
    "..wwWWw..44WWk3.",
    "...44444443WWk3.",
    ".44433333333333.",
    "4333NN33333222..",
    ".23NN2232222.N..",
    "..NN.....N....N.",
    ".Nn.......N.....",
    "Nn..............",
    "N...............",
])];

#[rustfmt::skip]
pub const GEM: [Sprite; 2] = [Sprite::new(&[
    "..RRRR..",
    ".RWWRRr.",
    "RWRRRRrr",
    "rRRRRrrr",
    ".rRRrrr.",
    "..rRrr..",
    "...rr...",
]), Sprite::new(&[
    "..RRRW..",
    ".RRRWWW.",
    "RRRRRWrr",
    "rRRRRrrr",
    ".rRRrrr.",
    "..rRrr..",
    "...rr...",
])];

#[rustfmt::skip]
pub const LANTERN: Sprite = Sprite::new(&[
    "..e..",
    ".eEe.",
    "eEEEe",
    "eYWYe",
    "eYWYe",
    "eOYOe",
    ".eee.",
]);

#[rustfmt::skip]
pub const CRYSTALS: Sprite = Sprite::new(&[
    "....3....",
    "...432...",
    "...432...",
    "3..432..3",
    "43.432.32",
    "432432432",
    ".3243242.",
]);
