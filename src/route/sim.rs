//! The real step, run on copies of one body.

use alloc::vec::Vec;

use super::Square;
use crate::body::{Can, Flags, Record};
use crate::collision::Probe;
use crate::event::{Event, EventKind};
use crate::input::Intent;
use crate::map::{MapView, PlatformMap};
use crate::movement::{Motor, Setting};
use crate::number::{Fx, Rate, Raw, Spot};
use crate::profile::Tuning;
use crate::stage::{Pawn, Phase, Stage};
use crate::surface::Surfaces;

/// How many rows above an open top a body may rise. A flyer needs only to pass over the map.
const SKY_ROWS: i64 = 32;
const SKY_ROWS_IN_FLIGHT: i64 = 2;

/// The map and the profile that pawns move by.
#[derive(Debug)]
pub(super) struct Sim<'a> {
    stage: &'a Stage,
    pub map: &'a PlatformMap,
    pub tuning: &'a Tuning,
    pub rate: Rate,
    /// Whether pawns meet all the stage's surfaces, held where they are, in place of `still`.
    pub has_surfaces: bool,
    /// What the last step raised.
    pub events: Vec<Event>,
    /// The least and the greatest corner of a box that grows to hold both ends of every step.
    pub visited: [Spot; 2],
    /// The surfaces that pawns meet. None has any motion, and their belts run.
    pub still: Surfaces,
}

impl<'a> Sim<'a> {
    #[inline]
    pub fn new(stage: &'a Stage, body: &Record) -> Self {
        Self {
            stage,
            map: &stage.map,
            tuning: stage.profiles.get(body.profile),
            rate: stage.rate,
            has_surfaces: false,
            events: Vec::new(),
            visited: [body.at; 2],
            still: Surfaces::default(),
        }
    }

    pub fn stage(&self) -> &'a Stage {
        self.stage
    }

    /// The same, on another map with the same grid.
    #[inline]
    pub fn on(self, map: &'a PlatformMap) -> Self {
        Self { map, ..self }
    }

    /// A body of the stage, as its next step will find it.
    pub fn pawn_of(&mut self, body: &Record) -> Pawn {
        let mut pawn = Pawn::of(self.stage, body);
        let is_elsewhere = self.map.fingerprint() != self.stage.map.fingerprint();
        if self.stage.edited || is_elsewhere || body.mode.surface().is_some() {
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
        let setting = Setting { map: self.map, ..pawn.setting(self.stage, &self.still) };
        let Pawn { record, ropes, .. } = pawn;
        self.events.clear();
        act(&mut Motor::new(record, self.tuning, &setting, &mut self.events, ropes))
    }

    /// Runs one step, and says whether a route may take it.
    pub fn step(&mut self, pawn: &mut Pawn, intent: Intent) -> bool {
        let surfaces = if self.has_surfaces { &self.stage.surfaces } else { &self.still };
        let surfaces_move = !self.has_surfaces;
        let setting =
            Setting { map: self.map, surfaces_move, ..pawn.setting(self.stage, surfaces) };
        pawn.advance(intent, self.tuning, &setting, &mut self.events);
        let [low, high] = &mut self.visited;
        for Spot { x, feet } in [pawn.record.previous, pawn.record.at] {
            *low = Spot { x: low.x.min(x), feet: low.feet.min(feet) };
            *high = Spot { x: high.x.max(x), feet: high.feet.max(feet) };
        }
        let harms = |event: &Event| {
            matches!(event.kind, EventKind::Hazard { .. } | EventKind::Landed { fatal: true, .. })
        };
        !self.events.iter().any(harms) && !self.is_lost(&pawn.record)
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
        MapView::new(self.map, self.tuning.lens)
    }

    #[inline]
    pub fn probe(&self, body: &Record) -> Probe<'_> {
        Probe::new(self.map, &self.still, self.tuning, body)
    }

    /// The cell that a body's sensors give.
    #[inline]
    pub fn square_of(&self, body: &Record) -> Square {
        let probe = self.probe(body);
        let (col, row) = probe.view.home(probe.col_of(body.at.x), probe.row_of(body.at.feet));
        (col as i32, row as i32)
    }

    /// Whether a cell is in the map, or in the row above it, where a body on the top row stands.
    pub fn is_on_map(&self, (col, row): Square) -> bool {
        (0..self.map.cols()).contains(&col) && (-1..self.map.rows()).contains(&row)
    }

    /// A number of columns and of rows from a body's cell, beyond which no cell affects its step, or whether
    /// a body could rest in the next cell. A rope's hook can be farther.
    pub fn surroundings(&self) -> (i32, i32) {
        let profile = &self.tuning.profile;
        let (climb, grab) = (&profile.climb, profile.climb.grab.clone().unwrap_or_default());
        let (to_ledge, onto_ledge) =
            profile.ledge.as_ref().map_or_else(Default::default, |own| (own.reach, profile.height));
        let across = profile.width
            + climb.snap
            + profile.jump.corner_nudge
            + grab.width.unwrap_or_default()
            + to_ledge;
        let down = profile.height
            + profile.step_up.max(profile.step_down)
            + climb.side_tolerance
            + grab.height.unwrap_or_default()
            + onto_ledge;
        let cells = |length: Fx, pitch: Raw| ((length.to_bits() + pitch - 1) / pitch) as i32;
        let cols = cells(across, self.map.x_axis.pitch) + 2;
        // A slope under the box rises by a row for each column, at the most.
        (cols, cells(down, self.map.y_axis.pitch) + cols)
    }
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
