//! `walker diff`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use platform_walker::files::Kind;
use platform_walker::{Registry, Snapshot};

use crate::failure::{EDITED, Failure, InFile, Outcome, warn};
use crate::load;
use crate::output::Optional;
use crate::text::printable;

#[derive(Args)]
pub struct Diff {
    /// A snapshot, whose values are printed first
    a: PathBuf,
    /// The snapshot to compare it with
    b: PathBuf,
}

impl Diff {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let differences = inspect(&self.a)?.diff(&inspect(&self.b)?);
        if differences.is_empty() {
            return Ok(writeln!(out, "no differences")?);
        }
        let mut out = Optional::new(out);
        for difference in differences {
            writeln!(out, "{}", printable(&difference.to_string()))?;
        }
        Err(Failure::No)
    }
}

fn inspect(path: &Path) -> Outcome<Snapshot> {
    let text = load::stored(path, Kind::Snapshot)?;
    let inspection = Snapshot::inspect(&text, &Registry::default()).in_file(path)?;
    if inspection.edited {
        warn(path, EDITED);
    }
    Ok(inspection.snapshot)
}
