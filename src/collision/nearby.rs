//! One look at the surfaces about a body, before its step. Most questions of the step stay within that area,
//! and then need not search. It is a cache: no answer depends on it.

use core::cell::Cell;

use super::Probe;
use super::region::Region;
use crate::id::SurfaceId;
use crate::map::MapView;
use crate::number::{Aabb, Position};
use crate::profile::Shape;
use crate::surface::{Surface, Surfaces, Thickness};

/// A body with more neighbours than this is in a crowd, and searches in every step.
pub(super) const MOST_NEARBY: usize = 8;

/// Every probe of a step shares one, and each look replaces the last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Nearby {
    /// Where no surface has a say in what the body does or senses.
    free: Cell<Region>,
    /// These are by [`Thickness`]: where it has looked, and a box round all that has been there in this step.
    areas: Cell<[Aabb; 2]>,
    hulls: [Cell<Aabb>; 2],
    /// The places of those surfaces in their list.
    places: [Cell<u32>; MOST_NEARBY],
    count: Cell<usize>,
    /// The box of a body that [is in a pile](Probe::is_in_pile). Unlike the rest, this is no cache.
    pub pile: Cell<Option<Aabb>>,
    /// Whether a question has been about somewhere else.
    has_asked_beyond: Cell<bool>,
}

/// The areas of a look, by [`Thickness`], and the places that are free if it finds nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NearbyArea {
    free: Region,
    pub areas: [Aabb; 2],
}

/// What tells whether the surfaces about a body are still the same: how many there are, and the latest change to any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NearbyVersion(usize, u64);

/// A body that asks what is near it.
#[derive(Clone, Copy)]
pub(crate) struct NearbyQuery<'a> {
    pub view: MapView<'a>,
    pub surfaces: &'a Surfaces,
    pub own: SurfaceId,
    /// It may stand up on its way, so this is its standing shape.
    pub shape: &'a Shape,
    pub at: Position,
}

impl NearbyArea {
    pub const NONE: Self = Self { free: Region::NONE, areas: [Aabb::NONE; 2] };

    /// `feet` is where the feet can be, and look for floors.
    #[inline(always)]
    pub fn new(feet: Aabb, shape: &Shape) -> Self {
        let free = Region {
            left: feet.left + shape.half + 2,
            top: feet.top + shape.step_up + 2,
            right: feet.right - shape.half - 2,
            bottom: feet.bottom - shape.step_down - 2,
        };
        Self { free, areas: [Aabb { top: feet.top - shape.height, ..feet }, feet] }
    }
}

impl Nearby {
    /// Starts a look, which has found nothing so far.
    #[inline(always)]
    pub fn begin(&self, scope: &NearbyArea) {
        self.free.set(scope.free);
        self.areas.set(scope.areas);
        self.hulls.iter().for_each(|hull| hull.set(Aabb::NONE));
        self.count.set(0);
        self.has_asked_beyond.set(false);
    }

    /// Takes in a surface, and says whether the body meets it there.
    #[inline(always)]
    pub fn meet(&self, query: &NearbyQuery<'_>, place: u32) -> bool {
        let (surface, mut is_there) = (query.surfaces.at(place), false);
        let thickness = surface.thickness() as usize;
        let area = self.areas.get()[thickness];
        if surface.is_met(query.view) && !self.is_in_own_pile(surface) {
            surface.each_image(
                area.stretched(surface.dx, surface.dy),
                query.view,
                #[inline(always)]
                |surface, bounds| {
                    let (swept, mut free) =
                        (surface.swept(surface.met_part(bounds)), self.free.get());
                    if swept.overlaps(area) {
                        free.leave_out(region_near(surface, swept, query.shape), query.at);
                        self.free.set(free);
                        self.hulls[thickness].set(self.hulls[thickness].get().union(swept));
                        is_there = true;
                    }
                },
            );
        }
        if is_there {
            self.places.get(self.count.get()).inspect(|room| room.set(place));
            self.count.set(self.count.get() + 1);
        }
        is_there
    }

