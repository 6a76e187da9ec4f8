//! The map as one body meets it: without end, through its wrap or into its bounds.

use core::ops::Range;

use super::{Code, Layers, PlatformMap, Traits};
use crate::number::{Aabb, Axis, Facing, Raw, Side, Vector, images, mul_div, shortest_way};

#[derive(Clone, Copy, Debug)]
pub(crate) struct MapView<'a> {
    pub map: &'a PlatformMap,
    map_filter: MapFilter,
}

/// How one viewer sees a map: whether it follows the wrap, and which layers it does not meet. It is
/// one word, so that a view fits in two registers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapFilter(u64);

impl MapFilter {
    /// Follows the wrap, and meets every layer.
    pub const CLEAR: Self = Self::new(true, Layers::ALL);

    #[inline]
    pub const fn new(wraps: bool, mask: Layers) -> Self {
        Self((wraps as u64) << 32 | !mask.to_bits() as u64)
    }

    #[inline]
    pub fn meets_all(self) -> bool {
        self.mask().is_all()
    }

    #[inline]
    fn wraps(self) -> bool {
        self.0 >> 32 != 0
    }

    #[inline]
    fn mask(self) -> Layers {
        !Layers::from_bits(self.0 as u32)
    }
}

/// A straight piece of floor: the top of a cell or of a surface. It also serves for a ceiling.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FloorLine {
    pub left: Raw,
    pub right: Raw,
    pub left_y: Raw,
    pub right_y: Raw,
}

impl FloorLine {
    #[inline]
    pub fn flat(left: Raw, right: Raw, y: Raw) -> Self {
        Self { left, right, left_y: y, right_y: y }
    }

    #[inline]
    pub fn is_flat(self) -> bool {
        self.left_y == self.right_y
    }

    /// The y of the lower end.
    #[inline]
    pub fn lowest(self) -> Raw {
        self.left_y.max(self.right_y)
    }

    /// The y of the higher end.
    #[inline]
    pub fn highest(self) -> Raw {
        self.left_y.min(self.right_y)
    }

    /// The y at `x`, or at the nearer end for an `x` beyond the line.
    #[inline]
    pub fn y_at(self, x: Raw) -> Raw {
        self.highest_near(x, 0)
    }

    /// The y at `x` of the line drawn on without end. Between its ends it rounds as [`y_at`](Self::y_at) does.
    pub fn y_extended(self, x: Raw) -> Raw {
        let from_top = if self.left_y < self.right_y { x - self.left } else { self.right - x };
        self.highest() + mul_div(self.lowest() - self.highest(), from_top, self.right - self.left)
    }

    /// The y of the line's highest point within `reach` of `x`. It is measured from the high end,
    /// so that mirrored lines round alike.
    #[inline]
    pub fn highest_near(self, x: Raw, reach: Raw) -> Raw {
        if self.is_flat() {
            return self.left_y;
        }
        let run = self.right - self.left;
        let from_top = if self.left_y < self.right_y { x - self.left } else { self.right - x };
        self.highest() + (self.lowest() - self.highest()) * (from_top - reach).clamp(0, run) / run
    }
}

impl<'a> MapView<'a> {
    #[inline]
    pub fn new(map: &'a PlatformMap, map_filter: MapFilter) -> Self {
        Self { map, map_filter }
    }

    /// Whether the viewer meets what is on these layers.
    #[inline]
    pub fn meets(self, layers: Layers) -> bool {
        self.map_filter.mask().meets(layers)
    }

    /// Whether two boxes overlap, across any wrap.
    #[inline]
    pub fn overlap(self, a: Aabb, b: Aabb) -> bool {
        let along = |a, b, axis| !images(a, b, self.period(axis)).is_empty();
        along((a.left, a.right), (b.left, b.right), Axis::X)
            && along((a.top, a.bottom), (b.top, b.bottom), Axis::Y)
            && !(a.is_empty() || b.is_empty())
    }

    /// The distance after which the world repeats along an axis, or zero if it does not.
    #[inline]
    pub fn period(self, axis: Axis) -> Raw {
        match axis {
            _ if !(self.map_filter.wraps() && self.map.wraps(axis)) => 0,
            Axis::X => self.map.x_axis.extent(),
            Axis::Y => self.map.y_axis.extent(),
        }
    }

    /// A box that holds all of the map which is seen in an area.
    pub fn with_images(self, area: Aabb) -> Aabb {
        let is_within = |start: Raw, end: Raw, axis| {
            self.period(axis) == 0 || (start >= 0 && end <= self.period(axis))
        };
        let Aabb { left, right, .. } =
            if is_within(area.left, area.right, Axis::X) { area } else { Aabb::ALL };
        let Aabb { top, bottom, .. } =
            if is_within(area.top, area.bottom, Axis::Y) { area } else { Aabb::ALL };
        Aabb { left, top, right, bottom }
    }

