use std::time::Duration;

use bevy::prelude::*;
use bevy_platform_walker::platform_walker::{
    BodyDef, Intent, PlatformMap, Script, WalkerWorld, WorldOptions,
};
use bevy_platform_walker::*;

use crate::support::*;

#[test]
fn at_any_frame_rate_it_gives_the_plain_worlds_checksums_and_events() {
    let input = |slot: u8, step| Script::random(slot.into()).intent(step);
    for frame in [STEP, STEP * 3, Duration::from_millis(7)] {
        let (mut app, mut plain, mut events) = (app(frame, WalkerPlugin), game(), Vec::new());
        let play = move |mut walker: ResMut<Walker>| {
            let step = walker.steps() + 1;
            (0..2).for_each(|slot| walker.set_input(slot, input(slot, step)));
        };
        app.insert_resource(Walker(game()))
            .add_systems(FixedUpdate, play.before(WalkerSystems::Step));
        app.add_plugins((listen::<WalkerEvent>, listen::<ConfirmedEvent>));
        while plain.steps() < 600 {
            app.update();
            for step in plain.steps() + 1..=walker(&mut app).steps() {
                (0..2).for_each(|slot| plain.set_input(slot, input(slot, step)));
                plain.step();
                plain.drain_into(&mut events);
            }
            assert_eq!(walker(&mut app).checksum(), plain.checksum());
            assert_entities_match(&mut app);
        }
        assert!(plain.bodies_added() > 10 && events.len() > 50);
        assert_eq!(heard::<WalkerEvent>(&app), events);
        assert_eq!(heard::<ConfirmedEvent>(&app), events);
    }
}

#[test]
fn it_steps_at_the_worlds_rate() {
    let mut options = WorldOptions::default();
    options.hz = 25;
    let mut app = app(Duration::from_millis(10), WalkerPlugin);
    app.insert_resource(Walker(
        WalkerWorld::with_options(PlatformMap::new(8, 8, 8).unwrap(), &options).unwrap(),
    ));
    (0..=200).for_each(|_| app.update());
    assert_eq!(walker(&mut app).steps(), 2 * 25);
}

#[test]
fn a_tap_between_two_steps_is_not_lost() {
    let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8).unwrap());
    let hero = world.add(BodyDef::at_feet(20, 64)).unwrap();
    world.bind(0, hero).unwrap();
    let mut app = app(STEP / 4, (WalkerPlugin, listen::<WalkerEvent>));
    app.insert_resource(Walker(world));
    for intent in
        [Intent::NONE, Intent::JUMP, Intent::NONE, Intent::NONE, Intent::NONE, Intent::NONE]
    {
        app.world_mut().resource_mut::<WalkerInputs>().set(0, intent);
        app.update();
    }
    assert_eq!(
        Vec::from_iter(heard::<WalkerEvent>(&app).iter().map(|own| own.kind.name())),
        ["jumped"]
    );
}
