//! Digging, and the life of a hole.

use platform_walker::controllers::{Dig, DigEventKind};
use platform_walker::{
    Axis, Button, Cell, Facing, Fx, Intent, PlatformMap, WalkerWorld, WorldOptions,
};

use crate::reference::story::{Story, map, profile};

/// Bricks from 16 to 24, on the map's bottom.
pub const FIELD: &str = ".......|.......|BBBBBBB";

pub fn digger_on(map: PlatformMap, at: (i32, i32), fields: &str, dig: Dig) -> Story {
    let mut story = Story::new(map, at, profile(&format!("foot=0 {fields}")));
    story.call(|world, id| world.set_tags(id, &["digger"]));
    story.call(|world, _| world.add_controller("dig", dig));
    story
}

/// A digger in column 1.
pub fn digger(rows: &str, dig: Dig) -> Story {
    digger_on(map(rows), (12, 16), "", dig)
}

pub fn dig(story: &Story) -> &Dig {
    story.world.controller("dig").unwrap()
}

/// Runs a script, and gives the controller's events with their steps.
pub fn log(story: &mut Story, script: &str, steps: u32) -> Vec<(u64, DigEventKind)> {
    let mut told = Vec::new();
    for step in 0..steps {
        story.replay(if step == 0 { script } else { "." });
        told.extend(dig(story).events().iter().map(|event| (story.world.steps(), event.kind)));
    }
    told
}

fn dug(story: &Story) -> Vec<(i32, i32)> {
    dig(story).holes().map(|hole| (hole.col, hole.row)).collect()
}

#[test]
fn a_hole_opens_26_steps_after_the_press_and_refills_360_later() {
    use DigEventKind::{Opened, Refilled, Started};
    let mut story = digger(FIELD, Dig::default());
    assert_eq!(log(&mut story, "2", 400), [(1, Started), (27, Opened), (387, Refilled)]);
    assert_eq!(story.world.map(), &map(FIELD));
}

#[test]
fn the_times_are_in_seconds() {
    let mut options = WorldOptions::default();
    options.hz = 30;
    let world = WalkerWorld::with_options(map(FIELD), &options).unwrap();
    let mut story = Story::in_world(world, (12, 16), profile(""));
    story.call(|world, id| world.set_tags(id, &["miner"]));
    story.call(|world, _| world.add_controller("dig", Dig::default().diggers("miner")));
    let steps: Vec<_> = log(&mut story, "2", 200).iter().map(|&(step, _)| step).collect();
    assert_eq!(steps, [1, 1 + 13, 1 + 13 + 180]);
}

#[test]
fn the_map_and_the_report_show_each_stage() {
    let stage = |story: &Story| {
        let (hole, cell) = (dig(story).hole(2, 2).unwrap(), story.world.map().cell(2, 2).unwrap());
        assert_eq!((hole.digger, hole.open), (story.id, !cell.solid));
        (cell.tag.clone(), hole.progress.to_f64())
    };
    let mut story = digger(FIELD, Dig::default());
    assert_eq!(stage(story.play("2 .*13")), ("digging".into(), 0.5));
    assert_eq!(dig(&story).undug(story.world.map()), map(FIELD));
    assert_eq!(stage(story.play(".*13 .*90")), ("hole".into(), 0.25));
    assert_eq!(dig(&story).undug(story.world.map()), map(FIELD));
    story.world.freeze_all(true);
    assert_eq!(stage(story.play("1*500")), ("hole".into(), 0.25));
    assert_eq!(dug(&story), [(2, 2)]);
}

#[test]
fn the_digger_faces_its_work_and_stands_until_it_is_done() {
    let mut story = digger(FIELD, Dig::default());
    assert_eq!((story.play("1 R2*25").x(), story.body().facing()), (12.0, Facing::Left));
    assert_eq!((story.play("R").x(), dug(&story)), (13.0, vec![(0, 2)]));
}

#[test]
fn one_button_digs_the_way_that_the_body_faces() {
    for (script, col) in [("R J", 2), ("L J", 0)] {
        let one = Dig::default().buttons(Button::Jump, Button::Jump);
        let mut story = digger_on(map(FIELD), (12, 16), "jump.kind=none", one);
        assert_eq!(dug(story.play(script)), [(col, 2)]);
    }
}

