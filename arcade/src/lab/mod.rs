//! The lab: a scene or a level to move about in, with tools for tuning a profile.
//!
//! [`Lab`] is all of its logic, and needs no window. [`screen`] draws one, and gives it the keys.

mod bot;
mod clock;
mod commands;
mod glimpse;
mod notice;
mod replays;
mod run;
pub mod screen;
mod sources;
mod subject;
mod watch;

use std::path::PathBuf;
use std::time::Duration;

use platform_walker::files::LevelFlags;
use platform_walker::rollback::Replay;
use platform_walker::view::Forecast;
use platform_walker::view::History;
use platform_walker::{Body, Button, Error, Fx, Intent, IntentLatch, Mode, Result, WalkerWorld};

pub use bot::{Bot, Errand, Square};
pub use clock::Clock;
pub use commands::Command;
pub use glimpse::draw_glimpse;
pub use notice::Notice;
use replays::Playback;
use run::Run;
use sources::{Saved, Sources};
pub use subject::PLAYGROUND;

/// How often the lab looks at its files. A save is read at the second look after it.
pub const LOOK_EVERY: Duration = Duration::from_millis(150);
/// A predicted jump is followed for at most this many seconds.
const LONGEST_JUMP: u32 = 3;

/// What to open.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// A scene, a level, a snapshot or a replay, in place of the playground.
    pub file: Option<PathBuf>,
    /// How to read a level. The profile is for the player of any sort of file.
    pub flags: LevelFlags,
    /// The folder that recordings go to. With none, the last is only kept to be played back.
    pub replays: Option<PathBuf>,
}

impl Options {
    /// The playground, with recordings saved in the current folder where there is one.
    pub fn here() -> Self {
        Self { replays: cfg!(not(target_family = "wasm")).then(PathBuf::new), ..Self::default() }
    }
}

/// What the lab is doing with replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tape {
    /// Nothing.
    Idle,
    /// Recording one.
    Recording,
    /// Showing one, of which so many steps have been played out of so many.
    Playing(u64, u64),
}

/// A lab that is open.
#[derive(Debug)]
pub struct Lab {
    sources: Sources,
    run: Run,
    profile_name: String,
    clock: Clock,
    latch: IntentLatch,
    held: Intent,
    is_rewinding: bool,
    since_look: Duration,
    /// The marker that the player was last put at.
    marker: Option<usize>,
    folder: Option<PathBuf>,
    is_recording: bool,
    last_replay: Option<Replay>,
    /// The last recording is in no file, and would be lost with the lab.
    is_unsaved: bool,
    playback: Option<Playback>,
    notice: Option<Notice>,
}

impl Lab {
    /// Opens a file, or the playground.
    ///
    /// # Errors
    ///
    /// The first fault in the files, as there is no good one yet to keep.
    pub fn open(options: Options) -> Result<Self> {
        let sources = Sources::open(options.file, options.flags)?;
        let mut lab = Self {
            run: Run::new(sources.subject()),
            sources,
            profile_name: String::new(),
            clock: Clock::default(),
            latch: IntentLatch::default(),
            held: Intent::NONE,
            is_rewinding: false,
            since_look: Duration::ZERO,
            marker: None,
            folder: options.replays,
            is_recording: false,
            last_replay: None,
            is_unsaved: false,
            playback: None,
            notice: None,
        };
        lab.take_subject();
        Ok(lab)
    }

    /// Says what is held in this frame: the player's intent, and the key that makes time run backward.
    pub fn hold(&mut self, intent: Intent, rewinds: bool) {
        self.latch.set(intent);
        (self.held, self.is_rewinding) = (intent, rewinds);
    }

    /// Lets a frame's time pass: looks at the files when that is due, and runs or takes back steps.
    pub fn advance(&mut self, elapsed: Duration) {
        if let Some(notice) = &mut self.notice {
            notice.age += elapsed;
        }
        self.since_look += elapsed;
        if self.since_look >= LOOK_EVERY {
            self.since_look = Duration::ZERO;
            self.look_at_files();
        }
        if self.clock.is_paused && !self.is_rewinding {
            return;
        }
        for _ in 0..self.clock.steps(elapsed, self.world().hz()) {
            if self.is_rewinding { self.step_back() } else { self.step() }
        }
    }

    /// Gives the bot's search a slice of about a millisecond, and says whether it wants another.
    pub fn think(&mut self) -> bool {
        let notice = self.run.bot.think(&mut self.run.world);
        self.tell(notice);
        self.run.bot.search().is_some()
    }

    /// The art of a level from an editor.
    pub fn backdrop(&self) -> Option<&walker_canvas::Backdrop> {
        self.sources.subject().backdrop.as_ref()
    }

