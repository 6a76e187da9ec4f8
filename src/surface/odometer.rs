//! How far surfaces can have moved since some moment, so that a body need not look for them again.

use super::Surface;
use crate::number::{Aabb, Raw, Vector};

/// Farther than any two things are apart.
const ANYWHERE: Raw = 1 << 56;

/// A count, across and down, that grows by at least as much as any side of any surface moves, or is said to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Odometer {
    settled: Reading,
    /// The most of the moves that are made side by side, each by another surface.
    under_way: Vector,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading {
    /// How many times the count has started again.
    resets: u64,
    distance: Vector,
}

impl Reading {
    pub const ZERO: Self = Self { resets: 0, distance: Vector::ZERO };
}

impl Odometer {
    /// One to ask about later.
    #[inline(always)]
    pub fn reading(&self) -> Reading {
        self.settled
    }

    #[inline(always)]
    pub fn since(&self, then: Reading) -> Vector {
        match then.resets == self.settled.resets {
            true => self.settled.distance + self.under_way - then.distance,
            false => Vector::new(ANYWHERE, ANYWHERE),
        }
    }

    /// Takes in a surface's move from a box.
    #[inline(always)]
    pub(super) fn note(&mut self, from: Aabb, surface: &Surface) {
        let &Surface { bounds: to, dx, dy, .. } = surface;
        let (mut x, mut y) = (dx.abs(), dy.abs());
        // A wrap, a call or a change of size has moved it by more or less than its motion.
        if from.moved(dx, dy) != to {
            x += (to.left - from.left).abs().max((to.right - from.right).abs());
            y += (to.top - from.top).abs().max((to.bottom - from.bottom).abs());
        }
        self.under_way = Vector::new(self.under_way.x.max(x), self.under_way.y.max(y));
    }

    /// Before a surface that has moved may move again.
    #[inline(always)]
    pub(super) fn settle(&mut self) {
        let distance = self.settled.distance + core::mem::take(&mut self.under_way);
        self.settled.distance = distance;
        if distance.x.max(distance.y) > ANYWHERE {
            self.reset();
        }
    }

    /// For when a surface may have appeared anywhere.
    pub(super) fn reset(&mut self) {
        self.settled = Reading { resets: self.settled.resets + 1, distance: Vector::ZERO };
    }
}
