//! What a game's calls do to a body, between its steps. The arguments have been checked.

use core::mem::discriminant;

use super::Motor;
use super::support::{Hold, HoldKind};
use crate::body::{Air, Arc, Bend, Cadence, Flags, Hook, Knock, Knocked, Mode, ModeState, Record};
use crate::collision::Yielding;
use crate::event::{EventKind, LadderEntry, Release};
use crate::id::Terrain;
use crate::number::{Axis, Facing, Fx, Position, Raw, Vector};
use crate::profile::{FlightFacing, Profile, Shape};

/// A knock's gravity is at least this, in units/s², so that a body that never falls comes down.
const LEAST_KNOCK_GRAVITY: Fx = Fx::from_int(300);

impl Motor<'_> {
    /// Puts the body at rest in a new place, or the nearest that fits, holding whatever is there.
    pub fn place(&mut self, at: Position) {
        self.place_unheld(at);
        if self.embedded || self.body.at != at {
            self.leave_overlap();
        }
        self.take_what_is_there(Self::read_sensors);
    }

    /// The same, whether or not it fits.
    pub fn place_exactly(&mut self, at: Position) {
        self.place_unheld(at);
        self.take_what_is_there(Self::read_sensors);
    }

    fn place_unheld(&mut self, at: Position) {
        self.end_mode(Release::Removed);
        self.body.stop_x();
        self.enter_hold(self.body.at, None);
        self.put_down(at);
        self.enter_weightless();
        (self.body.exited_ladder, self.body.cadence) = (
            None,
            Cadence {
                first_facing: self.body.cadence.first_facing,
                way: self.body.cadence.first_facing,
                ..Cadence::default()
            },
        );
        self.body.flags.insert(Flags::PLACED);
        self.body.flags.remove(Flags::RUNNING);
        self.body.refill();
        self.end_moves_it_lacks();
    }

    /// Puts a body that nothing holds at a place, as if it had always been there.
    fn put_down(&mut self, at: Position) {
        self.put_at(at);
        if self.has_surfaces {
            self.look_for_overlap_pile();
            self.look_for_overlap();
        }
        self.body.previous = at;
        if let ModeState::Air(_) = self.body.mode {
            self.enter_hold(at, None);
        }
    }

    /// Moves a body that has only been placed out of a shallow overlap.
    fn leave_overlap(&mut self) {
        self.look_for_overlap();
        if let Some(at) = self.way_out().filter(|_| self.body.vy == 0) {
            self.put_down(at);
            self.refit();
        }
    }

    /// The same after a change of profile, which may have changed the size of its box.
    pub fn resize(&mut self, old: &Shape) {
        self.refit();
        // Its feet have not moved, so what it stands on is not in its way, and nor is what stands on it.
        let probe = self.probe_in_mode().yielding(Yielding::Riders);
        let probe = self.body.mode.carrier().map_or(probe, |id| probe.pushed_by(id));
        let size = |shape: &Shape| (shape.half, shape.height, shape.foot);
        if size(old) != size(probe.shape)
            && !self.body.is_ghost()
            && let Some(at) = probe.way_out(self.body.at)
        {
            self.put_at(at);
            self.refit();
        }
    }

    /// Lets a body that has only been placed stand on, or hold, what is there, with no event. Between steps
    /// it also leaves a shallow overlap with a surface that was added after it, or whose way out one has stopped
    /// blocking. Within one, that surface may be about to push it.
    pub fn settle(&mut self, is_between_steps: bool) {
        let is_no_edit = |on: Terrain| on.surface().is_some() || self.env.edits.is_none();
        if is_between_steps && self.probe_in_mode().inside(self.body.at).is_some_and(is_no_edit) {
            self.leave_overlap();
        }
        self.take_what_is_there(|_| ());
    }

    /// Takes a floor, a ladder or a bar, and reads the sensors there. If there is none, it acts `otherwise` first.
    fn take_what_is_there(&mut self, otherwise: impl FnOnce(&mut Self)) {
        let at = self.body.at;
        if self.body.mode != ModeState::Air(Air::falling(at.feet)) || self.body.vy != 0 {
            return otherwise(self);
        }
        match self.hold_here(self.profile.climb.catch_when_falling) {
            None | Some(Hold::Floor(_)) if self.hold_at(at, HoldKind::Water).is_some() => {
                otherwise(self);
                self.enter_hold(at, Some(Hold::Water));
            }
            None => otherwise(self),
            Some(Hold::Bar) if !self.profile.hang.catch_when_falling => otherwise(self),
            hold => {
                self.enter_hold(at, hold);
                self.read_sensors();
            }
        }
    }

    pub fn mode(&self) -> Mode {
        self.body.mode.mode()
    }

    /// Takes a hold where the body is, with no event, if there is one of that kind.
    pub fn take(&mut self, kind: HoldKind) -> bool {
        let hold = self.hold_at(self.body.at, kind).filter(|_| !self.profile.flight.enabled);
        hold.inspect(|&hold| self.enter_hold(self.body.at, Some(hold))).is_some()
    }

    /// Ends a mode that the profile lacks, after the profile, the map or the position has changed.
    pub fn refit(&mut self) {
        self.end_moves_it_lacks();
        self.read_sensors();
    }

    fn end_moves_it_lacks(&mut self) {
        self.drop_lacking_moves();
        match self.body.mode {
            mode if mode.suits(self.profile) => {}
            ModeState::Ground { .. }
            | ModeState::Air(_)
            | ModeState::Climb { .. }
            | ModeState::Hang
            | ModeState::Fly => {
                self.end_mode(Release::Removed);
                self.enter_hold(self.body.at, None);
                self.enter_weightless();
            }
            ModeState::Dash(_) => {
                self.body.set_velocity(Vector::ZERO);
                self.release_hold(Release::Removed);
            }
            _ => self.release_hold(Release::Removed),
        }
        if self.wrap_on(Axis::X) | self.wrap_on(Axis::Y) && !self.body.is(Flags::PLACED) {
            self.body.snap_by_call();
        }
        self.body.flags.insert(Flags::DIRTY);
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
        if !self.tuning.has_cadence {
            self.body.cadence = Cadence::default();
        }
        if dash.is_none() {
            self.body.moves.dash_buffer = 0;
        }
        if !flight.enabled || flight.facing == FlightFacing::Sides {
            self.body.moves.heading = [0, 0];
        }
    }

    /// Becomes another world's body. Whatever that ends or starts has its event, so that those stay in pairs.
    pub fn take_motion(&mut self, given: Record, bends: &[Bend]) {
        let changes_mode = match (self.body.mode, given.mode) {
            (ModeState::Attached(old), ModeState::Attached(new)) => old.to != new.to,
            (ModeState::Custom(old), ModeState::Custom(new)) => old.name != new.name,
            (old, new) => discriminant(&old) != discriminant(&new),
        };
        if given.moves.slide == 0 {
            self.end_slide();
        }
        if self.body.is(Flags::CROUCHED) && !given.is(Flags::CROUCHED) {
            self.stand_up();
        }
        if changes_mode {
            self.end_mode(Release::Removed);
        }
        let old = self.replace_record(given);
        self.ropes.set(given.id, bends);
        let starts = [
            changes_mode.then(|| self.start_event()).flatten(),
            (given.is(Flags::CROUCHED) && !old.is(Flags::CROUCHED))
                .then_some(EventKind::CrouchStart),
            (given.moves.slide > 0 && old.moves.slide == 0).then_some(EventKind::SlideStart),
        ];
        starts.into_iter().flatten().for_each(|start| self.emit(start));
        // That world's map may wrap otherwise.
        self.wrap_on(Axis::X);
        self.wrap_on(Axis::Y);
        // It may have room there that it lacks here.
        if let Some(clear) = self.way_out().filter(|_| !given.is(Flags::EMBEDDED)) {
            self.relocate(clear);
        }
    }

    /// The nearest place that fits, for a box that is a little way into a solid.
    fn way_out(&self) -> Option<Position> {
        self.embedded.then(|| self.probe_in_mode().way_out(self.body.at))?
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

    /// Puts the body in another place, or the nearest that fits, as it is. What it holds there is looked for in its next step.
    pub fn relocate(&mut self, at: Position) {
        self.translate_with_rope(at - self.body.at);
        self.body.previous = at;
        self.body.snap_by_call();
        if let ModeState::Climb { .. } = self.body.mode {
            let col = self.probe().view.home(self.probe().col_of(at.x), 0).0;
            self.update(ModeState::Climb { col: col.clamp(0, self.env.map.cols().into()) as i32 });
        }
        self.put_at(at);
        if let Some(clear) = self.way_out() {
            self.translate_with_rope(clear - at);
            self.put_at(clear);
        }
        self.keep_within_limit();
        if self.body.mode.has_surface() {
            // That would carry it from afar.
            self.check_hold();
        } else if let Some(floor) = self.body.mode.footing().and_then(|_| self.floor_underfoot()) {
            self.set_footing(Some(floor.footing));
        }
        self.refit();
    }

    /// A floor or a wall keeps the part of it that would take the body off.
    pub fn set_velocity(&mut self, vx: Fx, vy: Fx) {
        let (vx, vy) = (self.speed(vx), self.speed(vy));
        self.leave_gear();
        self.leave_table();
        self.body.set_velocity(match self.body.mode {
            ModeState::Attached(_) | ModeState::Ledge(_) => return,
            ModeState::Wall(_) => Vector::new(0, vy.max(0)),
            ModeState::Swim(_) => Vector::new(vx, vy),
            mode => Vector::new(
                vx,
                if mode == ModeState::Hang || mode.footing().is_some() { 0 } else { vy },
            ),
        });
    }

    pub fn launch(&mut self, vx: Option<Fx>, vy: Option<Fx>) {
        if vx.or(vy).is_none() || self.profile.area || !self.make_room_to_leave() {
            return;
        }
        if let Some(vx) = vx {
            (self.body.vx, self.body.remainder_x) = (self.speed(vx), 0);
            self.leave_gear();
        }
        if let Some(shot) = &self.profile.shot {
            if let Some(vy) = vy {
                (self.body.vy, self.body.remainder_y) = (self.speed(vy), 0);
            }
            self.shoot(shot.on_hit);
            return self.refit();
        }
        self.detach(Release::Jump);
        let thrown = Air { arc: Arc::Jump, ..Air::falling(0) };
        match (self.body.mode, vy.map(|vy| self.speed(vy))) {
            (ModeState::Ground { .. }, None | Some(0..)) => {}
            (ModeState::Air(_) | ModeState::Swim(_), Some(vy @ 0..))
            | (ModeState::Fly | ModeState::Knocked(_) | ModeState::Swing(_), Some(vy)) => {
                (self.body.vy, self.body.remainder_y) = (vy, 0);
                self.leave_table();
            }
            (mode, vy) if mode.coasts() && self.profile.flight.enabled => {
                self.body.vy = vy.unwrap_or(self.body.vy);
                self.release_hold(Release::Jump);
            }
            (_, Some(vy)) => self.launch_into_air(thrown, vy),
            (
                ModeState::Climb { .. }
                | ModeState::Rungs(_)
                | ModeState::Hang
                | ModeState::Fence
                | ModeState::Wall(_)
                | ModeState::Ledge(_)
                | ModeState::Dash(_)
                | ModeState::Custom(_),
                None,
            ) => self.launch_into_air(thrown, 0),
            (_, None) => {}
        }
    }

    pub fn knock(&mut self, knock: Knock) {
        if self.profile.area || !(knock.ghost || self.make_room_to_leave()) {
            return;
        }
        self.end_mode(Release::Removed);
        (self.body.remainder_x, self.body.remainder_y) = (0, 0);
        (self.body.vx, self.body.vy) = (self.speed(knock.vx), self.speed(knock.vy));
        self.body.flags.insert(Flags::DIRTY);
        self.enter(ModeState::Knocked(Knocked {
            gravity: knock
                .gravity
                .unwrap_or(self.profile.fall.gravity.max(LEAST_KNOCK_GRAVITY))
                .to_bits(),
            steps_left: knock.seconds.map_or(0, |seconds| self.env.rate.steps(seconds)),
            ghost: knock.ghost,
        }));
    }

    /// Fixes a rope to a point, the nearest of its images across a wrap, if the body can swing from it.
    pub fn attach_rope(&mut self, point: Vector) -> bool {
        let centre = self.probe().centre(self.body.at);
        let anchor = centre + self.probe().view.shortest(point - centre);
        let fixed = self.may_grapple().is_ok() && self.fix_rope(anchor, Hook::Point);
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
        if !(0..self.env.map.cols()).contains(&col) {
            return false;
        }
        let middle = self.probe().x_axis().middle(self.probe().nearest_image(col, self.body.at.x));
        let at = self.body.at.with_x(middle);
        let hold = self.hold_at(at, HoldKind::Ladder(col));
        if hold.is_none()
            || !(ModeState::Climb { col }).suits(self.profile)
            || !self.fits(at, ModeState::Climb { col })
        {
            return false;
        }
        self.end_mode(Release::Climb);
        if at != self.body.at {
            self.body.previous = at;
            self.body.snap_by_call();
        }
        self.body.stop_x();
        self.take_hold(at, hold, LadderEntry::Side);
        self.refit();
        true
    }
}
