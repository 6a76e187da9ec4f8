//! The galleries. Floors are three rows apart.

use platform_walker::{Legend, PlatformMap, Result};

use super::TILE;

/// The names of the markers where aliens start, by their eyes.
pub const NESTS: [&str; 3] = ["nest-1", "nest-2", "nest-3"];

/// A level from its rows. Besides the default glyphs, `1` to `3` are aliens with so many eyes.
pub fn galleries(rows: &[&str]) -> Result<PlatformMap> {
    let nests = ('1'..).zip(NESTS);
    let legend =
        nests.fold(Legend::default(), |legend, (glyph, name)| legend.with_marker(glyph, name));
    PlatformMap::from_rows_with(rows, TILE as u32, &legend)
}

pub const LEVELS: [[&str; 18]; 3] = [
    [
        ".....................",
        ".....................",
        ".....................",
        ".....................",
        "....1.....1.....1....",
        "BHBBBBBBBBHBBBBBBBBHB",
        ".H........H........H.",
        ".H........H........H.",
        "BHBBBHBBBBBBBBBHBBBHB",
        ".H...H.........H...H.",
        ".H...H.........H...H.",
        "BBBBBHBBBBBBBBBHBBBBB",
        ".....H.........H.....",
        ".....H..P...P..H.....",
        "BHBBBBBBBBBBBBBBBBBHB",
        ".H.................H.",
        ".H.................H.",
        "#####################",
    ],
    [
        ".....................",
        ".....................",
        ".....................",
        ".....................",
        "..1.......2.......1..",
        "HBBBBBHBBBBBBBHBBBBBH",
        "H.....H.......H.....H",
        "H....1H.......H.....H",
        "HBBBBBBBBBHBBBBBBBBBH",
        "H.........H.........H",
        "H.........H.........H",
        "BBBHBBBBB#H#BBBBBHBBB",
        "...H......H......H...",
        "...H..P...H...P..H...",
        "HBBHBBBBBBBBBBBBBHBBH",
        "H..H.............H..H",
        "H..H.............H..H",
        "#####################",
    ],
    [
        ".....................",
        ".....................",
        ".....................",
        ".....................",
        "......2...1...2......",
        ".HBBBBBHBBBBBHBBBBBH.",
        ".H.....H.....H.....H.",
        ".H..1..H.....H..1..H.",
        "BHBBBBB#BBHBB#BBBBBHB",
        ".H........H........H.",
        ".H........H........H.",
        "BHBBBBBHBBBBBHBBBBBHB",
        ".H.....H.....H.....H.",
        ".H..P..H.....H..P..H.",
        "BHBBBBB##BHB##BBBBBHB",
        ".H........H........H.",
        ".H........H........H.",
        "#####################",
    ],
];
