//! What the engines have in common. The peers only collide, so walking, jumping and gravity are here.

use platform_walker::{Mode, PlatformMap};

use crate::scene::{Crowd, Walker};
use crate::timing::{Outcome, Work};

pub const HZ: i32 = 60;
pub const WIDTH: i32 = 12;
pub const HEIGHT: i32 = 16;
/// The parts of a unit in which distances are given. With speeds multiplied by `HZ`, a step covers
/// exactly the sum of its first and last speed.
pub const UNIT: i32 = 2 * HZ * HZ;
const WALK: i32 = 60 * HZ;
const JUMP: i32 = 120 * HZ;
const MAX_FALL: i32 = 240 * HZ;
const GRAVITY: i32 = 480;

/// A crowd whose work is one step.
pub trait Engine: Work {
    fn poses(&self) -> Vec<Pose>;
}

/// A body as an onlooker sees it, in units with y down.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub x: f32,
    pub feet: f32,
    pub grounded: bool,
}

impl Work for Crowd {
    fn run(&mut self) -> Outcome {
        std::hint::black_box(self.step()?);
        Ok(())
    }
}

impl Engine for Crowd {
    fn poses(&self) -> Vec<Pose> {
        let poses = self.world.bodies().map(|body| Pose {
            x: body.x().to_f32(),
            feet: body.feet().to_f32(),
            grounded: body.mode() == Mode::Ground,
        });
        poses.collect()
    }
}

/// Moves boxes among solid cells.
pub trait Collider {
    type Body;

    fn new(map: &PlatformMap) -> Self;

    fn add(&mut self, x: f32, feet: f32) -> Self::Body;

    /// Moves a body by parts of a [`UNIT`]. `dy` is 0 for one that stands.
    fn travel(&mut self, body: &mut Self::Body, dx: i32, dy: i32) -> Touch;

    /// A body's centre x and its feet.
    fn place(&self, body: &Self::Body) -> (f32, f32);
}

/// What a move ended against.
#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    pub wall: bool,
    pub ceiling: bool,
    pub floor: bool,
}

/// The crowd on another engine's collision.
pub struct Driven<C: Collider> {
    collider: C,
    movers: Vec<Mover<C::Body>>,
}

struct Mover<B> {
    body: B,
    mind: Walker,
    vx: i32,
    vy: i32,
    touch: Touch,
}

impl<C: Collider> Driven<C> {
    /// The same map, places and minds as a crowd that has not stepped yet.
    pub fn like(crowd: &Crowd) -> Self {
        let mut collider = C::new(crowd.world.map());
        let movers = crowd.walkers.iter().zip(crowd.poses()).map(|(mind, pose)| Mover {
            body: collider.add(pose.x, pose.feet),
            mind: mind.clone(),
            vx: 0,
            vy: 0,
            touch: Touch { floor: pose.grounded, ..Touch::default() },
        });
        Self { movers: movers.collect(), collider }
    }
}

impl<C: Collider> Work for Driven<C> {
    fn run(&mut self) -> Outcome {
        for Mover { body, mind, vx, vy, touch } in &mut self.movers {
            let (way, jump) = mind.think(touch.wall);
            if touch.floor {
                (*vx, *vy) = (way.sign() * WALK, if jump { -JUMP } else { 0 });
            } else if touch.wall {
                *vx = 0;
            }
            let first = if touch.ceiling { 0 } else { *vy };
            if jump || !touch.floor {
                *vy = (first + GRAVITY).min(MAX_FALL);
            }
            *touch = self.collider.travel(body, 2 * *vx, first + *vy);
        }
        Ok(())
    }
}

impl<C: Collider> Engine for Driven<C> {
    fn poses(&self) -> Vec<Pose> {
        let poses = self.movers.iter().map(|mover| {
            let (x, feet) = self.collider.place(&mover.body);
            Pose { x, feet, grounded: mover.touch.floor }
        });
        poses.collect()
    }
}

/// Whether each cell is solid, row by row.
pub fn solids(map: &PlatformMap) -> Vec<bool> {
    let places = (0..map.rows()).flat_map(|row| (0..map.cols()).map(move |col| (col, row)));
    places.map(|(col, row)| map.cell(col, row).is_some_and(|cell| cell.solid)).collect()
}
