//! Gill and Frill: axolotls trap the reef's pests in bubbles, and pop them.

mod art;
mod levels;
mod sprites;

use platform_walker::route::Navigator;
use platform_walker::{
    Axis, Body, BodyDef, BodyId, Button, Context, Fx, Intent, PlatformMap, Point, Profile, Result,
    Stage, WalkerWorld, presets,
};
use serde::{Deserialize, Serialize};

use super::arena::foes::{self, Blow, Breed, Gait};
use super::arena::shots::{self, Ending, Triggers, Weapon};
use super::arena::{self, Arena, Cast, LOOSE, SHOT};
use crate::draw::{Canvas, Ink};
use crate::rules::{Cue, Met, Play, Rules, View, touching};

/// The tag of a floating bubble, empty or full.
pub const BUBBLE: &str = "bubble";
/// The tag of a foe in a bubble. They are one body.
pub const TRAPPED: &str = "trapped";
/// How long an empty bubble floats for.
pub const EMPTY_SECONDS: i32 = 7;
/// How long a foe takes to break out.
pub const TRAP_SECONDS: i32 = 10;
/// The speed at which bubbles float.
pub const CURRENT: i32 = 24;
/// The marker of a place where bubbles gather.
const EDDY: &str = "eddy";

const BREATH: Weapon = Weapon { size: foes::SIZE, speed: 165, gravity: 0, steps: 20, reload: 24 };

#[rustfmt::skip]
const CAST: Cast = Cast {
    breeds: &[
        Breed { name: "hermit", glyph: 'a', gait: Gait::Roam, speed: 32, ink: Ink::ORANGE, frames: sprites::HERMIT },
        Breed { name: "snapper", glyph: 'b', gait: Gait::Chase, speed: 34, ink: Ink::GREEN, frames: sprites::SNAPPER },
        Breed { name: "jelly", glyph: 'c', gait: Gait::Ricochet, speed: 28, ink: Ink::VIOLET, frames: sprites::JELLY },
    ],
    entry_steps: 70,
    prize: sprites::PEARL,
};

/// The rules of the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct GillAndFrill {
    arena: Arena,
    triggers: Triggers,
}

/// A map whose bottom is joined to its top. `a`, `b` and `c` are pests, and bubbles gather at the nearest `o`.
pub fn reef(rows: &[&str]) -> Result<PlatformMap> {
    let legend = CAST.legend().with_marker('o', EDDY);
    Ok(PlatformMap::from_rows_with(rows, 8, &legend)?.with_wrap(Axis::Y))
}

impl Rules for GillAndFrill {
    const ID: &'static str = "bubble-bobble";
    const KIND: &'static str = "arcade.bubble-bobble";
    const TITLE: &'static str = "Gill and Frill";
    const HELP: &'static str =
        "Trap the pests in bubbles, and touch to pop.\nRide an empty bubble; down bursts it.";
    const BUTTONS: &'static [(Button, &'static str)] =
        &[(Button::Jump, "jump"), (shots::FIRE, "blow")];
    const LEVELS: u32 = levels::LEVELS.len() as u32;
    const MOVES: &'static [Intent] = shots::MOVES;

    fn map(level: u32) -> Result<PlatformMap> {
        reef(levels::LEVELS[level as usize])
    }

    fn player(start: Point) -> BodyDef {
        BodyDef::at(start).profile(arena::forgiving(presets::bubble_bobble()))
    }

    fn begin(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        foes::add_patrols(world, play)
    }

    fn think(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        self.triggers.pull(world, play, &BREATH)?;
        for id in world.tagged(BUBBLE) {
            let Some(drift) = world.body(id).map(|bubble| current(world, bubble)) else { continue };
            world.set_drift(id, drift.x, drift.y)?;
        }
        self.arena.think(world, play, &CAST)
    }

    fn sense(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        arena::woken(world, BUBBLE).into_iter().try_for_each(|bubble| burst(world, bubble))?;
        for (slot, player) in play.alive() {
            pop_touched(world, play, slot, player)?;
            ridden_out(world, player).map_or(Ok(()), |bubble| burst(world, bubble))?;
        }
        world.tagged(SHOT).into_iter().try_for_each(|shot| end_flight(world, shot))?;
        self.arena.sense(world, play, &CAST)
    }

    fn draw(&self, view: &View<'_>, canvas: &mut Canvas) {
        art::draw(view, canvas);
    }

    fn progress(&self, world: &WalkerWorld, player: BodyId, navigator: &mut Navigator) -> i64 {
        let appraise = |it: Body<'_>| (5000 * i64::from(it.has_tag(TRAPPED)), it.position());
        self.arena.progress(world, &CAST, (player, navigator), appraise)
    }
}

