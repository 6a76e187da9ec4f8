//! The bodies' broad phase, which is built only when queries ask for it.

use core::sync::atomic::{AtomicU32, Ordering};

use spin::RwLock;

use crate::number::Aabb;
use crate::spatial_hash::SpatialHash;

/// This many scans of every body cost about as much as building the spatial hash.
const SCANS_BEFORE_BUILDING: u32 = 4;

/// A query has only a shared borrow of the stage, so the spatial hash is behind a lock. Nothing ever waits for
/// it: a query that cannot have it scans.
#[derive(Debug, Default)]
pub(crate) struct BroadPhase {
    hash: RwLock<SpatialHash>,
    /// How many queries have scanned since the spatial hash was last fresh.
    scans: AtomicU32,
}

impl BroadPhase {
    /// For when many bodies may have moved, or they have other positions in their list.
    #[inline]
    pub fn invalidate(&mut self) {
        self.hash.get_mut().invalidate();
        *self.scans.get_mut() = 0;
    }

    /// Notes that one body has moved, or is new.
    #[inline]
    pub fn place(&mut self, position: usize, bounds: impl FnOnce() -> Aabb) {
        let hash = self.hash.get_mut();
        if hash.is_fresh() {
            hash.place(position, bounds());
            if hash.needs_rebuild() {
                self.invalidate();
            }
        }
    }

    /// As [`SpatialHash::any_near`], with no early stop. Says whether it looked them up.
    #[inline]
    pub fn each_near(
        &self,
        window: Aabb,
        build: impl FnOnce(&mut SpatialHash),
        mut visit: impl FnMut(usize),
    ) -> bool {
        let fresh = || self.hash.try_read().filter(|hash| hash.is_fresh());
        let hash = fresh().or_else(|| {
            let is_due = self.scans.fetch_add(1, Ordering::Relaxed) >= SCANS_BEFORE_BUILDING;
            build(&mut *is_due.then(|| self.hash.try_write())??);
            fresh()
        });
        let never_stop = |item| {
            visit(item);
            false
        };
        hash.is_some_and(|hash| hash.any_near(window, never_stop).is_some())
    }
}
