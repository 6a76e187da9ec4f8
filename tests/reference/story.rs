//! One body on a small map, and words for what happens to it.
//!
//! Tiles are 8 units and the rate is 60 Hz. The body is 6 × 8, and walks, climbs and hangs at 1 unit
//! a step. Gravity is ¼ unit a step², so n steps from rest fall n²/8: 2 in 4, 8 in 8, 32 in 16. A
//! jump leaves at 2 units a step, peaks 8 up after 8 steps and is down after 16.

use platform_walker::{
    Body, BodyDef, BodyId, Context, Event, EventKind, Legend, Mode, Placer, PlatformMap, Point,
    Profile, ProfilePatch, Rect, Script, Sensors, Sides, SurfaceDef, SurfaceProvider, Terrain,
    WalkerWorld,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A ladder in column 1, from the map's bottom at 32 up to a floor at 8.
pub const LADDER: &str = "...|#H#|.H.|.H.";
/// A ladder in column 0, from the map's bottom at 32 past a floor at 16 on its right.
pub const LANDING: &str = "H..|H..|H##|H..";
/// A floor at 16 that ends at x 8, and a bar from there to x 24. The map's bottom is at 32.
pub const BAR: &str = ".....|.--..|#....|#....";
/// A floor at 8 that ends at x 8, 32 above the map's bottom.
pub const CLIFF: &str = "......|#.....|#.....|#.....|#.....";

const PLAIN: &str = "width=6 height=8 fall.gravity=900 climb.speed=60 climb.downSpeed=60 \
                     hang.speed=60";
const GLYPHS: &str = r#"{
    "2": {"solid": true, "floor": [0.25, 0.25]},
    ">": {"faces": ["left"]},
    "T": {"faces": ["top"]},
    "!": {"solid": true, "hazard": true}
}"#;

/// Rows with `|` between them, top first.
pub fn map(rows: &str) -> PlatformMap {
    let rows: Vec<_> = rows.split('|').collect();
    PlatformMap::from_rows_with(&rows, 8, &Legend::from_json(GLYPHS).unwrap()).unwrap()
}

/// Fields by their JSON paths, as in `walk.speed=30 edge=stop`.
pub fn patch(fields: &str) -> ProfilePatch {
    let mut root = json!({});
    for field in fields.split_whitespace() {
        let (path, value) = field.split_once('=').unwrap();
        *path.split('.').fold(&mut root, |group, name| &mut group[name]) =
            serde_json::from_str(value).unwrap_or_else(|_| Value::from(value));
    }
    ProfilePatch::from_json(&root.to_string()).unwrap()
}

/// The plain body's profile, with these fields changed.
pub fn profile(fields: &str) -> Profile {
    Profile::default().patched(&patch(&format!("{PLAIN} {fields}"))).unwrap()
}

/// A plain body at (x, feet) on a drawn map.
pub fn story(rows: &str, at: (i32, i32), fields: &str) -> Story {
    Story::new(map(rows), at, profile(fields))
}

/// A plain body at x 32, `height` above the floor of an empty map that is 256 wide and 64 high.
pub fn room(height: i32, fields: &str) -> Story {
    Story::new(PlatformMap::new(32, 8, 8).unwrap(), (32, 64 - height), profile(fields))
}

pub struct Story {
    pub world: WalkerWorld,
    pub id: BodyId,
}

impl Story {
    pub fn new(map: PlatformMap, at: (i32, i32), profile: Profile) -> Self {
        Self::in_world(WalkerWorld::new(map), at, profile)
    }

    pub fn in_world(mut world: WalkerWorld, at: (i32, i32), profile: Profile) -> Self {
        let id = world.add(BodyDef::at(at).profile(profile)).unwrap();
        Self { world, id }
    }

    /// Adds another plain body.
    pub fn add(&mut self, at: (i32, i32), fields: &str) -> BodyId {
        self.world.add(BodyDef::at(at).profile(profile(fields))).unwrap()
    }

    /// Runs a script to its end.
    pub fn play(&mut self, script: &str) -> &mut Self {
        let script: Script = script.parse().unwrap();
        for step in 1..=script.steps().unwrap() {
            self.world.set_intent(self.id, script.intent(step)).unwrap();
            self.world.step();
        }
        self
    }

    /// Makes a call that must be accepted.
    pub fn call<T>(
        &mut self,
        call: impl FnOnce(&mut WalkerWorld, BodyId) -> platform_walker::Result<T>,
    ) -> &mut Self {
        call(&mut self.world, self.id).unwrap();
        self
    }

