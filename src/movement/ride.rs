//! Being carried, lifted, pushed and crushed by surfaces, which have already moved.

use smallvec::SmallVec;

use super::Motor;
use super::support::Hold;
use crate::body::{Can, Flags, ModeState, Near};
use crate::collision::{Probe, farthest};
use crate::event::{Embedding, EventKind, Release};
use crate::id::{BodyId, SurfaceId, Terrain};
use crate::number::{Aabb, Axis, Raw, Side, approach, shortest_way};
use crate::surface::{Surface, Thickness};

/// A move that a surface forces on a body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    pub by: SurfaceId,
    pub toward: Side,
    pub distance: Raw,
}

type Pushers<'a> = SmallVec<[(&'a Surface, Aabb); 8]>;

impl<'a> Motor<'a> {
    #[inline(always)]
    pub fn ride_surfaces(&mut self) {
        if self.has_surfaces && (self.is_near_surface(self.body.at) || self.is_tied_to_surface()) {
            if self.env.surfaces_move && !self.body.is_ghost() {
                self.apply_surface_motion();
            }
            self.look_for_overlap();
        }
        if self.tuning.has_conveyors
            && (self.tuning.bare_grip.conveyor != 0
                || self.is_near(Near::MATERIAL | Near::WATER | Near::CORNER))
        {
            self.apply_conveyor();
        }
    }

    /// Whether a surface that is not near can have a say: one that it holds or hangs from, one that has
    /// pushed it already, or the one whose edge it has gone over.
    #[inline]
    pub(super) fn is_tied_to_surface(&self) -> bool {
        self.body.mode.surface().is_some()
            || self.body.at != self.body.previous
            || self.body.mode.edge().is_some()
    }

    #[inline(never)]
    fn apply_surface_motion(&mut self) {
        if matches!(self.body.mode, ModeState::Swim(_)) && self.env.surfaces.may_be_zones() {
            self.go_with_water();
        }
        let (from, mode) = (self.body.at, self.body.mode);
        // A solid body can be pushed up before its turn.
        if mode.footing().is_none() {
            self.lift = (self.body.previous.feet - from.feet).max(0);
        }
        let mut carrier = mode.surface();
        if let ModeState::Swing(swing) = mode {
            swing
                .hook
                .surface()
                .and_then(|id| self.carrying_surface(id))
                .inspect(|own| self.carry_anchor(own));
            carrier = mode.carrier();
        }
        match carrier.and_then(|id| self.carrying_surface(id)) {
            Some(surface) => self.apply_carry(surface),
            None => self.keep_ahead_of_edge(),
        }
        let start = self.shape.at(from);
        if self.probe().may_have_pusher(start.union(self.shape.at(self.body.at)), carrier) {
            self.take_pushes(start, carrier);
        }
        if self.body.at != from {
            self.check_rope(from);
        }
    }

    /// `start` is the body's box before anything moved it.
    #[inline(never)]
    fn take_pushes(&mut self, start: Aabb, carrier: Option<SurfaceId>) {
        for &(surface, bounds) in self.pushers(start).iter() {
            for axis in [Axis::X, Axis::Y].into_iter().filter(|_| Some(surface.id) != carrier) {
                let push = self.push_along(axis, surface, bounds, start);
                if push.is_some_and(|push| !self.give_way(push)) && surface.is_solid() {
                    self.check_crush(surface.id);
                }
            }
        }
    }

    /// A body that was put in place after a provider's surface moved has missed that motion.
    pub(super) fn is_moved_by(&self, surface: &Surface) -> bool {
        surface.active() && !(self.body.is(Flags::PLACED_LATE) && surface.id.body().is_none())
    }

