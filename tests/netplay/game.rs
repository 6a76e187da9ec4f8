//! The game that the peers play: two bots dig holes and let out critters.
//!
//! Spawns and map edits come both from a controller and from outside the hooks, and all hang on the
//! inputs, so a wrong guess changes the map, the ids and the generator.

use std::collections::BTreeMap;

use platform_walker::{
    BodyDef, BodyId, Button, Cell, Context, Controller, Error, Event, Intent, PlatformMap,
    Registry, Script, WalkerWorld, presets,
};
use serde::{Deserialize, Serialize};

/// The codes of the game's own events.
pub const DUG: u32 = 1;
pub const SPAWNED: u32 = 2;
pub const CAUGHT: u32 = 3;
pub const BRIDGED: u32 = 4;

/// GGRS gives nothing held for this many steps, and each input that many steps late.
pub const INPUT_DELAY: u64 = 2;

const MOST_CRITTERS: usize = 8;
const LEVEL: [&str; 9] = [
    "................",
    "....--------....",
    "..H..........H..",
    "BBHBBB....BBBHBB",
    "..H..........H..",
    "..H...====...H..",
    "..H..........H..",
    "BBBBBHBBBBHBBBBB",
    ".....H....H.....",
];
const BRIDGE: (i32, i32) = (7, 3);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Rules {
    /// The step at which each hole closes.
    holes: BTreeMap<(i32, i32), u64>,
    caught: BTreeMap<BodyId, u32>,
}

impl Rules {
    fn dig(&mut self, world: &mut Context<'_>, player: BodyId) -> Result<(), Error> {
        let (body, map) = (world.body(player).unwrap(), world.map());
        let (col, row) = (map.col_at(body.x()) + body.facing().sign(), map.row_at(body.feet()));
        if map.cell(col, row) == Some(&Cell::BRICK) {
            world.set_cell(col, row, &Cell::EMPTY)?;
            self.holes.insert((col, row), world.steps() + 30 + u64::from(world.rng().below(60)));
            world.emit(DUG, player, col.into(), row.into())?;
        }
        Ok(())
    }

    fn play(&mut self, world: &mut Context<'_>) -> Result<(), Error> {
        let now = world.steps();
        for ((col, row), _) in self.holes.extract_if(.., |_, closes| *closes == now) {
            world.set_cell(col, row, &Cell::BRICK)?;
        }
        for slot in 0..2 {
            let (input, player) = (world.input(slot), world.bound(slot).unwrap());
            if input.pressed(Button::Game1) || input.pressed(Button::Game2) {
                self.dig(world, player)?;
            }
            if input.pressed(Button::Game3) && world.tagged("critter").len() < MOST_CRITTERS {
                let x = world.rng().between(4, 124);
                let critter = world.add(critter_at(x))?;
                world.emit(SPAWNED, critter, x.into(), 0)?;
            }
            for critter in world.query(world.body(player).unwrap().rect(), Some("critter")) {
                world.remove(critter)?;
                *self.caught.entry(player).or_default() += 1;
                world.emit(CAUGHT, player, self.caught[&player].into(), 0)?;
            }
        }
        Ok(())
    }
}

impl Controller for Rules {
    const KIND: &'static str = "netplay.rules";

    fn think(&mut self, world: &mut Context<'_>) {
        for critter in world.tagged("critter") {
            if world.rng().chance(1, 20) {
                let (x, jumps) = (world.rng().between(-1, 1), world.rng().chance(1, 3));
                let intent = Intent::new(x, 0).with_button(Button::Jump, jumps);
                world.set_intent(critter, intent).unwrap();
            }
        }
    }

    fn sense(&mut self, world: &mut Context<'_>) {
        self.play(world).unwrap();
    }
}

fn critter_at(x: i32) -> BodyDef {
    BodyDef::at_feet(x, 8).profile(presets::lab_player()).tag("critter")
}

pub fn registry() -> Registry {
    Registry::default().with_controller::<Rules>()
}

pub fn new_world() -> WalkerWorld {
    let mut world = WalkerWorld::new(PlatformMap::from_rows(&LEVEL, 8).unwrap());
    for (slot, x) in [(0, 36), (1, 92)] {
        let player = world.add(BodyDef::at_feet(x, 24).profile(presets::lab_player())).unwrap();
        world.bind(slot, player).unwrap();
    }
    world.add_controller("rules", Rules::default()).unwrap();
    world
}

/// What a player really holds in a step.
pub fn input(player: usize, step: u64) -> Intent {
    if step > INPUT_DELAY { Script::random(player as u64).intent(step) } else { Intent::NONE }
}

/// One step, with the calls that the game makes from outside the hooks.
pub fn advance(world: &mut WalkerWorld, inputs: [Intent; 2]) {
    for (slot, intent) in (0..).zip(inputs) {
        world.set_input(slot, intent);
        if world.input(slot).pressed(Button::Game4) {
            let (col, row) = BRIDGE;
            let is_out = world.map().cell(col, row) == Some(&Cell::PLATFORM);
            world.set_cell(col, row, &if is_out { Cell::EMPTY } else { Cell::PLATFORM }).unwrap();
            world.emit(BRIDGED, None, slot.into(), is_out.into()).unwrap();
            if !is_out && world.tagged("critter").len() < MOST_CRITTERS {
                world.add(critter_at(8 * col + 4)).unwrap();
            }
        }
    }
    world.step();
}

/// The match with no network and no rollback, recorded: its last world and all its events.
pub fn offline(steps: u64) -> (WalkerWorld, Vec<Event>) {
    let (mut world, mut events) = (new_world(), Vec::new());
    world.start_recording();
    for step in 1..=steps {
        advance(&mut world, [0, 1].map(|player| input(player, step)));
        world.drain_into(&mut events);
    }
    (world, events)
}
