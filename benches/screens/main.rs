//! What a body-step costs on a screen of each sort: `cargo bench --bench screens [-- SCREEN STEPS]`.
//!
//! With a screen's name, it runs just so many steps of that one and prints its count of body-steps.
//! `.ci/instructions` does that under callgrind.

mod games;
#[allow(dead_code, reason = "the other benchmarks use the rest")]
mod scene;
#[allow(dead_code, reason = "the other benchmarks use the rest")]
#[path = "../timing/mod.rs"]
mod timing;

use std::process::ExitCode;

use scene::Crowd;
use timing::{Outcome, Pace, Work};

/// A screen, with how many bodies it has.
type Screen = (Box<dyn Work>, u32);
type Build = fn() -> Outcome<Screen>;

const SCREENS: [(&str, Build); 8] = [
    ("crowd", || Ok((Box::new(Crowd::new(1000)?), 1000))),
    ("patrol", || Ok((Box::new(Crowd::on_level(32)?), 32))),
    ("ladders", || games::ladders(false)),
    ("digging", || games::ladders(true)),
    ("girders", games::girders),
    ("riders", games::riders),
    ("hills", games::hills),
    ("solids", games::solids),
];

impl Work for Crowd {
    fn run(&mut self) -> Outcome {
        std::hint::black_box(self.step()?);
        Ok(())
    }
}

fn main() -> ExitCode {
    timing::main(|arguments| match arguments {
        [] => SCREENS.into_iter().try_for_each(|(name, build)| time(name, build)),
        [name, steps] => {
            let (_, build) = SCREENS.iter().find(|own| own.0 == name).ok_or("no such screen")?;
            let ((mut screen, bodies), calls) = (build()?, steps.parse()?);
            Pace { rounds: 1, calls }.medians(&mut [&mut *screen])?;
            println!("{}", u64::from(bodies) * u64::from(calls));
            Ok(())
        }
        _ => Err("expected a screen and a number of steps, or nothing".into()),
    })
}

/// Each turn starts afresh, since bodies that play at random end up in traps, and sleep.
fn time(name: &str, build: Build) -> Outcome {
    let turn = |_| {
        let (mut screen, bodies) = build()?;
        Ok(Pace { rounds: 1, calls: 600 }.medians(&mut [&mut *screen])?[0] / f64::from(bodies))
    };
    let mut turns = (0..101).map(turn).collect::<Outcome<Vec<_>>>()?;
    turns.sort_by(f64::total_cmp);
    println!("{name:8} {:7.1} ns a body-step", turns[turns.len() / 2]);
    Ok(())
}
