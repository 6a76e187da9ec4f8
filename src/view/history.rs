//! What a body has lately held and done, and why a move was refused.

use alloc::collections::{BTreeSet, VecDeque};
use alloc::string::String;
use alloc::vec::Vec;

use super::{Pose, explain, interpolate};
use crate::event::{Event, EventKind};
use crate::id::BodyId;
use crate::input::Intent;
use crate::number::{Fx, Point};
use crate::stage::Stage;
use crate::world::AsStage;

/// One step of a [`History`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PastStep {
    /// Which step it was.
    pub step: u64,
    /// What was held in it.
    pub intent: Intent,
    /// Where it took the feet from, which is on the new side of a wrap or a teleport.
    pub from: Point,
    /// Where it left them.
    pub to: Point,
    /// The pose that it left.
    pub pose: Pose,
    /// What it raised.
    pub events: Vec<EventKind>,
    /// What it did not do and why, as [`explain()`] says it, if it was [explained](History::explain_last).
    pub refusals: Vec<String>,
}

/// A body's latest steps, for a strip of its inputs or a trail.
#[doc(alias = "InputHistory")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    steps: VecDeque<PastStep>,
    most: u32,
}

impl History {
    /// One that keeps this many steps.
    pub fn new(steps: u32) -> Self {
        Self { steps: VecDeque::new(), most: steps }
    }

    /// Notes the step that has just been run, with those of the events that are the body's in it.
    pub fn record(&mut self, stage: &Stage, id: BodyId, events: &[Event]) {
        let Some(body) = stage.body(id) else { return };
        let own =
            events.iter().filter(|event| event.body == Some(id) && event.step == stage.steps());
        self.steps.push_back(PastStep {
            step: stage.steps(),
            intent: body.intent(),
            from: interpolate(body, Fx::ZERO),
            to: interpolate(body, Fx::ONE),
            pose: Pose::of(body),
            events: own.map(|event| event.kind).collect(),
            refusals: Vec::new(),
        });
        if self.steps.len() > self.most as usize {
            self.steps.pop_front();
        }
    }

    /// Gives the last step its refusals, from the world as it was before that step.
    pub fn explain_last(&mut self, before: &impl AsStage, id: BodyId) {
        if let Some(last) = self
            .steps
            .back_mut()
            .filter(|last| last.step == before.as_source().stage.steps().wrapping_add(1))
        {
            let explained = explain(before, id, last.intent).unwrap_or_default();
            let refusals = explained.split("; ").filter(|part| part.starts_with("does not"));
            last.refusals = refusals.map(Into::into).collect();
        }
    }

    /// Forgets the last step, if it has this number.
    pub fn take_back(&mut self, step: u64) {
        if self.steps.back().is_some_and(|last| last.step == step) {
            self.steps.pop_back();
        }
    }

    /// Each step that is kept, newest first.
    pub fn latest(&self) -> impl Iterator<Item = &PastStep> + Clone {
        self.steps.iter().rev()
    }

    /// Each different refusal, with the step in which it last began, newest first.
    pub fn refusals(&self) -> impl Iterator<Item = (u64, &str)> {
        let earlier = self.latest().skip(1).map(|own| &own.refusals[..]).chain([&[][..]]);
        let begun = self.latest().zip(earlier).flat_map(|(own, earlier)| {
            let new = own.refusals.iter().filter(|why| !earlier.contains(why));
            new.map(|why| (own.step, why.as_str()))
        });
        let mut given = BTreeSet::new();
        begun.filter(move |&(_, why)| given.insert(why))
    }
}
