//! A guest's side: getting the host's world, following its final turns, and playing while it has a seat.

use platform_walker::{Error, ErrorKind, Snapshot};

use crate::mesh::{Ask, Mesh};
use crate::packet::{BEAT, Chunk, Epoch, FAREWELLS, News, Packet, Report, Update};
use crate::secret::Secret;
use crate::session::Common;
use crate::timeline::HISTORY;
use crate::transfer::Incoming;
use crate::turn::Slots;
use crate::{Desync, Ending, Notice, Transport};

/// A guest asks for its seat once it is within so many steps of the host.
const CAUGHT_UP: u64 = 16;
/// A watcher hurries if it has more final turns than this to run.
const BACKLOG: u64 = 8;
/// After so many desyncs, each within so many steps of the last, snapshots are no cure.
const MOST_DESYNCS: u32 = 4;
const SOON: u64 = 120;

#[derive(Debug)]
pub struct Guest<A> {
    host: A,
    token: u64,
    cookie: Option<u64>,
    has_world: bool,
    incoming: Incoming,
    /// Those that the host keeps for us.
    slots: Slots,
    epoch: Epoch,
    mesh: Option<Mesh>,
    host_confirmed: u64,
    /// Our world at a step whose checksum is not the host's, until the host's has come.
    desync: Option<Snapshot>,
    /// The last such step, and how many have come soon after one another.
    desyncs: (u64, u32),
    /// Frames since the host was heard.
    silence: u32,
}

impl<A: Eq + serde::de::DeserializeOwned> Guest<A> {
    pub fn new(host: A, slots: Slots, secret: &Secret) -> Self {
        let (cookie, has_world, incoming, epoch, mesh, host_confirmed, desync, desyncs, silence) =
            Default::default();
        let token = secret.sign(0) | 1 << 63;
        Self {
            host,
            token,
            cookie,
            has_world,
            incoming,
            slots,
            epoch,
            mesh,
            host_confirmed,
            desync,
            desyncs,
            silence,
        }
    }

    /// Those that it plays just now.
    pub fn slots(&self) -> Slots {
        self.seat().map(|seat| self.epoch.seats[seat].slots).unwrap_or_default()
    }

    pub fn has_world(&self) -> bool {
        self.has_world
    }

    pub fn has_started(&self) -> bool {
        self.epoch.number > 0
    }

    pub fn silence(&self) -> u32 {
        self.silence
    }

    fn seat(&self) -> Option<usize> {
        self.epoch.seats.iter().position(|seat| seat.token == self.token)
    }

    pub fn frame<T: Transport<Address = A>>(&mut self, shared: &mut Common<T>, ask: Ask<'_>) {
        let packets = Packet::receive_all(&mut shared.transport);
        if shared.ending.is_some() {
            return;
        }
        self.silence += 1;
        let mut ending = None;
        for (packet, from) in packets {
            ending = ending.or(self.hear(shared, packet, from == self.host));
        }
        if self.has_world {
            self.play(shared, ask, ending.is_some());
        }
        let silence =
            if self.cookie.is_some() { Ending::ConnectionLost } else { Ending::ConnectTimedOut };
        let finish = (self.has_world && shared.timeline.is_finished()).then_some(Ending::Finished);
        if let Some(ending) =
            finish.or(ending).or((self.silence > shared.disconnect_timeout).then_some(silence))
        {
            shared.end(ending);
            self.leave(shared);
        } else if shared.frames.is_multiple_of(BEAT) {
            self.report(shared, false);
        }
    }

    pub fn leave<T: Transport<Address = A>>(&mut self, shared: &mut Common<T>) {
        (0..FAREWELLS).filter(|_| self.cookie.is_some()).for_each(|_| self.report(shared, true));
    }

    fn hear<T: Transport<Address = A>>(
        &mut self,
        shared: &mut Common<T>,
        packet: Packet,
        is_from_host: bool,
    ) -> Option<Ending> {
        match packet {
            Packet::Trade(trade) => self.mesh.as_mut()?.hear(trade, !is_from_host),
            Packet::Answer { token, terms, cookie } if is_from_host && token == self.token => {
                (self.cookie, self.silence) = (Some(cookie), 0);
                return shared.terms.mismatch(&terms).map(Ending::Refused);
            }
            Packet::ToGuest { token, news } if is_from_host && token == self.token => {
                self.silence = 0;
                match news {
                    News::Update(update) => self.take_update(shared, update),
                    News::Chunk(chunk) => return self.take_chunk(shared, chunk),
                    News::Full => return Some(Ending::Full),
                    News::Bye => return Some(Ending::HostLeft),
                    News::NoSnapshot => {
                        let cause = "it is too large, or has a state that cannot be stored";
                        return Some(Ending::NoWorld(Error::new(ErrorKind::BadState, cause)));
                    }
                }
            }
            _ => {}
        }
        None
    }

