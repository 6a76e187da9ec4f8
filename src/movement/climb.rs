//! On a ladder.

use super::Mover;
use super::hold::Hold;
use crate::body::{Air, ModeState, Parted, Senses};
use crate::collision::{Below, Climbed, Probe, Stance, Vertical};
use crate::event::{BarLeave, LadderEntry, LadderLeave};
use crate::map::Traits;
use crate::number::{Facing, Raw, Spot};
use crate::profile::LadderExit;

impl Mover<'_> {
    #[inline]
    pub(super) fn try_grab_ladder(&mut self) -> bool {
        let way = match (self.intent.is_up(), self.intent.is_down()) {
            (true, _) => Vertical::Up,
            (_, true) => Vertical::Down,
            _ => return false,
        };
        let (entry, parted) = match (self.body.mode, way) {
            (ModeState::Ground { .. } | ModeState::Hang, Vertical::Up) => {
                (LadderEntry::Bottom, Parted::Nothing)
            }
            (ModeState::Ground { .. }, Vertical::Down) => (LadderEntry::Top, Parted::Nothing),
            (ModeState::Air(air), _) if self.profile.climb.grab_in_air => {
                (LadderEntry::Fall, air.parted)
            }
            _ => return false,
        };
        let Some((col, feet)) = self.ladder_in_reach(way) else { return false };
        if self.body.vy < 0 && parted == Parted::Ladder(self.probe.view.home(col, 0).0 as i32) {
            return false;
        }
        self.let_go(LadderLeave::Side, BarLeave::Climb);
        self.body.at.feet = feet;
        self.body.stop_x();
        self.take_hold(Hold::Ladder(col), entry);
        true
    }

    /// The ladder that pressing `way` would grab, and the height at which the feet would get on it.
    pub(super) fn ladder_in_reach(&self, way: Vertical) -> Option<(i64, Raw)> {
        let (at, grounded) = (self.body.at, matches!(self.body.mode, ModeState::Ground { .. }));
        let (col, feet) = self.probe.ladder_in_reach(at, way, grounded, &self.profile.climb)?;
        let climber = Probe { ladder: Some(col), ..self.probe };
        // A surface under the feet is a floor to a climber too.
        let barred = way == Vertical::Down && climber.floor_at(at).is_some();
        let embeds = feet != at.feet && climber.inside(at.with_feet(feet)).is_some();
        (!barred && !embeds).then_some((col, feet))
    }

    #[inline(never)]
    pub(super) fn climb(&mut self, col: i32) {
        let col = self.probe.nearest_image(col, self.body.at.x);
        let climb = &self.profile.climb;
        let (x, y) = (self.intent.x(), self.intent.y());
        let way = if y < 0 { Vertical::Up } else { Vertical::Down };
        let sideways = self.intent.side().filter(|_| climb.exit == LadderExit::Anywhere);
        // Up and down win over sideways, for as long as they lead anywhere.
        let leads_on = || {
            let at_end = self
                .probe
                .along_ladder(col, self.body.at.feet, self.body.at.feet, way, climb.broken)
                .at_end;
            y.abs() >= x.abs() && (at_end || self.probe.can_climb(col, self.body.at, way, climb))
        };
        match sideways {
            Some(side) if y == 0 || !leads_on() => self.step_sideways(col, side),
            _ if y != 0 => {
                let top =
                    self.scaled(self.speed(if y < 0 { climb.speed } else { climb.down_speed }));
                self.body.vy = self.intent.along_y(top);
                let dy = self.distance_y(self.body.vy);
                self.climb_by(col, way, dy);
            }
            _ => (self.body.vx, self.body.vy) = (0, 0),
        }
        if let ModeState::Climb { .. } = self.body.mode {
            self.body.apex = self.body.at.feet;
        }
    }

    fn climb_by(&mut self, col: i64, way: Vertical, dy: Raw) {
        let climber = Probe { ladder: Some(col), ..self.probe };
        self.glide_to_centre(&climber, col);

        let (at, rule) = (self.body.at, self.profile.climb.broken);
        let Climbed { feet, at_end } = climber.along_ladder(col, at.feet, at.feet + dy, way, rule);
        let mut on_surface = false;
        if way == Vertical::Up {
            let (risen, ceiling) = climber.rise(at, at.feet - feet);
            self.body.at = risen;
            if ceiling.is_some() {
                self.feel(Senses::HIT_CEILING);
            }
        } else {
            let below = climber.below(at, feet);
            self.body.at.feet = below.map_or(feet, Below::y);
            on_surface = below.is_some();
        }
        let left_over = at.feet + dy - self.body.at.feet;
        if left_over != 0 {
            self.body.stop_y();
        }
        if on_surface || (at_end && self.body.at.feet == feet) {
            self.get_off_at_end(col, way, if on_surface { 0 } else { left_over });
        }
    }

    fn glide_to_centre(&mut self, climber: &Probe<'_>, col: i64) {
        let (middle, glide) = (self.probe.across().middle(col), self.profile.climb.glide);
        self.body.vx = 0;
        let dx = match glide == 0 {
            true => middle - self.body.at.x,
            false => self.distance_toward(middle, self.scaled(self.speed(glide))),
        };
        self.glide(climber, dx);
    }

    /// Steps onto the floor at a ladder's end. Going down, with `left_over` to go and no floor, it falls.
    fn get_off_at_end(&mut self, col: i64, way: Vertical, left_over: Raw) {
        let (above, beneath) = self.probe.slack_at_end(col, self.body.at);
        let standing_at = |at: Spot| {
            let floor = self.probe.floor_between(at.x, at.feet - above, at.feet + beneath);
            let places = floor.map(|floor| at.with_feet(floor.y)).into_iter().chain([at]);
            places.filter(|&spot| self.probe.inside(spot).is_none()).find_map(|spot| {
                match self.probe.stance(spot) {
                    Stance::Held(floor) => Some((spot, floor)),
                    Stance::Slipping { .. } | Stance::Unheld => None,
                }
            })
        };
        let clear = self.probe.clear_of_sides(col, self.body.at, self.profile.climb.snap.to_bits());
        let leave = if way == Vertical::Up { LadderLeave::Top } else { LadderLeave::Bottom };
        if let Some((at, floor)) = standing_at(self.body.at).or_else(|| standing_at(clear?)) {
            self.let_go(leave, BarLeave::End);
            self.body.at = at;
            self.enter_hold(Hold::Floor(floor));
        } else if let Some(at) = clear.filter(|_| left_over > 0) {
            self.let_go(leave, BarLeave::End);
            self.take_off(Air { parted: Parted::Bar, ..Air::falling(at.feet) });
            self.body.at = self.probe.sink(at, left_over);
        }
    }

    fn step_sideways(&mut self, col: i64, side: Facing) {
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
        if self.probe.inside(at).is_some() || self.probe.glide(at, distance).1 {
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
        self.body.vx = self.intent.along_x(self.scaled(self.tuning.grip.top));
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
        self.let_go(LadderLeave::Side, BarLeave::End);
        self.swing_to(self.hold_here(true));
    }

    pub(super) fn check_ladder(&mut self, col: i32) {
        let (at, across) = (self.body.at, self.probe.across());
        let col = self.probe.nearest_image(col, at.x);
        let reach = self.profile.climb.snap.to_bits().max(across.pitch / 2);
        let leave = match (across.middle(col) - at.x).abs() > reach {
            true => LadderLeave::Side,
            false if self.probe.is_on_ladder(col, at.feet) => return,
            false if self.setting.edited || at == self.body.previous => LadderLeave::Removed,
            false if at.feet < self.body.previous.feet => LadderLeave::Top,
            false => LadderLeave::Bottom,
        };
        self.let_go(leave, BarLeave::End);
        self.swing_to(self.hold_here(false));
    }

    /// Before a body is thrown from where it is: moves a climber clear of a wall beside the ladder. Gives
    /// `false` for one in an opening that is narrower than its box, who must stay on the ladder.
    pub(super) fn make_room_to_leave(&mut self) -> bool {
        let climber = self.probe_in_mode();
        let Some(col) = climber.ladder else { return true };
        let clear = self.probe.clear_of_sides(col, self.body.at, self.profile.climb.snap.to_bits());
        self.body.at = clear.unwrap_or(self.body.at);
        clear.is_some() || climber.inside(self.body.at).is_some()
    }

    /// A climber who overlaps the solids beside the ladder must stay on it.
    pub(super) fn can_leave_ladder(&self) -> bool {
        self.probe.inside(self.body.at).is_none()
    }
}
