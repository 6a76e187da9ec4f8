//! A whole world in a stored snapshot.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::surface::StoredSurface;
use crate::body::{KeptByStage, Label, Record, StoredBody};
use crate::checksum::Checksum;
use crate::error::{Error, ErrorContext, Result};
use crate::event::Event;
use crate::id::{BodyId, SurfaceId};
use crate::input::{Buttons, Intent, Pad};
use crate::json::Json;
use crate::map::PlatformMap;
use crate::number::{Rate, Rng};
use crate::profile::Profile;
use crate::stage::{Features, Slot, Stage, Touch};
use crate::surface::Surfaces;
use crate::world::{DataState, Departed, Entry, PartState, Registry, Role, State};
use crate::{is_default, limits};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct StoredWorld {
    step: u64,
    /// For people. A game's newer controllers may give the same state another checksum.
    checksum: Checksum,
    hz: u32,
    max_steps: u32,
    leftover: u32,
    rng: Rng,
    all_frozen: bool,
    map_edited: bool,
    map: Json,
    /// In the order that bodies first use them.
    profiles: Vec<Profile>,
    last_body_serial: u32,
    bodies: Vec<StoredBody>,
    surfaces: Vec<StoredSurface>,
    riders: Vec<(SurfaceId, BodyId)>,
    #[serde(default, skip_serializing_if = "is_default")]
    touches: Vec<Touch>,
    #[serde(default, skip_serializing_if = "is_default")]
    data: Vec<DataState>,
    slots: BTreeMap<u8, StoredSlot>,
    last_provider_serial: u32,
    provider_serials: Vec<u32>,
    providers: Vec<PartState>,
    controllers: Vec<PartState>,
    /// Raised by calls, for the next step.
    pending_events: Vec<Event>,
    events: Vec<Event>,
    dropped_events: u64,
    departed: Vec<Departed>,
    #[serde(default, skip_serializing_if = "is_default")]
    hook_error: Option<SmolStr>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct StoredSlot {
    intent: Intent,
    last_buttons: Buttons,
    body: Option<BodyId>,
}

impl Stage {
    /// `profile` is its place in the file's list of profiles.
    pub(super) fn store_body(&self, record: &Record, profile: u32) -> StoredBody {
        let (label, bends) = (self.labels.get(record.label), &self.ropes.of(record.id));
        record.store(self.rate, &KeptByStage { profile, label, bends })
    }

    fn store_data(&self, id: BodyId) -> impl Iterator<Item = Result<DataState>> {
        self.stored_data(id).map(move |(kind, state)| {
            Ok(DataState { id: id.into(), kind: kind.into(), state: state? })
        })
    }
}

impl StoredWorld {
    /// `map` is the state's, as it is stored.
    pub fn of(state: &State, map: Json) -> Result<Self> {
        let State { stage, parts, queue, leftover, max_steps } = state;
        let Stage {
            map: _,
            rate,
            steps,
            phase: _,
            bodies,
            profiles,
            // Stored with each body.
            ropes: _,
            labels: _,
            surfaces,
            owners: _,
            riders,
            touches,
            data: _,
            moves: _,
            features: _,
            slots,
            events,
            rng,
            edits,
            all_frozen,
            unsettled: _,
            had_surfaces: _,
            broad_phase: _,
            chain: _,
            clearances: _,
        } = stage;
        let (mut used, mut numbers) = (Vec::new(), BTreeMap::new());
        let stored_bodies = bodies.iter().map(|record| {
            let number = *numbers.entry(profiles.digest(record.profile)).or_insert_with(|| {
                used.push(profiles.get(record.profile).profile.clone());
                used.len() as u32 - 1
            });
            stage.store_body(record, number)
        });
        let slots_in_use = (0..=u8::MAX).zip(slots).filter(|(_, slot)| !slot.is_idle());
        let stored_slot = |Slot { pad, before_last: _, body }: Slot| StoredSlot {
            intent: pad.intent,
            last_buttons: pad.last,
            body,
        };
        let stored_parts = |role: Role| {
            parts.of(role).iter().map(|entry| entry.to_state(role)).collect::<Result<_>>()
        };
        Ok(Self {
            step: *steps,
            checksum: state.checksum(),
            hz: rate.hz(),
            max_steps: *max_steps,
            leftover: *leftover,
            rng: rng.clone(),
            all_frozen: *all_frozen,
            map_edited: edits.are_any(),
            map,
            last_body_serial: bodies.serial,
            bodies: stored_bodies.collect(),
            profiles: used,
            surfaces: surfaces.iter().map(StoredSurface::of).collect(),
            riders: riders.clone(),
            touches: touches.clone(),
            data: bodies
                .iter()
                .flat_map(|record| stage.store_data(record.id))
                .collect::<Result<_>>()
                .in_field("data")?,
            slots: slots_in_use.map(|(number, &slot)| (number, stored_slot(slot))).collect(),
            last_provider_serial: parts.serial,
            provider_serials: parts.of(Role::Provider).iter().map(|entry| entry.serial).collect(),
            providers: stored_parts(Role::Provider)?,
            controllers: stored_parts(Role::Controller)?,
            pending_events: events.clone(),
            events: queue.events.iter().copied().collect(),
            dropped_events: queue.dropped,
            departed: queue.departed.iter().cloned().collect(),
            hook_error: queue.hook_error.clone(),
        })
    }

    /// Sees that it can be read back. Only a game's own state can be nested so deeply.
    pub fn check_depth(&self) -> Result<()> {
        let parts = self.providers.iter().chain(&self.controllers).map(|part| &part.state);
        parts
            .chain(self.data.iter().map(|own| &own.state))
            .try_for_each(|state| state.check_depth(3))
    }

    /// Builds a new world, and checks every invariant of it.
    pub fn build(self, registry: &Registry) -> Result<State> {
        let map = PlatformMap::from_tree(&self.map).in_field("map")?;
        self.build_on(map, registry)
    }

    /// The same, with a map in place of its own.
    pub fn build_on(self, map: PlatformMap, registry: &Registry) -> Result<State> {
        registry.check()?;
        let mut stage = Stage::new(map, Rate::new(self.hz).in_field("hz")?, self.rng);
        build_bodies(&mut stage, self.bodies, &self.profiles)?;
        stage.bodies.serial = self.last_body_serial;
        stage.surfaces =
            Surfaces::from_list(self.surfaces.into_iter().map(StoredSurface::build).collect());
        for (number, StoredSlot { intent, last_buttons, body }) in self.slots {
            *stage.slot_mut(number) =
                Slot { pad: Pad::new(intent, last_buttons), before_last: last_buttons, body };
        }
        (stage.steps, stage.riders, stage.events) = (self.step, self.riders, self.pending_events);
        if self.map_edited {
            stage.edits.add_everywhere();
        }
        (stage.all_frozen, stage.unsettled) = (self.all_frozen, true);

        stage.features.set(
            Features::TOUCHES,
            stage.features.contains(Features::TOUCHES) || !self.touches.is_empty(),
        );
        stage.touches = self.touches;

        let mut state = State::around(stage, self.max_steps);
        for (index, data) in self.data.iter().enumerate() {
            state.set_stored_data(data, registry).in_item(index).in_field("data")?;
        }
        if self.provider_serials.len() != self.providers.len() {
            return Err(Error::bad_value(self.provider_serials.len(), "as many as providers"))
                .in_field("providerSerials");
        }
        let serials = self.provider_serials.iter().copied();
        build_parts(&mut state, Role::Provider, &self.providers, serials, registry)
            .in_field("providers")?;
        build_parts(
            &mut state,
            Role::Controller,
            &self.controllers,
            core::iter::repeat(0),
            registry,
        )
        .in_field("controllers")?;
        state.parts.serial = self.last_provider_serial;
        state.stage.owners = Arc::new(state.parts.owners().collect());

        self.events.into_iter().for_each(|event| state.queue.events.push(event));
        self.departed.into_iter().for_each(|gone| state.queue.departed.push(gone));
        (state.queue.dropped, state.leftover) = (self.dropped_events, self.leftover);
        state.queue.hook_error = self.hook_error;
        state.validate_on_map()?;
        Ok(state)
    }
}

fn build_bodies(stage: &mut Stage, bodies: Vec<StoredBody>, profiles: &[Profile]) -> Result<()> {
    if bodies.len() > limits::BODIES as usize {
        return Err(Error::too_large("bodies", limits::BODIES));
    }
    for (index, stored) in bodies.into_iter().enumerate() {
        let number = stored.profile as usize;
        let missing = || {
            Error::bad_value(number, format_args!("one of the {} profiles", profiles.len()))
                .in_field("profile")
        };
        let body = profiles
            .get(number)
            .ok_or_else(missing)
            .and_then(|profile| Ok((profile, Record::load(&stored, stage.rate)?)));
        let (profile, record) = body.in_item(index).in_field("bodies")?;
        let profile = stage.intern_profile(profile).in_item(number).in_field("profiles")?;
        stage.ropes.set(record.id, &stored.bends);
        stage.insert_record(
            Record { profile, ..record },
            Label { naming: stored.name, tags: stored.tags },
        );
    }
    Ok(())
}

fn build_parts(
    state: &mut State,
    role: Role,
    stored: &[PartState],
    serials: impl Iterator<Item = u32>,
    registry: &Registry,
) -> Result<()> {
    for (index, (stored, serial)) in stored.iter().zip(serials).enumerate() {
        let part = registry.read(role, stored).in_item(index)?;
        state.parts.push(role, Entry::present(&stored.id, serial, part));
    }
    Ok(())
}
