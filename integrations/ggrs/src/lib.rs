//! Online play for [`platform_walker`], with rollback: 2 to 8 players, several on one machine, and spectators.
//!
//! One [`Session`] is the host, and the others join it, before the match or in the middle of it. Players trade inputs
//! with one another through [GGRS](ggrs). The host says which steps are final and what their checksums are, and gives a
//! snapshot to a guest that is new or has gone wrong.
//!
//! ```
//! use std::time::Duration;
//!
//! use platform_walker::{BodyDef, Intent, PlatformMap, WalkerWorld};
//! use platform_walker_ggrs::{Link, Network, Options, Session};
//!
//! let mut world = WalkerWorld::new(PlatformMap::new(32, 8, 8)?);
//! for slot in 0..2 {
//!     let player = world.add(BodyDef::at_feet(20, 64))?;
//!     world.bind(slot, player)?;
//! }
//!
//! // A game has a `Udp` in place of these.
//! let network = Network::new(7, Link::new(Duration::from_millis(100), 10));
//! let (first, second, options) = (network.socket(), network.socket(), Options::default());
//! let address = first.address();
//! let mut host = Session::host(first, world.clone(), &options)?;
//! let mut guest = Session::join(second, address, world, &options)?;
//!
//! for _ in 0..300 {
//!     host.frame(|_slot, _step| Intent::RIGHT);
//!     guest.frame(|_slot, _step| Intent::JUMP);
//!     network.advance(Duration::from_secs(1) / 60);
//! }
//! let step = guest.confirmed();
//! assert!(step > 200 && guest.checksum_at(step) == host.checksum_at(step));
//! # Ok::<(), platform_walker::Error>(())
//! ```
//!
//! Nothing is encrypted, and a player can cheat with its own inputs. No datagram can crash a session, or grow its
//! memory without bound.

#![forbid(unsafe_code)]
#![warn(unnameable_types, clippy::exhaustive_enums, clippy::exhaustive_structs)]
#![warn(clippy::missing_errors_doc)]

mod guard;
mod guest;
mod host;
mod mesh;
mod network;
mod options;
mod packet;
mod secret;
mod session;
mod status;
mod terms;
mod timeline;
mod transfer;
mod transport;
mod turn;

pub use network::{Link, Network, Socket};
pub use options::Options;
pub use session::Session;
pub use status::{Desync, Ending, Notice, Status};
pub use terms::Mismatch;
pub use transport::{Transport, Udp};
pub use turn::{PLAYER_JOINED, PLAYER_LEFT};
