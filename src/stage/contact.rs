//! Bodies against bodies and boxes. All of it works across the map's wrap.

use smallvec::SmallVec;

use super::{Body, Filter, Stage};
use crate::body::{Flags, Record};
use crate::id::BodyId;
use crate::list::List;
use crate::map::{Layers, MapFilter, MapView};
use crate::number::{Aabb, Approach, Facing, Fx, Rect, Side, Vector, mul_div};
use crate::spatial_hash::SpatialHash;

const MOST_SORTED: usize = 512;
/// Of a step that goes round and round a wrap on both axes, so many laps of the slower are searched for a contact.
const MOST_LAPS: i64 = 64;

impl Stage {
    /// Whether two bodies' boxes overlap, each made smaller by `inset` at every side. A body that is
    /// missing or disabled overlaps nothing.
    pub fn overlaps(&self, a: BodyId, b: BodyId, inset: impl Into<Fx>) -> bool {
        let inset = inset.into().raw();
        self.pair(a, b).is_some_and(|(a, b, view)| {
            view.overlap(self.bounds(a).grown(-inset, -inset), self.bounds(b).grown(-inset, -inset))
        })
    }

    /// The enabled bodies whose boxes overlap a box and that pass a filter, each once and in the order
    /// added.
    pub fn query<'a>(&self, area: Rect, filter: impl Into<Filter<'a>>) -> List<BodyId> {
        let mut found = List::default();
        self.query_into(area, filter, &mut found);
        found
    }

    /// The same, added to a list of your own.
    pub fn query_into<'a>(
        &self,
        area: Rect,
        filter: impl Into<Filter<'a>>,
        found: &mut impl Extend<BodyId>,
    ) {
        let (area, filter) = (Aabb::from(area), filter.into());
        let records = &self.bodies.records;
        let build = |hash: &mut SpatialHash| {
            hash.rebuild(&self.map, records.iter().map(|own| self.bounds(own)))
        };
        let passes = |record: &Record| {
            !record.is(Flags::ABSENT)
                && self.view(self.wraps(record)).overlap(self.bounds(record), area)
                && filter.finds(Body::new(self, record, &self.ropes))
        };
        // The spatial hash gives bodies in any order. More than can be sorted with no heap are found by a scan.
        let mut near: SmallVec<[u32; MOST_SORTED]> = SmallVec::new();
        let is_hashed = self.broad_phase.each_near(area, build, |position| {
            if near.len() < MOST_SORTED {
                near.push(position as u32);
            }
        });
        if is_hashed && near.len() < MOST_SORTED {
            near.sort_unstable();
            let each_once = near.chunk_by(u32::eq).map(|same| &records[same[0] as usize]);
            found.extend(each_once.filter(|own| passes(own)).map(|own| own.id));
        } else {
            found.extend(records.iter().filter(|own| passes(own)).map(|own| own.id));
        }
    }

    /// The side of `b` that `a` first touched in the last step, if it did: `Top` is a stomp.
    ///
    /// It goes by their relative motion, so it also finds two bodies that passed through each other.
    /// For two that overlapped all along, it is the side by which they overlapped least.
    pub fn contact(&self, a: BodyId, b: BodyId) -> Option<Side> {
        let (a, b, view) = self.pair(a, b).filter(|_| a != b)?;
        let motion = (a.at - a.previous) - (b.at - b.previous);
        side_reached(self.bounds(a), motion, self.bounds(b), a.facing, view.periods())
    }

    fn pair(&self, a: BodyId, b: BodyId) -> Option<(&Record, &Record, MapView<'_>)> {
        let present = |id| self.bodies.get(id).filter(|record| !record.is(Flags::ABSENT));
        let (a, b) = (present(a)?, present(b)?);
        Some((a, b, self.view(self.wraps(a) || self.wraps(b))))
    }

    #[inline]
    pub(super) fn view(&self, wraps: bool) -> MapView<'_> {
        MapView::new(&self.map, MapFilter::new(wraps, Layers::ALL))
    }

    #[inline]
    pub(super) fn bounds(&self, record: &Record) -> Aabb {
        record.shape(self.profiles.get(record.profile)).at(record.at)
    }

    #[inline]
    pub(super) fn wraps(&self, record: &Record) -> bool {
        self.profiles.get(record.profile).profile.wrap
    }
}

/// The side of `target` that a box first touched on its way to `end`, in a world that repeats with these periods.
#[inline(always)]
pub(super) fn side_reached(
    end: Aabb,
    motion: Vector,
    target: Aabb,
    facing: Facing,
    periods: Vector,
) -> Option<Side> {
    let start = end.moved(-motion.x, -motion.y);
    let meeting =
        |target: Aabb| Approach::last_to_close(Approach::of_boxes(start, motion, target, facing)?);
    let both = start.union(end).union(target);
    let is_within = |length, period| period == 0 || length < period;
    if is_within(both.right - both.left, periods.x) && is_within(both.bottom - both.top, periods.y)
    {
        return meeting(target).map(|own| own.side);
    }
    let ahead = |from: Aabb, laps: i64| {
        let along = |motion: i64, period: i64| {
            if period == 0 { motion } else { motion.clamp(-laps * period, laps * period) }
        };
        from.stretched(along(motion.x, periods.x), along(motion.y, periods.y)).grown(1, 1)
    };
    // It takes each image along the axis with fewer laps. Once it is level with one, a lap on the other axis finds it.
    let laps = |motion: i64, period: i64| motion.abs().checked_div(period).unwrap_or(0);
    let is_by_x = laps(motion.x, periods.x) <= laps(motion.y, periods.y);
    let path = ahead(start, MOST_LAPS);
    let (outer, path) = match is_by_x {
        true => {
            (Vector::new(periods.x, 0), Aabb { top: target.top, bottom: target.bottom, ..path })
        }
        false => {
            (Vector::new(0, periods.y), Aabb { left: target.left, right: target.right, ..path })
        }
    };
    let images = target.images_in(path, outer).flat_map(|own| {
        let (gap, whole) = match is_by_x {
            true => ((own.left - start.right).max(start.left - own.right), motion.x.abs()),
            false => ((own.top - start.bottom).max(start.top - own.bottom), motion.y.abs()),
        };
        let by = motion.map(|along| mul_div(along, gap.clamp(0, whole), whole.max(1)));
        own.images_in(ahead(start.moved(by.x, by.y), 2), periods - outer)
    });
    let met = images.filter_map(meeting);
    // The first, and of those at the start the deepest.
    met.min_by_key(|own| (own.part_of(motion).dot(motion), own.gap, own.side != facing.side_met()))
        .map(|own| own.side)
}
