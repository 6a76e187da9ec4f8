//! The state of the moves that a profile can add. A body that uses none keeps all of it at zero.

use serde::{Deserialize, Serialize};

use super::encode::halves;
use super::{Edge, Flags, Footing, Mode, ModeState, is_within};
use crate::digest::pair;
use crate::error::{Result, ensure};
use crate::id::{BodyId, SurfaceId, Terrain};
use crate::name::Name;
use crate::number::{Facing, Position, Raw, Speed, Vector, as_fx};
use crate::{is_default, limits};

/// What outlasts a change of mode. It counts what is spent, not what is left, so that it means the same
/// under any profile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
#[repr(C)]
pub(crate) struct Moves {
    /// Steps left of each. A press counts for `dash_buffer` steps, this one included. `invulnerable` is one
    /// more than its steps, so that it still holds when the last of them is sensed.
    pub invulnerable: u32,
    pub dash_cooldown: u16,
    pub dash_buffer: u16,
    pub slide: u16,
    /// The signs of the way that a flyer looks. Zero is the way of its facing.
    pub heading: [i8; 2],
    /// How many of each there have been since something last held the body.
    pub air_jumps: u8,
    pub dashes: u8,
    pub wall_jumps: u16,
}

impl Moves {
    #[inline(always)]
    pub(super) fn words(self) -> [u64; 2] {
        let Self {
            invulnerable,
            dash_cooldown,
            dash_buffer,
            slide,
            heading: [x, y],
            air_jumps,
            dashes,
            wall_jumps,
        } = self;
        let heading = u16::from_le_bytes([x.cast_unsigned(), y.cast_unsigned()]);
        let spent = u16::from_le_bytes([air_jumps, dashes]);
        [
            pair(invulnerable, halves(dash_cooldown, dash_buffer)),
            pair(halves(slide, heading), halves(spent, wall_jumps)),
        ]
    }

    pub(super) fn check(self, flags: Flags, mode: ModeState) -> Result<()> {
        let may_slide = flags.contains(Flags::CROUCHED) && mode.mode() == Mode::Ground;
        ensure(
            self.slide == 0 || may_slide,
            "slide",
            "needs a body that is crouched on the ground",
        )?;
        ensure(is_within(self.heading.map(i64::from), 1), "heading", "must be two of -1, 0 and 1")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Knocked {
    #[serde(with = "as_fx")]
    pub gravity: Speed,
    /// Steps until the knock ends by itself, or 0 if only a landing ends it.
    pub steps_left: u32,
    pub ghost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Wall {
    pub side: Facing,
    /// The surface whose side it is, which takes the body along.
    pub surface: Option<SurfaceId>,
    /// Steps until it starts to slide.
    pub cling: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Ledge {
    pub side: Facing,
    /// The surface whose corner it is, which takes the body along.
    pub surface: Option<SurfaceId>,
    /// The number of the roll-up's coming step, from 1; or 0 while the body hangs.
    pub rolling: u16,
    /// How far the roll-up has taken it from where it hung.
    pub rolled: Vector,
}

impl Ledge {
    /// Where a body that is now at `at` hung.
    pub fn hanging_place(self, at: Position) -> Position {
        Position { x: at.x - self.rolled.x, feet: at.feet - self.rolled.y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Dash {
    pub steps_left: u16,
    /// What it runs along, unless it is in the air.
    pub footing: Option<Footing>,
    /// As in the air, after it has gone over an edge.
    #[serde(default, skip_serializing_if = "is_default")]
    pub coyote: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub edge: Option<Edge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Swing {
    pub anchor: Vector,
    /// From the anchor, round any corners, to the body's centre.
    #[serde(with = "as_fx")]
    pub length: Raw,
    pub hook: Hook,
    /// What it rests on, which a snapshot stores beside the mode.
    #[serde(skip)]
    pub footing: Option<Footing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attached {
    /// An area can be attached to nothing. Any body stands for itself here by its surface's id.
    pub to: Option<Terrain>,
    /// To the feet, from a body's feet or from the centre of a surface's top.
    pub offset: Vector,
    /// For a body that turns with its carrier: the carrier's facing when it last followed.
    pub turned: Option<Facing>,
}

impl Attached {
    #[inline]
    pub fn body(self) -> Option<BodyId> {
        self.to?.body()
    }
}

/// A game's own move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Custom {
    pub name: Name,
    pub order: MoveOrder,
    /// What it runs along, unless it is in the air.
    pub footing: Option<Footing>,
    /// Its hook has chosen a velocity for the step under way. Without that it ends.
    #[serde(skip)]
    pub is_driven: bool,
}

/// Where a game's own [move](crate::Move) stands in the order of moves. One that comes before it wins if both are asked
/// for in one step, and can cut it short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MoveOrder {
    /// Before all that are built in.
    First,
    /// After a dash.
    AfterDash,
    /// After a dash and any jump.
    AfterJump,
    /// After those, the grapple, and grabbing a ladder or a fence.
    Last,
}

/// A ladder that a body has just come off. Under the same stick it does not take it again, or it would get on
/// and off without end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExitedLadder {
    pub col: i32,
    /// The last of its rows that the feet were in.
    pub row: i32,
    /// The signs of the stick's x and y.
    pub stick: [i8; 2],
}

impl ExitedLadder {
    /// The first is never zero.
    #[inline(always)]
    pub(super) fn words(self) -> [u64; 2] {
        let Self { col, row, stick: [x, y] } = self;
        [
            pair(col as u32, u32::from_le_bytes([x.cast_unsigned(), y.cast_unsigned(), 1, 0])),
            row as u64,
        ]
    }

    pub(super) fn check(self) -> Result<()> {
        let is_cell = self.col >= 0
            && is_within([self.col.into(), self.row.into()], limits::CELLS as i64 + 1);
        ensure(is_cell, "exitedLadder", "names a cell outside the map")
    }
}

/// What a rope is fixed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Hook {
    /// Whatever a call chose. It holds with the button up.
    Point,
    Cell,
    Surface(SurfaceId),
}

impl Hook {
    #[inline]
    pub fn surface(self) -> Option<SurfaceId> {
        match self {
            Self::Surface(id) => Some(id),
            Self::Point | Self::Cell => None,
        }
    }
}
