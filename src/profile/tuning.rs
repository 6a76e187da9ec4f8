//! A profile made ready for one step rate.

use alloc::vec::Vec;

use super::{AirHorizontal, FlightFacing, MaterialRule, Profile, SlopeProfile, SwimProfile};
use crate::map::Lens;
use crate::number::{Aabb, Decay, Fx, Range, Rate, Raw, Speed, Spot, scale};

/// The lengths that collision needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// Half the width.
    pub half: Raw,
    pub height: Raw,
    pub foot: Raw,
    pub step_up: Raw,
    pub step_down: Raw,
    /// The steepest slope that can be walked up, in degrees, if there is a limit.
    pub steepest: Option<Fx>,
}

impl Shape {
    #[inline]
    pub fn at(&self, Spot { x, feet }: Spot) -> Aabb {
        Aabb { left: x - self.half, top: feet - self.height, right: x + self.half, bottom: feet }
    }
}

/// Moving on or in one material. A rate that is [`AT_ONCE`] reaches its target in one step.
#[derive(Clone, Debug)]
pub(crate) struct Grip {
    pub top: Speed,
    pub run_top: Speed,
    pub accel: Speed,
    pub decel: Speed,
    pub turn: Speed,
    /// In place of those three: for speeding up, and for slowing down.
    pub ease: Option<[Decay; 2]>,
    pub slide_drag: Decay,
    pub jump: Fx,
    pub conveyor: Fx,
    pub bounce: Fx,
    /// In place of the profile's, unless it is zero.
    pub gravity: Speed,
    pub swim: SwimProfile,
    pub swim_drag: Decay,
}

impl Grip {
    #[inline]
    pub fn stops_dead_to_turn(&self) -> bool {
        self.turn == AT_ONCE
    }
}

/// More than the difference of any two speeds.
const AT_ONCE: Speed = 1 << 60;

/// A step's change of speed, for an acceleration of which 0 means at once.
pub(crate) fn or_at_once(acceleration: Fx) -> Speed {
    if acceleration == 0 { AT_ONCE } else { acceleration.to_bits() }
}

/// What the stick does to a body in the air. A rate of zero does nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steering {
    pub top: Speed,
    /// For a body that left the ground running.
    pub run_top: Speed,
    /// Toward the stick's speed from below it, from above it, and from the other way.
    pub accel: Speed,
    pub slow: Speed,
    pub turn: Speed,
    /// With the stick let go.
    pub decel: Speed,
    /// Every rate is zero.
    pub is_off: bool,
}

/// A checked profile, with what each step would otherwise work out again.
#[derive(Clone, Debug)]
pub(crate) struct Tuning {
    pub profile: Profile,
    /// Standing, and crouched.
    shapes: [Shape; 2],
    pub lens: Lens,
    /// On a material that the profile has no rule for.
    pub grip: Grip,
    /// In the order of the profile's materials.
    material_grips: Vec<Grip>,
    /// Whether the profile has any move beyond walking, plain jumps, ladders, bars and flight. It only
    /// ever saves work.
    pub has_moves: bool,
    pub has_conveyors: bool,
    pub is_platform: bool,
    pub stands_on_one_ways: bool,
    pub fall_steering: Steering,
    pub jump_steering: Steering,
    pub air_jump_steering: Steering,
    pub air_ease: Option<Decay>,
    pub swing_damping: Decay,
    pub jump_gravity: Speed,
    pub max_fall: Speed,
    pub coyote_steps: u32,
    pub buffer_steps: u32,
    pub recover_steps: u32,
}

impl Tuning {
    pub fn new(profile: Profile, rate: Rate) -> Self {
        let Profile { jump, fall, flight, .. } = &profile;
        let [fall_steering, jump_steering, air_jump_steering] = steerings(&profile, rate);
        let rules = || profile.materials.values();
        Self {
            shapes: shapes(&profile),
            lens: Lens::new(profile.wrap, profile.mask),
            grip: grip(&profile, &MaterialRule::default(), rate),
            material_grips: rules().map(|rule| grip(&profile, rule, rate)).collect(),
            has_moves: has_moves(&profile),
            has_conveyors: rules().any(|rule| rule.conveyor != 0),
            is_platform: profile.platform || profile.solid,
            stands_on_one_ways: !profile.pass_platforms && (!flight.enabled || flight.platforms),
            fall_steering,
            jump_steering,
            air_jump_steering,
            air_ease: (jump.air_ease > 0).then(|| Decay::over(jump.air_ease, Fx::ONE, rate)),
            swing_damping: Decay::at(profile.grapple.clone().unwrap_or_default().damping, rate),
            jump_gravity: profile.jump_gravity().to_bits(),
            max_fall: rate.speed(fall.max_speed),
            coyote_steps: rate.steps(jump.coyote),
            buffer_steps: rate.steps(jump.buffer),
            recover_steps: rate.steps(fall.recover),
            profile,
        }
    }

