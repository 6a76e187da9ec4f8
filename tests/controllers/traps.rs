//! Bodies that fall into holes. The hole is in column 2, from x 16 to 24, and opens at once.

use platform_walker::controllers::Dig;
use platform_walker::controllers::DigEventKind::{Buried, Escaped, Refilled, Trapped};
use platform_walker::movers::Path;
use platform_walker::route::Navigator;
use platform_walker::{
    Axis, Body, BodyId, Cell, Context, Controller, Facing, Fx, Intent, Knock, Layers, Mode,
    Registry, Result, WalkerWorld, presets,
};

use crate::controllers::dig::{FIELD, dig, digger, digger_on, log};
use crate::reference::story::{Story, map};

/// The same bricks, with nothing under them.
const BRIDGE: &str = ".......|.......|BBBBBBB|.......|.......";

fn quick() -> Dig {
    Dig::default().delay(0).hold(1)
}

/// Adds a guard over the hole, and digs. In step 8 it has fallen the 8 to the bottom.
fn ambush(mut story: Story, fields: &str) -> (Story, BodyId) {
    let guard = story.add((20, 16), &format!("foot=0 {fields}"));
    story.call(|world, _| world.set_tags(guard, &["trappable"])).play("2");
    (story, guard)
}

fn body(story: &Story, id: BodyId) -> Body<'_> {
    story.world.body(id).unwrap()
}

fn at(story: &Story, id: BodyId) -> (f64, f64) {
    (body(story, id).x().to_f64(), body(story, id).feet().to_f64())
}

#[test]
fn a_captive_waits_and_climbs_out_the_way_it_wants_with_or_without_a_floor() {
    for rows in [FIELD, BRIDGE] {
        for (intent, x) in [(Intent::NONE, 28.0), (Intent::LEFT, 12.0)] {
            let (mut story, guard) = ambush(digger(rows, quick()), "");
            assert_eq!(log(&mut story, ".", 37), [(8, Trapped)]);
            let captive = dig(&story).captive(guard).unwrap();
            assert_eq!((captive.col, captive.row, captive.progress), (2, 2, Fx::HALF));
            assert_eq!((at(story.play(".*30"), guard), captive.climbing), ((20.0, 24.0), false));

            // Up 8 and across 8, at 1 a step.
            story.call(|world, _| world.set_intent(guard, intent));
            assert_eq!(at(story.replay(".*8"), guard), (20.0, 16.0));
            assert!(dig(&story).captive(guard).unwrap().climbing);
            assert_eq!(log(&mut story, ".", 7), []);
            story.call(|world, _| world.set_intent(guard, Intent::NONE));
            assert_eq!(log(&mut story, ".", 20), [(8 + 60 + 16, Escaped)]);
            assert_eq!((at(&story, guard), body(&story, guard).mode()), ((x, 16.0), Mode::Ground));
        }
    }
}

#[test]
fn it_leaves_by_the_open_side_and_across_a_join() {
    let (mut story, guard) = ambush(digger("....|...#|BBBB", quick()), "");
    assert_eq!(at(story.replay(".*100"), guard), (12.0, 16.0));
    assert_eq!(body(&story, guard).facing(), Facing::Left);

    let joined = map("...|...|BBB").with_wrap(Axis::X).with_wrap(Axis::Y);
    let (mut story, guard) = ambush(digger_on(joined, (12, 16), "", quick()), "wrap=true");
    assert_eq!(at(story.replay(".*100"), guard), (4.0, 16.0));
}

#[test]
fn a_side_is_open_if_nothing_there_blocks_that_body() {
    // The guard faces right, and ends in the middle of column 1 or 3.
    let end = |story| {
        let (mut story, guard) = ambush(story, "mask=[1]");
        at(story.replay(".*100"), guard)
    };
    for rows in ["....|...X|BBBB", "....|...>|BBBB"] {
        assert_eq!(end(digger(rows, quick())), (12.0, 16.0), "{rows}");
    }
    let mut boxed_in = digger(FIELD, quick());
    boxed_in.call(|world, _| world.add_provider("crate", Path::new(8, 8, [(28, 8)], 0)));
    assert_eq!(end(boxed_in), (12.0, 16.0));

    let (mut scenery, mut wall) = (digger(FIELD, quick()), Cell::SOLID);
    wall.layers = !Layers::FIRST;
    scenery.call(|world, _| world.set_cell(3, 1, &wall));
    assert_eq!(end(scenery), (28.0, 16.0));
}

#[test]
fn no_fall_is_too_fast_to_be_trapped_and_other_bodies_fall_through() {
    let fast = "fall.mode=constant fall.maxSpeed=1200";
    let (mut story, guard) = ambush(digger(BRIDGE, quick().never_escape()), fast);
    assert_eq!(at(story.replay(".*200"), guard), (20.0, 24.0));
    let (mut story, guard) = ambush(digger(BRIDGE, quick().traps("alien")), "");
    assert_eq!(at(story.play(".*30"), guard), (20.0, 40.0));
}

#[test]
fn a_body_that_falls_through_the_bricks_falls_through_their_holes() {
    let (mut story, guard) = ambush(digger(BRIDGE, quick()), "mask=2");
    assert_eq!(log(&mut story, ".", 30), []);
    assert!(at(&story, guard).1 > 24.0);
}

