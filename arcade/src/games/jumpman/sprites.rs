//! The tower's characters and things.

use crate::draw::Sprite;

#[rustfmt::skip]
pub const STAND: Sprite = Sprite::new(&[
    "....4444....",
    "...455443...",
    "...4444433..",
    "..222222222.",
    "...nSSSkS...",
    "...nSSSSSS..",
    "....sSSS....",
    "...33ww33...",
    "..3333w333..",
    "..3233w323..",
    "..S2nnYn2S..",
    "...222222...",
    "...22..22...",
    "...22..22...",
    "...nn..nn...",
    "...NNN.NNN..",
]);

#[rustfmt::skip]
pub const STRIDE: Sprite = Sprite::new(&[
    "....4444....",
    "...455443...",
    "...4444433..",
    "..222222222.",
    "...nSSSkS...",
    "...nSSSSSS..",
    "....sSSS....",
    "...33ww33...",
    "..3333w333S.",
    ".S3233w332S.",
    ".S.nnnYnn...",
    "...222222...",
    "..222..222..",
    ".n22....22..",
    ".Nn.....nnN.",
    ".NN.....NN..",
]);

#[rustfmt::skip]
pub const PASS: Sprite = Sprite::new(&[
    "....4444....",
    "...455443...",
    "...4444433..",
    "..222222222.",
    "...nSSSkS...",
    "...nSSSSSS..",
    "....sSSS....",
    "...33ww33...",
    "...3323w3...",
    "...3322S3...",
    "...nnnSSn...",
    "....22222...",
    "....22.22...",
    "...n22.nn...",
    "...Nnn.N....",
    "....NNN.....",
]);

#[rustfmt::skip]
pub const LEAP: Sprite = Sprite::new(&[
    "....4444....",
    "...455443...",
    "...4444433..",
    "..222222222.",
    "...nSSSkS...",
    "S..nSSSSSS.S",
    "S3..sSSS..3S",
    ".3333ww3333.",
    "...333w33...",
    "...333w33...",
    "...nnnYnn...",
    "..22222222N.",
    "Nn22...22nN.",
    "NN..........",
    "............",
    "............",
]);

#[rustfmt::skip]
pub const CLIMB: Sprite = Sprite::new(&[
    "....4444....",
    "S..455443...",
    "S3.444443...",
    ".322222222..",
    ".33nnnnnn...",
    ".33nnnnnn...",
    "..33ssss33..",
    "...3333333S.",
    "...3w33w33S.",
    "...3w33w3...",
    "...nnnnnn...",
    "...222222...",
    "...22..nn...",
    "...22..NN...",
    "...nn.......",
    "...NN.......",
]);

/// Half a turn, clockwise. The other half is the same turned right round.
#[rustfmt::skip]
pub const BARREL_END: [Sprite; 4] = [Sprite::new(&[
    "...wwEE...",
    ".ww5554EE.",
    ".w555444E.",
    "w55544444e",
    "w22222222e",
    "E22222222e",
    "E444RR444e",
    ".E44RR44e.",
    ".EE4444ee.",
    "...eeee...",
]), Sprite::new(&[
    "...wwEE...",
    ".ww5554EE.",
    ".w225444E.",
    "w52224444e",
    "w55222444e",
    "E54422244e",
    "E4RR42224e",
    ".E4R4422e.",
    ".EE4444ee.",
    "...eeee...",
]), Sprite::new(&[
    "...wwEE...",
    ".ww5224EE.",
    ".w552244E.",
    "w55522444e",
    "w5RR22444e",
    "E5RR22444e",
    "E44422444e",
    ".E442244e.",
    ".EE4224ee.",
    "...eeee...",
]), Sprite::new(&[
    "...wwEE...",
    ".ww5554EE.",
    ".w5R5422E.",
    "w5RR42224e",
    "w55422244e",
    "E54222444e",
    "E42224444e",
    ".E224444e.",
    ".EE4444ee.",
    "...eeee...",
])];

#[rustfmt::skip]
pub const BARREL_SIDE: Sprite = Sprite::new(&[
    "...444444...",
    ".E44555544E.",
    "4E44444444E4",
    "3e33333333e3",
    "4E44444444E4",
    "3E33333333E3",
    "2e22222222e2",
    "3e33333333e2",
    ".e22222222e.",
    "...222222...",
]);

#[rustfmt::skip]
pub const COG: [Sprite; 2] = [Sprite::new(&[
    "....54....",
    ".55.54.43.",
    ".55544433.",
    "..544433..",
    "5544..3332",
    "4443..3322",
    "..433322..",
    ".43332222.",
    ".33.32.22.",
    "....22....",
]), Sprite::new(&[
    "..55..44..",
    "..554443..",
    "5554444333",
    "5544443332",
    ".444..332.",
    ".443..332.",
    "4443333222",
    "4333332222",
    "..332222..",
    "..32..22..",
])];

#[rustfmt::skip]
pub const SPARK: [Sprite; 2] = [Sprite::new(&[
    "...R....",
    "...RR..R",
    "R.ROR...",
    ".RROORR.",
    ".ROYYOR.",
    "ROYkYkOR",
    "ROYkYkOR",
    "ROYWWYOR",
    ".ROYYOR.",
    "..RRRR..",
]), Sprite::new(&[
    "....R...",
    "R..RR...",
    "..RROR.R",
    ".ROOORR.",
    ".ROYYOR.",
    "ROYkYkOR",
    "ROYkYkOR",
    "ROYWWYOR",
    ".ROYYOR.",
    "..RRRR..",
])];

#[rustfmt::skip]
pub const BELL: Sprite = Sprite::new(&[
    "......22......",
    ".....4443.....",
    "....455433....",
    "...44543332...",
    "...45443332...",
    "...45433332...",
    "...45433332...",
    "..4454333322..",
    "..4543333322..",
    ".445433333222.",
    "44444333332222",
    "22222222222222",
    "......ee......",
]);

#[rustfmt::skip]
pub const CHUTE: Sprite = Sprite::new(&[
    "wwwwwwwwwwwwwwwwwwww",
    "EEeEEEEEEEEEEEEEEeEe",
    "eEEEEEEEEEEEEEEEEEee",
    ".eEEEEEEEEEEEEEEEee.",
    "..YYkkYYkkYYkkYYkk..",
    "..YkkYYkkYYkkYYkkY..",
    "..eeeeeeeeeeeeeeee..",
]);
