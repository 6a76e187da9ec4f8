//! Telling a game's sounds and effects what a rollback changed.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::digest::digest_of;
use crate::event::{Event, EventKind};
use crate::id::BodyId;
use crate::world::WalkerWorld;

/// What an [`EventLedger`] has found out about an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It has happened for the first time: play its sound.
    New,
    /// It was reported as new, and a rollback has undone it.
    Cancelled,
    /// No rollback can undo it now: count its score. Each event is new before it is confirmed.
    Confirmed,
}

/// Follows a world's events across rollbacks, so that each is acted on once. It lives outside the world.
///
/// An event that comes back after a rollback is the same one if it is of the same kind, to the same
/// body, within a step of when it was, and differs only in positions, distances, speeds and the cell
/// that it touched.
///
/// ```
/// use platform_walker::rollback::{EventLedger, Verdict};
/// use platform_walker::{BodyDef, Intent, PlatformMap, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let hero = world.add(BodyDef::at_feet(20, 64))?;
/// let (mut ledger, before) = (EventLedger::default(), world.snapshot());
///
/// world.set_intent(hero, Intent::JUMP)?;
/// world.step();
/// ledger.take_from(&mut world);
/// assert_eq!(ledger.report(0)[0].0, Verdict::New);
///
/// world.restore(&before);
/// world.step();
/// ledger.take_from(&mut world);
/// assert_eq!(ledger.report(1)[0].0, Verdict::Cancelled);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct EventLedger {
    /// The unconfirmed events of the world as it last ran, in order.
    current: Vec<Event>,
    /// The unconfirmed events as of the last report.
    reported: Vec<Event>,
    /// The last step that was taken from.
    latest: u64,
    confirmed: u64,
}

impl EventLedger {
    /// Drains the world. Call it after every step, re-run steps too: that is how it sees a rollback.
    pub fn take_from(&mut self, world: &mut WalkerWorld) {
        let events = world.drain();
        self.latest = world.steps();
        let first = events.first().map_or(world.steps(), |event| event.step);
        self.current.truncate(self.current.partition_point(|event| event.step < first));
        self.current.extend(events.into_iter().filter(|event| event.step > self.confirmed));
    }

    /// What has changed since the last report: the cancelled events, the new ones, then the confirmed.
    ///
    /// Call it once a frame, when any rollback has caught up. `confirmed` is the last step whose inputs
    /// are final; it may be one that has not run yet.
    #[must_use = "each verdict is given only once"]
    pub fn report(&mut self, confirmed: u64) -> Vec<(Verdict, Event)> {
        let mut unmatched: BTreeMap<_, Vec<Event>> = BTreeMap::new();
        for event in self.reported.drain(..).rev() {
            unmatched.entry((event.step, identity(&event))).or_default().push(event);
        }
        // Matches at the same step are made first, so that a neighbour cannot take one.
        let mut fresh = self.current.clone();
        for slip in [0, -1, 1] {
            fresh.retain(|event| {
                let earlier =
                    unmatched.get_mut(&(event.step.wrapping_add_signed(slip), identity(event)));
                earlier.and_then(Vec::pop).is_none()
            });
        }
        self.confirmed = self.confirmed.max(confirmed.min(self.latest));
        let settled = self.current.partition_point(|event| event.step <= self.confirmed);
        let cancelled = unmatched.into_values().flatten().map(|event| (Verdict::Cancelled, event));
        let verdicts = cancelled
            .chain(fresh.into_iter().map(|event| (Verdict::New, event)))
            .chain(self.current.drain(..settled).map(|event| (Verdict::Confirmed, event)))
            .collect();
        self.reported.clone_from(&self.current);
        verdicts
    }
}

/// What must stay the same for an event to be the same one.
fn identity(event: &Event) -> (Option<BodyId>, &'static str, u64) {
    let detail = match event.kind {
        EventKind::Landed { fatal, .. } => fatal.into(),
        EventKind::Embedded { cause, .. } => cause as u64,
        EventKind::Jumped { .. }
        | EventKind::Dropped { .. }
        | EventKind::Bumped { .. }
        | EventKind::Hazard { .. }
        | EventKind::Bounced { .. } => 0,
        exact => digest_of(&exact),
    };
    (event.body, event.kind.name(), detail)
}
