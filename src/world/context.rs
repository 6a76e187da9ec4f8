//! Running hooks, and the world as a hook sees it.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;

use smol_str::ToSmolStr;

use super::parts::Status;
use super::{Placer, Recorder, Role, State, WalkerWorld};
use crate::body::Naming;
use crate::error::Result;
use crate::event::{Event, EventKind};
use crate::id::{BodyId, SurfaceId};
use crate::stage::{Phase, Stage};
use crate::surface::Surface;

/// The world, as a controller's or a provider's hook has it.
///
/// It dereferences to the [`Stage`] and has the changing calls of a
/// [`WalkerWorld`], which take effect at once. It cannot step, restore or drain,
/// and it shows nothing that the checksum leaves out. [`Controller`](crate::Controller) has an example.
pub struct Context<'a> {
    pub(super) state: &'a mut State,
    /// What a hook does follows from the world, so none of that is recorded.
    pub(super) recorder: Option<&'a mut Recorder>,
    pub(super) is_in_hook: bool,
}

impl WalkerWorld {
    /// The world as a hook has it, so that one helper serves both. Its calls act, and are recorded, just as the
    /// world's own are.
    ///
    /// ```
    /// use platform_walker::prelude::*;
    ///
    /// fn respawn(world: &mut Context<'_>, hero: BodyId) -> Result<(), Error> {
    ///     world.teleport(hero, 20, 64)?;
    ///     world.set_invulnerable(hero, 2)
    /// }
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
    /// let hero = world.add(BodyDef::at_feet(40, 64))?;
    /// respawn(&mut world.context(), hero)?;
    /// assert_eq!(world.body(hero).unwrap().x(), 20);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn context(&mut self) -> Context<'_> {
        Context {
            state: &mut self.state,
            recorder: self.recorder.as_deref_mut(),
            is_in_hook: false,
        }
    }
}

impl Context<'_> {
    /// Runs code that uses `?`, which a hook itself cannot. If that fails, the rest of it is skipped, a
    /// [`HookFailed`](EventKind::HookFailed) event is raised, and the world keeps the [error](WalkerWorld::hook_error).
    /// The sync test fails on that event.
    ///
    /// ```
    /// use platform_walker::prelude::*;
    ///
    /// #[derive(Clone, serde::Serialize, serde::Deserialize)]
    /// struct Spring(BodyId);
    ///
    /// impl Controller for Spring {
    ///     const KIND: &'static str = "mygame.spring";
    ///
    ///     fn think(&mut self, world: &mut Context<'_>) {
    ///         world.attempt(|world| {
    ///             world.launch_y(self.0, -100)?;
    ///             world.refill(self.0)
    ///         });
    ///     }
    /// }
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
    /// let hero = world.add(BodyDef::at_feet(20, 64))?;
    /// world.add_controller("spring", Spring(hero))?;
    /// world.remove(hero)?;
    /// world.step();
    /// assert_eq!(world.hook_error(), Some("there is no body with the id 1"));
    /// # Ok::<(), Error>(())
    /// ```
    #[doc(alias = "try")]
    pub fn attempt<T>(&mut self, act: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        let outcome = act(self);
        if let Err(error) = &outcome {
            self.state.queue.hook_error = Some(error.to_smolstr());
            // Outside a hook, a recording would miss the event.
            if self.is_in_hook {
                let step = self.state.stage.event_step();
                self.state.stage.events.push(Event {
                    step,
                    body: None,
                    kind: EventKind::HookFailed,
                });
            }
        }
        outcome.ok()
    }
}

impl Deref for Context<'_> {
    type Target = Stage;

    #[inline]
    fn deref(&self) -> &Stage {
        &self.state.stage
    }
}

impl fmt::Debug for Context<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("steps", &self.steps()).finish_non_exhaustive()
    }
}

impl State {
    /// Removes a body, and keeps its name for the events that still mention it.
    pub(super) fn remove(&mut self, id: BodyId) -> Result<()> {
        let naming = self.stage.remove(id)?;
        self.queue.remember(id.into(), naming, self.stage.event_step());
        Ok(())
    }

    pub(super) fn place_surfaces(&mut self, placed: &mut Vec<Surface>) {
        self.stage.phase = Phase::Providers;
        if self.parts.of(Role::Provider).is_empty() {
            return;
        }
        if self.stage.all_frozen {
            // Lifts wait for their frozen riders.
            return self.stage.surfaces.hold_still();
        }
        self.run_hooks(Role::Provider, 0, placed);
        self.stage.surfaces.replace_placed(placed, &self.stage.map, self.stage.rate);
        self.end_phase();
    }

    pub(super) fn run_controllers(&mut self, phase: Phase) {
        self.stage.phase = phase;
        if !self.parts.of(Role::Controller).is_empty() {
            self.run_hooks(Role::Controller, 0, &mut Vec::new());
            self.end_phase();
        }
    }

    /// Runs the hook of each part from `first` on. A part is out of the list while its own hook runs.
    fn run_hooks(&mut self, role: Role, first: usize, placed: &mut Vec<Surface>) {
        for index in first..self.parts.of(role).len() {
            let serial = self.parts.of(role)[index].serial;
            let Some(mut part) = self.parts.slot(role, index).take() else { continue };
            let mut context = Context { state: self, recorder: None, is_in_hook: true };
            part.run(&mut context, &mut Placer::new(serial, placed));
            *self.parts.slot(role, index) = Some(part);
        }
    }

    /// Lets the parts that were added or removed join or leave. New providers place their first surfaces.
    pub(super) fn end_phase(&mut self) {
        let joined = self.update_parts();
        if joined > 0 {
            let mut placed = Vec::new();
            self.run_hooks(
                Role::Provider,
                self.parts.of(Role::Provider).len() - joined,
                &mut placed,
            );
            self.stage.surfaces.add_placed(&mut placed);
            // What those hooks add in turn starts in the next step, so that this ends.
            self.update_parts();
        }
    }

    /// Gives the number of providers that joined.
    fn update_parts(&mut self) -> usize {
        while let Some(mut controller) = self.parts.take_leaver() {
            controller.leave(&mut Context { state: self, recorder: None, is_in_hook: true });
        }
        let (step, mut joined) = (self.stage.event_step(), 0);
        for entry in self
            .parts
            .changing(Role::Provider)
            .iter()
            .filter(|entry| entry.status != Status::Present)
        {
            let owners = Arc::make_mut(&mut self.stage.owners);
            if entry.status == Status::Joining {
                owners.push((entry.serial, entry.id.clone()));
                joined += 1;
            } else {
                owners.retain(|&(serial, _)| serial != entry.serial);
                self.stage.surfaces.remove_placed(entry.serial);
                self.queue.remember(
                    SurfaceId { owner: entry.serial, key: 0 },
                    Naming::Id(entry.id.clone()),
                    step,
                );
            }
        }
        self.parts.settle();
        joined
    }
}
