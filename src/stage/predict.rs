//! Stepping a copy of one body.

use alloc::vec::Vec;

use super::{Body, Stage};
use crate::body::{BodyId, Flags, Record, Ropes};
use crate::event::Event;
use crate::input::Intent;
use crate::movement::{Mover, Refusal, Setting};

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
        Some(Prediction { stage: self, record, ropes, step: self.event_step(), events: Vec::new() })
    }
}

/// A copy of a body that moves by the real rules, and affects nothing. Surfaces stand still for it,
/// and no hook runs. It moves even if the body is frozen or disabled.
#[derive(Clone, Debug)]
pub struct Prediction<'a> {
    stage: &'a Stage,
    record: Record,
    ropes: Ropes,
    step: u64,
    events: Vec<Event>,
}

impl Prediction<'_> {
    /// Runs one step with an intent.
    pub fn step(&mut self, intent: Intent) -> Body<'_> {
        self.with_mover(intent, |mover| {
            mover.step();
            mover.sense();
        });
        self.step = self.step.saturating_add(1);
        self.body()
    }

    /// Runs one step, and gives what it did not do that the intent asked for, each with the reason.
    pub(crate) fn step_with_refusals(&mut self, intent: Intent) -> Vec<(&'static str, Refusal)> {
        let mut before = self.clone();
        self.step(intent);
        before.with_mover(intent, |mover| mover.refusals(&self.record, &self.events))
    }

    /// Begins a step.
    fn with_mover<T>(&mut self, intent: Intent, act: impl FnOnce(&mut Mover<'_>) -> T) -> T {
        let Stage { map, surfaces, rate, profiles, .. } = self.stage;
        let setting = Setting {
            surfaces_move: false,
            ..Setting::new(map, surfaces, *rate, self.step, false)
        };
        self.events.clear();
        self.record.pad.intent = intent;
        self.record.begin_step();
        let tuning = profiles.get(self.record.profile);
        act(&mut Mover::new(&mut self.record, tuning, &setting, &mut self.events, &mut self.ropes))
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
