//! Hanging from a bar.

use super::Mover;
use super::hold::Hold;
use crate::body::{Air, ModeState, Parted};
use crate::event::{LadderEntry, Release};
use crate::map::Traits;
use crate::number::{Facing, Raw, scale};

impl Mover<'_> {
    #[inline]
    pub(super) fn try_drop_from_bar(&mut self) -> bool {
        if !self.intent.is_down() || self.body.mode != ModeState::Hang {
            return false;
        }
        self.let_go(Release::Drop);
        self.body.stop_x();
        self.take_off(Air { parted: Parted::Bar, ..Air::falling(self.body.at.feet) });
        true
    }

    #[inline(never)]
    pub(super) fn hang(&mut self) {
        self.face_stick();
        self.body.vx = self.intent.along_x(self.scaled(self.speed(self.profile.hang.speed)));
        let dx = self.distance_x();
        self.glide_or_stop(self.along_handholds(dx, Traits::BAR));
        self.leave_bar_if_off(Release::End);
    }

    /// As much of `dx` as ends no further than the middle of the first column without `held_by`, so
    /// that no speed swings a body across a gap.
    pub(super) fn along_handholds(&self, dx: Raw, held_by: Traits) -> Raw {
        let Some(way) = Facing::of(dx) else { return 0 };
        let (at, probe) = (self.body.at, &self.probe);
        let (mut col, row) = (probe.col_of(at.x), probe.row_of(at.feet));
        while way.times(probe.across().middle(col) - at.x) < dx.abs() {
            let ahead = way.times(probe.across().middle(col) - at.x);
            if ahead > 0 && !probe.view.has(col, row, held_by) {
                return way.times(ahead);
            }
            col += way.times(1);
        }
        dx
    }

    pub(super) fn check_bar(&mut self) {
        let moved = self.body.at != self.body.previous;
        self.leave_bar_if_off(if self.setting.edited && !moved {
            Release::Removed
        } else {
            Release::End
        });
    }

    fn leave_bar_if_off(&mut self, otherwise: Release) {
        let hold = self.hold_here(!self.probe.is_on_bar(self.body.at));
        let cause = match hold {
            Hold::Bar => return,
            Hold::Ladder(_) => Release::Climb,
            Hold::Floor(_) if self.probe.is_on_bar(self.body.at) => Release::End,
            Hold::Floor(_) | Hold::Nothing => otherwise,
        };
        self.let_go(cause);
        self.swing_to(hold);
    }

    /// Goes sideways from a ladder or a bar to the next hold, or falls as from an edge.
    pub(super) fn swing_to(&mut self, hold: Hold) {
        if let Hold::Nothing = hold {
            self.body.vx = scale(self.body.vx, self.profile.fall.walk_off_carry);
        }
        self.take_hold(hold, LadderEntry::Side);
    }
}
