//! The lane of a walker on level ground.

use core::ops::Range;

use super::LARGEST;
use crate::body::Near;
use crate::collision::{Probe, Region, Span};
use crate::map::Traits;
use crate::number::{Facing, Position, Raw};
use crate::profile::{Edge, Profile};

/// How many cells it looks ahead. With those under the box, each has a bit of a `u32`.
const LANE_AHEAD: i64 = 14;

/// Where a walker is on one level floor, with no slope, step or wall against it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lane {
    pub feet: Raw,
    pub span: Span,
    /// Where there is ground within a step of its level.
    pub(super) ground: Span,
    /// Within this, it is known not to go on beyond its span.
    pub seen: Span,
    pub(super) near: Near,
}

impl Lane {
    #[inline(always)]
    pub fn holds(&self, at: Position) -> bool {
        self.feet == at.feet && self.span.holds(at.x)
    }
}

/// What each of some columns is to a walker, with a bit for each column.
#[derive(Default)]
struct ColumnMasks {
    /// It has something in the way of the box; a slope.
    walls: u32,
    slopes: u32,
    /// It has a floor that the feet would step up onto; one level with them; one within a step.
    steps: u32,
    floors: u32,
    grounds: u32,
}

impl ColumnMasks {
    /// Whether the column with this bit has a level floor, and nothing that ends a lane.
    #[inline(always)]
    fn is_plain(&self, bit: u32) -> bool {
        self.floors & !(self.walls | self.slopes | self.steps) & bit != 0
    }
}

impl Probe<'_> {
    /// The lane that a walker is in, with more of it on one way.
    #[inline(never)]
    pub fn lane_about(&self, at: Position, way: Facing, profile: &Profile) -> Option<Lane> {
        let (shape, axis) = (self.shape, self.x_axis());
        let under = axis.cells(at.x - shape.half - 1, at.x + shape.half + 1);
        let rows = self
            .y_axis()
            .cells(at.feet - shape.height.max(shape.step_up + 1), at.feet + shape.step_down + 2);
        let is_on_slope =
            || self.view.traits_in(&under, &(rows.end - 2..rows.end)).contains(Traits::SLOPED);
        if (under.end - under.start).max(rows.end - rows.start) > LARGEST
            || (self.map_has(Traits::SLOPED) && is_on_slope())
        {
            return None;
        }
        // The columns have their bits in the order of the way.
        let (first, step) =
            (if way == Facing::Right { under.start } else { under.end - 1 }, way.times(1));
        let (mut columns, mut count) = (ColumnMasks::default(), 0);
        let (width, mut has_ended) = (under.end - under.start, false);
        while count < width + LANE_AHEAD && !has_ended {
            let col = first + step * count;
            self.read_column(col, &rows, at.feet, 1 << count, &mut columns);
            let is_plain = columns.is_plain(1 << count);
            count += 1;
            if is_plain {
                let alike = self.view.alike_after(col, way, width + LANE_AHEAD - count, &rows);
                let bits = ((1 << alike) - 1) << count;
                (columns.floors, columns.grounds) = (columns.floors | bits, columns.grounds | bits);
                count += alike;
            }
            let has_no_floor = count > width && columns.floors >> (count - width) == 0;
            has_ended = (columns.walls | columns.slopes) >> 1 != 0 || has_no_floor;
        }
        // The lines at the ends of the run of set bits about the column of `x`.
        let run = |bits: u32, x: Raw| {
            let (bits, own) = (bits & ((1 << count) - 1), (step * (axis.cell(x) - first)) as u32);
            let (ahead, behind) =
                ((bits >> own).trailing_ones(), (bits << (31 - own)).leading_ones());
            let (start, length) = (i64::from(own + 1 - behind), i64::from(ahead + behind) - 1);
            let left = if step > 0 { first + start } else { first + 1 - start - length };
            (ahead > 0).then(|| Span(axis.line(left), axis.line(left + length)))
        };
        let (half, foot) = (shape.half, shape.foot);
        let mut span = run(!columns.walls, at.x)?.grown(-half);
        for (bits, reach) in [(columns.slopes, half), (columns.steps, foot)] {
            if bits != 0 {
                span = span.intersection(run(!bits, at.x)?.grown(-reach - 1));
            }
        }
        let floor =
            [0, -foot, foot].into_iter().find_map(|offset| run(columns.floors, at.x + offset))?;
        span = span
            .intersection(floor.grown(if profile.edge == Edge::Stop { -foot } else { foot } - 1));
        // The columns that were not read could be slopes.
        let read = run(u32::MAX, at.x)?.grown(-half - 1);
        span = span.intersection(read);
        span.holds(at.x).then(|| {
            let ground = run(columns.grounds, at.x).map_or(Span::NONE, |own| own.grown(-1));
            let seen = match (has_ended, way) {
                // It looks on before the end of what it has read can seem to be an edge.
                (false, Facing::Left) => Span(read.0 + axis.pitch, read.1),
                (false, Facing::Right) => Span(read.0, read.1 - axis.pitch),
                (true, Facing::Left) => Span(Raw::MIN, read.1),
                (true, Facing::Right) => Span(read.0, Raw::MAX),
            };
            let region = Region { left: span.0, top: at.feet, right: span.1, bottom: at.feet };
            Lane {
                feet: at.feet,
                span,
                ground,
                seen,
                near: self.near(region, Near::all(), profile),
            }
        })
    }

    #[inline(always)]
    fn read_column(
        &self,
        col: i64,
        rows: &Range<i64>,
        feet: Raw,
        bit: u32,
        columns: &mut ColumnMasks,
    ) {
        for row in rows.clone() {
            let code = self.view.code(col, row);
            if !code.traits.intersects(Traits::FLOOR | Traits::OBSTACLE) {
                continue;
            }
            let rise = feet - self.view.top_line(col, row, code).left_y;
            let blocks = match code.traits.contains(Traits::SOLID) {
                true => rise > 0,
                false => code.traits.intersects(Traits::SIDED) && self.y_axis().line(row) < feet,
            };
            if code.traits.contains(Traits::SLOPED) {
                columns.slopes |= bit;
            } else if blocks {
                columns.walls |= bit;
            }
            let is_within_step = (-self.shape.step_down..=self.shape.step_up).contains(&rise);
            if is_within_step
                && self.view.is_floor(col, row, code.traits, self.shape.stands_on_one_ways)
            {
                columns.grounds |= bit;
                match rise {
                    1.. => columns.steps |= bit,
                    0 => columns.floors |= bit,
                    _ => {}
                }
            }
        }
    }
}
