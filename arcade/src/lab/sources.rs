//! The files that the lab has open, and the profiles that it can switch between.

use std::path::{Path, PathBuf};

use platform_walker::files::{LevelFlags, Loader};
use platform_walker::{BodyDef, Error, PlatformMap, Profile, Result, Tile, WalkerWorld, presets};

use super::subject::{Subject, in_file};
use super::watch::Watched;

/// Where the player's profile comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    /// The scene's own, or a level's default.
    Own,
    File,
    Preset(&'static str),
}

/// What a save has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Saved {
    Subject,
    Profile,
}

#[derive(Debug)]
pub(super) struct Sources {
    path: Option<PathBuf>,
    flags: LevelFlags,
    subject: Watched<Subject>,
    /// It is watched apart from the subject, so that a fault in one does not hold back the other.
    profile: Option<(PathBuf, Watched<Profile>)>,
    choice: Choice,
}

impl Sources {
    pub fn open(path: Option<PathBuf>, mut flags: LevelFlags) -> Result<Self> {
        let source = flags.profile.take();
        let subject = Watched::new(|loader| Subject::load(loader, path.as_deref(), &flags))?;
        let mut own = Self { path, flags, subject, profile: None, choice: Choice::Own };
        let Some(source) = source else { return Ok(own) };
        if let Some(name) = preset_named(&source) {
            own.choice = Choice::Preset(name);
        } else {
            let file = Watched::new(|loader| read_profile(loader, &source, own.tile()))?;
            (own.profile, own.choice) = (Some((source, file)), Choice::File);
        }
        Ok(own)
    }

    pub fn subject(&self) -> &Subject {
        &self.subject.good
    }

    pub fn name(&self) -> String {
        self.path.as_deref().map_or_else(|| "playground".into(), file_name)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Error> {
        self.subject.fault.iter().chain(self.profile.iter().flat_map(|(_, file)| &file.fault))
    }

    /// Reads again whatever has been saved. A profile's file that is saved becomes the choice.
    pub fn poll(&mut self) -> Option<Saved> {
        let (old_tile, mut saved) = (self.tile(), None);
        if self.subject.is_due()
            && self
                .subject
                .reload(|loader| Subject::load(loader, self.path.as_deref(), &self.flags))
        {
            saved = Some(Saved::Subject);
        }
        let tile = self.tile();
        if let Some((path, file)) = &mut self.profile {
            let is_due = file.is_due();
            // The preset that it extends is scaled to the tile.
            let is_new = (is_due || tile != old_tile)
                && file.reload(|loader| read_profile(loader, path, tile));
            if is_new && is_due {
                self.choice = Choice::File;
                saved = saved.or(Some(Saved::Profile));
            }
        }
        saved
    }

    /// Moves so many places down the list of profiles, round its ends.
    pub fn switch(&mut self, places: isize) {
        let file = self.profile.as_ref().map(|_| Choice::File);
        let presets = presets::NAMES.iter().copied().map(Choice::Preset);
        let all: Vec<Choice> = [Choice::Own].into_iter().chain(file).chain(presets).collect();
        let now = all.iter().position(|&own| own == self.choice).unwrap_or(0) as isize;
        self.choice = all[(now + places).rem_euclid(all.len() as isize) as usize];
    }

    /// The profile that is chosen, with a name for it.
    pub fn profile(&self) -> (String, Profile) {
        let preset = |name: &str| self.preset(name);
        let chosen = match self.choice {
            Choice::Own => None,
            Choice::File => {
                self.profile.as_ref().map(|(path, file)| (file_name(path), file.good.clone()))
            }
            Choice::Preset(name) => preset(name).map(|profile| (name.into(), profile)),
        };
        chosen.unwrap_or_else(|| {
            let own = self.subject().profile.clone();
            let name = presets::NAMES
                .iter()
                .find(|name| preset(name).as_ref() == Some(&own))
                .unwrap_or(&"custom");
            (format!("{name}, as opened"), own)
        })
    }

    /// Every profile that has a name: the file's, and then each preset.
    pub fn named_profiles(&self) -> impl Iterator<Item = (String, Profile)> {
        let file = self.profile.iter().map(|(path, file)| (file_name(path), file.good.clone()));
        file.chain(
            presets::NAMES.iter().filter_map(|&name| Some((name.into(), self.preset(name)?))),
        )
    }

    fn preset(&self, name: &str) -> Option<Profile> {
        Some(presets::named(name).ok()?.scaled_to(self.tile()))
    }

    fn tile(&self) -> Tile {
        self.subject().start.map().tile()
    }
}

/// A profile is only good if a body can have it on such a tile.
fn read_profile(loader: &mut Loader<'_>, path: &Path, tile: Tile) -> Result<Profile> {
    let profile = loader.profile(path, tile)?;
    let mut trial = WalkerWorld::new(PlatformMap::new(1, 1, tile)?);
    trial
        .add(BodyDef::at_feet(0, 0).profile(profile.clone()))
        .map_err(|error| in_file(path, &error))?;
    Ok(profile)
}

/// The usual spelling of a preset's name.
fn preset_named(source: &Path) -> Option<&'static str> {
    let preset = presets::named(source.to_str()?);
    presets::NAMES.iter().copied().find(|name| presets::named(name) == preset)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}
