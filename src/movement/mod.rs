//! One body's step.
//!
//! | File | Holds |
//! |---|---|
//! | [`step`] | The order of a step, and of the changes of mode |
//! | [`gate`] | Every change of position and of mode |
//! | [`support`] | What holds a body, and what happens when it no longer does |
//! | [`sweep`] | A velocity or a shove, turned into a move as far as solids allow |
//! | [`modes`] | A file for each mode, which chooses a velocity |
//!
//! The others are what any mode can meet or do: surfaces, floors, drifts, jumps and calls.

mod calls;
mod crouch;
mod drift;
mod edge;
mod explain;
mod gate;
mod headway;
mod jump;
mod landing;
mod modes;
mod momentum;
mod ride;
mod sense;
mod stall;
mod step;
mod support;
mod sweep;
mod wrap;

use alloc::vec::Vec;

pub(crate) use modes::RopePath;
pub(crate) use ride::Push;
pub(crate) use support::{HoldKind, find_hold};

use crate::body::{Flags, Record, Ropes, Senses};
use crate::collision::{Probe, Yielding};
use crate::event::{Event, EventKind};
use crate::input::{Button, Intent};
use crate::map::PlatformMap;
use crate::number::{Facing, Fx, Rate, Raw, Speed, UNIT, mul_div};
use crate::profile::{Profile, Tuning};
use crate::surface::Surfaces;

/// Why a move cannot start, in words for people.
pub(crate) type Refusal = &'static str;

/// What every body moves through in a step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting<'a> {
    pub map: &'a PlatformMap,
    pub surfaces: &'a Surfaces,
    pub rate: Rate,
    /// The step that events belong to.
    pub step: u64,
    /// Whether the map has changed since bodies were last sensed.
    pub edited: bool,
    /// Off for a prediction, in which surfaces stand still.
    pub surfaces_move: bool,
}

impl<'a> Setting<'a> {
    pub fn new(
        map: &'a PlatformMap,
        surfaces: &'a Surfaces,
        rate: Rate,
        step: u64,
        edited: bool,
    ) -> Self {
        Self { map, surfaces, rate, step, edited, surfaces_move: true }
    }
}

/// A body, with all that it needs to move.
pub(crate) struct Motor<'a> {
    body: &'a mut Record,
    tuning: &'a Tuning,
    profile: &'a Profile,
    probe: Probe<'a>,
    setting: &'a Setting<'a>,
    events: &'a mut Vec<Event>,
    ropes: &'a mut Ropes,
    /// The intent that counts in this step: none while the body is out of control.
    intent: Intent,
    /// How far slopes and surfaces have lifted a body in the air in this step.
    lift: Raw,
    /// In this step it has come to a hold from a mode that it had only just entered, has landed with no change of mode, has
    /// been kept from being carried over a line, or has been pulled back along a floor by its rope.
    may_be_in_cycle: bool,
}

impl<'a> Motor<'a> {
    #[inline(always)]
    pub fn new(
        body: &'a mut Record,
        tuning: &'a Tuning,
        setting: &'a Setting<'a>,
        events: &'a mut Vec<Event>,
        ropes: &'a mut Ropes,
    ) -> Self {
        let probe = Probe::new(setting.map, setting.surfaces, tuning, body);
        let profile = &tuning.profile;
        let mut motor = Self {
            body,
            tuning,
            profile,
            probe,
            setting,
            events,
            ropes,
            intent: Intent::NONE,
            lift: 0,
            may_be_in_cycle: false,
        };
        if setting.edited || motor.body.is(Flags::DIRTY | Flags::EMBEDDED) {
            motor.look_for_old_overlap();
        }
        motor
    }

    /// Takes no notice of solid bodies that it would push, to find how far it would go.
    pub fn rehearsing(mut self, bodies: Yielding) -> Self {
        self.probe = self.probe.yielding(bodies);
        self
    }

    #[inline]
    fn pressed(&self, button: Button) -> bool {
        self.intent.held(button) && !self.body.before_last.contains(button)
    }

    #[inline]
    fn face(&mut self, facing: Facing) {
        (self.body.facing, self.probe.facing) = (facing, facing);
    }

    /// Turns the body the way that the stick leans, and says whether that was a change.
    #[inline]
    fn face_stick(&mut self) -> bool {
        let facing = self.intent.side_or(self.body.facing);
        let turned = facing != self.body.facing;
        self.face(facing);
        turned
    }

    /// A speed of the profile's, under the body's speed scale.
    #[inline]
    fn scaled(&self, speed: Speed) -> Speed {
        match i64::from(self.body.speed_scale) {
            UNIT => speed,
            factor => mul_div(speed, factor, UNIT).min(self.setting.rate.top_speed()),
        }
    }

    #[inline]
    fn speed(&self, per_second: Fx) -> Speed {
        self.setting.rate.speed(per_second)
    }

    /// The centre of the box, as events give it.
    fn centre(&self) -> (Fx, Fx) {
        let at = self.body.at;
        (Fx::from_bits(at.x), Fx::from_bits(at.feet - self.probe.shape.height / 2))
    }

    #[inline]
    fn feel(&mut self, hit: Senses) {
        self.body.senses.insert(hit);
    }

    fn emit(&mut self, kind: EventKind) {
        self.events.push(Event { step: self.setting.step, body: Some(self.body.id), kind });
    }
}
