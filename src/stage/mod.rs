//! The map, the bodies and the surfaces: all of a world but its providers and controllers.

mod attach;
mod bodies;
mod body;
mod broad_phase;
mod cast;
mod change;
mod contact;
mod data;
mod drive;
mod encode;
mod filter;
mod lean;
mod motion;
mod moves;
mod phases;
mod predict;
mod push;
mod roster;
mod slots;
mod sweep_and_prune;
mod table;
mod touch;
mod validate;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use alloc::{format, vec};

use smol_str::SmolStr;

use bodies::Bodies;
pub use body::{Body, Sensors, Support};
use broad_phase::BroadPhase;
pub use cast::CastHit;
use data::Columns;
pub use data::{BodyData, Move, MoveHooks};
pub(crate) use data::{Column, Values};
pub use filter::Filter;
pub use moves::{Rope, Timers};
pub(crate) use phases::StepScratch;
pub(crate) use predict::Pawn;
pub use predict::Prediction;
use push::Chain;
pub(crate) use slots::Slot;
use table::Table;
pub use touch::Touch;

use crate::body::{Flags, Label, Ropes};
use crate::collision::Clearance;
use crate::event::Event;
use crate::id::{BodyId, SurfaceId};
use crate::list::List;
use crate::map::{Edits, PlatformMap};
use crate::number::{Fx, Rate, Rng};
use crate::profile::Tuning;
use crate::surface::{Surface, Surfaces};

/// What there is to read in a world: its map, bodies, surfaces, input slots and clock.
///
/// A [`WalkerWorld`](crate::WalkerWorld) and a hook's [`Context`](crate::Context) both dereference
/// to their stage, so a function that takes `&Stage` serves both. The checksum covers everything
/// that a stage shows.
///
/// ```
/// use platform_walker::{BodyDef, Mode, PlatformMap, Stage, WalkerWorld};
///
/// fn airborne(stage: &Stage) -> usize {
///     stage.bodies().filter(|body| body.mode() == Mode::Air).count()
/// }
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// world.add(BodyDef::at_feet(20, 24))?;
/// assert_eq!((airborne(&world), airborne(&world.snapshot())), (1, 1));
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Debug)]
pub struct Stage {
    pub(crate) map: PlatformMap,
    pub(crate) rate: Rate,
    pub(crate) steps: u64,
    pub(crate) phase: Phase,
    pub(crate) bodies: Bodies,
    pub(crate) ropes: Ropes,
    pub(crate) broad_phase: BroadPhase,
    pub(crate) chain: Chain,
    pub(crate) profiles: Table<Tuning>,
    pub(crate) labels: Table<Label>,
    pub(crate) surfaces: Surfaces,
    /// The name of each provider, by its serial number.
    pub(crate) owners: Arc<Vec<(u32, SmolStr)>>,
    /// Who stood on what when bodies were last sensed, in order.
    pub(crate) riders: Vec<(SurfaceId, BodyId)>,
    /// What touched what when bodies were last sensed, in order.
    pub(crate) touches: Vec<Touch>,
    /// A game's own data on bodies, and its own moves.
    pub(crate) data: Columns,
    pub(crate) moves: Columns,
    pub(crate) features: Features,
    pub(crate) slots: Vec<Slot>,
    pub(crate) events: Vec<Event>,
    pub(crate) rng: Rng,
    /// Where the map has changed since bodies were last sensed.
    pub(crate) edits: Edits,
    /// For each body's position, and for more. One is true of the map, whichever body it was found for.
    pub(crate) clearances: Vec<Clearance>,
    pub(crate) all_frozen: bool,
    /// There may be a body with [`Flags::PLACED`]. Only ever used to skip work.
    pub(crate) unsettled: bool,
    /// A body may sleep beside a surface.
    pub(crate) had_surfaces: bool,
}

bitflags::bitflags! {
    /// The passes of a step that may have something to do. It only ever saves work.
    #[derive(Clone, Copy, Debug, Default)]
    pub(crate) struct Features: u8 {
        const TOUCHES = 1;
        const PUSHABLE = 1 << 1;
        const ATTACHED = 1 << 2;
    }
}

