//! Rays and boxes, cast against cells, surfaces and bodies.

use smallvec::SmallVec;

use super::{Filter, Stage};
use crate::id::{BodyId, Terrain};
use crate::map::{FloorLine, MapFilter, MapView, Traits};
use crate::number::{Aabb, Approach, Facing, Point, Raw, Rect, Side, Vector, mul_div};
use crate::surface::{Surface, Thickness};

/// A long cast looks about it for so many cells at a time.
const PIECE_CELLS: i64 = 12;

/// Where a cast was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CastHit {
    /// How far a ray got, or the centre of a box. It is on the cast's own side of any wrap.
    pub at: Point,
    /// The part of the move that was made. It is zero for a cast that starts inside something.
    pub travel: Point,
    /// The cell, the surface or the [body](Terrain::body).
    pub on: Terrain,
    /// The side of that. A slope is its top, and a ceiling its bottom.
    pub side: Side,
}

/// A cast under way. A ray is a box with no size.
struct Cast {
    start: Aabb,
    motion: Vector,
    /// The best so far, after the key that it is the least by.
    first: Option<(Rank, CastHit)>,
}

/// The sooner hit wins; then a body, a surface and a cell, in that order; and then the nearer to the box's centre.
type Rank = (i128, u8, Raw, Raw);

impl Stage {
    /// The first thing that passes a filter on the straight line between two points, across any wrap. One-way floors do
    /// not stop a ray, and one that starts inside something meets that at once.
    ///
    /// ```
    /// use platform_walker::{BodyDef, Filter, PlatformMap, WalkerWorld};
    ///
    /// let mut world = WalkerWorld::new(PlatformMap::from_rows(&["......#", "#######"], 8)?);
    /// let hero = world.add(BodyDef::at_feet(36, 8))?;
    /// assert_eq!(world.ray_cast((0, 4), (99, 4), None).unwrap().on.body(), Some(hero));
    /// assert_eq!(world.ray_cast((0, 4), (99, 4), Filter::OBSTACLES).unwrap().at.x, 48);
    /// # Ok::<(), platform_walker::Error>(())
    /// ```
    #[doc(alias = "raycast", alias = "line_of_sight")]
    pub fn ray_cast<'a>(
        &self,
        from: impl Into<Point>,
        to: impl Into<Point>,
        filter: impl Into<Filter<'a>>,
    ) -> Option<CastHit> {
        let (from, to, filter) = (from.into(), to.into(), filter.into());
        let [start, end] = [from, to].map(|own| Aabb::from(Rect::new(own.x, own.y, own.x, own.y)));
        let mut cast = Cast {
            start,
            motion: Vector::new(end.left - start.left, end.top - start.top),
            first: None,
        };
        if let Some(hit) =
            self.terrain_view(filter).and_then(|view| view.ray_cast(from, to, Facing::Right))
        {
            let travel = Vector::from(hit.at) - Vector::new(start.left, start.top);
            cast.keep(travel, start, Terrain::Cell { col: hit.col, row: hit.row }, hit.side);
        }
        self.run(cast, filter)
    }

    /// The same for a box that moves by an offset. It slides past what it only grazes.
    #[doc(alias = "shape_cast", alias = "sweep")]
    pub fn box_cast<'a>(
        &self,
        rect: Rect,
        by: impl Into<Point>,
        filter: impl Into<Filter<'a>>,
    ) -> Option<CastHit> {
        let (start, by) = (Aabb::from(rect), by.into());
        let cast = Cast { start, motion: Vector::new(by.x.raw(), by.y.raw()), first: None };
        if start.is_empty() { None } else { self.run(cast, filter.into()) }
    }

    /// Whether a box is clear of all that passes a filter.
    pub fn fits<'a>(&self, rect: Rect, filter: impl Into<Filter<'a>>) -> bool {
        self.box_cast(rect, Point::ZERO, filter).is_none()
    }

    fn terrain_view(&self, filter: Filter<'_>) -> Option<MapView<'_>> {
        filter.terrain().map(|layers| MapView::new(&self.map, MapFilter::new(true, layers)))
    }

    fn run(&self, mut cast: Cast, filter: Filter<'_>) -> Option<CastHit> {
        let Cast { start, motion, .. } = cast;
        let length =
            (motion.x.abs() / self.map.x_axis.pitch).max(motion.y.abs() / self.map.y_axis.pitch);
        let pieces = length / PIECE_CELLS + 1;
        let after = |piece: i64| motion.map(|whole| mul_div(whole, piece, pieces));
        for piece in 1..=pieces {
            let [from, to] = [after(piece - 1), after(piece)].map(|by| start.moved(by.x, by.y));
            let window = from.union(to).grown(1, 1);
            if let Some(view) = self.terrain_view(filter) {
                if !start.is_empty() {
                    cast.meet_cells(view, window);
                }
                self.meet_surfaces(&mut cast, view, window);
            }
            self.meet_bodies(&mut cast, filter, window);
            if cast.first.is_some_and(|(rank, _)| rank.0 <= after(piece).dot(motion)) {
                break;
            }
        }
        cast.first.map(|(_, hit)| hit)
    }

    fn meet_surfaces(&self, cast: &mut Cast, view: MapView<'_>, window: Aabb) {
        let mut meet = |surface: &Surface, bounds: Aabb| {
            let met = cast
                .meeting(bounds)
                .filter(|own| surface.is_solid() || (own.gap >= 0 && surface.blocks(own.side)));
            met.inspect(|own| {
                cast.keep(own.part_of(cast.motion), bounds, Terrain::Surface(surface.id), own.side)
            });
        };
        for thickness in [Thickness::Thick, Thickness::Thin] {
            self.surfaces.any_near(thickness, window, |place| {
                let surface = self.surfaces.at(place);
                if surface.id.body().is_none() && surface.is_met(view) && !surface.one_way() {
                    surface.each_image(within_laps(window, view), view, &mut meet);
                }
                false
            });
        }
    }

    fn meet_bodies(&self, cast: &mut Cast, filter: Filter<'_>, window: Aabb) {
        let mut near = SmallVec::<[BodyId; 32]>::new();
        self.query_into(window.into(), filter, &mut near);
        for body in
            near.into_iter().filter_map(|id| self.body(id)).filter(|&own| filter.is_stopped_by(own))
        {
            let view = self.view(self.wraps(body.record));
            for bounds in
                self.bounds(body.record).images_in(within_laps(window, view), view.periods())
            {
                if let Some(own) = cast.meeting(bounds) {
                    cast.keep(
                        own.part_of(cast.motion),
                        bounds,
                        Terrain::Surface(body.id().into()),
                        own.side,
                    );
                }
            }
        }
    }
}

