//! A deterministic, fixed-point, fixed-step platformer world.
//!
//! A [`WalkerWorld`] moves bodies over a grid [`PlatformMap`] by their [`Profile`]s, runs
//! [`Controller`]s and [`SurfaceProvider`]s, and raises [`Event`]s. It is a value: the same calls give
//! the same [`Checksum`] on every machine, and a [`Snapshot`] puts all of it back.
//!
//! ```
//! use platform_walker::{BodyDef, Button, Intent, PlatformMap, WalkerWorld, presets};
//!
//! let map = PlatformMap::from_rows(&["....", "....", "####"], 8)?;
//! let mut world = WalkerWorld::new(map);
//! let hero = world.add(BodyDef::at_feet(8, 16).profile(presets::jumpman()).tag("player"))?;
//!
//! let saved = world.snapshot();
//! world.set_intent(hero, Intent::RIGHT.with(Button::Jump))?;
//! world.step();
//! assert_eq!(world.drain()[0].kind.name(), "jumped");
//!
//! world.restore(&saved);
//! assert_eq!(world.body(hero).unwrap().feet(), 16);
//! # Ok::<(), platform_walker::Error>(())
//! ```
//!
//! x grows to the right and y grows down. A body's position is its centre x and its feet. Boxes are
//! half-open, so touching is not overlapping. Every number is an [`Fx`], in units and seconds.

#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]
// What keeps the public API documented, and able to grow.
#![warn(unnameable_types)]
#![warn(clippy::exhaustive_enums, clippy::exhaustive_structs)]
#![warn(clippy::missing_errors_doc, clippy::return_self_not_must_use)]

extern crate alloc;

mod body;
mod built_in;
mod checksum;
mod collision;
mod compact;
pub mod controllers;
mod digest;
mod error;
mod event;
mod field;
#[cfg(feature = "files")]
pub mod files;
mod id;
pub mod import;
mod input;
mod json;
pub mod limits;
mod list;
mod map;
mod movement;
pub mod movers;
mod name;
mod number;
pub mod prelude;
mod profile;
pub mod rollback;
pub mod route;
mod scene;
pub mod schemas;
mod shared;
mod spatial_hash;
mod spawns;
mod stage;
mod stored;
mod surface;
pub mod testing;
mod trace;
pub mod view;
mod world;

pub use body::{BodyDef, Knock, Mode, MotionState, MoveOrder, SupportKind};
pub use checksum::Checksum;
pub use error::{Error, ErrorKind, Result};
pub use event::{
    Embedding, Event, EventKind, JumpStyle, LadderEntry, LadderLeave, Release, SupportLoss,
};
pub use id::{BodyId, SurfaceId, Terrain};
pub use input::{Button, Buttons, Input, Intent, IntentLatch, PressBuffer, Script};
pub use json::decode_text;
pub use list::{List, ListIter};
pub use map::{Cell, Layers, Legend, Marker, PlatformMap, Property, RayHit, Tile};
pub use name::Name;
pub use number::{Accumulator, Axis, Facing, Fx, Point, Rect, Rng, Side, Sides};
pub use profile::{
    AfterAirJump, AirHorizontal, ApexFloat, BrokenLadders, ClimbProfile, CrouchProfile, DashAim,
    DashOn, DashProfile, Edge, FallFrom, FallIntegration, FallMode, FallProfile, FastFall,
    FlightFacing, FlightProfile, FloorNotice, GrabBox, GrappleProfile, HangProfile, JumpKind,
    JumpNudge, JumpProfile, JumpRelease, JumpTier, LadderExit, LedgeProfile, MaterialRule, OnHit,
    Profile, ProfilePatch, ShotProfile, SlideProfile, SlopeProfile, SwimProfile, TouchBox,
    WalkGear, WalkInertia, WalkProfile, WallClimb, WallJump, WallProfile, WaterRule, presets,
};
pub use scene::Scene;
pub use shared::Shared;
#[doc(hidden)]
pub use stage::MoveHooks;
pub use stage::{
    Body, BodyData, CastHit, Filter, Move, Prediction, Rope, Sensors, Stage, Support, Timers, Touch,
};
pub use stored::{Difference, Form, Inspection};
pub use surface::{Surface, SurfaceDef};
pub use trace::{Trace, Tracer};
pub use world::{
    AsStage, Call, Context, Controller, DataState, PartInfo, PartState, Placer, Registry, Snapshot,
    SurfaceProvider, Target, WalkerWorld, WorldOptions,
};

/// For `skip_serializing_if`: a field that holds its neutral value is neither stored nor hashed.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The same, for a multiplier.
fn is_one(factor: &Fx) -> bool {
    *factor == Fx::ONE
}

/// The examples in the README and the docs run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/recipes.md")]
#[doc = include_str!("../docs/rollback.md")]
#[doc = include_str!("../docs/online.md")]
#[doc = include_str!("../docs/determinism.md")]
#[doc = include_str!("../docs/reference.md")]
#[doc = include_str!("../docs/moves.md")]
#[doc = include_str!("../docs/cadence.md")]
#[doc = include_str!("../docs/contacts.md")]
#[doc = include_str!("../docs/view.md")]
#[doc = include_str!("../docs/routes.md")]
#[doc = include_str!("../docs/import.md")]
struct Manual;
