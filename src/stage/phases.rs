//! The parts of a step that belong to the stage: bodies move, then riders and sensors.

use alloc::vec::Vec;

use super::drive::Drive;
use super::lean::Lean;
use super::push::may_be_carried;
use super::touch::TouchScratch;
use super::{Features, Phase, Stage};
use crate::body::{Activity, Flags, Record};
use crate::collision::Nearby;
use crate::event::Event;
use crate::id::BodyId;
use crate::movement::{Environment, Motor};
use crate::number::Raw;

/// Space that a step works in. Nothing that it keeps can change what a step does.
#[derive(Debug, Default)]
pub(crate) struct StepScratch {
    platforms: Vec<Platform>,
    /// Bodies that wait to move, each for the next.
    waiting: Vec<u32>,
    /// For each position, whether the body has moved or is waiting to.
    taken: Vec<bool>,
    /// The events of sensing.
    sensed: Vec<Event>,
    /// The bodies that have a game's own moves, and what those want.
    driven: Vec<BodyId>,
    drives: Vec<(usize, Drive)>,
    leans: Vec<Lean>,
    touches: TouchScratch,
}

/// A platform body. They sort in the order of their turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Platform {
    /// Less for a solid one, and then for a lower one.
    rank: Raw,
    position: u32,
    /// That of its surface in their list.
    place: u32,
}

impl Stage {
    /// Lets bodies that were placed before the thing under them was there stand on it.
    #[inline]
    pub(crate) fn settle(&mut self) {
        if core::mem::take(&mut self.unsettled) {
            self.settle_placed();
        }
    }

    fn settle_placed(&mut self) {
        let count = self.bodies.records.len();
        for position in core::mem::replace(&mut self.bodies.first_placed, count)..count {
            let record = &self.bodies.records[position];
            if record.is(Flags::PLACED) && !record.is(Flags::GONE) {
                let is_between_steps = self.phase == Phase::Between;
                self.with_motor(position, |mut motor| motor.settle(is_between_steps));
                self.unsettled = true;
                self.bodies.note_placed(position);
            }
        }
    }

    /// Moves every body, and then senses it. What a body senses depends on no other but the platforms,
    /// which move first, so one pass does both. The events of sensing still come after all those of moving.
    pub(crate) fn move_and_sense(&mut self, order: &mut StepScratch) {
        self.settle();
        self.make_clearances();
        let have_changed_places = core::mem::take(&mut self.bodies.have_changed_places);
        let had_surfaces = core::mem::replace(&mut self.had_surfaces, !self.surfaces.is_empty());
        if had_surfaces != self.had_surfaces || (had_surfaces && have_changed_places) {
            self.bodies.records.iter_mut().for_each(Record::wake);
        } else if have_changed_places {
            self.bodies.records.iter_mut().for_each(Record::forget_clearance);
        }
        if have_changed_places {
            self.clearances.iter_mut().for_each(|own| own.watched = None);
        }
        if self.features.contains(Features::ATTACHED) {
            self.release_orphans();
        }
        if !self.moves.0.is_empty() {
            self.drive_moves(&mut order.driven, &mut order.drives);
        }
        self.broad_phase.invalidate();
        self.slots.iter_mut().for_each(|slot| slot.before_last = slot.pad.advance());
        if self.surfaces.is_empty() {
            self.surfaces.prepare(&self.map);
        } else {
            self.move_platforms(order);
        }
        self.riders.clear();
        if self.edits.are_any() {
            self.clearances.truncate(self.bodies.records.len());
        }
        if self.all_frozen {
            self.sense_frozen(order);
        } else {
            self.move_others(order);
        }
        self.events.append(&mut order.sensed);
        self.bring_attached(order);
        if self.features.contains(Features::TOUCHES) {
            self.sense_touches(&mut order.touches);
        }
        self.riders.sort_unstable();
        self.surfaces.anchor();
        self.edits.clear();
    }

