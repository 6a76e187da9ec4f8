//! Playing a replay, and seeking in it.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use super::Replay;
use super::replay::SIMULATION_VERSION;
use super::steps::Step;
use crate::checksum::Checksum;
use crate::error::Error;
use crate::event::Event;
use crate::list::List;
use crate::world::{Registry, Snapshot, WalkerWorld};

/// A player keeps about this many snapshots to seek from, at least [`LEAST_SPACING`] steps apart.
const KEYFRAMES: u64 = 256;
const LEAST_SPACING: u64 = 64;

/// A replay being played, from [`Replay::play`].
///
/// ```
/// use platform_walker::{BodyDef, Intent, PlatformMap, Registry, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let hero = world.add(BodyDef::at_feet(20, 64))?;
/// world.start_recording();
/// world.set_intent(hero, Intent::JUMP)?;
/// (0..10).for_each(|_| world.step());
///
/// let mut player = world.replay().unwrap().into_player(Registry::default());
/// while player.step()? { /* draw `player.world()` */ }
/// player.seek(1)?;
/// assert_eq!(player.events()[0].kind.name(), "jumped");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "it plays nothing until it is stepped"]
pub struct Player<'a> {
    replay: Cow<'a, Replay>,
    registry: Cow<'a, Registry>,
    world: WalkerWorld,
    played: u64,
    /// The world at even spaces from the start, as far as it has been played.
    keyframes: Vec<Snapshot>,
    spacing: u64,
    events: List<Event>,
}

/// The first step at which a replay does not play as it was recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Divergence {
    /// The step.
    pub step: u64,
    /// The checksum that was recorded after it.
    pub recorded: Checksum,
    /// The checksum now.
    pub found: Checksum,
    /// A recorded call before that step which is now refused.
    pub refused: Option<Error>,
    /// The version of the simulation that made the recording, if it is not this one.
    pub other_simulation: Option<u32>,
    /// Whether a recording of that other version was [verified](Replay::verify) to its end, and has the recorded checksum there
    /// after all. A fix can give a body something to remember for a few steps that makes no difference to that run.
    pub ends_as_recorded: bool,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { step, recorded, found, refused, other_simulation, ends_as_recorded } = self;
        write!(f, "diverges at step {step}: the checksum is {found}, and {recorded} was recorded")?;
        if let Some(error) = refused {
            write!(f, "; a call was refused: {error}")?;
        }
        if let Some(version) = other_simulation {
            let end = if *ends_as_recorded {
                "it ends as it was recorded all the same"
            } else {
                "bodies can move differently in the two"
            };
            write!(
                f,
                "; it was recorded with simulation version {version}, and this is version {SIMULATION_VERSION}; {end}"
            )?;
        }
        Ok(())
    }
}

impl core::error::Error for Divergence {}

impl Replay {
    /// A player at the replay's start. The registry reads the providers and controllers that calls add.
    pub fn play<'a>(&'a self, registry: &'a Registry) -> Player<'a> {
        Player::new(Cow::Borrowed(self), Cow::Borrowed(registry))
    }

    /// The same, for a player that is kept from frame to frame and so can borrow nothing.
    pub fn into_player(self, registry: Registry) -> Player<'static> {
        Player::new(Cow::Owned(self), Cow::Owned(registry))
    }

    /// Plays all of it, and gives the last checksum.
    ///
    /// # Errors
    ///
    /// The first step at which the run is not the one recorded.
    pub fn verify(&self, registry: &Registry) -> Result<Checksum, Divergence> {
        let mut verifier = Verifier::new(self.simulation, self.start().clone());
        self.steps.iter().for_each(|step| verifier.play(step, registry));
        verifier.outcome()
    }
}

/// Plays steps for as long as there is anything to learn from them.
pub(super) struct Verifier {
    simulation: u32,
    world: WalkerWorld,
    first: Option<Divergence>,
}

impl Verifier {
    pub fn new(simulation: u32, start: Snapshot) -> Self {
        Self { simulation, world: start.into(), first: None }
    }

