//! Clinging to a wall, sliding down it, and jumping off it.

use crate::body::{Air, Flags, ModeState, Senses, Wall};
use crate::event::{EventKind, Release};
use crate::movement::support::{Hold, HoldKind};
use crate::movement::{Motor, Refusal};
use crate::number::{Facing, Fx, UNIT};
use crate::profile::WallClimb;

impl<'a> Motor<'a> {
    /// After a step in the air: a faller who leans into a wall takes hold of it.
    pub(in crate::movement) fn catch_wall(&mut self) {
        let (Some(rules), Some(side)) = (&self.profile.wall, self.intent.side()) else { return };
        let falls = matches!(self.body.mode, ModeState::Air(_)) && self.body.vy >= 0;
        let wall = falls.then(|| self.hold_at(self.body.at, HoldKind::Wall(side))).flatten();
        let Some(Hold::Wall(surface)) = wall.filter(|_| !self.is_passing_ledge(side)) else {
            return;
        };
        let cling =
            if self.body.is(Flags::CLUNG) { 0 } else { self.env.rate.steps_u16(rules.cling) };
        if cling > 0 {
            self.body.flags.insert(Flags::CLUNG);
            self.body.stop_y();
        }
        self.body.vy = self.body.vy.min(self.speed(rules.slide_speed));
        self.body.stop_x();
        self.face(side);
        self.enter(ModeState::Wall(Wall { side, surface, cling }));
        self.emit(EventKind::WallStart { side });
    }

    pub(in crate::movement) fn try_let_go_of_wall(&mut self) -> bool {
        let leans_away = matches!(self.body.mode, ModeState::Wall(wall) if self.intent.side() != Some(wall.side));
        if leans_away {
            self.release_hold(Release::Drop);
        }
        leans_away
    }

    #[inline(never)]
    pub(in crate::movement) fn slide_down_wall(&mut self, wall: Wall) {
        if let Some(rules) = self.wall_climb() {
            return self.climb_wall(wall, rules);
        }
        let fastest = self.profile.wall.as_ref().map_or(0, |rules| self.speed(rules.slide_speed));
        self.body.vy = self.body.vy.clamp(0, fastest);
        let gravity = match wall.cling {
            0 => self.fall_gravity().min(fastest - self.body.vy),
            _ => 0,
        };
        self.update(ModeState::Wall(Wall { cling: wall.cling.saturating_sub(1), ..wall }));
        self.reset_apex();
        self.fall(gravity);
        if let ModeState::Wall(wall) = self.body.mode {
            self.check_wall(wall);
        }
    }

    /// The rules of climbing, while it has the stamina.
    fn wall_climb(&self) -> Option<&'a WallClimb> {
        let rules = self.profile.wall.as_ref()?.climb.as_ref()?;
        (rules.stamina == 0
            || i64::from(self.body.stamina_used)
                < i64::from(self.env.rate.steps(rules.stamina)) * UNIT)
            .then_some(rules)
    }

    fn climb_wall(&mut self, wall: Wall, rules: &WallClimb) {
        let (speed, drain) = match self.intent.y() {
            y if y < 0 => (rules.speed, Fx::ONE),
            y if y > 0 => (rules.down_speed, Fx::ZERO),
            _ => (Fx::ZERO, rules.hold_drain),
        };
        if rules.stamina > 0 {
            self.body.stamina_used = self.body.stamina_used.saturating_add(drain.to_bits() as u32);
        }
        self.body.vy = self.intent.along_y(self.scaled(self.speed(speed)));
        self.reset_apex();
        if self.body.vy < 0 {
            self.climb_up_wall(wall.side);
        } else {
            self.fall(0);
        }
        if let ModeState::Wall(wall) = self.body.mode {
            self.check_wall(wall);
        }
    }

    /// Where the wall ends, it steps onto the top.
    fn climb_up_wall(&mut self, side: Facing) {
        let (from, dy) = (self.body.at, self.distance_y(self.body.vy));
        let (to, ceiling) = self.probe().rise(from, -dy);
        self.move_to(to);
        if ceiling.is_some() {
            self.body.stop_y();
            self.note_hit(Senses::HIT_CEILING);
        }
        if !self.probe().touches_wall(to, side) {
            self.move_to(self.probe().sweep_x(to, side.times(self.shape.half + 1)).0);
            self.move_to(self.probe().sink(self.body.at, from.feet - to.feet));
            self.body.stop_y();
            self.release_hold(Release::Climb);
        }
    }

    pub(in crate::movement) fn check_wall(&mut self, wall: Wall) {
        match self.own_hold() {
            Some(Hold::Wall(surface)) => self.update(ModeState::Wall(Wall { surface, ..wall })),
            _ => self.release_hold(self.cause_of_release()),
        }
    }

    /// The side of the wall that a press would jump off. A refusal has a reason only at a wall.
    pub(in crate::movement) fn wall_to_jump_from(&self) -> Result<Facing, Option<Refusal>> {
        let jump = self.profile.wall.as_ref().and_then(|wall| wall.jump.as_ref()).ok_or(None)?;
        let (side, holding) = match self.body.mode {
            ModeState::Wall(wall) => (wall.side, true),
            _ => {
                let first = self.intent.side().unwrap_or(self.body.facing);
                let touches =
                    |&side: &Facing| self.hold_at(self.body.at, HoldKind::Wall(side)).is_some();
                let side = [first, -first].into_iter().find(touches).ok_or(None)?;
                (side, self.intent.side() == Some(side))
            }
        };
        if jump.limit > 0 && self.body.moves.wall_jumps >= u16::from(jump.limit) {
            Err(Some("it has used its wall.jump.limit"))
        } else if jump.needs_hold && !holding {
            Err(Some("wall.jump.needsHold is on, and it does not lean into the wall"))
        } else {
            Ok(side)
        }
    }

    pub(in crate::movement) fn jump_off_wall(&mut self) {
        let jump = self.profile.wall.as_ref().and_then(|wall| wall.jump.as_ref());
        let (Some(jump), Ok(side)) = (jump, self.wall_to_jump_from()) else { return };
        let lock = self.env.rate.steps_u16(jump.lock);
        self.launch_into_air(Air { lock, ..self.jump_state() }, -self.speed(jump.vy));
        (self.body.vx, self.body.remainder_x) = (-side.times(self.speed(jump.vx)), 0);
        self.face(-side);
        self.body.moves.wall_jumps = self.body.moves.wall_jumps.saturating_add(1);
        self.body.flags.remove(Flags::CLUNG);
    }
}
