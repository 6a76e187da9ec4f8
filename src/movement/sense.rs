//! What a body finds about it once every body has moved.

use alloc::vec::Vec;

use super::Motor;
use crate::body::{Activity, Flags, Mode, ModeState, Near, Senses};
use crate::collision::{Vertical, Yielding};
use crate::event::{Embedding, Event, EventKind};
use crate::id::Terrain;
use crate::map::Traits;
use crate::number::{Axis, Side};

impl Motor<'_> {
    /// Raises the events that a change of place brings, and reads the sensors.
    #[inline(never)]
    pub(super) fn sense<const SENSORS: bool>(&mut self, sensed: Option<&mut Vec<Event>>) {
        let known = self.events.len();
        self.sense_embedding();
        self.sense_hazard();
        if self.is_near(Near::BOUND) || self.body.is(Flags::OUTSIDE) {
            self.sense_bounds();
        }
        if SENSORS && self.is_near(Near::UNSENSED) {
            self.read_sensors();
        }
        self.body.flags.remove(Flags::PLACED | Flags::PLACED_LATE | Flags::DIRTY);
        self.note_activity();
        if let Some(sensed) = sensed.filter(|_| self.events.len() > known) {
            sensed.extend(self.events.drain(known..));
        }
    }

    /// What that comes to for a steady body with nothing near.
    #[inline(always)]
    pub(super) fn sense_nothing(&mut self) {
        (self.body.senses, self.body.ladder_offset) = (self.body.senses & Senses::HITS, 0);
        self.body.near = Near::empty();
    }

    /// Whether it would sense the same with no cache.
    pub(super) fn senses_nothing_new(&mut self) -> bool {
        let is_harmless = self.body.is(Flags::IN_HAZARD)
            || self.is_proof_against_hazards()
            || self.probe().hazard_at(self.body.at).is_none();
        is_harmless
            && self.is_idle_in(|motor| {
                motor.body.wake();
                motor.sense_bounds();
                motor.read_sensors();
            })
    }

    /// Whether it has moved by so much that its box is clear of where it was.
    #[inline(always)]
    fn may_have_passed_hazard(&self) -> bool {
        let (from, at) = (self.body.previous, self.body.at);
        (at.x - from.x).abs() > 2 * self.shape.half
            || (at.feet - from.feet).abs() > self.shape.height
    }

    fn is_proof_against_hazards(&self) -> bool {
        self.body.is_ghost() || self.body.is_invulnerable(self.profile)
    }

    #[inline]
    fn sense_embedding(&mut self) {
        // A body's own motion never takes it into a solid.
        if !self.is_dirty() {
            return;
        }
        let mut probe = self.probe_in_mode();
        if self.has_surfaces && self.env.nearby.pile.get().is_some() {
            probe.nearby = None;
            if self.body.is(Flags::EMBEDDED)
                && !self.body.is_ghost()
                && probe.is_in_pile(self.body.at)
            {
                return;
            }
        }
        let solid = if self.body.is_ghost() { None } else { probe.inside(self.body.at) };
        self.embedded = solid.is_some();
        // What held it in a solid need not be the nearest floor now.
        if solid.is_none()
            && self.body.is(Flags::EMBEDDED)
            && self.body.mode.footing().is_some()
            && let Some(floor) = self.floor_underfoot()
        {
            self.set_footing(Some(floor.footing));
        }
        if let Some(on) = self.on_rising_edge(Flags::EMBEDDED, solid) {
            let cause = match on {
                _ if self.body.is(Flags::PLACED) => Embedding::Overlap,
                Terrain::Surface(_) => Embedding::Surface,
                Terrain::Cell { .. } if self.env.edits.is_some() => Embedding::Edit,
                Terrain::Cell { .. } => Embedding::Overlap,
            };
            self.emit(EventKind::Embedded { on, cause });
        }
    }

    #[inline]
    fn sense_hazard(&mut self) {
        if !self.probe().map_has(Traits::HAZARD) && !self.env.surfaces.may_be_hazards()
            || !(self.is_near(Near::HAZARD) || self.may_have_passed_hazard())
            || self.is_proof_against_hazards()
        {
            return self.body.flags.remove(Flags::IN_HAZARD);
        }
        let (from, at) = (self.body.previous, self.body.at);
        let touched = self.probe().hazard_at(at);
        let was_clear = !self.body.is(Flags::IN_HAZARD);
        let begun = self.on_rising_edge(Flags::IN_HAZARD, touched);
        if let Some(on) =
            begun.or_else(|| was_clear.then(|| self.probe().hazard_passed(from, at))?)
        {
            self.emit(EventKind::Hazard { on });
        }
    }

    #[inline]
    pub(super) fn sense_bounds(&mut self) {
        let (area, map) = (self.shape.at(self.body.at), self.env.map);
        let bounded = |axis| self.probe().view.period(axis) == 0;
        let side = match () {
            () if area.top >= map.y_axis.extent() && bounded(Axis::Y) => Some(Side::Bottom),
            () if area.right <= 0 && bounded(Axis::X) => Some(Side::Left),
            () if area.left >= map.x_axis.extent() && bounded(Axis::X) => Some(Side::Right),
            () if area.bottom <= 0 && bounded(Axis::Y) => Some(Side::Top),
            () => None,
        };
        // One that stands on the map's top row has not left it.
        let standing = side == Some(Side::Top)
            && area.bottom == 0
            && (self.body.mode.footing().is_some()
                || matches!(self.body.mode.mode(), Mode::Climb | Mode::Ledge));
        if let Some(side) = self.on_rising_edge(Flags::OUTSIDE, side.filter(|_| !standing)) {
            self.emit(EventKind::OutOfBounds { side });
        }
    }

    /// Keeps a flag up while there is something `found`, and gives it back only as the flag goes up.
    #[inline]
    fn on_rising_edge<T>(&mut self, flag: Flags, found: Option<T>) -> Option<T> {
        let was_up = self.body.is(flag);
        self.body.flags.set(flag, found.is_some());
        if found.is_some() {
            self.body.activity = Activity::Busy;
        }
        found.filter(|_| !was_up)
    }

    #[inline(always)]
    pub(super) fn read_sensors(&mut self) {
        let mut senses = self.body.senses & Senses::HITS;
        if self.is_near(Near::WALL) && (self.is_walled(self.body.facing) || self.senses_wall()) {
            senses |= Senses::WALL_AHEAD;
        } else if self.is_near(Near::EDGE) && self.senses_edge() {
            senses |= Senses::EDGE_AHEAD;
        }
        if self.is_near_cell(Near::BAR) && self.senses_bar() {
            senses |= Senses::BAR_HERE;
        }
        (self.body.senses, self.body.ladder_offset) = (senses, 0);
        if self.is_near_cell(Near::LADDER) && self.profile.climb.enabled {
            self.read_ladders();
        }
        // A surface that is no obstacle can still be ground ahead, or be over a ladder.
        let varies = Near::VARIES | Near::BOUND | Near::HAZARD;
        if matches!(self.body.mode, ModeState::Ground { .. })
            && !self.is_near(if self.has_surfaces {
                varies | Near::EDGE | Near::LADDER
            } else {
                varies
            })
        {
            self.body.near.remove(Near::UNSENSED);
        }
    }

    #[inline(never)]
    fn senses_wall(&self) -> bool {
        // A platform body would lift its riders up a slope.
        let yielding = if self.tuning.is_platform { Yielding::Riders } else { self.yielding };
        let grounded = self.body.mode.footing().is_some();
        self.probe().yielding(yielding).wall_ahead(self.body.at, self.body.facing, grounded)
    }

    #[inline(never)]
    fn senses_edge(&self) -> bool {
        self.body.mode.footing().is_some()
            && !self.probe().ground_ahead(self.body.at, self.body.facing, self.shape.half)
    }

    #[inline(never)]
    fn senses_bar(&self) -> bool {
        self.probe().is_in_cell_with(self.body.at, Traits::BAR)
    }

    #[inline(never)]
    fn read_ladders(&mut self) {
        let (at, climb) = (self.body.at, &self.profile.climb);
        let [up, down] = match self.body.mode {
            ModeState::Climb { col } => {
                let probe = self.probe();
                let col = probe.nearest_image(col, at.x);
                [Vertical::Up, Vertical::Down]
                    .map(|way| probe.can_climb(col, at, way, climb).then_some(col))
            }
            _ if !self.probe().is_near_ladder(at, climb.snap.to_bits()) => return,
            _ => [Vertical::Up, Vertical::Down]
                .map(|way| self.ladder_in_reach(way).map(|(col, _)| col)),
        };
        self.body.senses.set(Senses::LADDER_UP, up.is_some());
        self.body.senses.set(Senses::LADDER_DOWN, down.is_some());
        let distance = |col: i64| (self.probe().x_axis().middle(col) - at.x).abs();
        let nearest = match (up, down) {
            (Some(up), Some(down)) if up != down && distance(down) < distance(up) => Some(down),
            _ => up.or(down),
        };
        self.body.ladder_offset = nearest.map_or(0, |col| (col - self.probe().col_of(at.x)) as i8);
    }
}
