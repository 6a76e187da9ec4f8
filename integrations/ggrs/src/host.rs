//! The host's side: who plays, which steps are final, and what each guest needs to be told.

use crate::mesh::{Ask, Mesh};
use crate::packet::{BEAT, Epoch, FAREWELLS, News, Packet, Report, Seat, Trade, Update};
use crate::secret::Secret;
use crate::session::Common;
use crate::transfer::Outgoing;
use crate::turn::Slots;
use crate::{Ending, Notice, Transport};

/// Players' machines and spectators together.
const MOST_GUESTS: usize = 32;
const TURNS_AN_UPDATE: usize = 16;
/// The most updates for one guest in a beat, which is how fast it can catch up.
const MOST_UPDATES: usize = 6;
/// GGRS counts its frames in 31 bits.
const LONGEST_EPOCH: u64 = 1 << 30;

#[derive(Debug)]
struct Guest<A> {
    address: A,
    report: Report,
    slots: Slots,
    /// It has a seat, or is to have one in the next epoch.
    plays: bool,
    /// Frames since it was heard.
    silence: u32,
    snapshot: Option<Outgoing>,
}

#[derive(Debug)]
pub struct Host<A> {
    guests: Vec<Guest<A>>,
    slots: Slots,
    /// Makes the cookies and the keys.
    secret: Secret,
    epoch: Epoch,
    /// The slots that were in play in the step before the epoch.
    earlier: Slots,
    mesh: Option<Mesh>,
    /// The last step whose turn is known to be true.
    known: u64,
    /// For how many frames the match has waited for somebody.
    stalled: u32,
}

impl<A: Clone + Eq + serde::Serialize> Host<A> {
    pub fn new<T: Transport<Address = A>>(shared: &Common<T>, secret: Secret) -> Self {
        let (guests, slots, epoch, earlier, mesh, known, stalled) = Default::default();
        let mut host = Self { guests, slots, secret, epoch, earlier, mesh, known, stalled };
        let preferred = shared.options.preferred_slots.iter().copied().collect();
        host.slots =
            host.find_slots(shared, shared.options.local_players, preferred).unwrap_or_default();
        host
    }

    pub fn slots(&self) -> Slots {
        self.slots
    }

    pub fn has_started(&self) -> bool {
        self.epoch.number > 0
    }

    pub fn frame<T: Transport<Address = A>>(&mut self, shared: &mut Common<T>, ask: Ask<'_>) {
        self.guests.iter_mut().for_each(|guest| guest.silence += 1);
        for (packet, from) in Packet::receive_all(&mut shared.transport) {
            match packet {
                Packet::Hello { token, terms } => {
                    let mismatch = shared.terms.mismatch(&terms);
                    let cookie = if mismatch.is_none() { self.cookie(token, &from) } else { 0 };
                    Packet::Answer { token, terms: shared.terms.clone(), cookie }
                        .send(&mut shared.transport, &from);
                    mismatch
                        .into_iter()
                        .for_each(|own| shared.notify(Notice::TurnedAway(from.clone(), own)));
                }
                Packet::Report(report) if report.cookie == self.cookie(report.token, &from) => {
                    self.hear_report(shared, report, from);
                }
                Packet::Trade(trade) => self.hear_trade(shared, trade, &from),
                _ => {}
            }
        }
        self.guests.retain(|guest| guest.silence <= shared.disconnect_timeout);
        if shared.ending.is_none() {
            self.play(shared, ask);
        }
        if matches!(shared.ending, None | Some(Ending::Finished)) {
            for guest in &mut self.guests {
                if shared.frames.is_multiple_of(BEAT) || guest.report.epoch != self.epoch.number {
                    guest.update(shared, &self.epoch);
                }
            }
        }
    }

    pub fn leave<T: Transport<Address = A>>(&mut self, shared: &mut Common<T>) {
        for guest in &mut self.guests {
            (0..FAREWELLS).for_each(|_| guest.update(shared, &self.epoch));
            (0..FAREWELLS).for_each(|_| guest.tell(shared, News::Bye));
        }
    }

