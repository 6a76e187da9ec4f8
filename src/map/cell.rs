//! What a cell is.

use alloc::string::String;

use serde::{Deserialize, Serialize};

use super::Layers;
use crate::error::{Error, ErrorContext, ErrorKind, Result};
use crate::is_default;
use crate::number::{Fx, Range, Side, Sides};

/// One cell of a [`PlatformMap`](super::PlatformMap). Start from a constant and assign fields.
///
/// Where the ways to block disagree, `through` wins over `solid`, and `solid` over `platform` and
/// `faces`.
///
/// ```
/// use platform_walker::Cell;
///
/// let mut lava = Cell::SOLID.with_material("lava");
/// lava.hazard = true;
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Cell {
    /// Blocks from every side.
    #[serde(skip_serializing_if = "is_default")]
    pub solid: bool,
    /// A one-way floor: blocks from above only, and can be dropped through.
    #[serde(skip_serializing_if = "is_default")]
    pub platform: bool,
    /// The sides that block a body from outside: `LEFT` stops one that comes from the left.
    #[serde(skip_serializing_if = "is_default")]
    pub faces: Sides,
    /// A false brick: blocks from the sides and from below, but is no floor.
    #[serde(skip_serializing_if = "is_default")]
    pub through: bool,
    /// The floor's height at the left and right edges, as fractions of the cell, on a solid or a
    /// platform. `[0, 1]` rises to the right.
    #[serde(skip_serializing_if = "is_default")]
    pub floor: Option<[Fx; 2]>,
    /// How far down a solid reaches at the left and right edges, as fractions of the cell. `[0, 1]` comes down to the
    /// right. A cell has this or a `floor`, and not both.
    #[serde(skip_serializing_if = "is_default")]
    pub ceiling: Option<[Fx; 2]>,
    /// Can be climbed. A ladder's top is a one-way floor.
    #[serde(skip_serializing_if = "is_default")]
    pub ladder: bool,
    /// A broken ladder, which stops some climbers. It counts as a ladder even without `ladder`.
    #[serde(skip_serializing_if = "is_default")]
    pub broken: bool,
    /// Can be hung from, with the feet on the cell's bottom line.
    #[serde(skip_serializing_if = "is_default")]
    pub bar: bool,
    /// Can be climbed in any direction, by a profile with `climb.fenceSpeed`.
    #[serde(skip_serializing_if = "is_default")]
    pub fence: bool,
    /// Is swum in, by a profile with `swim`.
    #[serde(skip_serializing_if = "is_default")]
    pub water: bool,
    /// Raises a hazard event on contact.
    #[serde(skip_serializing_if = "is_default")]
    pub hazard: bool,
    /// A mark for a game's rules. Movement ignores it.
    #[serde(skip_serializing_if = "is_default")]
    pub diggable: bool,
    /// A mark for a game's rules. Movement ignores it.
    #[serde(skip_serializing_if = "is_default")]
    pub breakable: bool,
    /// Any name for a game's rules, or empty. Of the moves, only `ledge.tag` reads it.
    #[serde(skip_serializing_if = "is_default")]
    pub tag: String,
    /// A name that profiles give rules for, or empty.
    #[serde(skip_serializing_if = "is_default")]
    pub material: String,
    /// The layers that it is on. To a body whose mask has none of them, it is empty.
    #[serde(skip_serializing_if = "is_default")]
    pub layers: Layers,
}

