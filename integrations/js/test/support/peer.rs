//! Hosts a match over UDP on this machine, for a JavaScript guest. It prints its port, and then the checksum of each step as that
//! is confirmed. It ends when its input does.

use std::error::Error;
use std::io::stdin;
use std::thread;
use std::time::Duration;

use platform_walker::{BodyDef, PlatformMap, Script, WalkerWorld, presets};
use platform_walker_ggrs::{Options, Session, Udp};

fn main() -> Result<(), Box<dyn Error>> {
    let rows = [
        "................",
        "................",
        "....====H===....",
        "........H.......",
        "../#\\...H....~~.",
        "################",
    ];
    let mut world = WalkerWorld::new(PlatformMap::from_rows(&rows, 8)?);
    for slot in 0..2 {
        let player = world.add(BodyDef::at_feet(60, 16).profile(presets::acrobat()))?;
        world.bind(slot, player)?;
    }
    let mut options = Options::default();
    // A busy machine must not end the match.
    (options.drop_after, options.disconnect_timeout) =
        (Duration::from_secs(60), Duration::from_secs(60));
    let socket = Udp::listen(0)?;
    println!("{}", socket.address().port());
    let (mut session, bot, mut printed) =
        (Session::host(socket, world, &options)?, Script::random(7), 0);
    let input = thread::spawn(|| stdin().lines().count());
    while !input.is_finished() {
        session.frame(|_, step| bot.intent(step));
        for step in printed + 1..=session.confirmed() {
            println!("{}", session.checksum_at(step).ok_or("a confirmed step has no checksum")?);
            printed = step;
        }
        thread::sleep(Duration::from_millis(2));
    }
    session.leave();
    Ok(())
}
