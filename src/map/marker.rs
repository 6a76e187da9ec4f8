//! Named points, and what an editor says of them.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize};

use crate::error::{Error, ErrorContext, Result};
use crate::is_default;
use crate::json::{Json, NUMBER_KEY};
use crate::number::{Fx, Point, Range, Rect};

/// The most lists and groups that a property can be inside. A stored file has room for this many.
const DEEPEST: usize = 16;
/// A file holds a larger number as a string, which would read back as text.
const LARGEST: u64 = 1 << 32;

/// A named point of a map. Several can have one name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Marker {
    /// Such as `start`.
    pub name: String,
    /// Where it is, in units. A marker drawn in a cell, or as a box, is at the bottom centre.
    pub at: Point,
    /// The width and height of the box that it was drawn as, in units. A point has zero for both.
    #[serde(default, skip_serializing_if = "is_default")]
    pub size: Point,
    /// Values for a game's rules. Movement ignores them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub properties: BTreeMap<String, Property>,
}

/// A value on a [`Marker`] or a map. In JSON it is the plain value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Property {
    /// A field that has been given no value.
    Null,
    /// Yes or no.
    Bool(bool),
    /// A number, to the nearest 65,536th. One beyond ±2³² is kept as text.
    Number(Fx),
    /// A string, a colour, a path or an enum's value.
    Text(String),
    /// Values in order.
    List(Vec<Property>),
    /// Values by name.
    Group(BTreeMap<String, Property>),
}

impl Marker {
    /// Refuses a place or a size that is past the limits.
    pub(crate) fn check(&self) -> Result<()> {
        Range::COORDINATE.check("x", self.at.x)?;
        Range::COORDINATE.check("y", self.at.y)?;
        Range::LENGTH.check("size", self.size.x)?;
        Range::LENGTH.check("size", self.size.y).map(drop)
    }

    pub(crate) fn new(name: &str, at: Point) -> Self {
        Self { name: name.into(), at, size: Point::default(), properties: BTreeMap::new() }
    }

    /// The box that it was drawn as.
    pub fn rect(&self) -> Rect {
        Rect::standing_at(self.at, self.size.x, self.size.y)
    }

    /// Whether that is its name or its class. An editor's object with both is named for the first.
    pub fn is_a(&self, name: &str) -> bool {
        self.name == name || self.property("class").as_text() == Some(name)
    }

    /// One of its properties, which is `Null` if it has none of that name.
    ///
    /// ```
    /// use platform_walker::PlatformMap;
    ///
    /// let text = r#"{"rows": ["."], "markers": [{"name": "door", "at": [4, 8], "properties": {"to": [40, 8]}}]}"#;
    /// let map: PlatformMap = serde_json::from_str(text)?;
    /// let door = &map.markers()[0];
    /// assert_eq!(door.property("to").as_point(), Some((40, 8).into()));
    /// assert!(!door.property("locked").as_bool().unwrap_or(false));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn property(&self, name: &str) -> &Property {
        self.properties.get(name).unwrap_or(&Property::Null)
    }
}

impl Property {
    /// Its value, if it is yes or no.
    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(value) = self { Some(*value) } else { None }
    }

    /// Its value, if it is a number.
    pub fn as_number(&self) -> Option<Fx> {
        if let Self::Number(value) = self { Some(*value) } else { None }
    }

    /// Its value, if it is text.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(value) = self { Some(value) } else { None }
    }

    /// Its value, if it is a list of two numbers.
    pub fn as_point(&self) -> Option<Point> {
        let [x, y] = self.items() else { return None };
        Some(Point::new(x.as_number()?, y.as_number()?))
    }

    /// The items of a list. Anything else has none.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// A member of a group, or else `Null`.
    pub fn member(&self, name: &str) -> &Self {
        let found = if let Self::Group(members) = self { members.get(name) } else { None };
        found.unwrap_or(&Self::Null)
    }

    /// As a file would give it back: one that is too large is text.
    pub(crate) fn number(value: Fx) -> Self {
        if value.abs() <= Fx::from(LARGEST) {
            Self::Number(value)
        } else {
            Self::Text(alloc::format!("{value}"))
        }
    }

    pub(crate) fn check_name(name: &str) -> Result<()> {
        match name {
            NUMBER_KEY => Err(Error::bad_value(NUMBER_KEY, "a name that is not reserved")),
            _ => Ok(()),
        }
    }

    /// The properties that an object describes.
    pub(crate) fn group(json: &Json, depth: usize) -> Result<BTreeMap<String, Self>> {
        let read = |(name, value): &(String, Json)| {
            Self::check_name(name)?;
            Ok((name.clone(), Self::from_tree(value, depth).in_field(name)?))
        };
        json.entries()?.iter().map(read).collect()
    }

    pub(crate) fn check_depth(depth: usize) -> Result<()> {
        if depth > DEEPEST {
            return Err(Error::too_large("levels of nesting in a property", DEEPEST));
        }
        Ok(())
    }

    pub(crate) fn from_tree(json: &Json, depth: usize) -> Result<Self> {
        Self::check_depth(depth)?;
        Ok(match json {
            Json::Null => Self::Null,
            Json::Bool(value) => Self::Bool(*value),
            Json::Text(text) => Self::Text(text.clone()),
            Json::Integer(_) | Json::Decimal(_) => match json.read::<Fx>() {
                Ok(number) if number.abs() <= Fx::from(LARGEST) => Self::Number(number),
                _ => Self::Text(json.to_line()),
            },
            Json::List(items) => {
                let read = |(index, item)| Self::from_tree(item, depth + 1).in_item(index);
                Self::List(items.iter().enumerate().map(read).collect::<Result<_>>()?)
            }
            Json::Object(_) => Self::Group(Self::group(json, depth + 1)?),
        })
    }
}

impl<'de> Deserialize<'de> for Property {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_tree(&Json::deserialize(deserializer)?, 0).map_err(serde::de::Error::custom)
    }
}