macro_rules! cells {
    ($($(#[$doc:meta])* $NAME:ident: $($field:ident = $value:expr),*;)*) => {$(
        $(#[$doc])*
        pub const $NAME: Self = {
            let mut cell = Self::EMPTY;
            $(cell.$field = $value;)*
            cell
        };
    )*};
}

impl Cell {
    /// Nothing: `.` in the default legend.
    pub const EMPTY: Self = Self {
        solid: false,
        platform: false,
        faces: Sides::NONE,
        through: false,
        floor: None,
        ceiling: None,
        ladder: false,
        broken: false,
        bar: false,
        fence: false,
        water: false,
        hazard: false,
        diggable: false,
        breakable: false,
        tag: String::new(),
        material: String::new(),
        layers: Layers::FIRST,
    };

    cells! {
        /// A solid: `#`.
        SOLID: solid = true;
        /// A diggable solid: `B`.
        BRICK: solid = true, diggable = true;
        /// A one-way floor: `=`.
        PLATFORM: platform = true;
        /// A false brick: `X`.
        FALSE_BRICK: through = true;
        /// A solid slope that rises to the right: `/`.
        SLOPE_UP: solid = true, floor = Some([Fx::ZERO, Fx::ONE]);
        /// A solid slope that falls to the right: `\`.
        SLOPE_DOWN: solid = true, floor = Some([Fx::ONE, Fx::ZERO]);
        /// A ceiling that rises to the right.
        CEILING_UP: solid = true, ceiling = Some([Fx::ONE, Fx::ZERO]);
        /// A ceiling that comes down to the right.
        CEILING_DOWN: solid = true, ceiling = Some([Fx::ZERO, Fx::ONE]);
        /// A ladder: `H`.
        LADDER: ladder = true;
        /// A broken ladder: `h`.
        BROKEN_LADDER: ladder = true, broken = true;
        /// A ladder through a one-way floor: `+`.
        LADDER_PLATFORM: ladder = true, platform = true;
        /// A bar: `-`.
        BAR: bar = true;
        /// A fence: `%`.
        FENCE: fence = true;
        /// Water: `~`.
        WATER: water = true;
        /// A hazard that does not block: `^`.
        HAZARD: hazard = true;
    }

    /// The same cell, with a [`tag`](Self::tag).
    #[must_use]
    pub fn with_tag(self, tag: impl Into<String>) -> Self {
        Self { tag: tag.into(), ..self }
    }

    /// The same cell, of a [`material`](Self::material).
    #[must_use]
    pub fn with_material(self, material: impl Into<String>) -> Self {
        Self { material: material.into(), ..self }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let shapes = [
            (
                "floor",
                self.floor,
                self.solid || self.platform,
                "`floor` needs `solid` or `platform`, and no `through`",
            ),
            (
                "ceiling",
                self.ceiling,
                self.solid && self.floor.is_none(),
                "`ceiling` needs `solid`, and no `floor` or `through`",
            ),
        ];
        for (field, heights, is_allowed, cause) in shapes {
            if heights.is_some() && (self.through || !is_allowed) {
                return Err(Error::new(ErrorKind::BadValue, cause)).in_field(field);
            }
            heights
                .into_iter()
                .flatten()
                .try_for_each(|own| Range::FRACTION.check(field, own).map(drop))?;
        }
        Ok(())
    }

    /// What movement needs to know of the cell.
    pub(crate) fn traits(&self) -> Traits {
        if self.layers == Layers::NONE {
            return Traits::empty();
        }
        let when = |on: bool, traits: Traits| if on { traits } else { Traits::empty() };
        let face = |side: Side| when(self.faces.contains(side), Traits::face(side));
        let blocking = match (self.through, self.solid) {
            (true, _) => Traits::THROUGH,
            (_, true) => Traits::SOLID,
            _ => {
                let faces = face(Side::Left) | face(Side::Right) | face(Side::Bottom);
                faces | face(Side::Top) | when(self.platform, Traits::PLATFORM)
            }
        };
        blocking
            | when(self.floor.is_some(), Traits::SHAPED)
            | when(self.ceiling.is_some(), Traits::CEILING)
            | when(
                self.floor.or(self.ceiling).is_some_and(|[left, right]| left != right),
                Traits::SLOPED,
            )
            | when(self.ladder || self.broken, Traits::LADDER)
            | when(self.broken, Traits::BROKEN)
            | when(!self.material.is_empty(), Traits::MATERIAL)
            | when(self.bar, Traits::BAR)
            | when(self.fence, Traits::FENCE)
            | when(self.water, Traits::WATER)
            | when(self.hazard, Traits::HAZARD)
    }
}

bitflags::bitflags! {
    /// A cell boiled down to what movement asks.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Traits: u16 {
        const FACE_LEFT = 1 << Side::Left as u16;
        const FACE_RIGHT = 1 << Side::Right as u16;
        const FACE_TOP = 1 << Side::Top as u16;
        const FACE_BOTTOM = 1 << Side::Bottom as u16;
        const SOLID = 1 << 4;
        const PLATFORM = 1 << 5;
        const THROUGH = 1 << 6;
        /// Has a `floor` or a `ceiling`.
        const SHAPED = 1 << 7;
        const LADDER = 1 << 8;
        const BROKEN = 1 << 9;
        const BAR = 1 << 10;
        const FENCE = 1 << 11;
        const WATER = 1 << 12;
        const HAZARD = 1 << 13;
        /// That is not level.
        const SLOPED = 1 << 14;
        const MATERIAL = 1 << 15;
    }
}

impl Traits {
    /// Whether the cell is solid all through.
    #[inline(always)]
    pub fn is_block(self) -> bool {
        self & (Self::SOLID | Self::SHAPED) == Self::SOLID
    }

    /// A cell with a `ceiling` has all of these, as no other does.
    pub const CEILING: Self = Self::SOLID.union(Self::SHAPED).union(Self::FACE_BOTTOM);
    /// Cells that may hold feet.
    pub const FLOOR: Self =
        Self::SOLID.union(Self::PLATFORM).union(Self::FACE_TOP).union(Self::LADDER);
    /// Cells that are not solid, but may stop a box from the side or from below.
    pub const SIDED: Self =
        Self::THROUGH.union(Self::FACE_LEFT).union(Self::FACE_RIGHT).union(Self::FACE_BOTTOM);
    /// Cells that may stop a box.
    pub const OBSTACLE: Self = Self::SOLID.union(Self::SIDED);

    #[inline]
    pub const fn face(side: Side) -> Self {
        Self::from_bits_retain(1 << side as u16)
    }
}
