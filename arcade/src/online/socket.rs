//! Where datagrams come and go.

use std::io;
use std::net::{SocketAddr, UdpSocket};

/// A UDP socket that never waits, or a stand-in for one.
pub trait Socket {
    /// Sends a datagram, which may be lost.
    fn send(&mut self, datagram: &[u8], to: SocketAddr);

    /// Takes a datagram, cut to fit the buffer, and gives its length and its sender.
    ///
    /// # Errors
    ///
    /// `WouldBlock` if none is waiting. Any other error is about one datagram only.
    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)>;
}

/// A socket on that one address. GGRS's own would listen on every interface.
///
/// # Errors
///
/// If the address is taken, or is not this machine's.
pub fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind(address)?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

impl Socket for UdpSocket {
    fn send(&mut self, datagram: &[u8], to: SocketAddr) {
        // One that cannot be sent is one that was lost.
        self.send_to(datagram, to).ok();
    }

    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        self.recv_from(buffer)
    }
}
