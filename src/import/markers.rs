//! The markers of a plan, and the movers and bodies that come of them.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::budget::{Budget, OVERHEAD};
use super::course::Course;
use super::drawing::{Label, Object, in_layer};
use super::names::NameKeywords;
use super::notes::{Notes, count, listed, quoted};
use super::outline::{Flips, size_of};
use super::plan::{LayerPlan, Plan, Tiles};
use super::rules::Meaning;
use super::spawn::{self, Spawn};
use super::value::{self, Placement, pair};
use crate::error::{ErrorContext, Result};
use crate::map::{Cell, Marker, PlatformMap, Property, Tile};
use crate::number::{Fx, Point, Rect};
use crate::spawns::Spawns;

const START: &str = "start";
/// About what a mover or a body takes in memory, but for its points.
const SPAWN_BYTES: u64 = 32 * OVERHEAD;

/// The markers, movers and bodies of one map.
#[derive(Default)]
pub(super) struct Furniture {
    markers: Vec<Marker>,
    /// The likeliest start so far: whether it is only a spawn, and its place in `markers`.
    start: Option<(bool, usize)>,
    spawns: Spawns,
}

pub(super) struct Markers<'a> {
    tile: Tile,
    bytes: &'a mut Budget,
    furniture: Furniture,
    /// The ids that movers and bodies have been given, and the last number put after each name.
    ids: BTreeSet<String>,
    numbers: BTreeMap<String, u64>,
    profile_fields: Vec<String>,
}

impl<'a> Markers<'a> {
    pub fn new(tile: Tile, bytes: &'a mut Budget) -> Self {
        let (furniture, numbers, profile_fields) = Default::default();
        Self { tile, bytes, furniture, ids: ["player".into()].into(), numbers, profile_fields }
    }

    pub fn add(&mut self, plan: &Plan<'_>, placement: Placement) -> Result<()> {
        for sheet in &plan.sheets {
            let mut objects = sheet.objects().iter();
            let added = match sheet.tiles() {
                Some(tiles) => self.of_tiles(plan, sheet, tiles, placement),
                None => objects.try_for_each(|(object, taken)| {
                    self.of_object(plan, sheet, object, &taken.meaning, placement)
                }),
            };
            added.map_err(in_layer(sheet.name))?;
        }
        Ok(())
    }

    fn of_tiles(
        &mut self,
        plan: &Plan<'_>,
        sheet: &LayerPlan<'_>,
        tiles: &Tiles<'_>,
        placement: Placement,
    ) -> Result<()> {
        let mut models = BTreeMap::new();
        for (&id, (taken, uses)) in &tiles.stamps {
            let (stamp, Some(given)) = (plan.drawing.stamp(id), &taken.meaning.marker) else {
                continue;
            };
            let mut marker =
                labelled(name_of(given, &stamp.label, sheet.name), &stamp.label, placement);
            if !stamp.is_value {
                add_tile(&mut marker, &stamp.set, stamp.number, stamp.figure.flips);
            }
            let text = (marker.name.len() + stamp.set.len()) as u64;
            self.bytes.spend(uses.saturating_mul(6 * OVERHEAD + text + stamp.label.weight()))?;
            models.insert(
                id,
                (marker, &stamp.label, &taken.meaning, start_rank(&stamp.label, given, sheet)),
            );
        }
        let all =
            tiles.patches.iter().filter(|_| !models.is_empty()).flat_map(|patch| patch.filled());
        for (col, row, id) in all {
            let Some((model, label, meaning, rank)) = models.get(&id) else { continue };
            let Tile { width, height } = tiles.pitch;
            let feet = Point::new((Fx::from(col) + Fx::HALF) * width, Fx::from(row + 1) * height);
            let marker = Marker { at: feet + sheet.offset + placement.offset, ..model.clone() };
            let rect = Rect::standing_at(marker.at, width, height);
            self.keep(marker, label, meaning, *rank, rect, None)?;
        }
        Ok(())
    }

