//! The surfaces of a step, in id order: providers' first, then platform bodies'.

use alloc::vec::Vec;

use super::{BODIES, Surface, SurfaceDef, SurfaceId};
use crate::body::{BodyId, Record};
use crate::limits;
use crate::map::{GridAxis, Lens, MapView, PlatformMap, Sieve};
use crate::number::{Aabb, Axis, Rate, Raw, UNIT, Vector, images, shortest_way};

#[derive(Debug, Default)]
pub(crate) struct Surfaces {
    /// A removed platform body's surface has an empty box until the next step sweeps it out.
    list: Vec<Surface>,
    /// By their places in the list.
    sieve: Sieve,
    /// What is known only while bodies move.
    in_step: Option<Summary>,
}

#[derive(Clone, Copy, Debug)]
struct Summary {
    /// The most that any surface has moved in this step, across and down.
    fastest: (Raw, Raw),
    has_hazard: bool,
    has_solid_body: bool,
}

impl Clone for Surfaces {
    fn clone(&self) -> Self {
        Self::from_list(self.list.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.list.clone_from(&source.list);
        self.sieve.spoil();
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

    fn is_gone(&self) -> bool {
        self.bounds.is_empty()
    }

    /// Visits it, as it is seen through any wrap, wherever it overlaps a window.
    #[inline(always)]
    fn each_image<'a>(
        &'a self,
        window: Aabb,
        view: MapView<'_>,
        mut visit: impl FnMut(&'a Self, Aabb),
    ) {
        let periods = [view.period(Axis::X), view.period(Axis::Y)];
        let is_met = || self.def.active && view.meets(self.def.layers);
        // Where both are within one lap, only the surface itself can be in the window.
        let both = self.bounds.union(window);
        let is_within = |length: Raw, period: Raw| period == 0 || length <= period;
        if is_within(both.right - both.left, periods[0])
            && is_within(both.bottom - both.top, periods[1])
        {
            if self.bounds.overlaps(window) && is_met() {
                visit(self, self.bounds);
            }
        } else if is_met() {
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
        let (period_x, period_y) =
            (period(periods[0], own.right - own.left), period(periods[1], own.bottom - own.top));
        for turns_x in images((own.left, own.right), (window.left, window.right), period_x) {
            for turns_y in images((own.top, own.bottom), (window.top, window.bottom), period_y) {
                visit(self, own.moved(turns_x * period_x, turns_y * period_y));
            }
        }
    }

    /// Takes its motion to be the change from where `earlier` was anchored, by the way round a wrap that is
    /// nearest to `likely`. A move faster than the speed limit counts as a teleport.
    fn follow(&mut self, earlier: &Self, likely: Vector, map: &PlatformMap, rate: Rate) {
        let (view, now) = (MapView::new(map, Lens::CLEAR), self.top_centre());
        self.anchor = earlier.anchor;
        let dx =
            likely.x + shortest_way((now.x - self.anchor.x) / 2 - likely.x, view.period(Axis::X));
        let dy =
            likely.y + shortest_way(now.feet - self.anchor.feet - likely.y, view.period(Axis::Y));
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
    pub fn prepare(&mut self, map: &PlatformMap) {
        self.in_step = Some(Summary {
            fastest: self.find_fastest(),
            has_hazard: self.list.iter().any(Surface::hazard),
            has_solid_body: self.list.iter().any(Surface::is_solid_body),
        });
        if self.sieve.is_worn() && !self.is_empty() {
            self.sieve.rebuild(map, map.x_axis.pitch / 2, self.list.iter().map(|own| own.bounds));
        }
    }

    /// For when the map is another, or surfaces have other places in the list.
    pub fn forget_places(&mut self) {
        self.sieve.spoil();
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

    fn position(&self, id: SurfaceId) -> Result<usize, usize> {
        self.list.binary_search_by_key(&id, |surface| surface.id)
    }

    fn start_of(&self, owner: u32) -> usize {
        self.list.partition_point(|surface| surface.id.owner < owner)
    }

    /// The bodies that are platforms.
    pub fn bodies(&self) -> impl Iterator<Item = BodyId> {
        let own = &self.list[self.start_of(BODIES)..];
        own.iter().filter(|surface| !surface.is_gone()).map(|surface| BodyId(surface.id.key))
    }

    /// Visits each active surface that the view meets and that overlaps `window`, with its box as seen
    /// through any wrap. It may visit one twice, and in any order.
    #[inline(never)]
    pub fn each_in<'a>(
        &'a self,
        window: Aabb,
        view: MapView<'_>,
        visit: &mut dyn FnMut(&'a Surface, Aabb),
    ) {
        self.each_near(window, |place| self.list[place].each_image(window, view, &mut *visit));
    }

    #[inline(always)]
    fn each_near(&self, window: Aabb, mut visit: impl FnMut(usize)) {
        if !self.sieve.each_near(window, &mut visit) {
            (0..self.list.len()).for_each(visit);
        }
    }

    /// Whether every surface is met again after each `period` across.
    pub fn all_repeat(&self, period: Raw) -> bool {
        self.list.iter().all(|surface| repeats(surface.bounds.right - surface.bounds.left, period))
    }

    /// It is `true` if it is not known.
    #[inline]
    pub fn may_be_hazards(&self) -> bool {
        self.in_step.map_or(!self.is_empty(), |known| known.has_hazard)
    }

    /// The same for solid bodies.
    #[inline]
    pub fn may_have_solid_body(&self) -> bool {
        self.in_step.is_none_or(|known| known.has_solid_body)
    }

    /// The most that any surface has moved in this step, across and down.
    #[inline]
    pub fn fastest(&self) -> (Raw, Raw) {
        self.in_step.map_or_else(|| self.find_fastest(), |known| known.fastest)
    }

    fn find_fastest(&self) -> (Raw, Raw) {
        self.list.iter().fold((0, 0), |(x, y), own| (own.dx.abs().max(x), own.dy.abs().max(y)))
    }

    /// Replaces every provider's surfaces with `placed`, which is in id order and is left empty.
    pub fn replace_placed(&mut self, placed: &mut Vec<Surface>, map: &PlatformMap, rate: Rate) {
        let end = self.start_of(BODIES);
        if placed.len() != end {
            self.sieve.spoil();
        }
        for (index, surface) in placed.iter_mut().enumerate() {
            // Mostly the same surfaces are placed as in the last step.
            let same = self.list.get(index).filter(|earlier| earlier.id == surface.id);
            if let Some(earlier) = same.or_else(|| self.get(surface.id)) {
                surface.follow(earlier, Vector::ZERO, map, rate);
            }
            self.sieve.place(index, surface.bounds);
        }
        self.list.splice(..end, placed.drain(..));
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
        self.sieve.spoil();
    }

    pub fn remove_placed(&mut self, owner: u32) {
        self.list.retain(|surface| surface.id.owner != owner);
        self.sieve.spoil();
    }

    /// Puts a platform body's surface where the body is now.
    pub fn set_body(&mut self, body: &Record, def: SurfaceDef, map: &PlatformMap, rate: Rate) {
        let mut surface = Surface::new(body.id.into(), def);
        // A step can take a body more than half way round a wrap. With no bound, pushes round it could
        // feed on their own motion.
        let lap = |way: Raw, axis: GridAxis| way.clamp(-axis.extent(), axis.extent());
        let moved = Vector::new(
            lap(body.at.x - body.previous.x, map.x_axis),
            lap(body.at.feet - body.previous.feet, map.y_axis),
        );
        let likely = if self.in_step.is_some() { moved } else { Vector::ZERO };
        match self.position(surface.id) {
            Ok(index) => {
                if !self.list[index].is_gone() {
                    surface.follow(&self.list[index], likely, map, rate);
                }
                if let Some(Summary { fastest: (x, y), .. }) = &mut self.in_step {
                    (*x, *y) = (surface.dx.abs().max(*x), surface.dy.abs().max(*y));
                }
                self.sieve.place(index, surface.bounds);
                self.list[index] = surface;
            }
            Err(index) => {
                self.list.insert(index, surface);
                self.sieve.spoil();
            }
        }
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
        self.in_step = None;
        if self.list.iter().any(Surface::is_gone) {
            self.list.retain(|surface| !surface.is_gone());
            self.sieve.spoil();
        }
        for surface in &mut self.list {
            surface.anchor = surface.top_centre();
        }
    }
}

/// A surface that is more than twice as long as a wrap has no images: they would be without number.
#[inline]
fn repeats(length: Raw, period: Raw) -> bool {
    length <= 2 * period
}
