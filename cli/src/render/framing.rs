//! What a picture must hold, found by playing the run before anything is drawn.

use std::collections::BTreeMap;
use std::time::Duration;

use platform_walker::rollback::Divergence;
use platform_walker::view::{self, Camera};
use platform_walker::{Axis, BodyId, Error, Fx, Point, Rect, Stage, Tile};

use super::Run;
use crate::failure::{Failure, Outcome};

/// The columns and rows that a camera shows.
const CAMERA_CELLS: (i32, i32) = (32, 18);
/// The most rows of sky that are added for bodies that rise above the map.
const HEADROOM: i32 = 6;

/// Each body's place in the order of appearance.
pub type Cast = BTreeMap<BodyId, usize>;

pub struct Framing {
    /// The whole of every map in the run, or else the camera's last window.
    pub window: Rect,
    /// That of the map with the smallest cells.
    pub tile: Tile,
    pub cast: Cast,
    /// As it is before the first step.
    pub follower: Option<Follower>,
    pub divergence: Option<Divergence>,
}

impl Framing {
    pub fn of(run: &Run<'_>, follow: Option<&str>) -> Outcome<Self> {
        let (mut cast, mut whole, mut tile) = (Cast::new(), Rect::new(0, 0, 0, 0), None::<Tile>);
        let (mut first, mut follower, mut names) = (None, None, Vec::new());
        let divergence = run.watch("playing step", |stage, played| {
            for body in stage.bodies() {
                let place = cast.len();
                if *cast.entry(body.id()).or_insert(place) == place && follow.is_some() {
                    names.push(body.name());
                }
            }
            whole = widened(whole, stage);
            tile = tile.into_iter().chain([stage.map().tile()]).min_by_key(|own| own.height);
            if played == 0 {
                first = follow.map(|name| Follower::new(name, stage));
                follower.clone_from(&first);
            }
            if let Some(follower) = &mut follower {
                follower.follow(stage, Fx::ONE, Duration::from_secs(1) / stage.hz());
            }
            Ok(())
        })?;
        let window = match follower {
            None => whole,
            Some(Follower { has_seen: true, camera, .. }) => camera.window(),
            Some(Follower { name, .. }) => {
                return Err(Failure::at("--follow", Error::unknown("body", &name, names)));
            }
        };
        Ok(Self { window, tile: tile.unwrap_or_default(), cast, follower: first, divergence })
    }
}

/// With room for a stage's map, and for the bodies above it and their names.
fn widened(whole: Rect, stage: &Stage) -> Rect {
    let map = stage.map();
    let highest = stage.bodies().map(|body| body.rect().top).min();
    let row = highest.filter(|&top| top < 0 && !map.wraps(Axis::Y));
    let row = row.map_or(0, |top| map.row_at(top).saturating_sub(1).max(-HEADROOM));
    let top = Fx::from(map.tile().height) * row;
    Rect::new(0, whole.top.min(top), whole.right.max(map.width()), whole.bottom.max(map.height()))
}

/// A camera on whichever body has a name.
#[derive(Clone)]
pub struct Follower {
    name: String,
    camera: Camera,
    has_seen: bool,
}

impl Follower {
    fn new(name: &str, stage: &Stage) -> Self {
        let (map, mut camera) = (stage.map(), Camera::default());
        let (width, height) = (Fx::from(map.tile().width), Fx::from(map.tile().height));
        let options = &mut camera.options;
        let (cols, rows) = (map.cols().min(CAMERA_CELLS.0), map.rows().min(CAMERA_CELLS.1));
        options.size = Point::new(width * cols, height * rows);
        // The defaults are for cells of 8 units.
        options.dead_zone =
            Point::new(options.dead_zone.x * width / 8, options.dead_zone.y * height / 8);
        options.look_ahead = options.look_ahead * width / 8;
        options.look_down = options.look_down * height / 8;
        Self { name: name.into(), camera, has_seen: false }
    }

    /// Lets some time pass, to a fraction of the way through the last step, and gives the top left
    /// corner of what it shows. That is the map's own until the body has appeared.
    pub fn follow(&mut self, stage: &Stage, fraction: Fx, elapsed: Duration) -> Point {
        if let Some(body) = stage.find(&self.name).and_then(|id| stage.body(id)) {
            self.camera.follow(stage, body.id(), view::interpolate(body, fraction), elapsed);
            self.has_seen = true;
        }
        let window = self.camera.window();
        if self.has_seen { Point::new(window.left, window.top) } else { Point::default() }
    }
}
