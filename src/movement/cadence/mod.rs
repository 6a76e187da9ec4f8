//! Motion that is given step by step. These choose a speed or a distance, and the modes move the body as ever.

mod arc;
mod gears;
mod inertia;
mod notice;
mod take_off;

use super::Motor;
use crate::body::{GearPhase, ModeState};
use crate::collision::Vertical;
use crate::number::{Raw, Speed, UNIT, mul_div};
use crate::profile::Grip;

impl Motor<'_> {
    /// A walker's speed. It has faced the stick, and `turned` if that was a change.
    pub(super) fn speed_in_cadence(&mut self, grip: &Grip, top: Speed, turned: bool) -> Speed {
        let (walk, own) = (&self.profile.walk, &mut self.body.cadence);
        if turned && walk.turn_delay > 0 {
            (own.turn_delay, own.phase) =
                (self.env.rate.steps_u16(walk.turn_delay), GearPhase::Idle);
        }
        if let Some(left) = own.turn_delay.checked_sub(1) {
            own.turn_delay = left;
            return 0;
        }
        if let Some(rules) = &self.profile.jump.nudge {
            self.count_to_nudge(if self.intent.side().is_some() {
                rules.walk_cycle
            } else {
                rules.stand_cycle
            });
        }
        match &walk.inertia {
            _ if !walk.gears.is_empty() => self.speed_in_gear(grip, top),
            Some(rules) => self.speed_under_inertia(rules, Some((grip, top)), turned),
            None => self.walking_speed(grip, top),
        }
    }

    /// This step's distance on x, for a walker or a body in the air.
    pub(super) fn distance_x_in_cadence(&mut self) -> Raw {
        let dx = self.stride_in_gear().unwrap_or_else(|| {
            let speed = self.whole_speed();
            self.env.rate.travel(speed, speed, &mut self.body.remainder_x)
        });
        if !self.profile.whole_units {
            return dx;
        }
        let total = dx + Raw::from(self.body.cadence.part_x);
        self.body.cadence.part_x = (total % UNIT) as i32;
        total - total % UNIT
    }

    /// As much of a distance down as it goes in this step. A position is rounded upward, whichever way the body goes.
    pub(super) fn whole_distance_y(&mut self, dy: Raw) -> Raw {
        if !self.profile.whole_units {
            return dy;
        }
        let total = dy + Raw::from(self.body.cadence.part_y);
        self.body.cadence.part_y = total.rem_euclid(UNIT) as u16;
        total - total.rem_euclid(UNIT)
    }

    /// A climber's distance down in this step, where the profile has a stride for that way.
    pub(super) fn stride_on_ladder(&mut self, way: Vertical) -> Option<Raw> {
        let table = &self.tuning.tables.climbs[usize::from(way == Vertical::Down)];
        if table.is_empty() {
            return None;
        }
        let (sign, speed) = (if way == Vertical::Up { -1 } else { 1 }, self.scaled(table.speed));
        self.body.vy = sign * speed;
        Some(sign * mul_div(table.next(&mut self.body.cadence.beat), speed, table.speed.max(1)))
    }

    /// For a step in which it takes no stride.
    pub(super) fn mark_time(&mut self) {
        if let Some([stride, _]) =
            self.tuning.tables.gears.first().filter(|_| self.profile.free_beat)
        {
            stride.next(&mut self.body.cadence.beat);
        }
    }

    pub(super) fn is_off_beat(&self) -> bool {
        self.profile.free_beat && self.body.cadence.beat > 0
    }

    /// Forgets what does not outlast a change of mode. A walk goes on in the air, and a wind-up past an edge.
    #[inline(never)]
    pub(super) fn change_cadence(&mut self) {
        let own = &mut self.body.cadence;
        (own.sunk, own.air_steps, own.turn_delay) = (0, 0, 0);
        if !matches!(self.body.mode, ModeState::Ground { .. } | ModeState::Air(_)) {
            (own.phase, own.jump_delay) = (GearPhase::Idle, 0);
        }
    }
}