/// How far the step under way has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Between,
    Providers,
    Think,
    Sense,
}

// The only trait objects in it are columns of a game's data, which are plain values.
impl core::panic::UnwindSafe for Stage {}

impl Stage {
    pub(crate) fn new(map: PlatformMap, rate: Rate, rng: Rng) -> Self {
        Self {
            map,
            rate,
            steps: 0,
            phase: Phase::Between,
            bodies: Bodies::default(),
            ropes: Ropes::default(),
            broad_phase: BroadPhase::default(),
            chain: Chain::default(),
            profiles: Table::default(),
            labels: Table::default(),
            surfaces: Surfaces::default(),
            owners: Arc::default(),
            riders: vec![],
            touches: vec![],
            data: Columns::default(),
            moves: Columns::default(),
            features: Features::empty(),
            slots: vec![],
            events: vec![],
            rng,
            edits: Edits::default(),
            clearances: vec![],
            all_frozen: false,
            unsettled: false,
            had_surfaces: false,
        }
    }

    /// Becomes a copy of `source`, in the buffers that it already has. A stage is not `Clone`, so
    /// that a hook cannot keep one.
    pub(crate) fn copy_from(&mut self, source: &Self) {
        let Self {
            map,
            rate,
            steps,
            phase,
            bodies,
            ropes,
            broad_phase: _,
            chain: _,
            profiles,
            labels,
            surfaces,
            owners,
            riders,
            touches,
            data,
            moves,
            features,
            slots,
            events,
            rng,
            edits,
            clearances: _,
            all_frozen,
            unsettled,
            had_surfaces,
        } = source;
        if self.edits.are_any() || !self.map.has_same_terrain(map) {
            self.clearances.fill(Clearance::NONE);
        }
        self.edits.clone_from(edits);
        self.map.clone_from(map);
        self.bodies.copy_from(bodies);
        self.ropes.copy_from(ropes);
        self.broad_phase.invalidate();
        self.profiles.clone_from(profiles);
        self.labels.clone_from(labels);
        self.surfaces.clone_from(surfaces);
        self.owners.clone_from(owners);
        self.riders.clone_from(riders);
        self.touches.clone_from(touches);
        self.data.copy_from(data);
        self.moves.copy_from(moves);
        self.slots.clone_from(slots);
        self.events.clone_from(events);
        self.rng.clone_from(rng);
        (self.rate, self.steps, self.phase) = (*rate, *steps, *phase);
        (self.all_frozen, self.unsettled) = (*all_frozen, *unsettled);
        (self.had_surfaces, self.features) = (*had_surfaces, *features);
    }

    /// The level.
    #[inline]
    pub fn map(&self) -> &PlatformMap {
        &self.map
    }

    /// Steps per second.
    #[inline]
    pub fn hz(&self) -> u32 {
        self.rate.hz()
    }

    /// The number of the step under way, or else of the last one. Steps count from 1.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The length of a step in seconds. It is rounded, so it is for display: to move something at a
    /// speed, use an [`Accumulator`](crate::Accumulator).
    pub fn dt(&self) -> Fx {
        self.rate.seconds(1)
    }

    /// [`steps`](Self::steps) in seconds. It is rounded, and the same on every machine.
    pub fn time(&self) -> Fx {
        self.rate.seconds(self.steps)
    }

    /// Whether [`freeze_all`](crate::WalkerWorld::freeze_all) is on.
    pub fn all_frozen(&self) -> bool {
        self.all_frozen
    }

    /// Whether a body exists.
    #[inline]
    pub fn has(&self, id: BodyId) -> bool {
        self.bodies.position(id).is_some()
    }

