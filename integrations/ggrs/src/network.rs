//! A bad network on a simulated clock, for tests.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Duration;

use platform_walker::Rng;

use crate::Transport;

/// What a [`Network`] does to each datagram. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The least time that it takes, one way.
    pub delay: Duration,
    /// Up to this much more, at random, which reorders them.
    pub jitter: Duration,
    /// How many in 100 are lost.
    pub loss_percent: u8,
    /// How many in 100 come twice.
    pub duplicate_percent: u8,
}

impl Link {
    /// One with a delay each way, a jitter of a fifth of that, so many percent lost, and 1% repeated.
    pub fn new(delay: Duration, loss_percent: u8) -> Self {
        Self { delay, jitter: delay / 5, loss_percent, duplicate_percent: 1 }
    }
}

/// Sockets that reach one another. Its time passes only when it is told to, and one seed gives one run.
#[derive(Clone, Debug)]
pub struct Network(Rc<RefCell<Wires>>);

#[derive(Debug)]
struct Wires {
    link: Link,
    rng: Rng,
    now: Duration,
    sent: u64,
    /// For each socket, by their time of arrival and their number, with their senders.
    inboxes: Vec<Inbox>,
    broken: BTreeSet<[u32; 2]>,
}

type Inbox = BTreeMap<(Duration, u64), (Vec<u8>, u32)>;

/// A place on a [`Network`].
#[derive(Debug)]
pub struct Socket {
    network: Network,
    address: u32,
}

impl Network {
    /// One with no sockets.
    pub fn new(seed: u64, link: Link) -> Self {
        let (now, sent, inboxes, broken) = Default::default();
        Self(Rc::new(RefCell::new(Wires { link, rng: Rng::new(seed), now, sent, inboxes, broken })))
    }

    /// A new socket. Addresses count from 0.
    pub fn socket(&self) -> Socket {
        let inboxes = &mut self.0.borrow_mut().inboxes;
        inboxes.push(Inbox::new());
        Socket { network: self.clone(), address: inboxes.len() as u32 - 1 }
    }

    /// Lets time pass.
    pub fn advance(&self, elapsed: Duration) {
        self.0.borrow_mut().now += elapsed;
    }

    /// Loses all that is sent from one address to another, or stops doing so.
    pub fn set_broken(&self, from: u32, to: u32, is_broken: bool) {
        let broken = &mut self.0.borrow_mut().broken;
        let _changed =
            if is_broken { broken.insert([from, to]) } else { broken.remove(&[from, to]) };
    }
}

impl Socket {
    /// Its address.
    pub fn address(&self) -> u32 {
        self.address
    }
}

impl Transport for Socket {
    type Address = u32;

    fn send(&mut self, datagram: &[u8], &to: &u32) {
        let Wires { link, rng, now, sent, inboxes, broken } = &mut *self.network.0.borrow_mut();
        let mut happens = |percent: u8| rng.between(0, 99) < i32::from(percent);
        let copies =
            u8::from(!happens(link.loss_percent)) << u8::from(happens(link.duplicate_percent));
        let Some(inbox) =
            inboxes.get_mut(to as usize).filter(|_| !broken.contains(&[self.address, to]))
        else {
            return;
        };
        for _ in 0..copies {
            let arrival =
                *now + link.delay + link.jitter * rng.between(0, 100).cast_unsigned() / 100;
            *sent += 1;
            inbox.insert((arrival, *sent), (datagram.into(), self.address));
        }
    }

    fn receive(&mut self) -> Option<(Vec<u8>, u32)> {
        let Wires { now, inboxes, .. } = &mut *self.network.0.borrow_mut();
        let first = inboxes[self.address as usize].first_entry();
        first.filter(|own| own.key().0 <= *now).map(|own| own.remove())
    }
}
