//! What a game implements to take part in a step.

use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Context;
use crate::error::{Error, Result};
use crate::id::SurfaceId;
use crate::limits;
use crate::surface::{Surface, SurfaceDef};

/// Something that drives bodies or reacts to them in every step: an enemy's mind, a bot, a game's rules.
///
/// It is a plain value. The world snapshots it with `Clone`, and checksums and stores it with serde, so
/// it must keep all of its state in serialised fields, and no floats. A float is refused when the value
/// is added, saved or validated.
///
/// ```
/// use platform_walker::{Context, Controller, Intent, PlatformMap, WalkerWorld};
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Clone, Default, Serialize, Deserialize)]
/// struct Patrol {
///     turns: u32,
/// }
///
/// impl Controller for Patrol {
///     const KIND: &'static str = "mygame.patrol";
///
///     fn think(&mut self, world: &mut Context<'_>) {
///         for id in world.tagged("enemy") {
///             let Some(body) = world.body(id) else { continue };
///             let blocked = body.sensors().wall_ahead || body.sensors().edge_ahead;
///             self.turns += u32::from(blocked);
///             let way = if blocked { -body.facing() } else { body.facing() };
///             world.set_intent(id, Intent::toward(way)).ok();
///         }
///     }
/// }
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 4, 8)?);
/// world.add_controller("patrol", Patrol::default())?;
/// world.step();
/// assert_eq!(world.controller::<Patrol>("patrol").unwrap().turns, 0);
/// # Ok::<(), platform_walker::Error>(())
/// ```
pub trait Controller: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The type's name in files. A game's own have a dot, as in `mygame.score`, and no two types
    /// have the same.
    const KIND: &'static str;

    /// Runs before bodies move: the place to set intents.
    fn think(&mut self, world: &mut Context<'_>) {
        let _ = world;
    }

    /// Runs after bodies have moved and their sensors are read: the place to react.
    fn sense(&mut self, world: &mut Context<'_>) {
        let _ = world;
    }

    /// Runs once, as it is removed: the place to let go of what it holds, such as a body that it has frozen. After a
    /// removal from a hook, that is when the phase ends.
    fn leave(&mut self, world: &mut Context<'_>) {
        let _ = world;
    }

    /// Refuses values that the hooks could not run with. It is asked when the controller is added or
    /// loaded from a file.
    ///
    /// # Errors
    ///
    /// What is wrong.
    fn check(&self) -> Result<()> {
        Ok(())
    }
}

/// Something that places surfaces in every step: lifts, belts, crushers. It is a plain value, as a
/// [`Controller`] is.
///
/// ```
/// use platform_walker::{Accumulator, Context, Fx, Placer, Rect, SurfaceDef, SurfaceProvider};
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Clone, Serialize, Deserialize)]
/// struct Lift {
///     top: Fx,
///     motion: Accumulator,
/// }
///
/// impl SurfaceProvider for Lift {
///     const KIND: &'static str = "mygame.lift";
///
///     fn place(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>) {
///         surfaces.place(0, SurfaceDef::one_way(Rect::sized(16, self.top, 24, 4))).ok();
///         self.top += self.motion.advance(-20, world.hz());
///     }
/// }
///
/// # use platform_walker::{BodyDef, PlatformMap, WalkerWorld};
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// world.add_provider("lift", Lift { top: 48.into(), motion: Accumulator::default() })?;
/// let rider = world.add(BodyDef::at_feet(28, 48))?;
/// (0..60).for_each(|_| world.step());
/// assert_eq!(world.body(rider).unwrap().feet(), 48 - 20);
/// # Ok::<(), platform_walker::Error>(())
/// ```
pub trait SurfaceProvider: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The type's name in files. A game's own have a dot, as in `mygame.lift`.
    const KIND: &'static str;

    /// Places this step's surfaces. A surface's motion is its change since the last step, and one that
    /// is not placed is removed. The stage still shows the last step's surfaces and riders.
    ///
    /// It also runs once when the provider is added, so that bodies can start on its surfaces.
    fn place(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>);

    /// Whether one of its surfaces, as it was last placed, is there for good: it will never move, come or go.
    /// That puts it among the world's [`still_surfaces`](crate::WalkerWorld::still_surfaces), and lets a search use it.
    fn is_still(&self, surface: &Surface) -> bool {
        let _ = surface;
        false
    }

    /// Refuses values that the hook could not run with. It is asked when the provider is added or
    /// loaded from a file.
    ///
    /// # Errors
    ///
    /// What is wrong.
    fn check(&self) -> Result<()> {
        Ok(())
    }
}

/// Takes the surfaces that one provider places in one step.
#[derive(Debug)]
pub struct Placer<'a> {
    owner: u32,
    /// Where this provider's surfaces start in `placed`. They are kept in the order of their keys.
    first: usize,
    placed: &'a mut Vec<Surface>,
}

impl<'a> Placer<'a> {
    pub(super) fn new(owner: u32, placed: &'a mut Vec<Surface>) -> Self {
        Self { owner, first: placed.len(), placed }
    }

    /// The id of what is placed under a key, to ask who rode it in the last step.
    pub fn id(&self, key: u32) -> SurfaceId {
        SurfaceId { owner: self.owner, key }
    }

    /// Places a surface under a key that names it from step to step. Placing a key again replaces it.
    /// Keys in rising order are the quickest.
    ///
    /// # Errors
    ///
    /// If its box is empty, or it is past the [`limits`].
    pub fn place(&mut self, key: u32, surface: SurfaceDef) -> Result<SurfaceId> {
        surface.check()?;
        let id = self.id(key);
        let own = &self.placed[self.first..];
        match own.binary_search_by_key(&id, Surface::id) {
            Ok(index) => self.placed[self.first + index] = Surface::new(id, surface),
            Err(_) if own.len() >= limits::SURFACES as usize => {
                return Err(Error::too_large("surfaces from one provider", limits::SURFACES));
            }
            Err(index) => self.placed.insert(self.first + index, Surface::new(id, surface)),
        }
        Ok(id)
    }
}
