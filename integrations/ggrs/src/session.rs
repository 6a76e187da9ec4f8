//! One machine's side of a match.

use std::collections::VecDeque;
use std::fmt;
use std::io::Write;
use std::time::Duration;

use platform_walker::rollback::Verdict;
use platform_walker::{BodyId, Checksum, Event, Form, Fx, Intent, Point, Result, WalkerWorld};

use crate::guest::Guest;
use crate::host::Host;
use crate::options::frames;
use crate::secret::Secret;
use crate::terms::Terms;
use crate::timeline::Timeline;
use crate::transfer::Outgoing;
use crate::{Ending, Notice, Options, Status, Transport};

/// The oldest are dropped past this many.
const MOST_NOTICES: usize = 16;
/// The most frames that one tick catches up. Time beyond that is dropped.
const MOST_CATCH_UP_FRAMES: u32 = 8;

/// One machine's side of a match. It reads no clock: call [`tick`](Self::tick) with the time that has passed, and
/// draw its [`world`](Self::world).
///
/// The game's rules must be controllers in the world, and read the players from input slots.
pub struct Session<T: Transport> {
    shared: Common<T>,
    side: Role<T::Address>,
    unspent: Duration,
    /// Whether the last frame ran a step, so that there is motion to interpolate.
    is_moving: bool,
}

enum Role<A> {
    Host(Box<Host<A>>),
    Guest(Box<Guest<A>>),
}

/// What a host and a guest both have.
pub(crate) struct Common<T: Transport> {
    pub transport: T,
    pub options: Options,
    pub terms: Terms,
    pub timeline: Timeline,
    pub ending: Option<Ending>,
    notices: VecDeque<Notice<T::Address>>,
    pub frames: u64,
    /// The options' times, in frames.
    pub disconnect_timeout: u32,
    pub drop_after: u32,
}

impl<T: Transport> Common<T> {
    fn new(transport: T, world: WalkerWorld, options: &Options) -> Self {
        Self {
            transport,
            options: options.clone(),
            terms: Terms::new(&options.terms, world.hz()),
            disconnect_timeout: frames(options.disconnect_timeout, world.hz()).min(u32::MAX - 1),
            drop_after: frames(options.drop_after, world.hz()),
            timeline: Timeline::new(world, options.is_over),
            ending: None,
            notices: VecDeque::new(),
            frames: 0,
        }
    }

    pub fn notify(&mut self, notice: Notice<T::Address>) {
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES - 1));
        self.notices.push_back(notice);
    }

    /// The first ending stands. The guessed steps are taken back, so that no guessed win is left to see.
    pub fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            self.timeline.drop_guesses();
            if let Err(error) = self.timeline.finish_recording() {
                self.notify(Notice::RecordingFailed(error));
            }
            self.ending = Some(ending);
        }
    }
}

impl<T: Transport> Session<T> {
    /// Hosts a match from this world. The match lasts as long as its host does.
    ///
    /// # Errors
    ///
    /// If an option is out of its range, or a guest with this registry could not be sent the world.
    pub fn host(transport: T, world: WalkerWorld, options: &Options) -> Result<Self> {
        options.check(true)?;
        Outgoing::new(&world.snapshot())?.check(&options.registry)?;
        let shared = Common::new(transport, world, options);
        Ok(Self::new(Role::Host(Box::new(Host::new(&shared, Secret::draw()?))), shared))
    }

    /// Joins a host, before its match or in the middle. `world` has the match's rate, and is shown until the host's comes.
    ///
    /// A guest that is cut off for less than its [disconnect_timeout](Options::disconnect_timeout) is dropped, catches up, and comes back by itself.
    ///
    /// # Errors
    ///
    /// If an option is out of its range.
    pub fn join(
        transport: T,
        host: T::Address,
        world: WalkerWorld,
        options: &Options,
    ) -> Result<Self> {
        options.check(false)?;
        let guest =
            Guest::new(host, options.preferred_slots.iter().copied().collect(), &Secret::draw()?);
        Ok(Self::new(Role::Guest(Box::new(guest)), Common::new(transport, world, options)))
    }

    fn new(side: Role<T::Address>, shared: Common<T>) -> Self {
        Self { shared, side, unspent: Duration::ZERO, is_moving: false }
    }

