//! rapier2d's character controller, set up to be as fast as it can be on this scene.
//!
//! The cells are merged into a few boxes, and lengths are in metres, which its tolerances expect.
//! The walkers have no colliders and the physics world is never stepped again, so the only cost is
//! `move_shape`. A body that stands is not pulled into the floor, and none snaps to the ground or
//! climbs steps: each of those would take another shape cast.

use platform_walker::PlatformMap;
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};

use crate::engine::{Collider, HEIGHT, HZ, Touch, UNIT, WIDTH, solids};
use crate::scene::TILE;

const UNITS_A_METRE: f32 = 16.0;
/// The gap that the controller keeps round a body, in metres. The shape is smaller by as much.
const SKIN: f32 = 0.01;

pub struct Rapier {
    world: PhysicsWorld,
    controller: KinematicCharacterController,
    shape: Cuboid,
}

impl Collider for Rapier {
    /// The centre.
    type Body = Vector;

    fn new(map: &PlatformMap) -> Self {
        let mut world = PhysicsWorld::new();
        for [col, row, cols, rows] in merged(solids(map), map.cols() as usize) {
            let cells = |x, y| Vector::new(x as f32, y as f32) * TILE as f32 / UNITS_A_METRE;
            let half = cells(cols, rows) / 2.0;
            let block = ColliderBuilder::cuboid(half.x, half.y).translation(cells(col, row) + half);
            world.insert_collider(block, None);
        }
        // This builds the tree that queries search.
        world.step();
        let controller = KinematicCharacterController {
            up: Vector::NEG_Y,
            offset: CharacterLength::Absolute(SKIN),
            autostep: None,
            snap_to_ground: None,
            ..KinematicCharacterController::default()
        };
        let size = Vector::new(WIDTH as f32, HEIGHT as f32) / UNITS_A_METRE;
        Self { world, controller, shape: Cuboid::new(size / 2.0 - SKIN) }
    }

    fn add(&mut self, x: f32, feet: f32) -> Vector {
        Vector::new(x, feet - HEIGHT as f32 / 2.0) / UNITS_A_METRE
    }

    fn travel(&mut self, centre: &mut Vector, dx: i32, dy: i32) -> Touch {
        let mut touch = Touch::default();
        let moved = self.controller.move_shape(
            1.0 / HZ as f32,
            &self.world.query_pipeline(),
            &self.shape,
            &Pose::from_translation(*centre),
            Vector::new(dx as f32, dy as f32) / (UNIT as f32 * UNITS_A_METRE),
            |collision| {
                let normal = collision.hit.normal1;
                touch.wall |= normal.x * (dx.signum() as f32) < -0.7;
                touch.ceiling |= dy < 0 && normal.y > 0.7;
                touch.floor |= dy > 0 && normal.y < -0.7;
            },
        );
        *centre += moved.translation;
        // `grounded` is also true just above a floor, so it cannot end a fall.
        touch.floor |= dy == 0 && moved.grounded;
        touch
    }

    fn place(&self, centre: &Vector) -> (f32, f32) {
        let centre = *centre * UNITS_A_METRE;
        (centre.x, centre.y + HEIGHT as f32 / 2.0)
    }
}

/// Covers the solid cells with boxes, each as wide and then as tall as it can be: its column and row,
/// and how many of each it spans.
fn merged(mut solids: Vec<bool>, width: usize) -> Vec<[usize; 4]> {
    let mut boxes = Vec::new();
    while let Some(first) = solids.iter().position(|&solid| solid) {
        let (col, row) = (first % width, first / width);
        let cols = solids[first..(row + 1) * width].iter().take_while(|&&solid| solid).count();
        let lines = solids.chunks_mut(width).skip(row).map(|line| &mut line[col..col + cols]);
        let mut rows = 0;
        for line in lines.take_while(|line| !line.contains(&false)) {
            line.fill(false);
            rows += 1;
        }
        boxes.push([col, row, cols, rows]);
    }
    boxes
}
