//! The space about a body in which no cell has a say in its motion.
//!
//! It is a cache, and holds no rule of movement: it is what the other queries would answer, for a whole stretch
//! of places at once. A debug build asks them too, and compares.
//!
//! ```text
//!     #  . . . . . . .
//!     #  .   room    .         where a box in the air meets nothing
//!     #  . . . . . . .  ##
//!     #  <--- lane ---> ##     where a walker stays on one level
//!     ###################
//! ```

use core::ops::Range;

use super::floor::Owner;
use super::{Company, Neighbours, Probe, Ramp};
use crate::body::{Footing, Near};
use crate::map::{Code, Edits, GridAxis, Traits};
use crate::number::{Aabb, Facing, Raw, Spot, Vector};
use crate::profile::{Edge, Profile};

/// How many cells it looks ahead.
const AHEAD: i64 = 4;
const LANE_AHEAD: i64 = 10;
/// A box that is wider or higher than this, in cells, has no clearance.
const LARGEST: i64 = 16;

/// The cells that do not block, but that a body can be in.
const ZONES: Traits = Traits::LADDER.union(Traits::BAR).union(Traits::WATER).union(Traits::HAZARD);

/// A block of places, its sides included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spots {
    pub left: Raw,
    pub top: Raw,
    pub right: Raw,
    pub bottom: Raw,
}

impl Default for Spots {
    fn default() -> Self {
        Self::NONE
    }
}

impl Spots {
    pub const NONE: Self = Self { left: 1, top: 0, right: 0, bottom: 0 };

    #[inline(always)]
    pub fn at(Spot { x, feet }: Spot) -> Self {
        Self { left: x, top: feet, right: x, bottom: feet }
    }

    #[inline(always)]
    pub fn within(Aabb { left, top, right, bottom }: Aabb) -> Self {
        Self { left, top, right, bottom }
    }

    #[inline(always)]
    pub fn area(self) -> Aabb {
        let Self { left, top, right, bottom } = self;
        Aabb { left, top, right, bottom }
    }

    #[inline(always)]
    pub fn hold(&self, at: Spot) -> bool {
        self.left <= at.x && at.x <= self.right && self.top <= at.feet && at.feet <= self.bottom
    }

    /// Gives up what it shares with `other`, and keeps as much as it can about `at`.
    #[inline(always)]
    pub fn leave_out(&mut self, other: Self, at: Spot) {
        let gap_x = (other.left - at.x).max(at.x - other.right);
        let gap_y = (other.top - at.feet).max(at.feet - other.bottom);
        match (gap_x > gap_y, at.x < other.left, at.feet < other.top) {
            (true, true, _) => self.right = self.right.min(other.left - 1),
            (true, false, _) => self.left = self.left.max(other.right + 1),
            (false, _, true) => self.bottom = self.bottom.min(other.top - 1),
            (false, _, false) => self.top = self.top.max(other.bottom + 1),
        }
    }
}

/// The x from one end to the other, both included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span(pub Raw, pub Raw);

impl Span {
    pub const NONE: Self = Self(1, 0);

    #[inline(always)]
    pub fn holds(self, x: Raw) -> bool {
        self.0 <= x && x <= self.1
    }

    #[inline(always)]
    pub fn contains(self, other: Self) -> bool {
        self.0 <= other.0 && other.1 <= self.1
    }

    #[inline(always)]
    pub fn moved(self, by: Raw) -> Self {
        Self(self.0 + by, self.1 + by)
    }

    fn and(self, other: Self) -> Self {
        Self(self.0.max(other.0), self.1.min(other.1))
    }

    /// Both as one, if they meet, and else the first.
    fn or(self, other: Self) -> Self {
        let shared = self.and(other);
        if shared.0 <= shared.1 { Self(self.0.min(other.0), self.1.max(other.1)) } else { self }
    }

    fn grown(self, by: Raw) -> Self {
        Self(self.0 - by, self.1 + by)
    }
}

