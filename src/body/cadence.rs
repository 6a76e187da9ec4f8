//! The state of motion that is given step by step. A body that has none keeps all of it at zero.

use serde::{Deserialize, Serialize};

use super::encode::halves;
use super::is_within;
use crate::digest::pair;
use crate::error::{Result, ensure};
use crate::is_default;
use crate::number::UNIT;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
#[repr(C)]
pub(crate) struct Cadence {
    /// How far it has fallen past the floor or the corner that its box is on, in raw units.
    pub sunk: i32,
    /// Distance that has yet to make a whole unit, in raw units.
    pub part_x: i32,
    pub part_y: u16,
    /// Steps until a stride starts again.
    pub beat: u16,
    /// Steps of a fall; or of a jump by the button, and one more.
    pub air_steps: u16,
    /// Steps in its gear's phase; or, under inertia, those left of the run button's grace.
    pub timer: u16,
    /// Steps left of the delay before a jump, and of that after a turn.
    pub jump_delay: u16,
    pub turn_delay: u16,
    /// Steps toward its next nudge.
    pub nudge: u16,
    pub gear: u8,
    pub phase: GearPhase,
    /// The sign of the way that it goes in its gear, or that it last went under inertia.
    pub way: i8,
    /// That of the way that it first faced under inertia.
    pub first_facing: i8,
    /// Of its last jump.
    pub tier: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub is_fast: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GearPhase {
    #[default]
    Idle = 0,
    Driving = 1,
    Coasting = 2,
    Stopping = 3,
}

impl Cadence {
    #[inline(always)]
    pub fn words(self) -> [u64; 4] {
        let Self {
            sunk,
            part_x,
            part_y,
            beat,
            air_steps,
            timer,
            jump_delay,
            turn_delay,
            nudge,
            gear,
            phase,
            way,
            first_facing,
            tier,
            is_fast,
        } = self;
        [
            pair(sunk.cast_unsigned(), part_x.cast_unsigned()),
            pair(halves(part_y, beat), halves(air_steps, timer)),
            pair(
                halves(jump_delay, turn_delay),
                u32::from_le_bytes([
                    gear,
                    phase as u8,
                    way.cast_unsigned(),
                    first_facing.cast_unsigned(),
                ]),
            ),
            halves(u16::from_le_bytes([tier, is_fast.into()]), nudge).into(),
        ]
    }

    pub(super) fn check(self) -> Result<()> {
        ensure(self.sunk >= 0, "sunk", "is negative")?;
        ensure(is_within([self.part_x.into()], UNIT - 1), "partX", "is a whole unit or more")?;
        ensure(
            is_within([self.way.into(), self.first_facing.into()], 1),
            "way",
            "and `firstFacing` must be -1, 0 or 1",
        )
    }
}
