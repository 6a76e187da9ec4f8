//! The pages under `docs/` say what the library does.

use std::collections::BTreeSet;

use platform_walker::{Call, Cell, EventKind, Legend, Profile, Trace, presets};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::reference::story::{Sort, patch, rider};

const REFERENCE: &str = include_str!("../../docs/reference.md");
const MOVES: &str = include_str!("../../docs/moves.md");
const CADENCE: &str = include_str!("../../docs/cadence.md");
const CONTACTS: &str = include_str!("../../docs/contacts.md");
const PRESETS: &str = include_str!("../../docs/presets.md");
const SCENES: &str = include_str!("../../docs/scenes.md");
const PROGRAM: &str = include_str!("../../docs/walker.md");

/// Turns on every group of fields that a profile can lack.
const EVERY_GROUP: &str = "jump.apex={} jump.afterAirJump={} climb.grab={} wall={} ledge={} dash={} \
                           crouch.slide={} swim={} grapple={} materials.NAME={} shot={} hitboxes.NAME={} \
                           walk.inertia={} jump.release={} jump.nudge={} fall.fast={} fall.notice={} wall.climb={} \
                           walk.gears=[{}] jump.tiers=[{}]";

/// The cells, without their backticks, of each row of the tables whose heads hold some text.
fn rows(head: &str) -> Vec<Vec<&'static str>> {
    let blocks = [REFERENCE, MOVES, CADENCE, CONTACTS, PRESETS]
        .into_iter()
        .flat_map(|page| page.split("\n\n"));
    let tables =
        blocks.filter(|block| block.lines().next().is_some_and(|line| line.contains(head)));
    let rows = tables.flat_map(str::lines).filter_map(|line| line.strip_prefix("| `"));
    rows.map(|row| row.split('|').map(|cell| cell.trim().trim_matches('`')).collect()).collect()
}

/// The lines of a profile's `Debug` text which, unlike its JSON, leaves no field out.
fn spelled_out(fields: &str) -> Vec<String> {
    let profile = Profile::default().patched(&patch(fields)).unwrap();
    format!("{profile:#?}").lines().map(String::from).collect()
}

/// The JSON path of every field and group.
fn paths() -> BTreeSet<String> {
    let mut groups: Vec<(usize, String)> = Vec::new();
    let mut paths = BTreeSet::new();
    for line in spelled_out(EVERY_GROUP) {
        let Some((name, _)) = line.split_once(": ") else { continue };
        let mut words = name.trim().trim_matches('"').split('_');
        let first = words.next().unwrap().to_owned();
        let camel =
            words.fold(first, |so_far, word| so_far + &word[..1].to_uppercase() + &word[1..]);
        let depth = name.len() - name.trim_start().len();
        groups.retain(|&(own, _)| own < depth);
        let path = groups.last().map_or(camel.clone(), |(_, group)| format!("{group}.{camel}"));
        groups.push((depth, path.clone()));
        paths.insert(path);
    }
    paths
}

/// The names of an enum's variants, as serde offers them in place of a wrong one.
fn variants<T: DeserializeOwned>() -> Vec<String> {
    let message = serde_json::from_str::<T>("\"?\"").err().unwrap().to_string();
    let (_, offered) = message.split_once("expected one of").unwrap();
    offered.split('`').skip(1).step_by(2).map(String::from).collect()
}

fn assert_named<'a>(names: impl IntoIterator<Item = &'a String>, text: &str) {
    let missing: Vec<_> =
        names.into_iter().filter(|name| !text.contains(&format!("`{name}`"))).collect();
    assert!(missing.is_empty(), "the docs lack {missing:?}");
}

#[test]
fn the_pages_list_each_of_the_profiles_fields_once_and_no_other() {
    let (paths, listed) = (paths(), rows("| Unit | Default |"));
    for path in &paths {
        let is_group = paths.iter().any(|inner| inner.starts_with(&format!("{path}.")));
        let count = listed.iter().filter(|row| row[0] == path).count();
        assert!(count == 1 || (is_group && count == 0), "{path} is listed {count} times");
    }
    assert_eq!(listed.iter().find(|row| !paths.contains(row[0])), None);
}

#[test]
fn giving_a_field_its_listed_default_changes_nothing() {
    for row in rows("| Unit | Default |") {
        let [unsaid, said] = match row[0].rsplit_once('.') {
            Some((list @ ("walk.gears" | "jump.tiers"), name)) => {
                [format!("{list}=[{{}}]"), format!("{list}=[{{{name:?}:{}}}]", row[2])]
            }
            Some((group, _)) => [format!("{group}={{}}"), format!("{}={}", row[0], row[2])],
            None => [String::new(), format!("{}={}", row[0], row[2])],
        };
        assert_eq!(spelled_out(&unsaid), spelled_out(&said), "{row:?}");
    }
}

#[test]
fn the_page_gives_each_ready_rule_its_figures() {
    let listed = rows("| Ready rule |");
    assert_eq!(listed.len(), 6);
    for row in listed {
        let figures = ["accel", "traction", "speed", "jump"].iter().zip(&row[1..]);
        let fields: String =
            figures.map(|(name, value)| format!("materials.own.{name}={value} ")).collect();
        assert_eq!(spelled_out(&fields), spelled_out(&format!("materials.own={}", row[0])));
    }
}

#[test]
fn the_page_gives_each_default_glyph_its_cell() {
    let (legend, listed) = (Legend::default(), rows("| Glyph | Cell |"));
    for glyph in ('!'..='~').map(String::from) {
        let row = listed.iter().find(|row| row[0] == glyph);
        let cell = row.map(|row| serde_json::from_str::<Cell>(row[1]).unwrap());
        assert_eq!(cell.as_ref(), legend.cell(&glyph), "{glyph}");
    }
}

#[test]
fn the_pages_list_every_preset_with_its_box() {
    let listed: Vec<_> =
        rows("| Preset | Box |").iter().map(|row| format!("{} {}", row[0], row[1])).collect();
    let boxes = presets::NAMES.iter().map(|name| {
        let Profile { width, height, .. } = presets::named(name).unwrap();
        format!("{name} {width} × {height}")
    });
    assert_eq!(listed, boxes.collect::<Vec<_>>());
}

#[test]
fn the_pages_name_every_event_call_and_field_of_a_trace() {
    assert_named(&variants::<EventKind>(), &[REFERENCE, MOVES, CONTACTS].concat());
    assert_named(&variants::<Call>(), SCENES);
    let line = Trace::new().line(&rider(Sort::Solid, (0, 0), "").world);
    let line: Value = serde_json::from_str(&line).unwrap();
    for list in ["bodies", "surfaces"] {
        let row =
            PROGRAM.lines().find(|row| row.starts_with(&format!("| `{list}` | For each"))).unwrap();
        assert_named(line[list][0].as_object().unwrap().keys(), row);
    }
}
