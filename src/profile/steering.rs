//! What the stick does to a body in the air.

use super::{AirHorizontal, Profile};
use crate::input::Intent;
use crate::number::{Decay, Fx, Rate, Speed, approach};

/// A rate of zero does nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steering {
    /// For a body that left the ground walking, and running.
    tops: [Speed; 2],
    /// Toward the stick's speed from below it, from above it, and from the other way.
    accel: Speed,
    slow: Speed,
    turn: Speed,
    /// With the stick let go.
    decel: Speed,
    /// In place of every rate that is not zero.
    ease: Option<Decay>,
    /// Every rate is zero.
    pub is_off: bool,
}

impl Steering {
    /// In a fall, in a jump, and after an air jump.
    pub(super) fn all(profile: &Profile, rate: Rate) -> [Self; 3] {
        let Profile { walk, jump, fall, .. } = profile;
        let steering =
            |top: Fx, accel: Fx, brakes: bool, decel: Option<Fx>, turn: Option<Fx>| Self {
                tops: [top, walk.run_speed.map_or(top, |run| run.max(top))]
                    .map(|top| rate.speed(top)),
                accel: accel.to_bits(),
                slow: jump.air_overspeed.or(decel).unwrap_or(accel).to_bits(),
                turn: turn.unwrap_or(accel).to_bits(),
                decel: decel.or(brakes.then_some(accel)).unwrap_or_default().to_bits(),
                ease: (jump.air_ease > 0).then(|| Decay::over(jump.air_ease, Fx::ONE, rate)),
                is_off: [Some(accel), decel, turn, jump.air_overspeed]
                    .into_iter()
                    .flatten()
                    .all(|rate| rate == 0),
            };
        let controlled = jump.horizontal == AirHorizontal::Control;
        let accel = if controlled { jump.air_accel } else { jump.steer };
        let after = jump.after_air_jump.clone().unwrap_or_default();
        [
            steering(
                fall.air_speed.unwrap_or(walk.speed),
                fall.air_accel,
                true,
                jump.air_decel,
                jump.air_turn,
            ),
            steering(jump.air_speed, accel, controlled, jump.air_decel, jump.air_turn),
            steering(
                after.air_speed.unwrap_or(jump.air_speed),
                after.air_accel.unwrap_or(accel),
                controlled,
                after.air_decel.or(jump.air_decel),
                after.air_turn.or(jump.air_turn),
            ),
        ]
    }

    /// The speed that a full stick aims for.
    #[inline]
    pub fn top(&self, running: bool) -> Speed {
        self.tops[usize::from(running)]
    }

    /// The horizontal speed after a step, unless the stick has no say in it.
    #[inline(always)]
    pub fn next_speed(
        &self,
        speed: Speed,
        intent: Intent,
        top: Speed,
        rate: &Rate,
    ) -> Option<Speed> {
        if self.is_off {
            return None;
        }
        let target = intent.along_x(top);
        if speed == target && self.accel != 0 {
            return Some(speed);
        }
        let change = match intent.side() {
            None => self.decel,
            Some(side) if side.times(speed) < 0 => self.turn,
            Some(_) if speed.abs() > target.abs() => self.slow,
            Some(_) => self.accel,
        };
        match self.ease {
            _ if change | self.accel == 0 => None,
            Some(decay) if change != 0 => Some(decay.ease(speed, target, *rate)),
            _ => Some(approach(speed, target, change)),
        }
    }
}
