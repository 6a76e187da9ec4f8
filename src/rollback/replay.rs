//! A recording of a run, and its file.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::digest::Checksum;
use crate::error::{Error, Place, Result, ensure};
use crate::json::{Json, object};
use crate::stored::Format;
use crate::world::{Call, Happening, Registry, Snapshot, WalkerWorld};

/// The version of the movement rules. It rises only when the fix of a fault changes how bodies move.
/// A replay records it, and peers should compare it before they play.
pub const SIMULATION_VERSION: u32 = 1;

/// A run that can be played again: a first snapshot, what came from outside the hooks, and the checksum
/// after each step.
///
/// ```
/// use platform_walker::rollback::Replay;
/// use platform_walker::{BodyDef, Intent, PlatformMap, Registry, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// world.start_recording();
/// let hero = world.add(BodyDef::at_feet(20, 64))?;
/// world.set_intent(hero, Intent::RIGHT)?;
/// (0..10).for_each(|_| world.step());
/// let text = world.replay().unwrap().to_json()?;
///
/// let registry = Registry::default();
/// let replay = Replay::from_json(&text, &registry)?;
/// assert_eq!(replay.verify(&registry), Ok(world.checksum()));
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    simulation: u32,
    start: Arc<Snapshot>,
    /// Each with the step that it comes just before, in order.
    pub(super) changes: Vec<(u64, Change)>,
    checksums: Vec<Checksum>,
}

