//! Hanging from the top corner of a solid, and rolling on top of it.

use super::Mover;
use crate::body::{Ledge, ModeState};
use crate::collision::{Corner, Probe, Stance};
use crate::event::{EventKind, Release};
use crate::number::{Facing, Point, Raw, Spot, Vector, mul_div};

impl Mover<'_> {
    /// The first corner that the head passes as the feet fall from `from` to `end`, and that the body
    /// could hang from.
    #[inline(never)]
    pub(super) fn ledge_on_the_way(
        &self,
        probe: &Probe<'_>,
        from: Spot,
        end: Raw,
    ) -> Option<(Corner, Facing)> {
        let (rules, side) = (self.profile.ledge.as_ref()?, self.intent.side()?);
        if self.body.vy <= 0 || self.intent.is_down() {
            return None;
        }
        let height = probe.shape.height;
        // A surface counts by relative motion, so one that rises past the head is caught too.
        let (moving, before) = (self.setting.surfaces_move, self.body.previous.feet - height);
        let was_below_head = |corner: Corner| match corner.on.surface() {
            Some(_) if moving => corner.at.y - corner.dy > before,
            _ => corner.at.y > from.feet - height,
        };
        let top = before.min(from.feet - height) - self.setting.surfaces.fastest().1;
        let ahead = (from.x, side, rules.reach.to_bits());
        let corner = probe.corner_ahead(ahead, (top, end - height), &rules.tag, |corner| {
            // The way down is known to be free until the feet are level with the corner.
            let near = from.with_feet(from.feet.max(corner.at.y));
            was_below_head(corner) && probe.can_reach_hang(near, probe.hanging_from(corner, side))
        })?;
        Some((corner, side))
    }

    /// Whether the side of the box is against a corner that the head has yet to come down to. The wall
    /// under it must not catch the body first.
    pub(super) fn is_passing_ledge(&self, side: Facing) -> bool {
        let (at, height) = (self.body.at, self.probe.shape.height);
        self.ledge_on_the_way(&self.probe, at, at.feet + height).is_some_and(|(_, own)| own == side)
    }

    pub(super) fn grab_ledge(&mut self, corner: Corner, side: Facing) {
        self.let_go(Release::Climb);
        self.body.at = self.probe.hanging_from(corner, side);
        self.body.apex = self.body.at.feet;
        self.body.stop_x();
        self.body.stop_y();
        self.face(side);
        let surface = corner.on.surface();
        self.enter(ModeState::Ledge(Ledge { side, surface, rolling: 0, rolled: Vector::ZERO }));
        let Point { x, y } = corner.at.into();
        self.emit(EventKind::LedgeStart { on: corner.on, x, y });
    }

    pub(super) fn try_leave_ledge(&mut self) -> bool {
        let ModeState::Ledge(ledge @ Ledge { rolling: 0, .. }) = self.body.mode else {
            return false;
        };
        if self.intent.is_down() {
            self.come_off(Release::Drop);
        } else if self.intent.is_up() && self.probe.room_on_top(self.body.at, ledge.side).is_some()
        {
            self.body.mode = ModeState::Ledge(Ledge { rolling: 1, ..ledge });
            self.emit(EventKind::RollUp);
        } else {
            return false;
        }
        true
    }

    /// A roll-up goes at a steady speed up the wall and then across the top. The way is looked at again
    /// in every step, so nothing that has come into it is entered.
    #[inline(never)]
    pub(super) fn hang_from_ledge(&mut self, ledge: Ledge) {
        let (hanging, height) = (ledge.hanging_place(self.body.at), self.probe.shape.height);
        if ledge.rolling == 0 {
            return;
        }
        let Some(across) = self.probe.room_on_top(hanging, ledge.side) else {
            return self.come_off(Release::Removed);
        };
        let time = self.profile.ledge.as_ref().map(|rules| rules.climb_time).unwrap_or_default();
        let steps = self.setting.rate.few_steps(time).max(ledge.rolling);
        let way = mul_div(height + across, ledge.rolling.into(), steps.into());
        let risen = hanging.with_feet(hanging.feet - way.min(height));
        let at = self.probe.glide(risen, ledge.side.times((way - height).max(0))).0;
        (self.body.at, self.body.apex) = (at, at.feet);
        if ledge.rolling == steps {
            self.body.at = self.probe.sink(at, self.probe.down().pitch);
            return self.come_off(Release::Climb);
        }
        let rolled = Vector::new(at.x - hanging.x, at.feet - hanging.feet);
        self.body.mode = ModeState::Ledge(Ledge { rolling: ledge.rolling + 1, rolled, ..ledge });
    }

    pub(super) fn check_ledge(&mut self, ledge: Ledge) {
        let hanging = ledge.hanging_place(self.body.at);
        let tag = self.profile.ledge.as_ref().map_or("", |rules| &rules.tag);
        match self.probe.corner_held(hanging, ledge.side, tag) {
            None => self.come_off(Release::Removed),
            Some(_)
                if ledge.rolling == 0 && matches!(self.probe.stance(hanging), Stance::Held(_)) =>
            {
                self.come_off(Release::End);
            }
            Some(corner) => {
                self.body.mode = ModeState::Ledge(Ledge { surface: corner.on.surface(), ..ledge });
            }
        }
    }
}
