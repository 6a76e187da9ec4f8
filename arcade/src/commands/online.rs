//! `walker-arcade host` and `walker-arcade join`.

use std::cell::RefCell;
use std::fs::File;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::rc::Rc;

use clap::Args;
use platform_walker::WalkerWorld;
use platform_walker::files::{Destination, Kind};
use platform_walker_ggrs::{Options, Session, Status, Udp};
use walker_arcade::online::{self, Seat};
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
    /// The folder for both sides' snapshots, if the two worlds come to differ
    #[arg(long, value_name = "FOLDER", default_value = ".", value_parser = folder)]
    desyncs: PathBuf,
    /// Write the match to this file as it is played: compact if its name ends in .walker, or else JSON
    #[arg(long, value_name = "REPLAY")]
    record: Option<PathBuf>,
}

impl Host {
    pub fn run(self) -> Outcome {
        let (world, options) = self.table.set()?;
        let socket = Udp::listen_on(self.listen)
            .map_err(|error| format!("cannot listen on {}: {error}", self.listen))?;
        let address = socket.address();
        self.table.play(Session::host(socket, world, &options)?, address)
    }
}

impl Join {
    pub fn run(self) -> Outcome {
        let host = self.address;
        if host.ip().is_unspecified() || host.port() == 0 {
            return Err(format!("{host} is no host's address: give its own IP and port").into());
        }
        let (world, options) = self.table.set()?;
        let socket =
            Udp::for_peer(host).map_err(|error| format!("cannot open a socket: {error}"))?;
        self.table.play(Session::join(socket, host, world, &options)?, host)
    }
}

impl Table {
    fn set(&self) -> platform_walker::Result<(WalkerWorld, Options)> {
        let setup = self.start.setup(2);
        let world = self.game.start(setup)?;
        let options = online::options(self.game, setup, &world);
        Ok((world, options))
    }

    fn play(self, mut session: Session<Udp>, host: SocketAddr) -> Outcome {
        if let Some(name) = &self.record {
            // It is written in place, so that a crash leaves what there is.
            let form = Destination::of_kind(name, Kind::Replay)?.form();
            let file = File::create(name)
                .map_err(|error| format!("{}: cannot be written: {error}", name.display()))?;
            session.record_to(file, form);
        }
        let seat = Rc::new(RefCell::new(Seat::new(self.game, session, &host, self.desyncs)));
        window::open(window::online(Rc::clone(&seat)))?;
        match seat.borrow().session().status() {
            // The player was told why when it happened.
            Status::Ended(ending) if ending.is_failure() => {
                Err(Failure::No("the match was not played out".into()))
            }
            _ => Ok(()),
        }
    }
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let address = text.parse().or_else(|_| text.parse().map(|ip| SocketAddr::new(ip, PORT)));
    address.map_err(|_| format!("expected an IP address, such as 127.0.0.1 or 127.0.0.1:{PORT}"))
}
