//! Every changing call as a value, which scenes, replays and fuzzing share.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize};

use super::parts::Part;
use super::{Registry, Role, WalkerWorld};
use crate::body::{BodyDef, BodyId, Knock};
use crate::error::{Error, ErrorKind, Place, Result};
use crate::input::Intent;
use crate::is_default;
use crate::json::{Json, object};
use crate::map::{Cell, PlatformMap};
use crate::number::{Facing, Fx};
use crate::profile::{Profile, ProfilePatch};

/// A body as a [`Call`] names it: by its id, or by its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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

/// A controller or a provider as files hold it.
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

    /// The name of its type.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// Its id in the world.
    pub fn id(&self) -> &str {
        &self.id
    }
}

/// One of a world's changing calls with its arguments, for [`WalkerWorld::apply`]. Each is named after
/// its method, which says what the arguments mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the methods of the same names have the docs")]
pub enum Call {
    Add(Box<BodyDef>),
    Remove {
        id: Target,
    },
    SetIntent {
        id: Target,
        intent: Intent,
    },
    SetInput {
        slot: u8,
        intent: Intent,
    },
    Bind {
        slot: u8,
        id: Option<Target>,
    },
    /// In files this is `replaceProfile`.
    #[serde(rename = "replaceProfile")]
    SetProfile {
        id: Target,
        profile: Box<Profile>,
    },
    /// In files this is `setProfile`.
    #[serde(rename = "setProfile")]
    PatchProfile {
        id: Target,
        profile: ProfilePatch,
    },
    SetSpeedScale {
        id: Target,
        k: Fx,
    },
    SetFacing {
        id: Target,
        facing: Facing,
    },
    SetTags {
        id: Target,
        tags: Vec<String>,
    },
    Enable {
        id: Target,
        on: bool,
    },
    Freeze {
        id: Target,
        on: bool,
    },
    FreezeAll {
        on: bool,
    },
    Stun {
        id: Target,
        seconds: Fx,
        #[serde(default, skip_serializing_if = "is_default")]
        flip: bool,
    },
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
    Launch {
        id: Target,
        vx: Option<Fx>,
        vy: Option<Fx>,
    },
    Shift {
        id: Target,
        #[serde(default)]
        dx: Fx,
        #[serde(default)]
        dy: Fx,
    },
    SetDrift {
        id: Target,
        #[serde(default)]
        vx: Fx,
        #[serde(default)]
        vy: Fx,
    },
    Teleport {
        id: Target,
        x: Fx,
        feet: Fx,
    },
    GrabLadder {
        id: Target,
        col: i32,
    },
    AttachRope {
        id: Target,
        x: Fx,
        y: Fx,
    },
    ReleaseRope {
        id: Target,
    },
    Refill {
        id: Target,
    },
    SetInvulnerable {
        id: Target,
        seconds: Fx,
    },
    Emit {
        code: u32,
        id: Option<Target>,
        #[serde(default)]
        a: i64,
        #[serde(default)]
        b: i64,
    },
    SetCell {
        col: i32,
        row: i32,
        cell: Cell,
    },
    SetMap {
        map: PlatformMap,
    },
    AddProvider(PartState),
    RemoveProvider {
        id: String,
    },
    AddController(PartState),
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

impl WalkerWorld {
    /// Makes a call that is held as a value. The registry reads the providers and controllers that it adds.
    ///
    /// # Errors
    ///
    /// Those of the call's own method, and a body's name or a kind that is unknown.
    pub fn apply(&mut self, call: &Call, registry: &Registry) -> Result<()> {
        match call {
            Call::Add(def) => self.add(BodyDef::clone(def)).map(drop),
            Call::Remove { id } => self.remove(self.resolve(id)?),
            Call::SetIntent { id, intent } => self.set_intent(self.resolve(id)?, *intent),
            Call::SetInput { slot, intent } => {
                self.set_input(*slot, *intent);
                Ok(())
            }
            Call::Bind { slot, id } => self.bind(*slot, self.resolve_some(id.as_ref())?),
            Call::SetProfile { id, profile } => self.set_profile(self.resolve(id)?, profile),
            Call::PatchProfile { id, profile } => self.patch_profile(self.resolve(id)?, profile),
            Call::SetSpeedScale { id, k } => self.set_speed_scale(self.resolve(id)?, *k),
            Call::SetFacing { id, facing } => self.set_facing(self.resolve(id)?, *facing),
            Call::SetTags { id, tags } => self.set_tags(self.resolve(id)?, tags),
            Call::Enable { id, on } => self.enable(self.resolve(id)?, *on),
            Call::Freeze { id, on } => self.freeze(self.resolve(id)?, *on),
            Call::FreezeAll { on } => {
                self.freeze_all(*on);
                Ok(())
            }
            Call::Stun { id, seconds, flip: false } => self.stun(self.resolve(id)?, *seconds),
            Call::Stun { id, seconds, flip: true } => self.flip(self.resolve(id)?, *seconds),
            &Call::Knock { ref id, vx, vy, ghost, seconds, gravity } => {
                self.knock(self.resolve(id)?, Knock { vx, vy, ghost, seconds, gravity })
            }
            Call::Launch { id, vx, vy } => self.launch_some(self.resolve(id)?, *vx, *vy),
            Call::Shift { id, dx, dy } => self.shift(self.resolve(id)?, *dx, *dy),
            Call::SetDrift { id, vx, vy } => self.set_drift(self.resolve(id)?, *vx, *vy),
            Call::Teleport { id, x, feet } => self.teleport(self.resolve(id)?, *x, *feet),
            Call::GrabLadder { id, col } => self.grab_ladder(self.resolve(id)?, *col).map(drop),
            Call::AttachRope { id, x, y } => self.attach_rope(self.resolve(id)?, *x, *y).map(drop),
            Call::ReleaseRope { id } => self.release_rope(self.resolve(id)?),
            Call::Refill { id } => self.refill(self.resolve(id)?),
            Call::SetInvulnerable { id, seconds } => {
                self.set_invulnerable(self.resolve(id)?, *seconds)
            }
            Call::Emit { code, id, a, b } => {
                self.emit(*code, self.resolve_some(id.as_ref())?, *a, *b)
            }
            Call::SetCell { col, row, cell } => self.set_cell(*col, *row, cell),
            Call::SetMap { map } => self.set_map(map.clone()),
            Call::AddProvider(part) => {
                self.add_part(Role::Provider, &part.id, registry.read(Role::Provider, part)?)
            }
            Call::RemoveProvider { id } => self.remove_provider(id),
            Call::AddController(part) => {
                self.add_part(Role::Controller, &part.id, registry.read(Role::Controller, part)?)
            }
            Call::RemoveController { id } => self.remove_controller(id),
        }
    }

    fn resolve(&self, target: &Target) -> Result<BodyId> {
        match target {
            Target::Id(id) => Ok(*id),
            Target::Name(name) => {
                let unknown =
                    || Error::unknown("body", name, self.bodies().map(|body| body.name()));
                self.find(name)
                    .ok_or_else(|| Error::new(ErrorKind::NoSuchBody, unknown()))
                    .in_field("id")
            }
        }
    }

    fn resolve_some(&self, target: Option<&Target>) -> Result<Option<BodyId>> {
        target.map(|target| self.resolve(target)).transpose()
    }
}