    /// Brings bodies to those that they are attached to: once all have moved, and again after the sense hooks.
    #[inline]
    pub(crate) fn bring_attached(&mut self, order: &mut StepScratch) {
        if self.features.contains(Features::ATTACHED) {
            self.follow_carriers(&mut order.taken, &mut order.waiting);
        }
    }

    /// In place of the turns, during a hit-stop.
    #[cold]
    fn sense_frozen(&mut self, order: &mut StepScratch) {
        let Self { map, bodies, profiles, events, ropes, riders, clearances, .. } = self;
        let (edits, nearby) = (self.edits.if_any(), Nearby::default());
        let env = Environment::new(map, &self.surfaces, self.rate, self.steps, edits, &nearby);
        for (body, clearance) in bodies.records.iter_mut().zip(clearances) {
            let tuning = profiles.get(body.profile);
            let mut motor = Motor::idle(body, tuning, &env, events, ropes, clearance);
            riders.extend(motor.pass_turn(&mut order.sensed).map(|on| (on, motor.id())));
        }
    }

    #[inline(never)]
    fn move_others(&mut self, order: &mut StepScratch) {
        let Self { map, bodies, profiles, events, ropes, riders, clearances, .. } = self;
        let (edits, nearby) = (self.edits.if_any(), Nearby::default());
        let env = Environment::new(map, &self.surfaces, self.rate, self.steps, edits, &nearby);
        let mut bodies = bodies.records.iter_mut().zip(clearances);
        let Some((first, clearance)) = bodies.next() else { return };
        let mut motor =
            Motor::idle(first, profiles.get(first.profile), &env, events, ropes, clearance);
        'turns: loop {
            if let Some(surface) = motor.take_turn(&mut order.sensed) {
                riders.push((surface, motor.id()));
            }
            for (body, clearance) in &mut bodies {
                if !env.can_stay_asleep(body, clearance) {
                    motor.pass_to(body, clearance, |place| profiles.get(place));
                    continue 'turns;
                } else if env.surfaces.is_empty() || !profiles.get(body.profile).is_platform {
                    body.count_step();
                }
            }
            break;
        }
    }

    /// Platform bodies move before all others, each after the body that carries it and any that it is being
    /// carried into. Beyond that solid
    /// ones go first, since they push, and then the lowest, so that one which lands on another meets it where
    /// it has moved to.
    #[inline(never)]
    fn move_platforms(&mut self, order: &mut StepScratch) {
        order.platforms.clear();
        let Self { surfaces, bodies, .. } = &*self;
        order.platforms.extend(surfaces.bodies().filter_map(|(id, place)| {
            let position = bodies.position(id)?;
            let record = &bodies.records[position];
            let head_start = if surfaces.at(place).is_solid() { Raw::MAX / 2 } else { 0 };
            Some(Platform { rank: -record.at.feet - head_start, position: position as u32, place })
        }));
        if order.platforms.is_empty() {
            return self.surfaces.prepare(&self.map);
        }
        order.platforms.sort_unstable();
        if self.features.contains(Features::PUSHABLE) {
            self.find_leans(&mut order.leans);
        }
        order.taken.clear();
        order.taken.resize(self.bodies.records.len(), false);
        for &Platform { position, place, .. } in &order.platforms {
            let record = &mut self.bodies.records[position as usize];
            record.begin_step();
            if !self.surfaces.rest_body(place) || record.is(Flags::PLACED) {
                self.sync_platform(position as usize);
            }
        }
        self.surfaces.prepare(&self.map);
        self.pass_on_pushes(false);
        let (StepScratch { platforms, waiting, taken, leans, .. }, nearby) =
            (order, Nearby::default());
        for &Platform { position, place, .. } in &*platforms {
            let (position, body) = (position as usize, &self.bodies.records[position as usize]);
            if taken[position] {
                continue;
            } else if body.mode.has_surface()
                || may_be_carried(body, self.profiles.get(body.profile))
            {
                self.step_after_carriers(position, taken, waiting, &nearby);
            } else {
                taken[position] = true;
                self.step_platform(position, place, &nearby);
            }
        }
        if !leans.is_empty() {
            self.push_leaned_on(leans);
        }
        if platforms.len() < self.bodies.records.len() {
            self.pass_on_pushes(true);
        }
        self.catch_up(platforms);
    }

    /// `place` is that of its surface.
    #[inline(never)]
    fn step_platform(&mut self, position: usize, place: u32, nearby: &Nearby) {
        let Self { map, surfaces, bodies, profiles, events, ropes, clearances, .. } = self;
        let (body, clearance) = (&mut bodies.records[position], &mut clearances[position]);
        if self.all_frozen || body.is(Flags::HALTED) {
            return;
        }
        let (tuning, edits) = (profiles.get(body.profile), self.edits.if_any());
        let env = Environment::new(map, surfaces, self.rate, self.steps, edits, nearby);
        if !Motor::idle(body, tuning, &env, events, ropes, clearance).step_unless_ridden() {
            self.with_riders(position, |mut motor| motor.step());
        } else if !matches!(body.activity, Activity::Asleep(_)) {
            surfaces.move_body(place, body, tuning, map, self.rate);
        }
    }

    #[inline(never)]
    fn step_after_carriers(
        &mut self,
        first: usize,
        taken: &mut [bool],
        waiting: &mut Vec<u32>,
        nearby: &Nearby,
    ) {
        let mut next = Some(first);
        while next.is_some() || !waiting.is_empty() {
            if let Some(position) = next {
                taken[position] = true;
                waiting.push(position as u32);
            }
            let position = waiting[waiting.len() - 1] as usize;
            next = self.carrier_of(position).filter(|&other| !taken[other]);
            next = next.or_else(|| self.solid_carried_ahead(position, taken));
            if next.is_none()
                && waiting.pop().is_some()
                && let Ok(place) = self.surfaces.position(self.bodies.records[position].id.into())
            {
                self.step_platform(position, place as u32, nearby);
            }
        }
    }

    fn stays_asleep(&mut self, position: usize) -> bool {
        let Self { map, surfaces, bodies, profiles, events, ropes, clearances, .. } = self;
        let (body, edits) = (&mut bodies.records[position], self.edits.if_any());
        let (tuning, nearby) = (profiles.get(body.profile), Nearby::default());
        let env = Environment::new(map, surfaces, self.rate, self.steps, edits, &nearby);
        matches!(body.activity, Activity::Asleep(_))
            && Motor::idle(body, tuning, &env, events, ropes, &mut clearances[position])
                .stays_asleep()
    }

    /// A platform body can land on another that has yet to move, or be pushed off its floor after its turn.
    fn catch_up(&mut self, platforms: &[Platform]) {
        let may_be_due = |body: &Record| body.is(Flags::DIRTY) || body.mode.has_surface();
        let is_due = |stage: &mut Self, position: usize| {
            (stage.bodies.records[position].is(Flags::DIRTY)
                || stage.carrier_of(position).is_some())
                && stage.is_movable(position)
                && !stage.stays_asleep(position)
        };
        let positions = platforms.iter().map(|own| own.position as usize);
        let mut are_any_due = false;
        for position in positions.clone() {
            if may_be_due(&self.bodies.records[position]) && is_due(self, position) {
                are_any_due = true;
                self.with_riders(position, |mut motor| motor.catch_up_with_floor());
            }
        }
        for position in positions.filter(|_| are_any_due) {
            if may_be_due(&self.bodies.records[position]) && is_due(self, position) {
                self.with_motor(position, |mut motor| motor.check_hold_again());
            }
        }
    }

    /// The position of the platform body that a body stands on, holds, or has just gone over the edge of.
    fn carrier_of(&self, position: usize) -> Option<usize> {
        let mode = self.bodies.records[position].mode;
        let surface = self.surfaces.get(mode.surface().or_else(|| mode.edge()?.on.surface())?)?;
        self.bodies.position(surface.id.body()?)
    }
}
