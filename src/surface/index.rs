//! The surfaces' broad phase. It is a cache.
//!
//! Thin surfaces are listed apart, each as its top edge, so that a crowd of platform bodies on one floor has no
//! part in what any of them asks about its feet or its box.

use alloc::vec::Vec;

use super::Surface;
use crate::map::{PlatformMap, Sieve};
use crate::number::Aabb;

/// Which surfaces a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    /// Those with a side other than a top, and hazards.
    Thick = 0,
    Thin = 1,
}

impl Surface {
    #[inline(always)]
    pub(crate) fn sort(&self) -> Sort {
        if self.is_thin() { Sort::Thin } else { Sort::Thick }
    }

    /// The part of its box, or of an image of that, which a body can meet.
    #[inline(always)]
    pub(crate) fn met_part(&self, bounds: Aabb) -> Aabb {
        if self.is_thin() { Aabb { bottom: bounds.top + 1, ..bounds } } else { bounds }
    }
}

#[derive(Debug, Default)]
pub(super) struct Index {
    /// By [`Sort`], each with its items' places in the list of surfaces.
    sorts: [(Sieve, Vec<u32>); 2],
    /// For each place, its sort and its number there.
    items: Vec<(Sort, u32)>,
    is_fresh: bool,
}

impl Index {
    /// For when surfaces have other places, or the map is another.
    pub fn invalidate(&mut self) {
        self.is_fresh = false;
    }

    #[inline]
    pub fn refresh(&mut self, list: &[Surface], map: &PlatformMap) {
        if !self.is_fresh || self.sorts.iter().any(|(sieve, _)| sieve.is_worn()) {
            self.rebuild(list, map);
        }
    }

    #[inline(never)]
    fn rebuild(&mut self, list: &[Surface], map: &PlatformMap) {
        self.items.clear();
        self.sorts.iter_mut().for_each(|(_, places)| places.clear());
        list.iter().for_each(|surface| self.add(surface.sort()));
        for (sieve, places) in &mut self.sorts {
            let surfaces = places.iter().map(|&place| &list[place as usize]);
            sieve.rebuild(map, map.x_axis.pitch / 2, surfaces.map(|own| own.met_part(own.bounds)));
        }
        self.is_fresh = true;
    }

    fn add(&mut self, sort: Sort) {
        let places = &mut self.sorts[sort as usize].1;
        places.push(self.items.len() as u32);
        self.items.push((sort, places.len() as u32 - 1));
    }

    /// Notes where the surface at a place is now. It can be a new one, at the end of the list.
    #[inline(always)]
    pub fn place(&mut self, place: usize, surface: &Surface) {
        if self.is_fresh && place == self.items.len() {
            self.add(surface.sort());
        }
        match self.items.get(place) {
            Some(&(sort, item)) if self.is_fresh && sort == surface.sort() => {
                self.sorts[sort as usize].0.place(item as usize, surface.met_part(surface.bounds));
            }
            _ => self.is_fresh = false,
        }
    }

    /// As [`Sieve::any_near`], by places.
    #[inline(always)]
    pub fn any_near(
        &self,
        sort: Sort,
        window: Aabb,
        mut visit: impl FnMut(u32) -> bool,
    ) -> Option<bool> {
        match &self.sorts[sort as usize] {
            _ if !self.is_fresh => None,
            (_, places) if places.is_empty() => Some(false),
            (sieve, places) => sieve.any_near(window, |item| visit(places[item])),
        }
    }
}