    pub fn play(&mut self, step: Step<'_>, registry: &Registry) {
        if self.first.is_some() && self.simulation == SIMULATION_VERSION {
            return;
        }
        let outcome = play(&mut self.world, registry, step, self.simulation);
        self.world.drain();
        match &mut self.first {
            Some(first) => first.ends_as_recorded = outcome.is_ok(),
            None => self.first = outcome.err(),
        }
    }

    pub fn outcome(self) -> Result<Checksum, Divergence> {
        self.first.map_or_else(|| Ok(self.world.checksum()), Err)
    }
}

/// Plays a step that a version of the simulation recorded.
fn play(
    world: &mut WalkerWorld,
    registry: &Registry,
    (changes, recorded): Step<'_>,
    simulation: u32,
) -> Result<(), Divergence> {
    let refused = changes
        .iter()
        .fold(registry.check().err(), |first, own| first.or(own.apply(world, registry).err()));
    world.step();
    let found = world.checksum();
    if found == recorded && refused.is_none() {
        return Ok(());
    }
    let other_simulation = Some(simulation).filter(|&version| version != SIMULATION_VERSION);
    Err(Divergence {
        step: world.steps(),
        recorded,
        found,
        refused,
        other_simulation,
        ends_as_recorded: false,
    })
}

impl<'a> Player<'a> {
    fn new(replay: Cow<'a, Replay>, registry: Cow<'a, Registry>) -> Self {
        let spacing = (replay.length() / KEYFRAMES).max(LEAST_SPACING);
        let start = replay.start().clone();
        Self {
            replay,
            registry,
            world: start.clone().into(),
            played: 0,
            keyframes: Vec::from([start]),
            spacing,
            events: List::default(),
        }
    }

    /// What it plays.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The world as it has been played so far.
    pub fn world(&self) -> &WalkerWorld {
        &self.world
    }

    /// How many steps that is from the start. Unlike the world's own count, it rises by one with every step,
    /// across a restore too.
    pub fn played(&self) -> u64 {
        self.played
    }

    /// The events of the step that was last played.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Plays one step, and says whether there was one to play.
    ///
    /// # Errors
    ///
    /// If the step does not go as recorded. It has still been played, and playing can go on.
    pub fn step(&mut self) -> Result<bool, Divergence> {
        let Some(next) = self.replay.steps.get(self.played as usize) else { return Ok(false) };
        let outcome = play(&mut self.world, &self.registry, next, self.replay.simulation);
        self.played += 1;
        let step = self.world.steps();
        self.events = self.world.drain().into_iter().filter(|event| event.step == step).collect();
        if self.played == self.keyframes.len() as u64 * self.spacing {
            self.keyframes.push(self.world.snapshot());
        }
        outcome.map(|()| true)
    }

    /// Goes forward or back to just after a step, or to the nearer end if the replay has no such step.
    ///
    /// Of a step that it has twice, it goes to the later. For one that a restore skipped, it stops before that
    /// restore.
    ///
    /// # Errors
    ///
    /// The first divergence on the way. The player is at the step all the same.
    pub fn seek(&mut self, step: u64) -> Result<(), Divergence> {
        let before = || self.replay.timeline.played_before(step, self.replay.length());
        self.seek_played(self.replay.played_at(step).unwrap_or_else(before))
    }

    /// Goes forward or back to where so many steps have been [played](Self::played), or to the end.
    ///
    /// # Errors
    ///
    /// As for [`seek`](Self::seek).
    pub fn seek_played(&mut self, played: u64) -> Result<(), Divergence> {
        let played = played.min(self.replay.length());
        // From before the step, so that its events are played too.
        let nearest =
            (played.saturating_sub(1) / self.spacing).min(self.keyframes.len() as u64 - 1);
        if !(nearest * self.spacing..=played).contains(&self.played) {
            self.world.restore(&self.keyframes[nearest as usize]);
            (self.played, self.events) = (nearest * self.spacing, List::default());
        }
        let mut outcome = Ok(());
        while self.played < played {
            outcome = outcome.and(self.step().map(drop));
        }
        outcome
    }
}
