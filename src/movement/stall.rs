//! Stalling: what a body does in place of going round a short cycle.
//!
//! Where two rules undo each other, a steady stick could take a body to and fro without end, shaking or with a
//! stream of events. Such a body gets nowhere, so it stays as it is for as long as a rehearsal shows that it would
//! come back there.

use super::Motor;
use crate::body::{Can, Flags, ModeState, Record, Senses};
use crate::event::EventKind;
use crate::number::{Fx, Rate};

/// Positions and speeds that differ by no more than this, in units and in units/s, are the same.
const TOLERANCE: Fx = Fx::ratio(1, 64);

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
        self.body.stalled = self.is_in_cycle(*self.body);
        self.body.stalled
    }

    /// After a step in which it may have come round.
    #[cold]
    pub(super) fn look_for_cycle(&mut self) {
        let mut next = *self.body;
        next.begin_step();
        self.body.stalled = self.is_in_cycle(next);
    }

    /// Whether the next few steps would take a body away and bring it back. Its step has begun.
    fn is_in_cycle(&mut self, start: Record) -> bool {
        let is_steady = start.pad.intent.buttons() == start.before_last
            && start.jump_buffer == 0
            && start.moves.dash_buffer == 0
            && self.pushers(self.shape.at(start.at)).is_empty();
        if !is_steady {
            return false;
        }
        let (events, bends) = (self.events.len(), self.ropes.of(start.id));
        // One that comes back at another speed may be getting away, unless it does so again.
        let is_in_cycle = self.rehearse_round(&start).is_some_and(|back| {
            self.is_as_fast(&back, &start) || self.rehearse_round(&back).is_some()
        });
        self.events.truncate(events);
        self.ropes.set(start.id, &bends);
        // The rehearsal has found another clearance.
        self.body.wake();
        is_in_cycle
    }

    fn is_as_fast(&self, now: &Record, was: &Record) -> bool {
        (now.vx - was.vx).abs().max((now.vy - was.vy).abs()) <= self.speed(TOLERANCE)
    }

    /// Steps a copy of a body until it has been away and is back where it started, if that is soon.
    fn rehearse_round(&mut self, start: &Record) -> Option<Record> {
        let short = self.env.rate.short_cycle();
        let is_held = start.mode.can(Can::STAY) || start.mode.footing().is_some();
        let (mut body, mut has_moved, mut has_strayed, mut limit) = (*start, false, false, short);
        let is_carried = start.drift != [Fx::ZERO; 2] || self.carried_speed_x() != 0;
        let beat = |own: &Record| (own.cadence.beat, own.cadence.part_x, own.cadence.part_y);
        body.wake();
        for steps in 1..2 * short {
            let known = self.events.len();
            let Self { tuning, env, events, ropes, clearance, .. } = self;
            let mut motor = Motor::idle(&mut body, tuning, env, events, ropes, clearance);
            motor.look_at_edits();
            motor.look_at_calls();
            motor.run_phases();
            let raised = &self.events[known..];
            // A profile asks for bounces and wraps.
            let is_meant = |kind| {
                matches!(
                    kind,
                    EventKind::Bounced { .. } | EventKind::Hit { .. } | EventKind::Wrapped { .. }
                )
            };
            let has_bounced =
                self.profile.jump.wall_bounce && body.senses.contains(Senses::HIT_WALL);
            body.begin_step();
            let (dx, dy) = ((body.at.x - start.at.x).abs(), (body.at.feet - start.at.feet).abs());
            has_moved |= dx.max(dy) > TOLERANCE.to_bits();
            has_strayed |= dx >= self.env.map.x_axis.pitch || dy >= self.env.map.y_axis.pitch;
            // A round can raise an event twice, so each one gives longer to a body that has stayed within a cell.
            if !raised.is_empty() {
                limit = steps + short;
            }
            if has_bounced
                || raised.iter().any(|event| is_meant(event.kind))
                || (has_strayed && (!is_held || steps >= short))
            {
                return None;
            }
            // One that is carried back between its beats may yet be gaining.
            let is_off_beat = is_carried && beat(&body) != beat(start);
            if dx.max(dy) <= TOLERANCE.to_bits() && is_alike(&body, start) && !is_off_beat {
                // In the air, only events or the speed tell a cycle from the top of a jump.
                let has_left = limit > short
                    || (steps > 1 && is_held)
                    || (has_moved && self.is_as_fast(&body, start));
                if has_left || is_held {
                    return has_left.then_some(body);
                }
            }
            if steps + 1 >= limit {
                return None;
            }
        }
        None
    }
}

fn is_alike(now: &Record, was: &Record) -> bool {
    let stance = |body: &Record| (body.facing, body.exited_ladder, body.is(Flags::CROUCHED));
    let is_same_mode = match (now.mode, was.mode) {
        // A stall uses up the recovery that the next landing gives back.
        (
            ModeState::Ground { footing, recovering },
            ModeState::Ground { footing: old, recovering: left },
        ) => footing == old && recovering >= left,
        (mode, old) if mode.can(Can::FALL) => {
            mode.mode() == old.mode() && mode.footing() == old.footing()
        }
        (mode, old) => mode == old,
    };
    is_same_mode && stance(now) == stance(was)
}
