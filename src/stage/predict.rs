//! Stepping a copy of one body.

use alloc::vec::Vec;

use super::{Body, Stage};
use crate::body::{BodyId, Flags, Record, Ropes};
use crate::collision::Clearing;
use crate::event::Event;
use crate::input::Intent;
use crate::movement::{Cruiser, Mover, Refusal, Setting};
use crate::profile::Tuning;

impl Stage {
    /// A copy of one body, to step by itself against the stage as it is now.
    ///
    /// ```
    /// use platform_walker::{BodyDef, Intent, Mode, PlatformMap, WalkerWorld};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
    /// let hero = world.add(BodyDef::at_feet(20, 64))?;
    /// let mut copy = world.predict(hero).unwrap();
    /// assert_eq!(copy.step(Intent::JUMP).mode(), Mode::Air);
    /// assert_eq!(world.body(hero).unwrap().mode(), Mode::Ground);
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    pub fn predict(&self, id: BodyId) -> Option<Prediction<'_>> {
        let mut record = *self.bodies.get(id)?;
        record.flags.insert(Flags::DISTURBED);
        let mut ropes = Ropes::default();
        ropes.set(id, &self.ropes.of(id));
        Some(Prediction {
            stage: self,
            record,
            ropes,
            clearing: Clearing::NONE,
            step: self.event_step(),
            events: Vec::new(),
        })
    }
}

/// A copy of a body that moves by the real rules, and affects nothing. Surfaces stand still for it,
/// and no hook runs. It moves even if the body is frozen or disabled.
#[derive(Clone, Debug)]
pub struct Prediction<'a> {
    stage: &'a Stage,
    record: Record,
    ropes: Ropes,
    clearing: Clearing,
    step: u64,
    events: Vec<Event>,
}

impl<'a> Prediction<'a> {
    /// Runs one step with an intent.
    pub fn step(&mut self, intent: Intent) -> Body<'_> {
        let (tuning, setting) = self.get_ready(intent);
        let (body, clearing) = (&mut self.record, &mut self.clearing);
        let cruiser = Cruiser::new(tuning, &setting).filter(|_| !tuning.is_platform);
        if cruiser.is_none() {
            body.begin_step();
        }
        if !cruiser.is_some_and(|own| own.coast(body) || own.step(body, clearing)) {
            let (mut mover, mut notes) =
                (Mover::new(body, tuning, &setting, &mut self.events, &mut self.ropes), None);
            mover.look_about(&mut notes);
            mover.step();
            mover.sense();
        }
        self.step = self.step.saturating_add(1);
        self.body()
    }

    /// Runs one step, and gives what it did not do that the intent asked for, each with the reason.
    pub(crate) fn step_with_refusals(&mut self, intent: Intent) -> Vec<(&'static str, Refusal)> {
        let mut before = self.clone();
        self.step(intent);
        let (tuning, setting) = before.get_ready(intent);
        before.record.begin_step();
        Mover::new(&mut before.record, tuning, &setting, &mut before.events, &mut before.ropes)
            .refusals(&self.record, &self.events)
    }

    #[inline]
    fn get_ready(&mut self, intent: Intent) -> (&'a Tuning, Setting<'a>) {
        let Stage { map, surfaces, rate, profiles, .. } = self.stage;
        self.events.clear();
        self.record.set_intent(intent);
        let setting = Setting::new(map, surfaces, *rate, self.step, false);
        (profiles.get(self.record.profile), Setting { surfaces_move: false, ..setting })
    }

    /// The copy as it is now.
    pub fn body(&self) -> Body<'_> {
        Body::new(self.stage, &self.record, &self.ropes)
    }

    /// What happened to it in its last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
