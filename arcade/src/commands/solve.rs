//! `walker-arcade solve`.

use std::io::{self, Write};

use clap::{Args, value_parser};
use walker_arcade::Game;
use walker_arcade::solver::{Unsolved, solve};

use super::{Failure, Outcome, Start, game};

const WORDS_A_LINE: usize = 16;

#[derive(Args)]
pub struct Arguments {
    /// The game to win
    #[arg(value_parser = game())]
    game: &'static Game,
    #[command(flatten)]
    start: Start,
    /// The most worlds to follow at once. Narrower beams are tried first
    #[arg(long, value_name = "N", default_value_t = 432)]
    #[arg(value_parser = value_parser!(u16).range(1..=10_000))]
    width: u16,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let script = match solve(self.game, self.start.setup(1), self.width.into()) {
            Ok(route) => route.to_string(),
            Err(Unsolved::Start(error)) => return Err(error.into()),
            Err(unsolved) => return Err(Failure::No(unsolved.to_string())),
        };
        let words: Vec<&str> = script.split(' ').collect();
        let mut lines = words.chunks(WORDS_A_LINE);
        match lines.try_for_each(|line| writeln!(io::stdout(), "{}", line.join(" "))) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("standard output: {error}").into())
            }
            _ => Ok(()),
        }
    }
}
