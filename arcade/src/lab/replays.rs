//! Saving a replay, and playing one back.

use std::path::{Path, PathBuf};

use platform_walker::files::{Destination, Kind};
use platform_walker::rollback::{Player, Replay};
use platform_walker::view::History;
use platform_walker::{BodyId, Profile, Result, WalkerWorld};

use super::Notice;
use super::run::STEPS_KEPT;
use super::sources::Sources;
use super::subject::player_of;

/// Writes a replay into a folder, under the first number that no file there has.
pub(super) fn save(replay: &Replay, folder: &Path) -> Result<PathBuf> {
    let mut names = (1_u64..).map(|number| folder.join(format!("lab-{number}.replay.json")));
    let name = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    Destination::of_kind(&name, Kind::Replay)?.write(replay.to_json()?)?;
    Ok(name)
}

/// A replay on show, apart from the world that the keys steer.
#[derive(Debug)]
pub(super) struct Playback {
    player: Player<'static>,
    pub history: History,
    /// The first step that did not go as recorded, after the number of steps played by its end.
    diverged_at: Option<(u64, u64)>,
    /// A replay keeps a profile's numbers and not its name, so it is known by those.
    names: Vec<(String, Profile)>,
}

impl Playback {
    pub fn new(replay: Replay, sources: &Sources) -> Self {
        let player = replay.into_player(crate::games::registry());
        let names = sources.named_profiles().map(|(name, it)| (format!("{name}, as recorded"), it));
        Self {
            player,
            history: History::new(STEPS_KEPT),
            diverged_at: None,
            names: names.collect(),
        }
    }

    /// The name of the profile that the followed body has at this step.
    pub fn profile_name(&self) -> &str {
        let Some(body) = player_of(self.world()) else { return "none" };
        let known = self.names.iter().find(|(_, profile)| profile == body.profile());
        known.map_or("custom, as recorded", |(name, _)| name)
    }

    pub fn world(&self) -> &WalkerWorld {
        self.player.world()
    }

    pub fn followed(&self) -> Option<BodyId> {
        player_of(self.world()).map(|body| body.id())
    }

    /// How many steps have been played, and how many there are.
    pub fn progress(&self) -> (u64, u64) {
        (self.player.played(), self.player.replay().checksums().len() as u64)
    }

    pub fn is_over(&self) -> bool {
        let (played, all) = self.progress();
        played == all
    }

    pub fn step(&mut self) -> Option<Notice> {
        if self.is_over() {
            return None;
        }
        let before = self.world().snapshot();
        let outcome = self.player.step();
        if let Some(id) = self.followed() {
            self.history.record(self.player.world(), id, self.player.events());
            self.history.explain_last(&before, id);
        }
        match (outcome, self.diverged_at) {
            (Err(divergence), None) => {
                self.diverged_at = Some((self.player.played(), divergence.step));
                Some(Notice::bad(format!("The replay {divergence}")))
            }
            _ if !self.is_over() => None,
            (_, Some((_, step))) => {
                Some(Notice::bad(format!("The replay diverged at step {step}")))
            }
            (_, None) => {
                let checksum = self.world().checksum();
                Some(Notice::good(format!("Played as recorded, to the checksum {checksum}")))
            }
        }
    }

    pub fn step_back(&mut self) {
        let Some(played) = self.player.played().checked_sub(1) else { return };
        self.history.take_back(self.world().steps());
        // A divergence on the way has been told already.
        let _ = self.player.seek_played(played);
        self.diverged_at.take_if(|(at, _)| *at > played);
    }
}