/// What most steps read comes first, and fits one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(crate) struct Clearance {
    pub room: Room,
    /// These are of the last [`Foothold`].
    pub foothold: Span,
    pub underfoot: Code,
    pub plain: Span,
    /// That of the shape which it was found for.
    pub key: u64,
    pub lane: Lane,
    pub ramp: Ramp,
    /// Where the box is flush against a wall, at its left and at its right.
    pub walls: [Spots; 2],
    /// A box round all those places.
    pub known: Aabb,
    /// While a body is within that, an edit concerns it only in this area, if there is one.
    pub watched: Option<Aabb>,
    pub neighbours: Neighbours,
    /// What the last look at the surfaces found, if all of that was still.
    pub company: Option<Company>,
}

/// Where a box overlaps nothing that could stop it, and there is no floor above `spots.bottom` to land on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    pub spots: Spots,
    pub near: Near,
}

/// Where a walker is on one level floor, with no slope, step or wall against it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lane {
    pub feet: Raw,
    pub span: Span,
    /// Where there is ground within a step of its level.
    ground: Span,
    /// Within this, it is known not to go on beyond its span.
    pub seen: Span,
    near: Near,
}

/// A part of the lane in which one cell holds a body that keeps its facing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Foothold {
    pub span: Span,
    pub footing: Footing,
    pub near: Near,
    /// Within this stretch, each cell of this kind that comes next has one that is just the same.
    pub plain: (Span, Code),
}

impl Clearance {
    pub const NONE: Self = Self {
        key: 0,
        room: Room { spots: Spots::NONE, near: Near::all() },
        lane: Lane {
            feet: 0,
            span: Span::NONE,
            ground: Span::NONE,
            seen: Span::NONE,
            near: Near::all(),
        },
        foothold: Span::NONE,
        plain: Span::NONE,
        underfoot: Code::EMPTY,
        ramp: Ramp::NONE,
        walls: [Spots::NONE; 2],
        known: Aabb::NONE,
        watched: None,
        neighbours: Neighbours::UNKNOWN,
        company: None,
    };

    /// Whether it is sure that no edit concerns it, or a body at a place.
    #[inline(always)]
    pub fn is_unedited(&self, edits: &Edits, at: Spot) -> bool {
        self.watched.is_some_and(|area| !edits.hull().overlaps(area))
            && Spots::within(self.known).hold(at)
    }

    /// Notes some places that it now knows about.
    #[inline(always)]
    pub fn cover(&mut self, places: Spots) {
        (self.known, self.watched) = (self.known.union(places.area()), None);
    }

    /// Takes in a lane that was found about `at`. It joins the last if that was there too.
    pub fn add_lane(&mut self, mut lane: Lane, at: Spot) {
        let last = self.lane;
        if last.holds(at) {
            (lane.span, lane.seen) = (lane.span.or(last.span), lane.seen.or(last.seen));
            (lane.ground, lane.near) = (lane.ground.or(last.ground), lane.near | last.near);
        }
        self.lane = lane;
        self.cover(Spots { left: lane.span.0, right: lane.span.1, ..Spots::at(at) });
    }
}

impl Lane {
    #[inline(always)]
    pub fn holds(&self, at: Spot) -> bool {
        self.feet == at.feet && self.span.holds(at.x)
    }
}

/// What each of some columns is to a walker, with a bit for each column.
#[derive(Default)]
struct Columns {
    /// It has something in the way of the box; a slope.
    walls: u32,
    slopes: u32,
    /// It has a floor that the feet would step up onto; one level with them; one within a step.
    steps: u32,
    floors: u32,
    grounds: u32,
}

impl Columns {
    /// Makes the column after the one with this bit the same.
    #[inline(always)]
    fn repeat(&mut self, bit: u32) {
        let Self { walls, slopes, steps, floors, grounds } = self;
        for bits in [walls, slopes, steps, floors, grounds] {
            *bits |= (*bits & bit) << 1;
        }
    }
}

