//! Times the crowd, on its own map and on a side-scroller's level, on this library, on two peers and on a bare stepper:
//!
//! ```text
//! cargo run --release --manifest-path benches/peers/Cargo.toml [-- --json]
//! ```
//!
//! It fails unless the bodies of all four move alike, both before and after they are timed.

mod bare;
mod engine;
mod gait;
mod quad;
mod rapier;
mod saving;
#[allow(dead_code, reason = "the other benchmarks use the rest")]
#[path = "../../screens/scene.rs"]
mod scene;
#[path = "../../timing/mod.rs"]
mod timing;

use std::process::ExitCode;

use engine::{Driven, Engine};
use gait::Gait;
use saving::Saving;
use scene::Crowd;
use timing::{Outcome, Pace, Work};

const SIZES: [u32; 3] = [16, 1000, 10_000];
const ON_LEVEL: u32 = 32;
const JSON_SIZE: u32 = 1000;
const ENGINES: [&str; 4] = ["platform-walker", "macroquad-platformer", "rapier2d", "bare stepper"];

/// What was measured at one size. The lists are in the order of [`ENGINES`].
struct Figures {
    bodies: u32,
    /// Nanoseconds a body-step.
    steps: Vec<f64>,
    gaits: Vec<Gait>,
    saving: Saving,
}

fn main() -> ExitCode {
    timing::main(|arguments| match arguments {
        [] => {
            for bodies in SIZES {
                measure(Crowd::new(bodies)?)?.print_table("bodies");
            }
            measure(Crowd::on_level(ON_LEVEL)?).map(|it| it.print_table("on a level"))
        }
        [flag] if flag == "--json" => measure(Crowd::new(JSON_SIZE)?).map(|it| it.print_json()),
        _ => Err(format!("got {arguments:?}, expected no argument or --json").into()),
    })
}

fn measure(crowd: Crowd) -> Outcome<Figures> {
    let bodies = crowd.world.body_count();
    let mut engines: [Box<dyn Engine>; 4] = [
        Box::new(crowd.clone()),
        Box::new(Driven::<quad::Quad>::like(&crowd)),
        Box::new(Driven::<rapier::Rapier>::like(&crowd)),
        Box::new(Driven::<bare::Bare>::like(&crowd)),
    ];
    let gaits = alike_gaits(&mut engines)?;
    let pace = Pace { rounds: 61, calls: (50_000 / bodies).min(200) };
    let steps = pace.medians(&mut engines.each_mut().map(|it| &mut **it as &mut dyn Work))?;
    alike_gaits(&mut engines)?;
    let steps = steps.iter().map(|step| step / f64::from(bodies)).collect();
    Ok(Figures { bodies, steps, gaits, saving: Saving::measure(crowd)? })
}

/// Watches each engine for a while, and holds it to this library.
fn alike_gaits(engines: &mut [Box<dyn Engine>]) -> Outcome<Vec<Gait>> {
    let gaits = engines.iter_mut().map(|engine| Gait::watch(&mut **engine));
    let gaits = gaits.collect::<Outcome<Vec<_>>>()?;
    for (name, gait) in ENGINES.iter().zip(&gaits) {
        gait.check_like(&gaits[0]).map_err(|error| format!("{name} moves differently: {error}"))?;
    }
    Ok(gaits)
}

impl Figures {
    fn print_table(&self, which: &str) {
        let title = format!("{} {which}", self.bodies);
        println!("{title:<22} ns a body-step   × ours   units/s   on the ground   jumps/s");
        for ((name, step), gait) in ENGINES.iter().zip(&self.steps).zip(&self.gaits) {
            let (ratio, ground) = (step / self.steps[0], gait.on_the_ground * 100.0);
            let Gait { speed, jumps, .. } = gait;
            println!(
                "  {name:<20} {step:>14.1} {ratio:>8.2} {speed:>9.1} {ground:>14.1}% {jumps:>9.3}"
            );
        }
        let Saving { save, restore, checksum, memcpy, xxh3 } = self.saving;
        for (name, own, yardstick, base) in [
            ("save", save, "memcpy", memcpy),
            ("restore", restore, "memcpy", memcpy),
            ("checksum", checksum, "xxh3", xxh3),
        ] {
            let (ratio, bytes) = (own / base, saving::BYTES_A_BODY);
            println!(
                "  {name:<8} {own:>9.0} ns = {ratio:.2} × {yardstick} of {bytes} bytes a body ({base:.0} ns)"
            );
        }
        println!();
    }

    fn print_json(&self) {
        let ratio = |over: f64, under: f64| (over / under * 1000.0).round() / 1000.0;
        let [ours, quad, rapier, bare] = std::array::from_fn(|engine| self.steps[engine]);
        let Saving { save, restore, checksum, memcpy, xxh3 } = self.saving;
        let figures = serde_json::json!({
            "vs_macroquad_platformer": ratio(quad, ours),
            "vs_rapier": ratio(rapier, ours),
            "over_floor": ratio(ours, bare),
            "save_over_memcpy": ratio(save, memcpy),
            "restore_over_memcpy": ratio(restore, memcpy),
            "checksum_over_xxh3": ratio(checksum, xxh3),
        });
        println!("{figures}");
    }
}
