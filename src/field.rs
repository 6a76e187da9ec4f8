//! What follows from declaring a profile's field or a call's argument: its check, its scaling and its JSON Schema.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use crate::error::{Error, ErrorContext, Result};
use crate::json::{Json, object};
use crate::limits;
use crate::map::{Layers, PlatformMap, Tile};
use crate::number::{Axis, Facing, Fx, Range};

/// A type that a field can have. `M` is a [`Measure`] for a number, and nothing for any other type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be declared like this",
    note = "a number needs its range, as in `speed: Fx [SPEED, X]`, and no other type has one"
)]
pub(crate) trait Field<M: Copy = ()> {
    fn check_range(&self, _: M) -> Result<()> {
        Ok(())
    }

    /// From one tile to another.
    fn scale(&mut self, _: M, _: [Tile; 2]) {}

    fn schema(measure: M) -> Json;
}

/// The range of a number, and the axis of the tile that it scales with.
#[derive(Clone, Copy)]
pub(crate) struct Measure(pub Range, pub Option<Axis>);

/// The `M` of a [`Field`], from what is in the brackets of its declaration.
macro_rules! measure {
    () => {
        ()
    };
    ($range:ident) => {
        $crate::field::Measure($crate::number::Range::$range, None)
    };
    ($range:ident, $axis:ident) => {
        $crate::field::Measure($crate::number::Range::$range, Some($crate::Axis::$axis))
    };
}
pub(crate) use measure;

impl Field<Measure> for Fx {
    #[inline]
    fn check_range(&self, Measure(range, _): Measure) -> Result<()> {
        range.check_value(*self).map(drop)
    }

    fn scale(&mut self, Measure(_, axis): Measure, [from, to]: [Tile; 2]) {
        match axis {
            Some(Axis::X) => *self = *self * to.width / from.width,
            Some(Axis::Y) => *self = *self * to.height / from.height,
            None => {}
        }
    }

    fn schema(Measure(Range(least, most), _): Measure) -> Json {
        object! {"type": "number", "minimum": least, "maximum": most}
    }
}

impl<M: Copy, T: Field<M>> Field<M> for Option<T> {
    fn check_range(&self, measure: M) -> Result<()> {
        self.as_ref().map_or(Ok(()), |value| value.check_range(measure))
    }

    fn scale(&mut self, measure: M, tile: [Tile; 2]) {
        self.iter_mut().for_each(|value| value.scale(measure, tile));
    }

    fn schema(measure: M) -> Json {
        let schema = T::schema(measure);
        match schema.get("type") {
            Some(own) => schema.clone().and(object! {"type": (own, "null")}),
            None => object! {"anyOf": [schema, object! {"type": "null"}]},
        }
    }
}

impl<M: Copy, T: Field<M>> Field<M> for Vec<T> {
    fn check_range(&self, measure: M) -> Result<()> {
        if self.len() > limits::TABLE_ENTRIES as usize {
            return Err(Error::too_large("entries", limits::TABLE_ENTRIES));
        }
        self.iter().enumerate().try_for_each(|(index, own)| own.check_range(measure).in_item(index))
    }

    fn scale(&mut self, measure: M, tile: [Tile; 2]) {
        self.iter_mut().for_each(|value| value.scale(measure, tile));
    }

    fn schema(measure: M) -> Json {
        object! {"type": "array", "items": T::schema(measure), "maxItems": limits::TABLE_ENTRIES}
    }
}

impl Field for Tile {
    fn check_range(&self, (): ()) -> Result<()> {
        let side = Range(Fx::ONE, limits::TILE.into());
        [self.width, self.height]
            .into_iter()
            .try_for_each(|own| side.check_value(own.into()).map(drop))
    }

    fn scale(&mut self, (): (), [_, to]: [Tile; 2]) {
        *self = to;
    }

    fn schema((): ()) -> Json {
        let side = object! {"type": "integer", "minimum": 1, "maximum": limits::TILE};
        object! {"anyOf": [side.clone(), object! {"type": "array", "items": side, "minItems": 2, "maxItems": 2}]}
    }
}

impl<T: Field> Field for BTreeMap<String, T> {
    fn check_range(&self, (): ()) -> Result<()> {
        self.iter().try_for_each(|(name, value)| value.check_range(()).in_field(name))
    }

    fn scale(&mut self, (): (), tile: [Tile; 2]) {
        self.values_mut().for_each(|value| value.scale((), tile));
    }

    fn schema((): ()) -> Json {
        object! {"type": "object", "additionalProperties": T::schema(())}
    }
}

macro_rules! plain_fields {
    ($($Type:ty => $schema:tt;)*) => {$(
        impl Field for $Type {
            fn schema((): ()) -> Json {
                object! $schema
            }
        }
    )*};
}

plain_fields! {
    bool => {"type": "boolean"};
    u8 => {"type": "integer", "minimum": 0, "maximum": u8::MAX};
    i32 => {"type": "integer", "minimum": i32::MIN, "maximum": i32::MAX};
    u32 => {"type": "integer", "minimum": 0, "maximum": u32::MAX};
    i64 => {"$ref": "#/$defs/wide"};
    String => {"type": "string"};
    PlatformMap => {"$ref": "#/$defs/map"};
    Facing => {"$ref": "#/$defs/facing"};
    Layers => {"$ref": "#/$defs/layers"};
}

/// Checks a field, and places an error at the name that files have for it.
#[inline]
pub(crate) fn check<M: Copy>(name: &str, value: &impl Field<M>, measure: M) -> Result<()> {
    #[cold]
    #[inline(never)]
    fn placed(error: Error, name: &str) -> Error {
        error.in_field(&camel_case(name))
    }
    value.check_range(measure).map_err(|error| placed(error, name))
}

/// A field's name in files, and its schema.
pub(crate) fn property<M: Copy, T: Field<M> + Serialize>(
    name: &str,
    doc: &str,
    measure: M,
    default: Option<&T>,
) -> (String, Json) {
    let mut schema = object! {"description": description(doc)}.and(T::schema(measure));
    match default.map(Json::of_own) {
        // Each field of a group has its own.
        Some(Json::Object(_)) => schema.set("default", Json::Object(Vec::new())),
        Some(value) => schema.set("default", value),
        None => {}
    }
    (camel_case(name), schema)
}

/// The schema of an object that has no other properties.
pub(crate) fn closed_object(properties: impl Into<Vec<(String, Json)>>) -> Json {
    let mut schema = object! {"type": "object", "additionalProperties": false};
    schema.set("properties", Json::Object(properties.into()));
    schema
}

/// A doc comment in the words of a file: `` `None` is `max_speed` `` gives `null is "maxSpeed"`.
pub(crate) fn description(doc: &str) -> String {
    let parts = doc.trim().split('`').enumerate().map(|(index, part)| match part {
        prose if index % 2 == 0 => prose.into(),
        "None" => "null".into(),
        "true" | "false" => part.into(),
        code => format!("{:?}", camel_case(&code.to_lowercase())),
    });
    parts.collect()
}

pub(crate) fn camel_case(snake_case: &str) -> String {
    let mut words = snake_case.split('_');
    let first = String::from(words.next().unwrap_or_default());
    words.fold(first, |name, word| {
        let (initial, rest) = word.split_at_checked(1).unwrap_or_default();
        name + &initial.to_uppercase() + rest
    })
}
