//! Random touches, shots, attachments, pushing, ceilings, and data and moves as a game might write them.

use serde::{Deserialize, Serialize};

use super::Draw;
use crate::body::MoveOrder;
use crate::id::BodyId;
use crate::input::Button;
use crate::map::Cell;
use crate::number::{Fx, Point};
use crate::profile::{OnHit, Profile, ShotProfile, TouchBox};
use crate::stage::{Body, BodyData, Move, Stage};
use crate::world::{Call, Registry};

#[derive(Clone, Serialize, Deserialize)]
struct Score(u32);

impl BodyData for Score {
    const KIND: &'static str = "testing.score";
}

/// A burst ahead on the run button, at one of the places in the order of moves.
#[derive(Clone, Serialize, Deserialize)]
struct Stunt<const PLACE: usize> {
    velocity: Point,
    steps: u32,
    steps_made: u32,
}

const STUNTS: [(&str, MoveOrder); 4] = [
    ("testing.first", MoveOrder::First),
    ("testing.after-dash", MoveOrder::AfterDash),
    ("testing.after-jump", MoveOrder::AfterJump),
    ("testing.last", MoveOrder::Last),
];

impl<const PLACE: usize> Move for Stunt<PLACE> {
    const KIND: &'static str = STUNTS[PLACE].0;
    const ORDER: MoveOrder = STUNTS[PLACE].1;

    fn may_start(&mut self, body: Body<'_>) -> bool {
        body.input().pressed(Button::Run)
    }

    fn step(&mut self, body: Body<'_>) -> Option<Point> {
        self.steps_made = self.steps_made.wrapping_add(1);
        (body.mode_steps() < self.steps)
            .then(|| Point::new(self.velocity.x * body.facing().sign(), self.velocity.y))
    }
}

impl Draw {
    /// Knows the built-in kinds, and the data and the moves that random calls give to bodies.
    pub fn registry() -> Registry {
        let plain = Registry::default().with_data::<Score>();
        plain
            .with_data::<Stunt<0>>()
            .with_data::<Stunt<1>>()
            .with_data::<Stunt<2>>()
            .with_data::<Stunt<3>>()
    }

    /// The same, drawing only the commoner moves: none of [bodies that meet](crate::Touch), no tables or gears, and no
    /// ceilings or moving ladders.
    #[must_use]
    #[doc(hidden)]
    pub fn plain(mut self) -> Self {
        self.has_extras = false;
        self
    }

    /// As [`one_in`](Self::one_in), for one of those.
    pub(super) fn extra_in(&mut self, times: u32) -> bool {
        self.has_extras && self.one_in(times)
    }

    pub(super) fn with_ceiling(&mut self, mut cell: Cell) -> Cell {
        if cell.solid && self.extra_in(5) {
            let any = [self.up_to(1), self.up_to(1)];
            (cell.floor, cell.ceiling) = (
                None,
                self.pick([Cell::CEILING_UP.ceiling, Cell::CEILING_DOWN.ceiling, Some(any)]),
            );
        }
        cell
    }

    pub(super) fn with_contacts(&mut self, mut profile: Profile) -> Profile {
        if self.extra_in(2) {
            (profile.touches, profile.touch_mask) = (true, self.one_in(4).then(|| self.layers()));
        }
        for (boxes, name) in [(&mut profile.hitboxes, "fist"), (&mut profile.hurtboxes, "head")] {
            if self.extra_in(4) {
                let own = TouchBox::new(self.within(12), self.within(12), self.size(), self.size());
                boxes.insert(name.into(), TouchBox { on: !self.one_in(3), ..own });
            }
        }
        if self.extra_in(5) {
            let on_hit = self.pick([
                OnHit::Stop,
                OnHit::Stick,
                OnHit::Stick,
                OnHit::Bounce,
                OnHit::Bounce,
                OnHit::Pass,
            ]);
            profile.shot = Some(ShotProfile { on_hit, bounce: 1 - self.or_zero(1) });
        }
        if self.extra_in(6) {
            (profile.solid, profile.pushable) = (true, true);
        }
        if self.extra_in(4) {
            profile.walk.push_scale = self.up_to(1);
        }
        profile.area = self.extra_in(20);
        profile
    }

    pub(super) fn contact_call(&mut self, stage: &Stage, id: BodyId) -> Call {
        let other = stage.ids().get(self.below(stage.body_count()) as usize).copied().unwrap_or(id);
        let is_shot = stage.body(id).is_some_and(|body| body.profile().shot.is_some());
        match self.below(16) {
            0..=7 if is_shot => Call::launch(id, self.velocity(), self.velocity()),
            0 | 1 => self.stunt::<0>(id),
            2 | 3 => self.stunt::<1>(id),
            4 => self.stunt::<2>(id),
            5 => self.stunt::<3>(id),
            6 => set_data(id, &Score(self.below(9))),
            7 => Call::remove_data(id, self.pick([Score::KIND, STUNTS[0].0, STUNTS[1].0])),
            8 => {
                let surface =
                    stage.surfaces().filter(|own| own.active()).nth(self.below(2) as usize);
                Call::attach(id, surface.map_or(other.into(), |own| own.id()))
            }
            9 => Call::carry(id, other, self.within(12), self.within(12)),
            10 | 11 => Call::detach(id),
            12 => Call::switch_box(id, self.pick(["fist", "head"]), self.one_in(2)),
            13 => Call::set_velocity(id, self.velocity(), self.velocity()),
            14 => Call::set_gravity_scale(id, self.pick([Fx::ONE, Fx::HALF, 2.into(), Fx::ZERO])),
            _ => {
                let Point { x, y } = self.point(stage.map());
                Call::relocate(id, x, y)
            }
        }
    }

    fn stunt<const PLACE: usize>(&mut self, id: BodyId) -> Call {
        let velocity = Point::new(self.velocity().abs(), self.velocity());
        set_data(id, &Stunt::<PLACE> { velocity, steps: self.below(24), steps_made: 0 })
    }
}

fn set_data(id: BodyId, value: &impl BodyData) -> Call {
    Call::set_data(id, value).expect("it can be stored")
}
