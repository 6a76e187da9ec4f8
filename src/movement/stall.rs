//! Stalling: what a body does in place of going round a short cycle.
//!
//! Where two rules undo each other, a steady stick could take a body off a hold and back onto it, over and
//! over, with a stream of events. Such a body gets nowhere, so it stays on the hold for as long as a rehearsal
//! shows that it would come back to it.

use super::Motor;
use crate::body::{Can, Flags, Record, Senses};
use crate::event::EventKind;
use crate::number::{Fx, Rate};

/// Positions and speeds that differ by no more than this, in units and in units/s, are the same.
const ROUNDING: Fx = Fx::ratio(1, 64);

impl Rate {
    /// A cycle is short if it takes fewer steps than this: 10, or a third of a second at a low rate.
    #[inline]
    pub(super) fn short_cycle(&self) -> u32 {
        self.hz().div_ceil(3).min(10)
    }
}

impl Motor<'_> {
    /// Before its motion: says whether a body that has stalled stays so in this step.
    #[cold]
    pub(super) fn stays_stalled(&mut self) -> bool {
        self.body.stalled = self.comes_back(*self.body);
        self.body.stalled
    }

    /// After a step in which it may have come round.
    #[cold]
    pub(super) fn look_for_cycle(&mut self) {
        let mut next = *self.body;
        next.begin_step();
        self.body.stalled = self.comes_back(next);
    }

    /// Whether the next few steps would take a body away and leave it as it is now. Its step has begun.
    fn comes_back(&mut self, start: Record) -> bool {
        let is_steady = start.pad.intent.buttons() == start.before_last
            && start.jump_buffer == 0
            && start.moves.dash_buffer == 0
            && (start.mode.can(Can::STAY) || start.mode.footing().is_some())
            && self.pushers(self.probe.shape.at(start.at)).is_empty();
        if !is_steady {
            return false;
        }
        let (known, short) = (self.events.len(), self.setting.rate.short_cycle());
        let bends = self.ropes.of(start.id);
        let (mut body, mut has_left, mut is_back, mut has_bounced) = (start, false, false, false);
        // A round can raise an event twice, so each one gives longer to a body that has stayed within a cell.
        let (mut steps, mut limit, mut most) = (1, short, 2 * short);
        while !is_back && steps < limit {
            let before = self.events.len();
            Motor::new(&mut body, self.tuning, self.setting, self.events, self.ropes).run_phases();
            has_bounced |= self.profile.jump.wall_bounce && body.senses.contains(Senses::HIT_WALL);
            body.begin_step();
            if (body.at.x - start.at.x).abs() >= self.probe.x_axis().pitch
                || (body.at.feet - start.at.feet).abs() >= self.probe.y_axis().pitch
            {
                most = short;
            }
            limit = if self.events.len() > before { steps + short } else { limit }.min(most);
            is_back = self.is_as_it_was(&body, &start);
            has_left |= !is_back || self.events.len() > before;
            steps += 1;
        }
        self.ropes.set(start.id, &bends);
        // A profile asks for bounces and wraps.
        let is_meant = self.events.drain(known..).any(|event| {
            matches!(event.kind, EventKind::Bounced { .. } | EventKind::Wrapped { .. })
        });
        is_back && has_left && !is_meant && !has_bounced
    }

    fn is_as_it_was(&self, now: &Record, was: &Record) -> bool {
        let (distance, speed) = (ROUNDING.to_bits(), self.speed(ROUNDING));
        (now.at.x - was.at.x).abs().max((now.at.feet - was.at.feet).abs()) <= distance
            && (now.vx - was.vx).abs().max((now.vy - was.vy).abs()) <= speed
            && (now.mode, now.facing, now.left_ladder) == (was.mode, was.facing, was.left_ladder)
            && now.is(Flags::CROUCHED) == was.is(Flags::CROUCHED)
    }
}
