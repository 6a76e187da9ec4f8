//! The surfaces of a step, in id order: providers' first, then platform bodies'.

use alloc::vec::Vec;

use super::{Index, Surface, SurfaceDef, Thickness};
use crate::body::{Flags, Record};
use crate::id::{BODIES, BodyId, SurfaceId};
use crate::limits;
use crate::map::{GridAxis, MapFilter, MapView, PlatformMap};
use crate::number::{Aabb, Axis, Position, Rate, Raw, Sides, UNIT, Vector, shortest_way};
use crate::profile::Tuning;

#[derive(Debug, Default)]
pub(crate) struct Surfaces {
    /// A removed platform body's surface has an empty box until the next step sweeps it out.
    list: Vec<Surface>,
    pub index: Index,
    /// While bodies move: the most that any surface has in this step, on x and y.
    fastest: Option<(Raw, Raw)>,
}

impl Clone for Surfaces {
    fn clone(&self) -> Self {
        Self::from_list(self.list.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.list.clone_from(&source.list);
        self.forget_places();
    }
}

impl Surface {
    /// A surface that has just appeared, and so has no motion.
    pub(crate) fn new(id: SurfaceId, def: SurfaceDef) -> Self {
        let bounds = def.rect.into();
        let mut surface = Self { id, def, bounds, dx: 0, dy: 0, anchor: Default::default() };
        surface.anchor = surface.top_centre();
        surface
    }

    /// Makes a platform body's surface agree with its profile.
    #[inline]
    pub(crate) fn take_sides_of(&mut self, tuning: &Tuning) {
        let (def, solid) = (&mut self.def, tuning.profile.solid);
        (def.faces, def.one_way) = (if solid { Sides::ALL } else { Sides::TOP }, !solid);
        def.layers = tuning.profile.layers;
    }

    /// And with the body, but for its motion.
    #[inline(always)]
    pub(crate) fn move_with(&mut self, body: &Record, tuning: &Tuning) {
        self.bounds = body.shape(tuning).at(body.at);
        self.def.rect = self.bounds.into();
        self.def.active = !body.is(Flags::DISABLED) && !body.is_passable();
        self.def.teleported = body.flags.contains(Flags::PLACED | Flags::SNAPPED);
    }

    fn is_gone(&self) -> bool {
        self.bounds.is_empty()
    }

    /// Whether it is active, and on a layer of a view.
    #[inline(always)]
    pub(crate) fn is_met(&self, view: MapView<'_>) -> bool {
        self.def.active && view.meets(self.def.layers)
    }

    /// Visits it, as it is seen through any wrap, wherever it overlaps a window.
    #[inline(always)]
    pub(crate) fn each_image<'a>(
        &'a self,
        window: Aabb,
        view: MapView<'_>,
        mut visit: impl FnMut(&'a Self, Aabb),
    ) {
        let periods = [view.period(Axis::X), view.period(Axis::Y)];
        // Where both are within one lap, only the surface itself can be in the window.
        let both = self.bounds.union(window);
        let is_within = |length: Raw, period: Raw| period == 0 || length <= period;
        if periods == [0; 2]
            || (is_within(both.right - both.left, periods[0])
                && is_within(both.bottom - both.top, periods[1]))
        {
            if self.bounds.overlaps(window) {
                visit(self, self.bounds);
            }
        } else {
            self.each_repeat(window, periods, &mut visit);
        }
    }

    #[inline(never)]
    fn each_repeat<'a>(
        &'a self,
        window: Aabb,
        periods: [Raw; 2],
        visit: &mut dyn FnMut(&'a Self, Aabb),
    ) {
        let own = self.bounds;
        let period = |period, length| if repeats(length, period) { period } else { 0 };
        let periods = Vector::new(
            period(periods[0], own.right - own.left),
            period(periods[1], own.bottom - own.top),
        );
        own.images_in(window, periods).for_each(|bounds| visit(self, bounds));
    }

