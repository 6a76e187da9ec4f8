//! Noting what a game does to a world from outside its hooks.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Call, Snapshot, State};
use crate::digest::Checksum;

/// One thing that happened to a world, in a recording.
#[derive(Clone, Debug)]
pub(crate) enum Happening {
    Call(Call),
    /// The world became this, by a change that is no call.
    Became(Arc<Snapshot>),
    /// A step ran, and left this checksum.
    Step(Checksum),
}

#[derive(Debug)]
pub(crate) struct Recorder {
    pub start: Arc<Snapshot>,
    /// Each has a number that none before it had, even those that a rollback took back.
    pub log: Vec<(u64, Happening)>,
    numbered: u64,
    /// The world has changed in a way that the log does not have.
    behind: bool,
}

/// Where in a recording a snapshot was taken.
#[derive(Clone, Debug)]
pub(crate) struct Mark {
    /// Tells one recording from another.
    start: Arc<Snapshot>,
    length: usize,
    last: u64,
    behind: bool,
}

impl Recorder {
    pub fn new(state: &State) -> Self {
        Self {
            start: Arc::new(Snapshot::of(state.clone())),
            log: Vec::new(),
            numbered: 0,
            behind: false,
        }
    }

    pub fn mark(&self) -> Mark {
        let Self { start, log, behind, .. } = self;
        Mark {
            start: Arc::clone(start),
            length: log.len(),
            last: self.number_at(log.len()),
            behind: *behind,
        }
    }

    fn number_at(&self, length: usize) -> u64 {
        length.checked_sub(1).and_then(|last| self.log.get(last)).map_or(0, |&(number, _)| number)
    }

    fn push(&mut self, happening: Happening) {
        self.numbered += 1;
        self.log.push((self.numbered, happening));
    }

    pub fn called(&mut self, call: Call) {
        if !self.behind {
            self.push(Happening::Call(call));
        }
    }

    pub fn fall_behind(&mut self) {
        self.behind = true;
    }

    pub fn before_step(&mut self, state: &State) {
        if core::mem::take(&mut self.behind) {
            self.push(Happening::Became(Arc::new(Snapshot::of(state.clone()))));
        }
    }

    pub fn after_step(&mut self, state: &State) {
        self.push(Happening::Step(state.checksum()));
    }

    /// Takes back all that came after the snapshot. One that is not from this recording's past counts
    /// as a change at its own step, or starts the recording again if it has no such step.
    pub fn restored(&mut self, state: &State, mark: Option<&Mark>) {
        let is_own = |mark: &&Mark| {
            Arc::ptr_eq(&mark.start, &self.start) && self.number_at(mark.length) == mark.last
        };
        if let Some(mark) = mark.filter(is_own) {
            self.log.truncate(mark.length);
            self.behind = mark.behind;
            return;
        }
        let steps = self
            .log
            .iter()
            .enumerate()
            .filter(|(_, (_, happening))| matches!(happening, Happening::Step(_)));
        let earlier = state
            .stage
            .steps
            .checked_sub(self.start.steps() + 1)
            .and_then(|index| usize::try_from(index).ok());
        match earlier.and_then(|index| steps.map(|(at, _)| at).nth(index)) {
            Some(at) => {
                self.log.truncate(at + 1);
                self.behind = true;
            }
            None => *self = Self::new(state),
        }
    }
}
