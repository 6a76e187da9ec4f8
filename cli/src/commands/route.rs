//! `walker route`.

use std::io::{self, Write};

use clap::Args;
use platform_walker::{Mode, PlatformMap, Registry, route};

use crate::failure::{Failure, Outcome, warn};
use crate::search::{SearchOptions, Subject, failure, find_marker};
use crate::text::printable;

#[derive(Args)]
pub struct Route {
    /// The cell that the body's centre and feet are to be in, counted from 0,0 at the top left; or a marker's name
    #[arg(long, value_name = "COL,ROW|MARKER", allow_hyphen_values = true)]
    to: String,
    #[command(flatten)]
    options: SearchOptions,
}

impl Route {
    pub fn run(&self, registry: &Registry, out: &mut dyn Write) -> Outcome {
        let options = &self.options;
        let subject = options.subject(registry)?;
        let (col, row) = self.goal(subject.world.map())?;
        let (cols, rows) = (subject.world.map().cols(), subject.world.map().rows());
        // A body that stands on the top row is in the row above it.
        if !(0..cols).contains(&col) || !(-1..rows).contains(&row) {
            let fault = format_args!("found {col},{row}, expected a cell of the {cols}x{rows} map");
            return Err(Failure::at("--to", fault));
        }
        let route = options.search(&subject).route_to(col, row).map_err(|reason| {
            let (name, why) = (&subject.name, options.explain(reason));
            let message = format!("{}: {name:?} to {col},{row}: {why}", options.file.display());
            let _ = writeln!(io::stderr(), "{}", printable(&message));
            failure(reason)
        })?;
        if !arrives_in_scene(&subject, &route, (col, row)) {
            let fault = "the route is for the map and its movers, and in this scene something else disturbs it";
            warn(&options.file, fault);
        }
        Ok(writeln!(out, "{route}")?)
    }

    fn goal(&self, map: &PlatformMap) -> Outcome<(i32, i32)> {
        let cell = self
            .to
            .split_once(',')
            .and_then(|(col, row)| Some((col.trim().parse().ok()?, row.trim().parse().ok()?)));
        match cell {
            Some(cell) => Ok(cell),
            None if self.to.contains(char::is_alphabetic) && !self.to.contains(',') => {
                Ok(map.cell_of_feet(find_marker(map, "--to", &self.to)?.at))
            }
            None => {
                let expected = "a column and a row, such as 12,3, or a marker's name";
                Err(Failure::at("--to", format_args!("found {:?}, expected {expected}", self.to)))
            }
        }
    }
}

/// Plays the route among the scene's other bodies, providers, controllers and calls.
fn arrives_in_scene(
    Subject { scene, id, .. }: &Subject,
    route: &route::Route,
    goal: (i32, i32),
) -> bool {
    let mut world = scene.world();
    for intent in route.intents() {
        if scene.prepare(&mut world).and_then(|()| world.set_intent(*id, intent)).is_err() {
            return false;
        }
        world.step();
    }
    world.body(*id).is_some_and(|body| {
        body.mode() != Mode::Air && (body.sensors().col, body.sensors().row) == goal
    })
}
