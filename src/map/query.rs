//! What a game's rules and AI ask of a map.

use super::{Cell, GridAxis, MapFilter, MapView, PlatformMap, Traits};
use crate::number::{Aabb, Axis, Facing, Fx, Point, Raw, Rect, Side, mul_div, shortest_way};

/// Where a ray first meets something that blocks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RayHit {
    /// The point of contact, in units.
    pub at: Point,
    /// The cell's column; outside the map for a solid bound.
    pub col: i32,
    /// The cell's row; outside the map for a solid bound.
    pub row: i32,
    /// The side of the cell that was met. A slope is its top, and a ceiling its bottom.
    pub side: Side,
}

/// These follow the map's wrap, and meet its solid bounds.
impl PlatformMap {
    /// The cell at a column and a row, or `None` outside the map.
    pub fn cell(&self, col: i32, row: i32) -> Option<&Cell> {
        let (col, row) = self.view().home(col.into(), row.into());
        self.view().is_inside(col, row).then(|| self.kind(self.code(col, row)))
    }

    /// The cell that holds a point, or `None` outside the map.
    pub fn cell_at(&self, x: impl Into<Fx>, y: impl Into<Fx>) -> Option<&Cell> {
        self.cell(self.col_at(x), self.row_at(y))
    }

    /// The column that holds an x. A line belongs to the column on its right.
    pub fn col_at(&self, x: impl Into<Fx>) -> i32 {
        self.x_axis.cell(x.into().raw()) as i32
    }

    /// The row that holds a y. A line belongs to the row below it.
    pub fn row_at(&self, y: impl Into<Fx>) -> i32 {
        self.y_axis.cell(y.into().raw()) as i32
    }

    /// The column and row that a body is in with its feet at a point, such as a marker's. It is a goal for a [route](crate::route).
    pub fn cell_of_feet(&self, feet: Point) -> (i32, i32) {
        (self.col_at(feet.x), self.row_at(feet.y - Fx::EPSILON))
    }

    /// The box of a cell.
    pub fn cell_rect(&self, col: i32, row: i32) -> Rect {
        self.view().cell_box(col.into(), row.into()).into()
    }

    /// The bottom centre of a cell: where a body in it has its feet.
    pub fn cell_feet(&self, col: i32, row: i32) -> Point {
        let x = Fx::from_bits(self.x_axis.middle(col.into()));
        Point::new(x, self.cell_rect(col, row).bottom)
    }

    /// The y of the first floor at or below a point, one-way floors and ladder tops included.
    /// Through a wrap it can be below the map's bottom.
    pub fn floor_below(&self, x: impl Into<Fx>, y: impl Into<Fx>) -> Option<Fx> {
        let (view, x, y) = (self.view(), x.into().raw(), y.into().raw());
        let (col, row) = (self.x_axis.cell(x), self.y_axis.cell(y - 1));
        let rows = match self.wraps(Axis::Y) {
            true => row..=row + self.y_axis.count,
            false => row.max(-1)..=self.y_axis.count,
        };
        let heights = rows.filter_map(|row| {
            let code = view.code(col, row);
            view.is_floor(col, row, code.traits, true)
                .then(|| view.top_line(col, row, code).y_at(x))
        });
        heights.into_iter().find(|&height| height >= y).map(Fx::from_bits)
    }

    /// The shortest way from one point to another, which may be across a wrap. It takes no notice of cells.
    pub fn offset(&self, from: impl Into<Point>, to: impl Into<Point>) -> Point {
        let (from, to) = (from.into(), to.into());
        let along = |from: Fx, to: Fx, axis| {
            Fx::from_bits(shortest_way(to.raw() - from.raw(), self.view().period(axis)))
        };
        Point::new(along(from.x, to.x, Axis::X), along(from.y, to.y, Axis::Y))
    }

    /// Whether a box overlaps no solid.
    pub fn fits(&self, rect: Rect) -> bool {
        self.view().fits(rect.into())
    }

    /// The first solid, or blocking side, on the straight line between two points. One-way floors
    /// do not stop a ray, and one that starts in a solid meets it at once. A world's own
    /// [`ray_cast`](crate::Stage::ray_cast) meets surfaces and bodies too.
    pub fn ray_cast(&self, from: impl Into<Point>, to: impl Into<Point>) -> Option<RayHit> {
        self.view().ray_cast(from.into(), to.into(), Facing::Right)
    }

    fn view(&self) -> MapView<'_> {
        MapView::new(self, MapFilter::CLEAR)
    }
}

