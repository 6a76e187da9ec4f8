//! A surface that follows straight lines between points.

use alloc::sync::Arc;

use serde::{Deserialize, Serialize};

use super::mover::mover;
use super::track::{Track, stride, within};
use crate::error::Result;
use crate::number::{Accumulator, Fx, Point, Range};
use crate::surface::Surface;
use crate::world::{Context, Placer, SurfaceProvider};

mover! {
    /// A surface that moves along straight lines at a steady speed. Its kind is `path`.
    ///
    /// ```
    /// use platform_walker::movers::Path;
    /// use platform_walker::{PlatformMap, WalkerWorld};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
    /// world.add_provider("lift", Path::new(16, 2, [(40, 56), (40, 16)], 30).one_way())?;
    /// world.step();
    /// world.step();
    /// assert_eq!(world.surfaces().next().unwrap().rect().top, 55);
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    pub struct Path {
        given {
            points: Arc<[Point]>,
            #[serde(default)]
            speed: Fx,
            #[serde(default, rename = "loop")]
            looping: PathLoop,
        }
        rest {
            #[serde(skip_serializing_if = "crate::is_default")]
            belt: Fx,
            /// How far along its round it is when it is next placed.
            travelled: Fx,
            motion: Accumulator,
        }
    }
}

/// What a [`Path`] does at its last point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PathLoop {
    /// Goes back the way it came.
    #[default]
    ThereAndBack,
    /// Stays there.
    Once,
    /// Goes straight to its first point, and round again.
    Cycle,
}

impl Path {
    /// A solid box whose top edge's centre goes through `points` and back, at `speed` units/s.
    pub fn new<P: Into<Point>>(
        width: impl Into<Fx>,
        height: impl Into<Fx>,
        points: impl IntoIterator<Item = P>,
        speed: impl Into<Fx>,
    ) -> Self {
        let points = points.into_iter().map(Into::into).collect();
        Self::with_box(width, height, points, speed.into(), PathLoop::default())
    }

    /// The same, doing something else at its last point.
    #[must_use]
    pub fn looping(self, looping: PathLoop) -> Self {
        Self { looping, ..self }
    }

    /// The same, moving its riders to the right at a speed in units/s.
    #[must_use]
    pub fn belt(self, speed: impl Into<Fx>) -> Self {
        Self { belt: speed.into(), ..self }
    }

    /// The same, starting this many units along its round.
    #[must_use]
    pub fn travelled(self, distance: impl Into<Fx>) -> Self {
        Self { travelled: distance.into(), ..self }
    }

    fn track(&self) -> Track<'_> {
        Track::through(&self.points).closed(self.looping == PathLoop::Cycle)
    }
}

impl SurfaceProvider for Path {
    const KIND: &'static str = "path";

    fn place(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>) {
        let pass = self.track().length();
        let within_round = |distance: Fx| match self.looping {
            PathLoop::ThereAndBack => within(distance, pass * 2),
            PathLoop::Once => distance.min(pass),
            PathLoop::Cycle => within(distance, pass),
        };
        let travelled = within_round(self.travelled);
        let at = self.track().point_at(travelled.min(pass * 2 - travelled));
        // `check` has seen to it that every point of the path can be placed.
        let _ = surfaces.place(0, self.surface_at(at).belt(self.belt));
        self.travelled = within_round(travelled + stride(&mut self.motion, self.speed, world.hz()));
    }

    fn is_still(&self, surface: &Surface) -> bool {
        let (track, pass) = (self.track(), self.track().length());
        let has_arrived = self.looping == PathLoop::Once
            && self.travelled >= pass
            && surface.rect() == self.surface_at(track.point_at(pass)).rect;
        self.speed == 0 || pass == 0 || has_arrived
    }

    fn check(&self) -> Result<()> {
        self.check_size()?;
        Range::VELOCITY.check("belt", self.belt)?;
        self.track().check(self.speed, self.travelled, |at| self.check_point(at, Fx::ZERO))
    }
}
