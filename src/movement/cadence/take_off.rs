//! The delay before a jump, and what its start takes from the body's speed.

use crate::body::{Air, Arc, ModeState};
use crate::event::JumpStyle;
use crate::movement::Motor;
use crate::number::Speed;
use crate::profile::{AirHorizontal, JumpTier, Profile};

impl<'a> Motor<'a> {
    /// Starts the delay before a jump from the ground, if there is one, and says whether there is.
    pub(in crate::movement) fn wind_up(&mut self) -> bool {
        let jump = &self.profile.jump;
        let has_delay = jump.delay > 0 && matches!(self.body.mode, ModeState::Ground { .. });
        if has_delay {
            self.wait_to_jump(self.env.rate.steps_u16(jump.delay));
        }
        has_delay
    }

    /// A later step of that delay.
    pub(in crate::movement) fn go_on_winding_up(&mut self) {
        if self.body.cadence.jump_delay > 1 {
            self.wait_to_jump(self.body.cadence.jump_delay - 1);
        } else {
            self.jump(JumpStyle::Plain);
        }
    }

    fn wait_to_jump(&mut self, steps: u16) {
        // The press is the cue in each step.
        (self.body.cadence.jump_delay, self.body.jump_buffer) = (steps, 2);
        if self.is_poised() {
            self.face_stick();
            self.aim_jump(false);
        }
    }

    /// Whether it stands for a jump that it has already aimed.
    pub(in crate::movement) fn is_poised(&self) -> bool {
        self.body.cadence.jump_delay > 0 && !self.profile.jump.walks_in_delay
    }

    pub(in crate::movement) fn turns_at_take_off(&self) -> bool {
        let Profile { walk, jump, .. } = self.profile;
        let takes_time = walk.turn_delay > 0 && jump.horizontal == AirHorizontal::Keep;
        !(self.is_poised() || takes_time || walk.inertia.is_some())
    }

    /// Before a jump.
    pub(in crate::movement) fn choose_tier(&mut self) {
        let (tiers, pace) = (&self.profile.jump.tiers, self.whole_speed().abs());
        self.body.cadence.tier =
            tiers.iter().rposition(|tier| pace >= self.speed(tier.from)).unwrap_or(0) as u8;
    }

    pub(super) fn tier(&self) -> Option<&'a JumpTier> {
        self.profile.jump.tiers.get(usize::from(self.body.cadence.tier))
    }

    /// The upward speed of a plain jump.
    pub(in crate::movement) fn jump_speed(&self) -> Speed {
        self.speed(self.tier().map_or(self.profile.jump.speed, |tier| tier.speed))
    }

    /// A jump from the ground has that step's walk, and then its boost. Says whether it has had the walk.
    pub(in crate::movement) fn boost(&mut self) -> bool {
        let boost = self.intent.along_x(self.speed(self.profile.jump.boost));
        let footing = self.body.mode.footing().filter(|_| self.profile.jump.boost > 0);
        if let Some(grip) = footing.map(|own| self.grip(own.on)) {
            self.body.vx = self.walking_speed(grip, self.top_on(grip));
        }
        self.body.vx = self.env.rate.limited(self.body.vx + boost);
        footing.is_some()
    }

    /// After a jump has begun. If it has `walked` in this step, it does not steer too.
    pub(in crate::movement) fn begin_arc(&mut self, style: JumpStyle, walked: bool) {
        let is_usual = matches!(style, JumpStyle::Plain | JumpStyle::Air);
        self.body.cadence.jump_delay = 0;
        if let Some(Air { arc: Arc::Jump | Arc::HeldJump, lock, .. }) = self.air_mut() {
            *lock = (*lock).max(walked.into());
            self.body.cadence.air_steps = is_usual.into();
        }
        if self.profile.jump.horizontal != AirHorizontal::Keep || !is_usual {
            self.leave_gear();
        }
        self.jump_in_gear();
    }
}
