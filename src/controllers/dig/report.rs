//! What a game reads of the digging, to draw it and to keep the score.

use serde::{Deserialize, Serialize};

use crate::id::BodyId;
use crate::number::Fx;

/// A cell that is being dug, or is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hole {
    /// Its column.
    pub col: i32,
    /// Its row.
    pub row: i32,
    /// Who dug it. That body may have been removed since.
    pub digger: BodyId,
    /// Whether the digging is over.
    pub open: bool,
    /// How much has passed, from 0 to 1, of the wait until it opens or, once it is open, until it refills. It is
    /// 0 for one that never will.
    pub progress: Fx,
}

/// A body that a hole holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Captive {
    /// Who it is.
    pub body: BodyId,
    /// The hole's column.
    pub col: i32,
    /// The hole's row.
    pub row: i32,
    /// Whether it is on its way out.
    pub climbing: bool,
    /// How much has passed, from 0 to 1, of the wait until it starts to climb. It is 0 for one that never will.
    pub progress: Fx,
}

/// Something that happened at a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DigEvent {
    /// What it was.
    pub kind: DigEventKind,
    /// The hole's column.
    pub col: i32,
    /// The hole's row.
    pub row: i32,
    /// Who dug the hole.
    pub digger: BodyId,
    /// Who was trapped, escaped or was buried. For the other kinds it is the digger.
    pub body: BodyId,
}

/// What can happen at a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DigEventKind {
    /// The digging began.
    Started,
    /// The cell became empty.
    Opened,
    /// A body became a captive.
    Trapped,
    /// A captive finished climbing out.
    Escaped,
    /// The cell came back.
    Refilled,
    /// It came back around a body, captive or not, whose centre was in its column. This follows `Refilled`.
    Buried,
}
