//! Where datagrams come and go.

use std::fmt::Debug;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::packet::LONGEST;

/// Anything that carries datagrams, and never waits. It may lose, repeat and reorder them.
pub trait Transport {
    /// Names a peer. The host tells its guests one another's; where those do not work, it passes their datagrams on.
    type Address: Clone + Debug + Eq + Serialize + DeserializeOwned;

    /// Sends a datagram. It is under 1,200 bytes, unless one machine has many analog sticks.
    fn send(&mut self, datagram: &[u8], to: &Self::Address);

    /// Takes a datagram that has come, with its sender.
    fn receive(&mut self) -> Option<(Vec<u8>, Self::Address)>;
}

/// A UDP socket.
#[derive(Debug)]
pub struct Udp {
    socket: UdpSocket,
    address: SocketAddr,
}

#[allow(clippy::missing_errors_doc, reason = "`listen_on` says it once")]
impl Udp {
    /// Listens on 127.0.0.1, which only this machine can reach. Port 0 is any that is free.
    pub fn listen(port: u16) -> io::Result<Self> {
        Self::listen_on((Ipv4Addr::LOCALHOST, port).into())
    }

    /// Listens on an address; `0.0.0.0` is every interface. It fails if that is taken, or is not this machine's.
    pub fn listen_on(address: SocketAddr) -> io::Result<Self> {
        let socket = UdpSocket::bind(address)?;
        socket.set_nonblocking(true)?;
        Ok(Self { address: socket.local_addr()?, socket })
    }

    /// A guest's socket. For a host on this machine, it opens nothing to the network.
    pub fn for_peer(host: SocketAddr) -> io::Result<Self> {
        let own: IpAddr = match host.ip() {
            ip @ IpAddr::V6(_) if ip.is_loopback() => ip,
            ip if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        Self::listen_on((own, 0).into())
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Transport for Udp {
    type Address = SocketAddr;

    fn send(&mut self, datagram: &[u8], to: &SocketAddr) {
        // One that cannot be sent is one that was lost.
        self.socket.send_to(datagram, to).ok();
    }

    fn receive(&mut self) -> Option<(Vec<u8>, SocketAddr)> {
        let mut buffer = [0; LONGEST];
        match self.socket.recv_from(&mut buffer) {
            Ok((length, from)) => Some((buffer[..length].into(), from)),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => None,
            // It is about one datagram only, and others may be waiting.
            Err(_) => Some((Vec::new(), self.address)),
        }
    }
}
