//! JSON as a tree, between the text that serde_json reads and writes and our typed values.
//!
//! The tree is our own so that no feature of serde_json can change a file, a repeated key is an
//! error, a map can have any keys, and every error has its place and the nearest known name.

mod build;
mod file;
mod hex;
mod parse;
mod patch;
mod read;
mod text;
mod version;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

pub(crate) use hex::Hex;
pub(crate) use parse::{NUMBER_KEY, syntax_error};
pub(crate) use patch::Patch;
pub use text::decode_text;
pub(crate) use text::without_byte_order_mark;

use crate::error::{Error, ErrorContext, Result, excerpt};

/// An object with these keys in this order, whose values are of our own types.
macro_rules! object {
    ($($key:literal: $value:expr),*) => {
        Json::Object(alloc::vec![$(($key.into(), Json::of_own(&$value))),*])
    };
}
pub(crate) use object;

/// A JSON value. An object keeps its keys in the order they were written.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Json {
    #[default]
    Null,
    Bool(bool),
    Integer(i128),
    /// Authored data on its way to or from an [`Fx`](crate::Fx). Never computed with.
    Decimal(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// The tree of any serde value.
    pub fn of<T: Serialize + ?Sized>(value: &T) -> Result<Self> {
        value.serialize(build::Builder { sorts_maps: true })
    }

    /// The tree of a value of one of our own types, whose `Serialize` has no way to fail.
    pub fn of_own<T: Serialize + ?Sized>(value: &T) -> Self {
        let tree = Self::of(value);
        debug_assert!(tree.is_ok());
        tree.unwrap_or_default()
    }

    /// The typed value that this tree describes.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(self)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().ok()?.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Self::Object(entries) = self else { return None };
        entries.iter_mut().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// Gives an object's key a value.
    pub fn set(&mut self, key: &str, value: Self) {
        if let Some(own) = self.get_mut(key) {
            *own = value;
        } else if let Self::Object(entries) = self {
            entries.push((key.into(), value));
        }
    }

    /// This object with the keys of another.
    pub fn and(mut self, more: Self) -> Self {
        self.merge(&more);
        self
    }

    /// Removes a key from an object.
    pub fn take(&mut self, key: &str) -> Option<Self> {
        let Self::Object(entries) = self else { return None };
        let index = entries.iter().position(|(name, _)| name == key)?;
        Some(entries.remove(index).1)
    }

    /// Removes a key that an object must have, and reads its value.
    pub fn take_required<T: DeserializeOwned>(&mut self, key: &'static str) -> Result<T> {
        self.entries()?;
        let value = self.take(key).ok_or_else(|| serde::de::Error::missing_field(key))?;
        value.read().in_field(key)
    }

    pub fn entries(&self) -> Result<&[(String, Self)]> {
        match self {
            Self::Object(entries) => Ok(entries),
            other => Err(other.unexpected("an object")),
        }
    }

    /// The error for finding this value where `expected` should be.
    pub fn unexpected(&self, expected: impl fmt::Display) -> Error {
        Error::bad_value(excerpt(&self.to_line()), expected)
    }

    /// What is left of it without the fields that `base` has too. [Merged](Self::merge) over that, it is whole again.
    pub fn without(&self, base: &Self) -> Self {
        let (Self::Object(entries), Self::Object(_)) = (self, base) else { return self.clone() };
        let own = entries.iter().filter_map(|(key, value)| match base.get(key) {
            Some(same) if same == value => None,
            other => Some((key.clone(), value.without(other.unwrap_or(&Self::Null)))),
        });
        Self::Object(own.collect())
    }

    /// Lays `patch` over this value: objects merge key by key, and anything else replaces.
    pub fn merge(&mut self, patch: &Self) {
        let (Self::Object(entries), Self::Object(changes)) = (&mut *self, patch) else {
            return self.clone_from(patch);
        };
        let own = entries.len();
        for (key, change) in changes {
            match entries[..own].iter_mut().find(|(name, _)| name == key) {
                Some((_, value)) => value.merge(change),
                None => entries.push((key.clone(), change.clone())),
            }
        }
    }

    /// The text, on one line.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The text, indented.
    pub fn to_pretty(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default()
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(value) => serializer.serialize_bool(*value),
            Self::Integer(value) => match i64::try_from(*value) {
                Ok(narrow) => serializer.serialize_i64(narrow),
                Err(_) => serializer.serialize_i128(*value),
            },
            // A map or a patch that a controller holds is checksummed, and a float would be refused.
            Self::Decimal(value) if !serializer.is_human_readable() => {
                serializer.collect_str(value)
            }
            Self::Decimal(value) => serializer.serialize_f64(*value),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(entries) => {
                serializer.serialize_newtype_struct(build::IN_ORDER, &InOrder(entries))
            }
        }
    }
}

struct InOrder<'a>(&'a [(String, Json)]);

impl Serialize for InOrder<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
