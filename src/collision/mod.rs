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

mod ceiling;
mod clearance;
mod floor;
mod hazard;
mod incline;
mod ladder;
mod nearby;
mod neighbours;
mod obstacle;
mod overlap;
mod region;
mod rope;
mod slope;
mod sweep;
mod vertical;
mod wall;
mod zone;

pub(crate) use clearance::{AirSpace, Clearance, Foothold, Ramp};
pub(crate) use floor::Floor;
pub(crate) use ladder::{ClimbOutcome, Vertical};
pub(crate) use nearby::{Nearby, NearbyQuery, NearbyVersion};
pub(crate) use neighbours::Neighbours;
pub(crate) use region::{Region, Span};
pub(crate) use sweep::{WalkOutcome, farthest};
pub(crate) use vertical::{Below, Stance};
pub(crate) use wall::Corner;

use crate::body::{Flags, Record};
use crate::id::{SurfaceId, Terrain};
use crate::map::{GridAxis, MapView, PlatformMap, Traits};
use crate::number::{Aabb, Facing, Position, Raw};
use crate::profile::{Shape, Tuning};
use crate::spatial_hash::FEW;
use crate::surface::{Surface, Surfaces, Thickness};

/// The stage as one body meets it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe<'a> {
    pub view: MapView<'a>,
    pub surfaces: &'a Surfaces,
    pub shape: &'a Shape,
    /// Settles every tie between left and right.
    pub facing: Facing,
    /// The body's own surface, which it never meets.
    pub own: SurfaceId,
    pub passing: Passing,
    pub left_out: IgnoredSurfaces,
    /// Whether the box starts inside a solid, so that the rules of [`overlap`] apply.
    pub embedded: bool,
    pub nearby: Option<&'a Nearby>,
    /// Whether a slope may have a say in the move under way, if that has been found.
    pub slopes: Option<bool>,
}

/// What a body's mode lets it pass through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passing {
    Nothing,
    /// It climbs the ladder in this column, and meets no cell beside it.
    BesideLadder(i64),
    /// Every one-way floor.
    OneWays,
    /// The one-way floor that it dropped from, and those level with it.
    Dropped {
        level: Raw,
        /// Its column, if it is a slope.
        slope: Option<i32>,
        surface: Option<SurfaceId>,
    },
}

/// The surfaces that take part in a push, and so are no obstacle to it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct IgnoredSurfaces {
    /// The one that carries or pushes the body.
    pub pusher: Option<SurfaceId>,
    pub bodies: Yielding,
}

