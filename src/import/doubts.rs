//! Warnings of guesses that could change play, each with the rule that would settle it.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::course;
use super::drawing::{Object, Stamp};
use super::frame::{Frame, is_collision};
use super::names::NameKeywords;
use super::notes::{self, MOST_LINES, MOST_NAMES, Notes, count, listed, quoted, rule};
use super::plan::{LayerPlan, Plan, Role, Taken, Tiles};
use super::rules::Meaning;
use super::spawn::Spawn;
use super::value::Value;
use super::weigh::is_the_collision;
use crate::error::{Error, ErrorKind, excerpt};
use crate::map::{Cell, PlatformMap};
use crate::number::{Fx, Point};

const SOLID: &str = r#""solid""#;
const ONE_WAY: &str = r#""one-way""#;
const IGNORE: &str = r#""ignore""#;
const MARKER: &str = r#""marker""#;
const PATH: &str = r#"{"provider": {"kind": "path", "speed": 30}}"#;
const LACKS_A_PATH: &str = "is only a marker, as it lacks a path; for a mover, add a property \"path\" that refers to \
    a line or a point in its own room, and a \"speed\"; otherwise";
/// A collision layer with so few different tiles may have one for each sort of cell. With more, they are pictures.
const FEW_TILES: usize = 8;

/// `map` has the plan's cells, as the frame lays them.
pub(super) fn warn(plan: &Plan<'_>, frame: Frame, map: &PlatformMap, notes: &mut Notes) {
    let collision = plan.sheets.iter().find(|own| is_the_collision(own));
    let blocking = plan.sheets.iter().filter(|own| own.cells().any(|cell| cell.solid)).count();
    for sheet in plan.sheets.iter().filter(|own| own.role != Role::Ignored) {
        let layer = notes::layer(sheet.name);
        let (mut lines, of_layer) =
            (of_objects(plan, sheet), |meaning| rule("layers", [sheet.name], meaning));
        let is_solid = !sheet.is_ruled && sheet.cells().any(|cell| cell.solid);
        if is_solid && blocking > 1 && sheet.words == NameKeywords::PLATFORM {
            lines.push(format!(
                "its platforms are taken as solid; if they are one-way, give {}",
                of_layer(ONE_WAY)
            ));
        }
        if let Some(tiles) = sheet.tiles() {
            let open = |wanted: &dyn Fn(&Taken) -> bool| {
                uncovered(tiles, sheet.offset, frame, map, wanted)
            };
            let is_unknown = sheet.role == Role::Plain
                && sheet.cells().next().is_none()
                && !tiles.stamps.values().any(|own| own.0.is_ruled);
            match (open(&|taken| taken.is_art), collision) {
                (number @ 1.., Some(other)) => {
                    let taken = if sheet.words.contains(NameKeywords::PLATFORM) {
                        "one-way"
                    } else {
                        "art"
                    };
                    let (tiles, other) = (count(number, "tile"), quoted(other.name));
                    lines.push(format!(
                        "{tiles} with no solid in {other} taken as {taken}; if they block, give {}",
                        of_layer(SOLID)
                    ));
                }
                _ if is_unknown && (collision.is_none() || tiles.has_values) => {
                    if let number @ 1.. =
                        open(&|taken| taken.meaning == Meaning::default() && taken.words.is_empty())
                    {
                        let (tiles, block, art) =
                            (count(number, "tile"), of_layer(SOLID), of_layer(IGNORE));
                        lines.push(format!(
                            "{tiles} left out, as no name is known; give {block} or {art}"
                        ));
                    }
                }
                _ => {}
            }
            lines.extend(of_tiles(plan, sheet, tiles));
        }
        lines
            .into_iter()
            .take(MOST_LINES)
            .for_each(|line| notes.warn(format_args!("{layer}: {line}")));
    }
}

