//! The space about a body in which no cell has a say in its motion.
//!
//! It is a cache, and holds no rule of movement: it is what the other queries would answer, for a whole stretch
//! of places at once. A debug build asks them too, and compares.
//!
//! ```text
//!     #  . . . . . . .
//!     #  . air space .         where a box in the air meets nothing
//!     #  . . . . . . .  ##
//!     #  <--- lane ---> ##     where a walker stays on one level
//!     ###################
//! ```

mod air_space;
mod foothold;
mod lane;
mod near;
mod ramp;

pub(crate) use air_space::AirSpace;
pub(crate) use foothold::Foothold;
use lane::Lane;
pub(crate) use ramp::Ramp;

use super::{NearbyVersion, Neighbours, Region, Span};
use crate::body::Near;
use crate::map::{Code, Edits};
use crate::number::{Aabb, Position};

/// A box that is wider or higher than this, in cells, has no clearance.
const LARGEST: i64 = 16;

/// What most steps read comes first, and fits one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(crate) struct Clearance {
    pub air_space: AirSpace,
    /// These are of the last [`Foothold`].
    pub foothold: Span,
    pub underfoot: Code,
    pub plain: Span,
    /// That of the shape which it was found for.
    pub key: u64,
    pub lane: Lane,
    pub ramp: Ramp,
    /// Where the box is flush against a wall, at its left and at its right.
    pub walls: [Region; 2],
    /// A box round all those places.
    pub known: Aabb,
    /// While a body is within that, an edit concerns it only in this area, if there is one.
    pub watched: Option<Aabb>,
    pub neighbours: Neighbours,
    /// What the last look at the surfaces found, if all of that was still.
    pub version: Option<NearbyVersion>,
}

impl Clearance {
    pub const NONE: Self = Self {
        key: 0,
        air_space: AirSpace { region: Region::NONE, near: Near::all() },
        lane: Lane {
            feet: 0,
            span: Span::NONE,
            ground: Span::NONE,
            seen: Span::NONE,
            near: Near::all(),
        },
        foothold: Span::NONE,
        plain: Span::NONE,
        underfoot: Code::EMPTY,
        ramp: Ramp::NONE,
        walls: [Region::NONE; 2],
        known: Aabb::NONE,
        watched: None,
        neighbours: Neighbours::UNKNOWN,
        version: None,
    };

    /// Whether it is sure that no edit concerns it, or a body at a place.
    #[inline(always)]
    pub fn is_unedited(&self, edits: &Edits, at: Position) -> bool {
        self.watched.is_some_and(|area| !edits.hull().overlaps(area))
            && Region::within(self.known).hold(at)
    }

    /// Notes some places that it now knows about.
    #[inline(always)]
    pub fn cover(&mut self, places: Region) {
        (self.known, self.watched) = (self.known.union(places.area()), None);
    }

    /// Takes in a lane that was found about `at`. It joins the last if that was there too.
    pub fn add_lane(&mut self, mut lane: Lane, at: Position) {
        let last = self.lane;
        if last.holds(at) {
            (lane.span, lane.seen) = (lane.span.union(last.span), lane.seen.union(last.seen));
            (lane.ground, lane.near) = (lane.ground.union(last.ground), lane.near | last.near);
        }
        self.lane = lane;
        self.cover(Region { left: lane.span.0, right: lane.span.1, ..Region::at(at) });
    }
}
