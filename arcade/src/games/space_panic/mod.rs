//! Crater Crew: clear a moon's galleries of aliens by knocking them through holes, before the air runs out.

mod aliens;
mod art;
mod levels;
mod progress;
mod sprites;

use platform_walker::controllers::{Dig, DigEventKind};
use platform_walker::route::Navigator;
use platform_walker::{
    BodyDef, BodyId, Button, Context, Filter, Fx, Intent, Mode, PlatformMap, Point, Registry,
    Result, WalkerWorld, presets,
};
use serde::{Deserialize, Serialize};

pub use aliens::{ALIEN, Alien, CRUSH_POINTS, FALL_POINTS, TOUGHEST, aliens};
pub use levels::galleries;

use super::digging::{DIG, MERCY, Square, TILE, bite, chase, hole_events, square_of};
use crate::draw::Canvas;
use crate::rules::{Cue, PLAYER, Play, Rules, View, with_core};

/// The steps that the air lasts for.
pub const AIR_STEPS: u32 = 120 * 60;
/// For each second of air that is left when a level is cleared.
pub const AIR_POINTS: u32 = 10;
/// The seconds for which a hole holds an alien.
pub const HOLD_SECONDS: i32 = 4;
const SHOVEL: Button = Button::Game1;
const STAMP: Button = Button::Game2;
/// The seconds that a stamp takes.
const STAMP_TIME: Fx = Fx::ratio(1, 5);
/// The rows from one floor to the next.
const STOREY: i32 = 3;

/// The rules of the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CraterCrew {
    /// The steps of air that have been used.
    pub breathed: u32,
    navigator: Navigator,
}

impl Rules for CraterCrew {
    const ID: &'static str = "space-panic";
    const KIND: &'static str = "arcade.space-panic";
    const TITLE: &'static str = "Crater Crew";
    const HELP: &'static str = "Dig a hole, trap an alien and stamp it through.\nIt must fall one floor for each of its eyes.";
    const BUTTONS: &'static [(Button, &'static str)] = &[(SHOVEL, "dig"), (STAMP, "stamp, fill")];
    const LEVELS: u32 = levels::LEVELS.len() as u32;
    const MOVES: &'static [Intent] = &[
        Intent::NONE,
        Intent::LEFT,
        Intent::RIGHT,
        Intent::UP,
        Intent::DOWN,
        Intent::NONE.with(SHOVEL),
        Intent::NONE.with(STAMP),
    ];

    fn map(level: u32) -> Result<PlatformMap> {
        galleries(&levels::LEVELS[level as usize])
    }

    fn player(start: Point) -> BodyDef {
        BodyDef::at(start).profile(with_core(presets::space_panic().scaled_to(TILE as u32), MERCY))
    }

    fn kinds(registry: Registry) -> Registry {
        registry.with_data::<Alien>()
    }

    fn begin(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        for (eyes, name) in (1..).zip(levels::NESTS) {
            let mut nests = world.map().marked(name).into_iter();
            nests.try_for_each(|nest| aliens::hatch(world, nest, eyes))?;
        }
        let dig = Dig::default().diggers(PLAYER).buttons(SHOVEL, SHOVEL).never_refill();
        play.add_controller(world, DIG, dig.traps(ALIEN).hold(HOLD_SECONDS))
    }

    fn think(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        for event in hole_events(world).into_iter().filter(|it| it.kind == DigEventKind::Escaped) {
            aliens::toughen(world, event.body)?;
            fill(world, (event.col, event.row));
        }
        play.alive().try_for_each(|(slot, player)| stamp(world, slot, player))?;
        let goals = aliens(world).into_iter().map(|(id, alien)| alien.goal(world, play, id));
        let goals = goals.collect::<Result<Vec<_>>>()?;
        chase(world, &mut self.navigator, &goals)
    }

    fn sense(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        world.tagged(ALIEN).into_iter().try_for_each(|id| aliens::fall(world, play, id))?;
        if world.tagged(ALIEN).is_empty() {
            for (slot, player) in play.alive() {
                let at = world.body(player).map(|body| body.position()).unwrap_or_default();
                play.score(world, slot, self.air() / 60 * AIR_POINTS, at);
            }
            play.clear_level(world);
            return Ok(());
        }
        self.breathed += 1;
        if self.air() == 0 {
            self.breathed = 0;
            play.alive().try_for_each(|(_, player)| play.kill(world, player))?;
        }
        bite(world, play, ALIEN)
    }

    fn draw(&self, view: &View<'_>, canvas: &mut Canvas) {
        art::draw(view, canvas, self);
    }

    fn progress(&self, world: &WalkerWorld, player: BodyId, navigator: &mut Navigator) -> i64 {
        progress::measure(world, player, navigator).unwrap_or(i64::MIN)
    }
}

impl CraterCrew {
    /// The steps of air that are left.
    pub fn air(&self) -> u32 {
        AIR_STEPS.saturating_sub(self.breathed)
    }
}

/// If a player stamps, knocks through whatever hangs in the hole ahead, or else fills that hole.
fn stamp(world: &mut Context<'_>, slot: u8, player: BodyId) -> Result<()> {
    let stamper = world
        .body(player)
        .filter(|body| body.input().pressed(STAMP) && body.stun() == 0 && body.mode() != Mode::Air);
    let (Some(body), Some(dig)) = (stamper, world.controller::<Dig>(DIG)) else { return Ok(()) };
    let (col, row) = square_of(body);
    let hole = (col + body.facing().sign(), row + 1);
    let hanging: Vec<_> =
        dig.captives().filter(|it| (it.col, it.row) == hole && !it.climbing).collect();
    hanging.iter().try_for_each(|it| aliens::knock_through(world, it.body, hole, slot))?;
    fill(world, hole);
    world.stun(player, STAMP_TIME)
}

/// Fills a hole, unless that would bury somebody.
fn fill(world: &mut Context<'_>, (col, row): Square) {
    let is_clear = world.fits(world.map().cell_rect(col, row), Filter::BODIES);
    if is_clear && world.controller_mut::<Dig>(DIG).is_some_and(|dig| dig.fill(col, row)) {
        let top = world.map().cell_feet(col, row - 1);
        Cue::Dust.emit(world, top);
    }
}
