//! A run of finer and finer passes, which can pause.

use super::grain::Grain;
use super::pass::{Frontier, Meter, Pass, Quest, Stop};
use super::tree::{Branch, Tree};
use crate::route::NoRoute;
use crate::route::sim::Sim;
use crate::stage::Pawn;

/// A pass costs about ten times the one before, so none follows a pass that took more work than this.
const WORTH_REFINING: u64 = 2_000_000;
/// The most work for a pass that only refines an answer, and for a proof that was not asked for.
const FOR_REFINING: u64 = 10_000_000;
const FOR_A_PROOF: u64 = 1_000_000;

pub(super) struct Passes<Q: Quest> {
    pub quest: Q,
    pub tree: Tree,
    start: Pawn,
    exact: bool,
    ended: usize,
    /// The work of the last pass that ended.
    last_work: Option<u64>,
    /// The pass that is under way, with the work that was spent before it.
    current: Option<(Frontier<Q::Trail>, u64)>,
}

impl<Q: Quest> Passes<Q> {
    pub fn new(quest: Q, start: Pawn, exact: bool) -> Self {
        let (tree, ended, last_work, current) = Default::default();
        Self { quest, tree, start, exact, ended, last_work, current }
    }

    pub fn finish(&mut self, sim: &mut Sim<'_>, meter: &mut Meter<'_>) -> Result<Branch, NoRoute> {
        self.run(sim, meter, u64::MAX)?.ok_or(NoRoute::OutOfBudget)
    }

    /// Goes on to the answer, or gives `None` once more work than `pause_at` has been spent. Which passes
    /// run never depends on the budget or the pauses.
    pub fn run(
        &mut self,
        sim: &mut Sim<'_>,
        meter: &mut Meter<'_>,
        pause_at: u64,
    ) -> Result<Option<Branch>, NoRoute> {
        for grain in Grain::all(sim).skip(self.ended) {
            let allowance = self.allowance(grain).ok_or(NoRoute::NotFound)?;
            let Self { quest, tree, start, current, .. } = self;
            let (frontier, before) =
                current.get_or_insert_with(|| (Frontier::default(), meter.tally.allow(allowance)));
            match (Pass { sim, grain, quest, tree, meter, frontier }).run(start, pause_at) {
                Ok(()) => self.last_work = Some(meter.tally.spent - *before),
                Err(Stop::Paused) => return Ok(None),
                Err(Stop::Fulfilled(end)) => return Ok(Some(end)),
                Err(Stop::OutOfAllowance) => return Err(NoRoute::NotFound),
                Err(Stop::OutOfBudget) => return Err(NoRoute::OutOfBudget),
            }
            (self.ended, self.current) = (self.ended + 1, None);
        }
        Err(NoRoute::Impossible)
    }

    /// The most work for the next pass, unless it is not worth running.
    fn allowance(&self, grain: Grain) -> Option<u64> {
        match (grain, self.last_work.filter(|_| !self.exact)) {
            (_, None) => Some(u64::MAX),
            (Grain::Coarse(_), Some(..=WORTH_REFINING)) => Some(FOR_REFINING),
            (Grain::Exact, Some(..=FOR_A_PROOF)) => Some(FOR_A_PROOF),
            _ => None,
        }
    }
}
