//! Thrown, and out of control.

use super::Mover;
use crate::body::{Air, Flags, Knocked, ModeState};

impl Mover<'_> {
    #[inline(never)]
    pub(super) fn tumble(&mut self, knocked: Knocked) {
        if knocked.ghost {
            let before = self.accelerate(knocked.gravity);
            self.body.at.x += self.distance_x();
            self.body.at.feet += self.distance_y(before);
            self.body.apex = self.body.apex.min(self.body.at.feet);
        } else {
            let probe = self.probe;
            if !self.slip_off_corner(&probe) {
                self.move_across(&probe, false);
            }
            self.fall(&probe, knocked.gravity);
        }
        if let ModeState::Knocked(Knocked { steps_left: steps @ 1.., .. }) = &mut self.body.mode {
            *steps -= 1;
            if *steps == 0 {
                self.regain_control();
            }
        }
    }

    fn regain_control(&mut self) {
        // A ghost may be inside something.
        self.body.flags.insert(Flags::DISTURBED);
        let falling = ModeState::Air(Air::falling(self.body.at.feet));
        self.enter(if self.profile.flight.enabled { ModeState::Fly } else { falling });
    }
}
