//! What searches and navigators cost:
//!
//! ```text
//! cargo bench --bench routes [-- chasers | mario]
//! ```
//!
//! `mario` needs the levels that `WALKER_LEVELS` names, as `tests/levels` does.

mod chasers;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/levels/corpus.rs"]
mod corpus;
#[path = "../../tests/levels/mario.rs"]
mod mario;
#[path = "../timing/mod.rs"]
mod timing;

use std::process::ExitCode;

use platform_walker::route::{NoRoute, Search};

use timing::{Outcome, Pace};

fn main() -> ExitCode {
    timing::main(|arguments| match arguments {
        [] if std::env::var_os("WALKER_LEVELS").is_none() => chasers::report(),
        [] => chasers::report().and_then(|()| report_mario()),
        [part] if part == "chasers" => chasers::report(),
        [part] if part == "mario" => report_mario(),
        _ => Err("expected chasers, mario or nothing".into()),
    })
}

fn report_mario() -> Outcome {
    for level in corpus::MARIO.levels() {
        let (world, id, (col, row)) = mario::course(level.map);
        let mut answer = Err(NoRoute::OutOfBudget);
        let mut search = || -> Outcome {
            answer = Search::new(&world, id).ok_or("no body")?.route_to(col, row);
            Ok(())
        };
        let time = Pace { rounds: 3, calls: 1 }.medians(&mut [&mut search])?[0] / 1e6;
        let answer =
            answer.map_or_else(|no| no.to_string(), |route| format!("{} steps", route.steps()));
        println!(
            "{:14} {time:8.1} ms  {answer}",
            level.name.rsplit(['/', '\\']).next().unwrap_or("")
        );
    }
    Ok(())
}