/// For a tool that puts a player in the level. One that has markers is likely to have its start under a name that is not known.
#[cfg(feature = "files")]
pub(crate) fn of_start(map: &PlatformMap) -> Option<String> {
    let free = map.markers().iter().filter(|own| {
        own.property("takenAs").as_text().is_none()
            && !NameKeywords::of_name(&own.name).is_a_thing()
    });
    let names = BTreeSet::from_iter(free.map(|own| &own.name));
    let first = names.first().filter(|_| map.marker("start").is_none())?;
    Some(format!(
        "no marker is taken as the start, so the player is put on the first floor; if it is one of {}, give a rule such as {}",
        listed(names.iter()),
        rule("objects", [first], r#"{"marker": "start"}"#)
    ))
}

/// How many of some tiles are where the map has no solid.
fn uncovered(
    tiles: &Tiles<'_>,
    offset: Point,
    frame: Frame,
    map: &PlatformMap,
    wanted: &dyn Fn(&Taken) -> bool,
) -> u64 {
    let ids = BTreeSet::from_iter(
        tiles.stamps.iter().filter(|(_, (taken, _))| wanted(taken)).map(|own| *own.0),
    );
    let all = tiles.patches.iter().filter(|_| !ids.is_empty()).flat_map(|own| own.filled());
    let centres = all.filter(|(.., id)| ids.contains(id)).map(|(col, row, _)| {
        let along = |index: i64, pitch: u32| (Fx::from(index) + Fx::HALF) * pitch;
        frame.on_map(
            offset + Point::new(along(col, tiles.pitch.width), along(row, tiles.pitch.height)),
        )
    });
    centres.filter(|at| map.cell_at(at.x, at.y).is_some_and(|cell| !cell.solid)).count() as u64
}

/// Tiles that are solid only because their layer is, and that may be meant as something else.
fn of_tiles(plan: &Plan<'_>, sheet: &LayerPlan<'_>, tiles: &Tiles<'_>) -> Option<String> {
    let guessed =
        tiles.stamps.iter().filter(|(_, (taken, _))| taken.meaning.cell.solid && !taken.is_ruled);
    let guessed =
        guessed.map(|(&id, (taken, number))| (plan.drawing.stamp(id), taken.words, *number));
    let unknown =
        guessed.clone().filter(|(stamp, words, _)| words.is_empty() && stamp.outlines.is_empty());
    let mut uses: BTreeMap<String, (bool, u64)> = BTreeMap::new();
    for (stamp, _, number) in unknown {
        let is_on = |own: &Value| matches!(own, Value::Plain(own) if own.as_bool() == Some(true));
        let is_marked =
            stamp.label.names().next().is_some() || stamp.label.properties.values().any(is_on);
        uses.entry(key_of(stamp)).or_insert((is_marked, 0)).1 += number;
    }
    let are_codes = is_the_collision(sheet) && (tiles.has_values || uses.len() <= FEW_TILES);
    let has_known = guessed.clone().any(|(_, words, _)| !words.is_empty());
    let commonest = uses
        .iter()
        .filter(|(_, own)| !own.0 && !has_known)
        .max_by_key(|(_, own)| own.1)
        .map(|own| own.0);
    let doubted = uses.iter().filter(|&(key, own)| own.0 || (are_codes && Some(key) != commonest));
    let keys = Vec::from_iter(doubted.map(|(key, _)| key));
    (!keys.is_empty() && !sheet.is_ruled).then(|| {
        format!(
            "{} taken as solid, as the layer is; give each its meaning in {}",
            listed(keys.iter()),
            rule("tiles", &keys, SOLID)
        )
    })
}

/// What a rule can call a stamp.
fn key_of(stamp: &Stamp) -> String {
    match stamp.label.names().next() {
        Some(name) => name.into(),
        None if stamp.set.is_empty() => format!("{}", stamp.number),
        None => format!("{}/{}", excerpt(&stamp.set), stamp.number),
    }
}

fn of_objects(plan: &Plan<'_>, sheet: &LayerPlan<'_>) -> Vec<String> {
    let is_told = matches!(&sheet.role, Role::Means(own) if own.marker.is_some());
    let guessed = sheet.objects().iter().filter(|(_, taken)| !taken.is_ruled && !is_told);
    let doubts = guessed.filter_map(|(object, taken)| {
        Some((object.label.names().next(), of_object(plan, sheet, object, taken)?))
    });
    let line = |(name, (what, meaning)): (Option<&str>, (&str, &str))| match name {
        Some(name) => format!("{} {what} give {}", quoted(name), rule("objects", [name], meaning)),
        None => {
            format!("an object with no name {what} give {}", rule("layers", [sheet.name], meaning))
        }
    };
    let still = sheet.objects().iter().filter(|(object, taken)| {
        let has_path = object.is_path || plan.directory.course(object, sheet.offset).is_some();
        !has_path && taken.meaning.spawn.as_ref().is_some_and(Spawn::needs_a_path)
    });
    let still =
        BTreeSet::from_iter(still.map(|(own, _)| own.label.names().next().unwrap_or(sheet.name)));
    let still = still
        .into_iter()
        .map(|name| format!("{} has no path in its own room, and so stands still", quoted(name)));
    BTreeSet::from_iter(doubts).into_iter().map(line).chain(still).take(MOST_LINES).collect()
}

/// What may be wrong, and the meaning that would mend it.
fn of_object(
    plan: &Plan<'_>,
    sheet: &LayerPlan<'_>,
    object: &Object,
    taken: &Taken,
) -> Option<(&'static str, &'static str)> {
    let (words, Meaning { cell, spawn, .. }) = (taken.words | sheet.words, &taken.meaning);
    let would_block =
        is_collision(&(words - NameKeywords::MOVING).cell(&object.label, &Cell::EMPTY));
    let is_named = object.label.names().next().is_some();
    let is_box = !object.outlines.is_empty() && object.tile.is_none();
    match () {
        () if taken.words.is_a_thing()
            || sheet.role == Role::Things
            || plan.directory.is_guide(object) =>
        {
            None
        }
        () if spawn.is_some() && !(would_block || words.contains(NameKeywords::MOVING)) => Some((
            "has a path and a speed, and is taken as a solid that moves; if it is none,",
            MARKER,
        )),
        () if spawn.is_some() || words.contains(NameKeywords::SCENERY) || sheet.look.scrolls() => {
            None
        }
        () if words.contains(NameKeywords::MOVING)
            || (would_block && *cell == Cell::EMPTY && moves(plan, sheet, object)) =>
        {
            Some(match plan.directory.course(object, sheet.offset) {
                None if !object.is_path => (LACKS_A_PATH, MARKER),
                _ => ("is only a marker, as it lacks a speed; to make it a mover,", PATH),
            })
        }
        () if cell.solid && taken.words == NameKeywords::PLATFORM => {
            Some(("is taken as solid; if it is one-way,", ONE_WAY))
        }
        () if cell.solid && taken.words.is_empty() && is_named && !sheet.is_ruled => {
            Some(("is taken as solid, as its layer is; if it is not,", MARKER))
        }
        () if *cell != Cell::EMPTY || object.outlines.is_empty() => None,
        () if taken.words.cell(&object.label, &Cell::EMPTY) != Cell::EMPTY
            || (is_box && !is_named && words.is_empty()) =>
        {
            Some((
                "is only a marker; if it is terrain,",
                word_for(&taken.words.cell(&object.label, &Cell::EMPTY)),
            ))
        }
        () => None,
    }
}

/// The meaning of a rule that comes nearest to a cell.
fn word_for(cell: &Cell) -> &'static str {
    let words = [
        (cell.water, r#""water""#),
        (cell.ladder, r#""ladder""#),
        (cell.hazard, r#""hazard""#),
        (cell.platform, ONE_WAY),
    ];
    words.into_iter().find(|own| own.0).map_or(SOLID, |own| own.1)
}

fn moves(plan: &Plan<'_>, sheet: &LayerPlan<'_>, object: &Object) -> bool {
    course::has_any_speed(&object.label) || plan.directory.course(object, sheet.offset).is_some()
}

/// The refusal of a level in which nothing blocks.
pub(super) fn no_collision(plan: &Plan<'_>, notes: &Notes) -> Error {
    let of_tiles =
        plan.sheets.iter().find(|sheet| sheet.tiles().is_some_and(|own| !own.stamps.is_empty()));
    let example = rule(
        "layers",
        [of_tiles.or(plan.sheets.first()).map_or("Name", |sheet| sheet.name)],
        SOLID,
    );
    let layers = if plan.sheets.is_empty() {
        "none".into()
    } else {
        listed(plan.sheets.iter().map(|sheet| sheet.name))
    };
    let mut message = format!(
        "nothing in the level is taken as collision; draw it on a layer named \"Collision\", or give \
         rules (--rules) such as {example}; its layers are: {layers}"
    );
    let mut uses: BTreeMap<String, u64> = BTreeMap::new();
    for (&id, (_, number)) in
        plan.sheets.iter().filter_map(LayerPlan::tiles).flat_map(|own| &own.stamps)
    {
        *uses.entry(key_of(plan.drawing.stamp(id))).or_default() += number;
    }
    let mut uses = Vec::from_iter(uses);
    uses.sort_by_key(|own| core::cmp::Reverse(own.1));
    if uses.len() > 1 {
        let each =
            uses.iter().take(MOST_NAMES).map(|(key, number)| format!("{} ×{number}", quoted(key)));
        let (each, rules) =
            (Vec::from_iter(each).join(", "), rule("tiles", uses.iter().map(|own| &own.0), SOLID));
        message += &format!(
            "; or, of the {} in use ({each}), keep those that block in {rules}",
            count(uses.len() as u64, "tile")
        );
    }
    let boxes = plan
        .sheets
        .iter()
        .flat_map(LayerPlan::objects)
        .filter(|(own, taken)| !own.outlines.is_empty() && !taken.words.is_a_thing());
    let names = BTreeSet::from_iter(boxes.filter_map(|(own, _)| own.label.names().next()));
    if !names.is_empty() {
        message += &format!(
            "; or, of its objects, keep those that block in {}",
            rule("objects", names, SOLID)
        );
    }
    let error = Error::new(ErrorKind::BadValue, message);
    notes.warnings.iter().take(3).fold(error, |error, warning| error.with_note(warning))
}
