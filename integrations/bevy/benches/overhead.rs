//! What the plugin adds to a step: a frame with it, less a frame of an empty app, against the plain world.

#[allow(dead_code, reason = "the other benchmarks use the rest")]
#[path = "../../../benches/screens/scene.rs"]
mod scene;
#[allow(dead_code, reason = "the other benchmarks use the rest")]
#[path = "../../../benches/timing/mod.rs"]
mod timing;

use std::process::ExitCode;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_platform_walker::platform_walker::{Button, Intent};
use bevy_platform_walker::{Walker, WalkerPlugin, WalkerSystems};
use scene::Crowd;
use timing::Pace;

const STEP: Duration = Duration::from_nanos(1_000_000_000 / 60);

fn empty_app() -> App {
    let mut app = App::new();
    app.add_plugins(MinimalPlugins).insert_resource(Time::<Fixed>::from_duration(STEP));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(STEP)).update();
    app
}

fn app_of(crowd: &Crowd) -> App {
    let (mut app, mut minds) = (empty_app(), crowd.walkers.clone());
    let think = move |mut walker: ResMut<Walker>| {
        minds.iter_mut().try_for_each(|mind| -> Result {
            let (way, jump) =
                mind.think(walker.body(mind.id).is_some_and(|body| body.sensors().hit_wall));
            Ok(walker.set_intent(mind.id, Intent::toward(way).with_button(Button::Jump, jump))?)
        })
    };
    app.add_plugins(WalkerPlugin).insert_resource(Walker(crowd.world.clone()));
    app.add_systems(FixedUpdate, think.before(WalkerSystems::Step));
    app
}

fn main() -> ExitCode {
    timing::main(|_| {
        for bodies in [32, 1000, 10_000] {
            let mut crowd = Crowd::new(bodies)?;
            let (mut app, mut empty) = (app_of(&crowd), empty_app());
            let frame = |app: &mut App| {
                app.update();
                Ok(())
            };
            let pace = Pace { rounds: 61, calls: (50_000 / bodies).min(200) };
            let times = pace.medians(&mut [
                &mut || Ok(crowd.step().map(drop)?),
                &mut || frame(&mut app),
                &mut || frame(&mut empty),
            ])?;
            if app.world().resource::<Walker>().checksum() != crowd.world.checksum() {
                return Err("the app played another game".into());
            }
            let [plain, added, empty] =
                [times[0], times[1] - times[2] - times[0], times[2]].map(|own| own / 1000.0);
            println!(
                "{bodies} bodies: a plain step takes {plain:.1} µs, the plugin adds {added:.1}, and an empty frame takes {empty:.1}"
            );
        }
        Ok(())
    })
}
