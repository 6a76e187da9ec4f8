//! Two bots race for three seconds, over UDP on 127.0.0.1. A real game has one session, and a gamepad for its bot.

use std::error::Error;
use std::time::Duration;

use platform_walker::prelude::*;
use platform_walker::rollback::Verdict;
use platform_walker::{Script, presets};
use platform_walker_ggrs::{Options, Session, Status, Udp};

fn play(frame_time: Duration) -> Result<[Session<Udp>; 2], Box<dyn Error>> {
    let mut world = WalkerWorld::new(PlatformMap::new(16, 4, 8)?);
    for (slot, x) in [(0, 8), (1, 120)] {
        let player = world.add(BodyDef::at_feet(x, 32).profile(presets::lab_player()))?;
        world.bind(slot, player)?;
    }
    // A game's rules go in a controller, whose type goes in `options.registry`.
    let mut options = Options::default();
    options.is_over = |world| world.steps() == 180;

    let socket = Udp::listen(0)?;
    let address = socket.address();
    let host = Session::host(socket, world.clone(), &options)?;
    let mut sides = [host, Session::join(Udp::for_peer(address)?, address, world, &options)?];

    while !sides.iter().all(|side| matches!(side.status(), Status::Ended(_))) {
        for (number, side) in sides.iter_mut().enumerate() {
            let bot = |slot: u8, step| Script::random(slot.into()).intent(step);
            // Play a sound when its event is new, and count a score when it is confirmed.
            for (verdict, event) in side.frame(bot) {
                if verdict == Verdict::Confirmed {
                    println!("side {number}: {} in step {}", event.kind.name(), event.step);
                }
            }
        }
        std::thread::sleep(frame_time);
    }
    Ok(sides)
}

fn main() -> Result<(), Box<dyn Error>> {
    for side in play(Duration::from_secs(1) / 60)? {
        println!("checksum {} after {} steps", side.world().checksum(), side.confirmed());
    }
    Ok(())
}

#[test]
fn both_sides_come_to_the_same_end() {
    let [a, b] = play(Duration::ZERO).unwrap();
    assert_eq!((a.confirmed(), a.world().checksum()), (180, b.world().checksum()));
}
