//! A two-player game over GGRS: two bots race for coins for three seconds.
//!
//! Both peers run in this process and talk over UDP on 127.0.0.1. A real game has one `Peer`, with
//! `ggrs::UdpNonBlockingSocket` for its socket and a gamepad for its bot.

mod loopback;

use std::net::SocketAddr;
use std::time::Duration;

use ggrs::{DesyncDetection, GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionState};
use loopback::Loopback;
use platform_walker::rollback::{EventLedger, Verdict};
use platform_walker::{
    BodyDef, Context, Controller, EventKind, Intent, PlatformMap, Script, Snapshot, WalkerWorld,
    presets,
};
use serde::{Deserialize, Serialize};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const LAST_STEP: u64 = 180;
const COIN_ROW: i32 = 2;
/// The code of the game's own event.
const COIN_TAKEN: u32 = 1;

/// The rules. As a controller they are inside the world, so they roll back and are checksummed with it.
#[derive(Clone, Serialize, Deserialize)]
struct Coins {
    col: i32,
    scores: [u32; 2],
}

impl Controller for Coins {
    const KIND: &'static str = "example.coins";

    fn sense(&mut self, world: &mut Context<'_>) {
        let takers = world.query(world.map().cell_rect(self.col, COIN_ROW), None);
        for (slot, score) in (0..).zip(&mut self.scores) {
            if let Some(player) = world.bound(slot).filter(|player| takers.contains(player)) {
                *score += 1;
                world.emit(COIN_TAKEN, player, slot.into(), 0).expect("it was just found");
                self.col = world.rng().between(0, 5);
            }
        }
    }
}

/// Every peer starts from the same world.
fn new_world() -> Result<WalkerWorld> {
    let map = PlatformMap::from_rows(&["......", "......", "......", "######"], 8)?;
    let mut world = WalkerWorld::new(map);
    for (slot, x) in [(0, 4), (1, 44)] {
        let player = world.add(BodyDef::at_feet(x, 24).profile(presets::lab_player()))?;
        world.bind(slot, player)?;
    }
    world.add_controller("coins", Coins { col: 2, scores: [0, 0] })?;
    Ok(world)
}

struct Netcode;

impl ggrs::Config for Netcode {
    type Input = Intent;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Snapshot;
    type Address = SocketAddr;
}

struct Peer {
    player: usize,
    session: P2PSession<Netcode>,
    world: WalkerWorld,
    ledger: EventLedger,
    /// The last step that was run with both players' real inputs.
    confirmed: u64,
    sounds: u32,
    rollbacks: u32,
}

impl Peer {
    fn new(player: usize, (socket, other): (Loopback, SocketAddr)) -> Result<Self> {
        let session = ggrs::SessionBuilder::new()
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
            .with_disconnect_timeout(Duration::from_secs(30))
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(other), 1 - player)?
            .start_p2p_session(socket)?;
        let (world, ledger) = (new_world()?, EventLedger::default());
        Ok(Self { player, session, world, ledger, confirmed: 0, sounds: 0, rollbacks: 0 })
    }

    fn frame(&mut self) -> Result<()> {
        self.session.poll_remote_clients();
        for event in self.session.events() {
            if let GgrsEvent::DesyncDetected { frame, .. } = event {
                return Err(format!("the peers differ after step {frame}").into());
            } else if let GgrsEvent::Disconnected { addr } = event {
                return Err(format!("{addr} has gone").into());
            }
        }
        if self.session.current_state() != SessionState::Running {
            return Ok(());
        }
        let bot = Script::random(self.player as u64);
        self.session.add_local_input(self.player, bot.intent(self.world.steps() + 1))?;
        for request in self.session.advance_frame()? {
            self.serve(request);
        }
        // The inputs of frame 0 make step 1.
        self.confirmed = u64::try_from(self.session.confirmed_frame() + 1)?.min(self.world.steps());
        // A sound plays at once, and once however often its step is run. News waits until it is sure.
        for (verdict, event) in self.ledger.report(self.confirmed) {
            match (verdict, event.kind) {
                (Verdict::New, _) => self.sounds += 1,
                (Verdict::Confirmed, EventKind::Custom { code: COIN_TAKEN, a: slot, .. }) => {
                    println!("peer {}: player {slot} scores at step {}", self.player, event.step);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn serve(&mut self, request: GgrsRequest<Netcode>) {
        match request {
            // Without the checksum, GGRS has nothing to compare and sees no desync.
            GgrsRequest::SaveGameState { cell, frame } => {
                cell.save(frame, Some(self.world.snapshot()), Some(self.world.checksum().into()));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                self.world.restore(&cell.data().expect("every save has a snapshot"));
                self.rollbacks += 1;
            }
            // After the last step the world stands still, while the last inputs arrive.
            GgrsRequest::AdvanceFrame { .. } if self.world.steps() == LAST_STEP => {}
            GgrsRequest::AdvanceFrame { inputs } => {
                for (slot, (intent, _)) in (0..).zip(inputs) {
                    self.world.set_input(slot, intent);
                }
                self.world.step();
                self.ledger.take_from(&mut self.world);
            }
        }
    }
}

fn play() -> Result<[Peer; 2]> {
    let [a, b] = Loopback::pair()?;
    let mut peers = [Peer::new(0, a)?, Peer::new(1, b)?];
    for _ in 0..10 * LAST_STEP {
        peers.iter_mut().try_for_each(Peer::frame)?;
        if peers.iter().all(|peer| peer.confirmed == LAST_STEP) {
            return Ok(peers);
        }
        std::thread::sleep(Duration::from_secs(1) / 60);
    }
    Err("the peers do not hear each other".into())
}

fn main() -> Result<()> {
    for Peer { player, world, sounds, rollbacks, .. } in play()? {
        let scores = world.controller::<Coins>("coins").ok_or("the rules are gone")?.scores;
        println!("peer {player}: scores {scores:?}, checksum {}", world.checksum());
        println!("  after {rollbacks} rollbacks and {sounds} sounds");
    }
    Ok(())
}

#[test]
fn the_peers_agree_in_spite_of_rollbacks() {
    let [a, b] = play().unwrap();
    assert_eq!(a.world.checksum(), b.world.checksum());
    assert!(a.rollbacks + b.rollbacks > 0);
    assert_ne!(a.world.controller::<Coins>("coins").unwrap().scores, [0, 0]);
}
