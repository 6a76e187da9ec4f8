//! One body's step.
//!
//! | File | Holds |
//! |---|---|
//! | [`step`] | The order of a step |
//! | [`gate`] | Every change of position and of mode |
//! | [`support`] | What holds a body, and what happens when it no longer does |
//! | [`sweep`] | A velocity or a shove, turned into a move as far as solids allow |
//! | [`cached`], [`activity`] | The questions, and the phases of a step, whose answers are already known |
//! | [`cadence`] | Speeds and distances that come from tables, gears and the like |
//! | [`look`] | What has changed about a body, and so cannot be taken as known |
//! | [`modes`] | The order of the changes of mode; and a file for each mode, which chooses a velocity |
//!
//! The others are what any mode can meet or do: surfaces, floors, drifts, jumps and calls.

mod activity;
mod cached;
mod cadence;
mod calls;
mod crouch;
mod drift;
mod edge;
mod explain;
mod gate;
mod headway;
mod jump;
mod landing;
mod look;
mod modes;
mod momentum;
mod push;
mod ride;
mod sense;
mod stall;
mod step;
mod support;
mod sweep;
mod wrap;

use alloc::vec::Vec;

pub(crate) use modes::{Anchor, RopePath};
pub(crate) use ride::Push;
pub(crate) use support::{HoldKind, find_hold};

use crate::body::{Record, Ropes, Senses};
use crate::collision::{Clearance, IgnoredSurfaces, Nearby, Passing, Probe, Yielding};
use crate::event::{Event, EventKind};
use crate::input::{Button, Intent};
use crate::map::{Edits, MapView, PlatformMap};
use crate::number::{Facing, Fx, Rate, Raw, Speed, UNIT, mul_div};
use crate::profile::{Profile, Shape, Tuning};
use crate::surface::Surfaces;

/// Why a move cannot start, in words for people.
pub(crate) type Refusal = &'static str;

/// What every body moves through in a step.
#[derive(Clone, Debug)]
pub(crate) struct Environment<'a> {
    pub map: &'a PlatformMap,
    pub surfaces: &'a Surfaces,
    pub rate: Rate,
    /// The step that events belong to.
    pub step: u64,
    /// Where the map has changed since bodies were last sensed, if it has.
    pub edits: Option<&'a Edits>,
    /// Off for a prediction, in which surfaces stand still.
    pub surfaces_move: bool,
    /// The surfaces about the body that is moving.
    pub nearby: &'a Nearby,
}

impl<'a> Environment<'a> {
    #[inline(always)]
    pub fn new(
        map: &'a PlatformMap,
        surfaces: &'a Surfaces,
        rate: Rate,
        step: u64,
        edits: Option<&'a Edits>,
        nearby: &'a Nearby,
    ) -> Self {
        Self { map, surfaces, rate, step, edits, surfaces_move: true, nearby }
    }
}

/// A body, with all that it needs to move.
pub(crate) struct Motor<'a> {
    body: &'a mut Record,
    tuning: &'a Tuning,
    profile: &'a Profile,
    shape: &'a Shape,
    env: &'a Environment<'a>,
    events: &'a mut Vec<Event>,
    ropes: &'a mut Ropes,
    clearance: &'a mut Clearance,
    has_surfaces: bool,
    /// Whether there are surfaces or edits, which can change what is about a body.
    may_be_disturbed: bool,
    yielding: Yielding,
    /// Whether the box is inside a solid.
    embedded: bool,
    /// Whether the map has been edited near it.
    is_near_edit: bool,
    /// What it has done in this step depends on the step's number.
    is_timed: bool,
    /// The intent that counts in this step: none while the body is out of control.
    intent: Intent,
    /// How far slopes and surfaces have lifted a body in the air in this step.
    lift: Raw,
    /// Something has happened in this step that a short cycle could go through, so it is worth [a rehearsal](stall).
    may_be_in_cycle: bool,
}

