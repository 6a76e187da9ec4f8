//! What a game states, and the lives, scores and levels that all games share.
//!
//! A game is a type that implements [`Rules`]. The [`Referee`] is the controller that runs it, and keeps
//! the state of [`Play`]:
//!
//! ```text
//! Ready ──▶ Playing ──▶ Cleared ──▶ Won
//!   ▲          └──▶ Lost    │
//!   └───── next level ──────┘
//! ```

#![deny(clippy::float_arithmetic)]

mod cue;
mod play;
mod referee;
mod touches;
mod view;

use platform_walker::route::Navigator;
use platform_walker::{
    BodyDef, BodyId, Button, Context, Fx, Intent, PlatformMap, Point, Registry, Result, WalkerWorld,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use cue::Cue;
pub use play::{LIVES, PLAYER, Phase, Play, Player};
pub use referee::{CLEARED_STEPS, READY_STEPS, RESPAWN_STEPS, Referee, SAFE_SECONDS};
pub use touches::{Met, area, tagged, touching, touching_core, with_core};
pub use view::View;

use crate::draw::Canvas;

/// One game. Its value is what it has to remember during a level, and starts each level as the default.
///
/// It is part of a controller, so it keeps all its state in serialised fields, and has no floats. An
/// error from a hook ends that hook, and is kept as [`Play::fault`].
pub trait Rules: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its name on the command line, such as `jumpman`.
    const ID: &'static str;
    /// Its controller's kind in files, such as `arcade.jumpman`.
    const KIND: &'static str;
    /// Its name in the menu, in at most 16 letters.
    const TITLE: &'static str;
    /// What to do, in at most two lines of 48 letters.
    const HELP: &'static str;
    /// What a player's first and second action keys press, each with a word or two for the screen.
    const BUTTONS: &'static [(Button, &'static str)];
    /// How many levels it has.
    const LEVELS: u32;
    /// What the solver may hold. The fewer there are, the further it sees.
    const MOVES: &'static [Intent];

    /// The map of a level, counted from 0. The screen has room for 256 × 224 units. The players begin at
    /// the first and second markers named `start`, or share the only one.
    fn map(level: u32) -> Result<PlatformMap>;

    /// A player's body. The referee adds the tag [`PLAYER`], and turns it toward the middle of the map.
    fn player(start: Point) -> BodyDef;

    /// Adds the game's other kinds of controller, provider and body data to a registry.
    fn kinds(registry: Registry) -> Registry {
        registry
    }

    /// Sets out a level whose map and players are in place. Its bodies are removed when it is over, as is
    /// whatever was added by [`Play::add_controller`] and [`Play::add_provider`].
    fn begin(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()>;

    /// Runs before bodies move, while the level is being played: the place to steer enemies.
    fn think(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()>;

    /// Runs after they have moved: the place to [hurt](Play::hurt), [score](Play::score) and
    /// [clear the level](Play::clear_level). The referee has already dealt with players who touched a
    /// hazard, landed fatally or fell out of the map.
    fn sense(&mut self, world: &mut Context<'_>, play: &mut Play) -> Result<()>;

    /// Draws the backdrop, the map and every body, on a canvas as large as the map with a pixel for each
    /// unit. Effects, scores and banners are laid over it afterwards.
    fn draw(&self, view: &View<'_>, canvas: &mut Canvas);

    /// How well a lone player is doing in this level, for the solver; more is better. A good measure is
    /// 10,000 for each thing done, less the steps to the next one.
    fn progress(&self, world: &WalkerWorld, player: BodyId, navigator: &mut Navigator) -> i64;
}

/// The length of the shortest straight way between two points, which may be across a wrap.
pub fn distance(map: &PlatformMap, from: Point, to: Point) -> Fx {
    let way = map.offset(from, to);
    way.x.hypot(way.y)
}
