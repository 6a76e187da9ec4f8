//! The controller that runs a game: its phases, its levels, and its players' lives.

use platform_walker::{
    BodyId, Context, Controller, Error, ErrorKind, EventKind, Facing, PlatformMap, Result, Side,
    WalkerWorld, WorldOptions,
};
use serde::{Deserialize, Serialize};

use super::{Cue, PLAYER, Phase, Play, Rules};
use crate::Setup;
use crate::draw::Ink;

/// How many steps a level is on show before it starts.
pub const READY_STEPS: u32 = 90;
/// How many steps a cleared level stays on show.
pub const CLEARED_STEPS: u32 = 120;
/// How many steps after its death a player comes back.
pub const RESPAWN_STEPS: u32 = 90;
/// How long it is then safe from being [hurt](Play::hurt).
pub const SAFE_SECONDS: i32 = 2;

/// The referee's id among a world's controllers.
const ID: &str = "referee";

/// The controller that runs a game's [`Rules`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Referee<R> {
    /// What every game keeps count of.
    pub play: Play,
    /// What this game remembers of the level.
    pub rules: R,
}

impl<R: Rules> Referee<R> {
    /// A new match.
    pub fn start(setup: Setup) -> Result<WalkerWorld> {
        Self::check_setup(setup.players.into(), setup.level)?;
        Self::start_on(R::map(setup.level)?, setup)
    }

    /// The same, with another map for its first level.
    pub fn start_on(map: PlatformMap, setup: Setup) -> Result<WalkerWorld> {
        let mut options = WorldOptions::default();
        options.seed = setup.seed;
        let mut world = WalkerWorld::with_options(map, &options)?;
        let play = Play::new(setup.players, setup.level);
        world.add_controller(ID, Self { play, rules: R::default() })?;
        Ok(world)
    }

    /// The referee of a match of this game.
    pub fn of(world: &WalkerWorld) -> Option<&Self> {
        world.controller(ID)
    }

    /// The same, to change.
    pub fn of_mut(world: &mut WalkerWorld) -> Option<&mut Self> {
        world.controller_mut(ID)
    }

    fn check_setup(players: usize, level: u32) -> Result<()> {
        let fault = if !(1..=2).contains(&players) {
            format!("{} is for 1 or 2 players, not {players}", R::ID)
        } else if level >= R::LEVELS {
            format!("{} has levels 1 to {}, not {}", R::ID, R::LEVELS, u64::from(level) + 1)
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorKind::BadValue, fault))
    }

    fn before_moves(&mut self, world: &mut Context<'_>) -> Result<()> {
        let play = &mut self.play;
        play.clock = play.clock.saturating_add(1);
        match play.phase {
            Phase::Ready if play.clock > READY_STEPS => play.enter(Phase::Playing, world),
            Phase::Cleared if play.clock > CLEARED_STEPS => return self.leave_level(world),
            _ => {}
        }
        if play.phase == Phase::Playing { self.rules.think(world, play) } else { Ok(()) }
    }

    fn after_moves(&mut self, world: &mut Context<'_>) -> Result<()> {
        match self.play.phase {
            // This is a phase later than `leave_level`, so that the old level's ids are free again.
            Phase::Ready if self.play.clock == 1 => self.begin_level(world),
            Phase::Playing => {
                self.tend_the_dead(world)?;
                self.judge_accidents(world)?;
                self.rules.sense(world, &mut self.play)
            }
            _ => Ok(()),
        }
    }

    fn begin_level(&mut self, world: &mut Context<'_>) -> Result<()> {
        for slot in 0..self.play.players.len() as u8 {
            self.spawn(world, slot)?;
        }
        let begun = self.rules.begin(world, &mut self.play);
        world.freeze_all(true);
        begun
    }

    fn leave_level(&mut self, world: &mut Context<'_>) -> Result<()> {
        if self.play.level + 1 == R::LEVELS {
            self.play.enter(Phase::Won, world);
            return Ok(());
        }
        self.rules = R::default();
        self.play.level += 1;
        (self.play.phase, self.play.clock) = (Phase::Ready, 1);
        self.play.strike_level(world)?;
        world.set_map(R::map(self.play.level)?)
    }

    /// Gives a player a new body, if it has a life for one.
    fn spawn(&mut self, world: &mut Context<'_>, slot: u8) -> Result<Option<BodyId>> {
        let player = &mut self.play.players[usize::from(slot)];
        if player.lives == 0 {
            return Ok(None);
        }
        let start = world.map().marked("start").into_iter().take(usize::from(slot) + 1).next_back();
        let start =
            start.ok_or_else(|| Error::new(ErrorKind::BadValue, "the map has no start marker"))?;
        let facing = if start.x * 2 > world.map().width() { Facing::Left } else { Facing::Right };
        player.body = Some(world.add(R::player(start).tag(PLAYER).facing(facing))?);
        world.bind(slot, player.body)?;
        Cue::Sparkle(Ink::of_player(slot)).emit(world, (start.x, start.y - 8).into());
        Ok(player.body)
    }

    /// Brings back those who have been dead for long enough, and ends the match if nobody is left.
    fn tend_the_dead(&mut self, world: &mut Context<'_>) -> Result<()> {
        for slot in 0..self.play.players.len() as u8 {
            let player = &mut self.play.players[usize::from(slot)];
            player.dead_for = player.dead_for.map(|steps| steps.saturating_add(1));
            if player.dead_for.take_if(|steps| *steps >= RESPAWN_STEPS).is_none() {
                continue;
            }
            player.body.take().map_or(Ok(()), |old| world.remove(old))?;
            if let Some(new) = self.spawn(world, slot)? {
                world.set_invulnerable(new, SAFE_SECONDS)?;
            }
        }
        if self.play.players.iter().all(|player| player.body.is_none()) {
            self.play.enter(Phase::Lost, world);
        }
        Ok(())
    }

    fn judge_accidents(&mut self, world: &mut Context<'_>) -> Result<()> {
        for event in world.events() {
            let Some(body) = event.body else { continue };
            match event.kind {
                EventKind::Hazard { .. } => self.play.hurt(world, body)?,
                EventKind::Landed { fatal: true, .. }
                | EventKind::OutOfBounds { side: Side::Bottom, .. } => {
                    self.play.kill(world, body)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn note(&mut self, world: &Context<'_>, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.play.fault.get_or_insert_with(|| format!("step {}: {error}", world.steps()));
        }
    }
}

impl<R: Rules> Controller for Referee<R> {
    const KIND: &'static str = R::KIND;

    fn think(&mut self, world: &mut Context<'_>) {
        let outcome = self.before_moves(world);
        self.note(world, outcome);
    }

    fn sense(&mut self, world: &mut Context<'_>) {
        let outcome = self.after_moves(world);
        self.note(world, outcome);
    }

    fn check(&self) -> Result<()> {
        Self::check_setup(self.play.players.len(), self.play.level)
    }
}
