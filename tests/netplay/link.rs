//! A bad network, laid over a real socket.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use ggrs::{Message, NonBlockingSocket};
use platform_walker::Rng;

use crate::loopback::Loopback;

const DELAY_MS: u32 = 100;
/// The most that is added to the delay. It is three frames, so packets overtake each other.
const JITTER_MS: u32 = 50;
const LOSS_PERCENT: u32 = 10;

/// What became of one peer's packets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub sent: u32,
    pub lost: u32,
    /// Those that went on the wire after a later one.
    pub reordered: u32,
}

/// A socket that loses some of what it is given to send, and holds back the rest. The session has one
/// handle to it and the test another.
#[derive(Clone)]
pub struct BadLink(Rc<RefCell<Link>>);

struct Link {
    socket: Loopback,
    rng: Rng,
    now: Duration,
    /// By when each is due, and its number.
    held: BTreeMap<(Duration, u32), (Message, SocketAddr)>,
    latest_on_wire: u32,
    traffic: Traffic,
}

impl BadLink {
    pub fn new(socket: Loopback, seed: u64) -> Self {
        Self(Rc::new(RefCell::new(Link {
            socket,
            rng: Rng::new(seed),
            now: Duration::ZERO,
            held: BTreeMap::new(),
            latest_on_wire: 0,
            traffic: Traffic::default(),
        })))
    }

    /// Sends what has come due. The link keeps the game's time and not the wall's, so a busy machine
    /// slows both alike, and a packet is as many frames late as on an idle one.
    pub fn pass(&self, time: Duration) {
        let link = &mut *self.0.borrow_mut();
        link.now += time;
        while let Some(due) = link.held.first_entry().filter(|first| first.key().0 <= link.now) {
            let ((_, number), (message, to)) = due.remove_entry();
            link.traffic.reordered += u32::from(number < link.latest_on_wire);
            link.latest_on_wire = link.latest_on_wire.max(number);
            link.socket.send_to(&message, &to);
        }
    }

    pub fn traffic(&self) -> Traffic {
        self.0.borrow().traffic
    }
}

impl NonBlockingSocket<SocketAddr> for BadLink {
    fn send_to(&mut self, message: &Message, to: &SocketAddr) {
        let link = &mut *self.0.borrow_mut();
        link.traffic.sent += 1;
        if link.rng.chance(LOSS_PERCENT, 100) {
            link.traffic.lost += 1;
            return;
        }
        let delay = Duration::from_millis((DELAY_MS + link.rng.below(JITTER_MS + 1)).into());
        link.held.insert((link.now + delay, link.traffic.sent), (message.clone(), *to));
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        self.0.borrow_mut().socket.receive_all_messages()
    }
}