    fn of_object(
        &mut self,
        plan: &Plan<'_>,
        sheet: &LayerPlan<'_>,
        object: &Object,
        meaning: &Meaning,
        placement: Placement,
    ) -> Result<()> {
        let (Some(given), label) = (&meaning.marker, &object.label) else { return Ok(()) };
        let (mut marker, bounds) =
            (labelled(name_of(given, label, sheet.name), label, placement), object.bounds);
        self.bytes.spend(2 * OVERHEAD + marker.name.len() as u64)?;
        let offset = sheet.offset + placement.offset;
        (marker.at, marker.size) =
            (Point::new(bounds.left + bounds.width() / 2, bounds.bottom) + offset, size_of(bounds));
        if let (true, Some(path)) = (object.is_path, object.outlines.first()) {
            add(
                &mut marker,
                "points",
                Property::List(path.points.iter().map(|&at| pair(at + offset)).collect()),
            );
        }
        if let Some((set, number, figure)) = &object.tile {
            add_tile(&mut marker, set, *number, figure.flips);
        }
        if object.degrees != 0 {
            add(&mut marker, "rotation", Property::number(object.degrees));
        }
        if plan.directory.is_guide(object) {
            add(&mut marker, "takenAs", Property::Text("path".into()));
        }
        let given_course = plan.directory.course(object, sheet.offset);
        let follows_itself = object.is_path
            && given_course.is_none_or(
                |own| matches!(own, Course::Line((line, _)) if core::ptr::eq(line, object)),
            );
        // Such a line, or a point, has no box of its own.
        let has_box = !follows_itself && bounds.width() > 0 && bounds.height() > 0;
        let Tile { width, height } = self.tile;
        let rect = if has_box {
            bounds
        } else {
            Rect::sized(bounds.centre().x - width, bounds.top, 2 * width, height)
        };
        let own_line = object.is_path.then_some(Course::Line((object, sheet.offset)));
        let course = meaning.spawn.as_ref().and_then(|_| given_course.or(own_line));
        let course = course.map(|own| {
            let (points, is_round) = plan.directory.points(
                own,
                (object, sheet.offset),
                rect.moved(sheet.offset),
                self.tile,
            );
            (points.into_iter().map(|at| at + placement.offset).collect(), is_round)
        });
        self.keep(
            marker,
            label,
            meaning,
            start_rank(label, given, sheet),
            rect.moved(offset),
            course,
        )
    }

    fn keep(
        &mut self,
        mut marker: Marker,
        label: &Label,
        meaning: &Meaning,
        rank: Option<bool>,
        rect: Rect,
        course: Option<(Vec<Point>, bool)>,
    ) -> Result<()> {
        marker.check().in_field(&marker.name)?;
        if let Some(spawn) = &meaning.spawn {
            self.bytes.spend(
                SPAWN_BYTES + course.as_ref().map_or(0, |own| OVERHEAD * own.0.len() as u64),
            )?;
            let id = self.new_id(&marker.name);
            if let Spawn::Provider { kind, fields } = spawn {
                let mover =
                    spawn::mover(kind, fields, &marker, rect, course).in_field(&marker.name)?;
                self.furniture.spawns.providers.push((id.clone(), mover));
            } else {
                if self.profile_fields.is_empty() {
                    self.profile_fields = spawn::profile_fields();
                }
                let def =
                    spawn::body(spawn, &marker, label.names(), self.tile, &self.profile_fields);
                self.furniture.spawns.bodies.push(def.in_field(&marker.name)?.named(&id));
            }
            let taken_as =
                if matches!(spawn, Spawn::Provider { .. }) { "provider" } else { "body" };
            add(&mut marker, "takenAs", Property::Text(taken_as.into()));
            add(&mut marker, taken_as, Property::Text(id));
        } else if meaning.cell != Cell::EMPTY && meaning.marker.as_deref() == Some("") {
            add(&mut marker, "takenAs", Property::Text("cells".into()));
        }
        let Furniture { markers, start, .. } = &mut self.furniture;
        *start = start.iter().copied().chain(rank.map(|rank| (rank, markers.len()))).min();
        markers.push(marker);
        Ok(())
    }

