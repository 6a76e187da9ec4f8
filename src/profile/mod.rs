//! How a body moves: the numbers and switches that the movement code reads.

mod cadence;
mod check;
mod climb;
mod crouch;
mod dash;
mod declare;
mod fall;
mod grapple;
mod grip;
mod jump;
mod material;
mod patch;
pub mod presets;
mod shorthand;
mod shot;
mod steering;
mod swim;
mod table;
mod touch;
mod tuning;
mod walk;
mod wall;

use alloc::collections::BTreeMap;
use alloc::string::String;

pub use cadence::{
    FallIntegration, FastFall, FloorNotice, JumpNudge, JumpRelease, JumpTier, WalkGear, WalkInertia,
};
pub use climb::{BrokenLadders, ClimbProfile, GrabBox, HangProfile, LadderExit};
pub use crouch::{CrouchProfile, SlideProfile};
pub use dash::{DashAim, DashOn, DashProfile};
use declare::fields;
pub use fall::{FallFrom, FallMode, FallProfile, FlightFacing, FlightProfile};
pub use grapple::GrappleProfile;
pub(crate) use grip::{Grip, or_at_once};
pub use jump::{AfterAirJump, AirHorizontal, ApexFloat, JumpKind, JumpProfile};
pub use material::MaterialRule;
pub use patch::ProfilePatch;
pub use shot::{OnHit, ShotProfile};
pub(crate) use steering::Steering;
pub use swim::{SwimProfile, WaterRule};
pub(crate) use table::Tables;
pub(crate) use touch::NamedBox;
pub use touch::TouchBox;
pub(crate) use tuning::{Shape, Tuning};
pub use walk::{Edge, SlopeProfile, WalkProfile};
pub use wall::{LedgeProfile, WallClimb, WallJump, WallProfile};

use crate::is_default;
use crate::map::{Layers, Tile};
use crate::number::Fx;

fields! {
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
    pub struct Profile {
        /// The box's width, in units.
        width: Fx [SIZE, X] = 12.into();
        /// The box's height, in units.
        height: Fx [SIZE, Y] = 16.into();
        /// How far from the centre a floor still holds the body, in units. 0 is the centre only. `None`
        /// is half the width, and more counts as that.
        foot: Option<Fx> [LENGTH, X] = None;
        /// The highest step that a walker goes up, in units. Slopes do not need it.
        step_up: Fx [LENGTH, Y] = 2.into();
        /// The deepest step that a walker goes down without falling, in units.
        step_down: Fx [LENGTH, Y] = 2.into();
        /// Walking.
        walk: WalkProfile = WalkProfile::default();
        /// Jumping.
        jump: JumpProfile = JumpProfile::default();
        /// Falling.
        fall: FallProfile = FallProfile::default();
        /// Ladders.
        climb: ClimbProfile = ClimbProfile::default();
        /// Bars.
        hang: HangProfile = HangProfile::default();
        /// Free flight.
        flight: FlightProfile = FlightProfile::default();
        /// What a walker does at an edge.
        edge: Edge = Edge::WalkOff;
        /// Follows the map's wrap. A body that does not meets the bounds.
        wrap: bool = false;
        /// Down with a jump press drops through a one-way floor.
        one_way_drop: bool = false;
        /// Ignores one-way floors and ladder tops.
        pass_platforms: bool = false;
        /// Other bodies can stand on this one.
        platform: bool = false;
        /// Ground rules, by the material's name.
        materials: BTreeMap<String, MaterialRule> = BTreeMap::new();
        /// Slopes.
        #[serde(skip_serializing_if = "is_default")]
        slope: SlopeProfile = SlopeProfile::default();
        /// Wall slides and wall jumps, if it has them.
        #[serde(skip_serializing_if = "is_default")]
        wall: Option<WallProfile> = None;
        /// Hanging from ledges, if it can.
        #[serde(skip_serializing_if = "is_default")]
        ledge: Option<LedgeProfile> = None;
        /// Dashing, if it can.
        #[serde(skip_serializing_if = "is_default")]
        dash: Option<DashProfile> = None;
        /// Crouching, if it can.
        #[serde(skip_serializing_if = "is_default")]
        crouch: Option<CrouchProfile> = None;
        /// Swimming, if it can. To a body that cannot, water is empty.
        #[serde(skip_serializing_if = "is_default")]
        swim: Option<SwimProfile> = None;
        /// A grapple, if it has one.
        #[serde(skip_serializing_if = "is_default")]
        grapple: Option<GrappleProfile> = None;
        /// Other bodies can stand on this one, and it blocks and pushes them from the sides and from below.
        #[serde(skip_serializing_if = "is_default")]
        solid: bool = false;
        /// The layers that it is on, for other bodies' masks and for queries.
        #[serde(skip_serializing_if = "is_default")]
        layers: Layers = Layers::FIRST;
        /// The layers whose cells, surfaces and platform bodies it meets.
        #[serde(skip_serializing_if = "Layers::is_all")]
        mask: Layers = Layers::ALL;
        /// With `solid`: a walker that leans on it pushes it along.
        #[serde(skip_serializing_if = "is_default")]
        pushable: bool = false;
        /// Raises an event when it starts to touch another body, and when that ends.
        #[serde(skip_serializing_if = "is_default")]
        touches: bool = false;
        /// The layers of the bodies whose touches it reports. `None` is `mask`.
        #[serde(skip_serializing_if = "is_default")]
        touch_mask: Option<Layers> = None;
        /// Boxes that touch other bodies' hurtboxes, by name.
        #[serde(skip_serializing_if = "is_default")]
        hitboxes: BTreeMap<String, TouchBox> = BTreeMap::new();
        /// Boxes that other bodies' hitboxes touch, by name. With none, those touch its own box.
        #[serde(skip_serializing_if = "is_default")]
        hurtboxes: BTreeMap<String, TouchBox> = BTreeMap::new();
        /// It is only a place to be touched, such as a pickup or a door. It stays where it is put, and meets nothing.
        #[serde(skip_serializing_if = "is_default")]
        area: bool = false;
        /// What a launch makes of it, if it is a shot.
        #[serde(skip_serializing_if = "is_default")]
        shot: Option<ShotProfile> = None;
        /// The tile that its lengths are for, from which a preset is scaled. `None` is 8 × 8.
        #[serde(skip_serializing_if = "is_default")]
        tile: Option<Tile> = None;
        /// The steps a second that its tables are for. At another rate they are resampled. `None` is the world's.
        #[serde(skip_serializing_if = "is_default")]
        hz: Option<Fx> [HZ] = None;
        /// It walks, climbs, jumps and falls by whole units, and keeps the rest for later steps.
        #[serde(skip_serializing_if = "is_default")]
        whole_units: bool = false;
        /// The beat of its strides goes on while it stands, and it takes a ladder only on the beat.
        #[serde(skip_serializing_if = "is_default")]
        free_beat: bool = false;
    }
}
