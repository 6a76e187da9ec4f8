//! Recording, saving and playing back.

use std::fs;

use platform_walker::rollback::Replay;
use platform_walker::{Checksum, Form, Registry, presets};
use walker_arcade::lab::{Command, Lab, Notice, Options, Tape};

use super::{Bench, ROOM, bot};

/// Plays a saved file as `walker replay` does, and gives its steps and its last checksum.
fn verified(bench: &Bench, name: &str) -> (usize, Checksum) {
    let (text, registry) = (fs::read_to_string(bench.path(name)).unwrap(), Registry::default());
    let replay = Replay::from_json(&text, &registry).unwrap();
    (replay.checksums().len(), replay.verify(&registry).unwrap())
}

/// The room, after a recording of ten steps to the right.
fn recorded() -> Bench {
    let mut bench = Bench::room();
    bench.obey(Command::Record);
    bench.play("R*10");
    bench.obey(Command::Record);
    bench
}

#[test]
fn a_recording_with_a_rewind_a_switch_a_bot_and_a_teleport_verifies() {
    let mut bench = Bench::open(&[]);
    bench.play("R*5");
    bench.obey(Command::Record);
    bench.play("RJ*20");
    bench.obey(Command::SwitchProfile(-1));
    bench.obey(Command::SwitchProfile(-2));
    bench.play("L*10");
    bench.repeat(Command::StepBack, 15);
    bot::send(&mut bench, 12, 32);
    bench.repeat(Command::NextMarker, 2);
    bench.play("R*30");
    assert_eq!(bench.tape(), Tape::Recording);
    bench.obey(Command::Record);
    assert_eq!(
        verified(&bench, "lab-1.replay.json"),
        (20 + 10 - 15 + 30, bench.world().checksum())
    );
}

#[test]
fn a_rewind_to_before_a_recording_moves_its_start() {
    let mut bench = Bench::room();
    bench.play("R*10");
    bench.obey(Command::Record);
    bench.play("R*3");
    bench.repeat(Command::StepBack, 8);
    bench.play("L*4");
    bench.obey(Command::Record);
    assert_eq!(verified(&bench, "lab-1.replay.json"), (4, bench.world().checksum()));
}

#[test]
fn playing_back_steps_both_ways_and_then_gives_the_world_back() {
    let mut bench = recorded();
    let end = bench.world().checksum();
    bench.play("R*7");
    bench.obey(Command::PlayBack);
    bench.play("L*6");
    bench.repeat(Command::StepBack, 2);
    assert_eq!((bench.tape(), bench.body().x()), (Tape::Playing(4, 10), (12 + 4).into()));
    assert_eq!(bench.history().latest().filter(|past| past.intent.x() == 1).count(), 4);
    bench.play(".*99");
    bench.assert_told(&format!("as recorded, to the checksum {end}"));
    bench.obey(Command::PlayBack);
    assert_eq!((bench.tape(), bench.body().x()), (Tape::Idle, (12 + 17).into()));
}

#[test]
fn a_replays_file_opens_and_an_edited_one_says_where_it_diverges() {
    let source = recorded();
    let text = fs::read_to_string(source.path("lab-1.replay.json")).unwrap();
    let mut bench = Bench::open(&[("run.json", &text)]);
    bench.play(".*10");
    bench.assert_told("as recorded");

    let third = Replay::from_json(&text, &Registry::default()).unwrap().checksums()[2];
    bench.save("run.json", &text.replace(&third.to_string(), "0123456789abcdef"));
    bench.play(".*10");
    bench.assert_told("diverged at step 3");
}

#[test]
fn a_games_compact_replay_opens() {
    let (mut bench, replay) = (Bench::room(), crate::support::short_replay());
    let file = bench.path("match.walker");
    fs::write(&file, replay.to_bytes(Form::Compact).unwrap()).unwrap();
    bench.lab = Lab::open(Options { file: Some(file), ..Options::default() }).unwrap();
    bench.obey(Command::Pause);
    bench.play(".*20");
    bench.assert_told("as recorded");
}

