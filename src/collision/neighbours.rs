//! The surfaces that may come near a body in its next few steps. It is a cache, which spares a search in each.

use super::nearby::{MOST_NEARBY, Nearby, NearbyArea, NearbyQuery};
use super::region::Region;
use crate::id::BodyId;
use crate::map::Traits;
use crate::number::{Aabb, Position, Raw, Vector};
use crate::spatial_hash::Limits;
use crate::surface::{Surfaces, Thickness};

/// How many steps of a body's motion there is room for, and how many cells at the most.
const STEPS_AHEAD: Raw = 16;
const CELLS_AHEAD: Raw = 4;
/// For how many looks a body that has been in a crowd takes it that it still is.
const CROWDED_LOOKS: u8 = 8;

/// Every other surface whose fat box is in a scope, whether or not the body meets it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neighbours {
    owner: BodyId,
    /// Where the body can be, for the scope to hold all that it asks about in a step. While they are not known, nowhere.
    within: Region,
    scope: NearbyArea,
    limits: [Limits; 2],
    /// The number of the first entry in the surfaces' log that has not been read.
    unread: u64,
    /// In the list of surfaces.
    places: [u32; MOST_NEARBY],
    count: usize,
    crowded_looks: u8,
}

impl NearbyQuery<'_> {
    /// The scope for a step that starts at one of some places, and goes about as far as the last.
    #[inline(always)]
    pub fn scope(&self, places: Aabb, step: Vector) -> NearbyArea {
        let (shape, col, row) =
            (self.shape, self.view.map.x_axis.pitch, self.view.map.y_axis.pitch);
        let steps = shape.step_up.max(shape.step_down);
        NearbyArea::new(
            places.grown(
                shape.half + step.x.abs() + (col >> 2),
                step.y.abs() + steps + row + (row >> 3),
            ),
            shape,
        )
    }

    /// One that holds only the commonest questions of a step.
    pub fn scope_in_crowd(&self, step: Vector) -> NearbyArea {
        let [_, feet] = self.scope(Region::at(self.at).area(), step).areas;
        NearbyArea::new(feet.grown(0, -self.view.map.y_axis.pitch), self.shape)
    }

    /// Where a body is likely to be in its next few steps.
    #[inline(always)]
    pub fn places_ahead(&self, step: Vector) -> Aabb {
        let (col, row) = (self.view.map.x_axis.pitch, self.view.map.y_axis.pitch);
        let ahead = |way: Raw, cell: Raw| {
            (way * STEPS_AHEAD).max(-cell * CELLS_AHEAD).min(cell * CELLS_AHEAD)
        };
        let stays_level = step.y == 0 && !self.view.map.traits.contains(Traits::SHAPED);
        let path = Region::at(self.at).area().stretched(ahead(step.x, col), ahead(step.y, row));
        path.grown(col, if stays_level { 0 } else { row })
    }
}

impl Neighbours {
    pub const UNKNOWN: Self = Self {
        owner: BodyId(0),
        within: Region::NONE,
        scope: NearbyArea::NONE,
        limits: [Limits::NONE; 2],
        unread: 0,
        places: [0; MOST_NEARBY],
        count: 0,
        crowded_looks: 0,
    };

    /// Brings them up to date, and says whether they are known for a body at a place.
    #[inline(always)]
    pub fn update(&mut self, owner: BodyId, at: Position, surfaces: &Surfaces) -> bool {
        self.owner == owner
            && self.within.hold(at)
            && (self.unread == surfaces.index.logged() || self.read_log(surfaces))
    }

    #[inline(never)]
    fn read_log(&mut self, surfaces: &Surfaces) -> bool {
        let first = core::mem::replace(&mut self.unread, surfaces.index.logged());
        let is_known =
            surfaces.index.all_logged(first, &{ self.limits }, |place| self.add(place, surfaces));
        if !is_known {
            self.within = Region::NONE;
        }
        is_known
    }

    /// Says whether there was room.
    #[inline(always)]
    fn add(&mut self, place: u32, surfaces: &Surfaces) -> bool {
        if surfaces.at(place).id != self.owner.into()
            && self.places.iter().take(self.count).all(|&own| own != place)
        {
            let Some(room) = self.places.get_mut(self.count) else {
                self.crowded_looks = CROWDED_LOOKS;
                return false;
            };
            (*room, self.count) = (place, self.count + 1);
        }
        true
    }

    /// Finds those of a body that stays within some places, unless it is in a crowd. Says whether it did.
    #[inline(always)]
    pub fn find(
        &mut self,
        owner: BodyId,
        within: Aabb,
        scope: NearbyArea,
        surfaces: &Surfaces,
    ) -> bool {
        self.within = Region::NONE;
        if self.crowded_looks > 0 {
            self.crowded_looks -= 1;
            return false;
        }
        let index = &surfaces.index;
        (self.owner, self.scope, self.count, self.unread) = (owner, scope, 0, index.logged());
        self.limits = [index.limits(scope.areas[0]), index.limits(scope.areas[1])];
        for thickness in [Thickness::Thick, Thickness::Thin] {
            if index.any_near(thickness, scope.areas[thickness as usize], |place| {
                !self.add(place, surfaces)
            }) != Some(false)
            {
                return false;
            }
        }
        self.within = Region::within(within);
        true
    }

    #[inline(always)]
    pub fn are_none(&self) -> bool {
        self.count == 0
    }

    /// Whether they were found for a body that stays where it is.
    #[inline(always)]
    pub fn are_for_rest(&self) -> bool {
        self.within.left == self.within.right
    }

    /// Starts a look at them.
    #[inline(always)]
    pub fn begin_look(&self, nearby: &Nearby) {
        nearby.begin(&self.scope);
    }

    /// The rest of it, which also forgets those that have gone away.
    #[inline(always)]
    pub fn finish_look(&mut self, query: &NearbyQuery<'_>, nearby: &Nearby) {
        for index in (0..self.count.min(MOST_NEARBY)).rev() {
            let place = self.places[index];
            if !nearby.meet(query, place) && !query.surfaces.index.is_within(place, &self.limits) {
                self.count -= 1;
                self.places[index] = self.places[self.count];
            }
        }
    }
}
