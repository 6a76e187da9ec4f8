//! Turning velocities and shoves into swept changes of position.

use super::Motor;
use super::landing::Descent;
use crate::body::{Can, Flags, Footing, Near, Senses};
use crate::collision::{Passing, Probe, Stance, WalkOutcome, farthest};
use crate::event::SupportLoss;
use crate::id::Terrain;
use crate::number::{Facing, Position, Raw, Speed, Vector, approach};

impl Motor<'_> {
    /// This step's distance on x at the body's speed.
    #[inline(always)]
    pub(super) fn distance_x(&mut self) -> Raw {
        self.env.rate.travel(self.body.vx, self.body.vx, &mut self.body.remainder_x)
    }

    /// This step's distance down, as the body's speed goes from `before` to what it is now.
    #[inline(always)]
    pub(super) fn distance_y(&mut self, before: Speed) -> Raw {
        self.env.rate.travel(before, self.body.vy, &mut self.body.remainder_y)
    }

    /// Applies a step of gravity, and gives this step's distance on both axes.
    pub(super) fn motion_under(&mut self, gravity: Speed) -> Vector {
        let before = self.accelerate(gravity);
        Vector::new(self.distance_x(), self.distance_y(before))
    }

    /// This step's distance toward `x` at a speed that is not the body's own.
    pub(super) fn distance_toward(&mut self, x: Raw, speed: Speed) -> Raw {
        let gap = x - self.body.at.x;
        let speed = speed * gap.signum();
        let step = self.env.rate.travel(speed, speed, &mut self.body.remainder_x);
        if step.abs() >= gap.abs() {
            self.body.remainder_x = 0;
        }
        approach(0, gap, step.abs())
    }

    /// Moves along x off the ground, and says whether something was in the way.
    #[inline]
    pub(super) fn move_x(&mut self, probe: &Probe<'_>, dx: Raw) -> bool {
        let (at, blocked) = probe.sweep_x(self.body.at, dx);
        self.lift += (self.body.at.feet - at.feet).max(0);
        self.move_to(at);
        blocked
    }

    /// The same under its mode's rules.
    #[inline(always)]
    pub(super) fn move_x_in_air(&mut self, dx: Raw) -> bool {
        let Some(way) = Facing::of(dx) else { return false };
        (self.is_near(Near::WALL) && self.is_walled(way))
            || (!self.move_x_in_air_space(dx) && self.move_x_in_mode(dx))
    }

    #[inline(never)]
    fn move_x_in_mode(&mut self, dx: Raw) -> bool {
        self.move_x(&self.probe_in_mode(), dx)
    }

    /// The same for the body's own motion, which a wall ends.
    pub(super) fn move_x_or_stop(&mut self, dx: Raw) {
        if dx != 0 && !self.air_sweep_in_air_space(dx) && self.move_x(&self.probe(), dx) {
            self.hit_wall();
        }
    }

    /// Follows the floor, for a mode that goes on without one.
    pub(super) fn walk_by(&mut self, footing: Footing, dx: Raw) {
        let (at, walked) = self.probe_in_mode().walk(self.body.at, dx, false);
        self.move_to(at);
        match walked {
            WalkOutcome::Fell(rest) => self.move_x_or_stop(rest),
            WalkOutcome::Wall(_) => self.hit_wall(),
            WalkOutcome::Arrived(_) | WalkOutcome::Refused(_) => {}
        }
        match self.floor_underfoot() {
            Some(floor) => self.set_footing(Some(floor.footing)),
            None => self.lose_floor(footing, SupportLoss::Edge),
        }
    }

    /// Moves the feet up to `goal`, and names the ceiling if one stops them. A jump or a dash that only clips
    /// a corner is moved past it, and a head slides up a steep ceiling.
    #[inline(never)]
    pub(super) fn rise_to(&mut self, goal: Raw) -> Option<Terrain> {
        let (at, ceiling) = self.probe_in_mode().rise(self.body.at, self.body.at.feet - goal);
        self.move_to(at);
        ceiling.and_then(|ceiling| self.get_past(goal, ceiling))
    }

    #[inline(never)]
    fn get_past(&mut self, goal: Raw, mut ceiling: Terrain) -> Option<Terrain> {
        let mut most = if self.body.mode.can(Can::NUDGE) {
            self.profile.jump.corner_nudge.to_bits()
        } else {
            0
        };
        loop {
            // Each rise may have taken it out of a solid, after which it passes no joint.
            let (from, probe) = (self.body.at, self.probe_in_mode());
            let nudged = || {
                Some(core::mem::take(&mut most))
                    .filter(|&most| most > 0)
                    .and_then(|most| probe.past_ceiling(from, most))
            };
            // One that goes or leans the other way meets it head on.
            let is_opposed = |at: &Position| {
                let back = Facing::of(from.x - at.x);
                Facing::of(self.body.vx) == back || self.intent.side() == back
            };
            let slid = probe.slide_up(from, ceiling, from.feet - goal).filter(|at| !is_opposed(at));
            let Some(clear) = slid.or_else(nudged) else { return Some(ceiling) };
            let (at, next) = probe.rise(clear, clear.feet - goal);
            self.move_to(at);
            ceiling = next?;
        }
    }

    /// Moves a body that has no weight at its own speed, along its floor or until it comes down on one.
    pub(super) fn coast(&mut self) {
        let (dx, downward) = (self.distance_x(), self.body.vy);
        if let Some(footing) = self.body.mode.footing() {
            return self.walk_by(footing, dx);
        }
        self.move_x_or_stop(dx);
        let dy = self.distance_y(downward);
        let may_land = (self.move_y(dy) || downward >= 0) && !self.profile.flight.enabled;
        if let Some(floor) = self.floor_underfoot().filter(|_| may_land) {
            self.land(floor, Descent::steady(downward));
        }
    }

    /// Moves up or down with no gravity, until a ceiling or a floor ends that. Says whether a floor did.
    pub(super) fn move_y(&mut self, dy: Raw) -> bool {
        let at = self.body.at;
        let goal = at.feet + self.lift + dy;
        if self.has_room_to(goal + Raw::from(goal > at.feet)) {
            self.move_y_in_air_space(goal);
            return false;
        }
        let probe = self.probe_in_mode();
        let hit = if goal < at.feet {
            self.rise_to(goal).map(|_| Senses::HIT_CEILING)
        } else {
            let below = (goal > at.feet).then(|| probe.below(at, goal)).flatten();
            self.move_to(at.with_feet(below.map_or(goal, |below| below.y())));
            below.map(|_| Senses::HIT_FLOOR)
        };
        if let Some(hit) = hit {
            self.stop_against_y();
            self.note_hit(hit);
        }
        hit == Some(Senses::HIT_FLOOR)
    }

    #[inline]
    pub(super) fn hit_wall(&mut self) {
        self.stop_against_x();
        self.note_hit(Senses::HIT_WALL);
    }

    /// Stops the body's motion on x. One that leans on keeps the speed that makes up for what carries it
    /// back, or it would be carried off, speed up and be stopped again without end.
    #[inline(always)]
    pub(super) fn stop_against_x(&mut self) {
        let may_be_carried =
            self.has_surfaces || self.tuning.has_conveyors || self.body.has_drift();
        let vx = if may_be_carried { self.speed_against(self.body.vx) } else { 0 };
        self.body.stop_x();
        self.body.vx = vx;
    }

    /// What is left of a speed across that something has stopped.
    pub(super) fn speed_against(&self, vx: Speed) -> Speed {
        let leans = |&way: &Facing| self.intent.side() == Some(way) && self.steers();
        let carried =
            Facing::of(vx).filter(leans).map_or(0, |way| way.times(-self.carried_speed_x()));
        approach(0, vx, carried.max(0))
    }

    /// The same up and down, for a body that has no weight.
    pub(super) fn stop_against_y(&mut self) {
        let (vy, drift) = (self.body.vy, self.speed(self.body.drift[1]));
        self.body.stop_y();
        if self.steers() {
            self.body.vy = approach(0, vy, (-vy.signum() * drift).max(0));
        }
    }

    fn steers(&self) -> bool {
        !self.body.mode.coasts()
    }

    /// A swept move that keeps mode and speed. Says whether all of it could be made.
    pub(super) fn shove(&mut self, probe: &Probe<'_>, dx: Raw, dy: Raw) -> bool {
        let from = self.body.at;
        let (after_x, at) = if self.body.is_attached() {
            (from, from)
        } else if self.body.is_ghost() {
            (from.with_x(from.x + dx), Position { x: from.x + dx, feet: from.feet + dy })
        } else {
            let after_x = self.shoved_x(probe, dx);
            (after_x, probe.moved_down(after_x, dy))
        };
        self.move_to(at);
        self.body.flags.insert(Flags::DIRTY);
        at.x == from.x + dx && at.feet == after_x.feet + dy
    }

    pub(super) fn shoved_x(&self, probe: &Probe<'_>, dx: Raw) -> Position {
        let (at, off_ladder) = (self.body.at, probe.passing(Passing::Nothing));
        let is_on_corner = |there: Position| matches!(probe.stance(there), Stance::Slipping { clear } if (clear - there.x).signum() != dx.signum());
        match (self.body.mode, probe.ladder()) {
            (mode, _) if mode.footing().is_some() => match probe.walk(at, dx, false) {
                // It is not put up onto a corner that it would slip back off.
                (there, WalkOutcome::Fell(_)) if there.feet < at.feet && is_on_corner(there) => {
                    let held = |x| match probe.walk(at, x - at.x, false) {
                        (_, WalkOutcome::Fell(_)) => None,
                        (there, _) => Some(there),
                    };
                    farthest(at, there.x, held).unwrap_or(at)
                }
                (at, WalkOutcome::Fell(rest)) => probe.sweep_x(at, rest).0,
                (at, _) => at,
            },
            // A climber who overlaps what is beside the ladder can only be moved toward its middle.
            (_, Some(col)) if off_ladder.inside(at).is_some() => {
                let to_middle = probe.x_axis().middle(col) - at.x;
                probe.sweep_x(at, dx.clamp(to_middle.min(0), to_middle.max(0))).0
            }
            (_, Some(_)) => off_ladder.sweep_x(at, dx).0,
            _ => probe.sweep_x(at, dx).0,
        }
    }
}
