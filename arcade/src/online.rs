//! A match between two machines: a [`Session`], with what its player is shown and told.

use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

use platform_walker::{Intent, IntentLatch, WalkerWorld};
use platform_walker_ggrs::{Desync, Ending, Notice, Options, Session, Status, Transport};

use crate::draw::{self, Area, Canvas, HEIGHT, Ink, STRIP, WIDTH};
use crate::present::Presenter;
use crate::rules::{Phase, Play};
use crate::{Game, Setup, games};

/// For how long a second Escape leaves a match that is on.
const SECOND_THOUGHTS: Duration = Duration::from_secs(2);
/// How many letters fit across a banner.
const LINE: usize = 48;
const COLOURS: [&str; 2] = ["teal", "pink"];

/// Those of a session of one of [`games::ALL`] that starts from this world.
pub fn options(game: &Game, setup: Setup, world: &WalkerWorld) -> Options {
    let mut options = Options::default();
    // Causes come before their effects: another version or game also has another first checksum.
    let terms = [
        ("program version", env!("CARGO_PKG_VERSION").into()),
        ("game", game.id.into()),
        ("level", (u64::from(setup.level) + 1).to_string()),
        ("seed", setup.seed.to_string()),
        ("first checksum", world.checksum().to_string()),
    ];
    options.terms = terms.map(|(name, value)| (name.into(), value)).into();
    options.registry = game.registry();
    options.is_over =
        |world| games::ALL.iter().find_map(|game| game.play(world)).is_some_and(Play::is_over);
    options
}

/// One player's place at an online match. It is given that player's intent frame by frame.
#[derive(Debug)]
pub struct Seat<T: Transport> {
    game: Game,
    session: Session<T>,
    presenter: Presenter,
    /// Where the host listens.
    host: String,
    /// Where a desync's snapshots go.
    folder: PathBuf,
    latch: IntentLatch,
    /// The time left in which a second Escape leaves.
    leaving: Duration,
    /// The last sentence about the match, and the last about a notice, that the terminal was given.
    told: [String; 2],
}

impl<T: Transport<Address: Display>> Seat<T> {
    /// For a session of the match that is hosted at an address. A desync's snapshots go into the folder.
    pub fn new(game: &Game, session: Session<T>, host: &T::Address, folder: PathBuf) -> Self {
        let ((latch, leaving, told), presenter) = (Default::default(), Presenter::new(game));
        Self {
            game: *game,
            session,
            presenter,
            host: host.to_string(),
            folder,
            latch,
            leaving,
            told,
        }
    }

    /// What is being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// This side of the match.
    pub fn session(&self) -> &Session<T> {
        &self.session
    }

    /// Lets a frame's time pass, with what the player holds in it. It gives any news for the terminal, and
    /// saves a desync's snapshots.
    pub fn advance(&mut self, intent: Intent, elapsed: Duration) -> Vec<String> {
        self.latch.set(intent);
        self.leaving = self.leaving.saturating_sub(elapsed);
        let report = self.session.tick(elapsed, |_, _| self.latch.take());
        self.presenter.advance(elapsed);
        self.presenter.take_report(self.session.world(), &report, self.session.confirmed());
        let notices = self.session.notices().into_iter().map(|own| (1, self.describe(own)));
        let news: Vec<_> = notices.chain([(0, self.sentence())]).collect();
        let is_new = |(kind, text): &(usize, String)| {
            std::mem::replace(&mut self.told[*kind], text.clone()) != *text
        };
        news.into_iter().filter(is_new).map(|(_, text)| text).collect()
    }

    /// Takes a press of Escape, and says whether the player means to leave. A match that is on takes two,
    /// so that one slip does not end it.
    pub fn escape(&mut self) -> bool {
        let is_on = matches!(self.session.status(), Status::Playing | Status::Interrupted);
        let is_second = !std::mem::replace(&mut self.leaving, SECOND_THOUGHTS).is_zero();
        is_second || !is_on
    }

    /// Tells the other player that this one has gone.
    pub fn leave(&mut self) {
        self.session.leave();
    }

    /// The screen, with whatever the player should know of the link.
    pub fn draw(&self) -> Canvas {
        let (session, game, status) = (&self.session, &self.game, self.session.status());
        let smoothed = |id, at| session.smoothed(id, at);
        let mut screen = self.presenter.draw_moved(session.world(), session.leftover(), &smoothed);
        if let Some((title, ink)) = headline(status) {
            screen.shade(Area::new(0, STRIP, WIDTH, HEIGHT - STRIP), -2);
            draw::banner(&mut screen, title, &textwrap::fill(&self.sentence(), LINE), ink);
        }
        let is_ready = game.play(session.world()).is_some_and(|play| play.phase == Phase::Ready);
        let (keyboards, prompt) = match status {
            Status::Ended(_) => (0, "ESC close".into()),
            Status::Waiting | Status::Connecting => (1, "ESC close".into()),
            _ if !self.leaving.is_zero() => (0, "ESC again to leave the match".into()),
            Status::Playing if is_ready => (1, self.sentence()),
            _ => return screen,
        };
        let slot = session.local_slots().first().copied().unwrap_or(1);
        draw::key_help(&mut screen, game.buttons, slot..slot + keyboards, &prompt);
        screen
    }

    fn sentence(&self) -> String {
        let host = &self.host;
        match (
            self.session.status(),
            self.session.local_slots().first().map(|&slot| usize::from(slot)),
        ) {
            (Status::Ended(ending), _) => ending.to_string(),
            (Status::Interrupted, _) => "The host is not answering.".into(),
            (Status::Waiting, Some(0)) => format!("Waiting for player 2 on {host}."),
            (Status::Playing, Some(slot @ 0..2)) => {
                format!("You are player {}, in {}.", slot + 1, COLOURS[slot])
            }
            (Status::Playing, _) => "Catching up with the match.".into(),
            _ => format!("Calling {host}."),
        }
    }

    fn describe(&self, notice: Notice<T::Address>) -> String {
        match notice {
            Notice::TurnedAway(caller, mismatch) => format!("Turned away {caller}: {mismatch}."),
            Notice::Desync(desync) => format!("{desync}\n{}", self.save(&desync)),
            Notice::GuestDesync(guest, step) => {
                format!("{guest} differed after step {step}, and is being put right.")
            }
            Notice::RecordingFailed(error) => format!("The recording has ended: {error}."),
            other => format!("{other:?}"),
        }
    }

    fn save(&self, desync: &Desync) -> String {
        match desync.save(&self.folder) {
            Ok([ours, theirs]) => {
                format!("Saved both sides. To compare them:\n  walker diff {ours:?} {theirs:?}")
            }
            Err(error) => format!("Could not save the two sides: {error}"),
        }
    }
}

/// The title of the banner that covers the game, if one does.
fn headline(status: Status<'_>) -> Option<(&'static str, Ink)> {
    match status {
        Status::Playing | Status::Ended(Ending::Finished) => None,
        Status::Interrupted => Some(("WAITING", Ink::YELLOW)),
        Status::Ended(Ending::Desynced) => Some(("OUT OF SYNC", Ink::RED)),
        Status::Ended(Ending::Quit | Ending::HostLeft | Ending::ConnectionLost) => {
            Some(("MATCH ENDED", Ink::RED))
        }
        Status::Ended(_) => Some(("NO MATCH", Ink::RED)),
        _ => Some(("CONNECTING", Ink::BLUE.shade(1))),
    }
}
