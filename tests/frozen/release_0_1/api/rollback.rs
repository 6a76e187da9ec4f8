//! The public API of release 0.1: rollback.

use platform_walker::{Checksum, Error, Event, Registry, Result, Snapshot, WalkerWorld, rollback};
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;

use super::is;

mod of_divergence {
    use super::*;
    fn its_fields(it: rollback::Divergence) {
        is::<u64>(&[it.step]);
        is::<Checksum>(&[it.recorded]);
        is::<Checksum>(&[it.found]);
        is::<Option<Error>>(&[it.refused]);
        is::<Option<u32>>(&[it.other_simulation]);
    }
    implements!(rollback::Divergence: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error);
}

mod of_event_ledger {
    use super::*;
    fn take_from(it: &mut rollback::EventLedger, world: &mut WalkerWorld) {
        rollback::EventLedger::take_from(it, world)
    }
    fn report(it: &mut rollback::EventLedger, confirmed: u64) -> Vec<(rollback::Verdict, Event)> {
        rollback::EventLedger::report(it, confirmed)
    }
    implements!(rollback::EventLedger: Clone + Debug + Default + Send + Sync);
}

mod of_player {
    use super::*;
    fn replay<'s, 'a>(it: &'s rollback::Player<'a>) -> &'s rollback::Replay {
        rollback::Player::replay(it)
    }
    fn world<'s, 'a>(it: &'s rollback::Player<'a>) -> &'s WalkerWorld {
        rollback::Player::world(it)
    }
    fn events<'s, 'a>(it: &'s rollback::Player<'a>) -> &'s [Event] {
        rollback::Player::events(it)
    }
    fn step<'a>(it: &mut rollback::Player<'a>) -> std::result::Result<bool, rollback::Divergence> {
        rollback::Player::step(it)
    }
    fn seek<'a>(
        it: &mut rollback::Player<'a>,
        step: u64,
    ) -> std::result::Result<(), rollback::Divergence> {
        rollback::Player::seek(it, step)
    }
    implements!(rollback::Player<'static>: Clone + Debug + Send + Sync);
}

mod of_replay {
    use super::*;
    fn play<'a>(it: &'a rollback::Replay, registry: &'a Registry) -> rollback::Player<'a> {
        rollback::Replay::play(it, registry)
    }
    fn into_player(it: rollback::Replay, registry: Registry) -> rollback::Player<'static> {
        rollback::Replay::into_player(it, registry)
    }
    fn verify(
        it: &rollback::Replay,
        registry: &Registry,
    ) -> std::result::Result<Checksum, rollback::Divergence> {
        rollback::Replay::verify(it, registry)
    }
    fn start(it: &rollback::Replay) -> &Snapshot {
        rollback::Replay::start(it)
    }
    fn simulation_version(it: &rollback::Replay) -> u32 {
        rollback::Replay::simulation_version(it)
    }
    fn last_step(it: &rollback::Replay) -> u64 {
        rollback::Replay::last_step(it)
    }
    fn checksums(it: &rollback::Replay) -> &[Checksum] {
        rollback::Replay::checksums(it)
    }
    fn first_difference(it: &rollback::Replay, other: &rollback::Replay) -> Option<u64> {
        rollback::Replay::first_difference(it, other)
    }
    fn to_json(it: &rollback::Replay) -> Result<String> {
        rollback::Replay::to_json(it)
    }
    fn from_json(text: &str, registry: &Registry) -> Result<rollback::Replay> {
        rollback::Replay::from_json(text, registry)
    }
    fn inspect(text: &str, registry: &Registry) -> Result<rollback::ReplayInspection> {
        rollback::Replay::inspect(text, registry)
    }
    implements!(rollback::Replay: Clone + Debug + Send + Sync);
}

mod of_replay_inspection {
    use super::*;
    fn its_fields(it: rollback::ReplayInspection) {
        is::<rollback::Replay>(&[it.replay]);
        is::<Vec<String>>(&[it.unknown_kinds]);
    }
    implements!(rollback::ReplayInspection: Clone + Debug + Send + Sync);
}

const _: u32 = rollback::SIMULATION_VERSION;

mod of_snapshot_ring {
    use super::*;
    fn new(capacity: u32) -> rollback::SnapshotRing {
        rollback::SnapshotRing::new(capacity)
    }
    fn save(it: &mut rollback::SnapshotRing, world: &WalkerWorld) {
        rollback::SnapshotRing::save(it, world)
    }
    fn get(it: &rollback::SnapshotRing, step: u64) -> Option<&Snapshot> {
        rollback::SnapshotRing::get(it, step)
    }
    fn restore(it: &rollback::SnapshotRing, world: &mut WalkerWorld, step: u64) -> Result<()> {
        rollback::SnapshotRing::restore(it, world, step)
    }
    implements!(rollback::SnapshotRing: Clone + Debug + Send + Sync);
}

mod of_verdict {
    use super::*;
    fn its_variants(it: rollback::Verdict) {
        match it {
            rollback::Verdict::New
            | rollback::Verdict::Cancelled
            | rollback::Verdict::Confirmed => {}
            _ => {}
        }
    }
    implements!(rollback::Verdict: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync);
}
