//! Finding inputs that win a game, by a beam search over copies of its world.
//!
//! Each round holds each of the game's [moves](crate::rules::Rules::MOVES) for a few steps in each world
//! of the beam. Worlds in which the player dies are dropped. Those with the most
//! [progress](crate::rules::Rules::progress) go on, but only a few that are alike, so that the beam also has
//! players who wait or go round. It is deterministic, and bounded by steps and never by time.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use platform_walker::route::{Navigator, Route};
use platform_walker::{Error, Intent, Rng, WalkerWorld};

use crate::rules::{Phase, Play};
use crate::{Game, Setup};

/// How many steps a move is held for.
const HOLD: usize = 6;
/// The width of the first beam. Each that fails is followed by one three times as wide.
const NARROWEST: usize = 16;
/// A beam is given up after this many rounds with no new best, which is 20 s of play.
const PATIENCE: usize = 200;
/// Or after this many in all, which is 5 minutes.
const ROUNDS: usize = 3000;
/// How many worlds that are alike can be in a beam.
const ALIKE: usize = 2;

/// Why no win was found.
#[derive(Debug)]
pub enum Unsolved {
    /// The game could not be started.
    Start(Error),
    /// Its rules gave this error.
    Fault(String),
    /// The widest beam died out, or stopped making progress.
    Stuck {
        /// The level, from 0.
        level: u32,
        /// The most progress that it made there.
        progress: i64,
        /// The inputs that make that progress, from the start of the match.
        inputs: Route,
    },
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(error) => write!(f, "{error}"),
            Self::Fault(fault) => write!(f, "the rules have a fault, at {fault}"),
            Self::Stuck { level, progress, inputs } => write!(
                f,
                "level {} was not cleared; the most progress was {progress}, by {inputs}",
                level + 1
            ),
        }
    }
}

impl std::error::Error for Unsolved {}

/// The inputs that take a lone player from a setup to a win, with no life lost.
///
/// # Errors
///
/// If no beam of up to `widest` worlds clears some level.
pub fn solve(game: &Game, setup: Setup, widest: usize) -> Result<Route, Unsolved> {
    let world = game.start(setup).map_err(Unsolved::Start)?;
    let mut solver = Solver { game, navigator: Navigator::default(), dice: Rng::new(0) };
    let mut line = Line { world, spells: Vec::new(), progress: i64::MIN };
    loop {
        match solver.play(&line)?.phase {
            Phase::Won => return Ok(line.inputs()),
            Phase::Playing => line = solver.clear_level(&line, widest)?,
            _ => line.hold(Intent::NONE),
        }
    }
}

/// A world, and how it came about.
#[derive(Clone)]
struct Line {
    world: WalkerWorld,
    /// Each was held for [`HOLD`] steps.
    spells: Vec<Intent>,
    progress: i64,
}

impl Line {
    fn hold(&mut self, intent: Intent) {
        self.world.set_input(0, intent);
        (0..HOLD).for_each(|_| self.world.step());
        self.world.drain();
        self.spells.push(intent);
    }

    fn branches(&self, moves: &[Intent]) -> impl Iterator<Item = Self> {
        moves.iter().map(|&intent| {
            let mut line = self.clone();
            line.hold(intent);
            line
        })
    }

    fn inputs(&self) -> Route {
        self.spells.iter().flat_map(|&intent| [intent; HOLD]).collect()
    }

    /// What worlds that are alike have in common: the player's place, to four units, and the count of bodies.
    fn likeness(&self) -> impl Ord + use<> {
        let player = self.world.bound(0).and_then(|id| self.world.body(id));
        let place = player.map(|body| (body.x().to_int() / 4, body.feet().to_int() / 4));
        (place, self.world.body_count())
    }
}

struct Solver<'a> {
    game: &'a Game,
    navigator: Navigator,
    /// Settles ties.
    dice: Rng,
}

impl Solver<'_> {
    fn play<'a>(&self, line: &'a Line) -> Result<&'a Play, Unsolved> {
        let play = self.game.play(&line.world);
        let play = play.ok_or_else(|| Unsolved::Fault("the removal of the referee".into()))?;
        play.fault.clone().map_or(Ok(play), |fault| Err(Unsolved::Fault(fault)))
    }

    fn clear_level(&mut self, start: &Line, widest: usize) -> Result<Line, Unsolved> {
        let mut width = NARROWEST.min(widest);
        loop {
            match self.search(start, width) {
                Err(Unsolved::Stuck { .. }) if width < widest => width = widest.min(width * 3),
                outcome => return outcome,
            }
        }
    }

    fn search(&mut self, start: &Line, width: usize) -> Result<Line, Unsolved> {
        let (mut beam, mut best) = (vec![start.clone()], start.clone());
        best.progress = i64::MIN;
        for round in start.spells.len()..start.spells.len() + ROUNDS {
            let mut next = Vec::new();
            for line in beam.iter().flat_map(|parent| parent.branches(self.game.moves)) {
                let play = self.play(&line)?;
                let Some((_, player)) = play.alive().next() else { continue };
                if play.phase == Phase::Cleared {
                    return Ok(line);
                }
                let progress = self.game.progress(&line.world, player, &mut self.navigator);
                next.extend(progress.map(|progress| Line { progress, ..line }));
            }
            beam = self.select(next, width);
            match beam.first() {
                Some(leader) if leader.progress > best.progress => best = leader.clone(),
                Some(_) if round < best.spells.len() + PATIENCE => {}
                _ => break,
            }
        }
        let level = self.play(start)?.level;
        Err(Unsolved::Stuck { level, progress: best.progress, inputs: best.inputs() })
    }

    /// The lines to go on with, the best first.
    fn select(&mut self, mut lines: Vec<Line>, width: usize) -> Vec<Line> {
        lines.sort_by_cached_key(|line| (Reverse(line.progress), self.dice.next_u64()));
        let mut counts = BTreeMap::new();
        let has_room = |line: &Line| {
            let count = counts.entry(line.likeness()).or_insert(0);
            *count += 1;
            *count <= ALIKE
        };
        lines.into_iter().filter(has_room).take(width).collect()
    }
}
