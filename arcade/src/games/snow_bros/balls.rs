//! Snowballs, which are pushed, roll down the floors, carry players and burst at the bottom.

use platform_walker::{BodyId, Context, Facing, Fx, Mode, Profile, Result};
use serde::{Deserialize, Serialize};

use super::CAST;
use crate::draw::Ink;
use crate::games::arena::foes::{self, Blow, ROAMS};
use crate::games::arena::{self, FOE};
use crate::rules::{Cue, Play};

/// The tag of a ball at rest.
pub const BALL: &str = "ball";
/// The tag of a ball that has been pushed.
pub const ROLLING: &str = "rolling";
/// How fast it rolls.
pub const ROLL_SPEED: i32 = 135;
/// One that finds no way down bursts after so many steps.
const ROLL_STEPS: u32 = 720;

pub fn profile() -> Profile {
    let mut profile = foes::plain_profile();
    (profile.platform, profile.layers) = (true, foes::RIDES);
    (profile.walk.speed, profile.foot) = (ROLL_SPEED.into(), Some(4.into()));
    (profile.fall.gravity, profile.fall.max_speed) = (700.into(), 200.into());
    profile.fall.walk_off_carry = Fx::ratio(2, 5);
    profile
}

/// The balls that are rolling.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rolls(Vec<Roll>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Roll {
    ball: BodyId,
    /// Who pushed it.
    slot: u8,
    /// How many foes it has bowled over.
    bowled: u32,
    age: u32,
}

impl Rolls {
    pub fn sense(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        for mut roll in std::mem::take(&mut self.0) {
            roll.age = roll.age.saturating_add(1);
            self.bowl(world, play, &mut roll)?;
            if roll.is_over(world) {
                roll.burst(world, play)?;
            } else {
                play.alive().try_for_each(|(_, player)| scoop(world, roll.ball, player))?;
                self.0.push(roll);
            }
        }
        play.alive().try_for_each(|(slot, player)| self.push(world, slot, player))
    }

    /// A player sets off a ball by walking into it.
    fn push(&mut self, world: &mut Context<'_>, slot: u8, player: BodyId) -> Result<()> {
        for id in arena::touching(world, player, BALL) {
            let Some((pusher, ball)) = world.body(player).zip(world.body(id)) else { continue };
            let way = arena::side_of(world, pusher, ball);
            if pusher.mode() == Mode::Ground && pusher.intent().x() * way.sign() > 0 {
                self.start(world, slot, id, way)?;
            }
        }
        Ok(())
    }

    fn start(&mut self, world: &mut Context<'_>, slot: u8, id: BodyId, way: Facing) -> Result<()> {
        self.0.push(Roll { ball: id, slot, bowled: 0, age: 0 });
        foes::catch(world, &CAST, id, &[ROLLING, ROAMS], &profile())?;
        world.stun(id, 0)?;
        world.set_facing(id, way)
    }

    /// Beats the foes in a ball's way. A ball at rest is set off instead, and the first rebounds.
    fn bowl(&mut self, world: &mut Context<'_>, play: &mut Play, roll: &mut Roll) -> Result<()> {
        for id in arena::touching(world, roll.ball, FOE) {
            let Some((ball, foe)) = world.body(roll.ball).zip(world.body(id)) else { continue };
            let way = ball.facing();
            if foe.has_tag(BALL) {
                self.start(world, roll.slot, id, way)?;
                world.set_facing(roll.ball, -way)?;
            } else if !foe.has_tag(ROLLING) {
                roll.bowled = roll.bowled.saturating_add(1);
                foes::beat(
                    world,
                    play,
                    &CAST,
                    id,
                    Blow { slot: roll.slot, way, chain: roll.bowled },
                )?;
            }
        }
        Ok(())
    }
}

impl Roll {
    /// It ends against a wall, once it is on solid ground.
    fn is_over(&self, world: &Context<'_>) -> bool {
        world.body(self.ball).is_none_or(|ball| {
            let is_down = ball.support().is_some_and(|floor| !floor.one_way);
            is_down && ball.sensors().wall_ahead || self.age >= ROLL_STEPS
        })
    }

    /// Beats the foe inside, and throws its riders clear.
    fn burst(&self, world: &mut Context<'_>, play: &mut Play) -> Result<()> {
        let Some(ball) = world.body(self.ball) else { return Ok(()) };
        let (at, way) = (ball.centre(), -ball.facing());
        for (_, player) in play.alive() {
            if world.body(player).and_then(arena::mount) == Some(self.ball) {
                world.launch(player, 40 * way.sign(), -130)?;
                world.set_invulnerable(player, 1)?;
            }
        }
        Cue::Burst(Ink::WHITE).emit(world, at);
        Cue::Shake.emit(world, at);
        foes::beat(world, play, &CAST, self.ball, Blow { slot: self.slot, way, chain: 0 })
    }
}

/// Lifts a player whom a ball runs into onto its top, where the ball carries it as any platform does.
fn scoop(world: &mut Context<'_>, id: BodyId, player: BodyId) -> Result<()> {
    let Some((ball, rider)) = world.body(id).zip(world.body(player)) else { return Ok(()) };
    let are_down = [ball, rider].iter().all(|body| body.mode() == Mode::Ground);
    if !are_down
        || !world.overlaps(id, player, 2)
        || arena::side_of(world, ball, rider) != ball.facing()
    {
        return Ok(());
    }
    let (across, up) = (ball.x() - rider.x(), ball.rect().top - rider.feet());
    world.shift(player, across, up)?;
    // Long enough to let go of a key that would walk it straight off again.
    world.stun(player, Fx::ratio(2, 5))
}
