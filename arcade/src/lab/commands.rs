//! What the lab's keys and clicks do.

use platform_walker::{Body, Fx, Point};

use super::bot::goal_near;
use super::replays::{self, Playback};
use super::{Lab, Notice};

const WOULD_BE_LOST: &str = "Leave again to lose the recording, which is in no file";

/// Something to do once. One that changes the world ends the showing of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Stops time, or lets it go on.
    Pause,
    /// Slows time, or ends that.
    Slow,
    /// Pauses, and runs one step.
    Step,
    /// Pauses, and takes back one step.
    StepBack,
    /// Goes back to the start, with the profile that is chosen.
    Restart,
    /// Moves so many places down the list of profiles.
    SwitchProfile(isize),
    /// Puts the player at the map's next marker.
    NextMarker,
    /// Puts the player on whatever is under a point.
    Put(Point),
    /// Sends a bot from the player to whatever is under a point.
    SendBot(Point),
    /// Starts a recording, or ends and saves it.
    Record,
    /// Shows the last recording, or goes back to the world as it was left.
    PlayBack,
    /// Saves any recording, as the lab is about to close.
    Close,
}

impl Lab {
    /// Does as it is told.
    pub fn obey(&mut self, command: Command) {
        use Command::{NextMarker, Put, Record, SendBot, SwitchProfile};
        if matches!(command, SwitchProfile(_) | NextMarker | Put(_) | SendBot(_) | Record) {
            self.playback = None;
        }
        self.clock.is_paused |= matches!(command, Command::Step | Command::StepBack);
        match command {
            Command::Pause => self.clock.is_paused ^= true,
            Command::Slow => self.clock.is_slow ^= true,
            Command::Step => self.step(),
            Command::StepBack => self.step_back(),
            Command::Restart => self.restart(),
            SwitchProfile(places) => {
                self.sources.switch(places);
                self.take_profile();
            }
            NextMarker => self.go_to_next_marker(),
            Put(point) => self.put_near(point),
            SendBot(point) => {
                if let Some(player) = self.run.world.body(self.run.player) {
                    self.run.bot.send(&self.run.world, player, point);
                }
            }
            Record if !self.is_recording => {
                self.run.world.start_recording();
                self.is_recording = true;
            }
            Record | Command::Close => self.end_recording(),
            Command::PlayBack => self.toggle_playback(),
        }
    }

    /// Ends any recording, and says whether the lab may be left. If that would lose a recording it warns
    /// instead, and agrees when it is asked again while the warning is shown.
    pub fn ask_to_leave(&mut self) -> bool {
        let shown = |lab: &Self| lab.notice().filter(|it| it.is_fresh()).cloned();
        let was_warned =
            !self.is_recording && shown(self).is_some_and(|it| it.text.starts_with(WOULD_BE_LOST));
        self.end_recording();
        if was_warned || !self.is_unsaved {
            return true;
        }
        let cause = shown(self).filter(|it| it.is_bad && !it.text.starts_with(WOULD_BE_LOST));
        let cause = cause.map(|it| format!("\n{}", it.text)).unwrap_or_default();
        self.tell(Notice::bad(format!("{WOULD_BE_LOST}{cause}")));
        false
    }

    /// It starts from the nearest, and passes over the markers where the player does not fit.
    fn go_to_next_marker(&mut self) {
        let markers = self.run.world.map().markers().to_vec();
        let here = self.player().map(Body::position).unwrap_or_default();
        let distance =
            |&place: &usize| (markers[place].at.x - here.x).hypot(markers[place].at.y - here.y);
        let last = self.marker.or_else(|| (0..markers.len()).min_by_key(distance));
        let first = last.map_or(0, |last| last + 1);
        let mut places = (0..markers.len()).map(|offset| (first + offset) % markers.len());
        self.marker = places.find(|&place| self.run.put(markers[place].at));
        self.tell(match self.marker {
            Some(place) => Notice::good(format!("At {}", markers[place].name)),
            None => Notice::bad("The map has no marker where the player fits"),
        });
    }

    fn put_near(&mut self, point: Point) {
        let (map, Some(player)) = (self.run.world.map(), self.player()) else { return };
        let (col, row) = goal_near(map, player.profile(), point);
        let feet = map.cell_feet(col, row);
        let floor = map.floor_below(feet.x, map.cell_rect(col, row).top + Fx::EPSILON);
        if !self.run.put(Point::new(feet.x, floor.map_or(feet.y, |floor| floor.min(feet.y)))) {
            self.tell(Notice::bad(format!("The player does not fit at {col},{row}")));
        }
    }

    /// A recording that cannot be saved can still be played back.
    pub(super) fn end_recording(&mut self) {
        let Some(replay) = self.run.world.replay() else { return };
        self.run.world.stop_recording();
        self.is_recording = false;
        let steps = replay.checksums().len();
        if steps == 0 {
            return self.tell(Notice::bad("No step was recorded"));
        }
        let saved = self.folder.as_deref().map(|folder| replays::save(&replay, folder));
        self.is_unsaved = !matches!(saved, Some(Ok(_)));
        self.tell(match saved {
            Some(Ok(path)) => Notice::good(format!("Saved {steps} steps as {}", path.display())),
            Some(Err(error)) => Notice::bad(format!("The replay is not saved: {error}")),
            None => Notice::good(format!("Recorded {steps} steps")),
        });
        self.last_replay = Some(replay);
    }

    fn toggle_playback(&mut self) {
        if self.playback.take().is_some() {
            return;
        }
        self.end_recording();
        match self.last_replay.clone() {
            Some(replay) => {
                (self.playback, self.clock.is_paused) =
                    (Some(Playback::new(replay, &self.sources)), false)
            }
            None => self.tell(Notice::bad("There is no recording to play back")),
        }
    }
}