    fn take_update<T: Transport>(&mut self, shared: &mut Common<T>, update: Update) {
        let Update { epoch, slots, confirmed, first, turns } = update;
        (self.slots, self.host_confirmed) = (slots, self.host_confirmed.max(confirmed));
        if let Some(epoch) = epoch.filter(|own| own.number > self.epoch.number) {
            self.epoch = epoch;
        }
        for (index, (turn, checksum)) in (0..).zip(turns).filter(|_| self.has_world) {
            shared.timeline.set_final(
                first.saturating_add(index),
                turn,
                u64::from_le_bytes(checksum).into(),
            );
        }
    }

    fn take_chunk<T: Transport<Address = A>>(
        &mut self,
        shared: &mut Common<T>,
        chunk: Chunk,
    ) -> Option<Ending> {
        let confirmed = shared.timeline.confirmed();
        let ahead = if self.desync.is_some() { 0 } else { HISTORY / 2 };
        if self.has_world && chunk.step <= confirmed + ahead {
            return None;
        }
        let theirs = match self.incoming.add(chunk, &shared.options.registry)? {
            Ok(snapshot) => snapshot,
            Err(error) => return Some(Ending::NoWorld(error)),
        };
        shared.timeline.adopt(&theirs, !std::mem::replace(&mut self.has_world, true));
        let ours = self.desync.take()?;
        let (last, count) = self.desyncs;
        self.desyncs = (theirs.steps(), if ours.steps() <= last + SOON { count + 1 } else { 1 });
        if ours.steps() == theirs.steps() {
            shared.notify(Notice::Desync(Box::new(Desync {
                guest: ours,
                host: theirs,
                token: self.token,
            })));
        }
        (self.desyncs.1 >= MOST_DESYNCS).then_some(Ending::Desynced)
    }

    /// In its last frame it runs all that is final.
    fn play<T: Transport<Address = A>>(
        &mut self,
        shared: &mut Common<T>,
        ask: Ask<'_>,
        is_last: bool,
    ) {
        let (timeline, delay) = (&mut shared.timeline, shared.options.input_delay);
        if self.mesh.as_ref().is_none_or(|mesh| mesh.epoch().number != self.epoch.number) {
            let is_near = timeline.has_room_for(self.epoch.start)
                && self.epoch.start + HISTORY > timeline.confirmed();
            let seat = self.seat().filter(|_| is_near);
            self.mesh = seat.and_then(|seat| Mesh::new(&self.epoch, seat, self.mesh.as_ref()));
        }
        let (now, last_final) = (timeline.world().steps(), timeline.final_step());
        let hurries = is_last || last_final > now + BACKLOG;
        let watched = if hurries { last_final } else { last_final.min(now + 1) };
        let played = self.mesh.as_mut().map(|mesh| {
            mesh.frame(timeline, delay, ask);
            mesh.last_step().saturating_sub(delay.into())
        });
        timeline.run_to(played.unwrap_or(0).max(watched));
        if self.desync.is_none() {
            self.desync = timeline.audit().and_then(|step| timeline.snapshot(step).cloned());
        }
        for (trade, needs_host) in self.mesh.iter_mut().flat_map(Mesh::trades) {
            let address =
                postcard::from_bytes(&self.epoch.seats[usize::from(trade.to)].address).ok();
            let (direct, packet) = (address.filter(|_| trade.to > 0), Packet::Trade(trade));
            direct.iter().for_each(|address| packet.send(&mut shared.transport, address));
            if needs_host || direct.is_none() {
                packet.send(&mut shared.transport, &self.host);
            }
        }
    }

    fn report<T: Transport<Address = A>>(&self, shared: &mut Common<T>, is_gone: bool) {
        let (token, timeline) = (self.token, &shared.timeline);
        let packet = match self.cookie {
            None => Packet::Hello { token, terms: shared.terms.clone() },
            Some(cookie) => Packet::Report(Report {
                token,
                cookie,
                number: shared.frames,
                players: shared.options.local_players,
                preferred: self.slots,
                has: self.has_world.then(|| timeline.final_step()),
                desync: self.desync.as_ref().map(|own| own.steps()),
                gathering: self.incoming.progress(),
                epoch: self.epoch.number,
                is_ready: self.has_world && timeline.confirmed() + CAUGHT_UP >= self.host_confirmed,
                is_gone,
            }),
        };
        packet.send(&mut shared.transport, &self.host);
    }
}