    fn cookie(&self, token: u64, address: &A) -> u64 {
        self.secret.sign((token, postcard::to_allocvec(address).ok()))
    }

    /// The slots of a guest that has been dropped are kept for it, unless they are asked for or no others are left.
    fn find_slots<T: Transport>(
        &self,
        shared: &Common<T>,
        count: u8,
        preferred: Slots,
    ) -> Option<Slots> {
        let held = |is_held: &dyn Fn(&Guest<A>) -> bool| {
            let of_guests = self
                .guests
                .iter()
                .filter(|guest| is_held(guest))
                .flat_map(|guest| guest.slots.iter());
            of_guests.chain(self.slots.iter()).collect::<Slots>()
        };
        let (taken, kept) =
            (held(&|guest| guest.plays || guest.silence < shared.drop_after), held(&|_| true));
        let mut open: Vec<u8> =
            (0..shared.options.max_players).collect::<Slots>().without(taken).iter().collect();
        open.sort_by_key(|slot| (preferred.0 >> slot & 1 == 0, kept.0 >> slot & 1));
        open.get(..count.into()).map(|own| own.iter().copied().collect())
    }

    fn hear_report<T: Transport<Address = A>>(
        &mut self,
        shared: &mut Common<T>,
        report: Report,
        address: A,
    ) {
        let token = report.token;
        if report.is_gone {
            return self
                .guests
                .retain(|guest| (guest.report.token, &guest.address) != (token, &address));
        }
        let Some(guest) = self.guests.iter_mut().find(|guest| guest.report.token == token) else {
            let slots = self.find_slots(shared, report.players, report.preferred);
            match slots.filter(|_| self.guests.len() < MOST_GUESTS) {
                Some(slots) => {
                    self.guests.retain(|guest| guest.slots.without(slots) == guest.slots);
                    self.guests.push(Guest {
                        address,
                        report,
                        slots,
                        plays: false,
                        silence: 0,
                        snapshot: None,
                    });
                }
                None => Packet::ToGuest { token, news: News::Full }
                    .send(&mut shared.transport, &address),
            }
            return;
        };
        if guest.address == address && report.number > guest.report.number {
            if report.desync != guest.report.desync {
                guest.snapshot = None;
                report
                    .desync
                    .into_iter()
                    .for_each(|step| shared.notify(Notice::GuestDesync(address.clone(), step)));
            }
            guest.plays |=
                report.is_ready && report.epoch == self.epoch.number && guest.slots.count() > 0;
            (guest.report, guest.silence) = (report, 0);
        }
    }

    fn seated(&self, seat: u8) -> Option<&Guest<A>> {
        let token = self.epoch.seats.get(usize::from(seat)).filter(|_| seat > 0)?.token;
        self.guests.iter().find(|guest| guest.report.token == token)
    }

    fn hear_trade<T: Transport<Address = A>>(
        &mut self,
        shared: &mut Common<T>,
        trade: Trade,
        from: &A,
    ) {
        if self.seated(trade.from).is_none_or(|guest| guest.address != *from) {
            return;
        }
        if let Some(guest) = self.seated(trade.to) {
            Packet::Trade(trade).send(&mut shared.transport, &guest.address);
        } else if let Some(mesh) = &mut self.mesh {
            mesh.hear(trade, true);
        }
    }

    fn play<T: Transport<Address = A>>(&mut self, shared: &mut Common<T>, ask: Ask<'_>) {
        let delay = shared.options.input_delay;
        let laggard = self.mesh.as_ref().and_then(|mesh| mesh.worst_laggard(delay));
        self.stalled = laggard.map_or(0, |_| self.stalled + 1);
        if let Some(seat) = laggard.filter(|_| self.stalled > shared.drop_after) {
            for guest in &mut self.guests {
                guest.plays &= guest.report.token != self.epoch.seats[seat].token
                    && guest.silence <= shared.drop_after;
            }
        }
        self.seat_players(shared);
        if let Some(mesh) = &mut self.mesh {
            self.known = mesh.frame(&mut shared.timeline, delay, ask).unwrap_or(0).max(self.known);
            shared.timeline.run_to(mesh.last_step().saturating_sub(delay.into()));
            shared.timeline.decide(self.known);
            for (trade, _) in mesh.trades() {
                if let Some(guest) = self.seated(trade.to) {
                    Packet::Trade(trade).send(&mut shared.transport, &guest.address);
                }
            }
        }
        if shared.timeline.is_finished() {
            shared.end(Ending::Finished);
        }
    }

