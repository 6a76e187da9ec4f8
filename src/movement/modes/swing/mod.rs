//! On a rope: a free flight that the rope's length holds in, and that keeps its energy.

mod grapple;
mod rope;

pub(crate) use rope::RopePath;
use rope::half_chord;

use crate::body::Senses;
use crate::collision::{Floor, WalkOutcome};
use crate::movement::Motor;
use crate::movement::landing::Descent;
use crate::number::{Facing, Position, Raw, UNIT, Vector, root};

/// A rope with less slack than this is taut.
const TAUT_SLACK: Raw = UNIT / 64;

/// A rope lifts a walker off the floor only for a swing of more steps than this. Shorter ones would be a stream
/// of landings.
const SHORTEST_HOP: i128 = 12;

/// How a move on a rope ended.
#[derive(Clone, Copy, Debug)]
pub(in crate::movement) struct SwingOutcome {
    pub at: Position,
    /// The rope held the body back.
    pulled: bool,
    hits: Senses,
}

impl Motor<'_> {
    #[inline(never)]
    pub(in crate::movement) fn swing(&mut self) {
        let Some(rope) = self.rope() else { return };
        let floor = self.floor_underfoot();
        self.move_on_rope(rope, floor);
        let moved = self.body.at.x - self.body.previous.x;
        let way = Facing::of(self.body.vx).or(self.intent.side()).map_or(0, |own| own.times(1));
        // A wall can turn its pumping into a hop.
        let is_lifted =
            self.body.at.feet < self.body.previous.feet && self.body.velocity() == Vector::ZERO;
        self.may_be_in_cycle |= is_lifted || (floor.is_some() && moved.signum() * way < 0);
    }

    fn move_on_rope(&mut self, mut rope: RopePath, floor: Option<Floor>) {
        self.face_stick();
        let (from, gravity, rate) = (self.body.at, self.jump_gravity(), self.env.rate);
        let centre = self.probe().centre(from);
        let was_taut = !(centre - rope.pivot()).is_within(rope.free_length() - TAUT_SLACK);
        let walks = self.pump(floor);
        let reeled = self.reel(&mut rope);
        let (start, give) = self.give_of_rope(&rope, reeled.max(0), floor);
        let driven = walks || reeled < 0 || give != Vector::ZERO;
        let held_back = |speed: Vector, outward: Vector| across_rope(speed - give, outward) + give;
        if was_taut {
            self.body.set_velocity(held_back(self.body.velocity(), centre - rope.pivot()));
        }
        let before = self.body.velocity();
        // A floor bears the body's weight, so that the rope does not.
        let stands = floor.is_some() && before.y == 0;
        self.body.vy = if stands { 0 } else { rate.limited(before.y + gravity) };
        let mut goal = start + Vector::new(self.distance_x(), self.distance_y(before.y));
        if stands {
            goal = self.along_floor(&rope, goal);
        }

        let energy =
            |at: Position| before.dot(before) + rate.square_gained(gravity, at.feet - from.feet);
        let swung = self.travel_on_rope(&mut rope, goal);
        let Some(swung) = swung.filter(|swung| driven || energy(swung.at) >= 0 || swung.is_free())
        else {
            self.reset_apex();
            self.stop_against_x();
            return self.body.stop_y();
        };
        self.end_move_on_rope(swung, &rope);
        let descent =
            Descent { before: before.y, after: self.body.vy, distance: swung.at.feet - from.feet };
        self.stop_at(swung.hits);
        let mut speed = self.body.velocity();
        if swung.pulled {
            speed = held_back(speed, self.probe().centre(swung.at) - rope.pivot());
        }
        if walks && speed.x.abs() < self.speed_against(self.body.vx).abs() {
            speed.x = self.speed_against(self.body.vx);
        }
        // A taut rope only turns the body, so it has the speed that its height gives. A jerk or a
        // wall can take from that, and nothing but the stick adds to it.
        if !driven && !swung.is_free() {
            let full = root(energy(swung.at));
            let is_smooth = was_taut && swung.hits.is_empty();
            speed = if is_smooth { speed.with_length(full) } else { speed.limited_to(full) };
        }
        self.body.set_velocity(speed.map(|own| rate.limited(own)));
        let came_down = descent.distance > 0 || swung.hits.contains(Senses::HIT_FLOOR);
        self.rest_on_floor(came_down.then_some(descent));
    }

    /// Where a body that stands gets to on its way to `goal`. It follows a floor that goes down, and stops
    /// at the rope's end as at a wall, unless it comes there fast enough to swing.
    fn along_floor(&mut self, rope: &RopePath, mut goal: Vector) -> Vector {
        let from = self.body.at;
        let (there, walked) = self.probe().walk(from, goal.x - from.x, false);
        goal.y += (there.feet - from.feet).max(0);
        if let WalkOutcome::Wall(_) = walked {
            goal.x = there.x + (goal.x - there.x).signum();
        }
        let (pivot, radius) = (rope.pivot(), rope.free_length());
        let out = goal - pivot;
        // A swing lasts 2 × speed ÷ (gravity × the tangent of the rope's angle), and at most half the period of
        // a pendulum: π × √(length ÷ gravity), where π² is near 10.
        let (outward, gravity) =
            (i128::from(self.body.vx * out.x.signum()), i128::from(self.jump_gravity()));
        let swings = out.y > 0
            && 2 * outward * i128::from(out.y) > SHORTEST_HOP * gravity * i128::from(out.x.abs())
            && 10 * i128::from(self.env.rate.speed_of(radius)) > SHORTEST_HOP.pow(2) * gravity;
        if let Some(end) = rope.end_at_level(goal).filter(|_| !swings) {
            goal = end;
            if outward > 0 {
                self.stop_against_x();
            }
        }
        goal
    }

    /// A fall on a slack rope is a fall like any other.
    fn end_move_on_rope(&mut self, swung: SwingOutcome, rope: &RopePath) {
        self.move_to(swung.at);
        self.keep_rope(rope);
        if swung.pulled || self.body.mode.footing().is_some() {
            self.reset_apex();
        }
    }

    /// Where the centre's own motion starts from, and the speed at which the end of a taut rope moves, as
    /// it is towed by surfaces and `paid_out`. The rope holds the body to that speed, and not to a stop.
    fn give_of_rope(
        &self,
        rope: &RopePath,
        paid_out: Raw,
        floor: Option<Floor>,
    ) -> (Vector, Vector) {
        let moving = self.env.surfaces_move && self.env.surfaces.fastest() != (0, 0);
        let (tow, slackened) =
            if moving { rope.pivot_motion(&self.probe()) } else { (Vector::ZERO, 0) };
        let centre = self.probe().centre(self.body.at);
        // A tow has already pulled the body in this step, which its speed must not do again.
        let start = match (tow, slackened) != (Vector::ZERO, 0) && floor.is_none() {
            true => self.probe().centre(self.body.previous),
            false => centre + Vector::new(0, self.lift),
        };
        let (give, rate) =
            (tow + (centre - rope.pivot()).with_length(slackened + paid_out), self.env.rate);
        let most = rate.top_speed() / rate.speed_of(1);
        (start, give.map(|distance| rate.speed_of(distance.clamp(-most, most))))
    }

    /// Applies the stick's push sideways, and says whether the body is walking on a floor by it.
    fn pump(&mut self, floor: Option<Floor>) -> bool {
        if let Some(floor) = floor {
            let grip = self.grip(floor.footing.on);
            self.body.vx = self.walking_speed(grip, grip.top(false, false));
            return self.intent.side().is_some();
        }
        let push = self.profile.grapple.as_ref().map_or(0, |rules| rules.pump.to_bits());
        let speed = self.body.velocity().map(|speed| self.tuning.swing_damping.apply(speed));
        self.body.vx = self.env.rate.limited(speed.x + self.intent.along_x(push));
        self.body.vy = speed.y;
        false
    }

    /// Lets the stick change the rope's length, and gives the change.
    fn reel(&self, rope: &mut RopePath) -> Raw {
        let Some(rules) = self.profile.grapple.as_ref().filter(|_| self.intent.y() != 0) else {
            return 0;
        };
        let change = self.env.rate.share(rules.reel * self.intent.y(), self.env.step);
        let shortest = self.shape.half.max(self.shape.height / 2);
        let most_in = (rope.free_length() - shortest).max(0);
        let change = change.clamp(-most_in, (rules.range.to_bits() - rope.swing.length).max(0));
        rope.swing.length += change;
        change
    }

    fn stop_at(&mut self, hits: Senses) {
        self.note_hit(hits);
        if hits.contains(Senses::HIT_WALL) {
            self.stop_against_x();
        }
        if hits.intersects(Senses::HIT_CEILING | Senses::HIT_FLOOR) {
            self.body.stop_y();
        }
    }

    /// Where the centre gets to on its way to `goal`, within the rope and outside all solids. The rope
    /// is held to first and the solids last, so neither is ever given up for the other: if both cannot be
    /// kept, there is no such place.
    pub(in crate::movement) fn travel_on_rope(
        &self,
        rope: &mut RopePath,
        mut goal: Vector,
    ) -> Option<SwingOutcome> {
        let mut swung = SwingOutcome { at: self.body.at, pulled: false, hits: Senses::empty() };
        // A new bend shortens the free end, and then the body is pulled in again.
        for _ in 0..4 {
            let (from, pivot, free) =
                (self.probe().centre(swung.at), rope.pivot(), rope.free_length());
            let target = pivot + (goal - pivot).limited_to(free);
            swung.pulled |= target != goal;
            self.sweep_within(&mut swung, target, (pivot, free));
            goal = self.probe().centre(swung.at);
            if from != goal && !rope.follow(&self.probe(), from, goal) {
                return None;
            }
            if rope.reaches(goal) {
                return Some(swung);
            }
        }
        None
    }

    /// Sweeps on x and then on y toward `target`. If a wall cuts the first short, the second goes
    /// only as far as the circle allows there.
    fn sweep_within(
        &self,
        swung: &mut SwingOutcome,
        target: Vector,
        (pivot, radius): (Vector, Raw),
    ) {
        let (after_x, walled) = self.probe().sweep_x(swung.at, target.x - swung.at.x);
        let chord = half_chord(radius, after_x.x - pivot.x);
        let dy = target.y.clamp(pivot.y - chord, pivot.y + chord) - self.probe().centre(after_x).y;
        swung.at = self.probe().sweep_y(after_x, dy);
        swung.hits |= if walled { Senses::HIT_WALL } else { Senses::empty() };
        if swung.at.feet != after_x.feet + dy {
            swung.hits |= if dy < 0 { Senses::HIT_CEILING } else { Senses::HIT_FLOOR };
        }
    }
}

impl SwingOutcome {
    /// Whether it was a plain flight, on a slack rope.
    fn is_free(&self) -> bool {
        !self.pulled && self.hits.is_empty()
    }
}

/// A velocity without the part that points out along a rope.
fn across_rope(speed: Vector, outward: Vector) -> Vector {
    let (along, square) = (speed.dot(outward).max(0), outward.dot(outward).max(1));
    speed - outward.map(|part| (along * i128::from(part) / square) as i64)
}
