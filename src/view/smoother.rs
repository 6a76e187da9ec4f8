//! Hiding the jump that a rollback makes in a remote player's place.

use core::time::Duration;

use super::math::{image_near, left_after, seconds};
use crate::id::BodyId;
use crate::number::{Fx, Point};
use crate::stage::Stage;

/// An offset to draw a body at, which takes up each correction and then dies away. The body's own motion is
/// never delayed.
///
/// ```
/// use std::time::Duration;
///
/// use platform_walker::view::Smoother;
/// use platform_walker::{BodyDef, Intent, PlatformMap, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let remote = world.add(BodyDef::at_feet(20, 64))?;
/// let saved = world.snapshot();
/// world.step();
/// let guessed = world.body(remote).unwrap().position();
///
/// // Its input arrives late, and the step is run again.
/// world.restore(&saved);
/// world.set_intent(remote, Intent::RIGHT)?;
/// world.step();
///
/// let mut smoother = Smoother::default();
/// smoother.correct(&world, remote, guessed);
/// let now = world.body(remote).unwrap().position();
/// assert_eq!(smoother.apply(now), guessed);
/// smoother.advance(Duration::from_secs(2));
/// assert_eq!(smoother.apply(now), now);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Smoother {
    /// The time in which 63% of the offset goes, in seconds. The default is 0.08.
    pub ease: Fx,
    /// An offset longer than this is dropped, so the body snaps, in units. The default is 24.
    pub threshold: Fx,
    offset: Point,
}

impl Default for Smoother {
    fn default() -> Self {
        Self { ease: Fx::ratio(8, 100), threshold: 24.into(), offset: Point::ZERO }
    }
}

impl Smoother {
    /// Takes up a correction. `was` is the body's position before the rollback, and the stage is back at
    /// the same step. The two are compared by the shortest way across a wrap.
    pub fn correct(&mut self, stage: &Stage, id: BodyId, was: impl Into<Point>) {
        let offset = stage.body(id).map(|body| {
            self.offset + (image_near(was.into(), body, stage.map()) - body.position())
        });
        self.offset = offset.filter(|own| own.x.hypot(own.y) <= self.threshold).unwrap_or_default();
    }

    /// Lets a frame's time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        self.offset = left_after(self.offset, seconds(elapsed), self.ease);
    }

    /// Where to draw a body that would be drawn at a point.
    #[must_use]
    pub fn apply(&self, at: impl Into<Point>) -> Point {
        at.into() + self.offset
    }
}
