//! The command line.

mod film;
mod lab;
mod online;
mod solve;

use std::error::Error;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use walker_arcade::{Game, Setup, games, window};

/// How a command ended. The error is for the user to read.
pub type Outcome = Result<(), Box<dyn Error>>;

/// Six games made with platform-walker. With no arguments, it opens the menu.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// A game to play at once
    #[arg(value_parser = game())]
    game: Option<&'static Game>,
    /// How many play
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
    players: u8,
    #[command(flatten)]
    start: Start,
}

#[derive(Subcommand)]
enum Command {
    /// Opens a scene or a level, with tools for tuning a profile
    Lab(lab::Arguments),
    /// Waits for a second player to join over UDP
    Host(online::Host),
    /// Joins a host as the second player
    Join(online::Join),
    /// Plays a game from scripts, with no window, and writes a PNG or a GIF
    Film(film::Arguments),
    /// Finds inputs that win a game for one player, and prints them as a script
    Solve(solve::Arguments),
}

impl Arguments {
    pub fn run(self) -> Outcome {
        match self.command {
            Some(Command::Lab(arguments)) => arguments.run(),
            Some(Command::Host(arguments)) => arguments.run(),
            Some(Command::Join(arguments)) => arguments.run(),
            Some(Command::Film(arguments)) => arguments.run(),
            Some(Command::Solve(arguments)) => arguments.run(),
            None => {
                let setup = self.start.setup(self.players);
                // A level that the game lacks is refused before a window opens.
                let first = self.game.map(|game| game.start(setup).map(|world| (game, world)));
                Ok(window::open(window::arcade(first.transpose()?, setup))?)
            }
        }
    }
}

/// Where a match starts.
#[derive(Args)]
struct Start {
    /// The level to start at
    #[arg(long, requires = "game", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    level: u32,
    /// The seed of the enemies' choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Start {
    fn setup(&self, players: u8) -> Setup {
        Setup { players, seed: self.seed, level: self.level - 1 }
    }
}

/// Reads a game's id.
fn game() -> impl TypedValueParser<Value = &'static Game> {
    let ids = games::ALL.iter().map(|game| PossibleValue::new(game.id).help(game.title));
    PossibleValuesParser::new(ids).try_map(|id| games::find(&id).ok_or("there is no such game"))
}