    /// A name, or the same with a number. A `#` would be taken for a surface's key.
    fn new_id(&mut self, name: &str) -> String {
        let name = if name.is_empty() { "object".into() } else { name.replace('#', "-") };
        let (number, mut id) = (self.numbers.entry(name.clone()).or_insert(1), name.clone());
        while !self.ids.insert(id.clone()) {
            *number += 1;
            id = format!("{name}.{number}");
        }
        id
    }

    /// What has been added since this was last called.
    pub fn take(&mut self) -> Furniture {
        core::mem::take(&mut self.furniture)
    }
}

impl Furniture {
    /// Gives a map the markers, and gives their movers and bodies. If none is named `start`, the likeliest gets a twin that is.
    pub fn put_on(self, map: &mut PlatformMap, notes: &mut Notes) -> Result<Spawns> {
        let Self { markers: found, start, spawns } = self;
        let likeliest = start.filter(|_| found.iter().all(|marker| marker.name != START));
        let start = likeliest.map(|(_, index)| {
            notes.note(format_args!(
                "the marker {} is also taken as {START:?}",
                quoted(&found[index].name)
            ));
            Marker::new(START, found[index].at)
        });
        let is_outside = |at: Point| at.x < 0 || at.x > map.width() || at.y > map.height();
        let outside = || found.iter().filter(|marker| is_outside(marker.at));
        if let number @ 1.. = outside().count() {
            let names = listed(outside().map(|marker| &marker.name));
            notes.warn(format_args!("{} outside the map: {names}", count(number as u64, "marker")));
        }
        found.into_iter().chain(start).try_for_each(|marker| map.push_marker(marker))?;
        Ok(spawns)
    }
}

/// If a thing may be the start: whether it is only a spawn. A spawn that is named for anything else is none.
fn start_rank(label: &Label, given: &str, sheet: &LayerPlan<'_>) -> Option<bool> {
    let names = || [name_of(given, label, sheet.name)].into_iter().chain(label.names());
    let words: NameKeywords = names().map(NameKeywords::of_name).collect();
    let of_properties: NameKeywords =
        label.properties.keys().filter_map(|own| NameKeywords::of_whole(own)).collect();
    let is_bare = names().all(|name| NameKeywords::of_whole(name).is_some())
        && !(sheet.words | of_properties).contains(NameKeywords::THINGS);
    let is_player = words.contains(NameKeywords::PLAYER);
    let is_start = is_player || (words.contains(NameKeywords::SPAWN) && is_bare);
    (is_start && !words.contains(NameKeywords::THINGS)).then_some(!is_player)
}

/// The name that a rule gives, or else the thing's own, its class or its layer's.
fn name_of<'a>(given: &'a str, label: &'a Label, layer: &'a str) -> &'a str {
    Some(given).filter(|name| !name.is_empty()).or(label.names().next()).unwrap_or(layer)
}

/// A marker with a label's properties. A name or class that it is not named for is kept among them.
fn labelled(name: &str, label: &Label, placement: Placement) -> Marker {
    let mut marker = Marker {
        properties: value::placed(&label.properties, placement),
        ..Marker::new(name, Point::ZERO)
    };
    for (key, own) in [("name", Some(&label.name)), ("class", label.classes.first())] {
        if let Some(own) = own.filter(|own| !own.is_empty() && *own != name) {
            add(&mut marker, key, Property::Text(own.clone()));
        }
    }
    marker
}

fn add_tile(marker: &mut Marker, set: &str, number: u32, flips: Flips) {
    add(marker, "tileset", Property::Text(set.into()));
    add(marker, "tile", Property::number(number.into()));
    let flips = [("flipX", flips.x), ("flipY", flips.y), ("flipDiagonal", flips.diagonal)];
    flips
        .into_iter()
        .filter(|own| own.1)
        .for_each(|(key, _)| add(marker, key, Property::Bool(true)));
}

/// Unless it has one of its own.
fn add(marker: &mut Marker, key: &str, value: Property) {
    marker.properties.entry(key.into()).or_insert(value);
}
