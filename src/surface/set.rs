//! The surfaces of a step, in id order: providers' first, then platform bodies'.

use alloc::vec::Vec;

use super::{BODIES, Surface, SurfaceDef, SurfaceId};
use crate::body::BodyId;
use crate::limits;
use crate::map::{Lens, MapView, PlatformMap};
use crate::number::{Aabb, Axis, Rate, Raw, UNIT, images, shortest_way};

#[derive(Debug, Default)]
pub(crate) struct Surfaces {
    /// A removed platform body's surface has an empty box until the next step sweeps it out.
    list: Vec<Surface>,
}

impl Clone for Surfaces {
    fn clone(&self) -> Self {
        Self { list: self.list.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.list.clone_from(&source.list);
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

    /// Takes its motion to be the change from where `earlier` was anchored, the short way round a
    /// wrap. A move faster than the speed limit counts as a teleport.
    fn follow(&mut self, earlier: &Self, map: &PlatformMap, rate: Rate) {
        let (view, now) = (MapView::new(map, Lens::CLEAR), self.top_centre());
        self.anchor = earlier.anchor;
        let dx = shortest_way((now.x - self.anchor.x) / 2, view.period(Axis::X));
        let dy = shortest_way(now.feet - self.anchor.feet, view.period(Axis::Y));
        let farthest = Raw::from(limits::SPEED) * UNIT;
        self.def.teleported |= (dx.abs().max(dy.abs()) - 1) * Raw::from(rate.hz()) > farthest;
        (self.dx, self.dy) = if self.def.teleported { (0, 0) } else { (dx, dy) };
    }
}

impl Surfaces {
    pub fn from_list(list: Vec<Surface>) -> Self {
        Self { list }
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

    /// Visits each active surface that the view meets and that overlaps `window`, with its box as seen through any wrap. It
    /// may visit one twice, and in any order.
    #[inline]
    pub fn each_in(&self, window: Aabb, view: MapView<'_>, mut visit: impl FnMut(&Surface, Aabb)) {
        let period =
            |axis, length| Some(view.period(axis)).filter(|&own| repeats(length, own)).unwrap_or(0);
        for surface in self.list.iter().filter(|own| own.def.active && view.meets(own.def.layers)) {
            let own = surface.bounds;
            let (period_x, period_y) =
                (period(Axis::X, own.right - own.left), period(Axis::Y, own.bottom - own.top));
            for turns_x in images((own.left, own.right), (window.left, window.right), period_x) {
                for turns_y in images((own.top, own.bottom), (window.top, window.bottom), period_y)
                {
                    visit(surface, own.moved(turns_x * period_x, turns_y * period_y));
                }
            }
        }
    }

    /// Whether every surface is met again after each `period` across.
    pub fn all_repeat(&self, period: Raw) -> bool {
        self.list.iter().all(|surface| repeats(surface.bounds.right - surface.bounds.left, period))
    }

    /// The most that any surface moved in this step, across and down.
    pub fn fastest(&self) -> (Raw, Raw) {
        self.list.iter().fold((0, 0), |(x, y), own| (own.dx.abs().max(x), own.dy.abs().max(y)))
    }

    /// Replaces every provider's surfaces with `placed`, which is in id order and is left empty.
    pub fn replace_placed(&mut self, placed: &mut Vec<Surface>, map: &PlatformMap, rate: Rate) {
        for surface in placed.iter_mut() {
            if let Some(earlier) = self.get(surface.id) {
                surface.follow(earlier, map, rate);
            }
        }
        let end = self.start_of(BODIES);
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
    }

    pub fn remove_placed(&mut self, owner: u32) {
        self.list.retain(|surface| surface.id.owner != owner);
    }

    /// Puts a platform body's surface where the body is now.
    pub fn set_body(&mut self, id: BodyId, def: SurfaceDef, map: &PlatformMap, rate: Rate) {
        let mut surface = Surface::new(id.into(), def);
        match self.position(surface.id) {
            Ok(index) => {
                if !self.list[index].is_gone() {
                    surface.follow(&self.list[index], map, rate);
                }
                self.list[index] = surface;
            }
            Err(index) => self.list.insert(index, surface),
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
        self.list.retain(|surface| !surface.is_gone());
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
