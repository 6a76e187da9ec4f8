//! The ways a body can be moving, each with the state that only it needs.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::{Dash, Ledge, Swing, Wall};
use crate::id::{SurfaceId, Terrain};
use crate::is_default;
use crate::number::{Raw, Speed, as_fx};
use crate::profile::Profile;

/// How a body is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// Standing or walking.
    Ground,
    /// Jumping or falling.
    Air,
    /// On a ladder or a fence.
    Climb,
    /// On a bar.
    Hang,
    /// Flying.
    Fly,
    /// Thrown, and out of control.
    Knocked,
    /// Clinging to a wall, or sliding down it.
    Wall,
    /// Hanging from a ledge, or rolling onto it.
    Ledge,
    /// Dashing, on the ground or off it.
    Dash,
    /// In water.
    Swim,
    /// On a rope.
    Swing,
}

impl Mode {
    /// Its name in files and traces, such as `ground`. It prints as this too.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Air => "air",
            Self::Climb => "climb",
            Self::Hang => "hang",
            Self::Fly => "fly",
            Self::Knocked => "knocked",
            Self::Wall => "wall",
            Self::Ledge => "ledge",
            Self::Dash => "dash",
            Self::Swim => "swim",
            Self::Swing => "swing",
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum ModeState {
    Ground {
        footing: Footing,
        /// Steps for which input is still ignored after the landing.
        recovering: u32,
    },
    Air(Air),
    Climb {
        col: i32,
    },
    Hang,
    Fly,
    Knocked(Knocked),
    Fence,
    Wall(Wall),
    Ledge(Ledge),
    Dash(Dash),
    /// With what it rests on, which a snapshot stores beside the mode.
    Swim(#[serde(skip)] Option<Footing>),
    Swing(Swing),
}

impl ModeState {
    #[inline]
    pub fn mode(&self) -> Mode {
        match self {
            Self::Ground { .. } => Mode::Ground,
            Self::Air(_) => Mode::Air,
            Self::Climb { .. } | Self::Fence => Mode::Climb,
            Self::Hang => Mode::Hang,
            Self::Fly => Mode::Fly,
            Self::Knocked(_) => Mode::Knocked,
            Self::Wall(_) => Mode::Wall,
            Self::Ledge(_) => Mode::Ledge,
            Self::Dash(_) => Mode::Dash,
            Self::Swim(_) => Mode::Swim,
            Self::Swing(_) => Mode::Swing,
        }
    }

    /// Whether a body with this profile can be in the mode.
    pub fn suits(&self, profile: &Profile) -> bool {
        let flies = profile.flight.enabled;
        match self {
            Self::Knocked(_) => true,
            Self::Dash(_) => profile.dash.is_some(),
            Self::Fly => flies,
            _ if flies => false,
            Self::Ground { .. } | Self::Air(_) => true,
            Self::Climb { .. } => profile.climb.enabled,
            Self::Hang => profile.hang.enabled,
            Self::Fence => profile.climb.has_fences(),
            Self::Wall(_) => profile.wall.is_some(),
            Self::Ledge(_) => profile.ledge.is_some(),
            Self::Swim(_) => profile.swim.is_some(),
            Self::Swing(swing) => {
                profile.grapple.as_ref().is_some_and(|own| swing.length <= own.range.to_bits())
            }
        }
    }

    /// The floor that the body rests on.
    #[inline]
    pub fn footing(&self) -> Option<Footing> {
        match *self {
            Self::Ground { footing, .. } => Some(footing),
            Self::Dash(Dash { footing, .. })
            | Self::Swim(footing)
            | Self::Swing(Swing { footing, .. }) => footing,
            _ => None,
        }
    }

    /// Puts it on another floor, or on none if it can do without.
    #[inline(always)]
    pub fn set_footing(&mut self, new: Option<Footing>) {
        match self {
            Self::Ground { footing, .. } => *footing = new.unwrap_or(*footing),
            Self::Dash(Dash { footing, .. })
            | Self::Swim(footing)
            | Self::Swing(Swing { footing, .. }) => *footing = new,
            _ => {}
        }
    }

    /// The edge that the body has just gone over, where that is kept.
    #[inline]
    pub fn edge(&self) -> Option<Edge> {
        match *self {
            Self::Air(Air { ignored: Ignored::Edge(edge), .. }) => Some(edge),
            Self::Dash(dash) => dash.edge,
            _ => None,
        }
    }

    /// The surface that the body stands on.
    #[inline]
    pub fn carrier(&self) -> Option<SurfaceId> {
        self.footing()?.on.surface()
    }

    /// Whether it stands on, holds or hangs from a surface, or has just gone over the edge of one.
    #[inline(always)]
    pub fn has_surface(&self) -> bool {
        match self {
            Self::Ground { footing, .. } => footing.on.surface().is_some(),
            Self::Air(_) => self.edge().is_some_and(|edge| edge.on.surface().is_some()),
            _ => self.holds_surface(),
        }
    }

    #[inline(never)]
    fn holds_surface(&self) -> bool {
        self.surface().or_else(|| self.edge()?.on.surface()).is_some()
    }

    /// The surface that the body stands on, holds, or has its rope fixed to.
    #[inline]
    pub fn surface(&self) -> Option<SurfaceId> {
        match self {
            Self::Wall(Wall { surface, .. }) | Self::Ledge(Ledge { surface, .. }) => *surface,
            Self::Swing(swing) => swing.hook.surface().or(self.carrier()),
            _ => self.carrier(),
        }
    }
}

/// What the feet are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Footing {
    pub on: Terrain,
    pub kind: SupportKind,
    /// Can be dropped through.
    pub one_way: bool,
}

/// The sort of thing that a body stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SupportKind {
    /// A solid cell, or a cell's blocking top face.
    Solid = 0,
    /// A one-way cell.
    Platform = 1,
    /// The top of a ladder.
    LadderTop = 2,
    /// The map's solid edge.
    Bound = 3,
    /// A provider's surface, or a platform body.
    Surface = 4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Air {
    pub arc: Arc,
    /// The y of the feet where the jump or the fall began.
    #[serde(with = "as_fx")]
    pub takeoff: Raw,
    /// Steps for which a jump still works after walking off an edge.
    pub coyote: u32,
    #[serde(rename = "parted")]
    pub ignored: Ignored,
    /// Steps for which holding the button still keeps the take-off speed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hold: u16,
    /// Steps for which the stick does not steer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lock: u16,
    /// `jump.releaseScale` applies, as it does not to a launch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heavy_on_release: bool,
    /// In place of the profile's, unless it is zero.
    #[serde(default, skip_serializing_if = "is_default", with = "as_fx")]
    pub gravity: Speed,
}

impl Air {
    #[inline]
    pub fn falling(takeoff: Raw) -> Self {
        Self {
            arc: Arc::Fall,
            takeoff,
            coyote: 0,
            ignored: Ignored::Nothing,
            hold: 0,
            lock: 0,
            heavy_on_release: false,
            gravity: 0,
        }
    }
}

/// Which of the profile's rules a body in the air follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Arc {
    Fall = 0,
    Jump = 1,
    /// A jump that letting go of the button will cut.
    HeldJump = 2,
    /// A fall after a bounce, which is under gravity even for a profile that falls at one speed.
    Bounce = 3,
}

impl Arc {
    #[inline]
    pub fn is_jump(self) -> bool {
        matches!(self, Self::Jump | Self::HeldJump)
    }
}

/// What a body in the air has left, and ignores until it is clear of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ignored {
    Nothing,
    /// The ladder in this column, until the apex.
    Ladder(i32),
    /// The bar at the height of the take-off.
    Bar,
    /// The one-way floors that reach that height.
    Level,
    /// Those, and the next cells of the slope that it stood on in this column.
    Slope(i32),
    /// Those floors, and this surface wherever it goes.
    Surface(SurfaceId),
    /// Every fence, until the apex.
    Fence,
    /// The water, until the apex or the surface.
    Water,
    /// The floor whose edge it went over, until it is below that and its coyote time is over.
    Edge(Edge),
}

/// A floor's edge that a body has gone over. It is kept only where it has a say in what follows: the floor
/// is a surface, or a jump from it is not the jump that the body would otherwise get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Edge {
    pub on: Terrain,
    /// The speed that the body had there, if `fall.walkOffCarry` took some of it.
    #[serde(with = "as_fx")]
    pub vx: Speed,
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
