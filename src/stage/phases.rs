//! The parts of a step that belong to the stage: bodies move, then riders and sensors.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Stage;
use crate::body::Flags;
use crate::event::Event;
use crate::movement::{Mover, Setting};

const HALTED: Flags = Flags::ABSENT.union(Flags::FROZEN);

/// Space that a step works in. Nothing that it keeps can change what a step does.
#[derive(Debug, Default)]
pub(crate) struct Order {
    /// The platform bodies' positions, lowest body first.
    platforms: Vec<u32>,
    /// A body, its carrier, that one's carrier and so on, while they wait to move.
    chain: Vec<u32>,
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
                self.with_mover(position, |mut mover| mover.settle());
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
            let moves = !(tuning.is_platform || self.all_frozen || record.is(HALTED));
            let mut mover = Mover::new(record, tuning, &setting, events, ropes);
            if moves {
                mover.step();
            }
            mover.report_to(&mut order.sensed);
            mover.sense();
            riders.extend(record.mode.carrier().map(|surface| (surface, record.id)));
        }
        self.events.append(&mut order.sensed);
        self.riders.sort_unstable();
        self.surfaces.anchor();
        self.edited = false;
    }

    /// Platform bodies move before all others, each after the body that carries it. Beyond that solid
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
            // Of two that one surface carries, the one in front must not be in the other's way.
            let carrier =
                record.mode.carrier().filter(|_| is_solid).and_then(|id| self.surfaces.get(id));
            let way = carrier.map_or(0, |own| {
                (self.rate.speed_of(own.dx) + self.rate.speed(own.belt())).signum()
            });
            (Reverse((is_solid, record.at.feet, way * record.at.x)), at)
        });
        order.taken.clear();
        order.taken.resize(self.bodies.records.len(), false);
        for &position in &order.platforms {
            self.bodies.records[position as usize].begin_step();
            self.sync_platform(position as usize);
        }
        self.surfaces.prepare(&self.map);
        for &lowest in &order.platforms {
            let mut next = Some(lowest as usize);
            while let Some(position) = next.filter(|&position| !order.taken[position]) {
                order.taken[position] = true;
                order.chain.push(position as u32);
                next = self.carrier_of(position);
            }
            while let Some(position) = order.chain.pop() {
                if !self.bodies.records[position as usize].is(HALTED) && !self.all_frozen {
                    self.with_mover(position as usize, |mut mover| mover.step());
                }
            }
        }
    }

    /// The position of the platform body that a body stands on or holds.
    fn carrier_of(&self, position: usize) -> Option<usize> {
        let surface = self.surfaces.get(self.bodies.records[position].mode.surface()?)?;
        self.bodies.position(surface.id.body()?)
    }
}
