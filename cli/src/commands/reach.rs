//! `walker reach`.

use std::io::{self, Write};

use clap::Args;
use platform_walker::route::NoRoute;
use platform_walker::{Marker, Registry};

use crate::failure::Outcome;
use crate::output::Optional;
use crate::report;
use crate::search::{SearchOptions, failure, find_marker};
use crate::text::{count, printable};

#[derive(Args)]
pub struct Reach {
    /// Looks only for the markers of this name or class; it can be given again
    #[arg(long = "marker", value_name = "NAME")]
    markers: Vec<String>,
    #[command(flatten)]
    options: SearchOptions,
}

impl Reach {
    pub fn run(&self, registry: &Registry, out: &mut dyn Write) -> Outcome {
        let subject = self.options.subject(registry)?;
        let map = subject.world.map();
        self.markers.iter().try_for_each(|name| find_marker(map, "--marker", name).map(drop))?;
        let reach = self.options.search(&subject).reach();
        let wanted = map.markers().iter().filter(|own| self.wants(own));
        let markers = wanted.clone().count();
        let missed = wanted.filter(|own| !reach.touches(own.rect()));
        let missed: Vec<_> = missed.map(|own| (own, map.cell_of_feet(own.at))).collect();

        let out = &mut Optional::new(out);
        report::write_reach(&subject, &reach, missed.iter().map(|&(_, cell)| cell), out)?;
        self.write_verdict(markers, &missed, reach.rest(), out)?;
        out.flush()?;
        if missed.is_empty() { Ok(()) } else { Err(failure(reach.rest())) }
    }

    /// An editor's object that has become terrain, a mover or a mover's path is no place to get to, unless it is asked for.
    fn wants(&self, marker: &Marker) -> bool {
        match self.markers.is_empty() {
            true => {
                !matches!(marker.property("takenAs").as_text(), Some("cells" | "provider" | "path"))
            }
            false => self.markers.iter().any(|name| marker.is_a(name)),
        }
    }

    fn write_verdict(
        &self,
        markers: usize,
        missed: &[(&Marker, (i32, i32))],
        rest: NoRoute,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let all = count(markers as u64, "marker", "markers");
        writeln!(out, "\nReaches {} of {all}.", markers - missed.len())?;
        for (marker, (col, row)) in missed {
            writeln!(out, "  not reached: {} at {col},{row}", printable(&marker.name))?;
        }
        if !missed.is_empty() || rest == NoRoute::OutOfBudget {
            writeln!(out, "For the other cells, {}.", self.options.explain(rest))?;
        }
        Ok(())
    }
}