/// A box that is many times as large as a wrap meets everything within its first few laps.
fn within_laps(window: Aabb, view: MapView<'_>) -> Aabb {
    let end = |start: Raw, end: Raw, period: Raw| {
        if period == 0 { end } else { end.min(start + 4 * PIECE_CELLS * period) }
    };
    let Vector { x, y } = view.periods();
    Aabb {
        right: end(window.left, window.right, x),
        bottom: end(window.top, window.bottom, y),
        ..window
    }
}

impl Cast {
    fn facing(&self) -> Facing {
        Facing::of(self.motion.x).unwrap_or_default()
    }

    fn meeting(&self, target: Aabb) -> Option<Approach> {
        Approach::last_to_close(Approach::of_boxes(self.start, self.motion, target, self.facing())?)
            .filter(Approach::goes_in)
    }

    fn meet_cells(&mut self, view: MapView<'_>, window: Aabb) {
        for (col, row) in view.distinct_cells(window, PIECE_CELLS + 2) {
            let code = view.code(col, row);
            let bounds = view.cell_box_to_bound(col, row, window);
            let met = match view.ceiling_line(col, row, code) {
                Some(line) => {
                    self.meeting_line(Aabb { bottom: line.lowest(), ..bounds }, line, Side::Bottom)
                }
                None if code.traits.contains(Traits::SOLID | Traits::SHAPED) => {
                    let line = view.top_line(col, row, code);
                    self.meeting_line(Aabb { top: line.highest(), ..bounds }, line, Side::Top)
                }
                None if code.traits.contains(Traits::SOLID) => self.meeting(bounds),
                None if code.traits.is_empty() => None,
                None => self
                    .meeting(bounds)
                    .filter(|own| own.gap >= 0 && view.has_side(col, row, own.side)),
            };
            if let Some(mut own) = met {
                // A point on a slope is rounded.
                let is_in_it =
                    |by: Vector| view.is_in_solid(col, row, self.start.moved(by.x, by.y));
                while own.gap > 0 && is_in_it(own.part_of(self.motion)) {
                    own.gap -= 1;
                }
                let (col, row) = view.home(col, row);
                self.keep(
                    own.part_of(self.motion),
                    bounds,
                    Terrain::Cell { col: col as i32, row: row as i32 },
                    own.side,
                );
            }
        }
    }

    /// The same for a box that is cut off at one side by a line, which is a third axis.
    fn meeting_line(&self, target: Aabb, line: FloorLine, side: Side) -> Option<Approach> {
        let [on_y, on_x] = Approach::of_boxes(self.start, self.motion, target, self.facing())?;
        let gap_of = |area: Aabb| {
            let [left, right] = [area.left, area.right].map(|x| line.y_extended(x));
            if side == Side::Top {
                left.min(right) - area.bottom
            } else {
                area.top - left.max(right)
            }
        };
        let (gap, last) =
            (gap_of(self.start), gap_of(self.start.moved(self.motion.x, self.motion.y)));
        let across = Approach::new((0, 0), (gap, Aabb::ALL.right), gap - last, [side; 2])?;
        Approach::last_to_close([across, on_y, on_x]).filter(Approach::goes_in)
    }

    fn keep(&mut self, travel: Vector, target: Aabb, on: Terrain, side: Side) {
        let area = self.start.moved(travel.x, travel.y);
        let aside = self.facing().times(target.left + target.right - area.left - area.right);
        let kind = u8::from(on.body().is_none()) + u8::from(on.cell().is_some());
        let distance = aside.abs() + (target.top + target.bottom - area.top - area.bottom).abs();
        let rank = (travel.dot(self.motion), kind, distance, -aside);
        let is_first = |(least, hit): (Rank, CastHit)| (rank, on.word()) < (least, hit.on.word());
        if self.first.is_none_or(is_first) {
            self.first = Some((
                rank,
                CastHit { at: Rect::from(area).centre(), travel: travel.into(), on, side },
            ));
        }
    }
}
