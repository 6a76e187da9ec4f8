//! A run as people read it: the map with the paths taken, the bodies, the events and the checksum.
//!
//! Its size is bounded whatever the run, and it says what it leaves out.

mod bodies;
mod events;
mod marks;
mod picture;
mod reach;
mod trails;
mod window;

use std::io::{self, Write};

use platform_walker::{Event, Legend, WalkerWorld};

use crate::text::{count, rounded};
use bodies::Cast;
use events::EventLog;
use marks::Marks;
pub use reach::write as write_reach;
use trails::Trails;

pub struct Report {
    cast: Cast,
    trails: Trails,
    events: EventLog,
}

impl Report {
    pub fn new(world: &WalkerWorld) -> Self {
        Self {
            cast: Cast::default(),
            trails: Trails::new(world.map()),
            events: EventLog::default(),
        }
    }

    /// Takes in the world as it is now, and the events just drained from it.
    pub fn note(&mut self, world: &WalkerWorld, events: &[Event]) {
        self.cast.note(world);
        self.trails.note(world, &self.cast);
        self.events.note(world, events);
    }

    pub fn write(
        &self,
        world: &WalkerWorld,
        legend: &Legend,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let marks = Marks::new(legend);
        picture::write(world, legend, &self.trails, &self.cast, &marks, out)?;
        self.cast.write(world, &marks, out)?;
        self.events.write(out)?;
        let (steps, seconds) = (count(world.steps(), "step", "steps"), rounded(world.time()));
        writeln!(out, "\n{steps} at {} Hz ({seconds} s), checksum {}", world.hz(), world.checksum())
    }
}