#[test]
fn whatever_ends_the_world_saves_the_recording_and_no_file_is_replaced() {
    let mut bench = Bench::room();
    fs::write(bench.path("lab-2.replay.json"), "mine").unwrap();
    type End = fn(&mut Bench);
    let ends: [(&str, End); 4] = [
        ("lab-1.replay.json", |bench| bench.obey(Command::Restart)),
        ("lab-3.replay.json", |bench| bench.save("level.txt", &ROOM.replace("P.", ".P"))),
        ("lab-4.replay.json", |bench| bench.obey(Command::PlayBack)),
        ("lab-5.replay.json", |bench| bench.obey(Command::Close)),
    ];
    for (name, end) in ends {
        bench.obey(Command::Record);
        bench.play("R*9");
        let checksum = bench.world().checksum();
        end(&mut bench);
        assert_eq!(verified(&bench, name), (9, checksum));
    }
    assert_eq!(fs::read_to_string(bench.path("lab-2.replay.json")).unwrap(), "mine");
    // The level, the profile and five numbered files: nothing is left half written.
    assert_eq!(fs::read_dir(bench.path("")).unwrap().count(), 7);
}

#[test]
fn a_recording_that_cannot_be_saved_says_so_and_still_plays_back() {
    let mut bench = Bench::open(&[]);
    bench.obey(Command::PlayBack);
    bench.assert_told("no recording");
    bench.repeat(Command::Record, 2);
    bench.assert_told("No step");

    fs::remove_dir(bench.path("")).unwrap();
    bench.obey(Command::Record);
    bench.play("R*3");
    bench.obey(Command::Record);
    bench.assert_told("lab-1.replay.json: cannot be written");
    bench.obey(Command::PlayBack);
    assert_eq!(bench.tape(), Tape::Playing(0, 3));
}

#[test]
fn a_replay_with_a_restore_to_an_earlier_step_plays_and_steps_back_across_it() {
    // Steps 11 to 14, and then 1 to 12.
    let mut world = Bench::room().world().clone();
    let early = world.snapshot();
    (0..10).for_each(|_| world.step());
    world.start_recording();
    (0..4).for_each(|_| world.step());
    world.restore(&early);
    (0..12).for_each(|_| world.step());

    let mut bench = Bench::open(&[("run.json", &world.replay().unwrap().to_json().unwrap())]);
    bench.play(".*6");
    assert_eq!((bench.tape(), bench.world().steps()), (Tape::Playing(6, 4 + 12), 2));
    bench.repeat(Command::StepBack, 3);
    let noted: Vec<_> = bench.history().latest().map(|past| past.step).collect();
    assert_eq!((bench.tape(), noted), (Tape::Playing(3, 4 + 12), vec![13, 12, 11]));
    bench.play(".*99");
    bench.assert_told(&format!("as recorded, to the checksum {}", world.checksum()));
}

#[test]
fn a_replay_names_the_profile_of_each_of_its_steps_and_not_the_live_one() {
    // The list goes from the file's profile to the presets.
    let mut bench = Bench::room();
    bench.obey(Command::Record);
    bench.play(".*2");
    bench.obey(Command::SwitchProfile(1));
    bench.play(".*2");
    bench.obey(Command::Record);
    bench.obey(Command::SwitchProfile(1));

    bench.obey(Command::PlayBack);
    assert_eq!(bench.profile_name(), "profile.json, as recorded");
    bench.play(".*3");
    assert_eq!(bench.profile_name(), format!("{}, as recorded", presets::NAMES[0]));
    bench.repeat(Command::StepBack, 2);
    assert_eq!(bench.profile_name(), "profile.json, as recorded");
    bench.obey(Command::PlayBack);
    assert_eq!(bench.profile_name(), presets::NAMES[1]);

    let text = fs::read_to_string(bench.path("lab-1.replay.json")).unwrap();
    assert_eq!(Bench::open(&[("run.json", &text)]).profile_name(), "custom, as recorded");
}

#[test]
fn leaving_takes_a_second_asking_if_it_would_lose_a_recording() {
    // As in a browser, there is no folder.
    let mut bench = Bench::room();
    bench.lab = Lab::open(Options::default()).unwrap();
    assert!(bench.ask_to_leave());
    bench.obey(Command::Record);
    bench.play("R*3");
    assert!(!bench.ask_to_leave());
    bench.assert_told("lose the recording");
    bench.obey(Command::PlayBack);
    assert_eq!(bench.tape(), Tape::Playing(0, 3));

    bench.advance(Notice::STAYS);
    assert!(!bench.ask_to_leave(), "the warning had gone");
    assert!(bench.ask_to_leave());
}

#[test]
fn a_recording_holds_up_leaving_only_if_it_cannot_be_saved() {
    let mut bench = Bench::room();
    bench.obey(Command::Record);
    bench.play("R*3");
    assert!(bench.ask_to_leave());
    assert_eq!(verified(&bench, "lab-1.replay.json").0, 3);

    fs::remove_dir_all(bench.path("")).unwrap();
    bench.obey(Command::Record);
    bench.play("R*3");
    assert!(!bench.ask_to_leave());
    bench.assert_told("cannot be written");
}
