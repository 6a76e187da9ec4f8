//! What the player has lately held and done, and why a move was refused.

use std::collections::{BTreeSet, VecDeque};

use platform_walker::view::{self, Pose};
use platform_walker::{BodyId, Event, EventKind, Intent, Point, Stage};

/// The most steps that can be taken back: a minute, at the usual rate.
pub(super) const STEPS_KEPT: u32 = 3600;

/// One step of the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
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
    /// What it did not do and why, as [`view::explain`] says it.
    pub refusals: Vec<String>,
}

/// The player's latest steps, oldest first.
#[derive(Debug, Default)]
pub struct Journal {
    beats: VecDeque<Beat>,
}

impl Journal {
    /// Each step that is kept, newest first.
    pub fn latest(&self) -> impl Iterator<Item = &Beat> + Clone {
        self.beats.iter().rev()
    }

    /// Each different refusal, with the step in which it last began, newest first.
    pub fn refusals(&self) -> impl Iterator<Item = (u64, &str)> {
        let earlier = self.latest().skip(1).map(|beat| &beat.refusals[..]).chain([&[][..]]);
        let begun = self.latest().zip(earlier).flat_map(|(beat, earlier)| {
            let new = beat.refusals.iter().filter(|why| !earlier.contains(why));
            new.map(|why| (beat.step, why.as_str()))
        });
        let mut given = BTreeSet::new();
        begun.filter(move |&(_, why)| given.insert(why))
    }

    /// Notes the step that led from one stage to the other.
    pub(super) fn note(&mut self, before: &Stage, after: &Stage, id: BodyId, events: &[Event]) {
        let Some(body) = after.body(id) else { return };
        let own =
            events.iter().filter(|event| event.body == Some(id) && event.step == after.steps());
        let explained = view::explain(before, id, body.intent()).unwrap_or_default();
        let refusals = explained.split("; ").filter(|part| part.starts_with("does not"));
        if self.beats.len() == STEPS_KEPT as usize {
            self.beats.pop_front();
        }
        self.beats.push_back(Beat {
            step: after.steps(),
            intent: body.intent(),
            from: body.previous(),
            to: body.position(),
            pose: Pose::of(body),
            events: own.map(|event| event.kind).collect(),
            refusals: refusals.map(Into::into).collect(),
        });
    }

    /// Forgets the step that was last run. A replay can have an earlier one with the same number, or a higher.
    pub(super) fn take_back(&mut self, step: u64) {
        self.beats.pop_back_if(|beat| beat.step == step);
    }
}
