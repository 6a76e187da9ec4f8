//! A box of empty cells, with the floor along its bottom. While a body stays inside one, it need not look at
//! the map.
//!
//! ```text
//!     #  +--------------------+
//!     #  |     o              |
//!     #  +--------------------+
//!     ##########=======
//!               ^ floor ^  and nothing beyond it
//! ```
//!
//! It is a fact about the map alone, so it holds for any body until the map changes. It is a cache: never
//! saved or hashed.

use crate::body::SupportKind;
use crate::map::{PlatformMap, Traits};
use crate::number::{Aabb, Facing, Raw};

/// How many cells a clearing reaches beyond the box that it is grown from: ahead, and every other way.
const AHEAD: i64 = 24;
const ELSEWHERE: i64 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clearing {
    pub area: Aabb,
    /// The left and right ends of a floor at the bottom of the area. The rest of that row is empty. They are
    /// both zero if the row is anything else.
    pub floor: (Raw, Raw),
    pub kind: SupportKind,
    pub floor_row: i32,
}

impl Clearing {
    pub const NONE: Self =
        Self { area: Aabb::NOWHERE, floor: (0, 0), kind: SupportKind::Solid, floor_row: 0 };

    /// The clearing about a box that moves one way, if all of the box is in empty cells of the map.
    pub fn around(map: &PlatformMap, seed: Aabb, way: Facing) -> Option<Self> {
        let (mut cols, mut rows) =
            (map.across.cells(seed.left, seed.right), map.down.cells(seed.top, seed.bottom));
        let is_clear = |cols: &Cells, rows: &Cells| {
            map.traits_in(cols, rows).is_some_and(|any| any.is_empty())
        };
        if !is_clear(&cols, &rows) {
            return None;
        }
        rows.end +=
            (0..ELSEWHERE).take_while(|more| is_clear(&cols, &one(rows.end + more))).count() as i64;

        let mut floor = FloorRow::under(map, &cols, rows.end);
        for side in [way, -way] {
            for _ in 0..if side == way { AHEAD } else { ELSEWHERE } {
                let col = if side == Facing::Right { cols.end } else { cols.start - 1 };
                if !is_clear(&one(col), &rows) || floor.as_mut().is_some_and(|own| !own.take(col)) {
                    break;
                }
                cols = cols.start.min(col)..cols.end.max(col + 1);
            }
        }
        rows.start -= (1..=ELSEWHERE)
            .take_while(|more| is_clear(&cols, &one(rows.start - more)))
            .count() as i64;

        let (across, down) = (&map.across, &map.down);
        // A head that touches a hazard is in contact with it.
        let top = down.line(rows.start) + Raw::from(map.traits.contains(Traits::HAZARD));
        let area = Aabb {
            left: across.line(cols.start),
            top,
            right: across.line(cols.end),
            bottom: down.line(rows.end),
        };
        Some(floor.map_or(Self { area, ..Self::NONE }, |own| Self {
            area,
            floor: (across.line(own.cols.start), across.line(own.cols.end)),
            kind: if own.traits == Traits::SOLID {
                SupportKind::Solid
            } else {
                SupportKind::Platform
            },
            floor_row: rows.end as i32,
        }))
    }
}

type Cells = core::ops::Range<i64>;

fn one(cell: i64) -> Cells {
    cell..cell + 1
}

/// A run of plain solids or plain platforms, with only empty cells beside it so far.
struct FloorRow<'a> {
    map: &'a PlatformMap,
    row: i64,
    traits: Traits,
    cols: Cells,
}

impl<'a> FloorRow<'a> {
    fn under(map: &'a PlatformMap, cols: &Cells, row: i64) -> Option<Self> {
        let cell = |col| Some((col, map.traits_in(&one(col), &one(row))?));
        let (first, traits) =
            cols.clone().map_while(cell).find(|(_, traits)| !traits.is_empty())?;
        let mut floor = Self { map, row, traits, cols: first..first };
        let is_plain = traits == Traits::SOLID || traits == Traits::PLATFORM;
        (is_plain && cols.clone().all(|col| floor.take(col))).then_some(floor)
    }

    /// Takes in the cell of a column, if it is more of the run or is empty.
    fn take(&mut self, col: i64) -> bool {
        let at = |row| self.map.traits_in(&one(col), &one(row));
        // A slope further down can count as ground ahead, and a ladder that ends on one can be in reach.
        let has_slopes = self.map.traits.contains(Traits::SHAPED);
        if has_slopes
            && at(self.row + 1).is_some_and(|below| below.contains(Traits::SHAPED | Traits::LADDER))
        {
            return false;
        }
        match at(self.row) {
            Some(traits) if traits == self.traits && col == self.cols.end => self.cols.end += 1,
            Some(traits) if traits == self.traits && col == self.cols.start - 1 => {
                self.cols.start -= 1
            }
            traits => return traits == Some(Traits::empty()) && !has_slopes,
        }
        true
    }
}