    #[inline]
    pub fn shape(&self, crouched: bool) -> &Shape {
        &self.shapes[usize::from(crouched)]
    }

    #[inline]
    pub fn has_materials(&self) -> bool {
        !self.material_grips.is_empty()
    }

    pub fn grip_on(&self, material: &str) -> &Grip {
        // The empty name, which most ground has, would be the first.
        let mut names = self.profile.materials.keys();
        let index = match material {
            "" => names.next().filter(|name| name.is_empty()).map(|_| 0),
            _ => names.position(|name| name == material),
        };
        index.map_or(&self.grip, |index| &self.material_grips[index])
    }
}

fn has_moves(profile: &Profile) -> bool {
    let Profile { walk, jump, fall, climb, flight, .. } = profile;
    let optional = [
        walk.run_speed.is_some(),
        jump.apex.is_some(),
        profile.wall.is_some(),
        profile.ledge.is_some(),
        profile.dash.is_some(),
        profile.crouch.is_some(),
        profile.swim.is_some(),
        profile.grapple.is_some(),
    ];
    let figures = [
        walk.ease,
        jump.hold,
        jump.fall_scale - 1,
        jump.release_scale - 1,
        jump.air_jumps.into(),
        jump.air_ease,
        climb.fence_speed,
    ];
    optional.contains(&true)
        || figures.iter().any(|&figure| figure != 0)
        || fall.drop_while_down
        || flight.facing != FlightFacing::Sides
        || profile.slope != SlopeProfile::default()
        || profile.materials.values().any(|rule| rule.gravity.is_some() || rule.conveyor != 0)
}

fn shapes(profile: &Profile) -> [Shape; 2] {
    let (half, height) = (profile.width.to_bits() / 2, profile.height.to_bits());
    let standing = Shape {
        half,
        height,
        foot: profile.foot.map_or(half, |foot| foot.to_bits().min(half)),
        step_up: profile.step_up.to_bits(),
        step_down: profile.step_down.to_bits(),
        steepest: Some(profile.slope.max_angle).filter(|&angle| angle < Range::ANGLE.1),
    };
    let crouched = profile.crouch.as_ref().and_then(|crouch| crouch.height);
    [
        standing,
        Shape { height: crouched.map_or(height / 2, Fx::to_bits).clamp(2, height), ..standing },
    ]
}

fn grip(profile: &Profile, rule: &MaterialRule, rate: Rate) -> Grip {
    let (walk, speeding_up) = (&profile.walk, rule.accel.unwrap_or(rule.traction));
    let change =
        |base: Fx, factor: Fx| if base == 0 { AT_ONCE } else { scale(base.to_bits(), factor) };
    let top = |speed: Fx| rate.limited(scale(rate.speed(speed), rule.speed));
    let slide = profile.crouch.as_ref().and_then(|crouch| crouch.slide.as_ref());
    let swim =
        rule.swim.clone().unwrap_or_default().laid_over(&profile.swim.clone().unwrap_or_default());
    Grip {
        top: top(walk.speed),
        run_top: top(walk.run_speed.unwrap_or(walk.speed)),
        accel: change(walk.accel, speeding_up),
        decel: change(walk.decel, rule.traction),
        turn: change(walk.turn.unwrap_or(walk.decel), rule.traction),
        ease: (walk.ease > 0).then(|| {
            [speeding_up, rule.traction].map(|factor| Decay::over(walk.ease, factor, rate))
        }),
        slide_drag: Decay::at(slide.map_or(Fx::ZERO, |slide| slide.drag * rule.traction), rate),
        jump: rule.jump,
        conveyor: rule.conveyor,
        bounce: rule.bounce.unwrap_or(profile.fall.bounce),
        gravity: rule.gravity.unwrap_or_default().to_bits(),
        swim_drag: Decay::at(swim.drag, rate),
        swim,
    }
}

/// In a fall, in a jump, and after an air jump.
fn steerings(profile: &Profile, rate: Rate) -> [Steering; 3] {
    let Profile { walk, jump, fall, .. } = profile;
    let steering =
        |top: Fx, accel: Fx, brakes: bool, decel: Option<Fx>, turn: Option<Fx>| Steering {
            top: rate.speed(top),
            run_top: rate.speed(walk.run_speed.map_or(top, |run| run.max(top))),
            accel: accel.to_bits(),
            slow: decel.unwrap_or(accel).to_bits(),
            turn: turn.unwrap_or(accel).to_bits(),
            decel: decel.or(brakes.then_some(accel)).unwrap_or_default().to_bits(),
            is_off: [Some(accel), decel, turn].into_iter().flatten().all(|rate| rate == 0),
        };
    let controlled = jump.horizontal == AirHorizontal::Control;
    let accel = if controlled { jump.air_accel } else { jump.steer };
    let after = jump.after_air_jump.clone().unwrap_or_default();
    [
        steering(walk.speed, fall.air_accel, true, jump.air_decel, jump.air_turn),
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
