//! A bot visits every room of a project under the sync test, and prints its inputs.
//! `cargo run --example tour --features files,ldtk -- game.ldtk`

use std::error::Error;

use platform_walker::files::{LevelFlags, Loader, read_text};
use platform_walker::route::{Route, Search};
use platform_walker::testing::SyncTest;
use platform_walker::{BodyDef, Registry, presets};

pub(crate) fn tour(path: &str) -> Result<Route, Box<dyn Error>> {
    let (registry, mut flags) = (Registry::default(), LevelFlags::default());
    flags.world = true;
    let project = Loader::new(&registry).import(path, &read_text(path)?, &flags)?;
    let (map, mut world, mut inputs) = (&project.map, project.world()?, Vec::new());
    let start = BodyDef::at(map.marker("start").ok_or("the project has no start")?);
    let bot = world.add(start.profile(presets::lab_player().scaled_to(map.tile())))?;
    let mut test = SyncTest::new(world, &registry);
    for room in &project.rooms {
        let search = Search::new(test.world(), bot).ok_or("the bot is gone")?;
        let reach = search.reach();
        let centre = |(col, row)| map.cell_rect(col, row).centre() + project.origin;
        let held = reach.cells().filter(|&(col, row)| reach.holds(col, row));
        let inside = Vec::from_iter(held.filter(|&cell| room.rect.contains(centre(cell))));
        let &(col, row) = inside.get(inside.len() / 2).ok_or(format!("no way to {}", room.name))?;
        for intent in reach.route_to(col, row)?.intents() {
            test.world_mut().set_intent(bot, intent)?;
            test.step()?;
            inputs.push(intent);
        }
    }
    Ok(inputs.into_iter().collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", tour(&std::env::args().nth(1).ok_or("name a project")?)?);
    Ok(())
}
