//! Sending a bot to a click.

use walker_arcade::lab::Command;

use super::Bench;

const TOWER: &str = "\
.......#......
..........H###
..........H###
.P........H###
####^^########
##############";

/// Clicks, and lets the search end.
pub fn send(bench: &mut Bench, col: i32, row: i32) {
    let point = bench.centre_of(col, row);
    bench.obey(Command::SendBot(point));
    assert!((0..20_000).any(|_| !bench.think()));
}

fn cell_of_bot(bench: &Bench) -> Option<(i32, i32)> {
    let sensors = bench.world().body(bench.bot()?.errand()?.body)?.sensors();
    Some((sensors.col, sensors.row))
}

/// Runs the errand to its end.
fn wait(bench: &mut Bench) {
    let steps = bench.bot().unwrap().errand().unwrap().path.as_ref().unwrap().steps();
    bench.play(&format!(".*{steps}"));
}

#[test]
fn a_bot_goes_from_the_player_to_whatever_is_under_a_click() {
    let mut bench = Bench::open(&[("a.txt", TOWER)]);
    // In the ceiling, in the air, on a ladder, and deep in a solid.
    for (click, goal) in
        [((7, 0), (7, 3)), ((8, 0), (8, 3)), ((10, 2), (10, 2)), ((12, 4), (12, 0))]
    {
        send(&mut bench, click.0, click.1);
        assert_eq!(cell_of_bot(&bench), Some((1, 3)));
        wait(&mut bench);
        assert_eq!(cell_of_bot(&bench), Some(goal));
        assert_eq!((bench.world().body_count(), bench.body().x()), (2, 12.into()));
    }
}

#[test]
fn the_bot_has_the_players_profile_and_says_when_that_has_no_way() {
    let mut bench =
        Bench::open(&[("a.txt", TOWER), ("profile.json", r#"{"extends": "lode-runner"}"#)]);
    send(&mut bench, 8, 3);
    bench.assert_told("To 8,3: no route");
    assert_eq!(bench.world().body_count(), 1);
}

#[test]
fn a_long_search_takes_many_slices_and_the_world_goes_on_between_them() {
    let mut bench = Bench::open(&[]);
    let far = bench.world().map().marker("dash").unwrap();
    bench.obey(Command::SendBot(far));
    for _ in 0..5 {
        assert!(bench.think());
        bench.play("R");
    }
    assert!(bench.bot().unwrap().search().is_some() && bench.world().steps() == 5);

    // Another click takes its place, and a new profile ends it.
    send(&mut bench, 7, 32);
    bench.assert_told("To 7,32 in");
    bench.obey(Command::SendBot(far));
    bench.obey(Command::SwitchProfile(1));
    assert!(!bench.think());
}

#[test]
fn a_rewind_takes_back_an_errand_and_the_one_before_goes_on() {
    let mut bench = Bench::open(&[("a.txt", TOWER)]);
    send(&mut bench, 10, 2);
    bench.play(".*20");
    send(&mut bench, 0, 3);
    bench.play(".*5");
    bench.repeat(Command::StepBack, 25);
    wait(&mut bench);
    assert_eq!(cell_of_bot(&bench), Some((10, 2)));
}

#[test]
fn a_bot_that_the_scene_throws_off_says_so() {
    let scene = r#"{"map": {"rows": ["P.......", "BBBBBBBB"]}, "bodies": [{"profile": "lode-runner"}],
        "calls": [{"step": 5, "call": "setCell", "col": 4, "row": 0, "cell": "B"}]}"#;
    let mut bench = Bench::open(&[("a.json", scene)]);
    send(&mut bench, 7, 0);
    wait(&mut bench);
    bench.play(".");
    bench.assert_told("thrown off");
}

#[test]
fn a_bot_crosses_a_bridge_that_never_moves() {
    let scene = r#"{"map": {"rows": ["P.......", "BB....BB", "BB....BB"]}, "bodies": [{"profile": "lode-runner"}],
        "providers": [{"kind": "path", "width": 32, "height": 2, "points": [[32, 8]]}]}"#;
    let mut bench = Bench::open(&[("a.json", scene)]);
    send(&mut bench, 7, 0);
    wait(&mut bench);
    assert_eq!(cell_of_bot(&bench), Some((7, 0)));
}
