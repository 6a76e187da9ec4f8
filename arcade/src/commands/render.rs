//! `walker-arcade render`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use platform_walker::Script;
use platform_walker::files::Destination;
use walker_arcade::Game;
use walker_arcade::film::Film;
use walker_arcade::rules::READY_STEPS;

use super::{Outcome, Start, game};

/// An hour of play.
const MOST_STEPS: u64 = 216_000;
/// Five minutes.
const LONGEST_GIF: u64 = 18_000;

#[derive(Args)]
pub struct Arguments {
    /// The game to play
    #[arg(value_parser = game())]
    game: &'static Game,
    /// The picture to write: a .png of the last step, or an animated .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// A player's inputs, such as ".*90 R*30 RJ". Give it twice for two players
    #[arg(long, value_name = "SCRIPT")]
    inputs: Vec<Script>,
    /// The first step of a GIF
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_step: u64,
    /// The last step [default: the end of the inputs, and at least the first step of play]
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// Pixels to a unit, of which the screen has 256 × 240
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=8))]
    scale: u8,
    #[command(flatten)]
    start: Start,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let Self { game, output, inputs, first_step: first, steps, scale, start } = self;
        let written = inputs.iter().filter_map(Script::steps);
        let last = steps.unwrap_or_else(|| written.fold(u64::from(READY_STEPS) + 1, u64::max));
        if last > MOST_STEPS || first > last {
            let limit = format!("go forward and end by step {MOST_STEPS}");
            return Err(format!("a run from step {first} to step {last} must {limit}").into());
        }
        let players = inputs.len().max(1).try_into().unwrap_or(u8::MAX);
        let film = Film::new(game, start.setup(players), inputs, scale)?;

        let is = |format| output.extension().is_some_and(|end| end.eq_ignore_ascii_case(format));
        if is("png") {
            Ok(Destination::with_signature(&output, "a PNG", b"\x89PNG")?.write(film.png(last)?)?)
        } else if !is("gif") {
            Err(format!("{}: expected a name that ends in .png or .gif", output.display()).into())
        } else if last - first > LONGEST_GIF {
            let advice = "give --first-step or --steps";
            Err(format!("a GIF has at most {LONGEST_GIF} steps; {advice}").into())
        } else {
            let place = Destination::with_signature(&output, "a GIF", b"GIF8")?;
            Ok(place.write(film.gif(first, last)?)?)
        }
    }
}
