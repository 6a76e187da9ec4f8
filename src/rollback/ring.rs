//! The last few snapshots, for a game with its own netcode.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::error::{Error, Result};
use crate::world::{Snapshot, WalkerWorld};

/// The snapshots of the last few steps. Once it is full, saving reuses their buffers.
///
/// ```
/// use platform_walker::rollback::SnapshotRing;
/// use platform_walker::{PlatformMap, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let mut ring = SnapshotRing::new(8);
/// for _ in 0..20 {
///     ring.save(&world);
///     world.step();
/// }
/// ring.restore(&mut world, 15)?;
/// assert_eq!(world.steps(), 15);
/// assert!(ring.restore(&mut world, 11).is_err());
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SnapshotRing {
    /// In the order of their steps.
    kept: VecDeque<Snapshot>,
    spare: Vec<Snapshot>,
    capacity: usize,
}

impl SnapshotRing {
    /// A ring that keeps this many snapshots, and at least one.
    pub fn new(capacity: u32) -> Self {
        Self { kept: VecDeque::new(), spare: Vec::new(), capacity: capacity.max(1) as usize }
    }

    /// Saves the world under its step count. Snapshots of that step and later ones are from a future
    /// that was rolled back, and are dropped.
    pub fn save(&mut self, world: &WalkerWorld) {
        let still_true = self.kept.partition_point(|snapshot| snapshot.steps() < world.steps());
        self.spare.extend(self.kept.drain(still_true..));
        let reused =
            if self.kept.len() == self.capacity { self.kept.pop_front() } else { self.spare.pop() };
        self.kept.push_back(match reused {
            Some(mut snapshot) => {
                world.snapshot_into(&mut snapshot);
                snapshot
            }
            None => world.snapshot(),
        });
    }

    /// The snapshot that was saved when `step` steps had run.
    pub fn get(&self, step: u64) -> Option<&Snapshot> {
        self.kept
            .binary_search_by_key(&step, |snapshot| snapshot.steps())
            .ok()
            .map(|index| &self.kept[index])
    }

    /// Rolls the world back to when `step` steps had run.
    ///
    /// # Errors
    ///
    /// If that snapshot is not in the ring. The world is then as it was.
    pub fn restore(&self, world: &mut WalkerWorld, step: u64) -> Result<()> {
        let snapshot =
            self.get(step).ok_or_else(|| match (self.kept.front(), self.kept.back()) {
                (Some(oldest), Some(newest)) => Error::bad_value(
                    format_args!("step {step}"),
                    format_args!(
                        "one that was saved, from {} to {}",
                        oldest.steps(),
                        newest.steps()
                    ),
                ),
                _ => Error::bad_value(
                    format_args!("step {step}"),
                    "one that was saved, and none was",
                ),
            })?;
        world.restore(snapshot);
        Ok(())
    }
}
