//! The world: a stage with its providers and controllers, and the step that runs them.

mod calls;
mod change;
mod context;
mod erased;
mod history;
mod hooks;
mod options;
mod part_state;
mod parts;
mod queue;
mod recorder;
mod registry;
mod snapshot;
mod source;
mod validate;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Deref;
use core::time::Duration;

pub use calls::{Call, Target};
pub(crate) use change::{Change, OtherChange};
pub use context::Context;
pub(crate) use history::{History, LogEntry};
pub use hooks::{Controller, Placer, SurfaceProvider};
pub use options::WorldOptions;
pub use part_state::{DataState, PartInfo, PartState};
use parts::Parts;
pub(crate) use parts::{Entry, Role};
pub(crate) use queue::Departed;
use queue::Queue;
pub(crate) use recorder::Recorder;
pub use registry::Registry;
pub use snapshot::Snapshot;
pub use source::AsStage;
pub(crate) use source::{Sandbox, Source};

use crate::error::{ErrorContext, Result};
use crate::event::Event;
use crate::id::{BodyId, SurfaceId};
use crate::list::List;
use crate::map::PlatformMap;
use crate::number::{Fx, Rate, Rng, UNIT};
use crate::stage::{Phase, Stage, StepScratch, keyed_name};
use crate::surface::Surface;

const NANOS: u128 = 1_000_000_000;

/// A platformer world. It is a value: whatever can affect a later step is inside it, so one
/// [`snapshot`](Self::snapshot) saves all of it and one [`checksum`](Self::checksum) covers all of it.
///
/// It dereferences to its [`Stage`], which has the ways to read it.
///
/// Changing calls can take what was just read, and can be made inside a loop over a query or events:
///
/// ```
/// use platform_walker::{BodyDef, BodyId, Fx, Knock, PlatformMap, Rect, Stage, WalkerWorld};
///
/// fn x_of(stage: &Stage, id: BodyId) -> Fx {
///     stage.body(id).map_or(Fx::ZERO, |body| body.x())
/// }
///
/// let mut world = WalkerWorld::new(PlatformMap::new(16, 8, 8)?);
/// let id = world.add(BodyDef::at_feet(20, 64))?;
/// world.teleport(id, x_of(&world, id) + 8, 64)?;
/// for hit in world.query(Rect::new(0, 0, 40, 64), None) {
///     world.knock(hit, Knock::new(0, -60))?;
/// }
/// world.step();
/// for event in world.drain() {
///     world.knock(event.body.unwrap(), Knock::new(60, 0))?;
/// }
/// for event in world.events() {
///     world.knock(event.body.unwrap(), Knock::new(60, 0))?;
/// }
/// assert_eq!(x_of(&world, id), 28);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Debug)]
pub struct WalkerWorld {
    state: State,
    scratch: Scratch,
    recorder: Option<Box<Recorder>>,
}

/// All that a snapshot holds.
#[derive(Debug)]
pub(crate) struct State {
    pub stage: Stage,
    pub parts: Parts,
    pub queue: Queue,
    /// Time that `tick` has not yet spent, in billionths of a step.
    pub leftover: u32,
    pub max_steps: u32,
}

/// Buffers that a step reuses.
#[derive(Debug, Default)]
struct Scratch {
    order: StepScratch,
    placed: Vec<Surface>,
}

impl WalkerWorld {
    /// A world with no bodies, at 60 steps a second. `WalkerWorld::from` makes one of a [`Snapshot`].
    #[doc(alias = "from_snapshot")]
    pub fn new(map: PlatformMap) -> Self {
        Self::assemble(map, Rate::DEFAULT, &WorldOptions::default())
    }

    /// A world with no bodies.
    ///
    /// # Errors
    ///
    /// If an option is out of its range.
    pub fn with_options(map: PlatformMap, options: &WorldOptions) -> Result<Self> {
        options.check()?;
        Ok(Self::assemble(map, Rate::new(options.hz).in_field("hz")?, options))
    }

    fn assemble(map: PlatformMap, rate: Rate, options: &WorldOptions) -> Self {
        let stage = Stage::new(map, rate, Rng::new(options.seed));
        Self::from_state(State::around(stage, options.max_steps))
    }

    pub(crate) fn from_state(state: State) -> Self {
        Self { state, scratch: Scratch::default(), recorder: None }
    }

    /// Lets bodies stand on what was added after them, as the next step would.
    pub(crate) fn settle(&mut self) {
        self.state.stage.settle();
    }

