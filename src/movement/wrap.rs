//! Keeping a position inside the map's wrap, and inside the limits.

use super::Mover;
use crate::body::{Flags, ModeState, Parted};
use crate::event::{EventKind, Release};
use crate::limits;
use crate::number::{Axis, Raw, UNIT, Vector};

const FARTHEST: Raw = limits::COORDINATE as Raw * UNIT;

impl Mover<'_> {
    #[inline]
    pub(super) fn wrap(&mut self) {
        if self.profile.wrap && [Axis::X, Axis::Y].iter().any(|&axis| self.setting.map.wraps(axis))
        {
            for axis in [Axis::X, Axis::Y] {
                if self.fold(axis) {
                    self.body.flags.insert(Flags::WRAPPED);
                    self.body.snap();
                    self.emit(EventKind::Wrapped { axis });
                }
            }
        }
        if self.is_past_limit() {
            self.stop_at_limit();
        }
    }

    #[inline(always)]
    fn is_past_limit(&self) -> bool {
        self.body.at.x.abs().max(self.body.at.feet.abs()) > FARTHEST
    }

    /// Brings the centre back into the map along an axis that wraps, and says whether it was out.
    /// Every other position of the body's moves with it, so differences stay true.
    pub(super) fn fold(&mut self, axis: Axis) -> bool {
        let period = self.probe.view.period(axis);
        let centre = match axis {
            Axis::X => self.body.facing.sliver(self.body.at.x),
            Axis::Y => self.body.at.feet - self.probe.shape.height / 2,
        };
        if period == 0 || (0..period).contains(&centre) {
            return false;
        }
        let shift = centre.rem_euclid(period) - centre;
        self.move_rope(if axis == Axis::X { Vector::new(shift, 0) } else { Vector::new(0, shift) });
        let body = &mut *self.body;
        if axis == Axis::X {
            (body.at.x, body.previous.x) = (body.at.x + shift, body.previous.x + shift);
            return true;
        }
        // A fall through the wrap can go on for ever, so its length stops growing somewhere.
        let shifted = |y: Raw| (y + shift).clamp(-2 * FARTHEST, 2 * FARTHEST);
        (body.at.feet, body.previous.feet) = (body.at.feet + shift, body.previous.feet + shift);
        body.apex = shifted(body.apex);
        if let ModeState::Air(air) = &mut body.mode {
            air.takeoff = shifted(air.takeoff);
            if matches!(air.parted, Parted::Bar | Parted::Level | Parted::Slope(_))
                && body.at.feet - air.takeoff > period
            {
                air.parted = Parted::Nothing;
            }
        }
        true
    }

    fn move_rope(&mut self, shift: Vector) {
        if let Some(mut rope) = self.rope() {
            rope.swing.anchor = rope.swing.anchor + shift;
            rope.bends.iter_mut().for_each(|bend| bend.at = bend.at + shift);
            self.keep_rope(&rope);
        }
    }

    #[cold]
    fn stop_at_limit(&mut self) {
        self.come_back_to_limit();
        self.check_hold();
        // A rope that is fixed beyond the limit has pulled the body out again, so it breaks.
        if self.is_past_limit() {
            self.come_back_to_limit();
            self.come_off(Release::Removed);
        }
    }

    fn come_back_to_limit(&mut self) {
        let at = self.body.at;
        if at.x.abs() > FARTHEST {
            self.body.at.x = at.x.clamp(-FARTHEST, FARTHEST);
            self.body.stop_x();
        }
        if at.feet.abs() > FARTHEST {
            self.body.at.feet = at.feet.clamp(-FARTHEST, FARTHEST);
            self.body.stop_y();
        }
        self.body.apex = self.body.apex.min(self.body.at.feet);
        self.body.flags.insert(Flags::DISTURBED);
    }
}
