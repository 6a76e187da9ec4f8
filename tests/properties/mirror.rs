//! A mirrored world moves as the mirror image.

use platform_walker::{Axis, Body, Call, Cell, Fx, PlatformMap, Side, Sides, Terrain, WalkerWorld};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::properties::run::{apply, config, runs, spell_calls};

fn mirror_sides(sides: Sides) -> Sides {
    let other = |side| match side {
        Side::Left => Side::Right,
        Side::Right => Side::Left,
        level => level,
    };
    sides.iter().map(other).collect()
}

fn mirror_cell(cell: &Cell) -> Cell {
    let mut image = cell.clone();
    image.floor = cell.floor.map(|[left, right]| [right, left]);
    image.ceiling = cell.ceiling.map(|[left, right]| [right, left]);
    image.faces = mirror_sides(cell.faces);
    image
}

fn mirror_map(map: &PlatformMap) -> PlatformMap {
    let blank = PlatformMap::new(map.cols() as u32, map.rows() as u32, map.tile()).unwrap();
    let wraps = [Axis::X, Axis::Y].into_iter().filter(|&axis| map.wraps(axis));
    let mut image = wraps
        .fold(blank.with_solid_bounds(mirror_sides(map.solid_bounds())), PlatformMap::with_wrap);
    for (col, row, cell) in map.cells() {
        image.set_cell(map.cols() - 1 - col, row, &mirror_cell(cell)).unwrap();
    }
    image
}

fn mirror_call(call: &Call, world: &WalkerWorld, image: &WalkerWorld) -> Call {
    let map = world.map();
    if let Call::SetMotionState { id, motion, .. } = call {
        let mut twins = world.bodies().zip(image.bodies());
        let (_, twin) = twins.find(|(body, _)| body.motion_state() == *motion).unwrap();
        return Call::set_motion_state(id.clone(), twin.motion_state());
    }
    if let Call::SetCell { col, row, cell, .. } = call {
        return Call::set_cell(map.cols() - 1 - col, *row, mirror_cell(cell));
    }
    // Its x is along the carrier's facing.
    if let Call::Carry { .. } = call {
        return call.clone();
    }
    let mut json = serde_json::to_value(call).unwrap();
    let arguments = json.as_object_mut().unwrap().values_mut().next().unwrap();
    for rule in arguments
        .pointer_mut("/profile/materials")
        .and_then(Value::as_object_mut)
        .into_iter()
        .flat_map(|rules| rules.values_mut())
    {
        if let Some(speed) = rule.get_mut("conveyor") {
            *speed = json!(-serde_json::from_value::<Fx>(speed.take()).unwrap());
        }
    }
    // A track's speed is along it, and a belt's is across.
    let across = if arguments["kind"] == "belt" { "/state/speed" } else { "/state/belt" };
    let mut reflect = |pointer: &str, sum: Fx| {
        if let Some(value) = arguments.pointer_mut(pointer).filter(|value| !value.is_null()) {
            *value = json!(sum - serde_json::from_value::<Fx>(Value::take(value)).unwrap());
        }
    };
    ["/vx", "/dx", "/facing", "/intent/x", "/state/angle", across]
        .iter()
        .for_each(|pointer| reflect(pointer, Fx::ZERO));
    ["/x", "/at/0", "/state/at/0", "/state/pivot/0"]
        .iter()
        .chain(&["/state/points/0/0", "/state/points/1/0", "/state/points/2/0"])
        .for_each(|pointer| reflect(pointer, map.width()));
    reflect("/col", Fx::from(map.cols() - 1));
    serde_json::from_value(json).unwrap()
}

/// What a body shows, as if it were in the first world.
fn seen(body: Body<'_>, map: &PlatformMap, mirrored: bool) -> String {
    let x = |x: Fx| if mirrored { map.width() - x } else { x };
    let col = |col: i32| if mirrored { map.cols() - 1 - col } else { col };
    let sign = if mirrored { -1 } else { 1 };
    let mut sensors = body.sensors();
    (sensors.col, sensors.ladder_x) = (col(sensors.col), sensors.ladder_x.map(x));
    let support = body.support().map(|support| match support.on {
        Terrain::Cell { col: own, row } => Terrain::Cell { col: col(own), row },
        surface => surface,
    });
    let side = |side: Side| if mirrored { mirror_sides(side.into()) } else { side.into() };
    let touches = body.touches().map(|own| (own.other, side(own.side), own.own_box, own.other_box));
    let motion = (
        x(body.x()),
        body.feet(),
        body.vx() * sign,
        body.vy(),
        body.facing().sign() * sign,
        body.mode(),
        (body.heading().0 * sign, body.heading().1, body.slope() * sign, body.carried().x * sign),
        body.rope().map(|rope| rope.points.iter().map(|at| (x(at.x), at.y)).collect::<Vec<_>>()),
        (body.rect().height(), body.timers(), body.roll_up()),
    );
    format!(
        "{motion:?} {support:?} {:?} {sensors:?} {:?}",
        body.ladder_col().map(col),
        (body.embedded(), body.outside(), body.wrapped(), touches.collect::<Vec<_>>())
    )
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_mirrored_world_moves_as_the_mirror_image(run in runs()) {
        let mut setup = run.setup.clone();
        let map = setup.map();
        let (mut world, mut image) = (WalkerWorld::new(map.clone()), WalkerWorld::new(mirror_map(&map)));
        let mut calls: Vec<_> = (0..4).map(|_| Call::Add(Box::new(setup.body(&map)))).collect();
        for (draw, steps) in &run.spells {
            // A map of another width would have another mirror.
            calls.retain(|call| !matches!(call, Call::SetMap { .. }));
            let mirrored: Vec<_> = calls.iter().map(|call| mirror_call(call, &world, &image)).collect();
            for (call, mirrored) in calls.iter().zip(&mirrored) {
                apply(&mut world, call);
                apply(&mut image, mirrored);
            }
            for _ in 0..*steps {
                world.step();
                image.step();
                for (body, twin) in world.bodies().zip(image.bodies()) {
                    prop_assert_eq!(seen(body, &map, false), seen(twin, &map, true), "step {}", world.steps());
                }
                let kinds = |world: &mut WalkerWorld| world.drain().iter().map(|event| (event.body, event.kind.name())).collect::<Vec<_>>();
                prop_assert_eq!(kinds(&mut world), kinds(&mut image));
            }
            calls = spell_calls(&mut draw.clone(), &world);
        }
    }
}
