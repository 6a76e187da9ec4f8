//! The parts of a step that belong to the stage: bodies move, then riders and sensors.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Stage;
use crate::body::{BodyId, Flags, Record};
use crate::collision::Clearing;
use crate::event::Event;
use crate::movement::{Cruiser, Effects, Mover, Setting};
use crate::profile::Tuning;
use crate::surface::SurfaceId;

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
    /// For each position, a clearing of the map with this fingerprint.
    clearings: Vec<Clearing>,
    map: [u64; 3],
}

/// The pass over all bodies that moves those which are not platforms, and senses every one.
struct Pass<'a> {
    setting: &'a Setting<'a>,
    all_frozen: bool,
    out: Effects<'a>,
    sensed: &'a mut Vec<Event>,
    riders: &'a mut Vec<(SurfaceId, BodyId)>,
}

impl Pass<'_> {
    /// Takes bodies for as long as they have the first one's profile, and says how many that was. Each has the
    /// clearing that it was last in.
    #[inline(never)]
    fn run(
        &mut self,
        tuning: &Tuning,
        records: &mut [Record],
        clearings: &mut [Clearing],
    ) -> usize {
        let cruiser =
            Cruiser::new(tuning, self.setting).filter(|_| !tuning.is_platform && !self.all_frozen);
        let profile = records[0].profile;
        for (taken, (record, clearing)) in records.iter_mut().zip(clearings).enumerate() {
            match &cruiser {
                _ if record.profile != profile => return taken,
                Some(own) if own.coast(record, clearing) => continue,
                Some(own) if own.step(record, clearing, &mut self.out) => continue,
                None if !tuning.is_platform => record.begin_step(),
                _ => {}
            }
            self.take_in_full(record, tuning);
        }
        records.len()
    }

    #[inline(never)]
    fn take_in_full(&mut self, record: &mut Record, tuning: &Tuning) {
        if record.is(Flags::ABSENT) {
            return;
        }
        let moves = !(tuning.is_platform || self.all_frozen || record.is(HALTED));
        let (mut mover, mut notes) =
            (Mover::new(record, tuning, self.setting, self.out.events, self.out.ropes), None);
        mover.look_about(&mut notes);
        if moves {
            mover.step();
        }
        mover.report_to(self.sensed);
        mover.sense();
        if let Some(surface) = record.mode.carrier() {
            self.riders.push((surface, record.id));
        }
    }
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
        if core::mem::replace(&mut order.map, map.fingerprint()) != order.map {
            order.clearings.clear();
        }
        order.clearings.resize(bodies.records.len(), Clearing::NONE);
        let setting = Setting::new(map, &self.surfaces, self.rate, self.steps, self.edited);
        let mut pass = Pass {
            setting: &setting,
            all_frozen: self.all_frozen,
            out: Effects { events, ropes },
            sensed: &mut order.sensed,
            riders,
        };
        let mut next = 0;
        while let Some(first) = bodies.records.get(next) {
            next += pass.run(
                profiles.get(first.profile),
                &mut bodies.records[next..],
                &mut order.clearings[next..],
            );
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
                    self.with_mover(position as usize, |mover| {
                        let (mut mover, mut notes): (Mover<'_>, _) = (mover, None);
                        mover.look_about(&mut notes);
                        mover.step();
                    });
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