    /// The name of what is open.
    pub fn name(&self) -> String {
        self.sources.name()
    }

    /// The name of the player's profile: the replay's while one is played back.
    pub fn profile_name(&self) -> &str {
        self.playback.as_ref().map_or(&self.profile_name, Playback::profile_name)
    }

    /// The world to show: the replay's while one is played back.
    pub fn world(&self) -> &WalkerWorld {
        self.playback.as_ref().map_or(&self.run.world, Playback::world)
    }

    /// The body to follow in it, unless the scene has removed that.
    pub fn player(&self) -> Option<Body<'_>> {
        let id = self.playback.as_ref().map_or(Some(self.run.player), Playback::followed)?;
        self.world().body(id)
    }

    /// That body's latest steps.
    pub fn history(&self) -> &History {
        self.playback.as_ref().map_or(&self.run.history, |playback| &playback.history)
    }

    /// The bot, unless a replay is on show.
    pub fn bot(&self) -> Option<&Bot> {
        self.playback.is_none().then_some(&self.run.bot)
    }

    /// Where the player would go with the keys that are held: by a jump from where it is held, or else as
    /// it flies now.
    pub fn forecast(&self) -> Option<Forecast> {
        let (world, body) = (self.world(), self.player()?);
        let is_steered =
            self.playback.is_none() && (self.run.is_steered() || self.held != Intent::NONE);
        let held = if is_steered { self.held } else { body.intent() };
        let flies = matches!(body.mode(), Mode::Air | Mode::Dash | Mode::Swing | Mode::Knocked);
        let intent = if flies { held } else { held.with(Button::Jump) };
        Forecast::to_landing(world, body.id(), intent, LONGEST_JUMP * world.hz())
    }

    /// How far through the last step to draw what moves.
    pub fn fraction(&self) -> Fx {
        let is_over = self.playback.as_ref().is_some_and(Playback::is_over);
        let is_still = self.clock.is_paused || self.is_rewinding || is_over;
        if is_still { Fx::ONE } else { self.clock.fraction() }
    }

    /// How time passes.
    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// Whether time is running backward.
    pub fn is_rewinding(&self) -> bool {
        self.is_rewinding
    }

    /// What it is doing with replays.
    pub fn tape(&self) -> Tape {
        match self.playback.as_ref().map(Playback::progress) {
            Some((played, steps)) => Tape::Playing(played, steps),
            None if self.is_recording => Tape::Recording,
            None => Tape::Idle,
        }
    }

    /// What is wrong with the files now. The last good ones stay in use meanwhile.
    pub fn faults(&self) -> impl Iterator<Item = &Error> {
        self.sources.faults()
    }

    /// The latest news.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    fn tell(&mut self, notice: impl Into<Option<Notice>>) {
        self.notice = notice.into().or(self.notice.take());
    }

    fn step(&mut self) {
        let held = self.latch.take();
        let notice = match &mut self.playback {
            Some(playback) => playback.step(),
            None => self.run.step(held),
        };
        self.tell(notice);
    }

    fn step_back(&mut self) {
        match &mut self.playback {
            Some(playback) => playback.step_back(),
            None => self.run.step_back(),
        }
    }

    fn look_at_files(&mut self) {
        match self.sources.poll() {
            Some(Saved::Subject) => {
                let was = self.run.world.body(self.run.player).filter(|_| self.run.is_steered());
                let place = was.map(Body::position);
                self.tell(Notice::good(format!("Reloaded {}", self.name())));
                self.take_subject();
                place.map(|place| self.run.put(place));
            }
            Some(Saved::Profile) => {
                self.tell(Notice::good(format!("Reloaded {}", self.sources.profile().0)));
                self.take_profile();
            }
            None => {}
        }
    }

    /// Starts on a file that has just been read.
    fn take_subject(&mut self) {
        let warnings = &self.sources.subject().warnings;
        self.tell((!warnings.is_empty()).then(|| Notice::bad(warnings.join("\n"))));
        self.restart();
        if let Some(replay) = &self.sources.subject().replay {
            self.playback = Some(Playback::new(replay.clone(), &self.sources));
            (self.last_replay, self.is_unsaved) = (Some(replay.clone()), false);
        }
    }

    fn restart(&mut self) {
        self.end_recording();
        self.run = Run::new(self.sources.subject());
        (self.playback, self.marker) = (None, None);
        self.take_profile();
        if self.sources.subject().is_placed {
            self.run.place_anew();
        }
    }

    fn take_profile(&mut self) {
        let (name, profile) = self.sources.profile();
        match self.run.set_profile(profile) {
            Ok(()) => self.profile_name = name,
            Err(error) => self.tell(Notice::bad(format!("{name}: {error}"))),
        }
    }
}
