//! `walker run`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use platform_walker::files::Kind;
use platform_walker::{Scene, WalkerWorld};

use crate::failure::{Failure, Outcome};
use crate::load;
use crate::options::ScriptedLevel;
use crate::output::Optional;
use crate::play::{PlayOptions, play};
use crate::{resume, save};

/// The checksums of many more steps than this are past the limit of a file's size.
const RECORDED_STEPS: u64 = 10_000_000;

#[derive(Args)]
pub struct Run {
    /// A scene in JSON, or a level drawn in text, Tiled or LDtk
    file: PathBuf,
    /// Start from this snapshot, and go on with the same script
    #[arg(long, value_name = "SNAPSHOT")]
    from: Option<PathBuf>,
    /// Write the world after the last step to this file
    #[arg(long, value_name = "SNAPSHOT")]
    save: Option<PathBuf>,
    /// Write the run to this file, for `walker replay`
    #[arg(long, value_name = "REPLAY")]
    record: Option<PathBuf>,
    #[command(flatten)]
    play: PlayOptions,
    #[command(flatten)]
    level: ScriptedLevel,
}

impl Run {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let scene = load::scene_or_level(&self.file, &self.level.flags()?)?;
        let last = self.play.last.of(&scene);
        let mut world = match &self.from {
            Some(path) => resume::world(path, &scene, &self.file, last)?,
            None => scene.world(),
        };
        if self.save.is_none() && self.record.is_none() {
            return play(&scene, &self.file, &mut world, &self.play, out);
        }
        self.play_and_write(&scene, world, &mut Optional::new(out))
    }

    fn play_and_write(
        &self,
        scene: &Scene,
        mut world: WalkerWorld,
        out: &mut dyn Write,
    ) -> Outcome {
        let save = save::of_flag(self.save.as_deref(), Kind::Snapshot)?;
        let record = save::of_flag(self.record.as_deref(), Kind::Replay)?;
        if let Some(record) = &record {
            if save.as_ref().is_some_and(|save| save.is_same(record)) {
                return Err(Failure::at(
                    record.name().display(),
                    "is given to both --save and --record",
                ));
            }
            let steps = self.play.last.of(scene) - world.steps();
            if steps > RECORDED_STEPS {
                let fault = format_args!("found {steps} steps, expected at most {RECORDED_STEPS}");
                return Err(Failure::at("--record", fault));
            }
            world.start_recording();
        }
        play(scene, &self.file, &mut world, &self.play, out)?;
        out.flush()?;
        if let Some(save) = save {
            save::write(&save, world.snapshot().to_json())?;
        }
        record
            .zip(world.replay())
            .map_or(Ok(()), |(record, replay)| save::write(&record, replay.to_json()))
    }
}
