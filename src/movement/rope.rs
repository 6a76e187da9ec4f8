//! The path of a rope, from its anchor round any corners to a body's centre.

use crate::body::{Bend, Bends, Swing};
use crate::collision::Probe;
use crate::limits;
use crate::number::{Raw, Vector};

#[derive(Clone, Debug)]
pub(crate) struct RopePath {
    pub swing: Swing,
    pub bends: Bends,
    /// Whether it bends round solids, or passes through them.
    pub wraps: bool,
}

impl RopePath {
    /// The anchor and the bends.
    pub fn fixed_points(&self) -> impl Iterator<Item = Vector> + Clone {
        core::iter::once(self.swing.anchor).chain(self.bends.iter().map(|bend| bend.at))
    }

    fn fixed_parts(&self) -> impl Iterator<Item = (Vector, Vector)> {
        self.fixed_points().zip(self.fixed_points().skip(1))
    }

    /// The point that the body swings about.
    pub fn pivot(&self) -> Vector {
        self.bends.last().map_or(self.swing.anchor, |bend| bend.at)
    }

    /// The length that is left beyond the pivot. It is negative if the bends need more than there is.
    pub fn free_length(&self) -> Raw {
        self.swing.length - self.fixed_parts().map(|(from, to)| (to - from).length()).sum::<Raw>()
    }

    pub fn reaches(&self, end: Vector) -> bool {
        (end - self.pivot()).is_within(self.free_length())
    }

    /// Unwinds and bends as the end moves. Gives `false` if the rope cannot follow it there: it would
    /// pass through a solid, or need too many bends.
    pub fn follow(&mut self, probe: &Probe<'_>, mut from: Vector, to: Vector) -> bool {
        if !self.wraps {
            return true;
        }
        while let Some(bend) = self.bends.pop() {
            let turn = (bend.at - self.pivot()).cross(to - bend.at);
            if turn == 0 || (turn > 0) == bend.clockwise {
                self.bends.push(bend);
                break;
            }
            from = bend.at;
        }
        let sweep = [self.pivot(), from, to];
        let clockwise = (from - sweep[0]).cross(to - sweep[0]) > 0;
        let mut is_clear = true;
        while let Some(at) = probe.corner_caught(sweep, self.pivot()) {
            if self.bends.len() == limits::ROPE_BENDS as usize {
                return false;
            }
            is_clear &= !probe.crosses_solid(self.pivot(), at);
            self.bends.push(Bend { at, clockwise });
        }
        is_clear && !probe.crosses_solid(self.pivot(), to)
    }

    /// Lets go of the corners that are gone. Gives `false` if the anchor is too, or a solid is now in
    /// the way between the points that are left.
    pub fn mend(&mut self, probe: &Probe<'_>) -> bool {
        let wraps = self.wraps;
        self.bends.retain(|bend| wraps && probe.is_corner(bend.at));
        probe.holds_hook(self.swing.anchor, self.swing.hook)
            && self.free_length() >= 0
            && self.fixed_parts().all(|(from, to)| !probe.crosses_solid(from, to))
    }
}
