//! The real step, run on copies of one body.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;

use super::timetable::Timetable;
use super::{GridCell, NoRoute};
use crate::body::{Can, Flags, Near, Record};
use crate::collision::{Clearance, Nearby, Probe};
use crate::event::{Embedding, Event, EventKind};
use crate::input::Intent;
use crate::map::{MapView, PlatformMap};
use crate::movement::{Environment, Motor};
use crate::number::{Aabb, Facing, Fx, Position, Rate};
use crate::profile::Tuning;
use crate::stage::{Pawn, Phase, Stage};
use crate::surface::{Surface, Surfaces};

/// How many rows above an open top a body may rise. A flyer needs only to pass over the map.
const SKY_ROWS: i64 = 32;
const SKY_ROWS_IN_FLIGHT: i64 = 2;
/// A mover whose track is within so many cells of a body is worth waiting for.
const CELLS_TO_MOVER: i64 = 4;

/// The map and the profile that pawns move by.
#[derive(Debug)]
pub(super) struct Sim<'a> {
    stage: &'a Stage,
    pub map: &'a PlatformMap,
    pub tuning: &'a Tuning,
    pub rate: Rate,
    /// Whether pawns meet all the stage's surfaces, held where they are, in place of `surfaces`.
    has_surfaces: bool,
    /// What the last step raised.
    pub events: Vec<Event>,
    /// The least and the greatest corner of a box that grows to hold both ends of every step.
    pub visited: [Position; 2],
    /// The surfaces that pawns meet. Without a timetable none has any motion, and their belts run.
    pub surfaces: Cow<'a, Surfaces>,
    /// Those that they must keep clear of, if there are any.
    pub avoided: Option<Box<Surfaces>>,
    /// It replaces those in each step.
    pub timetable: Option<Box<Timetable>>,
    clearance: Clearance,
    nearby: Nearby,
    /// Where the last step left its pawn. One that is there can go on with what that step found.
    last: Option<(Position, Facing, Near)>,
}

impl<'a> Sim<'a> {
    #[inline]
    pub fn new(stage: &'a Stage, body: &Record) -> Self {
        Self::with_tuning(stage, stage.profiles.get(body.profile))
    }

    #[inline]
    pub fn with_tuning(stage: &'a Stage, tuning: &'a Tuning) -> Self {
        Self {
            stage,
            map: &stage.map,
            tuning,
            rate: stage.rate,
            has_surfaces: false,
            events: Vec::new(),
            visited: Default::default(),
            surfaces: Cow::default(),
            avoided: None,
            timetable: None,
            clearance: Clearance::NONE,
            nearby: Nearby::default(),
            last: None,
        }
    }

