//! The gravity of a jump: held at take-off speed, floated at its peak, heavier on release and on the way down.

use super::Mover;
use crate::body::Air;
use crate::input::Button;
use crate::number::{Speed, scale};

impl Mover<'_> {
    #[inline]
    pub(super) fn plain_gravity(&self, air: Air) -> Speed {
        if air.arc.is_jump() {
            self.tuning.jump_gravity
        } else {
            self.profile.fall.gravity.to_bits()
        }
    }

    /// This step's gravity, which goes by the speed that the step starts with.
    pub(super) fn shaped_gravity(&self, air: &mut Air) -> Speed {
        let (jump, vy, held) = (&self.profile.jump, self.body.vy, self.intent.holds(Button::Jump));
        let plain = if air.gravity == 0 { self.plain_gravity(*air) } else { air.gravity };
        // A ceiling ends the hold too, or the body would stick to it.
        if held && vy < 0 && air.hold > 0 {
            air.hold -= 1;
            return 0;
        }
        air.hold = 0;
        match &jump.apex {
            _ if !air.arc.is_jump() => plain,
            Some(apex) if held && vy.abs() < self.speed(apex.threshold) => scale(plain, apex.scale),
            _ if vy >= 0 => scale(plain, jump.fall_scale),
            _ if air.heavy_on_release && !held => scale(plain, jump.release_scale),
            _ => plain,
        }
    }
}
