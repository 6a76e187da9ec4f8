//! A run of finer and finer passes, which can pause.

use super::pass::{Frontier, Interruption, Objective, Pass, WorkMeter};
use super::quantisation::Quantisation;
use super::tree::{Branch, Tree};
use crate::route::NoRoute;
use crate::route::sim::Sim;
use crate::stage::Pawn;

/// A pass costs about ten times the one before, so none follows a pass that took more work than this.
const WORTH_REFINING: u64 = 2_000_000;
/// The most work for a pass that only refines an answer, and for a proof that was not asked for.
const FOR_REFINING: u64 = 10_000_000;
const FOR_A_PROOF: u64 = 1_000_000;

pub(super) struct Passes<Q: Objective> {
    pub objective: Q,
    pub tree: Tree,
    start: Pawn,
    exact: bool,
    ended: usize,
    /// The work of the last pass that ended.
    last_work: Option<u64>,
    /// The pass that is under way, with the work that was spent before it.
    current: Option<(Frontier<Q::PathState>, u64)>,
}

impl<Q: Objective> Passes<Q> {
    pub fn new(objective: Q, start: Pawn, exact: bool) -> Self {
        let (tree, ended, last_work, current) = Default::default();
        Self { objective, tree, start, exact, ended, last_work, current }
    }

    pub fn finish(
        &mut self,
        sim: &mut Sim<'_>,
        meter: &mut WorkMeter<'_>,
    ) -> Result<Branch, NoRoute> {
        self.run(sim, meter, u64::MAX)?.ok_or(NoRoute::OutOfBudget)
    }

    /// Goes on to the answer, or gives `None` once more work than `pause_at` has been spent. Which passes
    /// run never depends on the budget or the pauses.
    pub fn run(
        &mut self,
        sim: &mut Sim<'_>,
        meter: &mut WorkMeter<'_>,
        pause_at: u64,
    ) -> Result<Option<Branch>, NoRoute> {
        for quantisation in Quantisation::all(sim).skip(self.ended) {
            // Time would make every state a new one.
            if sim.timetable.is_some() && matches!(quantisation, Quantisation::Exact) {
                return Err(sim.weaken(NoRoute::NotFound));
            }
            let allowance = self.allowance(quantisation).ok_or(sim.weaken(NoRoute::NotFound))?;
            let Self { objective, tree, start, current, .. } = self;
            let (frontier, before) =
                current.get_or_insert_with(|| (Frontier::default(), meter.tally.allow(allowance)));
            match (Pass { sim, quantisation, objective, tree, meter, frontier })
                .run(start, pause_at)
            {
                Ok(()) => self.last_work = Some(meter.tally.spent - *before),
                Err(Interruption::Paused) => return Ok(None),
                Err(Interruption::Fulfilled(end)) => return Ok(Some(end)),
                Err(Interruption::OutOfAllowance) => return Err(sim.weaken(NoRoute::NotFound)),
                Err(Interruption::OutOfBudget) => return Err(NoRoute::OutOfBudget),
            }
            (self.ended, self.current) = (self.ended + 1, None);
        }
        Err(sim.weaken(NoRoute::Impossible))
    }

    /// The most work for the next pass, unless it is not worth running.
    fn allowance(&self, quantisation: Quantisation) -> Option<u64> {
        match (quantisation, self.last_work.filter(|_| !self.exact)) {
            (_, None) => Some(u64::MAX),
            (Quantisation::Coarse(_), Some(..=WORTH_REFINING)) => Some(FOR_REFINING),
            (Quantisation::Exact, Some(..=FOR_A_PROOF)) => Some(FOR_A_PROOF),
            _ => None,
        }
    }
}
