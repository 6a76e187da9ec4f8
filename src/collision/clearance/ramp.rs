//! A walker's [clearance](super) on sloping ground: solid, unbroken, and with nothing over it.

use smallvec::SmallVec;

use super::foothold::Foothold;
use crate::body::Near;
use crate::collision::floor::FloorOwner;
use crate::collision::{MinByKey, Probe, Region, Span};
use crate::map::{Code, FloorLine, Traits};
use crate::number::{Facing, Position, Raw};
use crate::profile::Profile;

const MOST_COLUMNS: usize = 8;
/// How many rows above and below the feet the ground may be.
const ROWS: i64 = 2;

/// Where one line of such ground holds a body that keeps its facing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ramp {
    pub span: Span,
    pub line: FloorLine,
}

impl Ramp {
    pub const NONE: Self =
        Self { span: Span::NONE, line: FloorLine { left: 0, right: 0, left_y: 0, right_y: 0 } };
}

impl Probe<'_> {
    /// The ramp that a walk the way that the body faces ends on, if all of it is over such ground.
    #[inline(never)]
    pub fn ramp_at(
        &self,
        from: Position,
        x: Raw,
        profile: &Profile,
    ) -> Option<(FloorLine, Foothold)> {
        let (way, axis, shape) = (self.facing, self.x_axis(), self.shape);
        let (back, front) = (from.x - way.times(shape.half + 1), x + way.times(shape.half + 1));
        if self.may_be_steep() || !(1..=axis.pitch).contains(&way.times(x - from.x)) {
            return None;
        }
        let ground =
            self.unbroken_ground(axis.cell(back), axis.cell(front) + way.times(1), from.feet);
        let last = ground.last()?.0;
        let end_of_ground = if way == Facing::Right { last.right - 1 } else { last.left }
            - way.times(shape.half + 1);
        let is_on_it = self.holding_floor(&ground, from.x).is_some_and(|(y, _)| y == from.feet);
        if way.times(end_of_ground - x) < 0 || !is_on_it || ground.iter().all(|own| own.0.is_flat())
        {
            return None;
        }
        let (y, own) = self.holding_floor(&ground, x)?;
        let (line, owner) = ground[own];
        // On a slope, the end of the foot span that is uphill decides. On the level, either end or the centre can.
        let uphill = (line.left_y - line.right_y).signum() * shape.foot;
        let is_sloping = y != line.highest() && y != line.lowest();
        let to_line = |offset: Raw| {
            let next = axis.cell(way.tie_break(x + offset)) + i64::from(way == Facing::Right);
            way.times(axis.line(next) - x - offset)
        };
        let length = if is_sloping {
            to_line(uphill)
        } else {
            to_line(0).min(to_line(shape.foot)).min(to_line(-shape.foot))
        };
        let end = x + way.times((length - 1).min(way.times(end_of_ground - x)));
        let end = if self.holding_floor(&ground, end).is_some_and(|(_, other)| other == own) {
            end
        } else {
            x
        };
        let span = Span(x.min(end), x.max(end));
        let region =
            Region { left: span.0, top: line.highest(), right: span.1, bottom: line.lowest() };
        let mut near = self.near(region, Near::all(), profile) | Near::SLOPE;
        near.set(
            Near::MATERIAL,
            matches!(owner, FloorOwner::Cell { traits, .. } if traits.contains(Traits::MATERIAL)),
        );
        Some((
            line,
            Foothold { span, footing: self.footing(owner), near, plain: (Span::NONE, Code::EMPTY) },
        ))
    }

    /// The tops of the columns from one to another, for as long as each is of a solid and joins the last.
    #[inline(always)]
    fn unbroken_ground(
        &self,
        first: i64,
        last: i64,
        feet: Raw,
    ) -> SmallVec<[(FloorLine, FloorOwner); MOST_COLUMNS]> {
        let (way, shape, rows) = (self.facing, self.shape, self.y_axis());
        let highest = feet - rows.line(ROWS);
        let rows = rows.cells(highest - shape.height - shape.step_up - 1, feet + rows.line(ROWS));
        let mut ground = SmallVec::<[(FloorLine, FloorOwner); MOST_COLUMNS]>::new();
        for col in
            (0..=way.times(last - first)).map(|count| first + way.times(count)).take(MOST_COLUMNS)
        {
            let mut cells = rows.clone().map(|row| (row, self.view.code(col, row)));
            let Some((row, code)) =
                cells.find(|(_, code)| code.traits.intersects(Traits::FLOOR | Traits::OBSTACLE))
            else {
                break;
            };
            let line = self.view.top_line(col, row, code);
            let joins = |(last, _): &(FloorLine, _)| match way {
                Facing::Right => last.right_y == line.left_y,
                Facing::Left => last.left_y == line.right_y,
            };
            // A cell with no height lies on another floor.
            let is_thick = line.highest() < self.y_axis().line(row + 1);
            // A corner of the box can sink into the solids right under a slope, but not into what is beyond a gap.
            let has_no_gap = !code.traits.contains(Traits::CEILING);
            let mut beyond = cells.skip_while(|(_, code)| has_no_gap && code.traits.is_block());
            let is_over_obstacle = beyond.any(|(_, code)| code.traits.intersects(Traits::OBSTACLE));
            if !(code.traits.contains(Traits::SOLID)
                && !is_over_obstacle
                && is_thick
                && line.highest() >= highest
                && ground.last().is_none_or(joins))
            {
                break;
            }
            ground.push((line, FloorOwner::Cell { col, row, traits: code.traits }));
        }
        ground
    }

    /// Which of some floors holds the feet at an x, and at what height.
    #[inline(always)]
    fn holding_floor(&self, ground: &[(FloorLine, FloorOwner)], x: Raw) -> Option<(Raw, usize)> {
        let ((left, right), mut best) = (self.foot_span(x), MinByKey::new());
        for (index, (line, _)) in
            ground.iter().enumerate().filter(|(_, own)| own.0.left < right && left < own.0.right)
        {
            let y = line.highest_near(x, self.shape.foot);
            best.offer((y, self.nearness(x, line.left, line.right, None)), (y, index));
        }
        best.value()
    }
}