impl<'a> Motor<'a> {
    /// One that has not looked at what has happened to the body, as [`advance`](Self::advance) does.
    #[inline(always)]
    pub fn idle(
        body: &'a mut Record,
        tuning: &'a Tuning,
        env: &'a Environment<'a>,
        events: &'a mut Vec<Event>,
        ropes: &'a mut Ropes,
        clearance: &'a mut Clearance,
    ) -> Self {
        Self {
            shape: body.shape(tuning),
            body,
            tuning,
            profile: &tuning.profile,
            env,
            events,
            ropes,
            clearance,
            has_surfaces: !env.surfaces.is_empty(),
            may_be_disturbed: !env.surfaces.is_empty() || env.edits.is_some(),
            yielding: Yielding::None,
            embedded: false,
            is_near_edit: false,
            is_timed: false,
            intent: Intent::NONE,
            lift: 0,
            may_be_in_cycle: false,
        }
    }

    /// Looks at what has happened to the body, for anything but a step.
    #[inline(always)]
    pub fn updated(mut self) -> Self {
        self.look_at_edits();
        self.look_for_overlap_pile();
        self.look_at_calls();
        self
    }

    /// Becomes an idle one for another body.
    #[inline(always)]
    pub fn pass_to(
        &mut self,
        body: &'a mut Record,
        clearance: &'a mut Clearance,
        tuning: impl FnOnce(u32) -> &'a Tuning,
    ) {
        if body.profile != self.body.profile {
            self.tuning = tuning(body.profile);
            self.profile = &self.tuning.profile;
        }
        (self.shape, self.intent, self.lift) = (body.shape(self.tuning), Intent::NONE, 0);
        (self.embedded, self.is_near_edit, self.is_timed, self.may_be_in_cycle) =
            Default::default();
        (self.body, self.clearance) = (body, clearance);
    }

    /// Takes no notice of solid bodies that it would push, to find how far it would go.
    pub fn rehearsing(self, yielding: Yielding) -> Self {
        Self { yielding, ..self }
    }

    /// The stage as the body meets it, in a mode that passes through nothing.
    #[inline(always)]
    fn probe(&self) -> Probe<'a> {
        Probe {
            view: MapView::new(self.env.map, self.tuning.map_filter),
            surfaces: self.env.surfaces,
            shape: self.shape,
            facing: self.body.facing,
            own: self.body.id.into(),
            passing: Passing::Nothing,
            left_out: IgnoredSurfaces { pusher: None, bodies: self.yielding },
            embedded: self.embedded,
            nearby: Some(self.env.nearby),
            slopes: None,
        }
    }

    #[inline]
    fn pressed(&self, button: Button) -> bool {
        self.intent.held(button) && !self.body.before_last.contains(button)
    }

    #[inline]
    fn face(&mut self, facing: Facing) {
        self.body.facing = facing;
    }

    /// Turns the body the way that it is going.
    fn face_motion(&mut self) {
        self.face(Facing::of(self.body.vx).unwrap_or(self.body.facing));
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
            factor => mul_div(speed, factor, UNIT).min(self.env.rate.top_speed()),
        }
    }

    #[inline]
    fn fall_gravity(&self) -> Speed {
        self.body.weight(self.profile.fall.gravity.to_bits())
    }

    #[inline]
    fn jump_gravity(&self) -> Speed {
        self.body.weight(self.tuning.jump_gravity)
    }

    #[inline]
    fn speed(&self, per_second: Fx) -> Speed {
        self.env.rate.speed(per_second)
    }

    /// The centre of the box, as events give it.
    fn centre(&self) -> (Fx, Fx) {
        let at = self.body.at;
        (Fx::from_bits(at.x), Fx::from_bits(at.feet - self.shape.height / 2))
    }

    #[inline]
    fn note_hit(&mut self, hit: Senses) {
        self.body.senses.insert(hit);
    }

    fn emit(&mut self, kind: EventKind) {
        self.events.push(Event { step: self.env.step, body: Some(self.body.id), kind });
    }
}
