//! Shrinking a run of inputs.
//!
//! proptest's own lists try each deletion once. That leaves a walk to the left and the walk back that
//! undoes it, so this cuts out spans and calms single steps, in rounds, until a round finds nothing.

use alloc::vec::Vec;

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::input::{Buttons, Intent};

/// The runs of another strategy, with this way to shrink them.
#[derive(Debug)]
pub(super) struct Runs<S>(pub S);

impl<S: Strategy<Value = Vec<Intent>>> Strategy for Runs<S> {
    type Tree = Run;
    type Value = Vec<Intent>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let trial = self.0.new_tree(runner)?.current();
        Ok(Run { failing: trial.clone(), trial, edits: Vec::new(), round_helped: true })
    }
}

#[derive(Debug)]
pub(super) struct Run {
    /// The simplest run that is known to fail.
    failing: Vec<Intent>,
    trial: Vec<Intent>,
    /// What is left of this round, each with its step. The next is last.
    edits: Vec<(usize, Edit)>,
    round_helped: bool,
}

#[derive(Clone, Copy, Debug)]
enum Edit {
    Cut { steps: usize },
    Calm(fn(Intent) -> Intent),
}

impl Run {
    /// The longest cuts are tried first.
    fn plan_round(&mut self) {
        let steps = self.failing.len();
        let calmers: [fn(Intent) -> Intent; 3] =
            [|own| own.with_x(0), |own| own.with_y(0), |own| own.with_buttons(Buttons::default())];
        self.edits.extend((0..steps).flat_map(|at| calmers.map(|calm| (at, Edit::Calm(calm)))));
        for span in
            core::iter::successors(Some(1), |span| Some(span * 2)).take_while(|&span| span <= steps)
        {
            self.edits.extend(
                (0..steps).step_by(span.div_ceil(8)).map(|at| (at, Edit::Cut { steps: span })),
            );
        }
    }

    fn next_trial(&mut self) -> bool {
        self.trial.clone_from(&self.failing);
        while self.trial == self.failing {
            match self.edits.pop() {
                Some((at, _)) if at >= self.trial.len() => {}
                Some((at, Edit::Cut { steps })) => {
                    drop(self.trial.drain(at..self.failing.len().min(at + steps)))
                }
                Some((at, Edit::Calm(calm))) => self.trial[at] = calm(self.trial[at]),
                None if core::mem::take(&mut self.round_helped) => self.plan_round(),
                None => return false,
            }
        }
        true
    }
}

impl ValueTree for Run {
    type Value = Vec<Intent>;

    fn current(&self) -> Vec<Intent> {
        self.trial.clone()
    }

    fn simplify(&mut self) -> bool {
        if self.trial != self.failing {
            self.failing.clone_from(&self.trial);
            self.round_helped = true;
        }
        self.next_trial()
    }

    fn complicate(&mut self) -> bool {
        self.next_trial()
    }
}
