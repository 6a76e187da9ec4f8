//! A world's bodies and events as JSON for people and tools, by name and in plain units.

mod body;
mod event;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use crate::event::Event;
use crate::id::{BodyId, SurfaceId, Terrain};
use crate::json::{Json, object};
use crate::stage::Stage;
use crate::surface::Surface;
use crate::world::WalkerWorld;

/// The bytes of a body in a line, with its profile.
const ABOUT_A_BODY: usize = 2500;

/// Writes a run as JSON Lines, as `walker run --trace` does. A later release may add fields and kinds of event.
///
/// ```
/// use platform_walker::{BodyDef, Intent, PlatformMap, Trace, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let hero = world.add(BodyDef::at_feet(20, 64))?;
/// world.set_intent(hero, Intent::JUMP)?;
///
/// let mut trace = Trace::new();
/// for _ in 0..3 {
///     world.step();
///     let events = world.drain();
///     trace.note(&world, &events);
/// }
/// let line = trace.line(&world);
/// assert!(line.starts_with(r#"{"step":3,"#) && line.contains(r#"{"kind":"jumped","step":1,"#));
/// assert!(trace.line(&world).ends_with(r#""events":[]}"#));
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// The JSON of each event since the last line.
    events: Vec<String>,
    /// The JSON of each profile in the last line, by its digest.
    profiles: BTreeMap<u64, String>,
}

impl Trace {
    /// A trace with no events yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps events for the next line. Call it before the world steps again, since that forgets the names
    /// of removed bodies whose events have been drained.
    pub fn note(&mut self, world: &WalkerWorld, events: &[Event]) {
        self.events.extend(events.iter().map(|event| world.trace_event(event)));
    }

    /// The world as it is now, with the events noted since the last line:
    /// `{"step", "checksum", "bodies", "surfaces", "events"}`, with no line end.
    pub fn line(&mut self, world: &WalkerWorld) -> String {
        let mut text = object! {"step": world.steps(), "checksum": world.checksum()}.to_line();
        text.reserve(ABOUT_A_BODY * world.body_count() as usize);
        reopen(&mut text, "bodies");
        let tracer = Tracer::from(world);
        let mut known = core::mem::take(&mut self.profiles);
        text.push('[');
        for (index, (body, record)) in world.bodies().zip(world.bodies.iter()).enumerate() {
            let digest = world.profiles.digest(record.profile);
            let profile = self.profiles.entry(digest).or_insert_with(|| {
                let written = || Json::of_own(&body.profile().clone().resolved()).to_line();
                known.remove(&digest).unwrap_or_else(written)
            });
            let own = serde_json::to_string(&tracer.body(body)).unwrap_or_default();
            text.extend([if index == 0 { "" } else { "," }, &own]);
            reopen(&mut text, "profile");
            text.extend([profile, "}"]);
        }
        let surfaces =
            Json::List(world.surfaces().map(|surface| tracer.surface_tree(surface)).collect());
        let events = core::mem::take(&mut self.events).join(",");
        text.extend(["],\"surfaces\":", &surfaces.to_line(), ",\"events\":[", &events, "]}"]);
        text
    }
}

impl WalkerWorld {
    /// An event as a [`Trace`] has it: a JSON object with its `kind`, its `step`, its body's name as `id`, and its own
    /// fields. A cell that it does not name is −1, and a surface that it does not name is empty.
    pub fn trace_event(&self, event: &Event) -> String {
        serde_json::to_string(&Tracer::from(self).event(event)).unwrap_or_default()
    }
}

/// Gives the parts of a [`Trace`] one at a time, to a serialiser of a format such as JSON: for a binding to another language.
///
/// One that is made of a world knows the names of bodies that have just been removed. One of a [`Stage`], as a hook has it,
/// gives those an empty name.
///
/// ```
/// use platform_walker::{BodyDef, PlatformMap, Tracer, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let hero = world.add(BodyDef::at_feet(20, 64))?;
/// let (tracer, body) = (Tracer::from(&world), world.body(hero).unwrap());
/// let whole = serde_json::to_value(tracer.body(body))?;
/// assert_eq!(whole["support"]["kind"], "bound");
/// # for (place, name) in Tracer::BODY_FIELDS.iter().enumerate() {
/// #     assert_eq!(serde_json::to_value(tracer.body_field(body, place))?, whole[name]);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tracer<'a> {
    stage: &'a Stage,
    world: Option<&'a WalkerWorld>,
}

impl<'a> From<&'a WalkerWorld> for Tracer<'a> {
    fn from(world: &'a WalkerWorld) -> Self {
        Self { stage: world, world: Some(world) }
    }
}

impl<'a> From<&'a Stage> for Tracer<'a> {
    fn from(stage: &'a Stage) -> Self {
        Self { stage, world: None }
    }
}

impl<'a> Tracer<'a> {
    /// What it traces.
    #[doc(hidden)]
    pub fn stage(self) -> &'a Stage {
        self.stage
    }

    /// The whole world, if it was given that.
    #[doc(hidden)]
    pub fn world(self) -> Option<&'a WalkerWorld> {
        self.world
    }

    /// A surface, with its riders.
    pub fn surface(self, surface: &Surface) -> impl Serialize + use<> {
        self.surface_tree(surface)
    }

    /// A cell or a surface as `col`, `row` and `surface`.
    pub fn terrain(self, terrain: Terrain) -> impl Serialize + use<> {
        let (col, row) = cell_of(terrain);
        TracedTerrain { col, row, surface: self.surface_name(terrain.surface()) }
    }

    pub(crate) fn surface_tree(self, surface: &Surface) -> Json {
        let (rect, motion) = (surface.rect(), surface.motion());
        object! {
            "id": self.surface_name(Some(surface.id())), "kind": surface.kind(),
            "left": rect.left, "top": rect.top, "right": rect.right, "bottom": rect.bottom,
            "dx": motion.x, "dy": motion.y, "faces": surface.faces(), "oneWay": surface.one_way(),
            "material": surface.material(), "belt": surface.belt(), "hazard": surface.hazard(),
            "ladder": surface.ladder(), "water": surface.water(),
            "active": surface.active(), "teleported": surface.teleported(), "layers": surface.layers(),
            "riders": self.stage.riders(surface.id()).iter().map(|&id| self.name(id)).collect::<Vec<_>>()
        }
    }

    fn name(self, id: BodyId) -> String {
        self.surface_name(Some(id.into()))
    }

    fn surface_name(self, surface: Option<SurfaceId>) -> String {
        let name = |id| match self.world {
            Some(world) => world.name_of_surface(id),
            None => self.stage.surface_name(id),
        };
        surface.and_then(name).unwrap_or_default()
    }
}

#[derive(Serialize)]
struct TracedTerrain {
    col: i32,
    row: i32,
    surface: String,
}

/// Takes the end off an object's text, and begins one more field.
fn reopen(text: &mut String, key: &str) {
    text.pop();
    text.extend([",\"", key, "\":"]);
}

fn layer(terrain: Terrain) -> &'static str {
    if terrain.cell().is_some() { "map" } else { "surface" }
}

fn cell_of(terrain: Terrain) -> (i32, i32) {
    terrain.cell().unwrap_or((-1, -1))
}
