//! `walker-arcade host` and `walker-arcade join`.

use std::cell::RefCell;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::path::PathBuf;
use std::rc::Rc;

use clap::Args;
use walker_arcade::online::{self, Peer, Seat, Status, Terms, Timeline};
use walker_arcade::{Game, window};

use super::{Failure, Outcome, Start, folder, game};

const PORT: u16 = 7460;

#[derive(Args)]
pub struct Host {
    #[command(flatten)]
    table: Table,
    /// Where to listen. Only this machine can reach the default; 0.0.0.0 is every interface
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    #[arg(default_value_t = (Ipv4Addr::LOCALHOST, PORT).into())]
    listen: SocketAddr,
}

#[derive(Args)]
pub struct Join {
    #[command(flatten)]
    table: Table,
    /// The host's IP address, with its port unless that is the default
    #[arg(value_parser = address)]
    address: SocketAddr,
}

/// What both sides say.
#[derive(Args)]
struct Table {
    /// The game, which like the level and the seed must be the same on both sides
    #[arg(value_parser = game())]
    game: &'static Game,
    #[command(flatten)]
    start: Start,
    /// The folder for this side's snapshot, if the two worlds come to differ
    #[arg(long, value_name = "FOLDER", default_value = ".", value_parser = folder)]
    desyncs: PathBuf,
}

impl Host {
    pub fn run(self) -> Outcome {
        let (terms, timeline) = self.table.set()?;
        let socket = bind(self.listen)?;
        let address = socket.local_addr()?;
        self.table.play(Peer::host(socket, terms, timeline), address)
    }
}

impl Join {
    pub fn run(self) -> Outcome {
        let host = self.address;
        if host.ip().is_unspecified() || host.port() == 0 {
            return Err(format!("{host} is no host's address: give its own IP and port").into());
        }
        let (terms, timeline) = self.table.set()?;
        // A host on this machine needs nothing opened to the network.
        let own: IpAddr = match host.ip() {
            ip @ IpAddr::V6(_) if ip.is_loopback() => ip,
            ip if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        self.table.play(Peer::join(bind((own, 0).into())?, terms, timeline, host), host)
    }
}

impl Table {
    fn set(&self) -> platform_walker::Result<(Terms, Timeline)> {
        let setup = self.start.setup(2);
        let world = self.game.start(setup)?;
        Ok((Terms::new(self.game, setup, &world), Timeline::new(self.game, world)))
    }

    fn play(self, peer: Peer<UdpSocket>, host: SocketAddr) -> Outcome {
        let seat = Rc::new(RefCell::new(Seat::new(peer, host, self.desyncs)));
        window::open(window::online(Rc::clone(&seat)))?;
        match seat.borrow().peer().status() {
            // The player was told why when it happened.
            Status::Ended(ending) if ending.is_failure() => {
                Err(Failure::No("the match was not played out".into()))
            }
            _ => Ok(()),
        }
    }
}

fn bind(address: SocketAddr) -> Result<UdpSocket, String> {
    online::bind(address).map_err(|error| format!("cannot listen on {address}: {error}"))
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let address = text.parse().or_else(|_| text.parse().map(|ip| SocketAddr::new(ip, PORT)));
    address.map_err(|_| format!("expected an IP address, such as 127.0.0.1 or 127.0.0.1:{PORT}"))
}
