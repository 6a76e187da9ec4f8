//! The tree into typed values, with errors that say where, what was found and what was expected.

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};
use serde::forward_to_deserialize_any;

use super::Json;
use crate::error::{Error, ErrorContext, ErrorKind, Result, excerpt};

impl de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(ErrorKind::BadValue, message)
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_value(found, expected)
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Bool(value) => format!("{value}"),
            Unexpected::Signed(value) => format!("{value}"),
            Unexpected::Unsigned(value) => format!("{value}"),
            Unexpected::Float(value) => format!("{value:?}"),
            Unexpected::Str(text) => format!("{:?}", excerpt(text)),
            Unexpected::Unit => "null".into(),
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "an object".into(),
            other => format!("{other}"),
        };
        Self::bad_value(found, expected)
    }

    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        Self::bad_value(format_args!("a list of {length}"), expected)
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("value", name, known)
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("field", name, known)
    }

    fn missing_field(name: &'static str) -> Self {
        Self::custom(format_args!("the field {name:?} is missing"))
    }
}

impl Json {
    /// An integer in any of its forms: `3`, `3.0` or `"0x3"`.
    fn integer<T: TryFrom<i128> + TryFrom<u128>>(&self) -> Option<T> {
        match self {
            Self::Integer(value) => T::try_from(*value).ok(),
            Self::Decimal(value) => {
                let whole = *value as i64;
                (whole as f64 == *value).then(|| T::try_from(i128::from(whole)).ok())?
            }
            Self::Text(text) => {
                let (sign, digits) = text.split_once("0x")?;
                let size = u128::from_str_radix(digits, 16).ok()?;
                match sign {
                    "" => T::try_from(size).ok(),
                    "-" => T::try_from(0_i128.checked_sub_unsigned(size)?).ok(),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

// These are not generic, so that each type's reader holds little but its own fields.
impl Json {
    #[cold]
    #[inline(never)]
    fn not_an_integer(
        &self,
        expected: &dyn Expected,
        name: &str,
        [least, most]: [&dyn Display; 2],
    ) -> Error {
        // serde's own integers only say their type's name; other visitors know better.
        let expected = format!("{expected}");
        self.unexpected(match self.integer::<i128>() {
            _ if expected != name => expected,
            Some(1..) => format!("a whole number up to {most}"),
            Some(_) => format!("a whole number from {least}"),
            None => "a whole number".into(),
        })
    }

    #[cold]
    #[inline(never)]
    fn not_a(&self, expected: &dyn Expected) -> Error {
        let found = match self {
            Self::Null => Unexpected::Unit,
            Self::Bool(value) => Unexpected::Bool(*value),
            Self::Integer(value) => return Error::bad_value(value, expected),
            Self::Decimal(value) => Unexpected::Float(*value),
            Self::Text(text) => Unexpected::Str(text),
            Self::List(_) => Unexpected::Seq,
            Self::Object(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, expected)
    }
}

macro_rules! integers {
    ($($method:ident $visit:ident $type:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            match self.integer() {
                Some(value) => visitor.$visit(value),
                None => Err(self.not_an_integer(&visitor, stringify!($type), [&<$type>::MIN, &<$type>::MAX])),
            }
        }
    )*};
}

/// The methods that take one sort of value.
macro_rules! only {
    ($($sort:pat => |$own:ident, $visitor:ident| $visit:expr, for $($method:ident($($Extra:ty),*))*;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, $(_: $Extra,)* $visitor: V) -> Result<V::Value> {
            let $own = self;
            if let $sort = $own { $visit } else { Err($own.not_a(&$visitor)) }
        }
    )*)*};
}

impl<'de> Deserializer<'de> for &Json {
    type Error = Error;

    forward_to_deserialize_any! { f32 f64 char bytes byte_buf unit unit_struct identifier ignored_any }

    only! {
        Json::Bool(value) => |json, visitor| visitor.visit_bool(*value), for deserialize_bool();
        Json::Text(text) => |json, visitor| visitor.visit_str(text), for deserialize_str() deserialize_string();
        Json::Object(entries) => |json, visitor| visitor.visit_map(Entries(entries)), for deserialize_map();
        Json::List(items) => |json, visitor| {
            let mut list = Items { items, taken: 0 };
            let value = visitor.visit_seq(&mut list)?;
            if list.taken < items.len() {
                return Err(json.unexpected(format_args!("a list of {}", list.taken)));
            }
            Ok(value)
        }, for deserialize_seq() deserialize_tuple(usize) deserialize_tuple_struct(&str, usize);
    }

    integers! {
        deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16, deserialize_i32 visit_i32 i32,
        deserialize_i64 visit_i64 i64, deserialize_i128 visit_i128 i128,
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16, deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64, deserialize_u128 visit_u128 u128
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self {
            Json::Null => visitor.visit_unit(),
            Json::Bool(value) => visitor.visit_bool(*value),
            Json::Integer(..0) => self.deserialize_i64(visitor),
            Json::Integer(_) => self.deserialize_u64(visitor),
            Json::Decimal(value) => visitor.visit_f64(*value),
            Json::Text(text) => visitor.visit_str(text),
            Json::Object(entries) => visitor.visit_map(Entries(entries)),
            Json::List(_) => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self {
            Json::Null => visitor.visit_none(),
            _ => visitor.visit_some(self.wrapped_some().unwrap_or(self)),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_map(Entries(self.entries()?))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        match self {
            Json::Text(name) => visitor.visit_enum(StrDeserializer::new(name)),
            Json::Object(entries) if entries.len() == 1 => {
                visitor.visit_enum(Variant(&entries[0].0, &entries[0].1))
            }
            _ => Err(self.unexpected(format_args!("one of {variants:?}"))),
        }
    }
}

/// A variant's name and its content.
struct Variant<'a>(&'a str, &'a Json);

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self)> {
        Ok((seed.deserialize(Key(self.0))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        self.1.read().in_field(self.0)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.1).in_field(self.0)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.1.deserialize_seq(visitor).in_field(self.0)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value> {
        self.1.deserialize_map(visitor).in_field(self.0)
    }
}

struct Items<'a> {
    items: &'a [Json],
    taken: usize,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some(item) = self.items.get(self.taken) else { return Ok(None) };
        self.taken += 1;
        seed.deserialize(item).map(Some).in_item(self.taken - 1)
    }
}

/// The entries of an object that are still to be read.
struct Entries<'a>(&'a [(String, Json)]);

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.0.first().map(|(key, _)| seed.deserialize(Key(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        let (key, value) =
            self.0.split_off_first().ok_or_else(|| Json::Null.unexpected("a key"))?;
        seed.deserialize(value).in_field(key)
    }
}

/// An object's key: text if text is wanted, and otherwise the JSON that it spells.
struct Key<'a>(&'a str);

impl Key<'_> {
    fn spelled(&self) -> Json {
        Json::parse(self.0).unwrap_or_else(|_| Json::Text(self.0.into()))
    }
}

macro_rules! spelled {
    ($($method:ident($($argument:ident: $type:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $($argument: $type,)* visitor: V) -> Result<V::Value> {
            self.spelled().$method($($argument,)* visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Key<'_> {
    type Error = Error;

    forward_to_deserialize_any! { char str string identifier ignored_any }

    spelled! {
        deserialize_bool() deserialize_f32() deserialize_f64() deserialize_unit()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_i128()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_u128()
        deserialize_bytes() deserialize_byte_buf() deserialize_option() deserialize_seq()
        deserialize_map() deserialize_tuple(length: usize)
        deserialize_unit_struct(name: &'static str)
        deserialize_tuple_struct(name: &'static str, length: usize)
        deserialize_struct(name: &'static str, fields: &'static [&'static str])
        deserialize_enum(name: &'static str, variants: &'static [&'static str])
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(self.0)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }
}
