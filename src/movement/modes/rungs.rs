//! On a surface that is a ladder, which takes its climber along.

use crate::body::{Air, Can, Ignored, ModeState, Senses};
use crate::collision::Vertical;
use crate::event::{EventKind, LadderEntry, LadderLeave, Release};
use crate::id::SurfaceId;
use crate::movement::Motor;
use crate::movement::support::Hold;
use crate::number::{Aabb, Facing, Raw};
use crate::profile::LadderExit;
use crate::surface::Surface;

impl Motor<'_> {
    pub(in crate::movement) fn try_grab_rungs(&mut self) -> bool {
        let (climb, mode, at) = (&self.profile.climb, self.body.mode, self.body.at);
        let Some(way) = self.way_to_climb().filter(|_| climb.enabled && mode.can(Can::GRAB)) else {
            return false;
        };
        let entry = match (mode, way) {
            (ModeState::Ground { .. }, Vertical::Down) if climb.enter_from_top => LadderEntry::Top,
            (_, Vertical::Down) | (ModeState::Air(Air { ignored: Ignored::Fence, .. }), _) => {
                return false;
            }
            (ModeState::Ground { .. }, _) => LadderEntry::Bottom,
            _ if mode.can(Can::FALL) && climb.grab_in_air => LadderEntry::Fall,
            (ModeState::Swim(_), _) => LadderEntry::Side,
            _ => return false,
        };
        let leads_on = |own: &Surface, ladder: Aabb| match way {
            Vertical::Up => ladder.top < at.feet,
            Vertical::Down => {
                let is_open = |at| self.probe().pushed_by(own.id).sink(at, 1) != at;
                // It is drawn to the middle as it goes down.
                at.feet < ladder.bottom && is_open(at) && is_open(at.with_x(self.middle_of(ladder)))
            }
        };
        let Some((id, _)) = self.probe().rungs_at(at, climb.snap.to_bits(), leads_on) else {
            return false;
        };
        self.end_mode(Release::Climb);
        self.body.stop_x();
        self.body.stop_y();
        self.enter(ModeState::Rungs(id));
        self.emit(EventKind::LadderEnter { col: -1, at: entry });
        true
    }

    #[inline(never)]
    pub(in crate::movement) fn climb_rungs(&mut self, id: SurfaceId) {
        let Some(Hold::Rungs(ladder)) = self.own_hold() else { return self.check_rungs() };
        let (y, steps_off) = (self.intent.y(), self.profile.climb.exit == LadderExit::Anywhere);
        if y == 0 {
            self.body.set_velocity(Default::default());
            if steps_off && self.intent.side().is_some() {
                self.face_stick();
                self.body.vx = self.intent.along_x(self.scaled(self.tuning.grip.top(false, false)));
                self.get_off_rungs(LadderLeave::Side);
            }
            return;
        }
        let (probe, from) = (self.probe().pushed_by(id), self.body.at);
        let middle = self.middle_of(ladder);
        let dx = match self.scaled(self.speed(self.profile.climb.glide)) {
            0 => middle - from.x,
            speed => self.distance_toward(middle, speed),
        };
        let beside =
            Some(probe.sweep_x(from, dx).0).filter(|own| own.feet == from.feet).unwrap_or(from);
        let dy = self.climbing_distance(if y < 0 { Vertical::Up } else { Vertical::Down }, y.abs());
        let goal = (from.feet + dy).clamp(ladder.top, ladder.bottom);
        let at = probe.sweep_y(beside, goal - from.feet);
        self.move_to(at);
        if y < 0 && at.feet != goal {
            self.body.stop_y();
            self.note_hit(Senses::HIT_CEILING);
        } else if y < 0 && at.feet == ladder.top && self.floor_underfoot().is_some() {
            self.get_off_rungs(LadderLeave::Top);
        } else if y > 0 && (at.feet == ladder.bottom || probe.sink(at, 1) == at) {
            self.get_off_rungs(LadderLeave::Bottom);
        }
    }

    fn middle_of(&self, ladder: Aabb) -> Raw {
        (ladder.left + ladder.right + Raw::from(self.body.facing == Facing::Right)) >> 1
    }

    pub(in crate::movement) fn check_rungs(&mut self) {
        if self.own_hold().is_none() {
            self.get_off_rungs(LadderLeave::Removed);
        }
    }

    fn get_off_rungs(&mut self, leave: LadderLeave) {
        self.leave_ladder(leave);
        self.swing_to(self.hold_here(false));
    }
}