    /// Starts an epoch if the seats have changed. Every turn so far is then final, with its guesses.
    fn seat_players<T: Transport<Address = A>>(&mut self, shared: &mut Common<T>) {
        let seat = |guest: &Guest<A>| Seat {
            token: guest.report.token,
            slots: guest.slots,
            address: postcard::to_allocvec(&guest.address).unwrap_or_default(),
        };
        let own = Seat { token: 0, slots: self.slots, address: Vec::new() };
        let seats = [own]
            .into_iter()
            .chain(self.guests.iter().filter(|guest| guest.plays).map(seat))
            .collect();
        let (number, start) = (self.epoch.number + 1, shared.timeline.last_step());
        let mut next =
            Epoch { number, key: self.secret.sign(number), start, seats, ..Epoch::default() };
        let is_due = match self.has_started() {
            true => next.seats != self.epoch.seats || start - self.epoch.start > LONGEST_EPOCH,
            false => next.slots().count() >= shared.options.players_to_start,
        };
        if is_due {
            self.earlier = if start > self.epoch.start { self.epoch.slots() } else { self.earlier };
            (next.joined, next.left) =
                (next.slots().without(self.earlier), self.earlier.without(next.slots()));
            self.mesh = Mesh::new(&next, 0, None);
            (self.epoch, self.known, self.stalled) = (next, start, 0);
        }
    }
}

impl<A> Guest<A> {
    fn tell<T: Transport<Address = A>>(&self, shared: &mut Common<T>, news: News) {
        Packet::ToGuest { token: self.report.token, news }
            .send(&mut shared.transport, &self.address);
    }

    fn update<T: Transport<Address = A>>(&mut self, shared: &mut Common<T>, epoch: &Epoch) {
        let (timeline, confirmed) = (&shared.timeline, shared.timeline.confirmed());
        let has = self.report.has.map(|step| step.min(confirmed));
        let has = has.filter(|&step| step == confirmed || timeline.final_turn(step + 1).is_some());
        let first = has.unwrap_or(confirmed) + 1;
        let turns = (first..)
            .map_while(|step| timeline.final_turn(step))
            .take(MOST_UPDATES * TURNS_AN_UPDATE);
        let turns: Vec<_> =
            turns.map(|(turn, checksum)| (turn, u64::from(checksum).to_le_bytes())).collect();
        for offset in (0..turns.len().max(1)).step_by(TURNS_AN_UPDATE) {
            let update = Update {
                epoch: (offset == 0 && self.report.epoch != epoch.number).then(|| epoch.clone()),
                slots: self.slots,
                confirmed,
                first: first + offset as u64,
                turns: turns.iter().skip(offset).take(TURNS_AN_UPDATE).copied().collect(),
            };
            self.tell(shared, News::Update(update));
        }
        if has.is_some() && self.report.desync.is_none() {
            self.snapshot = None;
        } else if shared.frames.is_multiple_of(BEAT) {
            self.send_snapshot(shared);
        }
    }

    fn send_snapshot<T: Transport<Address = A>>(&mut self, shared: &mut Common<T>) {
        let (timeline, confirmed) = (&shared.timeline, shared.timeline.confirmed());
        if self
            .snapshot
            .as_ref()
            .is_none_or(|own| self.report.has >= Some(own.step()) && self.report.desync.is_none())
        {
            let asked = self.report.desync.and_then(|step| timeline.snapshot(step.min(confirmed)));
            self.snapshot =
                asked.or(timeline.snapshot(confirmed)).and_then(|own| Outgoing::new(own).ok());
        }
        match &self.snapshot {
            Some(own) => own
                .chunks(self.report.gathering)
                .for_each(|chunk| self.tell(shared, News::Chunk(chunk))),
            None => self.tell(shared, News::NoSnapshot),
        }
    }
}
