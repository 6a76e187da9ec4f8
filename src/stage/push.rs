//! Pushes that go on from one solid body to the next: down a row, or up a stack.
//!
//! Solid bodies are always obstacles to one another. So that a push gets through, those in its way are moved
//! first, the farthest first, by as much as the whole chain has room for.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Stage;
use crate::body::{Flags, Record, Ropes};
use crate::collision::{Nearby, Probe, Yielding};
use crate::event::Event;
use crate::movement::{Environment, Motor, Push};
use crate::number::{Facing, Raw, Side, Speed};
use crate::profile::Tuning;
use crate::surface::Thickness;

/// Space that pushes work in. Nothing that it keeps can change what they do.
#[derive(Debug, Default)]
pub(crate) struct Chain {
    waiting: BinaryHeap<Reverse<Link>>,
    links: Vec<Link>,
    /// For each position, whether it is among the links.
    is_linked: Vec<bool>,
    /// The links of the pushes under way, each list the farthest first, with the distance that each goes.
    moves: Vec<(usize, Raw)>,
    /// What a rehearsal changes.
    events: Vec<Event>,
    ropes: Ropes,
}

/// Which of the solid bodies in its way a push moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    All,
    /// The first body makes its own move, and lifts what stands on it.
    Riders,
    Pushable,
}

/// A body that a push reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    /// How far the first body goes before this one moves.
    slack: Raw,
    /// How far its front is ahead of the first body's.
    ahead: Raw,
    position: usize,
}

/// Whether it is a solid body that a floor or a drift may take sideways in this step.
#[inline(always)]
pub(super) fn may_be_carried(body: &Record, tuning: &Tuning) -> bool {
    tuning.profile.solid
        && (tuning.has_conveyors || body.drift[0] != 0 || body.mode.carrier().is_some())
}

impl Stage {
    /// Lets the surfaces that have moved push solid bodies, also by way of a body that is not solid, which is
    /// moved in its own turn. It runs before the platform bodies' turns, and `again` for the other bodies after.
    pub(super) fn pass_on_pushes(&mut self, again: bool) {
        if self.all_frozen
            || self.surfaces.fastest() == (0, 0)
            || !self.surfaces.may_have_solid_body()
        {
            return;
        }
        // Each round takes the pushes past one more body that is not solid.
        for _ in 0..self.bodies.records.len() {
            let mut has_moved = false;
            for position in 0..self.bodies.records.len() {
                let is_platform =
                    self.profiles.get(self.bodies.records[position].profile).is_platform;
                if !(again && is_platform)
                    && self.is_movable(position)
                    && self.may_be_pushed(position)
                {
                    for push in self.rehearse(position, Yielding::None, |motor| motor.pushes()).0 {
                        has_moved |= self.push(position, push, Reach::All, again);
                    }
                }
            }
            if !has_moved {
                break;
            }
        }
    }

    fn may_be_pushed(&mut self, position: usize) -> bool {
        let (body, clearance) = (&self.bodies.records[position], &mut self.clearances[position]);
        let is_own = clearance.key == body.shape(self.profiles.get(body.profile)).key;
        !(is_own
            && clearance.neighbours.update(body.id, body.at, &self.surfaces)
            && clearance.neighbours.are_none())
    }

