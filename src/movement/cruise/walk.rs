//! A walk along the floor of a clearing.

use super::Cruiser;
use crate::body::{Flags, ModeState, Record, Senses, SupportKind};
use crate::collision::Clearing;
use crate::map::MapView;
use crate::number::{Facing, Fx, Raw};
use crate::profile::{Edge, Shape};
use crate::surface::Terrain;

impl Cruiser<'_> {
    /// `MOVES` is the tuning's `has_moves`.
    #[inline(never)]
    pub(super) fn walk<const MOVES: bool>(
        &self,
        body: &mut Record,
        clearing: &mut Clearing,
    ) -> Option<()> {
        let (&Self { tuning, setting, .. }, at, intent) = (self, body.at, body.pad.intent);
        let ModeState::Ground { footing, .. } = &mut body.mode else { return None };
        let Terrain::Cell { col, row } = &mut footing.on else { return None };
        if setting.map.down.line((*row).into()) != at.feet {
            return None;
        }
        let grip = tuning.grip_on_cell(
            MapView::new(setting.map, tuning.lens),
            (*col).into(),
            (*row).into(),
        );
        let (runs, crouched) =
            (MOVES && tuning.profile.runs(intent), MOVES && body.flags.contains(Flags::CROUCHED));
        if MOVES && (grip.conveyor != Fx::ZERO || crouched != tuning.profile.crouches(intent)) {
            return None;
        }
        let target = intent.along_x(grip.top(runs, crouched));
        let vx = grip.next_speed(body.vx, target, &self.rate);
        let mut remainder = body.remainder_x;
        let to = at.with_x(at.x + self.rate.travel(vx, vx, &mut remainder));

        let shape = tuning.shape(crouched);
        let (reach, facing) = (self.reach(shape, at, to, intent), intent.side_or(body.facing));
        if !clearing.area.contains(reach)
            || at.feet != clearing.area.bottom
            || !clearing.has_floor()
        {
            *clearing = Clearing::around(setting.map, reach, facing, true)?;
        }
        if at.feet != clearing.area.bottom
            || footing.kind != clearing.kind
            || *row != clearing.floor_row
        {
            return None;
        }
        let (mut underfoot, mut senses) = (facing.sliver(to.x), Senses::empty());
        let is_near_edge = !clearing.has_floor_under(reach);
        if is_near_edge {
            (underfoot, senses) = self.near_edge(shape, to.x, facing, clearing.floor)?;
        }
        let new_col = self.across.cell(underfoot) as i32;
        let is_held = clearing.kind == SupportKind::Solid || shape.stands_on_one_ways;
        if !clearing.area.contains(reach)
            || self.is_near_surface(reach)
            || !is_held
            || (to.x == at.x && new_col != *col)
        {
            return None;
        }
        *col = new_col;
        (body.at.x, body.apex, body.facing) = (to.x, at.feet, facing);
        (body.vx, body.remainder_x, body.senses, body.ladder_offset) = (vx, remainder, senses, 0);
        if MOVES {
            body.flags.set(Flags::RUNNING, runs);
        }
        if vx == target && !is_near_edge {
            self.foresee_walk(body, reach, clearing.floor);
        }
        Some(())
    }

    /// For a box at `x` that is near an end of its floor: the point of the floor that is nearest to its centre,
    /// and its senses.
    #[inline(never)]
    fn near_edge(
        &self,
        shape: &Shape,
        x: Raw,
        facing: Facing,
        (left, right): (Raw, Raw),
    ) -> Option<(Raw, Senses)> {
        let goes_to_the_end = shape.foot == shape.half && self.tuning.profile.edge == Edge::WalkOff;
        let is_ground_ahead = (left..right).contains(&facing.sliver(x + facing.times(shape.half)));
        (goes_to_the_end && left < right && x - shape.half < right && x + shape.half > left).then(
            || {
                let senses = if is_ground_ahead { Senses::empty() } else { Senses::EDGE_AHEAD };
                (facing.sliver(x).clamp(left, right - 1), senses)
            },
        )
    }
}