    /// Runs one step: providers, controllers think, bodies move, riders and sensors, controllers
    /// sense.
    pub fn step(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.end_borrows(&self.state);
        }
        self.run_phases();
        if let Some(recorder) = &mut self.recorder {
            recorder.after_step(&self.state);
        }
    }

    fn run_phases(&mut self) {
        let state = &mut self.state;
        state.stage.settle();
        state.stage.steps = state.stage.steps.saturating_add(1);
        state.place_surfaces(&mut self.scratch.placed);
        self.finish_step();
    }

    /// The phases after the providers'.
    #[inline]
    fn finish_step(&mut self) {
        let (state, order) = (&mut self.state, &mut self.scratch.order);
        state.run_controllers(Phase::Think);
        state.stage.move_and_sense(order);
        state.run_controllers(Phase::Sense);
        state.stage.bring_attached(order);
        state.stage.phase = Phase::Between;
        state.queue.publish(&mut state.stage.events, state.stage.steps);
    }

    /// Runs as many whole steps as `elapsed` and the time left over before make, and says how many
    /// that was. Beyond [`WorldOptions::max_steps`] the backlog is dropped.
    pub fn tick(&mut self, elapsed: Duration) -> u32 {
        self.tick_with(elapsed, |_| {})
    }

    /// The same, calling `before_step` before each step: the place to take from an
    /// [`IntentLatch`](crate::IntentLatch).
    pub fn tick_with(&mut self, elapsed: Duration, mut before_step: impl FnMut(&mut Self)) -> u32 {
        let total = u128::from(self.state.leftover) + elapsed.as_nanos() * u128::from(self.hz());
        let steps = (total / NANOS).min(self.state.max_steps.into()) as u32;
        for _ in 0..steps {
            before_step(self);
            self.step();
        }
        self.state.leftover = (total % NANOS) as u32;
        steps
    }

    /// The fraction of a step that [`tick`](Self::tick) has left over: how far to draw bodies from
    /// their previous position to their present one.
    pub fn leftover(&self) -> Fx {
        Fx::from_bits(i64::from(self.state.leftover) * UNIT / NANOS as i64)
    }

    /// Starts a recording from here, in place of any other. [`replay`](Self::replay) gives it so far, and
    /// [`stop_recording`](Self::stop_recording) ends it.
    ///
    /// It notes every changing call, and takes a checksum after every step. A [`restore`](Self::restore) of
    /// its own past takes back what was rolled back, and no other restore loses a step. After the restore of
    /// a world that it has not seen, it keeps a whole snapshot. Of a controller, a provider or the generator that is
    /// borrowed from outside a hook, it keeps what changed. A clone of the world does not record.
    ///
    /// It grows in memory. A [`ReplayWriter`](crate::rollback::ReplayWriter) makes one that does not.
    pub fn start_recording(&mut self) {
        self.recorder = Some(Box::new(Recorder::new(&self.state)));
    }

    pub(crate) fn forget_recording(&mut self) {
        self.recorder = None;
    }

    pub(crate) fn recorder(&self) -> Option<&Recorder> {
        self.recorder.as_deref()
    }

    #[cfg(test)]
    pub(crate) fn stage_mut(&mut self) -> &mut Stage {
        &mut self.state.stage
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// Takes the events of the steps since the last drain, in order.
    pub fn drain(&mut self) -> List<Event> {
        let mut events = List::default();
        self.drain_into(&mut events);
        events
    }

    /// The same, added to a list of your own.
    pub fn drain_into(&mut self, events: &mut impl Extend<Event>) {
        self.state.queue.drain_into(events);
    }

    /// How many events were dropped because more than [`OLD_EVENTS`](crate::limits::OLD_EVENTS) were
    /// waiting to be drained.
    pub fn dropped_events(&self) -> u64 {
        self.state.queue.dropped
    }

    /// The error of the last [`attempt`](Context::attempt) that failed. Like an undrained event, it is in a snapshot and
    /// not in the checksum.
    pub fn hook_error(&self) -> Option<&str> {
        self.state.queue.hook_error.as_deref()
    }

    /// A body's name. That of a removed body is known for as long as an event mentions it that is
    /// undrained, or was drained since the last step.
    pub fn name_of(&self, id: BodyId) -> Option<String> {
        self.body(id)
            .map(|body| body.name())
            .or_else(|| self.state.queue.name_of(id.into()).map(|naming| naming.name(id)))
    }

    /// A surface's name, which outlasts its provider or body in the same way.
    ///
    /// A hook has only [`surface_name`](Stage::surface_name), which knows the surfaces that exist.
    #[doc(alias = "surface_name")]
    pub fn name_of_surface(&self, id: SurfaceId) -> Option<String> {
        match id.body() {
            Some(body) => self.name_of(body),
            None => self.surface_name(id).or_else(|| {
                let provider = self.state.queue.name_of(SurfaceId { key: 0, ..id })?;
                Some(keyed_name(&provider.name(BodyId(0)), id.key))
            }),
        }
    }
}

impl Deref for WalkerWorld {
    type Target = Stage;

    #[inline]
    fn deref(&self) -> &Stage {
        &self.state.stage
    }
}

impl Clone for WalkerWorld {
    fn clone(&self) -> Self {
        Self::from_state(self.state.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.state.clone_from(&source.state);
        self.recorder = None;
    }
}
