//! Leaving a floor, a ladder or a bar on purpose.

use super::Mover;
use crate::body::{Air, Arc, ModeState, Parted};
use crate::event::{BarLeave, EventKind, LadderLeave};
use crate::number::Speed;
use crate::profile::{AirHorizontal, JumpKind};
use crate::surface::Terrain;

impl Mover<'_> {
    #[inline]
    pub(super) fn try_drop_through(&mut self) -> bool {
        if self.body.jump_buffer == 0 || !self.intent.is_down() || !self.profile.one_way_drop {
            return false;
        }
        let ModeState::Ground { footing, .. } = self.body.mode else { return false };
        let parted = match footing.on {
            Terrain::Surface(id) => Parted::Surface(id),
            Terrain::Cell { col, row } if self.probe.is_slope(col.into(), row.into()) => {
                Parted::Slope(col)
            }
            Terrain::Cell { .. } => Parted::Level,
        };
        let air = Air { parted, ..Air::falling(self.body.at.feet) };
        // A solid under any part of the foot span holds, whatever is under the centre.
        if !footing.one_way || self.probe_in_air(air).floor_at(self.body.at).is_some() {
            return false;
        }
        self.body.jump_buffer = 0;
        self.take_off(air);
        let (x, y) = self.centre();
        self.emit(EventKind::Dropped { x, y });
        true
    }

    #[inline]
    pub(super) fn try_jump(&mut self) -> bool {
        let jump = &self.profile.jump;
        if self.body.jump_buffer == 0 || jump.kind == JumpKind::None {
            return false;
        }
        let allowed = match self.body.mode {
            ModeState::Ground { .. } => true,
            ModeState::Air(air) => air.coyote > 0,
            ModeState::Climb { .. } => jump.from_ladder && self.can_leave_ladder(),
            ModeState::Hang => jump.from_hang,
            ModeState::Fly | ModeState::Knocked(_) => false,
        };
        if allowed {
            self.jump();
        }
        allowed
    }

    fn jump(&mut self) {
        let jump = &self.profile.jump;
        self.body.jump_buffer = 0;
        self.face_stick();
        // A climber has no speed across to keep, so the stick gives it one.
        if jump.horizontal == AirHorizontal::Fixed
            || matches!(self.body.mode, ModeState::Climb { .. })
        {
            self.body.vx = self.intent.along_x(self.speed(jump.air_speed));
        }
        let arc = if jump.kind == JumpKind::Variable { Arc::HeldJump } else { Arc::Jump };
        self.spring(arc, -self.speed(jump.speed));
        let (x, y) = self.centre();
        self.emit(EventKind::Jumped { x, y });
    }

    /// Leaves whatever holds the body, at a vertical speed.
    pub(super) fn spring(&mut self, arc: Arc, vy: Speed) {
        let parted = match self.body.mode {
            ModeState::Climb { col } => Parted::Ladder(col),
            ModeState::Hang if vy >= 0 => Parted::Bar,
            _ => Parted::Nothing,
        };
        self.let_go(LadderLeave::Jump, BarLeave::Jump);
        self.take_off(Air { arc, parted, ..Air::falling(self.body.at.feet) });
        self.body.vy = vy;
    }
}
