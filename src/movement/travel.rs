//! Turning velocities and shoves into swept changes of position.

use super::Mover;
use crate::body::{Air, Flags, ModeState, Parted, Senses};
use crate::collision::{Probe, Walked};
use crate::number::{Fx, Raw, Speed, Spot, approach};
use crate::surface::Terrain;

impl<'a> Mover<'a> {
    /// This step's distance across at the body's speed.
    #[inline]
    pub(super) fn distance_x(&mut self) -> Raw {
        self.setting.rate.travel(self.body.vx, self.body.vx, &mut self.body.remainder_x)
    }

    /// This step's distance down, as the body's speed goes from `before` to what it is now.
    #[inline]
    pub(super) fn distance_y(&mut self, before: Speed) -> Raw {
        self.setting.rate.travel(before, self.body.vy, &mut self.body.remainder_y)
    }

    /// This step's distance toward `x` at a speed that is not the body's own.
    pub(super) fn distance_toward(&mut self, x: Raw, speed: Speed) -> Raw {
        let gap = x - self.body.at.x;
        let speed = speed * gap.signum();
        let step = self.setting.rate.travel(speed, speed, &mut self.body.remainder_x);
        if step.abs() >= gap.abs() {
            self.body.remainder_x = 0;
        }
        approach(0, gap, step.abs())
    }

    /// Moves across off the ground, and says whether something was in the way.
    #[inline]
    pub(super) fn glide(&mut self, probe: &Probe<'_>, dx: Raw) -> bool {
        let (at, blocked) = probe.glide(self.body.at, dx);
        self.lift += self.body.at.feet - at.feet;
        self.body.at = at;
        blocked
    }

    /// The same for the body's own motion, which a wall ends.
    pub(super) fn glide_or_stop(&mut self, dx: Raw) {
        if self.glide(&{ self.probe }, dx) {
            self.hit_wall();
        }
    }

    /// Moves the feet up to `goal`, and names the ceiling if one stops them. A jump or a dash that only clips
    /// a corner is moved past it.
    #[inline(always)]
    pub(super) fn rise_to(&mut self, probe: &Probe<'_>, goal: Raw) -> Option<Terrain> {
        let (at, ceiling) = probe.rise(self.body.at, self.body.at.feet - goal);
        self.body.at = at;
        ceiling.and_then(|ceiling| self.nudge_past(probe, goal, ceiling))
    }

    #[inline(never)]
    fn nudge_past(&mut self, probe: &Probe<'_>, goal: Raw, ceiling: Terrain) -> Option<Terrain> {
        let most = self.profile.jump.corner_nudge.to_bits();
        let may = most > 0 && matches!(self.body.mode, ModeState::Air(_) | ModeState::Dash(_));
        let Some(clear) = may.then(|| probe.past_ceiling(self.body.at, most)).flatten() else {
            return Some(ceiling);
        };
        let (at, ceiling) = probe.rise(clear, clear.feet - goal);
        self.body.at = at;
        ceiling
    }

    /// Moves up or down with no gravity, until a ceiling or a floor ends that. Says whether a floor did.
    pub(super) fn travel_y(&mut self, dy: Raw) -> bool {
        let (at, probe) = (self.body.at, self.probe_in_mode());
        let goal = at.feet + self.lift + dy;
        let hit = if goal < at.feet {
            self.rise_to(&probe, goal).map(|_| Senses::HIT_CEILING)
        } else {
            let below = (goal > at.feet).then(|| probe.below(at, goal)).flatten();
            self.body.at.feet = below.map_or(goal, |below| below.y());
            below.map(|_| Senses::HIT_FLOOR)
        };
        if let Some(hit) = hit {
            self.body.stop_y();
            self.feel(hit);
        }
        hit == Some(Senses::HIT_FLOOR)
    }

    #[inline]
    pub(super) fn hit_wall(&mut self) {
        self.body.stop_x();
        self.feel(Senses::HIT_WALL);
    }

