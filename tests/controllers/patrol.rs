//! Bodies that walk to and fro.

use platform_walker::controllers::Patrol;
use platform_walker::movers::Path;
use platform_walker::{Button, Facing, Intent, PlatformMap, presets};

use crate::reference::story::{Story, map, profile, story};

/// A floor at 16 from x 16 to 40, 8 above the map's bottom. The map is 56 wide.
const SHELF: &str = ".......|.......|..###..";

fn patrolling(patrol: Patrol) -> Story {
    let mut story = story(SHELF, (28, 16), "");
    story.call(|world, id| world.set_tags(id, &["patrol"]));
    story.call(|world, _| world.add_controller("patrol", patrol));
    story
}

#[test]
fn it_walks_off_an_edge_and_then_between_two_walls() {
    let mut story = patrolling(Patrol::default());
    assert_eq!(story.replay(".*25").at(), (53.0, 24.0));
    assert_eq!(story.replay(".*10").x(), 43.0);
    assert_eq!(story.replay(".*10").x(), 53.0);
}

#[test]
fn if_asked_it_turns_where_the_front_of_its_box_meets_an_edge() {
    for (facing, first, second) in [(Facing::Right, 37.0, 19.0), (Facing::Left, 19.0, 37.0)] {
        let mut story = patrolling(Patrol::default().edges());
        story.call(|world, id| world.set_facing(id, facing));
        assert_eq!(story.replay(".*9").at(), (first, 16.0));
        assert_eq!(story.replay(".*18").at(), (second, 16.0));
        assert_eq!(story.replay(".*18").at(), (first, 16.0));
    }
}

#[test]
fn it_leaves_buttons_and_other_bodies_alone() {
    let mut story = patrolling(Patrol::default());
    let other = story.add((20, 16), "");
    assert_eq!(story.play("J").body().intent(), Intent::RIGHT.with(Button::Jump));
    assert_eq!(story.world.body(other).unwrap().intent(), Intent::NONE);
}

#[test]
fn after_a_stun_at_an_edge_it_turns_once() {
    let mut story = patrolling(Patrol::default().edges());
    story.play(".*9").call(|world, id| world.stun(id, 1));
    assert_eq!(story.play(".*60").x(), 37.0);
    assert_eq!(story.play(".*5").x(), 32.0);
}

#[test]
fn one_that_skids_or_is_quick_stays_on_its_floor_and_walks_most_of_it() {
    // A floor at 16 from x 16 to 144.
    let rows = format!("{0}|{0}|..{1}..", ".".repeat(20), "#".repeat(16));
    let skids = ["walk.decel=100", "walk.turn=100", "walk.ease=0.3", "walk.speed=900 foot=0"];
    let presets = presets::NAMES.iter().map(|name| presets::named(name).unwrap());
    let walkers = presets.filter(|own| !own.flight.enabled && own.shot.is_none());
    for (index, profile) in skids.map(profile).into_iter().chain(walkers).enumerate() {
        let mut story = Story::new(map(&rows), (80, 16), profile);
        story.call(|world, id| world.set_tags(id, &["patrol"]));
        story.call(|world, _| world.add_controller("patrol", Patrol::default().edges()));
        let (mut left, mut right) = (80.0_f64, 80.0_f64);
        for step in 0..900 {
            assert_eq!(story.play(".").feet(), 16.0, "profile {index}, step {step}");
            (left, right) = (left.min(story.x()), right.max(story.x()));
        }
        assert!(left < 32.0 && right > 128.0, "profile {index}: from {left} to {right}");
    }
}

#[test]
fn one_that_skids_stays_on_a_floor_that_is_shorter_than_its_skid_from_full_speed() {
    let mut story = story(SHELF, (28, 16), "walk.accel=200 walk.decel=20");
    story.call(|world, id| world.set_tags(id, &["patrol"]));
    story.call(|world, _| world.add_controller("patrol", Patrol::default().edges()));
    assert_eq!(story.replay(".*40").play(".*600").feet(), 16.0);
}

#[test]
fn one_that_skids_stays_on_a_lift_and_on_a_belt() {
    for (speed, belt) in [(30, 0), (200, 0), (0, 20), (0, -40), (30, 20)] {
        let mut story =
            Story::new(PlatformMap::new(60, 8, 8).unwrap(), (100, 32), profile("walk.decel=100"));
        let floor = Path::new(128, 4, [(100, 32), (300, 32)], speed).belt(belt);
        story.call(|world, _| world.add_provider("floor", floor));
        story.call(|world, id| world.set_tags(id, &["patrol"]));
        story.call(|world, _| world.add_controller("patrol", Patrol::default().edges()));
        let facings = (0..1500).map(|_| story.play(".").body().facing()).collect::<Vec<_>>();
        let turns = facings.chunk_by(PartialEq::eq).count() - 1;
        assert!(story.feet() == 32.0 && (4..20).contains(&turns), "{speed}, {belt}: {turns}");
    }
}
