use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_platform_walker::platform_walker::{
    self as walker, BodyDef, Button, Context, Controller, PlatformMap, WalkerWorld, movers, presets,
};
use bevy_platform_walker::{Walker, WalkerBody, WalkerEntities};
use serde::{Deserialize, Serialize};

pub const STEP: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Each update takes `frame`. The first takes no time.
pub fn app<M>(frame: Duration, plugins: impl bevy::app::Plugins<M>) -> App {
    let mut app = App::new();
    app.add_plugins(MinimalPlugins).add_plugins(plugins);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    app
}

pub fn walker(app: &mut App) -> Mut<'_, Walker> {
    app.world_mut().resource_mut()
}

/// Keeps every message of a type.
#[derive(Resource, Deref)]
pub struct Heard<M: Message>(Vec<M>);

pub fn listen<M: Message + Clone>(app: &mut App) {
    let keep = |mut heard: ResMut<Heard<M>>, mut messages: MessageReader<M>| {
        heard.0.extend(messages.read().cloned())
    };
    app.insert_resource(Heard::<M>(Vec::new())).add_systems(Update, keep);
}

pub fn heard<M: Message + std::ops::Deref<Target = walker::Event>>(
    app: &App,
) -> Vec<walker::Event> {
    app.world().resource::<Heard<M>>().iter().map(|own| **own).collect()
}

/// Each player's press of dash throws a stone, which is gone half a second later.
#[derive(Clone, Serialize, Deserialize)]
struct Stones(Vec<(u64, walker::BodyId)>);

impl Controller for Stones {
    const KIND: &'static str = "test.stones";

    fn think(&mut self, world: &mut Context<'_>) {
        for slot in 0..2 {
            if world.input(slot).pressed(Button::Dash) {
                let at = world.body(world.bound(slot).unwrap()).unwrap().position();
                let stone = world.add(BodyDef::at(at).name_prefix(format!("stone{slot}"))).unwrap();
                world.launch(stone, 40, -90).unwrap();
                self.0.push((world.steps() + 30, stone));
            }
        }
        let now = world.steps();
        for (_, stone) in self.0.extract_if(.., |own| own.0 == now) {
            world.remove(stone).unwrap();
        }
    }
}

/// Two players, a lift, and stones.
pub fn game() -> WalkerWorld {
    let rows = [
        "............",
        "............",
        "...===H==...",
        "......H.....",
        "./#\\..H..~~.",
        "############",
    ];
    let mut world = WalkerWorld::new(PlatformMap::from_rows(&rows, 8).unwrap());
    world.add_provider("lift", movers::Path::new(16, 2, [(84, 10), (84, 30)], 12)).unwrap();
    for slot in 0..2 {
        let player = world.add(BodyDef::at_feet(36, 16).profile(presets::acrobat())).unwrap();
        world.bind(slot, player).unwrap();
    }
    world.add_controller("stones", Stones(Vec::new())).unwrap();
    world
}

/// There is one entity for each body, with that body's name, and no other.
pub fn assert_entities_match(app: &mut App) {
    let mut query = app.world_mut().query::<(Entity, &WalkerBody, &Name)>();
    let mut shown: Vec<_> = query
        .iter(app.world())
        .map(|(entity, id, name)| (**id, name.to_string(), Some(entity)))
        .collect();
    shown.sort();
    let (world, entities) =
        (app.world().resource::<Walker>(), app.world().resource::<WalkerEntities>());
    let bodies: Vec<_> =
        world.bodies().map(|body| (body.id(), body.name(), entities.get(body.id()))).collect();
    assert_eq!(shown, bodies);
}
