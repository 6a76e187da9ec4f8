//! One look for the surfaces about a body, before its step. Most questions of the step stay within that area,
//! and then need not search. It is a cache: no answer depends on it.

use core::cell::Cell;

use super::Probe;
use super::clearance::Spots;
use crate::map::Traits;
use crate::number::{Aabb, Raw, Spot, Vector};
use crate::profile::Shape;
use crate::surface::{Reading, Sort, Surface, Surfaces};

/// With more surfaces of a sort than this in the area, they are not listed.
const MOST: usize = 8;
/// How many cells farther than it must a look can go.
const FAR: i64 = 6;

/// Every probe of a step shares one, and each look replaces the last.
#[derive(Clone, Debug)]
pub(crate) struct Nearby {
    /// Where no surface has a say in what the body does or senses.
    free: Cell<Spots>,
    /// By [`Sort`].
    lists: [Listing; 2],
}

/// The place of each surface that the body meets in an area.
#[derive(Clone, Debug)]
struct Listing {
    area: Cell<Aabb>,
    places: [Cell<u32>; MOST],
    count: Cell<u32>,
}

/// Where there was no other surface, whether or not the body meets them. It shrinks as they move, and saves the
/// next looks until the body is at its edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opening {
    /// By [`Sort`].
    areas: [Aabb; 2],
    found_at: Reading,
}

impl Listing {
    #[inline(always)]
    fn begin(&self, area: Aabb) {
        self.area.set(area);
        self.count.set(0);
    }

    #[inline(always)]
    fn add(&self, place: u32) {
        let count = self.count.get();
        if self
            .places
            .get(..count as usize)
            .is_some_and(|list| list.iter().all(|own| own.get() != place))
        {
            self.places.get(count as usize).inspect(|room| room.set(place));
            self.count.set(count + 1);
        }
    }
}

impl Opening {
    pub const NONE: Self =
        Self { areas: [Aabb { left: 0, top: 0, right: 0, bottom: 0 }; 2], found_at: Reading::ZERO };

    /// Whether it had room to spare about a box when it was found. If not, a look far off would be wasted.
    #[inline(always)]
    pub fn was_roomy(&self, own: Aabb, spare: Raw) -> bool {
        let feet = Aabb { top: own.bottom, ..own };
        self.areas[0].contains(own.grown(spare, spare))
            && self.areas[1].contains(feet.grown(spare, spare))
    }

    /// What is left of it now.
    #[inline(always)]
    pub fn areas(&self, surfaces: &Surfaces) -> [Aabb; 2] {
        let (moved, [thick, thin]) = (surfaces.odometer.since(self.found_at), self.areas);
        [thick.grown(-moved.x, -moved.y), thin.grown(-moved.x, -moved.y)]
    }
}

impl Nearby {
    /// What is known without a look.
    #[inline(always)]
    pub fn unknown() -> Self {
        let list =
            || Listing { area: Aabb::NONE.into(), places: Default::default(), count: 0.into() };
        Self { free: Spots::NONE.into(), lists: [list(), list()] }
    }

    /// Whether no surface has a say at a place, or has had one in this step.
    #[inline(always)]
    pub fn is_free(&self, at: Spot) -> bool {
        self.free.get().hold(at)
    }

    /// At least the surfaces of a sort in a window, if the look has covered it.
    #[inline(always)]
    pub(super) fn listed(&self, sort: Sort, window: Aabb) -> Option<&[Cell<u32>]> {
        let Listing { area, places, count } = &self.lists[sort as usize];
        places.get(..count.get() as usize).filter(|_| area.get().contains(window))
    }

    /// Stands for a look, if a body is inside an [`Opening`]'s areas by `margin` or more. Says whether it is.
    #[inline(always)]
    pub fn take_as_empty(
        &self,
        [thick, thin]: [Aabb; 2],
        at: Spot,
        shape: &Shape,
        margin: Raw,
    ) -> bool {
        let free = Spots {
            left: thick.left.max(thin.left) + shape.half + 2,
            top: (thick.top + shape.height).max(thin.top) + shape.step_up + 2,
            right: thick.right.min(thin.right) - shape.half - 2,
            bottom: thick.bottom.min(thin.bottom) - shape.step_down - 2,
        };
        self.free.set(free);
        self.lists[0].begin(thick);
        self.lists[1].begin(thin);
        (at.x - free.left).min(free.right - at.x).min(at.feet - free.top).min(free.bottom - at.feet)
            >= margin
    }
}

/// Where a surface has a say, or has had one on its way in this step.
#[inline(always)]
fn spots_near(surface: &Surface, bounds: Aabb, shape: &Shape) -> Spots {
    let (dx, dy) = (surface.dx.abs() + 1, surface.dy.abs() + 1);
    let lowest = if surface.is_thin() { bounds.top } else { bounds.bottom + shape.height };
    Spots {
        left: bounds.left - dx - shape.half,
        top: bounds.top - dy - shape.step_down,
        right: bounds.right + dx + shape.half,
        bottom: lowest + dy + shape.step_up,
    }
}