    /// A surface that takes along what is on it. A platform body that has been teleported does so only for
    /// what has been put on it since.
    fn carrying_surface(&self, id: SurfaceId) -> Option<&'a Surface> {
        let surface = self.env.surfaces.get(id).filter(|surface| self.is_moved_by(surface))?;
        let is_put_on = || {
            let before = surface.bounds.moved(-surface.dx, -surface.dy);
            id.body().is_some() && before.overlaps(self.shape.at(self.body.at).grown(1, 1))
        };
        (!surface.teleported() || is_put_on()).then_some(surface)
    }

    fn apply_carry(&mut self, surface: &Surface) {
        let (probe, at) = (self.probe().pushed_by(surface.id), self.body.at);
        let (dx, dy) = self.carry_of(surface);
        // Up before sideways, and sideways before down, so that the floor being left is never in the way.
        let (risen, ceiling) = probe.rise(at, -dy.min(0));
        // A body that it could not lift may have got out from under it, and be in its way.
        let is_left_behind = ceiling.is_some()
            && surface.id.body().is_some()
            && self.probe().inside(risen) != Some(Terrain::Surface(surface.id));
        let mut after_x = if is_left_behind { self.probe() } else { probe }.sweep_x(risen, dx).0;
        if after_x.feet > risen.feet + dy.max(0) && self.body.mode.footing().is_some() {
            // A ceiling would take it down through its floor.
            let level = |x: Raw| {
                Some(probe.sweep_x(risen, x - risen.x).0).filter(|own| own.feet <= risen.feet)
            };
            after_x = farthest(risen, after_x.x, level).unwrap_or(risen);
        }
        let dy = if dy > 0 { dy - (after_x.feet - risen.feet).max(0) } else { dy };
        let to = if dy > 0 { probe.sink(after_x, dy) } else { after_x };
        // Of two solid bodies that hold each other, the second to move may find the first in its way.
        let is_in_it = |at| self.probe().inside(at) == Some(Terrain::Surface(surface.id));
        if self.body.mode.footing().is_none()
            && self.profile.solid
            && surface.is_solid_body()
            && is_in_it(to)
            && !is_in_it(at)
        {
            return;
        }
        self.move_to(to);
        self.reset_apex();
        if self.body.mode.footing().is_none() || is_left_behind {
            return;
        }
        if let ModeState::Swim(_) = self.body.mode {
            // It leaves a rising floor only by swimming up faster.
            self.lift = at.feet - risen.feet;
        }
        if ceiling.is_some() && surface.is_solid() {
            self.check_crush(surface.id);
        } else {
            self.convey(surface.belt());
        }
    }

    /// How much of a surface's motion the body has yet to make. A solid one can have been pushed some of the
    /// way, and one that has sunk into the surface is left behind as that goes down.
    fn carry_of(&self, surface: &Surface) -> (Raw, Raw) {
        let (at, dx, dy) = (self.body.at, surface.dx, surface.dy);
        let pushed = ((at.x - self.body.previous.x) * dx.signum()).max(0);
        let dy = dy + self.body.previous.feet - at.feet;
        let has_footing = self.body.mode.footing().is_some();
        let dy = if has_footing {
            self.distance_to_top(surface, dy).clamp(dy.min(0), dy.max(0))
        } else {
            dy
        };
        (approach(dx, 0, pushed), dy)
    }

    /// The surfaces that may have run into a box in this step, in the order in which they push.
    pub(super) fn pushers(&self, start: Aabb) -> Pushers<'a> {
        let (mut near, own) = (Pushers::new(), self.shape.at(self.body.at));
        let (dx, dy) = self.env.surfaces.fastest();
        let (probe, area) = (self.probe(), start.union(own).grown(dx + 1, dy + 1));
        let mut offer = |surface: &'a Surface, bounds: Aabb| {
            // One solid body has gone round another, whatever its motion over the whole step.
            let went_round = self.profile.solid && surface.is_solid_body() && !bounds.overlaps(own);
            if (surface.dx, surface.dy) != (0, 0) && self.is_moved_by(surface) && !went_round {
                near.push((surface, bounds));
            }
        };
        probe.each_surface_of(Thickness::Thick, area, &mut offer);
        // A top that lifts the feet was under them.
        probe.each_surface_of(
            Thickness::Thin,
            Aabb { top: area.top + self.shape.height, ..area },
            offer,
        );
        near.sort_unstable_by_key(|&(surface, bounds)| {
            (surface.id, self.body.facing.times(bounds.left), bounds.top)
        });
        near.dedup_by_key(|&mut (surface, bounds)| (surface.id, bounds));
        near
    }

    /// What the surfaces that have moved so far ask of the body, from where it is.
    pub fn pushes(&self) -> SmallVec<[Push; 4]> {
        let start = self.shape.at(self.body.at);
        let pushers = self.pushers(start).into_iter().filter(|_| !self.body.is_ghost());
        let both = |(surface, bounds)| {
            [Axis::X, Axis::Y].map(|axis| self.push_along(axis, surface, bounds, start))
        };
        pushers.flat_map(both).flatten().collect()
    }

    /// `bounds` is the surface's box now, and `start` the body's before anything moved it. A surface
    /// moves on x and then on y, and each face only moves a box that was wholly outside it.
    fn push_along(&self, axis: Axis, surface: &Surface, bounds: Aabb, start: Aabb) -> Option<Push> {
        let (before, own) = (bounds.moved(-surface.dx, -surface.dy), self.shape.at(self.body.at));
        let sides =
            if axis == Axis::X { [Side::Left, Side::Right] } else { [Side::Top, Side::Bottom] };
        let is_in_line = |toward: Side| match toward {
            Side::Left | Side::Right => {
                before.overlaps_y(start) && bounds.extent(toward) > before.extent(toward)
            }
            Side::Top if self.body.mode.carrier() == Some(surface.id) => true,
            Side::Top if !surface.is_solid() => {
                let (left, right) = self.probe().foot_span(self.body.at.x);
                bounds.overlaps_x(Aabb { left, right, ..own })
                    && self.probe_in_mode().is_floor(surface, before)
            }
            Side::Top | Side::Bottom => bounds.overlaps_x(own),
        };
        let pushes = sides.map(|toward| Push {
            by: surface.id,
            toward,
            distance: -bounds.gap_to(toward, own),
        });
        pushes.into_iter().find(|&Push { toward, distance, .. }| {
            distance > 0
                && surface.blocks(toward)
                && before.gap_to(toward, start) >= 0
                && is_in_line(toward)
        })
    }

    /// How much of a push the body has room for, and how far down a slope would take it on the way.
    pub fn room_for(&self, Push { by, toward, distance }: Push) -> (Raw, Raw) {
        let (probe, at) = (self.probe_in_mode().pushed_by(by), self.body.at);
        match toward.times(distance) {
            (0, dy) => ((probe.moved_down(at, dy).feet - at.feet).abs(), 0),
            (dx, _) => {
                let there = self.shoved_x(&probe, dx);
                ((there.x - at.x).abs(), there.feet - at.feet)
            }
        }
    }

    /// Moves as far as a push and the room allow, and says whether that was all the way.
    pub fn give_way(&mut self, push: Push) -> bool {
        let (probe, (dx, dy)) =
            (self.probe_in_mode().pushed_by(push.by), push.toward.times(push.distance));
        if push.toward != Side::Top {
            return self.shove(&probe, dx, dy);
        }
        let (at, risen) = (self.body.at, probe.moved_down(self.body.at, dy));
        let is_whole = risen.feet == at.feet + dy;
        // A one-way surface passes a body that it has no room to lift.
        if !is_whole && !self.env.surfaces.get(push.by).is_some_and(Surface::is_solid) {
            return false;
        }
        let may_stand = self.body.mode.can(Can::HOLD_ON) && self.probe().inside(risen).is_none();
        self.lift += at.feet - risen.feet;
        self.body.flags.insert(Flags::DIRTY);
        match self.probe().floor_at(risen).filter(|_| may_stand) {
            Some(floor) => {
                // A solid body lifts it outside its own turn, and the ladder that it leaves goes by its stick.
                if !self.body.is_out_of_control() {
                    self.intent = self.body.pad.intent;
                }
                self.end_mode(Release::End);
                self.enter_hold(risen, Some(Hold::Floor(floor)));
            }
            None => self.move_to(risen),
        }
        is_whole
    }

    #[inline(never)]
    pub(super) fn has_solid_rider(&self) -> bool {
        !self.body.is_ghost() && self.probe().has_solid_rider(self.body.at)
    }

    pub fn id(&self) -> BodyId {
        self.body.id
    }

    /// The surface that it stands on, or has just bounced off.
    #[inline(always)]
    pub(super) fn rides(&self) -> Option<SurfaceId> {
        if !self.is_near(Near::UNKNOWN) || self.body.is(Flags::ABSENT) {
            return None;
        }
        self.body
            .floor_touched(|| Probe::new(self.env.map, self.env.surfaces, self.tuning, self.body))?
            .on
            .surface()
    }

    /// Keeps a platform body on another that has moved after it, or ahead of one whose edge it has gone over.
    pub fn catch_up_with_floor(&mut self) {
        if let Some(surface) = self.body.mode.carrier().and_then(|id| self.carrying_surface(id)) {
            let gap = self.distance_to_top(surface, 0).clamp(surface.dy.min(0), surface.dy.max(0));
            self.move_to(self.probe().pushed_by(surface.id).sweep_y(self.body.at, gap));
        } else if let Some(edge) = self.body.mode.edge()
            && self.probe().floor_at(self.body.at).is_some_and(|floor| floor.footing.on == edge.on)
        {
            self.keep_ahead_of_edge();
        }
    }

    /// Lets go of what it has been moved off since its turn, which may also have taken it past the limit.
    pub fn check_hold_again(&mut self) {
        self.refresh_caches();
        self.look_for_overlap();
        self.check_hold();
        self.keep_within_limit();
    }

    /// By the way round a wrap that is nearest to `likely`.
    fn distance_to_top(&self, surface: &Surface, likely: Raw) -> Raw {
        likely
            + shortest_way(
                surface.bounds.top - self.body.at.feet - likely,
                self.probe().view.period(Axis::Y),
            )
    }

    fn check_crush(&mut self, by: SurfaceId) {
        if !self.body.is(Flags::EMBEDDED) {
            self.body.flags.insert(Flags::EMBEDDED);
            self.emit(EventKind::Embedded { on: Terrain::Surface(by), cause: Embedding::Surface });
        }
    }
}
