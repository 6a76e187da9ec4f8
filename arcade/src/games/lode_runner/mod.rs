//! Scarab Vault: take all the gold from a tomb and leave by its door, with only holes to stop the mummies.

mod art;
mod levels;
mod sprites;

use platform_walker::controllers::{Dig, DigEvent, DigEventKind};
use platform_walker::route::Navigator;
use platform_walker::{
    Body, BodyDef, BodyId, Button, Cell, Context, Fx, Intent, PlatformMap, Point, Profile, Result,
    Stage, WalkerWorld, presets,
};
use serde::{Deserialize, Serialize};

pub use levels::vault;

use super::digging::{
    DIG, Gauge, MERCY, TILE, bite, captive, chase, hole_events, middle_of, square_at, square_of,
};
use crate::draw::{Canvas, Ink};
use crate::rules::{Cue, PLAYER, Play, Rules, View, area, tagged, touching, with_core};

/// The tag of a piece of gold.
pub const GOLD: &str = "gold";
/// The tag of a guard.
pub const GUARD: &str = "guard";
const DOOR: &str = "door";
const TOMB: &str = "tomb";
/// The tag of the cells that become ladders when the gold is gone.
const HIDDEN: &str = "hidden";

/// For a piece of gold.
pub const GOLD_POINTS: u32 = 200;
/// For the digger of a hole that traps a guard.
pub const TRAP_POINTS: u32 = 50;
/// For the digger of one that buries a guard.
pub const BURY_POINTS: u32 = 150;
/// For going through the door.
pub const DOOR_POINTS: u32 = 1000;
/// The steps until a buried guard comes back.
pub const WAKE_STEPS: u32 = 150;
/// The seconds for which a hole holds a guard.
pub const HOLD_SECONDS: i32 = 3;

/// The rules of the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ScarabVault {
    waking: Vec<Waking>,
    navigator: Navigator,
}

/// A guard that was buried.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Waking {
    tomb: Point,
    /// The steps until it comes out.
    left: u32,
}

impl Rules for ScarabVault {
    const ID: &'static str = "lode-runner";
    const KIND: &'static str = "arcade.lode-runner";
    const TITLE: &'static str = "Scarab Vault";
    const HELP: &'static str =
        "Take all the gold, then climb to the door.\nDig to trap a mummy, and walk over its head.";
    const BUTTONS: &'static [(Button, &'static str)] =
        &[(Button::Game1, "dig left"), (Button::Game2, "dig right")];
    const LEVELS: u32 = levels::LEVELS.len() as u32;
    const MOVES: &'static [Intent] = &[
        Intent::NONE,
        Intent::LEFT,
        Intent::RIGHT,
        Intent::UP,
        Intent::DOWN,
        Intent::NONE.with(Button::Game1),
        Intent::NONE.with(Button::Game2),
    ];

    fn map(level: u32) -> Result<PlatformMap> {
        vault(&levels::LEVELS[level as usize])
    }

    fn player(start: Point) -> BodyDef {
        BodyDef::at(start).profile(runner())
    }

    fn begin(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        for at in world.map().marked(GOLD) {
            world.add(area(at, (2, 6), GOLD))?;
        }
        world.map().marked(TOMB).into_iter().try_for_each(|tomb| wake(world, play, tomb))?;
        let dig = Dig::default().diggers(PLAYER).traps(GUARD).hold(HOLD_SECONDS);
        play.add_controller(world, DIG, dig)
    }

    fn think(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        hole_events(world).into_iter().try_for_each(|event| self.judge(world, play, event))?;
        self.waking.iter_mut().for_each(|guard| guard.left = guard.left.saturating_sub(1));
        for guard in self.waking.extract_if(.., |guard| guard.left == 0) {
            wake(world, play, guard.tomb)?;
            Cue::Dust.emit(world, guard.tomb);
        }
        let guards = world.tagged(GUARD);
        guards.iter().try_for_each(|&guard| bear_if_trapped(world, guard))?;

        // With nobody to chase they go home, and so leave the start clear.
        let tombs = world.map().marked(TOMB).into_iter().cycle();
        let goal = |(&guard, tomb): (&BodyId, Point)| {
            let prey = play.nearest(world, world.body(guard)?.position());
            Some((guard, prey.map_or(square_at(world.map(), tomb), |(_, body)| square_of(body))))
        };
        let goals: Vec<_> = guards.iter().zip(tombs).filter_map(goal).collect();
        chase(world, &mut self.navigator, &goals)
    }

    fn sense(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        for (slot, player) in play.alive() {
            take_gold(world, play, slot, player)?;
            let at = world.body(player).map(Body::position);
            let is_reached = |door: &Point| {
                at.is_some_and(|at| at.y == door.y && (at.x - door.x).abs() <= TILE / 4)
            };
            if let Some(door) = open_door(world).filter(is_reached) {
                play.score(world, slot, DOOR_POINTS, door);
                play.clear_level(world);
                return Ok(());
            }
        }
        bite(world, play, GUARD)
    }

    fn draw(&self, view: &View<'_>, canvas: &mut Canvas) {
        art::draw(view, canvas, &self.waking);
    }

    fn progress(&self, world: &WalkerWorld, player: BodyId, navigator: &mut Navigator) -> i64 {
        let (Some(mut gauge), Some(body)) =
            (Gauge::new(world, player, navigator), world.body(player))
        else {
            return i64::MIN;
        };
        if let Some(door) = open_door(world) {
            return -gauge.steps(square_at(world.map(), door));
        }
        let (own, gold) = (square_of(body), world.tagged(GOLD));
        let distances = gold.iter().filter_map(|&id| world.body(id)).map(|gold| {
            // Gold that is right under a brick is reached through that brick.
            let (col, row) = square_of(gold);
            let is_covered = world.map().cell(col, row - 1).is_some_and(|cell| cell.diggable);
            match gauge.dig.hole(col, row - 1) {
                Some(_) if own.0 == col && (row - 1..=row).contains(&own.1) => 0,
                Some(hole) if hole.open => 5 + gauge.steps((col, row - 2)),
                Some(hole) => 30 - (hole.progress * 10).to_int() + gauge.steps((col, row - 2)),
                None if is_covered => 50 + gauge.steps_beside((col, row - 1)),
                None => gauge.steps((col, row)),
            }
        });
        -10_000 * gold.len() as i64 - distances.min().unwrap_or(0)
    }
}

