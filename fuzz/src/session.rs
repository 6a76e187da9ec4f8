//! Sessions whose datagrams are tampered with. The session crate's tests run this too.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use platform_walker::testing::Draw;
use platform_walker::{BodyDef, PlatformMap, Script, WalkerWorld};
use platform_walker_ggrs::{Link, Network, Options, Session, Socket, Transport};

/// Changes some of the datagrams that it takes in, as a hostile peer could have.
struct Tampered(Socket, Rc<RefCell<Draw>>);

impl Transport for Tampered {
    type Address = u32;

    fn send(&mut self, datagram: &[u8], to: &u32) {
        assert!(datagram.len() <= 2048);
        self.0.send(datagram, to);
    }

    fn receive(&mut self) -> Option<(Vec<u8>, u32)> {
        let ((mut bytes, from), draw) = (self.0.receive()?, &mut *self.1.borrow_mut());
        while !draw.is_spent() && draw.below(16) == 15 {
            // Its first bytes only say whose it is.
            let at = (14 + draw.below(64) as usize * draw.pick([1, 1, 1, 7])) % bytes.len();
            match draw.below(6) {
                0 => bytes.truncate(at + 1),
                1 => drop(bytes.splice(
                    at..=at,
                    [255; 9].into_iter().take(draw.below(10) as usize).chain([1]),
                )),
                2 => bytes[at] = bytes[at].wrapping_add(draw.pick([1, 2, 254, 255])),
                _ => bytes[at] = draw.below(256) as u8,
            }
        }
        Some((bytes, from))
    }
}

/// A host, two players and a spectator, for so many frames. Gives the last step that the host confirmed.
pub fn play(draw: Draw, frames: u32) -> u64 {
    let mut world = WalkerWorld::new(PlatformMap::new(8, 4, 8).expect("it is small"));
    for slot in 0..3 {
        let player = world.add(BodyDef::at_feet(20, 32)).expect("it is in the map");
        world.bind(slot, player).expect("it exists");
    }
    let (network, draw) =
        (Network::new(0, Link::new(Duration::from_millis(20), 0)), Rc::new(RefCell::new(draw)));
    let mut sides = [1, 1, 1, 0].map(|players| {
        let (socket, mut options) = (network.socket(), Options::default());
        (options.max_players, options.players_to_start, options.local_players) = (3, 1, players);
        match (socket.address(), Tampered(socket, Rc::clone(&draw))) {
            (0, socket) => Session::host(socket, world.clone(), &options),
            (_, socket) => Session::join(socket, 0, world.clone(), &options),
        }
        .expect("the options are in range")
    });
    for _ in 0..frames {
        for side in &mut sides {
            let before = side.confirmed();
            side.frame(|slot, step| Script::random(slot.into()).intent(step));
            assert!((before..=side.world().steps()).contains(&side.confirmed()));
        }
        network.advance(Duration::from_secs(1) / 60);
    }
    sides[0].confirmed()
}
