//! A match at the moment of drawing.

use std::fmt;

use platform_walker::view;
use platform_walker::{Axis, Body, BodyId, Fx, Point, Surface, WalkerWorld};

use super::{Phase, Play};
use crate::draw::{Area, Canvas, Pixel, Sprite, pixel};

/// A match at the moment of drawing, which is between two steps.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The match.
    pub world: &'a WalkerWorld,
    /// Its state of play.
    pub play: &'a Play,
    pub(crate) fraction: Fx,
    pub(crate) moved: &'a dyn Fn(BodyId, Point) -> Point,
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").field("play", self.play).finish_non_exhaustive()
    }
}

impl<'a> View<'a> {
    /// Where to draw a body's x and feet: interpolated, and with any rollback's correction smoothed.
    pub fn feet(&self, body: Body<'_>) -> Pixel {
        pixel((self.moved)(body.id(), view::interpolate(body, self.fraction)))
    }

    /// Where to draw a surface.
    pub fn surface(&self, surface: &Surface) -> Area {
        view::interpolate_surface(surface, self.fraction).into()
    }

    /// A count that goes up by one every so many steps.
    pub fn beat(&self, steps: u32) -> i32 {
        (self.world.steps() / u64::from(steps.max(1))) as i32
    }

    /// The present frame of a loop that shows each for so many steps.
    pub fn frame<T: Copy, const N: usize>(&self, frames: [T; N], steps: u32) -> T {
        frames[self.beat(steps) as usize % N]
    }

    /// The bodies with a tag.
    pub fn tagged(&self, tag: &'a str) -> impl Iterator<Item = Body<'a>> + use<'a> {
        self.world.bodies().filter(move |body| body.has_tag(tag))
    }

    /// The slot and the body of each player who has one, alive or falling off the screen.
    pub fn players(&self) -> impl Iterator<Item = (u8, Body<'a>)> + use<'a> {
        let (world, slots) = (self.world, (0..).zip(&self.play.players));
        slots.filter_map(|(slot, player)| Some((slot, world.body(player.body?)?)))
    }

    /// Draws a sprite as a body: facing its way, on its back if it is flipped or a ghost, blinking while
    /// it is invulnerable, and on both sides of a wrap.
    pub fn body(&self, canvas: &mut Canvas, body: Body<'_>, sprite: Sprite) {
        if body.invulnerable() && self.play.phase == Phase::Playing && self.beat(4) % 3 == 0 {
            return;
        }
        let sprite = sprite.facing(body.facing()).turned(body.flipped() || body.ghost());
        let ((x, feet), field) = (self.feet(body), canvas.area());
        let laps = |axis| i32::from(body.profile().wrap && self.world.map().wraps(axis));
        for across in -laps(Axis::X)..=laps(Axis::X) {
            for down in -laps(Axis::Y)..=laps(Axis::Y) {
                canvas.stand(sprite, (x + across * field.width, feet + down * field.height));
            }
        }
    }
}
