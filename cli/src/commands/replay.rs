//! `walker replay`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use clap::Args;
use platform_walker::Registry;
use platform_walker::files::Kind;
use platform_walker::rollback::{self, Divergence};
use rayon::prelude::*;

use crate::failure::{Failure, InFile, Outcome};
use crate::load;
use crate::output::Optional;
use crate::progress::Progress;
use crate::text::count;

#[derive(Args)]
pub struct Replay {
    /// Replays, which are played side by side and reported in this order
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// What to say of a replay that plays as recorded, or where it does not.
type Played = Result<String, Divergence>;

impl Replay {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let mut out = Optional::new(out);
        let mut outcome = Ok(());
        for (path, played) in self.files.iter().zip(self.play_all()) {
            match played {
                Ok(Ok(summary)) => out.about(path, summary)?,
                Ok(Err(divergence)) => {
                    out.about(path, divergence)?;
                    outcome = outcome.and(Err(Failure::No));
                }
                Err(failure) => {
                    failure.report();
                    outcome = Err(Failure::Reported);
                }
            }
        }
        outcome
    }

    /// Progress is in steps for one file, and in files for more.
    fn play_all(&self) -> Vec<Outcome<Played>> {
        if let [only] = self.files.as_slice() {
            return vec![play(only, true)];
        }
        let tally = Mutex::new((0, Progress::new("file", self.files.len() as u64)));
        let played = self.files.par_iter().map(|path| play(path, false)).inspect(|_| {
            if let Ok((done, progress)) = tally.lock().as_deref_mut() {
                *done += 1;
                progress.show(*done);
            }
        });
        played.collect()
    }
}

fn play(path: &Path, shows_progress: bool) -> Outcome<Played> {
    let registry = Registry::default();
    let replay =
        rollback::Replay::from_json(&load::stored(path, Kind::Replay)?, &registry).in_file(path)?;
    let steps = replay.checksums().len() as u64;
    let mut progress = shows_progress.then(|| Progress::new("step", steps));
    let mut player = replay.play(&registry);
    let played = (0..steps).try_for_each(|done| {
        if let Some(progress) = &mut progress {
            progress.show(done);
        }
        player.step().map(drop)
    });
    let (steps, checksum) = (count(steps, "step", "steps"), player.world().checksum());
    Ok(played.map(|()| format!("{steps} as recorded, checksum {checksum}")))
}
