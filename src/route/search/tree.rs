//! The inputs that lead to each state that a search has kept.

use alloc::vec::Vec;
use core::iter;

use crate::input::Intent;
use crate::route::Route;

/// One intent, held for some steps after the end of another branch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    /// Its place in the tree, or `None` for the start.
    pub after: Option<u32>,
    pub intent: Intent,
    pub steps: u32,
}

impl Branch {
    pub const START: Self = Self { after: None, intent: Intent::NONE, steps: 0 };
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tree(Vec<Branch>);

impl Tree {
    /// Gives the branch's place, unless the tree is full.
    pub fn add(&mut self, branch: Branch) -> Option<u32> {
        let place = u32::try_from(self.0.len()).ok()?;
        self.0.push(branch);
        Some(place)
    }

    pub fn route(&self, end: Branch) -> Route {
        let earlier = |branch: &Branch| branch.after.map(|place| self.0[place as usize]);
        let branches: Vec<Branch> = iter::successors(Some(end), earlier).collect();
        Route::new(branches.iter().rev().map(|branch| (branch.intent, branch.steps)))
    }
}
