//! Running a game's JavaScript controllers and providers, and keeping their states in the world.
//!
//! The states live in the game's own objects while hooks run, so that one hook can read and change another's. They are
//! copied into the world at the end of each step, and back out whenever the world has others, as after a rollback.

use std::cell::RefCell;
use std::collections::BTreeMap;

use platform_walker::{
    Context, Controller, Error, Fx, Layers, Placer, Rect, Shared, Sides, SurfaceDef,
    SurfaceProvider, WalkerWorld,
};
use scoped_tls_hkt::scoped_thread_local;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::crossing::{Outcome, from_json, refusal, to_json};

#[wasm_bindgen]
extern "C" {
    /// One world's `Scripts`, in `scripts.ts`. It keeps what a hook throws until the step is over.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Hooks;
    #[wasm_bindgen(method, catch)]
    fn think(this: &Hooks) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn sense(this: &Hooks) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn place(this: &Hooks, id: &str, serial: u32) -> Result<String, JsValue>;
    /// The states, if any has changed.
    #[wasm_bindgen(method, catch)]
    fn changes(this: &Hooks) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn load(this: &Hooks, states: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn fail(this: &Hooks, error: JsValue);
}

/// A [`Context`] without its lifetime.
trait Lent {
    fn lend(&mut self, borrower: &mut dyn FnMut(&mut Context<'_>));
}

impl Lent for Context<'_> {
    fn lend(&mut self, borrower: &mut dyn FnMut(&mut Context<'_>)) {
        borrower(self);
    }
}

scoped_thread_local!(static RUNNING: for<'a> (&'a Link, &'a Hooks));
scoped_thread_local!(static mut CONTEXT: for<'a> &'a mut (dyn Lent + 'a));

/// The one controller that stands for all of a game's, and has their states and its providers' as JSON texts.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Scripts(Shared<BTreeMap<String, String>>);

impl Scripts {
    pub const ID: &str = "js";

    pub fn has_ended_the_match(world: &WalkerWorld) -> bool {
        world.controller::<Self>(Self::ID).is_some_and(|own| own.0.contains_key("over"))
    }

    fn is_same(&self, other: &Self) -> bool {
        std::ptr::eq(&*self.0, &*other.0) || self.0 == other.0
    }
}

impl Controller for Scripts {
    const KIND: &'static str = "js.scripts";

    fn think(&mut self, world: &mut Context<'_>) {
        run(|link, hooks| {
            link.load(hooks, Some(self))?;
            Ok(CONTEXT.set(world, || hooks.think())?)
        });
    }

    fn sense(&mut self, world: &mut Context<'_>) {
        run(|link, hooks| {
            CONTEXT.set(world, || hooks.sense())?;
            link.save(hooks, self)
        });
    }
}

/// Stands for one of a game's providers.
#[derive(Clone, Serialize, Deserialize)]
pub struct Provider {
    id: String,
    serial: u32,
    has_placed: bool,
}

impl Provider {
    pub fn new(id: &str, serial: u32) -> Self {
        Self { id: id.into(), serial, has_placed: false }
    }
}

impl SurfaceProvider for Provider {
    const KIND: &'static str = "js.provider";

    fn place(&mut self, world: &mut Context<'_>, placer: &mut Placer<'_>) {
        run(|link, hooks| {
            link.load(hooks, world.controller(Scripts::ID))?;
            let text = CONTEXT.set(world, || hooks.place(&self.id, self.serial))?;
            // A first placing can come after the step's last `sense`.
            if !std::mem::replace(&mut self.has_placed, true)
                && let Some(scripts) = world.controller_mut(Scripts::ID)
            {
                link.save(hooks, scripts)?;
            }
            let mut place_all = || {
                (0..).zip(from_json::<Vec<Placed>>(&text)?).try_for_each(|(index, own)| {
                    placer.place(own.key.unwrap_or(index), own.def()).map(drop)
                })
            };
            Ok(place_all()
                .map_err(|error: Error| error.in_field(&self.id).in_field("providers"))?)
        });
    }
}

/// A surface as a game's provider gives it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Placed {
    key: Option<u32>,
    left: Fx,
    top: Fx,
    right: Fx,
    bottom: Fx,
    faces: Option<Sides>,
    kind: Option<String>,
    active: Option<bool>,
    #[serde(default)]
    one_way: bool,
    #[serde(default)]
    ladder: bool,
    #[serde(default)]
    water: bool,
    #[serde(default)]
    material: String,
    #[serde(default)]
    belt: Fx,
    #[serde(default)]
    hazard: bool,
    #[serde(default)]
    teleported: bool,
    #[serde(default)]
    layers: Layers,
}

impl Placed {
    fn def(&self) -> SurfaceDef {
        let rect = Rect::new(self.left, self.top, self.right, self.bottom);
        let def = match self {
            Self { water: true, .. } => SurfaceDef::water(rect),
            Self { ladder: true, .. } => SurfaceDef::ladder(rect),
            Self { one_way: true, .. } => SurfaceDef::one_way(rect),
            _ => SurfaceDef::with_faces(rect, self.faces.unwrap_or(Sides::ALL)),
        };
        let def = self.kind.iter().fold(def, |def, kind| def.kind(kind));
        def.material(&self.material)
            .belt(self.belt)
            .hazard(self.hazard)
            .active(self.active.unwrap_or(true))
            .teleported(self.teleported)
            .layers(self.layers)
    }
}

fn run(hook: impl FnOnce(&Link, &Hooks) -> Outcome) {
    if RUNNING.is_set() {
        RUNNING.with(|(link, hooks)| {
            hook(link, hooks).unwrap_or_else(|error| hooks.fail(error.into()))
        });
    }
}

/// What a world knows of its game's objects: the states that they were last given or gave.
#[derive(Default)]
pub struct Link(RefCell<Scripts>);

impl Link {
    /// Whatever hooks run meanwhile are these.
    pub fn with<T>(&self, hooks: &Hooks, act: impl FnOnce() -> T) -> T {
        RUNNING.set((self, hooks), act)
    }

    /// Lends the context of the hook that is running, if that is one of this world's.
    pub fn in_hook<T>(&self, act: impl FnOnce(&mut Context<'_>) -> Outcome<T>) -> Outcome<T> {
        let (mut act, mut outcome) = (Some(act), None);
        if CONTEXT.is_set() && RUNNING.with(|(link, _)| std::ptr::eq(link, self)) {
            CONTEXT.with(|lent| lent.lend(&mut |world| outcome = act.take().map(|act| act(world))));
        }
        outcome.unwrap_or_else(|| {
            Err(refusal("this world is in a step, so only its own hooks can use it"))
        })
    }

    /// Gives the objects these states, unless they have them.
    pub fn load(&self, hooks: &Hooks, scripts: Option<&Scripts>) -> Outcome {
        let held = self.0.borrow().clone();
        if scripts.map_or(held.0.is_empty(), |own| own.is_same(&held)) {
            return Ok(());
        }
        self.reload(hooks, scripts)
    }

    pub fn reload(&self, hooks: &Hooks, scripts: Option<&Scripts>) -> Outcome {
        let scripts = scripts.cloned().unwrap_or_default();
        hooks.load(&to_json(&scripts)?)?;
        self.0.replace(scripts);
        Ok(())
    }

    fn save(&self, hooks: &Hooks, scripts: &mut Scripts) -> Outcome {
        if let Some(text) = hooks.changes()? {
            *scripts = from_json(&text)?;
            self.0.replace(scripts.clone());
        }
        Ok(())
    }

    /// A world that has had none of a game's objects has no `Scripts`, and so has the checksums that it would in Rust.
    pub fn store(&self, world: &mut WalkerWorld, text: &str) -> Outcome {
        let scripts: Scripts = from_json(text)?;
        match world.controller_mut(Scripts::ID) {
            Some(own) => scripts.clone_into(own),
            None => world.add_controller(Scripts::ID, scripts.clone())?,
        }
        self.0.replace(scripts);
        Ok(())
    }
}
