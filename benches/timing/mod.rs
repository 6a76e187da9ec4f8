//! Times pieces of work against each other.
//!
//! They take short turns, so that a busy spell of the machine falls on all of them, and every turn
//! has the same number of calls, so that their worlds stay at the same step.

use std::time::{Duration, Instant};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Something that can be done again and again.
pub trait Work {
    fn run(&mut self) -> Outcome;
}

impl<F: FnMut() -> Outcome> Work for F {
    fn run(&mut self) -> Outcome {
        self()
    }
}

/// How many turns each piece of work has, and how many calls make a turn.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub rounds: u32,
    pub calls: u32,
}

impl Pace {
    const FEWEST_ROUNDS: u32 = 5;
    const MOST_ROUNDS: u32 = 101;

    /// Finds by trial the pace that fills a time budget. Very slow work overruns it.
    pub fn within(budget: Duration, works: &mut [&mut dyn Work]) -> Outcome<Self> {
        let mut calls = 1;
        loop {
            let turns = works.iter_mut().map(|work| turn(*work, calls));
            let rounds = budget.div_duration_f64(turns.sum::<Outcome<_>>()?) as u32;
            if rounds <= Self::MOST_ROUNDS {
                return Ok(Self { rounds: rounds.max(Self::FEWEST_ROUNDS), calls });
            }
            calls *= 2;
        }
    }

    /// For each piece of work, the nanoseconds of one call in its median turn.
    pub fn medians(self, works: &mut [&mut dyn Work]) -> Outcome<Vec<f64>> {
        let mut turns = vec![Vec::new(); works.len()];
        for _ in 0..self.rounds {
            for (work, turns) in works.iter_mut().zip(&mut turns) {
                turns.push(turn(*work, self.calls)?);
            }
        }
        let median = |mut turns: Vec<Duration>| {
            turns.sort();
            turns[turns.len() / 2].as_secs_f64() * 1e9 / f64::from(self.calls)
        };
        Ok(turns.into_iter().map(median).collect())
    }
}

/// Never inlined, so that callgrind can leave out all else: `--toggle-collect='*timing::turn'`.
#[inline(never)]
fn turn(work: &mut dyn Work, calls: u32) -> Outcome<Duration> {
    let start = Instant::now();
    for _ in 0..calls {
        work.run()?;
    }
    Ok(start.elapsed())
}

/// Runs a benchmark on the program's arguments, less the `--bench` that cargo adds.
pub fn main(benchmark: fn(&[String]) -> Outcome) -> std::process::ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match benchmark(&arguments) {
        Ok(()) => std::process::ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            std::process::ExitCode::FAILURE
        }
    }
}
