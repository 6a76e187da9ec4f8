//! A surface that follows straight lines between points.

use alloc::sync::Arc;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::error::{Error, Place, Result};
use crate::is_default;
use crate::map::Layers;
use crate::number::{Accumulator, Fx, Point, Range, Rect, mul_div};
use crate::surface::SurfaceDef;
use crate::world::{Context, Placer, SurfaceProvider};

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Path {
    width: Fx,
    height: Fx,
    points: Arc<[Point]>,
    #[serde(default)]
    speed: Fx,
    #[serde(default, rename = "loop")]
    looping: PathLoop,
    #[serde(default)]
    one_way: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    material: SmolStr,
    #[serde(default, skip_serializing_if = "is_default")]
    belt: Fx,
    #[serde(default, skip_serializing_if = "is_default")]
    hazard: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    layers: Layers,
    /// How far along its round it is when it is next placed.
    #[serde(default)]
    travelled: Fx,
    #[serde(default)]
    motion: Accumulator,
}

/// What a [`Path`] does at its last point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
        Self {
            width: width.into(),
            height: height.into(),
            points: points.into_iter().map(Into::into).collect(),
            speed: speed.into(),
            looping: PathLoop::default(),
            one_way: false,
            material: SmolStr::default(),
            belt: Fx::ZERO,
            hazard: false,
            layers: Layers::FIRST,
            travelled: Fx::ZERO,
            motion: Accumulator::default(),
        }
    }

    /// The same, as a one-way floor.
    #[must_use]
    pub fn one_way(self) -> Self {
        Self { one_way: true, ..self }
    }

    /// The same, doing something else at its last point.
    #[must_use]
    pub fn looping(self, looping: PathLoop) -> Self {
        Self { looping, ..self }
    }

    /// The same, made of a material.
    #[must_use]
    pub fn material(self, material: &str) -> Self {
        Self { material: material.into(), ..self }
    }

    /// The same, moving its riders to the right at a speed in units/s.
    #[must_use]
    pub fn belt(self, speed: impl Into<Fx>) -> Self {
        Self { belt: speed.into(), ..self }
    }

    /// The same, as a hazard.
    #[must_use]
    pub fn hazard(self) -> Self {
        Self { hazard: true, ..self }
    }

    /// The same, on other layers.
    #[must_use]
    pub fn layers(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    /// Each straight line of one pass, with its length.
    fn legs(&self) -> impl Iterator<Item = (Point, Point, Fx)> {
        let back = self.points.first().filter(|_| self.looping == PathLoop::Cycle);
        let ends = self.points.iter().zip(self.points.iter().skip(1).chain(back));
        ends.map(|(&from, &to)| {
            let (dx, dy) = (to.x - from.x, to.y - from.y);
            (from, to, if dx == 0 || dy == 0 { (dx + dy).abs() } else { dx.hypot(dy) })
        })
    }

    fn point_at(&self, mut distance: Fx) -> Point {
        for (from, to, length) in self.legs() {
            if distance < length {
                let along = |from: Fx, to: Fx| {
                    from + Fx::from_bits(mul_div(
                        (to - from).to_bits(),
                        distance.to_bits(),
                        length.to_bits(),
                    ))
                };
                return Point::new(along(from.x, to.x), along(from.y, to.y));
            }
            distance -= length;
        }
        let end =
            if self.looping == PathLoop::Cycle { self.points.first() } else { self.points.last() };
        end.copied().unwrap_or_default()
    }

    fn surface_at(&self, Point { x, y }: Point) -> SurfaceDef {
        let rect = Rect::new(x - self.width / 2, y, x + self.width / 2, y + self.height);
        let def = if self.one_way { SurfaceDef::one_way(rect) } else { SurfaceDef::solid(rect) };
        SurfaceDef { material: self.material.clone(), ..def }
            .belt(self.belt)
            .hazard(self.hazard)
            .layers(self.layers)
    }
}

impl SurfaceProvider for Path {
    const KIND: &'static str = "path";

    fn place(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>) {
        let pass: Fx = self.legs().map(|(_, _, length)| length).sum();
        let round = if self.looping == PathLoop::ThereAndBack { pass * 2 } else { pass };
        let within_round = |distance: Fx| match self.looping {
            PathLoop::Once => distance.min(pass),
            _ => Fx::from_bits(distance.to_bits().checked_rem(round.to_bits()).unwrap_or(0)),
        };
        let travelled = within_round(self.travelled);
        // `check` has seen to it that every point of the path can be placed.
        let _ =
            surfaces.place(0, self.surface_at(self.point_at(travelled.min(pass * 2 - travelled))));
        // An accumulator from a file can hold anything, and must not take the surface backward.
        let distance = self.motion.advance(self.speed, world.hz()).max(Fx::ZERO);
        self.travelled = within_round(travelled + distance);
    }

    fn check(&self) -> Result<()> {
        Range::SIZE.check("width", self.width)?;
        Range::SIZE.check("height", self.height)?;
        Range::SPEED.check("speed", self.speed)?;
        Range::VELOCITY.check("belt", self.belt)?;
        Range(Fx::ZERO, Fx::MAX).check("travelled", self.travelled)?;
        if self.points.is_empty() {
            return Err(Error::bad_value("[]", "at least one point")).in_field("points");
        }
        let mut points = self.points.iter().enumerate();
        points
            .try_for_each(|(index, &point)| self.surface_at(point).check().in_item(index))
            .in_field("points")
    }
}
