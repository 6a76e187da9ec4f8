//! `docs/reference.md` says what the library does.

use platform_walker::{Cell, Legend, MaterialRule, Profile, presets};
use serde_json::Value;

const PAGE: &str = include_str!("../../docs/reference.md");

/// The cells of each table row under a heading, without their backticks.
fn rows(heading: &str) -> Vec<Vec<&'static str>> {
    let section = PAGE.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let rows = section.lines().filter_map(|line| line.strip_prefix("| `"));
    rows.map(|row| row.split('|').map(|cell| cell.trim().trim_matches('`')).collect()).collect()
}

fn leaves(path: &str, value: &Value) -> Vec<(String, String)> {
    match value.as_object().filter(|group| !group.is_empty()) {
        Some(group) => group
            .iter()
            .flat_map(|(name, inner)| leaves(&format!("{path}.{name}"), inner))
            .collect(),
        None => vec![(path.trim_start_matches('.').into(), value.to_string())],
    }
}

#[test]
fn the_page_has_exactly_the_profiles_fields_with_their_defaults() {
    let mut fields = leaves("", &serde_json::from_str(&Profile::default().to_json()).unwrap());
    fields
        .extend(leaves("materials.NAME", &serde_json::to_value(MaterialRule::default()).unwrap()));
    let listed: Vec<_> =
        rows("Profile").iter().map(|row| (row[0].to_owned(), row[2].to_owned())).collect();
    for field in &fields {
        assert!(listed.contains(field), "the page lacks {field:?}");
    }
    assert_eq!(listed.len(), fields.len(), "the page has a field that no profile has");
}

#[test]
fn the_page_gives_each_default_glyph_its_cell() {
    let (legend, listed) = (Legend::default(), rows("Default legend"));
    for glyph in ('!'..='~').map(String::from) {
        let row = listed.iter().find(|row| row[0] == glyph);
        let cell = row.map(|row| serde_json::from_str::<Cell>(row[1]).unwrap());
        assert_eq!(cell.as_ref(), legend.cell(&glyph), "{glyph}");
    }
}

#[test]
fn the_page_lists_every_preset_with_its_box() {
    let listed: Vec<_> =
        rows("Presets").iter().map(|row| format!("{} {}", row[0], row[1])).collect();
    let boxes = presets::NAMES.iter().map(|name| {
        let Profile { width, height, .. } = presets::named(name).unwrap();
        format!("{name} {width} × {height}")
    });
    assert_eq!(listed, boxes.collect::<Vec<_>>());
}