/// A stored replay that was read to be looked at, as an [`Inspection`](crate::Inspection) is for a snapshot.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReplayInspection {
    /// The replay. A provider or controller of an unknown kind is plain JSON in it and does nothing, so one
    /// that has any does not play as recorded.
    pub replay: Replay,
    /// The names of those kinds.
    pub unknown_kinds: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Change {
    Call(Call),
    Snapshot(Arc<Snapshot>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    simulation: u32,
    start: Json,
    calls: Vec<Json>,
    checksums: Vec<Checksum>,
}

impl WalkerWorld {
    /// The recording so far, up to the last step, or `None` if [`start_recording`](Self::start_recording)
    /// has not been called.
    pub fn replay(&self) -> Option<Replay> {
        let recorder = self.recorder()?;
        let mut replay = Replay::empty(Arc::clone(&recorder.start));
        for (_, happening) in &recorder.log {
            let step = replay.last_step().saturating_add(1);
            match happening {
                Happening::Call(call) => replay.changes.push((step, Change::Call(call.clone()))),
                Happening::Became(snapshot) => {
                    replay.changes.push((step, Change::Snapshot(Arc::clone(snapshot))))
                }
                Happening::Step(checksum) => replay.checksums.push(*checksum),
            }
        }
        let last = replay.last_step();
        replay.changes.retain(|&(step, _)| step <= last);
        Some(replay)
    }

    /// Ends the recording, and gives it as [`replay`](Self::replay) would.
    pub fn stop_recording(&mut self) -> Option<Replay> {
        let replay = self.replay();
        self.forget_recording();
        replay
    }
}

impl Replay {
    pub(crate) fn empty(start: impl Into<Arc<Snapshot>>) -> Self {
        Self {
            simulation: SIMULATION_VERSION,
            start: start.into(),
            changes: Vec::new(),
            checksums: Vec::new(),
        }
    }

    /// The world before the first recorded step.
    pub fn start(&self) -> &Snapshot {
        &self.start
    }

    /// The [`SIMULATION_VERSION`] of the release that recorded it.
    pub fn simulation_version(&self) -> u32 {
        self.simulation
    }

    /// The last recorded step.
    pub fn last_step(&self) -> u64 {
        self.start.steps().saturating_add(self.checksums.len() as u64)
    }

    /// The checksum after each recorded step.
    pub fn checksums(&self) -> &[Checksum] {
        &self.checksums
    }

    /// The first step that both recordings have, and after which their checksums differ: where two peers
    /// parted.
    pub fn first_difference(&self, other: &Self) -> Option<u64> {
        let after =
            |replay: &Self, step: u64| replay.checksums[(step - replay.start.steps()) as usize];
        let mut shared =
            self.start.steps().max(other.start.steps())..self.last_step().min(other.last_step());
        shared.find(|&step| after(self, step) != after(other, step)).map(|step| step + 1)
    }

    /// The replay as a JSON file.
    ///
    /// # Errors
    ///
    /// As for [`Snapshot::to_json`].
    pub fn to_json(&self) -> Result<String> {
        let calls = self.changes.iter().map(|(step, change)| {
            let what = match change {
                Change::Call(call) => call.to_flat(),
                Change::Snapshot(snapshot) => object! {"snapshot": snapshot.to_tree()?},
            };
            Ok(object! {"step": step}.and(what))
        });
        let (start, calls) = (self.start.to_tree()?, calls.collect::<Result<_>>()?);
        let stored =
            Stored { simulation: self.simulation, start, calls, checksums: self.checksums.clone() };
        Format::Replay.header().and(Json::of(&stored)?).to_file()
    }

    /// Reads a replay's file. The registry must know every kind of provider and controller in it.
    ///
    /// # Errors
    ///
    /// As for [`Snapshot::from_json`]. An edit to a call or a checksum shows when the replay is played.
    pub fn from_json(text: &str, registry: &Registry) -> Result<Self> {
        let mut json = Json::parse(text)?;
        Format::Replay.take_header(&mut json)?;
        let Stored { simulation, start, calls, checksums } = json.read()?;
        let start = Arc::new(Snapshot::from_tree(start, registry).in_field("start")?);
        let mut replay = Self { simulation, start, changes: Vec::new(), checksums };
        for (index, json) in calls.into_iter().enumerate() {
            let change = replay.read_change(json, registry).in_item(index).in_field("calls")?;
            replay.changes.push(change);
        }
        Ok(replay)
    }

    /// Reads a replay's file even if it has kinds that the registry does not know.
    ///
    /// # Errors
    ///
    /// As for [`from_json`](Self::from_json), but for unknown kinds.
    pub fn inspect(text: &str, registry: &Registry) -> Result<ReplayInspection> {
        let replay = Self::from_json(text, &registry.clone().keeping_unknown())?;
        let later = replay.changes.iter().flat_map(|(_, change)| match change {
            Change::Call(call) => {
                Vec::from_iter(call.added_part().map(|(role, part)| (role, part.kind())))
            }
            Change::Snapshot(snapshot) => snapshot.kinds().collect(),
        });
        let unknown_kinds = registry.unknown_among(replay.start.kinds().chain(later));
        Ok(ReplayInspection { replay, unknown_kinds })
    }

    fn read_change(&self, mut json: Json, registry: &Registry) -> Result<(u64, Change)> {
        let step: u64 = json.take_required("step")?;
        let earliest =
            self.changes.last().map_or(self.start.steps().saturating_add(1), |&(step, _)| step);
        if !(earliest..=self.last_step()).contains(&step) {
            let expected = format_args!(
                "a step from {earliest} to {}, the last that has a checksum",
                self.last_step()
            );
            return Err(Error::bad_value(step, expected)).in_field("step");
        }
        if let Some(snapshot) = json.take("snapshot") {
            let snapshot = Snapshot::from_tree(snapshot, registry).in_field("snapshot")?;
            ensure(
                snapshot.steps() == step - 1 && json.entries()?.is_empty(),
                "snapshot",
                "alone, and of the step before",
            )?;
            return Ok((step, Change::Snapshot(Arc::new(snapshot))));
        }
        let call = Call::from_flat(json)?;
        call.added_part().map(|(role, part)| registry.read(role, part)).transpose()?;
        Ok((step, Change::Call(call)))
    }
}
