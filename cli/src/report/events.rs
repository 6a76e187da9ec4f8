//! The first events of a run as a table, and a count of the rest.

use std::collections::BTreeMap;
use std::io::{self, Write};

use platform_walker::{Event, Fx, WalkerWorld};
use serde_json::{Map, Value};
use unicode_width::UnicodeWidthStr;

use crate::text::{count, padded, rounded, short};

const LISTED: usize = 50;

/// An event's fields come in this order, after any that are not named here.
const ORDER: [&str; 10] =
    ["fall", "speed", "col", "row", "surface", "crushedBy", "x", "y", "a", "b"];

#[derive(Default)]
pub struct EventLog {
    listed: Vec<Line>,
    left_out: BTreeMap<&'static str, u64>,
}

struct Line {
    step: u64,
    body: String,
    kind: &'static str,
    details: String,
}

impl EventLog {
    pub fn note(&mut self, world: &WalkerWorld, events: &[Event]) {
        for event in events {
            let kind = event.kind.name();
            if self.listed.len() < LISTED {
                let body = short(&event.body.and_then(|id| world.name_of(id)).unwrap_or_default());
                let details = details(&world.trace_event(event));
                self.listed.push(Line { step: event.step, body, kind, details });
            } else {
                *self.left_out.entry(kind).or_default() += 1;
            }
        }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(last) = self.listed.last() else { return writeln!(out, "\nNo events.") };
        writeln!(out, "\nEvents, by step:")?;
        let digits = last.step.to_string().len();
        let bodies = self.listed.iter().map(|line| line.body.width()).max().unwrap_or(0);
        let kinds = self.listed.iter().map(|line| line.kind.len()).max().unwrap_or(0);
        for Line { step, body, kind, details } in &self.listed {
            let line =
                format!("  {step:digits$}  {}  {kind:kinds$}  {details}", padded(body, bodies));
            writeln!(out, "{}", line.trim_end())?;
        }
        if !self.left_out.is_empty() {
            let total = count(self.left_out.values().sum(), "later event", "later events");
            let kinds: Vec<String> =
                self.left_out.iter().map(|(kind, number)| format!("{number} {kind}")).collect();
            writeln!(out, "  {total} left out ({}); --trace has them all", kinds.join(", "))?;
        }
        Ok(())
    }
}

/// An event's own fields, from its form in a trace, so that the two use the same names.
fn details(traced: &str) -> String {
    let fields: Map<String, Value> = serde_json::from_str(traced).unwrap_or_default();
    let on_surface =
        ["surface", "crushedBy"].iter().any(|key| fields.get(*key).is_some_and(|name| name != ""));
    let mut telling: Vec<(&str, &Value)> = fields
        .iter()
        .map(|(key, value)| (key.as_str(), value))
        .filter(|&(key, _)| match key {
            "kind" | "step" | "id" | "on" => false,
            "col" | "row" => !on_surface,
            _ => true,
        })
        .collect();
    telling.sort_by_key(|&(key, _)| (ORDER.iter().position(|&own| own == key), key));
    let words = telling.into_iter().filter_map(|(key, value)| match value {
        Value::Bool(set) => set.then(|| key.into()),
        Value::String(text) => (!text.is_empty()).then(|| format!("{key} {}", short(text))),
        number if number.is_f64() => number
            .as_f64()
            .and_then(Fx::from_f64)
            .map(|number| format!("{key} {}", rounded(number))),
        other => Some(format!("{key} {other}")),
    });
    words.collect::<Vec<String>>().join(", ")
}
