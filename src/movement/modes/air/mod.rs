//! Jumping and falling.

mod gravity;

use crate::body::{Air, Arc, Can, Edge, Flags, Ignored, ModeState, Near};
use crate::collision::{Probe, Stance};
use crate::event::{LadderEntry, Release};
use crate::input::Button;
use crate::map::Traits;
use crate::movement::Motor;
use crate::movement::landing::Descent;
use crate::movement::support::{Hold, HoldKind};
use crate::number::{Aabb, Facing, Fx, Position, Raw, Speed, scale};
use crate::profile::{FallMode, Profile};
use crate::surface::Thickness;

impl Motor<'_> {
    #[inline(never)]
    pub(in crate::movement) fn move_in_air_in_cadence(&mut self) {
        self.move_in_air::<true>();
    }

    /// `CADENCE` is whether the profile has [one](crate::profile::Tuning::has_cadence).
    #[inline(always)]
    pub(in crate::movement) fn move_in_air<const CADENCE: bool>(&mut self) {
        let (held, mut vy, tuning) = (self.intent.held(Button::Jump), self.body.vy, self.tuning);
        let Some(air) = self.air_mut() else { return };
        let was = (air.arc, vy);
        if air.arc == Arc::HeldJump && (vy >= 0 || !held) {
            if !(CADENCE && tuning.profile.jump.release.is_some()) {
                vy = vy.max(scale(vy, tuning.profile.jump.cut));
            }
            air.arc = Arc::Jump;
        }
        let gravity;
        (gravity, air.hold) = match tuning.has_moves {
            true => air.shaped_gravity(tuning, vy, held),
            false => (air.plain_gravity(tuning), air.hold),
        };
        let (arc, is_locked) = (air.arc, air.lock > 0);
        let has_timers = air.coyote > 0 || is_locked || !matches!(air.ignored, Ignored::Nothing);
        let gravity = self.body.weight(gravity);
        self.body.vy = vy;
        if has_timers {
            self.run_air_timers();
        }
        let is_y_first = CADENCE && self.profile.fall.y_first;
        if !is_y_first {
            self.move_across::<CADENCE>(arc, is_locked, gravity);
        }
        if CADENCE && self.lands_before_move() {
            return;
        }
        if arc == Arc::Fall && self.profile.fall.mode == FallMode::Constant && self.body.vy >= 0 {
            self.body.vy = self.body.vy.max(self.body.weight(tuning.max_fall).min(tuning.max_fall));
        }
        if CADENCE {
            self.fall_in_cadence(
                (was.0, if was.0 == arc { self.body.vy } else { was.1 }),
                arc,
                gravity,
            );
        } else {
            self.fall(gravity);
        }
        if is_y_first && matches!(self.body.mode, ModeState::Air(_)) {
            self.move_across::<CADENCE>(arc, is_locked, gravity);
            // No move up or down follows, to find what is near.
            self.move_to(self.body.at);
        }
        if self.profile.wall.is_some() && self.is_near(Near::WALL) {
            self.catch_wall();
        }
    }

    #[inline(always)]
    fn move_across<const CADENCE: bool>(&mut self, arc: Arc, is_locked: bool, gravity: Speed) {
        let may_steer = !(is_locked && self.obeys_lock());
        let steered = may_steer && !(CADENCE && self.steer_in_cadence(arc)) && self.steer(arc);
        if CADENCE && steered {
            self.leave_gear();
        }
        if !self.slip_off_corner() {
            let nudge = if CADENCE && may_steer { self.nudge() } else { 0 };
            // The stick has its say between its nudges too.
            let is_nudging = CADENCE
                && may_steer
                && self.profile.jump.nudge.is_some()
                && self.intent.side().is_some();
            self.step_x_in_air::<CADENCE>(!(arc.is_jump() || steered || is_nudging), nudge);
        } else if gravity == 0 || (CADENCE && self.may_be_in_cycle) {
            // With nothing to take it below the corner in this step, it would steer back on.
            self.move_to(self.probe_in_mode().sink(self.body.at, 1));
        }
    }

    /// A wall jump faces away from its wall.
    #[inline(never)]
    fn obeys_lock(&self) -> bool {
        let jump = self.profile.wall.as_ref().and_then(|wall| wall.jump.as_ref());
        let is_one_sided =
            jump.is_some_and(|own| own.locks_toward) && self.body.moves.wall_jumps > 0;
        !is_one_sided || self.intent.side() == Some(-self.body.facing)
    }

    #[inline(never)]
    fn run_air_timers(&mut self) {
        let ModeState::Air(mut air) = self.body.mode else { return };
        (air.coyote, air.lock) = (air.coyote.saturating_sub(1), air.lock.saturating_sub(1));
        if !self.still_ignores(air) {
            air.ignored = Ignored::Nothing;
        }
        self.update(ModeState::Air(air));
    }

    fn still_ignores(&self, air: Air) -> bool {
        match air.ignored {
            Ignored::Nothing | Ignored::Bar | Ignored::Level | Ignored::Slope(_) => true,
            Ignored::Ladder(_) | Ignored::Fence => self.body.vy < 0,
            Ignored::Water => self.body.vy < 0 && self.water().is_some(),
            Ignored::Surface(id) => {
                let mut touching = false;
                let reach = self.shape.at(self.body.at).grown(1, self.probe().y_axis().pitch);
                let (probe, surface) = (self.probe(), self.env.surfaces.get(id));
                if let Some(surface) = surface.filter(|own| own.is_met(probe.view)) {
                    surface.each_image(reach, probe.view, |_, _| touching = true);
                }
                touching || self.surface_not_below(id).is_some()
            }
            Ignored::Edge(Edge { on, .. }) => {
                air.coyote > 0
                    || on.surface().is_some_and(|id| self.surface_not_below(id).is_some())
            }
        }
    }

    /// Lets the stick change the horizontal speed, and says whether it is doing so.
    #[inline(always)]
    fn steer(&mut self, arc: Arc) -> bool {
        let steering = self.body.steering(arc, self.tuning);
        let own = steering.top(self.body.is(Flags::RUNNING));
        let top = if arc.is_jump() { own } else { self.scaled(own) };
        let speed = steering.next_speed(self.body.vx, self.intent, top, &self.env.rate);
        let Some(speed) = speed else { return false };
        self.face_stick();
        self.body.vx = speed;
        self.intent.side().is_some()
    }

    /// Slides a box that rests on a corner toward the open side, and says whether it is doing that.
    #[inline(always)]
    pub(in crate::movement) fn slip_off_corner(&mut self) -> bool {
        self.is_near(Near::CORNER)
            && self.shape.foot < self.shape.half
            && self.body.vy >= 0
            && self.slip_if_on_corner()
    }

    #[inline(never)]
    fn slip_if_on_corner(&mut self) -> bool {
        let probe = &self.probe_in_mode();
        let Stance::Slipping { clear } = probe.stance(self.body.at) else { return false };
        // One that falls on past a corner gets clear of it by its own speed.
        let fall = &self.profile.fall;
        if fall.notice.is_some()
            && fall.centre == 0
            && self.whole_speed().signum() == (clear - self.body.at.x).signum()
        {
            return false;
        }
        let speeds =
            [self.profile.fall.centre, self.profile.walk.speed, self.profile.fall.max_speed];
        let speed = speeds.into_iter().find(|&speed| speed > 0).unwrap_or_default();
        let dx = self.distance_toward(clear, self.speed(speed));
        if self.body.vx.signum() * dx.signum() < 0 {
            self.body.vx = 0;
        }
        self.move_x(probe, dx);
        // Its stick or a drift can take it back on.
        let is_led_back = Facing::of(-dx).is_some_and(|back| self.intent.side() == Some(back));
        self.may_be_in_cycle |=
            self.body.at.x == clear && (is_led_back || self.body.drift != [Fx::ZERO; 2]);
        true
    }

    /// `free` is a plain fall, which a profile can pull to the centre of its column.
    #[inline(always)]
    pub(in crate::movement) fn step_x_in_air<const CADENCE: bool>(
        &mut self,
        free: bool,
        nudge: Raw,
    ) {
        if free && self.profile.fall.centre > 0 {
            return self.move_to_centre();
        }
        let vx = self.body.vx;
        let dx = if CADENCE { self.distance_x_in_cadence() + nudge } else { self.distance_x() };
        if self.move_x_in_air(dx) {
            self.hit_wall();
            if self.profile.jump.wall_bounce {
                self.body.vx = -scale(vx, self.profile.jump.wall_bounce_keep);
                self.leave_gear();
                self.face(Facing::of(-vx).unwrap_or(self.body.facing));
            }
        }
    }

    #[inline(never)]
    fn move_to_centre(&mut self) {
        self.body.vx = 0;
        let middle = self.probe().x_axis().middle(self.probe().col_of(self.body.at.x));
        let dx = self.distance_toward(middle, self.speed(self.profile.fall.centre));
        if dx != 0 && !(self.tuning.has_cadence && self.is_back_on_corner(dx)) {
            self.move_x_in_air(self.dx_short_of_last_floor(dx, 0));
        }
    }

    /// Whether a move would put the box on a corner that it has yet to get below, as it may under a cadence.
    fn is_back_on_corner(&self, dx: Raw) -> bool {
        let (at, probe) = (self.body.at, self.probe_in_mode());
        matches!(probe.stance(at), Stance::Unheld)
            && matches!(probe.stance(probe.sweep_x(at, dx).0), Stance::Slipping { .. })
    }

    /// Moves up or down under gravity, into whatever is there.
    #[inline(always)]
    pub(in crate::movement) fn fall(&mut self, gravity: Speed) {
        let before = self.accelerate(gravity);
        let distance = self.distance_y(before);
        self.fall_by(before, distance);
    }

    /// The same by a distance, in a step that began at the speed `before`.
    #[inline(always)]
    pub(in crate::movement) fn fall_by(&mut self, before: Speed, distance: Raw) {
        // A slope or a surface that lifted the body has only caught up with it if its own motion would
        // not have taken it higher.
        let start = self.body.at.feet + self.lift;
        let goal = start + distance;
        let at = self.body.at;
        if goal < at.feet || (goal == at.feet && self.lift == 0 && before + self.body.vy < 0) {
            if self.has_room_to(goal) {
                self.move_y_in_air_space(goal);
            } else if let Some(ceiling) = self.rise_to(goal) {
                let risen = self.body.at.feet - start;
                self.bump(ceiling, self.env.rate.speed_after(before, self.body.vy, risen));
            }
        } else {
            let has_room = self.has_room_to(goal + 1);
            if has_room && !self.may_catch(goal) {
                self.move_y_in_air_space(goal);
            } else {
                self.descend(start, goal, before, has_room);
            }
        }
    }

    /// Whether there may be something to catch, for a body that has room to fall to `goal`.
    #[inline(always)]
    fn may_catch(&self, goal: Raw) -> bool {
        (self.clearance.air_space.near.intersects(Near::LADDER | Near::BAR)
            && self.may_pass_handhold(goal))
            || self
                .profile
                .ledge
                .as_ref()
                .is_some_and(|ledge| self.may_pass_ledge(ledge.reach.to_bits() + 1, goal))
    }

    /// Whether it catches ladders or bars, and there is one between the feet and `end`.
    #[inline(never)]
    fn may_pass_handhold(&self, end: Raw) -> bool {
        let (Profile { climb, hang, .. }, probe, from) = (self.profile, self.probe(), self.body.at);
        if !(climb.catch_when_falling || (hang.catch_when_falling && hang.enabled)) {
            return false;
        }
        let (col, rows) = (probe.col_of(from.x), probe.y_axis().cells(from.feet - 1, end));
        let passed = probe.view.traits_in(&(col..col + 1), &rows);
        let reaches_line = probe.y_axis().line(rows.start + 1) <= end;
        passed.contains(Traits::LADDER) || (passed.contains(Traits::BAR) && reaches_line)
    }

    #[inline(never)]
    fn may_pass_ledge(&self, reach: Raw, goal: Raw) -> bool {
        let (at, area) = (self.body.at, self.shape.at(self.body.at));
        self.intent.side().is_some_and(|side| {
            !self
                .clearance
                .air_space
                .region
                .hold(Position { x: at.x + side.times(reach), feet: goal })
                || self
                    .probe()
                    .may_have(Thickness::Thick, Aabb { bottom: goal, ..area }.grown(reach, 0))
        })
    }

    /// Moves the feet down to `goal`, as far as the first thing that they land on or catch. The body's own
    /// motion began at `start`, at the speed `before`.
    #[inline(never)]
    fn descend(&mut self, start: Raw, goal: Raw, before: Speed, has_room: bool) {
        let (at, probe) = (self.body.at, self.probe_in_mode());
        let below =
            if has_room { None } else { probe.below_since(at, goal, self.body.previous.feet) };
        let end = below.map_or(goal, |below| below.y());
        let ledge =
            self.profile.ledge.as_ref().and_then(|_| self.ledge_on_the_way(&probe, at, end));
        let end =
            ledge.map_or(end, |(corner, side)| probe.hanging_from(corner, side).feet.max(at.feet));
        if self.catch_on_the_way(&probe, end) {
            return;
        }
        if let Some((corner, side)) = ledge {
            return self.grab_ledge(corner, side);
        }
        if has_room {
            return self.move_y_in_air_space(end);
        }
        self.move_to(at.with_feet(end));
        if let Some(below) = below
            && !(self.tuning.has_cadence && self.sinks(&probe, below, goal - end))
        {
            let descent = Descent { before, after: self.body.vy, distance: end - start };
            self.touch_down(&probe, below, descent);
        }
    }

    /// Applies a step of gravity, and gives the vertical speed from before it.
    #[inline]
    pub(in crate::movement) fn accelerate(&mut self, gravity: Speed) -> Speed {
        let before = self.body.vy;
        self.body.vy = self.tuning.after_gravity(before, gravity);
        before
    }

    /// Takes hold of the first ladder or bar between the feet and `end`, unless a floor
    /// is at the same height.
    #[inline]
    fn catch_on_the_way(&mut self, probe: &Probe<'_>, end: Raw) -> bool {
        let (climb, hang) = (&self.profile.climb, &self.profile.hang);
        let ladders = climb.catch_when_falling && probe.map_has(Traits::LADDER);
        let bars = hang.catch_when_falling && hang.enabled && probe.map_has(Traits::BAR);
        if !(ladders || bars) || self.body.vy < 0 || !self.body.mode.can(Can::CATCH) {
            return false;
        }
        if !self.may_pass_handhold(end) {
            return false;
        }
        let from = self.body.at;
        let lines = (probe.y_axis().cell(from.feet) + 1..=probe.y_axis().cell(end))
            .map(|row| probe.y_axis().line(row));
        let hold_at = |feet: Raw| {
            let dropped_from = matches!(self.body.mode,
                ModeState::Air(air) if air.ignored == Ignored::Bar && feet <= air.takeoff);
            let kinds = [(ladders, HoldKind::AnyLadder), (bars && !dropped_from, HoldKind::Bar)];
            let mut kinds = kinds.into_iter().filter(|&(catches, _)| catches);
            Some((feet, kinds.find_map(|(_, kind)| self.hold_at(from.with_feet(feet), kind))?))
        };
        let caught = [from.feet].into_iter().chain(lines).chain([end]).find_map(hold_at);
        let has_floor = |&(feet, hold): &(Raw, Hold)| match hold {
            // Nothing hangs where it could stand: on a corner, or on a floor that it is dropping through.
            Hold::Bar => self.floor_at(from.with_feet(feet)).is_some(),
            _ => probe.floor_at(from.with_feet(feet)).is_some(),
        };
        let Some((feet, hold)) = caught.filter(|caught| !has_floor(caught)) else { return false };
        self.end_mode(Release::Climb);
        self.body.stop_x();
        self.take_hold(from.with_feet(feet), Some(hold), LadderEntry::Fall);
        true
    }
}
