//! A network in memory. No address in it is ever bound or sent to.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::rc::Rc;

use walker_arcade::online::Socket;

use super::weather::Weather;

pub const HOST: SocketAddr = address(1);
pub const GUEST: SocketAddr = address(2);
pub const STRANGER: SocketAddr = address(3);

pub const fn address(port: u16) -> SocketAddr {
    SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), port)
}

#[derive(Clone)]
pub struct Datagram {
    pub from: SocketAddr,
    pub to: SocketAddr,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Network(Rc<RefCell<Wires>>);

#[derive(Default)]
pub struct Wires {
    /// With none, each datagram arrives at once.
    pub weather: Option<Weather<Datagram>>,
    /// While it is, every datagram is lost.
    pub is_cut: bool,
    /// Every datagram to this address is lost.
    pub deaf: Option<SocketAddr>,
    /// All that the sockets have sent.
    pub sent: Vec<Datagram>,
    inboxes: BTreeMap<SocketAddr, VecDeque<Datagram>>,
}

pub struct Plug {
    network: Network,
    address: SocketAddr,
}

impl Network {
    /// One with delay, jitter and loss.
    pub fn bad(seed: u64) -> Self {
        Self(Rc::new(RefCell::new(Wires { weather: Some(Weather::new(seed)), ..Wires::default() })))
    }

    pub fn plug(&self, address: SocketAddr) -> Plug {
        Plug { network: self.clone(), address }
    }

    pub fn wires(&self) -> RefMut<'_, Wires> {
        self.0.borrow_mut()
    }
}

impl Wires {
    pub fn deliver(&mut self, datagram: Datagram) {
        self.inboxes.entry(datagram.to).or_default().push_back(datagram);
    }

    pub fn pass_frame(&mut self) {
        let mut due = Vec::new();
        self.weather.iter_mut().for_each(|weather| weather.pass_frame(|it| due.push(it)));
        due.into_iter().for_each(|datagram| self.deliver(datagram));
    }
}

impl Socket for Plug {
    fn send(&mut self, bytes: &[u8], to: SocketAddr) {
        let datagram = Datagram { from: self.address, to, bytes: bytes.into() };
        let wires = &mut *self.network.wires();
        wires.sent.push(datagram.clone());
        match &mut wires.weather {
            _ if wires.is_cut || wires.deaf == Some(to) => {}
            Some(weather) => weather.take(datagram),
            None => wires.deliver(datagram),
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        let next = self.network.wires().inboxes.entry(self.address).or_default().pop_front();
        let Datagram { from, bytes, .. } = next.ok_or(io::ErrorKind::WouldBlock)?;
        Ok((io::Read::read(&mut &bytes[..], buffer)?, from))
    }
}
