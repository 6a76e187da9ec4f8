//! A body's own pace against what carries it, on each side of a line.
//!
//! Where one side carries a body over the line and the other sends it back, taking turns would make it shake.
//! It stays at the line instead:
//!
//! ```text
//!          o ->            it walks at 45
//!     #####<<<<<<<<<<      the belt runs at 60
//! ```

use super::Motor;
use super::support::{Hold, HoldKind};
use crate::body::{Can, Flags, ModeState};
use crate::collision::{Stance, WalkOutcome, farthest};
use crate::id::Terrain;
use crate::number::{Facing, Fx, Position, Raw, Speed};
use crate::profile::LadderExit;

/// What gives a body its horizontal speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Locomotion {
    Walking,
    Swimming,
    Hanging,
    OnLadder,
    OnFence,
    Falling,
}

impl Motor<'_> {
    /// As much of `dx` as does not carry the body over a line from which it would come straight back: the end
    /// of a belt that it walks against, or a shore where the wind beats it in the water and not on land.
    pub(super) fn up_to_turn(&self, dx: Raw) -> Raw {
        let at = self.body.at;
        let Some((here, net)) = self.headway_at(at).filter(|_| dx != 0) else { return dx };
        let is_against = |net: Speed| net.signum() == -dx.signum();
        let probe = self.probe_in_mode();
        // While it is still getting up speed, any change of ground is such a line.
        let gains = -dx.signum() * (self.body.vx + self.carried_speed_x()) > 0;
        let can_come_back = matches!(self.body.mode, ModeState::Swing(_) | ModeState::Custom(_))
            || matches!(here, Locomotion::Swimming | Locomotion::OnFence);
        let leans_back = self.intent.side() == Facing::of(-dx);
        let crosses_gap = |x: Raw| {
            here == Locomotion::Walking
                && matches!(probe.walk(at, x - at.x, false).1, WalkOutcome::Fell(_))
        };
        let goes_on = |x: Raw| {
            let position = self.shoved_x(&probe, x - at.x);
            // What a wall takes from the move is lost to the other side of the line.
            let lost = |locomotion| {
                if locomotion == here { 0 } else { self.env.rate.speed_of(position.x - x) }
            };
            let there = self
                .headway_at(position)
                .map(|(locomotion, net)| (locomotion, net + lost(locomotion)));
            let goes_on = match there {
                // A fall can end on anything.
                Some((Locomotion::Walking, _)) if here == Locomotion::Falling => true,
                _ if is_against(net) => {
                    there.is_some_and(|(locomotion, own)| {
                        locomotion == here && (own == net || gains)
                    }) && !crosses_gap(x)
                }
                // It falls from anything else.
                Some((Locomotion::Falling, _)) if !can_come_back => true,
                _ => !there.is_some_and(|(locomotion, own)| {
                    is_against(own)
                        || (leans_back && locomotion != here && own.abs() <= self.speed(Fx::ONE))
                }),
            };
            goes_on.then_some(x - at.x)
        };
        let is_short_of_line = |x: Raw| {
            let there = self.headway_at(self.shoved_x(&probe, x - at.x));
            goes_on(x).filter(|_| there.is_some_and(|(locomotion, _)| locomotion == here))
        };
        goes_on(at.x + dx).or_else(|| farthest(at, at.x + dx, is_short_of_line)).unwrap_or(0)
    }

    /// How the body would be going at a place, and the horizontal speed that its stick and all that carries it
    /// would come to there.
    fn headway_at(&self, at: Position) -> Option<(Locomotion, Speed)> {
        let (mode, climb) = (self.body.mode, &self.profile.climb);
        if let ModeState::Swing(_) | ModeState::Custom(_) = mode {
            return Some(self.headway_on_or_off_floor(at, mode.footing()?.on));
        }
        if !(mode.can(Can::GRAB) || mode.can(Can::HOLD_ON)) {
            return None;
        }
        let is_running = self.body.is(Flags::RUNNING);
        let (water, floor) = (self.water_at(at), self.floor_at(at).map(|floor| floor.footing.on));
        let takes_fence = mode == ModeState::Fence
            || (self.intent.is_up()
                && self.probe().fence_in(self.probe().grab_box(at, climb)).is_some());
        let fence = takes_fence.then(|| self.hold_at(at, HoldKind::Fence)).flatten();
        let is_climbing = matches!(mode, ModeState::Climb { .. });
        let handhold = self.handhold(at, mode.can(Can::HOLD_ON) || climb.catch_when_falling);
        let (locomotion, top, floor, water) = match (fence.or(handhold), water, floor) {
            (Some(Hold::Fence), ..) => {
                (Locomotion::OnFence, self.speed(climb.fence_speed), None, None)
            }
            (Some(Hold::Ladder(_)), ..) if is_climbing || (water.is_none() && floor.is_none()) => {
                let steps_off = climb.exit == LadderExit::Anywhere && self.way_to_climb().is_none();
                let top = if steps_off { self.tuning.grip.top(false, false) } else { 0 };
                (Locomotion::OnLadder, top, None, None)
            }
            (_, Some(grip), _) => (Locomotion::Swimming, self.speed(grip.swim.speed), floor, water),
            (_, None, Some(on)) => {
                if let Some((way, _)) = self.probe().way_down_steep(at) {
                    return Some((Locomotion::Walking, way.times(self.tuning.max_fall)));
                }
                let top = self.grip(on).top(is_running, self.body.is(Flags::CROUCHED));
                (Locomotion::Walking, self.top_on_slope(at, top), floor, None)
            }
            (Some(_), None, None) => {
                (Locomotion::Hanging, self.speed(self.profile.hang.speed), None, None)
            }
            (None, None, None) => return Some((Locomotion::Falling, self.headway_in_air(at))),
        };
        let carried = self.belt_speed(floor, water) + self.speed(self.body.drift[0]);
        // One that is going faster than that will be for a while.
        let own = self.pace_on(floor.filter(|_| locomotion == Locomotion::Walking), top);
        let is_faster = own.signum() == self.body.vx.signum() && self.body.vx.abs() > own.abs();
        let is_elsewhere =
            matches!(mode, ModeState::Swim(_)) != (locomotion == Locomotion::Swimming);
        Some((locomotion, if is_faster && is_elsewhere { self.body.vx } else { own } + carried))
    }

    /// The speed that its stick comes to, under a top speed. On a floor with no traction, it keeps any more that it has.
    fn pace_on(&self, floor: Option<Terrain>, top: Speed) -> Speed {
        let own = self.intent.along_x(self.scaled(top));
        let glides =
            self.body.vx.abs() > own.abs() && floor.is_some_and(|on| self.grip(on).traction == 0);
        if glides { self.body.vx } else { own }
    }

    /// It slips off a corner whatever the stick does, and coasts if it cannot steer.
    fn headway_in_air(&self, at: Position) -> Speed {
        let steering = &self.tuning.fall_steering;
        let top = steering.top(self.body.is(Flags::RUNNING));
        let steers =
            steering.next_speed(0, self.intent, top, &self.env.rate).is_some_and(|own| own != 0);
        let just_below = self.probe().sink(at, self.probe().y_axis().pitch / 8);
        let own = match self.probe().stance(just_below) {
            Stance::Slipping { clear } => (clear - at.x).signum() * self.tuning.max_fall,
            _ if steers => self.intent.along_x(self.scaled(top)),
            _ => self.body.vx,
        };
        own + self.speed(self.body.drift[0])
    }

    /// The headway of a body that stands on a rope, or in a game's own move. Off the floor, it goes on the same way.
    fn headway_on_or_off_floor(&self, at: Position, from: Terrain) -> (Locomotion, Speed) {
        let floor = self.floor_at(at).map(|floor| floor.footing.on);
        let own = match self.body.mode {
            ModeState::Custom(_) => self.body.vx,
            _ => self.pace_on(floor, self.grip(floor.unwrap_or(from)).top(false, false)),
        };
        let net = own + self.belt_speed(floor, None) + self.speed(self.body.drift[0]);
        (if floor.is_some() { Locomotion::Walking } else { Locomotion::Falling }, net)
    }
}
