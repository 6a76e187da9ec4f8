//! Steps that are known beforehand to be uneventful.
//!
//! A body that [cruises](super::cruise) at a steady speed works out how many more steps that is sure to last,
//! and keeps the count in its record. Until then it only moves. The count is a cache, and anything that changes
//! the body, its intent included, sets it to zero.

use super::cruise::Cruiser;
use crate::body::{Flags, ModeState, Record};
use crate::number::{Aabb, Raw, Speed, Spot};
use crate::surface::Terrain;

/// A fall's speed is foreseen for this many steps at a time.
const FALLING_STEPS: Raw = 8;

impl Cruiser<'_> {
    /// Runs a whole step, its beginning included, and says whether it could.
    #[inline(always)]
    pub fn coast(&self, body: &mut Record) -> bool {
        if body.coasting == 0 || body.is(Flags::STIRRED) {
            return false;
        }
        let (rate, at, mut remainder) = (&self.rate, body.at, body.remainder_x);
        let x = at.x + rate.travel(body.vx, body.vx, &mut remainder);
        if self.among_surfaces && self.may_meet_surface(body, x) {
            return false;
        }
        (body.previous, body.at.x, body.remainder_x) = (at, x, remainder);
        match &mut body.mode {
            ModeState::Air(air) => {
                let before = body.vy;
                body.vy = self.tuning.pulled_down(before, air.plain_gravity(self.tuning));
                body.at.feet += rate.travel(before, body.vy, &mut body.remainder_y);
                body.apex = body.apex.min(body.at.feet);
            }
            ModeState::Ground { footing, .. } => {
                if let Terrain::Cell { col, .. } = &mut footing.on {
                    *col = self.setting.map.across.cell(body.facing.sliver(x)) as i32;
                }
            }
            _ => {}
        }
        body.pad.before_last = body.pad.last;
        body.mode_steps = body.mode_steps.saturating_add(1);
        body.coasting -= 1;
        true
    }

    #[inline(never)]
    fn may_meet_surface(&self, body: &Record, x: Raw) -> bool {
        let gravity = match &body.mode {
            ModeState::Air(air) => air.plain_gravity(self.tuning),
            _ => 0,
        };
        let dy =
            self.setting.rate.travel(body.vy, self.tuning.pulled_down(body.vy, gravity), &mut {
                body.remainder_y
            });
        self.is_near_surface(self.reach(
            body.shape(self.tuning),
            body.at,
            Spot { x, feet: body.at.feet + dy },
        ))
    }

    /// For a body at a steady speed across, whose `reach` must stay in `room`. One in the air gives its gravity.
    #[inline(never)]
    pub(super) fn foresee(
        &self,
        body: &mut Record,
        reach: Aabb,
        room: Aabb,
        gravity: Option<Speed>,
    ) {
        // No step is longer than this, whatever its remainder.
        let longest = |speed: Speed| self.setting.rate.travel(speed, speed, &mut 0).abs() + 1;
        let across = if body.vx < 0 { reach.left - room.left } else { room.right - reach.right };
        let mut steps = across / longest(body.vx);
        if let Some(gravity) = gravity {
            let fastest = self.tuning.pulled_down(body.vy, FALLING_STEPS * gravity).max(0);
            let up = (reach.top - room.top) / longest(body.vy.min(0));
            steps = steps
                .min(up)
                .min((room.bottom - 1 - reach.bottom) / longest(fastest))
                .min(FALLING_STEPS);
        }
        body.coasting =
            if body.has_plain_timers() { 0 } else { steps.clamp(0, u8::MAX.into()) as u8 };
    }
}
