//! The gravity of a jump: held at take-off speed, floated at its peak, heavier on release and on the way down.

use core::hint::select_unpredictable;

use crate::body::Air;
use crate::number::{Speed, scale};
use crate::profile::Tuning;

impl Air {
    #[inline]
    pub(in crate::movement) fn plain_gravity(&self, tuning: &Tuning) -> Speed {
        select_unpredictable(
            self.arc.is_jump(),
            tuning.jump_gravity,
            tuning.profile.fall.gravity.to_bits(),
        )
    }

    /// This step's gravity, which goes by the speed that the step starts with, and by the jump button. Also
    /// gives what is left of the hold.
    #[inline]
    pub(in crate::movement) fn shaped_gravity(
        &self,
        tuning: &Tuning,
        vy: Speed,
        held: bool,
    ) -> (Speed, u16) {
        let jump = &tuning.profile.jump;
        let plain = if self.gravity == 0 { self.plain_gravity(tuning) } else { self.gravity };
        // A ceiling ends the hold too, or the body would stick to it.
        if held && vy < 0 && self.hold > 0 {
            return (0, self.hold - 1);
        }
        let gravity = match &jump.apex {
            _ if !self.arc.is_jump() => plain,
            Some(apex) if held && vy.abs() < tuning.apex_speed => scale(plain, apex.scale),
            _ if vy >= 0 => scale(plain, jump.fall_scale),
            _ if self.heavy_on_release && !held => scale(plain, jump.release_scale),
            _ => plain,
        };
        (gravity, 0)
    }
}
