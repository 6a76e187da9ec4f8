//! A profile made ready for one step rate.

use alloc::vec::Vec;

use super::{AirHorizontal, MaterialRule, Profile};
use crate::number::{Aabb, Fx, Rate, Raw, Speed, Spot, scale};

/// The lengths that collision needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// Half the width.
    pub half: Raw,
    pub height: Raw,
    pub foot: Raw,
    pub step_up: Raw,
    pub step_down: Raw,
}

impl Shape {
    #[inline]
    pub fn at(&self, Spot { x, feet }: Spot) -> Aabb {
        Aabb { left: x - self.half, top: feet - self.height, right: x + self.half, bottom: feet }
    }
}

/// Walking on one material. A rate that is [`AT_ONCE`] reaches its target in one step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grip {
    pub top: Speed,
    pub accel: Speed,
    pub decel: Speed,
    pub turn: Speed,
}

impl Grip {
    #[inline]
    pub fn stops_dead_to_turn(&self) -> bool {
        self.turn == AT_ONCE
    }
}

/// More than the difference of any two speeds.
const AT_ONCE: Speed = 1 << 60;

/// A checked profile, with what each step would otherwise work out again.
#[derive(Clone, Debug)]
pub(crate) struct Tuning {
    pub profile: Profile,
    pub shape: Shape,
    /// On a material that the profile has no rule for.
    pub grip: Grip,
    /// In the order of the profile's materials.
    material_grips: Vec<Grip>,
    pub stands_on_one_ways: bool,
    pub jump_gravity: Speed,
    pub jump_steering: Speed,
    pub max_fall: Speed,
    pub coyote_steps: u32,
    pub buffer_steps: u32,
    pub recover_steps: u32,
}

impl Tuning {
    pub fn new(profile: Profile, rate: Rate) -> Self {
        let Profile { jump, fall, flight, .. } = &profile;
        let half = profile.width.to_bits() / 2;
        let steering = match jump.horizontal {
            AirHorizontal::Control => jump.air_accel,
            AirHorizontal::Fixed | AirHorizontal::Keep => jump.steer,
        };
        Self {
            shape: Shape {
                half,
                height: profile.height.to_bits(),
                foot: profile.foot.map_or(half, |foot| foot.to_bits().min(half)),
                step_up: profile.step_up.to_bits(),
                step_down: profile.step_down.to_bits(),
            },
            grip: grip(&profile, &MaterialRule::default(), rate),
            material_grips: profile
                .materials
                .values()
                .map(|rule| grip(&profile, rule, rate))
                .collect(),
            stands_on_one_ways: !profile.pass_platforms && (!flight.enabled || flight.platforms),
            jump_gravity: jump.gravity.unwrap_or(fall.gravity).to_bits(),
            jump_steering: steering.to_bits(),
            max_fall: rate.speed(fall.max_speed),
            coyote_steps: rate.steps(jump.coyote),
            buffer_steps: rate.steps(jump.buffer),
            recover_steps: rate.steps(fall.recover),
            profile,
        }
    }

    #[inline]
    pub fn has_materials(&self) -> bool {
        !self.material_grips.is_empty()
    }

    pub fn grip_on(&self, material: &str) -> &Grip {
        let index = self.profile.materials.keys().position(|name| name == material);
        index.map_or(&self.grip, |index| &self.material_grips[index])
    }
}

fn grip(profile: &Profile, rule: &MaterialRule, rate: Rate) -> Grip {
    let walk = &profile.walk;
    let change =
        |base: Fx, factor: Fx| if base == 0 { AT_ONCE } else { scale(base.to_bits(), factor) };
    Grip {
        top: scale(rate.speed(walk.speed), rule.speed).min(rate.top_speed()),
        accel: change(walk.accel, rule.accel.unwrap_or(rule.traction)),
        decel: change(walk.decel, rule.traction),
        turn: change(walk.turn.unwrap_or(walk.decel), rule.traction),
    }
}
