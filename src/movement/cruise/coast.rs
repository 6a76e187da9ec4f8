//! Steps that are known beforehand to be uneventful.
//!
//! A body that cruises at a steady speed across works out how many more steps that is sure to last, and keeps
//! the count in its record. Until then it only moves; in the air, each move is also held to its clearing. The
//! count is a cache, and anything that changes the body, its intent included, sets it to zero.

use core::hint::select_unpredictable;

use super::Cruiser;
use crate::body::{Flags, ModeState, Record};
use crate::collision::Clearing;
use crate::input::Intent;
use crate::number::{Aabb, Raw, Spot};
use crate::surface::Terrain;

impl Cruiser<'_> {
    /// Runs a whole step, its beginning included, and says whether it could.
    #[inline(always)]
    pub fn coast(&self, body: &mut Record, clearing: &Clearing) -> bool {
        if body.coasting == 0 || body.is(Flags::STIRRED) {
            return false;
        }
        let (rate, at, mut remainder) = (&self.rate, body.at, body.remainder_x);
        let mut to = at.with_x(at.x + rate.travel(body.vx, body.vx, &mut remainder));
        match &mut body.mode {
            ModeState::Ground { footing, .. } => {
                if self.among_surfaces && self.may_meet_surface(at, to) {
                    return false;
                }
                if let Terrain::Cell { col, .. } = &mut footing.on {
                    *col = self.across.cell(body.facing.sliver(to.x)) as i32;
                }
            }
            ModeState::Air(air) => {
                let vy = self.tuning.pulled_down(body.vy, air.plain_gravity(self.tuning));
                let mut remainder = body.remainder_y;
                to.feet += rate.travel(body.vy, vy, &mut remainder);
                let has_air_at = |spot| clearing.has_air_for(self.steady_reach(spot, spot));
                if !(has_air_at(to) && has_air_at(at))
                    || (self.among_surfaces && self.may_meet_surface(at, to))
                {
                    return false;
                }
                (body.at.feet, body.vy, body.remainder_y) = (to.feet, vy, remainder);
                body.apex = select_unpredictable(to.feet < body.apex, to.feet, body.apex);
            }
            _ => return false,
        }
        (body.previous, body.at.x, body.remainder_x) = (at, to.x, remainder);
        body.before_last = body.pad.last;
        body.mode_steps += 1;
        body.coasting -= 1;
        true
    }

    /// The reach of a move by any body of the profile, whatever its stick and its stance.
    #[inline(always)]
    fn steady_reach(&self, from: Spot, to: Spot) -> Aabb {
        self.reach(self.tuning.shape(false), from, to, Intent::UP)
    }

    #[inline(never)]
    fn may_meet_surface(&self, from: Spot, to: Spot) -> bool {
        self.is_near_surface(self.steady_reach(from, to))
    }

    /// For a walker at a steady speed, whose `reach` must stay over the floor.
    #[inline(always)]
    pub(super) fn foresee_walk(&self, body: &mut Record, reach: Aabb, (left, right): (Raw, Raw)) {
        // No step is longer than this, whatever its remainder.
        let longest = self.rate.travel(body.vx, body.vx, &mut 0).abs() + 1;
        let room = if body.vx < 0 { reach.left - left } else { right - reach.right };
        body.coast_for((room / longest).clamp(0, u8::MAX.into()) as u8);
    }
}

impl Record {
    /// Only a body with no timer that could run out or over can coast.
    #[inline(always)]
    pub(super) fn coast_for(&mut self, steps: u8) {
        let has_time = self.mode_steps < u32::MAX - u32::from(u8::MAX);
        self.coasting = if has_time && !self.has_plain_timers() { steps } else { 0 };
    }
}
