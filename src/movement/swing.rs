//! On a rope: a free flight that the rope's length holds in, and that keeps its energy.

use super::Mover;
use super::rope::RopePath;
use crate::body::Senses;
use crate::collision::Floor;
use crate::number::{Raw, Spot, UNIT, Vector, root};

/// A rope with less slack than this is taut.
const TAUT: Raw = UNIT / 64;

/// How a move on a rope ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Swung {
    pub at: Spot,
    /// The rope held the body back.
    pulled: bool,
    hits: Senses,
}

impl Mover<'_> {
    #[inline(never)]
    pub(super) fn swing(&mut self) {
        let Some(mut rope) = self.rope() else { return };
        self.face_stick();
        let (from, gravity, rate) = (self.body.at, self.tuning.jump_gravity, self.setting.rate);
        let centre = self.probe.centre(from);
        let was_taut = !(centre - rope.pivot()).is_within(rope.free_length() - TAUT);
        let floor = self.floor_underfoot();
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
        let goal = start + Vector::new(self.distance_x(), self.distance_y(before.y));

        let energy =
            |at: Spot| before.dot(before) + rate.square_gained(gravity, at.feet - from.feet);
        let swung = self.travel_on_rope(&mut rope, goal);
        let Some(swung) = swung.filter(|swung| driven || energy(swung.at) >= 0 || swung.is_free())
        else {
            self.body.stop_x();
            return self.body.stop_y();
        };
        (self.body.at, self.body.apex) = (swung.at, swung.at.feet);
        self.keep_rope(&rope);
        self.stop_at(swung.hits);
        let mut speed = self.body.velocity();
        if swung.pulled {
            speed = held_back(speed, self.probe.centre(swung.at) - rope.pivot());
        }
        // A taut rope only turns the body, so it has the speed that its height gives. A jerk or a
        // wall can take from that, and nothing but the stick adds to it.
        if !driven && !swung.is_free() {
            let full = root(energy(swung.at));
            let is_smooth = was_taut && swung.hits.is_empty();
            speed = if is_smooth { speed.with_length(full) } else { speed.limited_to(full) };
        }
        self.body.set_velocity(speed.map(|own| rate.limited(own)));
    }

    /// Where the centre's own motion starts from, and the speed at which the end of a taut rope moves, as
    /// it is towed by surfaces and `paid_out`. The rope holds the body to that speed, and not to a stop.
    fn give_of_rope(
        &self,
        rope: &RopePath,
        paid_out: Raw,
        floor: Option<Floor>,
    ) -> (Vector, Vector) {
        let moving = self.setting.surfaces_move && self.setting.surfaces.fastest() != (0, 0);
        let (tow, slackened) = if moving { rope.towed(&self.probe) } else { (Vector::ZERO, 0) };
        let centre = self.probe.centre(self.body.at);
        // A tow has already pulled the body in this step, which its speed must not do again.
        let start = match (tow, slackened) != (Vector::ZERO, 0) && floor.is_none() {
            true => self.probe.centre(self.body.previous),
            false => centre + Vector::new(0, self.lift),
        };
        let (give, rate) =
            (tow + (centre - rope.pivot()).with_length(slackened + paid_out), self.setting.rate);
        let most = rate.top_speed() / rate.speed_of(1);
        (start, give.map(|distance| rate.speed_of(distance.clamp(-most, most))))
    }

    /// Applies the stick's push sideways, and says whether the body is walking on a floor by it.
    fn pump(&mut self, floor: Option<Floor>) -> bool {
        if let Some(floor) = floor {
            let grip = self.grip(floor.footing);
            self.body.vx = self.walking_speed(grip, grip.top(false, false));
            return self.intent.side().is_some();
        }
        let push = self.profile.grapple.as_ref().map_or(0, |rules| rules.pump.to_bits());
        let speed = self.body.velocity().map(|speed| self.tuning.swing_damping.apply(speed));
        self.body.vx = self.setting.rate.limited(speed.x + self.intent.along_x(push));
        self.body.vy = speed.y;
        false
    }

    /// Lets the stick change the rope's length, and gives the change.
    fn reel(&self, rope: &mut RopePath) -> Raw {
        let Some(rules) = self.profile.grapple.as_ref().filter(|_| self.intent.y() != 0) else {
            return 0;
        };
        let change = self.setting.rate.share(rules.reel * self.intent.y(), self.setting.step);
        let shortest = self.probe.shape.half.max(self.probe.shape.height / 2);
        let most_in = (rope.free_length() - shortest).max(0);
        let change = change.clamp(-most_in, (rules.range.to_bits() - rope.swing.length).max(0));
        rope.swing.length += change;
        change
    }

    fn stop_at(&mut self, hits: Senses) {
        self.feel(hits);
        if hits.contains(Senses::HIT_WALL) {
            self.body.stop_x();
        }
        if hits.intersects(Senses::HIT_CEILING | Senses::HIT_FLOOR) {
            self.body.stop_y();
        }
    }

    /// Where the centre gets to on its way to `goal`, within the rope and outside all solids. The rope
    /// is held to first and the solids last, so neither is ever given up for the other: if both cannot be
    /// kept, there is no such place.
    pub(super) fn travel_on_rope(&self, rope: &mut RopePath, mut goal: Vector) -> Option<Swung> {
        let mut swung = Swung { at: self.body.at, pulled: false, hits: Senses::empty() };
        // A new bend shortens the free end, and then the body is pulled in again.
        for _ in 0..4 {
            let (from, pivot, free) =
                (self.probe.centre(swung.at), rope.pivot(), rope.free_length());
            let target = pivot + (goal - pivot).limited_to(free);
            swung.pulled |= target != goal;
            self.sweep_within(&mut swung, target, (pivot, free));
            goal = self.probe.centre(swung.at);
            if from != goal && !rope.follow(&self.probe, from, goal) {
                return None;
            }
            if rope.reaches(goal) {
                return Some(swung);
            }
        }
        None
    }

    /// Sweeps across and then down toward `target`. If a wall cuts the first short, the second goes
    /// only as far as the circle allows there.
    fn sweep_within(&self, swung: &mut Swung, target: Vector, (pivot, radius): (Vector, Raw)) {
        let (across, walled) = self.probe.glide(swung.at, target.x - swung.at.x);
        let chord = root(i128::from(radius).pow(2) - i128::from(across.x - pivot.x).pow(2));
        let dy = target.y.clamp(pivot.y - chord, pivot.y + chord) - self.probe.centre(across).y;
        swung.at = self.probe.sweep_y(across, dy);
        swung.hits |= if walled { Senses::HIT_WALL } else { Senses::empty() };
        if swung.at.feet != across.feet + dy {
            swung.hits |= if dy < 0 { Senses::HIT_CEILING } else { Senses::HIT_FLOOR };
        }
    }
}

impl Swung {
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