/// A shot that hits a foe traps it, and one that does not is left as an empty bubble, to be ridden.
fn end_flight(world: &mut Context<'_>, shot: BodyId) -> Result<()> {
    match BREATH.ending(world, shot, LOOSE) {
        Some(Ending::Hit(foe)) => {
            foes::catch(world, &CAST, foe, &[BUBBLE, TRAPPED], &floating(false))?;
            world.stun(foe, TRAP_SECONDS)?;
            world.remove(shot)
        }
        Some(Ending::Spent) => {
            world.set_tags(shot, &[BUBBLE])?;
            world.set_profile(shot, &floating(true))?;
            world.stun(shot, EMPTY_SECONDS)
        }
        None => Ok(()),
    }
}

fn floating(is_ridden: bool) -> Profile {
    let mut profile = foes::plain_profile();
    (profile.flight.enabled, profile.platform, profile.layers) = (true, is_ridden, foes::RIDES);
    profile
}

/// A bubble floats up or down to the level of the nearest eddy, and then along to it. Bubbles that overlap
/// push each other apart, so they gather as a raft and not in one place.
fn current(stage: &Stage, bubble: Body<'_>) -> Point {
    let (at, most) = (bubble.position(), Fx::from(CURRENT));
    let eddy = stage.map().marked(EDDY).into_iter().min_by_key(|eddy| (eddy.x - at.x).abs());
    let (across, down) = eddy.map_or((Fx::ZERO, -most), |eddy| (eddy.x - at.x, eddy.y - at.y));
    let pull = if down.abs() > foes::SIZE { Fx::ZERO } else { (across / 2).clamp(-most, most) };

    let pushes = touching(stage, bubble.id(), BUBBLE).into_iter().map(|other| {
        // Of two in the very same place, the older goes left.
        let side = if (at.x, bubble.id()) < (other.at.x, other.id) { -1 } else { 1 };
        (Fx::from(foes::SIZE) - (at.x - other.at.x).abs()).min(6.into()) * 4 * side
    });
    Point::new(pushes.fold(pull, |sum, push| sum + push), (down * 2).clamp(-most, most))
}

/// Pops the full bubbles that a player touches, and all the full ones that those touch in turn. A player who
/// comes down on one bounces.
fn pop_touched(world: &mut Context<'_>, play: &mut Play, slot: u8, player: BodyId) -> Result<()> {
    let mut cluster = touching(world, player, TRAPPED);
    if cluster.iter().any(|bubble| bubble.is_stomped) {
        world.launch_y(player, -130)?;
    }
    let mut chain = 0;
    while let Some(&Met { id, way, .. }) = cluster.get(chain as usize) {
        let mut next = touching(world, id, TRAPPED);
        next.retain(|other| cluster.iter().all(|known| known.id != other.id));
        cluster.extend(next);
        foes::beat(world, play, &CAST, id, Blow { slot, way, chain })?;
        chain += 1;
    }
    Ok(())
}

/// The bubble under a player who presses down.
fn ridden_out(stage: &Stage, player: BodyId) -> Option<BodyId> {
    stage.body(player).filter(|rider| rider.intent().y() > 0).and_then(arena::mount)
}

/// Ends a bubble, and lets out whatever is in it.
fn burst(world: &mut Context<'_>, id: BodyId) -> Result<()> {
    let Some(bubble) = world.body(id) else { return Ok(()) };
    if bubble.has_tag(TRAPPED) {
        return foes::release(world, &CAST, id);
    }
    Cue::Sparkle(Ink::BLUE).emit(world, bubble.centre());
    world.remove(id)
}
