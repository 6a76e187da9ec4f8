//! Every changing call as a value, which scenes, replays and fuzzing share.

mod apply;
mod make;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize};

use super::{PartState, Role};
use crate::body::{BodyDef, BodyId};
use crate::error::Result;
use crate::input::Intent;
use crate::is_default;
use crate::json::{Json, object};
use crate::map::{Cell, PlatformMap};
use crate::number::{Facing, Fx};
use crate::profile::{Profile, ProfilePatch};

/// A body as a [`Call`] names it: by its id, or by its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Target {
    /// By id. In JSON, a number.
    Id(BodyId),
    /// By name. In JSON, a string.
    Name(String),
}

impl From<BodyId> for Target {
    fn from(id: BodyId) -> Self {
        Self::Id(id)
    }
}

impl From<&str> for Target {
    fn from(name: &str) -> Self {
        Self::Name(name.into())
    }
}

impl From<String> for Target {
    fn from(name: String) -> Self {
        Self::Name(name)
    }
}

impl<'de> Deserialize<'de> for Target {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Json::deserialize(deserializer)? {
            Json::Text(name) => Ok(Self::Name(name)),
            other => other
                .read()
                .map(Self::Id)
                .map_err(|_| serde::de::Error::custom(other.unexpected("a body's name"))),
        }
    }
}

/// One of a world's changing calls with its arguments, for [`apply`](crate::WalkerWorld::apply). Each
/// variant, and the function that makes it, is named after the method that says what the arguments mean.
///
/// Through serde a call is `{"teleport": {"id": "hero", "x": 40, "feet": 64}}`. Scenes and replays have
/// the same names in one flat object.
///
/// ```
/// use platform_walker::{BodyDef, Call, PlatformMap, Registry, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let hero = world.add(BodyDef::at_feet(20, 64).named("hero"))?;
/// let call = Call::teleport("hero", 40, 64);
/// assert!(matches!(call, Call::Teleport { x, .. } if x == 40));
/// world.apply(&call, &Registry::default())?;
/// assert_eq!(world.body(hero).unwrap().x(), 40);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the methods of the same names have the docs")]
pub enum Call {
    Add(Box<BodyDef>),
    #[non_exhaustive]
    Remove {
        id: Target,
    },
    #[non_exhaustive]
    SetIntent {
        id: Target,
        intent: Intent,
    },
    #[non_exhaustive]
    SetInput {
        slot: u8,
        intent: Intent,
    },
    #[non_exhaustive]
    Bind {
        slot: u8,
        id: Option<Target>,
    },
    /// In files this is `replaceProfile`.
    #[serde(rename = "replaceProfile")]
    #[non_exhaustive]
    SetProfile {
        id: Target,
        profile: Box<Profile>,
    },
    /// In files this is `setProfile`.
    #[serde(rename = "setProfile")]
    #[non_exhaustive]
    PatchProfile {
        id: Target,
        profile: ProfilePatch,
    },
    #[non_exhaustive]
    SetSpeedScale {
        id: Target,
        k: Fx,
    },
    #[non_exhaustive]
    SetFacing {
        id: Target,
        facing: Facing,
    },
    #[non_exhaustive]
    SetTags {
        id: Target,
        tags: Vec<String>,
    },
    #[non_exhaustive]
    Enable {
        id: Target,
        on: bool,
    },
    #[non_exhaustive]
    Freeze {
        id: Target,
        on: bool,
    },
    #[non_exhaustive]
    FreezeAll {
        on: bool,
    },
    #[non_exhaustive]
    Stun {
        id: Target,
        seconds: Fx,
        #[serde(default, skip_serializing_if = "is_default")]
        flip: bool,
    },
    #[non_exhaustive]
    Knock {
        id: Target,
        vx: Fx,
        vy: Fx,
        #[serde(default, skip_serializing_if = "is_default")]
        ghost: bool,
        #[serde(skip_serializing_if = "is_default")]
        seconds: Option<Fx>,
        #[serde(skip_serializing_if = "is_default")]
        gravity: Option<Fx>,
    },
    #[non_exhaustive]
    Launch {
        id: Target,
        vx: Option<Fx>,
        vy: Option<Fx>,
    },
    #[non_exhaustive]
    Shift {
        id: Target,
        #[serde(default)]
        dx: Fx,
        #[serde(default)]
        dy: Fx,
    },
    #[non_exhaustive]
    SetDrift {
        id: Target,
        #[serde(default)]
        vx: Fx,
        #[serde(default)]
        vy: Fx,
    },
    #[non_exhaustive]
    Teleport {
        id: Target,
        x: Fx,
        feet: Fx,
    },
    #[non_exhaustive]
    GrabLadder {
        id: Target,
        col: i32,
    },
    #[non_exhaustive]
    AttachRope {
        id: Target,
        x: Fx,
        y: Fx,
    },
    #[non_exhaustive]
    ReleaseRope {
        id: Target,
    },
    #[non_exhaustive]
    Refill {
        id: Target,
    },
    #[non_exhaustive]
    SetInvulnerable {
        id: Target,
        seconds: Fx,
    },
    #[non_exhaustive]
    Emit {
        code: u32,
        id: Option<Target>,
        #[serde(default)]
        a: i64,
        #[serde(default)]
        b: i64,
    },
    #[non_exhaustive]
    SetCell {
        col: i32,
        row: i32,
        cell: Cell,
    },
    #[non_exhaustive]
    SetMap {
        map: PlatformMap,
    },
    AddProvider(PartState),
    #[non_exhaustive]
    RemoveProvider {
        id: String,
    },
    AddController(PartState),
    #[non_exhaustive]
    RemoveController {
        id: String,
    },
}

impl Call {
    pub(crate) fn added_part(&self) -> Option<(Role, &PartState)> {
        match self {
            Self::AddProvider(part) => Some((Role::Provider, part)),
            Self::AddController(part) => Some((Role::Controller, part)),
            _ => None,
        }
    }

    /// The call as files have it: `{"call": name}` with its arguments beside that.
    pub(crate) fn to_flat(&self) -> Json {
        let tagged = Json::of_own(self);
        let (name, arguments) =
            tagged.entries().ok().and_then(<[_]>::first).cloned().unwrap_or_default();
        object! {"call": name}.and(arguments)
    }

    pub(crate) fn from_flat(mut json: Json) -> Result<Self> {
        let name: String = json.take_required("call")?;
        let tagged = Json::Object(Vec::from([(name.clone(), json)]));
        tagged.read().map_err(|error| error.out_of_field(&name, "call"))
    }
}
