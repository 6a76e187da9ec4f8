//! What happened in a step.

use serde::{Deserialize, Serialize};

use crate::body::BodyId;
use crate::number::{Axis, Fx, Side};
use crate::surface::{SurfaceId, Terrain};

/// Something that happened, in the order it did. [`drain`](crate::WalkerWorld::drain) takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Event {
    /// The step that it happened in, from 1. A call between steps counts toward the next.
    pub step: u64,
    /// Who it happened to. Only a game's own event can have nobody.
    pub body: Option<BodyId>,
    /// What happened.
    pub kind: EventKind,
}

/// The sorts of [`Event`]. An `x` and a `y` are the centre of the body's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum EventKind {
    /// Took off.
    #[non_exhaustive]
    Jumped {
        /// Where, across.
        x: Fx,
        /// Where, down.
        y: Fx,
    },
    /// Dropped through a one-way floor.
    #[non_exhaustive]
    Dropped {
        /// Where, across.
        x: Fx,
        /// Where, down.
        y: Fx,
    },
    /// Came down on a floor.
    #[non_exhaustive]
    Landed {
        /// How far it fell, in units.
        fall: Fx,
        /// Whether that is more than the profile's `fall.death`.
        fatal: bool,
        /// The cell under its centre, else the nearest; or a surface.
        on: Terrain,
        /// Its downward speed at contact, in units/s.
        speed: Fx,
        /// Where, across.
        x: Fx,
        /// Where, down.
        y: Fx,
    },
    /// Has nothing to stand on any more.
    #[non_exhaustive]
    SupportLost {
        /// Why.
        cause: SupportLoss,
        /// The surface that it was on, if it was on one.
        surface: Option<SurfaceId>,
    },
    /// Hit its head.
    #[non_exhaustive]
    Bumped {
        /// The cell above its centre, else the nearest; or a surface.
        on: Terrain,
        /// Its upward speed at contact, in units/s.
        speed: Fx,
        /// Where, across.
        x: Fx,
        /// Where, down.
        y: Fx,
    },
    /// Took hold of a ladder.
    #[non_exhaustive]
    LadderEnter {
        /// The ladder's column.
        col: i32,
        /// From where.
        at: LadderEntry,
    },
    /// Let go of a ladder.
    #[non_exhaustive]
    LadderExit {
        /// The ladder's column.
        col: i32,
        /// Where, or why.
        at: LadderLeave,
    },
    /// Took hold of a bar.
    #[non_exhaustive]
    HangStart {
        /// The bar's row.
        row: i32,
    },
    /// Let go of a bar.
    #[non_exhaustive]
    HangEnd {
        /// The bar's row.
        row: i32,
        /// Why.
        cause: BarLeave,
    },
    /// Its centre crossed the map's wrap.
    #[non_exhaustive]
    Wrapped {
        /// Which way.
        axis: Axis,
    },
    /// Began to overlap a hazard, or to touch a solid one.
    #[non_exhaustive]
    Hazard {
        /// The hazard.
        on: Terrain,
    },
    /// Began to overlap a solid.
    #[non_exhaustive]
    Embedded {
        /// The solid. A surface is what crushed it.
        on: Terrain,
        /// How it came about.
        cause: Embedding,
    },
    /// Its whole box left the map.
    #[non_exhaustive]
    OutOfBounds {
        /// Through which side.
        side: Side,
    },
    /// Bounced off the floor that it has just landed on.
    #[non_exhaustive]
    Bounced {
        /// The floor.
        on: Terrain,
    },
    /// Its stun ran out.
    StunEnd,
    /// A game's own event, from `emit`.
    #[non_exhaustive]
    Custom {
        /// The game's number for what happened.
        code: u32,
        /// Anything.
        a: i64,
        /// Anything.
        b: i64,
    },
}

impl EventKind {
    /// Its name in traces, such as `support-lost`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Jumped { .. } => "jumped",
            Self::Dropped { .. } => "dropped",
            Self::Landed { .. } => "landed",
            Self::SupportLost { .. } => "support-lost",
            Self::Bumped { .. } => "bumped",
            Self::LadderEnter { .. } => "ladder-enter",
            Self::LadderExit { .. } => "ladder-exit",
            Self::HangStart { .. } => "hang-start",
            Self::HangEnd { .. } => "hang-end",
            Self::Wrapped { .. } => "wrapped",
            Self::Hazard { .. } => "hazard",
            Self::Embedded { .. } => "embedded",
            Self::OutOfBounds { .. } => "out-of-bounds",
            Self::Bounced { .. } => "bounced",
            Self::StunEnd => "stun-end",
            Self::Custom { .. } => "custom",
        }
    }
}

/// Why a body has nothing to stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SupportLoss {
    /// It walked, or was moved, off the floor.
    Edge,
    /// The cell was edited, or the surface is no longer placed.
    Removed,
    /// The surface jumped away.
    Teleported,
    /// The surface became inactive, or the platform body was disabled.
    Inactive,
}

/// Where a body got on a ladder from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LadderEntry {
    /// A floor or a bar, going up.
    Bottom,
    /// A floor, going down.
    Top,
    /// The air.
    Fall,
    /// Beside it, or by `grab_ladder`.
    Side,
}

/// Where, or why, a body left a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LadderLeave {
    /// Onto its top.
    Top,
    /// Onto a floor or a lift, or off its foot.
    Bottom,
    /// Sideways.
    Side,
    /// By a jump or a launch.
    Jump,
    /// The ladder is gone, or a knock, a teleport or a new profile took the body off.
    Removed,
}

/// Why a body left a bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BarLeave {
    /// It pressed down.
    Drop,
    /// It came to the bar's end, or to a floor.
    End,
    /// The bar is gone, or a knock, a teleport or a new profile took the body off.
    Removed,
    /// By a jump or a launch.
    Jump,
    /// Onto a ladder.
    Climb,
}

/// How a body came to overlap a solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Embedding {
    /// A surface crushed it, or appeared around it.
    Surface,
    /// The map was edited around it.
    Edit,
    /// It was put there, grew there, or stopped being a ghost or a climber there.
    Overlap,
}
