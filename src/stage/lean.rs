//! Walkers that lean on pushable bodies, and so push them along.

use alloc::vec::Vec;

use super::Stage;
use super::push::Reach;
use crate::collision::Yielding;
use crate::movement::Push;
use crate::number::{Facing, Speed};

/// A walker against a pushable body. Both are positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lean {
    pushed: usize,
    walker: usize,
    speed: Speed,
}

impl Stage {
    /// Before anything has moved a body, while the two are still flush.
    #[inline(never)]
    pub(super) fn find_leans(&mut self, leans: &mut Vec<Lean>) {
        for walker in 0..self.bodies.records.len() {
            if self.bodies.records[walker].leans().is_some()
                && self.is_movable(walker)
                && let Some((id, speed)) =
                    self.rehearse(walker, Yielding::None, |mut motor| motor.pushed_body()).0
                && let Some(pushed) = self.bodies.position(id).filter(|&own| self.is_pushable(own))
            {
                leans.push(Lean { pushed, walker, speed });
            }
        }
        leans.sort_unstable();
    }

    /// After the platform bodies' turns, so that a push adds to what a lift has carried. A body goes at the speed of its
    /// fastest pusher, less that of the fastest on its other side.
    #[inline(never)]
    pub(super) fn push_leaned_on(&mut self, leans: &mut Vec<Lean>) {
        for all in leans.chunk_by(|a, b| a.pushed == b.pushed) {
            let (speeds, pushed) = (all.iter().map(|own| own.speed), all[0].pushed);
            let net = speeds.clone().fold(0, Speed::max) + speeds.fold(0, Speed::min);
            let Some(way) = Facing::of(net) else { continue };
            // One that is on the move is only helped up to that speed, and one that walks against the push is not turned back.
            let own = way.times(self.bodies.records[pushed].vx);
            if !(0..net.abs()).contains(&own) || self.bodies.records[pushed].walks() == Some(-way) {
                continue;
            }
            let (from, toward) = (self.bodies.records[pushed].at.x, (-way).side_met());
            let distance = self.rate.share(self.rate.per_second(net.abs() - own), self.steps);
            let pushers = all.iter().filter(|own| way.times(own.speed) > 0);
            let Some(by) =
                pushers.clone().next().map(|own| self.bodies.records[own.walker].id.into())
            else {
                continue;
            };
            self.push(pushed, Push { by, toward, distance }, Reach::Pushable, true);
            let distance = (self.bodies.records[pushed].at.x - from).abs();
            for &Lean { walker, speed, .. } in pushers.filter(|_| distance > 0) {
                let own = &self.bodies.records[walker];
                if !self.profiles.get(own.profile).is_platform {
                    self.with_motor(walker, |mut motor| motor.keep_up(speed));
                } else if own.mode.footing().is_some() || own.vy <= 0 {
                    // It has had its turn, and has not fallen away in that.
                    self.give_way_late(walker, Push { by: own.id.into(), toward, distance });
                }
            }
        }
        leans.clear();
    }

    pub(super) fn is_pushable(&self, position: usize) -> bool {
        self.profiles.get(self.bodies.records[position].profile).profile.pushable
    }
}
