//! Being carried, lifted, pushed and crushed by surfaces, which have already moved.

use smallvec::SmallVec;

use super::Mover;
use super::hold::Hold;
use crate::body::{Flags, ModeState};
use crate::collision::Probe;
use crate::event::{Embedding, EventKind, Release};
use crate::number::{Aabb, Raw, Side};
use crate::surface::{Surface, SurfaceId, Terrain};

impl Mover<'_> {
    #[inline]
    pub(super) fn ride_surfaces(&mut self) {
        if !self.setting.surfaces.is_empty()
            && self.setting.surfaces_move
            && !self.body.is_ghost()
        {
            self.be_moved_by_surfaces();
        }
        if self.tuning.has_conveyors {
            self.be_conveyed();
        }
    }

    #[inline(never)]
    fn be_moved_by_surfaces(&mut self) {
        let (from, held) = (self.body.at, self.body.mode.surface());
        let (start, on_rope) =
            (self.probe.shape.at(from), matches!(self.body.mode, ModeState::Swing(_)));
        let moving = held.and_then(|id| self.setting.surfaces.get(id));
        match moving.filter(|surface| self.feels(surface) && !surface.teleported()) {
            Some(surface) if on_rope => self.carry_anchor(surface),
            Some(surface) => self.be_carried(surface),
            None => {}
        }
        let carrier = if on_rope { self.ride_on_rope() } else { held };
        // Several can push in one step. They do so in the order of their ids.
        let mut near: SmallVec<[(SurfaceId, Aabb); 8]> = SmallVec::new();
        let (dx, dy) = self.setting.surfaces.fastest();
        let window = start.union(self.probe.shape.at(self.body.at)).grown(dx + 1, dy + 1);
        self.probe_in_mode().each_surface(window, |surface, bounds| {
            if (surface.dx, surface.dy) != (0, 0)
                && Some(surface.id) != carrier
                && self.feels(surface)
            {
                near.push((surface.id, bounds));
            }
        });
        near.sort_unstable_by_key(|&(id, bounds)| {
            (id, self.body.facing.times(bounds.left), bounds.top)
        });
        near.dedup();
        for (id, bounds) in near {
            if let Some(surface) = self.setting.surfaces.get(id) {
                self.be_pushed(surface, bounds, start);
            }
        }
        if on_rope && self.body.at != from {
            self.check_rope(from);
        }
    }

    /// A body on a rope has no footing, but a surface that it stood on carries it all the same.
    fn ride_on_rope(&mut self) -> Option<SurfaceId> {
        let (own, (dx, dy), mut first) =
            (self.probe.shape.at(self.body.at), self.setting.surfaces.fastest(), None);
        self.probe.each_surface(own.grown(dx + 1, dy + 1), |surface, bounds| {
            let before = bounds.moved(-surface.dx, -surface.dy);
            let held = surface.blocks(Side::Top)
                && before.top == own.bottom
                && self.is_over(&self.probe, surface, before, own);
            if held && self.feels(surface) && first.is_none_or(|first| surface.id < first) {
                first = Some(surface.id);
            }
        });
        self.be_carried(self.setting.surfaces.get(first?)?);
        first
    }

    /// A body that was put in place after a provider's surface moved has missed that motion.
    fn feels(&self, surface: &Surface) -> bool {
        surface.active() && !(self.body.is(Flags::PLACED_LATE) && surface.id.body().is_none())
    }

    fn be_carried(&mut self, surface: &Surface) {
        let probe = Probe { ignored: Some(surface.id), ..self.probe };
        // Up before across, and across before down, so that the floor being left is never in the way.
        let (risen, ceiling) = probe.rise(self.body.at, -surface.dy.min(0));
        let across = probe.glide(risen, surface.dx).0;
        self.body.at = if surface.dy > 0 { probe.sink(across, surface.dy) } else { across };
        self.body.apex = self.body.at.feet;
        if matches!(self.body.mode, ModeState::Wall(_) | ModeState::Ledge(_)) {
            return;
        }
        if ceiling.is_some() && surface.is_solid() {
            self.be_crushed(surface.id);
        } else if surface.belt() != 0 {
            self.shove(
                &{ self.probe },
                self.setting.rate.share(surface.belt(), self.setting.step),
                0,
            );
        }
    }

    /// `bounds` is the surface's box now, and `start` the body's before anything moved it. A surface
    /// moves across and then down, and each face only moves a box that was wholly outside it.
    fn be_pushed(&mut self, surface: &Surface, bounds: Aabb, start: Aabb) {
        let before = bounds.moved(-surface.dx, -surface.dy);
        let probe = Probe { ignored: Some(surface.id), ..self.probe_in_mode() };

        let own = self.probe.shape.at(self.body.at);
        let dx = match surface.dx.signum() {
            1 if surface.blocks(Side::Right) && before.right <= start.left => {
                (bounds.right - own.left).max(0)
            }
            -1 if surface.blocks(Side::Left) && before.left >= start.right => {
                (bounds.left - own.right).min(0)
            }
            _ => 0,
        };
        if dx != 0 && before.overlaps_y(start) {
            self.give_way(&probe, surface, dx, 0);
        }

        let own = self.probe.shape.at(self.body.at);
        let sinks_onto_head =
            surface.blocks(Side::Bottom) && before.bottom <= start.top && bounds.bottom > own.top;
        let rises_into_feet =
            surface.blocks(Side::Top) && before.top >= start.bottom && bounds.top < own.bottom;
        if sinks_onto_head && bounds.overlaps_x(own) {
            self.give_way(&probe, surface, 0, bounds.bottom - own.top);
        } else if rises_into_feet && self.is_over(&probe, surface, bounds, own) {
            self.be_lifted(&probe, surface, own.bottom - bounds.top);
        }
    }

    fn is_over(&self, probe: &Probe<'_>, surface: &Surface, bounds: Aabb, own: Aabb) -> bool {
        let (left, right) = self.probe.foot_span(self.body.at.x);
        match surface.is_solid() {
            true => bounds.overlaps_x(own),
            false => {
                bounds.overlaps_x(Aabb { left, right, ..own })
                    && (probe.one_ways || !surface.one_way())
            }
        }
    }

    fn give_way(&mut self, probe: &Probe<'_>, surface: &Surface, dx: Raw, dy: Raw) {
        if !self.shove(probe, dx, dy) && surface.is_solid() {
            self.be_crushed(surface.id);
        }
    }

    fn be_lifted(&mut self, probe: &Probe<'_>, surface: &Surface, distance: Raw) {
        let risen = probe.moved_down(self.body.at, -distance);
        let blocked = risen.feet > self.body.at.feet - distance;
        if blocked && !surface.is_solid() {
            // A one-way surface passes a body that it has no room to lift.
            return;
        }
        let holding_on = matches!(
            self.body.mode,
            ModeState::Climb { .. } | ModeState::Hang | ModeState::Fence | ModeState::Ledge(_)
        );
        let floor =
            self.probe.floor_at(risen).filter(|_| holding_on && self.probe.inside(risen).is_none());
        if floor.is_some() {
            self.let_go(Release::End);
        }
        self.lift += self.body.at.feet - risen.feet;
        self.body.at = risen;
        if let Some(floor) = floor {
            self.enter_hold(Hold::Floor(floor));
        }
        if blocked {
            self.be_crushed(surface.id);
        }
    }

    fn be_crushed(&mut self, by: SurfaceId) {
        if !self.body.is(Flags::EMBEDDED) {
            self.body.flags.insert(Flags::EMBEDDED);
            self.emit(EventKind::Embedded { on: Terrain::Surface(by), cause: Embedding::Surface });
        }
    }
}
