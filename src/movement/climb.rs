//! On a ladder.

use super::Mover;
use super::hold::Hold;
use crate::body::{Air, ModeState, Parted, Senses};
use crate::collision::{Below, Climbed, Probe, Stance, Vertical};
use crate::event::{LadderEntry, LadderLeave, Release};
use crate::number::{Raw, Spot};
use crate::profile::LadderExit;

impl Mover<'_> {
    #[inline]
    pub(super) fn try_grab_ladder(&mut self) -> bool {
        let Some(way) = self.way_to_climb() else { return false };
        let (entry, parted) = match (self.body.mode, way) {
            (ModeState::Ground { .. } | ModeState::Hang, Vertical::Up) => {
                (LadderEntry::Bottom, Parted::Nothing)
            }
            (ModeState::Ground { .. }, Vertical::Down) => (LadderEntry::Top, Parted::Nothing),
            (ModeState::Air(air), _) if self.profile.climb.grab_in_air => {
                (LadderEntry::Fall, air.parted)
            }
            (ModeState::Wall(_), _) if self.profile.climb.grab_in_air => {
                (LadderEntry::Fall, Parted::Nothing)
            }
            (ModeState::Swim, _) => (LadderEntry::Side, Parted::Nothing),
            _ => return false,
        };
        let Some((col, feet)) = self.ladder_in_reach(way) else { return false };
        if self.body.vy < 0 && parted == Parted::Ladder(self.probe.view.home(col, 0).0 as i32) {
            return false;
        }
        self.let_go(Release::Climb);
        self.body.at.feet = feet;
        self.body.stop_x();
        self.take_hold(Hold::Ladder(col), entry);
        true
    }

    #[inline]
    pub(super) fn way_to_climb(&self) -> Option<Vertical> {
        match (self.intent.is_up(), self.intent.is_down()) {
            (true, _) => Some(Vertical::Up),
            (_, down) => down.then_some(Vertical::Down),
        }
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
            _ if y <= 0 && x != 0 && self.waits_at_top(col) => {
                self.get_off_at_end(col, Vertical::Up, 0)
            }
            Some(side) if y == 0 || !leads_on() => self.step_sideways(col, side),
            _ if y != 0 => {
                let top =
                    self.scaled(self.speed(if y < 0 { climb.speed } else { climb.down_speed }));
                self.body.vy = self.intent.along_y(top);
                let dy = self.distance_y(self.body.vy);
                self.climb_by(col, way, dy);
                self.drift_on_ladder(col);
            }
            _ => {
                (self.body.vx, self.body.vy) = (0, 0);
                self.drift_on_ladder(col);
            }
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
            let x =
                if climber.overlaps_col(at.x, col) { at.x } else { climber.across().middle(col) };
            let (risen, ceiling) = climber.rise(at.with_x(x), at.feet - feet);
            self.body.at.feet = risen.feet;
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
        let waits = way == Vertical::Up && self.profile.climb.stop_at_top;
        if on_surface || (at_end && self.body.at.feet == feet && !waits) {
            self.get_off_at_end(col, way, if on_surface { 0 } else { left_over });
        }
    }

    fn glide_to_centre(&mut self, climber: &Probe<'_>, col: i64) {
        let (middle, glide) = (self.probe.across().middle(col), self.profile.climb.glide);
        self.body.vx = 0;
        let keeps_offset = self.profile.climb.drift > 0 && (glide == 0 || self.intent.x() != 0);
        if keeps_offset && self.probe.col_of(self.body.at.x) == col {
            return;
        }
        let dx = match glide == 0 {
            true => middle - self.body.at.x,
            false => self.distance_toward(middle, self.scaled(self.speed(glide))),
        };
        self.glide(climber, dx);
    }

    fn waits_at_top(&self, col: i64) -> bool {
        let (feet, climb) = (self.body.at.feet, &self.profile.climb);
        climb.stop_at_top
            && self.probe.along_ladder(col, feet, feet, Vertical::Up, climb.broken).at_end
    }

    /// Lets the stick move the centre about within the ladder's column.
    fn drift_on_ladder(&mut self, col: i64) {
        let (drift, at) = (self.profile.climb.drift, self.body.at);
        let is_on_it =
            matches!(self.body.mode, ModeState::Climb { .. }) && self.probe.col_of(at.x) == col;
        if drift > 0 && is_on_it && self.intent.x() != 0 {
            self.body.vx = self.intent.along_x(self.scaled(self.speed(drift)));
            let dx = self.distance_x();
            let there = self.shoved_across(&self.probe_in_mode(), self.within_column(dx));
            // A slope beside the ladder would lift the feet off it.
            self.body.at = if there.feet == at.feet { there } else { at };
        }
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
            self.leave_ladder(leave);
            self.body.at = at;
            self.enter_hold(Hold::Floor(floor));
        } else if let Some(at) = clear.filter(|_| left_over > 0) {
            self.leave_ladder(leave);
            self.take_off(Air { parted: Parted::Bar, ..Air::falling(at.feet) });
            self.body.at = self.probe.sink(at, left_over);
        }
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
        self.leave_ladder(leave);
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