impl ScarabVault {
    /// What comes of something that happened at a hole.
    fn judge(&mut self, world: &mut Context<'_>, play: &mut Play, event: DigEvent) -> Result<()> {
        let at = middle_of(world.map(), (event.col, event.row));
        let is_guard = world.body(event.body).is_some_and(|body| body.has_tag(GUARD));
        let points = match event.kind {
            DigEventKind::Trapped => TRAP_POINTS,
            DigEventKind::Buried if is_guard => {
                let remoteness = |&tomb: &Point| play.nearest(world, tomb).map(|it| it.0);
                let tomb = world.map().marked(TOMB).into_iter().max_by_key(remoteness);
                self.waking.extend(tomb.map(|tomb| Waking { tomb, left: WAKE_STEPS }));
                Cue::Burst(Ink::GREY.shade(2)).emit(world, at);
                world.remove(event.body)?;
                BURY_POINTS
            }
            DigEventKind::Buried => return play.kill(world, event.body),
            _ => return Ok(()),
        };
        if let Some(slot) = play.slot_of(event.digger) {
            play.score(world, slot, points, at);
        }
        Ok(())
    }
}

fn runner() -> Profile {
    with_core(presets::lode_runner().scaled_to(TILE as u32), MERCY)
}

/// Adds a guard. It has half a player's speed, and a twentieth more in each later level.
fn wake(world: &mut Context<'_>, play: &Play, tomb: Point) -> Result<()> {
    let guard = world.add(tagged(BodyDef::at(tomb), GUARD).profile(runner()))?;
    world.set_speed_scale(guard, Fx::from(10 + play.level) / 20)
}

/// Makes a guard something to walk on for as long as a hole holds it.
fn bear_if_trapped(world: &mut Context<'_>, guard: BodyId) -> Result<()> {
    let is_trapped = captive(world, guard).is_some();
    if world.body(guard).is_some_and(|body| body.profile().platform == is_trapped) {
        return Ok(());
    }
    let mut profile = runner();
    profile.platform = is_trapped;
    world.set_profile(guard, &profile)
}

fn take_gold(world: &mut Context<'_>, play: &mut Play, slot: u8, player: BodyId) -> Result<()> {
    for gold in touching(world, player, GOLD) {
        play.pick_up(world, slot, GOLD_POINTS, gold.id)?;
        if world.tagged(GOLD).is_empty() {
            show_ladders(world)?;
        }
    }
    Ok(())
}

fn show_ladders(world: &mut Context<'_>) -> Result<()> {
    let map = world.map().clone();
    for (col, row, _) in map.cells().filter(|(.., cell)| cell.tag == HIDDEN) {
        let mut ladder = Cell::LADDER;
        ladder.tag = HIDDEN.into();
        world.set_cell(col, row, &ladder)?;
        let at = middle_of(&map, (col, row));
        Cue::Sparkle(Ink::YELLOW).emit(world, at);
    }
    Ok(())
}

/// Where the door is, once the gold has been taken.
fn open_door(stage: &Stage) -> Option<Point> {
    stage.map().marker(DOOR).filter(|_| stage.tagged(GOLD).is_empty())
}
