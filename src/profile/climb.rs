//! The profile's fields for ladders and bars.

use serde::{Deserialize, Serialize};

use crate::is_default;
use crate::number::Fx;

/// Ladders, which go by the body's centre and its feet, and fences, which go by a box.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct ClimbProfile {
    /// May climb at all.
    pub enabled: bool,
    /// Speed upward, in units/s.
    pub speed: Fx,
    /// Speed downward, in units/s.
    pub down_speed: Fx,
    /// How far from a ladder's centre the body can grab it, in units.
    pub snap: Fx,
    /// Speed toward the ladder's centre while climbing up or down, in units/s. 0 is at once.
    pub glide: Fx,
    /// Where a climber can leave.
    pub exit: LadderExit,
    /// What broken ladders do.
    pub broken: BrokenLadders,
    /// Up or down grabs a ladder in the air.
    pub grab_in_air: bool,
    /// A body that falls or walks into a ladder with no floor holds on.
    pub catch_when_falling: bool,
    /// Down on a ladder's top enters it.
    pub enter_from_top: bool,
    /// How near a row line the feet must be to step off sideways, in units.
    pub side_tolerance: Fx,
    /// May step off sideways where nothing holds the body.
    pub exit_to_air: bool,
    /// A sideways push between rows first climbs to the nearest row line that has a way off.
    pub align_to_row: bool,
    /// Speed on a fence, on each axis, in units/s. 0 does not climb fences.
    #[serde(skip_serializing_if = "is_default")]
    pub fence_speed: Fx,
    /// The box that must overlap a fence. `None` is the body's.
    #[serde(skip_serializing_if = "is_default")]
    pub grab: Option<GrabBox>,
    /// Allows a jump from a ladder, and gives it and a jump from a fence this speed, in units/s. 0 lets go.
    #[serde(skip_serializing_if = "is_default")]
    pub jump_speed: Option<Fx>,
    /// The speed at which the stick moves a climber sideways within the ladder's column, in units/s.
    #[serde(skip_serializing_if = "is_default")]
    pub drift: Fx,
    /// A climber stays on at a ladder's top, until the stick leans sideways.
    #[serde(skip_serializing_if = "is_default")]
    pub stop_at_top: bool,
}

impl Default for ClimbProfile {
    fn default() -> Self {
        Self {
            enabled: true,
            speed: 40.into(),
            down_speed: 40.into(),
            snap: 4.into(),
            glide: Fx::ZERO,
            exit: LadderExit::Ends,
            broken: BrokenLadders::Block,
            grab_in_air: false,
            catch_when_falling: false,
            enter_from_top: true,
            side_tolerance: 2.into(),
            exit_to_air: false,
            align_to_row: false,
            fence_speed: Fx::ZERO,
            grab: None,
            jump_speed: None,
            drift: Fx::ZERO,
            stop_at_top: false,
        }
    }
}

impl ClimbProfile {
    pub(crate) fn has_fences(&self) -> bool {
        self.enabled && self.fence_speed > 0
    }
}

/// A box about the body's centre.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct GrabBox {
    /// In units. `None` is the body's.
    pub width: Option<Fx>,
    /// In units. `None` is the body's.
    pub height: Option<Fx>,
}

/// Where a climber can leave a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LadderExit {
    /// At its top and bottom only.
    Ends,
    /// Also sideways, at any row.
    Anywhere,
}

/// What a broken ladder cell does to a climber.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BrokenLadders {
    /// Stops the feet.
    Block,
    /// Nothing.
    Pass,
    /// Can be climbed up, but not down.
    Up,
}

/// Hand-over-hand bars.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct HangProfile {
    /// May hang at all.
    pub enabled: bool,
    /// Speed along a bar, in units/s.
    pub speed: Fx,
    /// A falling body catches a bar, unless it has just dropped from it.
    pub catch_when_falling: bool,
}

impl Default for HangProfile {
    fn default() -> Self {
        Self { enabled: true, speed: 40.into(), catch_when_falling: false }
    }
}