#[test]
fn a_captive_that_is_a_platform_is_walked_over() {
    let (mut story, _) = ambush(digger(BRIDGE, quick()), "platform=true");
    assert_eq!(story.replay(".*10 R*20").at(), (32.0, 16.0));
}

#[test]
fn one_that_is_still_there_is_buried_and_the_digger_gets_the_credit() {
    let (mut story, guard) = ambush(digger(FIELD, quick().refill(Fx::HALF)), "");
    assert_eq!(log(&mut story, ".", 30), [(8, Trapped), (31, Refilled), (31, Buried)]);
    let buried = dig(&story).events()[1];
    assert_eq!((buried.body, buried.digger), (guard, story.id));
    assert_eq!((dig(&story).captive(guard), body(&story, guard).frozen()), (None, false));
}

#[test]
fn a_call_lets_a_captive_go() {
    type Call = fn(&mut WalkerWorld, BodyId) -> Result<()>;
    let calls: [Call; 4] = [
        |world, id| world.knock(id, Knock::new(0, 60)),
        |world, id| world.freeze(id, false),
        |world, id| world.teleport(id, 20, 32),
        |world, _| world.set_map(map(".......|.......|BB.BBBB|.......|.......")),
    ];
    for call in calls {
        let (mut story, guard) = ambush(digger(BRIDGE, quick()), "");
        story.play(".*20").call(|world, _| call(world, guard));
        assert_eq!((log(&mut story, ".", 30), at(&story, guard)), (vec![], (20.0, 40.0)));
    }
    let (mut story, guard) = ambush(digger(BRIDGE, quick()), "");
    story.play(".*20").call(|world, _| world.remove(guard));
    assert_eq!(dig(story.replay(".")).captives().count(), 0);
}

#[test]
fn a_chaser_falls_in_only_if_it_plans_on_the_undug_map() {
    let rows = "H---H..|H...H..|BBBBBBB";
    for is_fooled in [false, true] {
        let mut story = digger(rows, quick().never_escape());
        let (guard, mut navigator) = (story.add((52, 16), ""), Navigator::default());
        story.call(|world, _| world.set_profile(guard, &presets::lode_runner()));
        story.call(|world, _| world.set_tags(guard, &["trappable"]));
        let straight = navigator.steps(&story.world, guard, 1, 1).unwrap();
        story.play("2");
        let undug = dig(&story).undug(story.world.map());
        assert!(navigator.steps(&story.world, guard, 1, 1).unwrap() > straight);
        assert_eq!(navigator.steps_on(&story.world, &undug, guard, 1, 1), Some(straight));
        assert_eq!(navigator.intent_on(&story.world, &map("."), guard, 1, 1), None);
        for _ in 0..150 {
            let intent = match is_fooled {
                true => navigator.intent_on(&story.world, &undug, guard, 1, 1),
                false => navigator.intent(&story.world, guard, 1, 1),
            };
            story.call(|world, _| world.set_intent(guard, intent.unwrap())).play(".");
        }
        let end = if is_fooled { (2, 2) } else { (1, 1) };
        let sensors = body(&story, guard).sensors();
        assert_eq!((sensors.col, sensors.row), end);
    }
}

#[test]
fn removing_the_controller_lifts_a_captive_out_and_refills_its_hole() {
    for rows in [FIELD, BRIDGE] {
        let (mut story, guard) = ambush(digger(rows, quick().never_escape()), "");
        story.play(".*20").call(|world, _| world.remove_controller("dig"));
        assert!(!body(&story, guard).frozen());
        assert_eq!(story.world.map(), &map(rows));
        story.play(".").call(|world, _| world.set_intent(guard, Intent::RIGHT)).replay(".*8");
        assert_eq!(at(&story, guard), (28.0, 16.0));
    }
}

#[test]
fn removing_it_buries_nobody_and_leaves_a_hole_that_was_never_to_refill() {
    let (mut story, guard) = ambush(digger(FIELD, quick().traps("nobody")), "");
    story.play(".*20").call(|world, _| world.remove_controller("dig"));
    assert_eq!(story.world.map().cell(2, 2), Some(&Cell::EMPTY));
    assert!(!body(story.play("."), guard).embedded());

    let (mut story, guard) = ambush(digger(FIELD, quick().never_refill()), "");
    story.play(".*20").call(|world, _| world.remove_controller("dig"));
    assert_eq!(story.world.map().cell(2, 2).unwrap().tag, "hole");
    assert_eq!((at(&story, guard), body(&story, guard).frozen()), ((20.0, 24.0), false));
}

#[test]
fn a_removal_from_a_hook_does_the_same_and_is_replayed() {
    #[derive(Clone, serde::Serialize, serde::Deserialize)]
    struct Remover;

    impl Controller for Remover {
        const KIND: &'static str = "test.remover";

        fn sense(&mut self, world: &mut Context<'_>) {
            let _ = world.remove_controller("dig");
        }
    }

    for from_hook in [false, true] {
        let (mut story, guard) = ambush(digger(FIELD, quick()), "");
        story.play(".*20").world.start_recording();
        story.call(|world, _| match from_hook {
            true => world.add_controller("remover", Remover),
            false => world.remove_controller("dig"),
        });
        assert_eq!(at(story.play(".*2"), guard), (20.0, 16.0));
        let registry = Registry::default().with_controller::<Remover>();
        assert_eq!(story.world.replay().unwrap().verify(&registry), Ok(story.world.checksum()));
    }
}
