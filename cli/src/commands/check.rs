//! `walker check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use platform_walker::{Legend, PlatformMap, Profile, Tile};

use crate::failure::{Failure, InFile, Outcome};
use crate::files::read_text;
use crate::kind::Kind;
use crate::load;
use crate::text::{count, printable};

#[derive(Args)]
pub struct Check {
    /// Scenes, profiles, legends and text levels
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The legend that the text levels are drawn in
    #[arg(long, value_name = "FILE")]
    legend: Option<PathBuf>,
}

impl Check {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let legend = load::legend(self.legend.as_deref())?;
        let mut all_good = true;
        // A closed pipe does not stop the checking, because the exit status speaks for every file.
        let mut printed = Ok(());
        for path in &self.files {
            match describe(path, &legend) {
                Ok(what) => {
                    let line = format!("{}: {what}", path.display());
                    printed = printed
                        .and_then(|()| writeln!(out, "{}", printable(&line)))
                        .and_then(|()| out.flush());
                }
                Err(failure) => {
                    failure.report();
                    all_good = false;
                }
            }
        }
        if all_good { Ok(printed?) } else { Err(Failure::Reported) }
    }
}

fn describe(path: &Path, legend: &Legend) -> Outcome<String> {
    let text = read_text(path).in_file(path)?;
    let kind = Kind::of(path, &text);
    let details = match kind {
        Kind::Scene => {
            let scene = load::scene(path, &text)?;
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
            let map = PlatformMap::from_text(&text, Tile::default(), legend).in_file(path)?;
            let markers = count(map.markers().len() as u64, "marker", "markers");
            format!(" of {}, with {markers}", size(&map))
        }
    };
    Ok(format!("{kind}{details}"))
}

fn size(map: &PlatformMap) -> String {
    format!("{}x{} cells", map.cols(), map.rows())
}
