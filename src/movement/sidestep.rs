//! Stepping off a ladder sideways.

use super::Mover;
use crate::collision::{Probe, Vertical};
use crate::event::LadderLeave;
use crate::map::Traits;
use crate::number::{Facing, Raw, Spot};

impl Mover<'_> {
    pub(super) fn step_sideways(&mut self, col: i64, side: Facing) {
        self.face(side);
        let (at, climb, down) = (self.body.at, &self.profile.climb, self.probe.down());
        let above = down.line(down.cell(at.feet));
        let mut lines = [above, above + down.pitch];
        lines.sort_unstable_by_key(|&line| ((line - at.feet).abs(), line));

        let near = |line: Raw| (line - at.feet).abs() <= climb.side_tolerance.to_bits();
        let usable = |&line: &Raw| {
            self.reaches_line(col, line) && self.has_way_off(col, at.with_feet(line), side)
        };
        let way_off = lines
            .into_iter()
            .filter(|&line| near(line) || (climb.align_to_row && above != at.feet))
            .find(usable);
        let to_middle = self.probe.across().middle(col) - at.x;
        match way_off {
            Some(line) if near(line) => {
                self.body.at.feet = line;
                self.walk_on_ladder(col, Raw::MAX);
            }
            Some(line) => self.align_to(col, line),
            // With no way off, it can still come to the middle of the ladder.
            None if side.times(to_middle) > 0 && self.can_leave_ladder() => {
                self.walk_on_ladder(col, to_middle.abs())
            }
            None => (self.body.vx, self.body.vy) = (0, 0),
        }
    }

    /// Whether the climber could climb to a row line.
    fn reaches_line(&self, col: i64, line: Raw) -> bool {
        let (at, climber) = (self.body.at, Probe { ladder: Some(col), ..self.probe });
        let way = if line < at.feet { Vertical::Up } else { Vertical::Down };
        let free = climber.sweep_y(at, line - at.feet);
        free.feet == line
            && climber.along_ladder(col, at.feet, line, way, self.profile.climb.broken).feet == line
    }

    /// Whether the centre could leave the ladder's column sideways from `at`, and would be allowed to.
    fn has_way_off(&self, col: i64, at: Spot, side: Facing) -> bool {
        let next = col + side.times(1);
        let edge = self.probe.across().line(col.max(next));
        let distance = side.times(side.times(edge - at.x).max(0));
        // A climber can come level with a false brick that its box already overlaps, and a glide would pass.
        let area = self.probe.shape.at(at);
        let mut rows = self.probe.down().cells(area.top, area.bottom);
        let is_shut = rows.any(|row| self.probe.view.has_side(next, row, side.side_met()));
        if is_shut || self.probe.inside(at).is_some() || self.probe.glide(at, distance).1 {
            return false;
        }
        let there = at.with_x(edge);
        self.profile.climb.exit_to_air
            || self.probe.ground_ahead(there, side, 0)
            || self.probe.can_hold_ladder(next, at.feet, &self.profile.climb)
            || (self.profile.hang.enabled && self.probe.is_on_bar(there))
    }

    fn align_to(&mut self, col: i64, line: Raw) {
        let (gap, climb) = (line - self.body.at.feet, &self.profile.climb);
        let speed = if gap < 0 { climb.speed } else { climb.down_speed };
        self.body.vy = self.scaled(self.speed(speed)) * gap.signum();
        let dy = self.distance_y(self.body.vy);
        if dy.abs() >= gap.abs() {
            self.body.remainder_y = 0;
        }
        let (at, climber) = (self.body.at, Probe { ladder: Some(col), ..self.probe });
        let dy = dy.abs().min(gap.abs());
        self.body.vx = 0;
        self.body.at = climber.sweep_y(at, dy * gap.signum());
    }

    /// Moves sideways at walking speed, by `most` at the most, and lets go once the centre has left.
    fn walk_on_ladder(&mut self, col: i64, most: Raw) {
        self.body.stop_y();
        self.body.vx = self.intent.along_x(self.scaled(self.tuning.grip.top(false, false)));
        let dx = self.distance_x().clamp(-most, most);
        self.glide_or_stop(self.along_handholds(dx, Traits::LADDER | Traits::BAR));
        let beyond = self.body.facing.times(self.probe.col_of(self.body.at.x) - col) > 0;
        if beyond || !self.probe.is_on_ladder(col, self.body.at.feet) {
            self.get_off_sideways();
        }
    }

    fn get_off_sideways(&mut self) {
        let (at, shape) = (self.body.at, self.probe.shape);
        let step =
            self.probe.floor_between(at.x, at.feet - shape.step_up, at.feet + shape.step_down);
        let stepped = step.map(|floor| self.probe.sweep_y(at, floor.y - at.feet));
        self.body.at = stepped.unwrap_or(at);
        self.leave_ladder(LadderLeave::Side);
        self.swing_to(self.hold_here(true));
    }
}
