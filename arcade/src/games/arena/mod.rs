//! What the one-screen fighting games share: foes that enter and move, shots, prizes, and a level that is
//! cleared when the last foe is beaten.
//!
//! A body's tags say what it is and what state it is in, and its stun is the timer of that state. So the
//! `Arena` keeps no list of bodies that could fall out of step with the world.

pub(super) mod art;
pub(super) mod foes;
pub(super) mod prizes;
pub(super) mod shots;

use platform_walker::route::Navigator;
use platform_walker::{
    Body, BodyId, Context, EventKind, Fx, Legend, Point, Profile, Result, Stage,
};
use serde::{Deserialize, Serialize};

pub use foes::{ANGER, FIRST_ENTRY, FOE, FOE_POINTS, LOOSE};
pub use prizes::{PRIZE, PRIZE_POINTS, PRIZE_SECONDS};
pub use shots::SHOT;

use crate::draw::Sprite;
use crate::rules::{Play, distance, touching_core, with_core};
use foes::Breed;

/// The steps from the last foe's end to the level's, in which to gather prizes.
pub const CALM_STEPS: u32 = 180;
/// The marker of a place that foes come in by.
pub(super) const DOOR: &str = "door";
/// How much smaller than their boxes a player and a foe are, for being hurt.
const MERCY: i32 = 3;

/// Who and what is in a game.
pub(super) struct Cast {
    pub breeds: &'static [Breed],
    /// The steps from one foe's entry to the next.
    pub entry_steps: u32,
    pub prize: [Sprite; 2],
}

impl Cast {
    /// The default legend, with a marker for each breed's glyph and `D` for a door.
    pub fn legend(&self) -> Legend {
        let doors = Legend::default().with_marker('D', DOOR);
        self.breeds.iter().fold(doors, |legend, breed| legend.with_marker(breed.glyph, breed.name))
    }

    pub fn breed_of(&self, body: Body<'_>) -> Option<&'static Breed> {
        self.breeds.iter().find(|breed| body.has_tag(breed.name))
    }
}

/// How far a level's fight has come.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Arena {
    /// How many foes have come in.
    entered: u32,
    /// The steps since the last of them was beaten.
    calm: u32,
    navigator: Navigator,
}

impl Arena {
    /// Lets in the foe that is due, and steers those that are loose.
    pub fn think(&mut self, world: &mut Context<'_>, play: &Play, cast: &Cast) -> Result<()> {
        let next = foes::entries(world.map(), cast).nth(self.entered as usize);
        if let Some(entry) = next.filter(|entry| entry.clock <= play.clock) {
            self.entered += 1;
            entry.enter(world)?;
        }
        let mut loose = world.tagged(LOOSE).into_iter();
        loose.try_for_each(|foe| foes::steer(world, play, cast, &mut self.navigator, foe))
    }

    /// Hurts players, hands out prizes, angers the last foe and ends the level. A game calls it after its
    /// own rules, so that a tie goes to the player.
    pub fn sense(&mut self, world: &mut Context<'_>, play: &mut Play, cast: &Cast) -> Result<()> {
        for (slot, player) in play.alive() {
            prizes::gather(world, play, slot, player)?;
            if touching_core(world, player, LOOSE)
                .into_iter()
                .any(|foe| is_dangerous(world, foe.id))
            {
                hurt(world, play, player)?;
            }
        }
        prizes::expire(world)?;
        foes::sweep(world)?;

        match self.foes_left(world, cast) {
            0 if self.calm >= CALM_STEPS => play.clear_level(world),
            0 => self.calm += 1,
            1 if self.entered > 1 => {
                world.tagged(LOOSE).into_iter().try_for_each(|last| foes::anger(world, last))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The solver's measure. `appraise` gives the share of a foe's 10,000 that has been earned, and where to
    /// go for the rest.
    pub fn progress(
        &self,
        stage: &Stage,
        cast: &Cast,
        (player, navigator): (BodyId, &mut Navigator),
        appraise: impl Fn(Body<'_>) -> (i64, Point),
    ) -> i64 {
        let Some(from) = stage.body(player).map(Body::position) else { return i64::MIN };
        let map = stage.map();
        let foes: Vec<_> = stage.bodies().filter(|it| it.has_tag(FOE)).map(appraise).collect();
        let most = foes.iter().map(|&(earned, _)| earned).max();
        let distances = foes.iter().filter(|foe| Some(foe.0) == most).map(|&(_, goal)| {
            let routed =
                navigator.estimate(stage, player, map.col_at(goal.x), map.row_at(goal.y - 1));
            routed.map_or(600, i64::from) + distance(map, from, goal).to_int() / 2
        });
        let earned: i64 = foes.iter().map(|&(earned, _)| earned).sum();
        earned + i64::from(self.calm)
            - 10_000 * self.foes_left(stage, cast) as i64
            - distances.min().unwrap_or(0)
    }

    /// Those that are to come count too.
    fn foes_left(&self, stage: &Stage, cast: &Cast) -> usize {
        foes::entries(stage.map(), cast).skip(self.entered as usize).count()
            + stage.tagged(FOE).len()
    }
}

/// A preset that forgives a jump which is pressed a little early or late, and a graze.
pub(super) fn forgiving(mut preset: Profile) -> Profile {
    (preset.jump.buffer, preset.jump.coyote) = (Fx::ratio(1, 10), Fx::ratio(1, 15));
    with_core(preset, MERCY)
}

/// The bodies with a tag whose stun ran out in this step.
pub(super) fn woken(stage: &Stage, tag: &str) -> Vec<BodyId> {
    let ends =
        stage.events().into_iter().filter(|event| matches!(event.kind, EventKind::StunEnd { .. }));
    let has_tag = |&id: &BodyId| stage.body(id).is_some_and(|body| body.has_tag(tag));
    ends.filter_map(|event| event.body).filter(has_tag).collect()
}

/// The body that another stands on, or is carried by.
pub(super) fn mount(rider: Body<'_>) -> Option<BodyId> {
    rider.support().map(|floor| floor.on).or(rider.attached_to())?.body()
}

/// A player who dies of it falls off the screen, and does not come in again by a wrap.
fn hurt(world: &mut Context<'_>, play: &mut Play, player: BodyId) -> Result<()> {
    play.hurt(world, player)?;
    let is_dead = world.body(player).is_some_and(Body::ghost);
    if is_dead { world.set_profile(player, &foes::falling_profile()) } else { Ok(()) }
}

fn is_dangerous(stage: &Stage, id: BodyId) -> bool {
    stage.body(id).is_some_and(|body| body.stun() == 0 && !body.invulnerable())
}
