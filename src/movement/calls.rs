//! What a game's calls do to a body, between its steps. The arguments have been checked.

use super::Mover;
use super::hold::Hold;
use crate::body::{Air, Arc, Flags, Hook, Knock, Knocked, ModeState};
use crate::collision::Probe;
use crate::event::{LadderEntry, Release};
use crate::number::{Axis, Facing, Fx, Raw, Spot, Vector, shortest_way};
use crate::profile::{FlightFacing, Profile};

/// A knock's gravity is at least this, in units/s², so that a body that never falls comes down.
const LEAST_KNOCK_GRAVITY: Fx = Fx::from_int(300);

impl Mover<'_> {
    /// Puts the body at rest in a new place, holding whatever is there.
    pub fn place(&mut self, at: Spot) {
        self.let_go(Release::Removed);
        (self.body.at, self.body.previous) = (at, at);
        self.body.stop_x();
        self.enter_hold(Hold::Nothing);
        if self.profile.flight.enabled {
            self.enter(ModeState::Fly);
        }
        self.body.flags.insert(Flags::PLACED);
        self.body.flags.remove(Flags::RUNNING);
        self.body.refill();
        self.refit();
        self.settle();
    }

    /// Lets a body that has only been placed stand on, or hold, what is there, with no event.
    pub fn settle(&mut self) {
        if self.body.mode != ModeState::Air(Air::falling(self.body.at.feet)) || self.body.vy != 0 {
            return;
        }
        match self.hold_here(self.profile.climb.catch_when_falling) {
            Hold::Nothing | Hold::Floor(_) if self.water().is_some() => self.enter(ModeState::Swim),
            Hold::Nothing => {}
            Hold::Bar if !self.profile.hang.catch_when_falling => {}
            hold => {
                self.enter_hold(hold);
                self.read_sensors();
            }
        }
    }

    /// Ends a mode that the profile lacks, after the profile, the map or the position has changed.
    pub fn refit(&mut self) {
        self.drop_lacking_moves();
        match self.body.mode {
            mode if mode.suits(self.profile) => {}
            ModeState::Ground { .. }
            | ModeState::Air(_)
            | ModeState::Climb { .. }
            | ModeState::Hang
            | ModeState::Fly => {
                self.let_go(Release::Removed);
                self.enter_hold(Hold::Nothing);
                if self.profile.flight.enabled {
                    self.enter(ModeState::Fly);
                }
            }
            ModeState::Dash(_) => {
                self.body.set_velocity(Vector::ZERO);
                self.come_off(Release::Removed);
            }
            _ => self.come_off(Release::Removed),
        }
        if self.fold(Axis::X) | self.fold(Axis::Y) && !self.body.is(Flags::PLACED) {
            self.body.snap_by_call();
        }
        self.body.flags.insert(Flags::DISTURBED);
        self.read_sensors();
    }

    /// Ends what is no mode, and that the profile lacks.
    fn drop_lacking_moves(&mut self) {
        let Profile { walk, crouch, dash, flight, .. } = self.profile;
        match crouch {
            None if self.body.is(Flags::CROUCHED) => self.stand_up(),
            Some(crouch) if crouch.slide.is_none() => self.end_slide(),
            _ => {}
        }
        if walk.run_speed.is_none() {
            self.body.flags.remove(Flags::RUNNING);
        }
        if dash.is_none() {
            self.body.moves.dash_buffer = 0;
        }
        if !flight.enabled || flight.facing == FlightFacing::Sides {
            self.body.moves.heading = [0, 0];
        }
    }

    pub fn turn(&mut self, facing: Facing) {
        self.body.moves.heading = [0, 0];
        self.face(facing);
        self.refit();
    }

    pub fn shift(&mut self, dx: Raw, dy: Raw) {
        let from = self.body.at;
        self.shove(&self.probe_in_mode(), dx, dy);
        self.check_rope(from);
        let snaps = self.body.snaps;
        self.wrap();
        self.body
            .flags
            .set(Flags::TELEPORTED, self.body.is(Flags::TELEPORTED) || snaps != self.body.snaps);
        self.read_sensors();
    }

    pub fn launch(&mut self, vx: Option<Fx>, vy: Option<Fx>) {
        if vx.or(vy).is_none() || !self.make_room_to_leave() {
            return;
        }
        if let Some(vx) = vx {
            (self.body.vx, self.body.remainder_x) = (self.speed(vx), 0);
        }
        let thrown = Air { arc: Arc::Jump, ..Air::falling(0) };
        match (self.body.mode, vy.map(|vy| self.speed(vy))) {
            (ModeState::Ground { .. }, None | Some(0..)) => {}
            (ModeState::Air(_) | ModeState::Swim, Some(vy @ 0..))
            | (ModeState::Fly | ModeState::Knocked(_) | ModeState::Swing(_), Some(vy)) => {
                (self.body.vy, self.body.remainder_y) = (vy, 0);
            }
            (ModeState::Dash(_), vy) if self.profile.flight.enabled => {
                self.body.vy = vy.unwrap_or(self.body.vy);
                self.come_off(Release::Jump);
            }
            (_, Some(vy)) => self.spring(thrown, vy),
            (
                ModeState::Climb { .. }
                | ModeState::Hang
                | ModeState::Fence
                | ModeState::Wall(_)
                | ModeState::Ledge(_)
                | ModeState::Dash(_),
                None,
            ) => self.spring(thrown, 0),
            (_, None) => {}
        }
    }

    pub fn knock(&mut self, knock: Knock) {
        if !knock.ghost && !self.make_room_to_leave() {
            return;
        }
        if !matches!(self.body.mode, ModeState::Air(_) | ModeState::Knocked(_)) {
            self.body.apex = self.body.at.feet;
        }
        self.let_go(Release::Removed);
        (self.body.remainder_x, self.body.remainder_y) = (0, 0);
        (self.body.vx, self.body.vy) = (self.speed(knock.vx), self.speed(knock.vy));
        self.body.flags.insert(Flags::DISTURBED);
        self.enter(ModeState::Knocked(Knocked {
            gravity: knock
                .gravity
                .unwrap_or(self.profile.fall.gravity.max(LEAST_KNOCK_GRAVITY))
                .to_bits(),
            steps_left: knock.seconds.map_or(0, |seconds| self.setting.rate.steps(seconds)),
            ghost: knock.ghost,
        }));
    }

    /// Fixes a rope to a point, the nearest of its images across a wrap, if the body can swing from it.
    pub fn attach_rope(&mut self, point: Vector) -> bool {
        let centre = self.probe.centre(self.body.at);
        let [x, y] = [(point.x - centre.x, Axis::X), (point.y - centre.y, Axis::Y)]
            .map(|(way, axis)| shortest_way(way, self.probe.view.period(axis)));
        let fixed =
            self.may_grapple().is_ok() && self.fix_rope(centre + Vector::new(x, y), Hook::Point);
        if fixed {
            self.read_sensors();
        }
        fixed
    }

    pub fn release_rope(&mut self) {
        if let ModeState::Swing(_) = self.body.mode {
            self.fly_off_rope();
            self.refit();
        }
    }

    /// Puts the body on the ladder in a column at its present height, if there is one that it may climb.
    pub fn grab_ladder(&mut self, col: i32) -> bool {
        if !(0..self.setting.map.cols()).contains(&col) {
            return false;
        }
        let col = self.probe.nearest_image(col, self.body.at.x);
        let at = self.body.at.with_x(self.probe.across().middle(col));
        let may_climb = self.profile.climb.enabled && !self.profile.flight.enabled;
        let climber = Probe { ladder: Some(col), ..self.probe };
        if !may_climb || !climber.is_on_ladder(col, at.feet) || climber.inside(at).is_some() {
            return false;
        }
        self.let_go(Release::Climb);
        if at != self.body.at {
            (self.body.at, self.body.previous) = (at, at);
            self.body.snap_by_call();
        }
        self.body.stop_x();
        self.take_hold(Hold::Ladder(col), LadderEntry::Side);
        self.refit();
        true
    }
}
