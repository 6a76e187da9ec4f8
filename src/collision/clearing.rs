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

    #[inline]
    pub fn has_floor(&self) -> bool {
        self.floor.0 < self.floor.1
    }

    /// Whether a box is in the area, and short of its bottom, where feet could land.
    #[inline(always)]
    pub fn has_air_for(&self, reach: Aabb) -> bool {
        self.area.contains(Aabb { bottom: reach.bottom + 1, ..reach })
    }

    #[inline(always)]
    pub fn has_floor_under(&self, reach: Aabb) -> bool {
        self.floor.0 <= reach.left && reach.right <= self.floor.1
    }

    /// The clearing about a box that moves one way, if all of the box is in empty cells of the map.
    #[inline(never)]
    pub fn around(map: &PlatformMap, seed: Aabb, way: Facing, needs_floor: bool) -> Option<Self> {
        let (across, down) = (&map.across, &map.down);
        let (own, mut rows) =
            (across.cells(seed.left, seed.right), down.cells(seed.top, seed.bottom));
        let is_clear =
            |cols: &Cells, rows: Cells| map.any_inside(cols, &rows, Traits::all()) == Some(false);
        if !is_clear(&own, rows.clone()) {
            return None;
        }
        let lowest = rows.end + ELSEWHERE;
        while rows.end < lowest && is_clear(&own, rows.end..rows.end + 1) {
            rows.end += 1;
        }
        let [before, after] =
            if way == Facing::Right { [ELSEWHERE, AHEAD] } else { [AHEAD, ELSEWHERE] };
        let mut cols = (own.start - before).max(0)..(own.end + after).min(across.count);
        let floor = floor_under(map, &own, &mut cols, rows.end);
        if needs_floor && floor.is_none() {
            return None;
        }
        for row in rows.clone() {
            cols = map.run_about(own.clone(), cols, row, |code| code.traits.is_empty());
        }
        let highest = rows.start - ELSEWHERE;
        while rows.start > highest && is_clear(&cols, rows.start - 1..rows.start) {
            rows.start -= 1;
        }
        // A head that touches a hazard is in contact with it.
        let top = down.line(rows.start) + Raw::from(map.traits.contains(Traits::HAZARD));
        let area = Aabb {
            left: across.line(cols.start),
            top,
            right: across.line(cols.end),
            bottom: down.line(rows.end),
        };
        Some(floor.map_or(Self { area, ..Self::NONE }, |(run, kind)| Self {
            area,
            floor: (across.line(run.start).max(area.left), across.line(run.end).min(area.right)),
            kind,
            floor_row: rows.end as i32,
        }))
    }
}

type Cells = core::ops::Range<i64>;

/// The run of one kind of plain solid or platform that is under the columns `own`, if nothing else is. It
/// narrows `cols` to where the rest of the row is empty.
fn floor_under(
    map: &PlatformMap,
    own: &Cells,
    cols: &mut Cells,
    row: i64,
) -> Option<(Cells, SupportKind)> {
    let mut codes = own.clone().map_while(|col| Some((col, map.code_inside(col, row)?)));
    let (first, code) = codes.find(|(_, code)| !code.traits.is_empty())?;
    let kind = match code.traits {
        Traits::SOLID => SupportKind::Solid,
        Traits::PLATFORM => SupportKind::Platform,
        _ => return None,
    };
    let run = map.run_about(first..first + 1, cols.clone(), row, |other| other == code);
    let known = match map.traits.contains(Traits::SHAPED) {
        false => map.run_about(run.clone(), cols.clone(), row, |other| other.traits.is_empty()),
        // Past an edge, a slope further down can count as ground ahead. A ladder that ends on one can be
        // in reach through the floor.
        true if row + 1 == map.down.count => run.clone(),
        true => map.run_about(first..first, run.clone(), row + 1, |below| {
            !below.traits.contains(Traits::SHAPED | Traits::LADDER)
        }),
    };
    (known.start <= own.start && own.end <= known.end).then(|| {
        *cols = known;
        (run, kind)
    })
}