/// The solid bodies that would be pushed out of the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Yielding {
    #[default]
    None,
    /// Those that stand on this one.
    Riders,
    All,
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
            view: MapView::new(map, tuning.map_filter),
            surfaces,
            shape: body.shape(tuning),
            facing: body.facing,
            own: body.id.into(),
            passing: Passing::Nothing,
            left_out: IgnoredSurfaces::default(),
            embedded: body.is(Flags::EMBEDDED),
            nearby: None,
            slopes: None,
        }
    }

    #[inline]
    pub fn passing(&self, passing: Passing) -> Self {
        Self { passing, ..*self }
    }

    /// The same, for a move that a surface forces.
    #[inline]
    pub fn pushed_by(&self, pusher: SurfaceId) -> Self {
        Self { left_out: IgnoredSurfaces { pusher: Some(pusher), ..self.left_out }, ..*self }
    }

    #[inline]
    pub fn yielding(&self, bodies: Yielding) -> Self {
        Self { left_out: IgnoredSurfaces { bodies, ..self.left_out }, ..*self }
    }

    /// The column being climbed.
    #[inline]
    pub fn ladder(&self) -> Option<i64> {
        match self.passing {
            Passing::BesideLadder(col) => Some(col),
            _ => None,
        }
    }

    #[inline]
    pub fn x_axis(&self) -> &'a GridAxis {
        &self.view.map.x_axis
    }

    #[inline]
    pub fn y_axis(&self) -> &'a GridAxis {
        &self.view.map.y_axis
    }

    /// Whether any cell may have one of these traits. It only ever saves work.
    #[inline]
    pub fn map_has(&self, any: Traits) -> bool {
        self.view.map.traits.intersects(any)
    }

    /// The column of a centre. One exactly on a line is in the column that the body faces.
    #[inline]
    pub fn col_of(&self, x: Raw) -> i64 {
        self.x_axis().cell(self.facing.tie_break(x))
    }

    /// The feet's row: the one just above them.
    #[inline]
    pub fn row_of(&self, feet: Raw) -> i64 {
        self.y_axis().cell(feet - 1)
    }

    /// Whether the cell of the centre and the feet has one of these traits.
    #[inline(always)]
    pub fn is_in_cell_with(&self, at: Position, any: Traits) -> bool {
        self.map_has(any) && self.view.has(self.col_of(at.x), self.row_of(at.feet), any)
    }

    /// Visits the surfaces that this body can meet in `window`. Of a thin one, that is only its top.
    #[inline(always)]
    pub fn each_surface(&self, window: Aabb, mut visit: impl FnMut(&'a Surface, Aabb)) {
        self.each_surface_of(Thickness::Thick, window, &mut visit);
        self.each_surface_of(Thickness::Thin, window, visit);
    }

    /// The same for one thickness.
    #[inline(always)]
    pub fn each_surface_of(
        &self,
        thickness: Thickness,
        window: Aabb,
        mut visit: impl FnMut(&'a Surface, Aabb),
    ) {
        self.any_surface_of(thickness, window, |surface, bounds| {
            visit(surface, bounds);
            false
        });
    }

    /// Whether one of those passes a test.
    #[inline(always)]
    fn any_surface_of(
        &self,
        thickness: Thickness,
        window: Aabb,
        mut test: impl FnMut(&'a Surface, Aabb) -> bool,
    ) -> bool {
        self.may_have(thickness, window) && self.find_surface(thickness, window, &mut test)
    }

    #[inline(never)]
    fn find_surface(
        &self,
        thickness: Thickness,
        window: Aabb,
        test: &mut dyn FnMut(&'a Surface, Aabb) -> bool,
    ) -> bool {
        let mut try_place = |place: u32| {
            let (surface, mut found) = (self.surfaces.at(place), false);
            if !self.nearby.is_some_and(|nearby| nearby.is_in_own_pile(surface))
                && surface.thickness() == thickness
                && surface.id != self.own
                && Some(surface.id) != self.left_out.pusher
                && surface.is_met(self.view)
            {
                surface.each_image(
                    window,
                    self.view,
                    #[inline(always)]
                    |surface, bounds| {
                        let is_there = surface.met_part(bounds).overlaps(window);
                        found = found
                            || (is_there && !self.yields(surface, bounds) && test(surface, bounds));
                    },
                );
            }
            found
        };
        match self.nearby.and_then(|nearby| nearby.listed_in(thickness, window)) {
            Some(places) => places.iter().any(|place| try_place(place.get())),
            // Every thick surface of a body is left out, however many are about.
            None if (thickness, self.left_out.bodies) == (Thickness::Thick, Yielding::All)
                && self.surfaces.count_placed() as usize <= FEW =>
            {
                (0..self.surfaces.count_placed()).any(try_place)
            }
            None => {
                let pile = self.nearby.and_then(|nearby| nearby.pile.get());
                self.surfaces.any_met(pile, thickness, window, try_place)
            }
        }
    }

    #[inline]
    fn yields(&self, surface: &Surface, bounds: Aabb) -> bool {
        let is_under =
            |own: &Surface| own.bounds.top == bounds.bottom && own.bounds.overlaps_x(bounds);
        match self.left_out.bodies {
            Yielding::None => false,
            Yielding::Riders => {
                surface.is_solid_body() && self.surfaces.get(self.own).is_some_and(is_under)
            }
            Yielding::All => surface.is_solid_body(),
        }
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
        let off_centre = !(left..right).contains(&self.facing.tie_break(x));
        let behind = (right <= x) == (self.facing == Facing::Right);
        let distance = 2 * (left - x).max(x - right).max(0) + Raw::from(off_centre && behind);
        Nearness { off_centre, surface, distance }
    }
}

/// Keeps the value with the least key.
struct MinByKey<K, V>(Option<(K, V)>);

impl<K: Ord, V> MinByKey<K, V> {
    #[inline]
    fn new() -> Self {
        Self(None)
    }

    #[inline]
    fn would_take(&self, key: &K) -> bool {
        self.0.as_ref().is_none_or(|(least, _)| key < least)
    }

    #[inline]
    fn offer(&mut self, key: K, value: V) {
        if self.would_take(&key) {
            self.0 = Some((key, value));
        }
    }

    #[inline]
    fn value(self) -> Option<V> {
        self.0.map(|(_, value)| value)
    }
}
