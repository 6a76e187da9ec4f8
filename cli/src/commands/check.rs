//! `walker check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use platform_walker::files::{InputFile, Kind, LevelFlags};
use platform_walker::import::Rules;
use platform_walker::rollback::ReplayInspection;
use platform_walker::{Inspection, Legend, PlatformMap, Profile, Registry, Result, Tile};

use crate::failure::{Failure, InFile, Outcome, warn};
use crate::load;
use crate::materials::Materials;
use crate::options::ImportOptions;
use crate::output::Optional;
use crate::text::{count, quoted};

#[derive(Args)]
pub struct Check {
    /// Scenes, profiles, legends, levels, import rules, snapshots and replays
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The legend that the text levels are drawn in
    #[arg(long, value_name = "FILE")]
    legend: Option<PathBuf>,
    #[command(flatten)]
    import: ImportOptions,
}

impl Check {
    pub fn run(&self, registry: &Registry, out: &mut dyn Write) -> Outcome {
        let legend = load::with(|loader| loader.legend(self.legend.as_deref()))?;
        let mut out = Optional::new(out);
        let mut outcome = Ok(());
        for path in &self.files {
            match describe(path, &legend, &self.import, registry) {
                Ok(what) => out.about(path, what)?,
                Err(failure) => {
                    failure.report();
                    outcome = Err(Failure::Reported);
                }
            }
        }
        outcome
    }
}

fn describe(
    path: &Path,
    legend: &Legend,
    import: &ImportOptions,
    registry: &Registry,
) -> Outcome<String> {
    let mut file = load::open(path)?;
    let kind = file.kind().map_err(Failure::of_file)?;
    let stored = |details: Result<String>| {
        details.map(|own| format!("{kind}{own}")).map_err(Failure::of_file)
    };
    let text = match kind {
        Kind::Snapshot => return stored(snapshot(path, file, registry)),
        Kind::Replay => return stored(replay(path, file, registry)),
        _ => file.text().map_err(Failure::of_file)?,
    };
    let details = match kind {
        Kind::Scene => {
            let scene = load::scene_in(path, &text, &LevelFlags::default(), registry)?;
            let world = scene.world();
            let bodies = count(world.body_count().into(), "body", "bodies");
            let steps = count(scene.steps(), "step", "steps");
            format!(" of {}, with {bodies} and {steps}", size(world.map()))
        }
        Kind::Profile => {
            let profile = Profile::from_json(&text).in_file(path)?;
            format!(" for a body of {}x{} units", profile.width, profile.height)
        }
        Kind::Legend => Legend::from_json(&text).map(|_| String::new()).in_file(path)?,
        Kind::Level => {
            level(path, &PlatformMap::from_text(&text, Tile::default(), legend).in_file(path)?)?
        }
        Kind::Editor { .. } => {
            let imported = load::with(|loader| loader.import(path, &text, &import.flags()))?;
            imported.warnings.iter().for_each(|warning| warn(path, warning));
            level(path, &imported.map)?
        }
        Kind::Rules => Rules::from_json(&text).map(|_| String::new()).in_file(path)?,
        _ => String::new(),
    };
    Ok(format!("{kind}{details}"))
}

/// Its materials are held against the profile that it would be run with by default.
fn level(path: &Path, map: &PlatformMap) -> Outcome<String> {
    let profile = load::with(|loader| loader.profile(LevelFlags::DEFAULT_PROFILE, map.tile()))?;
    Materials::of_level(map, &profile).warn(path);
    let markers = count(map.markers().len() as u64, "marker", "markers");
    Ok(format!(" of {}, with {markers}", size(map)))
}

fn snapshot(path: &Path, mut file: InputFile, registry: &Registry) -> Result<String> {
    let Inspection { snapshot, unknown_kinds, edited, .. } = file.inspect_snapshot(registry)?;
    if edited {
        // The strict reader refuses it, and says how to load an edit on purpose.
        file.snapshot(registry)?;
    }
    Materials::of_stage(&snapshot).warn(path);
    let bodies = count(snapshot.body_count().into(), "body", "bodies");
    let (size, step) = (size(snapshot.map()), snapshot.steps());
    Ok(format!(" of {size} at step {step}, with {bodies}{}", unknown(&unknown_kinds)))
}

fn replay(path: &Path, file: InputFile, registry: &Registry) -> Result<String> {
    let ReplayInspection { replay, unknown_kinds, .. } = file.inspect_replay(registry)?;
    load::warn_if_cut_short(path, replay.is_cut_short());
    let steps = count(replay.checksums().len() as u64, "step", "steps");
    Ok(format!(" of {steps} from step {}{}", replay.start().steps(), unknown(&unknown_kinds)))
}

fn unknown(kinds: &[String]) -> String {
    if kinds.is_empty() {
        return String::new();
    }
    format!("; unknown kinds, read as plain JSON: {}", quoted(kinds))
}

fn size(map: &PlatformMap) -> String {
    format!("{}x{} cells", map.cols(), map.rows())
}
