//! The vaults. None has a place that a player cannot leave without digging.

use platform_walker::{Cell, Legend, PlatformMap, Result};

use super::{DOOR, GOLD, HIDDEN, TILE, TOMB};

/// A level from its rows. Besides the default glyphs, `$` is gold, `G` a guard's tomb, `D` the door and `E` a
/// ladder that appears when the gold is gone.
pub fn vault(rows: &[&str]) -> Result<PlatformMap> {
    let mut hidden = Cell::EMPTY;
    hidden.tag = HIDDEN.into();
    let legend = Legend::default().with('E', hidden).with_marker('$', GOLD);
    let legend = legend.with_marker('G', TOMB).with_marker('D', DOOR);
    PlatformMap::from_rows_with(rows, TILE as u32, &legend)
}

pub const LEVELS: [[&str; 18]; 3] = [
    [
        ".....................",
        "..........D..........",
        "........E####........",
        ".$......E....---.$.G.",
        "BBBHBBBBBBBBB...BBHBB",
        "...H..............H..",
        "...H..............H..",
        ".G.H...$.---..$...H..",
        "BBBBBHBBB...BBBHBBBBB",
        ".....H.........H.....",
        "$....H.........H....$",
        "BBHBBBBBBBBBBBBBBBHBB",
        "..H.....B$..B.....H..",
        "..H.....BBBXB.....H..",
        "..H...............H..",
        "..H..P.........P..H..",
        "BBBBBBBBBBBBBBBBBBBBB",
        "#####################",
    ],
    [
        ".....................",
        "..D..................",
        ".###E................",
        "....E....G.$.........",
        "....E...HBBBH........",
        "$..GE---H...H-----..$",
        "BBHBB...H.$GH.....BBB",
        "..H...HBBBBBBBH......",
        "..H...H....$..H......",
        "..H...H.......H......",
        ".BBBHBBBBXBBBBBBHBB..",
        "....H...........H....",
        "$...H..-------..H...$",
        "BBHBBBB...$...BBBBHBB",
        "..H...............H..",
        "..H...P.......P...H..",
        "BBBBBBBBB###BBBBBBBBB",
        "#####################",
    ],
    [
        ".....................",
        "..........D..........",
        "........E###E........",
        "$.G.----E...E----.G.$",
        "BBBH....E.$.E....HBBB",
        "...H..$.BBBBB.$..H...",
        "...H.............H...",
        ".$.H--..G....G.--H.$.",
        "BBBH..BBBBHBBBB..HBBB",
        "...H...$..H..$...H...",
        "...H......H......H...",
        "...H......H......H...",
        "BHBBBB#BBBBBBB#BBBBHB",
        ".H....#..$....#....H.",
        ".H....#BBBBBXB#....H.",
        ".H......P...P......H.",
        "BBBBBBBBBBBBBBBBBBBBB",
        "#####################",
    ],
];
