//! The game that the sessions play: bots dig holes and let out critters.
//!
//! Its spawns and map edits all hang on the inputs, so a wrong guess changes the map, the ids and the generator.

use std::collections::BTreeMap;

use platform_walker::{
    BodyDef, BodyId, Button, Cell, Context, Controller, Error, EventKind, Intent, PlatformMap,
    Registry, Script, WalkerWorld, presets,
};
use platform_walker_ggrs::{Options, PLAYER_JOINED, PLAYER_LEFT};
use serde::{Deserialize, Serialize};

/// The codes of the game's own events.
const DUG: u32 = 1;
const SPAWNED: u32 = 2;
const CAUGHT: u32 = 3;

thread_local! {
    /// The steps in which the machine that is running has a fault.
    pub static FAULTY: std::cell::Cell<(u64, u64)> = const { std::cell::Cell::new((0, 0)) };
}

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

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rules {
    last_step: u64,
    bonus: u32,
    /// A bit for each slot that somebody plays.
    pub present: u8,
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
        for slot in 0..8 {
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
        let (from, until) = FAULTY.get();
        self.bonus += u32::from((from..until).contains(&world.steps()));
        for event in world.events() {
            match event.kind {
                EventKind::Custom { code: PLAYER_JOINED, a, .. } => self.present |= 1 << a,
                EventKind::Custom { code: PLAYER_LEFT, a, .. } => self.present &= !(1 << a),
                _ => {}
            }
        }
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

pub fn rules(world: &WalkerWorld) -> &Rules {
    world.controller("rules").unwrap()
}

/// It has a body for every slot, and is over after a step.
pub fn new_world(last_step: u64) -> WalkerWorld {
    let mut world = WalkerWorld::new(PlatformMap::from_rows(&LEVEL, 8).unwrap());
    for slot in 0..8 {
        let def = BodyDef::at_feet(8 + 16 * i32::from(slot), 24).profile(presets::lab_player());
        let player = world.add(def).unwrap();
        world.bind(slot, player).unwrap();
    }
    world.add_controller("rules", Rules { last_step, ..Rules::default() }).unwrap();
    world
}

pub fn options(slots: u8, players_to_start: u8, local_players: u8) -> Options {
    let mut options = Options::default();
    options.registry = registry();
    options.is_over = |world| world.steps() >= rules(world).last_step;
    (options.max_players, options.players_to_start, options.local_players) =
        (slots, players_to_start, local_players);
    options
}

/// What a player holds in a step.
pub fn input(slot: u8, step: u64) -> Intent {
    Script::random(slot.into()).intent(step)
}
