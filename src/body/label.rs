//! A body's name and tags.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::id::BodyId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Label {
    pub naming: Naming,
    pub tags: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Naming {
    /// The whole name.
    Id(SmolStr),
    /// What goes before the serial number.
    Prefix(SmolStr),
}

impl Default for Naming {
    fn default() -> Self {
        Self::Prefix(SmolStr::new_static("body"))
    }
}

impl Naming {
    pub fn name(&self, id: BodyId) -> String {
        match self {
            Self::Id(name) => name.as_str().into(),
            Self::Prefix(prefix) => format!("{prefix}-{id}"),
        }
    }

    /// Whether it gives a name, without making one.
    pub fn gives(&self, id: BodyId, name: &str) -> bool {
        match self {
            Self::Id(own) => own == name,
            Self::Prefix(prefix) => {
                let serial =
                    name.strip_prefix(prefix.as_str()).and_then(|rest| rest.strip_prefix('-'));
                serial.is_some_and(|own| !own.starts_with(['0', '+']) && own.parse() == Ok(id.0))
            }
        }
    }
}
