//! A belt that reverses on a timetable.

use alloc::sync::Arc;

use super::clock::{Clock, INTERVAL};
use super::mover::mover;
use crate::error::{ErrorContext, Result};
use crate::number::{Fx, Point, Range};
use crate::stage::Stage;
use crate::surface::Surface;
use crate::world::{Context, Placer, SurfaceProvider};

mover! {
    /// A surface that stands still and moves its riders, one way and then the other. Its kind is `belt`.
    ///
    /// ```
    /// use platform_walker::movers::Belt;
    /// use platform_walker::{PlatformMap, WalkerWorld};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
    /// // Three seconds to the right, one to the left, and so on.
    /// world.add_provider("belt", Belt::new(48, 4, (32, 40), 30).timetable([3, 1]))?;
    /// (0..180).for_each(|_| world.step());
    /// assert_eq!(world.surfaces().next().unwrap().belt(), -30);
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    pub struct Belt {
        given {
            at: Point,
            speed: Fx,
        }
        rest {
            timetable: Arc<[Fx]>,
            phase: Fx,
            clock: Clock,
        }
    }
}

impl Belt {
    /// A solid box with its top edge's centre `at` a point, which moves riders to the right at `speed` units/s
    /// and never reverses.
    pub fn new(
        width: impl Into<Fx>,
        height: impl Into<Fx>,
        at: impl Into<Point>,
        speed: impl Into<Fx>,
    ) -> Self {
        Self::with_box(width, height, at.into(), speed.into())
    }

    /// The same, reversing after each of these numbers of seconds in turn. The list repeats.
    #[must_use]
    pub fn timetable(self, seconds: impl IntoIterator<Item = impl Into<Fx>>) -> Self {
        Self { timetable: seconds.into_iter().map(Into::into).collect(), ..self }
    }

    pub(crate) fn reverses(&self) -> bool {
        !self.timetable.is_empty()
    }

    /// The same, starting this many seconds into its timetable.
    #[must_use]
    pub fn phase(self, seconds: impl Into<Fx>) -> Self {
        Self { phase: seconds.into(), ..self }
    }

    /// The seconds until it next reverses, if it ever does.
    pub fn reverses_in(&self, stage: &Stage) -> Option<Fx> {
        self.interval(stage).map(|(_, left)| left)
    }

    fn interval(&self, stage: &Stage) -> Option<(usize, Fx)> {
        // A list of odd length ends with the belt reversed, so only twice through it is a round.
        let twice = self.timetable.iter().chain(&*self.timetable);
        self.clock.interval(twice.copied(), self.phase, stage.rate)
    }
}

impl SurfaceProvider for Belt {
    const KIND: &'static str = "belt";

    fn place(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>) {
        self.clock.tick();
        let is_reversed = self.interval(world).is_some_and(|(number, _)| number % 2 == 1);
        let speed = if is_reversed { -self.speed } else { self.speed };
        let _ = surfaces.place(0, self.surface_at(self.at).belt(speed));
    }

    /// Its box is still, even if it reverses.
    fn is_still(&self, _: &Surface) -> bool {
        true
    }

    fn check(&self) -> Result<()> {
        self.check_size()?;
        Range::VELOCITY.check("speed", self.speed)?;
        Range::SECONDS.check("phase", self.phase)?;
        for (index, &seconds) in self.timetable.iter().enumerate() {
            INTERVAL.check_value(seconds).in_item(index).in_field("timetable")?;
        }
        self.check_point(self.at, Fx::ZERO).in_field("at")
    }
}
