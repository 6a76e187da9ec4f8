//! Files that change while the lab has them open.

use std::fs;

use platform_walker::{Fx, Point};
use walker_arcade::lab::Command;

use super::opening::TMX;
use super::{Bench, ROOM, WALKER};

/// As long as `WALKER`, so that only its bytes tell it apart.
const SLOW_WALKER: &str = r#"{"width": 6, "height": 8, "walk": {"speed": 30}}"#;

fn speed(bench: &Bench) -> Fx {
    bench.body().profile().walk.speed
}

#[test]
fn a_saved_profile_takes_hold_where_the_player_is_and_wins_over_a_preset() {
    let mut bench = Bench::room();
    bench.play("R*10");
    bench.obey(Command::SwitchProfile(1));
    bench.save("profile.json", SLOW_WALKER);
    bench.assert_told("Reloaded profile.json");
    bench.play("R*10");
    assert_eq!((bench.world().steps(), bench.body().x()), (20, (12 + 10 + 5).into()));
}

#[test]
fn a_bad_profile_shows_its_error_and_the_last_good_one_stays() {
    let mut bench = Bench::room();
    let cases = [
        (&SLOW_WALKER[..30], "cut short"),
        ("", "cut short"),
        (r#"{"walk": {"sped": 1}}"#, r#"nearest known is "speed""#),
        (r#"{"walk": {"speed": -1}}"#, "walk.speed"),
        (r#"{"width": 4000}"#, "width"),
    ];
    for (text, words) in cases {
        bench.save("profile.json", text);
        assert!(
            bench.fault().contains("profile.json: ") && bench.fault().contains(words),
            "{text}: {}",
            bench.fault()
        );
        assert_eq!(speed(&bench), 60);
    }
    bench.save("profile.json", SLOW_WALKER);
    assert_eq!((bench.fault(), speed(&bench)), (String::new(), 30.into()));
}

#[test]
fn a_saved_level_keeps_the_players_place_unless_that_is_now_solid() {
    let mut bench = Bench::room();
    bench.play("R*24");
    bench.save("level.txt", &ROOM.replace(".P......", ".P.....#"));
    assert!(bench.world().map().cell(7, 3).unwrap().solid);
    assert_eq!((bench.body().position(), speed(&bench)), (Point::new(36, 32), 60.into()));
    bench.save("level.txt", &ROOM.replace(".P......", ".P..#..."));
    assert_eq!(bench.body().x(), 12);
}

#[test]
fn a_bad_level_leaves_the_world_alone_and_does_not_hold_back_the_profile() {
    let mut bench = Bench::room();
    bench.play("R*7");
    let before = bench.world().checksum();
    for (text, words) in
        [("..\n#?", "level.txt: line 2, column 2"), ("", "level.txt: "), ("{\"map\"", "cut short")]
    {
        bench.save("level.txt", text);
        assert!(bench.fault().contains(words), "{}", bench.fault());
        assert_eq!(bench.world().checksum(), before);
    }
    bench.save("profile.json", SLOW_WALKER);
    assert_eq!((speed(&bench), bench.faults().count()), (30.into(), 1));
}

#[test]
fn a_file_that_is_still_being_written_is_not_read() {
    let mut bench = Bench::room();
    let taller = format!("................\n{ROOM}");
    // The start of a text level is a level too.
    for length in [0, 20, 40, 90, taller.len()] {
        fs::write(bench.path("level.txt"), &taller[..length]).unwrap();
        bench.look(1);
        assert_eq!((bench.world().map().rows(), bench.fault()), (5, String::new()));
    }
    bench.look(1);
    assert_eq!(bench.world().map().rows(), 6);
}

#[test]
fn a_deleted_file_is_an_error_until_it_is_back() {
    let mut bench = Bench::room();
    for (name, text) in [("profile.json", SLOW_WALKER), ("level.txt", "P.\n##")] {
        let before = bench.world().checksum();
        fs::remove_file(bench.path(name)).unwrap();
        bench.look(2);
        assert!(bench.fault().contains(&format!("{name}: cannot be read")), "{}", bench.fault());
        fs::create_dir(bench.path(name)).unwrap();
        bench.look(2);
        assert!(bench.fault().contains("not a regular file"), "{}", bench.fault());
        assert_eq!(bench.world().checksum(), before);

        fs::remove_dir(bench.path(name)).unwrap();
        bench.save(name, text);
        assert_eq!(bench.fault(), "");
    }
    assert_eq!((speed(&bench), bench.world().map().cols()), (30.into(), 2));
}

#[test]
fn a_file_that_is_replaced_by_a_rename_is_read_even_with_the_same_size_and_time() {
    let mut bench = Bench::room();
    let (old, new) = (bench.path("profile.json"), bench.path("new.json"));
    for (text, expected) in [(SLOW_WALKER, 30), (WALKER, 60)] {
        fs::write(&new, text).unwrap();
        let time = fs::metadata(&old).unwrap().modified().unwrap();
        fs::File::options().write(true).open(&new).unwrap().set_modified(time).unwrap();
        // Some editors take the old file away first.
        fs::remove_file(&old).unwrap();
        bench.look(1);
        assert_eq!(bench.fault(), "");
        fs::rename(&new, &old).unwrap();
        bench.look(2);
        assert_eq!(speed(&bench), expected);
    }
}

#[test]
fn a_file_that_is_saved_as_it_was_changes_nothing() {
    let mut bench = Bench::room();
    bench.play("R*7");
    bench.save("level.txt", ROOM);
    assert_eq!((bench.world().steps(), bench.notice()), (7, None));
}

#[test]
fn the_files_that_a_scene_names_are_watched_even_before_they_exist() {
    let scene = |level: &str| format!(r#"{{"map": {{"file": "{level}"}}}}"#);
    let mut bench = Bench::open(&[("a.json", &scene("one.txt")), ("one.txt", ROOM)]);
    bench.save("one.txt", "P..\n###");
    assert_eq!(bench.world().map().cols(), 3);
    bench.save("a.json", &scene("two.txt"));
    assert!(bench.fault().contains("two.txt"), "{}", bench.fault());
    bench.save("two.txt", "P...\n####");
    assert_eq!((bench.world().map().cols(), bench.fault()), (4, String::new()));
}

#[test]
fn a_legend_is_watched_and_a_profile_is_scaled_again_for_a_new_tile() {
    let mut bench = Bench::open(&[("a.txt", "P.\n#o"), ("legend.json", r#"{"o": {}}"#)]);
    bench.save("legend.json", r#"{"o": {"water": true}}"#);
    assert!(bench.world().map().cell(1, 1).unwrap().water);

    // Lode Runner is one cell wide.
    let mut bench =
        Bench::open(&[("a.tmx", TMX), ("profile.json", r#"{"extends": "lode-runner"}"#)]);
    bench.save("a.tmx", &TMX.replace("16", "32"));
    assert_eq!(bench.body().profile().width, 32);
}
