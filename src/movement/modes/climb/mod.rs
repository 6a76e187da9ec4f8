//! On a ladder.

mod just_left;
mod sidestep;

use crate::body::{Air, Can, Ignored, ModeState, Senses};
use crate::collision::{Below, ClimbOutcome, Probe, Vertical};
use crate::event::{LadderEntry, LadderLeave, Release};
use crate::movement::Motor;
use crate::movement::support::Hold;
use crate::number::{Fx, Position, Raw, Speed, approach, scale};
use crate::profile::{ClimbProfile, LadderExit, or_at_once};

impl Motor<'_> {
    #[inline]
    pub(in crate::movement) fn try_grab_ladder(&mut self) -> bool {
        let mode = self.body.mode;
        let Some(way) = self.way_to_climb().filter(|_| mode.can(Can::GRAB) && !self.is_off_beat())
        else {
            return false;
        };
        let entry = match (mode, way) {
            (ModeState::Ground { .. } | ModeState::Hang, Vertical::Up) => LadderEntry::Bottom,
            (ModeState::Ground { .. }, Vertical::Down) => LadderEntry::Top,
            (ModeState::Swim(_), _) => LadderEntry::Side,
            _ if mode.can(Can::FALL) && self.profile.climb.grab_in_air => LadderEntry::Fall,
            _ => return false,
        };
        let Some((col, feet)) = self.ladder_in_reach(way) else { return false };
        let own = self.probe().view.home(col, 0).0 as i32;
        let jumped_off = matches!(mode, ModeState::Air(air) if air.ignored == Ignored::Ladder(own));
        if (jumped_off && self.body.vy < 0) || self.has_just_left(col, feet) {
            return false;
        }
        self.end_mode(Release::Climb);
        self.body.stop_x();
        self.take_hold(self.body.at.with_feet(feet), Some(Hold::Ladder(col)), entry);
        true
    }

    fn is_within_reach(&self, col: i32, margin: Raw) -> bool {
        let (x, axis) = (self.body.at.x, self.probe().x_axis());
        let reach = self.profile.climb.snap.to_bits().max(axis.pitch / 2);
        (axis.middle(self.probe().nearest_image(col, x)) - x).abs() <= reach + margin
    }

    #[inline]
    pub(in crate::movement) fn way_to_climb(&self) -> Option<Vertical> {
        match (self.intent.is_up(), self.intent.is_down()) {
            (true, _) => Some(Vertical::Up),
            (_, down) => down.then_some(Vertical::Down),
        }
    }

    /// The ladder that pressing `way` would grab, and the height at which the feet would get on it.
    pub(in crate::movement) fn ladder_in_reach(&self, way: Vertical) -> Option<(i64, Raw)> {
        self.ladder_in_reach_by(&self.profile.climb, way)
    }

    /// The same by other rules than its own.
    #[inline(always)]
    pub(in crate::movement) fn ladder_in_reach_by(
        &self,
        climb: &ClimbProfile,
        way: Vertical,
    ) -> Option<(i64, Raw)> {
        let (at, grounded) = (self.body.at, matches!(self.body.mode, ModeState::Ground { .. }));
        let (col, feet) = self.probe().ladder_in_reach(at, way, grounded, climb)?;
        let climber = self.probe().climbing(col);
        // A surface under the feet is a floor to a climber too.
        let barred = way == Vertical::Down && climber.floor_at(at).is_some();
        let embeds = feet != at.feet && climber.inside(at.with_feet(feet)).is_some();
        (!barred && !embeds).then_some((col, feet))
    }

    #[inline(never)]
    pub(in crate::movement) fn climb(&mut self, col: i32) {
        let col = self.probe().nearest_image(col, self.body.at.x);
        let climb = &self.profile.climb;
        let (x, y) = (self.intent.x(), self.intent.y());
        let way = if y < 0 { Vertical::Up } else { Vertical::Down };
        let sideways = self.intent.side().filter(|_| climb.exit == LadderExit::Anywhere);
        // Up and down win over sideways, for as long as they lead anywhere.
        let leads_on = || {
            y.abs() >= x.abs()
                && (self.is_at_end(col, way)
                    || self.probe().can_climb(col, self.body.at, way, climb))
        };
        match sideways {
            _ if y <= 0 && x != 0 && climb.stop_at_top && self.is_at_end(col, Vertical::Up) => {
                self.get_off_at_end(col, Vertical::Up, 0)
            }
            Some(side)
                if y == 0 || !leads_on() || self.turns_off_before_dead_end(col, way, side) =>
            {
                self.step_sideways(col, side)
            }
            _ if y != 0 => {
                let dy = self.climbing_distance(way, y.abs());
                // Between strides it keeps still.
                if dy != 0 || !self.tuning.has_cadence {
                    self.climb_by(col, way, dy);
                }
                self.drift_on_ladder(col);
            }
            _ => {
                (self.body.vx, self.body.vy) = (0, 0);
                self.mark_time();
                self.drift_on_ladder(col);
            }
        }
    }

    /// Sets its speed on a ladder for a tilt of the stick, and gives this step's distance down.
    pub(in crate::movement) fn climbing_distance(&mut self, way: Vertical, tilt: Fx) -> Raw {
        let dy = self.stride_on_ladder(way).unwrap_or_else(|| {
            let climb = &self.profile.climb;
            let (speed, sign) =
                if way == Vertical::Up { (climb.speed, -1) } else { (climb.down_speed, 1) };
            let goal = sign * scale(self.scaled(self.speed(speed)), tilt);
            self.body.vy = self.climbing_speed(self.body.vy, goal);
            self.distance_y(self.body.vy)
        });
        self.whole_distance_y(dy)
    }

    /// A climber's speed on one axis. It builds from rest, and stops or turns at once.
    pub(in crate::movement) fn climbing_speed(&self, speed: Speed, goal: Speed) -> Speed {
        approach(speed.clamp(goal.min(0), goal.max(0)), goal, or_at_once(self.profile.climb.accel))
    }

    fn climb_by(&mut self, col: i64, way: Vertical, dy: Raw) {
        let climber = self.probe().climbing(col);
        self.glide_to_centre(&climber, col);

        let (at, rule) = (self.body.at, self.profile.climb.broken);
        let ClimbOutcome { feet, at_end } =
            climber.along_ladder(col, at.feet, at.feet + dy, way, rule);
        let mut on_surface = false;
        let is_clear = climber.overlaps_col(at.x, col)
            && self.has_room_to(feet + Raw::from(way == Vertical::Down));
        if is_clear {
            self.move_y_in_air_space(feet);
        } else if way == Vertical::Up {
            // A box that is wholly beside the ladder is held to the room over the ladder too.
            let x =
                if climber.overlaps_col(at.x, col) { at.x } else { climber.x_axis().middle(col) };
            let (risen, ceiling) = climber.rise(at.with_x(x), at.feet - feet);
            let (risen, own_ceiling) =
                if x == at.x { (risen, None) } else { climber.rise(at, at.feet - risen.feet) };
            let ceiling = ceiling.or(own_ceiling);
            self.move_to(risen);
            if ceiling.is_some() {
                self.note_hit(Senses::HIT_CEILING);
            }
        } else {
            let below = climber.below(at, feet);
            self.move_to(at.with_feet(below.map_or(feet, Below::y)));
            on_surface = below.is_some();
        }
        let left_over = at.feet + dy - self.body.at.feet;
        if left_over != 0 {
            self.body.stop_y();
        }
        let waits = way == Vertical::Up && self.profile.climb.stop_at_top;
        if on_surface || (at_end && self.body.at.feet == feet && !waits) {
            self.get_off_at_end(col, way, if on_surface { 0 } else { left_over });
        }
    }

    fn glide_to_centre(&mut self, climber: &Probe<'_>, col: i64) {
        let (middle, glide) = (self.probe().x_axis().middle(col), self.profile.climb.glide);
        self.body.vx = 0;
        let keeps_offset = self.profile.climb.drift > 0 && (glide == 0 || self.intent.x() != 0);
        if keeps_offset && self.probe().col_of(self.body.at.x) == col {
            return;
        }
        let dx = match glide == 0 {
            true => middle - self.body.at.x,
            false => self.distance_toward(middle, self.scaled(self.speed(glide))),
        };
        if dx != 0 {
            self.move_x(climber, dx);
        }
    }

    fn is_at_end(&self, col: i64, way: Vertical) -> bool {
        let feet = self.body.at.feet;
        self.probe().along_ladder(col, feet, feet, way, self.profile.climb.broken).at_end
    }

    /// Lets the stick move the centre about within the ladder's column.
    fn drift_on_ladder(&mut self, col: i64) {
        let (drift, at) = (self.profile.climb.drift, self.body.at);
        let is_on_it =
            matches!(self.body.mode, ModeState::Climb { .. }) && self.probe().col_of(at.x) == col;
        if drift > 0 && is_on_it && self.intent.x() != 0 {
            self.body.vx = self.intent.along_x(self.scaled(self.speed(drift)));
            let dx = self.distance_x();
            let there = self.shoved_x(&self.probe_in_mode(), self.within_column(dx));
            // A slope beside the ladder would lift the feet off it.
            self.move_to(if there.feet == at.feet { there } else { at });
        }
    }

    /// Steps onto the floor at a ladder's end. Going down, with `left_over` to go and no floor, it falls.
    fn get_off_at_end(&mut self, col: i64, way: Vertical, left_over: Raw) {
        let (above, beneath) = self.probe().slack_at_end(col, self.body.at);
        let standing_at = |at: Position| {
            let floor = self.probe().floor_between(at.x, at.feet - above, at.feet + beneath);
            let floor = floor.filter(|own| !self.probe().climbing(col).skips_ceiling(at, own.y));
            let places = floor.map(|floor| at.with_feet(floor.y)).into_iter().chain([at]);
            let mut places = places.filter(|&position| self.probe().inside(position).is_none());
            places.find_map(|position| Some((position, self.floor_at(position)?)))
        };
        let clear =
            self.probe().clear_of_sides(col, self.body.at, self.profile.climb.snap.to_bits());
        let leave = if way == Vertical::Up { LadderLeave::Top } else { LadderLeave::Bottom };
        if let Some((at, floor)) = standing_at(self.body.at).or_else(|| standing_at(clear?)) {
            self.leave_ladder(leave);
            self.enter_hold(at, Some(Hold::Floor(floor)));
        } else if let Some(at) = clear.filter(|_| left_over > 0) {
            self.leave_ladder(leave);
            self.move_to(at);
            self.take_off(Air { ignored: Ignored::Bar, ..Air::falling(at.feet) });
            self.move_to(self.probe().sink(at, left_over));
        }
    }

    pub(in crate::movement) fn check_ladder(&mut self, col: i32) {
        let at = self.body.at;
        let leave = match !self.is_within_reach(col, 0) {
            true => LadderLeave::Side,
            false if self.own_hold().is_some() => return,
            false if self.env.edits.is_some() || at == self.body.previous => LadderLeave::Removed,
            false if at.feet < self.body.previous.feet => LadderLeave::Top,
            false => LadderLeave::Bottom,
        };
        self.leave_ladder(leave);
        self.swing_to(self.hold_here(false));
    }

    /// Before a body is thrown from where it is: moves a climber clear of a wall beside the ladder. Gives
    /// `false` for one in an opening that is narrower than its box, who must stay on the ladder.
    pub(in crate::movement) fn make_room_to_leave(&mut self) -> bool {
        let climber = self.probe_in_mode();
        let Some(col) = climber.ladder() else { return true };
        let clear =
            self.probe().clear_of_sides(col, self.body.at, self.profile.climb.snap.to_bits());
        self.move_to(clear.unwrap_or(self.body.at));
        clear.is_some() || climber.inside(self.body.at).is_some()
    }

    /// A climber who overlaps the solids beside the ladder must stay on it.
    pub(in crate::movement) fn can_leave_ladder(&self) -> bool {
        self.probe().inside(self.body.at).is_none()
    }
}
