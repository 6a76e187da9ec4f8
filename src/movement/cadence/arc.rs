//! Jumps and falls by tables, tiers and another order of integration.

use crate::body::{Arc, ModeState, Senses};
use crate::input::Button;
use crate::movement::Motor;
use crate::number::{Fx, Raw, Speed, approach};
use crate::profile::{FallIntegration, or_at_once};

impl Motor<'_> {
    /// Lets the stick change its speed under inertia, and ends a jump's drift. Says whether that is all the steering that it has.
    pub(in crate::movement) fn steer_in_cadence(&mut self, arc: Arc) -> bool {
        let most = self.env.rate.steps_u16(self.profile.jump.drift_time);
        // One that moves up or down first has already counted this step.
        let due = u32::from(most) + 1 + u32::from(self.profile.fall.y_first);
        if arc.is_jump() && most > 0 && u32::from(self.body.cadence.air_steps) == due {
            self.body.stop_x();
        }
        if let Some(rules) = &self.profile.walk.inertia {
            self.body.vx = self.speed_under_inertia(rules, None, false);
        }
        self.profile.walk.inertia.is_some()
    }

    /// What the stick adds sideways in this step.
    pub(in crate::movement) fn nudge(&mut self) -> Raw {
        let Some(rules) = &self.profile.jump.nudge else { return 0 };
        match (self.intent.side(), self.count_to_nudge(rules.every)) {
            (Some(side), true) if !(self.face_stick() && self.profile.walk.turn_delay > 0) => {
                side.times(rules.distance.to_bits())
            }
            _ => 0,
        }
    }

    /// Says whether the count has come round.
    pub(super) fn count_to_nudge(&mut self, cycle: Fx) -> bool {
        let count = &mut self.body.cadence.nudge;
        *count = Some(count.saturating_add(1))
            .filter(|&own| own < self.env.rate.steps_u16(cycle))
            .unwrap_or(0);
        *count == 0
    }

    /// Moves up or down. `was` is the arc and the speed before a release could cut them, and `gravity` is the usual one.
    pub(in crate::movement) fn fall_in_cadence(
        &mut self,
        was: (Arc, Speed),
        arc: Arc,
        gravity: Speed,
    ) {
        let Some(steps) = self.count_air_step(arc) else { return };
        let is_let_go = was.0 == Arc::HeldJump && !self.intent.held(Button::Jump);
        let (before, distance) = match self.tabled_distance(arc, steps, is_let_go) {
            Some(distance) => (self.body.vy, distance),
            None => self.integrate(was.1, is_let_go, self.gravity_in_tier(arc).unwrap_or(gravity)),
        };
        let distance = self.whole_distance_y(distance)
            + Raw::from(core::mem::take(&mut self.body.cadence.sunk));
        if distance != 0 || !self.has_yet_to_rise() {
            self.fall_by(before, distance);
        }
        if self.body.senses.contains(Senses::HIT_CEILING) {
            self.skip_rise();
        }
    }

    /// Whether it is among the still steps that a jump's table begins with.
    pub(super) fn has_yet_to_rise(&self) -> bool {
        let first = self.tuning.tables.jump.steps.iter().position(|&rise| rise != 0);
        let done = usize::from(self.body.cadence.air_steps).checked_sub(1);
        self.is_in_jump() && done.zip(first).is_some_and(|(done, first)| done <= first)
    }

    /// Gives how many it has had, unless it has yet to notice that it has no floor.
    fn count_air_step(&mut self, arc: Arc) -> Option<usize> {
        let steps = self.body.cadence.air_steps;
        if arc == Arc::Fall && steps == 0 && self.body.vy == 0 && !self.is_looking() {
            return None;
        }
        // A launch is not counted.
        self.body.cadence.air_steps = steps.saturating_add((arc == Arc::Fall || steps > 0).into());
        Some(steps.into())
    }

    /// Sets its speed too.
    fn tabled_distance(&mut self, arc: Arc, steps: usize, is_let_go: bool) -> Option<Raw> {
        let tables = &self.tuning.tables;
        let distance = match arc {
            Arc::Fall if !tables.fall_stride.is_empty() => {
                self.body.vy = tables.fall_stride.speed;
                return Some(tables.fall_stride.next(&mut self.body.cadence.beat));
            }
            Arc::Fall if !tables.fall.is_empty() => tables.fall.at(steps),
            Arc::Jump | Arc::HeldJump if steps > 0 && !tables.jump.is_empty() => {
                if is_let_go {
                    self.skip_rise();
                }
                -tables.jump.at(usize::from(self.body.cadence.air_steps) - 2)
            }
            _ => return None,
        };
        self.body.vy = self.env.rate.limited(self.env.rate.speed_of(distance));
        Some(distance)
    }

    /// A call has chosen its speed, so gravity takes over.
    pub(in crate::movement) fn leave_table(&mut self) {
        let tables = &self.tuning.tables;
        let has_table = !(tables.fall.is_empty() && tables.fall_stride.is_empty());
        self.body.cadence.air_steps = 0;
        if let Some(air) = self.air_mut().filter(|air| air.arc == Arc::Fall && has_table) {
            air.arc = Arc::Bounce;
        }
    }

    /// Goes on to the last step of a table's rise.
    fn skip_rise(&mut self) {
        let is_in_jump = self.is_in_jump();
        let (table, steps) = (&self.tuning.tables.jump.steps, &mut self.body.cadence.air_steps);
        if *steps > 0 && is_in_jump {
            let descent = table.iter().position(|&rise| rise < 0).unwrap_or(table.len());
            *steps = (*steps).max((descent + 1).min(u16::MAX.into()) as u16);
        }
    }

    fn is_in_jump(&self) -> bool {
        matches!(self.body.mode, ModeState::Air(air) if air.arc.is_jump())
    }

    fn gravity_in_tier(&self, arc: Arc) -> Option<Speed> {
        let is_variable = self.jump_state().arc == Arc::HeldJump && self.body.cadence.air_steps > 0;
        let rises = self.body.vy < 0 && (arc == Arc::HeldJump || !is_variable);
        let has_own = matches!(self.body.mode, ModeState::Air(air) if air.gravity != 0);
        self.tier().filter(|_| !has_own).map(|tier| {
            self.body.weight(if rises { tier.gravity } else { tier.fall_gravity }.to_bits())
        })
    }

    /// Applies a step of gravity. Gives the speed that the step's motion starts at, and its distance.
    fn integrate(&mut self, uncut: Speed, is_let_go: bool, gravity: Speed) -> (Speed, Raw) {
        let release = self.profile.jump.release.as_ref().filter(|_| is_let_go);
        let released = |speed: Speed| match release {
            Some(rules) if -speed >= self.speed(rules.above) => -self.speed(rules.speed),
            _ => speed,
        };
        let (from, to, next) = match self.profile.fall.integration {
            FallIntegration::MoveFirst => {
                (uncut, uncut, released(self.after_gravity(self.body.vy, gravity)))
            }
            order => {
                let before = released(self.body.vy);
                let after = self.after_gravity(before, gravity);
                (if order == FallIntegration::Mean { before } else { after }, after, after)
            }
        };
        self.body.vy = next;
        (from, self.env.rate.travel(from, to, &mut self.body.remainder_y))
    }

    fn after_gravity(&self, speed: Speed, gravity: Speed) -> Speed {
        let (fall, most) = (&self.profile.fall, self.tuning.max_fall);
        let limit = most + self.speed(fall.overshoot);
        match &fall.fast {
            Some(fast) if speed >= most => {
                let goal =
                    if self.intent.is_down() { self.speed(fast.speed).max(most) } else { most };
                approach(speed, goal, or_at_once(fast.accel))
            }
            _ if speed >= limit => speed,
            _ if speed + gravity >= limit => most,
            _ => self.env.rate.limited(speed + gravity),
        }
    }

    /// For a walker that has gone over an edge in this step. Gravity was already at work on it.
    pub(in crate::movement) fn fall_at_once(&mut self) {
        let gravity = self.gravity_in_tier(Arc::Fall).unwrap_or(self.fall_gravity());
        if self.profile.fall.integration == FallIntegration::MoveFirst {
            self.accelerate(gravity);
        }
        self.fall_in_cadence((Arc::Fall, self.body.vy), Arc::Fall, gravity);
    }
}
