//! The game's own kinds in the files.

use std::collections::{BTreeMap, BTreeSet};

use platform_walker::controllers::{DigEvent, Patrol};
use platform_walker::route::Route;
use platform_walker::{
    Accumulator, Axis, BodyDef, BodyId, Button, Buttons, Call, Cell, Checksum, Context, Controller,
    Event, Facing, Fx, Intent, Layers, List, Marker, Mode, Placer, PlatformMap, Point, Profile,
    ProfilePatch, Rect, Registry, Rng, Side, Sides, SupportKind, SurfaceDef, SurfaceId,
    SurfaceProvider, Terrain, Tile,
};
use serde::{Deserialize, Serialize};

type Maps = (BTreeMap<String, u8>, BTreeMap<(i32, i32), u8>, BTreeMap<BodyId, u8>, BTreeSet<i8>);

pub fn registry() -> Registry {
    Registry::default()
        .with_controller::<Keeper>()
        .with_controller::<Keepsakes>()
        .with_provider::<Mill>()
}

/// Keeps a score with the library's arithmetic and chance, and adds a body from each hook.
#[derive(Clone, Serialize, Deserialize)]
pub struct Keeper {
    pub score: Fx,
    dice: Rng,
    /// The step in which it adds the bodies.
    guest: u64,
}

impl Controller for Keeper {
    const KIND: &'static str = "frozen.keeper";

    fn think(&mut self, world: &mut Context<'_>) {
        if world.steps() == self.guest {
            world.add(BodyDef::at_feet(40, 20).enabled(false)).unwrap();
        }
    }

    fn sense(&mut self, world: &mut Context<'_>) {
        let throw = self.dice.fraction() * 7 + world.rng().between(-3, 3);
        self.score += throw.sin().hypot(throw.cos() * 3).sqrt() / 3;
        if world.steps() == self.guest {
            world.add(BodyDef::at_feet(20, 20)).unwrap();
        }
    }
}

/// Only holds values: one of each shape that serde has, and of each type of the library that a game can store.
#[derive(Clone, Serialize, Deserialize)]
pub struct Keepsakes {
    scalars: ((), bool, char, String, u8, i16, u64, i64, u128, i128),
    options: Vec<Option<Option<u8>>>,
    variants: Vec<Variant>,
    structs: (Unit, Newtype, Pair),
    maps: Maps,
    numbers: (Fx, Fx, Point, Rect, Accumulator, Rng, Checksum),
    directions: (Axis, Facing, Side, Sides),
    inputs: (Intent, Vec<Button>, Buttons, Route),
    bodies: (BodyDef, Vec<Mode>, Vec<SupportKind>, Profile, ProfilePatch),
    terrain: (PlatformMap, Cell, Tile, Layers, Marker, SurfaceId, Terrain),
    happenings: (List<Event>, Vec<DigEvent>, Vec<Call>),
    built_in: Patrol,
}

impl Controller for Keepsakes {
    const KIND: &'static str = "frozen.keepsakes";
}

#[derive(Clone, Serialize, Deserialize)]
enum Variant {
    Unit,
    Newtype(u8),
    Tuple(u8, u8),
    Struct { field: u8 },
}

#[derive(Clone, Serialize, Deserialize)]
struct Unit;

#[derive(Clone, Serialize, Deserialize)]
struct Newtype(u8);

#[derive(Clone, Serialize, Deserialize)]
struct Pair(u8, u8);

/// Places surfaces that between them use every field.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mill {
    left: Fx,
    motion: Accumulator,
}

impl SurfaceProvider for Mill {
    const KIND: &'static str = "frozen.mill";

    fn place(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>) {
        let at = |top: i32| Rect::sized(self.left, top, 12, 3);
        let vane =
            SurfaceDef::with_faces(at(-40), [Side::Left, Side::Bottom].into_iter().collect());
        surfaces.place(0, vane.kind("vane").material("ice").belt(7).hazard(true)).unwrap();
        let spare = SurfaceDef::one_way(at(-60)).active(false).teleported(true);
        surfaces.place(7, spare.layers(Layers::from_bits(6))).unwrap();
        self.left += self.motion.advance(13, world.hz());
    }
}
