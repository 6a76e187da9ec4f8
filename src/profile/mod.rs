//! How a body moves: the numbers and switches that the movement code reads.

mod climb;
mod crouch;
mod dash;
mod fall;
mod fields;
mod grapple;
mod grip;
mod jump;
mod material;
mod patch;
pub mod presets;
mod shorthand;
mod steering;
mod swim;
mod tuning;
mod walk;
mod wall;

use alloc::collections::BTreeMap;
use alloc::string::String;

use serde::{Deserialize, Serialize};

pub use climb::{BrokenLadders, ClimbProfile, GrabBox, HangProfile, LadderExit};
pub use crouch::{CrouchProfile, SlideProfile};
pub use dash::{DashAim, DashOn, DashProfile};
pub use fall::{FallFrom, FallMode, FallProfile, FlightFacing, FlightProfile};
pub use grapple::GrappleProfile;
pub(crate) use grip::{Grip, or_at_once};
pub use jump::{AfterAirJump, AirHorizontal, ApexFloat, JumpKind, JumpProfile};
pub use material::MaterialRule;
pub use patch::ProfilePatch;
pub(crate) use steering::Steering;
pub use swim::{SwimProfile, WaterRule};
pub(crate) use tuning::{Shape, Tuning};
pub use walk::{Edge, SlopeProfile, WalkProfile};
pub use wall::{LedgeProfile, WallJump, WallProfile};

use crate::is_default;
use crate::map::Layers;
use crate::number::Fx;

/// Everything about how one body moves, in units and seconds.
///
/// Take a [preset](presets) or the default, a plain 12 × 16 walker, and assign fields. A world checks
/// a profile when a body is given it.
///
/// Through serde it has only its own fields. [`from_json`](Self::from_json) also reads a preset's name,
/// `extends` and the shorthands, and checks the result.
///
/// ```
/// use platform_walker::presets;
///
/// let mut hero = presets::lab_player();
/// hero.walk.speed = 70.into();
/// hero.fall.death = Some(48.into());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Profile {
    /// The box's width, in units.
    pub width: Fx,
    /// The box's height, in units.
    pub height: Fx,
    /// How far from the centre a floor still holds the body, in units. 0 is the centre only. `None`
    /// is half the width, and more counts as that.
    pub foot: Option<Fx>,
    /// The highest step that a walker goes up, in units. Slopes do not need it.
    pub step_up: Fx,
    /// The deepest step that a walker goes down without falling, in units.
    pub step_down: Fx,
    /// Walking.
    pub walk: WalkProfile,
    /// Jumping.
    pub jump: JumpProfile,
    /// Falling.
    pub fall: FallProfile,
    /// Ladders.
    pub climb: ClimbProfile,
    /// Bars.
    pub hang: HangProfile,
    /// Free flight.
    pub flight: FlightProfile,
    /// What a walker does at an edge.
    pub edge: Edge,
    /// Follows the map's wrap. A body that does not meets the bounds.
    pub wrap: bool,
    /// Down with a jump press drops through a one-way floor.
    pub one_way_drop: bool,
    /// Ignores one-way floors and ladder tops.
    pub pass_platforms: bool,
    /// Other bodies can stand on this one.
    pub platform: bool,
    /// Ground rules, by the material's name.
    pub materials: BTreeMap<String, MaterialRule>,
    /// Slopes.
    #[serde(skip_serializing_if = "is_default")]
    pub slope: SlopeProfile,
    /// Wall slides and wall jumps, if it has them.
    #[serde(skip_serializing_if = "is_default")]
    pub wall: Option<WallProfile>,
    /// Hanging from ledges, if it can.
    #[serde(skip_serializing_if = "is_default")]
    pub ledge: Option<LedgeProfile>,
    /// Dashing, if it can.
    #[serde(skip_serializing_if = "is_default")]
    pub dash: Option<DashProfile>,
    /// Crouching, if it can.
    #[serde(skip_serializing_if = "is_default")]
    pub crouch: Option<CrouchProfile>,
    /// Swimming, if it can. To a body that cannot, water is empty.
    #[serde(skip_serializing_if = "is_default")]
    pub swim: Option<SwimProfile>,
    /// A grapple, if it has one.
    #[serde(skip_serializing_if = "is_default")]
    pub grapple: Option<GrappleProfile>,
    /// Other bodies can stand on this one, and it blocks and pushes them from the sides and from below.
    #[serde(skip_serializing_if = "is_default")]
    pub solid: bool,
    /// The layers that it is on, for other bodies' masks and for queries.
    #[serde(skip_serializing_if = "is_default")]
    pub layers: Layers,
    /// The layers whose cells, surfaces and platform bodies it meets.
    #[serde(skip_serializing_if = "Layers::is_all")]
    pub mask: Layers,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            width: 12.into(),
            height: 16.into(),
            foot: None,
            step_up: 2.into(),
            step_down: 2.into(),
            walk: WalkProfile::default(),
            jump: JumpProfile::default(),
            fall: FallProfile::default(),
            climb: ClimbProfile::default(),
            hang: HangProfile::default(),
            flight: FlightProfile::default(),
            edge: Edge::WalkOff,
            wrap: false,
            one_way_drop: false,
            pass_platforms: false,
            platform: false,
            materials: BTreeMap::new(),
            slope: SlopeProfile::default(),
            wall: None,
            ledge: None,
            dash: None,
            crouch: None,
            swim: None,
            grapple: None,
            solid: false,
            layers: Layers::FIRST,
            mask: Layers::ALL,
        }
    }
}
