//! The game's own kinds in the files.

use platform_walker::import::Spawns;
use platform_walker::{
    Body, BodyData, Button, Context, Controller, DataState, MotionState, Move, MoveOrder, Name,
    Point, PressBuffer, Registry, Shared, Touch,
};
use serde::{Deserialize, Serialize};

pub fn registry() -> Registry {
    let moves = Registry::default().with_data::<Stunt<0>>().with_data::<Stunt<1>>();
    let moves = moves.with_data::<Stunt<2>>().with_data::<Stunt<3>>();
    moves.with_data::<Score>().with_controller::<Keepsakes>()
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Score(pub u32);

impl BodyData for Score {
    const KIND: &'static str = "testing.score";
}

/// A burst ahead on the run button, at each of the places in the order of moves.
#[derive(Clone, Serialize, Deserialize)]
struct Stunt<const PLACE: usize> {
    velocity: Point,
    steps: u32,
    steps_made: u32,
}

impl<const PLACE: usize> Move for Stunt<PLACE> {
    const KIND: &'static str =
        ["testing.first", "testing.after-dash", "testing.after-jump", "testing.last"][PLACE];
    const ORDER: MoveOrder =
        [MoveOrder::First, MoveOrder::AfterDash, MoveOrder::AfterJump, MoveOrder::Last][PLACE];

    fn may_start(&mut self, body: Body<'_>) -> bool {
        body.input().pressed(Button::Run)
    }

    fn step(&mut self, body: Body<'_>) -> Option<Point> {
        self.steps_made += 1;
        let ahead = Point::new(self.velocity.x * body.facing().sign(), self.velocity.y);
        (body.mode_steps() < self.steps).then_some(ahead)
    }
}

/// Holds a value of each type that a game can store since 0.2. Its hook fails in the second step.
#[derive(Clone, Serialize, Deserialize)]
pub struct Keepsakes {
    pub list: Vec<u8>,
    pub shared: Shared<Vec<String>>,
    pub presses: PressBuffer,
    pub spawns: Spawns,
    pub of_bodies: (MotionState, DataState, Touch, Name, MoveOrder),
}

impl Controller for Keepsakes {
    const KIND: &'static str = "frozen.keepsakes";

    fn think(&mut self, world: &mut Context<'_>) {
        self.presses.update(world.input(0));
        if world.steps() == 2 {
            world.attempt(|world| world.remove_controller("nobody"));
        }
    }
}
