//! Pure questions about where a body's box can be and can go. Nothing here changes a body.
//!
//! Two widths matter. The *box* meets walls and ceilings. The *foot span*, which may be narrower,
//! finds floors:
//!
//! ```text
//!      +-----------+
//!      |    box    |
//!      +---=====---+
//!        foot span
//! ```

mod floor;
mod hazard;
mod incline;
mod ladder;
mod obstacle;
mod rope;
mod slope;
mod sweep;
mod vertical;
mod wall;
mod zone;

pub(crate) use floor::Floor;
pub(crate) use ladder::{Climbed, Vertical};
pub(crate) use sweep::Walked;
pub(crate) use vertical::{Below, Stance};
pub(crate) use wall::Corner;

use crate::body::Record;
use crate::map::{MapView, PlatformMap, Ruler, Traits};
use crate::number::{Aabb, Facing, Raw, Spot};
use crate::profile::{Shape, Tuning};
use crate::surface::{Surface, SurfaceId, Surfaces, Terrain};

/// The stage as one body meets it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe<'a> {
    pub view: MapView<'a>,
    pub surfaces: &'a Surfaces,
    pub shape: &'a Shape,
    /// Settles every tie between left and right.
    pub facing: Facing,
    /// Whether platforms and ladder tops are floors.
    pub one_ways: bool,
    /// The body's own surface, which it never meets.
    pub own: SurfaceId,
    /// One more surface to leave out.
    pub ignored: Option<SurfaceId>,
    /// The height of a floor that is being dropped through.
    pub dropping_from: Option<Raw>,
    /// Its column, if it is a slope.
    pub dropped_slope: Option<i32>,
    /// Where the feet were before the surfaces moved. A surface that was above them then is no floor.
    pub feet_before: Option<Raw>,
    /// The column being climbed. Cells beside it do not exist for a climber.
    pub ladder: Option<i64>,
}

/// How near something is to the body's centre. The least wins: what is at the centre, then the map,
/// then the nearer cell or the earlier surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Nearness {
    off_centre: bool,
    surface: Option<SurfaceId>,
    distance: Raw,
}

impl<'a> Probe<'a> {
    #[inline]
    pub fn new(
        map: &'a PlatformMap,
        surfaces: &'a Surfaces,
        tuning: &'a Tuning,
        body: &Record,
    ) -> Self {
        Self {
            view: MapView::new(map, tuning.lens),
            surfaces,
            shape: body.shape(tuning),
            facing: body.facing,
            one_ways: body.shape(tuning).stands_on_one_ways,
            own: body.id.into(),
            ignored: None,
            dropping_from: None,
            dropped_slope: None,
            feet_before: None,
            ladder: None,
        }
    }

    #[inline]
    pub fn across(&self) -> &'a Ruler {
        &self.view.map.across
    }

    #[inline]
    pub fn down(&self) -> &'a Ruler {
        &self.view.map.down
    }

    /// Whether any cell may have one of these traits. It only ever saves work.
    #[inline]
    pub fn map_has(&self, any: Traits) -> bool {
        self.view.map.traits.intersects(any)
    }

    /// The column of a centre. One exactly on a line is in the column that the body faces.
    #[inline]
    pub fn col_of(&self, x: Raw) -> i64 {
        self.across().cell(self.facing.sliver(x))
    }

    /// The feet's row: the one just above them.
    #[inline]
    pub fn row_of(&self, feet: Raw) -> i64 {
        self.down().cell(feet - 1)
    }

    /// Whether the cell of the centre and the feet has one of these traits.
    #[inline(always)]
    pub fn is_in(&self, at: Spot, any: Traits) -> bool {
        self.map_has(any) && self.view.has(self.col_of(at.x), self.row_of(at.feet), any)
    }

    /// Visits the surfaces that this body can meet in `window`.
    #[inline(always)]
    pub fn each_surface(&self, window: Aabb, mut visit: impl FnMut(&Surface, Aabb)) {
        if self.surfaces.is_empty() {
            return;
        }
        self.surfaces.each_in(window, self.view, &mut |surface, bounds| {
            if surface.id != self.own
                && Some(surface.id) != self.ignored
                && !self.carries(surface, bounds)
            {
                visit(surface, bounds);
            }
        });
    }

    /// Whether a surface is a solid body that stands on this one. It moves after its carrier, and so is
    /// never in its way.
    #[inline]
    fn carries(&self, surface: &Surface, bounds: Aabb) -> bool {
        let is_under =
            |own: &Surface| own.bounds.top == bounds.bottom && own.bounds.overlaps_x(bounds);
        surface.is_solid()
            && surface.id.body().is_some()
            && self.surfaces.get(self.own).is_some_and(is_under)
    }

    /// A cell as events name it.
    #[inline]
    fn terrain(&self, col: i64, row: i64) -> Terrain {
        let (col, row) = self.view.home(col, row);
        Terrain::Cell { col: col as i32, row: row as i32 }
    }

    /// The nearness to `x` of something that reaches from `left` to `right`.
    #[inline]
    fn nearness(&self, x: Raw, left: Raw, right: Raw, surface: Option<SurfaceId>) -> Nearness {
        let off_centre = !(left..right).contains(&self.facing.sliver(x));
        let behind = (right <= x) == (self.facing == Facing::Right);
        let distance = 2 * (left - x).max(x - right).max(0) + Raw::from(off_centre && behind);
        Nearness { off_centre, surface, distance }
    }
}

/// Keeps the value with the least key.
struct Least<K, V>(Option<(K, V)>);

impl<K: Ord, V> Least<K, V> {
    #[inline]
    fn new() -> Self {
        Self(None)
    }

    #[inline]
    fn offer(&mut self, key: K, value: V) {
        if self.0.as_ref().is_none_or(|(least, _)| key < *least) {
            self.0 = Some((key, value));
        }
    }

    #[inline]
    fn value(self) -> Option<V> {
        self.0.map(|(_, value)| value)
    }
}
