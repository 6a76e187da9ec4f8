//! No body tunnels, and no rope is too long or in a solid. These checks share no code with collision.

use std::collections::BTreeSet;

use platform_walker::testing::MotionCheck;
use platform_walker::{
    Axis, Body, BodyId, Cell, Event, Fx, Mode, Point, Rect, Side, Sides, Snapshot, Stage, Surface,
    WalkerWorld,
};
use proptest::prelude::*;

use crate::properties::run::{config, runs};

/// The cell that a body meets at a column and a row, through its wrap or in the bounds.
fn cell_for<'a>(stage: &'a Stage, body: Body<'_>, col: i32, row: i32) -> &'a Cell {
    static BEYOND: [Cell; 2] = [Cell::EMPTY, Cell::SOLID];
    let map = stage.map();
    let fold = |at: i32, count: i32, axis| {
        if body.profile().wrap && map.wraps(axis) { at.rem_euclid(count) } else { at }
    };
    let (col, row) = (fold(col, map.cols(), Axis::X), fold(row, map.rows(), Axis::Y));
    let past = [
        (Sides::LEFT, col < 0),
        (Sides::RIGHT, col >= map.cols()),
        (Sides::TOP, row < 0),
        (Sides::BOTTOM, row >= map.rows()),
    ];
    let mut past = past.into_iter().filter(|&(_, is_past)| is_past).peekable();
    match past.peek() {
        None => map
            .cell(col, row)
            .filter(|cell| body.profile().mask.meets(cell.layers))
            .unwrap_or(&BEYOND[0]),
        Some(_) => {
            &BEYOND
                [usize::from(past.any(|(side, _)| map.solid_bounds() | side == map.solid_bounds()))]
        }
    }
}

fn meets(body: Body<'_>, surface: &Surface) -> bool {
    surface.active()
        && body.profile().mask.meets(surface.layers())
        && surface.id().body() != Some(body.id())
}

fn cells_under(stage: &Stage, area: Rect) -> impl Iterator<Item = (i32, i32)> + Clone + use<> {
    let map = stage.map();
    let cols = map.col_at(area.left)..=map.col_at(area.right - Fx::EPSILON);
    (map.row_at(area.top)..=map.row_at(area.bottom - Fx::EPSILON))
        .flat_map(move |row| cols.clone().map(move |col| (col, row)))
}

fn is_whole_solid(cell: &Cell) -> bool {
    cell.solid && cell.floor.or(cell.ceiling).is_none()
}

fn foot_of(body: Body<'_>) -> Fx {
    body.profile().foot.unwrap_or(Fx::MAX).min(body.rect().width() / 2)
}

/// There must be a way between solids from where the feet were to where they are, near the straight one.
fn assert_connected(stage: &Stage, body: Body<'_>, margin: Point) {
    let (from, to) = (body.previous(), body.position());
    let window = Rect::new(
        from.x.min(to.x) - margin.x,
        from.y.min(to.y) - margin.y,
        from.x.max(to.x) + margin.x,
        from.y.max(to.y) + margin.y,
    );
    let ends = |at: Point| {
        cells_under(
            stage,
            Rect::new(at.x - Fx::EPSILON, at.y - Fx::EPSILON, at.x + Fx::EPSILON, at.y),
        )
    };
    let (map, mut seen, mut frontier) = (stage.map(), BTreeSet::new(), BTreeSet::new());
    let mut visit = |(col, row): (i32, i32), frontier: &mut BTreeSet<_>| {
        if map.cell_rect(col, row).overlaps(window)
            && !is_whole_solid(cell_for(stage, body, col, row))
            && seen.insert((col, row))
        {
            let left = col.abs_diff(map.col_at(to.x)) + row.abs_diff(map.row_at(to.y));
            frontier.insert((left, col, row));
        }
    };
    ends(from).for_each(|cell| visit(cell, &mut frontier));
    while let Some((_, col, row)) = frontier.pop_first() {
        if ends(to).any(|end| end == (col, row)) {
            return;
        }
        for next in [(col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1)] {
            visit(next, &mut frontier);
        }
    }
    panic!("{body:?} came through a wall from {from:?}");
}

/// A fall moves across and then down, so its floors are those under where it ends; or the other way about.
fn assert_no_floor_passed(stage: &Stage, body: Body<'_>) {
    let foot = foot_of(body);
    let x = if body.profile().fall.y_first { body.previous().x } else { body.x() };
    let swept = Rect::new(x - foot, body.previous().y, x + foot, body.feet());
    for (col, row) in cells_under(stage, swept).filter(|_| swept.height() > 0 && foot > 0) {
        let (cell, top) = (cell_for(stage, body, col, row), stage.map().cell_rect(col, row).top);
        let is_floor = cell.platform && cell.floor.is_none() && top > swept.top;
        assert!(!is_floor, "{body:?} fell through the cell {col},{row}");
    }
}

