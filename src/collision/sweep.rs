//! Moving a box sideways, at any speed, over steps and slopes.
//!
//! A move is cut into *substeps* that end wherever an edge of the box or of the foot span meets a column
//! line or a surface's edge. Within a substep the same cells are overlapped and every floor is straight, so
//! looking at its end is enough.

use super::{Floor, Probe, Stance};
use crate::number::{Aabb, Axis, Facing, Position, Raw, Side};
use crate::surface::{Surface, Thickness};

/// How a walk ended.
#[derive(Clone, Copy, Debug)]
pub(crate) enum WalkOutcome {
    /// It went all the way. There is a floor if what is underfoot may have changed.
    Arrived(Option<Floor>),
    Wall(Option<Floor>),
    /// It stopped rather than step off.
    Refused(Option<Floor>),
    /// Nothing holds it here, and this much of the move is left.
    Fell(Raw),
}

/// A substep that cannot be made.
#[derive(Clone, Copy, Debug)]
struct Blocked {
    /// It may have made for a floor above the feet.
    aimed_higher: bool,
}

impl Probe<'_> {
    /// Moves a body that is not on the ground. A slope in the way lifts it, and a ceiling lowers it. Gives where it ends, and
    /// whether something stopped it.
    #[inline(always)]
    pub fn sweep_x(&self, at: Position, dx: Raw) -> (Position, bool) {
        match Facing::of(dx) {
            Some(way) => self.for_move(at, dx).sweep_in_substeps(at, dx, way),
            None => (at, false),
        }
    }

    #[inline(never)]
    fn sweep_in_substeps(&self, mut at: Position, dx: Raw, way: Facing) -> (Position, bool) {
        let (goal, mut lap_start) = (at.x + dx, at);
        if self.is_open(at, dx) {
            return (at.with_x(goal), false);
        }
        while at.x != goal {
            at = self.skip_laps(at, &mut lap_start, goal);
            if self.is_walled(at, way) {
                return (at, true);
            }
            let x = self.substep_end(at, goal, way);
            match self.air_substep(at, x) {
                Some(next) => at = next,
                None => return (farthest(at, x, |x| self.air_substep(at, x)).unwrap_or(at), true),
            }
        }
        (at, false)
    }

    /// Moves a body along the ground.
    #[inline(always)]
    pub fn walk(&self, at: Position, dx: Raw, stop_at_edge: bool) -> (Position, WalkOutcome) {
        match Facing::of(dx) {
            Some(way) => self.for_move(at, dx).walk_in_substeps(at, dx, way, stop_at_edge),
            None => (at, WalkOutcome::Arrived(None)),
        }
    }

    #[inline(never)]
    fn walk_in_substeps(
        &self,
        mut at: Position,
        dx: Raw,
        way: Facing,
        stop_at_edge: bool,
    ) -> (Position, WalkOutcome) {
        let (goal, mut underfoot, mut lap_start) = (at.x + dx, None, at);
        while at.x != goal {
            at = self.skip_laps(at, &mut lap_start, goal);
            if stop_at_edge && !self.ground_ahead(at, way, self.shape.foot) {
                return (at, WalkOutcome::Refused(underfoot));
            }
            if self.is_walled(at, way) {
                return (at, WalkOutcome::Wall(underfoot));
            }
            let x = self.substep_end(at, goal, way);
            let held = |x| {
                self.walk_substep(at, x)
                    .and_then(|(next, floor)| Some((next, self.hold(next, floor)?)))
            };
            let Some((next, floor)) = self.walk_substep(at, x) else {
                let (at, floor) =
                    farthest(at, x, held).map_or((at, underfoot), |(at, floor)| (at, Some(floor)));
                return (at, WalkOutcome::Wall(floor));
            };
            match self.hold(next, floor) {
                Some(floor) => (at, underfoot) = (next, Some(floor)),
                None if stop_at_edge => {
                    let (at, floor) = farthest(at, x, held)
                        .map_or((at, underfoot), |(at, floor)| (at, Some(floor)));
                    return (at, WalkOutcome::Refused(floor));
                }
                None => return (next, WalkOutcome::Fell(goal - x)),
            }
        }
        (at, WalkOutcome::Arrived(underfoot))
    }

    /// What holds a walker who has come to `at`, where `found` is the floor that the substep aimed for.
    #[inline]
    fn hold(&self, at: Position, found: Option<Floor>) -> Option<Floor> {
        found.filter(|floor| floor.y == at.feet).or_else(|| {
            match (Self { slopes: None, ..*self }).stance(at) {
                Stance::Held(floor) => Some(floor),
                Stance::Slipping { .. } | Stance::Unheld => None,
            }
        })
    }

    /// A body that has been once round a wrap, and is back at the same height, would go round in the
    /// same way again, so all further whole laps are skipped.
    #[inline]
    fn skip_laps(&self, at: Position, lap_start: &mut Position, goal: Raw) -> Position {
        let (period, covered) = (self.view.period(Axis::X), (at.x - lap_start.x).abs());
        if period == 0 || covered < period {
            return at;
        }
        let same_again =
            covered == period && at.feet == lap_start.feet && self.surfaces.all_repeat(period);
        let left = goal - at.x;
        let skipped = if same_again { (left - left.signum()) / period * period } else { 0 };
        *lap_start = at.with_x(at.x + skipped);
        *lap_start
    }

    /// The x at which the substep from `at` toward `goal` ends.
    #[inline]
    fn substep_end(&self, at: Position, goal: Raw, way: Facing) -> Raw {
        let (half, foot) = (self.shape.half, self.shape.foot);
        let edges = [half, -half, foot, -foot].map(|offset| at.x + offset);
        let edges = &edges[..if foot == half { 2 } else { 4 }];
        let mut length = (goal - at.x).abs();
        for &edge in edges {
            let next_line =
                self.x_axis().cell(way.tie_break(edge)) + i64::from(way == Facing::Right);
            length = length.min((self.x_axis().line(next_line) - edge).abs());
        }
        let steps = self.shape.step_up.max(self.shape.step_down) + self.y_axis().pitch;
        let area = self.shape.at(at).grown(length, steps);
        let mut cut = |_: &Surface, bounds: Aabb| {
            let gaps = edges.iter().flat_map(|edge| [bounds.left - edge, bounds.right - edge]);
            length = gaps.map(|gap| way.times(gap)).filter(|&gap| gap > 0).fold(length, Raw::min);
        };
        self.each_surface_of(Thickness::Thick, area, &mut cut);
        self.each_surface_of(Thickness::Thin, Aabb { top: at.feet - steps + 1, ..area }, cut);
        at.x + way.times(length)
    }

    /// One substep off the ground, unless it is blocked.
    #[inline]
    pub(super) fn air_substep(&self, from: Position, x: Raw) -> Option<Position> {
        let mut to = from.with_x(x);
        if self.may_slope(from, to) {
            to.feet = to.feet.min(self.follow(from, x, 0, 0).0);
            if self.has_ceilings() && to.feet == from.feet && self.ladder().is_none() {
                to = self.duck(from, to);
            }
        }
        let is_clear = self.obstacle(from, to).is_none() && !self.goes_deeper(from, to);
        (is_clear && !self.skips_ceiling(from, to.feet)).then_some(to)
    }

    /// One substep on the ground, unless it is blocked, with the floor that it aimed for.
    #[inline]
    pub(super) fn walk_substep(&self, from: Position, x: Raw) -> Option<(Position, Option<Floor>)> {
        let step_up = self.shape.step_up;
        if Facing::of(x - from.x).is_some_and(|way| self.is_too_steep(from, way)) {
            return None;
        }
        // A one-way step with no room above it is walked under.
        let step = match self.step_within(from, x, step_up) {
            Err(Blocked { aimed_higher: true }) if step_up > 0 => self.step_within(from, x, 0).ok(),
            step => step.ok(),
        };
        match step {
            Some((to, _)) if self.goes_deeper(from, to) => Some((self.air_substep(from, x)?, None)),
            step => step,
        }
    }

    /// Whether a substep takes an embedded box further into what it overlaps.
    #[inline]
    fn goes_deeper(&self, from: Position, to: Position) -> bool {
        let moves = [
            (Side::Left, to.x < from.x),
            (Side::Right, to.x > from.x),
            (Side::Top, to.feet < from.feet),
            (Side::Bottom, to.feet > from.feet),
        ];
        self.embedded
            && moves.into_iter().any(|(side, does)| does && self.barrier(from, side).is_some())
    }

    #[inline]
    fn step_within(
        &self,
        from: Position,
        x: Raw,
        up: Raw,
    ) -> Result<(Position, Option<Floor>), Blocked> {
        let (down, may_slope) = (self.shape.step_down, self.may_slope(from, from.with_x(x)));
        let level = match may_slope.then(|| self.follow(from, x, up, down)) {
            Some((level, true)) => level,
            Some((level, false)) => level.min(from.feet),
            None => from.feet,
        };
        let mut floor = self.floor_between(x, level - up, level + down);
        let mut goal = floor.map_or(level, |floor| floor.y);

        let blocked = Blocked { aimed_higher: may_slope || goal < from.feet };

        // Up, then sideways, then down: the box is never lower than it started while it moves sideways.
        let mut to = Position { x, feet: goal.min(from.feet) };
        if let Some(clear) = self.obstacle(from, to) {
            to.feet = clear;
            if clear < level.min(from.feet) - up || self.obstacle(from, to).is_some() {
                return Err(blocked);
            }
            if self.embedded {
                // It would sink back through the top of that step, if that is a joint.
                (floor, goal) = (None, clear);
            } else if clear < level - up {
                // Going downhill, a step that the feet can take can be higher than floors were looked for.
                floor = self.floor_between(x, clear, level + down);
                goal = floor.map_or(level, |floor| floor.y);
            }
        }
        if self.skips_ceiling(from, to.feet) {
            return Err(blocked);
        }
        if goal > to.feet {
            to.feet = self.corner_between(x, to.feet, goal).map_or(goal, |corner| corner.floor.y);
        }
        Ok((to, floor))
    }

    /// Where slopes take the feet over a substep to `x`: the highest end of the floors that start no more
    /// than `up` above them. Also says whether a slope among those starts within `down` below them.
    ///
    /// Comparing where floors start, and not where they end, is what tells a step from a slope.
    fn follow(&self, from: Position, x: Raw, up: Raw, down: Raw) -> (Raw, bool) {
        let (foot, pitch) = (self.shape.foot, self.y_axis().pitch);
        let span = (from.x.min(x) - foot, from.x.max(x) + foot);
        let (mut level, mut underfoot) = (Raw::MAX, false);
        self.each_floor(
            span,
            from.feet - up,
            from.feet + down + pitch,
            #[inline(always)]
            |line, _, _| {
                let [start, end] = [from.x, x].map(|x| line.highest_near(x, foot));
                // A flat floor that is higher is a step, which is not taken here.
                if start >= from.feet - if line.is_flat() { 0 } else { up } {
                    level = level.min(end);
                    underfoot |= start <= from.feet + down && !line.is_flat();
                }
            },
        );
        (level, underfoot)
    }

    /// A box that rises by its own height or more could pass a ceiling without ever overlapping it.
    #[inline]
    pub fn skips_ceiling(&self, from: Position, feet: Raw) -> bool {
        from.feet - feet >= self.shape.height && self.rise(from, from.feet - feet).1.is_some()
    }
}

/// Finds the end of the longest part of a blocked substep that `attempt` allows, if there is one.
pub(crate) fn farthest<T>(
    from: Position,
    blocked: Raw,
    attempt: impl Fn(Raw) -> Option<T>,
) -> Option<T> {
    // Most walls are met at the very start of a substep.
    let mut open = from.x + (blocked - from.x).signum();
    let mut best = attempt(open)?;
    let mut blocked = blocked;
    while (blocked - open).abs() > 1 {
        let middle = open + (blocked - open) / 2;
        match attempt(middle) {
            Some(further) => (open, best) = (middle, further),
            None => blocked = middle,
        }
    }
    Some(best)
}
