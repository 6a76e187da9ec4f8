//! Random bodies, calls and worlds.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Draw;
use super::kinds::TAG;
use crate::body::{BodyDef, Mode};
use crate::id::BodyId;
use crate::map::PlatformMap;
use crate::number::{Facing, Fx, Point};
use crate::stage::{Body, Stage};
use crate::world::{Call, Registry, Target, WalkerWorld, WorldOptions};

impl Draw {
    /// A world with a random map and rate, up to two movers, perhaps a controller, and up to six bodies.
    pub fn world(&mut self) -> WalkerWorld {
        let options =
            WorldOptions { hz: self.pick([60, 60, 60, 30, 120, 7]), ..WorldOptions::default() };
        let mut world =
            WalkerWorld::with_options(self.map(), &options).expect("the rate is within the limits");
        let registry = Registry::default();
        for number in 0..self.pick([0, 0, 1, 2]) {
            let _ = world.apply(&self.add_mover(&format!("lift-{number}"), world.map()), &registry);
        }
        if self.one_in(4) {
            let _ = world.apply(&self.add_controller(), &registry);
        }
        for _ in 0..=self.below(6) {
            let _ = world.add(self.body(world.map()));
        }
        for id in world.ids() {
            if self.extra_in(4) {
                let _ = world.apply(&self.contact_call(&world, id), &registry);
            }
        }
        world
    }

    /// A point in a map, often the bottom centre of a cell.
    pub fn point(&mut self, map: &PlatformMap) -> Point {
        if self.one_in(3) {
            return Point::new(self.up_to(map.width()), self.up_to(map.height()));
        }
        map.cell_feet(self.below(map.cols() as u32) as i32, self.below(map.rows() as u32) as i32)
    }

    /// A body with a random profile, anywhere in a map. It may be inside a solid.
    pub fn body(&mut self, map: &PlatformMap) -> BodyDef {
        let body = BodyDef::at(self.point(map)).profile(self.profile()).facing(self.facing());
        if self.one_in(2) { body.tag(TAG) } else { body }
    }

    /// Any call that suits the stage as it is, which may add a built-in mover or controller, or data that the
    /// [`registry`](Self::registry) knows. Now and then it is one that the world refuses.
    pub fn call(&mut self, stage: &Stage) -> Call {
        let map = stage.map();
        match self.below(32) {
            0..=19 => self.body_call(stage),
            20..=24 => Call::SetCell {
                col: self.below(map.cols() as u32) as i32,
                row: self.below(map.rows() as u32) as i32,
                cell: self.cell(),
            },
            25 | 26 if stage.body_count() < 12 => Call::Add(Box::new(self.body(map))),
            27 => Call::SetInput { slot: self.below(2) as u8, intent: self.intent() },
            28 => {
                let id = self.lift_name();
                self.add_mover(&id, map)
            }
            29 => Call::RemoveProvider { id: self.lift_name() },
            30 if self.one_in(4) => Call::SetMap { map: self.map() },
            30 if self.one_in(2) => self.add_controller(),
            _ => Call::FreezeAll { on: !stage.all_frozen() && self.one_in(8) },
        }
    }

    fn body_call(&mut self, stage: &Stage) -> Call {
        // Few bodies are in the middle of a move, and that is where a call is most likely to go wrong.
        let in_a_move =
            |body: &Body<'_>| !matches!(body.mode(), Mode::Ground | Mode::Air | Mode::Fly);
        let busy: Vec<_> = stage.bodies().filter(in_a_move).map(Body::id).collect();
        let ids = if !busy.is_empty() && self.one_in(2) { busy } else { stage.ids().to_vec() };
        let chosen = ids.get(self.below(ids.len() as u32) as usize).copied().unwrap_or(BodyId(0));
        let (id, map) = (Target::Id(chosen), stage.map());
        if self.extra_in(3) {
            return self.contact_call(stage, chosen);
        }
        match self.below(28) {
            0..=2 => Call::SetIntent { id, intent: self.intent() },
            3..=6 => {
                let Point { x, y } = self.point(map);
                Call::Teleport { id, x, feet: y }
            }
            7 | 8 => {
                let ghost = self.one_in(4);
                let seconds = (ghost || self.one_in(2)).then(|| self.up_to(4) / 8 + Fx::EPSILON);
                Call::Knock {
                    id,
                    vx: self.velocity(),
                    vy: self.velocity(),
                    ghost,
                    seconds,
                    gravity: self.maybe(900),
                }
            }
            9 => Call::Launch {
                id,
                vx: self.one_in(2).then(|| self.velocity()),
                vy: self.one_in(2).then(|| self.velocity()),
            },
            10 => Call::Shift { id, dx: self.within(24), dy: self.within(24) },
            11 => {
                let on = i32::from(self.one_in(2));
                Call::SetDrift { id, vx: self.within(60) * on, vy: self.within(60) * on }
            }
            12 => Call::Stun { id, seconds: self.up_to(4) / 8, flip: self.one_in(2) },
            13 | 14 => Call::SetProfile { id, profile: Box::new(self.profile()) },
            15 => Call::SetSpeedScale { id, k: self.up_to(2) + Fx::HALF },
            16 => Call::SetFacing { id, facing: self.facing() },
            17 => Call::Enable { id, on: !self.one_in(4) },
            18 => Call::Freeze { id, on: self.one_in(4) },
            19 => Call::GrabLadder { id, col: self.below(map.cols() as u32) as i32 },
            20 => {
                Call::SetTags { id, tags: self.one_in(2).then(|| TAG.into()).into_iter().collect() }
            }
            21 => Call::Bind { slot: self.below(2) as u8, id: self.one_in(2).then_some(id) },
            22 => Call::Emit {
                code: self.below(4),
                id: self.one_in(2).then_some(id),
                a: self.below(9).into(),
                b: 0,
            },
            23 => {
                let near = stage.body(chosen).map(|body| body.position()).unwrap_or_default();
                Call::AttachRope { id, x: near.x + self.within(32), y: near.y - self.up_to(48) }
            }
            24 => Call::ReleaseRope { id },
            25 => match stage.bodies().nth(self.below(2 * stage.body_count()) as usize) {
                Some(other) => Call::SetMotionState { id, motion: other.motion_state() },
                None => Call::Refill { id },
            },
            26 => Call::SetInvulnerable { id, seconds: self.up_to(4) / 8 },
            _ => Call::Remove { id },
        }
    }

    fn lift_name(&mut self) -> String {
        format!("lift-{}", self.below(3))
    }

    fn facing(&mut self) -> Facing {
        self.pick([Facing::Right, Facing::Left])
    }

    pub(super) fn velocity(&mut self) -> Fx {
        self.speed() * self.pick([0, 1, 2, -1, -2])
    }
}
