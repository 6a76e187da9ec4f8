//! The bodies' broad phase, which is built only when queries ask for it.

use core::sync::atomic::{AtomicU32, Ordering};

use spin::RwLock;

use crate::map::Sieve;
use crate::number::Aabb;

/// This many scans of every body cost about as much as building the sieve.
const SCANS_BEFORE_BUILDING: u32 = 4;

/// A query has only a shared borrow of the stage, so the sieve is behind a lock. Nothing ever waits for
/// it: a query that cannot have it scans.
#[derive(Debug, Default)]
pub(crate) struct Finder {
    sieve: RwLock<Sieve>,
    /// How many queries have scanned since the sieve was last fresh.
    scans: AtomicU32,
}

impl Finder {
    /// For when many bodies may have moved, or they have other positions in their list.
    #[inline]
    pub fn spoil(&mut self) {
        self.sieve.get_mut().spoil();
        *self.scans.get_mut() = 0;
    }

    /// Notes that one body has moved, or is new.
    #[inline]
    pub fn place(&mut self, position: usize, bounds: impl FnOnce() -> Aabb) {
        let sieve = self.sieve.get_mut();
        if sieve.is_fresh() {
            sieve.place(position, bounds());
            if sieve.is_worn() {
                self.spoil();
            }
        }
    }

    /// As [`Sieve::any_near`], with no early stop. Says whether it looked them up.
    #[inline]
    pub fn each_near(
        &self,
        window: Aabb,
        build: impl FnOnce(&mut Sieve),
        mut visit: impl FnMut(usize),
    ) -> bool {
        let fresh = || self.sieve.try_read().filter(|sieve| sieve.is_fresh());
        let sieve = fresh().or_else(|| {
            let is_due = self.scans.fetch_add(1, Ordering::Relaxed) >= SCANS_BEFORE_BUILDING;
            build(&mut *is_due.then(|| self.sieve.try_write())??);
            fresh()
        });
        let never_stop = |item| {
            visit(item);
            false
        };
        sieve.is_some_and(|sieve| sieve.any_near(window, never_stop).is_some())
    }
}
