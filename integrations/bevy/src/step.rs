//! The world as a resource, its inputs, its step and its events.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use platform_walker::{Event, Intent, IntentLatch, WalkerWorld};

use crate::entities::{self, Overstep};

/// The world. Insert one, or have a [`WalkerLevel`](crate::WalkerLevel) do that. Until then nothing runs.
#[derive(Resource, Clone, Debug, Deref, DerefMut)]
pub struct Walker(pub WalkerWorld);

/// What the players at this machine hold, by their input slots. Set it in every frame.
///
/// A press is kept until a step has seen it, however many frames come between two steps.
#[derive(Resource, Debug, Default)]
pub struct WalkerInputs(pub(crate) BTreeMap<u8, IntentLatch>);

impl WalkerInputs {
    /// Sets what a slot holds, and so the body that is [bound](WalkerWorld::bind) to it.
    pub fn set(&mut self, slot: u8, intent: Intent) {
        self.0.entry(slot).or_default().set(intent);
    }
}

/// Something has happened: the time to play its sound. It comes once, however often its step is run again.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct WalkerEvent(pub Event);

/// No rollback can undo a [`WalkerEvent`] now. With no rollback, it comes at the same time as that.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct ConfirmedEvent(pub Event);

/// A rollback has undone a [`WalkerEvent`].
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct CancelledEvent(pub Event);

/// What the plugins do, to order a game's systems by.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WalkerSystems {
    /// In `PreUpdate`: starts a level, and gives bodies their profiles, when those load or are saved.
    Assets,
    /// In `FixedUpdate`, or under rollback in `GgrsSchedule`: sets the input slots and steps the world.
    Step,
    /// In `RunFixedMainLoop`, just before `Update`: spawns, despawns and places the entities.
    Entities,
}

/// Steps the [`Walker`] in `FixedUpdate`, whose timestep it sets to the world's.
#[derive(Debug, Default)]
pub struct WalkerPlugin;

impl Plugin for WalkerPlugin {
    fn build(&self, app: &mut App) {
        let has_world = || resource_exists::<Walker>;
        app.add_plugins(common)
            .add_systems(FixedUpdate, step.in_set(WalkerSystems::Step).run_if(has_world()))
            .add_systems(
                RunFixedMainLoop,
                (
                    match_rate
                        .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop)
                        .run_if(has_world()),
                    note_overstep
                        .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop)
                        .before(WalkerSystems::Entities),
                ),
            );
    }
}

/// What there is with and without rollback.
pub(crate) fn common(app: &mut App) {
    app.init_resource::<WalkerInputs>()
        .add_message::<WalkerEvent>()
        .add_message::<ConfirmedEvent>()
        .add_message::<CancelledEvent>()
        .add_plugins(entities::plugin);
}

fn match_rate(walker: Res<Walker>, mut time: ResMut<Time<Fixed>>) {
    let timestep = Duration::from_secs(1) / walker.hz();
    if time.timestep() != timestep {
        time.set_timestep(timestep);
    }
}

fn note_overstep(time: Res<Time<Fixed>>, mut overstep: ResMut<Overstep>) {
    overstep.0 = time.overstep_fraction();
}

fn step(
    mut walker: ResMut<Walker>,
    mut inputs: ResMut<WalkerInputs>,
    mut new: MessageWriter<WalkerEvent>,
    mut confirmed: MessageWriter<ConfirmedEvent>,
    mut events: Local<Vec<Event>>,
) {
    for (&slot, latch) in &mut inputs.0 {
        walker.set_input(slot, latch.take());
    }
    walker.step();
    walker.drain_into(&mut *events);
    new.write_batch(events.iter().copied().map(WalkerEvent));
    confirmed.write_batch(events.drain(..).map(ConfirmedEvent));
}
