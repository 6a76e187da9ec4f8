//! Cars that follow one another along a track.

use alloc::sync::Arc;

use super::mover::mover;
use super::track::{Track, part_of, stride, within};
use crate::error::Result;
use crate::limits;
use crate::number::{Accumulator, Fx, Point, Range};
use crate::surface::Surface;
use crate::world::{Context, Placer, SurfaceProvider};

mover! {
    /// Evenly spaced cars that go one way through some points, without end. Its kind is `elevator`.
    ///
    /// A car that reaches the last point starts again at the first, and leaves its riders behind. If those two
    /// points are the same, it goes round with them. The cars have the keys from 0.
    ///
    /// ```
    /// use platform_walker::movers::Elevator;
    /// use platform_walker::{PlatformMap, WalkerWorld};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
    /// world.add_provider("lift", Elevator::new(16, 2, [(40, 60), (40, 0)], 30).cars(3).one_way())?;
    /// (0..10).for_each(|_| world.step());
    /// let tops: Vec<_> = world.surfaces().map(|car| car.rect().top).collect();
    /// assert_eq!(tops, [55, 35, 15]);
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    pub struct Elevator {
        given {
            points: Arc<[Point]>,
            speed: Fx,
            #[serde(default = "one")]
            cars: u32,
        }
        rest {
            /// How far along the first car is when it is next placed.
            travelled: Fx,
            /// How far the cars will have come by then, since they were last placed.
            stride: Fx,
            motion: Accumulator,
        }
    }
}

fn one() -> u32 {
    1
}

impl Elevator {
    /// One solid car, whose top edge's centre goes through `points` at `speed` units/s.
    pub fn new<P: Into<Point>>(
        width: impl Into<Fx>,
        height: impl Into<Fx>,
        points: impl IntoIterator<Item = P>,
        speed: impl Into<Fx>,
    ) -> Self {
        Self::with_box(width, height, points.into_iter().map(Into::into).collect(), speed.into(), 1)
    }

    /// The same, with this many cars. Each is ahead of the one before it.
    #[must_use]
    pub fn cars(self, cars: u32) -> Self {
        Self { cars, ..self }
    }

    /// The same, with the first car starting this many units along.
    #[must_use]
    pub fn travelled(self, distance: impl Into<Fx>) -> Self {
        Self { travelled: distance.into(), ..self }
    }
}

impl SurfaceProvider for Elevator {
    const KIND: &'static str = "elevator";

    fn place(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>) {
        let track = Track::through(&self.points);
        let (length, has_gap) = (track.length(), !track.is_round());
        let first = within(self.travelled, length);
        for car in 0..self.cars {
            let distance = within(first + part_of(length, car.into(), self.cars.into()), length);
            let surface = self.surface_at(track.point_at(distance));
            let _ = surfaces.place(car, surface.teleported(has_gap && distance < self.stride));
        }
        self.stride = stride(&mut self.motion, self.speed, world.hz());
        self.travelled = within(first + self.stride, length);
    }

    fn is_still(&self, _: &Surface) -> bool {
        self.speed == 0 || Track::through(&self.points).length() == 0
    }

    fn check(&self) -> Result<()> {
        self.check_size()?;
        Range(Fx::ONE, limits::CARS.into()).check("cars", self.cars.into())?;
        Range::LENGTH.check("stride", self.stride)?;
        Track::through(&self.points)
            .check(self.speed, self.travelled, |at| self.check_point(at, Fx::ZERO))
    }
}