    /// The stage as the body meets it in its present mode.
    #[inline]
    pub(super) fn probe_in_mode(&self) -> Probe<'a> {
        match self.body.mode {
            ModeState::Climb { col } => {
                Probe { ladder: Some(self.probe.nearest_image(col, self.body.at.x)), ..self.probe }
            }
            ModeState::Air(air) => self.probe_in_air(air),
            ModeState::Wall(_) => self.probe_dropping_if(self.profile.fall.drop_while_down),
            ModeState::Swim => self
                .probe_dropping_if(self.profile.fall.drop_while_down || self.profile.one_way_drop),
            _ => self.probe,
        }
    }

    /// If `allowed`, down passes one-way floors.
    #[inline]
    fn probe_dropping_if(&self, allowed: bool) -> Probe<'a> {
        Probe { one_ways: self.probe.one_ways && !(allowed && self.intent.is_down()), ..self.probe }
    }

    #[inline]
    pub(super) fn probe_in_air(&self, air: Air) -> Probe<'a> {
        let dropping_from = Some(air.takeoff);
        let probe = self.probe_dropping_if(self.profile.fall.drop_while_down);
        match air.parted {
            Parted::Nothing | Parted::Ladder(_) | Parted::Bar | Parted::Fence | Parted::Water => {
                probe
            }
            Parted::Slope(col) => Probe { dropping_from, dropped_slope: Some(col), ..probe },
            Parted::Level => Probe { dropping_from, ..probe },
            Parted::Surface(id) => {
                // It may have turned solid since.
                let is_one_way = self.setting.surfaces.get(id).is_some_and(|own| own.one_way());
                Probe { dropping_from, ignored: is_one_way.then_some(id), ..probe }
            }
        }
    }

    /// A swept move that keeps mode and speed. Says whether all of it could be made.
    pub(super) fn shove(&mut self, probe: &Probe<'_>, dx: Raw, dy: Raw) -> bool {
        let from = self.body.at;
        let (across, at) = if self.body.is_ghost() {
            (from.with_x(from.x + dx), Spot { x: from.x + dx, feet: from.feet + dy })
        } else {
            let across = self.shoved_across(probe, dx);
            (across, probe.moved_down(across, dy))
        };
        self.body.at = at;
        self.body.apex = self.body.apex.min(at.feet);
        self.body.flags.insert(Flags::DISTURBED);
        at.x == from.x + dx && at.feet == across.feet + dy
    }

    pub(super) fn shoved_across(&self, probe: &Probe<'_>, dx: Raw) -> Spot {
        let (at, off_ladder) = (self.body.at, Probe { ladder: None, ..*probe });
        match (self.body.mode, probe.ladder) {
            (mode, _) if mode.footing().is_some() => match probe.walk(at, dx, false) {
                (at, Walked::Fell(rest)) => probe.glide(at, rest).0,
                (at, _) => at,
            },
            // A climber who overlaps what is beside the ladder can only be moved toward its middle.
            (_, Some(col)) if off_ladder.inside(at).is_some() => {
                let to_middle = probe.across().middle(col) - at.x;
                probe.glide(at, dx.clamp(to_middle.min(0), to_middle.max(0))).0
            }
            _ => off_ladder.glide(at, dx).0,
        }
    }

    /// The part of a drift that does not take a body off what it would take hold of again at once.
    fn unresisted(&self, dx: Raw, dy: Raw) -> (Raw, Raw) {
        match self.body.mode {
            ModeState::Ledge(_) => (0, 0),
            ModeState::Wall(_) => (0, dy),
            ModeState::Swim if dy < 0 => {
                (dx, self.probe.depth(self.body.at, -dy).map_or(dy, |depth| -depth))
            }
            _ => (dx, dy),
        }
    }

    #[inline]
    pub(super) fn drift(&mut self) {
        if self.body.drift != [Fx::ZERO; 2] {
            let [dx, dy] =
                self.body.drift.map(|speed| self.setting.rate.share(speed, self.setting.step));
            let (from, (dx, dy)) = (self.body.at, self.unresisted(dx, dy));
            self.shove(&self.probe_in_mode(), dx, dy);
            self.check_rope(from);
            self.check_hold();
        }
    }
}
