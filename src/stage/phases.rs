//! The parts of a step that belong to the stage: bodies move, then riders and sensors.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::view::trodden;
use super::{Phase, Stage};
use crate::body::Flags;
use crate::collision::Probe;
use crate::event::Event;
use crate::movement::{Motor, Setting};

/// Space that a step works in. Nothing that it keeps can change what a step does.
#[derive(Debug, Default)]
pub(crate) struct Order {
    /// The platform bodies' positions, lowest body first.
    platforms: Vec<u32>,
    /// Bodies that wait to move, each for the next.
    waiting: Vec<u32>,
    /// For each position, whether the body has moved or is waiting to.
    taken: Vec<bool>,
    /// The events of sensing.
    sensed: Vec<Event>,
}

impl Stage {
    /// Lets bodies that were placed before the thing under them was there stand on it.
    pub(crate) fn settle(&mut self) {
        if !core::mem::take(&mut self.unsettled) {
            return;
        }
        for position in 0..self.bodies.records.len() {
            let record = &self.bodies.records[position];
            if record.is(Flags::PLACED) && !record.is(Flags::GONE) {
                let is_between_steps = self.phase == Phase::Between;
                self.with_motor(position, |mut motor| motor.settle(is_between_steps));
                self.unsettled = true;
            }
        }
    }

    /// Moves every body, and then senses it. What a body senses depends on no other but the platforms,
    /// which move first, so one pass does both. The events of sensing still come after all those of moving.
    pub(crate) fn move_and_sense(&mut self, order: &mut Order) {
        self.settle();
        self.finder.spoil();
        self.slots.iter_mut().for_each(|slot| slot.before_last = slot.pad.advance());
        self.move_platforms(order);

        self.riders.clear();
        let Self { map, bodies, profiles, events, ropes, riders, .. } = self;
        let setting = Setting::new(map, &self.surfaces, self.rate, self.steps, self.edited);
        for record in &mut bodies.records {
            let tuning = profiles.get(record.profile);
            if !tuning.is_platform {
                record.begin_step();
            }
            if record.is(Flags::ABSENT) {
                continue;
            }
            let moves = !(tuning.is_platform || self.all_frozen || record.is(Flags::HALTED));
            Motor::new(record, tuning, &setting, events, ropes)
                .advance(moves, Some(&mut order.sensed));
            let trodden = trodden(record, || Probe::new(map, &self.surfaces, tuning, record));
            riders.extend(trodden.and_then(|footing| Some((footing.on.surface()?, record.id))));
        }
        self.events.append(&mut order.sensed);
        self.riders.sort_unstable();
        self.surfaces.anchor();
        self.edited = false;
    }

    /// Platform bodies move before all others, each after the body that carries it and any that it is being
    /// carried into. Beyond that solid
    /// ones go first, since they push, and then the lowest, so that one which lands on another meets it where
    /// it has moved to.
    fn move_platforms(&mut self, order: &mut Order) {
        order.platforms.clear();
        let positions = self.surfaces.bodies().filter_map(|id| self.bodies.position(id));
        order.platforms.extend(positions.map(|position| position as u32));
        if order.platforms.is_empty() {
            return self.surfaces.prepare(&self.map);
        }
        order.platforms.sort_unstable_by_key(|&at| {
            let record = &self.bodies.records[at as usize];
            let is_solid = self.profiles.get(record.profile).profile.solid;
            (Reverse((is_solid, record.at.feet)), at)
        });
        order.taken.clear();
        order.taken.resize(self.bodies.records.len(), false);
        for &position in &order.platforms {
            self.bodies.records[position as usize].begin_step();
            self.sync_platform(position as usize);
        }
        self.surfaces.prepare(&self.map);
        self.pass_on_pushes(false);
        for &lowest in &order.platforms {
            let mut next = Some(lowest as usize).filter(|&position| !order.taken[position]);
            while next.is_some() || !order.waiting.is_empty() {
                if let Some(position) = next {
                    order.taken[position] = true;
                    order.waiting.push(position as u32);
                }
                let position = order.waiting[order.waiting.len() - 1] as usize;
                let is_due = |&other: &usize| !order.taken[other];
                next = self.carrier_of(position).filter(is_due);
                next = next.or_else(|| self.solid_carried_ahead(position, is_due));
                if next.is_none() && order.waiting.pop().is_some() && self.is_movable(position) {
                    self.with_riders(position, |motor| motor.step());
                }
            }
        }
        self.pass_on_pushes(true);
        self.catch_up(&order.platforms);
    }

    /// A platform body can land on another that has yet to move, or be pushed off its floor after its turn.
    fn catch_up(&mut self, platforms: &[u32]) {
        let is_due = |stage: &Self, position: usize| {
            let body = &stage.bodies.records[position];
            (stage.carrier_of(position).is_some() || body.is(Flags::DIRTY))
                && stage.is_movable(position)
        };
        for position in platforms.iter().map(|&position| position as usize) {
            if is_due(self, position) {
                self.with_riders(position, |mut motor| motor.catch_up_with_floor());
            }
        }
        for position in platforms.iter().map(|&position| position as usize) {
            if is_due(self, position) {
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
