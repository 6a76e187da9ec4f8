//! A number from `Navigator::steps` is a promise to arrive.

use platform_walker::movers::Belt;
use platform_walker::route::Navigator;
use platform_walker::testing::Draw;
use platform_walker::{BodyDef, PlatformMap, Profile, WalkerWorld, presets};

use crate::routes::navigator::steer;
use crate::routes::replay::is_harm;
use crate::routes::support::Level;

fn steps(level: &Level, navigator: &mut Navigator) -> Option<u32> {
    navigator.steps(&level.world, level.id, level.goal.0, level.goal.1)
}

fn estimate(level: &Level, navigator: &mut Navigator) -> Option<u32> {
    navigator.estimate(&level.world, level.id, level.goal.0, level.goal.1)
}

/// Whether the body gets there unharmed, in four times so many steps and half a minute.
fn arrives(level: &Level, navigator: &mut Navigator, steps: u32) -> bool {
    let mut level = level.clone();
    for _ in 0..4 * steps + 30 * level.world.hz() {
        let Level { world, id, goal } = &mut level;
        world.set_intent(*id, navigator.intent(world, *id, goal.0, goal.1).unwrap()).unwrap();
        world.step();
        if world.drain().iter().any(is_harm) {
            return false;
        }
        let is_near = (world.body(*id).unwrap().sensors().col - goal.0).abs() <= 1;
        if is_near && estimate(&level, navigator) == Some(0) {
            return true;
        }
    }
    false
}

/// Tries 16 random journeys. Of those that the chart has, just the ones that arrive must be promised. Gives how
/// many those were.
pub fn promises_kept(draw: &mut Draw, map: &PlatformMap, profile: &Profile, name: &str) -> usize {
    let mut navigator = Navigator::default();
    let mut is_promised = || {
        let [from, goal] = [(); 2]
            .map(|()| (draw.below(map.cols() as u32) as i32, draw.below(map.rows() as u32) as i32));
        let mut world = WalkerWorld::new(map.clone());
        let body = BodyDef::at(map.cell_feet(from.0, from.1)).profile(profile.clone());
        let id = world.add(body).unwrap();
        world.step();
        let is_clear = !world.body(id).unwrap().embedded() && !world.drain().iter().any(is_harm);
        let level = Level { world, id, goal };
        let Some(charted) = estimate(&level, &mut navigator).filter(|&own| is_clear && own > 0)
        else {
            return false;
        };
        let truth = arrives(&level, &mut navigator, charted).then_some(charted);
        assert_eq!(steps(&level, &mut navigator), truth, "{name}: from {from:?} to {goal:?}");
        truth.is_some()
    };
    (0..16).filter(|_| is_promised()).count()
}

#[test]
fn it_promises_no_move_that_the_body_always_misses() {
    // Each of these maps has a move that works only from a spot that the body's strides pass over.
    for (name, seed) in [("bubble-bobble", 12), ("mario-bros", 47), ("tight", 99), ("floaty", 7)] {
        let draw = &mut Draw::from_seed(seed);
        let map = draw.map();
        promises_kept(draw, &map, &presets::named(name).unwrap().scaled_to(map.tile()), name);
    }
}

#[test]
fn it_promises_no_way_through_a_door_until_that_is_gone() {
    let mut level = Level::new(&["P.....G"], presets::lode_runner());
    let mut navigator = Navigator::default();
    level.world.add_provider("door", Belt::new(8, 8, (28, 0), 0)).unwrap();
    level.world.step();
    level.world.step();
    assert_eq!(steps(&level, &mut navigator), None);
    level.world.remove_provider("door").unwrap();
    level.world.step();
    // The next cell is 5 steps away, and each further one is 10.
    assert_eq!(steps(&level, &mut navigator), Some(55));
}

#[test]
fn it_promises_no_way_against_a_wind_that_is_faster_than_the_body() {
    let mut level = Level::new(&["..P...G"], presets::lode_runner());
    let mut navigator = Navigator::default();
    assert_eq!(steps(&level, &mut navigator), Some(35));
    level.world.set_drift(level.id, -100, 0).unwrap();
    assert_eq!(steps(&level, &mut navigator), None);
}

#[test]
fn it_knows_all_of_a_long_low_map() {
    let row = format!("P{}G", ".".repeat(400));
    let (mut level, mut navigator) =
        (Level::new(&[&row], presets::lode_runner()), Navigator::default());
    assert_eq!(steps(&level, &mut navigator), Some(5 + 400 * 10));
    assert!(steer(&mut level, &mut navigator, 1));
    assert_eq!(steps(&level, &mut navigator), Some(5 + 394 * 10));
}
