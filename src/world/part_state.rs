//! A controller, a provider or a body's data without its type.

use alloc::string::String;

use serde::{Deserialize, Serialize};

use super::Target;
use super::erased::Part;
use crate::error::Result;
use crate::json::Json;

/// One of a world's controllers or providers, as it is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PartInfo<'a> {
    /// The id that it was added under.
    pub id: &'a str,
    /// Its type's `KIND`.
    pub kind: &'a str,
}

/// A controller or a provider as files and [`Call`](crate::Call)s hold it: `{"kind", "id", "state"}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartState {
    pub(crate) kind: String,
    pub(crate) id: String,
    pub(crate) state: Json,
}

impl PartState {
    pub(crate) fn of(id: &str, part: &dyn Part) -> Result<Self> {
        Ok(Self { kind: part.kind().into(), id: id.into(), state: part.to_tree()? })
    }

    /// Its type's `KIND`.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The id that it is added under.
    pub fn id(&self) -> &str {
        &self.id
    }
}

/// A body's [data](crate::BodyData) as files and [`Call`](crate::Call)s hold it: `{"id", "kind", "state"}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DataState {
    pub(crate) id: Target,
    pub(crate) kind: String,
    #[serde(default)]
    pub(crate) state: Json,
}

impl DataState {
    /// The body.
    pub fn body(&self) -> &Target {
        &self.id
    }

    /// Its type's `KIND`.
    pub fn kind(&self) -> &str {
        &self.kind
    }
}