    /// Takes its motion to be the change from an anchor, by the way round a wrap that is
    /// nearest to `likely`. A move faster than the speed limit counts as a teleport.
    #[inline(always)]
    fn follow(
        &mut self,
        anchor: Position,
        likely: impl FnOnce() -> Vector,
        map: &PlatformMap,
        rate: Rate,
    ) {
        let (view, now) = (MapView::new(map, MapFilter::CLEAR), self.top_centre());
        let (mut dx, mut dy) = ((now.x - anchor.x) / 2, now.feet - anchor.feet);
        self.anchor = anchor;
        if map.wraps(Axis::X) || map.wraps(Axis::Y) {
            let likely = likely();
            if (dx, dy) != (likely.x, likely.y) {
                dx = likely.x + shortest_way(dx - likely.x, view.period(Axis::X));
                dy = likely.y + shortest_way(dy - likely.y, view.period(Axis::Y));
            }
        }
        let farthest = Raw::from(limits::SPEED) * UNIT;
        let is_too_fast = (dx.abs().max(dy.abs()) - 1) * Raw::from(rate.hz()) > farthest;
        // A platform body is anchored again where it is put, and moves on from there.
        let has_jumped = is_too_fast || (self.def.teleported && self.id.body().is_none());
        self.def.teleported |= is_too_fast;
        (self.dx, self.dy) = if has_jumped { (0, 0) } else { (dx, dy) };
    }
}

impl Surfaces {
    pub fn from_list(list: Vec<Surface>) -> Self {
        Self { list, ..Self::default() }
    }

    /// Before bodies move.
    #[inline]
    pub fn prepare(&mut self, map: &PlatformMap) {
        self.fastest = Some(self.find_fastest());
        if !self.is_empty() {
            self.refresh(map);
        }
    }

    /// Makes them quick to find, if they are not.
    #[inline]
    pub fn refresh(&mut self, map: &PlatformMap) {
        self.index.refresh(&self.list, map);
    }

    /// For when the map is another, or surfaces have other places in the list.
    pub fn forget_places(&mut self) {
        self.index.invalidate();
    }

