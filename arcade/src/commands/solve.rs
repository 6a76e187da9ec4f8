//! `solve`: records a win.

use std::io::{self, Write};

use clap::{Args, value_parser};
use walker_arcade::{Game, solver};

use super::{Outcome, Start, game};

const WORDS_A_LINE: usize = 16;

#[derive(Args)]
pub struct Arguments {
    /// The game to win
    #[arg(value_parser = game())]
    game: &'static Game,
    #[command(flatten)]
    start: Start,
    /// The most worlds to follow at once. Narrower beams are tried first
    #[arg(long, default_value_t = 432, value_parser = value_parser!(u16).range(1..=10_000))]
    width: u16,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let script = solver::solve(self.game, self.start.setup(1), self.width.into())?.to_string();
        let words: Vec<&str> = script.split(' ').collect();
        let mut lines = words.chunks(WORDS_A_LINE);
        Ok(lines.try_for_each(|line| writeln!(io::stdout(), "{}", line.join(" ")))?)
    }
}