#[test]
fn only_a_held_body_digs_and_only_a_bare_diggable_cell() {
    let cases = [
        ("...|...|##B", 16, "", true),
        ("...|..^|##B", 16, "", true),
        ("...|.-.|..B", 16, "hang.catchWhenFalling=true", true),
        ("...|.H.|.HB", 19, "climb.catchWhenFalling=true", true),
        ("...|.H.|.HB", 21, "climb.catchWhenFalling=true", false),
        ("...|...|..B", 16, "", false),
        ("...|...|###", 16, "", false),
        ("...|..#|##B", 16, "", false),
        ("...|..H|##B", 16, "", false),
        ("...|..-|##B", 16, "", false),
        ("...|..X|##B", 16, "", false),
        ("...|..=|##B", 16, "", false),
        ("..|..|BB", 16, "", false),
    ];
    for (rows, feet, fields, digs) in cases {
        let mut story = digger_on(map(rows), (12, feet), fields, Dig::default());
        assert_eq!(!dug(story.play("2")).is_empty(), digs, "{rows} {feet}");
    }
    let mut stranger = digger(FIELD, Dig::default().diggers("miner"));
    assert_eq!(dug(stranger.play("2")), []);
}

#[test]
fn a_body_that_wraps_digs_across_the_join() {
    for (fields, expected) in [("wrap=true", vec![(6, 2)]), ("", vec![])] {
        let mut story = digger_on(map(FIELD).with_wrap(Axis::X), (4, 16), fields, Dig::default());
        assert_eq!(dug(story.play("1")), expected);
    }
}

#[test]
fn a_digger_in_its_own_hole_is_buried() {
    let mut story = digger(FIELD, Dig::default().delay(0).refill(1));
    assert_eq!(story.replay("2 R*8 .*51").feet(), 24.0);
    let [refilled, buried] = dig(story.hush().replay(".")).events() else { panic!() };
    assert_eq!((refilled.kind, buried.kind), (DigEventKind::Refilled, DigEventKind::Buried));
    assert_eq!((buried.col, buried.row, buried.digger), (2, 2, buried.body));
    assert_eq!(story.told(), ["embedded Edit cell 2,2"]);
}

#[test]
fn a_hole_that_never_refills_can_be_filled() {
    let mut story = digger(FIELD, Dig::default().never_refill());
    let fill = |story: &mut Story| story.world.controller_mut::<Dig>("dig").unwrap().fill(2, 2);
    assert!(!fill(story.play("2")));
    assert_eq!(dig(story.play(".*1000")).hole(2, 2).unwrap().progress, Fx::ZERO);
    assert!(fill(&mut story));
    assert_eq!(story.replay(".").world.map(), &map(FIELD));
}

#[test]
fn a_cell_that_two_controllers_dig_comes_back_whole() {
    let mut story = digger(FIELD, Dig::default());
    story.play("2");
    let rival = story.add((28, 16), "");
    story.call(|world, _| world.set_tags(rival, &["drill"]));
    story.call(|world, _| world.set_intent(rival, Intent::NONE.with(Button::Game1)));
    let drill = Dig::default().diggers("drill").delay(0).refill(1);
    story.call(|world, _| world.add_controller("drill", drill)).play(".");
    assert_eq!(story.world.map().cell(2, 2).unwrap().tag, "hole");
    story.call(|world, _| world.remove(rival));
    assert_eq!(story.replay(".*60").world.map(), &map(FIELD));
}

#[test]
fn an_edit_or_a_new_map_is_never_undone() {
    // While it is being dug, and while it is open.
    for script in ["2 .*10", "2 .*40"] {
        for next in [map(FIELD), map("...|...|##."), map(".")] {
            let mut story = digger(FIELD, Dig::default());
            story.play(script).call(|world, _| world.set_map(next.clone()));
            assert_eq!(dig(&story).undug(story.world.map()), next);
            assert_eq!((dug(story.play(".")), story.play(".*400").world.map()), (vec![], &next));
        }
        let mut story = digger(FIELD, Dig::default());
        story.play(script).call(|world, _| world.set_cell(2, 2, &Cell::LADDER));
        assert_eq!(story.play(".*400").world.map().cell(2, 2), Some(&Cell::LADDER));
    }
}

#[test]
fn removing_the_controller_stops_the_digging_and_undoes_no_edit() {
    let mut story = digger(FIELD, Dig::default());
    story.play("2 .*5").call(|world, _| world.remove_controller("dig"));
    assert_eq!(story.world.map(), &map(FIELD));

    let mut story = digger(FIELD, Dig::default());
    story.play("2 .*40").call(|world, _| world.set_cell(2, 2, &Cell::SOLID));
    story.call(|world, _| world.remove_controller("dig"));
    assert_eq!(story.world.map().cell(2, 2), Some(&Cell::SOLID));
}
