//! The parts of a step that belong to the stage: bodies move, then riders and sensors.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Stage;
use crate::body::Flags;
use crate::movement::{Mover, Setting};

const HALTED: Flags = Flags::ABSENT.union(Flags::FROZEN);

/// Space that a step works in. It holds nothing from one step to the next.
#[derive(Debug, Default)]
pub(crate) struct Order {
    /// The platform bodies' positions, lowest body first.
    platforms: Vec<u32>,
    /// A body, its carrier, that one's carrier and so on, while they wait to move.
    chain: Vec<u32>,
    /// For each position, whether the body has moved or is waiting to.
    taken: Vec<bool>,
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
                self.with_mover(position, |mover| mover.settle());
                self.unsettled = true;
            }
        }
    }

    pub(crate) fn move_bodies(&mut self, order: &mut Order) {
        self.settle();
        self.slots.iter_mut().for_each(|slot| slot.pad.advance());
        self.move_platforms(order);

        let setting = Setting::new(&self.map, &self.surfaces, self.rate, self.steps, self.edited);
        for record in &mut self.bodies.records {
            let tuning = self.profiles.get(record.profile);
            if !tuning.is_platform {
                record.begin_step();
                if !record.is(HALTED) && !self.all_frozen {
                    Mover::new(record, tuning, &setting, &mut self.events, &mut self.ropes).step();
                }
            }
        }
        self.surfaces.anchor();
    }

    /// Platform bodies move before all others, each after the body that carries it. Beyond that solid
    /// ones go first, since they push, and then the lowest, so that one which lands on another meets it where
    /// it has moved to.
    fn move_platforms(&mut self, order: &mut Order) {
        order.platforms.clear();
        let positions = self.surfaces.bodies().filter_map(|id| self.bodies.position(id));
        order.platforms.extend(positions.map(|position| position as u32));
        if order.platforms.is_empty() {
            return;
        }
        order.platforms.sort_unstable_by_key(|&at| {
            let record = &self.bodies.records[at as usize];
            (Reverse((self.profiles.get(record.profile).profile.solid, record.at.feet)), at)
        });
        order.taken.clear();
        order.taken.resize(self.bodies.records.len(), false);
        for &position in &order.platforms {
            self.bodies.records[position as usize].begin_step();
            self.sync_platform(position as usize);
        }
        for &lowest in &order.platforms {
            let mut next = Some(lowest as usize);
            while let Some(position) = next.filter(|&position| !order.taken[position]) {
                order.taken[position] = true;
                order.chain.push(position as u32);
                next = self.carrier_of(position);
            }
            while let Some(position) = order.chain.pop() {
                if !self.bodies.records[position as usize].is(HALTED) && !self.all_frozen {
                    self.with_mover(position as usize, |mover| mover.step());
                }
            }
        }
    }

    /// The position of the platform body that a body stands on or holds.
    fn carrier_of(&self, position: usize) -> Option<usize> {
        let surface = self.surfaces.get(self.bodies.records[position].mode.surface()?)?;
        self.bodies.position(surface.id.body()?)
    }

    pub(crate) fn sense_bodies(&mut self) {
        self.riders.clear();
        let setting = Setting::new(&self.map, &self.surfaces, self.rate, self.steps, self.edited);
        for record in self.bodies.records.iter_mut().filter(|record| !record.is(Flags::ABSENT)) {
            self.riders.extend(record.mode.carrier().map(|surface| (surface, record.id)));
            Mover::new(
                record,
                self.profiles.get(record.profile),
                &setting,
                &mut self.events,
                &mut self.ropes,
            )
            .sense();
        }
        self.riders.sort_unstable();
        self.edited = false;
    }
}