    pub fn is_in_order(&self) -> bool {
        self.list.is_sorted_by(|a, b| a.id < b.id)
            && self.list.iter().all(|surface| !surface.is_gone() || !surface.def.active)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Surface> + Clone {
        self.list.iter().filter(|surface| !surface.is_gone())
    }

    #[inline]
    pub fn get(&self, id: SurfaceId) -> Option<&Surface> {
        self.position(id).ok().map(|index| &self.list[index]).filter(|surface| !surface.is_gone())
    }

    /// Its place in the list, or the place that it would have.
    pub fn position(&self, id: SurfaceId) -> Result<usize, usize> {
        self.list.binary_search_by_key(&id, |surface| surface.id)
    }

    fn start_of(&self, owner: u32) -> usize {
        self.list.partition_point(|surface| surface.id.owner < owner)
    }

    /// How many are providers'. They have the first places.
    pub fn count_placed(&self) -> u32 {
        self.start_of(BODIES) as u32
    }

    /// The bodies that are platforms, each with its place in the list.
    #[inline]
    pub fn bodies(&self) -> impl Iterator<Item = (BodyId, u32)> {
        let start = self.start_of(BODIES);
        let own = (start as u32..self.list.len() as u32).zip(&self.list[start..]);
        own.filter(|(_, surface)| !surface.is_gone())
            .map(|(place, surface)| (BodyId(surface.id.key), place))
    }

    /// The surface at a place in the list.
    #[inline(always)]
    pub fn at(&self, place: u32) -> &Surface {
        &self.list[place as usize]
    }

    /// Visits at least the places of the surfaces of one thickness that a body can meet in `window` or in one of its
    /// images, until the visitor gives `true`. It may visit one twice, and in any order.
    #[inline(always)]
    pub fn any_near(
        &self,
        thickness: Thickness,
        window: Aabb,
        mut visit: impl FnMut(u32) -> bool,
    ) -> bool {
        self.index
            .any_near(thickness, window, &mut visit)
            .unwrap_or_else(|| self.any_of(thickness, &mut visit))
    }

    /// The same for a body that may be in a pile, where it has the box `pile`. It leaves out the rest of the pile.
    #[inline(always)]
    pub fn any_met(
        &self,
        pile: Option<Aabb>,
        thickness: Thickness,
        window: Aabb,
        mut visit: impl FnMut(u32) -> bool,
    ) -> bool {
        match pile {
            None => self.any_near(thickness, window, visit),
            Some(own) => self.any_beyond_pile(own, thickness, window, &mut visit),
        }
    }

    #[inline(never)]
    fn any_beyond_pile(
        &self,
        own: Aabb,
        thickness: Thickness,
        window: Aabb,
        visit: &mut dyn FnMut(u32) -> bool,
    ) -> bool {
        if !self.index.is_crowded(thickness, window) {
            return self.any_near(thickness, window, |place| {
                !self.at(place).piles_on(own) && visit(place)
            });
        }
        let limits = [self.index.limits(window); 2];
        (0..).zip(&self.list).any(|(place, surface)| {
            !surface.piles_on(own)
                && self.index.is_within(place, &limits)
                && surface.thickness() == thickness
                && visit(place)
        })
    }

    #[cold]
    fn any_of(&self, thickness: Thickness, visit: &mut dyn FnMut(u32) -> bool) -> bool {
        (0..)
            .zip(&self.list)
            .any(|(place, surface)| surface.thickness() == thickness && visit(place))
    }

    /// Whether every surface is met again after each `period` on x.
    pub fn all_repeat(&self, period: Raw) -> bool {
        self.list.iter().all(|surface| repeats(surface.bounds.right - surface.bounds.left, period))
    }

    /// It is `true` if it is not known.
    #[inline]
    pub fn may_be_hazards(&self) -> bool {
        !self.is_empty() && self.index.may_have_hazard()
    }

    /// Whether any may be a ladder or water. It only ever saves work.
    #[inline]
    pub fn may_be_zones(&self) -> bool {
        !self.is_empty() && self.index.may_have_zone()
    }

    /// The same for solid bodies.
    #[inline]
    pub fn may_have_solid_body(&self) -> bool {
        self.index.may_have_solid_body()
    }

    /// The most that any surface has moved in this step, on x and y.
    #[inline]
    pub fn fastest(&self) -> (Raw, Raw) {
        self.fastest.unwrap_or_else(|| self.find_fastest())
    }

    fn find_fastest(&self) -> (Raw, Raw) {
        self.list.iter().fold((0, 0), |(x, y), own| (own.dx.abs().max(x), own.dy.abs().max(y)))
    }

    /// Replaces every provider's surfaces with `placed`, which is in id order and is left empty.
    pub fn replace_placed(&mut self, placed: &mut Vec<Surface>, map: &PlatformMap, rate: Rate) {
        let end = self.start_of(BODIES);
        if placed.len() != end {
            self.forget_places();
        }
        for (index, surface) in placed.iter_mut().enumerate() {
            // Mostly the same surfaces are placed as in the last step.
            let same = self.list.get(index).filter(|earlier| earlier.id == surface.id);
            if let Some(earlier) = same.or_else(|| self.get(surface.id)) {
                surface.follow(earlier.anchor, || Vector::ZERO, map, rate);
            }
            if same.is_none_or(|earlier| {
                (surface.dx, surface.dy) != (0, 0) || earlier.def != surface.def
            }) {
                self.index.change(index, surface);
            }
        }
        if placed.len() == end {
            self.list[..end].swap_with_slice(placed);
            placed.clear();
        } else {
            self.list.splice(..end, placed.drain(..));
        }
    }

    /// In place of [`replace_placed`](Self::replace_placed), for a step in which no provider runs.
    pub fn hold_still(&mut self) {
        let end = self.start_of(BODIES);
        for surface in &mut self.list[..end] {
            (surface.dx, surface.dy, surface.def.teleported) = (0, 0, false);
        }
    }

    /// Adds the first surfaces of the newest provider.
    pub fn add_placed(&mut self, placed: &mut Vec<Surface>) {
        let end = self.start_of(BODIES);
        self.list.splice(end..end, placed.drain(..));
        self.forget_places();
    }

    pub fn remove_placed(&mut self, owner: u32) {
        self.list.retain(|surface| surface.id.owner != owner);
        self.forget_places();
    }

    /// Puts a platform body's surface where the body is now.
    pub fn set_body(&mut self, body: &Record, tuning: &Tuning, map: &PlatformMap, rate: Rate) {
        let (index, is_new) = match self.position(body.id.into()) {
            Ok(index) => (index, self.list[index].is_gone()),
            Err(index) => (self.insert_body(index, body.id), true),
        };
        let surface = &mut self.list[index];
        let before = (surface.def.faces, surface.def.layers);
        surface.take_sides_of(tuning);
        if is_new {
            surface.move_with(body, tuning);
            surface.anchor = surface.top_centre();
        }
        self.move_body(index as u32, body, tuning, map, rate);
        let surface = &self.list[index];
        if is_new || before != (surface.def.faces, surface.def.layers) {
            self.index.change(index, surface);
        }
    }

    /// The same for the surface at a place in the list, if only the body's step can have changed it.
    #[inline(always)]
    pub fn move_body(
        &mut self,
        place: u32,
        body: &Record,
        tuning: &Tuning,
        map: &PlatformMap,
        rate: Rate,
    ) {
        let surface = &mut self.list[place as usize];
        let before = (surface.bounds, surface.def.active);
        surface.move_with(body, tuning);
        // A step can take a body more than half way round a wrap. With no bound, pushes round it could
        // feed on their own motion.
        let lap = |way: Raw, axis: GridAxis| way.clamp(-axis.extent(), axis.extent());
        let likely = || match self.fastest {
            Some(_) => Vector::new(
                lap(body.at.x - body.previous.x, map.x_axis),
                lap(body.at.feet - body.previous.feet, map.y_axis),
            ),
            None => Vector::ZERO,
        };
        surface.follow(surface.anchor, likely, map, rate);
        if before != (surface.bounds, surface.def.active) || (surface.dx, surface.dy) != (0, 0) {
            if let Some((x, y)) = &mut self.fastest {
                (*x, *y) = (surface.dx.abs().max(*x), surface.dy.abs().max(*y));
            }
            self.index.follow(place as usize, surface);
        }
    }

    /// Takes away a platform body's motion before its step. Says whether it has been where it is since its last.
    #[inline(always)]
    pub fn rest_body(&mut self, place: u32) -> bool {
        let surface = &mut self.list[place as usize];
        (surface.dx, surface.dy) = (0, 0);
        surface.anchor == surface.top_centre() && !surface.def.teleported
    }

    #[cold]
    fn insert_body(&mut self, index: usize, id: BodyId) -> usize {
        self.list.insert(index, Surface::new(id.into(), SurfaceDef::of_body()));
        if index + 1 < self.list.len() {
            self.forget_places();
        }
        index
    }

    /// A platform body's motion is measured from where it is now.
    pub fn anchor_body(&mut self, id: BodyId) {
        if let Ok(index) = self.position(id.into()) {
            let surface = &mut self.list[index];
            (surface.anchor, surface.dx, surface.dy) = (surface.top_centre(), 0, 0);
        }
    }

    pub fn remove_body(&mut self, id: BodyId) {
        if let Ok(index) = self.position(id.into()) {
            self.list[index].bounds = Aabb::default();
            self.list[index].def.active = false;
        }
    }

    /// Once bodies have moved: motion is measured from here.
    pub fn anchor(&mut self) {
        self.fastest = None;
        let mut has_gaps = false;
        for surface in &mut self.list {
            surface.anchor = surface.top_centre();
            has_gaps |= surface.is_gone();
        }
        if has_gaps {
            self.list.retain(|surface| !surface.is_gone());
            self.forget_places();
        }
    }
}

/// A surface that is more than twice as long as a wrap has no images: they would be without number.
#[inline]
fn repeats(length: Raw, period: Raw) -> bool {
    length <= 2 * period
}
