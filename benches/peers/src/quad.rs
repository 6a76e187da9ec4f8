//! macroquad-platformer, which moves boxes one whole unit at a time.

use macroquad::math::{Vec2, vec2};
use macroquad_platformer::{Actor, Tile, World};
use platform_walker::PlatformMap;

use crate::engine::{Collider, HEIGHT, Touch, UNIT, WIDTH, solids};
use crate::scene::TILE;

/// From an actor's top left corner to the middle of its feet.
const TO_FEET: Vec2 = vec2(WIDTH as f32 / 2.0, HEIGHT as f32);
/// The tag of the layer that actors collide with.
const BLOCKING: u8 = 1;

pub struct Quad(World);

impl Collider for Quad {
    type Body = Actor;

    fn new(map: &PlatformMap) -> Self {
        let tile = |solid| if solid { Tile::Solid } else { Tile::Empty };
        let tiles = solids(map).into_iter().map(tile).collect();
        let (mut world, side) = (World::new(), TILE as f32);
        world.add_static_tiled_layer(tiles, side, side, map.cols() as usize, BLOCKING);
        Self(world)
    }

    fn add(&mut self, x: f32, feet: f32) -> Actor {
        self.0.add_actor(vec2(x, feet) - TO_FEET, WIDTH, HEIGHT)
    }

    /// Makes no call whose answer is already known.
    fn travel(&mut self, &mut actor: &mut Actor, dx: i32, dy: i32) -> Touch {
        let (world, units) = (&mut self.0, |parts: i32| parts as f32 / UNIT as f32);
        let wall = dx != 0 && !world.move_h(actor, units(dx));
        let stopped = match dy {
            0 => world.collide_check(actor, world.actor_pos(actor) + Vec2::Y),
            _ => !world.move_v(actor, units(dy)),
        };
        Touch { wall, ceiling: stopped && dy < 0, floor: stopped && dy >= 0 }
    }

    fn place(&self, &actor: &Actor) -> (f32, f32) {
        (self.0.actor_pos(actor) + TO_FEET).into()
    }
}
