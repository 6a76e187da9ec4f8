//! A stage together with the providers that move it, for whatever looks ahead.

#![allow(unnameable_types, reason = "they seal `AsStage`")]

use alloc::sync::Arc;
use core::ops::Deref;

use super::{Context, Snapshot, State, WalkerWorld};
use crate::stage::{Phase, Stage};
use crate::surface::Surface;

/// What a search, a navigator or a forecast is asked about: a [`WalkerWorld`], a [`Snapshot`], a hook's
/// [`Context`], anything that dereferences to one of those, or a bare [`Stage`].
///
/// A bare stage has no providers, so it does not say where its surfaces will go. Pass the world where there is one.
pub trait AsStage {
    #[doc(hidden)]
    fn as_source(&self) -> Source<'_>;
}

/// A whole world, however it is held.
pub trait HasWorld {
    fn whole(&self) -> Source<'_>;
}

macro_rules! has_world {
    ($($Owner:ty),*) => {$(
        impl HasWorld for $Owner {
            #[inline]
            fn whole(&self) -> Source<'_> {
                Source { stage: &self.state.stage, state: Some(&self.state) }
            }
        }
    )*};
}

has_world!(WalkerWorld, Context<'_>, Snapshot);

impl<T: Deref<Target: HasWorld>> HasWorld for T {
    fn whole(&self) -> Source<'_> {
        (**self).whole()
    }
}

impl<T: HasWorld> AsStage for T {
    fn as_source(&self) -> Source<'_> {
        self.whole()
    }
}

impl AsStage for Stage {
    #[inline]
    fn as_source(&self) -> Source<'_> {
        Source { stage: self, state: None }
    }
}

impl AsStage for &Stage {
    fn as_source(&self) -> Source<'_> {
        (**self).as_source()
    }
}

/// A stage, and the rest of its world if that is known.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub(crate) stage: &'a Stage,
    state: Option<&'a State>,
}

impl<'a> Source<'a> {
    /// The `KIND` of a surface's provider.
    pub(crate) fn provider_kind(self, surface: &Surface) -> Option<&'a str> {
        Some(self.state?.parts.owner_of(surface)?.kind())
    }

    /// Whether a surface's provider says that it will stay as it is.
    pub(crate) fn is_still(self, surface: &Surface) -> bool {
        self.state.is_some_and(|state| state.parts.is_still(surface))
    }

    pub(crate) fn provider<T: 'static>(self, surface: &Surface) -> Option<&'a T> {
        self.state?.parts.owner_of(surface)?.value().downcast_ref()
    }

    /// Whether it can be run on. In a provider's hook, some providers have had this step and some have not.
    pub(crate) fn has_sandbox(self) -> bool {
        self.state.is_some() && self.stage.phase != Phase::Providers
    }

    /// A copy with no controllers, no hit-stop, and only the providers whose `KIND` passes a test.
    pub(crate) fn sandbox(self, keeps: impl Fn(&str) -> bool) -> Option<Sandbox> {
        let State { stage: own, parts, max_steps, .. } =
            self.state.filter(|_| self.has_sandbox())?;
        let mut state =
            State::around(Stage::new(own.map.clone(), own.rate, own.rng.clone()), *max_steps);
        state.parts = parts.copy_providers(keeps);
        let State { stage, parts, .. } = &mut state;
        stage.copy_from(own);
        stage.owners = Arc::new(parts.owners().collect());
        for &(serial, _) in own.owners.iter() {
            if stage.owners.binary_search_by_key(&serial, |owner| owner.0).is_err() {
                stage.surfaces.remove_placed(serial);
            }
        }
        stage.events.clear();
        (stage.phase, stage.all_frozen) = (Phase::Between, false);
        Some(Sandbox {
            world: WalkerWorld::from_state(state),
            is_placed: own.phase == Phase::Think,
        })
    }
}

/// A world to try things in.
#[derive(Debug)]
pub(crate) struct Sandbox {
    pub world: WalkerWorld,
    /// It was copied in mid-step: the surfaces have moved, and the bodies have not.
    is_placed: bool,
}

impl Sandbox {
    /// Runs on until the bodies have moved once more.
    pub fn step(&mut self) {
        if core::mem::take(&mut self.is_placed) {
            self.world.finish_step();
        } else {
            self.world.step();
        }
    }
}
