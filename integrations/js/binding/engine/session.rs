//! An online session, whose datagrams JavaScript brings and takes away.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Write};
use std::rc::{Rc, Weak};

use js_sys::{Array, Uint8Array};
use platform_walker::rollback::{Replay, Verdict};
use platform_walker::{Form, Intent, IntentLatch, Tracer};
use platform_walker_ggrs::{Notice, Options, Session, Status, Transport};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::hooks::{Hooks, Scripts};
use super::tape;
use super::world::{Driver, REGISTRY, World};
use crate::crossing::{Outcome, duration, from_json, refusal, to_json};

/// Like a socket, it drops what comes while so many datagrams wait, and what is too long for one.
const MOST_WAITING: usize = 1024;
const LONGEST: usize = 2048;

type Datagrams = Rc<RefCell<VecDeque<(Vec<u8>, String)>>>;

#[derive(Clone, Default)]
pub struct Mailbox {
    incoming: Datagrams,
    outgoing: Datagrams,
}

impl Transport for Mailbox {
    type Address = String;

    fn send(&mut self, datagram: &[u8], to: &String) {
        self.outgoing.borrow_mut().push_back((datagram.into(), to.clone()));
    }

    fn receive(&mut self) -> Option<(Vec<u8>, String)> {
        self.incoming.borrow_mut().pop_front()
    }
}

/// What goes with a session.
pub struct Online {
    mailbox: Mailbox,
    latches: BTreeMap<u8, IntentLatch>,
    recording: Option<Rc<RefCell<Vec<u8>>>>,
}

