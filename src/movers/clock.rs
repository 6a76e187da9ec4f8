//! Time, for the movers that repeat on a timetable.

use serde::{Deserialize, Serialize};

use crate::number::{Fx, Range, Rate};

/// The seconds that a part of a timetable may take. It is a step at least.
pub(super) const INTERVAL: Range = Range(Fx::EPSILON, Range::SECONDS.1);

/// How many times a mover has been placed. Whole steps are counted, so a timetable never drifts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Clock(u64);

impl Clock {
    pub fn tick(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// The step that the last placing was at, of a round of so many that began `phase` seconds before the
    /// first.
    pub fn step_of(self, round: u64, phase: Fx, rate: Rate) -> u64 {
        let round = round.max(1);
        (self.0.saturating_sub(1) % round + u64::from(rate.steps(phase))) % round
    }

    /// For intervals of so many seconds that follow one another round and round: the number of the one that the
    /// last placing was in, and the seconds until the next begins.
    pub fn interval(
        self,
        intervals: impl Iterator<Item = Fx> + Clone,
        phase: Fx,
        rate: Rate,
    ) -> Option<(usize, Fx)> {
        let intervals = intervals.map(|seconds| u64::from(rate.steps(seconds)));
        let (now, mut end) = (self.step_of(intervals.clone().sum(), phase, rate), 0);
        intervals.enumerate().find_map(|(number, steps)| {
            end += steps;
            (now < end).then(|| (number, rate.seconds(end - now)))
        })
    }
}
