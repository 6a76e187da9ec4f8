//! Speed under a profile's `walk.inertia`.

use crate::body::Flags;
use crate::input::{Button, Intent};
use crate::limits;
use crate::movement::Motor;
use crate::number::{Fx, Speed, scale};
use crate::profile::{Grip, WalkInertia, or_at_once};

impl Motor<'_> {
    /// The part of its speed that moves it.
    pub(in crate::movement) fn whole_speed(&self) -> Speed {
        let quantum =
            self.profile.walk.inertia.as_ref().map_or(0, |rules| self.speed(rules.quantum));
        let hand = self.first_facing();
        hand * round_down(hand * self.body.vx, quantum)
    }

    fn first_facing(&self) -> Speed {
        if self.body.cadence.first_facing == 0 {
            self.body.facing.times(1)
        } else {
            self.body.cadence.first_facing.into()
        }
    }

    /// `ground` has the floor, and what has become of a top speed on it. A walker has `turned` if it has only just faced the stick.
    pub(super) fn speed_under_inertia(
        &mut self,
        rules: &WalkInertia,
        ground: Option<(&Grip, Speed)>,
        turned: bool,
    ) -> Speed {
        let (walk, mut own) = (&self.profile.walk, self.body.cadence);
        let facing = if turned { -self.body.facing } else { self.body.facing } as i8;
        if own.first_facing == 0 {
            (own.first_facing, own.way) = (facing, facing);
            self.body.cadence = own;
        }
        let (stick, pace) =
            (self.intent.side().map_or(0, |side| side as i8), self.whole_speed().abs());
        own.timer = own.timer.saturating_sub(1);
        if ground.is_some() && stick == own.way && self.intent.held(Button::Run) {
            own.timer = self.env.rate.steps_u16(rules.run_grace).max(1);
        }
        let runs = match ground {
            Some(_) => stick == own.way && own.timer > 0,
            None => pace >= self.speed(rules.air_run_speed),
        };
        let (grip, top) = ground.unwrap_or((&self.tuning.grip, 0));
        let accel = match runs {
            true => walk.run_accel.unwrap_or(walk.accel),
            false if own.is_fast => rules.fast_accel,
            false => walk.accel,
        };
        let factor = grip.traction * if facing == own.way { Fx::ONE } else { rules.skid_scale };
        let rate = scale(
            or_at_once(accel).min(self.env.rate.top_speed()),
            factor.min(limits::FACTOR.into()),
        );
        let crouched = self.body.is(Flags::CROUCHED);
        let top = match grip.top(self.body.is(Flags::RUNNING), crouched) {
            // A slope has changed it.
            level if ground.is_some() && level != top => top,
            _ => grip.top(runs, crouched),
        };

        let mut speed = self.body.vx;
        if ground.is_some() {
            let is_pressing = self.intent.with_button(Button::Jump, false) != Intent::NONE;
            own.is_fast = pace >= self.speed(rules.fast_speed) || (own.is_fast && stick != own.way);
            if is_pressing && stick != own.way && pace < self.speed(rules.skid_stop) {
                (own.way, speed) = (facing, 0);
            }
        }
        // From here on, speeds are along its hand.
        let (hand, quantum) = (Speed::from(own.first_facing), self.speed(rules.quantum));
        let (speed, top) = (hand * speed, self.intent.along_x(self.scaled(top)).abs());
        let whole = round_down(speed, quantum);
        let speed = match hand * Speed::from(stick) {
            0 if ground.is_none() => speed,
            0 if whole > 0 => (speed - rate).max(0),
            0 => {
                if whole < 0 {
                    (speed + rate).min((quantum - 1).max(0))
                } else {
                    speed
                }
            }
            way => {
                // What is less than a quantum goes on building at top speed.
                let next = speed + way * rate;
                let whole = round_down(next, quantum);
                if way * whole > top { way * round_down(top, quantum) + next - whole } else { next }
            }
        };
        let whole = round_down(speed, quantum);
        if whole != 0 {
            own.way = (hand * whole.signum()) as i8;
        }
        self.body.cadence = own;
        self.env.rate.limited(hand * speed)
    }
}

fn round_down(speed: Speed, quantum: Speed) -> Speed {
    speed - speed.checked_rem_euclid(quantum).unwrap_or(0)
}
