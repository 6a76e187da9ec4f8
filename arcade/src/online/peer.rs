//! One side of a match: the handshake, the play, and the ways that it ends.

use std::hash::{BuildHasher, RandomState};
use std::net::SocketAddr;

use platform_walker::rollback::Verdict;
use platform_walker::{Event, Intent};

use super::audit::{Audit, Report};
use super::packet::{Body, Packet};
use super::session::Session;
use super::{Desync, Ending, Mismatch, Socket, Terms, Timeline};

/// For how many frames the other side may be silent before it is given up. Time is counted in frames,
/// so a peer that was itself held up does not blame the other.
pub const PATIENCE: u32 = 5 * 60;
/// After this many frames of silence, the player is told why the game stands still.
const UNEASE: u32 = 30;
/// Frames from one hello or report to the next.
const BEAT: u64 = 3;
/// A peer that leaves cannot wait to be heard, so it says so this many times.
const FAREWELLS: usize = 8;

/// The host's input slot. The guest has the other.
const HOST: u8 = 0;

/// Where a match stands.
#[derive(Clone, Copy, Debug)]
pub enum Status<'a> {
    /// A host has no guest yet. With it is the last caller that was turned away, and why.
    Listening(Option<&'a (SocketAddr, Mismatch)>),
    /// The first step is yet to run.
    Connecting,
    /// The match is on.
    Playing,
    /// The other side has not been heard for a while.
    Interrupted,
    /// The world will not change again.
    Ended(&'a Ending),
}

/// The other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Other {
    address: SocketAddr,
    token: u32,
}

/// One player's side of an online match.
#[derive(Debug)]
pub struct Peer<S> {
    socket: S,
    terms: Terms,
    slot: u8,
    timeline: Timeline,
    audit: Audit,
    other: Option<Other>,
    turned_away: Option<(SocketAddr, Mismatch)>,
    /// There is one from when the terms are agreed until the match ends.
    session: Option<Session>,
    ending: Option<Ending>,
    frames: u64,
    /// Frames since the other side was heard.
    silence: u32,
}

impl<S: Socket> Peer<S> {
    /// Player 1, who waits for the first guest with the same terms.
    pub fn host(socket: S, terms: Terms, timeline: Timeline) -> Self {
        Self {
            socket,
            terms,
            slot: HOST,
            timeline,
            audit: Audit::default(),
            other: None,
            turned_away: None,
            session: None,
            ending: None,
            frames: 0,
            silence: 0,
        }
    }

    /// Player 2, who calls a host.
    pub fn join(socket: S, terms: Terms, timeline: Timeline, host: SocketAddr) -> Self {
        let other = Other { address: host, token: RandomState::new().hash_one(host) as u32 };
        Self { slot: 1 - HOST, other: Some(other), ..Self::host(socket, terms, timeline) }
    }

    /// This player's input slot.
    pub fn slot(&self) -> u8 {
        self.slot
    }