    pub fn stage(&self) -> &'a Stage {
        self.stage
    }

    /// Lets pawns meet all the stage's surfaces, held where they are, or else only the still ones.
    pub fn meet_all_surfaces(&mut self, all: bool) {
        if core::mem::replace(&mut self.has_surfaces, all) != all {
            (self.clearance, self.last) = (Clearance::NONE, None);
        }
    }

    /// The same, on another map with the same grid. It has not run yet.
    #[inline]
    pub fn on(self, map: &'a PlatformMap) -> Self {
        Self { map, ..self }
    }

    /// Another on the same map that has not run yet, among surfaces that have been [prepared](Self::prepared).
    #[inline]
    pub fn fork(&self, surfaces: &'a Surfaces) -> Self {
        let surfaces = Cow::Borrowed(surfaces);
        Self { surfaces, ..Self::with_tuning(self.stage, self.tuning).on(self.map) }
    }

    /// A body of the stage, as its next step will find it.
    pub fn pawn_of(&mut self, body: &Record) -> Pawn {
        let mut pawn = Pawn::of(self.stage, body);
        let is_elsewhere = self.map.fingerprint() != self.stage.map.fingerprint();
        if self.stage.edits.are_any() || is_elsewhere || body.mode.surface().is_some() {
            pawn.record.flags.insert(Flags::DIRTY);
        }
        if body.is(Flags::PLACED) {
            let is_between_steps = self.stage.phase == Phase::Between;
            self.with_motor(&mut pawn, |motor| motor.settle(is_between_steps));
        }
        pawn
    }

    /// Acts on a pawn with only the still surfaces about.
    pub fn with_motor<T>(&mut self, pawn: &mut Pawn, act: impl FnOnce(&mut Motor<'_>) -> T) -> T {
        let nearby = Nearby::default();
        let env = Environment { map: self.map, ..pawn.env(self.stage, &self.surfaces, &nearby) };
        let Pawn { record, ropes, .. } = pawn;
        self.events.clear();
        record.wake();
        self.last = None;
        act(&mut Motor::idle(
            record,
            self.tuning,
            &env,
            &mut self.events,
            ropes,
            &mut self.clearance,
        )
        .updated())
    }

    /// Runs one step, and says whether a route may take it.
    pub fn step(&mut self, pawn: &mut Pawn, intent: Intent) -> bool {
        if self.timetable.is_some() {
            self.ride(pawn, intent)
        } else {
            self.advance::<true>(pawn, intent)
        }
    }

    /// A step among the timetable's surfaces. To be crushed is a harm.
    #[inline(never)]
    fn ride(&mut self, pawn: &mut Pawn, intent: Intent) -> bool {
        let (view, body, (cols, rows)) =
            (self.view(), self.bounds(&pawn.record), self.tuning.surroundings(self.map));
        let (x, y) = (self.map.x_axis.pitch, self.map.y_axis.pitch);
        let rope = self.tuning.profile.grapple.as_ref().map_or(Fx::ZERO, |own| own.range).to_bits();
        let pace = 2 * pawn.record.vx.abs().max(pawn.record.vy.abs())
            / i64::from(self.rate.hz() * self.rate.hz());
        let area = body.grown(
            (cols + CELLS_TO_MOVER) * x + rope + pace,
            (rows + CELLS_TO_MOVER) * y + rope + pace,
        );
        let Some(timetable) = &mut self.timetable else { return false };
        let Some(differs) = timetable.look_up(pawn, body, area, view) else { return false };
        if differs {
            let surfaces = timetable.surfaces();
            self.meet(surfaces);
        }
        let is_safe = self.advance::<true>(pawn, intent);
        self.timetable.iter().for_each(|own| own.crack(pawn, &self.events));
        is_safe
            && !self.events.iter().any(|event| {
                matches!(event.kind, EventKind::Embedded { cause: Embedding::Surface, .. })
            })
    }

    /// Has pawns meet these surfaces, which are in id order.
    pub fn meet(&mut self, surfaces: Vec<Surface>) {
        self.surfaces = Cow::Owned(self.prepared(surfaces));
        (self.clearance, self.last) = (Clearance::NONE, None);
    }

    /// Has them keep clear of these, likewise.
    pub fn avoid(&mut self, surfaces: Vec<Surface>) {
        self.avoided = (!surfaces.is_empty()).then(|| Box::new(self.prepared(surfaces)));
    }

    pub fn prepared(&self, surfaces: Vec<Surface>) -> Surfaces {
        let mut surfaces = Surfaces::from_list(surfaces);
        surfaces.prepare(self.map);
        surfaces
    }

    /// What a search's no is worth among its surfaces.
    pub fn weaken(&self, no: NoRoute) -> NoRoute {
        match (&self.avoided, &self.timetable) {
            (Some(_), _) => NoRoute::Unforeseen,
            (None, Some(_)) => NoRoute::NotFound,
            (None, None) => no,
        }
    }

    /// Whether one of some surfaces would have had a say in a body's last step.
    #[inline(never)]
    fn runs_into(&self, surfaces: &Surfaces, body: &Record) -> bool {
        let swept = self.bounds(body).union(body.shape(self.tuning).at(body.previous));
        let mut meets = false;
        let probe = Probe::new(self.map, surfaces, self.tuning, body);
        probe.each_surface(swept.grown(0, 1), |surface, bounds| {
            meets |= match surface.is_thin() {
                _ if surface.one_way() && self.tuning.profile.pass_platforms => false,
                _ if bounds.top == body.at.feet => surface.belt() != 0 || surface.hazard(),
                true => (body.previous.feet..body.at.feet).contains(&bounds.top),
                false => bounds.overlaps(swept),
            };
        });
        meets
    }

    /// As [`Timetable::phase`], for the movers about a pawn.
    #[inline]
    pub fn phase(&mut self, pawn: &Pawn) -> u64 {
        if self.timetable.is_none() {
            return 0;
        }
        let [across, down] =
            [self.map.x_axis.pitch, self.map.y_axis.pitch].map(|pitch| CELLS_TO_MOVER * pitch);
        let (area, view) = (self.bounds(&pawn.record).grown(across, down), self.view());
        self.timetable.as_mut().map_or(0, |own| own.phase(pawn, area, view))
    }

    fn bounds(&self, body: &Record) -> Aabb {
        body.shape(self.tuning).at(body.at)
    }

    /// The same, leaving its sensors unread.
    pub fn step_unsensed(&mut self, pawn: &mut Pawn, intent: Intent) -> bool {
        self.advance::<false>(pawn, intent)
    }

    #[inline(always)]
    fn advance<const SENSORS: bool>(&mut self, pawn: &mut Pawn, intent: Intent) -> bool {
        let surfaces = if self.has_surfaces { &self.stage.surfaces } else { &*self.surfaces };
        let surfaces_move = !self.has_surfaces;
        let env = Environment {
            map: self.map,
            surfaces_move,
            ..pawn.env(self.stage, surfaces, &self.nearby)
        };
        let place = |body: &Record| Some((body.at, body.facing, body.near));
        if self.last != place(&pawn.record) {
            pawn.record.wake();
        }
        pawn.advance::<SENSORS>(intent, self.tuning, &env, &mut self.events, &mut self.clearance);
        self.last = place(&pawn.record);
        let [low, high] = &mut self.visited;
        for Position { x, feet } in [pawn.record.previous, pawn.record.at] {
            *low = Position { x: low.x.min(x), feet: low.feet.min(feet) };
            *high = Position { x: high.x.max(x), feet: high.feet.max(feet) };
        }
        let harms = |event: &Event| {
            matches!(event.kind, EventKind::Hazard { .. } | EventKind::Landed { fatal: true, .. })
        };
        !self.events.iter().any(harms)
            && !self.is_lost(&pawn.record)
            && !self.avoided.as_ref().is_some_and(|own| self.runs_into(own, &pawn.record))
    }

    #[inline]
    fn is_lost(&self, body: &Record) -> bool {
        if !body.is(Flags::OUTSIDE) {
            return false;
        }
        let rows = if self.tuning.profile.flight.enabled { SKY_ROWS_IN_FLIGHT } else { SKY_ROWS };
        let is_above = body.at.feet <= 0 && (0..=self.map.x_axis.extent()).contains(&body.at.x);
        !is_above || (body.at.feet < self.map.y_axis.line(-rows) && body.vy <= 0)
    }

    #[inline]
    pub fn view(&self) -> MapView<'a> {
        MapView::new(self.map, self.tuning.map_filter)
    }

    #[inline]
    pub fn probe(&self, body: &Record) -> Probe<'_> {
        Probe::new(self.map, &self.surfaces, self.tuning, body)
    }

    /// The cell that a body's sensors give.
    #[inline]
    pub fn square_of(&self, body: &Record) -> GridCell {
        let probe = self.probe(body);
        let (col, row) = probe.view.home(probe.col_of(body.at.x), probe.row_of(body.at.feet));
        (col as i32, row as i32)
    }

    /// Whether a cell is in the map, or in the row above it, where a body on the top row stands.
    pub fn is_on_map(&self, (col, row): GridCell) -> bool {
        (0..self.map.cols()).contains(&col) && (-1..self.map.rows()).contains(&row)
    }

    /// As [`Tuning::surroundings`].
    pub fn surroundings(&self) -> (i32, i32) {
        let (cols, rows) = self.tuning.surroundings(self.map);
        (cols as i32, rows as i32)
    }
}

/// A surface as it would be if it stayed where it is.
pub(super) fn at_rest(surface: &Surface) -> Surface {
    Surface::new(surface.id, surface.def.clone().teleported(false))
}

/// Whether a route can end with the body as it is.
#[inline]
pub(super) fn is_held(body: &Record) -> bool {
    body.mode.can(Can::STAY)
}

/// Whether its last step left it where it was, at rest.
#[inline]
pub(super) fn is_still(body: &Record) -> bool {
    body.at == body.previous && body.vx == 0 && body.vy == 0
}
