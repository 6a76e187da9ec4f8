//! What the peers say to each other: JSON, after four bytes of its CRC-32.
//!
//! The framing, `Hello` and `Answer` must stay readable by every version, so that two versions can
//! tell their players that they differ.

use std::io::ErrorKind;
use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::audit::Report;
use super::{Socket, Terms};

/// More than any packet of ours.
const LONGEST: usize = 2048;
/// The most datagrams that are read at once, so that a flood cannot hold up a frame for ever.
const MOST_AT_ONCE: usize = 1024;

#[derive(Debug, Serialize, Deserialize)]
pub struct Packet {
    /// The number that the guest drew for this match, which tells its packets from an earlier one's.
    pub token: u32,
    pub body: Body,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Body {
    /// From a guest, again and again until it is answered.
    Hello(Terms),
    /// From a host, for each hello. If the terms are the same, the match is on.
    Answer(Terms),
    /// From a host that has another guest.
    Busy,
    Ggrs(ggrs::Message),
    Report(Report),
}

impl Packet {
    pub fn send(&self, socket: &mut impl Socket, to: SocketAddr) {
        let json = serde_json::to_vec(self).expect("a packet is plain data");
        socket.send(&[&crc32fast::hash(&json).to_le_bytes()[..], &json].concat(), to);
    }

    /// The packets that have come, with their senders. Whatever else has come is dropped.
    pub fn receive_all(socket: &mut impl Socket) -> Vec<(Self, SocketAddr)> {
        let (mut packets, mut buffer) = (Vec::new(), [0; LONGEST]);
        for _ in 0..MOST_AT_ONCE {
            match socket.receive(&mut buffer) {
                Ok((length, from)) => packets.extend(Self::read(&buffer[..length]).zip(Some(from))),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(_) => {}
            }
        }
        packets
    }

    fn read(datagram: &[u8]) -> Option<Self> {
        let (crc, json) = datagram.split_first_chunk()?;
        let is_whole = crc32fast::hash(json) == u32::from_le_bytes(*crc);
        is_whole.then(|| serde_json::from_slice(json).ok())?
    }
}
