//! `walker diff`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use platform_walker::files::{InputFile, Kind};
use platform_walker::rollback::{Replay, ReplayInspection};
use platform_walker::{Registry, Snapshot};

use crate::failure::{EDITED, Failure, Outcome, warn};
use crate::load;
use crate::output::Optional;
use crate::text::{printable, quoted};

#[derive(Args)]
pub struct Diff {
    /// A snapshot or a replay, whose values are printed first
    a: PathBuf,
    /// Another of the same sort, to compare it with
    b: PathBuf,
}

impl Diff {
    pub fn run(&self, registry: &Registry, out: &mut dyn Write) -> Outcome {
        let mut first = load::open(&self.a)?;
        let lines = if first.kind().map_err(Failure::of_file)? == Kind::Replay {
            let a = replay(&self.a, first, registry)?;
            self.of_replays([a, replay(&self.b, load::open(&self.b)?, registry)?], registry)
        } else {
            let a = snapshot(&self.a, first, registry)?;
            differences(&a, &snapshot(&self.b, load::open(&self.b)?, registry)?)
        };
        if lines.is_empty() {
            return Ok(writeln!(out, "no differences")?);
        }
        let mut out = Optional::new(out);
        for line in lines {
            writeln!(out, "{}", printable(&line))?;
        }
        Err(Failure::No)
    }

    fn of_replays(&self, both: [ReplayInspection; 2], registry: &Registry) -> Vec<String> {
        let [a, b] = both.each_ref().map(|own| &own.replay);
        if a.start().steps() == b.start().steps() && a.start().checksum() != b.start().checksum() {
            let fields = differences(a.start(), b.start());
            return [
                vec![format!("they differ at their start, step {}", a.start().steps())],
                fields,
            ]
            .concat();
        }
        let Some(step) = a.first_difference(b) else {
            let [ours, theirs] = [a, b].map(span);
            let note = format!(
                "no step that both have differs, but one has {ours} and the other {theirs}"
            );
            return Vec::from_iter((ours != theirs).then_some(note));
        };
        let mut lines = vec![format!("they first differ after step {step}")];
        if let Some(own) = both.iter().find(|own| !own.unknown_kinds.is_empty()) {
            let kinds = quoted(&own.unknown_kinds);
            lines.push(format!(
                "only the game's own walker can play {kinds}, and so name the fields"
            ));
            return lines;
        }
        let [a, b] = [(a, &self.a), (b, &self.b)].map(|(replay, path)| {
            let mut player = replay.play(registry);
            if let Err(divergence) = player.seek(step) {
                lines.push(format!("{}, played here, {divergence}", path.display()));
            }
            player.world().snapshot()
        });
        [lines, differences(&a, &b)].concat()
    }
}

fn span(replay: &Replay) -> String {
    format!("steps {} to {}", replay.start().steps(), replay.last_step())
}

fn differences(a: &Snapshot, b: &Snapshot) -> Vec<String> {
    a.diff(b).iter().map(ToString::to_string).collect()
}

fn snapshot(path: &Path, mut file: InputFile, registry: &Registry) -> Outcome<Snapshot> {
    let inspection = file.inspect_snapshot(registry).map_err(Failure::of_file)?;
    if inspection.edited {
        warn(path, EDITED);
    }
    Ok(inspection.snapshot)
}

fn replay(path: &Path, file: InputFile, registry: &Registry) -> Outcome<ReplayInspection> {
    let inspection = file.inspect_replay(registry).map_err(Failure::of_file)?;
    load::warn_if_cut_short(path, inspection.replay.is_cut_short());
    Ok(inspection)
}