impl MapView<'_> {
    fn fits(self, area: Aabb) -> bool {
        area.is_empty()
            || !self.distinct_cells(area, 0).any(|(col, row)| self.is_in_solid(col, row, area))
    }

    /// Whether a box overlaps the solid part of a cell.
    pub(crate) fn is_in_solid(self, col: i64, row: i64, area: Aabb) -> bool {
        let code = self.code(col, row);
        let line = self.top_line(col, row, code);
        let is_in_shape = || {
            area.bottom > line.y_at(area.left).min(line.y_at(area.right))
                && area.top < self.underside(col, row, code, area)
        };
        code.traits.contains(Traits::SOLID)
            && self.cell_box_to_bound(col, row, area).overlaps(area)
            && (!code.traits.contains(Traits::SHAPED) || is_in_shape())
    }

    /// The box of one of the [distinct cells](Self::distinct_cells) of a window. One past a bound stands for all beyond it.
    pub(crate) fn cell_box_to_bound(self, col: i64, row: i64, window: Aabb) -> Aabb {
        let (own, (home_col, home_row)) = (self.cell_box(col, row), self.home(col, row));
        let all = own.union(window);
        Aabb {
            left: if home_col < 0 { all.left } else { own.left },
            top: if home_row < 0 { all.top } else { own.top },
            right: if home_col >= self.map.x_axis.count { all.right } else { own.right },
            bottom: if home_row >= self.map.y_axis.count { all.bottom } else { own.bottom },
        }
    }

    /// The cells that a box overlaps. Beyond one turn of a wrap, or one cell past a bound, there is nothing new to meet.
    /// `swept` is how many cells of the box are only the way that a smaller one goes.
    pub(crate) fn distinct_cells(self, area: Aabb, swept: i64) -> impl Iterator<Item = (i64, i64)> {
        let distinct = |start: Raw, end: Raw, grid: GridAxis, axis| {
            let (cells, count) = (grid.cells(start, end), grid.count);
            match self.period(axis) {
                0 => cells.start.clamp(-1, count)..=(cells.end - 1).clamp(-1, count),
                _ => cells.start..=(cells.end - 1).min(cells.start + count + 1 + swept),
            }
        };
        let cols = distinct(area.left, area.right, self.map.x_axis, Axis::X);
        let rows = distinct(area.top, area.bottom, self.map.y_axis, Axis::Y);
        rows.flat_map(move |row| cols.clone().map(move |col| (col, row)))
    }

    /// Walks the cells that the line crosses, in order. One that runs along a column line is in the
    /// column on the side of `tie`.
    pub(crate) fn ray_cast(self, from: Point, to: Point, tie: Facing) -> Option<RayHit> {
        let (x_axis, y_axis) = (self.map.x_axis, self.map.y_axis);
        let (start, end) = ((from.x.raw(), from.y.raw()), (to.x.raw(), to.y.raw()));
        let (dx, dy) = (end.0 - start.0, end.1 - start.1);
        let mut col = x_axis.cell(Facing::of(dx).unwrap_or(tie).tie_break(start.0));
        let mut row = y_axis.cell(start.1 - i64::from(dy < 0));
        let side_x = if dx < 0 { Side::Right } else { Side::Left };
        let side_y = if dy < 0 { Side::Bottom } else { Side::Top };
        let (mut entry, mut entered) = (start, None);
        loop {
            let run = x_axis.line(col + i64::from(dx > 0)) - start.0;
            let drop = y_axis.line(row + i64::from(dy > 0)) - start.1;
            let (crosses_x, crosses_y) =
                (dx != 0 && run.abs() < dx.abs(), dy != 0 && drop.abs() < dy.abs());
            let x_is_sooner = (i128::from(run) * i128::from(dy)).abs()
                <= (i128::from(drop) * i128::from(dx)).abs();
            let (exit, next) = match (crosses_x, crosses_y) {
                (true, _) if !crosses_y || x_is_sooner => {
                    ((start.0 + run, start.1 + mul_div(run, dy, dx)), Some(side_x))
                }
                (_, true) => ((start.0 + mul_div(drop, dx, dy), start.1 + drop), Some(side_y)),
                _ => (end, None),
            };
            if let Some(((x, y), side)) = self.ray_in_cell(col, row, entry, exit, entered) {
                let (col, row) = self.home(col, row);
                let at = Point::new(Fx::from_bits(x), Fx::from_bits(y));
                return Some(RayHit { at, col: col as i32, row: row as i32, side });
            }
            if next? == side_x {
                col += dx.signum();
            } else {
                row += dy.signum();
            }
            (entry, entered) = (exit, next);
        }
    }

    /// Where the piece of a ray from `entry` to `exit` is stopped in one cell.
    fn ray_in_cell(
        self,
        col: i64,
        row: i64,
        entry: (Raw, Raw),
        exit: (Raw, Raw),
        entered: Option<Side>,
    ) -> Option<((Raw, Raw), Side)> {
        let code = self.code(col, row);
        if !code.traits.contains(Traits::SOLID) {
            return entered.filter(|&side| self.has_side(col, row, side)).map(|side| (entry, side));
        }
        let (line, side, inward) = match self.ceiling_line(col, row, code) {
            Some(line) => (line, Side::Bottom, -1),
            None => (self.top_line(col, row, code), Side::Top, 1),
        };
        let [depth_in, depth_out] = [entry, exit].map(|(x, y)| inward * (y - line.y_at(x)));
        if depth_in > 0 || !code.traits.contains(Traits::SHAPED) {
            return Some((entry, entered.unwrap_or(Side::Top)));
        }
        (depth_out > 0).then(|| {
            let x = entry.0 + mul_div(exit.0 - entry.0, -depth_in, depth_out - depth_in);
            ((x, line.y_at(x)), side)
        })
    }
}
