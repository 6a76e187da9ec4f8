//! A recording that is written as it is played.

use std::cell::Cell;
use std::io::{self, Write};

use platform_walker::rollback::{Replay, ReplayWriter};
use platform_walker::{BodyId, Checksum, Form, Intent, Script, WalkerWorld};

use crate::rollback::support::{Score, assert_says, registry, room, run};

const FORMS: [Form; 2] = [Form::Json, Form::Compact];

fn game() -> (WalkerWorld, BodyId) {
    let (mut world, hero) = room();
    world.add_controller("é", Score::default()).unwrap();
    (world, hero)
}

fn step(world: &mut WalkerWorld, hero: BodyId) -> Checksum {
    world.set_intent(hero, Script::random(1).intent(world.steps() + 1)).unwrap();
    if world.steps() % 50 == 20 {
        world.controller_mut::<Score>("é").unwrap().points += 1;
    }
    world.step();
    world.checksum()
}

#[track_caller]
fn opened(file: &[u8]) -> Replay {
    let replay = Replay::from_bytes(file, &registry()).unwrap();
    let streamed = Replay::verify_reader(file, &registry(), drop).unwrap();
    assert_eq!(streamed.outcome.unwrap(), replay.verify(&registry()).unwrap());
    assert_eq!(
        (streamed.steps, streamed.is_cut_short),
        (replay.checksums().len() as u64, replay.is_cut_short())
    );
    replay
}

#[test]
fn a_file_that_is_cut_anywhere_opens_up_to_its_last_whole_second_and_says_so() {
    for form in FORMS {
        let (mut world, hero) = game();
        let (mut writer, mut checksums, mut lengths) =
            (ReplayWriter::new(&mut world, Vec::new(), form), Vec::new(), Vec::new());
        for _ in 0..3 {
            for _ in 0..60 {
                checksums.push(step(&mut world, hero));
                writer.write(&world, world.steps()).unwrap();
            }
            lengths.push(writer.get_ref().len());
        }
        let file = writer.finish(&mut world).unwrap();
        let cuts = (lengths[0]..file.len())
            .step_by(7)
            .chain(lengths.iter().flat_map(|&own| [own, own + 1]));
        for cut in cuts.filter(|&cut| cut < file.trim_ascii_end().len()) {
            let (replay, seconds) =
                (opened(&file[..cut]), lengths.partition_point(|&own| own <= cut));
            assert!(replay.is_cut_short(), "{form:?} {cut}");
            assert_eq!(replay.checksums(), &checksums[..60 * seconds], "{form:?} {cut}");
        }
        assert!(!opened(&file).is_cut_short());
        assert_says(Replay::from_bytes(&file[..60], &registry()).unwrap_err(), "cut short");
    }
}

#[test]
fn only_confirmed_steps_are_written_so_a_rollback_leaves_no_trace() {
    for form in FORMS {
        let ((mut world, hero), (mut straight, _)) = (game(), game());
        let mut writer = ReplayWriter::new(&mut world, Vec::new(), form);
        let expected: Vec<_> = (0..200).map(|_| step(&mut straight, hero)).collect();
        for confirmed in 0..200 {
            let saved = world.snapshot();
            world.set_intent(hero, Intent::LEFT).unwrap();
            run(&mut world, 8);
            writer.write(&world, confirmed).unwrap();
            world.restore(&saved);
            step(&mut world, hero);
        }
        let replay = opened(&writer.finish(&mut world).unwrap());
        assert_eq!(replay.checksums(), expected);
        assert!(world.replay().is_none());
    }
}

#[test]
fn a_restore_to_before_a_written_step_is_a_jump() {
    for form in FORMS {
        let (mut world, hero) = game();
        let mut writer = ReplayWriter::new(&mut world, Vec::new(), form);
        run(&mut world, 10);
        let early = world.snapshot();
        run(&mut world, 90);
        writer.write(&world, 100).unwrap();
        world.restore(&early);
        let last = step(&mut world, hero);
        let replay = opened(&writer.finish(&mut world).unwrap());
        assert_eq!(
            (replay.checksums().len(), replay.last_step(), replay.checksums()[100]),
            (101, 11, last)
        );
    }
}

/// It takes a few bytes at a time, and none while it is full.
struct Disk<'a>(Vec<u8>, &'a Cell<bool>);

impl Write for Disk<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.get() {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.0.write(&bytes[..bytes.len().min(9)])
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_write_that_fails_loses_nothing() {
    for form in FORMS {
        let ((mut world, hero), is_full) = (game(), Cell::new(false));
        let mut writer = ReplayWriter::new(&mut world, Disk(Vec::new(), &is_full), form);
        let mut failures = Vec::new();
        for number in 1..=300 {
            step(&mut world, hero);
            is_full.set((100..200).contains(&number));
            failures.extend(writer.write(&world, number).err());
        }
        assert_eq!(failures.len(), 200 - 120);
        assert_says(&failures[0], "cannot be written");
        assert_eq!(opened(&writer.finish(&mut world).unwrap().0).checksums().len(), 300);
    }
}

#[test]
fn a_writer_refuses_another_world_and_another_recording() {
    let (mut world, _) = game();
    let mut writer = ReplayWriter::new(&mut world, Vec::new(), Form::Compact);
    assert_says(writer.write(&game().0, 0).unwrap_err(), "not the world that is being recorded");
    world.start_recording();
    assert_says(writer.write(&world, 0).unwrap_err(), "another recording");
}

#[test]
fn a_recording_with_no_step_is_a_whole_file() {
    for form in FORMS {
        let (mut world, _) = game();
        let file = ReplayWriter::new(&mut world, Vec::new(), form).finish(&mut world).unwrap();
        assert_eq!(opened(&file).start().checksum(), world.checksum());
    }
}

#[test]
fn a_long_json_file_opens_with_its_keys_in_any_order() {
    let (mut world, hero) = game();
    world.start_recording();
    let checksums: Vec<_> = (0..9000).map(|_| step(&mut world, hero)).collect();
    let json: serde_json::Value =
        serde_json::from_str(&world.replay().unwrap().to_json().unwrap()).unwrap();
    assert_eq!(json["more"].as_array().unwrap().len(), 2);
    assert_eq!(opened(json.to_string().as_bytes()).checksums(), checksums);
}
