//! Objects as movers, areas and bodies.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;

use super::course::SPEEDS;
use super::names::plain;
use crate::body::BodyDef;
use crate::error::{Error, ErrorContext, Result};
use crate::field::Field;
use crate::json::{Json, object};
use crate::map::{Cell, Marker, Tile};
use crate::movers::Mover;
use crate::number::{Facing, Fx, Point, Rect};
use crate::profile::Profile;

/// What a rule makes of an object. Its fields are kept as the text of their JSON, which can be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Spawn {
    Provider { kind: String, fields: String },
    Body(String),
    Area,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenBody {
    profile: Option<Json>,
    facing: Facing,
    tags: Vec<String>,
    enabled: Option<bool>,
}

impl Spawn {
    pub const AREA: &str = "area";

    /// The meaning of a rule, if it is one of these.
    pub fn from_tree(json: &Json) -> Result<Option<Self>> {
        let (entries, key) =
            match (json, ["provider", "body"].into_iter().find(|key| json.get(key).is_some())) {
                (Json::Object(entries), Some(key)) => (entries, key),
                (Json::Text(word), _) if plain(word) == Self::AREA => return Ok(Some(Self::Area)),
                (Json::Text(word), _) if plain(word) == "body" => {
                    return Self::read_body(&object! {}).map(Some);
                }
                (Json::Text(word), _) if plain(word) == "provider" => {
                    return Err(json.unexpected(r#"{"provider": {"kind": …}}"#));
                }
                _ => return Ok(None),
            };
        if let Some((stray, _)) = entries.iter().find(|(name, _)| name != key) {
            return Err(Error::unknown("field", stray, [key]));
        }
        let read = if key == "body" { Self::read_body } else { Self::read_provider };
        read(&entries[0].1).in_field(key).map(Some)
    }

    fn read_body(json: &Json) -> Result<Self> {
        let WrittenBody { profile, .. } = json.read()?;
        let profile = profile.map(|own| Profile::from_tree(&own, Tile::default()));
        profile.transpose().in_field("profile").map(|_| Self::Body(json.to_line()))
    }

    fn read_provider(json: &Json) -> Result<Self> {
        let mut fields = json.clone();
        let kind: String = fields.take_required("kind")?;
        let known = Mover::fields(&kind)?;
        match fields.entries()?.iter().find(|(name, _)| !known.contains(&name.as_str())) {
            Some((name, _)) => Err(Error::unknown("field", name, known)),
            None => Ok(Self::Provider { kind, fields: fields.to_line() }),
        }
    }

    /// A `path` that is what a cell would be.
    pub fn path(cell: &Cell, speed: Fx) -> Self {
        let Cell { platform, hazard, ladder, water, material, .. } = cell;
        let fields = object! {
            "speed": speed.abs(), "oneWay": platform, "hazard": hazard, "ladder": ladder, "water": water, "material": material
        };
        Self::Provider { kind: "path".into(), fields: fields.to_line() }
    }

    /// Whether it stands still unless its object has a path.
    pub fn needs_a_path(&self) -> bool {
        let has_points = |fields| Json::parse(fields).is_ok_and(|own| own.get("points").is_some());
        matches!(self, Self::Provider { kind, fields } if ["path", "elevator"].contains(&kind.as_str()) && !has_points(fields))
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Provider { kind, .. } => format!("a provider of the kind {kind:?}"),
            Self::Body(_) => "a body".into(),
            Self::Area => "an area".into(),
        }
    }
}

/// A mover in a box, with the points of any course. The marker's properties win over the rule's fields.
pub(super) fn mover(
    kind: &str,
    fields: &str,
    marker: &Marker,
    rect: Rect,
    course: Option<(Vec<Point>, bool)>,
) -> Result<Mover> {
    let (top, known) = (Point::new(rect.centre().x, rect.top), Mover::fields(kind)?);
    let (points, is_round) = course.unwrap_or((Vec::from([top]), false));
    let mut all = object! {"width": rect.width(), "height": rect.height()};
    match kind {
        "path" if is_round => all.merge(&object! {"points": points, "loop": "cycle"}),
        "path" | "elevator" => all
            .set("points", Json::of_own(&[&points[..], &points[..usize::from(is_round)]].concat())),
        "swing" => all.set("length", Json::of_own(&(top.y - points[points.len() - 1].y))),
        _ => all.set("at", Json::of_own(&top)),
    }
    all.merge(&Json::parse(fields)?);
    for (name, value) in given(marker) {
        let field = known
            .iter()
            .find(|own| plain(own) == field_name(name) && !["points", "at"].contains(own));
        // Older files have every value as text, and a game's own `loop` may be yes or no.
        match (field, value) {
            (Some(&"loop"), Json::Bool(true)) | (None, _) => {}
            (Some(&"loop"), Json::Bool(false)) => all.set("loop", Json::of_own("once")),
            (Some(&"loop"), Json::Text(text)) => all.set("loop", Json::of_own(loop_named(&text))),
            (Some(&"speed"), _)
                if kind == "path"
                    && all.get("speed").is_some_and(|_| is_negative(marker, name)) => {}
            (Some(&field), Json::Text(text)) if field != "material" => {
                all.set(field, Json::parse(&text).unwrap_or(Json::Text(text.to_lowercase())));
            }
            (Some(field), value) => all.set(field, value),
        }
    }
    if kind == "swing" && all.get("pivot").is_none() {
        let length: Fx = all.get("length").map_or(Ok(Fx::ZERO), Json::read).in_field("length")?;
        all.set("pivot", Json::of_own(&Point::new(top.x, top.y - length)));
    }
    Mover::from_tree(kind, &all)
}

fn field_name(property: &str) -> String {
    Some(plain(property)).filter(|own| !SPEEDS.contains(&own.as_str())).unwrap_or("speed".into())
}

fn loop_named(text: &str) -> &str {
    match plain(text).as_str() {
        "thereandback" | "pingpong" | "yoyo" | "true" => "there-and-back",
        "cycle" | "loop" => "cycle",
        "once" | "false" => "once",
        _ => text,
    }
}

fn is_negative(marker: &Marker, name: &str) -> bool {
    let own = marker.property(name);
    own.as_number().is_some_and(|own| own < 0)
        || own.as_text().is_some_and(|own| own.starts_with('-'))
}

/// A marker's properties that have been given a value.
fn given(marker: &Marker) -> impl Iterator<Item = (&String, Json)> {
    let all = marker.properties.iter().map(|(name, value)| (name, Json::of_own(value)));
    all.filter(|(_, value)| *value != Json::Null && *value != Json::Text(String::new()))
}

/// The names of a profile's fields and groups.
pub(super) fn profile_fields() -> Vec<String> {
    let schema = Profile::schema(());
    let entries = schema.get("properties").and_then(|all| all.entries().ok()).unwrap_or_default();
    // A marker's `tile` is its picture.
    entries.iter().map(|(name, _)| name.clone()).filter(|name| name != "tile").collect()
}

/// A body at a marker, which is tagged with its name and its classes. `known` is [`profile_fields`].
pub(super) fn body<'a>(
    spawn: &Spawn,
    marker: &Marker,
    names: impl Iterator<Item = &'a str>,
    tile: Tile,
    known: &[String],
) -> Result<BodyDef> {
    let written: WrittenBody = if let Spawn::Body(text) = spawn {
        Json::parse(text)?.read()?
    } else {
        WrittenBody::default()
    };
    let WrittenBody { profile, mut facing, mut tags, enabled } = written;
    let has_box = marker.size.x > 0 && marker.size.y > 0;
    let size = if has_box { marker.size } else { Point::new(tile.width, tile.height) };
    let mut fields = match profile {
        Some(Json::Text(name)) => object! {"extends": name},
        Some(own) if own.get("extends").is_some() => own,
        None if *spawn == Spawn::Area => {
            Json::of_own(&BodyDef::area(Rect::standing_at(marker.at, size.x, size.y)).profile)
        }
        own => object! {"width": size.x, "height": size.y}.and(own.unwrap_or(object! {})),
    };
    for (name, value) in given(marker) {
        let walks = field_name(name) == "speed" && *spawn != Spawn::Area;
        let name = if walks { "walk.speed" } else { name };
        let (first, rest) =
            name.split_once('.').map_or((name, None), |(first, rest)| (first, Some(rest)));
        let inner = rest.into_iter().flat_map(|rest| rest.splitn(4, '.').collect::<Vec<_>>()).rev();
        if let Some(field) = known.iter().find(|own| plain(own) == plain(first)) {
            let nested = inner
                .chain([field.as_str()])
                .fold(value, |own, key| Json::Object([(key.into(), own)].into()));
            fields.merge(&nested);
        } else if plain(name) == "facing" {
            facing = match &value {
                Json::Text(word) if plain(word) == "left" => Facing::Left,
                Json::Text(word) if plain(word) == "right" => Facing::Right,
                number => number.read().in_field(name)?,
            };
        } else if name == "flipX" && value == Json::Bool(true) {
            facing = -facing;
        }
    }
    tags.extend(names.map(String::from));
    let profile = Profile::from_tree(&fields, tile)?;
    profile.check_fits(tile)?;
    let def =
        BodyDef::at(marker.at).profile(profile).facing(facing).enabled(enabled.unwrap_or(true));
    Ok(tags.iter().fold(def, |def, tag| def.tag(tag)))
}
