//! `walker render`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use platform_walker::Registry;
use platform_walker::files::{Destination, Kind};
use platform_walker::rollback::Replay;

use crate::failure::{Failure, InFile, Outcome};
use crate::load;
use crate::options::ScriptedLevel;
use crate::output::Optional;
use crate::play::LastStep;
use crate::render::{self, Format, Options, Run, Source};
use crate::save;

#[derive(Args)]
pub struct Render {
    /// A scene or a replay in JSON, or a level drawn in text, Tiled or LDtk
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
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let format = Format::of(&self.output)?;
        let destination = Destination::with_signature(&self.output, format, format.signature())
            .map_err(Failure::of_file)?;
        let picture = render::picture(&self.load()?, format, &self.options)?;
        save::write(&destination, picture.file)?;

        let mut out = Optional::new(out);
        out.about(&self.output, picture.summary)?;
        let Some(divergence) = picture.divergence else { return Ok(()) };
        out.about(&self.file, divergence)?;
        Err(Failure::No)
    }

    fn load(&self) -> Outcome<Run<'_>> {
        let path = self.file.as_path();
        let text = load::text(path)?;
        let flags = self.level.flags()?;
        match Kind::of(path, &text) {
            Kind::Scene | Kind::Level | Kind::Editor { .. } => {
                let scene = load::scene_in(path, &text, &flags)?;
                let length = self.last.of(&scene);
                Ok(Run { path, source: Source::Scene(scene.into()), length })
            }
            Kind::Replay => {
                flags.check(path, Kind::Replay).map_err(Failure::of_file)?;
                self.replay(&text)
            }
            kind => {
                let expected = "a scene (which has a \"map\"), a level or a replay";
                Err(Failure::at(path.display(), format_args!("found {kind}, expected {expected}")))
            }
        }
    }

    fn replay(&self, text: &str) -> Outcome<Run<'_>> {
        let replay = Replay::from_json(text, &Registry::default()).in_file(&self.file)?;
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
        Ok(Run { path: &self.file, source: Source::Replay(replay.into()), length })
    }
}
