//! What the lab has open.

use std::path::Path;

use platform_walker::files::{InputFile, Kind, LevelFlags, Loader};
use platform_walker::rollback::Replay;
use platform_walker::{
    Body, BodyDef, BodyId, Error, Legend, PlatformMap, Point, Profile, Result, Scene, Stage,
    WalkerWorld, presets,
};
use walker_canvas::Backdrop;

/// The scene that the lab opens when it is given no file.
pub const PLAYGROUND: &str = include_str!("playground.json");

/// A scene, a level, a snapshot or a replay, as a world that has a player.
#[derive(Debug)]
pub(super) struct Subject {
    pub start: WalkerWorld,
    pub player: BodyId,
    /// The player's profile, as the file has it.
    pub profile: Profile,
    /// The lab chose where the player starts, and can choose again for another profile.
    pub is_placed: bool,
    pub script: Option<Scene>,
    pub replay: Option<Replay>,
    pub backdrop: Option<Backdrop>,
    pub warnings: Vec<String>,
}

impl Subject {
    pub fn load(loader: &mut Loader<'_>, path: Option<&Path>, flags: &LevelFlags) -> Result<Self> {
        let mut file = path.map(|path| loader.open(path)).transpose()?;
        let kind = file.as_mut().map_or(Ok(Kind::Scene), InputFile::kind)?;
        let (path, registry) = (path.unwrap_or("playground".as_ref()), crate::games::registry());
        flags.check(path, kind)?;
        let (mut backdrop, mut unread) = (None, Vec::new());
        let subject = match (kind, file) {
            (Kind::Snapshot, Some(file)) => Self::of(file.snapshot(&registry)?.into()),
            (Kind::Replay, Some(file)) => {
                let replay = file.replay(&registry)?;
                Self::of(replay.start().clone().into())
                    .map(|own| Self { replay: Some(replay), ..own })
            }
            (_, file) => {
                let text = file.map_or(Ok(PLAYGROUND.into()), InputFile::text)?;
                let scene = loader.scene(path, &text, flags)?;
                backdrop = Backdrop::of(&scene, path, loader, |line| unread.push(line));
                Self::of(scene.world()).map(|own| match kind {
                    Kind::Scene => Self { script: Some(scene), ..own },
                    _ => Self { is_placed: true, ..own },
                })
            }
        };
        Ok(Self {
            backdrop,
            warnings: [loader.warnings(), &unread].concat(),
            ..subject.map_err(|error| in_file(path, &error))?
        })
    }

    /// A world with no bodies is given one.
    fn of(mut start: WalkerWorld) -> Result<Self> {
        let found = player_of(&start).map(|body| (body.id(), body.profile().clone()));
        let is_placed = found.is_none();
        let (player, profile) = match found {
            Some(found) => found,
            None => {
                let tile = start.map().tile();
                let profile = presets::named(LevelFlags::DEFAULT_PROFILE)?.scaled_to(tile);
                let def = BodyDef::at(start_for(start.map(), &profile)?).named("player");
                (start.add(def.profile(profile.clone()))?, profile)
            }
        };
        Ok(Self {
            start,
            player,
            profile,
            is_placed,
            script: None,
            replay: None,
            backdrop: None,
            warnings: vec![],
        })
    }
}

/// The body that the keys steer: the one in the first input slot, named `player` or `hero`, or else the first.
pub(super) fn player_of(stage: &Stage) -> Option<Body<'_>> {
    let chosen = stage.bound(0).or_else(|| stage.find("player")).or_else(|| stage.find("hero"));
    chosen.and_then(|id| stage.body(id)).or_else(|| stage.bodies().next())
}

/// Where a bare level would start a body.
pub(super) fn start_for(map: &PlatformMap, profile: &Profile) -> Result<Point> {
    let trial = Scene::for_level(map.clone(), Legend::default(), profile.clone(), "".parse()?)?;
    Ok(trial.world().bodies().next().map(Body::position).unwrap_or_default())
}

pub(super) fn in_file(path: &Path, error: &Error) -> Error {
    Error::new(error.kind(), format_args!("{}: {error}", path.display()))
}