/// Writes into a recording for as long as that is kept.
struct Sink(Weak<RefCell<Vec<u8>>>);

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.upgrade().map_or(Ok(bytes.len()), |own| own.borrow_mut().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Online {
    pub fn record(&mut self, session: &mut Session<Mailbox>) {
        session.record_to(Sink(Rc::downgrade(self.recording.insert(Rc::default()))), Form::Compact);
    }

    pub fn stop_recording(&mut self) {
        self.recording = None;
    }

    pub fn replay(&self) -> Outcome<Option<Replay>> {
        Ok(self
            .recording
            .as_ref()
            .map(|own| Replay::from_bytes(&own.borrow(), &REGISTRY))
            .transpose()?)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct WrittenOptions {
    #[serde(default)]
    terms: BTreeMap<String, String>,
    local_players: Option<u8>,
    #[serde(default)]
    preferred_slots: Vec<u8>,
    input_delay: Option<u8>,
    max_players: Option<u8>,
    players_to_start: Option<u8>,
    drop_after: Option<f64>,
    disconnect_timeout: Option<f64>,
}

fn options(text: &str) -> Outcome<Options> {
    let (given, mut own) = (from_json::<WrittenOptions>(text)?, Options::default());
    let time =
        |field, given: Option<f64>, usual| given.map_or(Ok(usual), |own| duration(field, own));
    own.registry = REGISTRY.clone();
    own.is_over = Scripts::has_ended_the_match;
    own.terms = given.terms.into_iter().collect();
    own.local_players = given.local_players.unwrap_or(own.local_players);
    own.preferred_slots = given.preferred_slots;
    own.input_delay = given.input_delay.unwrap_or(own.input_delay);
    own.max_players = given.max_players.unwrap_or(own.max_players);
    own.players_to_start = given.players_to_start.unwrap_or(own.players_to_start);
    own.drop_after = time("dropAfter", given.drop_after, own.drop_after)?;
    own.disconnect_timeout =
        time("disconnectTimeout", given.disconnect_timeout, own.disconnect_timeout)?;
    Ok(own)
}

impl Driver {
    fn session(&mut self) -> Outcome<(&mut Session<Mailbox>, &mut Online)> {
        match self {
            Self::Session(session, online) => Ok((session, online)),
            _ => Err(refusal("the world is in no session")),
        }
    }
}

#[wasm_bindgen]
impl World {
    /// With no host to join, it is the host.
    pub fn start_session(&self, host: Option<String>, written: &str) -> Outcome {
        let (mut driver, options, mailbox) =
            (self.driver()?, options(written)?, Mailbox::default());
        let world = driver.world_mut()?.clone();
        let session = match host {
            Some(host) => Session::join(mailbox.clone(), host, world, &options),
            None => Session::host(mailbox.clone(), world, &options),
        };
        *driver = Driver::Session(
            session?.into(),
            Online { mailbox, latches: BTreeMap::new(), recording: None },
        );
        Ok(())
    }

    pub fn receive(&self, datagram: &[u8], from: String) -> Outcome {
        let mut driver = self.driver()?;
        let mut incoming = driver.session()?.1.mailbox.incoming.borrow_mut();
        if incoming.len() < MOST_WAITING && datagram.len() <= LONGEST {
            incoming.push_back((datagram.into(), from));
        }
        Ok(())
    }

    /// Takes the datagrams to send, each in a pair with its address.
    pub fn outgoing(&self) -> Outcome<Array> {
        let datagrams = self.driver()?.session()?.1.mailbox.outgoing.take();
        Ok(datagrams
            .iter()
            .map(|(bytes, to)| Array::of2(&Uint8Array::from(&bytes[..]), &to.into()))
            .collect())
    }

    pub fn hold(&self, slot: u8, bits: u32) -> Outcome {
        self.driver()?.session()?.1.latches.entry(slot).or_default().set(Intent::from_bits(bits));
        Ok(())
    }

    /// Gives each verdict in a pair with its event.
    pub fn tick_session(&self, hooks: &Hooks, seconds: f64) -> Outcome<usize> {
        self.drive(hooks, |driver| {
            let (session, Online { latches, .. }) = driver.session()?;
            let input = |slot, _| latches.entry(slot).or_default().take();
            let verdicts = session.tick(duration("seconds", seconds)?, input);
            let tracer = Tracer::from(session.world());
            let name = |verdict: &Verdict| match verdict {
                Verdict::New => "new",
                Verdict::Confirmed => "confirmed",
                _ => "cancelled",
            };
            tape::write(Vec::from_iter(
                verdicts.iter().map(|(verdict, event)| (name(verdict), tracer.event(event))),
            ))
        })
    }

    pub fn slots(&self) -> Outcome<Vec<u8>> {
        Ok(self.driver()?.session()?.0.local_slots())
    }

    pub fn standing(&self) -> Outcome<String> {
        let mut driver = self.driver()?;
        let session = driver.session()?.0;
        let (status, ending) = match session.status() {
            Status::Connecting => ("connecting", None),
            Status::Waiting => ("waiting", None),
            Status::Interrupted => ("interrupted", None),
            Status::Ended(own) => {
                ("ended", Some(json!({"message": own.to_string(), "failed": own.is_failure()})))
            }
            _ => ("playing", None),
        };
        to_json(
            json!({"status": status, "ending": ending, "confirmed": session.confirmed(), "rollbacks": session.rollbacks()}),
        )
    }

    pub fn checksum_at(&self, step: f64) -> Outcome<Option<String>> {
        Ok(self.driver()?.session()?.0.checksum_at(step as u64).map(|own| own.to_string()))
    }

    pub fn notices(&self) -> Outcome<String> {
        let notices = self.driver()?.session()?.0.notices().into_iter().filter_map(|notice| {
            let (kind, message) = match notice {
                Notice::TurnedAway(who, why) => {
                    ("turned-away", format!("{who:?} was turned away: {why}."))
                }
                Notice::Desync(desync) => ("desync", desync.to_string()),
                Notice::GuestDesync(who, step) => {
                    ("guest-desync", format!("The world of {who:?} differed after step {step}."))
                }
                Notice::RecordingFailed(error) => ("recording-failed", error.to_string()),
                _ => return None,
            };
            Some(json!({"kind": kind, "message": message}))
        });
        to_json(Vec::from_iter(notices))
    }

    /// Gives the world back to the game.
    pub fn end_session(&self) -> Outcome {
        let mut driver = self.driver()?;
        let (session, online) = driver.session()?;
        // One that ended before its first step has no file.
        self.last_replay.replace(online.replay().unwrap_or(None));
        *driver = Driver::Game(session.world().clone().into());
        Ok(())
    }

    pub fn leave(&self, hooks: &Hooks) -> Outcome {
        self.drive(hooks, |driver| driver.session().map(|(session, _)| session.leave()))
    }
}
