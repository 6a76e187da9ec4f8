//! Each rule catches a step that is made to break it.

use super::{MotionCheck, MotionRule};
use crate::body::{Air, Flags, ModeState, Record};
use crate::movers::Path;
use crate::number::{Fx, Position, UNIT};
use crate::{BodyDef, Intent, PlatformMap, Profile, WalkerWorld};

const ROOM: [&str; 6] = ["#.......", "#.......", "###.....", "###.....", "###.....", "########"];

fn world(bodies: &[(i32, i32, &str)], intent: Intent) -> WalkerWorld {
    let mut world = WalkerWorld::new(PlatformMap::from_rows(&ROOM, 8).unwrap());
    for &(x, feet, changes) in bodies {
        let profile = Profile::from_json(&format!(r#"{{"extends": "lab-player"{changes}}}"#));
        let id = world.add(BodyDef::at_feet(x, feet).profile(profile.unwrap())).unwrap();
        world.set_intent(id, intent).unwrap();
    }
    world
}

/// The first rule that is broken when `spoil` follows each step. Left alone, the world must break none.
fn broken(mut world: WalkerWorld, spoil: impl Fn(&mut Record, u64)) -> Option<MotionRule> {
    let (mut sound, mut check) = (world.clone(), MotionCheck::new());
    (0..60).for_each(|_| drop(check.step(&mut sound).unwrap()));
    let step = |world: &mut WalkerWorld| {
        world.step();
        let (step, stage) = (world.steps(), world.stage_mut());
        spoil(&mut stage.bodies.records[0], step);
        stage.sync_platform(0);
    };
    let mut check = MotionCheck::new();
    (0..60).find_map(|_| check.step_by(&mut world, step).err()).map(|fault| fault.rule)
}

#[test]
fn a_body_that_sinks_into_the_floor_is_not_clear() {
    let world = world(&[(40, 40, "")], Intent::NONE);
    assert_eq!(broken(world, |body, _| body.at.feet += 1), Some(MotionRule::NotInSolid));
}

#[test]
fn a_shallow_overlap_must_not_be_left() {
    let mut world = world(&[(40, 40, "")], Intent::NONE);
    world.step();
    world.stage_mut().bodies.records[0].at.feet += UNIT;
    world.stage_mut().bodies.records[0].flags.insert(crate::body::Flags::DIRTY);
    world.stage_mut().bodies.records[0].wake();
    let fault = MotionCheck::new().step(&mut world).unwrap_err();
    assert_eq!(fault.rule, MotionRule::ShallowOverlap);
}

#[test]
fn an_embedded_body_must_not_go_deeper() {
    let world = world(&[(23, 40, "")], Intent::NONE);
    assert_eq!(broken(world, |body, _| body.at.x -= UNIT / 4), Some(MotionRule::Embedded));
}

#[test]
fn a_body_must_not_be_put_back_on_the_floor_that_it_left() {
    let world = world(&[(20, 16, "")], Intent::RIGHT);
    let put_back =
        |body: &mut Record, _| body.at.x -= if body.at.x >= 27 * UNIT { 3 * UNIT } else { 0 };
    assert_eq!(broken(world, put_back), Some(MotionRule::LeavesFloor));
}

#[test]
fn an_edge_must_give_coyote_time() {
    let world = world(&[(20, 16, "")], Intent::RIGHT);
    let forget = |body: &mut Record, _| {
        if let ModeState::Air(air) = body.mode {
            body.mode = ModeState::Air(Air { coyote: 0, ..air });
        }
    };
    assert_eq!(broken(world, forget), Some(MotionRule::Coyote));
}

#[test]
fn a_lift_must_carry() {
    let mut world = world(&[(44, 16, "")], Intent::NONE);
    world.add_provider("lift", Path::new(16, 2, [(44, 16), (50, 16)], 6)).unwrap();
    let hold_back = |body: &mut Record, _| body.at.x = body.previous.x;
    assert_eq!(broken(world, hold_back), Some(MotionRule::FloorInEveryMode));
}

#[test]
fn solid_bodies_must_not_change_places() {
    let world =
        world(&[(40, 40, r#", "solid": true"#), (48, 40, r#", "solid": true"#)], Intent::NONE);
    let swap = |body: &mut Record, step| body.at.x += if step == 5 { 16 * UNIT } else { 0 };
    assert_eq!(broken(world, swap), Some(MotionRule::SolidsKeepApart));
}

#[test]
fn a_push_must_go_on_to_a_body_that_has_room() {
    let solid = r#", "solid": true"#;
    let mut world = world(&[(37, 40, solid), (43, 40, solid)], Intent::NONE);
    world.add_provider("ram", Path::new(8, 8, [(28, 32), (36, 32)], 60)).unwrap();
    // The second body is frozen for the length of each step, where the check cannot see it.
    let step = |world: &mut WalkerWorld| {
        world.stage_mut().bodies.records[1].flags.insert(Flags::FROZEN);
        world.step();
        world.stage_mut().bodies.records[1].flags.remove(Flags::FROZEN);
    };
    let mut check = MotionCheck::new();
    let fault = (0..8).find_map(|_| check.step_by(&mut world, step).err());
    assert_eq!(fault.map(|fault| fault.rule), Some(MotionRule::CrushNeedsObstacle));
}

#[test]
fn a_body_must_not_shake() {
    let world = world(&[(40, 40, "")], Intent::NONE);
    let shake = |body: &mut Record, step| body.at.x = 40 * UNIT + Fx::from(step % 2).to_bits() / 4;
    assert_eq!(broken(world, shake), Some(MotionRule::Settles));
}

#[test]
fn a_body_must_move_when_told_to() {
    let world = world(&[(40, 40, "")], Intent::RIGHT);
    let hold = |body: &mut Record, _| body.at = Position { x: 40 * UNIT, ..body.at };
    assert_eq!(broken(world, hold), Some(MotionRule::MovesWhenTold));
}
