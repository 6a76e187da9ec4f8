//! `walker render`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use platform_walker::Registry;
use platform_walker::files::{Destination, InputFile, Kind};

use crate::failure::{EDITED, Failure, Outcome, warn};
use crate::load;
use crate::options::ScriptedLevel;
use crate::output::Optional;
use crate::play::LastStep;
use crate::render::{self, Format, Options, Run, Source};
use crate::save;

#[derive(Args)]
pub struct Render {
    /// A scene, a snapshot, a replay, or a level drawn in text, Tiled or LDtk
    file: PathBuf,
    /// The picture to write: a .png of the paths taken, or an animated .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    last: LastStep,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    level: ScriptedLevel,
}

impl Render {
    pub fn run(&self, registry: &Registry, out: &mut dyn Write) -> Outcome {
        let format = Format::of(&self.output)?;
        let destination = Destination::with_signature(&self.output, format, format.signature())
            .map_err(Failure::of_file)?;
        let picture = render::picture(&self.load(registry)?, format, &self.options)?;
        save::write(&destination, picture.file)?;

        let mut out = Optional::new(out);
        out.about(&self.output, picture.summary)?;
        let Some(divergence) = picture.divergence else { return Ok(()) };
        out.about(&self.file, divergence)?;
        Err(Failure::No)
    }

    fn load<'a>(&'a self, registry: &'a Registry) -> Outcome<Run<'a>> {
        let path = self.file.as_path();
        let mut file = load::open(path)?;
        let (kind, flags) = (file.kind().map_err(Failure::of_file)?, self.level.flags()?);
        let (source, length) = match kind {
            Kind::Scene | Kind::Level | Kind::Editor { .. } => {
                let text = file.text().map_err(Failure::of_file)?;
                let scene = load::scene_in(path, &text, &flags, registry)?;
                let length = self.last.of(&scene);
                (Source::Scene(scene.into()), length)
            }
            Kind::Snapshot | Kind::Replay => {
                flags.check(path, kind).map_err(Failure::of_file)?;
                if kind == Kind::Replay {
                    self.replay(file, registry)
                } else {
                    self.snapshot(file, registry)
                }?
            }
            kind => {
                let expected = "a scene (which has a \"map\"), a level, a snapshot or a replay";
                return Err(Failure::at(
                    path.display(),
                    format_args!("found {kind}, expected {expected}"),
                ));
            }
        };
        Ok(Run { path, source, length, registry })
    }

    /// It is drawn as it is, so its kinds need not be known.
    fn snapshot(&self, mut file: InputFile, registry: &Registry) -> Outcome<(Source, u64)> {
        if self.last.steps.is_some() {
            return Err(Failure::at("--steps", "is not for a snapshot, which is drawn as it is"));
        }
        let inspection = file.inspect_snapshot(registry).map_err(Failure::of_file)?;
        if inspection.edited {
            warn(&self.file, EDITED);
        }
        Ok((Source::Snapshot(inspection.snapshot.into()), 0))
    }

    fn replay(&self, file: InputFile, registry: &Registry) -> Outcome<(Source, u64)> {
        let replay = file.replay(registry).map_err(Failure::of_file)?;
        load::warn_if_cut_short(&self.file, replay.is_cut_short());
        let (first, end) = (replay.start().steps(), replay.last_step());
        let last = self.last.steps.unwrap_or(end);
        let length = replay.played_at(last).ok_or_else(|| {
            let in_a_row = end.checked_sub(first) == Some(replay.checksums().len() as u64);
            let jumps = if in_a_row { "" } else { " by way of a restore to another step" };
            let fault = format_args!(
                "found {last}, expected a step of the replay, {first} to {end}{jumps}"
            );
            Failure::at("--steps", fault)
        })?;
        Ok((Source::Replay(replay.into()), length))
    }
}
