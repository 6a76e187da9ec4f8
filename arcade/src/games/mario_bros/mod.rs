//! Hard Hats: moles clear a mine of bugs, by bumping the ledges under them and kicking them off.

mod art;
mod levels;
mod sprites;

use platform_walker::route::Navigator;
use platform_walker::{
    Axis, Body, BodyData, BodyDef, BodyId, Button, Context, EventKind, Intent, Knock, Mode,
    PlatformMap, Point, Registry, Result, WalkerWorld, presets,
};
use serde::{Deserialize, Serialize};

use super::arena::foes::{self, Blow, Breed, Gait};
use super::arena::{self, Arena, Cast, DOOR, FOE, PRIZE, PRIZE_POINTS};
use crate::draw::{Canvas, Ink};
use crate::rules::{Cue, Met, PLAYER, Play, Rules, View, area, touching};

/// How long a bug lies on its back.
pub const FLIP_SECONDS: i32 = 8;
/// For flipping one.
pub const FLIP_POINTS: u32 = 10;
/// How far to each side of a player's head a bump is felt.
pub const BUMP_REACH: i32 = 10;
/// How many steps a bump lasts. It is less than any hop that it causes, so it moves nothing twice.
const BUMP_STEPS: u32 = 12;
/// A kick within so many steps of the last goes on with its chain.
const CHAIN_STEPS: u32 = 90;
/// The tag of a bump.
const BUMP: &str = "bump";
/// The marker and the tag of a way back to the top.
const TUNNEL: &str = "tunnel";
/// The breed that a first bump only angers.
const IRONBACK: &str = "ironback";

#[rustfmt::skip]
const CAST: Cast = Cast {
    breeds: &[
        Breed { name: "louse", glyph: 'a', gait: Gait::Roam, speed: 28, ink: Ink::GREEN, frames: sprites::LOUSE },
        Breed { name: IRONBACK, glyph: 'b', gait: Gait::Roam, speed: 26, ink: Ink::VIOLET, frames: sprites::IRONBACK },
        Breed { name: "cricket", glyph: 'c', gait: Gait::Hop, speed: 36, ink: Ink::YELLOW, frames: sprites::CRICKET },
    ],
    entry_steps: 210,
    prize: sprites::GEM,
};

/// The rules of the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct HardHats {
    arena: Arena,
    /// For each player, how many kicks its chain has, and the step of play in which that lapses.
    chains: [(u32, u32); 2],
}

/// The data of an area that is a bulge in a ledge: whose head made it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Bumper(u8);

impl BodyData for Bumper {
    const KIND: &'static str = "arcade.bumper";
}

/// A map whose sides are joined. `a`, `b` and `c` are the bugs that come out of the doors `D` in turn, and `T`
/// is a tunnel back to the first door.
pub fn mine(rows: &[&str]) -> Result<PlatformMap> {
    let legend = CAST.legend().with_marker('T', TUNNEL);
    Ok(PlatformMap::from_rows_with(rows, 8, &legend)?.with_wrap(Axis::X))
}

impl Rules for HardHats {
    const ID: &'static str = "mario-bros";
    const KIND: &'static str = "arcade.mario-bros";
    const TITLE: &'static str = "Hard Hats";
    const HELP: &'static str =
        "Bump the ledge under a bug to flip it,\nthen kick it off before it gets up.";
    const BUTTONS: &'static [(Button, &'static str)] = &[(Button::Jump, "jump")];
    const LEVELS: u32 = levels::LEVELS.len() as u32;
    const MOVES: &'static [Intent] = &[
        Intent::NONE,
        Intent::JUMP,
        Intent::LEFT,
        Intent::LEFT.with(Button::Jump),
        Intent::RIGHT,
        Intent::RIGHT.with(Button::Jump),
    ];

    fn map(level: u32) -> Result<PlatformMap> {
        mine(levels::LEVELS[level as usize])
    }

    fn player(start: Point) -> BodyDef {
        let mut profile = arena::forgiving(presets::mario_bros());
        // Enough to get onto a ledge from a standing jump beside it.
        profile.jump.steer = 140.into();
        BodyDef::at(start).profile(profile)
    }

    fn kinds(registry: Registry) -> Registry {
        registry.with_data::<Bumper>()
    }

    fn begin(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        for at in world.map().marked(TUNNEL) {
            world.add(area(at, (1, 24), TUNNEL))?;
        }
        foes::add_patrols(world, play)
    }

    fn think(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        self.arena.think(world, play, &CAST)
    }

    fn sense(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        world.tagged(BUMP).into_iter().try_for_each(|bump| jolt(world, play, bump))?;
        raise_bumps(world, play)?;
        arena::woken(world, FOE).into_iter().try_for_each(|bug| foes::anger(world, bug))?;
        play.alive().try_for_each(|player| self.kick(world, play, player))?;
        take_tunnels(world)?;
        self.arena.sense(world, play, &CAST)
    }

    fn draw(&self, view: &View<'_>, canvas: &mut Canvas) {
        art::draw(view, canvas);
    }

    fn progress(&self, world: &WalkerWorld, player: BodyId, navigator: &mut Navigator) -> i64 {
        self.arena.progress(world, &CAST, (player, navigator), |bug| {
            if bug.flipped() {
                return (5000, bug.position());
            }
            let below = world.map().floor_below(bug.x(), bug.feet() + 16);
            let goal =
                below.map(|floor| Point::new(bug.x(), floor)).or(world.map().marker("start"));
            (if is_armoured(bug) { 0 } else { 2000 }, goal.unwrap_or(bug.position()))
        })
    }
}

