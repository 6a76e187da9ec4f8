//! The towers.
//!
//! | Glyph | Is |
//! |---|---|
//! | A run of `/` or `\` | One girder, which rises or falls by a cell over the whole run |
//! | `+` | A ladder's end in a girder |
//! | `^`, `s` | The furnace, and a vent that its sparks come out of |
//! | `o`, `A`, `C` | A cog, the bell, and a chute that drops barrels |
//! | Two `b` | Stand on the ends of a belt |
//! | Two `l` | The top left and the bottom right of a lift's shaft |

use platform_walker::{Cell, Fx, Legend, PlatformMap, Result};

use super::{BELL, BELT, CHUTE, COG, LIFT, VENT};

pub const LEVELS: [&[&str]; 2] = [
    &[
        r"................................",
        r"................................",
        r"...............A................",
        r"..........+==========+..........",
        r"..........H....C.....H..........",
        r"..........H..........H..........",
        r"..........H..........H..........",
        r"....//+///+/////\\\\\+\\\+\\....",
        r"......h..................H......",
        r"......h..................H......",
        r"......H..................H......",
        r"..o...H..................H......",
        r"\\\\\\+\\\+\\\....//+////+//+///",
        r"..........H.........h.......H...",
        r"..........H.........h.......H...",
        r"..........H.........H.......H...",
        r"..........H....o....H.......H...",
        r"....//+///+/////\\\\+\\\+\\\+...",
        r"......H.................H.......",
        r"......H.................H.......",
        r"......H.................H.......",
        r"......H.................H.....o.",
        r"\\\+\\+\\\+\\\....///+//+///+///",
        r"...H......h..........h......H...",
        r"...H......h..........h......H...",
        r"...H......H..........H......H...",
        r".P.H......H.s.^^^^.s.H......H.P.",
        r"################################",
    ],
    &[
        r"................................",
        r"................................",
        r"................A...............",
        r"....C......+========+......C....",
        r"...........H..l.....H...........",
        r"...........H........H...........",
        r"...........H........H...........",
        r"...////+///+//....\\+\\\+\\\\...",
        r".......H................H.......",
        r".......H................H.......",
        r".......H................H.......",
        r".o.....H................H.....o.",
        r"\\\\\+\+\\............//+/+/////",
        r".....H....................H.....",
        r".....H....................H.....",
        r".....H....................H.....",
        r"...b.H..o....b....b....o..H.b...",
        r"................................",
        r"................................",
        r"................................",
        r"................................",
        r"................................",
        r"\\\\\\+\\\+\\\....///+///+//////",
        r"......H...h..........h...H......",
        r"......H...h......l...h...H......",
        r"......H...H..........H...H......",
        r".P....H...H.s.^^^^.s.H...H....P.",
        r"################################",
    ],
];

/// The map that some rows draw.
pub fn tower(rows: &[&str]) -> Result<PlatformMap> {
    let markers = [('o', COG), ('A', BELL), ('C', CHUTE), ('b', BELT), ('l', LIFT), ('s', VENT)];
    let legend =
        markers.iter().fold(Legend::default(), |all, &(glyph, name)| all.with_marker(glyph, name));
    let mut map = PlatformMap::from_rows_with(rows, 8, &legend)?;
    for (row, text) in (0..).zip(rows) {
        let mut col = 0;
        for run in runs(text) {
            lay_girder(&mut map, (col, row), run)?;
            col += run.len() as i32;
        }
    }
    Ok(map)
}

/// A row in pieces, each of which is a whole girder or has no slope.
fn runs(mut row: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let slope = row.chars().find(|&glyph| glyph != '+').filter(|glyph| r"/\".contains(*glyph));
        let rest = row.trim_start_matches(|glyph| glyph == '+' || Some(glyph) == slope);
        let run;
        (run, row) = row.split_at_checked((row.len() - rest.len()).max(1))?;
        Some(run)
    })
}

fn lay_girder(map: &mut PlatformMap, (first, row): (i32, i32), run: &str) -> Result<()> {
    let (rises, length) = (run.contains('/'), run.len() as i32);
    if !rises && !run.contains('\\') {
        return Ok(());
    }
    let height = |edge: i32| Fx::ratio(if rises { edge } else { length - edge }, length);
    for (along, glyph) in (0..).zip(run.chars()) {
        let mut cell = if glyph == '+' { Cell::LADDER_PLATFORM } else { Cell::PLATFORM };
        cell.floor = Some([height(along), height(along + 1)]);
        map.set_cell(first + along, row, &cell)?;
    }
    Ok(())
}