    /// A body, to read.
    #[inline]
    pub fn body(&self, id: BodyId) -> Option<Body<'_>> {
        self.bodies.get(id).map(|record| Body::new(self, record, &self.ropes))
    }

    /// Every body, in the order added. Disabled ones are among them.
    #[inline]
    pub fn bodies(&self) -> impl Iterator<Item = Body<'_>> + Clone {
        self.bodies.iter().map(|record| Body::new(self, record, &self.ropes))
    }

    /// How many bodies there are.
    pub fn body_count(&self) -> u32 {
        self.bodies.count()
    }

    /// How many bodies have ever been added, which is the last id that was given out.
    #[doc(hidden)]
    pub fn bodies_added(&self) -> u32 {
        self.bodies.serial
    }

    /// The id of every body, in the order added.
    pub fn ids(&self) -> List<BodyId> {
        self.bodies.iter().map(|record| record.id).collect()
    }

    /// The ids of the bodies with a tag, in the order added.
    pub fn tagged(&self, tag: &str) -> List<BodyId> {
        let mut found = List::default();
        self.tagged_into(tag, &mut found);
        found
    }

    /// The same, added to a list of your own.
    pub fn tagged_into(&self, tag: &str, found: &mut impl Extend<BodyId>) {
        found.extend(self.bodies().filter(|body| body.has_tag(tag)).map(Body::id));
    }

    /// A surface of the current step.
    pub fn surface(&self, id: SurfaceId) -> Option<&Surface> {
        self.surfaces.get(id)
    }

    /// The surfaces of the current step: each provider's in the order of their keys, and then the
    /// platform bodies'.
    pub fn surfaces(&self) -> impl Iterator<Item = &Surface> + Clone {
        self.surfaces.iter()
    }

    /// The id of what a provider places under a key, whether or not it is placed just now.
    pub fn surface_id(&self, provider: &str, key: u32) -> Option<SurfaceId> {
        let &(owner, _) = self.owners.iter().find(|(_, name)| name == provider)?;
        Some(SurfaceId { owner, key })
    }

    /// A surface's name in files and traces: `lift` for key 0, `lift#2` for key 2, or a platform
    /// body's name.
    ///
    /// This is for a surface that exists. For one in an event, which may be gone by now, use
    /// [`name_of_surface`](crate::WalkerWorld::name_of_surface).
    #[doc(alias = "name_of_surface")]
    pub fn surface_name(&self, id: SurfaceId) -> Option<String> {
        match id.body() {
            Some(body) => self.body(body).map(Body::name),
            None => {
                let index =
                    self.owners.binary_search_by_key(&id.owner, |&(owner, _)| owner).ok()?;
                Some(keyed_name(&self.owners[index].1, id.key))
            }
        }
    }

    /// The bodies that stood on a surface when bodies were last sensed, in the order added.
    pub fn riders(&self, surface: SurfaceId) -> List<BodyId> {
        let from = self.riders.partition_point(|&(own, _)| own < surface);
        let own = self.riders[from..].iter().take_while(|&&(own, _)| own == surface);
        own.map(|&(_, rider)| rider)
            .filter(|&id| self.bodies.get(id).is_some_and(|body| !body.is(Flags::ABSENT)))
            .collect()
    }

    /// The events of the step under way, so far; between steps, those that calls have raised for the
    /// next. Draining does not affect them.
    ///
    /// This is for hooks. After a step, [`drain`](crate::WalkerWorld::drain) has its events.
    pub fn events(&self) -> List<Event> {
        self.events.iter().copied().collect()
    }

    /// The same, added to a list of your own.
    pub fn events_into(&self, events: &mut impl Extend<Event>) {
        events.extend(self.events.iter().copied());
    }

    /// A snapshot never needs any, so they are made when bodies are to move.
    #[inline]
    fn make_clearances(&mut self) {
        if self.clearances.len() < self.bodies.records.len() {
            self.clearances.resize(self.bodies.records.len(), Clearance::NONE);
        }
    }

    /// The step that an event raised now belongs to.
    #[inline]
    pub(crate) fn event_step(&self) -> u64 {
        self.steps.saturating_add(u64::from(self.phase == Phase::Between))
    }
}

pub(crate) fn keyed_name(provider: &str, key: u32) -> String {
    if key == 0 { provider.into() } else { format!("{provider}#{key}") }
}