impl Probe<'_> {
    /// Looks about a box that may move by as much as `speed`, and some way beyond: farther if it `goes_far`.
    #[inline(always)]
    pub fn look_about(&self, at: Spot, speed: Vector, goes_far: bool, nearby: &Nearby) -> Opening {
        let (fastest_x, fastest_y) = self.surfaces.fastest();
        let (pitch_x, pitch_y, height) =
            (self.x_axis().pitch, self.y_axis().pitch, self.shape.height);
        let area = self.reach(at, at).grown(speed.x + fastest_x + 1, speed.y + fastest_y + 1);
        let more = if goes_far { FAR } else { 0 };
        // Far above or below may be a whole crowd.
        let more_rows = if self.surfaces.are_few() { more } else { 0 };
        let mut free = Spots {
            left: at.x - speed.x,
            top: at.feet - speed.y,
            right: at.x + speed.x,
            bottom: at.feet + speed.y,
        };
        let mut areas = [Aabb::NONE; 2];
        for (sort, near, centre) in [
            (
                Sort::Thick,
                area.grown(0, pitch_y + self.shape.step_down),
                at.with_feet(at.feet - height / 2),
            ),
            (Sort::Thin, Aabb { top: area.top + height, ..area }.grown(0, pitch_y), at),
        ] {
            let (far, list) = (
                near.grown((more + 1) * pitch_x, more_rows * pitch_y),
                &nearby.lists[sort as usize],
            );
            let Aabb { left, top, right, bottom } = far.grown(-fastest_x, -fastest_y);
            let mut open = Spots { left, top, right, bottom };
            list.begin(near);
            let is_crowded = self.surfaces.any_near(sort, far, |place| {
                let surface = self.surfaces.at(place);
                if surface.id != self.own {
                    surface.each_image(far, self.view, |surface, bounds| {
                        let part = surface.met_part(bounds);
                        let Aabb { left, top, right, bottom } =
                            part.grown(surface.dx.abs(), surface.dy.abs());
                        open.leave_out(Spots { left, top, right, bottom }, centre);
                        if part.overlaps(near) && surface.is_met(self.view) {
                            free.leave_out(spots_near(surface, bounds, self.shape), at);
                            list.add(place);
                        }
                    });
                }
                // There is nothing more to learn.
                list.count.get() as usize > MOST && !free.hold(at)
            });
            let Spots { left, top, right, bottom } = open;
            areas[sort as usize] =
                if is_crowded { Aabb::default() } else { Aabb { left, top, right, bottom } };
            if is_crowded {
                free = Spots::NONE;
            }
        }
        nearby.free.set(free);
        Opening { areas, found_at: self.surfaces.odometer.reading() }
    }

    /// Whether it is sure that no surface is in an area, by [`Sort`].
    pub fn is_alone(&self, [thick, thin]: [Aabb; 2]) -> bool {
        let is_other = |place| self.surfaces.at(place).id != self.own;
        !self.surfaces.any_near(Sort::Thick, thick, is_other)
            && !self.surfaces.any_near(Sort::Thin, thin, is_other)
    }

    /// Where a cell must be to have a say in a move from one spot to another.
    #[inline(always)]
    fn reach(&self, from: Spot, to: Spot) -> Aabb {
        let (shape, area) = (self.shape, self.shape.at(from).union(self.shape.at(to)));
        Aabb { top: area.top - shape.step_up, bottom: area.bottom + shape.step_down, ..area }
            .grown(1, 1)
    }

    /// Whether a slope may have a say in a move.
    #[inline(always)]
    pub(super) fn may_slope(&self, from: Spot, to: Spot) -> bool {
        self.map_has(Traits::SLOPED) && self.slopes.unwrap_or_else(|| self.is_shaped_near(from, to))
    }

    /// The same probe for one move, having looked for slopes once.
    #[inline(always)]
    pub(super) fn for_move(&self, from: Spot, dx: Raw) -> Self {
        // Steps can take the feet out of the rows that were looked at.
        let is_short =
            dx.abs() <= self.x_axis().pitch / 2 || self.shape.step_up | self.shape.step_down == 0;
        let steps =
            if is_short { 2 * self.shape.step_up.max(self.shape.step_down) } else { Raw::MAX / 4 };
        let [from, to] = [
            Spot { feet: from.feet - steps, ..from },
            Spot { x: from.x + dx, feet: from.feet + steps },
        ];
        Self { slopes: Some(self.may_slope(from, to)), ..*self }
    }

    #[inline(never)]
    fn is_shaped_near(&self, from: Spot, to: Spot) -> bool {
        // Steps of a whole row could join a slope from further off.
        let pitch = self.y_axis().pitch;
        let is_far = (to.x - from.x).abs() + (to.feet - from.feet).abs() > 2 * pitch;
        is_far
            || self.shape.step_up >= pitch
            || self.traits_in(self.reach(from, to)).contains(Traits::SHAPED)
    }

    /// Whether a surface of a sort may be in a window.
    #[inline(always)]
    pub fn may_have(&self, sort: Sort, window: Aabb) -> bool {
        !self.surfaces.is_empty()
            && self
                .nearby
                .and_then(|own| own.listed(sort, window))
                .is_none_or(|list| !list.is_empty())
    }

    /// The same for either sort.
    #[inline(always)]
    pub fn may_have_surface(&self, window: Aabb) -> bool {
        self.may_have(Sort::Thick, window) || self.may_have(Sort::Thin, window)
    }
}
