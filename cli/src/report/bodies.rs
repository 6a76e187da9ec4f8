//! The bodies that a report follows by name, and the table of where they began and ended.

use std::io::{self, Write};

use platform_walker::{Body, BodyId, Point, WalkerWorld};
use unicode_width::UnicodeWidthStr;

use super::marks::{Mark, Marks, OWN_SIGNS};
use crate::text::{count, padded, rounded, short};

/// The first few bodies to appear.
#[derive(Default)]
pub struct Cast {
    members: Vec<Member>,
}

struct Member {
    id: BodyId,
    name: String,
    start: Point,
}

impl Cast {
    pub fn note(&mut self, world: &WalkerWorld) {
        for body in world.bodies() {
            if self.members.len() == OWN_SIGNS {
                return;
            }
            if self.members.iter().all(|member| member.id != body.id()) {
                let name = short(&body.name());
                self.members.push(Member { id: body.id(), name, start: body.position() });
            }
        }
    }

    /// A body's place in the cast. All who are not in it have the place after its last.
    pub fn place(&self, id: BodyId) -> u8 {
        self.members.iter().position(|member| member.id == id).unwrap_or(OWN_SIGNS) as u8
    }

    pub fn write(&self, world: &WalkerWorld, marks: &Marks, out: &mut dyn Write) -> io::Result<()> {
        if self.members.is_empty() {
            return writeln!(out, "\nNo bodies.");
        }
        writeln!(out, "\nBodies, as (x, feet); @ is where each ends:")?;
        let width = self.members.iter().map(|member| member.name.width()).max().unwrap_or(0);
        for Member { id, name, start } in &self.members {
            let sign = marks.draw(Mark::Path(self.place(*id)));
            let end = world.body(*id).map_or("until it was removed".into(), ending);
            writeln!(out, "  {sign} {}  from {} {end}", padded(name, width), point(*start))?;
        }
        let listed = self.members.iter().filter(|member| world.has(member.id)).count() as u64;
        let others = u64::from(world.body_count()) - listed;
        if others > 0 {
            let sign = marks.draw(Mark::Path(OWN_SIGNS as u8));
            let others = count(others, "more body", "more bodies");
            writeln!(out, "  {sign} {others} left out; --trace has them all")?;
        }
        Ok(())
    }
}

fn ending(body: Body<'_>) -> String {
    let sensors = body.sensors();
    let mode = serde_json::to_value(body.mode()).unwrap_or_default();
    let (at, mode) = (point(body.position()), mode.as_str().unwrap_or_default());
    let outside = if body.outside() { ", outside the map" } else { "" };
    format!("to {at}: col {}, row {}, {mode}{outside}", sensors.col, sensors.row)
}

fn point(Point { x, y }: Point) -> String {
    format!("({}, {})", rounded(x), rounded(y))
}