    /// Says whether any body moved.
    pub(super) fn push(&mut self, first: usize, push: Push, reach: Reach, is_late: bool) -> bool {
        // No solid body can rest on one that is not, so it would only come down on it again.
        let is_solid = self.profiles.get(self.bodies.records[first].profile).profile.solid;
        if !is_solid && push.toward == Side::Top {
            return false;
        }
        let start = self.find_chain(first, push, reach);
        let mut has_moved = false;
        for index in start..self.chain.moves.len() {
            let (position, distance) = self.chain.moves[index];
            let Record { id, at, profile, .. } = self.bodies.records[position];
            // A solid body is never in another, so those further on have no need to leave it out. Nor has one that is leaned on.
            let is_clear =
                (position != first || reach == Reach::Pushable) && push.by.body().is_some();
            let by = if is_clear { id.into() } else { push.by };
            let push = Push { by, distance, ..push };
            let give_way = |mut motor: Motor<'_>| {
                motor.give_way(push);
            };
            match push.toward {
                _ if !self.profiles.get(profile).profile.solid => continue,
                Side::Left | Side::Right if is_late => self.give_way_late(position, push),
                // A slope may lift it.
                Side::Left | Side::Right => self.with_riders(position, give_way),
                Side::Top | Side::Bottom => self.with_motor(position, give_way),
            }
            has_moved |= at != self.bodies.records[position].at;
        }
        self.chain.moves.truncate(start);
        has_moved
    }

    /// Pushes a platform body sideways after their turns, with those that are on it.
    pub(super) fn give_way_late(&mut self, position: usize, push: Push) {
        let from = self.bodies.records[position].at.x;
        self.with_riders(position, |mut motor| motor.give_way(push));
        let distance = (self.bodies.records[position].at.x - from).abs();
        if distance > 0 {
            self.bring_riders_along(position, Push { distance, ..push });
        }
    }

    fn bring_riders_along(&mut self, carrier: usize, push: Push) {
        let start = self.chain.moves.len();
        self.chain.moves.push((carrier, push.distance));
        let mut next = start;
        while let Some(&(carrier, distance)) = self.chain.moves.get(next) {
            let by = self.bodies.records[carrier].id.into();
            for position in 0..self.bodies.records.len() {
                let Record { id, at, mode, profile, .. } = self.bodies.records[position];
                let rides = mode.carrier() == Some(by) && self.profiles.get(profile).is_platform;
                if rides
                    && self.is_movable(position)
                    && self.chain.moves[start..].iter().all(|own| own.0 != position)
                {
                    self.with_motor(position, |mut motor| {
                        motor.give_way(Push { by: id.into(), distance, ..push })
                    });
                    self.chain
                        .moves
                        .push((position, (self.bodies.records[position].at.x - at.x).abs()));
                }
            }
            next += 1;
        }
        self.chain.moves.truncate(start);
    }

    /// A solid body that this one would be carried or blown into in this step, and that has yet to take its turn.
    /// Failing that, one that has walked into the room is put back.
    pub(super) fn solid_carried_ahead(&mut self, position: usize, taken: &[bool]) -> Option<usize> {
        let body = &self.bodies.records[position];
        if !may_be_carried(body, self.profiles.get(body.profile)) {
            return None;
        }
        let body = *body;
        let speed = self.rehearse(position, Yielding::None, |motor| motor.carried_speed_x()).0;
        let toward = Facing::of(-speed)?.side_met();
        let reach = self.rate.travel(speed.abs(), speed.abs(), &mut 0) + 1;
        let probe = Probe::new(&self.map, &self.surfaces, self.profiles.get(body.profile), &body);
        let mut first = None;
        probe.each_surface_of(
            Thickness::Thick,
            probe.shape.at(body.at).beyond(toward, reach),
            |surface, _| {
                let other = surface.id.body().filter(|_| surface.is_solid());
                let other = other.and_then(|id| self.bodies.position(id));
                first = first.into_iter().chain(other.map(|own| (taken[own], own))).min();
            },
        );
        let (has_moved, other) = first?;
        if has_moved {
            self.take_back_room(position, other, speed, toward);
        }
        (!has_moved).then_some(other)
    }

    /// Or else a walker on a lift would shove those behind it, by being carried first.
    fn take_back_room(&mut self, position: usize, other: usize, speed: Speed, toward: Side) {
        let own = self.rehearse(other, Yielding::None, |motor| motor.carried_speed_x()).0;
        if own * speed.signum() < speed.abs() {
            return;
        }
        let [free, blocked] = [Yielding::All, Yielding::None].map(|yielding| {
            self.rehearse(position, yielding, |mut motor| motor.ride_surfaces()).1.at.x
        });
        let (by, distance) =
            (self.bodies.records[position].id.into(), (free - blocked) * speed.signum());
        if distance > 0 {
            self.push(other, Push { by, toward, distance }, Reach::All, true);
        }
    }

    /// Acts on a body that may have solid ones standing on it. If that would raise its top, they are lifted
    /// first, so it rises as far as they all have room.
    pub(super) fn with_riders<T>(&mut self, position: usize, act: impl Fn(Motor<'_>) -> T) -> T {
        if !self.has_solid_rider(&self.bodies.records[position]) {
            return self.with_motor(position, act);
        }
        let before = self.bodies.records[position];
        let after = self.rehearse(position, Yielding::Riders, &act).1;
        // A wrap moves `previous` too.
        let height = |body: &Record| {
            body.previous.feet - body.at.feet + body.shape(self.profiles.get(body.profile)).height
        };
        let lift = Push {
            by: before.id.into(),
            toward: Side::Top,
            distance: height(&after) - height(&before),
        };
        let start = self.find_chain(position, lift, Reach::Riders);
        for index in start..self.chain.moves.len() {
            let (rider, distance) = self.chain.moves[index];
            self.with_motor(rider, |mut motor| motor.give_way(Push { distance, ..lift }));
        }
        let outcome = self.with_motor(position, act);
        // Where it could not use that room, they come down again.
        while self.chain.moves.len() > start
            && let Some((rider, distance)) = self.chain.moves.pop()
        {
            let by = self.bodies.records[rider].id.into();
            self.with_motor(rider, |mut motor| {
                motor.give_way(Push { by, toward: Side::Bottom, distance })
            });
        }
        outcome
    }

    fn has_solid_rider(&self, body: &Record) -> bool {
        let tuning = self.profiles.get(body.profile);
        tuning.is_platform
            && !(body.is_ghost() || body.is(Flags::DISABLED))
            && Probe::new(&self.map, &self.surfaces, tuning, body).has_solid_rider(body.at)
    }

    /// Adds to the chain's moves those that a push on one body makes, and gives where they start.
    fn find_chain(&mut self, first: usize, push: Push, of: Reach) -> usize {
        let (mut most, riders_only) = (push.distance, of == Reach::Riders);
        self.chain.is_linked.resize(self.bodies.records.len(), false);
        self.chain.waiting.push(Reverse(Link { slack: 0, ahead: 0, position: first }));
        while let Some(Reverse(link @ Link { slack, position, .. })) = self.chain.waiting.pop() {
            if slack >= most || core::mem::replace(&mut self.chain.is_linked[position], true) {
                continue;
            }
            self.chain.links.push(link);
            let is_carrier = riders_only && position == first;
            let (mut reach, mut dy) = (1, 0);
            if !is_carrier {
                let own = Push { distance: most - slack, ..push };
                let room = (self.is_movable(position)
                    && (of != Reach::Pushable || self.is_pushable(position)))
                .then(|| self.rehearse(position, Yielding::All, |motor| motor.room_for(own)).0);
                (reach, dy) = room.unwrap_or_default();
                most = slack + reach;
            }
            most = most.min(self.link_up(link, push, reach, dy));
        }
        let Chain { links, is_linked, moves, .. } = &mut self.chain;
        let start = moves.len();
        links.sort_unstable_by_key(|link| Reverse((link.ahead, link.position)));
        for Link { slack, position, .. } in links.drain(..) {
            is_linked[position] = false;
            if slack < most && !(riders_only && position == first) {
                moves.push((position, most - slack));
            }
        }
        start
    }

    /// Queues the solid bodies that are within `reach` ahead of a link, as it goes down by `dy`. One that does not meet it is not
    /// pushed, and nor is the pusher, round a wrap: gives how far the push can go before it comes to such a one.
    fn link_up(&mut self, link: Link, Push { by, toward, .. }: Push, reach: Raw, dy: Raw) -> Raw {
        let Self { map, surfaces, bodies, profiles, chain, .. } = self;
        let body = &bodies.records[link.position];
        let tuning = profiles.get(body.profile);
        let probe = Probe::new(map, surfaces, tuning, body);
        let (area, mut most) = (probe.shape.at(body.at), Raw::MAX);
        probe.each_surface_of(
            Thickness::Thick,
            area.union(area.moved(0, dy)).beyond(toward, reach),
            |surface, bounds| {
                let gap = area.gap_to(toward, bounds);
                let other =
                    surface.id.body().filter(|_| surface.is_solid() && (0..reach).contains(&gap));
                let Some(position) = other.and_then(|id| bodies.position(id)) else { return };
                let (slack, ahead) =
                    (link.slack + gap, link.ahead + bounds.extent(toward) - area.extent(toward));
                match profiles
                    .get(bodies.records[position].profile)
                    .profile
                    .mask
                    .meets(tuning.profile.layers)
                    && surface.id != by
                {
                    true => chain.waiting.push(Reverse(Link { slack, ahead, position })),
                    false => most = most.min(slack),
                }
            },
        );
        most
    }

    pub(super) fn is_movable(&self, position: usize) -> bool {
        let body = &self.bodies.records[position];
        !(self.all_frozen || body.is(Flags::HALTED) || body.is_attached())
    }

    /// Acts on a copy of a body, which takes no notice of the solid bodies that would yield to it.
    pub(super) fn rehearse<T>(
        &mut self,
        position: usize,
        yielding: Yielding,
        act: impl FnOnce(Motor<'_>) -> T,
    ) -> (T, Record) {
        self.make_clearances();
        let (step, mut body) = (self.event_step(), self.bodies.records[position]);
        let (edits, nearby) = (self.edits.if_any(), Nearby::default());
        let env = Environment::new(&self.map, &self.surfaces, self.rate, step, edits, &nearby);
        body.wake();
        let Chain { events, ropes, .. } = &mut self.chain;
        ropes.set(body.id, &self.ropes.of(body.id));
        let tuning = self.profiles.get(body.profile);
        let motor =
            Motor::idle(&mut body, tuning, &env, events, ropes, &mut self.clearances[position])
                .updated();
        let outcome = act(motor.rehearsing(yielding));
        // The copy may have left another.
        self.bodies.records[position].forget_clearance();
        events.clear();
        ropes.set(body.id, &[]);
        (outcome, body)
    }
}
