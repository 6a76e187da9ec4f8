//! A server's word on how one body is moving.

use platform_walker::testing::Draw;
use platform_walker::{
    BodyDef, Intent, Mode, MotionState, PlatformMap, WalkerWorld, WorldOptions, presets,
};

use crate::rollback::support::{assert_says, registry, room, run, verified};

fn sent(motion: MotionState) -> MotionState {
    serde_json::from_str(&serde_json::to_string(&motion).unwrap()).unwrap()
}

#[test]
fn a_client_that_guessed_wrong_goes_on_from_the_middle_of_the_servers_jump() {
    let ((mut server, hero), (mut client, _)) = (room(), room());
    client.start_recording();
    server.set_intent(hero, Intent::RIGHT.with(platform_walker::Button::Jump)).unwrap();
    client.set_intent(hero, Intent::LEFT).unwrap();
    run(&mut server, 7);
    run(&mut client, 7);
    client.set_motion_state(hero, sent(server.body(hero).unwrap().motion_state())).unwrap();
    assert_eq!(client.body(hero).unwrap().mode(), Mode::Air);
    server.drain();
    for _ in 0..90 {
        server.step();
        client.step();
        assert_eq!((client.checksum(), client.drain()), (server.checksum(), server.drain()));
    }
    assert_eq!(verified(&client)["calls"][1]["call"], "setMotionState");
}

#[test]
fn in_random_worlds_a_body_that_is_thrown_about_and_given_its_motion_back_goes_on_as_before() {
    let mut modes = std::collections::BTreeSet::new();
    for seed in 0..150 {
        let mut draw = Draw::from_seed(seed);
        let mut server = draw.world();
        for _ in 0..12 {
            server.apply(&draw.call(&server), &registry()).ok();
            for id in server.ids() {
                server.set_intent(id, draw.intent()).unwrap();
            }
            run(&mut server, 1 + u64::from(draw.below(9)));
            let Some(body) = server.bodies().next() else { continue };
            let (id, mut client) = (body.id(), server.clone());
            modes.insert(format!("{:?}", body.mode()));
            client.set_motion_state(id, body.motion_state()).unwrap();
            assert_eq!(client.checksum(), server.checksum(), "its own motion is no change");
            client.set_drift(id, 5, 5).unwrap();
            client.set_facing(id, -body.facing()).unwrap();
            client.set_motion_state(id, sent(body.motion_state())).unwrap();
            client.validate().unwrap();
            let mut straight = server.clone();
            for _ in 0..5 {
                straight.step();
                client.step();
                // A body that a call has moved notices sooner that a solid has appeared around it.
                if straight.body(id).is_some_and(|body| body.embedded()) {
                    break;
                }
                assert_eq!(client.snapshot().diff(&straight.snapshot()), [], "seed {seed}");
            }
        }
    }
    assert!(modes.len() >= 6, "{modes:?}");
}

#[test]
fn a_motion_that_does_not_suit_the_body_is_refused_and_changes_nothing() {
    let (mut client, hero) = room();
    let mut options = WorldOptions::default();
    options.hz = 30;
    let mut slow = WalkerWorld::with_options(PlatformMap::new(8, 8, 8).unwrap(), &options).unwrap();
    let other = slow.add(BodyDef::at_feet(20, 64)).unwrap();
    let flyer = client.add(BodyDef::at_feet(40, 30).profile(presets::top_down())).unwrap();
    let before = client.checksum();
    assert_says(
        client.set_motion_state(hero, slow.body(other).unwrap().motion_state()).unwrap_err(),
        "motion.hz: found 30",
    );
    assert_says(
        client.set_motion_state(hero, client.body(flyer).unwrap().motion_state()).unwrap_err(),
        "mode",
    );
    assert_eq!(client.checksum(), before);
}

#[test]
fn a_motion_that_puts_a_body_a_little_way_into_a_wall_leaves_it_beside_that() {
    let world_with = |row| {
        let mut world = WalkerWorld::new(PlatformMap::from_rows(&["....", row], 8).unwrap());
        let hero = world.add(BodyDef::at_feet(10, 16)).unwrap();
        (world, hero)
    };
    let ((mut server, hero), (mut client, _)) = (world_with("...."), world_with("...#"));
    server.teleport(hero, 20, 16).unwrap();
    client.set_motion_state(hero, server.body(hero).unwrap().motion_state()).unwrap();
    client.step();
    // The wall is at 24, and the box reaches 6 from its centre.
    let body = client.body(hero).unwrap();
    assert_eq!((body.x(), body.embedded()), (18.into(), false));
}
