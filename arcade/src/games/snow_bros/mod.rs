//! Cold Snap: penguins pack fire sprites in snow, and bowl them down the mountain.

mod art;
mod balls;
mod levels;
mod sprites;

use platform_walker::route::Navigator;
use platform_walker::{
    Body, BodyDef, BodyId, Button, Context, Intent, PlatformMap, Point, Registry, Result, Sides,
    WalkerWorld, presets,
};
use serde::{Deserialize, Serialize};

pub use balls::{BALL, ROLL_SPEED, ROLLING};

use super::arena::foes::{self, Breed, Gait};
use super::arena::shots::{self, Ending, Triggers, Weapon};
use super::arena::{self, Arena, Cast, FOE, SHOT};
use crate::draw::{Canvas, Ink};
use crate::rules::{Cue, Play, Rules, View};

/// The tag of a foe that is stuck in snow, but is not yet a ball.
pub const SNOWED: &str = "snowed";
/// How long the snow of one throw takes to melt. A foe's stun is all the snow that is on it.
pub const COAT_SECONDS: i32 = 3;
/// A foe with more snow than this is a ball, which takes three quick throws.
pub const PACKED_SECONDS: i32 = 2 * COAT_SECONDS;
/// How much snow a new ball has.
pub const BALL_SECONDS: i32 = 14;

const THROW: Weapon = Weapon { size: 8, speed: 170, gravity: 70, steps: 24, reload: 14 };

#[rustfmt::skip]
const CAST: Cast = Cast {
    breeds: &[
        Breed { name: "ember", glyph: 'a', gait: Gait::Guard, speed: 30, ink: Ink::ORANGE, frames: sprites::EMBER },
        Breed { name: "stove", glyph: 'b', gait: Gait::Chase, speed: 32, ink: Ink::VIOLET, frames: sprites::STOVE },
        Breed { name: "moth", glyph: 'c', gait: Gait::Ricochet, speed: 26, ink: Ink::YELLOW, frames: sprites::MOTH },
    ],
    entry_steps: 45,
    prize: sprites::FISH,
};

/// The rules of the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ColdSnap {
    arena: Arena,
    triggers: Triggers,
}

/// A map that is closed all round, in which `a`, `b` and `c` are fire sprites.
pub fn mountain(rows: &[&str]) -> Result<PlatformMap> {
    Ok(PlatformMap::from_rows_with(rows, 8, &CAST.legend())?.with_solid_bounds(Sides::ALL))
}

impl Rules for ColdSnap {
    const ID: &'static str = "snow-bros";
    const KIND: &'static str = "arcade.snow-bros";
    const TITLE: &'static str = "Cold Snap";
    const HELP: &'static str =
        "Pack a foe into a ball, and push it at others.\nDown and jump drops through a floor.";
    const BUTTONS: &'static [(Button, &'static str)] =
        &[(Button::Jump, "jump"), (shots::FIRE, "throw")];
    const LEVELS: u32 = levels::LEVELS.len() as u32;
    const MOVES: &'static [Intent] = shots::MOVES;

    fn map(level: u32) -> Result<PlatformMap> {
        mountain(levels::LEVELS[level as usize])
    }

    fn player(start: Point) -> BodyDef {
        BodyDef::at(start).profile(arena::forgiving(presets::snow_bros()))
    }

    fn kinds(registry: Registry) -> Registry {
        registry.with_data::<balls::Roll>()
    }

    fn begin(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        foes::add_patrols(world, play)
    }

    fn think(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        self.arena.think(world, play, &CAST)?;
        self.triggers.pull(world, play, &THROW)
    }

    fn sense(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        melt(world)?;
        world.tagged(SHOT).into_iter().try_for_each(|shot| fly(world, shot))?;
        balls::sense(world, play)?;
        self.arena.sense(world, play, &CAST)
    }

    fn draw(&self, view: &View<'_>, canvas: &mut Canvas) {
        art::draw(view, canvas);
    }

    fn progress(&self, world: &WalkerWorld, player: BodyId, navigator: &mut Navigator) -> i64 {
        let earned = |foe: Body<'_>| match foe.has_tag(ROLLING) {
            true => 9000,
            false => 1500 * i64::from(coats(foe)),
        };
        self.arena.progress(world, &CAST, (player, navigator), |foe| (earned(foe), foe.position()))
    }
}

/// How many throws' worth of snow is on a foe, up to the three of a ball.
fn coats(foe: Body<'_>) -> i32 {
    [0, COAT_SECONDS, PACKED_SECONDS].into_iter().map(|least| i32::from(foe.stun() > least)).sum()
}

/// Ends a throw at a foe, or at the end of its flight.
fn fly(world: &mut Context<'_>, shot: BodyId) -> Result<()> {
    let Some((at, ending)) =
        world.body(shot).map(Body::position).zip(THROW.ending(world, shot, FOE))
    else {
        return Ok(());
    };
    if let Ending::Hit(foe) = ending {
        coat(world, foe)?;
    }
    Cue::Dust.emit(world, at);
    world.remove(shot)
}

fn coat(world: &mut Context<'_>, id: BodyId) -> Result<()> {
    let Some(foe) = world.body(id).filter(|foe| !foe.has_tag(ROLLING)) else { return Ok(()) };
    let snow = foe.stun() + COAT_SECONDS;
    if snow > PACKED_SECONDS {
        foes::catch(world, &CAST, id, &[BALL], &balls::profile())?;
        world.stun(id, BALL_SECONDS)
    } else {
        foes::catch(world, &CAST, id, &[SNOWED], &foes::plain_profile())?;
        world.stun(id, snow)
    }
}

fn melt(world: &mut Context<'_>) -> Result<()> {
    for id in world.tagged(BALL) {
        if world.body(id).is_some_and(|ball| ball.stun() <= PACKED_SECONDS) {
            foes::catch(world, &CAST, id, &[SNOWED], &foes::plain_profile())?;
        }
    }
    arena::woken(world, SNOWED).into_iter().try_for_each(|foe| foes::release(world, &CAST, foe))
}