    /// The world, and how to draw it.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Where the match stands.
    pub fn status(&self) -> Status<'_> {
        match &self.ending {
            Some(ending) => Status::Ended(ending),
            None if self.other.is_none() => Status::Listening(self.turned_away.as_ref()),
            None if self.timeline.world().steps() == 0 => Status::Connecting,
            None if self.silence > UNEASE => Status::Interrupted,
            None => Status::Playing,
        }
    }

    /// Does a sixtieth of a second's work, and says what has become of the world's events. `input` is
    /// asked once for each step, with its number.
    ///
    /// Go on calling it after the end: the other side may need a last report to reach the same one.
    pub fn frame(&mut self, input: impl FnOnce(u64) -> Intent) -> Vec<(Verdict, Event)> {
        self.frames += 1;
        self.silence = self.silence.saturating_add(1);
        for (Packet { token, body }, address) in Packet::receive_all(&mut self.socket) {
            self.hear(Other { address, token }, body);
        }
        self.timeline.age();
        match self.other {
            None => {}
            Some(_) if self.silence > PATIENCE => {
                self.end(if self.session.is_some() { Ending::Lost } else { Ending::Unanswered });
            }
            Some(other) => {
                self.play(other, input);
                if self.frames.is_multiple_of(BEAT) {
                    self.beat(other);
                }
            }
        }
        self.timeline.present()
    }

    /// Gives up the match if it is still on, and tells the other side.
    pub fn leave(&mut self) {
        self.end(Ending::Quit);
        if let Some(other) = self.other {
            (0..FAREWELLS).for_each(|_| self.report(other, true));
        }
    }

    fn play(&mut self, other: Other, input: impl FnOnce(u64) -> Intent) {
        let Some(session) = &mut self.session else { return };
        if session.poll() && self.audit.has_room(&self.timeline) {
            session.advance(&mut self.timeline, input);
        }
        for message in session.outgoing() {
            other.tell(&mut self.socket, Body::Ggrs(message));
        }
    }

    fn beat(&mut self, other: Other) {
        match self.ending {
            None if self.session.is_none() => {
                other.tell(&mut self.socket, Body::Hello(self.terms.clone()));
            }
            // The other side comes to these endings by itself, from the checksums.
            None | Some(Ending::Finished | Ending::Desync(_)) => self.report(other, false),
            Some(Ending::Quit | Ending::Lost | Ending::Unanswered) => self.report(other, true),
            Some(Ending::Left | Ending::Busy | Ending::Refused(_)) => {}
        }
    }

    fn report(&mut self, other: Other, gone: bool) {
        other.tell(&mut self.socket, Body::Report(self.audit.report(&self.timeline, gone)));
    }

    fn hear(&mut self, from: Other, body: Body) {
        match (body, &mut self.session) {
            (Body::Hello(terms), _) if self.slot == HOST => self.answer(from, &terms),
            _ if self.other != Some(from) => {}
            (Body::Answer(terms), None) if self.ending.is_none() => {
                match self.terms.mismatch(&terms) {
                    Some(mismatch) => self.end(Ending::Refused(mismatch)),
                    None => self.session = Some(Session::new(self.slot)),
                }
            }
            (Body::Busy, None) => self.end(Ending::Busy),
            (Body::Ggrs(message), Some(session)) => session.hear(message),
            (Body::Report(report), _) => self.check(from, &report),
            _ => {}
        }
        if self.other == Some(from) {
            self.silence = 0;
        }
    }

    /// Every hello is answered, since any answer may be lost.
    fn answer(&mut self, caller: Other, terms: &Terms) {
        if self.other.is_none() && self.ending.is_none() {
            match self.terms.mismatch(terms) {
                Some(mismatch) => self.turned_away = Some((caller.address, mismatch)),
                None => (self.other, self.session) = (Some(caller), Some(Session::new(HOST))),
            }
        } else if self.other != Some(caller) {
            return caller.tell(&mut self.socket, Body::Busy);
        }
        caller.tell(&mut self.socket, Body::Answer(self.terms.clone()));
    }

    fn check(&mut self, Other { token, .. }: Other, report: &Report) {
        self.audit.acknowledge(report, &self.timeline);
        if self.session.is_none() {
            return;
        }
        if let Some(step) = self.audit.compare(report, &self.timeline) {
            self.timeline.rewind(step);
            let snapshot = self.timeline.world().snapshot();
            self.end(Ending::Desync(Box::new(Desync { snapshot, token, slot: self.slot })));
        } else if self.timeline.is_over() && self.audit.agreed() == self.timeline.world().steps() {
            self.end(Ending::Finished);
        } else if report.gone {
            self.end(Ending::Left);
        }
    }

    /// The first ending stands. The guessed steps are taken back, so that no guessed win is left to see.
    fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            self.timeline.drop_guesses();
            (self.session, self.ending) = (None, Some(ending));
        }
    }
}

impl Other {
    fn tell(self, socket: &mut impl Socket, body: Body) {
        Packet { token: self.token, body }.send(socket, self.address);
    }
}
