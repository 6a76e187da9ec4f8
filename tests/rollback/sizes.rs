//! Long recordings are small, and take little memory to write and to verify. `-- --nocapture` prints the figures.

use std::fs::File;
use std::io::Seek;

use platform_walker::rollback::{Replay, ReplayWriter};
use platform_walker::{BodyDef, Form, Fx, PlatformMap, Rng, Script, WalkerWorld, presets};

use crate::rollback::support::{Score, registry};

const MINUTE: u64 = 60 * 60;

/// Four players, streamed a second at a time as in a match. `frame` comes before each step, after their inputs.
#[track_caller]
fn recorded(minutes: u64, most_bytes: u64, mut frame: impl FnMut(&mut WalkerWorld)) -> File {
    let mut world = WalkerWorld::new(PlatformMap::new(32, 8, 8).unwrap());
    world.add_controller("score", Score::default()).unwrap();
    for slot in 0..4 {
        let player = world.add(BodyDef::at_feet(20, 64).profile(presets::lab_player())).unwrap();
        world.bind(slot, player).unwrap();
    }
    let mut file = tempfile::tempfile().unwrap();
    let writing = allocation_counter::measure(|| {
        let mut writer = ReplayWriter::new(&mut world, &file, Form::Compact);
        for step in 1..=minutes * MINUTE {
            (0..4).for_each(|slot| world.set_input(slot, Script::random(slot.into()).intent(step)));
            frame(&mut world);
            world.step();
            world.drain();
            writer.write(&world, step).unwrap();
        }
        writer.finish(&mut world).unwrap();
    });
    let bytes = file.stream_position().unwrap();
    file.rewind().unwrap();
    let verifying = allocation_counter::measure(|| {
        let verified = Replay::verify_reader(&file, &registry(), drop).unwrap();
        assert_eq!((verified.steps, verified.outcome), (minutes * MINUTE, Ok(world.checksum())));
    });
    let [writing, verifying] = [writing, verifying].map(|memory| memory.bytes_max);
    println!("{bytes} bytes; {writing} of heap to write, and {verifying} to verify");
    assert!(bytes <= most_bytes && writing.max(verifying) < 2_000_000);
    file.rewind().unwrap();
    file
}

#[test]
fn an_hour_of_four_gamepads() {
    recorded(60, 2_500_000, |_| {});
}

#[test]
fn an_hour_of_four_sticks_that_are_all_noise() {
    let mut rng = Rng::new(0);
    recorded(60, 5_000_000, |world| {
        for slot in 0..4 {
            let [x, y] = [(); 2].map(|()| Fx::from(rng.between(-127, 127)) / 127);
            let held = world.input(slot).intent();
            world.set_input(slot, held.with_x(x).with_y(y));
        }
    });
}

#[test]
fn ten_minutes_with_two_borrows_in_each_frame() {
    recorded(10, 2_000_000, |world| {
        let bonus = world.rng().below(100);
        world.controller_mut::<Score>("score").unwrap().points += bonus;
    });
}

#[test]
fn ten_minutes_with_a_spawn_in_each_step() {
    let (mut rng, mut last) = (Rng::new(0), None);
    recorded(10, 2_000_000, |world| {
        let def =
            BodyDef::at_feet(rng.between(8, 248), 30).profile(presets::jumpman()).tag("barrel");
        last.replace(world.add(def).unwrap())
            .into_iter()
            .for_each(|old| world.remove(old).unwrap());
    });
}

#[test]
fn the_first_step_that_differs_is_found_in_two_such_files() {
    let [a, b] = [0, 2345].map(|fault| {
        let file = recorded(1, 50_000, |world| {
            if world.steps() + 1 == fault {
                world.rng().below(2);
            }
        });
        Replay::from_reader(file, &registry()).unwrap()
    });
    assert_eq!(a.first_difference(&b), Some(2345));
}