    /// The cell's own column and row, for one that is seen through a wrap.
    #[inline]
    pub fn home(self, col: i64, row: i64) -> (i64, i64) {
        if self.is_inside(col, row) {
            return (col, row);
        }
        let fold = |at: i64, count: i64, axis| {
            at.checked_rem_euclid(count).filter(|_| self.period(axis) != 0).unwrap_or(at)
        };
        (fold(col, self.map.x_axis.count, Axis::X), fold(row, self.map.y_axis.count, Axis::Y))
    }

    #[inline]
    pub fn is_inside(self, col: i64, row: i64) -> bool {
        (col as u64) < self.map.x_axis.count as u64 && (row as u64) < self.map.y_axis.count as u64
    }

    #[inline(always)]
    pub fn code(self, col: i64, row: i64) -> Code {
        let is_plain = (col as u64) < self.map.x_axis.count as u64 && self.map_filter.meets_all();
        // The index of a row outside the map is outside the list.
        let code = self
            .map
            .grid
            .flat()
            .filter(|_| is_plain)
            .and_then(|all| all.get(usize::try_from(row * self.map.x_axis.count + col).ok()?));
        code.copied().unwrap_or_else(|| self.code_through_filter(col, row))
    }

    #[inline(never)]
    fn code_through_filter(self, col: i64, row: i64) -> Code {
        let (mut is_outside, mut is_solid) = (false, false);
        let mut fold = |at: i64, count: i64, axis, sides: [Side; 2]| match self.period(axis) {
            _ if (0..count).contains(&at) => at,
            0 => {
                is_outside = true;
                is_solid |= self.map.solid_bounds.contains(sides[usize::from(at >= 0)]);
                at
            }
            _ => at.rem_euclid(count),
        };
        let col = fold(col, self.map.x_axis.count, Axis::X, [Side::Left, Side::Right]);
        let row = fold(row, self.map.y_axis.count, Axis::Y, [Side::Top, Side::Bottom]);
        if is_outside {
            return if is_solid { Code::SOLID } else { Code::EMPTY };
        }
        let code = self.map.code(col, row);
        if self.meets(self.map.kind(code).layers) { code } else { Code::EMPTY }
    }

    #[inline(always)]
    pub fn traits(self, col: i64, row: i64) -> Traits {
        self.code(col, row).traits
    }

    #[inline(always)]
    pub fn has(self, col: i64, row: i64, any: Traits) -> bool {
        self.traits(col, row).intersects(any)
    }

    /// At least the traits of the cells in some columns and rows. Inside the map, it does not look at layers.
    #[inline(always)]
    pub fn traits_in(self, cols: &Range<i64>, rows: &Range<i64>) -> Traits {
        match self.map.codes_from(cols, rows) {
            Some(codes) => self.traits_from(codes, cols, rows),
            None => self.traits_beyond(cols, rows),
        }
    }

    /// `codes` start with the first of those cells.
    #[inline(always)]
    fn traits_from(self, codes: &[Code], cols: &Range<i64>, rows: &Range<i64>) -> Traits {
        let (mut all, stride) = (Traits::empty(), self.map.x_axis.count as usize);
        let end = ((rows.end - rows.start).max(0) as usize * stride).min(codes.len());
        for first in 0..(cols.end - cols.start).max(0) as usize {
            // Down the columns, since the compiler would make a loop along a row ready for long ones.
            let mut index = first;
            while index < end {
                all |= codes[index].traits;
                index += stride;
            }
        }
        all
    }

    #[inline(never)]
    fn traits_beyond(self, cols: &Range<i64>, rows: &Range<i64>) -> Traits {
        let (map, mut bounds) = (self.map, Traits::empty());
        let mut inside = |all: &Range<i64>, count: i64, axis, [low, high]: [Side; 2]| {
            let is_past = [all.start < 0, all.end > count];
            if (is_past[0] && map.solid_bounds.contains(low))
                || (is_past[1] && map.solid_bounds.contains(high))
            {
                bounds = Traits::SOLID;
            }
            (self.period(axis) == 0 || is_past == [false; 2])
                .then(|| all.start.max(0)..all.end.min(count))
        };
        let inner = inside(cols, map.x_axis.count, Axis::X, [Side::Left, Side::Right]).zip(inside(
            rows,
            map.y_axis.count,
            Axis::Y,
            [Side::Top, Side::Bottom],
        ));
        let quickly = inner.and_then(|(cols, rows)| match cols.is_empty() || rows.is_empty() {
            true => Some(bounds),
            false => Some(bounds | self.traits_from(map.codes_from(&cols, &rows)?, &cols, &rows)),
        });
        quickly.unwrap_or_else(|| {
            rows.clone()
                .flat_map(|row| cols.clone().map(move |col| self.traits(col, row)))
                .collect()
        })
    }

