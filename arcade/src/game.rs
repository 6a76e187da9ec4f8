//! Any game, for code that does not know which.

use platform_walker::route::Navigator;
use platform_walker::{BodyId, Button, Intent, Registry, Result, WalkerWorld};

use crate::draw::Canvas;
use crate::rules::{Play, Referee, Rules, View};

/// How a match starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// 1 or 2.
    pub players: u8,
    /// The seed of the world's generator.
    pub seed: u64,
    /// The first level to play, from 0.
    pub level: u32,
}

impl Setup {
    /// One player, from the first level, with seed 0. Wins are recorded from this.
    pub const SOLO: Self = Self { players: 1, seed: 0, level: 0 };
    /// The same for two.
    pub const PAIR: Self = Self { players: 2, ..Self::SOLO };
}

/// A game's [`Rules`], without their type.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    /// See [`Rules::ID`].
    pub id: &'static str,
    /// See [`Rules::TITLE`].
    pub title: &'static str,
    /// See [`Rules::HELP`].
    pub help: &'static str,
    /// See [`Rules::BUTTONS`].
    pub buttons: &'static [(Button, &'static str)],
    /// See [`Rules::LEVELS`].
    pub levels: u32,
    /// See [`Rules::MOVES`].
    pub moves: &'static [Intent],
    start: fn(Setup) -> Result<WalkerWorld>,
    kinds: fn(Registry) -> Registry,
    play: fn(&WalkerWorld) -> Option<&Play>,
    draw: fn(&View<'_>, &mut Canvas) -> Option<()>,
    progress: fn(&WalkerWorld, BodyId, &mut Navigator) -> Option<i64>,
}

impl Game {
    /// The game that has these rules.
    pub const fn of<R: Rules>() -> Self {
        Self {
            id: R::ID,
            title: R::TITLE,
            help: R::HELP,
            buttons: R::BUTTONS,
            levels: R::LEVELS,
            moves: R::MOVES,
            start: Referee::<R>::start,
            kinds: |registry| R::kinds(registry.with_controller::<Referee<R>>()),
            play: |world| Referee::<R>::of(world).map(|referee| &referee.play),
            draw: |view, canvas| Referee::<R>::of(view.world).map(|it| it.rules.draw(view, canvas)),
            progress: |world, player, navigator| {
                Referee::<R>::of(world).map(|it| it.rules.progress(world, player, navigator))
            },
        }
    }

    /// A new match. Its first step sets out the level.
    ///
    /// # Errors
    ///
    /// If the game has no such level, or cannot be played by so many.
    pub fn start(&self, setup: Setup) -> Result<WalkerWorld> {
        (self.start)(setup)
    }

    /// A registry that can load this game's snapshots and replays.
    pub fn registry(&self) -> Registry {
        self.add_kinds(Registry::default())
    }

    pub(crate) fn add_kinds(&self, registry: Registry) -> Registry {
        (self.kinds)(registry)
    }

    /// The state of play, or `None` if the world is not a match of this game.
    pub fn play<'a>(&self, world: &'a WalkerWorld) -> Option<&'a Play> {
        (self.play)(world)
    }

    /// See [`Rules::progress`]. `None` if the world is not a match of this game.
    pub fn progress(
        &self,
        world: &WalkerWorld,
        player: BodyId,
        navigator: &mut Navigator,
    ) -> Option<i64> {
        (self.progress)(world, player, navigator)
    }

    pub(crate) fn draw(&self, view: &View<'_>, canvas: &mut Canvas) {
        (self.draw)(view, canvas);
    }
}