    /// A whole look, for a body whose neighbours are not known.
    #[inline(never)]
    pub fn search(&self, query: &NearbyQuery<'_>, scope: &NearbyArea) {
        self.begin(scope);
        let has_seen_enough = |place| {
            let is_new =
                || self.listed().is_none_or(|all| all.iter().all(|own| own.get() != place));
            query.surfaces.at(place).id != query.own
                && is_new()
                && self.meet(query, place)
                && self.count.get() > MOST_NEARBY
                && !self.is_free(query.at)
        };
        let mut thicknesses = [Thickness::Thick, Thickness::Thin].into_iter();
        if thicknesses.any(|thickness| {
            let (area, pile) = (scope.areas[thickness as usize], self.pile.get());
            query.surfaces.any_met(pile, thickness, area, has_seen_enough)
        }) {
            self.free.set(Region::NONE);
            self.areas.set(NearbyArea::NONE.areas);
        }
    }

    #[inline(always)]
    pub(super) fn is_in_own_pile(&self, surface: &Surface) -> bool {
        self.pile.get().is_some_and(|own| surface.piles_on(own))
    }

    /// What it has found, if none of that is moving.
    pub fn version(&self, surfaces: &Surfaces) -> Option<NearbyVersion> {
        self.listed()?.iter().try_fold(
            NearbyVersion(0, 0),
            |NearbyVersion(count, latest), place| {
                let surface = surfaces.at(place.get());
                let is_still = (surface.dx, surface.dy) == (0, 0) && !surface.teleported();
                let change = surfaces.index.last_change(place.get()).filter(|_| is_still)?;
                Some(NearbyVersion(count + 1, latest.max(change)))
            },
        )
    }

    /// Whether no surface has a say at a place, or has had one in this step.
    #[inline(always)]
    pub fn is_free(&self, at: Position) -> bool {
        self.free.get().hold(at)
    }

    /// Whether the look has answered every question since.
    pub fn has_answered_all(&self) -> bool {
        !self.has_asked_beyond.get()
    }

    #[inline(always)]
    fn listed(&self) -> Option<&[Cell<u32>]> {
        self.places.get(..self.count.get())
    }

    #[inline(always)]
    fn covers(&self, thickness: Thickness, window: Aabb) -> bool {
        self.areas.get()[thickness as usize].contains(window)
    }

    /// At least the surfaces of a thickness that a body meets in a window, or that have been there in this step, if they
    /// are known.
    #[inline(always)]
    pub(super) fn listed_in(&self, thickness: Thickness, window: Aabb) -> Option<&[Cell<u32>]> {
        self.listed().filter(|_| self.covers(thickness, window))
    }
}

/// Where a surface has a say, or has had one on its way in this step.
#[inline(always)]
fn region_near(surface: &Surface, swept: Aabb, shape: &Shape) -> Region {
    let lowest = if surface.is_thin() { swept.bottom } else { swept.bottom + 1 + shape.height };
    Region {
        left: swept.left - 1 - shape.half,
        top: swept.top - 1 - shape.step_down,
        right: swept.right + 1 + shape.half,
        bottom: lowest + shape.step_up,
    }
}

impl Probe<'_> {
    /// Whether a surface of a thickness may be in a window, or may have been in this step.
    #[inline(always)]
    pub fn may_have(&self, thickness: Thickness, window: Aabb) -> bool {
        !self.surfaces.is_empty()
            && self.nearby.is_none_or(|nearby| {
                if nearby.covers(thickness, window) {
                    return nearby.hulls[thickness as usize].get().overlaps(window);
                }
                nearby.has_asked_beyond.set(true);
                true
            })
    }

    /// The same for either thickness.
    #[inline(always)]
    pub fn may_have_surface(&self, window: Aabb) -> bool {
        self.may_have(Thickness::Thick, window) || self.may_have(Thickness::Thin, window)
    }

    /// Whether a moving surface other than `carrier` may have been against a box in this step.
    pub fn may_have_pusher(&self, area: Aabb, carrier: Option<SurfaceId>) -> bool {
        let moves = |place: &Cell<u32>| {
            let surface = self.surfaces.at(place.get());
            (surface.dx, surface.dy) != (0, 0) && Some(surface.id) != carrier
        };
        let feet = Aabb { top: area.top + self.shape.height, ..area };
        [(Thickness::Thick, area.grown(1, 1)), (Thickness::Thin, feet.grown(1, 1))].into_iter().any(
            |(thickness, window)| {
                self.may_have(thickness, window)
                    && self
                        .nearby
                        .and_then(|own| own.listed_in(thickness, window))
                        .is_none_or(|all| all.iter().any(moves))
            },
        )
    }
}