    /// How many of the next `most` columns on a way are sure to have the same cells as `col`, in some rows.
    #[inline(always)]
    pub fn alike_after(self, col: i64, way: Facing, most: i64, rows: &Range<i64>) -> i64 {
        let count = self.map.x_axis.count;
        let cols = match way {
            Facing::Left => (col - most).max(0).min(col)..col + 1,
            Facing::Right => col..(col + most + 1).min(count).max(col + 1),
        };
        let Some(codes) = self.map.codes_from(&cols, rows) else { return 0 };
        let last = (cols.end - cols.start) as usize - 1;
        let lines = codes.chunks(count as usize).take((rows.end - rows.start) as usize);
        lines.fold(last, |alike, line| match way {
            Facing::Left => {
                line[last - alike..last].iter().rev().take_while(|&&own| own == line[last]).count()
            }
            Facing::Right => line[1..alike + 1].iter().take_while(|&&own| own == line[0]).count(),
        }) as i64
    }

    /// Whether a cell in some columns and rows may have one of these traits.
    #[inline(always)]
    pub fn any_in(self, cols: &Range<i64>, rows: &Range<i64>, any: Traits) -> bool {
        self.traits_in(cols, rows).intersects(any)
    }

    /// Whether a cell that is not solid blocks at `side`. A one-way side does not exist between two
    /// like neighbours.
    pub fn has_side(self, col: i64, row: i64, side: Side) -> bool {
        let (neighbour_col, neighbour_row) = match side {
            Side::Left => (col - 1, row),
            Side::Right => (col + 1, row),
            Side::Top => (col, row - 1),
            Side::Bottom => (col, row + 1),
        };
        let (traits, face) = (self.traits(col, row), Traits::face(side));
        (traits.contains(Traits::THROUGH) && side != Side::Top)
            || (traits.contains(face) && !self.has(neighbour_col, neighbour_row, face))
    }

    #[inline]
    pub fn cell_box(self, col: i64, row: i64) -> Aabb {
        let (left, top) = (self.map.x_axis.line(col), self.map.y_axis.line(row));
        Aabb { left, top, right: left + self.map.x_axis.pitch, bottom: top + self.map.y_axis.pitch }
    }

    /// The top of a cell: its `floor`, or else its top edge.
    #[inline]
    pub fn top_line(self, col: i64, row: i64, code: Code) -> FloorLine {
        let Aabb { left, top, right, bottom } = self.cell_box(col, row);
        if code.traits.contains(Traits::SHAPED)
            && let Some(heights) = self.map.kind(code).floor
        {
            let [left_y, right_y] =
                heights.map(|height| bottom - (self.map.y_axis.pitch >> 16) * height.to_bits());
            return FloorLine { left, right, left_y, right_y };
        }
        FloorLine::flat(left, right, top)
    }

    /// Both [periods](Self::period).
    #[inline]
    pub fn periods(self) -> Vector {
        Vector::new(self.period(Axis::X), self.period(Axis::Y))
    }

    /// The shortest move that does the same as one, across any wrap.
    pub fn shortest(self, way: Vector) -> Vector {
        Vector::new(
            shortest_way(way.x, self.period(Axis::X)),
            shortest_way(way.y, self.period(Axis::Y)),
        )
    }

    /// The underside of a cell that has a `ceiling`.
    #[inline]
    pub fn ceiling_line(self, col: i64, row: i64, code: Code) -> Option<FloorLine> {
        let depths =
            code.traits.contains(Traits::CEILING).then(|| self.map.kind(code).ceiling)??;
        let Aabb { left, top, right, .. } = self.cell_box(col, row);
        let [left_y, right_y] =
            depths.map(|depth| top + (self.map.y_axis.pitch >> 16) * depth.to_bits());
        Some(FloorLine { left, right, left_y, right_y })
    }

    /// The y of a cell's lowest point over a box.
    #[inline]
    pub fn underside(self, col: i64, row: i64, code: Code, area: Aabb) -> Raw {
        match self.ceiling_line(col, row, code) {
            Some(line) => line.y_at(area.left).max(line.y_at(area.right)),
            None => self.map.y_axis.line(row + 1),
        }
    }

    /// Whether a cell's top holds feet. `one_ways` counts platforms and ladder tops.
    #[inline(always)]
    pub fn is_floor(self, col: i64, row: i64, traits: Traits, one_ways: bool) -> bool {
        traits.contains(Traits::SOLID)
            || (one_ways && traits.contains(Traits::PLATFORM))
            || (traits.contains(Traits::FACE_TOP) && self.has_side(col, row, Side::Top))
            || (one_ways
                && traits.contains(Traits::LADDER)
                && !self.has(col, row - 1, Traits::LADDER))
    }
}
