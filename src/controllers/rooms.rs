//! Rooms that are kept apart, of which a world has one at a time. [`import`](crate::import) makes them.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::error::{ErrorContext, Result, ensure};
use crate::map::PlatformMap;
use crate::number::{Fx, Point, Range, Rect};
use crate::shared::Shared;
use crate::spawns::Spawns;
use crate::world::{Context, Controller};

/// Swaps the map for the next room's when one body, the leader, crosses into it. Its kind is `rooms`.
///
/// A room's map has a margin of its neighbours' cells, so the leader moves just as it would on one map of them all. At
/// a crossing the old room's [`Spawns`] leave and the new one's start afresh. Every other body keeps its place in the
/// editor's world, and a room keeps the edits that were made while it was the map.
///
/// The other rooms cost nothing in a step, a snapshot or a checksum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rooms {
    leader: String,
    current: u32,
    rooms: Shared<Vec<Shared<KeptRoom>>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeptRoom {
    pub name: String,
    /// The room itself, and the top left of its map, in the editor's world.
    pub rect: Rect,
    pub origin: Point,
    pub neighbours: Vec<u32>,
    pub map: PlatformMap,
    pub spawns: Spawns,
}

impl Rooms {
    /// The id under which [`Imported::world`](crate::import::Imported::world) adds it.
    pub const ID: &str = "rooms";

    pub(crate) fn new(rooms: Vec<KeptRoom>, current: u32) -> Self {
        Self {
            leader: "player".into(),
            current,
            rooms: Vec::from_iter(rooms.into_iter().map(Shared::from)).into(),
        }
    }

    /// Makes the body of this name the leader, in place of `player`.
    pub fn set_leader(&mut self, name: &str) {
        self.leader = name.into();
    }

    /// The name of the room that the world has now.
    pub fn name(&self) -> &str {
        &self.room().name
    }

    /// That room on the map, without its margin: the bounds for a camera.
    pub fn rect(&self) -> Rect {
        self.room().rect.moved(Point::ZERO - self.origin())
    }

    /// Where the map's top left corner is in the editor's world, for [`Art::origin`](crate::import::Art::origin).
    pub fn origin(&self) -> Point {
        self.room().origin
    }

    fn room(&self) -> &KeptRoom {
        &self.rooms[self.current as usize]
    }

    /// Of this room and its neighbours, the one that a point of the map is in or is nearest to.
    fn nearest(&self, at: Point) -> u32 {
        let at = at + self.origin();
        let distance = |index: &u32| {
            let Rect { left, top, right, bottom } = self.rooms[*index as usize].rect;
            (left - at.x).max(at.x - right).max(Fx::ZERO)
                + (top - at.y).max(at.y - bottom).max(Fx::ZERO)
        };
        let others = if distance(&self.current) == 0 { &[][..] } else { &self.room().neighbours };
        [self.current].iter().chain(others).copied().min_by_key(distance).unwrap_or(self.current)
    }

    fn cross(&mut self, world: &mut Context<'_>, to: u32) -> Result<()> {
        let (old, new) =
            (self.rooms[self.current as usize].clone(), self.rooms[to as usize].clone());
        let left = world.map().clone();
        old.spawns.remove_from(world);
        let places = Vec::from_iter(
            world.bodies().map(|body| (body.id(), body.position() + old.origin - new.origin)),
        );
        world.set_map(new.map.clone())?;
        if left.fingerprint() != old.map.fingerprint() {
            self.rooms[self.current as usize].map = left;
        }
        self.current = to;
        places.into_iter().try_for_each(|(id, at)| world.relocate(id, at.x, at.y))?;
        new.spawns.add_to(world)
    }
}

impl Controller for Rooms {
    const KIND: &'static str = "rooms";

    fn sense(&mut self, world: &mut Context<'_>) {
        let leader = world.find(&self.leader).and_then(|id| world.body(id));
        let next = leader.map_or(self.current, |body| self.nearest(body.centre()));
        if next != self.current {
            world.attempt(|world| self.cross(world, next));
        }
    }

    fn check(&self) -> Result<()> {
        let is_room = |&index: &u32| (index as usize) < self.rooms.len();
        ensure(is_room(&self.current), "current", "is not one of the rooms")?;
        let check = |room: &KeptRoom| {
            ensure(
                room.neighbours.iter().all(is_room),
                "neighbours",
                "has one that is not one of the rooms",
            )?;
            [room.origin.x, room.origin.y]
                .into_iter()
                .try_for_each(|own| Range::COORDINATE.check("origin", own).map(drop))?;
            room.spawns
                .providers
                .iter()
                .try_for_each(|(id, mover)| mover.check().in_field(id))
                .in_field("spawns")
        };
        self.rooms
            .iter()
            .enumerate()
            .try_for_each(|(index, room)| check(room).in_item(index))
            .in_field("rooms")
    }
}