impl Probe<'_> {
    /// The room about a move, with more of it on the way that `heading` leads.
    pub fn room_about(
        &self,
        from: Spot,
        to: Spot,
        heading: Vector,
        profile: &Profile,
    ) -> Option<Room> {
        let (shape, x_axis, y_axis) = (self.shape, self.x_axis(), self.y_axis());
        let area = shape.at(from).union(shape.at(to));
        let (mut cols, mut rows) =
            (x_axis.cells(area.left, area.right), y_axis.cells(area.top, area.bottom));
        let passed = from.feet.min(to.feet)..area.bottom;
        let mut feet = Raw::MIN..Raw::MAX;
        let is_large = (cols.end - cols.start).max(rows.end - rows.start) > LARGEST;
        if is_large || !self.narrow_to_floors(&cols, &rows, &passed, &mut feet) {
            return None;
        }
        let admits =
            |row: i64, feet: &mut _| self.narrow_to_floors(&cols, &(row..row + 1), &passed, feet);
        // A room that reaches out of the map has more to look for in each step.
        let within_map = |own: &Range<i64>, before: i64, after: i64, axis: &GridAxis| {
            let is_inside = own.start >= 0 && own.end <= axis.count;
            let (first, last) = (own.start - before, own.end + after);
            if is_inside { (first.max(0), last.min(axis.count)) } else { (first, last) }
        };
        let (first, last) = within_map(&rows, if heading.y < 0 { AHEAD } else { 0 }, AHEAD, y_axis);
        while rows.end < last && y_axis.line(rows.end) < feet.end && admits(rows.end, &mut feet) {
            rows.end += 1;
        }
        while rows.start > first
            && y_axis.line(rows.start) + shape.height > feet.start
            && admits(rows.start - 1, &mut feet)
        {
            rows.start -= 1;
        }
        let feet = feet.start.max(y_axis.line(rows.start) + shape.height)
            ..feet.end.min(y_axis.line(rows.end));
        let admits =
            |col: i64| self.narrow_to_floors(&(col..col + 1), &rows, &feet, &mut feet.clone());
        let ahead = |way: Facing| {
            if way.times(heading.x) > 0 { AHEAD } else { i64::from(way == self.facing) }
        };
        let (first, last) = within_map(&cols, ahead(Facing::Left), ahead(Facing::Right), x_axis);
        while cols.end < last && admits(cols.end) {
            cols.end += 1;
        }
        while cols.start > first && admits(cols.start - 1) {
            cols.start -= 1;
        }
        let (left, right) =
            (x_axis.line(cols.start) + shape.half, x_axis.line(cols.end) - shape.half);
        let spots = Spots { left, top: feet.start, right, bottom: feet.end };
        Some(Room { spots, near: self.near(spots, Near::all(), profile) })
    }

    /// Narrows `feet` to between the one-way floors of a block of cells. Gives `false` if the block has an
    /// obstacle, a slope, or a floor at a height that is `needed`.
    #[inline(always)]
    fn narrow_to_floors(
        &self,
        cols: &Range<i64>,
        rows: &Range<i64>,
        needed: &Range<Raw>,
        feet: &mut Range<Raw>,
    ) -> bool {
        let traits = self.view.traits_in(cols, rows);
        !traits.intersects(Traits::OBSTACLE | Traits::SLOPED)
            && (!traits.intersects(Traits::FLOOR)
                || self.narrow_to_each_floor(cols, rows, needed, feet))
    }

    #[inline(never)]
    fn narrow_to_each_floor(
        &self,
        cols: &Range<i64>,
        rows: &Range<i64>,
        needed: &Range<Raw>,
        feet: &mut Range<Raw>,
    ) -> bool {
        for (row, col) in rows.clone().flat_map(|row| cols.clone().map(move |col| (row, col))) {
            let code = self.view.code(col, row);
            if code.traits.intersects(Traits::FLOOR)
                && self.view.is_floor(col, row, code.traits, true)
            {
                match self.view.top_line(col, row, code).left_y {
                    y if y < needed.start => feet.start = feet.start.max(y + 1),
                    y if y >= needed.end => feet.end = feet.end.min(y),
                    _ => return false,
                }
            }
        }
        true
    }

    /// The lane that a walker is in, with more of it on one way.
    #[inline(never)]
    pub fn lane_about(&self, at: Spot, way: Facing, profile: &Profile) -> Option<Lane> {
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
        let (mut columns, mut count) = (Columns::default(), 0);
        let (width, mut has_ended) = (under.end - under.start, false);
        while count < width + LANE_AHEAD && !has_ended {
            let col = first + step * count;
            if count > 0 && self.view.are_alike(col, col - step, &rows) {
                columns.repeat(1 << (count - 1));
            } else {
                self.read_column(col, &rows, at.feet, 1 << count, &mut columns);
            }
            count += 1;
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
                span = span.and(run(!bits, at.x)?.grown(-reach - 1));
            }
        }
        let floor =
            [0, -foot, foot].into_iter().find_map(|offset| run(columns.floors, at.x + offset))?;
        span = span.and(floor.grown(if profile.edge == Edge::Stop { -foot } else { foot } - 1));
        // The columns that were not read could be slopes.
        let read = run(u32::MAX, at.x)?.grown(-half - 1);
        span = span.and(read);
        span.holds(at.x).then(|| {
            let ground = run(columns.grounds, at.x).map_or(Span::NONE, |own| own.grown(-1));
            let seen = match (has_ended, way) {
                // It looks on before the end of what it has read can seem to be an edge.
                (false, Facing::Left) => Span(read.0 + axis.pitch, read.1),
                (false, Facing::Right) => Span(read.0, read.1 - axis.pitch),
                (true, Facing::Left) => Span(Raw::MIN, read.1),
                (true, Facing::Right) => Span(read.0, Raw::MAX),
            };
            let spots = Spots { left: span.0, top: at.feet, right: span.1, bottom: at.feet };
            Lane { feet: at.feet, span, ground, seen, near: self.near(spots, Near::all(), profile) }
        })
    }

    #[inline(always)]
    fn read_column(&self, col: i64, rows: &Range<i64>, feet: Raw, bit: u32, columns: &mut Columns) {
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

    /// The foothold at an x of a lane.
    #[inline(always)]
    pub fn foothold_in(&self, lane: &Lane, x: Raw, profile: &Profile) -> Option<Foothold> {
        let (axis, facing, feet) = (self.x_axis(), self.facing, lane.feet);
        let (col, line) = (self.col_of(x), self.y_axis().cell(feet));
        let code = self.view.code(col, line);
        // No floor is nearer than the one under the centre, but one on the bottom line of the cell above.
        let is_under_centre = self.view.top_line(col, line, code).left_y == feet
            && self.view.is_floor(col, line, code.traits, self.shape.stands_on_one_ways)
            && !(self.map_has(Traits::SHAPED) && self.view.has(col, line - 1, Traits::SHAPED));
        let footing = match is_under_centre {
            true => self.footing(Owner::Cell { col, row: line, traits: code.traits }),
            false => self.footing_beside(x, feet)?,
        };
        let (own_col, row) = footing.on.cell()?;
        // A centre on a line is in the column that it faces.
        let tie = -facing.tie_break(0);
        let own_col = if is_under_centre { col } else { own_col.into() };
        let mut span = Span(axis.line(col) + tie, axis.line(col + 1) + tie - 1).and(lane.span);
        let (mut near, mut plain) = (Near::empty(), Span::NONE);
        let inner = lane.span.grown(-1).and(lane.ground.grown(-1 - self.shape.half));
        if !inner.contains(span) || own_col != col {
            (span, near) =
                self.foothold_at_end(lane, span, x, (own_col != col).then(|| axis.middle(col)));
        } else if lane.near.is_empty()
            && is_under_centre
            && !self.map_has(Traits::SHAPED)
            && code.traits.intersects(Traits::SOLID | Traits::PLATFORM)
        {
            plain = inner.and(lane.seen);
        }
        if !lane.near.is_empty() {
            near |= self.zones_of_foothold(lane, &mut span, x, profile);
        }
        near.set(
            Near::MATERIAL,
            self.map_has(Traits::MATERIAL) && self.view.has(own_col, row.into(), Traits::MATERIAL),
        );
        Some(Foothold { span, footing, near, plain: (plain, code) })
    }

    /// Which of a lane's bounds and zones are near a foothold. Cuts its span where the ladders in reach change.
    #[inline(never)]
    fn zones_of_foothold(&self, lane: &Lane, span: &mut Span, x: Raw, profile: &Profile) -> Near {
        let (at, pitch, snap) =
            (Spot { x, feet: lane.feet }, self.x_axis().pitch, profile.climb.snap.to_bits());
        if lane.near.intersects(Near::LADDER | Near::BAR) {
            *span = span.and(self.between_lines(x, 0));
        }
        let mut near =
            self.near(Spots { left: span.0, right: span.1, ..Spots::at(at) }, lane.near, profile);
        if near.contains(Near::LADDER) && snap != pitch / 2 {
            *span = span
                .and(self.between_lines(x, pitch / 2 - snap))
                .and(self.between_lines(x, pitch / 2 + snap));
            near.set(Near::LADDER, self.is_near_ladder(at, snap));
        }
        let is_uneven =
            self.map_has(Traits::SHAPED) || snap >= pitch.min(pitch / 2 + self.shape.half);
        near.set(Near::VARIES, near.contains(Near::LADDER) && is_uneven);
        near
    }

    /// The x about one for which a point at an offset from it stays clear of the same column lines.
    #[inline(always)]
    fn between_lines(&self, x: Raw, offset: Raw) -> Span {
        let left = self.x_axis().line(self.x_axis().cell(x + offset)) - offset;
        let span = Span(left, left + self.x_axis().pitch).grown(-2);
        if span.holds(x) { span } else { Span(x, x) }
    }

    #[inline(never)]
    fn footing_beside(&self, x: Raw, feet: Raw) -> Option<Footing> {
        Some(self.floor_between(x, feet, feet)?.footing)
    }

    /// Cuts a foothold's span where what is ahead of the box changes, or where the nearer side of a `gap` does.
    #[inline(never)]
    fn foothold_at_end(
        &self,
        lane: &Lane,
        mut span: Span,
        x: Raw,
        gap: Option<Raw>,
    ) -> (Span, Near) {
        let (facing, half) = (self.facing, self.facing.times(self.shape.half));
        let mut is_past = |line: Raw| {
            let is_past = facing.times(x - line) >= 0;
            let last = if is_past { line } else { line - facing.times(1) };
            span = span.and(if is_past == (facing == Facing::Right) {
                Span(last, Raw::MAX)
            } else {
                Span(Raw::MIN, last)
            });
            is_past
        };
        let end = |own: Span| if facing == Facing::Right { own.1 } else { own.0 };
        let mut near = Near::empty();
        near.set(Near::WALL, is_past(end(lane.span)));
        near.set(Near::EDGE, is_past(end(lane.ground) - half) || !lane.ground.holds(x + half));
        if let Some(middle) = gap {
            is_past(middle);
        }
        if near.contains(Near::EDGE) {
            span = span.and(self.between_lines(x, half));
            near.set(Near::VARIES, self.map_has(Traits::SLOPED));
        }
        (span, near)
    }

    /// The bounds, and the cells that a body can be in, that are near to any of some places and among `wanted`.
    #[inline(always)]
    pub(super) fn near(&self, spots: Spots, wanted: Near, profile: &Profile) -> Near {
        let (shape, x_axis, y_axis) = (self.shape, self.x_axis(), self.y_axis());
        let Spots { left, top, right, bottom } = spots;
        let is_inside =
            left > 0 && right < x_axis.extent() && top >= shape.height && bottom <= y_axis.extent();
        let near = if is_inside { Near::empty() } else { Near::BOUND };
        match self.view.map.traits & ZONES & Traits::from_bits_retain(wanted.bits()) {
            zones if zones.is_empty() => near,
            zones => near | self.zones_near(spots, zones, profile),
        }
    }

    #[inline(never)]
    fn zones_near(
        &self,
        Spots { left, top, right, bottom }: Spots,
        zones: Traits,
        profile: &Profile,
    ) -> Near {
        let (shape, pitch) = (self.shape, self.x_axis().pitch);
        let feet = Aabb { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
        let mut found = Traits::empty();
        if zones.intersects(Traits::LADDER | Traits::BAR) {
            // A ladder is taken within `snap` of its middle, and from a girder that is a row off.
            let girder = if self.map_has(Traits::SHAPED) { self.y_axis().pitch } else { 0 };
            let area = feet.grown((profile.climb.snap.to_bits() - pitch / 2).max(0), girder);
            found |= self.traits_in(area) & (Traits::LADDER | Traits::BAR);
        }
        if zones.intersects(Traits::WATER | Traits::HAZARD) {
            let area = Aabb { top: feet.top - shape.height, ..feet }.grown(shape.half, 0);
            found |= self.traits_in(area) & (Traits::WATER | Traits::HAZARD);
        }
        Near::from_bits_retain(found.bits())
    }
}