    /// Does one step's time of work, and says what has become of the world's events. `input` is given an input slot
    /// of this machine's and a step, and gives the intent for those.
    ///
    /// A host should go on calling it after the end, until its guests have had time to get there.
    pub fn frame(&mut self, mut input: impl FnMut(u8, u64) -> Intent) -> Vec<(Verdict, Event)> {
        let before = self.world().steps();
        self.shared.frames += 1;
        match &mut self.side {
            Role::Host(host) => host.frame(&mut self.shared, &mut input),
            Role::Guest(guest) => guest.frame(&mut self.shared, &mut input),
        }
        if let Err(error) = self.shared.timeline.write_recording() {
            self.shared.notify(Notice::RecordingFailed(error));
        }
        self.is_moving = self.world().steps() > before;
        self.shared.timeline.report()
    }

    /// Runs as many [frames](Self::frame) as `elapsed` and the time left over before make, up to 8.
    pub fn tick(
        &mut self,
        elapsed: Duration,
        mut input: impl FnMut(u8, u64) -> Intent,
    ) -> Vec<(Verdict, Event)> {
        let (frame, mut verdicts) = (Duration::from_secs(1) / self.world().hz(), Vec::new());
        self.unspent = self.unspent.saturating_add(elapsed).min(frame * MOST_CATCH_UP_FRAMES);
        while let Some(rest) = self.unspent.checked_sub(frame) {
            self.unspent = rest;
            verdicts.extend(self.frame(&mut input));
        }
        verdicts
    }

    /// How far to draw bodies from their previous position to their present one, after a [`tick`](Self::tick).
    pub fn leftover(&self) -> Fx {
        let millionths = self.unspent.as_micros() as u32 * self.world().hz();
        if self.is_moving { Fx::from(millionths) / 1_000_000 } else { Fx::ONE }
    }

    /// The match. Its steps after the confirmed one are guesses.
    pub fn world(&self) -> &WalkerWorld {
        self.shared.timeline.world()
    }

    /// Where to draw a body that would be drawn at a point, so that a rollback does not make it jump.
    pub fn smoothed(&self, id: BodyId, at: impl Into<Point>) -> Point {
        self.shared.timeline.smoothed(id, at.into())
    }

    /// The last step that nothing can take back: the host has made it final, and it has left the host's checksum here.
    pub fn confirmed(&self) -> u64 {
        self.shared.timeline.confirmed()
    }

    /// The checksum after a confirmed step of the last few seconds.
    pub fn checksum_at(&self, step: u64) -> Option<Checksum> {
        self.shared
            .timeline
            .snapshot(step)
            .filter(|_| step <= self.confirmed())
            .map(|own| own.checksum())
    }

    /// How many times a guess was wrong.
    pub fn rollbacks(&self) -> u64 {
        self.shared.timeline.rollbacks
    }

    /// The input slots that this machine plays just now.
    pub fn local_slots(&self) -> Vec<u8> {
        match &self.side {
            Role::Host(host) => host.slots(),
            Role::Guest(guest) => guest.slots(),
        }
        .iter()
        .collect()
    }

    /// Where the match stands.
    pub fn status(&self) -> Status<'_> {
        match (&self.shared.ending, &self.side) {
            (Some(ending), _) => Status::Ended(ending),
            (_, Role::Guest(guest)) if !guest.has_world() => Status::Connecting,
            (_, Role::Guest(guest)) if guest.silence() > self.world().hz() / 2 + 3 => {
                Status::Interrupted
            }
            (_, Role::Guest(guest)) if !guest.has_started() => Status::Waiting,
            (_, Role::Host(host)) if !host.has_started() => Status::Waiting,
            _ => Status::Playing,
        }
    }

    /// Takes the notices since the last call. Only the latest 16 are kept.
    pub fn notices(&mut self) -> Vec<Notice<T::Address>> {
        self.shared.notices.drain(..).collect()
    }

    /// Streams the match from its confirmed step on into a replay's file, in place of any other. It is finished when the
    /// session ends.
    pub fn record_to(&mut self, sink: impl Write + 'static, form: Form) {
        self.shared.timeline.record_to(Box::new(sink), form);
    }

    /// Ends the session if it is still on, and tells the others.
    pub fn leave(&mut self) {
        self.shared.end(Ending::Quit);
        match &mut self.side {
            Role::Host(host) => host.leave(&mut self.shared),
            Role::Guest(guest) => guest.leave(&mut self.shared),
        }
    }
}

impl<T: Transport> fmt::Debug for Session<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Session");
        fields
            .field("status", &self.status())
            .field("confirmed", &self.confirmed())
            .finish_non_exhaustive()
    }
}
