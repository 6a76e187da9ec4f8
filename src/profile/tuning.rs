//! A profile made ready for one step rate.

use alloc::vec::Vec;

use super::{FlightFacing, Grip, MaterialRule, Profile, SlopeProfile, Steering};
use crate::input::{Button, Intent};
use crate::map::{Lens, MapView};
use crate::number::{Aabb, Decay, Fx, Range, Rate, Raw, Speed, Spot};

/// What collision needs of a profile.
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
    /// Whether platforms and ladder tops are floors to it, while it is not dropping past them.
    pub stands_on_one_ways: bool,
}

impl Shape {
    #[inline]
    pub fn at(&self, Spot { x, feet }: Spot) -> Aabb {
        Aabb { left: x - self.half, top: feet - self.height, right: x + self.half, bottom: feet }
    }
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
    /// Which of those is for the empty name, which most ground has.
    rule_for_none: Option<usize>,
    /// Whether the profile has any move beyond walking, plain jumps, ladders, bars and flight. It only
    /// ever saves work.
    pub has_moves: bool,
    pub has_conveyors: bool,
    pub is_platform: bool,
    pub fall_steering: Steering,
    pub jump_steering: Steering,
    pub air_jump_steering: Steering,
    pub swing_damping: Decay,
    pub jump_gravity: Speed,
    pub max_fall: Speed,
    /// The apex float acts below this.
    pub apex_speed: Speed,
    pub coyote_steps: u32,
    pub buffer_steps: u32,
    pub recover_steps: u32,
}

impl Tuning {
    pub fn new(profile: Profile, rate: Rate) -> Self {
        let Profile { jump, fall, .. } = &profile;
        let [fall_steering, jump_steering, air_jump_steering] = Steering::all(&profile, rate);
        let rules = || profile.materials.values();
        Self {
            shapes: shapes(&profile),
            lens: Lens::new(profile.wrap, profile.mask),
            grip: Grip::new(&profile, &MaterialRule::default(), rate),
            material_grips: rules().map(|rule| Grip::new(&profile, rule, rate)).collect(),
            rule_for_none: profile.materials.contains_key("").then_some(0),
            has_moves: has_moves(&profile),
            has_conveyors: rules().any(|rule| rule.conveyor != 0),
            is_platform: profile.platform || profile.solid,
            fall_steering,
            jump_steering,
            air_jump_steering,
            swing_damping: Decay::at(profile.grapple.clone().unwrap_or_default().damping, rate),
            jump_gravity: profile.jump_gravity().to_bits(),
            max_fall: rate.speed(fall.max_speed),
            apex_speed: jump.apex.as_ref().map_or(0, |apex| rate.speed(apex.threshold)),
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

    /// A vertical speed after a step of gravity. The speed limit only holds back what gravity adds.
    #[inline]
    pub fn pulled_down(&self, speed: Speed, gravity: Speed) -> Speed {
        (speed + gravity).min(self.max_fall).max(speed)
    }

    #[inline(always)]
    pub fn grip_on_cell(&self, view: MapView<'_>, col: i64, row: i64) -> &Grip {
        if self.has_materials() {
            self.grip_on(&view.map.kind(view.code(col, row)).material)
        } else {
            &self.grip
        }
    }

    #[inline]
    pub fn grip_on(&self, material: &str) -> &Grip {
        let index = if material.is_empty() { self.rule_for_none } else { self.rule_for(material) };
        index.map_or(&self.grip, |index| &self.material_grips[index])
    }

    fn rule_for(&self, material: &str) -> Option<usize> {
        self.profile.materials.keys().position(|name| name == material)
    }
}

impl Profile {
    /// Whether an intent makes a body on the ground run.
    #[inline]
    pub(crate) fn runs(&self, intent: Intent) -> bool {
        self.walk.run_speed.is_some() && intent.held(Button::Run)
    }

    /// Whether an intent makes a body on the ground crouch.
    #[inline]
    pub(crate) fn crouches(&self, intent: Intent) -> bool {
        let crouch = self.crouch.as_ref();
        crouch.is_some_and(|own| intent.held(Button::Crouch) || (own.on_down && intent.is_down()))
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
        foot: profile.foot_reach().to_bits(),
        step_up: profile.step_up.to_bits(),
        step_down: profile.step_down.to_bits(),
        steepest: Some(profile.slope.max_angle).filter(|&angle| angle < Range::ANGLE.1),
        stands_on_one_ways: !profile.pass_platforms
            && (!profile.flight.enabled || profile.flight.platforms),
    };
    let crouched = profile.crouch.as_ref().and_then(|crouch| crouch.height);
    [
        standing,
        Shape { height: crouched.map_or(height / 2, Fx::to_bits).clamp(2, height), ..standing },
    ]
}