    pub fn body(&self) -> Body<'_> {
        self.world.body(self.id).unwrap()
    }

    /// x and feet. An `f64` holds either exactly.
    pub fn at(&self) -> (f64, f64) {
        (self.x(), self.feet())
    }

    pub fn x(&self) -> f64 {
        self.body().x().to_f64()
    }

    pub fn feet(&self) -> f64 {
        self.body().feet().to_f64()
    }

    pub fn vx(&self) -> f64 {
        self.body().vx().to_f64()
    }

    pub fn mode(&self) -> Mode {
        self.body().mode()
    }

    pub fn sensors(&self) -> Sensors {
        self.body().sensors()
    }

    /// Drains the events, each as its name and all of its fields.
    pub fn told(&mut self) -> Vec<String> {
        self.world.drain().iter().map(|event| tell(&self.world, event)).collect()
    }

    /// Drains the events, and gives the steps of those with a name.
    pub fn steps_of(&mut self, name: &str) -> Vec<u64> {
        let named = self.world.drain().into_iter().filter(|event| event.kind.name() == name);
        named.map(|event| event.step).collect()
    }

    /// Forgets the events so far.
    pub fn hush(&mut self) -> &mut Self {
        self.world.drain();
        self
    }

    /// Changes the provider named `slab`.
    pub fn alter(&mut self, change: impl FnOnce(&mut Slab)) -> &mut Self {
        change(self.world.provider_mut("slab").unwrap());
        self
    }
}

fn tell(world: &WalkerWorld, event: &Event) -> String {
    let name = |id| world.name_of_surface(id).unwrap();
    let place = |on: Terrain| match on.cell() {
        Some((col, row)) => format!("cell {col},{row}"),
        None => name(on.surface().unwrap()),
    };
    let fields = match event.kind {
        EventKind::Jumped { x, y, .. } | EventKind::Dropped { x, y, .. } => format!("at {x},{y}"),
        EventKind::Landed { fall, fatal, on, speed, x, y, .. } => {
            let fatal = if fatal { " fatal" } else { "" };
            format!("{} at {x},{y} speed {speed} fall {fall}{fatal}", place(on))
        }
        EventKind::SupportLost { cause, surface, .. } => {
            format!("{cause:?} {}", surface.map_or("map".into(), name))
        }
        EventKind::Bumped { on, speed, x, y, .. } => {
            format!("{} at {x},{y} speed {speed}", place(on))
        }
        EventKind::LadderEnter { col, at, .. } => format!("{at:?} col {col}"),
        EventKind::LadderExit { col, at, .. } => format!("{at:?} col {col}"),
        EventKind::HangStart { row, .. } => format!("row {row}"),
        EventKind::HangEnd { row, cause, .. } => format!("{cause:?} row {row}"),
        EventKind::Wrapped { axis, .. } => format!("{axis:?}"),
        EventKind::Hazard { on, .. } | EventKind::Bounced { on, .. } => place(on),
        EventKind::Embedded { on, cause, .. } => format!("{cause:?} {}", place(on)),
        EventKind::OutOfBounds { side, .. } => format!("{side:?}"),
        EventKind::Custom { code, a, b, .. } => format!("{code} {a} {b}"),
        _ => return event.kind.name().into(),
    };
    format!("{} {fields}", event.kind.name())
}

/// A provider of one surface, which moves by `motion` in each step.
#[derive(Clone, Serialize, Deserialize)]
pub struct Slab {
    pub corner: Point,
    pub motion: Point,
    pub sort: Sort,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Sort {
    OneWay,
    Solid,
    Door,
    Belt,
    Ice,
    Hazard,
    Inactive,
    Teleported,
    Absent,
}

impl Slab {
    /// 16 wide and 4 thick, with this top left corner.
    pub fn new(sort: Sort, corner: (i32, i32), motion: (i32, i32)) -> Self {
        Self { corner: corner.into(), motion: motion.into(), sort }
    }
}

impl SurfaceProvider for Slab {
    const KIND: &'static str = "test.slab";

    fn place(&mut self, _: &mut Context<'_>, surfaces: &mut Placer<'_>) {
        let rect = Rect::sized(self.corner.x, self.corner.y, 16, 4);
        let def = match self.sort {
            Sort::OneWay => SurfaceDef::one_way(rect),
            Sort::Solid => SurfaceDef::solid(rect),
            Sort::Door => SurfaceDef::with_faces(rect, Sides::LEFT),
            Sort::Belt => SurfaceDef::one_way(rect).kind("belt").belt(-30),
            Sort::Ice => SurfaceDef::solid(rect).material("ice"),
            Sort::Hazard => SurfaceDef::with_faces(rect, Sides::NONE).hazard(true),
            Sort::Inactive => SurfaceDef::one_way(rect).active(false),
            Sort::Teleported => SurfaceDef::one_way(rect).teleported(true),
            Sort::Absent => return,
        };
        surfaces.place(0, def).unwrap();
        self.corner = Point::new(self.corner.x + self.motion.x, self.corner.y + self.motion.y);
    }
}

/// A [`room`] with a provider named `slab`.
pub fn room_with(slab: Slab, height: i32, fields: &str) -> Story {
    let mut world = WalkerWorld::new(PlatformMap::new(32, 8, 8).unwrap());
    world.add_provider("slab", slab).unwrap();
    Story::in_world(world, (32, 64 - height), profile(fields))
}

/// A body that stands on the middle of a slab, at (32, 32).
pub fn rider(sort: Sort, motion: (i32, i32), fields: &str) -> Story {
    room_with(Slab::new(sort, (24, 32), motion), 32, fields)
}
