//! The lab, with no window. Cells are 8 units, and a second is 60 steps.

mod bot;
mod layout;
mod opening;
mod playground;
mod replays;
mod saving;
mod time;

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use platform_walker::{Body, Intent, Point, Script};
use tempfile::TempDir;
use walker_arcade::lab::{Command, LOOK_EVERY, Lab, Options};

/// A floor of 16 cells, with its top at 32 and the start at x = 12.
const ROOM: &str =
    "................\n................\n................\n.P..............\n################";
/// It walks one unit a step, from the first.
const WALKER: &str = r#"{"width": 6, "height": 8, "walk": {"speed": 60}}"#;

/// A paused lab on the files of a folder of its own, which its recordings go to as well.
struct Bench {
    lab: Lab,
    folder: TempDir,
}

impl Bench {
    /// It opens the first file, with `profile.json` and `legend.json` as flags if they are there.
    fn try_open(files: &[(&str, &str)]) -> platform_walker::Result<Self> {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        files.iter().for_each(|(name, text)| fs::write(path(name), text).unwrap());
        let file = files.first().map(|(name, _)| path(name));
        let mut options = Options { file, replays: Some(path("")), ..Options::default() };
        let given = |name| Some(path(name)).filter(|path| path.exists());
        (options.flags.profile, options.flags.legend) =
            (given("profile.json"), given("legend.json"));
        let mut lab = Lab::open(options)?;
        lab.obey(Command::Pause);
        Ok(Self { lab, folder })
    }

    fn open(files: &[(&str, &str)]) -> Self {
        Self::try_open(files).unwrap()
    }

    fn room() -> Self {
        Self::open(&[("level.txt", ROOM), ("profile.json", WALKER)])
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs a step for each word of a script.
    fn play(&mut self, script: &str) {
        let script: Script = script.parse().unwrap();
        for step in 1..=script.steps().unwrap() {
            self.hold(script.intent(step), false);
            self.obey(Command::Step);
        }
        self.hold(Intent::NONE, false);
    }

    fn repeat(&mut self, command: Command, times: u32) {
        (0..times).for_each(|_| self.obey(command));
    }

    /// Writes a file, and waits until the lab must have read it.
    fn save(&mut self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
        self.look(2);
    }

    fn look(&mut self, times: u32) {
        (0..times).for_each(|_| self.advance(LOOK_EVERY));
    }

    fn body(&self) -> Body<'_> {
        self.player().unwrap()
    }

    fn centre_of(&self, col: i32, row: i32) -> Point {
        let feet = self.world().map().cell_feet(col, row);
        Point::new(feet.x, feet.y - 4)
    }

    fn fault(&self) -> String {
        self.faults().map(ToString::to_string).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn assert_told(&self, words: &str) {
        let told = self.notice().map_or("", |notice| &notice.text);
        assert!(told.contains(words), "{told:?} lacks {words:?}");
    }
}

impl Deref for Bench {
    type Target = Lab;

    fn deref(&self) -> &Lab {
        &self.lab
    }
}

impl DerefMut for Bench {
    fn deref_mut(&mut self) -> &mut Lab {
        &mut self.lab
    }
}
