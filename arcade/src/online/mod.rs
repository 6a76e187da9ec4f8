//! Two players on two machines, over GGRS and UDP.
//!
//! A [`Peer`] is one side of a match, from the handshake to its [`Ending`]. It has no window and no
//! clock: call [`Peer::frame`] 60 times a second, and draw its [`Timeline`]. A [`Seat`] does that in real
//! time, and tells the player what is going on.

mod audit;
mod ending;
mod packet;
mod peer;
mod seat;
mod session;
mod socket;
mod terms;
mod timeline;

pub use ending::{Desync, Ending};
pub use peer::{PATIENCE, Peer, Status};
pub use seat::Seat;
pub use session::INPUT_DELAY;
pub use socket::{Socket, bind};
pub use terms::{Mismatch, Terms};
pub use timeline::Timeline;
