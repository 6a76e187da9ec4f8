//! Typed values into the tree.
//!
//! The shapes are serde_json's, but for three things that it cannot store: a key that is not text
//! is written as its own JSON text, an integer beyond ±2⁵³ as a string of hex digits after `0x`,
//! and a `Some` whose content would read as `None` as `{"$some": content}`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

use serde::Serialize;
use serde::ser::{self, Serializer};

use super::Json;
use crate::digest::widen;
use crate::error::{Error, ErrorContext, ErrorKind, Result};

/// The largest integer that every JSON reader holds exactly.
const EXACT_INTEGER: u128 = 1 << 53;
/// The name of a newtype round a map that is to keep its order.
pub(super) const IN_ORDER: &str = "$in-order";
const SOME_KEY: &str = "$some";

impl ser::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(ErrorKind::BadState, message)
    }
}

impl Json {
    /// The content of a `{"$some": content}`.
    pub(super) fn wrapped_some(&self) -> Option<&Self> {
        self.get(SOME_KEY).filter(|_| self.entries().is_ok_and(|entries| entries.len() == 1))
    }

    fn under(self, key: Option<&str>) -> Self {
        match key {
            Some(key) => Self::Object(vec![(key.into(), self)]),
            None => self,
        }
    }
}

pub(super) struct Builder {
    /// A map's keys are sorted, so that a hash map gives the same text on every machine.
    pub sorts_maps: bool,
}

impl Serializer for Builder {
    type Ok = Json;
    type Error = Error;
    type SerializeSeq = Items;
    type SerializeTuple = Items;
    type SerializeTupleStruct = Items;
    type SerializeTupleVariant = Items;
    type SerializeMap = Fields;
    type SerializeStruct = Fields;
    type SerializeStructVariant = Fields;

    widen!(serialize_i128: serialize_i8 i8, serialize_i16 i16, serialize_i32 i32, serialize_i64 i64);
    widen!(serialize_u128: serialize_u8 u8, serialize_u16 u16, serialize_u32 u32, serialize_u64 u64);
    widen!(serialize_f64: serialize_f32 f32);

    fn serialize_bool(self, value: bool) -> Result<Json> {
        Ok(Json::Bool(value))
    }

    fn serialize_i128(self, value: i128) -> Result<Json> {
        Ok(match value.unsigned_abs() {
            ..=EXACT_INTEGER => Json::Integer(value),
            size => Json::Text(format!("{}{size:#x}", if value < 0 { "-" } else { "" })),
        })
    }

    fn serialize_u128(self, value: u128) -> Result<Json> {
        Ok(match value {
            ..=EXACT_INTEGER => Json::Integer(value as i128),
            _ => Json::Text(format!("{value:#x}")),
        })
    }

    fn serialize_f64(self, value: f64) -> Result<Json> {
        Ok(Json::Decimal(value))
    }

    fn serialize_char(self, value: char) -> Result<Json> {
        Ok(Json::Text(value.to_string()))
    }

    fn serialize_str(self, value: &str) -> Result<Json> {
        Ok(Json::Text(value.into()))
    }

    fn serialize_bytes(self, value: &[u8]) -> Result<Json> {
        self.collect_seq(value)
    }

    fn serialize_none(self) -> Result<Json> {
        Ok(Json::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Json> {
        let content = Json::of(value)?;
        let misread = content == Json::Null || content.wrapped_some().is_some();
        Ok(content.under(misread.then_some(SOME_KEY)))
    }

    fn serialize_unit(self) -> Result<Json> {
        Ok(Json::Null)
    }

    fn serialize_unit_struct(self, _: &str) -> Result<Json> {
        Ok(Json::Null)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Result<Json> {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: &str,
        value: &T,
    ) -> Result<Json> {
        value.serialize(Self { sorts_maps: name != IN_ORDER })
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Result<Json> {
        Ok(Json::of(value).in_field(variant)?.under(Some(variant)))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Items> {
        Ok(Items::default())
    }

    fn serialize_tuple(self, _: usize) -> Result<Items> {
        Ok(Items::default())
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Items> {
        Ok(Items::default())
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Items> {
        Ok(Items { variant: Some(name), ..Items::default() })
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Fields> {
        Ok(Fields { sorted: self.sorts_maps, ..Fields::default() })
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Fields> {
        Ok(Fields::default())
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Fields> {
        Ok(Fields { variant: Some(name), ..Fields::default() })
    }
}

#[derive(Default)]
pub(super) struct Items {
    variant: Option<&'static str>,
    items: Vec<Json>,
}

macro_rules! items {
    ($($Trait:ident $method:ident),*) => {$(
        impl ser::$Trait for Items {
            type Ok = Json;
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
                self.items.push(Json::of(value).in_item(self.items.len())?);
                Ok(())
            }

            fn end(self) -> Result<Json> {
                Ok(Json::List(self.items).under(self.variant))
            }
        }
    )*};
}

items!(SerializeSeq serialize_element, SerializeTuple serialize_element);
items!(SerializeTupleStruct serialize_field, SerializeTupleVariant serialize_field);

#[derive(Default)]
pub(super) struct Fields {
    variant: Option<&'static str>,
    entries: Vec<(String, Json)>,
    sorted: bool,
}

impl Fields {
    /// It is not generic, so one copy serves every type.
    #[inline(never)]
    fn push(&mut self, name: &str, value: Result<Json>) -> Result<()> {
        self.entries.push((name.into(), value.in_field(name)?));
        Ok(())
    }
}

macro_rules! fields {
    ($($Trait:ident),*) => {$(
        impl ser::$Trait for Fields {
            type Ok = Json;
            type Error = Error;

            fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Result<()> {
                self.push(name, Json::of(value))
            }

            fn end(self) -> Result<Json> {
                Ok(Json::Object(self.entries).under(self.variant))
            }
        }
    )*};
}

fields!(SerializeStruct, SerializeStructVariant);

impl ser::SerializeMap for Fields {
    type Ok = Json;
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        let key = match Json::of(key)? {
            Json::Text(text) => text,
            other => other.to_line(),
        };
        self.entries.push((key, Json::Null));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        if let Some((key, slot)) = self.entries.last_mut() {
            *slot = Json::of(value).in_field(key)?;
        }
        Ok(())
    }

    fn end(mut self) -> Result<Json> {
        if self.sorted {
            self.entries.sort_by(|a, b| a.0.cmp(&b.0));
        }
        Ok(Json::Object(self.entries))
    }
}
