//! The world under `bevy_ggrs`.

use std::marker::PhantomData;
use std::net::SocketAddr;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_ggrs::ggrs::Config;
use bevy_ggrs::{
    AdvanceWorld, AdvanceWorldSystems, ConfirmedFrameCount, GgrsConfig, GgrsPlugin, GgrsSchedule,
    LocalInputs, LocalPlayers, PlayerInputs, ReadInputs, ResourceSnapshotPlugin, RollbackApp,
    RollbackFrameCount, RollbackFrameRate, RunGgrsSystems, Session, Strategy,
};
use platform_walker::rollback::{EventLedger, Verdict};
use platform_walker::{Intent, Snapshot};

use crate::entities::Overstep;
use crate::{
    CancelledEvent, ConfirmedEvent, Walker, WalkerEvent, WalkerInputs, WalkerSystems, step,
};

/// A session's types: each player's input is an [`Intent`].
pub type WalkerGgrsConfig<Address = SocketAddr> = GgrsConfig<Intent, Address>;

/// Add it in place of [`WalkerPlugin`](crate::WalkerPlugin) and of `GgrsPlugin`. The world then steps only while there is a
/// [`Session`], which must not be inserted before the [`Walker`] is.
///
/// Each player's handle is its input slot. The world is saved, restored and checksummed, and its entities follow it, so they
/// need no `Rollback`. Assets are not reloaded into it during a session.
pub struct WalkerGgrsPlugin<C = WalkerGgrsConfig>(PhantomData<fn() -> C>);

impl<C> Default for WalkerGgrsPlugin<C> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<C> std::fmt::Debug for WalkerGgrsPlugin<C> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("WalkerGgrsPlugin")
    }
}

impl<C: Config<Input = Intent>> Plugin for WalkerGgrsPlugin<C> {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            step::common,
            GgrsPlugin::<C>::default(),
            ResourceSnapshotPlugin::<BySnapshot>::default(),
        ))
        .checksum_resource::<Walker>(|walker| walker.checksum().into())
        .init_resource::<Ledger>()
        .configure_sets(
            PreUpdate,
            WalkerSystems::Assets.before(RunGgrsSystems).run_if(not(resource_exists::<Session<C>>)),
        )
        .add_systems(ReadInputs, read_inputs::<C>)
        .add_systems(GgrsSchedule, step::<C>.in_set(WalkerSystems::Step))
        .add_systems(AdvanceWorld, take_events.in_set(AdvanceWorldSystems::Last))
        .add_systems(
            PreUpdate,
            (
                match_rate.after(WalkerSystems::Assets).before(RunGgrsSystems),
                (report, note_overstep).after(RunGgrsSystems),
            )
                .run_if(resource_exists::<Walker>),
        );
    }
}

/// A clone would lose the world's recording.
struct BySnapshot;

impl Strategy for BySnapshot {
    type Target = Walker;
    type Stored = Snapshot;

    fn store(walker: &Walker) -> Snapshot {
        walker.snapshot()
    }

    fn load(snapshot: &Snapshot) -> Walker {
        Walker(snapshot.clone().into())
    }

    fn update(walker: &mut Walker, snapshot: &Snapshot) {
        walker.restore(snapshot);
    }
}

fn match_rate(walker: Res<Walker>, mut commands: Commands, rate: Option<Res<RollbackFrameRate>>) {
    let hz = walker.hz() as usize;
    if rate.is_none_or(|own| own.0 != hz) {
        commands.insert_resource(RollbackFrameRate(hz));
    }
}

fn read_inputs<C: Config<Input = Intent>>(
    players: Res<LocalPlayers>,
    mut inputs: ResMut<WalkerInputs>,
    mut commands: Commands,
) {
    let held =
        players.0.iter().map(|&handle| (handle, inputs.0.entry(handle as u8).or_default().take()));
    commands.insert_resource(LocalInputs::<C>(held.collect()));
}

fn step<C: Config<Input = Intent>>(mut walker: ResMut<Walker>, inputs: Res<PlayerInputs<C>>) {
    for (slot, &(intent, _)) in (0..=u8::MAX).zip(inputs.iter()) {
        walker.set_input(slot, intent);
    }
    walker.step();
}

#[derive(Resource, Default)]
struct Ledger {
    events: EventLedger,
    /// The world's steps less the session's frames.
    lead: i64,
    confirmed: u64,
}

#[derive(SystemParam)]
struct Messages<'w> {
    new: MessageWriter<'w, WalkerEvent>,
    confirmed: MessageWriter<'w, ConfirmedEvent>,
    cancelled: MessageWriter<'w, CancelledEvent>,
}

impl Ledger {
    fn report(&mut self, confirmed: u64, messages: &mut Messages) {
        self.confirmed = self.confirmed.max(confirmed);
        for (verdict, event) in self.events.report(confirmed) {
            match verdict {
                Verdict::New => drop(messages.new.write(WalkerEvent(event))),
                Verdict::Confirmed => drop(messages.confirmed.write(ConfirmedEvent(event))),
                _ => drop(messages.cancelled.write(CancelledEvent(event))),
            }
        }
    }
}

fn take_events(
    mut walker: ResMut<Walker>,
    frame: Res<RollbackFrameCount>,
    mut ledger: ResMut<Ledger>,
    mut messages: Messages,
) {
    let lead = walker.steps().cast_signed() - i64::from(frame.0);
    // With another session or another world, nothing can take back what came before.
    if lead != ledger.lead || walker.steps() <= ledger.confirmed {
        ledger.report(u64::MAX, &mut messages);
        *ledger = Ledger { lead, ..default() };
    }
    ledger.events.take_from(&mut walker);
}

fn report(
    frame: Res<RollbackFrameCount>,
    confirmed: Res<ConfirmedFrameCount>,
    mut ledger: ResMut<Ledger>,
    mut messages: Messages,
) {
    let step = ledger.lead + i64::from(confirmed.0.min(frame.0));
    ledger.report(step.max(0).cast_unsigned(), &mut messages);
}

/// `bevy_ggrs` keeps its own clock to itself, so this follows it.
fn note_overstep(
    walker: Res<Walker>,
    time: Res<Time>,
    mut overstep: ResMut<Overstep>,
    mut before: Local<u64>,
) {
    let stepped = walker.steps().saturating_sub(std::mem::replace(&mut *before, walker.steps()));
    overstep.0 =
        (overstep.0 + time.delta_secs() * walker.hz() as f32 - stepped as f32).clamp(0.0, 1.0);
}
