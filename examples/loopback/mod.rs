//! A GGRS socket that only this machine can reach. GGRS's own listens on every interface.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};

use ggrs::{Message, NonBlockingSocket};

pub struct Loopback(UdpSocket);

impl Loopback {
    /// Two sockets on free ports of 127.0.0.1, each with the other's address.
    pub fn pair() -> io::Result<[(Self, SocketAddr); 2]> {
        let (a, b) = (Self::bind()?, Self::bind()?);
        let (to_a, to_b) = (a.0.local_addr()?, b.0.local_addr()?);
        Ok([(a, to_b), (b, to_a)])
    }

    fn bind() -> io::Result<Self> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        Ok(Self(socket))
    }
}

impl NonBlockingSocket<SocketAddr> for Loopback {
    fn send_to(&mut self, message: &Message, to: &SocketAddr) {
        let packet = serde_json::to_vec(message).expect("a message is plain data");
        // A packet that cannot be sent is a lost packet, which GGRS makes up for.
        self.0.send_to(&packet, to).ok();
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        let (mut messages, mut packet) = (Vec::new(), [0; 4096]);
        while let Ok((length, from)) = self.0.recv_from(&mut packet) {
            if let Ok(message) = serde_json::from_slice(&packet[..length]) {
                messages.push((from, message));
            }
        }
        messages
    }
}