/// Feet that were above a one-way surface, and are still over it, are not below it now.
fn assert_no_surface_passed(stage: &Stage, body: Body<'_>) {
    let floors = stage.surfaces().filter(|surface| {
        meets(body, surface) && !surface.teleported() && surface.id().body().is_none()
    });
    for surface in floors.filter(|surface| surface.faces().contains(Side::Top)) {
        let (now, motion) = (surface.rect(), surface.motion());
        let over = |x: Fx| now.left + motion.x.abs() < x && x < now.right - motion.x.abs();
        let stayed_over = over(body.x()) && over(body.previous().x);
        let room = Rect { bottom: body.feet(), top: now.top - body.rect().height(), ..body.rect() };
        let room = Rect {
            left: room.left.min(body.previous().x - room.width()),
            right: room.right.max(body.previous().x + room.width()),
            ..room
        };
        let could_be_lifted = cells_under(stage, room)
            .all(|(col, row)| *cell_for(stage, body, col, row) == Cell::EMPTY);
        let passed = body.previous().y < now.top - motion.y && body.feet() > now.top;
        assert!(!(stayed_over && could_be_lifted && passed), "{body:?} fell through {surface:?}");
    }
}

/// A rope is no longer than its length, and one that wraps has no point well inside a whole solid.
fn assert_rope_holds(stage: &Stage, body: Body<'_>) {
    let Some(rope) = body.rope().filter(|_| !body.frozen() && !stage.all_frozen()) else { return };
    let parts = || rope.points.windows(2).map(|ends| (ends[0], ends[1]));
    let length = |(a, b): (Point, Point)| (b.x - a.x).to_f64().hypot((b.y - a.y).to_f64());
    assert!(
        parts().map(length).sum::<f64>() <= rope.length.to_f64() + 1e-9,
        "{body:?} is beyond {rope:?}"
    );
    for (a, b) in parts().filter(|_| body.profile().grapple.as_ref().unwrap().wraps) {
        for share in (0..64).map(|part| Fx::ratio(part, 64)) {
            let (x, y) = (a.x.lerp(b.x, share), a.y.lerp(b.y, share));
            let near = Fx::EPSILON * 4;
            let mut cells = cells_under(stage, Rect::new(x - near, y - near, x + near, y + near));
            let is_inside = cells.all(|(col, row)| is_whole_solid(cell_for(stage, body, col, row)));
            assert!(!is_inside, "{rope:?} of {body:?} crosses a solid at {x},{y}");
        }
    }
}

/// Checks one step, given the world before it and its events.
pub fn assert_step_respects_solids(before: &Snapshot, world: &WalkerWorld, events: &[Event]) {
    let sloped = world.map().cells().any(|(_, _, cell)| cell.floor.or(cell.ceiling).is_some());
    let happened = |id: BodyId, name: &str| {
        events.iter().any(|event| event.body == Some(id) && event.kind.name() == name)
    };
    for (body, was) in world
        .bodies()
        .filter_map(|body| Some((body, before.body(body.id())?)))
        .filter(|(body, _)| body.enabled())
    {
        let free = |body: Body<'_>| {
            !body.embedded()
                && !body.ghost()
                && !matches!(body.mode(), Mode::Climb | Mode::Attached)
        };
        if free(body) {
            assert_rope_holds(world, body);
        }
        let climbed = [body, was].iter().any(|body| body.mode() == Mode::Climb)
            || happened(body.id(), "ladder-exit");
        // A climber's box may be in the solids beside the ladder, so there only its feet are followed.
        let in_solid = |body: Body<'_>| {
            let feet = Rect::new(
                body.x() - Fx::EPSILON,
                body.feet() - Fx::EPSILON,
                body.x() + Fx::EPSILON,
                body.feet(),
            );
            let area = if climbed { feet } else { body.rect() };
            body.embedded()
                || body.ghost()
                || body.mode() == Mode::Attached
                || cells_under(world, area).any(|(col, row)| cell_for(world, body, col, row).solid)
        };
        if in_solid(was) || (if climbed { in_solid(body) } else { !free(body) }) {
            continue;
        }
        let (profile, tile) = (body.profile(), world.map().tile());
        let alone =
            !climbed && world.surfaces().next().is_none() && body.drift() == Point::default();
        let steps =
            (profile.step_up + profile.step_down) * (1 + (body.x() - body.previous().x).abs());
        let hills = if sloped { world.map().height() } else { Fx::ZERO };
        let tight = Point::new(
            Fx::EPSILON,
            Fx::EPSILON + hills + if was.mode() == Mode::Ground { steps } else { Fx::ZERO },
        );
        let loose =
            Point::new(world.map().width() + tile.width, world.map().height() + tile.height);
        assert_connected(world, body, if alone { tight } else { loose });
        let passes =
            profile.pass_platforms || (profile.fall.drop_while_down && body.intent().y() > 0);
        let moving = !body.frozen() && !world.all_frozen() && !body.wrapped() && !passes;
        if moving
            && world.surfaces().count() == 1
            && was.mode() == Mode::Air
            && !profile.one_way_drop
            && !was.snapped()
        {
            assert_no_surface_passed(world, body);
        }
        if alone && was.mode() == Mode::Air && !passes && !body.wrapped() {
            assert_no_floor_passed(world, body);
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_body_tunnels_or_breaks_a_rule_of_motion(run in runs()) {
        let mut check = MotionCheck::new();
        run.play(&mut run.world(), |world| {
            let before = world.snapshot();
            let events = check.step(world).unwrap();
            assert_step_respects_solids(&before, world, &events);
            world.validate().unwrap();
        });
    }
}