impl HardHats {
    /// Kicks off the flipped bugs that a player touches.
    fn kick(
        &mut self,
        world: &mut Context<'_>,
        play: &mut Play,
        player: (u8, BodyId),
    ) -> Result<()> {
        let (slot, mut bugs) = (player.0, touching(world, player.1, FOE));
        bugs.retain(|bug| world.body(bug.id).is_some_and(Body::flipped));
        for Met { id, way, .. } in bugs {
            let (kicks, lapse) = &mut self.chains[usize::from(slot)];
            let chain = if play.clock < *lapse { *kicks } else { 0 };
            (*kicks, *lapse) = (chain.saturating_add(1), play.clock.saturating_add(CHAIN_STEPS));
            foes::beat(world, play, &CAST, id, Blow { slot, way, chain })?;
        }
        Ok(())
    }
}

/// Puts a bump on each ledge that a player's head has just hit.
fn raise_bumps(world: &mut Context<'_>, play: &Play) -> Result<()> {
    for event in world.events() {
        let EventKind::Bumped { on, x, .. } = event.kind else { continue };
        let slot = event.body.and_then(|body| play.slot_of(body));
        let (Some(slot), Some((col, row))) = (slot, on.cell()) else { continue };
        let at = Point::new(x, world.map().cell_rect(col, row).top);
        let bump = world.add(area(at, (2 * BUMP_REACH, 1), BUMP))?;
        world.set_data(bump, Bumper(slot))?;
    }
    Ok(())
}

/// A bump throws up what stands on it: bugs, a partner, and prizes, which go to the bumper.
fn jolt(world: &mut Context<'_>, play: &mut Play, id: BodyId) -> Result<()> {
    let Some((bump, &Bumper(slot))) = world.body(id).zip(world.data(id)) else { return Ok(()) };
    let (at, is_over) = (bump.position(), bump.mode_steps() >= BUMP_STEPS);
    for touch in bump.touches().filter(|own| own.other_box.is_empty()).collect::<Vec<_>>() {
        let Some(body) = world.body(touch.other).filter(|it| it.mode() == Mode::Ground) else {
            continue;
        };
        if body.has_tag(FOE) {
            upset(world, play, (slot, at), touch.other)?;
        } else if body.has_tag(PRIZE) && body.mode_steps() > BUMP_STEPS {
            play.pick_up(world, slot, PRIZE_POINTS, touch.other)?;
        } else if body.has_tag(PLAYER) {
            world.launch_y(touch.other, -120)?;
        }
    }
    if is_over { world.remove(id) } else { Ok(()) }
}

/// Turns a bug over, either way, and throws it away from the middle of a bump.
fn upset(
    world: &mut Context<'_>,
    play: &mut Play,
    (slot, middle): (u8, Point),
    id: BodyId,
) -> Result<()> {
    let Some(bug) = world.body(id) else { return Ok(()) };
    let (at, aside) = (bug.centre(), world.map().offset(middle, bug.position()).x);
    if bug.flipped() {
        world.flip(id, 0)?;
    } else if is_armoured(bug) {
        Cue::Sparkle(Ink::WHITE).emit(world, at);
        foes::anger(world, id)?;
    } else {
        play.score(world, slot, FLIP_POINTS, at);
        world.flip(id, FLIP_SECONDS)?;
    }
    world.knock(id, Knock::new(aside * 3 / 2, -100))
}

fn is_armoured(bug: Body<'_>) -> bool {
    bug.has_tag(IRONBACK) && !foes::is_angry(bug)
}

/// Brings the bugs that have reached a tunnel in at the top again.
fn take_tunnels(world: &mut Context<'_>) -> Result<()> {
    let Some(door) = world.map().marker(DOOR) else { return Ok(()) };
    let mouths = world.tagged(TUNNEL);
    for Met { id, .. } in Vec::from_iter(mouths.iter().flat_map(|&it| touching(world, it, FOE))) {
        let Some(at) = world.body(id).filter(|it| !it.flipped()).map(Body::position) else {
            continue;
        };
        [at, door].into_iter().for_each(|end| Cue::Dust.emit(world, end));
        world.teleport(id, door.x, door.y)?;
        foes::give_warning(world, id)?;
    }
    Ok(())
}
