//! A shot: launched, and on its own until it hits something.

use crate::body::{ModeState, Senses};
use crate::collision::{Probe, farthest};
use crate::event::{EventKind, Release};
use crate::id::Terrain;
use crate::movement::Motor;
use crate::number::{Facing, Position, Raw, Side, Speed, mul_div, scale};
use crate::profile::OnHit;

/// A step is cut into at most so many moves on x and then on y, so that its path stays near a straight line.
const MOST_PIECES: i64 = 64;

/// How a shot's step began.
#[derive(Clone, Copy)]
struct Start {
    at: Position,
    vy: Speed,
}

impl Motor<'_> {
    /// Makes a shot of the body, at the speed that it has.
    pub(in crate::movement) fn shoot(&mut self, on_hit: OnHit) {
        self.end_mode(Release::Jump);
        self.face_motion();
        self.enter(ModeState::Shot { ghost: on_hit == OnHit::Pass });
    }

    #[inline(never)]
    pub(in crate::movement) fn fly_as_shot(&mut self) {
        let start = Start { at: self.body.at, vy: self.body.vy };
        let motion =
            self.motion_under(if self.profile.flight.enabled { 0 } else { self.fall_gravity() });
        if self.body.is_ghost() {
            return self.move_to(start.at + motion);
        }
        let reach = self.shape.half.min(self.shape.height / 2).max(1);
        let pieces = (motion.x.abs().min(motion.y.abs()) / reach + 1).min(MOST_PIECES);
        let mut is_walled = false;
        for piece in 1..=pieces {
            let goal = start.at + motion.map(|part| mul_div(part, piece, pieces));
            let on_x = if is_walled { None } else { self.shot_x(start, goal.x) };
            // It goes on up or down a wall that it has bounced off.
            is_walled |= matches!(on_x, Some(Side::Left | Side::Right));
            let is_over =
                on_x.is_some() && !(is_walled && matches!(self.body.mode, ModeState::Shot { .. }));
            if is_over || self.shot_y(start, goal.feet).is_some() {
                return;
            }
        }
    }

    /// Moves along x, and gives the side of what it hit.
    fn shot_x(&mut self, start: Start, x: Raw) -> Option<Side> {
        let (from, way) = (self.body.at, Facing::of(x - self.body.at.x)?);
        if self.air_sweep_in_air_space(x - from.x) {
            return None;
        }
        let probe = self.probe();
        let (to, is_blocked) = probe.sweep_x(from, x - from.x);
        if to.feet != from.feet
            && let Some((flush, on, side)) = first_slope(&probe, from, to.x)
            && self.hit(start, flush, on, side)
        {
            return Some(side);
        }
        self.move_to(to);
        (is_blocked && self.hit(start, to, probe.terrain_beside(to, way), way.side_met()))
            .then_some(way.side_met())
    }

    /// The same along y.
    fn shot_y(&mut self, start: Start, feet: Raw) -> Option<Side> {
        let from = self.body.at;
        if self.has_room_to(feet + Raw::from(feet > from.feet)) {
            self.move_y_in_air_space(feet);
            return None;
        }
        let probe = self.probe();
        let (to, on, side) = if feet < from.feet {
            let (to, ceiling) = probe.rise(from, from.feet - feet);
            (to, ceiling, Side::Bottom)
        } else {
            let to = probe.sink(from, feet - from.feet);
            (to, probe.terrain_below(to), Side::Top)
        };
        self.move_to(to);
        self.hit(start, to, on?, side).then_some(side)
    }

    /// Does what the profile says at a side of something, if the two are closing. Says whether they were.
    fn hit(&mut self, start: Start, at: Position, on: Terrain, side: Side) -> bool {
        let Some(rules) = &self.profile.shot else { return false };
        let (rate, own, motion) = (self.env.rate, self.body.velocity(), self.floor_speed(on));
        let normal = self.probe().normal(on, side);
        if (own - motion).dot(normal) >= 0 {
            return false;
        }
        self.move_to(at);
        if normal.y != 0 {
            // Its speed at that height, or each bounce would gain on the last.
            self.body.vy =
                own.y.signum() * rate.speed_after(start.vy, own.y, at.feet - start.at.feet);
        }
        let closing = (self.body.velocity() - motion).along(normal);
        let (speed, (x, y)) = (rate.per_second(closing.length()), self.centre());
        self.emit(EventKind::Hit { on, side, speed, x, y });
        self.note_hit(match side {
            Side::Left | Side::Right => Senses::HIT_WALL,
            Side::Top => Senses::HIT_FLOOR,
            Side::Bottom => Senses::HIT_CEILING,
        });
        let rests = side == Side::Top
            && !self.profile.flight.enabled
            && speed <= self.profile.fall.bounce_min;
        match rules.on_hit {
            OnHit::Stick => self.stick_in(on),
            OnHit::Bounce if !rests => {
                let rebound =
                    self.body.velocity() - closing - closing.map(|part| scale(part, rules.bounce));
                self.body.set_velocity(rebound.map(|part| rate.limited(part)));
                self.face_motion();
            }
            OnHit::Bounce | OnHit::Stop | OnHit::Pass => {
                self.body.stop_y();
                if rules.on_hit != OnHit::Bounce {
                    self.body.stop_x();
                }
                self.release_hold(Release::End);
            }
        }
        true
    }
}

/// Where a move to `x` meets the slope or the ceiling that would take it up or down, what that is, and its side.
fn first_slope(probe: &Probe<'_>, from: Position, x: Raw) -> Option<(Position, Terrain, Side)> {
    let level = |x: Raw| Some(probe.sweep_x(from, x - from.x).0).filter(|at| at.feet == from.feet);
    let flush = farthest(from, x, level).unwrap_or(from);
    let past = probe.sweep_x(flush, (x - from.x).signum()).0;
    match past.feet < from.feet {
        true => Some((flush, probe.terrain_below(past)?, Side::Top)),
        false => Some((flush, probe.rise(past, 1).1?, Side::Bottom)),
    }
}
