//! A peer in real time, with what its player is shown and told.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use platform_walker::{Fx, Intent, IntentLatch};

use super::{Desync, Ending, Peer, Socket, Status};
use crate::draw::{self, Area, Canvas, HEIGHT, Ink, STRIP, WIDTH};
use crate::rules::Phase;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The most frames that are caught up at once. Time beyond that is dropped.
const MOST_FRAMES: u32 = 8;
/// For how long a second Escape leaves a match that is on.
const SECOND_THOUGHTS: Duration = Duration::from_secs(2);
/// How many letters fit across a banner.
const LINE: usize = 48;
const COLOURS: [&str; 2] = ["teal", "pink"];

/// One player's place at an online match. It is given that player's intent frame by frame.
#[derive(Debug)]
pub struct Seat<S> {
    peer: Peer<S>,
    /// Where the host listens.
    host: SocketAddr,
    /// Where a desync's snapshot goes.
    folder: PathBuf,
    latch: IntentLatch,
    unspent: Duration,
    /// Whether the peer's last frame ran a step, so that there is motion to interpolate.
    is_moving: bool,
    /// The time left in which a second Escape leaves.
    leaving: Duration,
    told: String,
}

impl<S: Socket> Seat<S> {
    /// For a peer of the match that is hosted at an address. A desync's snapshot goes into the folder.
    pub fn new(peer: Peer<S>, host: SocketAddr, folder: PathBuf) -> Self {
        let (latch, unspent, leaving, told) = Default::default();
        Self { peer, host, folder, latch, unspent, is_moving: false, leaving, told }
    }

    /// This side of the match.
    pub fn peer(&self) -> &Peer<S> {
        &self.peer
    }

    /// Lets a frame's time pass, with what the player holds in it. It gives any news for the terminal, and
    /// saves a desync's snapshot.
    pub fn advance(&mut self, intent: Intent, elapsed: Duration) -> Option<String> {
        self.latch.set(intent);
        self.leaving = self.leaving.saturating_sub(elapsed);
        self.unspent = self.unspent.saturating_add(elapsed).min(FRAME * MOST_FRAMES);
        while let Some(rest) = self.unspent.checked_sub(FRAME) {
            let before = self.peer.timeline().world().steps();
            self.peer.frame(|_| self.latch.take());
            (self.unspent, self.is_moving) = (rest, self.peer.timeline().world().steps() > before);
        }
        self.news()
    }

    /// Takes a press of Escape, and says whether the player means to leave. A match that is on takes two,
    /// so that one slip does not end it.
    pub fn escape(&mut self) -> bool {
        let is_on = matches!(self.peer.status(), Status::Playing | Status::Interrupted);
        let is_second = !std::mem::replace(&mut self.leaving, SECOND_THOUGHTS).is_zero();
        is_second || !is_on
    }

    /// Tells the other player that this one has gone.
    pub fn leave(&mut self) {
        self.peer.leave();
    }

    /// The screen, with whatever the player should know of the link.
    pub fn draw(&self) -> Canvas {
        let (timeline, status) = (self.peer.timeline(), self.peer.status());
        let part = draw::seconds(self.unspent) / draw::seconds(FRAME);
        let mut screen = timeline.draw(if self.is_moving { part } else { Fx::ONE });
        if let Some((title, ink)) = headline(status) {
            screen.shade(Area::new(0, STRIP, WIDTH, HEIGHT - STRIP), -2);
            draw::banner(&mut screen, title, &textwrap::fill(&self.sentence(), LINE), ink);
        }
        let game = timeline.game();
        let is_ready = game.play(timeline.world()).is_some_and(|play| play.phase == Phase::Ready);
        let (keyboards, prompt) = match status {
            Status::Ended(_) => (0, "ESC close".into()),
            Status::Listening(_) | Status::Connecting => (1, "ESC close".into()),
            _ if !self.leaving.is_zero() => (0, "ESC again to leave the match".into()),
            Status::Playing if is_ready => (1, self.sentence()),
            Status::Playing | Status::Interrupted => return screen,
        };
        let slot = self.peer.slot();
        draw::key_help(&mut screen, game.buttons, slot..slot + keyboards, &prompt);
        screen
    }

    fn sentence(&self) -> String {
        let (host, slot) = (self.host, usize::from(self.peer.slot()));
        match self.peer.status() {
            Status::Listening(None) => format!("Waiting for player 2 on {host}."),
            Status::Listening(Some((caller, mismatch))) => {
                format!("Turned away {caller}: {mismatch}. Still waiting on {host}.")
            }
            Status::Connecting if slot == 0 => "Player 2 is joining.".into(),
            Status::Connecting => format!("Calling {host}."),
            Status::Playing => format!("You are player {}, in {}.", slot + 1, COLOURS[slot]),
            Status::Interrupted => "The other player is not answering.".into(),
            Status::Ended(ending) => ending.to_string(),
        }
    }

    fn news(&mut self) -> Option<String> {
        let (sentence, status) = (self.sentence(), self.peer.status());
        if sentence == self.told || matches!(status, Status::Interrupted) {
            return None;
        }
        self.told.clone_from(&sentence);
        Some(match status {
            Status::Ended(Ending::Desync(desync)) => format!("{sentence}\n{}", self.save(desync)),
            _ => sentence,
        })
    }

    fn save(&self, desync: &Desync) -> String {
        match desync.save(&self.folder) {
            Ok(path) => format!(
                "Saved this side's as {path:?}. With the other player's file beside it, run:\n  {}",
                desync.command()
            ),
            Err(error) => format!("Could not save this side's: {error}"),
        }
    }
}

/// The title of the banner that covers the game, if one does.
fn headline(status: Status<'_>) -> Option<(&'static str, Ink)> {
    let calm = Ink::BLUE.shade(1);
    match status {
        Status::Playing | Status::Ended(Ending::Finished) => None,
        Status::Listening(_) => Some(("HOSTING", calm)),
        Status::Connecting => Some(("CONNECTING", calm)),
        Status::Interrupted => Some(("WAITING", Ink::YELLOW)),
        Status::Ended(Ending::Unanswered | Ending::Busy | Ending::Refused(_)) => {
            Some(("NO MATCH", Ink::RED))
        }
        Status::Ended(Ending::Desync(_)) => Some(("OUT OF SYNC", Ink::RED)),
        Status::Ended(Ending::Quit | Ending::Left | Ending::Lost) => {
            Some(("MATCH ENDED", Ink::RED))
        }
    }
}
